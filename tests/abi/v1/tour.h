// Calls every function of the first release, and checks each answer against one worked out from the scene.
// It stands for programs that have shipped: if a change needs an edit here, the change is wrong.

#include "../check.h"

enum { V1_STONE = 1, V1_SLAB = 2, V1_WATER = 3 };

static const AimcastVec3 V1_ZERO = {0, 0, 0};

static AimcastRay v1_south_from(double x, double y, double z) { return (AimcastRay){{x, y, z}, {0, 0, 1}, 100}; }

static AimcastHit v1_cast(AimcastWorld world, AimcastRay ray) {
    AimcastHit hit;
    OK(aimcast_ray_cast(world, &ray, NULL, &hit, sizeof hit));
    return hit;
}

static uint32_t v1_block_at(AimcastWorld world, AimcastCell cell) {
    uint32_t id;
    OK(aimcast_cell_get(world, &cell, &id));
    return id;
}

static void v1_worlds(void) {
    AimcastWorldDesc desc;
    AimcastWorld world;
    AimcastCell cell;
    char message[AIMCAST_MESSAGE_SIZE];
    GIVES(aimcast_version() >= AIMCAST_VERSION, 1);
    OK(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNREAL));
    EXPECT(desc.struct_size == sizeof desc && desc.up_axis == AIMCAST_AXIS_Z && desc.cell_size == 100);
    OK(aimcast_world_create(&desc, &world));
    OK(aimcast_cell_at(world, &(AimcastVec3){150, 250, -50}, &cell));
    EXPECT(cell.x == 1 && cell.y == -1 && cell.z == 2);
    GIVES(aimcast_cell_at(world, NULL, &cell), AIMCAST_INVALID_ARGUMENT);
    GIVES(aimcast_error_message(message, sizeof message) > 0, 1);
    EXPECT(strstr(message, "point"));
    OK(aimcast_world_destroy(world));
    GIVES(aimcast_world_destroy(world), AIMCAST_INVALID_WORLD);
}

static void v1_block_types(AimcastWorld world) {
    const AimcastBox lower_half = {{0, 0, 0}, {1, 0.5, 1}};
    const AimcastBlockShape shape = {.boxes = &lower_half, .box_count = 1, .kind = AIMCAST_BLOCK_SHAPE_OUTLINE};
    AimcastBlockDesc desc;
    OK(aimcast_block_desc_init(&desc, sizeof desc));
    desc.cull_group = 7;
    OK(aimcast_block_register(world, V1_SLAB, &desc, &shape, 1, sizeof shape));
    OK(aimcast_block_register_vanilla(world, V1_STONE, "minecraft:stone"));
    OK(aimcast_block_register_vanilla(world, V1_WATER, "water[level=0]"));

    AimcastBox boxes[2];
    AimcastCount found;
    AimcastBlockInfo info;
    uint32_t occlusion;
    OK(aimcast_block_boxes(world, V1_SLAB, AIMCAST_BLOCK_SHAPE_COLLISION, boxes, 2, &found));
    EXPECT(found.count == 1 && !found.more && boxes[0].max.y == 0.5);
    OK(aimcast_block_get(world, V1_SLAB, &info, sizeof info));
    EXPECT(info.full_faces == 1 << AIMCAST_FACE_DOWN && !info.is_full_cube && info.cull_group == 7);
    GIVES(aimcast_block_get(world, 99, &info, sizeof info), AIMCAST_UNKNOWN_ID);
    OK(aimcast_block_occlusion(world, V1_SLAB, AIMCAST_FACE_DOWN, V1_STONE, &occlusion));
    EXPECT(occlusion == (AIMCAST_OCCLUSION_HIDDEN | AIMCAST_OCCLUSION_STOPS_LIGHT));
}

static void v1_sections(AimcastWorld world) {
    static const uint16_t indices[AIMCAST_SECTION_CELLS] = {[1 * 256 + 2 * 16 + 3] = 1};
    static const uint64_t words[256] = {0x10};
    const uint32_t palette[] = {0, V1_STONE};
    OK(aimcast_section_load(world, &(AimcastCell){1, 0, 0}, palette, 2, indices));
    OK(aimcast_section_load_packed(world, &(AimcastCell){2, 1, 0}, palette, 2, 4, words, COUNT(words)));
    EXPECT(v1_block_at(world, (AimcastCell){19, 1, 2}) == V1_STONE);
    EXPECT(v1_block_at(world, (AimcastCell){33, 16, 0}) == V1_STONE);
    OK(aimcast_section_unload(world, &(AimcastCell){1, 0, 0}));
    OK(aimcast_column_unload(world, 2, 0));
    EXPECT(v1_block_at(world, (AimcastCell){19, 1, 2}) == 0 && v1_block_at(world, (AimcastCell){33, 16, 0}) == 0);

    const AimcastBox post = {{0.25, 0, 0.25}, {0.75, 1, 0.75}};
    const AimcastBlockShape shape = {.boxes = &post, .box_count = 1};
    const AimcastCell cell = {9, 0, 0};
    AimcastBox box;
    AimcastCount found;
    OK(aimcast_cell_set(world, &cell, V1_STONE));
    OK(aimcast_cell_override(world, &cell, &shape, 1, sizeof shape));
    OK(aimcast_cell_boxes(world, &cell, NULL, &box, 1, &found));
    EXPECT(found.count == 1 && box.min.x == 9.25 && box.max.z == 0.75);
}

// Two stones in a row along +z, at 4 and at 8.
static void v1_casts(AimcastWorld world) {
    OK(aimcast_cell_set(world, &(AimcastCell){0, 0, 4}, V1_STONE));
    OK(aimcast_cell_set(world, &(AimcastCell){0, 0, 8}, V1_STONE));
    const AimcastRay ray = v1_south_from(0.5, 0.5, 0), rays[] = {v1_south_from(0.5, 0.5, 6), v1_south_from(0.5, 2, 0)};
    AimcastHit hit = v1_cast(world, ray), hits[3];
    EXPECT(hit.kind == AIMCAST_HIT_BLOCK && hit.block == V1_STONE && hit.cell.z == 4 && hit.distance == 4);
    EXPECT(hit.face == AIMCAST_FACE_NORTH && hit.normal.z == -1 && hit.point.z == 4);

    AimcastEdge edges[16];
    AimcastCount found;
    AimcastFilter filter;
    uint32_t answer;
    OK(aimcast_hit_outline(world, &hit, sizeof hit, NULL, edges, COUNT(edges), &found));
    EXPECT(found.count == 12 && edges[11].a.z >= 4 && edges[11].b.z <= 5);
    OK(aimcast_filter_init(&filter, sizeof filter));
    OK(aimcast_ray_cast_any(world, &ray, &filter, &answer));
    EXPECT(answer == 1);
    filter.flags = AIMCAST_FILTER_SKIP_BLOCKS;
    OK(aimcast_ray_cast_any(world, &ray, &filter, &answer));
    EXPECT(answer == 0);
    OK(aimcast_ray_cast_all(world, &ray, NULL, hits, 3, sizeof *hits, &found));
    EXPECT(found.count == 2 && !found.more && hits[1].distance == 8);
    OK(aimcast_ray_cast_batch(world, rays, 2, NULL, hits, sizeof *hits));
    EXPECT(hits[0].distance == 2 && hits[1].kind == AIMCAST_HIT_NONE && hits[1].status == AIMCAST_OK);
    OK(aimcast_sphere_cast(world, &ray, 0.25, NULL, &hit, sizeof hit));
    NEAR(hit.distance, 3.75);
    OK(aimcast_sphere_cast_all(world, &ray, 0.25, NULL, hits, 1, sizeof *hits, &found));
    EXPECT(found.count == 1 && found.more && hits[0].cell.z == 4);

    const AimcastBox both = {{0, 0, 4.5}, {1, 1, 8.5}}, between = {{0, 0, 5}, {1, 1, 8}};
    OK(aimcast_box_overlap_any(world, &between, NULL, &answer));
    EXPECT(answer == 0);
    OK(aimcast_box_overlap_all(world, &both, NULL, hits, 3, sizeof *hits, &found));
    EXPECT(found.count == 2 && hits[0].cell.z == 4 && hits[1].cell.z == 8);

    AimcastCrosshair crosshair;
    AimcastEyeInfo eye;
    double distance;
    OK(aimcast_crosshair_init(world, &crosshair, sizeof crosshair, AIMCAST_REACH_SURVIVAL));
    EXPECT(crosshair.block_reach == 4.5 && crosshair.entity_reach == 3);
    OK(aimcast_crosshair_pick(world, &ray, &crosshair, NULL, &hit, sizeof hit));
    EXPECT(hit.kind == AIMCAST_HIT_BLOCK && hit.cell.z == 4);
    OK(aimcast_cell_set(world, &(AimcastCell){5, 0, 0}, V1_WATER));
    OK(aimcast_eye_probe(world, &(AimcastVec3){5.5, 0.5, 0.5}, 0.6, &eye, sizeof eye));
    EXPECT(eye.fluid == AIMCAST_FLUID_WATER && !eye.is_suffocating);
    OK(aimcast_camera_boom(world, &ray, AIMCAST_BOOM_SPHERE, 0.5, NULL, &distance));
    NEAR(distance, 3.5);
}

// The same stones, through a camera.
static void v1_cameras(AimcastWorld world) {
    AimcastCamera camera;
    AimcastProjection projection;
    AimcastRay ray;
    AimcastHit hits[2];
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_MINECRAFT));
    EXPECT(camera.fov == 70 && camera.viewport_size.x == 1920 && camera.forward.z == 1);
    camera.position = (AimcastVec3){0.5, 0.5, 0};
    camera.fov = 90;
    OK(aimcast_camera_project(&camera, &(AimcastVec3){0.5, 2.5, 4}, &projection, sizeof projection));
    NEAR(projection.pixel.y, 270);
    EXPECT(projection.flags == AIMCAST_PROJECTION_ON_SCREEN && projection.depth == 4);
    OK(aimcast_pixel_pick(world, &camera, 960, 540, NULL, hits, sizeof *hits));
    NEAR(hits[0].distance, 4);
    OK(aimcast_pixel_pick_rect(world, &camera, &(AimcastPixelRect){{960, 0}, {1, 540}, 1, 2}, NULL, hits, 2,
                               sizeof *hits));
    EXPECT(hits[0].kind == AIMCAST_HIT_NONE && hits[1].cell.z == 4);
    OK(aimcast_camera_set_angles(world, &camera, 90, 0, 0));
    OK(aimcast_camera_ray(&camera, 960, 540, &ray));
    NEAR(ray.direction.x, -1);
}

// One entity with a part of each shape, 10 apart along x. Each part's near side is 1 from its middle.
static void v1_entities(AimcastWorld world) {
    static const float vertices[] = {-1, -1, -1, 3, -1, -1, -1, 3, -1};
    static const uint16_t triangle[] = {0, 1, 2};
    const AimcastVec3 corners[] = {{-1, -1, -1}, {3, -1, -1}, {-1, 3, -1}, {0, 0, 1}};
    AimcastShape shapes[5];
    AimcastMeshDesc mesh;
    OK(aimcast_mesh_desc_init(&mesh, sizeof mesh));
    mesh.vertices = vertices, mesh.vertex_count = 3;
    mesh.indices = triangle, mesh.triangle_count = 1, mesh.index_size = 2;
    OK(aimcast_shape_create_sphere(world, &V1_ZERO, 1, &shapes[0]));
    OK(aimcast_shape_create_capsule(world, &V1_ZERO, &(AimcastVec3){0, 2, 0}, 1, &shapes[1]));
    OK(aimcast_shape_create_box(world, &V1_ZERO, &(AimcastVec3){1, 1, 1}, &shapes[2]));
    OK(aimcast_shape_create_hull(world, corners, COUNT(corners), &shapes[3]));
    OK(aimcast_shape_create_mesh(world, &mesh, &shapes[4]));

    AimcastPart parts[5];
    for (int i = 0; i < 5; i++) {
        OK(aimcast_part_init(&parts[i], sizeof *parts));
        parts[i].shape = shapes[i];
        parts[i].position.x = 10 * i;
    }
    AimcastEntityDesc desc;
    AimcastEntity entity;
    OK(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.position.z = 10, desc.user_data = 42;
    desc.parts = parts, desc.part_count = 5, desc.part_size = sizeof *parts;
    OK(aimcast_entity_add(world, &desc, 1, sizeof desc, &entity));
    for (uint32_t i = 0; i < 5; i++) {
        OK(aimcast_shape_release(world, shapes[i]));
        const AimcastHit hit = v1_cast(world, v1_south_from(10 * i, 0, 0));
        EXPECT(hit.kind == AIMCAST_HIT_ENTITY && hit.entity == entity && hit.user_data == 42 && hit.part == i);
        NEAR(hit.distance, 9);
    }

    const AimcastEntityMove move = {.entity = entity, .position = {0, 0, 20}, .rotation = {0, 0, 0, 1}};
    const AimcastPartMove pose = {.entity = entity, .part = 2, .position = {0, 0, -5}, .rotation = {0, 0, 0, 1}};
    OK(aimcast_entity_move(world, &move, 1, sizeof move));
    OK(aimcast_part_move(world, &pose, 1, sizeof pose));
    NEAR(v1_cast(world, v1_south_from(0, 0, 0)).distance, 14);

    AimcastEntityInfo info;
    AimcastWorldStats stats;
    desc.user_data = 43;
    OK(aimcast_entity_update(world, &entity, &desc, 1, sizeof desc, AIMCAST_UPDATE_USER_DATA));
    OK(aimcast_entity_get(world, entity, &info, sizeof info));
    EXPECT(info.user_data == 43 && info.position.z == 20 && info.part_count == 5 && info.layers == 1);
    OK(aimcast_world_stats(world, &stats, sizeof stats));
    EXPECT(stats.entities == 1 && stats.shapes == 5 && stats.sections == 0);
    OK(aimcast_entity_remove(world, &entity, 1));
    GIVES(aimcast_entity_get(world, entity, &info, sizeof info), AIMCAST_UNKNOWN_ID);
}

// Two cubes of side 2, level with the camera: one dead ahead, and one 4 to the right.
static void v1_lock_on(AimcastWorld world) {
    const AimcastLockPoint middle = {.offset = {0, 1, 0}};
    AimcastEntityDesc descs[2];
    AimcastEntity ids[2];
    for (int i = 0; i < 2; i++) {
        OK(aimcast_entity_desc_init(&descs[i], sizeof *descs));
        descs[i].body = AIMCAST_BODY_UPRIGHT, descs[i].width = 2, descs[i].height = 2;
        descs[i].position = (AimcastVec3){-4 * i, -1, 10};
        descs[i].points = &middle, descs[i].point_count = 1, descs[i].point_size = sizeof middle;
    }
    OK(aimcast_entity_add(world, descs, 2, sizeof *descs, ids));

    AimcastCamera camera;
    AimcastPlayer player;
    AimcastLockSettings settings;
    AimcastCandidate ranked[2];
    AimcastCount found;
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_MINECRAFT));
    OK(aimcast_player_init(&player, sizeof player));
    OK(aimcast_lock_settings_init(world, &settings, sizeof settings));
    EXPECT(settings.capture_distance == 20 && settings.rank == AIMCAST_RANK_SILHOUETTE);
    OK(aimcast_lock_rank(world, &camera, &player, NULL, &settings, NULL, AIMCAST_LIST_CANDIDATES, ranked, 2,
                         sizeof *ranked, &found));
    EXPECT(found.count == 2 && ranked[0].entity == ids[0] && ranked[0].angle == 0 && ranked[0].distance == 9);
    NEAR(ranked[1].angle, atan2(3, 11) * 45 / atan(1));

    AimcastSight sight = {0};
    AimcastSightRequest request;
    OK(aimcast_lock_check(world, &camera, &player, NULL, NULL, &sight, ids[1], AIMCAST_CHECK_CAPTURE, ranked,
                          sizeof *ranked));
    OK(aimcast_sight_requests(&sight, &request, 1, sizeof request, &found));
    EXPECT(ranked[0].reason == AIMCAST_REASON_WAITING && found.count == 1 && request.entity == ids[1]);
    OK(aimcast_sight_answer(&sight, request.ticket, 0));
    OK(aimcast_lock_check(world, &camera, &player, NULL, NULL, &sight, ids[1], AIMCAST_CHECK_CAPTURE, ranked,
                          sizeof *ranked));
    EXPECT(ranked[0].reason == AIMCAST_REASON_HIDDEN);

    AimcastLock lock = {0};
    AimcastLockReport report;
    AimcastMarker marker;
    player.actions = AIMCAST_ACTION_LOCK, player.dt = 0.125;
    OK(aimcast_lock_update(world, &camera, &player, NULL, &settings, NULL, &lock, &report, sizeof report));
    EXPECT(report.event == AIMCAST_EVENT_LOCKED && report.entity == ids[0] && lock.entity == ids[0]);
    OK(aimcast_lock_marker(world, &camera, ids[0], 0, 10, &marker, sizeof marker));
    EXPECT(marker.flags == AIMCAST_PROJECTION_ON_SCREEN && marker.pixel.x == 960 && marker.pixel.y == 540);
    OK(aimcast_lock_set(world, &lock, ids[1], AIMCAST_NO_LOCK_POINT));
    OK(aimcast_lock_update(world, &camera, &player, NULL, &settings, NULL, &lock, &report, sizeof report));
    EXPECT(report.event == AIMCAST_EVENT_SWITCHED && report.entity == ids[1] && report.previous == ids[0]);

    AimcastSteerSettings steer;
    AimcastSteering steering;
    OK(aimcast_steer_settings_init(world, &steer, sizeof steer));
    steer.half_life = player.dt;
    OK(aimcast_lock_steer(world, &camera, &player, &steer, &lock, &steering, sizeof steering));
    EXPECT(steering.mode == AIMCAST_STEER_TRACKING);
    NEAR(steering.bearing, atan2(4, 10) * 45 / atan(1));
    NEAR(steering.yaw, steering.bearing / 2);

    AimcastAssistSettings help;
    AimcastAssist assist;
    AimcastTouch touch;
    OK(aimcast_assist_settings_init(world, &help, sizeof help));
    help.pull = 0, help.slowdown = 0.25, player.look_yaw = 1;
    OK(aimcast_assist_aim(world, &camera, &player, NULL, &help, NULL, &assist, sizeof assist));
    EXPECT(assist.entity == ids[0] && assist.strength == 1);
    NEAR(assist.look_yaw, 0.75);
    OK(aimcast_touch_pick(world, &camera, 860, 540, 40, NULL, NULL, &touch, sizeof touch));
    EXPECT(touch.entity == ids[0] && touch.pixel_distance > 14 && touch.pixel_distance < 15);
}

static void tour_v1(void) {
    AimcastWorld world;
    v1_worlds();
    OK(aimcast_world_create(NULL, &world));
    v1_block_types(world);
    v1_sections(world);
    v1_casts(world);
    v1_cameras(world);
    OK(aimcast_world_clear(world, AIMCAST_CLEAR_SECTIONS));
    v1_entities(world);
    v1_lock_on(world);
    OK(aimcast_world_destroy(world));
}
