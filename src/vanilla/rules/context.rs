//! Blocks whose shapes depend on who asks.

use super::prelude::*;
use crate::blocks::Condition;
use crate::blocks::traits::*;

pub const FAMILIES: &[Family] = &[
    family("powder_snow", &[], powder_snow),
    family("scaffolding", &[flag("bottom"), number_at_max("distance", 0, 7), WATERLOGGED], scaffolding),
    family("light", &[number_at_max("level", 0, 15), WATERLOGGED], |_| {
        passable(NOTHING).when(has(HOLDS_LIGHT), Outline, CUBE)
    }),
];

fn has(traits: u32) -> Condition {
    Condition { with_traits: traits, ..Condition::default() }
}

/// The asker has `traits`, and its feet are above `height` 16ths.
fn stands_above(height: i32, traits: u32) -> Condition {
    Condition { feet_above: Some(f64::from(height) / 16.0), ..has(traits) }
}

/// The asker has `traits`, is on top of the cell, and is not sneaking to get down through it.
fn stays_on_top(traits: u32) -> Condition {
    Condition { without_traits: SNEAKING, ..stands_above(16, traits) }
}

/// It breaks a long fall 0.9 of a cell up, and otherwise lets all but a few sink.
fn powder_snow(_: &State) -> Block {
    passable(CUBE)
        .when(has(PLACING), Collision, NOTHING)
        .when(Condition { fallen_over: Some(2.5), ..has(ENTITY) }, Collision, layer(0.0..14.4))
        .when(has(FALLING_BLOCK), Collision, CUBE)
        .when(stays_on_top(WALKS_ON_POWDER_SNOW), Collision, CUBE)
        .with(Visual, NOTHING)
        .hides_its_own_kind()
}

/// It is solid only from above, but for the floor of a piece that juts out over a drop.
fn scaffolding(state: &State) -> Block {
    let frame = layer(14..16) + around(|_| cuboid(0..2, 0..14, 0..2));
    let floor = layer(0..2).only_if(state.is("bottom"));
    let block = see_through(frame + floor)
        .with(Collision, frame)
        .with(Interaction, CUBE)
        .when(has(HOLDS_SCAFFOLDING), Outline, CUBE)
        .when(has(PLACING), Collision, NOTHING)
        .when(stays_on_top(ENTITY), Collision, frame);
    let juts_out = state.is("bottom") && state.number("distance") > 0;
    let block = if juts_out { block.when(stands_above(0, ENTITY), Collision, floor) } else { block };
    block.when(has(ENTITY), Collision, NOTHING)
}

/// The surface of still lava is a floor, half a cell up, to those that can stand on it.
pub fn carry_striders(lava: Block) -> Block {
    lava.when(Condition { fluid_surface: true, ..stands_above(8, STANDS_ON_LAVA) }, Collision, layer(0..8))
}
