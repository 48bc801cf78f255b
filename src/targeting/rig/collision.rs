//! Camera collision: the camera comes in at once, since it must never be inside a wall, and goes back out smoothly.
//! It stays out for an occluder that it is only passing behind.

use glam::DVec3;

use super::Settings;
use super::spring::{Spring, Step};
use super::tracking::is_teleport;
use crate::base::math::Ray;
use crate::blocks::{BlockFilter, ShapeKind};
use crate::entities::{EntityFilter, flags};
use crate::query::{self, Filter};
use crate::world::World;

/// A trace that ends within this fraction of its length hit nothing. It covers single-precision rounding.
const UNOBSTRUCTED: f64 = 1e-4;

/// The recovery ends when less than this fraction of the arm is missing.
const RECOVERED: f64 = 1e-4;

/// A frame that is shorter than this many seconds counts as a pause, and gives no velocity.
const MIN_DT: f64 = 1e-4;

/// The arm, which is the line from the pivot to where the camera would be with nothing in the way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    /// The fraction of the arm that is in use.
    pub extension: Spring,
    /// The whole arm's length in the last frame, which the host's report is about.
    pub length: f64,
    /// Where the pivot and the camera were in the last frame.
    pub ends: [DVec3; 2],
    /// The seconds for which the camera has stayed out behind an occluder.
    pub occluded_for: f64,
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
        let reported = if is_reported { settings.clear_distance.min(length) } else { length };
        let (sphere, mut clear) = (Sphere { world, target, settings }, reported);
        if let Some(ray) = Ray::between(DVec3::ZERO, arm).filter(|_| settings.collides) {
            clear = sphere.sweep(&Ray { origin: pivot, max: reported, ..ray });
        }

        let held = self.extension.value;
        let is_occluded = clear < held * length && held * length <= reported;
        if is_occluded && self.will_clear(&sphere, [pivot, pivot + arm * held], dt) {
            self.extension = Spring::at(held);
            self.occluded_for += dt;
        } else {
            self.move_to(if clear < length { clear / length } else { 1.0 }, settings, dt);
            self.occluded_for = 0.0;
        }
        self.ends = [pivot, pivot + arm * self.extension.value];
        self.extension.value
    }

    /// Whether the line between `ends` is blocked by something that the camera is passing behind, such as a pillar:
    /// the camera itself hits nothing, and at the present speeds the line is clear within `occlusion_time`.
    #[cold]
    fn will_clear(&self, sphere: &Sphere<'_>, ends: [DVec3; 2], dt: f64) -> bool {
        let (patience, metre) = (sphere.settings.occlusion_time, sphere.world.conventions.units_per_meter);
        let moved = [0, 1].map(|end| ends[end] - self.ends[end]);
        let has_begun = self.occluded_for > 0.0;
        if self.occluded_for >= 2.0 * patience
            || moved.iter().any(|&moved| is_teleport(moved, DVec3::ZERO, dt, metre))
            || !(has_begun || sphere.can_travel(self.ends))
            || !sphere.can_travel([self.ends[1], ends[1]])
        {
            return false;
        }
        if dt < MIN_DT {
            return has_begun;
        }
        // The earlier times find a gap between this pillar and the next.
        let is_clear_after =
            |time: f64| sphere.can_travel([0, 1].map(|end| ends[end] + moved[end] * (time / dt)));
        [1.0, 0.5, 0.25].into_iter().any(|fraction| is_clear_after(fraction * patience))
    }

    /// Comes in to `allowed` at once, or goes out toward it.
    fn move_to(&mut self, allowed: f64, settings: &Settings, dt: f64) {
        if self.extension.value >= allowed {
            self.extension = Spring::at(allowed);
        } else {
            self.extension.goal = allowed;
            self.extension.follow(allowed, f64::INFINITY, Step::of_spring(dt, settings.recovery_half_life));
            self.extension.stop_at(allowed);
            self.extension.settle(RECOVERED);
        }
    }
}

/// The camera's sphere. What blocks sight stops it, except the pawn and the target.
struct Sphere<'a> {
    world: &'a World,
    target: u64,
    settings: &'a Settings,
}

impl Sphere<'_> {
    fn can_travel(&self, [from, to]: [DVec3; 2]) -> bool {
        Ray::between(from, to).is_none_or(|ray| self.sweep(&ray) >= ray.max * (1.0 - UNOBSTRUCTED))
    }

    /// How far it can go along `ray`.
    fn sweep(&self, ray: &Ray) -> f64 {
        let Self { world, target, settings } = *self;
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
}
