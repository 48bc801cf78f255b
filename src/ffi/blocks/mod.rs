//! The exports for block types and the cells that hold them.

pub(super) mod asker;
pub(super) mod block;
pub(super) mod cell;
pub(super) mod info;
pub(super) mod layers;
pub(super) mod vanilla;

pub use asker::*;
pub use block::*;
pub use cell::*;
pub use info::*;
pub use layers::*;
pub use vanilla::*;
