//! Generational ids, and the table that hands them out.
//!
//! An id packs a kind, a generation and a slot into 64 bits. The kind keeps a shape's id from being accepted as an
//! entity's; the generation keeps a stale id from naming the next object in its slot. Zero is never an id.

use crate::base::error::Result;
use crate::base::memory::heap_bytes;

const KIND_SHIFT: u32 = 56;
const SLOT_BITS: u32 = 24;

/// What an id names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    World = 1,
    Shape = 2,
    Entity = 3,
}

/// An id of any kind. It may be stale or made up: only its table can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Id(pub u64);

impl Id {
    pub const NONE: Self = Self(0);

    /// The first id of a slot.
    pub const fn first(kind: Kind, slot: usize) -> Self {
        Self((kind as u64) << KIND_SHIFT | slot as u64)
    }

    /// The same slot's next id, or `None` once it has used all 2^32 generations.
    pub fn next(self) -> Option<Self> {
        let next = self.0 + (1 << SLOT_BITS);
        (next >> KIND_SHIFT == self.0 >> KIND_SHIFT).then_some(Self(next))
    }

    #[inline]
    pub fn slot(self) -> usize {
        (self.0 & ((1 << SLOT_BITS) - 1)) as usize
    }
}

/// Hands out ids and knows which are alive. Owners keep their data in arrays indexed by [`Id::slot`].
#[derive(Debug)]
pub struct IdTable {
    kind: Kind,
    /// Each slot's live id, or [`Id::NONE`].
    live: Vec<Id>,
    /// The next ids of the vacant slots. Its capacity covers every slot, so that removing cannot fail.
    vacant: Vec<Id>,
    count: usize,
}

impl IdTable {
    pub const fn new(kind: Kind) -> Self {
        Self { kind, live: Vec::new(), vacant: Vec::new(), count: 0 }
    }

    /// Makes room for `more` ids, and returns how many slots there will then be.
    pub fn reserve(&mut self, more: usize) -> Result<usize> {
        let fresh = more.saturating_sub(self.vacant.len());
        let slots = self.live.len().saturating_add(fresh);
        ensure!(slots <= 1 << SLOT_BITS, OverLimit, "a world holds at most {} ids of a kind", 1 << SLOT_BITS);
        self.live.try_reserve(fresh)?;
        self.vacant.try_reserve(slots - self.vacant.len())?;
        Ok(slots)
    }

    /// A new id, for which [`IdTable::reserve`] has made room. It reuses a vacant slot, or else appends one.
    pub fn add(&mut self) -> Id {
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.live.push(Id::NONE);
            Id::first(self.kind, self.live.len() - 1)
        });
        self.live[id.slot()] = id;
        self.count += 1;
        id
    }

    /// The slots that the next `count` calls of [`IdTable::add`] will fill, in order.
    pub fn upcoming_slots(&self, count: usize) -> impl Iterator<Item = usize> + Clone {
        self.vacant.iter().rev().map(|id| id.slot()).chain(self.live.len()..).take(count)
    }

    /// Invalidates an id, and returns whether it was alive.
    pub fn remove(&mut self, id: Id) -> bool {
        let Some(slot) = self.slot(id) else { return false };
        self.live[slot] = Id::NONE;
        self.vacant.extend(id.next());
        self.count -= 1;
        true
    }

    /// Invalidates every id.
    pub fn clear(&mut self) {
        for slot in (0..self.slots()).rev() {
            self.remove(self.at(slot));
        }
    }

    /// The slot of `id`, if it is alive.
    #[inline]
    pub fn slot(&self, id: Id) -> Option<usize> {
        (id != Id::NONE && self.live.get(id.slot()) == Some(&id)).then(|| id.slot())
    }

    /// The live id in `slot`, or [`Id::NONE`].
    #[inline]
    pub fn at(&self, slot: usize) -> Id {
        self.live[slot]
    }

    /// How many slots there are, vacant ones included.
    pub fn slots(&self) -> usize {
        self.live.len()
    }

    /// How many ids are alive.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.live) + heap_bytes(&self.vacant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_slot_does_not_revive_its_old_id() {
        let mut table = IdTable::new(Kind::Entity);
        table.reserve(1).unwrap();
        let old = table.add();
        assert!(table.remove(old));
        assert!(!table.remove(old));
        let new = table.add();
        assert_eq!((table.slot(old), table.slot(new)), (None, Some(old.slot())));
        assert_eq!(table.slot(Id::first(Kind::Shape, 0)), None);
    }

    #[test]
    fn a_slot_retires_before_its_generation_wraps() {
        let last = Id(Id::first(Kind::Entity, 5).0 | u64::from(u32::MAX) << SLOT_BITS);
        assert_eq!(last.next(), None);
    }
}
