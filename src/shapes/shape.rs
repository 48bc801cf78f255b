//! The kinds of shape.

use glam::DVec3;

use super::capsule::Capsule;
use super::cuboid::Cuboid;
use super::hull::Hull;
use super::mesh::Mesh;
use super::sphere::Sphere;
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory::Boxed;

/// Geometry in its own frame. A mesh is a surface; the others are solids.
#[derive(Debug)]
pub enum Shape {
    Sphere(Sphere),
    Capsule(Capsule),
    Cuboid(Cuboid),
    Hull(Boxed<Hull>),
    Mesh(Boxed<Mesh>),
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

    /// The convex hull of finite points. It fails unless three of them make a triangle.
    pub fn hull(points: &[DVec3]) -> Result<Self> {
        ensure!(points.len() >= 3, "points has {} items; a hull needs at least 3", points.len());
        Ok(Self::Hull(Boxed::new(Hull::new(points)?)?))
    }

    /// One or more triangles over finite vertices, with every index in range. A triangle's front is the
    /// side that `(b - a) x (c - a)` points to, or the other if `is_reversed`.
    pub fn mesh(vertices: &[[f32; 3]], triangles: &[[u32; 3]], is_reversed: bool) -> Result<Self> {
        Ok(Self::Mesh(Boxed::new(Mesh::new(vertices, triangles, is_reversed)?)?))
    }

    /// Whether a scale must have the same size on each axis. Its signs may differ.
    pub fn needs_uniform_scale(&self) -> bool {
        matches!(self, Self::Sphere(_) | Self::Capsule(_))
    }

    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Sphere(_) | Self::Capsule(_) | Self::Cuboid(_) => 0,
            Self::Hull(hull) => size_of::<Hull>() + hull.heap_bytes(),
            Self::Mesh(mesh) => size_of::<Mesh>() + mesh.heap_bytes(),
        }
    }
}
