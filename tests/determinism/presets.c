// Plays a fight under each preset in the world of mixed.c, with every call that the first release lacks.
// presets.expected pins the answers.

#include "tally.h"

enum { ROUNDS = 6, FRAMES = 12, LIST = 16 };

static const double DT = 0.05;
static double now;

static void fight(uint32_t preset) {
    AimcastLockSettings lock_settings;
    AimcastRigSettings rig_settings;
    AimcastAssistSettings assist_settings;
    AimcastCamera camera;
    AimcastPlayer player;
    AimcastLock lock = {0};
    AimcastRig rig = {{0}};
    OK(aimcast_lock_settings_preset(world, preset, &lock_settings, sizeof lock_settings));
    OK(aimcast_rig_settings_preset(world, preset, &rig_settings, sizeof rig_settings));
    OK(aimcast_assist_settings_preset(world, preset, &assist_settings, sizeof assist_settings));
    OK(aimcast_camera_init(&camera, sizeof camera, host));
    OK(aimcast_player_init(&player, sizeof player));
    player.position = random_place(5, 9);
    player.yaw = between(-180, 180);
    player.dt = DT;
    player.movement = 1;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        AimcastRigView view;
        AimcastLockReport report;
        AimcastAssist assist;
        AimcastBend bend;
        OK(aimcast_rig_update(world, &player, &lock, &rig_settings, &rig, &view, sizeof view));
        RECORD("rig_update", view.mode, view);
        player.yaw = view.yaw;
        player.pitch = view.pitch;
        camera.position = view.position;
        OK(aimcast_camera_set_angles(world, &camera, view.yaw, view.view_pitch, 0));

        player.actions = frame % 4 != 1 ? 0 : frame == 1 ? AIMCAST_ACTION_LOCK : (uint32_t)AIMCAST_ACTION_SWITCH_LEFT << below(6);
        player.look_yaw = between(-1, 1);
        player.aiming_time = frame * DT;
        OK(aimcast_lock_update(world, &camera, &player, NULL, &lock_settings, NULL, &lock, &report, sizeof report));
        RECORD("lock_update", report.event, report);
        OK(aimcast_assist_aim(world, &camera, &player, NULL, &assist_settings, NULL, &assist, sizeof assist));
        RECORD("assist_aim", assist.entity, assist);
        const AimcastRay shot = {camera.position, camera.forward, 50 * metre};
        OK(aimcast_assist_bend(world, &shot, NULL, &assist_settings, NULL, &bend, sizeof bend));
        RECORD("assist_bend", bend.entity, bend);
    }

    const AimcastSelectionRect rect = {{500, 300}, {1300, 800}};
    AimcastHit hits[LIST];
    AimcastCount listed;
    OK(aimcast_pixel_select_rect(world, &camera, &rect, NULL, hits, LIST, sizeof hits[0], &listed));
    RECORD_LIST("pixel_select_rect", hits, listed);
}

static void lead(void) {
    AimcastLeadDesc desc;
    AimcastLead solution;
    OK(aimcast_lead_desc_init(world, &desc, sizeof desc));
    desc.arc = below(2);
    desc.speed = 30 * metre;
    desc.origin = random_place(1, 5);
    desc.gravity = random_vector(-9 * metre, 9 * metre);
    desc.target_position = random_place(1, 5);
    desc.target_velocity = random_vector(-5 * metre, 5 * metre);
    OK(aimcast_lead_solve(world, &desc, &solution, sizeof solution));
    RECORD("lead_solve", solution.is_in_range, solution);
}

static void rewind_shot(void) {
    AimcastFilter filter;
    AimcastHit hit;
    AimcastClosestPoint reach;
    AimcastLineOfSight line = {0};
    uint32_t sight;
    OK(aimcast_filter_init(&filter, sizeof filter));
    filter.flags = AIMCAST_FILTER_REWIND;
    filter.time = now - between(0, DT / 2);
    line.from = random_place(5, 12);
    line.to = random_place(5, 12);
    OK(aimcast_line_of_sight_batch(world, &line, 1, sizeof line, &filter, &sight));
    RECORD("line_of_sight_batch", sight, sight);
    OK(aimcast_entity_closest_point(world, crowd[below(CROWD)], &line.from, DT / 4, &filter, &reach, sizeof reach));
    RECORD("closest_point", 1, reach);
    const AimcastRay ray = {line.from, random_vector(-1, 1), 40 * metre};
    filter.margin = 0.3 * metre;
    OK(aimcast_ray_cast(world, &ray, &filter, &hit, sizeof hit));
    RECORD("ray_cast (rewound)", hit.entity, hit);
}

int main(void) {
    for (uint32_t conventions = AIMCAST_HOST_MINECRAFT; conventions <= AIMCAST_HOST_GLTF; conventions++) {
        build_world(conventions);
        OK(aimcast_history_configure(world, NULL));
        OK(aimcast_history_record(world, now));
        for (uint32_t round = 0; round < ROUNDS; round++) {
            stir_world();
            OK(aimcast_history_record(world, now += DT));
            fight(AIMCAST_PRESET_MELEE + round % 3);
            for (int i = 0; i < 8; i++) {
                lead();
                rewind_shot();
            }
        }
        OK(aimcast_world_destroy(world));
    }
    print_tallies();
    return 0;
}
