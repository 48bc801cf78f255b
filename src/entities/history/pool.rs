//! An object pool with stable indices, whose memory follows the number of items in it.

use std::ops::{Index, IndexMut};

use crate::base::error::Result;
use crate::base::memory::heap_bytes;
use crate::entities::paged::{PageUse, Paged};

/// An index must be able to serve as an item of a tree.
const MAX_ITEMS: usize = 1 << 31;

#[derive(Default)]
pub struct Pool<T> {
    /// A vacant slot holds the default item, or has no page.
    items: Paged<T>,
    page_use: PageUse,
    /// Its capacity covers every slot, so that removing cannot fail.
    vacant: Vec<u32>,
    slots: usize,
}

impl<T: Default> Pool<T> {
    pub fn add(&mut self, item: T) -> Result<u32> {
        if self.vacant.is_empty() {
            ensure!(self.slots < MAX_ITEMS, OverLimit, "the history holds at most {MAX_ITEMS} poses");
            self.page_use.reserve(self.slots + 1)?;
            self.vacant.try_reserve(self.slots + 1)?;
            self.vacant.push(self.slots as u32);
            self.slots += 1;
        }
        let index = self.vacant[self.vacant.len() - 1];
        self.items.reserve(index as usize)?;
        self.vacant.pop();
        self.page_use.occupy(index as usize);
        self[index] = item;
        Ok(index)
    }

    pub fn remove(&mut self, index: u32) -> T {
        let item = std::mem::take(&mut self[index]);
        self.vacant.push(index);
        if let Some(page) = self.page_use.vacate(index as usize) {
            self.items.free(page);
        }
        item
    }
}

impl<T> Pool<T> {
    /// Every index is below this.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// The item at an index that may be vacant.
    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.items.get(index as usize)
    }

    pub fn heap_bytes(&self) -> usize {
        self.items.heap_bytes() + self.page_use.heap_bytes() + heap_bytes(&self.vacant)
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}
