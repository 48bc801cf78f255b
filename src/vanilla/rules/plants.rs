//! Wild plants of the surface, the Nether and the End.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Trees.
    family(
        "{$tree,azalea,flowering_azalea}_leaves {red,orange,yellow}_poplar_leaves",
        &[number_at_max("distance", 1, 7), flag("persistent"), WATERLOGGED],
        |_| see_through(CUBE).with(Support, NOTHING).suffocates(false).on_layer(LEAVES),
    ),
    family("{$sapling}_sapling", &[STAGE], |_| passable(column(12, 0..12))),
    family("mangrove_propagule", &[age(4), flag("hanging"), STAGE, WATERLOGGED], propagule),
    family("mangrove_roots", &[WATERLOGGED], |_| {
        see_through(CUBE).suffocates(false).hides_its_own_kind().hides_only_at(|side| side.axis() == 1)
    }),
    family("bamboo_sapling", &[], |_| passable(column(8, 0..12)).scattered(4, &[Outline])),
    family("bamboo", &[age(1), choice("leaves", "none small large"), STAGE], bamboo),
    // Flowers.
    family("{$flower}", &[], |_| passable(column(6, 0..10)).scattered(4, &[Outline])),
    family("sunflower lilac rose_bush peony pitcher_plant tall_grass large_fern", &[TALL_HALF], |_| {
        passable(CUBE)
    }),
    family("pink_petals wildflowers", &[FACING, number("flower_amount", 1, 4)], |state| {
        ground_cover(state, state.number("flower_amount"), 3)
    }),
    family("leaf_litter", &[FACING, number("segment_amount", 1, 4)], |state| {
        ground_cover(state, state.number("segment_amount"), 1)
    }),
    // Grass and shrubs. The game scatters the models of some, but not their shapes.
    family("short_grass fern dead_bush {crimson,warped}_roots", &[], |_| passable(column(12, 0..13))),
    family("short_dry_grass", &[], |_| passable(column(12, 0..10))),
    family("tall_dry_grass", &[], |_| passable(column(14, 0..16))),
    family("nether_sprouts", &[], |_| passable(column(12, 0..3))),
    family("bush", &[], |_| passable(layer(0..13))),
    family("firefly_bush", &[], |_| passable(CUBE)),
    family("cactus", &[age(15)], |_| solid(column(14, 0..16)).with(Collision, column(14, 0..15))),
    family("cactus_flower", &[], |_| passable(column(14, 0..12))),
    // Fungi.
    family("{red,brown}_mushroom", &[], |_| passable(column(6, 0..6))),
    family("shelf_mushroom", &[age(1), FACING], shelf_mushroom),
    family("{crimson,warped}_fungus", &[], |_| passable(column(8, 0..9))),
    family(
        "{red,brown}_mushroom_block mushroom_stem",
        &[
            flag_on("down"),
            flag_on("up"),
            flag_on("north"),
            flag_on("south"),
            flag_on("west"),
            flag_on("east"),
        ],
        cube,
    ),
    // Vines and moss.
    family("vine", &[UP, NORTH, SOUTH, WEST, EAST], |state| passable(film(state).or_cube())),
    family("weeping_vines", &[age(25)], |_| passable(column(8, 9..16))),
    family("weeping_vines_plant", &[], |_| passable(column(14, 0..16))),
    family("twisting_vines", &[age(25)], |_| passable(column(8, 0..15))),
    family("twisting_vines_plant", &[], |_| passable(column(8, 0..16))),
    family("pale_hanging_moss", &[flag_on("tip")], |state| {
        passable(column(14, if state.is("tip") { 2..16 } else { 0..16 }))
    }),
    family(
        "pale_moss_carpet",
        &[
            flag_on("bottom"),
            side_height("north"),
            side_height("south"),
            side_height("west"),
            side_height("east"),
        ],
        pale_moss_carpet,
    ),
    // Chorus.
    family("chorus_plant", &[DOWN, UP, NORTH, SOUTH, WEST, EAST], |state| {
        see_through(column(10, 3..13) + all_around(|side| rod(10, 0..13).only_if(state.is(side))))
    }),
    family("chorus_flower", &[age(5)], |_| {
        see_through(CUBE).with(Support, column(14, 0..15)).suffocates(false)
    }),
];

const STAGE: Property = number("stage", 0, 1);

/// A hanging propagule grows downward.
fn propagule(state: &State) -> Block {
    let tip = match state.number("age") {
        age @ 0..=2 if state.is("hanging") => 13 - 3 * age,
        3 if state.is("hanging") => 3,
        _ => 0,
    };
    passable(column(2, tip..16)).scattered(4, &[Outline])
}

/// A cap on a narrower base.
fn shelf_mushroom(state: &State) -> Block {
    let outline = match state.number("age") {
        0 => cuboid(3..13, 9..11, 9..16) + cuboid(5..11, 8..9, 12..16),
        _ => cuboid(1..15, 8..11, 6..16) + cuboid(4..12, 6..8, 10..16),
    };
    see_through(outline.facing(state.facing()))
}

fn bamboo(state: &State) -> Block {
    let width = if state.word("leaves") == "large" { 10 } else { 6 };
    see_through(column(width, 0..16))
        .with(Collision, column(3, 0..16))
        .scattered(4, &[Outline, Collision, Support, Visual])
}

/// The box around patches that each cover a quarter of the floor, anticlockwise from the north-west.
fn ground_cover(state: &State, patches: i32, height: i32) -> Block {
    let (east, south) = match patches {
        1 => (8, 8),
        2 => (8, 16),
        _ => (16, 16),
    };
    passable(cuboid(0..east, 0..height, 0..south).facing(state.facing()))
}

fn pale_moss_carpet(state: &State) -> Block {
    let carpet = layer(0..1).only_if(state.is("bottom"));
    let sides = around(|side| match state.word(side) {
        "low" => cuboid(0..16, 0..10, 0..1),
        "tall" => panel(0..1),
        _ => NOTHING,
    });
    see_through((carpet + sides).or_cube()).with(Collision, carpet)
}
