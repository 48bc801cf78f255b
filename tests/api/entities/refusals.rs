//! Bad input gets a status and a message, and changes nothing.

use glam::{DQuat, DVec3};

use crate::cube;
use aimcast_tools::*;

#[test]
fn one_bad_desc_refuses_the_whole_call() {
    type Spoil = fn(&mut Entity);
    let (invalid, over) = (AIMCAST_INVALID_ARGUMENT, AIMCAST_OVER_LIMIT);
    let cases: [(Spoil, AimcastStatus, &str); 21] = [
        (|e| e.desc.position.y = f64::NAN, invalid, "position.y is NaN"),
        (|e| e.desc.position.z = 2e13, over, "position.z is 2e13"),
        (|e| e.desc.rotation.w = 0.0, invalid, "rotation is zero"),
        (|e| e.desc.flags = 64, invalid, "flags has unknown bits 0x40"),
        (|e| e.desc.pick_radius = -1.0, invalid, "pick_radius is negative"),
        (|e| e.desc.priority = f64::INFINITY, invalid, "priority is inf"),
        (|e| e.desc.velocity.x = f64::NAN, invalid, "velocity.x is NaN"),
        (|e| e.desc.camera_distance = -1.0, invalid, "camera_distance is negative"),
        (|e| e.parts[0].flags = 2, invalid, "parts[0].flags has unknown bits"),
        (|e| e.desc.body = 3, invalid, "body is 3"),
        (|e| e.desc.body = AIMCAST_BODY_UPRIGHT, invalid, "part_count is 1, but body"),
        (|e| *e = Entity::upright(1.0, -1.0, DVec3::ZERO), invalid, "height is negative"),
        (|e| e.parts.clear(), invalid, "part_count is 0"),
        (|e| e.parts = vec![e.parts[0]; 4097], over, "part_count is 4097"),
        (|e| e.parts[0].shape = 0, AIMCAST_UNKNOWN_ID, "parts[0].shape is 0x0"),
        (|e| e.parts[0].scale.x = 2.0, invalid, "parts[0].scale is [2, 1, 1], but a sphere"),
        (|e| e.parts[0].scale.x = 0.0, invalid, "parts[0].scale is [0, 1, 1]; no component"),
        (|e| e.parts[0].scale = DVec3::splat(1e7).into(), over, "parts[0].scale"),
        (|e| e.points = vec![e.points[0]; 65], over, "point_count is 65"),
        (|e| e.points[0].part = 1, invalid, "points[0].part is 1, but flags lacks"),
        (
            |e| (e.points[0].flags, e.points[0].part) = (AIMCAST_POINT_ON_PART, 1),
            invalid,
            "points[0].part is 1, but the",
        ),
    ];
    let world = World::new();
    let good = Entity::new(world.sphere(DVec3::ZERO, 1.0).unwrap(), DVec3::X)
        .points(vec![lock_point(DVec3::Y, 0.0)]);
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    let before = (world.stats(), world.entity(id));
    for (spoil, status, words) in cases {
        let (mut descs, words) = ([good.clone(), good.clone()], format!("descs[1].{words}"));
        spoil(&mut descs[1]);
        assert_refused(world.add_all(&descs), status, &words);
        assert_refused(world.update_all(&[id, id], &descs, AIMCAST_UPDATE_ALL), status, &words);
        assert_eq!((world.stats(), world.entity(id)), before);
    }
}

#[test]
fn one_bad_item_refuses_a_whole_move_or_removal() {
    let world = World::new();
    let [dragon, upright] =
        [Entity::dragon(DVec3::ZERO), cube(DVec3::ZERO)].map(|entity| world.add(&entity).unwrap());
    let (before, still, invalid) = (world.entity(dragon), DQuat::IDENTITY, AIMCAST_INVALID_ARGUMENT);

    let moving = |bad| world.move_all(&[entity_move(dragon, DVec3::X, still), bad]);
    assert_refused(moving(entity_move(dragon, DVec3::NAN, still)), invalid, "moves[1].position.x is NaN");
    assert_refused(
        moving(entity_move(dragon, DVec3::X, DQuat::NAN)),
        invalid,
        "moves[1].rotation is not finite",
    );
    assert_refused(moving(entity_move(0, DVec3::X, still)), AIMCAST_UNKNOWN_ID, "moves[1].entity is 0x0");

    let posing = |id, part| {
        world
            .move_parts(&[part_move(dragon, 0, DVec3::Y * 99.0, still), part_move(id, part, DVec3::X, still)])
    };
    assert_refused(posing(dragon, 8), invalid, "moves[1].part is 8");
    assert_refused(posing(upright, 0), invalid, "moves[1].entity is upright");
    assert_refused(posing(77, 0), AIMCAST_UNKNOWN_ID, "moves[1].entity is 0x4d");

    assert_refused(world.remove(&[dragon, 77]), AIMCAST_UNKNOWN_ID, "entities[1] is 0x4d");
    assert_refused(world.update(dragon, &cube(DVec3::X), 1 << 11), invalid, "fields has unknown bits");
    let null =
        unsafe { aimcast_entity_move(world.handle(), std::ptr::null(), 1, size_of::<AimcastEntityMove>()) };
    assert_refused(check(null), invalid, "moves is null");
    assert_eq!(world.entity(dragon), before);
}

#[test]
fn a_body_cannot_lose_the_part_that_a_point_follows() {
    let world = World::new();
    let on_wing =
        AimcastLockPoint { flags: AIMCAST_POINT_ON_PART, part: AIMCAST_DRAGON_WING, ..Default::default() };
    let id = world.add(&Entity::dragon(DVec3::ZERO).points(vec![on_wing])).unwrap();
    assert_refused(
        world.update(id, &cube(DVec3::X), AIMCAST_UPDATE_BODY),
        AIMCAST_INVALID_ARGUMENT,
        "points[0].part is 6",
    );
    world.update(id, &cube(DVec3::X), AIMCAST_UPDATE_BODY | AIMCAST_UPDATE_POINTS).unwrap();
}
