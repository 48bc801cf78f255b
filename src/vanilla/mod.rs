//! The catalog of Minecraft's blocks: the states of Java Edition, by name. `scripts/test-catalog` holds it to the
//! game's data.
//!
//! Blocks that behave alike form a family, which has names, properties, and a rule that draws a state.
//! The families are in [`rules`]. [`parse`] and [`legacy`] read a state's text, and the other modules are the
//! language that the rules are written in.

mod block;
mod legacy;
mod names;
mod parse;
mod property;
mod rules;
mod solid;
mod state;
#[cfg(test)]
mod tests;
mod word;

use crate::base::error::Result;
use crate::blocks::BlockDef;
use parse::{Entries, Syntax};
use rules::Family;
use state::State;
use word::{Lowercase, Quoted};

/// The blocks whose block entities have a key with the name of a property. No shape depends on those properties.
const DATA_LIKE_PROPERTIES: &str = "crafter moving_piston structure_block test_block";

/// The block that `text` names, as in `minecraft:oak_fence[north=true]` or any other form that [`parse`] lists.
///
/// Omitted properties take the game's defaults. An error quotes the part that is wrong.
pub fn block(text: &str) -> Result<BlockDef> {
    let text = parse::clean(text)?;
    let syntax = Syntax::parse(&text)?;
    let typed = Lowercase::new(syntax.name);
    let name = legacy::present_name(typed.as_str(), syntax.entries)?;
    ensure!(
        name != "red_shrub",
        "the catalog lacks 26.3's red_shrub, whose outline is unconfirmed; register it by hand"
    );
    let family = rules::family_of(name).ok_or_else(|| {
        error!(InvalidArgument, "{} is not a block of Minecraft 1.21.11 to 26.3", Quoted(syntax.name))
    })?;

    let mut state = State::new(name, family.properties);
    if !syntax.may_be_data || are_properties(syntax.entries, name, family) {
        for entry in syntax.entries.iter() {
            let (key, value) = entry?;
            legacy::present_property(name, key, value)
                .map_or(Ok(()), |(key, value)| state.assign(key, value))?;
        }
    }
    (family.rule)(&state).finish(&state)
}

/// Whether the entries in braces after a name are properties, and not block-entity data.
fn are_properties(entries: Entries, name: &str, family: &Family) -> bool {
    !names::contains(DATA_LIKE_PROPERTIES, name)
        && family.properties.iter().any(|property| entries.get(&[property.name]).is_some())
}
