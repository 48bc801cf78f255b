// The world that each check of the second release starts from. It has Unity's conventions: +x is right, +y is up and
// +z is ahead, a positive yaw turns right, and a positive pitch looks down. The camera and the player start at
// the origin.

#ifndef V2_STAGE_H
#define V2_STAGE_H

#include "../check.h"

#define ABOUT(value, wanted, tolerance) EXPECT(fabs((value) - (wanted)) <= (tolerance))
#define AT(point, x, y, z) EXPECT(v2_distance(point, v2_point(x, y, z)) < 1e-6)

static AimcastWorld v2_world;
static AimcastCamera v2_camera;
static AimcastPlayer v2_player;
static AimcastFilter v2_filter;

static const AimcastRay V2_AHEAD = {{0, 0, 0}, {0, 0, 1}, 1000};

static AimcastVec3 v2_point(double x, double y, double z) { return (AimcastVec3){x, y, z}; }

static double v2_distance(AimcastVec3 a, AimcastVec3 b) { return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z); }

static double v2_degrees(double radians) { return radians * 45 / atan(1); }

static double v2_angle(double aside, double ahead) { return v2_degrees(atan2(aside, ahead)); }

// Runs one check in a world of its own.
static void v2_run(void (*check)(void)) {
    AimcastWorldDesc desc;
    OK(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNITY));
    OK(aimcast_world_create(&desc, &v2_world));
    OK(aimcast_camera_init(&v2_camera, sizeof v2_camera, AIMCAST_HOST_UNITY));
    OK(aimcast_player_init(&v2_player, sizeof v2_player));
    OK(aimcast_filter_init(&v2_filter, sizeof v2_filter));
    v2_camera.fov = 90, v2_camera.flags = AIMCAST_CAMERA_LEFT_HANDED;
    v2_player.dt = 0.1;
    check();
    OK(aimcast_world_destroy(v2_world));
}

static AimcastEntityDesc v2_desc(void) {
    AimcastEntityDesc desc;
    OK(aimcast_entity_desc_init(&desc, sizeof desc));
    return desc;
}

static AimcastPart v2_sphere(double radius) {
    AimcastPart part;
    OK(aimcast_part_init(&part, sizeof part));
    OK(aimcast_shape_create_sphere(v2_world, &(AimcastVec3){0, 0, 0}, radius, &part.shape));
    return part;
}

// The entity's user data is 7.
static AimcastEntity v2_add(AimcastEntityDesc desc, AimcastVec3 position, const AimcastPart *parts, size_t count) {
    AimcastEntity entity;
    desc.position = position, desc.user_data = 7;
    desc.parts = parts, desc.part_count = count, desc.part_size = sizeof *parts;
    OK(aimcast_entity_add(v2_world, &desc, 1, sizeof desc, &entity));
    return entity;
}

static AimcastEntity v2_ball(double x, double y, double z, double radius) {
    const AimcastPart part = v2_sphere(radius);
    return v2_add(v2_desc(), v2_point(x, y, z), &part, 1);
}

// A box of scenery on layer 1, which blocks sight and stops the camera.
static AimcastEntity v2_wall(AimcastVec3 center, AimcastVec3 half_extents) {
    AimcastEntityDesc desc = v2_desc();
    AimcastPart part;
    OK(aimcast_part_init(&part, sizeof part));
    OK(aimcast_shape_create_box(v2_world, &(AimcastVec3){0, 0, 0}, &half_extents, &part.shape));
    desc.flags = AIMCAST_ENTITY_BLOCKS_SIGHT;
    return v2_add(desc, center, &part, 1);
}

static void v2_update(AimcastEntity entity, AimcastEntityDesc desc, uint32_t fields) {
    OK(aimcast_entity_update(v2_world, &entity, &desc, 1, sizeof desc, fields));
}

static void v2_set_points(AimcastEntity entity, const AimcastLockPoint *points, size_t count) {
    AimcastEntityDesc desc = v2_desc();
    desc.points = points, desc.point_count = count, desc.point_size = sizeof *points;
    v2_update(entity, desc, AIMCAST_UPDATE_POINTS);
}

static void v2_move(AimcastEntity entity, AimcastVec3 position, AimcastVec3 velocity) {
    const AimcastEntityMove move = {
        .entity = entity, .position = position, .rotation = {0, 0, 0, 1}, .velocity = velocity};
    OK(aimcast_entity_move(v2_world, &move, 1, sizeof move));
}

static void v2_place(AimcastEntity entity, double x, double y, double z) {
    v2_move(entity, v2_point(x, y, z), v2_point(0, 0, 0));
}

// Puts the entity's first part at `x` in its frame.
static void v2_pose(AimcastEntity entity, double x) {
    const AimcastPartMove move = {.entity = entity, .position = {x, 0, 0}, .rotation = {0, 0, 0, 1}};
    OK(aimcast_part_move(v2_world, &move, 1, sizeof move));
}

static AimcastHit v2_cast(AimcastRay ray) {
    AimcastHit hit;
    OK(aimcast_ray_cast(v2_world, &ray, &v2_filter, &hit, sizeof hit));
    return hit;
}

#endif
