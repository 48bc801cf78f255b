//! Convex regions: the intersection of a few half-spaces and a ball, such as a view frustum with a round far end.

use arrayvec::ArrayVec;
use glam::{DQuat, DVec3};

use crate::base::math::{Aabb, HalfSpace, Pose, unit};

/// Four sides, a plane that removes their mirror image behind the eye, and two ends.
const MAX_PLANES: usize = 7;

/// The fraction of a length, measured from a region's centre, that covers the rounding of its planes and tests.
const SLACK: f64 = 1e-13;

/// The fraction of a world coordinate that covers the rounding in placing a ray or a part there.
const WORLD_SLACK: f64 = 4.0 * f64::EPSILON;

/// A convex polygon. Clipping adds at most one vertex for each plane; the rest of the room is for rounding.
pub type Polygon = ArrayVec<DVec3, 16>;

/// A closed convex region. It may be unbounded, flat, a line or empty.
#[derive(Clone, Debug)]
pub struct ConvexRegion {
    center: DVec3,
    /// The ball's radius, which may be infinite.
    radius: f64,
    /// Measured from `center`, with unit normals.
    planes: ArrayVec<HalfSpace, MAX_PLANES>,
    /// How far outside the region a point still counts as inside. It gives a flat region a thickness that rounding
    /// cannot step over.
    slack: f64,
}

impl ConvexRegion {
    /// The ball around `center`.
    pub fn ball(center: DVec3, radius: f64) -> Self {
        Self { center, radius, planes: ArrayVec::new(), slack: WORLD_SLACK * center.abs().element_sum() }
    }

    /// Keeps only the points `p` with `inward.dot(p - center) >= least`. `inward` may have any length.
    pub fn cut(mut self, inward: DVec3, least: f64) -> Self {
        if let Some(normal) = unit(-inward) {
            self.planes.push(HalfSpace { normal, offset: -least / inward.length() });
        }
        self
    }

    /// The same region in the frame of `pose`, for testing a shape that lies within `extent` of that frame's origin.
    /// The methods after [`Self::may_touch`] need the slack that this sets.
    #[inline]
    pub fn in_frame(&self, pose: &Pose, extent: f64) -> Self {
        let mut local = Self { center: self.center - pose.position, ..self.clone() };
        local.slack += SLACK * (local.center.abs().element_sum() + extent);
        if pose.rotation != DQuat::IDENTITY {
            local.center = pose.local_vector(local.center);
            local.planes.iter_mut().for_each(|plane| plane.normal = pose.local_vector(plane.normal));
        }
        local
    }

    /// Frustum culling: `false` only if `bounds` lies wholly outside one half-space, or outside the ball.
    #[inline]
    pub fn may_touch(&self, bounds: &Aabb) -> bool {
        let bounds = bounds.moved(-self.center);
        let (middle, half) = (bounds.center(), bounds.half());
        let slack = self.slack + SLACK * (middle.abs() + half).element_sum();
        self.planes.iter().all(|plane| plane.height(middle) - plane.normal.abs().dot(half) <= slack)
            && bounds.nearest_point(DVec3::ZERO).length_squared() <= squared(self.radius + slack)
    }

    #[inline]
    pub fn contains(&self, point: DVec3) -> bool {
        self.contains_offset(point - self.center)
    }

    #[inline]
    fn contains_offset(&self, offset: DVec3) -> bool {
        self.planes.iter().all(|plane| plane.height(offset) <= self.slack)
            && offset.length_squared() <= squared(self.radius + self.slack)
    }

    /// Whether the region touches a triangle. `nearest_to` gives the point of a triangle that is nearest to a point.
    pub fn touches_triangle(
        &self,
        vertices: [DVec3; 3],
        nearest_to: impl Fn([DVec3; 3], DVec3) -> DVec3,
    ) -> bool {
        let mut polygon: Polygon = vertices.into_iter().map(|vertex| vertex - self.center).collect();
        for plane in &self.planes {
            polygon = clip(&polygon, &HalfSpace { offset: plane.offset + self.slack, ..*plane });
        }
        let is_in_ball = |point: DVec3| point.length_squared() <= squared(self.radius + self.slack);
        let mut fan = polygon.windows(2).map(|pair| [polygon[0], pair[0], pair[1]]);
        polygon.iter().copied().any(is_in_ball) || fan.any(|piece| is_in_ball(nearest_to(piece, DVec3::ZERO)))
    }

    /// Whether the region comes within `radius` of the segment from `a` to `b`.
    ///
    /// The distance to a convex region is a convex function along the segment, so this bisects on the sign of its
    /// slope. Each step also yields a supporting plane of the region, which usually separates the two at once.
    pub fn touches_capsule(&self, a: DVec3, b: DVec3, radius: f64) -> bool {
        let reach = radius + self.slack;
        let (from, to) = (a - self.center, b - self.center);
        if self.planes.iter().any(|plane| plane.height(from) > reach && plane.height(to) > reach) {
            return false;
        }
        if self.contains(a) || self.contains(b) {
            return true;
        }
        let (mut low, mut high) = (a, b);
        for _ in 0..f64::MANTISSA_DIGITS {
            let point = low.midpoint(high);
            let Some(nearest) = self.nearest_point(point) else { return false };
            let (gap, distance) = (point - nearest, point.distance(nearest));
            if distance <= reach {
                return true;
            }
            if gap.dot(a - nearest).min(gap.dot(b - nearest)) > reach * distance {
                return false;
            }
            *(if gap.dot(b - a) < 0.0 { &mut low } else { &mut high }) = point;
        }
        false
    }

    /// The region's nearest point to `point`, or `None` if the region is empty.
    ///
    /// This is an active-set enumeration. The answer lies on at most three planes, and is the nearest point of the
    /// ball's section by those planes. So it is the nearest of those candidates that the region contains.
    pub fn nearest_point(&self, point: DVec3) -> Option<DVec3> {
        let point = point - self.center;
        let space = Flat { point, origin: DVec3::ZERO };
        let candidate =
            |flat: &Flat| flat.nearest_in_ball(self.radius).filter(|&at| self.contains_offset(at));

        // The nearest point of a larger region is the answer if this region contains it, as it mostly does.
        let violated = self.planes.iter().filter(|plane| plane.height(point) > 0.0);
        let on_face = |plane| space.slid_onto(plane, plane.normal).map(|flat| flat.point);
        let mut quick = violated.filter_map(on_face).filter(|&at| self.contains_offset(at));
        if let Some(nearest) = candidate(&space).or_else(|| quick.next()) {
            return Some(self.center + nearest);
        }

        let mut best: Option<DVec3> = None;
        let mut offer = |flat: &Flat| {
            let is_nearer = |at: &DVec3| best.is_none_or(|best| at.distance(point) < best.distance(point));
            best = candidate(flat).filter(is_nearer).or(best);
        };
        for (index, first) in self.planes.iter().enumerate() {
            let Some(face) = space.slid_onto(first, first.normal) else { continue };
            offer(&face);
            for (index, second) in self.planes[..index].iter().enumerate() {
                // Cross products keep each slide within the earlier planes, however nearly parallel those are.
                let Some(across) = unit(first.normal.cross(second.normal).cross(first.normal)) else {
                    continue;
                };
                let Some(edge) = face.slid_onto(second, across) else { continue };
                offer(&edge);
                let along = first.normal.cross(across);
                for corner in self.planes[..index].iter().filter_map(|third| edge.slid_onto(third, along)) {
                    offer(&corner);
                }
            }
        }
        best.map(|nearest| self.center + nearest)
    }
}

/// The intersection of some planes, held as the projections of a query point and of the ball's centre onto it.
struct Flat {
    point: DVec3,
    origin: DVec3,
}

impl Flat {
    /// The intersection with one more plane, reached along `direction`. `None` if they are parallel.
    #[inline]
    fn slid_onto(&self, plane: &HalfSpace, direction: DVec3) -> Option<Self> {
        let rate = plane.normal.dot(direction);
        let slid = |point: DVec3| point - direction * (plane.height(point) / rate);
        (rate.abs() > f64::EPSILON).then(|| Self { point: slid(self.point), origin: slid(self.origin) })
    }

    /// The nearest point to the query point within the ball's section, or `None` if the flat misses the ball.
    #[inline]
    fn nearest_in_ball(&self, radius: f64) -> Option<DVec3> {
        let section = squared(radius) - self.origin.length_squared();
        (section >= 0.0).then(|| self.origin + (self.point - self.origin).clamp_length_max(section.sqrt()))
    }
}

/// The part of a polygon within a half-space: one step of Sutherland and Hodgman's clipping.
fn clip(polygon: &Polygon, plane: &HalfSpace) -> Polygon {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let vertices = edges.flat_map(|(&from, &to)| {
        let (here, there) = (plane.height(from), plane.height(to));
        let crossing =
            ((here <= 0.0) != (there <= 0.0)).then(|| from + (to - from) * (here / (here - there)));
        (here <= 0.0).then_some(from).into_iter().chain(crossing)
    });
    vertices.take(polygon.capacity()).collect()
}

#[inline]
fn squared(value: f64) -> f64 {
    value * value
}
