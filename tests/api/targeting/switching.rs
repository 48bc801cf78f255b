//! Switching by stick and by mouse.

use crate::scene::*;

/// Five targets in a row, left to right, with the middle one locked and the delay after that over.
fn row(rate: f64) -> (Scene, [AimcastEntity; 5]) {
    let mut scene = Scene::new();
    scene.aim.player.dt = 1.0 / rate;
    let targets = [-6.0, -3.0, 0.0, 3.0, 6.0].map(|x| scene.ball((x, 0.0, 12.0), 0.5));
    scene.press();
    scene.run(0.3);
    (scene, targets)
}

fn hold_stick(scene: &mut Scene, x: f64, y: f64, seconds: f64) -> Vec<Happening> {
    scene.aim.player.stick = dvec2(x, y).into();
    scene.run(seconds)
}

/// Pushes the stick, lets it go, and returns the lock.
fn nudge(scene: &mut Scene, x: f64, y: f64) -> (AimcastEntity, u32) {
    hold_stick(scene, x, y, 0.1);
    hold_stick(scene, 0.0, 0.0, 0.3);
    (scene.aim.lock.entity, scene.aim.lock.lock_point)
}

#[test]
fn a_held_stick_switches_once_until_it_is_rearmed() {
    for rate in RATES {
        let (mut scene, targets) = row(rate);
        assert_eq!(hold_stick(&mut scene, 0.5, 0.0, 1.0), []);
        assert_eq!(hold_stick(&mut scene, 1.0, 0.0, 1.0), [switched(targets[3])]);
        // Trembling at the threshold is the same push.
        assert_eq!(hold_stick(&mut scene, 0.5, 0.0, 0.5), []);
        assert_eq!(hold_stick(&mut scene, 0.7, 0.0, 0.5), []);
        assert_eq!(hold_stick(&mut scene, 0.1, 0.0, 0.1), []);
        assert_eq!(hold_stick(&mut scene, 0.7, 0.0, 0.5), [switched(targets[4])]);
        assert_eq!(hold_stick(&mut scene, -1.0, 0.0, 0.5), [switched(targets[3])]);
        hold_stick(&mut scene, 0.0, 0.0, 0.1);
        let failed = (AIMCAST_EVENT_FAILED, AIMCAST_REASON_NO_TARGET, targets[3]);
        assert_eq!(hold_stick(&mut scene, 0.0, 1.0, 0.5), [failed]);
    }
}

#[test]
fn a_stick_that_springs_back_past_its_centre_does_not_switch_back() {
    let (mut scene, targets) = row(240.0);
    hold_stick(&mut scene, 1.0, 0.0, 0.08);
    hold_stick(&mut scene, -0.7, 0.0, 0.02);
    hold_stick(&mut scene, 0.0, 0.0, 1.0);
    assert_eq!(scene.aim.lock.entity, targets[3]);
}

#[test]
fn a_stick_that_was_turning_the_camera_does_not_undo_the_capture() {
    let (mut scene, targets) = row(60.0);
    scene.press();
    hold_stick(&mut scene, 1.0, 0.0, 0.5);
    assert_eq!(happening(scene.press()), locked(targets[2]));
    assert_eq!(scene.run(1.0), []);
}

#[test]
fn a_flick_switches_once_and_a_drift_never() {
    for rate in RATES {
        let (mut scene, targets) = row(rate);
        let mut sweep = |speed: f64, seconds| {
            for _ in 0..scene.frames_in(seconds) {
                scene.aim.player.mouse.x = speed / rate;
                scene.frame();
            }
            scene.run(0.2);
            scene.aim.lock.entity
        };
        assert_eq!(sweep(-30.0, 3.0), targets[2]);
        assert_eq!(sweep(-150.0, 0.1), targets[1]);
        assert_eq!(sweep(2000.0, 0.5), targets[2]);
        assert_eq!(sweep(150.0, 0.1), targets[3]);
    }
}

#[test]
fn directions_are_on_the_screen_in_every_host() {
    for host in [AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY, AIMCAST_HOST_UNREAL] {
        let mut scene = Scene::of_host(host);
        scene.world.set_angles(&mut scene.aim.camera, 130.0, 20.0, 25.0).unwrap();
        let (metre, up) =
            (scene.aim.settings.capture_distance / 20.0, if host == AIMCAST_HOST_UNITY { 1.0 } else { -1.0 });
        let [middle, right, above] = [(0.0, 0.0), (300.0, 0.0), (0.0, 300.0 * up)].map(|(x, y)| {
            let ray = pixel_ray(&scene.aim.camera, dvec2(960.0 + x, 540.0 + y)).unwrap();
            scene.ball(DVec3::from(ray.direction) * 10.0 * metre, 0.3 * metre)
        });
        scene.press();
        scene.run(0.3);
        let pushes = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.7, -0.7)];
        assert_eq!(pushes.map(|(x, y)| nudge(&mut scene, x, y).0), [right, middle, above, right]);
    }
}

#[test]
fn the_stick_walks_over_one_entitys_points_and_on_to_the_next_entity() {
    let mut scene = Scene::new();
    let (giant, imp) = (scene.add(scene.giant_at((0.0, 0.0, 15.0))), scene.ball((5.0, 0.0, 15.0), 0.5));
    scene.press();
    scene.run(0.3);
    let pushes = [(0.0, 1.0), (0.0, -1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)];
    let wanted = [(giant, 1), (giant, 0), (giant, 2), (imp, AIMCAST_NO_LOCK_POINT), (giant, 0)];
    assert_eq!(pushes.map(|(x, y)| nudge(&mut scene, x, y)), wanted);
}

#[test]
fn a_switch_passes_over_what_cannot_be_locked() {
    let (mut scene, targets) = row(60.0);
    scene.wall((1.5, 0.0, 6.0), (0.5, 2.0, 0.1));
    scene.ball((2.0, 0.0, 22.0), 0.5);
    scene.add(scene.ball_at((1.0, 0.0, 12.0), 0.2).flags(0));
    scene.ball((15.0, 0.0, 5.0), 0.5);
    assert_eq!([0; 2].map(|_| nudge(&mut scene, 1.0, 0.0).0), [targets[4]; 2]);
}
