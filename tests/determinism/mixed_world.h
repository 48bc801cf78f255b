// The seeded world of mixed.c and presets.c: vanilla blocks on rough ground, and a crowd of every kind of body.
//
// C leaves the order of arguments and initialisers to the compiler, so no expression here draws two random numbers.

#ifndef MIXED_WORLD_H
#define MIXED_WORLD_H

#include "report.h"

#define OK(call) EXPECT((call) == AIMCAST_OK)
#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

// The world is SIDE cells square and one section tall.
enum { SIDE = 48, CROWD = 400, SHAPE_COUNT = 10, MESH_SIDE = 9 };

static const char *const STATES[] = {
    "air",
    "stone",
    "oak_slab[type=top]",
    "oak_stairs[facing=east,shape=inner_left]",
    "oak_fence[north=true,east=true,waterlogged=true]",
    "glass",
    "poppy",
    "bamboo[leaves=large]",
    "hopper",
    "cauldron",
    "water[level=3]",
    "water",
    "lava",
    "powder_snow",
    "scaffolding",
};

static uint64_t seed;
static uint32_t host;
static double metre;
static AimcastCell corner;
static AimcastWorld world;
static AimcastEntity crowd[CROWD];

// SplitMix64.
static uint64_t random_bits(void) {
    uint64_t bits = seed += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static uint32_t below(size_t limit) { return (uint32_t)(random_bits() % limit); }

static double between(double low, double high) { return low + (high - low) * ((double)(random_bits() >> 11) * 0x1p-53); }

static AimcastVec3 random_vector(double low, double high) {
    AimcastVec3 vector;
    vector.x = between(low, high);
    vector.y = between(low, high);
    vector.z = between(low, high);
    return vector;
}

static AimcastQuat random_rotation(void) {
    const AimcastVec3 axis = random_vector(-1, 1);
    return (AimcastQuat){axis.x, axis.y, axis.z, between(0.1, 1)};
}

// A point of the world, from `low` to `high` cells over its base.
static AimcastVec3 random_place(double low, double high) {
    const double east = corner.x + between(0, SIDE), up = between(low, high), south = corner.z + between(0, SIDE);
    return host == AIMCAST_HOST_UNREAL ? (AimcastVec3){100 * east, 100 * south, 100 * up} : (AimcastVec3){east, up, south};
}

// A cell in or just over the ground.
static AimcastCell random_cell(void) {
    AimcastCell cell = corner;
    cell.x += (int32_t)below(SIDE);
    cell.y += (int32_t)below(5);
    cell.z += (int32_t)below(SIDE);
    return cell;
}

static void add_blocks(void) {
    static uint16_t ids[AIMCAST_SECTION_CELLS];
    for (uint32_t id = 1; id < COUNT_OF(STATES); id++) OK(aimcast_block_register_vanilla(world, id, STATES[id]));
    for (int32_t i = 0; i < 9; i++) {
        const AimcastCell section = {corner.x / 16 + i % 3, 0, corner.z / 16 + i / 3};
        for (uint32_t cell = 0; cell < AIMCAST_SECTION_CELLS; cell++) {
            const uint32_t y = cell / 256;
            ids[cell] = (uint16_t)(y == 0 ? 1 : below(y * y * y) == 0 ? below(COUNT_OF(STATES)) : 0);
        }
        OK(aimcast_section_load(world, &section, NULL, 0, ids));
    }
}

// A crumpled sheet.
static AimcastShape make_mesh(void) {
    float vertices[MESH_SIDE * MESH_SIDE][3];
    uint16_t quads[(MESH_SIDE - 1) * (MESH_SIDE - 1)][6];
    AimcastMeshDesc desc;
    AimcastShape shape;
    for (int i = 0; i < MESH_SIDE * MESH_SIDE; i++) {
        const int row = i / MESH_SIDE, column = i % MESH_SIDE;
        const int corners[] = {i, i + 1, i + MESH_SIDE, i + 1, i + MESH_SIDE + 1, i + MESH_SIDE};
        vertices[i][0] = (float)((column - 4) * 0.25 * metre);
        vertices[i][1] = (float)between(-0.2 * metre, 0.2 * metre);
        vertices[i][2] = (float)((row - 4) * 0.25 * metre);
        if (row == MESH_SIDE - 1 || column == MESH_SIDE - 1) continue;
        for (int k = 0; k < 6; k++) quads[row * (MESH_SIDE - 1) + column][k] = (uint16_t)corners[k];
    }
    OK(aimcast_mesh_desc_init(&desc, sizeof desc));
    desc.vertices = vertices[0];
    desc.vertex_count = COUNT_OF(vertices);
    desc.indices = quads;
    desc.triangle_count = 2 * COUNT_OF(quads);
    desc.index_size = 2;
    OK(aimcast_shape_create_mesh(world, &desc, &shape));
    return shape;
}

// The first two kinds are round, and so take only a uniform scale.
static AimcastShape make_shape(uint32_t kind) {
    const AimcastVec3 half = random_vector(0.2 * metre, 0.6 * metre);
    AimcastVec3 points[24];
    AimcastShape shape;
    for (size_t i = 0; i < COUNT_OF(points); i++) points[i] = random_vector(-0.6 * metre, 0.6 * metre);
    switch (kind) {
        case 0: OK(aimcast_shape_create_sphere(world, &points[0], half.x, &shape)); return shape;
        case 1: OK(aimcast_shape_create_capsule(world, &points[0], &points[1], half.x, &shape)); return shape;
        case 2: OK(aimcast_shape_create_box(world, &points[0], &half, &shape)); return shape;
        case 3: OK(aimcast_shape_create_hull(world, points, COUNT_OF(points), &shape)); return shape;
        default: return make_mesh();
    }
}

static AimcastPart random_part(const AimcastShape *shapes) {
    const uint32_t shape = below(SHAPE_COUNT);
    AimcastPart part;
    OK(aimcast_part_init(&part, sizeof part));
    part.shape = shapes[shape];
    part.position = random_vector(-0.5 * metre, 0.5 * metre);
    part.rotation = random_rotation();
    part.scale = random_vector(0.5, 1.5);
    if (shape % 5 < 2) part.scale.y = part.scale.z = part.scale.x;
    if (below(4) == 0) part.scale.x = -part.scale.x;
    return part;
}

static void add_entities(void) {
    AimcastShape shapes[SHAPE_COUNT];
    for (uint32_t i = 0; i < SHAPE_COUNT; i++) shapes[i] = make_shape(i % 5);
    for (uint32_t i = 0; i < CROWD; i++) {
        AimcastPart parts[3];
        AimcastLockPoint points[2];
        AimcastEntityDesc desc;
        memset(points, 0, sizeof points);
        for (size_t k = 0; k < COUNT_OF(parts); k++) parts[k] = random_part(shapes);
        for (size_t k = 0; k < COUNT_OF(points); k++) points[k].offset = random_vector(-0.7 * metre, 0.7 * metre);
        OK(aimcast_entity_desc_init(&desc, sizeof desc));
        desc.position = random_place(2, 10);
        desc.rotation = random_rotation();
        desc.user_data = i + 1;
        desc.group = below(8);
        desc.layers = 1u << below(3);
        desc.flags |= i % 4 == 0 ? AIMCAST_ENTITY_BLOCKS_SIGHT : 0;
        desc.pick_radius = i % 7 == 0 ? 0.3 * metre : 0;
        desc.priority = between(0, 0.5);
        desc.eye_height = 0.8 * metre;
        desc.points = points;
        desc.point_count = below(3);
        desc.point_size = sizeof points[0];
        if (i == 0) {
            desc.body = AIMCAST_BODY_DRAGON;
        } else if (i % 5 == 0) {
            desc.body = AIMCAST_BODY_UPRIGHT;
            desc.width = between(0.3 * metre, metre);
            desc.height = between(metre, 2 * metre);
        } else {
            desc.parts = parts;
            desc.part_count = 1 + below(3);
            desc.part_size = sizeof parts[0];
        }
        OK(aimcast_entity_add(world, &desc, 1, sizeof desc, &crowd[i]));
    }
}

// Minecraft's world is built at the edge of the game's map, where the tree's floats are coarsest.
static void build_world(uint32_t conventions) {
    AimcastWorldDesc desc;
    host = conventions;
    seed = host;
    corner = host == AIMCAST_HOST_MINECRAFT ? (AimcastCell){29999936, 0, -29999984} : (AimcastCell){-16, 0, -32};
    OK(aimcast_world_desc_init(&desc, sizeof desc, host));
    OK(aimcast_world_create(&desc, &world));
    metre = desc.units_per_meter;
    add_blocks();
    add_entities();
}

// Changes a few cells, and moves a few entities and parts.
static void stir_world(void) {
    for (int i = 0; i < 20; i++) {
        const AimcastCell cell = random_cell();
        AimcastEntityMove move = {0};
        AimcastPartMove part_move = {0};
        OK(aimcast_cell_set(world, &cell, below(COUNT_OF(STATES))));
        move.entity = crowd[below(CROWD)];
        move.position = random_place(2, 10);
        move.rotation = random_rotation();
        OK(aimcast_entity_move(world, &move, 1, sizeof move));
        part_move.entity = crowd[1 + 5 * below(CROWD / 5)];
        part_move.position = random_vector(-metre, metre);
        part_move.rotation = random_rotation();
        OK(aimcast_part_move(world, &part_move, 1, sizeof part_move));
    }
}

#endif
