//! Where the grid of cells lies in the host's world.
//!
//! Everything else in this module works in the grid's frame: +x east, +y up, +z south, and cells of size 1.

use glam::{DMat3, DVec3};

use crate::base::math::{Aabb, Ray};
use crate::shapes::{Cast, Contact};

/// Dividing by the cell size rounds both the origin and the reach, which could leave a hit at exactly the
/// greatest distance just outside it. The reach is stretched by this much, and results are clamped to it.
const REACH_SLACK: f64 = 1.0 + 1e-13;

/// An origin, a cell size and a signed permutation of the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    origin: DVec3,
    cell_size: f64,
    /// The world's directions of east, up and south, as columns. Multiplying by it is exact.
    axes: DMat3,
    is_identity: bool,
}

impl Grid {
    pub const IDENTITY: Self =
        Self { origin: DVec3::ZERO, cell_size: 1.0, axes: DMat3::IDENTITY, is_identity: true };

    pub fn new(origin: DVec3, cell_size: f64, [east, up, south]: [DVec3; 3]) -> Self {
        let axes = DMat3::from_cols(east, up, south);
        Self {
            origin,
            cell_size,
            axes,
            is_identity: origin == DVec3::ZERO && cell_size == 1.0 && axes == DMat3::IDENTITY,
        }
    }

    /// A length of the world, in cells.
    #[inline]
    pub fn local_length(&self, length: f64) -> f64 {
        length / self.cell_size
    }

    /// A coordinate along the grid's up direction, in cells over the grid's origin.
    pub fn local_height(&self, height: f64) -> f64 {
        self.local_length(height - self.origin.dot(self.axes.y_axis))
    }

    #[inline]
    pub fn local_direction(&self, direction: DVec3) -> DVec3 {
        self.axes.transpose() * direction
    }

    #[inline]
    pub fn local_point(&self, point: DVec3) -> DVec3 {
        self.local_direction(point - self.origin) / self.cell_size
    }

    pub fn local_box(&self, bounds: &Aabb) -> Aabb {
        Aabb::spanning(self.local_point(bounds.min), self.local_point(bounds.max))
    }

    #[inline(always)]
    pub fn local_ray(&self, ray: &Ray) -> Ray {
        if self.is_identity {
            return *ray;
        }
        Ray {
            origin: self.local_point(ray.origin),
            direction: self.local_direction(ray.direction),
            max: self.local_length(ray.max) * REACH_SLACK,
        }
    }

    #[inline(always)]
    pub fn local_cast(&self, cast: &Cast) -> Cast {
        if self.is_identity {
            return *cast;
        }
        Cast { ray: self.local_ray(&cast.ray), radius: self.local_length(cast.radius), ..*cast }
    }

    /// A length in cells, in the world's units.
    #[inline]
    pub fn world_length(&self, length: f64) -> f64 {
        length * self.cell_size
    }

    #[inline]
    pub fn world_point(&self, point: DVec3) -> DVec3 {
        self.origin + self.axes * point * self.cell_size
    }

    pub fn world_box(&self, bounds: &Aabb) -> Aabb {
        Aabb::spanning(self.world_point(bounds.min), self.world_point(bounds.max))
    }

    /// The contact of a cast that reached `max` in the world.
    #[inline(always)]
    pub fn world_contact(&self, contact: Contact, max: f64) -> Contact {
        if self.is_identity {
            return contact;
        }
        Contact {
            distance: self.world_length(contact.distance).min(max),
            point: self.world_point(contact.point),
            normal: self.axes * contact.normal,
            ..contact
        }
    }
}
