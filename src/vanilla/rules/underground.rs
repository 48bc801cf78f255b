//! What grows in caves: sculk, amethyst, dripstone and the plants of lush caves.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Sculk.
    family("sculk_sensor", &[POWER, SENSOR_PHASE, WATERLOGGED], sensor),
    family("calibrated_sculk_sensor", &[FACING, POWER, SENSOR_PHASE, WATERLOGGED], sensor),
    family("sculk_shrieker", &[flag("can_summon"), flag("shrieking"), WATERLOGGED], |_| {
        solid(CUBE).with(Collision, layer(0..8)).with(Occlusion, layer(0..8)).casts_shade()
    }),
    family("sculk_catalyst", &[flag("bloom")], cube),
    // Crystals and stalactites.
    family("small_amethyst_bud", CRYSTAL, |state| crystal(state, 8, 3)),
    family("medium_amethyst_bud", CRYSTAL, |state| crystal(state, 10, 4)),
    family("large_amethyst_bud", CRYSTAL, |state| crystal(state, 10, 5)),
    family("amethyst_cluster", CRYSTAL, |state| crystal(state, 10, 7)),
    family(
        "pointed_dripstone sulfur_spike",
        &[
            choice("thickness", "tip tip_merge frustum middle base"),
            choice("vertical_direction", "up down"),
            WATERLOGGED,
        ],
        dripstone,
    ),
    // On any surface.
    family(
        "glow_lichen sculk_vein resin_clump",
        &[DOWN, UP, NORTH, SOUTH, WEST, EAST, WATERLOGGED],
        |state| passable(film(state).or_cube()),
    ),
    family("cobweb", &[], |_| passable(CUBE)),
    // On the ceiling.
    family("cave_vines", &[age(25), flag("berries")], |_| passable(column(14, 0..16))),
    family("cave_vines_plant", &[flag("berries")], |_| passable(column(14, 0..16))),
    family("hanging_roots", &[WATERLOGGED], |_| passable(column(12, 10..16))),
    family("spore_blossom", &[], |_| passable(column(12, 13..16))),
    // On the floor.
    family("{,flowering_}azalea", &[], |_| see_through(layer(8..16) + column(4, 0..8))),
    family("small_dripleaf", &[FACING, TALL_HALF, WATERLOGGED], |_| passable(column(12, 0..13))),
    family("big_dripleaf", &[FACING, choice("tilt", "none unstable partial full"), WATERLOGGED], dripleaf),
    family("big_dripleaf_stem", &[FACING, WATERLOGGED], |state| passable(dripleaf_stem(state, 16))),
];

const SENSOR_PHASE: Property = choice("sculk_sensor_phase", "inactive active cooldown");
const CRYSTAL: &[Property] = &[FACING_UP, WATERLOGGED];

fn sensor(_: &State) -> Block {
    solid(layer(0..8)).casts_shade()
}

fn crystal(state: &State, width: i32, length: i32) -> Block {
    see_through(rod(width, 16 - length..16).facing(state.facing()))
}

fn dripstone(state: &State) -> Block {
    let outline = match (state.word("thickness"), state.word("vertical_direction")) {
        ("tip", "up") => column(6, 0..11),
        ("tip", _) => column(6, 5..16),
        ("tip_merge", _) => column(6, 0..16),
        ("frustum", _) => column(8, 0..16),
        ("middle", _) => column(10, 0..16),
        _ => column(12, 0..16),
    };
    see_through(outline).scattered(2, &[Outline, Collision, Support, Visual])
}

fn dripleaf_stem(state: &State, height: i32) -> Solid {
    cuboid(5..11, 0..height, 9..15).facing(state.facing())
}

/// The leaf sags as it tilts, and in the end lets everything fall.
fn dripleaf(state: &State) -> Block {
    let tilt = state.word("tilt");
    let top = if matches!(tilt, "partial" | "full") { 13 } else { 15 };
    let leaf = layer(11..top).only_if(tilt != "full");
    solid(leaf + dripleaf_stem(state, top)).with(Collision, leaf)
}
