// Asks every kind of query of a seeded world, in each host's conventions. mixed.expected pins the answers.
//
// It is built against the first release's header, so it also shows when an answer to a released program changes.

#include "../abi/v1/aimcast.h"
#include "tally.h"

enum { ROUNDS = 15, LIST = 16, BATCH = 100 };

static AimcastFilter random_filter(void) {
    AimcastFilter filter;
    OK(aimcast_filter_init(&filter, sizeof filter));
    if (below(2) == 0) return filter;
    filter.flags = below(16) & ~(uint32_t)AIMCAST_FILTER_SKIP_BLOCKS;
    filter.block_shape = below(6);
    filter.fluids = below(4);
    filter.layers = 1 + below(7);
    filter.ignore_group = below(8);
    filter.asker_traits = AIMCAST_TRAIT_ENTITY | below(32);
    filter.asker_feet = between(0, 5 * metre);
    filter.ignore = &crowd[below(CROWD - 8)];
    filter.ignore_count = 8;
    return filter;
}

static AimcastRay random_ray(void) {
    AimcastRay ray;
    ray.origin = random_place(1, 12);
    ray.direction = random_vector(-1, 1);
    ray.max_distance = between(5 * metre, 60 * metre);
    return ray;
}

// Also sets the player's place and angles to match.
static AimcastCamera random_camera(uint32_t lens, AimcastPlayer *player) {
    // Reversed depth with no far plane, looking along -z, a little off centre.
    const double matrix[16] = {0.9, 0, 0, 0, 0, 1.6, 0, 0, 0.1, -0.05, 0, -1, 0, 0, 0.1, 0};
    AimcastCamera camera;
    OK(aimcast_camera_init(&camera, sizeof camera, host));
    OK(aimcast_player_init(player, sizeof *player));
    camera.lens = lens;
    camera.fov = between(50, 100);
    camera.ortho_height = 12 * metre;
    camera.depth = AIMCAST_DEPTH_ONE_TO_ZERO;
    memcpy(camera.matrix, matrix, sizeof matrix);
    camera.position = player->position = random_place(5, 12);
    player->yaw = between(-180, 180);
    player->pitch = between(-30, 30);
    player->dt = 0.05;
    OK(aimcast_camera_set_angles(world, &camera, player->yaw, player->pitch, between(-5, 5)));
    return camera;
}

static void cast(void) {
    AimcastFilter filter = random_filter();
    AimcastRay rays[BATCH];
    AimcastHit hit, hits[BATCH];
    AimcastCount listed;
    uint32_t is_blocked;
    for (size_t i = 0; i < BATCH; i++) rays[i] = random_ray();
    OK(aimcast_ray_cast_batch(world, rays, BATCH, &filter, hits, sizeof hit));
    RECORD("ray_cast_batch", hits[0].kind, hits);
    for (const AimcastRay *ray = rays; ray < rays + 12; ray++) {
        const double radius = between(0.05 * metre, 1.5 * metre);
        OK(aimcast_ray_cast(world, ray, &filter, &hit, sizeof hit));
        RECORD("ray_cast", hit.kind, hit);
        OK(aimcast_ray_cast_any(world, ray, &filter, &is_blocked));
        RECORD("ray_cast_any", is_blocked, is_blocked);
        OK(aimcast_ray_cast_all(world, ray, &filter, hits, LIST, sizeof hit, &listed));
        RECORD_LIST("ray_cast_all", hits, listed);
        OK(aimcast_sphere_cast(world, ray, radius, &filter, &hit, sizeof hit));
        RECORD("sphere_cast", hit.kind, hit);
        OK(aimcast_sphere_cast_all(world, ray, radius, &filter, hits, LIST, sizeof hit, &listed));
        RECORD_LIST("sphere_cast_all", hits, listed);
    }
}

static void pick(uint32_t lens) {
    const AimcastPixelRect rect = {{0.5, 0.5}, {101, 107}, 19, 11};
    const AimcastFilter filter = random_filter();
    AimcastPlayer player;
    const AimcastCamera camera = random_camera(lens, &player);
    AimcastHit hit, hits[19 * 11];
    OK(aimcast_pixel_pick_rect(world, &camera, &rect, &filter, hits, COUNT_OF(hits), sizeof hit));
    RECORD("pixel_pick_rect", hits[100].kind, hits);
    for (int i = 0; i < 6; i++) {
        const double x = between(0, 1920), y = between(0, 1080);
        const AimcastVec3 point = random_place(0, 12);
        AimcastRay ray;
        AimcastProjection projection;
        AimcastTouch touch;
        OK(aimcast_camera_ray(&camera, x, y, &ray));
        RECORD("camera_ray", 1, ray);
        OK(aimcast_camera_project(&camera, &point, &projection, sizeof projection));
        RECORD("camera_project", projection.flags & AIMCAST_PROJECTION_ON_SCREEN, projection);
        OK(aimcast_pixel_pick(world, &camera, x, y, &filter, &hit, sizeof hit));
        RECORD("pixel_pick", hit.kind, hit);
        OK(aimcast_touch_pick(world, &camera, x, y, 60, NULL, NULL, &touch, sizeof touch));
        RECORD("touch_pick", touch.entity, touch);
    }
}

// Ranks with the host answering sight, as if every third entity stood behind a wall of its own.
static void rank_with_host_sight(const AimcastCamera *camera, const AimcastPlayer *player, const AimcastLockSettings *settings) {
    static AimcastSight sight;
    AimcastSightRequest requests[LIST];
    AimcastCandidate best[2];
    AimcastCount listed, asked;
    memset(&sight, 0, sizeof sight);
    do {
        OK(aimcast_lock_rank(world, camera, player, NULL, settings, &sight, AIMCAST_LIST_CANDIDATES, best, 2, sizeof best[0], &listed));
        OK(aimcast_sight_requests(&sight, requests, LIST, sizeof requests[0], &asked));
        RECORD_LIST("sight_requests", requests, asked);
        for (uint32_t i = 0; i < asked.count; i++) OK(aimcast_sight_answer(&sight, requests[i].ticket, requests[i].user_data % 3 != 0));
    } while (asked.count != 0);
    RECORD_LIST("lock_rank", best, listed);
}

static void lock_on(void) {
    AimcastPlayer player;
    AimcastCamera camera = random_camera(below(2), &player);
    AimcastLockSettings settings;
    AimcastCandidate candidates[LIST];
    AimcastCount listed;
    AimcastLock lock = {0};
    OK(aimcast_lock_settings_init(world, &settings, sizeof settings));
    settings.gather = below(2);
    settings.rank = below(3);
    settings.distance_weight = between(0, 1);
    OK(aimcast_lock_rank(world, &camera, &player, NULL, &settings, NULL, below(2), candidates, LIST, sizeof candidates[0], &listed));
    RECORD_LIST("lock_rank", candidates, listed);
    OK(aimcast_lock_check(world, &camera, &player, NULL, &settings, NULL, crowd[below(CROWD)], AIMCAST_CHECK_HOLD, candidates,
                          sizeof candidates[0]));
    RECORD("lock_check", candidates[0].reason == AIMCAST_REASON_NONE, candidates[0]);
    rank_with_host_sight(&camera, &player, &settings);

    for (int frame = 0; frame < 12; frame++) {
        const AimcastVec3 input = random_vector(-1, 1);
        AimcastLockReport report;
        AimcastSteering steering;
        AimcastMarker marker;
        AimcastAssist assist;
        player.actions = frame == 0 ? AIMCAST_ACTION_LOCK : 0;
        player.stick = frame % 6 == 5 ? (AimcastVec2){input.x, input.y} : (AimcastVec2){0, 0};
        player.look_yaw = input.z;
        OK(aimcast_lock_update(world, &camera, &player, NULL, &settings, NULL, &lock, &report, sizeof report));
        RECORD("lock_update", report.event, report);
        OK(aimcast_lock_steer(world, &camera, &player, NULL, &lock, &steering, sizeof steering));
        RECORD("lock_steer", steering.mode, steering);
        OK(aimcast_assist_aim(world, &camera, &player, NULL, NULL, NULL, &assist, sizeof assist));
        RECORD("assist_aim", assist.entity, assist);
        if (lock.entity != 0) {
            OK(aimcast_lock_marker(world, &camera, lock.entity, lock.lock_point, 20, &marker, sizeof marker));
            RECORD("lock_marker", 1, marker);
        }
        player.yaw = steering.yaw;
        player.pitch = steering.pitch;
        OK(aimcast_camera_set_angles(world, &camera, player.yaw, player.pitch, 0));
    }
}

// The queries that follow Minecraft's rules, from an eye near the ground.
static void probe_hitboxes(void) {
    AimcastFilter filter = random_filter();
    AimcastRay ray = random_ray();
    const AimcastVec3 eye = random_place(1, 5), size = random_vector(0.2 * metre, 2 * metre);
    const AimcastBox bounds = {eye, {eye.x + size.x, eye.y + size.y, eye.z + size.z}};
    AimcastCrosshair crosshair;
    AimcastHit hit, hits[LIST];
    AimcastEdge edges[64];
    AimcastEyeInfo eye_info;
    AimcastCount listed;
    uint32_t is_overlapping;
    double distance;
    ray.origin = eye;
    filter.flags = 0;
    OK(aimcast_crosshair_init(world, &crosshair, sizeof crosshair, below(2)));
    OK(aimcast_crosshair_pick(world, &ray, &crosshair, &filter, &hit, sizeof hit));
    RECORD("crosshair_pick", hit.kind, hit);
    OK(aimcast_hit_outline(world, &hit, sizeof hit, &filter, edges, COUNT_OF(edges), &listed));
    RECORD_LIST("hit_outline", edges, listed);
    OK(aimcast_box_overlap_any(world, &bounds, &filter, &is_overlapping));
    RECORD("box_overlap_any", is_overlapping, is_overlapping);
    OK(aimcast_box_overlap_all(world, &bounds, &filter, hits, LIST, sizeof hit, &listed));
    RECORD_LIST("box_overlap_all", hits, listed);
    OK(aimcast_eye_probe(world, &eye, 0.6 * metre, &eye_info, sizeof eye_info));
    RECORD("eye_probe", eye_info.is_suffocating || eye_info.fluid, eye_info);
    OK(aimcast_camera_boom(world, &ray, below(2), 0.1 * metre, &filter, &distance));
    RECORD("camera_boom", distance < ray.max_distance, distance);
    filter.flags = AIMCAST_FILTER_VANILLA_RULE;
    OK(aimcast_ray_cast(world, &ray, &filter, &hit, sizeof hit));
    RECORD("ray_cast (vanilla)", hit.kind, hit);
}

static void inspect(void) {
    const AimcastFilter filter = random_filter();
    const AimcastCell cell = random_cell();
    const AimcastVec3 point = random_place(0, 4);
    AimcastCell holder;
    AimcastBox boxes[LIST];
    AimcastCount listed;
    AimcastEntityInfo info;
    AimcastBlockInfo block_info;
    const uint32_t block = below(COUNT_OF(STATES)), neighbor = below(COUNT_OF(STATES));
    uint32_t occlusion;
    OK(aimcast_block_get(world, block, &block_info, sizeof block_info));
    RECORD("block_get", block_info.shapes, block_info);
    OK(aimcast_block_occlusion(world, block, below(6), neighbor, &occlusion));
    RECORD("block_occlusion", occlusion, occlusion);
    OK(aimcast_block_boxes(world, block, below(6), boxes, LIST, &listed));
    RECORD_LIST("block_boxes", boxes, listed);
    OK(aimcast_cell_boxes(world, &cell, &filter, boxes, LIST, &listed));
    RECORD_LIST("cell_boxes", boxes, listed);
    OK(aimcast_cell_at(world, &point, &holder));
    RECORD("cell_at", 1, holder);
    OK(aimcast_entity_get(world, crowd[below(CROWD)], &info, sizeof info));
    RECORD("entity_get", 1, info);
}

int main(void) {
    for (uint32_t conventions = AIMCAST_HOST_MINECRAFT; conventions <= AIMCAST_HOST_UNREAL; conventions++) {
        build_world(conventions);
        for (uint32_t round = 0; round < ROUNDS; round++) {
            cast();
            pick(round % (AIMCAST_LENS_MATRIX + 1));
            lock_on();
            for (int i = 0; i < 8; i++) {
                probe_hitboxes();
                inspect();
            }
            stir_world();
        }
        OK(aimcast_world_destroy(world));
    }
    print_tallies();
    return 0;
}
