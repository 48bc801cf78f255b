//! The catalog of Minecraft's blocks: every state of Java Edition 1.21.11, by name.
//!
//! Blocks that behave alike form a family, which has names, properties, and a rule that draws a state.
//! The families are in [`rules`]; the other modules are the language that they are written in.

mod block;
mod names;
mod parse;
mod property;
mod rules;
mod solid;
mod state;
#[cfg(test)]
mod tests;

use crate::base::error::Result;
use crate::blocks::BlockDef;
use parse::{Lowercase, Quoted, Syntax};
use state::State;

/// The block that `state` names, as in `minecraft:oak_fence[north=true]`.
///
/// The namespace may be left out, case and spacing are free, and omitted properties take the game's
/// defaults. An error quotes the part that is wrong.
pub fn block(state: &str) -> Result<BlockDef> {
    let syntax = Syntax::parse(state)?;
    let name = Lowercase::new(syntax.name);
    let family = rules::family_of(name.as_str()).ok_or_else(|| {
        error!(InvalidArgument, "{} is not a block of Minecraft 1.21.11", Quoted(syntax.name))
    })?;
    let state = State::new(name.as_str(), family.properties, syntax.assignments())?;
    (family.rule)(&state).finish(&state)
}
