//! Air, water and lava, and what lives in and on water.

use super::context;
use super::prelude::*;
use crate::blocks::Fluid;

pub const FAMILIES: &[Family] = &[
    family("{,cave_,void_}air", &[], |_| passable(NOTHING)),
    family("water", &[LEVEL], |state| liquid(state, Fluid::WATER)),
    family("lava", &[LEVEL], lava),
    // Always under water.
    family("bubble_column", &[flag_on("drag")], |_| passable(NOTHING).submerged()),
    family("seagrass", &[], |_| passable(column(12, 0..12)).submerged()),
    family("tall_seagrass", &[TALL_HALF], |_| passable(column(12, 0..16)).submerged()),
    family("kelp", &[age(25)], |_| passable(layer(0..9)).submerged()),
    family("kelp_plant", &[], |_| passable(CUBE).submerged()),
    // Under water by default.
    family("{,dead_}{$coral}_coral", &[WET], |_| passable(column(12, 0..15))),
    family("{,dead_}{$coral}_coral_fan", &[WET], |_| passable(column(12, 0..4))),
    family("{,dead_}{$coral}_coral_wall_fan", &[FACING, WET], |state| {
        passable(cuboid(0..16, 4..12, 5..16).facing(state.facing()))
    }),
    family("sea_pickle", &[number("pickles", 1, 4), WET], sea_pickles),
    family("conduit", &[WET], |_| see_through(column(6, 5..11))),
    // Afloat.
    family("lily_pad", &[], |_| see_through(column(14, 0.0..1.5))),
    family("frogspawn", &[], |_| passable(layer(0.0..1.5))),
];

const LEVEL: Property = number("level", 0, 15);
const WET: Property = flag_on("waterlogged");

/// Level 0 is a source, 1 to 7 flow ever lower, and the rest are falling.
fn liquid(state: &State, kind: u32) -> Block {
    let level = state.number("level");
    let amount = if level < 8 { 8 - level as u8 } else { 8 };
    passable(NOTHING).holds(Fluid { kind, amount, source: level == 0 }).hides_in_its_fluid()
}

fn lava(state: &State) -> Block {
    let lava = liquid(state, Fluid::LAVA);
    if state.number("level") == 0 { context::carry_striders(lava) } else { lava }
}

fn sea_pickles(state: &State) -> Block {
    see_through(match state.number("pickles") {
        1 => column(4, 0..6),
        2 => column(10, 0..6),
        3 => column(12, 0..6),
        _ => column(12, 0..7),
    })
}
