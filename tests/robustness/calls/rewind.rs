//! The history, and queries about the past.

use super::*;

/// Leaves out the count of bytes, which depends on failed calls that the twin world does not get.
unsafe fn aimcast_history_get(
    world: AimcastWorld,
    info: *mut AimcastHistoryInfo,
    size: usize,
) -> AimcastStatus {
    let status = unsafe { aimcast_tools::aimcast_history_get(world, info, size) };
    if status == AIMCAST_OK {
        unsafe { (*info).bytes = 0 };
    }
    status
}

pub fn history(a: &A) -> AimcastHistoryInfo {
    default(|out, size| unsafe { aimcast_history_get(a.good_world(), out, size) })
}

/// A time after the newest record's, or the same, or now and then before it.
fn next_time(a: &mut A) -> f64 {
    let step = if let Some(play) = a.play { play.dt } else { a.mostly(0.2, 0.0, |a| a.number(-0.01, 0.3)) };
    history(a).newest_time + step
}

fn any_settings(a: &mut A) -> *mut AimcastHistorySettings {
    let settings = a.one(|a| AimcastHistorySettings {
        struct_size: size_of::<AimcastHistorySettings>() as u32,
        max_records: a.rng.pick(&[2, 5, 256, AIMCAST_MAX_HISTORY_RECORDS]),
        duration: a.number(0.0, 5.0),
        teleport_speed: a.limit(0.0, 100.0),
    });
    a.optional(settings)
}

fn any_span(a: &mut A) -> f64 {
    let AimcastHistoryInfo { oldest_time, newest_time, .. } = history(a);
    a.number(0.0, (newest_time - oldest_time) / 2.0)
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_history_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastHistorySettings>()});
    change aimcast_history_configure({a.world()}, {any_settings(a)});
    // Records are listed thrice, so that a history has time to grow before it is configured again.
    change aimcast_history_record({a.world()}, {next_time(a)});
    change aimcast_history_record({a.world()}, {next_time(a)});
    change aimcast_history_record({a.world()}, {next_time(a)});
    query aimcast_history_get({a.world()}, {a.out(1)}, {a.size::<AimcastHistoryInfo>()});
    query aimcast_entity_closest_point({a.world()}, {a.entity()}, {a.one(point)}, {0.0}, {any_filter(a)}, {a.out(1)}, {a.size::<AimcastClosestPoint>()});
    query aimcast_entity_closest_point({a.world()}, {a.entity()}, {a.one(point)}, {any_span(a)}, {queries::past_filter(a)}, {a.out(1)},
        {a.size::<AimcastClosestPoint>()});
};
