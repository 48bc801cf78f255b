//! Upright boxes, the dragon, and bodies of parts.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DQuat, DVec3, dvec3};

use crate::{assert_near, look};
use aimcast_tools::*;

/// Takes +z to +x.
const QUARTER_TURN: DQuat = DQuat::from_xyzw(0.0, FRAC_1_SQRT_2, 0.0, FRAC_1_SQRT_2);

#[test]
fn an_upright_box_stands_on_its_position_and_never_turns() {
    for (host, up) in [(AIMCAST_HOST_MINECRAFT, DVec3::Y), (AIMCAST_HOST_UNREAL, DVec3::Z)] {
        let (world, at) = (World::of_host(host), dvec3(10.0, 20.0, 30.0));
        let id = world.add(&Entity::upright(0.5, 2.0, at).turned(Rng::new(1).rotation())).unwrap();
        let (info, across) = (world.entity(id).unwrap(), (DVec3::ONE - up) * 0.25);
        assert_eq!(
            info.bounds,
            AimcastBox { min: (at - across).into(), max: (at + across + up * 2.0).into() }
        );
        assert_near(info.eye, at + up * 1.7);
        assert_eq!((info.body, info.part_count), (AIMCAST_BODY_UPRIGHT, 1));
        let hit = look(&world, at + across + up * 5.0, -up);
        assert_eq!((hit.entity, hit.distance, hit.normal), (id, 3.0, up.into()));
    }
}

#[test]
fn the_dragon_has_eight_parts_of_the_games_sizes() {
    let sizes =
        [(1.0, 1.0), (3.0, 3.0), (5.0, 3.0), (2.0, 2.0), (2.0, 2.0), (2.0, 2.0), (4.0, 2.0), (4.0, 2.0)];
    for (host, up, metre) in [(AIMCAST_HOST_MINECRAFT, DVec3::Y, 1.0), (AIMCAST_HOST_UNREAL, DVec3::Z, 100.0)]
    {
        let world = World::of_host(host);
        let id = world.add(&Entity::dragon(DVec3::ZERO)).unwrap();
        assert_eq!(world.entity(id).unwrap().part_count, AIMCAST_DRAGON_PART_COUNT);
        for (part, (width, height)) in (0..).zip(sizes) {
            let at = up * metre * 100.0 * f64::from(part + 1);
            world.move_parts(&[part_move(id, part, at, QUARTER_TURN)]).unwrap();
            let side = look(&world, at + (up * 0.5 - DVec3::X * 10.0) * metre, DVec3::X);
            let top = look(&world, at + up * 10.0 * metre, -up);
            assert_eq!((side.part, side.distance), (part, (10.0 - width / 2.0) * metre));
            assert_eq!((top.part, top.distance), (part, (10.0 - height) * metre));
        }
    }
}

#[test]
fn the_dragons_parts_swing_round_with_it() {
    let world = World::new();
    let id = world.add(&Entity::dragon(DVec3::ZERO)).unwrap();
    assert_eq!(look(&world, (0.0, 0.5, 20.0), DVec3::NEG_Z).part, AIMCAST_DRAGON_HEAD);
    world.move_to(id, DVec3::ZERO, QUARTER_TURN).unwrap();
    assert_eq!(look(&world, (20.0, 2.0, 0.0), DVec3::NEG_X).part, AIMCAST_DRAGON_NECK);
    assert_eq!(look(&world, (-20.0, 2.0, 0.0), DVec3::X).part, AIMCAST_DRAGON_TAIL + 2);
    assert_eq!(look(&world, (0.0, 3.5, 20.0), DVec3::NEG_Z).part, AIMCAST_DRAGON_WING + 1);
    assert_eq!(look(&world, (0.0, 0.5, 20.0), DVec3::NEG_Z).part, AIMCAST_DRAGON_BODY);
}

#[test]
fn a_part_is_scaled_then_posed_within_its_entity() {
    let world = World::new();
    let cube = world.cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
    let arm = AimcastPart {
        position: (DVec3::Z * 10.0).into(),
        rotation: QUARTER_TURN.into(),
        scale: dvec3(3.0, 1.0, -0.5).into(),
        shape: cube,
        ..part(0)
    };
    let id = world.add(&Entity::of_parts(vec![part(cube), arm], DVec3::Y).turned(QUARTER_TURN)).unwrap();
    let hit = look(&world, (20.0, 1.0, 0.0), DVec3::NEG_X);
    assert_eq!(hit.part, 1);
    assert_near(hit.point, (13.0, 1.0, 0.0));

    world.move_parts(&[part_move(id, 1, DVec3::Y * 50.0, DQuat::IDENTITY)]).unwrap();
    assert_eq!(look(&world, (20.0, 1.0, 0.0), DVec3::NEG_X).part, 0);
    assert_near(look(&world, (20.0, 51.0, 0.0), DVec3::NEG_X).point, (0.5, 51.0, 0.0));
}

#[test]
fn a_shape_lives_until_its_last_user_has_gone() {
    let world = World::new();
    let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
    let [first, second] = [0.0, 5.0].map(|y| world.add(&Entity::new(ball, DVec3::Y * y)).unwrap());
    world.release_shape(ball).unwrap();
    assert_refused(world.add(&Entity::new(ball, DVec3::ZERO)), AIMCAST_UNKNOWN_ID, "descs[0].parts[0].shape");
    world.remove(&[first]).unwrap();
    let other = world.sphere(DVec3::ZERO, 2.0).unwrap();
    assert_eq!((look(&world, DVec3::ZERO, DVec3::Y).distance, world.stats().shapes), (4.0, 2));
    world.update(second, &Entity::new(other, DVec3::ZERO), AIMCAST_UPDATE_BODY).unwrap();
    assert_eq!((look(&world, DVec3::ZERO, DVec3::Y).distance, world.stats().shapes), (3.0, 1));
}

#[test]
fn a_lock_point_follows_its_part_unscaled() {
    let world = World::new();
    let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
    let head = AimcastPart { scale: DVec3::splat(0.5).into(), ..part(ball) };
    let nose = AimcastLockPoint { flags: AIMCAST_POINT_ON_PART, part: 1, ..lock_point(DVec3::X * 0.25, 0.0) };
    let id = world.add(&Entity::of_parts(vec![part(ball), head], DVec3::ZERO).points(vec![nose])).unwrap();
    world.move_to(id, DVec3::Z * 10.0, QUARTER_TURN).unwrap();
    world.move_parts(&[part_move(id, 1, dvec3(1.0, 2.0, 0.0), QUARTER_TURN)]).unwrap();
    let mut aim = lock::Aim::new(&world, camera::looking(DVec3::ZERO, DVec3::Z));
    assert_near(aim.preview(&world).unwrap().expect("it is in view").position, (-0.25, 2.0, 9.0));
}
