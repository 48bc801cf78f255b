// Every struct that may grow and that the library reads, at every size. It prints the type of each.

#include "scene.h"
#include "sizes.h"

// The world counts in centimetres, so that a default which ignored its units would show.
static AimcastWorld world;
static AimcastShape ball;
static AimcastEntity targets[2];
static AimcastCamera camera;
static AimcastPlayer player;
static AimcastLock lock;
static AimcastCount found;
static const AimcastRay AHEAD = {{0, 0, 0}, {1, 0, 0}, 5000};

// Goes on only if the first call works.
#define THEN(first, second) ((status_so_far = (first)) == AIMCAST_OK ? (second) : status_so_far)
static AimcastStatus status_so_far;

static AimcastStatus cell_in_new_world(const AimcastWorldDesc *desc, AimcastCell *cell) {
    AimcastWorld made = 0;
    const AimcastStatus status =
        THEN(aimcast_world_create(desc, &made), aimcast_cell_at(made, &(AimcastVec3){100, 200, 300}, cell));
    OK(aimcast_world_destroy(made));
    return status;
}

static AimcastStatus get_targets(AimcastEntityInfo *infos) {
    OK(aimcast_entity_get(world, targets[0], &infos[0], sizeof *infos));
    return aimcast_entity_get(world, targets[1], &infos[1], sizeof *infos);
}

// Adds two entities, describes them, and removes them.
static AimcastStatus add(const AimcastEntityDesc *descs, size_t size, AimcastEntityInfo *infos) {
    AimcastEntity ids[2];
    const AimcastStatus status = aimcast_entity_add(world, descs, 2, size, ids);
    if (status != AIMCAST_OK) return status;
    for (int i = 0; i < 2; i++) OK(aimcast_entity_get(world, ids[i], &infos[i], sizeof *infos));
    return aimcast_entity_remove(world, ids, 2);
}

static AimcastStatus add_parts(const AimcastPart *parts, size_t size, AimcastEntityInfo *infos) {
    AimcastEntityDesc descs[2] = {entity_of(parts, 1, AHEAD.origin), entity_of(parts, 2, AHEAD.origin)};
    descs[0].part_size = descs[1].part_size = size;
    return add(descs, sizeof *descs, infos);
}

static AimcastStatus add_mesh(const AimcastMeshDesc *mesh, AimcastEntityInfo *infos) {
    AimcastPart parts[2] = {part_of(0), part_of(ball)};
    return THEN(aimcast_shape_create_mesh(world, mesh, &parts[0].shape), add_parts(parts, sizeof *parts, infos));
}

static AimcastStatus best_point(const AimcastLockPoint *points, size_t size, AimcastCandidate *best) {
    AimcastEntityDesc desc = entity_of(NULL, 0, AHEAD.origin);
    desc.points = points, desc.point_count = 2, desc.point_size = size;
    return THEN(
        aimcast_entity_update(world, targets, &desc, 1, sizeof desc, AIMCAST_UPDATE_POINTS),
        aimcast_lock_check(world, &camera, NULL, NULL, NULL, NULL, targets[0], AIMCAST_CHECK_HOLD, best, sizeof *best));
}

static AimcastStatus turn_camera(const AimcastCamera *in, AimcastRay *ray) {
    // It is both read and written, and must be written no further than it was read.
    static Buffer copy;
    memcpy(&copy, in, sizeof copy);
    const AimcastStatus status = aimcast_camera_set_angles(world, (AimcastCamera *)&copy, 30, 10, 0);
    if (in->struct_size <= sizeof *in)
        EXPECT(!memcmp(copy.bytes + in->struct_size, (const char *)in + in->struct_size, sizeof *in));
    if (in->struct_size < offsetof(AimcastCamera, fov)) EXPECT(status == AIMCAST_INVALID_ARGUMENT);
    return aimcast_camera_ray(in, 100, 200, ray);
}

READER(use_world, AimcastCell, cell_in_new_world(in, result))
READER(use_block, AimcastBlockInfo,
       THEN(aimcast_block_register(world, 9, in, NULL, 0, 0), aimcast_block_get(world, 9, result, sizeof *result)))
READER(use_shapes, AimcastBlockInfo,
       THEN(aimcast_block_register(world, 9, NULL, in, 2, size), aimcast_block_get(world, 9, result, sizeof *result)))
READER(use_override, AimcastBox,
       THEN(aimcast_cell_override(world, &(AimcastCell){0, 9, 0}, in, 2, size),
            aimcast_cell_boxes(world, &(AimcastCell){0, 9, 0}, NULL, result, 2, &found)))
READER(use_mesh, AimcastEntityInfo, add_mesh(in, result))
READER(use_parts, AimcastEntityInfo, add_parts(in, size, result))
READER(use_descs, AimcastEntityInfo, add(in, size, result))
READER(use_updates, AimcastEntityInfo,
       THEN(aimcast_entity_update(world, targets, in, 2, size, AIMCAST_UPDATE_POSE | AIMCAST_UPDATE_GROUP),
            get_targets(result)))
READER(use_points, AimcastCandidate, best_point(in, size, result))
READER(use_moves, AimcastEntityInfo, THEN(aimcast_entity_move(world, in, 2, size), get_targets(result)))
READER(use_poses, AimcastEntityInfo, THEN(aimcast_part_move(world, in, 2, size), get_targets(result)))
READER(use_camera, AimcastRay, turn_camera(in, result))
READER(use_filter, AimcastHit, aimcast_ray_cast(world, &AHEAD, in, result, sizeof *result))
READER(use_crosshair, AimcastHit, aimcast_crosshair_pick(world, &AHEAD, in, NULL, result, sizeof *result))
READER(use_player, AimcastSteering, aimcast_lock_steer(world, &camera, in, NULL, &lock, result, sizeof *result))
READER(use_steer, AimcastSteering, aimcast_lock_steer(world, &camera, &player, in, &lock, result, sizeof *result))
READER(use_assist, AimcastAssist, aimcast_assist_aim(world, &camera, &player, NULL, in, NULL, result, sizeof *result))
READER(use_settings, AimcastCandidate,
       aimcast_lock_rank(world, &camera, NULL, NULL, in, NULL, AIMCAST_LIST_CANDIDATES, result, 2, sizeof *result,
                         &found))

static void try_options(void) {
    OPTIONS(AimcastWorldDesc, STEP, use_world, aimcast_world_desc_init(OUT, AIMCAST_HOST_MINECRAFT),
            sample.grid_origin = (AimcastVec3){10, 20, 30}, sample.cell_size = 2);
    OPTIONS(AimcastBlockDesc, STEP, use_block, aimcast_block_desc_init(OUT), sample.fluid = AIMCAST_FLUID_LAVA,
            sample.fluid_amount = 3, sample.offset_shapes = 1, sample.offset_horizontal = 0.1,
            sample.offset_vertical = 0.2, sample.layers = AIMCAST_BLOCK_LAYER_GLASS);
    OPTIONS(AimcastCamera, STEP, use_camera, aimcast_camera_init(OUT, AIMCAST_HOST_MINECRAFT), sample.position.y = 3,
            sample.fov = 50, sample.viewport_size.y = 600, sample.far_distance = 70);
    OPTIONS(AimcastFilter, STEP, use_filter, aimcast_filter_init(OUT), sample.layers = 1, sample.ignore = targets,
            sample.ignore_count = 1);
    OPTIONS(AimcastCrosshair, STEP, use_crosshair, aimcast_crosshair_init(world, OUT, AIMCAST_REACH_SURVIVAL),
            sample.block_reach = 900, sample.entity_reach = 900, sample.viewer = targets[0]);
    OPTIONS(AimcastPlayer, STEP, use_player, aimcast_player_init(OUT), sample.position.y = 30, sample.dt = 0.02,
            sample.pivot_offset.z = 20, sample.yaw = 10, sample.pitch = 5);
    OPTIONS(AimcastLockSettings, STEP, use_settings, aimcast_lock_settings_init(world, OUT),
            sample.capture_distance = 1500, sample.cone_angle = 20, sample.distance_weight = 1);
    OPTIONS(AimcastSteerSettings, STEP, use_steer, aimcast_steer_settings_init(world, OUT), sample.anchor.x = 0.2,
            sample.half_life = 0.2, sample.dead_zone = 500);
    OPTIONS(AimcastAssistSettings, STEP, use_assist, aimcast_assist_settings_init(world, OUT),
            sample.max_distance = 900, sample.slowdown = 0.1, sample.pull = 9);

    static const float vertices[] = {0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9};
    static const uint32_t triangle[] = {0, 1, 2};
    OPTIONS(AimcastMeshDesc, offsetof(AimcastMeshDesc, vertex_stride), use_mesh, aimcast_mesh_desc_init(OUT),
            sample.vertices = vertices, sample.vertex_count = 3, sample.indices = triangle, sample.triangle_count = 1,
            sample.vertex_stride = 16);
}

static void try_arrays(void) {
    const AimcastVec3 here = {300, 10, 20}, there = {500, -30, 5};
    const AimcastQuat turn = {0.1, 0.2, 0.3, 0.5}, none = {0, 0, 0, 1};

    const AimcastBox slab = {{0, 0, 0}, {1, 0.5, 1}};
    const AimcastBlockShape no_shape = {0}, shapes[] = {
        {.boxes = &slab, .box_count = 1, .kind = AIMCAST_BLOCK_SHAPE_COLLISION},
        {.boxes = &slab, .box_count = 1, .kind = AIMCAST_BLOCK_SHAPE_OUTLINE, .with_traits = AIMCAST_TRAIT_SNEAKING}};
    ARRAY(AimcastBlockShape, offsetof(AimcastBlockShape, kind), no_shape, shapes, use_shapes);
    OK(aimcast_cell_set(world, &(AimcastCell){0, 9, 0}, 9));
    ARRAY(AimcastBlockShape, offsetof(AimcastBlockShape, kind), no_shape, shapes, use_override);

    const AimcastLockPoint no_point = {.flags = 0},
                           points[] = {{.offset = {0, 5, 0}}, {.offset = {0, 0, 30}, .priority = 3}};
    ARRAY(AimcastLockPoint, offsetof(AimcastLockPoint, priority), no_point, points, use_points);

    const AimcastPart no_part = part_of(0);
    AimcastPart parts[] = {part_of(ball), part_of(ball)};
    parts[0].position = here, parts[1].position = there, parts[1].rotation = turn,
    parts[1].scale = (AimcastVec3){2, 2, 2};
    parts[1].layers = 2;
    ARRAY(AimcastPart, STEP, no_part, parts, use_parts);

    AimcastEntityDesc no_desc, descs[] = {entity_of(parts, 1, here), entity_of(parts, 2, there)};
    OK(aimcast_entity_desc_init(&no_desc, sizeof no_desc));
    descs[1].rotation = turn, descs[1].group = 4, descs[1].layers = 6;
    descs[1].velocity = here, descs[1].camera_distance = 700;
    descs[1].points = points, descs[1].point_count = 2, descs[1].point_size = sizeof *points;
    ARRAY(AimcastEntityDesc, offsetof(AimcastEntityDesc, rotation), no_desc, descs, use_descs);
    ARRAY(AimcastEntityDesc, offsetof(AimcastEntityDesc, rotation), no_desc, descs, use_updates);

    const AimcastEntityMove no_move = {.rotation = none},
                            moves[] = {{.entity = targets[0], .position = here, .rotation = turn},
                                       {.entity = targets[1], .position = there, .rotation = turn, .velocity = here}};
    ARRAY(AimcastEntityMove, offsetof(AimcastEntityMove, rotation), no_move, moves, use_moves);
    const AimcastPartMove no_pose = {.rotation = none},
                          poses[] = {{.entity = targets[0], .position = here, .rotation = turn},
                                     {.entity = targets[1], .position = there, .rotation = turn}};
    ARRAY(AimcastPartMove, offsetof(AimcastPartMove, rotation), no_pose, poses, use_poses);
}

int main(void) {
    AimcastWorldDesc desc;
    OK(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNREAL));
    OK(aimcast_world_create(&desc, &world));
    OK(aimcast_shape_create_sphere(world, &(AimcastVec3){0, 0, 5}, 40, &ball));
    const AimcastPart part = part_of(ball);
    const AimcastEntityDesc descs[] = {entity_of(&part, 1, (AimcastVec3){250, 10, 0}),
                                       entity_of(&part, 1, (AimcastVec3){700, -20, 0})};
    OK(aimcast_entity_add(world, descs, 2, sizeof *descs, targets));
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_UNREAL));
    OK(aimcast_player_init(&player, sizeof player));
    player.dt = 0.02, player.look_yaw = 0.5;
    OK(aimcast_lock_set(world, &lock, targets[0], AIMCAST_NO_LOCK_POINT));
    try_options();
    try_arrays();
    OK(aimcast_world_destroy(world));
    return 0;
}
