//! The buttons and the reports that spare a host a state machine of its own.

use crate::scene::*;

/// Four targets in a row, left to right, with the second one under the crosshair.
fn row() -> (Scene, [AimcastEntity; 4]) {
    let scene = Scene::new();
    let targets = [-3.0, 0.0, 3.0, 6.0].map(|x| scene.ball((x, 0.0, 12.0), 0.5));
    (scene, targets)
}

fn failed(reason: u32, entity: AimcastEntity) -> Happening {
    (AIMCAST_EVENT_FAILED, reason, entity)
}

#[test]
fn a_second_press_in_the_next_frame_is_not_lost() {
    let (mut scene, targets) = row();
    scene.press();
    let reports = [AIMCAST_ACTION_SWITCH_RIGHT; 3].map(|action| scene.act(action));
    let wanted = [switched(targets[2]), switched(targets[3]), failed(AIMCAST_REASON_NO_TARGET, targets[3])];
    assert_eq!(reports.map(happening), wanted);
    assert!(reports.iter().all(|report| report.action == AIMCAST_ACTION_SWITCH_RIGHT));
}

#[test]
fn cycling_locks_and_then_wraps_around_both_ways() {
    let (mut scene, [a, b, c, d]) = row();
    assert_eq!([AIMCAST_ACTION_NEXT; 5].map(|action| scene.act(action).entity), [b, c, d, a, b]);
    assert_eq!([AIMCAST_ACTION_PREVIOUS; 4].map(|action| scene.act(action).entity), [a, d, c, b]);
}

#[test]
fn a_switch_button_does_nothing_without_a_lock_even_later() {
    let (mut scene, targets) = row();
    assert_eq!(scene.act(AIMCAST_ACTION_SWITCH_RIGHT).event, AIMCAST_EVENT_NONE);
    assert_eq!(happening(scene.press()), locked(targets[1]));
    assert_eq!(scene.run(0.5), []);
}

#[test]
fn a_given_target_is_checked_and_a_refusal_leaves_the_lock_alone() {
    let (mut scene, targets) = row();
    let (giant, far) = (scene.add(scene.giant_at((0.0, 0.0, -10.0))), scene.ball((0.0, 0.0, 40.0), 0.5));
    scene.wall((1.5, 0.0, 6.0), (0.5, 2.0, 0.1));
    scene.world.remove(&targets[..1]).unwrap();
    let mut lock_to = |entity, point| {
        (scene.aim.player.target, scene.aim.player.target_lock_point) = (entity, point);
        scene.act(AIMCAST_ACTION_LOCK_TO)
    };
    let report = lock_to(giant, 2);
    assert_eq!((happening(report), report.lock_point), (locked(giant), 2));
    for (entity, reason) in [
        (far, AIMCAST_REASON_TOO_FAR),
        (targets[2], AIMCAST_REASON_HIDDEN),
        (targets[0], AIMCAST_REASON_REMOVED),
    ] {
        assert_eq!(happening(lock_to(entity, AIMCAST_NO_LOCK_POINT)), failed(reason, giant));
    }
    let player = &mut scene.aim.player;
    (player.actions, player.target, player.target_lock_point) = (AIMCAST_ACTION_LOCK_TO, giant, 3);
    assert_refused(scene.aim.update(&scene.world), AIMCAST_INVALID_ARGUMENT, "player.target_lock_point is 3");
}

#[test]
fn a_forced_release_has_its_own_reason_and_needs_no_camera() {
    let (mut scene, targets) = row();
    scene.press();
    scene.aim.camera.fov = f64::NAN;
    let report = scene.act(AIMCAST_ACTION_INTERRUPT);
    assert_eq!((happening(report), report.previous), (released(AIMCAST_REASON_INTERRUPTED), targets[1]));
    assert_eq!(scene.act(AIMCAST_ACTION_INTERRUPT).event, AIMCAST_EVENT_NONE);
}

#[test]
fn of_two_requests_in_a_frame_the_stronger_is_taken_and_a_switch_follows() {
    let (mut scene, targets) = row();
    scene.aim.player.target = targets[3];
    assert_eq!(scene.act(AIMCAST_ACTION_INTERRUPT | AIMCAST_ACTION_LOCK_TO).entity, 0);
    assert_eq!(happening(scene.act(AIMCAST_ACTION_LOCK_TO | AIMCAST_ACTION_TOGGLE)), locked(targets[3]));
    assert_eq!(scene.act(AIMCAST_ACTION_TOGGLE | AIMCAST_ACTION_NEXT).event, AIMCAST_EVENT_SWITCHED);
    scene.press();
    assert_eq!(happening(scene.act(AIMCAST_ACTION_LOCK | AIMCAST_ACTION_SWITCH_LEFT)), locked(targets[1]));
    assert_eq!(scene.run(0.1), [switched(targets[0])]);
}

#[test]
fn a_held_button_fails_once_and_keeps_looking() {
    let mut scene = Scene::new();
    let failures = |scene: &mut Scene| {
        (0..30).filter(|_| scene.act(AIMCAST_ACTION_LOCK).event == AIMCAST_EVENT_FAILED).count()
    };
    assert_eq!(failures(&mut scene), 1);
    scene.act(AIMCAST_ACTION_UNLOCK);
    assert_eq!(failures(&mut scene), 1);
    let target = scene.ball((0.0, 0.0, 10.0), 0.5);
    assert_eq!(happening(scene.act(AIMCAST_ACTION_LOCK)), locked(target));
}

#[test]
fn the_preview_keeps_its_favourite_and_the_button_takes_it() {
    let mut scene = Scene::new();
    scene.aim.settings.flags = AIMCAST_LOCK_PREVIEW;
    let [_, right] = [-2.0, 2.0].map(|x| scene.ball((x, 0.0, 15.0), 0.5));
    for sway in [0.005, -0.005, 0.005, -0.005] {
        scene.aim.camera.forward.x = sway;
        let report = scene.frame();
        assert_eq!((report.preview, report.preview_position), (right, dvec3(2.0, 0.0, 15.0).into()));
    }
    let report = scene.press();
    assert_eq!((report.entity, report.preview), (right, 0));
}

#[test]
fn a_setting_says_what_look_input_does_during_a_lock() {
    for (look, wanted, turn) in [
        (AIMCAST_LOOK_SWITCHES, Some(2), 0.0),
        (AIMCAST_LOOK_FREE, Some(1), 3.0),
        (AIMCAST_LOOK_RELEASES, None, 3.0),
        (AIMCAST_LOOK_IGNORED, Some(1), 0.0),
    ] {
        let (mut scene, targets) = row();
        (scene.aim.settings.locked_look, scene.aim.player.look_yaw) = (look, 3.0);
        assert_eq!(scene.frame().look_yaw, 3.0);
        scene.press();
        scene.run(0.3);
        scene.aim.player.stick.x = 1.0;
        scene.run(0.3);
        let report = scene.frame();
        assert_eq!(
            (targets.iter().position(|&target| target == report.entity), report.look_yaw),
            (wanted, turn)
        );
    }
}

#[test]
fn slow_motion_and_pauses_do_not_turn_a_drift_into_a_flick() {
    for time_scale in [0.1, 0.0] {
        let (mut scene, targets) = row();
        scene.press();
        (scene.aim.player.dt, scene.aim.player.real_dt) = (time_scale / 60.0, 1.0 / 60.0);
        let mut drag = |speed: f64, frames| {
            for _ in 0..frames {
                scene.aim.player.mouse.x = speed / 60.0;
                scene.frame();
            }
            scene.aim.lock.entity
        };
        assert_eq!([drag(30.0, 120), drag(200.0, 6)], [targets[1], targets[2]]);
    }
}

#[test]
fn the_bearing_is_from_the_pawn_in_the_hosts_own_yaw() {
    for host in [AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY, AIMCAST_HOST_UNREAL] {
        let mut scene = Scene::of_host(host);
        let mut view = scene.aim.camera;
        scene.world.set_angles(&mut view, -130.0, 15.0, 0.0).unwrap();
        scene.aim.player.position = dvec3(1.0, 2.0, 3.0).into();
        scene.aim.player.target = scene.ball(dvec3(1.0, 2.0, 3.0) + DVec3::from(view.forward) * 9.0, 0.5);
        assert_close(scene.act(AIMCAST_ACTION_LOCK_TO).bearing, -130.0, 1e-9);
    }
}
