//! What is farmed, and grows with its age.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    family("wheat", &[age(7)], |state| passable(layer(growth(state, 2, 2)))),
    family("carrots potatoes", &[age(7)], |state| passable(layer(growth(state, 2, 1)))),
    family("beetroots", &[age(3)], |state| passable(layer(growth(state, 2, 2)))),
    family("nether_wart", &[age(3)], |state| passable(layer(growth(state, 5, 3)))),
    family("torchflower_crop", &[age(1)], |state| passable(column(6, growth(state, 6, 4)))),
    family("{pumpkin,melon}_stem", &[age(7)], |state| passable(column(2, growth(state, 2, 2)))),
    family("attached_{pumpkin,melon}_stem", &[FACING], |state| {
        passable(cuboid(6..10, 0..10, 0..10).facing(state.facing()))
    }),
    family("sugar_cane", &[age(15)], |_| passable(column(12, 0..16))),
    family("sweet_berry_bush", &[age(3)], berry_bush),
    family("cocoa", &[age(2), FACING], cocoa),
    family("pitcher_crop", &[age(4), TALL_HALF], pitcher_crop),
];

/// From the ground to the top of a plant that starts `seedling` high and gains `step` with each age.
fn growth(state: &State, seedling: i32, step: i32) -> std::ops::Range<i32> {
    0..seedling + step * state.number("age")
}

fn berry_bush(state: &State) -> Block {
    passable(match state.number("age") {
        0 => column(10, 0..8),
        1 | 2 => column(14, 0..16),
        _ => CUBE,
    })
}

/// The pod faces the trunk that it hangs from.
fn cocoa(state: &State) -> Block {
    let width = 4 + 2 * state.number("age");
    see_through(cuboid(8 - width / 2..8 + width / 2, 11 - width..12, 1..1 + width).facing(state.facing()))
}

/// One plant across two cells. It starts in the farmland below, and only its bulb collides.
fn pitcher_crop(state: &State) -> Block {
    let (width, bulb, top) = match state.number("age") {
        0 => (6, 3, 3),
        1 => (10, 5, 14),
        2 => (10, 5, 16),
        3 => (10, 5, 27),
        _ => (10, 5, 31),
    };
    if state.word("half") == "lower" {
        see_through(column(width, -1..top.min(16))).with(Collision, column(width, -1..bulb))
    } else {
        passable(column(width, 0..top - 16))
    }
}
