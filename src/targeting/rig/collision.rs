//! Camera collision: the camera comes in at once, since it must never be inside a wall, and goes back out smoothly.

use glam::DVec3;

use super::Settings;
use super::spring::{Spring, Step};
use crate::base::math::Ray;
use crate::blocks::{BlockFilter, ShapeKind};
use crate::entities::{EntityFilter, flags};
use crate::query::{self, Filter};
use crate::world::World;

/// A host's trace that ends within this fraction of its length hit nothing. It covers single-precision rounding.
const UNOBSTRUCTED: f64 = 1e-4;

/// The recovery ends when less than this fraction of the arm is missing.
const RECOVERED: f64 = 1e-4;

/// The arm, which is the line from the pivot to where the camera would be with nothing in the way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    /// The fraction of the arm that is in use.
    pub extension: Spring,
    /// The whole arm's length in the last frame, which the host's report is about.
    pub length: f64,
}

impl Arm {
    /// Advances one frame, and returns the fraction of `arm` that the camera goes along.
    pub fn extend(
        &mut self,
        world: &World,
        [pivot, arm]: [DVec3; 2],
        target: u64,
        settings: &Settings,
        dt: f64,
    ) -> f64 {
        let length = arm.length();
        let traced = std::mem::replace(&mut self.length, length);
        let is_reported = settings.clear_distance < traced * (1.0 - UNOBSTRUCTED);
        let mut clear = if is_reported { settings.clear_distance.min(length) } else { length };
        if let Some(ray) = Ray::between(DVec3::ZERO, arm).filter(|_| settings.collides) {
            clear = sweep(world, &Ray { origin: pivot, max: clear, ..ray }, target, settings);
        }
        let allowed = if clear < length { clear / length } else { 1.0 };
        if self.extension.value >= allowed {
            self.extension = Spring::at(allowed);
        } else {
            self.extension.goal = allowed;
            self.extension.follow(allowed, f64::INFINITY, Step::of_spring(dt, settings.recovery_half_life));
            self.extension.stop_at(allowed);
            self.extension.settle(RECOVERED);
        }
        self.extension.value
    }
}

/// How far the camera's sphere can go along `ray`. What blocks sight stops it, except the pawn and the target.
fn sweep(world: &World, ray: &Ray, target: u64, settings: &Settings) -> f64 {
    let filter = Filter {
        blocks: Some(BlockFilter::of(ShapeKind::Visual)),
        entities: EntityFilter {
            layers: settings.collision_layers,
            ignore: &[settings.pawn, target],
            required_flags: flags::BLOCKS_SIGHT,
            ..EntityFilter::ALL
        },
        skip_inside: false,
        skip_back_faces: false,
        stop_at_unloaded: false,
        vanilla_rule: false,
    };
    query::boom_by_sphere(world, ray, settings.collision_radius, &filter)
}
