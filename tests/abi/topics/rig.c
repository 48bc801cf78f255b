// The lock-on camera's exports and structs.

#include "../topic.h"

// One frame of a new rig that is locked on to the scene's first entity.
static AimcastStatus first_frame(const AimcastRigSettings *settings, AimcastRigView *view, size_t size) {
    AimcastPlayer player;
    AimcastLock lock = {0};
    AimcastRig rig = {{0}};
    OK(aimcast_player_init(&player, sizeof player));
    player.position = (AimcastVec3){7, 2, 3};
    player.pivot_offset.y = 1.5;
    player.dt = 0.1;
    OK(aimcast_lock_set(scene.world, &lock, scene.entities[0], AIMCAST_NO_LOCK_POINT));
    return LOGGED(aimcast_rig_update(scene.world, &player, &lock, settings, &rig, view, size));
}

static void try_calls(void) {
    AimcastRigSettings settings;
    AimcastRigView view;
    OK(aimcast_rig_settings_init(scene.world, &settings, sizeof settings));
    OK(aimcast_rig_settings_preset(scene.world, AIMCAST_PRESET_MELEE, &settings, sizeof settings));
    OK(first_frame(&settings, &view, sizeof view));
    EXPECT(view.mode == AIMCAST_STEER_TRACKING && view.pitch > 0);
}

WRITER(write_settings, aimcast_rig_settings_preset(scene.world, AIMCAST_PRESET_SHOOTER, out, size))
WRITER(write_defaults, aimcast_rig_settings_init(scene.world, out, size))
WRITER(write_view, first_frame(NULL, out, size))
READER(read_settings, AimcastRigView, first_frame(in, result, sizeof *result))

static void try_sizes(void) {
    try_output((Output)INITIALIZED(AimcastRigSettings, write_settings));
    try_output((Output)INITIALIZED(AimcastRigSettings, write_defaults));
    try_output((Output)RESULTS(AimcastRigView, 1, write_view));
    OPTIONS(AimcastRigSettings, STEP, read_settings, aimcast_rig_settings_init(scene.world, OUT),
            sample.boom = 3, sample.half_life = 0.3, sample.rest_look_down = 5, sample.collision_radius = 0.1);
}

static void try_memory(void) {
    AimcastRigSettings settings;
    AimcastRigView view;
    WITH_NO_MEMORY(aimcast_rig_settings_init(scene.world, &settings, sizeof settings));
    WITH_NO_MEMORY(aimcast_rig_settings_preset(scene.world, AIMCAST_PRESET_MELEE, &settings, sizeof settings));
    WITH_NO_MEMORY(first_frame(&settings, &view, sizeof view));
}
