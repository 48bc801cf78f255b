//! Blocks through the C ABI: storing them, casting at them, and what is refused.

mod casts;
mod exactness;
mod layers;
mod model;
mod properties;
mod redefining;
mod refusals;
mod storage;

use aimcast_tools::*;
use glam::{DVec3, IVec3};

const STONE: u32 = 1;
const SLAB: u32 = 2;
const FENCE: u32 = 3;
const WATER: u32 = 4;
const FLOWER: u32 = 5;

const COLLISION: u32 = AIMCAST_BLOCK_SHAPE_COLLISION;

/// A world of this host with the blocks above registered.
fn world_of(host: u32) -> World {
    let world = World::of_host(host);
    let fence = Block::outline(&[sixteenths([6, 0, 6, 10, 16, 10])])
        .with(COLLISION, &[sixteenths([6, 0, 6, 10, 24, 10])]);
    let flower = Block::outline(&[sixteenths([5, 0, 5, 11, 10, 11])]).with(COLLISION, &[]);
    for (id, block) in [
        (STONE, Block::cube()),
        (SLAB, Block::outline(&[sixteenths([0, 0, 0, 16, 8, 16])])),
        (FENCE, fence),
        (WATER, Block::default().with_fluid(AIMCAST_FLUID_WATER, 8, true)),
        (FLOWER, flower.with_offset(0.25, &[AIMCAST_BLOCK_SHAPE_OUTLINE])),
    ] {
        world.register(id, &block).unwrap();
    }
    world
}

fn world_with(cells: &[([i32; 3], u32)]) -> World {
    let world = world_of(AIMCAST_HOST_MINECRAFT);
    cells.iter().for_each(|&(cell, id)| world.set_cell(cell.into(), id).unwrap());
    world
}

fn by_shape(block_shape: u32) -> AimcastFilter {
    AimcastFilter { block_shape, ..filter() }
}

fn with_flags(flags: u32) -> AimcastFilter {
    AimcastFilter { flags, ..filter() }
}

#[track_caller]
fn assert_block(hit: AimcastHit, cell: [i32; 3], distance: f64) {
    assert_eq!((hit.kind, IVec3::from(hit.cell)), (AIMCAST_HIT_BLOCK, cell.into()), "{hit:?}");
    assert!((hit.distance - distance).abs() < 1e-9, "wanted {distance}: {hit:?}");
}

#[track_caller]
fn assert_near(actual: AimcastVec3, wanted: [f64; 3]) {
    assert!(DVec3::from(actual).distance(wanted.into()) < 1e-9, "wanted {wanted:?}, got {actual:?}");
}
