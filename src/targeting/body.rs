//! Measures of a whole entity, over all its parts.

use glam::DVec3;

use crate::base::math;
use crate::entities::EntityRef;
use crate::shapes::{ShapeInstance, Silhouette};

/// Stands for the centre of an entity that has no lock points.
pub const NO_POINT: u32 = u32::MAX;

pub fn center(entity: EntityRef<'_>) -> DVec3 {
    entity.bounds().center()
}

/// A sphere that holds the entity, found without a look at its shapes.
#[inline(always)]
pub fn loose_sphere(entity: EntityRef<'_>) -> (DVec3, f64) {
    let bounds = entity.loose_bounds();
    (bounds.center(), bounds.half().length())
}

/// No more than the sine of the angle from a view to any point of a sphere, and so no more than that angle.
/// Behind the eye it counts as a right angle.
#[inline(always)]
pub fn least_sine(eye: DVec3, forward: DVec3, (center, radius): (DVec3, f64)) -> f64 {
    /// More than the error in the sine, so that two entities that tie are both judged.
    const ROUNDING: f64 = 1e-12;
    let offset = center - eye;
    let (squared, ahead) = (offset.length_squared(), math::greater(0.0, offset.dot(forward)));
    let aside_squared = (offset - forward * ahead).length_squared();
    // For a point, one root does.
    let sine = match radius {
        0.0 => (aside_squared / squared).sqrt(),
        _ => (aside_squared.sqrt() - radius) / (squared.sqrt() + radius),
    };
    math::greater(0.0, sine - ROUNDING)
}

/// Where lock point `point` is, or the centre for [`NO_POINT`]. `None` if there is no such point.
pub fn aim_point(entity: EntityRef<'_>, point: u32) -> Option<DVec3> {
    match point {
        NO_POINT => Some(center(entity)),
        _ => entity.lock_points().nth(point as usize).map(|point| point.position),
    }
}

/// A lock point that is switched on.
#[derive(Clone, Copy)]
pub struct OpenPoint {
    pub index: u32,
    pub position: DVec3,
    pub priority: f64,
}

pub fn open_points(entity: EntityRef<'_>) -> impl Iterator<Item = OpenPoint> {
    (0..).zip(entity.lock_points()).filter(|(_, point)| point.enabled).map(|(index, point)| OpenPoint {
        index,
        position: point.position,
        priority: point.priority,
    })
}

pub fn has_points(entity: EntityRef<'_>) -> bool {
    entity.lock_points().next().is_some()
}

/// The places where a lock on `entity` can sit: its open points, or its centre if it has no points at all.
pub fn aim_points(entity: EntityRef<'_>) -> impl Iterator<Item = OpenPoint> {
    let center = || OpenPoint { index: NO_POINT, position: center(entity), priority: 0.0 };
    open_points(entity).chain((!has_points(entity)).then(center))
}

/// The item with the least key, and the earlier of equals.
#[inline]
pub fn least<T, K: PartialOrd>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.reduce(|best, item| std::hint::select_unpredictable(key(&item) < key(&best), item, best))
}

/// The entity's point that is nearest to `point`.
#[inline(always)]
pub fn nearest_point(entity: EntityRef<'_>, point: DVec3) -> DVec3 {
    let mut nearest = (f64::INFINITY, point);
    for index in 0..entity.parts().len() {
        let candidate = entity.part(index).nearest_point(point);
        if candidate.distance_squared(point) < nearest.0 {
            nearest = (candidate.distance_squared(point), candidate);
        }
    }
    nearest.1
}

/// From `point` to the entity's surface, so that a giant is in range when its foot is.
pub fn distance(entity: EntityRef<'_>, point: DVec3) -> f64 {
    nearest_point(entity, point).distance(point)
}

/// The entity's point at the least angle from a view; under the crosshair, the nearest such point.
pub fn silhouette(entity: EntityRef<'_>, eye: DVec3, forward: DVec3) -> Silhouette {
    let parts = entity.parts().map(|part| part.silhouette(eye, forward));
    least(parts, |part| (part.angle, part.point.distance_squared(eye)))
        .unwrap_or_else(|| Silhouette { angle: std::f64::consts::PI, point: entity.pose().position })
}

/// The crown of the highest part: the middle of a level top, where a support point would be a corner.
pub fn top(entity: EntityRef<'_>, up: DVec3) -> DVec3 {
    /// From this many of its own sizes above it, a part's nearest point is as good as its highest.
    const FAR_ABOVE: f64 = 100.0;
    let crown = |part: ShapeInstance<'_>| {
        let bounds = part.bounds();
        part.nearest_point(bounds.center() + up * (FAR_ABOVE * bounds.half().max_element()))
    };
    least(entity.parts().map(crown), |crown| -crown.dot(up)).unwrap_or_else(|| center(entity))
}

/// Whether no part reaches the plane through `point` that faces along `direction`.
pub fn is_wholly_behind(entity: EntityRef<'_>, point: DVec3, direction: DVec3) -> bool {
    entity.parts().all(|part| (part.support(direction) - point).dot(direction) < 0.0)
}
