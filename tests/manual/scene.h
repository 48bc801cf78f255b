// What the callers in this folder share. tests/manual.rs puts a page's samples first, then this file, then the page's caller.

#undef NDEBUG
#include <assert.h>
#include <math.h>

#include "../../examples/check.h"

static inline int is_near(double a, double b) { return fabs(a - b) < 1e-6; }

// Metres, with +x to the right, +y up and +z ahead.
static inline AimcastWorld new_world(void) {
    AimcastWorldDesc desc;
    AimcastWorld world;
    check(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNITY));
    check(aimcast_world_create(&desc, &world));
    return world;
}

// A target that is 1 m wide and 2 m tall. Its user data is its group too.
static inline AimcastEntity add_target(AimcastWorld world, uint64_t user_data, double x, double z) {
    AimcastEntityDesc desc;
    AimcastEntity entity;
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.position = (AimcastVec3){x, 0, z};
    desc.user_data = desc.group = user_data;
    desc.body = AIMCAST_BODY_UPRIGHT;
    desc.width = 1;
    desc.height = 2;
    check(aimcast_entity_add(world, &desc, 1, sizeof desc, &entity));
    return entity;
}

static inline void move_to(AimcastWorld world, AimcastEntity entity, double x, double z) {
    AimcastEntityMove move = {.entity = entity, .position = {x, 0, z}, .rotation = {0, 0, 0, 1}};
    check(aimcast_entity_move(world, &move, 1, sizeof move));
}

// The camera, the player's pivot and this ray are all at (0, 1, 0), and look along +z.
static inline AimcastRay ray_ahead(void) { return (AimcastRay){{0, 1, 0}, {0, 0, 1}, 100}; }

static inline AimcastCamera new_camera(void) {
    AimcastCamera camera;
    check(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_UNITY));
    camera.position.y = 1;
    return camera;
}

static inline AimcastPlayer new_player(void) {
    AimcastPlayer player;
    check(aimcast_player_init(&player, sizeof player));
    player.pivot_offset.y = 1;
    player.dt = 1.0 / 60;
    return player;
}

static inline AimcastHit cast(AimcastWorld world, AimcastRay ray, const AimcastFilter *filter) {
    AimcastHit hit;
    check(aimcast_ray_cast(world, &ray, filter, &hit, sizeof hit));
    return hit;
}
