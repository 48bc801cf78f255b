//! A shape in the world.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::geometry::{Draw, Geometry};
use super::silhouette::{Metric, View};
use super::{Cast, Contact, Shape};
use crate::base::convex::ConvexRegion;
use crate::base::math::{Aabb, Pose, Ray, unit};

/// A shape that is scaled, then rotated, then translated. No component of `scale` is zero.
#[derive(Clone, Copy, Debug)]
pub struct ShapeInstance<'a> {
    pub shape: &'a Shape,
    pub pose: Pose,
    pub scale: DVec3,
}

/// The point of a shape that is at the minimum angle from a line of sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Silhouette {
    /// In radians, from 0 to pi.
    pub angle: f64,
    pub point: DVec3,
}

/// The frame in which a cast meets a shape.
#[derive(Clone, Copy)]
pub(super) struct LocalFrame {
    pose: Pose,
    is_rotated: bool,
}

impl LocalFrame {
    #[inline(always)]
    pub fn cast_in(&self, cast: &Cast) -> Cast {
        let (Pose { position, rotation }, Ray { origin, direction, max }) = (self.pose, cast.ray);
        let inward = |vector| if self.is_rotated { rotation.conjugate() * vector } else { vector };
        Cast { ray: Ray { origin: inward(origin - position), direction: inward(direction), max }, ..*cast }
    }

    /// A contact in the world, for a cast that runs along `direction` there.
    #[inline(always)]
    pub fn contact_out(&self, contact: Contact, direction: DVec3) -> Contact {
        let outward = |vector| if self.is_rotated { self.pose.rotation * vector } else { vector };
        let normal = if contact.inside { -direction } else { outward(contact.normal) };
        Contact { point: self.pose.position + outward(contact.point), normal, ..contact }
    }
}

impl ShapeInstance<'_> {
    /// A box that contains the shape. It is the smallest such box, except around a rotated hull or mesh.
    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        let Pose { position, rotation } = self.pose;
        let bounds = match self.shape {
            Shape::Sphere(sphere) => sphere.scaled(self.scale).bounds(rotation),
            Shape::Capsule(capsule) => capsule.scaled(self.scale).bounds(rotation),
            Shape::Cuboid(cuboid) => cuboid.scaled(self.scale).bounds(rotation),
            Shape::Hull(hull) => hull.scaled(self.scale).surface.bounds(rotation),
            Shape::Mesh(mesh) => mesh.scaled(self.scale).bounds(rotation),
        };
        bounds.moved(position)
    }

    /// No point of the shape is farther than this from its position.
    pub fn radius(&self) -> f64 {
        let size = self.scale.x.abs();
        match self.shape {
            Shape::Sphere(sphere) => (sphere.center.length() + sphere.radius) * size,
            Shape::Capsule(capsule) => (capsule.a.length().max(capsule.b.length()) + capsule.radius) * size,
            _ => {
                let Aabb { min, max } = Self { pose: Pose::IDENTITY, ..*self }.bounds();
                min.abs().max(max.abs()).length()
            }
        }
    }

    /// Where a ray or a swept sphere first touches the shape.
    #[inline]
    pub fn cast(&self, cast: &Cast) -> Option<Contact> {
        let frame = self.local_frame();
        let local = frame.cast_in(cast);
        let contact = match self.shape {
            Shape::Sphere(sphere) => sphere.scaled(self.scale).rotated(self.pose.rotation).cast(&local),
            Shape::Capsule(capsule) => capsule.scaled(self.scale).cast(&local),
            Shape::Cuboid(cuboid) => cuboid.scaled(self.scale).cast(&local),
            Shape::Hull(hull) => hull.scaled(self.scale).cast(&local),
            Shape::Mesh(mesh) => mesh.scaled(self.scale).cast(&local),
        }?;
        Some(frame.contact_out(contact, cast.ray.direction))
    }

    #[inline(always)]
    pub(super) fn local_frame(&self) -> LocalFrame {
        // Rotating a sphere's centre is less work than rotating the ray in and the contact back out.
        let is_rotated = !matches!(self.shape, Shape::Sphere(_)) && self.pose.rotation != DQuat::IDENTITY;
        LocalFrame { pose: self.pose, is_rotated }
    }

    /// Whether the shape reaches past the surface of `region`. Resting on it is not overlapping it.
    pub fn overlaps(&self, region: &Aabb) -> bool {
        self.with_geometry(|geometry| {
            geometry.overlaps(self.pose.rotation, &region.moved(-self.pose.position))
        })
    }

    /// Whether the shape and `region` share at least a point.
    pub fn touches(&self, region: &ConvexRegion) -> bool {
        let local = region.in_frame(&self.pose, self.radius());
        self.with_geometry(|geometry| geometry.touches(&local))
    }

    /// The nearest point of the shape, which is `point` itself inside a solid.
    #[inline(always)]
    pub fn nearest_point(&self, point: DVec3) -> DVec3 {
        let local = self.pose.local_point(point);
        // Every lock-on update calls this, so the simple shapes are inlined.
        let nearest = match self.shape {
            Shape::Sphere(sphere) => sphere.scaled(self.scale).nearest_point(local),
            Shape::Capsule(capsule) => capsule.scaled(self.scale).nearest_point(local),
            Shape::Cuboid(cuboid) => cuboid.scaled(self.scale).nearest_point(local),
            Shape::Hull(_) | Shape::Mesh(_) => {
                { *self }.with_geometry(|geometry| geometry.nearest_point(local))
            }
        };
        if nearest == local { point } else { self.pose.point(nearest) }
    }

    /// The point of the shape that is farthest along `direction`. On a hull or a mesh, another vertex may be farther
    /// by up to 1e-5 of the shape's size.
    pub fn support(&self, direction: DVec3) -> DVec3 {
        let local = unit(self.pose.local_vector(direction)).unwrap_or(DVec3::ZERO);
        self.pose.point(self.with_geometry(|geometry| geometry.support(local)))
    }

    /// Whether any of the shape is on or beyond the plane through `point` that faces along `direction`.
    pub fn reaches(&self, point: DVec3, direction: DVec3) -> bool {
        let direction = unit(self.pose.local_vector(direction)).unwrap_or(DVec3::ZERO);
        let height = self.pose.local_point(point).dot(direction);
        self.with_geometry(|geometry| geometry.reaches(direction, height))
    }

    /// The minimum angle between the unit vector `direction` and any point of the shape, seen from `eye`.
    /// If the ray hits, that is 0, at the hit.
    pub fn silhouette(&self, eye: DVec3, direction: DVec3) -> Silhouette {
        if let Some(point) = self.point_in_sight(eye, direction) {
            return Silhouette { angle: 0.0, point };
        }
        let view = self.view(eye, direction, Metric::Angle);
        let nearest = self.with_geometry(|geometry| geometry.silhouette(&view));
        Silhouette { angle: nearest.angle(&view), point: self.pose.point(nearest.point) }
    }

    /// The minimum distance from the ray to the shape, and the shape's point at that distance. If
    /// the ray hits, that is 0, at the hit.
    pub fn nearest_to_ray(&self, origin: DVec3, direction: DVec3) -> (f64, DVec3) {
        if let Some(point) = self.point_in_sight(origin, direction) {
            return (0.0, point);
        }
        let view = self.view(origin, direction, Metric::Distance);
        // The ray's origin may be nearer to the middle of a face than the ray is to the silhouette.
        let nearest = self.with_geometry(|geometry| {
            view.point(geometry.nearest_point(view.eye)).or(geometry.silhouette(&view))
        });
        (nearest.score, self.pose.point(nearest.point))
    }

    /// Draws the selection outline as segments. Flat faces have no diagonals.
    pub fn edges(&self, draw: Draw) -> ControlFlow<()> {
        self.with_geometry(|geometry| {
            geometry.edges(&mut |a, b| draw(self.pose.point(a), self.pose.point(b)))
        })
    }

    fn point_in_sight(&self, origin: DVec3, direction: DVec3) -> Option<DVec3> {
        self.cast(&Cast::new(Ray { origin, direction, max: f64::INFINITY }, 0.0)).map(|contact| contact.point)
    }

    fn view(&self, eye: DVec3, direction: DVec3, metric: Metric) -> View {
        View { eye: self.pose.local_point(eye), direction: self.pose.local_vector(direction), metric }
    }

    #[inline(never)]
    fn with_geometry<T>(&self, ask: impl FnOnce(&dyn Geometry) -> T) -> T {
        match self.shape {
            Shape::Sphere(sphere) => ask(&sphere.scaled(self.scale)),
            Shape::Capsule(capsule) => ask(&capsule.scaled(self.scale)),
            Shape::Cuboid(cuboid) => ask(&cuboid.scaled(self.scale)),
            Shape::Hull(hull) => ask(&hull.scaled(self.scale)),
            Shape::Mesh(mesh) => ask(&mesh.scaled(self.scale)),
        }
    }
}
