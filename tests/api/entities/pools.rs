//! Entities that leave the trees and return, and the fields that take no memory until they are set.

use aimcast_tools::*;
use glam::{DQuat, DVec3};

use crate::{assert_near, cube, look};

#[test]
fn a_pooled_entity_is_found_just_while_it_is_enabled_and_on_a_layer() {
    let (world, mut rng) = (World::new(), Rng::new(5));
    let describe = |rng: &mut Rng, index: usize| {
        let (flags, layers) = (rng.pick(&[3, AIMCAST_ENTITY_DISABLED]), rng.pick(&[1, 1, 0]));
        cube((2.0 * index as f64, 0.0, rng.range(0.0, 50.0))).flags(flags).with(|desc| desc.layers = layers)
    };
    let mut pool: Vec<_> = (0..150).map(|index| describe(&mut rng, index)).collect();
    let ids = world.add_all(&pool).unwrap();
    for _ in 0..60 {
        // Some are named twice in a batch.
        let chosen: Vec<_> = (0..rng.pick(&[1, 10, 200])).map(|_| rng.below(pool.len())).collect();
        let descs: Vec<_> = chosen.iter().map(|&index| describe(&mut rng, index)).collect();
        let named: Vec<_> = chosen.iter().map(|&index| ids[index]).collect();
        world
            .update_all(&named, &descs, AIMCAST_UPDATE_POSE | AIMCAST_UPDATE_FLAGS | AIMCAST_UPDATE_LAYERS)
            .unwrap();
        chosen.into_iter().zip(descs).for_each(|(index, desc)| pool[index] = desc);

        let moved = rng.below(pool.len());
        pool[moved].desc.position.z += 7.0;
        world.move_to(ids[moved], pool[moved].desc.position.into(), DQuat::IDENTITY).unwrap();
        for (&id, Entity { desc, .. }) in ids.iter().zip(&pool) {
            let expected = if desc.flags == 3 && desc.layers == 1 { id } else { 0 };
            assert_eq!(
                look(&world, DVec3::from(desc.position) + DVec3::Y * 9.0, DVec3::NEG_Y).entity,
                expected
            );
        }
    }
    world.remove(&ids).unwrap();
}

#[test]
fn a_disabled_pool_is_in_no_tree() {
    let bytes = |flags| {
        let world = World::new();
        world.add_all(&vec![cube(DVec3::ZERO).flags(flags); 2000]).unwrap();
        world.stats().bytes
    };
    // A tree takes 256 bytes for every eight entities, at the least.
    assert!(bytes(AIMCAST_ENTITY_DISABLED) + 2000 * 32 <= bytes(0));
}

#[test]
fn removing_entities_and_shapes_gives_their_memory_back() {
    let world = World::new();
    let shapes: Vec<_> = (0..5000).map(|_| world.sphere(DVec3::ZERO, 0.5).unwrap()).collect();
    let crowd: Vec<_> =
        (0..).zip(&shapes).map(|(x, &shape)| Entity::new(shape, DVec3::X * f64::from(2 * x))).collect();
    let (ids, full) = (world.add_all(&crowd).unwrap(), world.stats().bytes);
    let (&last, rest) = ids.split_last().unwrap();
    world.remove(rest).unwrap();
    shapes.iter().for_each(|&shape| world.release_shape(shape).unwrap());
    assert!(world.stats().bytes < full / 4, "{full} bytes became {}", world.stats().bytes);

    assert_eq!(look(&world, DVec3::NEG_X, DVec3::X).entity, last);
    assert_refused(world.entity(ids[0]), AIMCAST_UNKNOWN_ID, "names no entity");
    let again = world.add_all(&vec![cube(DVec3::NEG_Y * 0.5); 1000]).unwrap();
    assert_eq!(look(&world, DVec3::NEG_X, DVec3::X).entity, *again.iter().min().unwrap());
}

#[test]
fn the_crosshair_follows_a_pick_radius_as_it_changes() {
    let world = World::new();
    let tilted = Entity::new(world.cuboid(DVec3::ZERO, DVec3::splat(0.1)).unwrap(), DVec3::Z * 3.0)
        .turned(DQuat::from_rotation_arc(DVec3::ONE.normalize(), DVec3::Y));
    let id = world.add_all(&[tilted.clone(), cube(DVec3::X * 50.0)]).unwrap()[0];
    let (crosshair, past_the_corner) =
        (world.crosshair(AIMCAST_REACH_CREATIVE).unwrap(), ray(DVec3::Y * 1.89, DVec3::Z, 9.0));
    for (radius, expected) in [(0.0, 0), (1.0, id), (0.9, 0)] {
        world
            .update(id, &tilted.clone().with(|desc| desc.pick_radius = radius), AIMCAST_UPDATE_PICK_RADIUS)
            .unwrap();
        assert_eq!(world.crosshair_pick(&past_the_corner, &crosshair, &filter()).unwrap().entity, expected);
    }
}

#[test]
fn velocity_is_what_the_host_last_gave_and_costs_nothing_until_then() {
    let world = World::new();
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    let still = entity_move(id, DVec3::X, DQuat::IDENTITY);
    world.move_all(&[still]).unwrap();
    let before = world.stats().bytes;
    world.move_all(&[AimcastEntityMove { velocity: DVec3::Z.into(), ..still }]).unwrap();
    assert_near(world.entity(id).unwrap().velocity, DVec3::Z);
    assert!(world.stats().bytes > before);

    let bad = AimcastEntityMove { velocity: DVec3::NAN.into(), ..still };
    assert_refused(world.move_all(&[still, bad]), AIMCAST_INVALID_ARGUMENT, "moves[1].velocity.x is NaN");
    assert_near(world.entity(id).unwrap().velocity, DVec3::Z);
    world.move_all(&[still]).unwrap();
    assert_near(world.entity(id).unwrap().velocity, DVec3::ZERO);

    let boss = cube(DVec3::ZERO).with(|desc| (desc.velocity, desc.camera_distance) = (DVec3::Y.into(), 9.0));
    let boss = world.add(&boss).unwrap();
    let extras = |id| world.entity(id).map(|info| (info.velocity.y, info.camera_distance)).unwrap();
    assert_eq!(extras(boss), (1.0, 9.0));
    world.remove(&[boss]).unwrap();
    assert_eq!(extras(world.add(&cube(DVec3::ZERO)).unwrap()), (0.0, 0.0));
}
