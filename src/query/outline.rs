//! The edges to draw around a selected block or entity, in the world's frame.

use std::ops::ControlFlow;

use glam::{DVec3, IVec3};

use crate::blocks::{BlockFilter, Blocks, Fluids, union_edges};
use crate::entities::EntityRef;
use crate::math::Aabb;

/// Takes one edge, and breaks when it wants no more.
pub type Draw<'a> = &'a mut dyn FnMut(DVec3, DVec3) -> ControlFlow<()>;

/// Draws the shape of a cell's block that `filter` meets.
pub fn block_outline(blocks: &Blocks, cell: IVec3, filter: &BlockFilter, draw: Draw) -> ControlFlow<()> {
    grid_outline(blocks, blocks.boxes(blocks.cell(cell), filter.shape, filter.asker.as_ref()), draw)
}

/// Draws the box that a cell's fluid fills.
pub fn fluid_outline(blocks: &Blocks, cell: IVec3, draw: Draw) -> ControlFlow<()> {
    let fluid = blocks.fluid(blocks.cell(cell), Fluids::Any);
    grid_outline(blocks, fluid.map(|(_, bounds)| bounds).into_iter(), draw)
}

fn grid_outline(blocks: &Blocks, boxes: impl Iterator<Item = Aabb>, draw: Draw) -> ControlFlow<()> {
    union_edges(boxes, &mut |from, to| draw(blocks.grid.world_point(from), blocks.grid.world_point(to)))
}

/// Draws each part of an entity.
pub fn entity_outline(entity: EntityRef, draw: Draw) -> ControlFlow<()> {
    entity.parts().try_for_each(|part| {
        let mut flow = ControlFlow::Continue(());
        part.edges(&mut |from, to| {
            if flow.is_continue() {
                flow = draw(from, to);
            }
        });
        flow
    })
}
