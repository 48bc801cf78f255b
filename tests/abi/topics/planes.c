// The export that writes a frame as planes.

#include "../topic.h"

#include <math.h>

enum { SIDE = 12, SAMPLES = SIDE * SIDE };

static const AimcastPixelRect rect = {{630, 100}, {66, 88}, SIDE, SIDE};
static double distances[SAMPLES];
static uint32_t blocks[SAMPLES];
static AimcastEntity entities[SAMPLES];

static AimcastStatus pick(double *to_distances, uint32_t *to_blocks, AimcastEntity *to_entities, size_t capacity) {
    return LOGGED(aimcast_pixel_pick_planes(scene.world, &scene.camera, &rect, NULL, to_distances, to_blocks,
                                            to_entities, capacity));
}

static void try_calls(void) {
    static AimcastHit hits[SAMPLES];
    int on_blocks = 0, on_entities = 0;
    OK(aimcast_pixel_pick_rect(scene.world, &scene.camera, &rect, NULL, hits, SAMPLES, sizeof *hits));
    OK(aimcast_pixel_pick_planes(scene.world, &scene.camera, &rect, NULL, distances, NULL, NULL, SAMPLES));
    OK(pick(NULL, blocks, entities, SAMPLES));
    for (int i = 0; i < SAMPLES; i++) {
        EXPECT(distances[i] == (hits[i].kind == AIMCAST_HIT_NONE ? INFINITY : hits[i].distance));
        EXPECT(blocks[i] == hits[i].block && entities[i] == hits[i].entity);
        on_blocks += blocks[i] != 0;
        on_entities += entities[i] != 0;
    }
    EXPECT(on_blocks > 0 && on_entities > 0);
    EXPECT(pick(NULL, NULL, NULL, SAMPLES) == AIMCAST_INVALID_ARGUMENT);
}

static void try_sizes(void) {
    distances[0] = -1;
    EXPECT(pick(distances, blocks, entities, SAMPLES - 1) == AIMCAST_INVALID_ARGUMENT && distances[0] == -1);
}

static void try_memory(void) {
    WITH_NO_MEMORY(pick(distances, blocks, entities, SAMPLES));
}
