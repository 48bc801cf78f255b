// A world with something of every kind in it, and a digest of what many queries find there.

#ifndef SCENE_H
#define SCENE_H

#include "check.h"

enum { STONE = 1, FENCE = 2, POPPY = 3, CROWD = 40 };

typedef struct Scene {
    AimcastWorld world;
    // A sphere, a capsule, a box, a hull and a mesh.
    AimcastShape shapes[5];
    // The first is straight ahead of the camera.
    AimcastEntity entities[CROWD];
    AimcastCamera camera;
} Scene;

// From -1 to 1.
static inline double random_number(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (double)(*state >> 11) / 4503599627370496.0 - 1;
}

static inline AimcastVec3 random_vector(uint64_t *state, double size) {
    const double x = random_number(state), y = random_number(state), z = random_number(state);
    return (AimcastVec3){x * size, y * size, z * size};
}

// A bumpy square of 2 * `side` * `side` triangles, 2 across, that faces along z. Free it with `free_sheet`.
static inline AimcastMeshDesc make_sheet(uint32_t side) {
    const uint32_t row = side + 1, corners[6] = {0, 1, row, 1, row + 1, row};
    float *vertices = malloc(sizeof(float[3]) * row * row);
    uint32_t *indices = malloc(sizeof corners * side * side);
    uint64_t seed = side;
    EXPECT(vertices && indices);
    for (uint32_t i = 0; i < row * row; i++) {
        vertices[3 * i] = 2.0f * (i % row) / side - 1;
        vertices[3 * i + 1] = 2.0f * (i / row) / side - 1;
        vertices[3 * i + 2] = (float)random_number(&seed) / side;
    }
    for (uint32_t i = 0; i < 6 * side * side; i++) indices[i] = i / 6 / side * row + i / 6 % side + corners[i % 6];
    AimcastMeshDesc desc;
    OK(aimcast_mesh_desc_init(&desc, sizeof desc));
    desc.vertices = vertices, desc.vertex_count = row * row;
    desc.indices = indices, desc.triangle_count = 2 * side * side;
    return desc;
}

static inline void free_sheet(const AimcastMeshDesc *sheet) {
    free((void *)sheet->vertices);
    free((void *)sheet->indices);
}

static inline AimcastPart part_of(AimcastShape shape) {
    AimcastPart part;
    OK(aimcast_part_init(&part, sizeof part));
    part.shape = shape;
    return part;
}

static inline AimcastEntityDesc entity_of(const AimcastPart *parts, size_t count, AimcastVec3 position) {
    AimcastEntityDesc desc;
    OK(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.position = position;
    desc.parts = parts, desc.part_count = count, desc.part_size = sizeof *parts;
    return desc;
}

// The ground's top is at y = 0, from 0 to 16 in x and z. The camera looks across it along +z.
static inline Scene make_scene(void) {
    const AimcastVec3 zero = {0, 0, 0}, half = {0.5, 0.25, 0.75};
    const uint32_t ground = STONE;
    uint64_t seed = 1;
    Scene scene;
    OK(aimcast_world_create(NULL, &scene.world));
    const AimcastWorld world = scene.world;
    OK(aimcast_block_register_vanilla(world, STONE, "stone"));
    OK(aimcast_block_register_vanilla(world, FENCE, "oak_fence[east=true]"));
    OK(aimcast_block_register_vanilla(world, POPPY, "poppy"));
    OK(aimcast_section_load(world, &(AimcastCell){0, -1, 0}, &ground, 1, NULL));
    for (int i = 0; i < 16; i++) OK(aimcast_cell_set(world, &(AimcastCell){i, 0, 6 + i * 7 % 10}, 1 + i % 3));

    AimcastVec3 cloud[16];
    for (size_t i = 0; i < COUNT(cloud); i++) cloud[i] = random_vector(&seed, 0.7);
    const AimcastMeshDesc sheet = make_sheet(4);
    OK(aimcast_shape_create_sphere(world, &zero, 0.5, &scene.shapes[0]));
    OK(aimcast_shape_create_capsule(world, &zero, &half, 0.3, &scene.shapes[1]));
    OK(aimcast_shape_create_box(world, &zero, &half, &scene.shapes[2]));
    OK(aimcast_shape_create_hull(world, cloud, COUNT(cloud), &scene.shapes[3]));
    OK(aimcast_shape_create_mesh(world, &sheet, &scene.shapes[4]));
    free_sheet(&sheet);

    for (int i = 0; i < CROWD; i++) {
        const AimcastPart part = part_of(scene.shapes[i % 5]);
        const AimcastVec3 spot = random_vector(&seed, 4);
        AimcastEntityDesc desc = entity_of(&part, 1, (AimcastVec3){8 + 2 * spot.x, 3 + spot.y / 2, 12 + spot.z});
        if (i == 0) desc.position = (AimcastVec3){8.1, 2.1, 5};
        if (i % 2) desc.rotation = (AimcastQuat){spot.x, spot.y, spot.z, 1};
        desc.user_data = 100 + i;
        OK(aimcast_entity_add(world, &desc, 1, sizeof desc, &scene.entities[i]));
    }
    OK(aimcast_camera_init(&scene.camera, sizeof scene.camera, AIMCAST_HOST_MINECRAFT));
    scene.camera.position = (AimcastVec3){8, 2, 0};
    return scene;
}

// FNV-1a.
static inline void mix(uint64_t *digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) *digest = (*digest ^ ((const unsigned char *)bytes)[i]) * 1099511628211u;
}

// Every bit of what a coarse frame, a sweep, an overlap and a ranking find, and the world's counts. Allocates nothing.
static inline uint64_t digest_of(const Scene *scene) {
    const AimcastPixelRect rect = {{400, 300}, {100, 80}, 12, 8};
    const AimcastRay path = {scene->camera.position, {0.1, 0, 1}, 30};
    const AimcastBox region = {{5, -0.5, 4}, {10, 5, 12}};
    AimcastHit hits[12 * 8];
    AimcastCandidate ranked[8];
    AimcastWorldStats stats;
    AimcastCount found;
    uint64_t digest = 1;
    OK(aimcast_pixel_pick_rect(scene->world, &scene->camera, &rect, NULL, hits, COUNT(hits), sizeof *hits));
    mix(&digest, hits, sizeof hits);
    OK(aimcast_sphere_cast_all(scene->world, &path, 1.5, NULL, hits, COUNT(hits), sizeof *hits, &found));
    mix(&digest, hits, found.count * sizeof *hits);
    OK(aimcast_box_overlap_all(scene->world, &region, NULL, hits, COUNT(hits), sizeof *hits, &found));
    mix(&digest, hits, found.count * sizeof *hits);
    OK(aimcast_lock_rank(scene->world, &scene->camera, NULL, NULL, NULL, NULL, AIMCAST_LIST_CANDIDATES, ranked,
                         COUNT(ranked), sizeof *ranked, &found));
    EXPECT(found.count > 0);
    mix(&digest, ranked, found.count * sizeof *ranked);
    OK(aimcast_world_stats(scene->world, &stats, sizeof stats));
    const uint64_t counts[] = {stats.entities, stats.shapes, stats.sections, stats.blocks, stats.block_shapes};
    mix(&digest, counts, sizeof counts);
    return digest;
}

#endif
