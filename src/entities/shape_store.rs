//! The shapes that entities share, each kept until its id is released and its last user has gone.

use glam::DVec3;

use crate::base::error::Result;
use crate::base::ids::{Id, IdTable, Kind};
use crate::base::memory::heap_bytes;
use crate::shapes::Shape;

struct Entry {
    shape: Shape,
    /// The parts that use it, and one more until it is released.
    users: u64,
    is_released: bool,
}

impl Entry {
    fn vacant() -> Self {
        Self { shape: Shape::sphere(DVec3::ZERO, 0.0), users: 0, is_released: true }
    }
}

pub struct ShapeStore {
    ids: IdTable,
    /// By slot.
    entries: Vec<Entry>,
    /// What the shapes hold on the heap.
    shape_bytes: usize,
}

impl Default for ShapeStore {
    fn default() -> Self {
        Self { ids: IdTable::new(Kind::Shape), entries: Vec::new(), shape_bytes: 0 }
    }
}

impl ShapeStore {
    pub fn add(&mut self, shape: Shape) -> Result<Id> {
        let slots = self.ids.reserve(1)?;
        crate::base::memory::lengthen(&mut self.entries, slots, Entry::vacant)?;
        let id = self.ids.add();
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

    pub fn add_user(&mut self, slot: u32) {
        self.entries[slot as usize].users += 1;
    }

    pub fn remove_user(&mut self, slot: u32) {
        let entry = &mut self.entries[slot as usize];
        entry.users -= 1;
        if entry.users == 0 {
            self.shape_bytes -= entry.shape.heap_bytes();
            *entry = Entry::vacant();
            self.ids.remove(self.ids.at(slot as usize));
        }
    }

    pub fn clear(&mut self) {
        self.ids.clear();
        (self.entries, self.shape_bytes) = (Vec::new(), 0);
    }

    pub fn count(&self) -> usize {
        self.ids.count()
    }

    pub fn heap_bytes(&self) -> usize {
        self.ids.heap_bytes() + heap_bytes(&self.entries) + self.shape_bytes
    }
}
