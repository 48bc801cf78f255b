//! The broad phase for volumes: a depth-first traversal of the voxel tree.
//!
//! At each node, the visitor clips its volume to the node's bounds. The children under that box form a 64-bit mask,
//! and only those that are also occupied are entered:
//!
//! ```text
//!   occupied     under the box     entered
//!   # . . #        . . . .         . . . .
//!   . # . .   &    # # # .    =    . # . .
//!   # # # #        # # # .         # # # .
//! ```
//!
//! It serves sweeps, boxes, and the rays that [`super::dda`] finds ambiguous.

use std::ops::ControlFlow;

use glam::{DVec3, IVec3};

use crate::base::math::{Aabb, floor3};
use crate::blocks::mask::{self, BRICK, GROUP, REGION, ROOT, SECTION};
use crate::blocks::storage::{BlockFilter, Blocks, Cell, Group, Occupancy, Region, Section};

/// A query volume, which may shrink as the traversal finds hits.
pub(super) trait Visitor {
    /// A box around the part of the volume that is within `bounds`, or `None` if there is none.
    fn clip(&self, bounds: &Aabb) -> Option<Aabb>;

    /// Tests an occupied cell. No cell is visited twice.
    fn visit(&mut self, cell: Cell) -> ControlFlow<()>;
}

struct Traversal<'a, P> {
    blocks: &'a Blocks,
    visitor: &'a mut P,
    occupancy: Occupancy,
    /// How far a block's boxes may reach past its cell.
    overhang: f64,
    /// All ones on the axes along which children are taken from the highest to the lowest.
    backward: IVec3,
}

impl Blocks {
    /// Visits every cell whose block might touch the visitor's volume, roughly in order along `direction`.
    pub(super) fn traverse(
        &self,
        filter: &BlockFilter,
        direction: DVec3,
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        if self.is_empty() {
            return ControlFlow::Continue(());
        }
        let overhang = if self.overhang.includes(filter.shape) { self.overhang.depth.into() } else { 0.0 };
        let backward = -IVec3::from(direction.cmplt(DVec3::ZERO));
        Traversal { blocks: self, visitor, occupancy: filter.occupancy(), overhang, backward }.start()
    }

    /// Visits each cell whose block's shape or fluid might touch `bounds`, in the grid's frame, and some others.
    pub(super) fn near_box(
        &self,
        bounds: &Aabb,
        filter: &BlockFilter,
        visit: impl FnMut(Cell) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        struct Near<'a, F>(&'a Aabb, F);
        impl<F: FnMut(Cell) -> ControlFlow<()>> Visitor for Near<'_, F> {
            fn clip(&self, bounds: &Aabb) -> Option<Aabb> {
                self.0.touches(bounds).then_some(*self.0)
            }

            fn visit(&mut self, cell: Cell) -> ControlFlow<()> {
                self.1(cell)
            }
        }
        self.traverse(filter, DVec3::ZERO, &mut Near(bounds, visit))
    }
}

impl<P: Visitor> Traversal<'_, P> {
    /// The least and greatest cell in `bounds`, whose corners are whole numbers, that the volume may touch.
    #[inline(always)]
    fn wanted_cells(&self, bounds: &Aabb) -> Option<(IVec3, IVec3)> {
        let wanted = self.visitor.clip(&bounds.grown(self.overhang))?.grown(self.overhang);
        // Cells are closed: one that ends exactly where the wanted box begins is touched.
        let low = (-floor3(-bounds.nearest_point(wanted.min)) - 1).max(floor3(bounds.min));
        let high = floor3(bounds.nearest_point(wanted.max).min(bounds.max - 1.0));
        Some((low, high))
    }

    /// Starts from the smallest nodes, regions or larger, of which eight cover the volume.
    fn start(&mut self) -> ControlFlow<()> {
        let Some((low, high)) = self.wanted_cells(&self.blocks.bounds) else {
            return ControlFlow::Continue(());
        };
        let spread = |shift: u32| (high >> shift) - (low >> shift);
        let shift = (REGION..ROOT).step_by(2).find(|&shift| spread(shift).max_element() <= 1).unwrap_or(ROOT);
        for corner in mask::ones(mask::block(IVec3::ZERO, spread(shift))).map(mask::position) {
            let step = corner ^ (self.backward & spread(shift));
            self.upper(((low >> shift) + step) << shift, shift)?;
        }
        ControlFlow::Continue(())
    }

    fn upper(&mut self, corner: IVec3, shift: u32) -> ControlFlow<()> {
        let sections = &self.blocks.sections;
        if shift == REGION {
            return sections
                .region(corner)
                .map_or(ControlFlow::Continue(()), |region| self.region(corner, region));
        }
        self.children(corner, shift, sections.upper(corner, shift), |this, corner, _| {
            this.upper(corner, shift - 2)
        })
    }

    fn region(&mut self, corner: IVec3, region: &Region) -> ControlFlow<()> {
        self.children(corner, REGION, region.occupied(), |this, corner, index| {
            region.child(index).map_or(ControlFlow::Continue(()), |group| this.group(corner, group))
        })
    }

    fn group(&mut self, corner: IVec3, group: &Group) -> ControlFlow<()> {
        self.children(corner, GROUP, group.occupied(), |this, corner, index| {
            group.child(index).map_or(ControlFlow::Continue(()), |section| this.section(corner, section))
        })
    }

    fn section(&mut self, corner: IVec3, section: &Section) -> ControlFlow<()> {
        self.children(corner, SECTION, section.bricks(), |this, corner, brick| {
            this.children(corner, BRICK, section.bits(this.occupancy)[brick], |this, position, _| {
                this.visitor
                    .visit(Cell { position, block: this.blocks.types.current(section.block(position)) })
            })
        })
    }

    /// Calls `enter` with the least cell and the bit of each child in `present` that the volume may touch.
    #[inline(always)]
    fn children(
        &mut self,
        corner: IVec3,
        shift: u32,
        present: u64,
        mut enter: impl FnMut(&mut Self, IVec3, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let bounds = Aabb::new(corner.as_dvec3(), corner.as_dvec3() + f64::from(1 << shift));
        let Some((low, high)) = (present != 0).then(|| self.wanted_cells(&bounds)).flatten() else {
            return ControlFlow::Continue(());
        };
        let wanted = present & mask::block((low - corner) >> (shift - 2), (high - corner) >> (shift - 2));
        let flip = mask::child(self.backward, shift);
        for index in mask::ones(mask::flipped(wanted, flip)).map(|bit| bit ^ flip) {
            enter(self, corner + (mask::position(index) << (shift - 2)), index)?;
        }
        ControlFlow::Continue(())
    }
}
