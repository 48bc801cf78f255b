//! Paged arrays, indexed by slot.
//!
//! Growing one never copies its items, so no single add stalls the world, and a page whose slots are all vacant can
//! be freed.

use std::ops::{Index, IndexMut};

use crate::base::error::Result;
use crate::base::memory::{self, heap_bytes};

/// The slots in a page. Larger pages keep the page table in the cache, and smaller ones cost a small world less.
const PAGE: usize = 128;

#[derive(Debug)]
pub struct Paged<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
    allocated: usize,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), allocated: 0 }
    }
}

impl<T: Default> Paged<T> {
    /// Makes sure that `slot` has a page. A new page holds default items.
    #[inline]
    pub fn reserve(&mut self, slot: usize) -> Result<()> {
        if self.get(slot).is_some() { Ok(()) } else { self.allocate(slot / PAGE) }
    }

    #[cold]
    fn allocate(&mut self, page: usize) -> Result<()> {
        memory::lengthen(&mut self.pages, page + 1, || None)?;
        self.pages[page] = memory::collect((0..PAGE).map(|_| T::default()))?.try_into().ok();
        self.allocated += 1;
        Ok(())
    }
}

impl<T> Paged<T> {
    /// Whether no slot has a page.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.allocated == 0
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Option<&T> {
        Some(&self.pages.get(slot / PAGE)?.as_ref()?[slot % PAGE])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, slot: usize) -> Option<&mut T> {
        Some(&mut self.pages.get_mut(slot / PAGE)?.as_mut()?[slot % PAGE])
    }

    pub fn free(&mut self, EmptyPage(page): EmptyPage) {
        self.allocated -= usize::from(self.pages.get_mut(page).and_then(Option::take).is_some());
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.pages) + self.allocated * size_of::<[T; PAGE]>()
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: usize) -> &T {
        self.get(slot).expect("a slot in use has a page")
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: usize) -> &mut T {
        self.get_mut(slot).expect("a slot in use has a page")
    }
}

/// A page with no slot in use.
#[derive(Clone, Copy, Debug)]
pub struct EmptyPage(usize);

/// Counts the slots in use in each page, for all the arrays that share one table of ids.
#[derive(Debug, Default)]
pub struct PageUse {
    counts: Vec<u8>,
    /// The page that emptied last. It is kept, so that an entity that comes and goes does not allocate each time.
    spare: Option<usize>,
}

impl PageUse {
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        memory::lengthen(&mut self.counts, slots.div_ceil(PAGE), || 0)
    }

    pub fn occupy(&mut self, slot: usize) {
        self.counts[slot / PAGE] += 1;
    }

    /// Notes that `slot` is vacant, and returns a page that should now be freed.
    pub fn vacate(&mut self, slot: usize) -> Option<EmptyPage> {
        let page = slot / PAGE;
        self.counts[page] -= 1;
        let earlier = if self.counts[page] == 0 { self.spare.replace(page) } else { None };
        earlier.filter(|&earlier| earlier != page && self.counts[earlier] == 0).map(EmptyPage)
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.counts)
    }
}
