//! The shapes that entities share, each kept until its id is released and its last user has gone.

use glam::DVec3;

use super::body::Form;
use super::paged::{PageUse, Paged};
use crate::base::error::Result;
use crate::base::ids::{Id, IdTable, Kind};
use crate::shapes::Shape;

struct Entry {
    shape: Shape,
    /// The parts that use it, and one more until it is released.
    users: u64,
    is_released: bool,
}

impl Default for Entry {
    fn default() -> Self {
        Self { shape: Shape::sphere(DVec3::ZERO, 0.0), users: 0, is_released: true }
    }
}

pub struct ShapeStore {
    ids: IdTable,
    /// By slot.
    entries: Paged<Entry>,
    page_use: PageUse,
    /// What the shapes hold on the heap.
    shape_bytes: usize,
}

impl Default for ShapeStore {
    fn default() -> Self {
        Self {
            ids: IdTable::new(Kind::Shape),
            entries: Paged::default(),
            page_use: PageUse::default(),
            shape_bytes: 0,
        }
    }
}

impl ShapeStore {
    pub fn add(&mut self, shape: Shape) -> Result<Id> {
        self.page_use.reserve(self.ids.reserve(1)?)?;
        self.ids.upcoming_slots(1).try_for_each(|slot| self.entries.reserve(slot))?;
        let id = self.ids.add();
        self.page_use.occupy(id.slot());
        self.shape_bytes += shape.heap_bytes();
        self.entries[id.slot()] = Entry { shape, users: 1, is_released: false };
        Ok(id)
    }

    /// The slot of a shape that has not been released.
    pub fn slot(&self, id: Id) -> Result<u32> {
        let slot = self.ids.slot(id).filter(|&slot| !self.entries[slot].is_released);
        let unknown = || error!(UnknownId, "shape is {:#x}, which names no shape of this world", id.0);
        slot.map(|slot| slot as u32).ok_or_else(unknown)
    }

    #[inline(always)]
    pub fn get(&self, slot: u32) -> &Shape {
        &self.entries[slot as usize].shape
    }

    pub fn release(&mut self, id: Id) -> Result<()> {
        let slot = self.slot(id)?;
        self.entries[slot as usize].is_released = true;
        self.remove_user(slot);
        Ok(())
    }

    /// Keeps the shapes of a body alive.
    pub fn add_users(&mut self, form: &Form) {
        form.shared_parts().iter().for_each(|part| self.entries[part.shape as usize].users += 1);
    }

    /// Undoes [`ShapeStore::add_users`].
    pub fn remove_users(&mut self, form: &Form) {
        form.shared_parts().iter().for_each(|part| self.remove_user(part.shape));
    }

    fn remove_user(&mut self, slot: u32) {
        let entry = &mut self.entries[slot as usize];
        entry.users -= 1;
        if entry.users == 0 {
            self.shape_bytes -= entry.shape.heap_bytes();
            *entry = Entry::default();
            self.ids.remove(self.ids.at(slot as usize));
            if let Some(page) = self.page_use.vacate(slot as usize) {
                self.entries.free(page);
            }
        }
    }

    /// An empty store that takes over this one's ids, so that they stay stale.
    pub fn successor(&mut self) -> Self {
        let mut empty = Self::default();
        std::mem::swap(&mut empty.ids, &mut self.ids);
        empty.ids.clear();
        empty
    }

    pub fn count(&self) -> usize {
        self.ids.count()
    }

    pub fn heap_bytes(&self) -> usize {
        self.ids.heap_bytes() + self.entries.heap_bytes() + self.page_use.heap_bytes() + self.shape_bytes
    }
}
