//! Measures of a whole entity, over all its parts.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};

use crate::base::math::{self, Aabb};
use crate::entities::EntityRef;
use crate::shapes::{Shape, ShapeInstance, Silhouette};

/// Stands for the centre of an entity that has no lock points.
pub const NO_POINT: u32 = u32::MAX;
/// Stands for its anchor.
pub const ANCHOR_POINT: u32 = u32::MAX - 1;

/// More than the rounding error of a lower bound on an angle, so that two entities that tie are both judged.
pub const ROUNDING: f64 = 1e-12;

pub fn center(entity: EntityRef<'_>) -> DVec3 {
    entity.bounds().center()
}

#[inline(always)]
pub fn bounding_sphere(bounds: &Aabb) -> (DVec3, f64) {
    (bounds.center(), bounds.half().length())
}

/// A lower bound on the sine of the angle from a view to any point of a sphere, and so on that angle too. A point
/// behind the eye counts as being at a right angle.
#[inline(always)]
pub fn min_sine(eye: DVec3, forward: DVec3, (center, radius): (DVec3, f64)) -> f64 {
    let offset = center - eye;
    let (squared, ahead) = (offset.length_squared(), math::greater(0.0, offset.dot(forward)));
    let aside_squared = (offset - forward * ahead).length_squared();
    // A point needs only one square root.
    let sine = match radius {
        0.0 => (aside_squared / squared).sqrt(),
        _ => (aside_squared.sqrt() - radius) / (squared.sqrt() + radius),
    };
    math::greater(0.0, sine - ROUNDING)
}

/// Where `point` is: a lock point, [`NO_POINT`] or [`ANCHOR_POINT`]. `None` if there is no such point.
#[inline]
pub fn aim_point(entity: EntityRef<'_>, point: u32) -> Option<DVec3> {
    match point {
        NO_POINT => Some(center(entity)),
        ANCHOR_POINT => Some(entity.anchor()),
        _ => entity.lock_points().nth(point as usize).map(|point| point.position),
    }
}

/// A place where a lock can sit.
#[derive(Clone, Copy)]
pub struct AimPoint {
    pub index: u32,
    pub position: DVec3,
    pub priority: f64,
}

#[inline(always)]
pub fn enabled_points(entity: EntityRef<'_>) -> impl Iterator<Item = AimPoint> {
    (0..).zip(entity.lock_points()).filter(|(_, point)| point.enabled).map(|(index, point)| AimPoint {
        index,
        position: point.position,
        priority: point.priority,
    })
}

#[inline(always)]
pub fn has_points(entity: EntityRef<'_>) -> bool {
    entity.lock_points().len() > 0
}

/// The entity's enabled lock points, or its centre if it has no points at all.
pub fn aim_points(entity: EntityRef<'_>) -> impl Iterator<Item = AimPoint> {
    let center = move || AimPoint { index: NO_POINT, position: center(entity), priority: 0.0 };
    enabled_points(entity).chain((!has_points(entity)).then(center))
}

/// The item with the least key, and the earlier of equals.
#[inline]
pub fn least<T, K: PartialOrd>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.reduce(|best, item| std::hint::select_unpredictable(key(&item) < key(&best), item, best))
}

/// The entity's point that is nearest to `point`.
#[inline(always)]
pub fn nearest_point(entity: EntityRef<'_>, point: DVec3) -> DVec3 {
    entity.nearest_point(point)
}

/// `point` if it is in the entity. Otherwise the entity's nearest point, moved the fraction `inset` of the way to the
/// middle of its part, so that a ray toward it hits the entity and does not merely graze it.
pub fn point_within(entity: EntityRef<'_>, point: DVec3, inset: f64) -> DVec3 {
    if nearest_point(entity, point) == point { point } else { inset_point(entity, point, inset) }
}

/// Whether the entity is one sphere, capsule or box, and so holds its centre.
#[inline(always)]
pub fn is_symmetric(entity: EntityRef<'_>) -> bool {
    entity.part_count() == 1 && !matches!(entity.part(0).shape, Shape::Hull(_) | Shape::Mesh(_))
}

/// The entity's point that is nearest to `point`, moved the fraction `inset` of the way to the middle of its part.
#[inline(never)]
pub fn inset_point(entity: EntityRef<'_>, point: DVec3, inset: f64) -> DVec3 {
    let (index, nearest) = entity.nearest_part(point);
    let part = entity.part(index as usize);
    part.nearest_point(nearest.lerp(part.bounds().center(), inset))
}

/// The distance from `point` to the entity's surface, so that a giant is in range when its foot is.
pub fn distance(entity: EntityRef<'_>, point: DVec3) -> f64 {
    nearest_point(entity, point).distance(point)
}

/// The entity's point at the least angle from a view; under the crosshair, the nearest such point.
pub fn silhouette(entity: EntityRef<'_>, eye: DVec3, forward: DVec3) -> Silhouette {
    if entity.part_count() == 1 {
        return entity.part(0).silhouette(eye, forward);
    }
    let (angle, point) = best_part(
        entity,
        eye,
        |bounds| min_sine(eye, forward, bounding_sphere(bounds)),
        |part| {
            let Silhouette { angle, point } = part.silhouette(eye, forward);
            (angle, point)
        },
    );
    Silhouette { angle, point }
}

/// The least distance from a half-line to the entity, and the entity's point there; of several hits, the nearest.
pub fn nearest_to_ray(entity: EntityRef<'_>, origin: DVec3, direction: DVec3) -> (f64, DVec3) {
    let min_gap = |bounds: &Aabb| {
        let (center, radius) = bounding_sphere(bounds);
        (center - origin).cross(direction).length() * (1.0 - ROUNDING) - radius * (1.0 + ROUNDING)
    };
    best_part(entity, origin, min_gap, |part| part.nearest_to_ray(origin, direction))
}

/// The least `measure` of any part, and its point. Ties go to the point that is nearest to `origin`, and then to the
/// first part. `lower_bound` lets a body of many parts skip most of them.
#[inline]
fn best_part(
    entity: EntityRef<'_>,
    origin: DVec3,
    lower_bound: impl Fn(&Aabb) -> f64,
    measure: impl Fn(&ShapeInstance<'_>) -> (f64, DVec3),
) -> (f64, DVec3) {
    let mut best = ((f64::INFINITY, f64::INFINITY, 0), entity.pose().position);
    entity.visit_parts(
        |bounds| Some(lower_bound(bounds)),
        |index, part| {
            let (value, point) = measure(&part);
            let key = (value, point.distance_squared(origin), index);
            if key < best.0 {
                best = (key, point);
            }
            best.0.0
        },
    );
    (best.0.0, best.1)
}

/// The entity's point that is farthest along `direction`.
pub fn support(entity: EntityRef<'_>, direction: DVec3) -> DVec3 {
    if entity.part_count() == 1 {
        return entity.part(0).support(direction);
    }
    least(entity.parts().map(|part| part.support(direction)), |point| -point.dot(direction))
        .unwrap_or_else(|| entity.pose().position)
}

/// The top of the highest part. On a flat top it is in the middle, where a support point would be at a corner.
pub fn top(entity: EntityRef<'_>, up: DVec3) -> DVec3 {
    /// Seen from this many of its own sizes above it, a part's nearest point is as good as its highest.
    const FAR_ABOVE: f64 = 100.0;
    let crown = |part: ShapeInstance<'_>| {
        let bounds = part.bounds();
        part.nearest_point(bounds.center() + up * (FAR_ABOVE * bounds.half().max_element()))
    };
    least(entity.parts().map(crown), |crown| -crown.dot(up)).unwrap_or_else(|| center(entity))
}

/// Whether no part reaches the plane through `point` that faces along `direction`.
pub fn is_wholly_behind(entity: EntityRef<'_>, point: DVec3, direction: DVec3) -> bool {
    !entity.parts().any(|part| part.reaches(point, direction))
}

/// Where an entity lies within a plane, in radians from a direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// To its centre, from 0 to pi.
    pub to_center: f64,
    /// From its centre to its edge, on the side of the direction.
    pub half_width: f64,
}

impl Bearing {
    pub fn to_edge(self) -> f64 {
        math::greater(0.0, self.to_center - self.half_width)
    }
}

/// The bearing of an entity's convex hull, whose centre is `center`, from `origin`, in the plane perpendicular to `up` that holds `forward`.
///
/// The edge is the tangent from the origin, found by Newton's method on the support function: each step turns the
/// line to the point that lies farthest to its side. That converges quadratically on a round shape, and ends at a
/// corner on any other.
pub fn bearing(entity: EntityRef<'_>, center: DVec3, origin: DVec3, forward: DVec3, up: DVec3) -> Bearing {
    const MAX_STEPS: usize = 8;
    /// After a step of this many radians, the error on a round shape is about its square.
    const SETTLED: f64 = 1e-3;
    let (offset, side) = (center - origin, forward.cross(up));
    // With the centre on the positive side, the line always turns clockwise.
    let side = side * 1f64.copysign(offset.dot(side));
    let in_plane = |offset: DVec3| DVec2::new(offset.dot(forward), offset.dot(side));
    let mut line = in_plane(offset);
    let (to_center, mut half_width) = (libm::atan2(line.y.abs(), line.x), 0.0);
    for _ in 0..MAX_STEPS {
        let edge = in_plane(support(entity, forward * line.y - side * line.x) - origin);
        let step = libm::atan2(math::greater(0.0, edge.perp_dot(line)), edge.dot(line));
        (line, half_width) = (edge, half_width + step);
        if step < SETTLED || half_width >= PI {
            break;
        }
    }
    Bearing { to_center, half_width }
}
