// The exports for lines of sight and for layers of blocks.

#include "../topic.h"

// Both lines end inside the entity that is straight ahead of the camera, which blocks them unless it is named.
static const AimcastLineOfSight *lines(void) {
    static AimcastLineOfSight pair[2];
    pair[0] = (AimcastLineOfSight){scene.camera.position, {8.1, 2.1, 5}, 0, scene.entities[0]};
    pair[1] = (AimcastLineOfSight){{8.1, 2.1, 5}, scene.camera.position, scene.entities[0], 0};
    return pair;
}

READER(use_lines, uint32_t, aimcast_line_of_sight_batch(scene.world, in, 2, size, NULL, result))

static void try_calls(void) {
    uint32_t results[2] = {1, 1};
    OK(aimcast_block_set_layers(scene.world, FENCE, AIMCAST_BLOCK_LAYER_BARS));
    OK(aimcast_line_of_sight_batch(scene.world, lines(), 2, sizeof *lines(), NULL, results));
    EXPECT(results[0] == 0 && results[1] == 0);
}

static void try_sizes(void) {
    const AimcastLineOfSight unset = {.viewer = 0};
    ARRAY(AimcastLineOfSight, offsetof(AimcastLineOfSight, viewer), unset, lines(), use_lines);
}

static void try_memory(void) {
    uint32_t results[2];
    WITH_NO_MEMORY(aimcast_block_set_layers(scene.world, FENCE, AIMCAST_BLOCK_LAYER_BARS));
    WITH_NO_MEMORY(aimcast_line_of_sight_batch(scene.world, lines(), 2, sizeof *lines(), NULL, results));
}
