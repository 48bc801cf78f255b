//! The queries that every kind of shape implements, after scaling and in its local frame.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::silhouette::{Nearest, View};
use super::{Cast, Contact};
use crate::base::convex::ConvexRegion;
use crate::base::math::Aabb;

/// Receives one edge of an outline, and breaks when it wants no more.
pub type Draw<'a> = &'a mut dyn FnMut(DVec3, DVec3) -> ControlFlow<()>;

pub trait Geometry {
    fn cast(&self, cast: &Cast) -> Option<Contact>;

    /// The nearest point of the shape, which is `point` itself inside a solid.
    fn nearest_point(&self, point: DVec3) -> DVec3;

    /// The farthest point along the unit vector `direction`.
    fn support(&self, direction: DVec3) -> DVec3;

    /// Whether some point of the shape is at least `height` along the unit vector `direction`.
    fn reaches(&self, direction: DVec3, height: f64) -> bool {
        self.support(direction).dot(direction) >= height
    }

    /// Whether the shape, rotated by `rotation`, penetrates `region`.
    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool;

    /// Whether the shape and `region` share at least a point.
    fn touches(&self, region: &ConvexRegion) -> bool;

    /// The point of the shape's silhouette that is nearest to a line of sight. The line must miss the shape.
    fn silhouette(&self, view: &View) -> Nearest;

    /// Draws the selection outline as segments.
    fn edges(&self, draw: Draw) -> ControlFlow<()>;
}

/// Whether the convex polytope with these corners penetrates `region`, by the separating axis theorem (SAT). `normals`
/// and `edges` hold the directions of its faces and edges, at any length.
pub fn polytope_overlaps(corners: &[DVec3], normals: &[DVec3], edges: &[DVec3], region: &Aabb) -> bool {
    let separates = |axis: DVec3| {
        let (from_min, from_max) = (region.min * axis, region.max * axis);
        let (low, high) = (from_min.min(from_max).element_sum(), from_min.max(from_max).element_sum());
        let heights = || corners.iter().map(|corner| corner.dot(axis));
        axis != DVec3::ZERO
            && (heights().all(|height| height <= low) || heights().all(|height| height >= high))
    };
    let across_edges = edges.iter().flat_map(|edge| DVec3::AXES.map(|axis| edge.cross(axis)));
    !DVec3::AXES.into_iter().chain(normals.iter().copied()).chain(across_edges).any(separates)
}
