//! A ray or sphere cast, and the contact that it finds.

use glam::{DVec2, DVec3};

use crate::base::math::{Aabb, Ray};

/// A ray, or a sphere swept along one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cast {
    pub ray: Ray,
    /// Zero for a plain ray.
    pub radius: f64,
    /// Whether to skip a shape that the cast starts inside, instead of hitting it at distance 0.
    pub skip_inside: bool,
    /// Whether to skip triangles that face away from the cast.
    pub skip_back_faces: bool,
}

impl Cast {
    #[inline]
    pub fn new(ray: Ray, radius: f64) -> Self {
        Self { ray, radius, skip_inside: false, skip_back_faces: false }
    }
}

/// Where a cast first touches a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far the ray, or the sphere's centre, has travelled.
    pub distance: f64,
    /// The point on the shape. For a cast that starts inside, the shape's nearest point to the origin.
    pub point: DVec3,
    /// A unit vector from `point` toward the sphere's centre or the ray's side. If `inside`, it opposes the motion.
    pub normal: DVec3,
    /// Whether the cast starts strictly inside the shape, or overlapping it.
    pub inside: bool,
    /// On a mesh, the caller's triangle index; otherwise 0.
    pub triangle: u32,
    /// On a mesh, the weights of the triangle's second and third vertices; otherwise 0.
    pub barycentric: DVec2,
    /// On a mesh, whether the triangle was met from behind.
    pub back_face: bool,
}

impl Contact {
    #[inline]
    pub fn new(distance: f64, point: DVec3, normal: DVec3) -> Self {
        Self {
            distance,
            point,
            normal,
            inside: false,
            triangle: 0,
            barycentric: DVec2::ZERO,
            back_face: false,
        }
    }

    /// The contact with the face of `bounds` that has this normal. Its point is exactly on the face.
    #[inline(always)]
    pub fn on_face(ray: &Ray, distance: f64, bounds: &Aabb, normal: DVec3) -> Self {
        Self::new(distance, bounds.nearest_point(ray.at(distance) + normal * f64::MAX), normal)
    }

    /// The contact of a cast along `direction` that starts inside a shape.
    #[inline]
    pub fn inside(point: DVec3, direction: DVec3) -> Self {
        Self { inside: true, ..Self::new(0.0, point, -direction) }
    }
}
