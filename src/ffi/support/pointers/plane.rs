//! An array of numbers that the caller may leave out.

use super::{Plain, check_array};
use crate::base::error::Result;

/// A checked array for results, which has no room if it was left out.
#[derive(Clone, Copy)]
pub(crate) struct Plane<T> {
    first: *mut T,
    capacity: usize,
}

impl<T: Plain> Plane<T> {
    /// Wraps null, or an array with room for `capacity` values.
    pub unsafe fn new(first: *mut T, capacity: usize, name: &str) -> Result<Self> {
        let capacity = if first.is_null() { 0 } else { capacity };
        check_array(first, capacity, name).map(|()| Self { first, capacity })
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Writes an item if there is room for it.
    #[inline(always)]
    pub fn write(&self, index: usize, value: T) {
        if index < self.capacity {
            // SAFETY: the constructor was promised `capacity` writable items.
            unsafe { self.first.add(index).write_unaligned(value) }
        }
    }
}
