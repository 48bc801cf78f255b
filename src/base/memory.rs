//! Allocation that reports failure. `Box::new`, `vec!`, `collect` and an unreserved `push` abort the
//! process when memory runs out, so the library's stores use these instead.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};

use crate::base::error::Result;

/// An empty vector with room for exactly `capacity` items.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// A vector of `count` copies of `value`.
pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(count)?;
    items.resize(count, value);
    Ok(items)
}

/// A vector of all that `items` yields.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    try_collect(items.into_iter().map(Ok))
}

/// A vector of all that `items` yields, or the first error among them.
pub fn try_collect<T>(items: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut all = with_capacity(items.size_hint().0)?;
    for item in items {
        push(&mut all, item?)?;
    }
    Ok(all)
}

/// Appends `item`, growing the vector if need be.
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

/// Lengthens a vector to `count` items, if it is shorter.
pub fn lengthen<T>(items: &mut Vec<T>, count: usize, make: impl FnMut() -> T) -> Result<()> {
    if count > items.len() {
        items.try_reserve(count - items.len())?;
        items.resize_with(count, make);
    }
    Ok(())
}

/// An array on the heap that never passes through the stack.
pub fn boxed_array<T: Clone, const N: usize>(value: T) -> Result<Box<[T; N]>> {
    into_array(filled(value, N)?)
}

fn into_array<T, const N: usize>(items: Vec<T>) -> Result<Box<[T; N]>> {
    // The capacity is exact, so this does not reallocate.
    items.try_into().map_err(|_| error!(Panic, "an array has the wrong length"))
}

/// The bytes that a vector holds on the heap, not counting what its items point to.
pub fn heap_bytes<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// Estimates a hash table's heap bytes: its load factor is 7/8, and each bucket has one control byte.
pub fn map_bytes<K, V, S>(map: &HashMap<K, V, S>) -> usize {
    map.capacity() * 8 / 7 * (size_of::<(K, V)>() + 1)
}

/// A `Box` whose allocation may fail.
#[derive(Debug)]
pub struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    pub fn new(value: T) -> Result<Self> {
        let mut one = with_capacity(1)?;
        one.push(value);
        into_array(one).map(Self)
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}
