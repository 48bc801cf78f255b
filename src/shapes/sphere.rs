//! A solid ball.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::geometry::{Draw, Geometry};
use super::round::{draw_arc, nearest_in_ball, touch_point};
use super::silhouette::{Nearest, View};
use super::{Cast, Contact};
use crate::base::convex::ConvexRegion;
use crate::base::math::Aabb;

#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub center: DVec3,
    pub radius: f64,
}

impl Sphere {
    #[inline(always)]
    pub fn scaled(&self, scale: DVec3) -> Self {
        Self { center: self.center * scale, radius: self.radius * scale.x.abs() }
    }

    #[inline(always)]
    pub fn rotated(&self, rotation: DQuat) -> Self {
        // Most spheres are centred on their part.
        if self.center == DVec3::ZERO { *self } else { Self { center: rotation * self.center, ..*self } }
    }

    #[inline(always)]
    pub fn bounds(&self, rotation: DQuat) -> Aabb {
        Aabb::around(self.rotated(rotation).center, DVec3::splat(self.radius))
    }
}

impl Geometry for Sphere {
    #[inline(always)]
    fn cast(&self, cast: &Cast) -> Option<Contact> {
        touch_point(self.center, self.radius + cast.radius, &cast.ray)?.contact(self.radius, cast)
    }

    #[inline(always)]
    fn nearest_point(&self, point: DVec3) -> DVec3 {
        nearest_in_ball(self.center, self.radius, point)
    }

    fn support(&self, direction: DVec3) -> DVec3 {
        self.center + direction * self.radius
    }

    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool {
        let center = self.rotated(rotation).center;
        region.nearest_point(center).distance(center) < self.radius
            || region.overlaps(&Aabb::new(center, center))
    }

    fn touches(&self, region: &ConvexRegion) -> bool {
        region.touches_capsule(self.center, self.center, self.radius)
    }

    fn silhouette(&self, view: &View) -> Nearest {
        view.ball(self.center, self.radius)
    }

    fn edges(&self, draw: Draw) -> ControlFlow<()> {
        let [x, y, z] = DVec3::AXES.map(|axis| axis * self.radius);
        [(x, y), (y, z), (z, x)]
            .into_iter()
            .try_for_each(|(from, toward)| draw_arc(self.center, from, toward, 4, draw))
    }
}
