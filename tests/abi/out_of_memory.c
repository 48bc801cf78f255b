// Caps the address space, and makes each call that stores with more and more memory free, from none up, so that
// its allocations fail in turn. A call that fails must say why, and leave the world as it was. It prints the name
// of each function that it calls with no memory at all.

#define _GNU_SOURCE
#include <pthread.h>

#include "exhaust.h"

enum { MANY = 300, THREADS = 6 };

static Scene scene;
static AimcastMeshDesc sheet;
static AimcastVec3 cloud[MANY];
static AimcastBox boxes[40];
static AimcastPart parts[MANY];
static AimcastEntityDesc descs[MANY];
static AimcastEntity added[MANY];
static uint16_t indices[AIMCAST_SECTION_CELLS];
static uint64_t words[256];
static const uint32_t PALETTE[] = {0, STONE, FENCE, POPPY};
static const AimcastBlockShape SHAPE = {.boxes = boxes, .box_count = COUNT(boxes)};
static const AimcastLockPoint POINTS[8] = {{.priority = 1}};
static AimcastWorld other_world;
static AimcastShape shape;

static AimcastStatus create_world(void) { return LOGGED(aimcast_world_create(NULL, &other_world)); }
static AimcastStatus register_block(void) {
    return LOGGED(aimcast_block_register(scene.world, 9, NULL, &SHAPE, 1, sizeof SHAPE));
}
static AimcastStatus replace_block(void) {
    return LOGGED(aimcast_block_register(scene.world, POPPY, NULL, &SHAPE, 1, sizeof SHAPE));
}
static AimcastStatus register_vanilla(void) {
    return LOGGED(aimcast_block_register_vanilla(scene.world, 70000, "scaffolding"));
}
static AimcastStatus load(void) {
    return LOGGED(aimcast_section_load(scene.world, &(AimcastCell){0, 0, 1}, PALETTE, 4, indices));
}
static AimcastStatus reload(void) {
    return LOGGED(aimcast_section_load(scene.world, &(AimcastCell){0, -1, 0}, PALETTE, 4, indices));
}
static AimcastStatus set_cell(void) { return LOGGED(aimcast_cell_set(scene.world, &(AimcastCell){-1, 15, -1}, FENCE)); }
static AimcastStatus create_hull(void) { return LOGGED(aimcast_shape_create_hull(scene.world, cloud, MANY, &shape)); }
static AimcastStatus create_mesh(void) { return LOGGED(aimcast_shape_create_mesh(scene.world, &sheet, &shape)); }
static AimcastStatus add(void) { return LOGGED(aimcast_entity_add(scene.world, descs, MANY, sizeof *descs, added)); }

static AimcastStatus load_packed(void) {
    const AimcastCell section = {1, 0, 1};
    return LOGGED(aimcast_section_load_packed(scene.world, &section, PALETTE, 4, 4, words, COUNT(words)));
}

static AimcastStatus override_cell(void) {
    const AimcastBlockShape fewer = {.boxes = boxes, .box_count = 7};
    return LOGGED(aimcast_cell_override(scene.world, &(AimcastCell){0, 0, 6}, &fewer, 1, sizeof fewer));
}

static AimcastStatus update(void) {
    return LOGGED(aimcast_entity_update(scene.world, scene.entities, descs, CROWD, sizeof *descs, AIMCAST_UPDATE_ALL));
}

// A small shape needs memory only when the store has to grow.
static void fill_the_shape_store(void) {
    void **chain = exhaust(0);
    while (aimcast_shape_create_sphere(scene.world, cloud, 1, &shape) == AIMCAST_OK) {}
    GIVES(aimcast_shape_create_sphere(scene.world, cloud, 1, &shape), AIMCAST_OUT_OF_MEMORY);
    GIVES(aimcast_shape_create_capsule(scene.world, cloud, cloud, 1, &shape), AIMCAST_OUT_OF_MEMORY);
    GIVES(aimcast_shape_create_box(scene.world, cloud, &(AimcastVec3){1, 1, 1}, &shape), AIMCAST_OUT_OF_MEMORY);
    give_back(chain);
}

// Moving and freeing are how a host gets out of trouble, so they work with no memory at all.
static void move_and_free(void) {
    void **chain = exhaust(0);
    uint64_t seed = 5;
    for (int i = 0; i < 20 * MANY; i++) {
        const AimcastEntity entity = added[i % MANY];
        const AimcastEntityMove move = {
            .entity = entity, .position = random_vector(&seed, 99), .rotation = {0, 0, 0, 1}};
        const AimcastPartMove pose = {.entity = entity, .position = random_vector(&seed, 2), .rotation = {0, 1, 0, 1}};
        OK(aimcast_entity_move(scene.world, &move, 1, sizeof move));
        OK(aimcast_part_move(scene.world, &pose, 1, sizeof pose));
    }
    give_back(chain);
    WITH_NO_MEMORY(aimcast_entity_remove(scene.world, added, MANY));
    WITH_NO_MEMORY(aimcast_shape_release(scene.world, shape));
    WITH_NO_MEMORY(aimcast_section_unload(scene.world, &(AimcastCell){0, 0, 1}));
    WITH_NO_MEMORY(aimcast_column_unload(scene.world, 1, 1));
    WITH_NO_MEMORY(aimcast_world_clear(scene.world, AIMCAST_CLEAR_BLOCK_TYPES | AIMCAST_CLEAR_ENTITIES));
    WITH_NO_MEMORY(aimcast_world_destroy(scene.world));
    WITH_NO_MEMORY(aimcast_world_destroy(other_world));
}

static pthread_t threads[THREADS];
static pthread_barrier_t gate;

static int threads_that_waited;

static void move_and_query(void) {
    const AimcastEntityMove move = {.entity = scene.entities[1], .position = {3, 3, 9}, .rotation = {0, 0, 0, 1}};
    OK(aimcast_entity_move(scene.world, &move, 1, sizeof move));
    digest_of(&scene);
}

static long times_asleep(void) {
    struct rusage usage;
    EXPECT(getrusage(RUSAGE_THREAD, &usage) == 0);
    return usage.ru_nvcsw;
}

// A thread's first wait for a world's lock may allocate, so each thread contends until all have slept several times.
// Their later waits must need no memory.
static void *contend(void *unused) {
    const long before = times_asleep();
    while (times_asleep() < before + 10) move_and_query();
    __atomic_add_fetch(&threads_that_waited, 1, __ATOMIC_RELAXED);
    while (__atomic_load_n(&threads_that_waited, __ATOMIC_RELAXED) < THREADS) move_and_query();
    pthread_barrier_wait(&gate);

    pthread_barrier_wait(&gate);
    for (int i = 0; i < 30; i++) move_and_query();
    return unused;
}

static void start_threads(void) {
    EXPECT(pthread_barrier_init(&gate, NULL, THREADS + 1) == 0);
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_create(&threads[i], NULL, contend, NULL) == 0);
    pthread_barrier_wait(&gate);
}

static void contend_with_no_memory(void) {
    void **chain = exhaust(0);
    pthread_barrier_wait(&gate);
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
    give_back(chain);
}

static void make_inputs(void) {
    uint64_t seed = 4;
    sheet = make_sheet(24);
    for (int i = 0; i < MANY; i++) {
        cloud[i] = random_vector(&seed, 1);
        parts[i] = part_of(scene.shapes[i % 5]);
        descs[i] = entity_of(parts, i % 20 + 1, (AimcastVec3){8 + 8 * cloud[i].x, 3, 10 + 4 * cloud[i].z});
        descs[i].points = POINTS, descs[i].point_count = i % 8, descs[i].point_size = sizeof *POINTS;
    }
    for (size_t i = 0; i < COUNT(boxes); i++) boxes[i] = (AimcastBox){{i / 40.0, 0, -0.5}, {(i + 0.5) / 40, 1.5, 1}};
    for (size_t i = 0; i < COUNT(indices); i++) indices[i] = i % 7 % 4;
    for (size_t i = 0; i < COUNT(words); i++) words[i] = 0x0123001200230301;
}

int main(void) {
    prepare_for_the_cap();
    scene = make_scene();
    make_inputs();
    start_threads();
    cap_address_space();

    contend_with_no_memory();
    SQUEEZE(create_world);
    SQUEEZE(register_block);
    SQUEEZE(replace_block);
    SQUEEZE(register_vanilla);
    SQUEEZE(load);
    SQUEEZE(reload);
    SQUEEZE(load_packed);
    SQUEEZE(set_cell);
    SQUEEZE(override_cell);
    SQUEEZE(create_hull);
    SQUEEZE(create_mesh);
    SQUEEZE(add);
    SQUEEZE(update);
    fill_the_shape_store();
    move_and_free();
    return 0;
}
