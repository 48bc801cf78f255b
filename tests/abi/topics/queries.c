// The first release's defaults and queries, which need no memory. inputs.c and outputs.c try their sizes.

#include "../topic.h"

// It meets the entity that is straight ahead of the scene's camera.
static const AimcastRay AHEAD = {{8.1, 2.1, 0}, {0, 0, 1}, 30};

static void defaults(void) {
    AimcastWorldDesc world;
    AimcastBlockDesc block;
    AimcastMeshDesc mesh;
    AimcastPart part;
    AimcastEntityDesc entity;
    AimcastCamera camera;
    AimcastFilter filter;
    AimcastLockSettings lock;
    AimcastSteerSettings steer;
    AimcastAssistSettings assist;
    char message[AIMCAST_MESSAGE_SIZE];
    GIVES(aimcast_version(), AIMCAST_VERSION);
    GIVES(aimcast_filter_init(NULL, sizeof filter), AIMCAST_INVALID_ARGUMENT);
    GIVES(aimcast_error_message(message, sizeof message) > 0, 1);
    OK(aimcast_world_desc_init(&world, sizeof world, AIMCAST_HOST_GLTF));
    OK(aimcast_block_desc_init(&block, sizeof block));
    OK(aimcast_mesh_desc_init(&mesh, sizeof mesh));
    OK(aimcast_part_init(&part, sizeof part));
    OK(aimcast_entity_desc_init(&entity, sizeof entity));
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_GLTF));
    OK(aimcast_filter_init(&filter, sizeof filter));
    OK(aimcast_lock_settings_init(scene.world, &lock, sizeof lock));
    OK(aimcast_steer_settings_init(scene.world, &steer, sizeof steer));
    OK(aimcast_assist_settings_init(scene.world, &assist, sizeof assist));
}

static void blocks(void) {
    const AimcastVec3 buried = {8, -1, 8};
    AimcastBox boxes[4];
    AimcastCount found;
    AimcastBlockInfo info;
    AimcastEyeInfo eye;
    AimcastCell cell;
    uint32_t answer;
    OK(aimcast_block_boxes(scene.world, FENCE, AIMCAST_BLOCK_SHAPE_OUTLINE, boxes, COUNT(boxes), &found));
    OK(aimcast_block_get(scene.world, FENCE, &info, sizeof info));
    OK(aimcast_block_occlusion(scene.world, STONE, AIMCAST_FACE_UP, FENCE, &answer));
    OK(aimcast_cell_at(scene.world, &buried, &cell));
    OK(aimcast_cell_get(scene.world, &cell, &answer));
    OK(aimcast_cell_boxes(scene.world, &cell, NULL, boxes, COUNT(boxes), &found));
    OK(aimcast_eye_probe(scene.world, &buried, 0.6, &eye, sizeof eye));
    EXPECT(answer == STONE && found.count == 1 && eye.is_suffocating);
}

static void casts(void) {
    AimcastCamera camera = scene.camera;
    AimcastHit hits[4];
    AimcastEntityInfo info;
    AimcastProjection projection;
    AimcastEdge edges[64];
    AimcastCount found;
    AimcastRay ray;
    uint32_t answer;
    double distance;
    OK(aimcast_camera_set_angles(scene.world, &camera, 0, 0, 0));
    OK(aimcast_camera_ray(&camera, 960, 540, &ray));
    OK(aimcast_pixel_pick(scene.world, &camera, 960, 540, NULL, hits, sizeof *hits));
    OK(aimcast_camera_project(&camera, &hits->point, &projection, sizeof projection));
    OK(aimcast_camera_boom(scene.world, &AHEAD, AIMCAST_BOOM_SPHERE, 0.2, NULL, &distance));
    OK(aimcast_ray_cast_any(scene.world, &AHEAD, NULL, &answer));
    OK(aimcast_ray_cast_all(scene.world, &AHEAD, NULL, hits, COUNT(hits), sizeof *hits, &found));
    OK(aimcast_sphere_cast(scene.world, &AHEAD, 0.2, NULL, hits, sizeof *hits));
    OK(aimcast_hit_outline(scene.world, hits, sizeof *hits, NULL, edges, COUNT(edges), &found));
    OK(aimcast_entity_get(scene.world, hits->entity, &info, sizeof info));
    OK(aimcast_box_overlap_any(scene.world, &info.bounds, NULL, &answer));
    EXPECT(hits->entity == scene.entities[0] && found.count > 0 && answer == 1);
}

static void targeting(void) {
    static AimcastSight sight;
    const AimcastEntity ahead = scene.entities[0];
    AimcastPlayer player;
    AimcastCandidate candidate;
    AimcastSightRequest request;
    AimcastCount found;
    AimcastLock lock = {0};
    AimcastLockReport report;
    AimcastMarker marker;
    AimcastSteering steering;
    AimcastAssist assist;
    AimcastTouch touch;
    OK(aimcast_player_init(&player, sizeof player));
    player.position = scene.camera.position, player.dt = 0.1, player.actions = AIMCAST_ACTION_LOCK;
    OK(aimcast_lock_check(scene.world, &scene.camera, &player, NULL, NULL, &sight, ahead, AIMCAST_CHECK_HOLD,
                          &candidate, sizeof candidate));
    OK(aimcast_sight_requests(&sight, &request, 1, sizeof request, &found));
    OK(aimcast_sight_answer(&sight, request.ticket, 1));
    OK(aimcast_lock_update(scene.world, &scene.camera, &player, NULL, NULL, NULL, &lock, &report, sizeof report));
    OK(aimcast_lock_marker(scene.world, &scene.camera, ahead, AIMCAST_NO_LOCK_POINT, 0, &marker, sizeof marker));
    OK(aimcast_lock_steer(scene.world, &scene.camera, &player, NULL, &lock, &steering, sizeof steering));
    OK(aimcast_assist_aim(scene.world, &scene.camera, &player, NULL, NULL, NULL, &assist, sizeof assist));
    OK(aimcast_touch_pick(scene.world, &scene.camera, 960, 540, 20, NULL, NULL, &touch, sizeof touch));
    EXPECT(report.entity == ahead && assist.entity == ahead && touch.entity == ahead);
}

static AimcastStatus everything(void) {
    defaults();
    blocks();
    casts();
    targeting();
    return AIMCAST_OK;
}

static void try_calls(void) { OK(everything()); }

static void try_sizes(void) {}

static void try_memory(void) { WITH_NO_MEMORY(everything()); }
