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

// The queries that `digest_of` lacks, in the present and in the past.
static void query_deeply(const Scene *scene, uint64_t *digest) {
    const AimcastWorld world = scene->world;
    const AimcastRay ray = {{8, 2, 7}, {0.01, 0, 1}, 30};
    const AimcastLineOfSight line = {.from = ray.origin, .to = {8, 2, 30}};
    const AimcastPixelRect tile = {{900, 500}, {12, 8}, 8, 8};
    const AimcastSelectionRect screen = {{0, 0}, {1920, 1080}};
    static struct {
        AimcastHit hits[4];
        double distances[64];
        AimcastClosestPoint closest;
        AimcastBend bend;
        AimcastRigView view;
        AimcastCount found;
        uint32_t is_blocked;
    } out;
    AimcastFilter filter;
    OK(aimcast_filter_init(&filter, sizeof filter));
    OK(aimcast_history_configure(world, NULL));
    for (int time = 0; time < 2; time++) OK(aimcast_history_record(world, time));
    for (int is_past = 0; is_past < 2; is_past++) {
        if (is_past) filter.flags = AIMCAST_FILTER_REWIND | AIMCAST_FILTER_EACH_PART, filter.time = 0.5;
        OK(aimcast_line_of_sight_batch(world, &line, 1, sizeof line, &filter, &out.is_blocked));
        OK(aimcast_pixel_pick_planes(world, &scene->camera, &tile, &filter, out.distances, NULL, NULL, 64));
        OK(aimcast_pixel_select_rect(world, &scene->camera, &screen, &filter, out.hits, 4, sizeof *out.hits,
                                     &out.found));
        OK(aimcast_ray_cast_all(world, &ray, &filter, out.hits, 4, sizeof *out.hits, &out.found));
        OK(aimcast_entity_closest_point(world, out.hits->entity, &ray.origin, is_past * 0.5, &filter, &out.closest,
                                        sizeof out.closest));
        EXPECT(out.is_blocked && out.closest.distance <= out.hits->distance);
        mix(digest, out.distances, sizeof out.distances);
    }

    AimcastPlayer player;
    AimcastLock lock = {0};
    AimcastRig rig = {{0}};
    OK(aimcast_player_init(&player, sizeof player));
    player.position = (AimcastVec3){8, 2, 16}, player.dt = 0.1;
    OK(aimcast_assist_bend(world, &ray, NULL, NULL, NULL, &out.bend, sizeof out.bend));
    OK(aimcast_lock_set(world, &lock, out.bend.entity, AIMCAST_NO_LOCK_POINT));
    OK(aimcast_rig_update(world, &player, &lock, NULL, &rig, &out.view, sizeof out.view));
    EXPECT(out.view.mode == AIMCAST_STEER_TRACKING);
    mix(digest, &out.view, sizeof out.view);
}

static void *deep_digest(void *digest) {
    Scene scene = make_scene();
    add_deep_shapes(&scene);
    add_deep_crowds(&scene);
    *(uint64_t *)digest = digest_of(&scene);
    query_deeply(&scene, digest);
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
