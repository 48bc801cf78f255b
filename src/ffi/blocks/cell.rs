//! Sections and cells.

use glam::IVec3;

use super::AimcastBlockShape;
use super::block;
use crate::base::error::Result;
use crate::base::limits::MAX_CELL;
use crate::base::math::floor3;
use crate::blocks::{CELLS, Offset, SectionData};
use crate::ffi::queries::AimcastFilter;
use crate::ffi::queries::filter;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{fixed_output, fixed_outputs, inputs, read, slice};
use crate::ffi::support::{AimcastBox, AimcastCell, AimcastCount, AimcastStatus, AimcastVec3, AimcastWorld};
use crate::ffi::support::{check, registry};

/// The cells in a section, which is 16 a side. A cell's index is y * 256 + z * 16 + x.
pub const AIMCAST_SECTION_CELLS: u32 = 4096;

const _: () = assert!(AIMCAST_SECTION_CELLS as usize == CELLS);

/// Loads or replaces the section whose least cell is 16 times `section`.
///
/// `indices` has `AIMCAST_SECTION_CELLS` entries, each a position in `palette`, which holds block ids. With an empty
/// palette the entries are the ids themselves. With a palette of one, `indices` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_section_load(
    world: AimcastWorld,
    section: *const AimcastCell,
    palette: *const u32,
    palette_count: usize,
    indices: *const u16,
) -> AimcastStatus {
    guard(|| {
        let index_count = if indices.is_null() && palette_count == 1 { 0 } else { CELLS };
        // SAFETY: the header requires each pointer to be null or valid.
        let (section, palette, indices) = unsafe {
            (
                read(section, "section")?,
                slice(palette, palette_count, "palette")?,
                slice(indices, index_count, "indices")?,
            )
        };
        load(world, section, &SectionData::plain(palette, indices.first_chunk().unwrap_or(&[0; CELLS]))?)
    })
}

/// As `aimcast_section_load`, from Minecraft's packed form: entries of `bits` bits fill each word from the low end,
/// and never span two. With `bits` 0 there are no words, and every cell is `palette[0]`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_section_load_packed(
    world: AimcastWorld,
    section: *const AimcastCell,
    palette: *const u32,
    palette_count: usize,
    bits: u32,
    words: *const u64,
    word_count: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (section, palette, words) = unsafe {
            (
                read(section, "section")?,
                slice(palette, palette_count, "palette")?,
                slice(words, word_count, "words")?,
            )
        };
        load(world, section, &SectionData::packed(palette, bits, words)?)
    })
}

/// Unloads a section, which leaves air. One that is not loaded is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_section_unload(
    world: AimcastWorld,
    section: *const AimcastCell,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let at = section_at(unsafe { read(section, "section")? }.into(), "section")?;
        registry::write(world, |world| {
            world.blocks.unload_section(at);
            Ok(())
        })
    })
}

/// Unloads every section whose `x` and `z`, counted in sections, are these: a Minecraft chunk.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_column_unload(world: AimcastWorld, x: i32, z: i32) -> AimcastStatus {
    guard(|| {
        let at = section_at(IVec3::new(x, 0, z), "the column")?;
        registry::write(world, |world| {
            world.blocks.unload_column(at);
            Ok(())
        })
    })
}

/// Puts block `id` in a cell. If its section was not loaded, it now is, and the rest of it is air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_cell_set(
    world: AimcastWorld,
    cell: *const AimcastCell,
    id: u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let cell = check::cell(unsafe { read(cell, "cell")? }, "cell")?;
        registry::write(world, |world| world.blocks.set(cell, id))
    })
}

/// Gives the id of the block in a cell: 0 if its section is not loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_cell_get(
    world: AimcastWorld,
    cell: *const AimcastCell,
    id: *mut u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (cell, out) = unsafe { (check::cell(read(cell, "cell")?, "cell")?, fixed_output(id, "id")?) };
        out.write(registry::read(world, |world| Ok(world.blocks.cell(cell).block.id))?);
        Ok(())
    })
}

/// Gives one cell shapes of its own, as a moving piston or an opening shulker box needs.
///
/// They replace all six, with the usual defaults and no offset; the id, fluid and flags stay the block's. They last
/// until the cell is set or its section is loaded or unloaded, or until a call with no shapes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_cell_override(
    world: AimcastWorld,
    cell: *const AimcastCell,
    shapes: *const AimcastBlockShape,
    shape_count: usize,
    shape_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer, and each shape's, to be null or valid.
        let (cell, shapes) = unsafe {
            let shapes = inputs(shapes, shape_count, shape_size, "shapes")?;
            (check::cell(read(cell, "cell")?, "cell")?, block::shape_defs(shapes, &Offset::default())?)
        };
        registry::write(world, |world| world.blocks.override_shapes(cell, shapes))
    })
}

/// Gives the boxes of a cell's shape in world space, offset included. `filter` names the shape and the asker; null
/// gives the outline.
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
            let cell = check::cell(read(cell, "cell")?, "cell")?;
            (
                cell,
                filter::read(filter)?,
                fixed_outputs(boxes, capacity, "boxes")?,
                fixed_output(count, "count")?,
            )
        };
        registry::read(world, |world| {
            let blocks = &world.blocks;
            let boxes = filter
                .blocks
                .iter()
                .flat_map(|seen| blocks.boxes(blocks.cell(cell), seen.shape, seen.asker.as_ref()));
            count.write(out.fill(boxes.map(|bounds| blocks.grid.world_box(&bounds).into())).into());
            Ok(())
        })
    })
}

/// Gives the cell that holds a point of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_cell_at(
    world: AimcastWorld,
    point: *const AimcastVec3,
    cell: *mut AimcastCell,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (point, out) =
            unsafe { (check::point(read(point, "point")?, "point")?, fixed_output(cell, "cell")?) };
        let cell = registry::read(world, |world| Ok(floor3(world.blocks.grid.local_point(point))))?;
        out.write(check::coordinates(cell, MAX_CELL, "the cell of point")?.into());
        Ok(())
    })
}

fn section_at(section: IVec3, name: &str) -> Result<IVec3> {
    check::coordinates(section, MAX_CELL / 16, name)
}

fn load(world: AimcastWorld, section: AimcastCell, data: &SectionData) -> Result<()> {
    let at = section_at(section.into(), "section")?;
    registry::write(world, |world| world.blocks.load_section(at, data))
}
