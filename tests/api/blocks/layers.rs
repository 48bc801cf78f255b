//! Layers of blocks, and the filters that pass through them.

use aimcast_tools::camera::looking;
use aimcast_tools::hitbox::bounds;
use glam::{dvec2, ivec3};

use super::*;

const LEAVES: u32 = AIMCAST_BLOCK_LAYER_LEAVES;
const GLASS: u32 = AIMCAST_BLOCK_LAYER_GLASS;
const BARS: u32 = AIMCAST_BLOCK_LAYER_BARS;
const NO_COLLISION: u32 = AIMCAST_BLOCK_LAYER_NO_COLLISION;
const OWN: u32 = 1 << 31;

const STATES: [(&str, u32); 14] = [
    ("stone", 0),
    ("oak_fence[east=true]", 0),
    ("water", 0),
    ("ice", 0),
    ("oak_leaves", LEAVES),
    ("flowering_azalea_leaves[waterlogged=true]", LEAVES),
    ("glass", GLASS),
    ("tinted_glass", GLASS),
    ("red_stained_glass_pane[north=true]", GLASS),
    ("iron_bars[west=true]", BARS),
    ("waxed_copper_grate", BARS),
    ("iron_chain", BARS),
    ("tall_grass", NO_COLLISION),
    ("poppy", NO_COLLISION),
];

fn ignoring(ignore_block_layers: u32) -> AimcastFilter {
    AimcastFilter { ignore_block_layers, ..filter() }
}

#[test]
fn the_catalog_gives_each_block_its_layers() {
    let world = World::new();
    for (state, layers) in STATES {
        world.register_vanilla(1, state).unwrap();
        assert_eq!(world.block_info(1).unwrap().layers, layers, "{state}");
    }
}

#[test]
fn a_bullet_passes_leaves_and_glass_but_not_the_water_in_the_leaves() {
    let world = World::new();
    for (id, state) in (1..).zip(["glass", "oak_leaves[waterlogged=true]", "stone"]) {
        world.register_vanilla(id, state).unwrap();
        world.set_cell(ivec3(id as i32, 0, 0), id).unwrap();
    }
    let shot = |filter| world.ray_cast(&ray([0.0, 0.5, 0.5], DVec3::X, 9.0), &filter).unwrap();
    assert_block(shot(ignoring(LEAVES)), [1, 0, 0], 1.0);
    assert_block(shot(ignoring(GLASS)), [2, 0, 0], 2.0);
    assert_block(shot(ignoring(GLASS | LEAVES)), [3, 0, 0], 3.0);
    let splash = shot(AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..ignoring(GLASS | LEAVES) });
    assert_block(splash, [2, 0, 0], 2.0);
    assert_eq!(splash.flags, AIMCAST_HIT_FLAG_FLUID);
}

#[test]
fn every_query_answers_as_if_an_ignored_block_had_no_boxes() {
    let mut changed = 0;
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let ignored = rng.int(1, 15) as u32 | OWN;
        let [layered, stripped] = [World::new(), World::new()];
        for (id, (state, layers)) in (1..).zip(STATES) {
            layered.register_vanilla(id, state).unwrap();
            // The fence overhangs its cell.
            let layers = layers | if id == 2 && seed % 2 == 0 { OWN } else { 0 };
            layered.set_block_layers(id, layers).unwrap();
            let remains = if state.contains("waterlogged") { "water" } else { "air" };
            stripped.register_vanilla(id, if layers & ignored == 0 { state } else { remains }).unwrap();
        }
        for _ in 0..300 {
            let (cell, id) = (rng.point(-5.0, 5.0).as_ivec3(), 1 + rng.below(STATES.len()) as u32);
            [&layered, &stripped].iter().for_each(|world| world.set_cell(cell, id).unwrap());
        }
        for _ in 0..60 {
            let (from, way) = (rng.point(-6.0, 6.0), rng.direction());
            // On whole coordinates a ray runs along edges, which the DDA leaves to the hierarchy.
            let ray = rng.pick(&[ray(from, way, 9.0), ray(from.round(), way.signum(), 9.0)]);
            let plain = AimcastFilter { fluids: rng.below(4) as u32, ..by_shape(rng.below(2) as u32) };
            let camera = AimcastCamera { viewport_size: dvec2(4.0, 4.0).into(), ..looking(from, way) };
            let answers = |world: &World, ignore_block_layers| {
                let filter = AimcastFilter { ignore_block_layers, ..plain };
                let vanilla = AimcastFilter { flags: AIMCAST_FILTER_VANILLA_RULE, ..filter };
                (
                    [
                        world.ray_cast(&ray, &filter),
                        world.ray_cast(&ray, &vanilla),
                        world.sphere_cast(&ray, 0.3, &filter),
                    ],
                    [
                        world.ray_cast_all(&ray, &filter, 32),
                        world.overlap_all(&bounds(from, from + 1.5), &filter, 32),
                    ],
                    world.pick_rect(&camera, &queries::pixel_rows(4, 0, 4), &filter),
                    world.cell_boxes(from.as_ivec3(), &filter),
                )
            };
            let wanted = answers(&stripped, 0);
            assert_eq!(answers(&layered, ignored), wanted, "seed {seed}, {ray:?}");
            changed += usize::from(answers(&layered, 0) != wanted);
        }
    }
    assert!(changed > 300, "the layers changed only {changed} answers");
}

#[test]
fn cells_and_overrides_follow_their_blocks_layers() {
    let world = world_with(&[([0, 0, 0], STONE), ([2, 0, 0], STONE)]);
    world.override_cell(ivec3(2, 0, 0), &Block::cube()).unwrap();
    let hits =
        || world.ray_cast_all(&ray([-1.0, 0.5, 0.5], DVec3::X, 9.0), &ignoring(OWN), 9).unwrap().0.len();
    assert_eq!(hits(), 2);
    world.set_block_layers(STONE, OWN).unwrap();
    assert_eq!(hits(), 0);
    world.register(STONE, &Block::cube()).unwrap();
    assert_eq!(hits(), 2);
    let mut block = Block::cube();
    block.desc.layers = OWN | GLASS;
    world.register(STONE, &block).unwrap();
    assert_eq!((hits(), world.block_info(STONE).unwrap().layers), (0, OWN | GLASS));
}

#[test]
fn only_a_registered_block_takes_layers() {
    let world = World::new();
    assert_refused(world.set_block_layers(7, OWN), AIMCAST_UNKNOWN_ID, "block 7 is not registered");
    assert_refused(world.set_block_layers(0, OWN), AIMCAST_INVALID_ARGUMENT, "always air");
    assert_eq!(world.set_block_layers(0, 0), Ok(()));
}
