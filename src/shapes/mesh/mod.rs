//! A triangle mesh as a BVH of meshlets. It serves both the mesh shape and the surface of a hull.

mod creases;
mod meshlet;
mod queries;
mod ray;
mod watertight;

use std::ops::ControlFlow;

use glam::DVec3;

use crate::base::error::Result;
use crate::base::hint;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::bvh::{self, Bvh};
use meshlet::{Coordinate, Facet, Meshlet};
pub use queries::ScaledSurface;
pub use ray::RaySearch;

pub type Mesh = Surface<f32>;

#[derive(Debug)]
pub struct Surface<T> {
    pub tree: Bvh,
    /// The tree's items.
    pub meshlets: Vec<Meshlet<T>>,
    pub bounds: Aabb,
    /// The largest absolute value of any coordinate.
    pub max_coordinate: f64,
    /// The mean size of the meshlets' boxes.
    pub meshlet_size: DVec3,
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
        let (mut meshlets, mut boxes) = (Vec::new(), Vec::new());
        let take = |group: &[u32]| {
            let Some(meshlet) = Meshlet::new(group.iter().copied().map(facet)) else { return Ok(false) };
            memory::push(
                &mut boxes,
                meshlet.facets().fold(Aabb::EMPTY, |all, facet| all.union(&facet.bounds())),
            )?;
            memory::push(&mut meshlets, meshlet).map(|()| true)
        };
        bvh::cluster::<{ meshlet::SIZE }>(triangles.len() as u32, |index| facet(index).bounds(), take)?;

        // Copying frees the spare capacity. `shrink_to_fit` would abort if it ran out of memory.
        let mut settled = memory::with_capacity(meshlets.len())?;
        hint::prefer_huge_pages(settled.spare_capacity_mut());
        settled.extend(meshlets);

        let bounds = boxes.iter().fold(Aabb::EMPTY, |all, own| all.union(own));
        Ok(Self {
            tree: Bvh::build(0..boxes.len() as u32, |item| boxes[item as usize])?,
            meshlets: settled,
            bounds,
            max_coordinate: bounds.min.abs().max(bounds.max.abs()).max_element(),
            meshlet_size: boxes.iter().map(|own| own.max - own.min).sum::<DVec3>() / boxes.len() as f64,
            front: if is_reversed { -1.0 } else { 1.0 },
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.tree.heap_bytes() + memory::heap_bytes(&self.meshlets)
    }

    pub fn facets(&self) -> impl Iterator<Item = Facet<T>> {
        self.meshlets.iter().flat_map(Meshlet::facets)
    }

    /// Visits the facets whose boxes touch `region`, until `visit` breaks. Returns whether it did.
    pub fn within(&self, region: &Aabb, mut visit: impl FnMut(Facet<T>) -> ControlFlow<()>) -> bool {
        let mut flow = ControlFlow::Continue(());
        self.tree.within(region, |item| {
            if flow.is_continue() {
                let facets = self.meshlets[item as usize].facets();
                flow = facets.filter(|facet| facet.bounds().touches(region)).try_for_each(&mut visit);
            }
            flow
        });
        flow.is_break()
    }
}
