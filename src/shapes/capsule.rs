//! A capsule: all points within a radius of a segment.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::geometry::{Draw, Geometry, polytope_overlaps};
use super::round::{draw_arc, nearest_in_ball, touch_segment};
use super::silhouette::{Metric, Nearest, View, tangent};
use super::{Cast, Contact, segment};
use crate::base::convex::ConvexRegion;
use crate::base::math::{Aabb, unit};

#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub a: DVec3,
    pub b: DVec3,
    pub radius: f64,
}

impl Capsule {
    #[inline(always)]
    pub fn scaled(&self, scale: DVec3) -> Self {
        Self { a: self.a * scale, b: self.b * scale, radius: self.radius * scale.x.abs() }
    }

    #[inline(always)]
    pub fn bounds(&self, rotation: DQuat) -> Aabb {
        Aabb::spanning(rotation * self.a, rotation * self.b).grown(self.radius)
    }

    /// The offsets from the axis to the cylinder's two silhouette lines, or `None` if `eye` is within its radius of
    /// that axis.
    fn grazing_offsets(&self, eye: DVec3) -> Option<[DVec3; 2]> {
        let axis = unit(self.b - self.a)?;
        let across = axis.cross(self.a - eye);
        let (distance, aside) = (across.length(), unit(across)?);
        let (ahead, (sin, cos)) = (aside.cross(axis), tangent(distance, self.radius));
        (distance >= self.radius).then(|| [cos, -cos].map(|cos| (aside * cos - ahead * sin) * self.radius))
    }
}

impl Geometry for Capsule {
    #[inline(always)]
    fn cast(&self, cast: &Cast) -> Option<Contact> {
        touch_segment(self.a, self.b, self.radius + cast.radius, &cast.ray)?.contact(self.radius, cast)
    }

    #[inline(always)]
    fn nearest_point(&self, point: DVec3) -> DVec3 {
        nearest_in_ball(segment::nearest_point(self.a, self.b, point), self.radius, point)
    }

    fn support(&self, direction: DVec3) -> DVec3 {
        let core = match (self.b - self.a).dot(direction).partial_cmp(&0.0) {
            Some(Ordering::Less) => self.a,
            Some(Ordering::Greater) => self.b,
            _ => self.a.midpoint(self.b),
        };
        core + direction * self.radius
    }

    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool {
        let (a, b) = (rotation * self.a, rotation * self.b);
        segment::distance_to_box(a, b, region) < self.radius
            || polytope_overlaps(&[a, b], &[], &[b - a], region)
    }

    fn touches(&self, region: &ConvexRegion) -> bool {
        region.touches_capsule(self.a, self.b, self.radius)
    }

    fn silhouette(&self, view: &View) -> Nearest {
        let Self { a, b, radius } = *self;
        if view.metric == Metric::Distance {
            return view.ball(view.segment(a, b).point, radius);
        }
        let ends = view.ball(a, radius).or(view.ball(b, radius));
        let offsets = self.grazing_offsets(view.eye).into_iter().flatten();
        offsets.map(|offset| view.segment(a + offset, b + offset)).fold(ends, Nearest::or)
    }

    fn edges(&self, draw: Draw) -> ControlFlow<()> {
        let axis = unit(self.b - self.a).unwrap_or(DVec3::Y);
        let (u, v) = axis.any_orthonormal_pair();
        let [axis, u, v] = [axis, u, v].map(|vector| vector * self.radius);
        for (end, outward) in [(self.a, -axis), (self.b, axis)] {
            draw_arc(end, u, v, 4, draw)?;
            draw_arc(end, u, outward, 2, draw)?;
            draw_arc(end, v, outward, 2, draw)?;
        }
        [u, v, -u, -v].into_iter().try_for_each(|side| draw(self.a + side, self.b + side))
    }
}
