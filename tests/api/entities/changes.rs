//! Updating, removing and filtering.

use glam::{DQuat, DVec3};

use crate::{cube, look};
use aimcast_tools::*;

#[test]
fn an_update_changes_only_the_fields_that_it_names() {
    let world = World::new();
    let new = Entity::upright(3.0, 3.0, DVec3::X).points(vec![lock_point(DVec3::Y, 0.0)]).with(|desc| {
        (desc.layers, desc.flags, desc.user_data, desc.group, desc.pick_radius, desc.priority) =
            (6, 4, 7, 8, 0.5, 2.0);
        (desc.velocity.x, desc.camera_distance) = (3.0, 9.0);
    });
    // In the order of the AIMCAST_UPDATE_* bits.
    let fields = |id| {
        let info = world.entity(id).unwrap();
        let whole =
            [info.point_count.into(), info.layers.into(), info.flags.into(), info.user_data, info.group];
        [
            &[info.position.x, info.bounds.max.y][..],
            &whole.map(|value| value as f64),
            &[info.pick_radius, info.priority, info.velocity.x, info.camera_distance],
        ]
        .concat()
    };
    let changed = fields(world.add(&new).unwrap());
    assert_eq!(AIMCAST_UPDATE_ALL, (1 << changed.len()) - 1);
    for (bit, &value) in changed.iter().enumerate() {
        let id = world.add(&cube(DVec3::ZERO)).unwrap();
        let mut expected = fields(id);
        assert_ne!(std::mem::replace(&mut expected[bit], value), value);
        world.update(id, &new, 1 << bit).unwrap();
        assert_eq!(fields(id), expected);
    }
}

#[test]
fn an_update_reads_no_field_that_it_does_not_name() {
    let world = World::new();
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    let mut desc = std::mem::MaybeUninit::<AimcastEntityDesc>::uninit();
    let garbage = unsafe {
        desc.as_mut_ptr().write_bytes(0xff, 1);
        AimcastEntityDesc { group: 5, ..desc.assume_init() }
    };
    let size = size_of::<AimcastEntityDesc>();
    check(unsafe { aimcast_entity_update(world.handle(), &id, &garbage, 1, size, AIMCAST_UPDATE_GROUP) })
        .unwrap();
    assert_eq!(world.entity(id).unwrap().group, 5);

    let reserved = cube(DVec3::ZERO).with(|desc| desc.reserved = 1);
    assert_refused(world.add(&reserved), AIMCAST_INVALID_ARGUMENT, "descs[0].reserved is 1");
}

#[test]
fn an_entity_may_be_named_twice_in_one_call() {
    let world = World::new();
    let id = world.add(&cube(DVec3::ZERO)).unwrap();
    world.move_all(&[50.0, 9.0].map(|y| entity_move(id, DVec3::Y * y, DQuat::IDENTITY))).unwrap();
    assert_eq!(look(&world, DVec3::ZERO, DVec3::Y).distance, 9.0);
    world
        .update_all(&[id, id], &[Entity::dragon(DVec3::X), cube(DVec3::Y * 4.0)], AIMCAST_UPDATE_ALL)
        .unwrap();
    assert_eq!(look(&world, DVec3::ZERO, DVec3::Y).distance, 4.0);
    world.remove(&[id, id]).unwrap();
    assert_eq!((world.stats().entities, look(&world, DVec3::ZERO, DVec3::Y).kind), (0, AIMCAST_HIT_NONE));
}

#[test]
fn an_id_stays_stale_after_a_removal_or_a_clear() {
    let world = World::new();
    let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
    let old = world.add_all(&vec![Entity::new(ball, DVec3::ZERO); 3]).unwrap();
    world.remove(&old[..1]).unwrap();
    world.clear(AIMCAST_CLEAR_ENTITIES).unwrap();
    let new = world
        .add_all(&vec![Entity::new(world.sphere(DVec3::Y * 3.0, 1.0).unwrap(), DVec3::ZERO); 2])
        .unwrap();
    for id in old {
        assert_refused(world.entity(id), AIMCAST_UNKNOWN_ID, "entity is 0x");
    }
    assert_refused(world.release_shape(ball), AIMCAST_UNKNOWN_ID, "shape is 0x");
    assert_eq!(Some(look(&world, DVec3::ZERO, DVec3::Y).entity), new.into_iter().min());
}

#[test]
fn a_filter_passes_over_layers_groups_ids_and_the_disabled() {
    let world = World::new();
    let row = [
        cube(DVec3::Y).flags(AIMCAST_ENTITY_DISABLED),
        cube(DVec3::Y * 3.0).with(|desc| desc.layers = 2),
        cube(DVec3::Y * 5.0).with(|desc| desc.group = 9),
        cube(DVec3::Y * 7.0),
        cube(DVec3::Y * 9.0),
    ];
    let ids = world.add_all(&row).unwrap();
    let first =
        |filter: &AimcastFilter| world.ray_cast(&ray(DVec3::ZERO, DVec3::Y, 20.0), filter).unwrap().entity;
    let mut filter = filter();
    assert_eq!(first(&filter), ids[1]);
    filter.layers = 1;
    assert_eq!(first(&filter), ids[2]);
    filter.ignore_group = 9;
    assert_eq!(first(&filter), ids[3]);
    (filter.ignore, filter.ignore_count) = (&ids[3], 1);
    assert_eq!(first(&filter), ids[4]);
}

#[test]
fn a_shorter_move_has_no_rotation() {
    let world = World::new();
    let ids = world.add_all(&vec![cube(DVec3::ZERO).turned(Rng::new(1).rotation()); 2]).unwrap();
    let moves = [[ids[0], 0, 1f64.to_bits(), 0], [ids[1], 0, 2f64.to_bits(), 0]];
    check(unsafe { aimcast_entity_move(world.handle(), moves.as_ptr().cast(), 2, 32) }).unwrap();
    let info = world.entity(ids[1]).unwrap();
    assert_eq!((info.position.y, info.rotation), (2.0, DQuat::IDENTITY.into()));
}
