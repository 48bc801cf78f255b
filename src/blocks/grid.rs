//! Where the grid of cells lies in the host's world, and the three frames that follow from that.
//!
//! | Frame | Axes | Unit | From the world's frame |
//! |---|---|---|---|
//! | world | the host's | the host's | |
//! | aligned | +x east, +y up, +z south | the host's | exact |
//! | grid, or local | +x east, +y up, +z south | a cell | rounded |
//!
//! Storage and the broad phases use the grid's frame. The narrow phase must not: dividing by the cell size would
//! lose a contact that is exact in the host's numbers. It moves the boxes to the world instead, so that it tests
//! the very boxes that the host is told about.

use glam::{DMat3, DVec3};

use crate::base::math::{Aabb, Ray};

/// An origin, a cell size and a signed permutation of the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// In the aligned frame.
    origin: DVec3,
    cell_size: f64,
    /// The world's directions of east, up and south, as columns. Multiplying by it is exact.
    axes: DMat3,
    /// The largest coordinate of the origin, in cells.
    origin_size: f64,
    is_identity: bool,
}

impl Grid {
    pub fn new(origin: DVec3, cell_size: f64, [east, up, south]: [DVec3; 3]) -> Self {
        let axes = DMat3::from_cols(east, up, south);
        Self {
            origin: axes.transpose() * origin,
            cell_size,
            axes,
            origin_size: origin.abs().max_element() / cell_size,
            is_identity: origin == DVec3::ZERO && cell_size == 1.0 && axes == DMat3::IDENTITY,
        }
    }

    /// Whether the three frames are the same.
    #[inline(always)]
    pub(super) fn is_identity(&self) -> bool {
        self.is_identity
    }

    /// How far, in cells, rounding can move a point relative to the grid's planes on the way from the world's
    /// frame, where no coordinate is over `size` cells.
    #[inline(always)]
    pub(super) fn rounding(&self, size: f64) -> f64 {
        if self.is_identity { 0.0 } else { 8.0 * f64::EPSILON * (size + self.origin_size) }
    }

    /// A length of the world, in cells.
    #[inline]
    pub fn local_length(&self, length: f64) -> f64 {
        length / self.cell_size
    }

    /// A coordinate along the grid's up direction, in cells over the grid's origin.
    pub fn local_height(&self, height: f64) -> f64 {
        self.local_length(height - self.origin.y)
    }

    /// A direction in the grid's frame. Given a point, this is that point in the aligned frame.
    #[inline]
    pub fn local_direction(&self, direction: DVec3) -> DVec3 {
        if self.is_identity { direction } else { self.axes.transpose() * direction }
    }

    /// A point in the grid's frame. Despite the rounding, it is below, on or above each plane between cells exactly
    /// as `point` is in the world.
    #[inline]
    pub fn local_point(&self, point: DVec3) -> DVec3 {
        /// Adding and subtracting this rounds to a whole number.
        const BIAS: f64 = 1.5 * (1u64 << 52) as f64;
        /// Moves a coordinate off the plane at zero. It is not denormal, so flush-to-zero keeps it.
        const TINY: f64 = 1e-100;
        if self.is_identity {
            return point;
        }
        let aligned = self.local_direction(point);
        let local = (aligned - self.origin) / self.cell_size;
        let planes = (local + BIAS) - BIAS;
        let (exact, step) = (self.aligned_point(planes), planes.abs() * f64::EPSILON + TINY);
        let on_or_above = DVec3::select(aligned.cmpgt(exact), local.max(planes + step), planes);
        DVec3::select(aligned.cmplt(exact), local.min(planes - step), on_or_above)
    }

    pub fn local_box(&self, bounds: &Aabb) -> Aabb {
        Aabb::spanning(self.local_point(bounds.min), self.local_point(bounds.max))
    }

    #[inline(always)]
    pub(super) fn local_ray(&self, ray: &Ray) -> Ray {
        if self.is_identity {
            return *ray;
        }
        Ray {
            origin: self.local_point(ray.origin),
            direction: self.local_direction(ray.direction),
            max: self.local_length(ray.max),
        }
    }

    /// A ray of the world, in the aligned frame.
    #[inline(always)]
    pub(super) fn aligned_ray(&self, ray: &Ray) -> Ray {
        Ray {
            origin: self.local_direction(ray.origin),
            direction: self.local_direction(ray.direction),
            ..*ray
        }
    }

    /// A point of the grid, in the aligned frame.
    #[inline(always)]
    pub(super) fn aligned_point(&self, point: DVec3) -> DVec3 {
        if self.is_identity { point } else { self.origin + point * self.cell_size }
    }

    /// A box of the grid, in the aligned frame.
    #[inline(always)]
    pub(super) fn aligned_box(&self, bounds: &Aabb) -> Aabb {
        Aabb::new(self.aligned_point(bounds.min), self.aligned_point(bounds.max))
    }

    /// A length in cells, in the world's units.
    #[inline]
    pub fn world_length(&self, length: f64) -> f64 {
        length * self.cell_size
    }

    /// A direction of the grid, or a point of the aligned frame, in the world's frame.
    #[inline(always)]
    pub(super) fn world_direction(&self, direction: DVec3) -> DVec3 {
        // Adding zero turns a negative zero positive.
        if self.is_identity { direction } else { self.axes * direction + 0.0 }
    }

    #[inline(always)]
    pub fn world_point(&self, point: DVec3) -> DVec3 {
        self.world_direction(self.aligned_point(point))
    }

    #[inline(always)]
    pub fn world_box(&self, bounds: &Aabb) -> Aabb {
        if self.is_identity {
            return *bounds;
        }
        Aabb::spanning(self.world_point(bounds.min), self.world_point(bounds.max))
    }
}
