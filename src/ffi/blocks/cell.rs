//! Sections and cells.

use glam::IVec3;

use super::AimcastBlockShape;
use super::block;
use crate::base::error::{Result, Status};
use crate::base::limits::MAX_CELL;
use crate::base::math::floor3;
use crate::blocks::{CELLS, Offset, SectionData};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{fixed_output, inputs, read, slice};
use crate::ffi::support::{AimcastCell, AimcastStatus, AimcastVec3, AimcastWorld};
use crate::ffi::support::{check, registry};

/// The number of cells in a section of 16 x 16 x 16. A cell's index is y * 256 + z * 16 + x.
pub const AIMCAST_SECTION_CELLS: u32 = 4096;

const _: () = assert!(AIMCAST_SECTION_CELLS as usize == CELLS);

/// Loads or replaces the section whose minimum cell is 16 times `section`.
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
        load(
            world,
            section,
            &SectionData::plain(palette, indices.first_chunk().unwrap_or(&[0; CELLS]))?,
            "indices",
        )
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
        let max_bits = if palette.is_empty() { u32::BITS } else { u16::BITS };
        ensure!(bits <= max_bits, "bits is {bits}; the most is 16 with a palette and 32 without");
        let needed = SectionData::packed_words(bits);
        ensure!(
            word_count == needed,
            "word_count is {word_count}; entries of {bits} bits fill {needed} words"
        );
        ensure!(bits > 0 || !palette.is_empty(), "palette is empty and bits is 0, so no block is named");
        load(world, section, &SectionData::packed(palette, bits, words)?, "words")
    })
}

/// Unloads a section, so that its cells read as air. It is not an error if the section is not loaded.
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
        let cell = position(unsafe { read(cell, "cell")? }, "cell")?;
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
        let (cell, out) = unsafe { (position(read(cell, "cell")?, "cell")?, fixed_output(id, "id")?) };
        out.write(registry::read(world, |world| Ok(world.blocks.cell(cell).block.id))?);
        Ok(())
    })
}

/// Gives one cell shapes of its own, as a moving piston or an opening shulker box needs.
///
/// They replace all six of the block's shapes, with the usual defaults and no random offset. The cell keeps the
/// block's id, and follows its fluid, flags and layers even if that id is registered again. The override ends when the cell
/// is set, when its section is loaded or unloaded, or when this is called with no shapes.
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
            (position(read(cell, "cell")?, "cell")?, block::shape_defs(shapes, &Offset::default())?)
        };
        registry::write(world, |world| world.blocks.override_shapes(cell, shapes))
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
        out.write(position(cell.into(), "the cell of point")?.into());
        Ok(())
    })
}

/// Checks a cell. Every cell of a section that can be loaded is valid, so any hit's cell is.
pub(crate) fn position(cell: AimcastCell, name: &str) -> Result<IVec3> {
    const LAST: i32 = MAX_CELL + 15;
    let cell = IVec3::from(cell);
    let is_valid = cell.min_element() >= -MAX_CELL && cell.max_element() <= LAST;
    ensure!(is_valid, OverLimit, "{name} is at {cell}; the limit is from -{MAX_CELL} to {LAST}");
    Ok(cell)
}

fn section_at(section: IVec3, name: &str) -> Result<IVec3> {
    check::coordinates(section, MAX_CELL / 16, name)
}

/// Checks and loads a section. `source` is the name of the argument that its indices came from.
fn load(world: AimcastWorld, section: AimcastCell, data: &SectionData, source: &str) -> Result<()> {
    let count = data.palette_len();
    ensure!(count <= CELLS, OverLimit, "palette has {count} blocks; a section has {CELLS} cells");
    if let Some((cell, index)) = data.first_bad_index() {
        return Err(error!(
            InvalidArgument,
            "{source} gives cell {cell} index {index}, outside the palette of {count}"
        ));
    }
    let at = section_at(section.into(), "section")?;
    registry::write(world, |world| world.blocks.load_section(at, data)).map_err(|error| {
        match error.status() {
            Status::UnknownId => error.within(format_args!("palette: ")),
            _ => error,
        }
    })
}
