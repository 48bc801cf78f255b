//! Changes to the block store.
//!
//! Each change first reserves all that it needs, which no query can see, and then cannot fail.

use glam::IVec3;

use super::mask::{self, BRICK, SECTION};
use super::palette::{Cells, position};
use super::spill::Spill;
use super::types::{AIR, Block};
use super::{BlockDef, Blocks, SectionData, ShapeDef};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;

const SIDE: i32 = 1 << SECTION;

impl Blocks {
    /// Registers a type under the host's id. The cells that already hold that id take on the new type.
    pub fn register(&mut self, id: u32, def: &BlockDef) -> Result<()> {
        if id == AIR {
            let is_empty = def.fluid.is_none() && def.shapes.iter().all(|shape| shape.boxes.is_empty());
            ensure!(is_empty, "id is 0, which is always air and can have no boxes or fluid");
            return Ok(());
        }
        let old = self.types.registered(id);
        let new = self.types.add(id, def, false)?;
        match old {
            None => self.types.name(new),
            Some(old) if self.types.is_interchangeable(old, new) => {
                self.types.swap(old, new);
                self.types.remove(new);
            }
            Some(old) => {
                self.replace_everywhere(old, new).inspect_err(|_| self.types.remove(new))?;
                self.types.name(new);
                self.types.remove(old);
            }
        }
        Ok(())
    }

    fn replace_everywhere(&mut self, old: Block, new: Block) -> Result<()> {
        let users = self.directory.sections().filter(|(_, section)| section.cells().palette().contains(&old));
        let corners = memory::collect(users.map(|(corner, _)| corner))?;
        let spill = self.types.get(new).spill;
        let prepared = corners.iter().try_for_each(|&corner| self.prepare_around(corner, spill, SIDE));
        if prepared.is_ok() {
            corners.iter().for_each(|&corner| self.rebuild(corner, |cells| cells.replace(old, new)));
        }
        let touched = spill.union(self.types.get(old).spill);
        corners.iter().for_each(|&corner| self.settle_around(corner, touched, SIDE));
        prepared
    }

    /// Sets one cell. If its section was not loaded, it now is, and the rest of it is air.
    pub fn set(&mut self, cell: IVec3, id: u32) -> Result<()> {
        self.put(cell, self.types.block(id)?)
    }

    /// Gives one cell shapes of its own until it is next set or loaded. It keeps the rest of its block's type.
    /// No shapes at all end the override.
    pub fn override_shapes(&mut self, cell: IVec3, shapes: Vec<ShapeDef>) -> Result<()> {
        let Block { id, is_override, .. } = self.cell(cell).block;
        if shapes.is_empty() {
            return if is_override { self.set(cell, id) } else { Ok(()) };
        }
        let base = self.types.get(self.types.block(id)?);
        let def = BlockDef {
            shapes,
            fluid: base.fluid,
            suffocates: base.suffocates,
            light_uses_shape: base.light_uses_shape,
            opaque: base.opaque,
            cull_group: base.cull_group,
            ..BlockDef::default()
        };
        let block = self.types.add(id, &def, true)?;
        self.put(cell, block).inspect_err(|_| self.types.remove(block))
    }

    fn put(&mut self, cell: IVec3, block: Block) -> Result<()> {
        let spill = self.spill(block);
        let placed =
            self.prepare_around(cell, spill, 1).and_then(|()| self.directory.prepare(cell)?.set(cell, block));
        let old = placed.inspect_err(|_| self.settle_around(cell, spill, 1))?;
        let old_spill = self.spill(old);

        self.directory.set_loaded(cell, true);
        self.mark(cell);
        self.cover(cell, cell, block.kinds != 0 || block.has_fluid);
        self.add_guest(cell, spill);
        old_spill.steps.iter().for_each(|step| self.mark(cell + step));
        if old.is_override {
            self.types.remove(old);
        }
        self.settle_around(cell, spill.union(old_spill), 1);
        Ok(())
    }

    /// Loads or replaces the section with these coordinates, which count sections.
    pub fn load_section(&mut self, at: IVec3, data: &SectionData) -> Result<()> {
        let corner = at << SECTION;
        let block = |&id| self.types.block(id).map_err(|error| error.within(format_args!("palette: ")));
        let palette = memory::try_collect(data.palette.iter().map(block))?;
        let cells = Cells::new(palette, &data.indices)?;
        let spill = self.spill_of_all(&cells);
        let prepared =
            self.prepare_around(corner, spill, SIDE).and_then(|()| self.directory.prepare(corner).map(drop));
        prepared.inspect_err(|_| self.settle_around(corner, spill, SIDE))?;
        self.directory.set_loaded(corner, true);
        self.install(corner, cells);
        Ok(())
    }

    /// Unloads the section with these coordinates, if it is loaded.
    pub fn unload_section(&mut self, at: IVec3) {
        self.directory.set_loaded(at << SECTION, false);
        self.install(at << SECTION, Cells::AIR);
    }

    /// Unloads every section above and below the one with these coordinates.
    pub fn unload_column(&mut self, at: IVec3) {
        while let Some(corner) = self.directory.lowest_loaded(at << SECTION) {
            self.unload_section(corner >> SECTION);
        }
    }

    /// Unloads every section. The registered types stay.
    pub fn unload_all(&mut self) {
        let directory = std::mem::take(&mut self.directory);
        for (_, section) in directory.sections() {
            section.find(|block| block.is_override).for_each(|(_, block)| self.types.remove(block));
        }
        self.forget_if_empty();
    }

    /// Unloads every section, and forgets the registered types.
    pub fn reset(&mut self) {
        *self = Self::new(self.grid);
    }

    /// Puts `cells` in a section whose neighbours have been prepared for their spill.
    fn install(&mut self, corner: IVec3, cells: Cells) {
        let mut touched = self.spill_of_all(&cells);
        if let Some(section) = self.directory.section(corner) {
            touched = touched.union(self.spill_of_all(section.cells()));
            // Nothing is added to the table before the cells are replaced, so their types stay vacant till then.
            section.find(|block| block.is_override).for_each(|(_, block)| self.types.remove(block));
            self.rebuild(corner, |old| *old = cells);
        }
        self.settle_around(corner, touched, SIDE);
    }

    /// Changes a section's cells, and brings its bits and its guests' marks up to date.
    fn rebuild(&mut self, corner: IVec3, change: impl FnOnce(&mut Cells)) {
        let Some(section) = self.directory.section_mut(corner) else { return };
        let used_to_spill = section.cells().palette().iter().any(|block| block.spills);
        self.rebuild_bits(corner, change);
        if used_to_spill {
            // Which cells its blocks were guests in is not recorded, so every neighbour with guests checks its own.
            for neighbour in self.overhang.steps.iter().map(|step| corner + step * SIDE) {
                if self.directory.section(neighbour).is_some_and(|section| !section.guests.steps.is_empty()) {
                    self.rebuild_bits(neighbour, |_| {});
                }
            }
        }

        let Some(section) = self.directory.section(corner) else { return };
        let layers = section.layers();
        let mut spillers = [0; 64];
        for (cell, _) in section.find(|block| block.spills) {
            spillers[mask::child(cell, SECTION)] |= 1 << mask::child(cell, BRICK);
        }
        for cell in cells_of(corner, &spillers) {
            self.add_guest(cell, self.spill(self.cell(cell).block));
        }
        if let Some((low, high)) = layers {
            self.cover(corner + IVec3::Y * low, corner + IVec3::new(SIDE - 1, high, SIDE - 1), true);
        }
    }

    fn rebuild_bits(&mut self, corner: IVec3, change: impl FnOnce(&mut Cells)) {
        let Some(section) = self.directory.section_mut(corner) else { return };
        let unsure = section.rebuild(change);
        cells_of(corner, &unsure).for_each(|cell| self.mark(cell));
    }

    /// Records that the block in `cell` is a guest in the cells around it, whose sections are prepared.
    fn add_guest(&mut self, cell: IVec3, spill: Spill) {
        for host in spill.steps.iter().map(|step| cell + step) {
            let section = self.directory.section_mut(host).expect("a host's section is prepared");
            section.guests = section.guests.union(spill);
            section.mark(host, true);
            self.overhang = self.overhang.union(spill);
            self.cover(host, host, true);
        }
    }

    /// Brings one cell's bits up to date with its block and its neighbours.
    fn mark(&mut self, cell: IVec3) {
        let Some(section) = self.directory.section(cell) else { return };
        let has_guest = self.guests(section, cell).next().is_some();
        if let Some(section) = self.directory.section_mut(cell) {
            section.mark(cell, has_guest);
        }
    }

    /// Widens the store's bounds to the cells from `low` to `high`, if they are occupied.
    fn cover(&mut self, low: IVec3, high: IVec3, is_occupied: bool) {
        if is_occupied {
            self.bounds = self.bounds.union(&Aabb::new(low.as_dvec3(), (high + 1).as_dvec3()));
        }
    }

    fn spill_of_all(&self, cells: &Cells) -> Spill {
        cells.palette().iter().fold(Spill::NONE, |all, &block| all.union(self.spill(block)))
    }

    /// Prepares the sections that `spill` leads to, from a cell (`stride` 1) or a whole section.
    fn prepare_around(&mut self, cell: IVec3, spill: Spill, stride: i32) -> Result<()> {
        spill.steps.iter().try_for_each(|step| self.directory.prepare(cell + step * stride).map(drop))
    }

    /// Settles the section of `cell`, and those that [`Blocks::prepare_around`] would prepare.
    fn settle_around(&mut self, cell: IVec3, spill: Spill, stride: i32) {
        self.directory.settle(cell);
        spill.steps.iter().for_each(|step| self.directory.settle(cell + step * stride));
        self.forget_if_empty();
    }

    fn forget_if_empty(&mut self) {
        if self.directory.is_empty() {
            (self.bounds, self.overhang) = (Aabb::EMPTY, Spill::NONE);
        }
    }
}

/// The cells whose bits are set, in the section with this least cell.
fn cells_of(corner: IVec3, bits: &[u64; 64]) -> impl Iterator<Item = IVec3> {
    let in_brick = move |(brick, &cells): (usize, &u64)| {
        mask::ones(cells).map(move |bit| corner + position(brick << 6 | bit))
    };
    bits.iter().enumerate().flat_map(in_brick)
}
