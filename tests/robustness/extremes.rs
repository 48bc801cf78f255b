//! Below the limits no call hangs, and memory grows no faster than the job.
//!
//! Each job ends with 50,000 items or more. A square law would take billions of steps there, and hold up the tests for
//! minutes or hours instead of seconds.

use super::*;

/// Asserts that the job needs under 20 times the memory of a tenth of it, which arrays that grow by doubling allow.
fn assert_scales(size: usize, job: impl Fn(&World, usize)) {
    let bytes = |size| {
        let world = World::new();
        job(&world, size);
        world.stats().bytes
    };
    let (small, large) = (bytes(size / 10), bytes(size));
    assert!(large < small * 20, "{small} bytes became {large}");
}

/// Every kind of query, from around the origin and reaching everything.
fn query_everything(world: &World, hits: usize) {
    let (toward, everywhere) =
        (ray([0.1, 0.3, -40.0], DVec3::Z, f64::INFINITY), hitbox::bounds([-1e13; 3], [1e13; 3]));
    assert_ne!(world.ray_cast(&toward, &filter()).unwrap().kind, AIMCAST_HIT_NONE);
    for radius in [0.5, 1e6, 1e13] {
        assert_ne!(world.sphere_cast(&toward, radius, &filter()).unwrap().kind, AIMCAST_HIT_NONE);
    }
    assert_eq!(world.sphere_cast_all(&toward, 1e13, &filter(), hits + 1).unwrap().0.len(), hits);
    assert_eq!(world.overlap_all(&everywhere, &filter(), hits + 1).unwrap().0.len(), hits);
    let mut aim = lock::Aim::new(world, camera::looking([0.1, 0.3, -15.0], DVec3::Z));
    aim.list(world, AIMCAST_LIST_NEARBY, hits).unwrap();
    aim.preview(world).unwrap();
    aim.assist(world).unwrap();
    aim.touch(world, glam::dvec2(900.0, 100.0), 1e6).unwrap();
}

#[test]
fn entities_on_one_spot() {
    assert_scales(100_000, |world, count| {
        let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
        let ids = Vec::from_iter((0..count).map(|_| world.add(&Entity::new(ball, DVec3::ZERO)).unwrap()));
        world
            .move_all(&Vec::from_iter(ids.iter().map(|&id| entity_move(id, DVec3::Z * 5.0, DQuat::IDENTITY))))
            .unwrap();
        query_everything(world, count);
        world.remove(&ids[1..]).unwrap();
    });
}

#[test]
fn entities_on_one_spot_behind_a_wall() {
    assert_scales(100_000, |world, count| {
        world.register(1, &Block::cube()).unwrap();
        world.set_cell(ivec3(0, 0, -14), 1).unwrap();
        world.add_all(&vec![Entity::upright(1.0, 1.0, DVec3::ZERO); count]).unwrap();
        query_everything(world, count + 1);
    });
}

#[test]
fn entities_scattered_to_the_limit() {
    assert_scales(100_000, |world, count| {
        let mut rng = Rng::new(1);
        world.add(&Entity::upright(1.0, 1.0, DVec3::ZERO)).unwrap();
        for _ in 1..count {
            world.add(&Entity::upright(1.0, 1.0, rng.point(-1e12, 1e12))).unwrap();
        }
        query_everything(world, count);
    });
}

#[test]
fn cells_scattered_to_the_limit() {
    assert_scales(50_000, |world, count| {
        let mut rng = Rng::new(2);
        world.register_vanilla(1, "oak_fence[east=true,west=true]").unwrap();
        world.set_cell(IVec3::ZERO, 1).unwrap();
        (1..count).for_each(|_| world.set_cell(rng.point(-1e9, 1e9).as_ivec3(), 1).unwrap());
        query_everything(world, count);
    });
}

#[test]
fn solid_sections() {
    assert_scales(60, |world, count| {
        world.register(1, &Block::cube()).unwrap();
        (0..count).for_each(|x| world.load_packed(ivec3(x as i32, 0, 0), &[1], 0, &[]).unwrap());
        query_everything(world, count * 4096);
    });
}

#[test]
fn triangles_on_one_spot() {
    assert_scales(200_000, |world, count| {
        let mesh = world
            .mesh(&[[-1.0, -1.0, 0.0], [2.0, -1.0, 0.0], [0.0, 2.0, 0.0]], &vec![[0, 1, 2]; count])
            .unwrap();
        world.add(&Entity::new(mesh, DVec3::ZERO)).unwrap();
        query_everything(world, 1);
    });
}

#[test]
fn points_that_are_all_on_their_hull() {
    assert_scales(60_000, |world, count| {
        let mut rng = Rng::new(3);
        let hull = world.hull(&Vec::from_iter((0..count).map(|_| rng.direction()))).unwrap();
        world.add(&Entity::new(hull, DVec3::ZERO)).unwrap();
        query_everything(world, 1);
    });
}
