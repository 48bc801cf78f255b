//! Triangles in a tree: all of a mesh, and the skin of a hull.

use std::ops::ControlFlow;

use glam::DVec3;

use super::patch::{self, Coordinate, Facet, Patch};
use crate::base::error::Result;
use crate::base::hint;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::bvh::{self, Bvh};

#[derive(Debug)]
pub struct Surface<T> {
    pub tree: Bvh,
    /// The tree's items.
    pub patches: Vec<Patch<T>>,
    pub bounds: Aabb,
    /// The size of the largest coordinate.
    pub reach: f64,
    /// The mean size of the patches' boxes.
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
        let (mut patches, mut boxes) = (Vec::new(), Vec::new());
        let take = |group: &[u32]| {
            let Some(patch) = Patch::new(group.iter().copied().map(facet)) else { return Ok(false) };
            memory::push(
                &mut boxes,
                patch.facets().fold(Aabb::EMPTY, |all, facet| all.union(&facet.bounds())),
            )?;
            memory::push(&mut patches, patch).map(|()| true)
        };
        bvh::cluster::<{ patch::SIZE }>(triangles.len() as u32, |index| facet(index).bounds(), take)?;

        // Moved to give back the spare room, which shrinking in place could abort over.
        let mut settled = memory::with_capacity(patches.len())?;
        hint::prefer_huge_pages(settled.spare_capacity_mut());
        settled.extend(patches);

        let bounds = boxes.iter().fold(Aabb::EMPTY, |all, own| all.union(own));
        Ok(Self {
            tree: Bvh::build(0..boxes.len() as u32, |item| boxes[item as usize])?,
            patches: settled,
            bounds,
            reach: bounds.min.abs().max(bounds.max.abs()).max_element(),
            grain: boxes.iter().map(|own| own.max - own.min).sum::<DVec3>() / boxes.len() as f64,
            front: if is_reversed { -1.0 } else { 1.0 },
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.tree.heap_bytes() + memory::heap_bytes(&self.patches)
    }

    pub fn facets(&self) -> impl Iterator<Item = Facet<T>> {
        self.patches.iter().flat_map(Patch::facets)
    }

    /// Visits the facets whose boxes touch `region`, until `visit` breaks. Returns whether it did.
    pub fn within(&self, region: &Aabb, mut visit: impl FnMut(Facet<T>) -> ControlFlow<()>) -> bool {
        let mut flow = ControlFlow::Continue(());
        self.tree.within(region, |item| {
            if flow.is_continue() {
                let facets = self.patches[item as usize].facets();
                flow = facets.filter(|facet| facet.bounds().touches(region)).try_for_each(&mut visit);
            }
            flow
        });
        flow.is_break()
    }
}
