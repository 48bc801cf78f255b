// The functions that fill in a struct that may grow, at every size. It prints the type of each.

#include "scene.h"
#include "sizes.h"

static Scene scene;
static AimcastWorld world;
static const AimcastCamera *const camera = &scene.camera;
static AimcastPlayer player;
static AimcastLock lock;
static AimcastCount found;
static const AimcastRay RAYS[] = {
    {{8, 2, 0}, {0, -0.1, 1}, 30}, {{3, 9, 3}, {0, -1, 0}, 30}, {{8, 2, 0}, {0, 0, 1}, 30}};
static const AimcastRay DOWN = {{8.1, 4, 5.1}, {0, -1, 0}, 30};

WRITER(world_desc, aimcast_world_desc_init(out, size, AIMCAST_HOST_UNREAL))
WRITER(block_desc, aimcast_block_desc_init(out, size))
WRITER(mesh_desc, aimcast_mesh_desc_init(out, size))
WRITER(new_camera, aimcast_camera_init(out, size, AIMCAST_HOST_UNITY))
WRITER(filter, aimcast_filter_init(out, size))
WRITER(new_player, aimcast_player_init(out, size))
WRITER(lock_settings, aimcast_lock_settings_init(world, out, size))
WRITER(steer_settings, aimcast_steer_settings_init(world, out, size))
WRITER(assist_settings, aimcast_assist_settings_init(world, out, size))
WRITER(part, aimcast_part_init(out, size))
WRITER(entity_desc, aimcast_entity_desc_init(out, size))
WRITER(stats, aimcast_world_stats(world, out, size))
WRITER(block_info, aimcast_block_get(world, STONE, out, size))
WRITER(entity_info, aimcast_entity_get(world, scene.entities[1], out, size))
WRITER(project, aimcast_camera_project(camera, &(AimcastVec3){1, 2, 9}, out, size))
WRITER(ray, aimcast_ray_cast(world, &DOWN, NULL, out, size))
WRITER(ray_all, aimcast_ray_cast_all(world, &DOWN, NULL, out, 3, size, &found))
WRITER(batch, aimcast_ray_cast_batch(world, RAYS, 3, NULL, out, size))
WRITER(sweep, aimcast_sphere_cast(world, &DOWN, 0.2, NULL, out, size))
WRITER(sweep_all, aimcast_sphere_cast_all(world, RAYS, 2, NULL, out, 3, size, &found))
WRITER(pixel, aimcast_pixel_pick(world, camera, 960, 540, NULL, out, size))
WRITER(rect,
       aimcast_pixel_pick_rect(world, camera, &(AimcastPixelRect){{960, 540}, {0, 200}, 1, 3}, NULL, out, 3, size))
WRITER(overlap, aimcast_box_overlap_all(world, &(AimcastBox){{0, 1.6, 0}, {16, 9, 16}}, NULL, out, 3, size, &found))
WRITER(eye, aimcast_eye_probe(world, &(AimcastVec3){3, -3, 3}, 0.6, out, size))
WRITER(rank, aimcast_lock_rank(world, camera, NULL, NULL, NULL, NULL, AIMCAST_LIST_CANDIDATES, out, 3, size, &found))
WRITER(nearby, aimcast_lock_rank(world, camera, NULL, NULL, NULL, NULL, AIMCAST_LIST_NEARBY, out, 3, size, &found))
WRITER(check, aimcast_lock_check(world, camera, NULL, NULL, NULL, NULL, lock.entity, AIMCAST_CHECK_HOLD, out, size))
WRITER(update, aimcast_lock_update(world, camera, &player, NULL, NULL, NULL, &(AimcastLock){0}, out, size))
WRITER(marker, aimcast_lock_marker(world, camera, lock.entity, lock.lock_point, 0, out, size))
WRITER(steer, aimcast_lock_steer(world, camera, &player, NULL, &lock, out, size))
WRITER(assist, aimcast_assist_aim(world, camera, &player, NULL, NULL, NULL, out, size))
WRITER(touch, aimcast_touch_pick(world, camera, 960, 540, 20, NULL, NULL, out, size))

static AimcastStatus requests(void *out, size_t size) {
    AimcastSight sight = {.max_age = 0.5};
    AimcastCandidate ranked[3];
    OK(aimcast_lock_rank(world, camera, NULL, NULL, NULL, &sight, AIMCAST_LIST_CANDIDATES, ranked, 3, sizeof *ranked,
                         &found));
    return aimcast_sight_requests(&sight, out, 2, size, &found);
}

static const Output OUTPUTS[] = {
    INITIALIZED(AimcastWorldDesc, world_desc),
    INITIALIZED(AimcastBlockDesc, block_desc),
    {"AimcastMeshDesc", sizeof(AimcastMeshDesc), offsetof(AimcastMeshDesc, vertex_stride), 1, 1, mesh_desc},
    INITIALIZED(AimcastCamera, new_camera),
    INITIALIZED(AimcastFilter, filter),
    INITIALIZED(AimcastPlayer, new_player),
    INITIALIZED(AimcastLockSettings, lock_settings),
    INITIALIZED(AimcastSteerSettings, steer_settings),
    INITIALIZED(AimcastAssistSettings, assist_settings),
    RESULTS(AimcastPart, 1, part),
    AT_LEAST(AimcastEntityDesc, rotation, 1, entity_desc),
    RESULTS(AimcastWorldStats, 1, stats),
    RESULTS(AimcastBlockInfo, 1, block_info),
    RESULTS(AimcastEntityInfo, 1, entity_info),
    RESULTS(AimcastProjection, 1, project),
    RESULTS(AimcastHit, 1, ray),
    RESULTS(AimcastHit, 3, batch),
    RESULTS(AimcastHit, 1, sweep),
    RESULTS(AimcastHit, 1, pixel),
    RESULTS(AimcastHit, 3, rect),
    // These are sorted in the caller's array, so it must hold what they are sorted by.
    AT_LEAST(AimcastHit, part, 3, ray_all),
    AT_LEAST(AimcastHit, part, 3, sweep_all),
    AT_LEAST(AimcastHit, part, 3, overlap),
    RESULTS(AimcastEyeInfo, 1, eye),
    RESULTS(AimcastCandidate, 3, rank),
    RESULTS(AimcastCandidate, 3, nearby),
    RESULTS(AimcastCandidate, 1, check),
    RESULTS(AimcastLockReport, 1, update),
    RESULTS(AimcastMarker, 1, marker),
    RESULTS(AimcastSteering, 1, steer),
    RESULTS(AimcastAssist, 1, assist),
    RESULTS(AimcastTouch, 1, touch),
    RESULTS(AimcastSightRequest, 2, requests),
};

int main(void) {
    scene = make_scene();
    world = scene.world;
    OK(aimcast_player_init(&player, sizeof player));
    player.position = camera->position;
    player.actions = AIMCAST_ACTION_LOCK;
    player.dt = 0.02;
    player.look_yaw = 0.5;
    OK(aimcast_lock_set(world, &lock, scene.entities[0], AIMCAST_NO_LOCK_POINT));
    for (size_t i = 0; i < COUNT(OUTPUTS); i++) try_output(OUTPUTS[i]);
    OK(aimcast_world_destroy(world));
    return 0;
}
