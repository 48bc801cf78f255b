// The exports and structs of the history and the closest point, and the filter's fields that go with them.

#include "../topic.h"

// It meets the entity that is straight ahead of the scene's camera, until that entity leaves.
static const AimcastRay AHEAD = {{8.1, 2.1, 3}, {0, 0, 1}, 30};

static AimcastFilter rewound(double time) {
    AimcastFilter filter;
    OK(aimcast_filter_init(&filter, sizeof filter));
    filter.flags = AIMCAST_FILTER_REWIND;
    filter.time = time;
    return filter;
}

// Records times 0 to 0.75. In each tick, the entity ahead rises by 2.
static void record_a_rise(void) {
    static AimcastEntityInfo start;
    if (start.part_count == 0) OK(aimcast_entity_get(scene.world, scene.entities[0], &start, sizeof start));
    AimcastEntityMove move = {.entity = scene.entities[0], .position = start.position, .rotation = start.rotation};
    for (int tick = 0; tick < 4; tick++, move.position.y += 2) {
        OK(aimcast_entity_move(scene.world, &move, 1, sizeof move));
        OK(aimcast_history_record(scene.world, tick * 0.25));
    }
}

static void try_calls(void) {
    const AimcastFilter early = rewound(0.001), late = rewound(0.7);
    AimcastHistorySettings settings;
    AimcastHistoryInfo info;
    AimcastClosestPoint closest;
    AimcastHit hit;
    OK(aimcast_history_settings_init(scene.world, &settings, sizeof settings));
    OK(aimcast_history_configure(scene.world, &settings));
    record_a_rise();
    OK(aimcast_history_get(scene.world, &info, sizeof info));
    EXPECT(info.record_count == 4 && info.newest_time == 0.75);
    OK(aimcast_ray_cast(scene.world, &AHEAD, &early, &hit, sizeof hit));
    EXPECT(hit.entity == scene.entities[0]);
    OK(aimcast_entity_closest_point(scene.world, hit.entity, &AHEAD.origin, 0.7, &late, &closest, sizeof closest));
    EXPECT(closest.distance <= hit.distance && closest.time < 0.25);
}

static AimcastStatus configure_and_look(const AimcastHistorySettings *settings, AimcastHistoryInfo *info) {
    const AimcastStatus status = aimcast_history_configure(scene.world, settings);
    if (status != AIMCAST_OK) return status;
    record_a_rise();
    return aimcast_history_get(scene.world, info, sizeof *info);
}

WRITER(write_settings, aimcast_history_settings_init(scene.world, out, size))
WRITER(write_info, aimcast_history_get(scene.world, out, size))
WRITER(write_closest, aimcast_entity_closest_point(scene.world, scene.entities[0], &AHEAD.origin, 0, NULL, out, size))
READER(read_settings, AimcastHistoryInfo, configure_and_look(in, result))
READER(read_filter, AimcastClosestPoint,
       aimcast_entity_closest_point(scene.world, scene.entities[0], &AHEAD.origin, 0, in, result, sizeof *result))

static void try_sizes(void) {
    try_output((Output)INITIALIZED(AimcastHistorySettings, write_settings));
    OPTIONS(AimcastHistorySettings, STEP, read_settings, aimcast_history_settings_init(scene.world, OUT),
            sample.duration = 0.25, sample.teleport_speed = 1);
    OK(aimcast_history_configure(scene.world, NULL));
    record_a_rise();
    try_output((Output)RESULTS(AimcastHistoryInfo, 1, write_info));
    try_output((Output)RESULTS(AimcastClosestPoint, 1, write_closest));
    OPTIONS(AimcastFilter, STEP, read_filter, aimcast_filter_init(OUT), sample = rewound(0.3), sample.margin = 0.3);
}

static AimcastStatus record(void) { return LOGGED(aimcast_history_record(scene.world, 0)); }

static void try_memory(void) {
    const AimcastFilter filter = rewound(0);
    AimcastHistorySettings settings;
    AimcastHistoryInfo info;
    AimcastClosestPoint closest;
    AimcastHit hit;
    WITH_NO_MEMORY(aimcast_history_settings_init(scene.world, &settings, sizeof settings));
    WITH_NO_MEMORY(aimcast_history_configure(scene.world, &settings));
    SQUEEZE(record);
    WITH_NO_MEMORY(aimcast_history_get(scene.world, &info, sizeof info));
    WITH_NO_MEMORY(aimcast_ray_cast(scene.world, &AHEAD, &filter, &hit, sizeof hit));
    WITH_NO_MEMORY(
        aimcast_entity_closest_point(scene.world, hit.entity, &AHEAD.origin, 0, &filter, &closest, sizeof closest));
}
