//! The boxes of one cell, under a filter.

use super::{AimcastFilter, filter};
use crate::ffi::blocks::cell;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{fixed_output, fixed_outputs, read};
use crate::ffi::support::{AimcastBox, AimcastCell, AimcastCount, AimcastStatus, AimcastWorld, registry};

/// Gives the boxes of a cell's shape in world space, offset included. `filter` names the shape and the asker; null
/// gives the outline. A block that the filter ignores has no boxes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_cell_boxes(
    world: AimcastWorld,
    cell: *const AimcastCell,
    filter: *const AimcastFilter,
    boxes: *mut AimcastBox,
    capacity: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (cell, filter, out, count) = unsafe {
            let cell = cell::position(read(cell, "cell")?, "cell")?;
            (
                cell,
                filter::read(filter)?,
                fixed_outputs(boxes, capacity, "boxes")?,
                fixed_output(count, "count")?,
            )
        };
        registry::read(world, |world| {
            let blocks = &world.blocks;
            let boxes = filter.blocks.iter().flat_map(|seen| blocks.boxes(blocks.cell(cell), seen));
            count.write(out.fill(boxes.map(|bounds| blocks.grid.world_box(&bounds).into())).into());
            Ok(())
        })
    })
}
