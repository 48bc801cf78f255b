//! Containers, and the blocks that players and villagers work at.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Storage. A shulker box is closed here; while it opens, the host overrides its cell.
    family(
        "{,trapped_}chest {$patina}copper_chest",
        &[FACING, choice("type", "single left right"), WATERLOGGED],
        chest,
    ),
    family("ender_chest", &[FACING, WATERLOGGED], |_| solid(column(14, 0..14))),
    family("shulker_box {$color}_shulker_box", &[FACING_UP], |_| see_through(CUBE)),
    family("barrel", &[FACING_ANY, OPEN], cube),
    // Vessels.
    family("{,lava_}cauldron", &[], cauldron),
    family("{water,powder_snow}_cauldron", &[number("level", 1, 3)], cauldron),
    family("composter", &[number("level", 0, 8)], composter),
    // Work.
    family("{,blast_}furnace smoker", &[FACING, LIT], cube),
    family("{crafting,cartography,fletching,smithing}_table", &[], cube),
    family("loom", &[FACING], cube),
    family("{,chipped_,damaged_}anvil", &[FACING], anvil),
    family("grindstone", &[FACE, FACING], grindstone),
    family("stonecutter", &[FACING], |_| solid(layer(0..9)).casts_shade()),
    family("enchanting_table", &[], |_| solid(layer(0..12)).casts_shade()),
    family("brewing_stand", &[flag("has_bottle_0"), flag("has_bottle_1"), flag("has_bottle_2")], |_| {
        see_through(column(14, 0..2) + column(2, 2..14))
    }),
    family("lectern", &[FACING, flag("has_book"), POWERED], lectern),
    family("bell", &[choice("attachment", "floor ceiling single_wall double_wall"), FACING, POWERED], bell),
    family("jukebox", &[flag("has_record")], cube),
    family("respawn_anchor", &[number("charges", 0, 4)], cube),
    family("beehive bee_nest", &[FACING, number("honey_level", 0, 5)], cube),
];

/// Each half of a double chest reaches across to the other.
fn chest(state: &State) -> Block {
    let across = match state.word("type") {
        "left" => 1..16,
        "right" => 0..15,
        _ => 1..15,
    };
    solid(cuboid(across, 0..14, 1..15).facing(state.facing()))
}

fn cauldron(_: &State) -> Block {
    let hollow = column(12, 4..16);
    let legs = around(|_| cuboid(0..4, 0..3, 0..2) + cuboid(0..2, 0..3, 2..4));
    see_through(layer(3..16) - hollow + legs).with(Interaction, hollow)
}

/// The compost can be pointed at, but not stood on.
fn composter(state: &State) -> Block {
    let filled_to = |height: i32| CUBE - column(12, height..16);
    solid(filled_to((1 + 2 * state.number("level")).clamp(2, 15)))
        .with(Collision, filled_to(2))
        .with(Interaction, CUBE)
}

fn anvil(state: &State) -> Block {
    let foot = column(12, 0..4) + cuboid(4..12, 4..5, 3..13);
    let (waist, head) = (cuboid(6..10, 5..10, 4..12), cuboid(3..13, 10..16, 0..16));
    solid((foot + waist + head).facing(state.facing()))
}

fn grindstone(state: &State) -> Block {
    let wheel = cuboid(4..12, 2..14, 0..12);
    let bracket = |x: i32| cuboid(x..x + 2, 5..11, 3..9) + cuboid(x..x + 2, 6..10, 9..16);
    solid((wheel + bracket(2) + bracket(12)).fixed_to(state.word("face")).facing(state.facing()))
}

/// The sloping desk is three steps, which can only be pointed at.
fn lectern(state: &State) -> Block {
    let stand = layer(0..2) + column(8, 2..14);
    let desk = cuboid(0..16, 10..14, 1.0..5.333333)
        + cuboid(0..16, 12..16, 5.333333..9.666667)
        + cuboid(0..16, 14..18, 9.666667..14.0);
    solid((stand + desk).facing(state.facing())).with(Collision, stand).with(Occlusion, stand).casts_shade()
}

fn bell(state: &State) -> Block {
    let bell = column(8, 4..6) + column(6, 6..13);
    let outline = match state.word("attachment") {
        "floor" => panel(4..12),
        "ceiling" => bell + column(2, 13..16),
        "single_wall" => bell + cuboid(7..9, 13..15, 0..13),
        _ => bell + cuboid(7..9, 13..15, 0..16),
    };
    solid(outline.facing(state.facing()))
}
