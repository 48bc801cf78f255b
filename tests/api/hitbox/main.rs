//! Minecraft's hitbox rules through the C ABI, with values worked out from the rules and against plain versions.

mod boom;
mod context;
mod crosshair;
mod eye;
mod faces;
mod line_of_sight;
mod outline;
mod overlap;
mod refusals;
mod voxels;

use aimcast_tools::entities::Entity;
use aimcast_tools::hitbox::bounds;
use aimcast_tools::*;
use glam::{DVec3, IVec3, dvec3};

const COLLISION: u32 = AIMCAST_BLOCK_SHAPE_COLLISION;

/// A world of this host with a block of the catalog in each cell. Their ids count from 1.
fn scene_of(host: u32, cells: &[([i32; 3], &str)]) -> World {
    let world = World::of_host(host);
    for (id, &(cell, state)) in (1..).zip(cells) {
        world.register_vanilla(id, state).unwrap();
        world.set_cell(cell.into(), id).unwrap();
    }
    world
}

fn scene(cells: &[([i32; 3], &str)]) -> World {
    scene_of(AIMCAST_HOST_MINECRAFT, cells)
}

/// A world with one block, which has id 1 and is in cell (0, 0, 0).
fn lone(state: &str) -> World {
    scene(&[([0, 0, 0], state)])
}

/// Where a point of Minecraft's frame is in Unreal's.
fn in_unreal(point: impl Into<DVec3>) -> DVec3 {
    let point = point.into();
    dvec3(point.x, point.z, point.y) * 100.0
}

fn by_shape(block_shape: u32) -> AimcastFilter {
    AimcastFilter { block_shape, ..filter() }
}

fn with_flags(flags: u32) -> AimcastFilter {
    AimcastFilter { flags, ..filter() }
}

fn hit_on(cell: impl Into<IVec3>) -> AimcastHit {
    AimcastHit { kind: AIMCAST_HIT_BLOCK, cell: cell.into().into(), ..Default::default() }
}

#[track_caller]
fn assert_close(actual: f64, wanted: f64) {
    assert!((actual - wanted).abs() < 1e-9, "wanted {wanted}, got {actual}");
}
