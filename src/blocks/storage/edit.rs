//! Changes to the block store.
//!
//! Each change first reserves all the memory that it needs, which no query can see, and then cannot fail.

use glam::IVec3;

use super::palette::{Cells, position};
use super::{Blocks, Section, SectionData, SectionMap};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::blocks::mask::{self, BRICK, SECTION};
use crate::blocks::types::{AIR, Block, BlockDef, Overhang, ShapeDef};

const SIDE: i32 = 1 << SECTION;

impl Blocks {
    /// Registers a type under the host's id. The cells that already hold that id take on the new type.
    /// Air cannot be changed.
    pub fn register(&mut self, id: u32, def: &BlockDef) -> Result<()> {
        if id == AIR {
            return Ok(());
        }
        let old = self.types.registered(id);
        let new = self.types.add(id, def, false)?;
        let Some(old) = old else {
            self.types.bind(new);
            return Ok(());
        };
        let changes_overrides = !self.types.has_same_inheritance(old, new);
        if self.types.has_same_occupancy(old, new) {
            self.types.redefine(old, new);
        } else {
            self.replace_everywhere(old, new).inspect_err(|_| self.types.remove(new))?;
            self.types.bind(new);
            self.types.remove(old);
        }
        if changes_overrides {
            self.update_overrides(self.types.block(id)?);
        }
        self.forget_if_empty();
        Ok(())
    }

    /// Changes the layers of a registered block, and of the overrides of its cells.
    pub fn set_layers(&mut self, id: u32, layers: u32) -> Result<()> {
        let block = self.types.block(id)?;
        let overrides = self.overrides.values().filter(|each| each.id == id);
        overrides.chain([&block]).for_each(|&each| self.types.set_layers(each, layers));
        Ok(())
    }

    /// Gives the overrides of a block its present fluid, flags and layers.
    fn update_overrides(&mut self, base: Block) {
        let mut overrides = std::mem::take(&mut self.overrides);
        for (&cell, block) in overrides.iter_mut().filter(|(_, block)| block.id == base.id) {
            *block = self.types.inherit(*block, base);
            self.sections.section_mut(cell).expect("an override has a section").update_handle(*block);
            self.mark(cell);
            self.grow_bounds(cell, cell, block.is_solid_or_fluid());
            self.sections.refresh(cell);
        }
        self.overrides = overrides;
    }

    fn replace_everywhere(&mut self, old: Block, new: Block) -> Result<()> {
        let holds_old =
            |section: &Section| section.cells().palette().iter().any(|block| block.is_same_type(old));
        let users = self.sections.iter().filter(|(_, section)| holds_old(section));
        let corners = memory::collect(users.map(|(corner, _)| corner))?;
        let overhang = self.types.get(new).overhang;
        let reserved = corners.iter().try_for_each(|&corner| self.reserve_around(corner, overhang, SIDE));
        if reserved.is_ok() {
            corners.iter().for_each(|&corner| self.rebuild(corner, |cells| cells.replace(old, new)));
        }
        let touched = overhang.union(self.types.get(old).overhang);
        corners.iter().for_each(|&corner| self.refresh_around(corner, touched, SIDE));
        reserved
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
        let base = self.types.block(id)?;
        self.overrides.try_reserve(1)?;
        let block = self.types.add(id, &BlockDef { shapes, ..BlockDef::default() }, true)?;
        let block = self.types.inherit(block, base);
        self.put(cell, block).inspect_err(|_| self.types.remove(block))?;
        self.overrides.insert(cell, block);
        Ok(())
    }

    fn put(&mut self, cell: IVec3, block: Block) -> Result<()> {
        let overhang = self.overhang(block);
        let placed = self
            .reserve_around(cell, overhang, 1)
            .and_then(|()| self.sections.reserve(cell)?.set(cell, block));
        let old = placed.inspect_err(|_| self.refresh_around(cell, overhang, 1))?;
        let old_overhang = self.overhang(old);

        self.sections.set_loaded(cell, true);
        self.mark(cell);
        self.grow_bounds(cell, cell, block.is_solid_or_fluid());
        self.add_overhang(cell, overhang);
        old_overhang.steps.iter().for_each(|step| self.mark(cell + step));
        if old.is_override {
            self.overrides.remove(&cell);
            self.types.remove(old);
        }
        self.refresh_around(cell, overhang.union(old_overhang), 1);
        Ok(())
    }

    /// Loads or replaces the section with these coordinates, which count sections.
    pub fn load_section(&mut self, at: IVec3, data: &SectionData) -> Result<()> {
        let corner = at << SECTION;
        let palette = memory::try_collect(data.palette.iter().map(|&id| self.types.block(id)))?;
        let cells = Cells::new(palette, &data.indices)?;
        let overhang = self.palette_overhang(&cells);
        let reserved = self
            .reserve_around(corner, overhang, SIDE)
            .and_then(|()| self.sections.reserve(corner).map(drop));
        reserved.inspect_err(|_| self.refresh_around(corner, overhang, SIDE))?;
        self.sections.set_loaded(corner, true);
        self.install(corner, cells);
        Ok(())
    }

    /// Unloads the section with these coordinates, if it is loaded.
    pub fn unload_section(&mut self, at: IVec3) {
        self.sections.set_loaded(at << SECTION, false);
        self.install(at << SECTION, Cells::AIR);
    }

    /// Unloads every section above and below the one with these coordinates.
    pub fn unload_column(&mut self, at: IVec3) {
        while let Some(corner) = self.sections.lowest_loaded(at << SECTION) {
            self.unload_section(corner >> SECTION);
        }
    }

    /// Unloads every section, and keeps the registered types. It returns the sections, so that the caller can free
    /// them after it has released the world's lock.
    #[must_use]
    pub fn unload_all(&mut self) -> SectionMap {
        self.overrides.drain().for_each(|(_, block)| self.types.remove(block));
        let sections = std::mem::take(&mut self.sections);
        self.forget_if_empty();
        sections
    }

    /// Unloads every section, and forgets the registered types. As [`Blocks::unload_all`], it returns what to free.
    #[must_use]
    pub fn reset(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.grid))
    }

    /// Puts `cells` in a section for which the overhung neighbours have been reserved.
    fn install(&mut self, corner: IVec3, cells: Cells) {
        let mut touched = self.palette_overhang(&cells);
        if let Some(section) = self.sections.section(corner) {
            touched = touched.union(self.palette_overhang(section.cells()));
            // The overrides' slots cannot be reused too early, because no type is added before the cells are replaced.
            for (cell, block) in section.find(|block| block.is_override) {
                self.overrides.remove(&(corner + cell));
                self.types.remove(block);
            }
            self.rebuild(corner, |old| *old = cells);
        }
        self.refresh_around(corner, touched, SIDE);
    }

    /// Changes a section's cells, and updates its masks and those of the cells that its blocks overhang.
    fn rebuild(&mut self, corner: IVec3, change: impl FnOnce(&mut Cells)) {
        let Some(section) = self.sections.section_mut(corner) else { return };
        let had_overhang = section.cells().palette().iter().any(|block| block.overhangs);
        self.rebuild_bits(corner, change);
        if had_overhang {
            // The cells that the old blocks overhung are not recorded, so every overhung neighbour is rebuilt.
            for neighbour in self.overhang.steps.iter().map(|step| corner + step * SIDE) {
                if self.sections.section(neighbour).is_some_and(|section| !section.overhangs.steps.is_empty())
                {
                    self.rebuild_bits(neighbour, |_| {});
                }
            }
        }

        let Some(section) = self.sections.section(corner) else { return };
        let layers = section.layers();
        let mut overhanging = [0; 64];
        for (cell, _) in section.find(|block| block.overhangs) {
            overhanging[mask::child(cell, SECTION)] |= 1 << mask::child(cell, BRICK);
        }
        for cell in cells_of(corner, &overhanging) {
            self.add_overhang(cell, self.overhang(self.cell(cell).block));
        }
        if let Some((low, high)) = layers {
            self.grow_bounds(corner + IVec3::Y * low, corner + IVec3::new(SIDE - 1, high, SIDE - 1), true);
        }
    }

    fn rebuild_bits(&mut self, corner: IVec3, change: impl FnOnce(&mut Cells)) {
        let Some(section) = self.sections.section_mut(corner) else { return };
        let cleared = section.rebuild(change);
        cells_of(corner, &cleared).for_each(|cell| self.mark(cell));
    }

    /// Marks the cells that the block in `cell` overhangs. Their sections must be reserved.
    fn add_overhang(&mut self, cell: IVec3, overhang: Overhang) {
        for target in overhang.steps.iter().map(|step| cell + step) {
            let section = self.sections.section_mut(target).expect("an overhung section is reserved");
            section.overhangs = section.overhangs.union(overhang);
            section.mark(target, true);
            self.overhang = self.overhang.union(overhang);
            self.grow_bounds(target, target, true);
        }
    }

    /// Updates one cell's occupancy bits from its block and its neighbours.
    fn mark(&mut self, cell: IVec3) {
        let Some(section) = self.sections.section(cell) else { return };
        let is_overhung = self.overhanging_neighbors(section, cell).next().is_some();
        if let Some(section) = self.sections.section_mut(cell) {
            section.mark(cell, is_overhung);
        }
    }

    /// Widens the store's bounds to the cells from `low` to `high`, if they are occupied.
    fn grow_bounds(&mut self, low: IVec3, high: IVec3, is_occupied: bool) {
        if is_occupied {
            self.bounds = self.bounds.union(&Aabb::new(low.as_dvec3(), (high + 1).as_dvec3()));
        }
    }

    fn palette_overhang(&self, cells: &Cells) -> Overhang {
        cells.palette().iter().fold(Overhang::NONE, |all, &block| all.union(self.overhang(block)))
    }

    /// Reserves the sections that `overhang` reaches, from a cell (`stride` 1) or a whole section.
    fn reserve_around(&mut self, cell: IVec3, overhang: Overhang, stride: i32) -> Result<()> {
        overhang.steps.iter().try_for_each(|step| self.sections.reserve(cell + step * stride).map(drop))
    }

    /// Refreshes the section of `cell`, and those that [`Blocks::reserve_around`] would reserve.
    fn refresh_around(&mut self, cell: IVec3, overhang: Overhang, stride: i32) {
        self.sections.refresh(cell);
        overhang.steps.iter().for_each(|step| self.sections.refresh(cell + step * stride));
        self.forget_if_empty();
    }

    fn forget_if_empty(&mut self) {
        if self.sections.is_empty() {
            (self.bounds, self.overhang) = (Aabb::EMPTY, Overhang::NONE);
            self.overrides = Default::default();
            self.types.forget_stale_handles();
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
