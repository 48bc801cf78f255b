//! Block types: how a host defines one, and the table that stores them.

mod def;
mod face;
mod offset;
mod overhang;
mod shape_table;
mod table;

pub use def::{BlockDef, Condition, Culling, Fluid, Offset, ShapeDef, ShapeKind, layers, traits};
pub use face::Face;
pub use overhang::Overhang;
pub use table::{AIR, Block, TypeTable};
