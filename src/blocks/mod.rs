//! Block types, the sparse grid of cells that holds them, and the ways through it.

mod def;

pub use def::{BlockDef, Condition, Fluid, Offset, ShapeDef, ShapeKind, traits};
