//! Worlds give back what they take, and know how much that is.

use super::allocator::{held, rationed};
use super::*;

#[test]
fn ten_thousand_worlds_leave_nothing_behind() {
    drop(furnished());
    let before = held();
    (0..10_000).for_each(|_| drop(furnished()));
    assert_eq!(held(), before);
}

#[test]
fn the_reported_bytes_are_those_that_were_allocated() {
    let (mut rng, before) = (Rng::new(1), held());
    let world = furnished();
    for _ in 0..3000 {
        world.set_cell(rng.point(-90.0, 90.0).as_ivec3(), rng.below(6) as u32).unwrap();
        world.add(&Entity::upright(0.6, 1.8, rng.point(-90.0, 90.0))).unwrap();
    }
    let ratio = world.stats().bytes as f64 / (held() - before) as f64;
    assert!((0.98..1.02).contains(&ratio), "reported / allocated = {ratio}");
}

#[test]
fn creating_a_world_without_memory_gives_a_status() {
    let mut world = 0;
    let (status, _) = rationed(0, || unsafe { aimcast_world_create(std::ptr::null(), &mut world) });
    assert_eq!((status, world), (AIMCAST_OUT_OF_MEMORY, 0));
}

#[test]
fn a_record_that_runs_out_of_memory_does_not_change_later_ids() {
    let next_id = |allowed: usize| {
        let world = World::new();
        let (handle, ball) = (world.handle(), || world.sphere(DVec3::ZERO, 1.0).unwrap());
        let shapes = [0; 5].map(|_| ball());
        let entities = shapes.map(|shape| world.add(&Entity::new(shape, DVec3::ZERO)).unwrap());
        unsafe {
            assert_eq!(aimcast_history_configure(handle, std::ptr::null()), AIMCAST_OK);
            let (status, _) = rationed(allowed, || aimcast_history_record(handle, 0.0));
            assert_eq!(aimcast_history_record(handle, 0.0), AIMCAST_OK);
            // The history is left as the shapes' last user, so it decides the order in which their slots are reused.
            assert_eq!(shapes.map(|shape| aimcast_shape_release(handle, shape)), [AIMCAST_OK; 5]);
            assert_eq!(aimcast_entity_remove(handle, entities.as_ptr(), 5), AIMCAST_OK);
            assert_eq!(aimcast_history_configure(handle, std::ptr::null()), AIMCAST_OK);
            (status, ball())
        }
    };
    let (_, usual) = next_id(usize::MAX);
    let failures = Vec::from_iter((0..).map(next_id).take_while(|(status, _)| *status != AIMCAST_OK));
    assert!(!failures.is_empty() && failures.iter().all(|(_, id)| *id == usual), "{failures:x?}");
}

#[test]
fn letting_go_needs_no_memory() {
    let world = furnished();
    let id = world.add(&Entity::upright(1.0, 1.0, DVec3::ZERO)).unwrap();
    let handle = world.handle();
    let (statuses, _) = rationed(0, || unsafe {
        [
            aimcast_entity_remove(handle, &id, 1),
            aimcast_section_unload(handle, &ivec3(-1, -1, 0).into()),
            aimcast_column_unload(handle, 0, 0),
            aimcast_world_clear(handle, AIMCAST_CLEAR_BLOCK_TYPES | AIMCAST_CLEAR_ENTITIES),
            aimcast_world_destroy(handle),
        ]
    });
    assert_eq!(statuses, [AIMCAST_OK; 5]);
}
