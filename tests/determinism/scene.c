// The cross-host scene. Every binding builds it, asks the same questions, and must print scene.expected.
//
// A stone floor, 16 cells square with its top at y = 1, carries a slab and a fence. Behind them, along z = 12.5, stands
// one entity of each shape. All its inputs are exact in binary, so no port depends on its language's arithmetic.

#include "report.h"

#define OK(call) EXPECT((call) == AIMCAST_OK)

enum { STONE = 1, SLAB, FENCE };
enum { BALL, CAPSULE, CRATE, WEDGE, TENT, ZOMBIE, ENTITY_COUNT };

static AimcastWorld world;
static AimcastEntity entities[ENTITY_COUNT];
static AimcastCamera camera;
static AimcastPlayer player;
static AimcastLock lock;

static void register_block(uint32_t id, AimcastBox box) {
    const AimcastBlockShape outline = {.boxes = &box, .box_count = 1, .kind = AIMCAST_BLOCK_SHAPE_OUTLINE};
    OK(aimcast_block_register(world, id, NULL, &outline, 1, sizeof outline));
}

static void add_blocks(void) {
    const uint32_t palette[] = {0, STONE};
    uint16_t indices[AIMCAST_SECTION_CELLS] = {0};
    register_block(STONE, (AimcastBox){{0, 0, 0}, {1, 1, 1}});
    register_block(SLAB, (AimcastBox){{0, 0, 0}, {1, 0.5, 1}});
    register_block(FENCE, (AimcastBox){{0.375, 0, 0.375}, {0.625, 1.5, 0.625}});
    for (int i = 0; i < 256; i++) indices[i] = 1;
    OK(aimcast_section_load(world, &(AimcastCell){0, 0, 0}, palette, 2, indices));
    OK(aimcast_cell_set(world, &(AimcastCell){4, 1, 6}, SLAB));
    OK(aimcast_cell_set(world, &(AimcastCell){11, 1, 6}, FENCE));
}

static AimcastVec3 place_of(int index) { return (AimcastVec3){3 + 2 * index, 2, 12.5}; }

// An entity's user data is its index plus 1. Without a shape, it is an upright body that stands on the floor.
static void add_entity(int index, AimcastShape shape, AimcastQuat rotation, AimcastVec3 scale) {
    AimcastPart part;
    AimcastEntityDesc desc;
    OK(aimcast_part_init(&part, sizeof part));
    OK(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.user_data = (uint64_t)index + 1;
    desc.position = place_of(index);
    desc.rotation = rotation;
    if (shape != 0) {
        part.shape = shape;
        part.scale = scale;
        desc.parts = &part;
        desc.part_count = 1;
        desc.part_size = sizeof part;
    } else {
        desc.position.y = 1;
        desc.body = AIMCAST_BODY_UPRIGHT;
        desc.width = 0.75;
        desc.height = 2;
    }
    OK(aimcast_entity_add(world, &desc, 1, sizeof desc, &entities[index]));
}

static void add_entities(void) {
    const AimcastVec3 zero = {0, 0, 0}, one = {1, 1, 1};
    const AimcastQuat unturned = {0, 0, 0, 1}, turned = {0.125, 0.25, 0, 1};
    const AimcastVec3 corners[] = {{-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0, -0.5, 0.5}, {0, 0.75, 0}};
    const float vertices[] = {-0.75f, -1, 0.5f, 0.75f, -1, 0.5f, 0.125f, -1, -0.5f, 0.125f, 1, 0};
    const uint32_t indices[] = {0, 3, 2, 2, 3, 1};
    AimcastShape shape;
    AimcastMeshDesc mesh;

    OK(aimcast_shape_create_sphere(world, &zero, 0.5, &shape));
    add_entity(BALL, shape, unturned, one);
    OK(aimcast_shape_create_capsule(world, &(AimcastVec3){0, -0.5, 0}, &(AimcastVec3){0, 0.5, 0}, 0.375, &shape));
    add_entity(CAPSULE, shape, turned, one);
    OK(aimcast_shape_create_box(world, &zero, &(AimcastVec3){0.5, 0.5, 0.25}, &shape));
    add_entity(CRATE, shape, turned, one);
    OK(aimcast_shape_create_hull(world, corners, 4, &shape));
    add_entity(WEDGE, shape, turned, (AimcastVec3){1, 1.5, -0.75});
    OK(aimcast_mesh_desc_init(&mesh, sizeof mesh));
    mesh.vertices = vertices;
    mesh.vertex_count = 4;
    mesh.indices = indices;
    mesh.triangle_count = 2;
    OK(aimcast_shape_create_mesh(world, &mesh, &shape));
    add_entity(TENT, shape, unturned, one);
    add_entity(ZOMBIE, 0, unturned, one);
}

// A ray, or with a radius a sweep, of up to 20.
static AimcastHit cast(AimcastVec3 origin, AimcastVec3 direction, double radius) {
    const AimcastRay ray = {origin, direction, 20};
    AimcastHit hit;
    if (radius == 0) {
        OK(aimcast_ray_cast(world, &ray, NULL, &hit, sizeof hit));
    } else {
        OK(aimcast_sphere_cast(world, &ray, radius, NULL, &hit, sizeof hit));
    }
    print_hit(radius == 0 ? "ray" : "sweep", &hit);
    return hit;
}

static void cast_rays_and_sweeps(void) {
    const AimcastVec3 down = {0, -1, 0}, south = {0, 0, 1};
    const AimcastRay along_row = {{0, 2, 12.5}, {1, 0, 0}, 20};
    AimcastHit hits[8];
    AimcastCount count;

    EXPECT(cast((AimcastVec3){8.5, 5, 2.5}, down, 0).distance == 4);
    EXPECT(cast((AimcastVec3){8.5, 5, 2.5}, down, 0.5).distance == 3.5);
    EXPECT(cast((AimcastVec3){4.5, 5, 6.5}, down, 0).distance == 3.5);
    // The fence reaches into the cell above its own.
    EXPECT(cast((AimcastVec3){11.5, 2.25, 2}, south, 0).distance == 4.375);
    EXPECT(cast((AimcastVec3){3, 2, 8}, south, 0).distance == 4);
    EXPECT(cast((AimcastVec3){3, 9, 8}, south, 0).kind == AIMCAST_HIT_NONE);
    for (int i = 0; i < ENTITY_COUNT; i++) {
        const AimcastVec3 origin = {place_of(i).x + 0.25, 2.5, 8}, slanted = {-0.0625, -0.125, 1};
        EXPECT(cast(origin, slanted, 0.25).entity == entities[i]);
    }
    OK(aimcast_sphere_cast_all(world, &along_row, 0.25, NULL, hits, 8, sizeof hits[0], &count));
    EXPECT(count.count == ENTITY_COUNT);
    for (uint32_t i = 0; i < count.count; i++) print_hit("all", &hits[i]);
}

static void pick_pixels(void) {
    const AimcastPixelRect rect = {{480.5, 540.5}, {320, 200}, 4, 3};
    AimcastHit hit, hits[12];

    for (int i = 0; i < ENTITY_COUNT; i++) {
        const AimcastVec3 place = place_of(i);
        AimcastProjection at;
        OK(aimcast_camera_project(&camera, &place, &at, sizeof at));
        print_projection(&at);
        OK(aimcast_pixel_pick(world, &camera, at.pixel.x, at.pixel.y, NULL, &hit, sizeof hit));
        print_hit("pick", &hit);
        EXPECT(hit.entity == entities[i]);
    }
    OK(aimcast_pixel_pick_rect(world, &camera, &rect, NULL, hits, 12, sizeof hits[0]));
    for (int i = 0; i < 12; i++) print_hit("rect", &hits[i]);
}

// One frame of half a second: updates the lock, and turns the camera as it steers.
static AimcastLockReport frame(uint32_t actions, double stick_x) {
    AimcastLockReport report;
    AimcastSteering steering;
    player.actions = actions;
    player.stick.x = stick_x;
    OK(aimcast_lock_update(world, &camera, &player, NULL, NULL, NULL, &lock, &report, sizeof report));
    OK(aimcast_lock_steer(world, &camera, &player, NULL, &lock, &steering, sizeof steering));
    print_frame(&report, &steering);
    player.yaw = steering.yaw;
    player.pitch = steering.pitch;
    OK(aimcast_camera_set_angles(world, &camera, player.yaw, player.pitch, 0));
    return report;
}

static void lock_on(void) {
    const AimcastEntityMove step_back = {.entity = entities[CAPSULE], .position = {5, 2, 14}, .rotation = {0, 0, 0, 1}};
    OK(aimcast_player_init(&player, sizeof player));
    player.position = (AimcastVec3){7.5, 2, 1};
    player.pivot_offset.y = 1.5;
    player.dt = 0.5;
    player.yaw = 2;
    player.pitch = 8;

    EXPECT(frame(AIMCAST_ACTION_TOGGLE, 0).entity == entities[CRATE]);
    // Facing south, the right of the screen is west.
    EXPECT(frame(0, 1).entity == entities[CAPSULE]);
    OK(aimcast_entity_move(world, &step_back, 1, sizeof step_back));
    EXPECT(frame(0, 0).position.z == 14);
    // A wall goes up. The lock outlasts it for the grace time of 1.5 s.
    for (int y = 1; y <= 3; y++) OK(aimcast_cell_set(world, &(AimcastCell){5, y, 11}, STONE));
    EXPECT(frame(0, 0).flags == AIMCAST_REPORT_HIDDEN);
    for (int i = 0; i < 3; i++) frame(0, 0);
    EXPECT(lock.entity == 0);
    EXPECT(frame(AIMCAST_ACTION_TOGGLE, 0).entity == entities[CRATE]);
    OK(aimcast_entity_remove(world, &entities[CRATE], 1));
    EXPECT(frame(0, 0).reason == AIMCAST_REASON_REMOVED);
}

int main(void) {
    OK(aimcast_world_create(NULL, &world));
    add_blocks();
    add_entities();
    OK(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_MINECRAFT));
    camera.position = (AimcastVec3){7.5, 3.5, 1};
    OK(aimcast_camera_set_angles(world, &camera, 2, 8, 0));

    cast_rays_and_sweeps();
    pick_pixels();
    lock_on();
    OK(aimcast_world_destroy(world));
    return 0;
}
