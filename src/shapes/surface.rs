//! Triangles in a tree: all of a mesh, and the skin of a hull.

use std::ops::ControlFlow;

use glam::DVec3;

use super::triangle::Triangle;
use crate::bvh::Bvh;
use crate::error::Result;
use crate::math::Aabb;
use crate::memory;

/// The type of a vertex's coordinates: `f32` in a mesh, as engines hold them, and `f64` in a hull.
pub trait Coordinate: Copy + Into<f64> {}

impl<T: Copy + Into<f64>> Coordinate for T {}

/// A triangle that holds its own vertices, so that testing it costs one miss of the cache and not four.
#[derive(Clone, Copy, Debug)]
pub struct Facet<T> {
    pub vertices: [[T; 3]; 3],
    /// Its place in the caller's list.
    pub index: u32,
}

impl<T: Coordinate> Facet<T> {
    #[inline(always)]
    pub fn triangle(&self, scale: DVec3) -> Triangle {
        Triangle(self.vertices.map(|vertex| DVec3::from(vertex.map(T::into)) * scale))
    }

    #[inline(always)]
    fn bounds(&self) -> Aabb {
        let Triangle([a, b, c]) = self.triangle(DVec3::ONE);
        Aabb::new(a.min(b).min(c), a.max(b).max(c))
    }
}

#[derive(Debug)]
pub struct Surface<T> {
    pub tree: Bvh,
    /// By the tree's numbers.
    pub facets: Vec<Facet<T>>,
    pub bounds: Aabb,
    /// The mean size of the triangles' boxes.
    pub grain: DVec3,
    /// 1 if a triangle's front is the side that `(b - a) x (c - a)` points to, and -1 if it is the other.
    pub front: f64,
}

impl<T: Coordinate> Surface<T> {
    /// There is at least one triangle, and every index is in range.
    pub fn new(vertices: &[[T; 3]], triangles: &[[u32; 3]], is_reversed: bool) -> Result<Self> {
        let facet = |index: u32| Facet {
            vertices: triangles[index as usize].map(|corner| vertices[corner as usize]),
            index,
        };
        let mut tree = Bvh::build(0..triangles.len() as u32, |index| facet(index).bounds())?;
        let facets = memory::collect(tree.renumber()?.into_iter().map(facet))?;
        let (mut bounds, mut sizes) = (Aabb::EMPTY, DVec3::ZERO);
        for own in facets.iter().map(Facet::bounds) {
            (bounds, sizes) = (bounds.union(&own), sizes + (own.max - own.min));
        }
        let grain = sizes / facets.len() as f64;
        Ok(Self { tree, facets, bounds, grain, front: if is_reversed { -1.0 } else { 1.0 } })
    }

    pub fn heap_bytes(&self) -> usize {
        self.tree.heap_bytes() + memory::heap_bytes(&self.facets)
    }

    /// Visits the facets that may touch `region`, until `visit` breaks. Returns whether it did.
    pub fn within(&self, region: &Aabb, mut visit: impl FnMut(&Facet<T>) -> ControlFlow<()>) -> bool {
        let mut flow = ControlFlow::Continue(());
        self.tree.within(region, |item| {
            if flow.is_continue() {
                flow = visit(&self.facets[item as usize]);
            }
            flow
        });
        flow.is_break()
    }
}
