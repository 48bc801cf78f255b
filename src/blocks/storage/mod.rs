//! Which block each cell holds: a sparse 64-ary tree with an occupancy bit for each child, as in VDB
//! (Museth, "VDB: High-Resolution Sparse Volumes with Dynamic Topology", 2013).
//!
//! ```text
//! upper nodes ──> region ──> group ──> section ──> brick ──> cell
//!   (hashed)     (hashed)
//! cells a side:    256         64        16          4         1
//! ```

mod cell;
mod edit;
mod palette;
mod section;
mod section_map;
mod unpack;

pub use cell::{Asker, BlockFilter, Cell, Fluids};
pub use palette::{CELLS, address, position};
pub use section::{Occupancy, OccupancyMask, Section};
pub use section_map::{Group, Region, SectionMap};
pub use unpack::SectionData;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::grid::Grid;
use super::types::{Block, Overhang, TypeTable};
use crate::base::math::Aabb;
use crate::base::memory::map_bytes;

/// A world's block types and cells.
pub struct Blocks {
    pub grid: Grid,
    pub types: TypeTable,
    pub(super) sections: SectionMap,
    /// The cells that have shapes of their own.
    overrides: FxHashMap<IVec3, Block>,
    /// Contains every occupied cell, in the grid's frame. It shrinks only when the store empties.
    pub(super) bounds: Aabb,
    /// The union of the overhangs of all blocks that were placed since the store was last empty.
    pub(super) overhang: Overhang,
}

impl Blocks {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            types: TypeTable::default(),
            sections: SectionMap::default(),
            overrides: FxHashMap::default(),
            bounds: Aabb::EMPTY,
            overhang: Overhang::NONE,
        }
    }

    /// Whether no cast can hit a block.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bounds.min.x > self.bounds.max.x
    }

    pub fn loaded_sections(&self) -> usize {
        self.sections.loaded_count()
    }

    pub fn heap_bytes(&self) -> usize {
        self.types.heap_bytes() + self.sections.heap_bytes() + map_bytes(&self.overrides)
    }
}
