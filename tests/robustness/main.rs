//! The library never takes its host down: not by bad calls, racing threads, lack of memory or extreme input.
//!
//! The fuzzer runs `AIMCAST_FUZZ_SEQUENCES` sequences from `AIMCAST_FUZZ_SEED`, and goes on for `AIMCAST_FUZZ_SECONDS`.
//! The seam tests cast `AIMCAST_SEAM_RAYS` rays.

mod allocator;
mod arguments;
mod calls;
mod coverage;
mod extremes;
mod fuzz;
mod memory;
mod model;
mod play;
mod seams;
mod threads;

use aimcast_tools::*;
use glam::{DQuat, DVec3, IVec3, dvec3, ivec3};

/// A number from the environment, or `default`.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name)
        .map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

/// A world with something of everything in it, around the origin.
fn furnished() -> World {
    let world = World::new();
    for (id, state) in (1..).zip(["stone", "oak_fence[east=true]", "water", "bamboo", "scaffolding"]) {
        world.register_vanilla(id, state).unwrap();
        world.set_cell(ivec3(id as i32 - 3, -1, 4), id).unwrap();
    }
    let corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    let shapes = [
        world.sphere(DVec3::ZERO, 0.5),
        world.capsule(DVec3::ZERO, DVec3::Y, 0.3),
        world.cuboid(DVec3::ZERO, DVec3::splat(0.4)),
        world.hull(&corners.map(|corner| DVec3::from(corner.map(f64::from)))),
        world.mesh(&corners, &[[0, 1, 2], [0, 2, 3], [0, 3, 1], [1, 3, 2]]),
    ];
    for (x, shape) in (-2..).zip(shapes) {
        let points = vec![lock_point(DVec3::Y * 0.2, 0.0)];
        world.add(&Entity::new(shape.unwrap(), dvec3(f64::from(x) * 2.0, 0.0, 8.0)).points(points)).unwrap();
    }
    world
}
