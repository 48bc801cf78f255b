//! Capturing, keeping and losing a lock.

use crate::scene::*;

#[test]
fn the_button_locks_and_lets_go() {
    let mut scene = Scene::new();
    assert_eq!(happening(scene.press()), (AIMCAST_EVENT_FAILED, AIMCAST_REASON_NO_TARGET, 0));
    let target = scene.add(scene.ball_at((1.0, 0.0, 10.0), 0.5).user_data(7));
    assert_eq!(scene.run(0.5), []);

    let report = scene.press();
    assert_eq!((happening(report), report.user_data), (locked(target), 7));
    assert_eq!(
        (DVec3::from(report.position), report.lock_point),
        (dvec3(1.0, 0.0, 10.0), AIMCAST_NO_LOCK_POINT)
    );
    assert_eq!((scene.run(0.5), scene.aim.lock.entity), (vec![], target));

    let report = scene.press();
    assert_eq!(happening(report), released(AIMCAST_REASON_REQUESTED));
    assert_eq!((report.previous, report.previous_user_data), (target, 7));
    scene.run(0.5);
    assert_eq!(scene.aim.lock, AimcastLock::default());
}

#[test]
fn a_short_spell_out_of_sight_is_forgiven_and_a_long_one_is_not() {
    for rate in RATES {
        let mut scene = Scene::new();
        (scene.aim.player.dt, scene.aim.settings.grace_time) = (1.0 / rate, 0.5);
        let target = scene.ball((0.0, 0.0, 10.0), 0.5);
        let wall = scene.wall((9.0, 0.0, 5.0), (2.0, 2.0, 0.1));
        assert_eq!(happening(scene.press()), locked(target));
        // The spells do not add up.
        for _ in 0..4 {
            scene.put(wall, (0.0, 0.0, 5.0));
            assert_eq!(scene.run(0.2), []);
            let report = scene.frame();
            assert_eq!(report.flags, AIMCAST_REPORT_HIDDEN);
            assert_close(report.hidden_time, 0.2, 1e-9);
            scene.put(wall, (9.0, 0.0, 5.0));
            assert_eq!(scene.frame().flags, 0);
        }
        scene.put(wall, (0.0, 0.0, 5.0));
        assert_eq!(scene.run(0.6), [released(AIMCAST_REASON_HIDDEN)]);
    }
}

#[test]
fn one_hidden_frame_never_drops_the_lock_however_long_it_took() {
    let mut scene = Scene::new();
    let target = scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.press();
    scene.wall((0.0, 0.0, 5.0), (2.0, 2.0, 0.1));
    scene.aim.player.dt = 5.0;
    assert_eq!(scene.frame().entity, target);
}

#[test]
fn a_target_pacing_across_the_capture_distance_never_flickers() {
    // With a sweep whose tip reaches past the break distance too.
    for (gather, edge, break_distance) in
        [(AIMCAST_GATHER_CONE, 20.5, 25.0), (AIMCAST_GATHER_SWEEP, 20.5, 20.0)]
    {
        let mut scene = Scene::new();
        (scene.aim.settings.gather, scene.aim.settings.break_distance) = (gather, break_distance);
        let target = scene.ball((0.0, 0.0, 30.0), 0.5);
        let mut changes = Vec::new();
        for frame in 0..600 {
            scene.put(target, (0.0, 0.0, edge + 1.9 * libm::cos(f64::from(frame) * 0.1)));
            scene.aim.player.actions = AIMCAST_ACTION_LOCK;
            let report = scene.frame();
            changes.extend((report.entity != report.previous).then(|| happening(report)));
        }
        assert_eq!(changes, [locked(target)]);
        scene.put(target, (0.0, 0.0, 25.6));
        assert_eq!(scene.run(0.1), [released(AIMCAST_REASON_TOO_FAR)]);
    }
}

#[test]
fn a_lock_holds_off_screen_behind_and_up_close() {
    let mut scene = Scene::new();
    scene.aim.settings.min_distance = 3.0;
    let target = scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.press();
    scene.put(target, (0.0, 0.0, -1.0));
    assert_eq!(scene.run(3.0), []);
}

#[test]
fn a_target_that_goes_is_released_or_succeeded_with_the_reason() {
    type Spoil = fn(&mut Scene, AimcastEntity);
    let (gone, lost) = (AIMCAST_LOCK_NEXT_WHEN_GONE, AIMCAST_LOCK_NEXT_WHEN_LOST);
    let cases: [(Spoil, u32, u32); 6] = [
        (|scene, id| scene.world.remove(&[id]).unwrap(), AIMCAST_REASON_REMOVED, gone),
        (
            |scene, id| scene.set_flags(id, AIMCAST_ENTITY_DISABLED | AIMCAST_ENTITY_TARGETABLE),
            AIMCAST_REASON_DISABLED,
            gone,
        ),
        (|scene, id| scene.set_flags(id, 0), AIMCAST_REASON_DISABLED, gone),
        (|scene, _| scene.aim.filter.ignore_group = 5, AIMCAST_REASON_FILTERED, gone),
        (|scene, id| scene.put(id, (0.0, 0.0, 40.0)), AIMCAST_REASON_TOO_FAR, lost),
        (|scene, _| _ = scene.wall((0.0, 0.0, 5.0), (1.0, 1.0, 0.1)), AIMCAST_REASON_HIDDEN, lost),
    ];
    for (spoil, reason, moves_on) in cases {
        for flags in [0, gone, lost] {
            let mut scene = Scene::new();
            scene.aim.settings.flags = flags;
            let first = scene.add(scene.ball_at((0.0, 0.0, 10.0), 0.5).with(|desc| desc.group = 5));
            let second = scene.ball((5.0, 0.0, 10.0), 0.5);
            scene.press();
            spoil(&mut scene, first);
            let wanted =
                if flags == moves_on { (AIMCAST_EVENT_SWITCHED, reason, second) } else { released(reason) };
            assert_eq!(scene.run(2.0), [wanted]);
        }
    }
}

#[test]
fn a_lock_leaves_a_point_that_is_switched_off() {
    let mut scene = Scene::new();
    let mut giant = scene.giant_at((0.0, -0.5, 15.0));
    let id = scene.add(giant.clone());
    assert_eq!(scene.press().lock_point, 0);
    giant.points[0].flags = AIMCAST_POINT_DISABLED;
    scene.world.update(id, &giant, AIMCAST_UPDATE_POINTS).unwrap();
    let report = scene.frame();
    assert_eq!(
        (happening(report), report.lock_point),
        ((AIMCAST_EVENT_SWITCHED, AIMCAST_REASON_DISABLED, id), 1)
    );
}

#[test]
fn new_user_data_is_no_event() {
    let mut scene = Scene::new();
    let id = scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.press();
    scene.world.update(id, &scene.ball_at(DVec3::ZERO, 1.0).user_data(9), AIMCAST_UPDATE_USER_DATA).unwrap();
    let report = scene.frame();
    assert_eq!((report.event, report.user_data), (AIMCAST_EVENT_NONE, 9));
}

#[test]
fn a_lock_that_is_set_is_reported_and_then_held_by_the_rules() {
    let mut scene = Scene::new();
    let (behind, far) = (scene.add(scene.giant_at((0.0, 0.0, -10.0))), scene.ball((0.0, 0.0, 90.0), 0.5));
    let set = |scene: &mut Scene, entity, point| {
        scene.aim.set(&scene.world, entity, point).unwrap();
        (scene.run(0.1), scene.aim.lock.lock_point)
    };
    assert_eq!(set(&mut scene, behind, AIMCAST_NO_LOCK_POINT), (vec![locked(behind)], 0));
    assert_eq!(set(&mut scene, behind, 2), (vec![switched(behind)], 2));
    assert_eq!(set(&mut scene, behind, 2), (vec![], 2));
    assert_eq!(set(&mut scene, 0, 0).0, [released(AIMCAST_REASON_REQUESTED)]);
    assert_eq!(
        set(&mut scene, far, AIMCAST_NO_LOCK_POINT).0,
        [(AIMCAST_EVENT_FAILED, AIMCAST_REASON_TOO_FAR, 0)]
    );
}

#[test]
fn a_copied_state_replays_identically() {
    let mut scene = Scene::new();
    (scene.aim.settings.grace_time, scene.aim.player.facing) = (0.2, DVec3::X.into());
    let crowd: Vec<_> =
        (-3..=3).map(|x| scene.add(scene.giant_at((f64::from(x) * 3.0, 0.0, 15.0)))).collect();
    let wall = scene.wall(DVec3::ZERO, (2.0, 9.0, 0.1));
    let play = |scene: &mut Scene, frames: std::ops::Range<u64>| -> Vec<_> {
        let frame = |frame| {
            let mut rng = Rng::new(frame / 4);
            scene.put(wall, (9.0 * libm::sin(frame as f64 * 0.03), 0.0, 8.0));
            scene.put(crowd[3], (0.0, 0.0, 20.0 + 10.0 * libm::sin(frame as f64 * 0.05)));
            scene.aim.player.actions = if frame % 41 == 0 { AIMCAST_ACTION_TOGGLE } else { 0 };
            scene.aim.player.stick = rng.point(-0.7, 0.7).truncate().into();
            scene.aim.player.mouse = rng.point(-2.0, 2.0).truncate().into();
            (scene.frame(), scene.aim.lock, scene.aim.steer(&scene.world).unwrap())
        };
        frames.map(frame).collect()
    };
    let first = play(&mut scene, 0..900);
    assert!(first.iter().filter(|(report, ..)| report.event == AIMCAST_EVENT_SWITCHED).count() > 10);
    for start in (1..900).step_by(53) {
        scene.aim.lock = first[start - 1].1;
        assert!(play(&mut scene, start as u64..900) == first[start..]);
    }
}
