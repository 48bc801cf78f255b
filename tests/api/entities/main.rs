//! Entities, through the C functions.

mod bodies;
mod changes;
mod churn;
mod extremes;
mod filters;
mod memory;
mod parts;
mod pools;
mod refusals;
mod rewind;
mod second_world;
mod timeline;

use aimcast_tools::*;
use glam::DVec3;

/// What an endless ray meets.
fn look(world: &World, from: impl Into<DVec3>, direction: DVec3) -> AimcastHit {
    world.ray_cast(&ray(from, direction, f64::INFINITY), &filter()).unwrap()
}

/// A unit cube that stands at `position`.
fn cube(position: impl Into<DVec3>) -> Entity {
    Entity::upright(1.0, 1.0, position.into())
}

#[track_caller]
fn assert_near(actual: impl Into<DVec3>, expected: impl Into<DVec3>) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!(actual.distance(expected) < 1e-9, "{actual} is not {expected}");
}
