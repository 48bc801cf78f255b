//! A vector of over-aligned items that the allocator can grow without copying.
//!
//! Rust grows a `Vec` of cache-line-aligned items by allocating anew and copying, which for megabytes takes
//! milliseconds. Plain bytes go through `realloc`, which on Linux remaps a large block's pages instead.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use crate::base::error::Result;

/// A growable array in a byte buffer that has room to align it.
#[derive(Debug)]
pub struct AlignedVec<T> {
    /// Its length is its capacity, so that growing it keeps every byte.
    bytes: Vec<MaybeUninit<u8>>,
    /// Where the first item starts. It is aligned unless `bytes` is empty.
    start: usize,
    len: usize,
    item: PhantomData<T>,
}

impl<T> Default for AlignedVec<T> {
    fn default() -> Self {
        Self { bytes: Vec::new(), start: 0, len: 0, item: PhantomData }
    }
}

impl<T: Copy> AlignedVec<T> {
    fn capacity(&self) -> usize {
        self.bytes.len().saturating_sub(align_of::<T>()) / size_of::<T>()
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes.capacity()
    }

    /// Makes room for `more` items, at least doubling the capacity if it has to grow.
    pub fn try_reserve(&mut self, more: usize) -> Result<()> {
        let needed = self.len.saturating_add(more);
        if needed <= self.capacity() {
            return Ok(());
        }
        let size =
            needed.max(2 * self.capacity()).saturating_mul(size_of::<T>()).saturating_add(align_of::<T>());
        self.bytes.try_reserve_exact(size - self.bytes.len())?;
        // SAFETY: the room was just reserved, and these bytes need no initialising.
        unsafe { self.bytes.set_len(size) };
        let start = self.bytes.as_ptr().addr().wrapping_neg() % align_of::<T>();
        if start != self.start {
            self.bytes.copy_within(self.start..self.start + self.len * size_of::<T>(), start);
            self.start = start;
        }
        Ok(())
    }

    /// Appends an item. It panics unless [`Self::try_reserve`] has made room.
    pub fn push(&mut self, item: T) {
        let place = &mut self.bytes[self.start + self.len * size_of::<T>()..][..size_of::<T>()];
        // SAFETY: `place` has the size of an item, and is a whole number of items past an aligned start.
        unsafe { place.as_mut_ptr().cast::<T>().write(item) };
        self.len += 1;
    }
}

impl<T> Deref for AlignedVec<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        let first = self.bytes.as_ptr().wrapping_add(self.start).cast();
        let first = if self.len == 0 { NonNull::dangling().as_ptr() } else { first };
        // SAFETY: `push` wrote `len` items from the aligned `start`.
        unsafe { std::slice::from_raw_parts(first, self.len) }
    }
}

impl<T> DerefMut for AlignedVec<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        let first = self.bytes.as_mut_ptr().wrapping_add(self.start).cast();
        let first = if self.len == 0 { NonNull::dangling().as_ptr() } else { first };
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(first, self.len) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_stay_aligned_and_intact_as_it_grows() {
        #[derive(Clone, Copy)]
        #[repr(align(64))]
        struct Line(usize);

        let (mut lines, mut neighbours) = (AlignedVec::default(), Vec::new());
        assert!(lines.is_empty());
        for count in 0..300 {
            // Other allocations make the buffer move to addresses of varying alignment.
            neighbours.push(vec![0_u8; 16 * count]);
            lines.try_reserve(1).unwrap();
            lines.push(Line(count));
            assert!(lines.as_ptr().is_aligned() && lines.iter().map(|line| line.0).eq(0..=count));
        }
        assert!(lines.try_reserve(usize::MAX).is_err() && lines.len() == 300);
    }
}
