//! Interned, reference-counted lists of boxes: each is stored once, however many block types use it.

use std::hash::{DefaultHasher, Hasher};

use rustc_hash::FxHashMap;

use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory::{self, heap_bytes, map_bytes};

/// A list in a [`ShapeTable`], or the empty list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeId(u32);

impl ShapeId {
    pub const EMPTY: Self = Self(u32::MAX);
}

struct Stored {
    boxes: Vec<Aabb>,
    users: u32,
}

#[derive(Default)]
pub struct ShapeTable {
    stored: Vec<Stored>,
    /// Its capacity covers all of `stored`, so that releasing cannot fail.
    vacant: Vec<u32>,
    by_hash: FxHashMap<u64, u32>,
}

impl ShapeTable {
    #[inline]
    pub fn boxes(&self, id: ShapeId) -> &[Aabb] {
        self.stored.get(id.0 as usize).map_or(&[], |shape| &shape.boxes)
    }

    /// Interns a list and adds a reference to it, which [`ShapeTable::release`] drops.
    pub fn acquire(&mut self, boxes: &[Aabb]) -> Result<ShapeId> {
        if boxes.is_empty() {
            return Ok(ShapeId::EMPTY);
        }
        let hash = hash(boxes);
        let known =
            self.by_hash.get(&hash).copied().filter(|&index| self.stored[index as usize].boxes == boxes);
        let index = known.map_or_else(|| self.insert(hash, boxes), Ok)?;
        self.stored[index as usize].users += 1;
        Ok(ShapeId(index))
    }

    fn insert(&mut self, hash: u64, boxes: &[Aabb]) -> Result<u32> {
        let boxes = memory::collect(boxes.iter().copied())?;
        self.by_hash.try_reserve(1)?;
        self.stored.try_reserve(1)?;
        self.vacant.try_reserve(self.stored.len() + 1 - self.vacant.len())?;
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.stored.push(Stored { boxes: Vec::new(), users: 0 });
            self.stored.len() as u32 - 1
        });
        self.stored[index as usize].boxes = boxes;
        self.by_hash.insert(hash, index);
        Ok(index)
    }

    pub fn release(&mut self, id: ShapeId) {
        let Some(shape) = self.stored.get_mut(id.0 as usize) else { return };
        shape.users -= 1;
        if shape.users == 0 {
            self.by_hash.remove(&hash(&std::mem::take(&mut shape.boxes)));
            self.vacant.push(id.0);
        }
    }

    pub fn count(&self) -> usize {
        self.stored.len() - self.vacant.len()
    }

    pub fn heap_bytes(&self) -> usize {
        let boxes: usize = self.stored.iter().map(|shape| heap_bytes(&shape.boxes)).sum();
        boxes + heap_bytes(&self.stored) + heap_bytes(&self.vacant) + map_bytes(&self.by_hash)
    }
}

/// A collision only costs sharing, because [`ShapeTable::acquire`] also compares the boxes.
fn hash(boxes: &[Aabb]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for value in boxes.iter().flat_map(|bounds| [bounds.min, bounds.max]).flat_map(|corner| corner.to_array())
    {
        hasher.write_u64((value + 0.0).to_bits());
    }
    hasher.finish()
}
