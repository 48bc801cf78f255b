//! The feature edges of a surface, for outlines: its borders and its creases.
//!
//! Outlines are rare, so a surface stores no adjacency for them. The tree finds an edge's other triangle by position,
//! which also joins vertices that an engine has split for their normals.

use std::ops::ControlFlow;

use glam::DVec3;

use super::Surface;
use super::meshlet::{Coordinate, Facet};
use crate::base::math::Aabb;
use crate::shapes::Draw;
use crate::shapes::triangle::Triangle;

/// Two triangles that deviate from one plane by less than this fraction of their size are one flat face. It is well
/// above the rounding of `f32` vertices.
const FLAT: f64 = 1e-5;

/// The most triangles to search for an edge's neighbour before drawing the edge anyway, so that many coincident
/// triangles do not take quadratic time.
const MAX_CANDIDATES: usize = 256;

pub fn draw<T: Coordinate>(surface: &Surface<T>, draw: Draw) -> ControlFlow<()> {
    for facet in surface.facets() {
        for (a, b, apex) in sides(facet) {
            if is_drawn(surface, facet.index, a, b, apex) {
                draw(a, b)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Each edge with the vertex across from it, or nothing if the triangle has no area.
fn sides<T: Coordinate>(facet: Facet<T>) -> impl Iterator<Item = (DVec3, DVec3, DVec3)> {
    let triangle @ Triangle([a, b, c]) = facet.triangle(DVec3::ONE);
    let count = if triangle.cross() == DVec3::ZERO { 0 } else { 3 };
    [(a, b, c), (b, c, a), (c, a, b)].into_iter().take(count)
}

/// Of the triangles that share a crease, the one with the lowest index draws it.
fn is_drawn<T: Coordinate>(surface: &Surface<T>, index: u32, a: DVec3, b: DVec3, apex: DVec3) -> bool {
    let (middle, mut candidates, mut is_drawn) = (a.midpoint(b), 0, true);
    surface.within(&Aabb::new(middle, middle), |other| {
        let mut shared = sides(other).filter(|&(p, q, _)| (p, q) == (a, b) || (q, p) == (a, b));
        if other.index != index && shared.any(|(_, _, far)| other.index < index || is_flat(a, b, apex, far)) {
            is_drawn = false;
        }
        candidates += 1;
        if is_drawn && candidates < MAX_CANDIDATES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    is_drawn
}

/// Whether the triangles on the edge from `a` to `b` lie in one plane, on either side of the edge.
fn is_flat(a: DVec3, b: DVec3, left: DVec3, right: DVec3) -> bool {
    let axis = (b - a) / a.distance(b);
    let (left, right) = (axis.cross(left - a), axis.cross(right - a));
    // Measured against the wider triangle, because the plane of a sliver is mostly rounding.
    let width = left.length().max(right.length());
    left.dot(right) < 0.0 && left.cross(right).length() <= FLAT * width * width
}
