//! Torches, lanterns, candles, fire and portals.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    family("{,soul_,copper_}torch", &[], torch),
    family("{,soul_,copper_}wall_torch", &[FACING], wall_torch),
    family("redstone_torch", &[flag_on("lit")], torch),
    family("redstone_wall_torch", &[FACING, flag_on("lit")], wall_torch),
    family("{,soul_}lantern {$patina}copper_lantern", &[flag("hanging"), WATERLOGGED], lantern),
    family("candle {$color}_candle", &[number("candles", 1, 4), LIT, WATERLOGGED], candles),
    family("end_rod", &[FACING_UP], |state| see_through(rod(4, 0..16).facing(state.facing()))),
    family("redstone_lamp", &[LIT], cube),
    family("{$patina}copper_bulb", &[LIT, POWERED], cube),
    // Fire.
    family("fire", &[age(15), NORTH, SOUTH, WEST, EAST, UP], fire),
    family("soul_fire", &[], |_| passable(layer(0..1))),
    family("{,soul_}campfire", &[FACING, flag_on("lit"), flag("signal_fire"), WATERLOGGED], |_| {
        see_through(layer(0..7))
    }),
    // Portals. A nether portal's axis lies in its plane.
    family("nether_portal", &[choice("axis", "x z")], |state| {
        passable(cuboid(6..10, 0..16, 0..16).along(state.word("axis")))
    }),
    family("end_portal", &[], |_| passable(layer(6..12))),
    family("end_portal_frame", &[flag("eye"), FACING], |state| {
        solid(layer(0..13) + column(8, 13..16).only_if(state.is("eye"))).casts_shade()
    }),
    family("end_gateway", &[], |_| passable(CUBE)),
];

fn torch(_: &State) -> Block {
    passable(column(4, 0..10))
}

fn wall_torch(state: &State) -> Block {
    passable(cuboid(5.5..10.5, 3..13, 11..16).facing(state.facing()))
}

fn lantern(state: &State) -> Block {
    let base = i32::from(state.is("hanging"));
    see_through(column(6, base..base + 7) + column(4, base + 7..base + 9))
}

fn candles(state: &State) -> Block {
    see_through(match state.number("candles") {
        1 => column(2, 0..6),
        2 => cuboid(5..11, 0..6, 6..9),
        3 => cuboid(5..10, 0..6, 6..11),
        _ => cuboid(5..11, 0..6, 5..10),
    })
}

/// Fire clings to the neighbours that burn, or else lies on the floor.
fn fire(state: &State) -> Block {
    let flames = film(state);
    passable(if flames.is_empty() { layer(0..1) } else { flames })
}
