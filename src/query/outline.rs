//! The edges to draw around a selected block or entity, in the world's frame.

use std::ops::ControlFlow;

use glam::IVec3;

use crate::base::limits::MAX_BLOCK_BOXES;
use crate::base::math::{Aabb, Pose};
use crate::blocks::{BlockFilter, Blocks, Fluids, union_edges};
use crate::entities::{EntityRef, scaled_box};
pub use crate::shapes::Draw;
use crate::shapes::ShapeInstance;

/// Draws the shape of a cell's block that `filter` meets.
pub fn block_outline(blocks: &Blocks, cell: IVec3, filter: &BlockFilter, draw: Draw) -> ControlFlow<()> {
    grid_outline(blocks, blocks.boxes(blocks.cell(cell), filter), draw)
}

/// Draws the box that a cell's fluid fills.
pub fn fluid_outline(blocks: &Blocks, cell: IVec3, draw: Draw) -> ControlFlow<()> {
    let fluid = blocks.fluid(blocks.cell(cell), Fluids::Any);
    grid_outline(blocks, fluid.map(|(_, bounds)| bounds).into_iter(), draw)
}

fn grid_outline(blocks: &Blocks, boxes: impl Iterator<Item = Aabb>, draw: Draw) -> ControlFlow<()> {
    union_edges(boxes, &mut |from, to| draw(blocks.grid.world_point(from), blocks.grid.world_point(to)))
}

/// Draws an entity. The boxes that are turned the same way as its first make one solid; other parts stand alone.
pub fn entity_outline(entity: EntityRef, draw: Draw) -> ControlFlow<()> {
    let first_box = entity.parts().find(|part| scaled_box(part).is_some());
    let frame = first_box.map_or(Pose::IDENTITY, |part| part.pose);
    let joined = |(index, part): (usize, ShapeInstance)| {
        let bounds =
            scaled_box(&part).filter(|_| index < MAX_BLOCK_BOXES && part.pose.rotation == frame.rotation);
        Some(bounds?.moved(frame.local_point(part.pose.position)))
    };
    let parts = entity.parts().enumerate();
    union_edges(parts.clone().filter_map(joined), &mut |from, to| draw(frame.point(from), frame.point(to)))?;
    parts.filter(|&part| joined(part).is_none()).try_for_each(|(_, part)| part.edges(draw))
}
