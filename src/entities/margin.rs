//! Entities that are grown by a filter's margin.
//!
//! A box keeps its square corners, as Minecraft's does for an arrow. Any other shape grows to the points that are
//! within the margin of it.

use glam::DVec3;

use super::{CORNER_GROWTH, EntityHit, EntityRef};
use crate::base::math::{Aabb, greater, lesser};
use crate::shapes::{Cast, Contact, Shape, ShapeInstance};

/// A part that is a box, scaled, in the frame of its pose.
pub fn scaled_box(part: &ShapeInstance) -> Option<Aabb> {
    let Shape::Cuboid(cuboid) = part.shape else { return None };
    Some(Aabb::spanning(cuboid.0.min * part.scale, cuboid.0.max * part.scale))
}

/// A part and its margin, which may be 0.
#[derive(Clone, Copy)]
pub struct Grown<'a> {
    pub part: ShapeInstance<'a>,
    pub margin: f64,
}

impl Grown<'_> {
    /// Asks the grown part, if that is one of the five shapes. A grown hull or mesh is not.
    #[inline]
    fn ask<T>(&self, question: impl FnOnce(&ShapeInstance) -> T) -> Option<T> {
        let Self { part, margin } = *self;
        let unscaled = margin / part.scale.x.abs();
        let (shape, scale) = match part.shape {
            Shape::Sphere(sphere) => (Shape::sphere(sphere.center, sphere.radius + unscaled), part.scale),
            Shape::Capsule(shape) => (Shape::capsule(shape.a, shape.b, shape.radius + unscaled), part.scale),
            _ => (Shape::cuboid(scaled_box(&part)?.grown(margin)), DVec3::ONE),
        };
        Some(question(&ShapeInstance { shape: &shape, pose: part.pose, scale }))
    }

    /// The contact's point is on the grown surface.
    pub fn cast(&self, cast: &Cast) -> Option<Contact> {
        if self.margin == 0.0 {
            return self.part.cast(cast);
        }
        self.ask(|grown| grown.cast(cast)).unwrap_or_else(|| {
            let contact = self.part.cast(&Cast { radius: cast.radius + self.margin, ..*cast })?;
            let point = match contact.inside {
                true => self.toward(contact.point, cast.ray.origin),
                false => contact.point + contact.normal * self.margin,
            };
            Some(Contact { point, ..contact })
        })
    }

    /// For a hull or a mesh, the region is grown instead.
    pub fn overlaps(&self, region: &Aabb) -> bool {
        if self.margin == 0.0 {
            return self.part.overlaps(region);
        }
        self.ask(|grown| grown.overlaps(region))
            .unwrap_or_else(|| self.part.overlaps(&region.grown(self.margin)))
    }

    fn nearest_point(&self, point: DVec3) -> DVec3 {
        self.ask(|grown| grown.nearest_point(point))
            .unwrap_or_else(|| self.toward(self.part.nearest_point(point), point))
    }

    /// Goes from the part's point `from` toward `to`, as far as the margin allows.
    fn toward(&self, from: DVec3, to: DVec3) -> DVec3 {
        let distance = from.distance(to);
        if distance <= self.margin { to } else { from + (to - from) * (self.margin / distance) }
    }
}

/// How far from its line a cast may touch an entity's own shape, when the entity is grown by `margin`.
#[inline]
pub fn search_radius(cast: &Cast, margin: f64) -> f64 {
    cast.radius + margin * CORNER_GROWTH
}

impl EntityRef<'_> {
    /// [`EntityRef::cast`], with every part grown by `margin`.
    #[inline]
    pub fn cast_grown(self, cast: &Cast, margin: f64) -> Option<EntityHit> {
        if margin == 0.0 {
            return self.cast(cast);
        }
        self.first_contact(&cast.ray, search_radius(cast, margin), |part| Grown { part, margin }.cast(cast))
    }

    /// [`EntityRef::nearest_part`], with every part grown by `margin`.
    pub fn nearest_grown_part(self, point: DVec3, margin: f64) -> (u32, DVec3) {
        if margin == 0.0 {
            return self.nearest_part(point);
        }
        let (mut least, mut first, mut nearest) = (f64::INFINITY, 0, point);
        self.visit_parts(
            |bounds| Some(greater(0.0, bounds.nearest_point(point).distance(point) - margin * CORNER_GROWTH)),
            |index, part| {
                let candidate = Grown { part, margin }.nearest_point(point);
                let distance = candidate.distance(point);
                if (distance, index) < (least, first) {
                    (first, nearest) = (index, candidate);
                }
                least = lesser(least, distance);
                least
            },
        );
        (first, nearest)
    }
}
