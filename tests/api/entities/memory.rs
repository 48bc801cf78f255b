//! Running out of memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use glam::DVec3;

use crate::churn::Crowd;
use crate::timeline::Timeline;
use aimcast_tools::*;

/// The system's allocator, which fails once a thread has used up its ration.
struct Rationed;

thread_local! {
    static RATION: Cell<usize> = const { Cell::new(usize::MAX) };
}

unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let ration = RATION.replace(RATION.get().saturating_sub(1));
        if ration == 0 { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

fn with_ration<T>(allocations: usize, call: impl FnOnce() -> T) -> T {
    RATION.set(allocations);
    let result = call();
    RATION.set(usize::MAX);
    result
}

#[test]
fn an_add_that_runs_out_of_memory_adds_nothing() {
    let mut outcomes = [0, 0];
    for ration in 0..70 {
        let mut crowd = Crowd::new(&[DVec3::ZERO]);
        crowd.spawn(30);
        let new: Vec<_> = (0..60).map(|_| crowd.describe()).collect();
        let (descs, mut ids) = (new.iter().map(Entity::raw).collect::<Vec<_>>(), [0; 60]);
        let (world, size) = (crowd.world.handle(), size_of::<AimcastEntityDesc>());
        let status = with_ration(ration, || unsafe {
            aimcast_entity_add(world, descs.as_ptr(), 60, size, ids.as_mut_ptr())
        });
        if status == AIMCAST_OK {
            crowd.members.extend(ids.into_iter().zip(new));
        } else {
            assert_eq!((status, ids), (AIMCAST_OUT_OF_MEMORY, [0; 60]));
        }
        outcomes[usize::from(status == AIMCAST_OK)] += 1;
        assert_eq!(crowd.world.stats().entities, crowd.members.len() as u64);
        (0..10).for_each(|_| crowd.check());
    }
    assert!(outcomes[0] > 10 && outcomes[1] > 10, "{outcomes:?}");
}

#[test]
fn moving_and_removing_need_no_memory() {
    for most in [0, 3, 12] {
        let mut crowd = Crowd::new(&[DVec3::ZERO, DVec3::splat(1e6)]);
        crowd.spawn(600);
        for _ in 0..100 {
            let (moves, ration) = (crowd.stir(0.8), crowd.rng.below(most + 1));
            with_ration(ration, || crowd.world.move_all(&moves)).unwrap();
            let gone: Vec<_> = crowd.members.drain(..5).map(|(id, _)| id).collect();
            with_ration(ration, || crowd.world.remove(&gone)).unwrap();
            (0..3).for_each(|_| crowd.check());
        }
    }
}

#[test]
fn a_crowd_that_turns_over_does_not_grow() {
    let mut crowd = Crowd::new(&[DVec3::ZERO]);
    crowd.spawn(500);
    let first = crowd.world.stats().bytes;
    for _ in 0..500 {
        let moves = crowd.stir(1.0);
        crowd.world.move_all(&moves).unwrap();
        crowd.world.remove(&crowd.members.drain(..20).map(|(id, _)| id).collect::<Vec<_>>()).unwrap();
        crowd.spawn(20);
    }
    assert!(crowd.world.stats().bytes < 2 * first, "{first} bytes became {}", crowd.world.stats().bytes);
}

#[test]
fn a_record_that_runs_out_of_memory_records_nothing() {
    let mut timeline = Timeline::new(6, DVec3::ZERO, 12, 0.2);
    let mut failures = 0;
    for _ in 0..12 {
        timeline.stir();
        let (world, time) = (&timeline.world, timeline.time() + 0.05);
        let state = || (AimcastHistoryInfo { bytes: 0, ..world.history().unwrap() }, world.stats().shapes);
        let before = state();
        for allowed in 0.. {
            match with_ration(allowed, || aimcast_history_record(world.handle(), time)) {
                AIMCAST_OK => break,
                status => assert_eq!((status, state()), (AIMCAST_OUT_OF_MEMORY, before)),
            }
            failures += 1;
        }
        timeline.record(time);
        let origin = timeline.place();
        for &id in timeline.now.keys() {
            let reach = |filter| timeline.world.reach(id, origin, 0.0, &filter).unwrap().distance;
            assert_eq!(reach(rewound(filter(), time)), reach(filter()));
        }
    }
    assert!(failures > 30, "only {failures} records failed");

    // No copy that was taken back still holds a shape.
    let world = &timeline.world;
    world.remove(&timeline.now.keys().copied().collect::<Vec<_>>()).unwrap();
    timeline.shapes.iter().for_each(|&shape| world.release_shape(shape).unwrap());
    [2000.0, 3000.0].into_iter().for_each(|time| world.record(time).unwrap());
    assert_eq!(world.stats().shapes, 0);
}
