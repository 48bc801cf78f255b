//! Walls, stairs, slabs, doors, fences and panes.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    family("{$masonry}_wall", WALL, wall),
    family(
        "{$wood,bamboo_mosaic,$masonry,$dressed_stone}_stairs {$patina}cut_copper_stairs
         {$color}_{wool,concrete}_stairs",
        &[
            FACING,
            HALF,
            choice("shape", "straight inner_left inner_right outer_left outer_right"),
            WATERLOGGED,
        ],
        stairs,
    ),
    family(
        "{$wood,bamboo_mosaic,$masonry,$dressed_stone}_slab {$patina}cut_copper_slab
         {smooth_stone,cut_sandstone,cut_red_sandstone,petrified_oak}_slab {$color}_{wool,concrete}_slab",
        &[choice("type", "bottom top double"), WATERLOGGED],
        slab,
    ),
    family(
        "{$wood,iron}_door {$patina}copper_door",
        &[FACING, TALL_HALF, choice("hinge", "left right"), OPEN, POWERED],
        door,
    ),
    family(
        "{$wood,iron}_trapdoor {$patina}copper_trapdoor",
        &[FACING, HALF, OPEN, POWERED, WATERLOGGED],
        trapdoor,
    ),
    family("{$wood,nether_brick}_fence", CONNECTED, fence),
    family("{$wood}_fence_gate", &[FACING, flag("in_wall"), OPEN, POWERED], gate),
    family("glass_pane {$color}_stained_glass_pane", CONNECTED, |state| pane(state).on_layer(GLASS)),
    family("iron_bars {$patina}copper_bars", CONNECTED, |state| {
        pane(state).hides_at_the_sides_as("bars").on_layer(BARS)
    }),
    family("iron_chain {$patina}copper_chain", &[AXIS, WATERLOGGED], |state| {
        see_through(rod(3, 0..16).along(state.word("axis"))).on_layer(BARS)
    }),
    family("ladder", &[FACING, WATERLOGGED], |state| see_through(panel(13..16).facing(state.facing()))),
];

const CONNECTED: &[Property] = &[NORTH, SOUTH, WEST, EAST, WATERLOGGED];
const WALL: &[Property] = &[
    side_height("north"),
    side_height("south"),
    side_height("west"),
    side_height("east"),
    flag_on("up"),
    WATERLOGGED,
];

/// Walls, fences and gates collide half a cell above their tops, which is too high to jump.
const BARRIER_HEIGHT: i32 = 24;

fn wall(state: &State) -> Block {
    let shape = |low: i32, tall: i32| {
        let arms = around(|side| match state.word(side) {
            "low" => cuboid(5..11, 0..low, 0..11),
            "tall" => cuboid(5..11, 0..tall, 0..11),
            _ => NOTHING,
        });
        column(8, 0..tall).only_if(state.is("up")) + arms
    };
    solid(shape(14, 16)).with(Collision, shape(BARRIER_HEIGHT, BARRIER_HEIGHT))
}

fn stairs(state: &State) -> Block {
    let (base, step) = if state.word("half") == "top" { (8..16, 0..8) } else { (0..8, 8..16) };
    let (left, right) = (cuboid(0..8, step.clone(), 0..16), cuboid(8..16, step.clone(), 0..16));
    let straight = cuboid(0..16, step, 0..8);
    let step = match state.word("shape") {
        "inner_left" => straight + left,
        "inner_right" => straight + right,
        "outer_left" => straight - right,
        "outer_right" => straight - left,
        _ => straight,
    };
    solid((layer(base) + step).facing(state.facing())).casts_shade()
}

fn slab(state: &State) -> Block {
    match state.word("type") {
        "bottom" => solid(layer(0..8)).casts_shade(),
        "top" => solid(layer(8..16)).casts_shade(),
        _ => solid(CUBE),
    }
}

fn door(state: &State) -> Block {
    let leaf = match (state.is("open"), state.word("hinge")) {
        (false, _) => panel(13..16),
        (true, "left") => cuboid(0..3, 0..16, 0..16),
        (true, _) => cuboid(13..16, 0..16, 0..16),
    };
    see_through(leaf.facing(state.facing()))
}

fn trapdoor(state: &State) -> Block {
    see_through(match (state.is("open"), state.word("half")) {
        (true, _) => panel(13..16).facing(state.facing()),
        (false, "top") => layer(13..16),
        (false, _) => layer(0..3),
    })
}

/// A post, and an arm of the same width and height toward each connected side.
fn post_with_arms(state: &State, width: i32, height: i32) -> Solid {
    let (near, far) = (8 - width / 2, 8 + width / 2);
    column(width, 0..height) + around(|side| cuboid(near..far, 0..height, 0..far).only_if(state.is(side)))
}

/// Panes hide each other above and below, and on the sides where both are joined.
fn pane(state: &State) -> Block {
    let is_hidden = |side: Face| side.axis() == 1 || state.is(side_name(side));
    glass(post_with_arms(state, 2, 16)).hides_only_at(is_hidden)
}

fn fence(state: &State) -> Block {
    let outline = post_with_arms(state, 4, 16);
    let rails = around(|side| cuboid(7..9, 6..15, 0..6).only_if(state.is(side)));
    solid(outline)
        .with(Collision, post_with_arms(state, 4, BARRIER_HEIGHT))
        .with(Occlusion, column(4, 0..16) + rails)
        .with(Visual, outline)
}

fn gate(state: &State) -> Block {
    let top = if state.is("in_wall") { 13 } else { 16 };
    let across = |y| cuboid(0..16, y, 6..10).facing(state.facing());
    let posts = cuboid(0..2, top - 11..top, 7..9) + cuboid(14..16, top - 11..top, 7..9);
    let closed = !state.is("open");
    solid(across(0..top))
        .with(Collision, across(0..BARRIER_HEIGHT).only_if(closed))
        .with(Support, across(5..BARRIER_HEIGHT).only_if(closed))
        .with(Occlusion, posts.facing(state.facing()))
}
