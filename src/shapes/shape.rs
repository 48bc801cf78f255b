//! The kinds of shape.

use glam::DVec3;

use super::capsule::Capsule;
use super::cuboid::Cuboid;
use super::sphere::Sphere;
use crate::math::Aabb;

/// Geometry in its own frame. A mesh is a surface; the others are solids.
#[derive(Debug)]
pub enum Shape {
    Sphere(Sphere),
    Capsule(Capsule),
    Cuboid(Cuboid),
}

impl Shape {
    pub fn sphere(center: DVec3, radius: f64) -> Self {
        Self::Sphere(Sphere { center, radius })
    }

    pub fn capsule(a: DVec3, b: DVec3, radius: f64) -> Self {
        Self::Capsule(Capsule { a, b, radius })
    }

    pub fn cuboid(bounds: Aabb) -> Self {
        Self::Cuboid(Cuboid(bounds))
    }

    /// Whether a scale must have the same size on each axis. Its signs may differ.
    pub fn needs_uniform_scale(&self) -> bool {
        matches!(self, Self::Sphere(_) | Self::Capsule(_))
    }

    pub fn heap_bytes(&self) -> usize {
        0
    }
}
