//! Culls the boxes of the entities' tree by the cone, and bounds the score of what is in the rest.
//!
//! Each box is replaced by its bounding sphere. A sphere that is at an angle `a` from the aim, and that spans a half
//! angle `b`, comes no nearer to the aim than `a - b`, whose sine needs no trigonometry:
//!
//! ```text
//!           .-.
//!          ( * )        sin(a - b) = (aside * tangent - ahead * radius) / distance^2
//!       _.-'`-' aside
//!  eye '---------+----> aim
//!        ahead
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

/// More than the rounding of a sine, and than the relative rounding of a distance or a score.
const MARGIN: f32 = 1e-4;

/// More than the error in a score whose weights are so small that they underflow.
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
        let axis = |direction: DVec3, measure| Axis {
            direction: direction.as_vec3(),
            normal: if measure == Measure::Planar { aim.up.as_vec3() } else { Vec3::ZERO },
            parallel_distance: if let Measure::Parallel(distance) = measure {
                Some(distance as f32)
            } else {
                None
            },
        };
        let is_by_yaw =
            matches!(settings.rank, Rank::Melee | Rank::TopDown) && aim.measure == Measure::Spherical;
        let pawn = (search.pawn - aim.origin).as_vec3();
        Self {
            aim: axis(aim.direction, aim.measure),
            yaw: is_by_yaw.then(|| axis(aim.level_direction(), Measure::Planar)),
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
        let (mut radius, mut scores) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (lane, radius) in radius.iter_mut().enumerate() {
            // The tangent is sensitive to rounding when the eye is almost on the sphere, so the sphere is grown.
            *radius = in_lane(half, lane).length() + MARGIN * in_lane(center, lane).abs().element_sum();
        }
        let angle = self.aim.min_degrees(center, &radius);
        let ranked = match &self.yaw {
            Some(yaw) => yaw.min_degrees(center, &radius),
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
    /// A lower bound on the degrees from this axis to each sphere.
    #[inline(always)]
    fn min_degrees(&self, center: &[Row; 3], radius: &Row) -> Row {
        let mut angles = [0.0; WIDTH];
        if let Some(distance) = self.parallel_distance {
            for (lane, angle) in angles.iter_mut().enumerate() {
                let gap = positive(in_lane(center, lane).cross(self.direction).length() - radius[lane]);
                *angle = min_arcsine(gap / (gap * gap + distance * distance).sqrt());
            }
            return angles;
        }
        for (lane, angle) in angles.iter_mut().enumerate() {
            let (center, radius) = (in_lane(center, lane), radius[lane]);
            let offset = center - self.normal * center.dot(self.normal);
            // A sphere behind the eye counts as being at a right angle.
            let (ahead, squared) = (positive(offset.dot(self.direction)), offset.length_squared());
            let aside = (offset - self.direction * ahead).length();
            *angle =
                min_arcsine((aside * positive(squared - radius * radius).sqrt() - ahead * radius) / squared);
        }
        angles
    }
}

/// A lower bound in degrees: the first two terms of the arcsine's series, all of whose terms are positive.
#[inline(always)]
fn min_arcsine(sine: f32) -> f32 {
    let sine = positive(sine - MARGIN);
    sine * (1f32.to_degrees() + 1f32.to_degrees() / 6.0 * sine * sine)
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
