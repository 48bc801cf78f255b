//! The words that rules are written in, and the few rules that several themes share.

pub use super::{Family, family};
pub use crate::blocks::Face;
pub use crate::blocks::ShapeKind::*;
pub use crate::blocks::layers::{BARS, GLASS, LEAVES};
pub use crate::vanilla::block::*;
pub use crate::vanilla::property::*;
pub use crate::vanilla::solid::*;
pub use crate::vanilla::state::State;

/// The rule of a plain cube, whatever its state.
pub fn cube(_: &State) -> Block {
    solid(CUBE)
}

/// A coat, 1 thick, on each side of the cell whose property is true.
pub fn film(state: &State) -> Solid {
    all_around(|side| panel(0..1).only_if(state.is(side)))
}
