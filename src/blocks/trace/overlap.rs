//! The cells that a box overlaps. Everything here is in the grid's frame.

use std::ops::ControlFlow;

use glam::{DVec3, IVec3};

use super::BlockTarget;
use super::hierarchy::Visitor;
use crate::base::math::{Aabb, floor3, greater, lesser};
use crate::blocks::faces::SEAM;
use crate::blocks::storage::{BlockFilter, Blocks, Cell};
use crate::blocks::types::Face;

/// The order in which overlapped cells are listed: by y, then z, then x, as in a section.
pub fn cell_order(cell: IVec3) -> [i32; 3] {
    [cell.y, cell.z, cell.x]
}

/// The part of `region` that a block has to reach to overlap it. A search within this passes over the cells that the
/// region only rests against, such as the whole floor under it.
fn interior(region: &Aabb) -> Aabb {
    let (min, max) = (region.min + SEAM / 2.0, region.max - SEAM / 2.0);
    let is_thick = min.cmple(max);
    Aabb::new(DVec3::select(is_thick, min, region.min), DVec3::select(is_thick, max, region.max))
}

/// Looks for the first few cells in [`cell_order`].
struct Listing<'a, F> {
    blocks: &'a Blocks,
    region: &'a Aabb,
    interior: Aabb,
    filter: &'a BlockFilter,
    /// No cell after this one is wanted.
    last: IVec3,
    offer: F,
}

impl<F: FnMut(BlockTarget) -> Option<IVec3>> Visitor for Listing<'_, F> {
    fn clip(&self, bounds: &Aabb) -> Option<Aabb> {
        // Rounded up, because the node's bounds have been grown by the overhang.
        let least = -floor3(-bounds.min);
        let top = self.last.y - i32::from(least.z > self.last.z);
        let Aabb { min, max } = self.interior;
        let lowered = max.with_y(greater(min.y, lesser(max.y, top.into())));
        (least.y <= top && self.interior.touches(bounds)).then_some(Aabb::new(min, lowered))
    }

    fn visit(&mut self, cell: Cell) -> ControlFlow<()> {
        if cell_order(cell.position) < cell_order(self.last)
            && let Some(target) = self.blocks.overlap(cell, self.region, self.filter)
        {
            self.last = (self.offer)(target).unwrap_or(self.last);
        }
        ControlFlow::Continue(())
    }
}

impl Blocks {
    /// The cell's block, or else its fluid, if `region` reaches into it. The target's face is unused.
    fn overlap(&self, cell: Cell, region: &Aabb, filter: &BlockFilter) -> Option<BlockTarget> {
        let is_entered = |bounds: Aabb| region.overlaps(&bounds.grown(-SEAM));
        let is_solid = self.boxes(cell, filter).any(is_entered);
        (is_solid || self.fluid(cell, filter.fluids).is_some_and(|(_, bounds)| is_entered(bounds))).then_some(
            BlockTarget { cell: cell.position, id: cell.block.id, face: Face::Down, fluid: !is_solid },
        )
    }

    /// Whether `region` overlaps any cell that passes `test`.
    pub fn overlaps_any(&self, region: &Aabb, filter: &BlockFilter, test: impl Fn(Cell) -> bool) -> bool {
        let search = self.near_box(&interior(region), filter, |cell| {
            let is_found = test(cell) && self.overlap(cell, region, filter).is_some();
            if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        search.is_break()
    }

    /// Offers each cell that `region` overlaps, once. `offer` may return a cell after which, in [`cell_order`],
    /// it wants no more.
    pub fn each_overlap(
        &self,
        region: &Aabb,
        filter: &BlockFilter,
        offer: impl FnMut(BlockTarget) -> Option<IVec3>,
    ) {
        let mut listing =
            Listing { blocks: self, region, interior: interior(region), filter, last: IVec3::MAX, offer };
        // A listing never breaks.
        let _ = self.traverse(filter, DVec3::ZERO, &mut listing);
    }
}
