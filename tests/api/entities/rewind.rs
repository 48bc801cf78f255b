//! The history's stated rules, its refusals and its memory, and the reach check.

use aimcast_tools::camera::looking;
use aimcast_tools::*;
use glam::{DQuat, DVec2, DVec3};

use crate::{assert_near, cube};

fn recording_world() -> World {
    let world = World::new();
    world.keep_history(1.0).unwrap();
    world
}

fn place(world: &World, id: AimcastEntity, x: f64) {
    world.move_to(id, DVec3::X * x, DQuat::IDENTITY).unwrap();
}

/// What a ray that comes down at `x` meets at `time`.
fn from_above(world: &World, x: f64, time: f64) -> Result<AimcastHit, Failure> {
    world.ray_cast(&ray((x, 9.0, 0.0), DVec3::NEG_Y, 20.0), &rewound(filter(), time))
}

/// The x of the lower face of the first entity along the x axis, at `time`.
fn first_face(world: &World, time: f64) -> Option<f64> {
    let hit = world.ray_cast(&ray((-99.0, 0.5, 0.0), DVec3::X, 999.0), &rewound(filter(), time)).unwrap();
    (hit.kind == AIMCAST_HIT_ENTITY).then_some(hit.point.x)
}

#[test]
fn fair_shots_at_a_strafing_mob_pass_under_latency() {
    let (world, x_at) = (recording_world(), |time: f64| 7.0 * time);
    let mob = world.add(&Entity::upright(0.6, 1.8, DVec3::ZERO)).unwrap();
    for tick in 0..40 {
        let now = f64::from(tick) / 20.0;
        place(&world, mob, x_at(now));
        world.record(now).unwrap();
        if tick >= 10 {
            let seen = now - 0.163;
            let shot = ray((x_at(seen) + 0.29, 1.0, -9.0), DVec3::Z, 20.0);
            assert_eq!(world.ray_cast(&shot, &rewound(filter(), seen)).unwrap().entity, mob);
            assert_eq!(world.ray_cast(&shot, &filter()).unwrap().entity, 0);
        }
    }
}

#[test]
fn an_entity_is_seen_from_its_first_record_until_it_is_removed() {
    let world = recording_world();
    world.record(0.0).unwrap();
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    assert_eq!(first_face(&world, 0.0), None);
    world.record(0.25).unwrap();
    world.record(0.5).unwrap();
    assert_eq!([0.2, 0.25, 0.4].map(|time| first_face(&world, time)), [None, Some(-0.5), Some(-0.5)]);

    let hit = from_above(&world, 0.0, 0.25).unwrap();
    assert_eq!(world.outline(&hit, &rewound(filter(), 0.25)).unwrap().len(), 12);
    assert_refused(world.outline(&hit, &rewound(filter(), 0.1)), AIMCAST_UNKNOWN_ID, "not been added");

    // The next entity takes the same slot.
    world.remove(&[id]).unwrap();
    let heir = world.add(&cube(DVec3::X * 3.0)).unwrap();
    assert_eq!(first_face(&world, 0.4), None);
    world.record(0.75).unwrap();
    assert_eq!([0.4, 0.6, 0.75].map(|time| first_face(&world, time)), [None, None, Some(2.5)]);
    assert_eq!(world.reach(heir, DVec3::ZERO, 0.5, &rewound(filter(), 0.6)).unwrap().distance, f64::INFINITY);
}

#[test]
fn a_teleport_is_never_found_on_the_way() {
    let world = recording_world();
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    // 80 m/s is a run, 400 m/s is a teleport, and so is any step between two records with one time.
    for (time, x) in [(0.0, 0.0), (0.125, 10.0), (0.25, 60.0), (0.375, 61.0), (0.375, 62.0), (0.5, 63.0)] {
        place(&world, id, x + 0.5);
        world.record(time).unwrap();
    }
    let faces = [0.0625, 0.24, 0.25, 0.3125, 0.375, 0.4375].map(|time| first_face(&world, time).unwrap());
    assert_eq!(faces, [5.0, 10.0, 60.0, 60.5, 62.0, 62.5]);
    let halfway = world.reach(id, DVec3::new(35.5, 0.5, 0.0), 0.5, &rewound(filter(), 0.5)).unwrap();
    assert_eq!(halfway.distance, 24.5);
}

#[test]
fn a_limb_that_extends_during_a_turn_is_found_on_its_spiral() {
    let world = recording_world();
    let id = world.add(&Entity::new(world.sphere(DVec3::ZERO, 0.1).unwrap(), DVec3::ZERO)).unwrap();
    world.record(0.0).unwrap();
    world.move_to(id, DVec3::ZERO, DQuat::from_rotation_y(3.0)).unwrap();
    world.move_parts(&[part_move(id, 0, DVec3::X * 10.0, DQuat::IDENTITY)]).unwrap();
    // A tree of one item culls nothing.
    world.add(&cube(DVec3::X * 50.0)).unwrap();
    world.record(0.5).unwrap();
    let halfway = DQuat::from_rotation_y(1.5) * DVec3::X * 5.0;
    let hit = world.ray_cast(&ray(halfway + DVec3::Y, DVec3::NEG_Y, 9.0), &rewound(filter(), 0.25)).unwrap();
    assert_near(hit.point, halfway + DVec3::Y * 0.1);
}

#[test]
fn a_body_and_its_flags_are_as_they_were_and_keep_their_shapes_alive() {
    let world = recording_world();
    let ball = world.sphere(DVec3::ZERO, 2.0).unwrap();
    let id = world.add(&Entity::new(ball, DVec3::ZERO).user_data(7)).unwrap();
    world.release_shape(ball).unwrap();
    world.record(0.0).unwrap();
    world.update(id, &cube(DVec3::ZERO).user_data(8), AIMCAST_UPDATE_ALL).unwrap();
    world.record(0.5).unwrap();
    world.update(id, &cube(DVec3::ZERO).flags(AIMCAST_ENTITY_DISABLED), AIMCAST_UPDATE_FLAGS).unwrap();
    world.record(1.0).unwrap();

    let seen = |time| from_above(&world, 0.0, time).map(|hit| (hit.user_data, hit.point.y)).unwrap();
    assert_eq!([0.4, 0.5, 0.9, 1.0].map(seen), [(7, 2.0), (8, 1.0), (8, 1.0), (0, 0.0)]);
    assert_eq!(world.stats().shapes, 1);
    world.record(1.5).unwrap();
    assert_eq!(world.stats().shapes, 0);
}

#[test]
fn a_time_outside_the_history_is_refused_with_its_range() {
    let world = World::new();
    assert_refused(from_above(&world, 0.0, 1.0), AIMCAST_INVALID_ARGUMENT, "aimcast_history_configure");
    assert_refused(world.record(1.0), AIMCAST_INVALID_ARGUMENT, "keeps no history");
    world.keep_history(1.0).unwrap();
    assert_refused(from_above(&world, 0.0, 1.0), AIMCAST_OVER_LIMIT, "the history is empty");
    (0..=12).for_each(|tick| world.record(f64::from(tick) * 0.25).unwrap());
    for time in [1.99, 3.01] {
        assert_refused(from_above(&world, 0.0, time), AIMCAST_OVER_LIMIT, "the history runs from 2.0 to 3.0");
    }
    assert_refused(from_above(&world, 0.0, f64::NAN), AIMCAST_INVALID_ARGUMENT, "filter.time is NaN");
    assert_refused(world.record(2.5), AIMCAST_INVALID_ARGUMENT, "3.0 is already recorded");
    assert_refused(world.record(f64::INFINITY), AIMCAST_INVALID_ARGUMENT, "time is inf");

    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    assert_refused(world.reach(id, DVec3::X, 0.6, &rewound(filter(), 2.5)), AIMCAST_OVER_LIMIT, "less span");
    assert_refused(world.reach(id, DVec3::X, 0.6, &filter()), AIMCAST_INVALID_ARGUMENT, "lacks");
    let unflagged = AimcastFilter { time: 2.5, ..filter() };
    assert_refused(world.reach(id, DVec3::X, 0.0, &unflagged), AIMCAST_INVALID_ARGUMENT, "lacks");

    let mut aim = lock::Aim::new(&world, looking(DVec3::NEG_Z * 5.0, DVec3::Z));
    aim.filter = rewound(aim.filter, 2.5);
    assert_refused(aim.touch(&world, DVec2::ZERO, 5.0), AIMCAST_INVALID_ARGUMENT, "does not take");
}

#[test]
fn bad_settings_are_refused_and_leave_the_history_alone() {
    let world = recording_world();
    world.record(5.0).unwrap();
    let good = world.history_settings().unwrap();
    for (settings, status, words) in [
        (AimcastHistorySettings { duration: -1.0, ..good }, AIMCAST_INVALID_ARGUMENT, "duration is negative"),
        (AimcastHistorySettings { max_records: 1, ..good }, AIMCAST_INVALID_ARGUMENT, "at least 2"),
        (AimcastHistorySettings { max_records: 4097, ..good }, AIMCAST_OVER_LIMIT, "limit is 4096"),
        (
            AimcastHistorySettings { teleport_speed: f64::NAN, ..good },
            AIMCAST_INVALID_ARGUMENT,
            "teleport_speed",
        ),
    ] {
        assert_refused(world.configure_history(&settings), status, words);
    }
    assert_eq!(world.history().unwrap().record_count, 1);
    assert_eq!(World::of_host(AIMCAST_HOST_UNREAL).history_settings().unwrap().teleport_speed, 10_000.0);
}

#[test]
fn an_infinite_teleport_speed_interpolates_every_step() {
    let world = World::new();
    let settings =
        AimcastHistorySettings { teleport_speed: f64::INFINITY, ..world.history_settings().unwrap() };
    world.configure_history(&settings).unwrap();
    let id = world.add(&cube(DVec3::X * 0.5)).unwrap();
    world.record(0.0).unwrap();
    place(&world, id, 800.5);
    world.record(0.001).unwrap();
    assert_eq!(first_face(&world, 0.0005), Some(400.0));
}

#[test]
fn a_pause_keeps_the_past_and_clearing_forgets_it() {
    let world = World::new();
    world
        .configure_history(&AimcastHistorySettings { max_records: 3, ..world.history_settings().unwrap() })
        .unwrap();
    world.add(&cube(DVec3::ZERO)).unwrap();
    [0.0, 0.1, 0.2, 0.3, 0.3, 0.3, 0.3].into_iter().for_each(|time| world.record(time).unwrap());
    let info = world.history().unwrap();
    assert_eq!((info.oldest_time, info.newest_time, info.record_count), (0.1, 0.3, 3));

    world.clear(AIMCAST_CLEAR_ENTITIES).unwrap();
    let info = world.history().unwrap();
    assert_eq!((info.record_count, info.is_enabled, info.bytes), (0, 1, 0));
    world.record(0.0).unwrap();
}

#[test]
fn the_history_takes_the_stated_memory_and_gives_it_back() {
    let world = World::new();
    let limb = world.capsule(DVec3::ZERO, DVec3::Y, 0.1).unwrap();
    let spot = |index: u32| DVec3::new(f64::from(index % 32), 0.0, f64::from(index / 32)) * 3.0;
    let crowd = |make: &dyn Fn(DVec3) -> Entity, count| (0..count).map(spot).map(make).collect::<Vec<_>>();
    let players = world.add_all(&crowd(&|at| Entity::of_parts(vec![part(limb); 16], at), 64)).unwrap();
    let props = world.add_all(&crowd(&cube, 1000)).unwrap();

    // The bytes that one second at 16 ticks a second takes, once the history has turned over.
    let bytes_with = |walkers: &[AimcastEntity], dancers: &[AimcastEntity]| {
        world.keep_history(1.0).unwrap();
        let mut bytes = Vec::new();
        for tick in 0..64 {
            let step = DVec3::Y * f64::from(tick) * 0.01;
            let moves =
                (0..).zip(walkers).map(|(index, &id)| entity_move(id, spot(index) + step, DQuat::IDENTITY));
            world.move_all(&moves.collect::<Vec<_>>()).unwrap();
            let poses = dancers.iter().map(|&id| part_move(id, 0, step, DQuat::IDENTITY));
            world.move_parts(&poses.collect::<Vec<_>>()).unwrap();
            world.record(f64::from(tick) / 16.0).unwrap();
            bytes.push(world.history().unwrap().bytes);
        }
        assert!(bytes[63] <= bytes[31] * 51 / 50, "the history keeps growing: {bytes:?}");
        bytes[63]
    };
    let still = bytes_with(&[], &[]);
    let (walking, dancing) = (bytes_with(&props, &[]) - still, bytes_with(&players, &players) - still);
    let each = [(still - 64 * 16 * 96) / 1064, walking / (16 * 1000), dancing / (16 * 64) - 16 * 96];
    assert!(each[0] <= 540 && each[1] <= 230 && each[2] <= 490, "{each:?}");

    let with_history = world.stats().bytes - world.history().unwrap().bytes;
    world.keep_history(0.0).unwrap();
    assert_eq!((world.stats().bytes, world.history().unwrap().bytes), (with_history, 0));
    world.release_shape(limb).unwrap();
    world.remove(&players).unwrap();
    assert_eq!(world.stats().shapes, 0);
}

#[test]
fn reach_finds_the_moment_at_which_a_runner_passed() {
    let world = recording_world();
    let id = world.add(&Entity::new(world.sphere(DVec3::ZERO, 0.5).unwrap(), DVec3::ZERO)).unwrap();
    for tick in 0..=10 {
        place(&world, id, f64::from(tick));
        world.record(f64::from(tick) * 0.1).unwrap();
    }
    let eye = DVec3::new(4.37, 0.0, 3.0);
    let reach = world.reach(id, eye, 0.8, &rewound(filter(), 1.0)).unwrap();
    assert!((reach.distance - 2.5).abs() < 1e-12 && (reach.time - 0.437).abs() < 1e-7, "{reach:?}");

    let late = world.reach(id, eye, 0.163, &rewound(filter(), 1.0)).unwrap();
    assert!((late.distance - 4.5).abs() < 1e-9 && (late.time - 0.837).abs() < 1e-12, "{late:?}");
    let now =
        world.reach(id, DVec3::new(10.0, 3.0, 0.0), 0.0, &AimcastFilter { margin: 1.0, ..filter() }).unwrap();
    assert_eq!((now.distance, now.time), (1.5, 0.0));
    assert_near(now.point, (10.0, 1.5, 0.0));
    let unseen = AimcastFilter { layers: 2, ..filter() };
    assert_eq!(world.reach(id, eye, 0.0, &unseen).unwrap().distance, f64::INFINITY);
}
