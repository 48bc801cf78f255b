//! Block types, the sparse voxel grid that holds them, and the queries on it.
//!
//! | Folder | Holds | Uses |
//! |---|---|---|
//! | [`types`] | what a block is: its shapes, fluid and flags | |
//! | [`faces`] | what follows from a block's boxes: support, occlusion and outline edges | `types` |
//! | [`storage`] | which block each cell holds, and the changes to that | `types` |
//! | [`trace`] | rays, sweeps and box overlaps | all three |
//!
//! Any of them may use [`grid`] and [`mask`].

mod grid;
mod mask;

mod faces;
mod storage;
mod trace;
mod types;

pub use faces::{Support, union_edges};
pub use grid::Grid;
pub use storage::{Asker, BlockFilter, Blocks, CELLS, Fluids, SectionData};
pub use trace::{BlockHit, BlockTarget, PacketAnswer, PacketTrace, TieBreak, cell_order};
pub use types::{
    AIR, Block, BlockDef, Condition, Culling, Face, Fluid, Offset, ShapeDef, ShapeKind, TypeTable, layers,
    traits,
};
