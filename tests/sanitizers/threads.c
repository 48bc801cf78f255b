// Queries, changes and destroys worlds from several threads at once, for ThreadSanitizer to watch.

#include <pthread.h>

#include "../abi/scene.h"

enum { THREADS = 4, EDITS = 12, ROUNDS = 10 };

static Scene scene;

static void *query(void *unused) {
    for (int i = 0; i < 2; i++) digest_of(&scene);
    return unused;
}

static void *change(void *unused) {
    uint64_t seed = 1;
    for (int i = 0; i < EDITS; i++) {
        const AimcastEntityMove move = {
            .entity = scene.entities[i % CROWD], .position = random_vector(&seed, 9), .rotation = {0, 0, 0, 1}};
        const AimcastPart part = part_of(scene.shapes[i % 5]);
        const AimcastEntityDesc desc = entity_of(&part, 1, move.position);
        AimcastEntity added;
        OK(aimcast_entity_move(scene.world, &move, 1, sizeof move));
        OK(aimcast_cell_set(scene.world, &(AimcastCell){i, 1, 3}, i % 2 ? STONE : FENCE));
        OK(aimcast_entity_add(scene.world, &desc, 1, sizeof desc, &added));
        OK(aimcast_entity_remove(scene.world, &added, 1));
    }
    return unused;
}

// Uses the shared world until some thread has destroyed it, and meanwhile reuses slots with worlds of its own.
static void *use_and_destroy(void *unused) {
    const AimcastRay ray = {{0.5, 5, 0.5}, {0, -1, 0.3}, 50};
    AimcastWorld own;
    AimcastHit hit;
    for (int i = 0; i < EDITS; i++) {
        const AimcastStatus status = i % 2 ? aimcast_ray_cast(scene.world, &ray, NULL, &hit, sizeof hit)
                                           : aimcast_cell_set(scene.world, &(AimcastCell){i, 1, 3}, STONE);
        EXPECT(status == AIMCAST_OK || status == AIMCAST_INVALID_WORLD);
        OK(aimcast_world_create(NULL, &own));
        OK(aimcast_world_destroy(own));
    }
    aimcast_world_destroy(scene.world);
    return unused;
}

static void run(void *(*even)(void *), void *(*odd)(void *)) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_create(&threads[i], NULL, i % 2 ? odd : even, NULL) == 0);
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
}

int main(void) {
    for (int round = 0; round < ROUNDS; round++) {
        scene = make_scene();
        if (round == 0) run(query, change);
        run(use_and_destroy, use_and_destroy);
        GIVES(aimcast_world_destroy(scene.world), AIMCAST_INVALID_WORLD);
    }
    return 0;
}
