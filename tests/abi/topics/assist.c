// The exports and structs of aim assist and bullet magnetism.

#include "../topic.h"

// It passes just beside the scene's first entity.
static const AimcastRay NEAR_MISS = {{8.62, 2.1, 0}, {0, 0, 1}, 6};

static AimcastStatus bend_shot(void *bend, size_t size) {
    return LOGGED(aimcast_assist_bend(scene.world, &NEAR_MISS, NULL, NULL, NULL, bend, size));
}

static void try_calls(void) {
    AimcastAssistSettings settings;
    AimcastBend bend;
    OK(aimcast_assist_settings_preset(scene.world, AIMCAST_PRESET_SHOOTER, &settings, sizeof settings));
    OK(aimcast_assist_bend(scene.world, &NEAR_MISS, NULL, &settings, NULL, &bend, sizeof bend));
    EXPECT(bend.entity == scene.entities[0] && bend.angle > 0);

    // The ground hides everything from here, so the search goes as deep as it can.
    const AimcastRay buried = {{8, -3, 0}, {0, 0.5, 1}, 99};
    settings.bend_angle = 45;
    OK(aimcast_assist_bend(scene.world, &buried, NULL, &settings, NULL, &bend, sizeof bend));
    EXPECT(bend.entity == 0);
}

WRITER(write_preset, aimcast_assist_settings_preset(scene.world, AIMCAST_PRESET_TOP_DOWN, out, size))
READER(read_settings, AimcastBend, aimcast_assist_bend(scene.world, &NEAR_MISS, NULL, in, NULL, result, sizeof *result))

static void try_sizes(void) {
    try_output((Output)INITIALIZED(AimcastAssistSettings, write_preset));
    try_output((Output)RESULTS(AimcastBend, 1, bend_shot));
    OPTIONS(AimcastAssistSettings, STEP, read_settings, aimcast_assist_settings_init(scene.world, OUT),
            sample.bend_angle = 0.1);
}

static void try_memory(void) {
    AimcastAssistSettings settings;
    AimcastBend bend;
    WITH_NO_MEMORY(aimcast_assist_settings_preset(scene.world, AIMCAST_PRESET_SHOOTER, &settings, sizeof settings));
    WITH_NO_MEMORY(bend_shot(&bend, sizeof bend));
}
