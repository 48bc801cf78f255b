// What the second release added to worlds, blocks, entities and queries.

#include "stage.h"

static void v2_gltf(void) {
    AimcastWorldDesc desc;
    AimcastWorld world;
    AimcastCamera camera;
    OK(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_GLTF));
    EXPECT(desc.right_axis == AIMCAST_AXIS_X && desc.up_axis == AIMCAST_AXIS_Y && desc.units_per_meter == 1);
    EXPECT(desc.forward_axis == AIMCAST_AXIS_MINUS_Z && desc.grid_south_axis == AIMCAST_AXIS_Z);
    OK(aimcast_world_create(&desc, &world));
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_GLTF));
    EXPECT(camera.fov == 75 && camera.flags == AIMCAST_CAMERA_Y_DOWN && camera.forward.z == -1);
    OK(aimcast_camera_set_angles(world, &camera, 90, 30, 0));
    AT(camera.forward, -sqrt(0.75), 0.5, 0);
    OK(aimcast_world_destroy(world));
}

static uint32_t v2_layers_of(uint32_t id, const char *state) {
    AimcastBlockInfo info;
    if (state) OK(aimcast_block_register_vanilla(v2_world, id, state));
    OK(aimcast_block_get(v2_world, id, &info, sizeof info));
    return info.layers;
}

// Leaves at z = 2, glass at 4, and a block of the host's own at 6.
static void v2_block_layers(void) {
    enum { LEAVES = 1, GLASS, OWN, OTHER, OWN_LAYER = 1 << 16 };
    const AimcastBox cube = {{0, 0, 0}, {1, 1, 1}};
    const AimcastBlockShape shape = {.boxes = &cube, .box_count = 1};
    const AimcastRay ray = {{0.5, 0.5, 0}, {0, 0, 1}, 100};
    AimcastBlockDesc desc;
    EXPECT(v2_layers_of(LEAVES, "oak_leaves") & AIMCAST_BLOCK_LAYER_LEAVES);
    EXPECT(v2_layers_of(GLASS, "glass") & AIMCAST_BLOCK_LAYER_GLASS);
    EXPECT(v2_layers_of(OTHER, "iron_bars") & AIMCAST_BLOCK_LAYER_BARS);
    EXPECT(v2_layers_of(OTHER, "poppy") & AIMCAST_BLOCK_LAYER_NO_COLLISION);
    OK(aimcast_block_desc_init(&desc, sizeof desc));
    EXPECT(desc.layers == 0 && v2_filter.ignore_block_layers == 0);
    desc.layers = OWN_LAYER;
    OK(aimcast_block_register(v2_world, OWN, &desc, &shape, 1, sizeof shape));
    EXPECT(v2_layers_of(OWN, NULL) == OWN_LAYER);
    for (int id = LEAVES; id <= OWN; id++) OK(aimcast_cell_set(v2_world, &(AimcastCell){0, 0, 2 * id}, id));

    EXPECT(v2_cast(ray).block == LEAVES);
    v2_filter.ignore_block_layers = AIMCAST_BLOCK_LAYER_LEAVES;
    EXPECT(v2_cast(ray).block == GLASS);
    v2_filter.ignore_block_layers |= AIMCAST_BLOCK_LAYER_GLASS;
    EXPECT(v2_cast(ray).block == OWN);
    v2_filter.ignore_block_layers |= OWN_LAYER;
    EXPECT(v2_cast(ray).kind == AIMCAST_HIT_NONE);
    OK(aimcast_block_set_layers(v2_world, GLASS, 0));
    EXPECT(v2_cast(ray).block == GLASS && v2_layers_of(GLASS, NULL) == 0);
}

static void v2_switch_part(AimcastEntity entity, uint32_t part, uint32_t flags, uint32_t layers) {
    const AimcastPartMove move = {
        .entity = entity, .part = part, .flags = flags | AIMCAST_PART_MOVE_KEEP_POSE, .layers = layers};
    OK(aimcast_part_move(v2_world, &move, 1, sizeof move));
}

static uint32_t v2_count_hits(void) {
    AimcastHit hits[4];
    AimcastCount found;
    OK(aimcast_ray_cast_all(v2_world, &V2_AHEAD, &v2_filter, hits, COUNT(hits), sizeof *hits, &found));
    return found.count;
}

// One entity of three balls of radius 1, at z = 10, 20 and 30.
static void v2_parts(void) {
    AimcastPart parts[] = {v2_sphere(1), v2_sphere(1), v2_sphere(1)};
    EXPECT(parts[0].layers == 0 && parts[0].flags == 0 && v2_filter.margin == 0);
    parts[0].flags = AIMCAST_PART_DISABLED;
    parts[1].position.z = 10, parts[1].layers = 2;
    parts[2].position.z = 20;
    const AimcastEntity entity = v2_add(v2_desc(), v2_point(0, 0, 10), parts, 3);
    NEAR(v2_cast(V2_AHEAD).distance, 19);
    EXPECT(v2_count_hits() == 1);
    v2_filter.flags = AIMCAST_FILTER_EACH_PART;
    EXPECT(v2_count_hits() == 2);

    v2_filter.flags = 0, v2_filter.layers = 1;
    NEAR(v2_cast(V2_AHEAD).distance, 29);
    v2_switch_part(entity, 1, AIMCAST_PART_MOVE_SET_LAYERS, 0);
    NEAR(v2_cast(V2_AHEAD).distance, 19);
    v2_switch_part(entity, 0, AIMCAST_PART_MOVE_ENABLE, 0);
    NEAR(v2_cast(V2_AHEAD).distance, 9);
    v2_switch_part(entity, 0, AIMCAST_PART_MOVE_DISABLE, 0);
    v2_switch_part(entity, 1, AIMCAST_PART_MOVE_SET_LAYERS, 4);
    NEAR(v2_cast(V2_AHEAD).distance, 29);
    v2_filter.margin = 0.5;
    NEAR(v2_cast(V2_AHEAD).distance, 28.5);
}

static AimcastEntityInfo v2_info(AimcastEntity entity) {
    AimcastEntityInfo info;
    OK(aimcast_entity_get(v2_world, entity, &info, sizeof info));
    return info;
}

static void v2_entity_fields(void) {
    const AimcastPart part = v2_sphere(1);
    AimcastEntityDesc desc = v2_desc();
    EXPECT(desc.velocity.x == 0 && desc.velocity.y == 0 && desc.velocity.z == 0 && desc.camera_distance == 0);
    desc.velocity.x = 1, desc.camera_distance = 6;
    const AimcastEntity entity = v2_add(desc, v2_point(0, 0, 10), &part, 1);
    desc.velocity.x = 2, desc.camera_distance = 8;
    EXPECT(v2_info(entity).velocity.x == 1 && v2_info(entity).camera_distance == 6);
    v2_update(entity, desc, AIMCAST_UPDATE_VELOCITY);
    EXPECT(v2_info(entity).velocity.x == 2 && v2_info(entity).camera_distance == 6);
    v2_update(entity, desc, AIMCAST_UPDATE_CAMERA_DISTANCE);
    v2_move(entity, v2_point(0, 0, 20), v2_point(0, 3, 0));
    AT(v2_info(entity).velocity, 0, 3, 0);
    EXPECT(v2_info(entity).camera_distance == 8);

    v2_pose(entity, 0.5);
    AT(v2_info(entity).anchor, 0, 0, 20);
    v2_pose(entity, 5);
    AT(v2_info(entity).anchor, 4, 0, 20);

    desc.parts = &part, desc.part_count = 1, desc.part_size = sizeof part, desc.camera_distance = 9;
    v2_update(entity, desc, AIMCAST_UPDATE_ALL);
    EXPECT(v2_info(entity).velocity.x == 2 && v2_info(entity).camera_distance == 9);
}

static void v2_lines_of_sight(void) {
    const AimcastEntity viewer = v2_ball(0, 0, 0, 1), target = v2_ball(0, 0, 10, 1);
    const AimcastLineOfSight lines[] = {
        {.from = {0, 0, 0}, .to = {0, 0, 10}, .viewer = viewer, .target = target},
        {.from = {0, 0, 0}, .to = {0, 0, 10}, .viewer = viewer},
        {.from = {0, 0, 0}, .to = {0, 0, 10}, .target = target},
        {.from = {0, 0, 2}, .to = {0, 0, 9}},
    };
    uint32_t is_blocked[4];
    OK(aimcast_line_of_sight_batch(v2_world, lines, 4, sizeof *lines, NULL, is_blocked));
    EXPECT(is_blocked[0] == 0 && is_blocked[1] == 1 && is_blocked[2] == 1 && is_blocked[3] == 0);
}

// At this field of view, a point that is as far aside as it is ahead is 540 pixels from the middle.
static void v2_frames(void) {
    const AimcastEntity ahead = v2_ball(0, 0, 10, 1), hidden = v2_ball(0, 0, 20, 1), aside = v2_ball(-10, 5, 10, 1);
    const AimcastPixelRect row = {{420, 540}, {540, 1}, 3, 1};
    double distances[3];
    uint32_t blocks[3];
    AimcastEntity entities[3];
    OK(aimcast_block_register_vanilla(v2_world, 5, "stone"));
    OK(aimcast_cell_set(v2_world, &(AimcastCell){4, 0, 4}, 5));
    v2_camera.position = v2_point(0.5, 0.5, 0);
    OK(aimcast_pixel_pick_planes(v2_world, &v2_camera, &row, NULL, distances, blocks, entities, 3));
    EXPECT(distances[0] == INFINITY && blocks[0] == 0 && entities[0] == 0);
    EXPECT(blocks[1] == 0 && entities[1] == ahead && blocks[2] == 5 && entities[2] == 0);
    NEAR(distances[1], 10 - sqrt(0.5));
    NEAR(distances[2], 4 * sqrt(2));

    AimcastSelectionRect rect = {.start = {970, 550}, .end = {950, 530}};
    AimcastHit hits[3];
    AimcastCount found;
    v2_camera.position = v2_point(0, 0, 0);
    OK(aimcast_pixel_select_rect(v2_world, &v2_camera, &rect, NULL, hits, 3, sizeof *hits, &found));
    EXPECT(found.count == 2 && hits[0].entity != hits[1].entity && hits[0].user_data == 7);
    for (int i = 0; i < 2; i++) EXPECT(hits[i].entity == ahead || hits[i].entity == hidden);
    rect.start = rect.end = (AimcastVec2){420, 810};
    OK(aimcast_pixel_select_rect(v2_world, &v2_camera, &rect, NULL, hits, 3, sizeof *hits, &found));
    EXPECT(found.count == 1 && hits[0].entity == aside);
}

static AimcastHistoryInfo v2_history(void) {
    AimcastHistoryInfo info;
    OK(aimcast_history_get(v2_world, &info, sizeof info));
    return info;
}

static void v2_history_limits(void) {
    AimcastHistorySettings settings;
    EXPECT(!v2_history().is_enabled);
    OK(aimcast_history_settings_init(v2_world, &settings, sizeof settings));
    EXPECT(settings.max_records == 256 && settings.duration == 1 && settings.teleport_speed == 100);
    v2_ball(0, 0, 10, 1);

    settings.max_records = AIMCAST_MAX_HISTORY_RECORDS, settings.duration = 0.6;
    OK(aimcast_history_configure(v2_world, &settings));
    for (int tick = 0; tick <= 8; tick++) OK(aimcast_history_record(v2_world, tick * 0.25));
    AimcastHistoryInfo info = v2_history();
    EXPECT(info.is_enabled && info.newest_time == 2 && info.oldest_time >= 1.25 && info.oldest_time <= 1.4);
    EXPECT(info.bytes > 0);

    settings.max_records = 2;
    OK(aimcast_history_configure(v2_world, &settings));
    for (int tick = 0; tick <= 8; tick++) OK(aimcast_history_record(v2_world, tick * 0.25));
    info = v2_history();
    EXPECT(info.record_count == 2 && info.oldest_time == 1.75);
    settings.duration = 0;
    OK(aimcast_history_configure(v2_world, &settings));
    EXPECT(!v2_history().is_enabled && v2_history().record_count == 0);
}

// A ball of radius 1 goes from z = 10 to 12 in half a second, and then jumps to 22 in a quarter.
static void v2_rewind(void) {
    const AimcastPart parts[] = {v2_sphere(0.5), v2_sphere(1)};
    const AimcastEntity ball = v2_add(v2_desc(), v2_point(0, 0, 10), parts, 2);
    AimcastHistorySettings settings;
    OK(aimcast_history_settings_init(v2_world, &settings, sizeof settings));
    settings.teleport_speed = 20;
    OK(aimcast_history_configure(v2_world, &settings));
    OK(aimcast_history_record(v2_world, 1));
    v2_place(ball, 0, 0, 12);
    OK(aimcast_history_record(v2_world, 1.5));
    v2_place(ball, 0, 0, 22);
    OK(aimcast_history_record(v2_world, 1.75));

    AimcastClosestPoint closest;
    OK(aimcast_entity_closest_point(v2_world, ball, &V2_AHEAD.origin, 0, NULL, &closest, sizeof closest));
    NEAR(closest.distance, 21);
    EXPECT(closest.time == 0 && closest.part == 1 && v2_filter.time == 0);

    v2_filter.flags = AIMCAST_FILTER_REWIND, v2_filter.time = 1.25;
    NEAR(v2_cast(V2_AHEAD).distance, 10);
    OK(aimcast_entity_closest_point(v2_world, ball, &V2_AHEAD.origin, 0.125, &v2_filter, &closest, sizeof closest));
    ABOUT(closest.distance, 9.5, 1e-3);
    ABOUT(closest.point.z, 9.5, 1e-3);
    ABOUT(closest.time, 1.125, 1e-3);
    v2_filter.time = 1.625;
    ABOUT(fabs(v2_cast(V2_AHEAD).distance - 16), 5, 1e-9);

    AimcastHit hit;
    v2_filter.time = 0.5;
    GIVES(aimcast_ray_cast(v2_world, &V2_AHEAD, &v2_filter, &hit, sizeof hit), AIMCAST_OVER_LIMIT);
}

static void tour_v2_world(void) {
    v2_gltf();
    v2_run(v2_block_layers);
    v2_run(v2_parts);
    v2_run(v2_entity_fields);
    v2_run(v2_lines_of_sight);
    v2_run(v2_frames);
    v2_run(v2_history_limits);
    v2_run(v2_rewind);
}
