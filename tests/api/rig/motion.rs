//! How the camera moves: frame rates, easing, leading, blending and replays.

use aimcast_tools::lock::Aim;

use crate::stage::*;

#[test]
fn a_turn_to_a_still_target_is_the_same_at_any_frame_rate() {
    for seconds in [0.1, 0.3, 0.6] {
        let [slow, fast] = [10.0, 240.0].map(|rate| {
            let mut stage = Stage::new((-6.0, 0.0, -5.0));
            stage.player.dt = 1.0 / rate;
            stage.run(seconds).pop().unwrap()
        });
        assert!(slow.yaw < -10.0 && degrees_apart(&slow, &fast) < 1e-9, "{slow:?} {fast:?}");
    }
}

#[test]
fn a_fight_is_filmed_alike_at_any_frame_rate() {
    let film = |rate: f64| {
        let mut stage = Stage::new((0.0, 0.0, 4.0));
        stage.player.dt = 0.0;
        stage.frame();
        stage.player.dt = 1.0 / rate;
        stage.play(6.0, brawl)
    };
    let fast = film(480.0);
    for (rate, degrees, metres) in [(30, 1.0, 0.1), (60, 0.5, 0.05), (120, 0.25, 0.025)] {
        let same_times = fast.chunks(480 / rate).map(|chunk| chunk.last().unwrap());
        for (a, b) in film(rate as f64).iter().zip(same_times) {
            assert!(degrees_apart(a, b) < degrees && metres_apart(a, b) < metres, "{rate} Hz: {a:?} {b:?}");
        }
    }
}

#[test]
fn a_turn_of_any_size_eases_in_and_out_and_does_not_overshoot() {
    for bearing in [20.0f64, 59.0, 120.0, 179.0] {
        let (sin, cos) = libm::sincos(bearing.to_radians());
        let mut stage = Stage::new(dvec3(sin, 0.0, cos) * 15.0);
        (stage.player.dt, stage.rig.settings.pawn_clearance) = (1.0 / 240.0, 0.0);
        let yaws: Vec<_> = [0.0, 0.0].into_iter().chain(stage.run(2.0).iter().map(|view| view.yaw)).collect();
        let speeds: Vec<_> = yaws.windows(2).map(|pair| (pair[1] - pair[0]) * 240.0).collect();
        assert!(speeds.iter().all(|speed| (-1e-9..=450.0).contains(speed)));
        assert!(speeds.windows(2).all(|pair| (pair[1] - pair[0]).abs() * 240.0 < 5400.0));
        assert_close(yaws[yaws.len() - 1], bearing, 1e-3);
    }
}

#[test]
fn lead_decides_whether_the_camera_trails_a_circling_target_or_leaves_room_ahead_of_it() {
    let [trailing, level, ahead] = [0.0, 1.0, 2.0].map(|lead| {
        let mut stage = Stage::new((0.0, 0.0, 5.0));
        (stage.rig.settings.look_ahead, stage.rig.settings.pawn_clearance) = (lead, 0.0);
        let circle =
            |stage: &mut Stage, time| stage.put_target(dvec3(libm::sin(time), 0.0, libm::cos(time)) * 5.0);
        stage.play(3.0, circle).pop().unwrap().yaw - 3f64.to_degrees()
    });
    assert!(trailing < -9.0 && level.abs() < 0.5 && ahead > 7.0, "{trailing} {level} {ahead}");
}

#[test]
fn a_lock_point_that_moves_and_stays_is_framed_exactly_in_the_end() {
    let mut stage = Stage::new((0.0, 0.0, 5.0));
    stage.rig.settings.pawn_clearance = 0.0;
    stage.settle();
    let moved =
        Entity::of_parts(Vec::new(), DVec3::ZERO).points(vec![lock_point(CHEST + DVec3::X * 0.8, 0.0)]);
    stage.world.update(stage.target, &moved, AIMCAST_UPDATE_POINTS).unwrap();
    stage.player.dt = 0.1;
    assert_close(stage.run(90.0).pop().unwrap().yaw, libm::atan2(0.8, 5.0).to_degrees(), 0.01);
}

#[test]
fn with_nothing_locked_the_angles_are_the_players_own() {
    let mut stage = Stage::new((0.0, 0.0, 5.0));
    stage.unlock();
    for (yaw, pitch) in [(0.1, 0.2), (731.3, -80.0), (-12.0, 350.0)] {
        (stage.player.yaw, stage.player.pitch) = (yaw, pitch);
        let view = stage.frame();
        assert_eq!((view.mode, view.flags), (AIMCAST_STEER_IDLE, 0));
        assert_eq!((view.yaw, view.pitch, view.tilt, view.boom), (yaw, pitch, 0.0, 4.0));
    }
}

#[test]
fn the_camera_blends_in_from_the_free_camera_and_out_to_it() {
    // The first release comes in the middle of the turn, and the second with the view tilted and pulled back.
    for locked_for in [0.15, 2.0] {
        let mut stage = Stage::new((-2.0, 7.0, -1.0));
        (stage.player.yaw, stage.player.pitch, stage.player.dt) = (400.0, 30.0, 1.0 / 240.0);
        stage.unlock();
        let mut views = stage.run(0.1);
        stage.lock_on(stage.target);
        views.extend(stage.run(locked_for));
        stage.unlock();
        let released = views.len();
        views.extend(stage.run(7.0));

        for three in views.windows(3) {
            let bend = |value: fn(&AimcastRigView) -> f64| {
                (value(&three[2]) - 2.0 * value(&three[1]) + value(&three[0])).abs() * 240.0 * 240.0
            };
            assert!(bend(|view| view.yaw) < 6000.0 && bend(|view| view.view_pitch) < 9000.0, "{three:#?}");
            assert!(bend(|view| view.boom) < 1500.0, "{three:#?}");
        }
        assert_eq!(
            (views[released].mode, views[released].flags),
            (AIMCAST_STEER_IDLE, AIMCAST_VIEW_BLENDING)
        );
        let last = views.pop().unwrap();
        assert_eq!((last.flags, last.tilt, last.boom), (0, 0.0, 4.0));
        assert_eq!(stage.frame(), last);
    }
}

#[test]
fn a_failed_lock_brings_the_camera_behind_the_pawn() {
    let mut stage = Stage::new((0.0, 0.0, 500.0));
    let mut aim = Aim::new(&stage.world, camera::camera(AIMCAST_HOST_UNITY));
    (aim.player.facing, aim.player.actions, aim.player.dt) =
        (DVec3::NEG_X.into(), AIMCAST_ACTION_LOCK, 1.0 / 60.0);
    let views = stage.play(2.0, |stage, _| {
        aim.update(&stage.world).unwrap();
        (aim.player.actions, stage.lock) = (0, aim.lock);
    });
    let last = views.last().unwrap();
    assert_eq!((views[0].mode, last.mode, last.flags), (AIMCAST_STEER_RECENTERING, AIMCAST_STEER_IDLE, 0));
    assert_close(last.yaw, -90.0, 0.2);
    assert_close(last.pitch, 16.0, 0.1);
}

#[test]
fn the_pivot_trails_a_running_pawn_but_goes_with_a_teleport() {
    let mut stage = Stage::new((0.0, 0.0, 50.0));
    let view = stage.play(2.0, |stage, time| stage.put_pawn((0.0, 0.0, 6.0 * time))).pop().unwrap();
    assert_close(12.0 - view.pivot.z, 6.0 * 0.06 / std::f64::consts::LN_2, 1e-6);

    let before = stage.settle();
    stage.put_pawn((-1000.0, 0.0, 12.0));
    stage.put_target((-1000.0, 0.0, 50.0));
    let after = stage.frame();
    assert!(degrees_apart(&before, &after) < 1e-6);
    assert_close(after.position.x, before.position.x - 1000.0, 1e-6);
}

#[test]
fn a_stated_velocity_tells_a_fast_flight_from_a_teleport() {
    let flight = DVec3::X * 200.0;
    let mut stage = Stage::new((0.0, 0.0, 50.0));
    stage.player.velocity = flight.into();
    let view = stage.play(2.0, |stage, time| stage.put_pawn(flight * time)).pop().unwrap();
    assert_close(400.0 - view.pivot.x, 200.0 * 0.06 / std::f64::consts::LN_2, 1e-6);

    // A jet that crosses 500 m ahead is led, so the view is on it as it passes.
    let mut stage = Stage::new((0.0, 0.0, 500.0));
    let cross = |stage: &mut Stage, time: f64| {
        let position = DVec3::Z * 500.0 + flight * (time - 2.0);
        let (entity, rotation) = (stage.target, DQuat::IDENTITY.into());
        let moved =
            AimcastEntityMove { entity, position: position.into(), rotation, velocity: flight.into() };
        check(unsafe { aimcast_entity_move(stage.world.handle(), &moved, 1, size_of_val(&moved)) }).unwrap();
    };
    assert_close(stage.play(2.0, cross).pop().unwrap().yaw, 0.0, 0.1);
}

#[test]
fn a_swaying_bone_or_a_swinging_weapon_leaves_the_view_still() {
    // A chest, a hand that is held out to the side, and a weapon on a man with no lock point.
    for (has_point, aside) in [(true, 0.0), (true, 1.0), (false, 0.0)] {
        let mut stage = Stage::new((0.0, 0.0, 50.0));
        let body = part(stage.world.capsule(DVec3::Y * 0.3, CHEST, 0.3).unwrap());
        let limb =
            AimcastPart { position: CHEST.into(), ..part(stage.world.sphere(DVec3::ZERO, 0.1).unwrap()) };
        let on_limb = AimcastLockPoint { flags: AIMCAST_POINT_ON_PART, part: 1, ..Default::default() };
        let man = Entity::of_parts(vec![body, limb], DVec3::Z * 2.0)
            .points(Vec::from_iter(has_point.then_some(on_limb)));
        let man = stage.world.add(&man).unwrap();
        let (point, reach) = if has_point { (0, 0.2) } else { (AIMCAST_NO_LOCK_POINT, 2.0) };
        check(unsafe { aimcast_lock_set(stage.world.handle(), &mut stage.lock, man, point) }).unwrap();
        let views = stage.play(5.0, |stage, time| {
            let place = CHEST + DVec3::X * (aside + reach * libm::sin(6.0 * time));
            stage.world.move_parts(&[part_move(man, 1, place, DQuat::IDENTITY)]).unwrap();
        });
        // A camera that followed the bone would swing by 11 degrees.
        assert!(
            views[120..].iter().all(|view| degrees_apart(view, &views[120]) < 1.0),
            "{has_point} {aside}"
        );
    }
}

#[test]
fn a_paused_frame_changes_nothing() {
    let mut stage = Stage::new((0.0, 0.0, 4.0));
    let before = stage.play(1.2, brawl).pop().unwrap();
    stage.player.dt = 0.0;
    let after = stage.frame();
    assert!(degrees_apart(&before, &after) < 1e-9 && metres_apart(&before, &after) < 1e-9);
}

#[test]
fn a_copied_state_replays_to_the_same_bits() {
    let mut stage = Stage::new((0.0, 0.0, 4.0));
    stage.play(1.0, brawl);
    let saved = (stage.rig, stage.player);
    let [first, second] = [(); 2].map(|()| {
        (stage.rig, stage.player) = saved;
        (stage.play(2.0, |stage, time| brawl(stage, 1.0 + time)), stage.rig.state)
    });
    assert!(first == second && first.1 != saved.0.state);
}
