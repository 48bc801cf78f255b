//! What an entity's eye is in.

use glam::DVec3;

use crate::base::math::{Aabb, floor3};
use crate::blocks::{BlockFilter, Blocks, Fluid, Fluids, ShapeKind};

/// The game tests a plate around the eye that is this fraction of the entity's width across.
const PLATE_WIDTH: f64 = 0.8;

/// The plate's height, in cells.
const PLATE_HEIGHT: f64 = 1e-6;

/// Whether an entity this wide, with its eye here, is in a block that suffocates.
pub fn is_suffocating(blocks: &Blocks, eye: DVec3, width: f64) -> bool {
    let across = blocks.grid.local_length(width) * PLATE_WIDTH;
    let plate = Aabb::around(blocks.grid.local_point(eye), DVec3::new(across, PLATE_HEIGHT, across) * 0.5);
    let (low, high) = (floor3(plate.min), floor3(plate.max));
    blocks.overlaps_any(&plate, &BlockFilter::of(ShapeKind::Collision), |cell| {
        // The game asks only the cells that the plate is in, and not a neighbour that sticks out into them.
        cell.position.clamp(low, high) == cell.position && blocks.types.get(cell.block).suffocates
    })
}

/// The fluid of the eye's cell, unless the eye is above its surface.
pub fn fluid_at_eye(blocks: &Blocks, eye: DVec3) -> Option<Fluid> {
    let eye = blocks.grid.local_point(eye);
    let (fluid, bounds) = blocks.fluid(blocks.cell(floor3(eye)), Fluids::Any)?;
    (eye.y <= bounds.max.y).then_some(fluid)
}
