//! Nearest points of a line segment.

use glam::DVec3;

use crate::base::math::{Aabb, greater, lesser};

/// The point that is `fraction` of the way from `a` to `b`, kept between them. NaN gives `a`.
#[inline]
pub fn between(a: DVec3, b: DVec3, fraction: f64) -> DVec3 {
    if fraction >= 1.0 { b } else { a + (b - a) * greater(0.0, fraction) }
}

/// The point of the segment that is nearest to `point`.
#[inline]
pub fn nearest_point(a: DVec3, b: DVec3, point: DVec3) -> DVec3 {
    between(a, b, (point - a).dot(b - a) / a.distance_squared(b))
}

/// The minimum distance from the segment to a box.
pub fn distance_to_box(a: DVec3, b: DVec3, bounds: &Aabb) -> f64 {
    let gap = |fraction: f64| {
        let point = between(a, b, fraction);
        point - bounds.nearest_point(point)
    };
    // The squared distance is convex, and its slope is linear between crossings of the box's planes.
    // Bracket the slope's zero between two crossings, and interpolate.
    let slope = |fraction: f64| gap(fraction).dot(b - a);
    let (mut low, mut high) = (0.0, 1.0);
    for crossing in
        [bounds.min, bounds.max].into_iter().flat_map(|planes| ((planes - a) / (b - a)).to_array())
    {
        if low < crossing && crossing < high {
            *(if slope(crossing) < 0.0 { &mut low } else { &mut high }) = crossing;
        }
    }
    let (falling, rising) = (lesser(0.0, slope(low)), greater(0.0, slope(high)));
    gap(low + (high - low) * greater(0.0, falling / (falling - rising))).length()
}
