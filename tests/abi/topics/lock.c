// The lock's presets.

#include "../topic.h"

static void try_calls(void) {
    AimcastLockSettings settings;
    OK(aimcast_lock_settings_preset(scene.world, AIMCAST_PRESET_MELEE, &settings, sizeof settings));
    EXPECT(settings.rank == AIMCAST_RANK_MELEE);
}

WRITER(write_settings, aimcast_lock_settings_preset(scene.world, AIMCAST_PRESET_TOP_DOWN, out, size))

static void try_sizes(void) { try_output((Output)INITIALIZED(AimcastLockSettings, write_settings)); }

static void try_memory(void) {
    AimcastLockSettings settings;
    WITH_NO_MEMORY(aimcast_lock_settings_preset(scene.world, AIMCAST_PRESET_SHOOTER, &settings, sizeof settings));
}
