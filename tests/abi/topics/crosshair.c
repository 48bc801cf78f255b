// The crosshair's exports and structs.

#include "../topic.h"

// It meets the entity that is straight ahead of the scene's camera.
static const AimcastRay AHEAD = {{8.1, 2.1, 3}, {0, 0, 1}, 30};

static void try_calls(void) {
    AimcastCrosshair crosshair;
    AimcastHit hit;
    OK(aimcast_crosshair_init(scene.world, &crosshair, sizeof crosshair, AIMCAST_REACH_SURVIVAL));
    OK(aimcast_crosshair_pick(scene.world, &AHEAD, &crosshair, NULL, &hit, sizeof hit));
    EXPECT(hit.entity == scene.entities[0]);
}

WRITER(write_crosshair, aimcast_crosshair_init(scene.world, out, size, AIMCAST_REACH_CREATIVE))
WRITER(write_hit, aimcast_crosshair_pick(scene.world, &AHEAD, NULL, NULL, out, size))
READER(read_crosshair, AimcastHit, aimcast_crosshair_pick(scene.world, &AHEAD, in, NULL, result, sizeof *result))

static void try_sizes(void) {
    try_output((Output)INITIALIZED(AimcastCrosshair, write_crosshair));
    try_output((Output)RESULTS(AimcastHit, 1, write_hit));
    OPTIONS(AimcastCrosshair, STEP, read_crosshair, aimcast_crosshair_init(scene.world, OUT, AIMCAST_REACH_SURVIVAL),
            sample.entity_reach = 9, sample.viewer = scene.entities[0]);
}

static void try_memory(void) {
    AimcastCrosshair crosshair;
    AimcastHit hit;
    WITH_NO_MEMORY(aimcast_crosshair_init(scene.world, &crosshair, sizeof crosshair, AIMCAST_REACH_SURVIVAL));
    WITH_NO_MEMORY(aimcast_crosshair_pick(scene.world, &AHEAD, NULL, NULL, &hit, sizeof hit));
}
