//! Block types, the sparse grid of cells that holds them, and the ways through it.

// What a block is.
mod def;
mod face;
mod offset;
mod shape_table;
mod spill;
mod types;

// What follows from its shapes.
mod cover;
mod edges;
mod occlusion;
mod support;

// Where blocks are kept.
mod directory;
mod edit;
mod grid;
mod mask;
mod palette;
mod section;
mod unpack;

// How they are found.
mod beam;
mod cast;
mod cell;
mod clip;
mod cursor;
mod descend;
mod glance;
mod overlap;
mod touch;
mod unloaded;
mod walk;

pub use beam::Beam;
pub use cell::{Asker, BlockFilter, Cell, Fluids};
pub use def::{BlockDef, Condition, Fluid, Offset, ShapeDef, ShapeKind, traits};
pub use edges::union_edges;
pub use face::Face;
pub use grid::Grid;
pub use overlap::cell_order;
pub use palette::CELLS;
pub use support::Support;
pub use touch::{BlockHit, BlockTarget, TieBreak};
pub use types::{AIR, Block, TypeTable};
pub use unpack::SectionData;

use crate::base::math::Aabb;
use directory::Directory;
use spill::Spill;

/// A world's block types and cells.
pub struct Blocks {
    pub grid: Grid,
    pub types: TypeTable,
    directory: Directory,
    /// Holds every cell with a bit set, in the grid's frame. It shrinks only when the store empties.
    bounds: Aabb,
    /// Covers the spill of every block that has been placed since the store was last empty.
    overhang: Spill,
}

impl Blocks {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            types: TypeTable::default(),
            directory: Directory::default(),
            bounds: Aabb::EMPTY,
            overhang: Spill::NONE,
        }
    }

    /// Whether no cast can hit a block.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bounds.min.x > self.bounds.max.x
    }

    pub fn loaded_sections(&self) -> usize {
        self.directory.loaded_count()
    }

    pub fn heap_bytes(&self) -> usize {
        self.types.heap_bytes() + self.directory.heap_bytes()
    }
}
