//! The exports for shapes and entities.

pub(super) mod desc;
pub(super) mod entity;
pub(super) mod history;
pub(super) mod moves;
pub(super) mod shape;

pub use desc::*;
pub use entity::*;
pub use history::*;
pub use moves::*;
pub use shape::*;
