//! Signs, banners, heads, furniture, pots, cakes and eggs.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Signs and banners.
    family("{$wood}_sign", &[ROTATION, WATERLOGGED], |_| passable(column(8, 0..16))),
    family("{$wood}_wall_sign", &[FACING, WATERLOGGED], |state| {
        passable(cuboid(0..16, 4.5..12.5, 14..16).facing(state.facing()))
    }),
    family("{$wood}_hanging_sign", &[flag("attached"), ROTATION, WATERLOGGED], hanging_sign),
    family("{$wood}_wall_hanging_sign", &[FACING, WATERLOGGED], wall_hanging_sign),
    family("{$color}_banner", &[ROTATION], |_| passable(column(8, 0..16))),
    family("{$color}_wall_banner", &[FACING], |state| {
        passable(cuboid(0..16, 0.0..12.5, 14..16).facing(state.facing()))
    }),
    // Trophies. Of the heads, only those on walls occlude.
    family("{,wither_}skeleton_skull {zombie,creeper,dragon,player}_head", &[POWERED, ROTATION], |_| {
        see_through(column(8, 0..8))
    }),
    family(
        "{,wither_}skeleton_wall_skull {zombie,creeper,dragon,player}_wall_head",
        &[FACING, POWERED],
        |state| solid(rod(8, 8..16).facing(state.facing())),
    ),
    family("piglin_head", &[POWERED, ROTATION], |_| see_through(column(10, 0..8))),
    family("piglin_wall_head", &[FACING, POWERED], |state| {
        solid(cuboid(3..13, 4..12, 8..16).facing(state.facing()))
    }),
    family(
        "{$patina}copper_golem_statue",
        &[choice("copper_golem_pose", "standing sitting running star"), FACING, WATERLOGGED],
        |_| see_through(column(10, 0..14)),
    ),
    family("heavy_core", &[WATERLOGGED], |_| solid(column(8, 0..8))),
    // Furniture.
    family("{$color}_bed", BED, bed),
    family("straw_bed", BED, |state| {
        let pillow = cuboid(0..16, 4..5, 0..8).only_if(state.word("part") == "head");
        see_through((layer(0..4) + pillow).facing(state.facing()))
    }),
    family("{$color,moss}_carpet", &[], |_| solid(layer(0..1))),
    family(
        "{$wood}_shelf",
        &[FACING, POWERED, choice("side_chain", "unconnected left center right"), WATERLOGGED],
        |state| solid((panel(11..16) - cuboid(0..16, 4..12, 11..13)).facing(state.facing())).casts_shade(),
    ),
    family("chiseled_bookshelf", BOOKSHELF, cube),
    // Pots.
    family("decorated_pot", &[flag("cracked"), FACING, WATERLOGGED], |_| see_through(column(14, 0..16))),
    family(
        "flower_pot potted_{$flower,fern,dead_bush,cactus,bamboo,mangrove_propagule}
         potted_{$sapling}_sapling potted_{,flowering_}azalea_bush
         potted_{red,brown}_mushroom potted_{crimson,warped}_{fungus,roots}",
        &[],
        |_| see_through(column(6, 0..6)),
    ),
    // Cakes, which are eaten from the west.
    family("cake", &[number("bites", 0, 6)], |state| {
        solid(cuboid(1 + 2 * state.number("bites")..15, 0..8, 1..15))
    }),
    family("candle_cake {$color}_candle_cake", &[LIT], |_| solid(column(14, 0..8) + column(2, 8..14))),
    // Eggs.
    family("dragon_egg", &[], |_| see_through(column(14, 0..16))),
    family("sniffer_egg", &[HATCH], |_| see_through(cuboid(1..15, 0..16, 2..14))),
    family("turtle_egg", &[number("eggs", 1, 4), HATCH], |state| {
        see_through(if state.number("eggs") == 1 { cuboid(3..12, 0..7, 3..12) } else { column(14, 0..7) })
    }),
    family("dried_ghast", &[FACING, number("hydration", 0, 3), WATERLOGGED], |_| {
        see_through(column(10, 0..10))
    }),
];

const BED: &[Property] = &[FACING, flag("occupied"), choice("part", "foot head")];
const HATCH: Property = number("hatch", 0, 2);
const BOOKSHELF: &[Property] = &[
    FACING,
    flag("slot_0_occupied"),
    flag("slot_1_occupied"),
    flag("slot_2_occupied"),
    flag("slot_3_occupied"),
    flag("slot_4_occupied"),
    flag("slot_5_occupied"),
];

fn hanging_board() -> Solid {
    cuboid(1..15, 0..10, 7..9)
}

/// Rotation counts 16ths of a turn. A board that hangs askew gets a rough box.
fn hanging_sign(state: &State) -> Block {
    let outline = match state.number("rotation") {
        0 | 8 => hanging_board(),
        4 | 12 => hanging_board().facing(Face::East),
        _ => column(10, 0..16),
    };
    passable(outline).with(Support, outline)
}

fn wall_hanging_sign(state: &State) -> Block {
    let beam = cuboid(0..16, 14..16, 6..10).facing(state.facing());
    let outline = beam + hanging_board().facing(state.facing());
    see_through(outline).with(Collision, beam).with(Support, outline)
}

fn bed(state: &State) -> Block {
    let end = if state.word("part") == "head" { 0..3 } else { 13..16 };
    let legs = cuboid(0..3, 0..3, end.clone()) + cuboid(13..16, 0..3, end);
    see_through((layer(3..9) + legs).facing(state.facing()))
}
