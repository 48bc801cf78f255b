//! Bad input is refused by name, and changes nothing.

use crate::scene::*;

type Spoil = fn(&mut Aim);

/// Spoils a locked player in each way, and expects `call` to be refused with the words given.
fn assert_all_refused<T: std::fmt::Debug>(
    call: fn(&mut Aim, &World) -> Result<T, Failure>,
    cases: &[(Spoil, &str)],
) {
    let mut scene = Scene::new();
    scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.press();
    scene.aim.sight = host_sight(0.5);
    for (spoil, words) in cases {
        let mut aim = scene.aim.clone();
        spoil(&mut aim);
        let bits = |aim: &Aim| (aim.lock, aim.sight.as_ref().map(|sight| (sight.is_waiting, sight.opaque)));
        let before = bits(&aim);
        assert_refused(call(&mut aim, &scene.world), AIMCAST_INVALID_ARGUMENT, words);
        assert!(bits(&aim) == before, "{words}");
    }
}

#[test]
fn an_update_refuses_bad_settings_input_and_state() {
    assert_all_refused(
        Aim::update,
        &[
            (
                |a| a.settings.break_distance = 10.0,
                "settings.break_distance (10.0) is less than settings.capture_distance (20.0)",
            ),
            (
                |a| a.settings.min_distance = 21.0,
                "settings.capture_distance (20.0) is less than settings.min_distance (21.0)",
            ),
            (|a| a.settings.flags = 1 << 20, "settings.flags"),
            (|a| a.settings.gather = 2, "settings.gather"),
            (|a| a.settings.rank = 5, "settings.rank"),
            (|a| a.settings.cone_angle = 181.0, "settings.cone_angle"),
            (|a| a.settings.sweep_radius = -1.0, "settings.sweep_radius"),
            (|a| a.settings.grace_time = f64::NAN, "settings.grace_time"),
            (|a| a.settings.switch_threshold = 0.0, "settings.switch_threshold"),
            (|a| a.settings.struct_size += 8, "settings"),
            (|a| a.player.actions = 1 << 20, "player.actions"),
            (|a| a.settings.sight_shape = 6, "settings.sight_shape"),
            (|a| a.settings.locked_look = 4, "settings.locked_look"),
            (|a| a.settings.close_distance = -1.0, "settings.close_distance"),
            (|a| a.settings.nearness_weight = f64::NAN, "settings.nearness_weight"),
            (|a| a.player.aim_direction.x = f64::NAN, "player.aim_direction"),
            (|a| a.player.plane_normal.y = f64::INFINITY, "player.plane_normal"),
            (|a| a.player.real_dt = -0.1, "player.real_dt"),
            (|a| a.player.reserved = 1, "player.reserved"),
            (|a| a.player.dt = -0.1, "player.dt"),
            (|a| a.player.position.x = f64::INFINITY, "player.position.x"),
            (|a| a.player.stick.y = f64::NAN, "player.stick.y"),
            (|a| a.camera.fov = 0.0, "camera.fov"),
            (|a| a.filter.flags = AIMCAST_FILTER_VANILLA_RULE, "filter.flags"),
            (|a| a.lock.entity += 1, "lock is damaged"),
            (|a| a.sight.as_mut().unwrap().max_age = -1.0, "sight.max_age"),
            (|a| a.sight.as_mut().unwrap().opaque.fill(0xcdcd_cdcd_cdcd_cdcd), "sight is damaged"),
        ],
    );
}

#[test]
fn steering_refuses_bad_settings_and_input() {
    assert_all_refused(
        |aim, world| aim.steer(world),
        &[
            (|a| a.steering.anchor.y = 1.5, "settings.anchor.y"),
            (|a| a.steering.max_speed = 0.0, "settings.max_speed"),
            (
                |a| a.steering.max_look_up = -70.0,
                "settings.max_look_up (-70.0) is less than settings.max_look_down",
            ),
            (|a| a.player.yaw = f64::NAN, "player.yaw"),
            (|a| a.lock.opaque[29] = 1, "lock is damaged"),
        ],
    );
}

#[test]
fn assist_refuses_bad_settings_and_input() {
    assert_all_refused(
        Aim::assist,
        &[
            (
                |a| a.assist.inner_zone = 0.5,
                "settings.outer_zone (0.06) is less than settings.inner_zone (0.5)",
            ),
            (|a| a.assist.slowdown = 1.5, "settings.slowdown"),
            (|a| a.player.movement = -1.0, "player.movement"),
            (|a| a.camera.lens = AIMCAST_LENS_ORTHOGRAPHIC, "camera is orthographic"),
        ],
    );
}

#[test]
fn bad_arguments_are_refused() {
    let mut scene = Scene::new();
    let target = scene.add(scene.giant_at((0.0, 0.0, 10.0)));
    let Scene { world, aim } = &mut scene;
    let invalid = AIMCAST_INVALID_ARGUMENT;
    assert_refused(aim.set(world, target, 3), invalid, "point is 3, but the entity has 3 lock points");
    assert_refused(aim.set(world, target + 1, 0), AIMCAST_UNKNOWN_ID, "entity");
    assert_refused(aim.marker(world, 0, 0, 0.0), AIMCAST_UNKNOWN_ID, "entity");
    assert_refused(aim.marker(world, target, 0, -1.0), invalid, "margin");
    assert_refused(aim.list(world, 2, 1), invalid, "list");
    assert_refused(aim.check(world, target, 2), invalid, "rules");
    assert_refused(aim.touch(world, DVec2::ZERO, -1.0), invalid, "radius");
    assert_refused(aim.requests(1), invalid, "sight is null");
    assert_eq!(aim.lock, AimcastLock::default());
}

#[test]
fn a_request_that_was_written_over_with_nan_never_reaches_the_host() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.0);
    scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.aim.list(&scene.world, AIMCAST_LIST_CANDIDATES, 1).unwrap();
    let end = scene.aim.clone().requests(1).unwrap().0[0].to.z.to_bits();
    *scene.aim.sight.as_mut().unwrap().opaque.iter_mut().find(|word| **word == end).unwrap() = u64::MAX;
    assert_refused(scene.aim.requests(1), AIMCAST_INVALID_ARGUMENT, "sight is damaged");
}

#[test]
fn a_lock_with_any_bit_flipped_is_refused() {
    let mut scene = Scene::new();
    scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.press();
    for sound in [AimcastLock::default(), scene.aim.lock] {
        for bit in 0..30 * 64 {
            scene.aim.lock = sound;
            scene.aim.lock.opaque[bit / 64] ^= 1 << (bit % 64);
            assert_refused(scene.aim.update(&scene.world), AIMCAST_INVALID_ARGUMENT, "lock is damaged");
        }
    }
}

/// Whatever passes the checks must give finite answers, and a lock that the next call accepts.
#[test]
fn extreme_settings_give_finite_answers() {
    let mut rng = Rng::new(8);
    let mut scene = Scene::new();
    for place in [DVec3::ZERO, DVec3::Y, DVec3::Z, DVec3::Z * 1e12, dvec3(1.0, 0.0, 5.0)] {
        scene.ball(place, rng.pick(&[0.0, 0.5]));
    }
    let (fresh, mut accepted) = (scene.aim.clone(), 0);
    for _ in 0..20_000 {
        let mut aim = Aim { lock: scene.aim.lock, ..fresh.clone() };
        let Aim { player: p, settings: s, steering: t, assist: a, camera: c, .. } = &mut aim;
        (p.actions, s.flags, s.gather, s.rank) = (
            rng.pick(&[0, 1, 1, 3, 32, 64, 256]),
            rng.int(0, 511) as u32,
            rng.int(0, 1) as u32,
            rng.int(0, 4) as u32,
        );
        (c.lens, s.break_distance, p.facing.x) = (rng.int(0, 3) as u32, f64::INFINITY, 1.0);
        let player =
            [&mut p.dt, &mut p.stick.x, &mut p.mouse.y, &mut p.yaw, &mut p.look_yaw, &mut p.movement];
        let choosing =
            [&mut s.capture_distance, &mut s.sweep_radius, &mut s.distance_weight, &mut s.stickiness];
        let holding = [&mut s.grace_time, &mut s.flick_angle, &mut s.switch_angle, &mut s.switch_threshold];
        let steering =
            [&mut t.half_life, &mut t.max_speed, &mut t.dead_zone, &mut t.body_radius, &mut t.anchor.x];
        let rest = [&mut a.inner_zone, &mut a.outer_zone, &mut a.pull, &mut a.max_pull_speed, &mut c.fov];
        for number in player.into_iter().chain(choosing).chain(holding).chain(steering).chain(rest) {
            if rng.chance(0.12) {
                *number = rng.pick(&[0.0, 0.0, 1e-310, 1e-6, 1.0, 1.0, 1e13, f64::INFINITY]);
            }
        }
        let world = &scene.world;
        let answers =
            (aim.update(world), aim.steer(world), aim.assist(world), aim.list(world, AIMCAST_LIST_NEARBY, 5));
        accepted += usize::from(answers.0.is_ok() && answers.1.is_ok() && answers.2.is_ok());
        let text = format!(
            "{:?}",
            (
                answers.0.as_ref().ok(),
                answers.1.as_ref().ok(),
                answers.2.as_ref().ok(),
                answers.3.as_ref().ok()
            )
        );
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}\n{aim:?}");
        for failure in [answers.0.err(), answers.1.err(), answers.2.err()].into_iter().flatten() {
            assert!(failure.status != AIMCAST_PANIC && !failure.message.contains("damaged"), "{failure}");
        }
        scene.aim.lock = aim.lock;
    }
    assert!(accepted > 3000);
}
