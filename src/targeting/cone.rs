//! Culls the boxes of the entities' tree by the cone, and bounds the score of what is in the rest.
//!
//! No point of a box is nearer to the aim's line than the box's gap, or farther along it than the box's depth. So none is at
//! a smaller angle than the arctangent of their ratio:
//!
//! ```text
//!               +-------+
//!               |  box  |
//!               +-------* -+
//!              _ . - '  :  | gap
//!  eye -----------------+--+--> aim
//!               depth
//! ```
//!
//! All of it is `f32`, with margins for the rounding, since it only culls.

use std::f32::consts::LN_2;

use glam::{DVec3, Vec3};

use super::aim::Measure;
use super::candidates::TargetSearch;
use super::score::MIN_MELEE_DISTANCE;
use super::settings::Rank;
use crate::base::simd::WIDTH;
use crate::bvh::{Boxes, LowerBound};

/// More than the relative rounding of a distance, an angle or a score.
const MARGIN: f32 = 1e-4;

/// More than the rounding of a box's gap from the aim, as a fraction of its coordinates. It is wide because the direction
/// of a small gap is itself uncertain.
const SIDEWAYS_MARGIN: f32 = 5e-4;

/// More than the error in a score whose weights underflow, and in a product of lengths that does.
const UNDERFLOW: f32 = 1e-30;

type Row = [f32; WIDTH];

/// One search's rules, with lengths from the aim's origin.
pub struct Cone {
    aim: Axis,
    /// The aim's horizontal part, for a ranking by yaw.
    yaw: Option<Axis>,
    pawn: Vec3,
    /// The rounding of `pawn`.
    pawn_slack: f32,
    reach: f32,
    close: f32,
    max_angle: f32,
    meters_per_unit: f32,
    /// The score is at least these weights times the angle, the metres and their logarithm, less the bonus.
    angle_weight: f32,
    meter_weight: f32,
    log_weight: f32,
    bonus: f32,
}

/// A direction that angles are measured from, in the way of a [`Measure`].
#[derive(Clone, Copy)]
struct Axis {
    direction: Vec3,
    /// The normal of the plane that offsets are projected on to, or zero.
    normal: Vec3,
    parallel_distance: Option<f32>,
}

impl Cone {
    /// `bonus` is the most that priority takes off any score.
    #[inline]
    pub fn new(search: &TargetSearch<'_>, bonus: f64) -> Self {
        let TargetSearch { aim, settings, world, .. } = search;
        let is_by_yaw =
            matches!(settings.rank, Rank::Melee | Rank::TopDown) && aim.measure == Measure::Spherical;
        let pawn = (search.pawn - aim.origin).as_vec3();
        Self {
            aim: Axis::new(aim.direction, aim.measure, aim.up),
            yaw: is_by_yaw.then(|| Axis::new(aim.level_direction(), Measure::Planar, aim.up)),
            pawn,
            pawn_slack: MARGIN * pawn.abs().max_element(),
            reach: settings.capture_distance as f32,
            close: if settings.close_distance > 0.0 { settings.close_distance as f32 } else { -1.0 },
            max_angle: settings.cone_angle as f32,
            meters_per_unit: world.conventions.units_per_meter.recip() as f32,
            // An entity's position may be far from its shapes, so a box says nothing of the angle to it.
            angle_weight: f32::from(!matches!(settings.rank, Rank::Origin | Rank::First)),
            meter_weight: settings.distance_weight as f32 + f32::from(settings.rank == Rank::First),
            log_weight: if settings.rank == Rank::Melee { settings.nearness_weight as f32 } else { 0.0 },
            bonus: bonus as f32 * (1.0 + MARGIN) + UNDERFLOW,
        }
    }
}

// These are loops and not closures, since a closure that is not inlined would lose the wider instructions.

impl LowerBound for Cone {
    #[inline(always)]
    fn scores(&self, Boxes { center, half }: &Boxes) -> Row {
        let (angle, mut scores) = (self.aim.min_degrees(center, half), [0.0; WIDTH]);
        let ranked = match &self.yaw {
            Some(yaw) => yaw.min_degrees(center, half),
            None => angle,
        };
        for (lane, score) in scores.iter_mut().enumerate() {
            let gap = (in_lane(center, lane) - self.pawn).abs() - in_lane(half, lane);
            let gap = Vec3::new(positive(gap.x), positive(gap.y), positive(gap.z));
            let distance = positive(gap.length() * (1.0 - MARGIN) - self.pawn_slack);
            let (meters, floor) = (distance * self.meters_per_unit, MIN_MELEE_DISTANCE as f32);
            let nearness = self.log_weight * min_log(floor + positive(meters - floor));
            let sum = self.angle_weight * ranked[lane] + self.meter_weight * meters + nearness - self.bonus;
            let is_in_cone = (distance <= self.close) | (angle[lane] <= self.max_angle);
            *score = if is_in_cone & (distance <= self.reach) { sum } else { f32::NAN };
        }
        scores
    }
}

impl Axis {
    #[inline(always)]
    fn new(direction: DVec3, measure: Measure, up: DVec3) -> Self {
        Self {
            direction: direction.as_vec3(),
            normal: if measure == Measure::Planar { up.as_vec3() } else { Vec3::ZERO },
            parallel_distance: match measure {
                Measure::Parallel(distance) => Some(distance as f32),
                _ => None,
            },
        }
    }

    /// A lower bound on the degrees from this axis to each box.
    #[inline(always)]
    fn min_degrees(&self, center: &[Row; 3], half: &[Row; 3]) -> Row {
        let mut angles = [0.0; WIDTH];
        if let Some(distance) = self.parallel_distance {
            for (lane, angle) in angles.iter_mut().enumerate() {
                let (center, half) = grown(center, half, lane);
                *angle = min_angle(center - self.direction * center.dot(self.direction), half, distance);
            }
            return angles;
        }
        for (lane, angle) in angles.iter_mut().enumerate() {
            let (center, half) = grown(center, half, lane);
            let ahead = center.dot(self.direction);
            // The gap of a box that is behind the eye is measured from the eye.
            let aside = center - self.normal * center.dot(self.normal) - self.direction * positive(ahead);
            *angle = min_angle(aside, half, positive(ahead + half.dot(self.direction.abs())));
        }
        angles
    }
}

/// One lane's centre and half size, with [`SIDEWAYS_MARGIN`].
#[inline(always)]
fn grown(center: &[Row; 3], half: &[Row; 3], lane: usize) -> (Vec3, Vec3) {
    let (center, half) = (in_lane(center, lane), in_lane(half, lane));
    (center, half + SIDEWAYS_MARGIN * (center.abs() + half).element_sum())
}

/// A lower bound in degrees for a box whose centre is `aside` from the aim, and that reaches no deeper than `depth`.
///
/// The gap and the depth are both multiplied by the length of `aside`, so that neither square root waits for the other.
/// The arctangent is Shafer's lower bound, which is 0.2% short at 45 degrees and 5% at 90.
#[inline(always)]
fn min_angle(aside: Vec3, half: Vec3, depth: f32) -> f32 {
    const SCALE: f32 = 3f32.to_degrees() * (1.0 - MARGIN);
    let squared = aside.length_squared();
    let gap = squared - half.dot(aside.abs());
    let hypotenuse = (gap * gap + (squared * (depth * depth) + UNDERFLOW)).sqrt();
    positive(SCALE * gap / (squared.sqrt() * depth + 2.0 * hypotenuse))
}

#[inline(always)]
fn in_lane(rows: &[Row; 3], lane: usize) -> Vec3 {
    Vec3::new(rows[0][lane], rows[1][lane], rows[2][lane])
}

/// `value` if it is above 0, and otherwise 0, even for NaN.
#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// A lower bound on a natural logarithm. A float's bits run along the chords of that curve between powers of two.
#[inline(always)]
fn min_log(value: f32) -> f32 {
    const STEP: f32 = LN_2 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    (value.to_bits() as i32 - 1f32.to_bits() as i32) as f32 * STEP - MARGIN
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::{Aabb, Pose, angle_between};
    use crate::base::rng::Rng;
    use crate::shapes::{Shape, ShapeInstance};
    use crate::targeting::aim::flatten;

    #[test]
    fn no_point_of_a_box_is_at_less_than_its_bound() {
        let (mut rng, mut tight) = (Rng::new(7), 0);
        for _ in 0..60_000 {
            let normal = if rng.chance(0.5) { DVec3::Y } else { rng.direction() };
            let lean = rng.direction() * rng.pick(&[0.0, 1e-6, 1e-3, 10.0]);
            let direction = flatten(DVec3::new(1.0, 0.0, 0.0) + lean, normal).normalize();
            // Needles and sheets of every size, and often almost on the aim's line.
            let scale = libm::exp10(rng.pick(&[0.0, 0.0, 1.0]) * rng.range(-17.0, 12.0));
            let half = (rng.point(-7.0, 1.0).map(libm::exp10) * scale).as_vec3();
            let aside = rng.direction() * libm::exp10(rng.range(-7.0, 1.0));
            let center = ((direction * rng.range(-3.0, 10.0) + aside) * scale).as_vec3();
            let bounds = Aabb::around(center.as_dvec3(), half.as_dvec3());
            let shape = Shape::cuboid(bounds);
            let shape = ShapeInstance { shape: &shape, pose: Pose::IDENTITY, scale: DVec3::ONE };

            let distance = scale * rng.range(0.1, 10.0);
            let measure = rng.pick(&[Measure::Spherical, Measure::Planar, Measure::Parallel(distance)]);
            let exact = match measure {
                Measure::Spherical => shape.silhouette(DVec3::ZERO, direction).angle,
                Measure::Parallel(_) => {
                    libm::atan2(shape.nearest_to_ray(-direction * 50.0 * scale, direction).0, distance)
                }
                Measure::Planar => {
                    let corners = (0..8).map(|index| {
                        let sides = glam::BVec3::new(index & 1 != 0, index & 2 != 0, index & 4 != 0);
                        flatten(DVec3::select(sides, bounds.max, bounds.min), normal)
                    });
                    let inner = (0..8)
                        .map(|_| flatten(bounds.center() + bounds.half() * rng.point(-1.0, 1.0), normal));
                    corners.chain(inner).map(|point| angle_between(point, direction)).fold(4.0, f64::min)
                }
            };

            let rows = |vector: Vec3| vector.to_array().map(|along| [along; WIDTH]);
            let bound = Axis::new(direction, measure, normal).min_degrees(&rows(center), &rows(half))[0];
            let (bound, exact) = (f64::from(bound), exact.to_degrees());
            assert!(bound <= exact, "{bound} > {exact} for {bounds:?} along {direction}, {measure:?}");
            tight += usize::from(bound > 0.9 * exact);
        }
        assert!(tight > 5_000, "only {tight} bounds were within a tenth");
    }
}
