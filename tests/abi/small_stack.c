// Calls every function of the first release on a thread with a 128 KB stack, then builds and queries the deepest
// things that it can. It prints the name of each function that it calls.

#define _POSIX_C_SOURCE 200809L

#include "scene.h"
#include "stack.h"
#include "v1/tour.h"

enum { MANY = 4096 };

// Sizes that grow by a fixed ratio make the most lopsided trees.
static double lopsided(int i) { return pow(1.012, i) * 1e-12; }

static void add_deep_shapes(Scene *scene) {
    static AimcastVec3 ball[MANY];
    static float vertices[MANY][9];
    static uint32_t indices[3 * MANY];
    uint64_t seed = 2;
    for (int i = 0; i < MANY; i++) {
        const AimcastVec3 v = random_vector(&seed, 1);
        const double length = sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
        ball[i] = (AimcastVec3){v.x / length, v.y / length, v.z / length};
        vertices[i][0] = vertices[i][4] = vertices[i][8] = (float)lopsided(i);
    }
    for (uint32_t i = 0; i < COUNT(indices); i++) indices[i] = i;
    AimcastMeshDesc mesh;
    OK(aimcast_mesh_desc_init(&mesh, sizeof mesh));
    mesh.vertices = vertices[0], mesh.vertex_count = 3 * MANY;
    mesh.indices = indices, mesh.triangle_count = MANY;

    AimcastPart parts[2] = {part_of(0), part_of(0)};
    AimcastEntity entity;
    OK(aimcast_shape_create_hull(scene->world, ball, MANY, &parts[0].shape));
    OK(aimcast_shape_create_mesh(scene->world, &mesh, &parts[1].shape));
    const AimcastEntityDesc desc = entity_of(parts, 2, (AimcastVec3){8, 2, 9});
    OK(aimcast_entity_add(scene->world, &desc, 1, sizeof desc, &entity));
}

static void add_deep_crowds(Scene *scene) {
    static AimcastPart parts[MANY];
    static AimcastEntityDesc descs[MANY];
    static AimcastEntity entities[MANY];
    static AimcastEdge edges[256];
    for (int i = 0; i < MANY; i++) {
        parts[i] = part_of(scene->shapes[i < 64 ? 2 : 0]);
        parts[i].position.x = i * 0.01;
        descs[i] = entity_of(parts, 1, (AimcastVec3){8, 2, 14 + lopsided(i)});
    }
    OK(aimcast_entity_add(scene->world, descs, MANY, sizeof *descs, entities));
    for (int i = 0; i < MANY; i++) {
        const AimcastEntityMove move = {.entity = entities[i], .position = {8, 2, 14}, .rotation = {0, 0, 0, 1}};
        if (i % 2) OK(aimcast_entity_move(scene->world, &move, 1, sizeof move));
    }

    AimcastHit hit = {.kind = AIMCAST_HIT_ENTITY};
    AimcastCount found;
    descs[0] = entity_of(parts, MANY, (AimcastVec3){0, 4, 10});
    OK(aimcast_entity_add(scene->world, descs, 1, sizeof *descs, &hit.entity));
    OK(aimcast_hit_outline(scene->world, &hit, sizeof hit, NULL, edges, COUNT(edges), &found));
    EXPECT(found.more);
}

static void *deep_digest(void *digest) {
    Scene scene = make_scene();
    add_deep_shapes(&scene);
    add_deep_crowds(&scene);
    *(uint64_t *)digest = digest_of(&scene);
    OK(aimcast_world_destroy(scene.world));
    return NULL;
}

static void *everything(void *digest) {
    call_log = stdout;
    tour_v1();
    call_log = NULL;
    return deep_digest(digest);
}

int main(void) {
    uint64_t on_small_stack = 0, on_main_stack = 1;
    run_on_small_stack(everything, &on_small_stack);
    deep_digest(&on_main_stack);
    EXPECT(on_small_stack == on_main_stack);
    return 0;
}
