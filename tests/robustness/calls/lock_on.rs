//! Candidates, the lock, its marker and the host's traces.

use super::*;

pub fn any_player(a: &mut A) -> *const AimcastPlayer {
    a.one(|a| AimcastPlayer {
        actions: a.rng.pick(&[0, 0, 0, 1, 1, 3, 4, 8, 16, 96, 256, 513]),
        position: point(a),
        favorite: a.entity(),
        dt: a.rng.range(0.0, 0.3),
        stick: a.rng.point(-0.7, 0.7).truncate().into(),
        facing: point(a),
        aim_direction: if a.rng.chance(0.3) { point(a) } else { AimcastVec3::default() },
        plane_normal: if a.rng.chance(0.2) { point(a) } else { AimcastVec3::default() },
        real_dt: a.rng.pick(&[0.0, 0.02]),
        target: a.entity(),
        look_yaw: a.rng.range(-1.0, 1.0),
        ..default(|out, size| unsafe { aimcast_player_init(out, size) })
    })
}

pub fn any_settings(a: &mut A) -> *const AimcastLockSettings {
    let usual = default(|out, size| unsafe { aimcast_lock_settings_init(a.good_world(), out, size) });
    a.one(|a| AimcastLockSettings {
        flags: a.rng.below(512) as u32,
        gather: a.rng.below(2) as u32,
        rank: a.rng.below(5) as u32,
        sight_shape: a.rng.below(6) as u32,
        locked_look: a.rng.below(4) as u32,
        close_distance: a.rng.pick(&[0.0, 2.0]),
        ..usual
    })
}

pub fn any_sight(a: &mut A, model: &Model) -> *mut AimcastSight {
    if a.rng.chance(0.6) { std::ptr::null_mut() } else { a.state(&model.sight) }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_lock_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastLockSettings>()});
    query aimcast_lock_rank({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, {any_sight(a, model)}, {a.integer(2)},
        {a.out(4)}, {a.count(4)}, {a.size::<AimcastCandidate>()}, {a.out(1)});
    query aimcast_lock_check({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, {any_sight(a, model)}, {a.entity()},
        {a.integer(2)}, {a.out(1)}, {a.size::<AimcastCandidate>()});
    query aimcast_lock_update({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, sight = {any_sight(a, model)},
        lock = {a.state(&model.lock)}, {a.out(1)}, {a.size::<AimcastLockReport>()}) => Effect::Locked(lock, sight);
    query aimcast_lock_set({a.world()}, lock = {a.state(&model.lock)}, {a.entity()}, {a.integer(3).wrapping_sub(1)})
        => Effect::Locked(lock, std::ptr::null());
    query aimcast_lock_marker({a.world()}, {any_camera(a)}, {a.entity()}, {a.integer(3).wrapping_sub(1)}, {a.number(0.0, 50.0)}, {a.out(1)},
        {a.size::<AimcastMarker>()});
    query aimcast_sight_requests(sight = {a.state(&*model.sight)}, {a.out(4)}, {a.count(4)}, {a.size::<AimcastSightRequest>()}, {a.out(1)})
        => Effect::Locked(std::ptr::null(), sight);
    query aimcast_sight_answer(sight = {a.state(&*model.sight)}, {a.integer(40)}, {a.integer(2)}) => Effect::Locked(std::ptr::null(), sight);
};
