//! Candidates, the lock, its marker and the host's traces.

use super::*;

fn any_actions(a: &mut A) -> u32 {
    let one = |a: &mut A| 1 << a.rng.below(10);
    match a.play {
        Some(play) if play.frame <= 2 => a.rng.pick(&[AIMCAST_ACTION_LOCK, AIMCAST_ACTION_LOCK_TO]),
        Some(_) => a.mostly(0.93, 0, one),
        None => a.mostly(0.3, 0, |a| a.mostly(0.2, 0, one) | a.mostly(0.7, 0, |a| a.integer(1024))),
    }
}

pub fn any_player(a: &mut A) -> *const AimcastPlayer {
    let (position, direction) = any_look(a);
    let (has_own_aim, plane_normal, aim_offset, pivot_offset) = a.steady(|a| {
        (a.rng.chance(0.3), zero_or_point(a, 0.8), a.rng.point(-0.5, 0.5), a.rng.point(-1.5, 1.5))
    });
    let stillness = if a.play.is_some() { 0.95 } else { 0.5 };
    let mut player = AimcastPlayer {
        struct_size: size_of::<AimcastPlayer>() as u32,
        actions: any_actions(a),
        position,
        favorite: a.entity(),
        dt: a.number(0.0, 0.3),
        stick: a.mostly(stillness, AimcastVec2::default(), |a| pair(a, -1.0, 1.0)),
        mouse: a.mostly(stillness, AimcastVec2::default(), |a| pair(a, -12.0, 12.0)),
        facing: zero_or_point(a, 0.3),
        pivot_offset: pivot_offset.into(),
        yaw: a.number(-400.0, 400.0),
        pitch: a.number(-90.0, 90.0),
        look_yaw: a.mostly(0.3, 0.0, |a| a.number(-1.0, 1.0)),
        look_pitch: a.mostly(0.3, 0.0, |a| a.number(-1.0, 1.0)),
        movement: a.number(0.0, 1.0),
        aim_direction: if has_own_aim { direction } else { AimcastVec3::default() },
        aim_offset: aim_offset.into(),
        plane_normal,
        velocity: zero_or_point(a, 0.5),
        real_dt: a.mostly(0.5, 0.0, |a| a.number(0.0, 0.05)),
        aiming: a.number(0.0, 1.0),
        aiming_time: a.number(0.0, 0.4),
        target: a.target(),
        target_lock_point: any_lock_point(a),
        reserved: 0,
    };
    if let Some(play) = a.play {
        let [yaw, pitch] = play.angles;
        let (dt, aiming_time, velocity) = (play.dt, play.aiming_time, play.pawn.velocity.into());
        player = AimcastPlayer { dt, yaw, pitch, velocity, aiming_time, ..player };
    }
    a.array(&[player])
}

fn any_settings(a: &mut A) -> *mut AimcastLockSettings {
    any_or_preset(a, aimcast_lock_settings_preset, |a| {
        let capture_distance = a.limit(3.0, 30.0);
        AimcastLockSettings {
            struct_size: size_of::<AimcastLockSettings>() as u32,
            flags: a.integer(512) & a.mostly(0.7, !AIMCAST_LOCK_IGNORE_SIGHT, |_| u32::MAX),
            gather: a.integer(2),
            rank: a.integer(5),
            sight_layers: layers(a),
            reserved: 0,
            min_distance: a.mostly(0.6, 0.0, |a| a.number(0.0, 3.0)),
            capture_distance,
            break_distance: capture_distance + a.limit(0.0, 9.0),
            cone_angle: a.number(0.0, 180.0),
            sweep_radius: a.number(0.0, 4.0),
            distance_weight: a.number(0.0, 3.0),
            priority_weight: a.number(0.0, 20.0),
            stickiness: a.number(0.0, 9.0),
            grace_time: a.limit(0.0, 0.4),
            switch_threshold: a.number(0.1, 1.0),
            flick_angle: a.limit(1.0, 20.0),
            switch_angle: a.number(0.0, 90.0),
            switch_delay: a.number(0.0, 0.5),
            recenter_time: a.number(0.0, 1.0),
            sight_shape: a.integer(6),
            locked_look: a.integer(4),
            close_distance: a.number(0.0, 4.0),
            nearness_weight: a.number(0.0, 20.0),
            pitch_weight: a.number(0.0, 1.0),
        }
    })
}

fn the_sight(a: &mut A, model: &Model) -> *mut AimcastSight {
    a.state(&*model.sight)
}

pub fn any_sight(a: &mut A, model: &Model) -> *mut AimcastSight {
    if a.steady(|a| a.rng.chance(0.5)) { std::ptr::null_mut() } else { the_sight(a, model) }
}

/// The oldest ticket that is still to be answered, or any number.
fn any_ticket(a: &mut A, model: &Model) -> u32 {
    let other = a.integer(40);
    a.mostly(0.9, model.tickets.front().copied().unwrap_or(other), |_| other)
}

/// In play, the host finds every line clear until some frame, and from then on few.
fn any_answer(a: &mut A) -> u32 {
    let wall_frame = a.steady(|a| a.rng.below(60) as u32);
    let usual = u32::from(a.play.is_none_or(|play| play.frame < wall_frame));
    a.mostly(0.97, usual, |a| a.integer(2))
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_lock_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastLockSettings>()});
    query aimcast_lock_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastLockSettings>()});
    query aimcast_lock_rank({a.world()}, {optional_camera(a)}, {any_player(a)}, {aiming_filter(a)}, {any_settings(a)}, {any_sight(a, model)},
        {a.integer(2)}, {a.out(4)}, {a.count(4)}, {a.size::<AimcastCandidate>()}, {a.out(1)});
    query aimcast_lock_check({a.world()}, {optional_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, {any_sight(a, model)},
        {a.target()}, {a.integer(2)}, {a.out(1)}, {a.size::<AimcastCandidate>()});
    query aimcast_lock_update({a.world()}, {optional_camera(a)}, {any_player(a)}, {aiming_filter(a)}, {any_settings(a)},
        sight = {any_sight(a, model)}, lock = {a.state(&model.lock)}, report = {a.out(1)}, {a.size::<AimcastLockReport>()})
        => Effect::LockUpdated(lock, sight, report);
    query aimcast_lock_set({a.world()}, lock = {a.state(&model.lock)}, {a.entity()}, {any_lock_point(a)}) => Effect::LockSet(lock);
    query aimcast_lock_marker({a.world()}, {any_camera(a)}, {a.target()}, {any_lock_point(a)}, {a.number(0.0, 50.0)}, {a.out(1)},
        {a.size::<AimcastMarker>()});
    query aimcast_sight_requests(sight = {the_sight(a, model)}, requests = {a.out(4)}, {a.count(4)}, {a.size::<AimcastSightRequest>()},
        count = {a.out(1)}) => Effect::Requested(sight, requests, count);
    query aimcast_sight_answer(sight = {the_sight(a, model)}, ticket = {any_ticket(a, model)}, {any_answer(a)})
        => Effect::Answered(sight, ticket);
};
