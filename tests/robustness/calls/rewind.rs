//! The history, and queries about the past.

use super::*;

/// A time from `low` to `high` seconds after the newest record.
fn time(a: &mut A, low: f64, high: f64) -> f64 {
    let info: AimcastHistoryInfo =
        default(|out, size| unsafe { aimcast_history_get(a.good_world(), out, size) });
    info.newest_time + if a.rng.chance(0.3) { 0.0 } else { a.number(low, high) }
}

fn any_settings(a: &mut A) -> AimcastHistorySettings {
    AimcastHistorySettings {
        duration: a.rng.pick(&[0.0, 0.3, 1.0, 1.0, 9.0, 9.0]),
        max_records: a.rng.pick(&[2, 256]),
        teleport_speed: a.rng.pick(&[0.0, 20.0, f64::INFINITY]),
        ..default(|out, size| unsafe { aimcast_history_settings_init(a.good_world(), out, size) })
    }
}

fn past_filter(a: &mut A) -> *const AimcastFilter {
    let filter = AimcastFilter {
        flags: a.rng.pick(&[0, AIMCAST_FILTER_EACH_PART]) | AIMCAST_FILTER_REWIND,
        time: time(a, -0.3, 0.0),
        margin: a.rng.pick(&[0.0, 0.3]),
        ..default(|out, size| unsafe { aimcast_filter_init(out, size) })
    };
    a.array_with(&[filter], offset_of!(AimcastFilter, ignore)..offset_of!(AimcastFilter, asker_feet))
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_history_configure({a.world()}, {a.one(any_settings)});
    // Records are listed thrice, so that a history has time to grow before it is configured again.
    change aimcast_history_record({a.world()}, {time(a, -0.02, 0.3)});
    change aimcast_history_record({a.world()}, {time(a, 0.0, 0.3)});
    change aimcast_history_record({a.world()}, {time(a, 0.0, 0.3)});
    // Its byte count depends on failed calls, which the twin world does not get, so only the times are asked for.
    query aimcast_history_get({a.world()}, {a.out(1)}, {a.size::<AimcastHistoryInfo>().min(offset_of!(AimcastHistoryInfo, bytes))});
    query aimcast_entity_closest_point({a.world()}, {a.entity()}, {a.one(point)}, {0.0}, {any_filter(a)}, {a.out(1)}, {a.size::<AimcastClosestPoint>()});
    query aimcast_entity_closest_point({a.world()}, {a.entity()}, {a.one(point)}, {a.number(0.0, 0.3)}, {past_filter(a)}, {a.out(1)},
        {a.size::<AimcastClosestPoint>()});
    query aimcast_sphere_cast_all({a.world()}, {a.one(any_ray)}, {a.number(0.0, 2.0)}, {past_filter(a)}, hits = {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, count = {a.out(1)}) => Effect::ListedHits(hits, count);
    query aimcast_box_overlap_any({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {past_filter(a)}, {a.out(1)});
};
