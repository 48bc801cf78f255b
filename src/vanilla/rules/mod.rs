//! The families of blocks, a file for each theme.
//!
//! [`names`] explains the patterns, and [`solid`](super::solid) the units and directions. A rule
//! starts from one of the four kinds of block in [`block`](super::block).

mod building;
mod context;
mod crops;
mod cubes;
mod decoration;
mod fluids;
mod lights;
mod plants;
mod prelude;
mod redstone;
mod translucent;
mod underground;
mod workstations;

use super::block::Block;
use super::names;
use super::property::Property;
use super::state::State;

/// Blocks that have the same properties and are drawn by the same rule.
pub struct Family {
    pub names: &'static str,
    pub properties: &'static [Property],
    pub rule: fn(&State) -> Block,
}

pub const fn family(
    names: &'static str,
    properties: &'static [Property],
    rule: fn(&State) -> Block,
) -> Family {
    Family { names, properties, rule }
}

/// Searched in order, so the themes with the most states come first.
static THEMES: [&[Family]; 12] = [
    building::FAMILIES,
    redstone::FAMILIES,
    decoration::FAMILIES,
    lights::FAMILIES,
    underground::FAMILIES,
    plants::FAMILIES,
    translucent::FAMILIES,
    workstations::FAMILIES,
    crops::FAMILIES,
    fluids::FAMILIES,
    context::FAMILIES,
    cubes::FAMILIES,
];

pub fn families() -> impl Iterator<Item = &'static Family> {
    THEMES.iter().copied().flatten()
}

pub fn family_of(name: &str) -> Option<&'static Family> {
    families().find(|family| names::contains(family.names, name))
}
