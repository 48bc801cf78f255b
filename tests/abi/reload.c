// Loads, unloads and reloads the library that the argument names, as an editor does. Each round's threads wait for
// each other's locks and leave error messages, and end only after the library has been closed.

#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <aimcast.h>

// This program is not linked to the library, so it cannot use check.h.
#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

enum { ROUNDS = 5, THREADS = 4, EDITS = 2000 };

static AimcastStatus (*world_create)(const AimcastWorldDesc *, AimcastWorld *);
static AimcastStatus (*world_destroy)(AimcastWorld);
static AimcastStatus (*register_vanilla)(AimcastWorld, uint32_t, const char *);
static AimcastStatus (*cell_set)(AimcastWorld, const AimcastCell *, uint32_t);
static AimcastStatus (*ray_cast)(AimcastWorld, const AimcastRay *, const AimcastFilter *, AimcastHit *, size_t);
static size_t (*error_message)(char *, size_t);

static AimcastWorld world;
static pthread_barrier_t worked, closed;

// ISO C has no cast from an object's pointer to a function's.
static void find(void *library, const char *name, void *function) {
    void *symbol = dlsym(library, name);
    REQUIRE(symbol);
    memcpy(function, &symbol, sizeof symbol);
}

static void *load(const char *path) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    REQUIRE(library);
    find(library, "aimcast_world_create", &world_create);
    find(library, "aimcast_world_destroy", &world_destroy);
    find(library, "aimcast_block_register_vanilla", &register_vanilla);
    find(library, "aimcast_cell_set", &cell_set);
    find(library, "aimcast_ray_cast", &ray_cast);
    find(library, "aimcast_error_message", &error_message);
    return library;
}

static void *work(void *unused) {
    const AimcastRay ray = {{0.5, 0.5, 0}, {0, 0, 1}, 100};
    char message[AIMCAST_MESSAGE_SIZE];
    AimcastHit hit;
    for (int i = 0; i < EDITS; i++) {
        REQUIRE(cell_set(world, &(AimcastCell){0, 0, 4 + i % 64}, 1) == AIMCAST_OK);
        REQUIRE(ray_cast(world, &ray, NULL, &hit, sizeof hit) == AIMCAST_OK && hit.distance == 4);
    }
    REQUIRE(cell_set(world, NULL, 1) == AIMCAST_INVALID_ARGUMENT);
    REQUIRE(error_message(message, sizeof message) > 0 && strstr(message, "cell"));
    pthread_barrier_wait(&worked);
    pthread_barrier_wait(&closed);
    return unused;
}

int main(int count, char **arguments) {
    REQUIRE(count == 2 && !dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD));
    REQUIRE(pthread_barrier_init(&worked, NULL, THREADS + 1) == 0 &&
            pthread_barrier_init(&closed, NULL, THREADS + 1) == 0);
    for (int round = 0; round < ROUNDS; round++) {
        void *library = load(arguments[1]);
        const AimcastWorld stale = world;
        pthread_t threads[THREADS];
        REQUIRE(world_create(NULL, &world) == AIMCAST_OK && register_vanilla(world, 1, "stone") == AIMCAST_OK);
        // A handle that a script kept across the reload does not name the new world.
        REQUIRE(register_vanilla(stale, 1, "stone") == AIMCAST_INVALID_WORLD);
        for (int i = 0; i < THREADS; i++) REQUIRE(pthread_create(&threads[i], NULL, work, NULL) == 0);
        pthread_barrier_wait(&worked);
        REQUIRE(world_destroy(world) == AIMCAST_OK && dlclose(library) == 0);
        pthread_barrier_wait(&closed);
        for (int i = 0; i < THREADS; i++) REQUIRE(pthread_join(threads[i], NULL) == 0);
    }
    printf("%d rounds\n", ROUNDS);
    return 0;
}
