//! One triangle: its nearest point, and its contact with a swept sphere.
//!
//! A sweep tests the plane first. If the sphere meets the plane outside the triangle, it tests the three edges as
//! capsules, whose ends cover the vertices.

use glam::{DVec2, DVec3};

use super::round::{NEAR_SURFACE, Touch, touch_segment};
use super::segment;
use crate::base::convex::ConvexRegion;
use crate::base::math::{Ray, dot_or_zero, greater};

/// A triangle whose width is less than this fraction of its length is treated as its three edges, because its normal
/// would be mostly rounding error.
const SLIVER: f64 = 1e-8;

/// The fraction of its height by which a sphere may seem to stop short of a plane, through rounding, when it
/// reaches an edge in that plane.
const TIE_MARGIN: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Triangle(pub [DVec3; 3]);

impl Triangle {
    /// `(b - a) x (c - a)`, whose length is twice the area.
    #[inline]
    pub fn cross(&self) -> DVec3 {
        let [a, b, c] = self.0;
        (b - a).cross(c - a)
    }

    /// The unit vector along [`Triangle::cross`], unless the triangle is a sliver.
    #[inline]
    fn normal(&self) -> Option<DVec3> {
        let ([a, b, c], cross) = (self.0, self.cross());
        let length = cross.length();
        (length > SLIVER * greater(a.distance_squared(b), a.distance_squared(c))).then(|| cross / length)
    }

    /// The edges, each with its ends in an order that does not depend on the triangle, so that the
    /// triangles that share one get the same bits from it.
    #[inline]
    pub fn edges(&self) -> [(DVec3, DVec3); 3] {
        let [a, b, c] = self.0;
        [(a, b), (b, c), (c, a)].map(|(p, q)| if p.to_array() <= q.to_array() { (p, q) } else { (q, p) })
    }

    #[inline]
    pub fn point(&self, barycentric: DVec2) -> DVec3 {
        let [a, b, c] = self.0;
        a + ((b - a) * barycentric.x + (c - a) * barycentric.y)
    }

    /// The barycentric coordinates of `point`'s projection onto the plane, times a positive number.
    #[inline]
    fn weights(&self, point: DVec3, normal: DVec3) -> DVec3 {
        let [a, b, c] = self.0;
        DVec3::from([(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).cross(point - from).dot(normal)))
    }

    #[inline]
    fn is_under(&self, point: DVec3, normal: DVec3) -> bool {
        self.weights(point, normal).min_element() >= 0.0
    }

    /// The weights of the second and third vertices at a point of the triangle.
    pub fn barycentric(&self, point: DVec3) -> DVec2 {
        let weights = match self.normal() {
            Some(normal) => self.weights(point, normal).max(DVec3::ZERO),
            None => self.sliver_weights(point),
        };
        let total = weights.element_sum();
        if total > 0.0 { DVec2::new(weights.y, weights.z) / total } else { DVec2::ZERO }
    }

    /// Weights for the ends of the longest edge, which is all that there is of a sliver.
    fn sliver_weights(&self, point: DVec3) -> DVec3 {
        let ends = |opposite: usize| ((opposite + 1) % 3, (opposite + 2) % 3);
        let lengths = DVec3::from([0, 1, 2].map(ends).map(|(from, to)| self.0[from].distance(self.0[to])));
        let (from, to) = ends(lengths.max_position());
        DVec3::AXES[from] * point.distance(self.0[to]) + DVec3::AXES[to] * point.distance(self.0[from])
    }

    pub fn nearest_point(&self, point: DVec3) -> DVec3 {
        if let Some(normal) = self.normal().filter(|&normal| self.is_under(point, normal)) {
            return point - normal * (point - self.0[0]).dot(normal);
        }
        let nearer =
            |a: DVec3, b: DVec3| if b.distance_squared(point) < a.distance_squared(point) { b } else { a };
        let [first, second, third] = self.edges().map(|(a, b)| segment::nearest_point(a, b, point));
        nearer(nearer(first, second), third)
    }

    pub fn touches(&self, region: &ConvexRegion) -> bool {
        region.touches_triangle(self.0, |piece, point| Self(piece).nearest_point(point))
    }

    /// Whether `point` is exactly `height` from the plane. With no division or root, this is exact for whole and half
    /// coordinates.
    #[cold]
    fn is_at_height(&self, point: DVec3, height: f64) -> bool {
        let cross = self.cross();
        let scaled = (point - self.0[0]).dot(cross);
        scaled * scaled == height * height * cross.length_squared()
    }

    /// The first contact, within `ray.max`, of a sphere with either side. If the sphere starts overlapping
    /// the triangle, `core` is some point of the overlap.
    pub fn sweep(&self, ray: &Ray, radius: f64) -> Option<Touch> {
        if let Some(normal) = self.normal() {
            let height = (ray.origin - self.0[0]).dot(normal);
            let (normal_to_ray, height) = if height < 0.0 { (-normal, -height) } else { (normal, height) };
            let (mut gap, mut closing) = (height - radius, -ray.direction.dot(normal_to_ray));
            let is_resting = gap.abs() <= NEAR_SURFACE * radius && self.is_at_height(ray.origin, radius);
            if is_resting {
                (gap, closing) = (0.0, -dot_or_zero(normal_to_ray, ray.direction));
            }
            if gap >= 0.0 && (closing < 0.0 || (closing == 0.0 && gap > 0.0)) {
                return None;
            }
            // Nothing in the plane is touched before the plane is.
            if gap > 0.0 && gap - height * TIE_MARGIN > ray.max * closing {
                return None;
            }
            let distance = if gap > 0.0 { gap / closing } else { 0.0 };
            if self.is_under(ray.at(distance), if is_resting { self.cross() } else { normal }) {
                let offset = normal_to_ray * height.min(radius);
                let touch = Touch { distance, core: ray.at(distance) - offset, offset, inside: gap < 0.0 };
                return (distance <= ray.max).then_some(touch);
            }
        }
        let touches = self.edges().into_iter().filter_map(|(a, b)| touch_segment(a, b, radius, ray));
        let sooner = |a: Touch, b: Touch| if b.distance < a.distance || b.inside { b } else { a };
        touches.filter(|touch| touch.distance <= ray.max).reduce(sooner)
    }
}
