//! Readers, writers and destroy, racing.

use std::sync::Barrier;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::*;

#[test]
fn a_query_sees_all_of_a_change_or_none_of_it() {
    let world = World::new();
    let place = |x: usize, z: f64| dvec3(x as f64 * 2.0, 0.0, z);
    let ids =
        world.add_all(&Vec::from_iter((0..100).map(|x| Entity::upright(1.0, 1.0, place(x, 1.0))))).unwrap();
    let rays = Vec::from_iter((0..100).map(|x| ray(place(x, 0.0).with_y(0.5), DVec3::Z, f64::INFINITY)));
    const LAST_Z: u32 = 300;
    let is_done = AtomicBool::new(false);
    // Each ray must hit its own entity, and all at one distance.
    let common_distance = || {
        let hits = world.ray_cast_batch(&rays, &filter()).unwrap();
        assert!(hits.iter().map(|hit| hit.entity).eq(ids.iter().copied()), "a ray missed its entity");
        assert!(hits.iter().all(|hit| hit.distance == hits[0].distance), "a query saw half of a change");
        hits[0].distance
    };
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let mut last = common_distance();
                while !is_done.load(Acquire) {
                    let distance = common_distance();
                    assert!(distance >= last, "a query saw an older world than the one before it");
                    last = distance;
                }
                assert_eq!(common_distance(), f64::from(LAST_Z) - 0.5);
            });
        }
        // This loop ends only if readers that never pause do not starve a writer.
        for z in 2..=LAST_Z {
            let moves =
                ids.iter().enumerate().map(|(x, &id)| entity_move(id, place(x, z.into()), DQuat::IDENTITY));
            world.move_all(&Vec::from_iter(moves)).unwrap();
        }
        is_done.store(true, Release);
    });
}

#[test]
fn destroy_races_with_readers_writers_and_itself() {
    const THREADS: usize = 9;
    let (handle, barrier, destroyed) = (AtomicU64::new(0), Barrier::new(THREADS), AtomicU64::new(0));
    let rounds = 300;
    let work = |role: usize, world: AimcastWorld, rng: &mut Rng| unsafe {
        match role % 3 {
            0 => {
                let mut hit = AimcastHit::default();
                let ray = ray(DVec3::ZERO, rng.direction(), 50.0);
                aimcast_sphere_cast(
                    world,
                    &ray,
                    rng.pick(&[0.0, 1.0]),
                    std::ptr::null(),
                    &mut hit,
                    size_of_val(&hit),
                )
            }
            1 => aimcast_cell_set(world, &rng.point(-40.0, 40.0).as_ivec3().into(), rng.below(6) as u32),
            _ => {
                let desc = Entity::upright(1.0, 1.0, rng.point(-9.0, 9.0)).raw();
                aimcast_entity_add(world, &desc, 1, size_of_val(&desc), &mut 0)
            }
        }
    };
    // Failures are counted, not asserted, since a thread that stopped would leave the others at the barrier.
    let race = |role: usize| {
        let (mut rng, mut faults) = (Rng::new(role as u64), 0);
        for _ in 0..rounds {
            if barrier.wait().is_leader() {
                handle.store(std::mem::ManuallyDrop::new(furnished()).handle(), Relaxed);
            }
            barrier.wait();
            let world = handle.load(Relaxed);
            let statuses = Vec::from_iter((0..rng.below(200)).map(|_| work(role, world, &mut rng)));
            faults += usize::from(
                !statuses.is_sorted()
                    || statuses.iter().any(|status| ![AIMCAST_OK, AIMCAST_INVALID_WORLD].contains(status)),
            );
            destroyed.fetch_add((aimcast_world_destroy(world) == AIMCAST_OK).into(), Relaxed);
            faults += usize::from(work(role, world, &mut rng) != AIMCAST_INVALID_WORLD);
        }
        faults
    };
    let faults: usize = thread::scope(|scope| {
        let racers = Vec::from_iter((0..THREADS).map(|role| scope.spawn(move || race(role))));
        racers.into_iter().map(|racer| racer.join().unwrap()).sum()
    });
    assert_eq!((faults, destroyed.into_inner()), (0, rounds));
}

/// A build that held the world's lock would wait for the other thread's change for ever.
#[test]
fn another_thread_can_change_a_world_while_a_mesh_or_a_hull_is_built() {
    static HANDLE: AtomicU64 = AtomicU64::new(0);
    static CHANGES: AtomicU64 = AtomicU64::new(0);
    fn change_from_another_thread() {
        let change = || unsafe { aimcast_cell_set(HANDLE.load(Relaxed), &IVec3::ZERO.into(), 0) };
        CHANGES
            .fetch_add(thread::spawn(change).join().is_ok_and(|status| status == AIMCAST_OK).into(), Relaxed);
    }

    let (world, mut rng) = (World::new(), Rng::new(1));
    HANDLE.store(world.handle(), Relaxed);
    let points = Vec::from_iter((0..3000).map(|_| rng.direction()));
    let vertices = Vec::from_iter(points.iter().map(|point| point.as_vec3().to_array()));
    let triangles = Vec::from_iter((2..3000).map(|last| [last - 2, last - 1, last]));
    let corners = Vec::from_iter(points.iter().map(|&point| AimcastVec3::from(point)));
    let (desc, mut shape) = (shapes::mesh_desc(&vertices, &triangles), 0);
    for is_mesh in [true, false] {
        let status = allocator::interrupted(change_from_another_thread, || unsafe {
            match is_mesh {
                true => aimcast_shape_create_mesh(world.handle(), &desc, &mut shape),
                false => {
                    aimcast_shape_create_hull(world.handle(), corners.as_ptr(), corners.len(), &mut shape)
                }
            }
        });
        assert_eq!(status, AIMCAST_OK);
        assert!(CHANGES.swap(0, Relaxed) > 0, "the build was never interrupted");
    }
}

#[test]
fn each_thread_has_its_own_message() {
    assert_refused(check(aimcast_world_clear(0, 0)), AIMCAST_INVALID_WORLD, "world is null");
    thread::spawn(|| assert_refused(check(aimcast_world_clear(0, 64)), AIMCAST_INVALID_ARGUMENT, "what"))
        .join()
        .unwrap();
    assert_eq!(error_message(), "world is null");
}
