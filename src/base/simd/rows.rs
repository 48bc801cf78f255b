//! An 8 x 8 table of values, with a 64-bit mask that marks some of them.

use std::mem::MaybeUninit;
use std::num::NonZero;

use super::WIDTH;

/// Up to eight rows, each with a tag. They start uninitialised, since zeroing would cost as much as filling them.
#[derive(Clone, Copy)]
pub struct Rows<V: Copy, T: Copy> {
    values: [MaybeUninit<V>; WIDTH * WIDTH],
    tags: [MaybeUninit<T>; WIDTH],
    /// A byte for each row. A row with a mark is initialised.
    marks: u64,
}

impl<V: Copy, T: Copy> Rows<V, T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            values: [const { MaybeUninit::uninit() }; _],
            tags: [const { MaybeUninit::uninit() }; _],
            marks: 0,
        }
    }

    /// Takes rows, with their tags and marks, until `next` returns `None` or there are eight. `next` is given
    /// the bit position of the row's first mark.
    #[inline(always)]
    pub fn fill(&mut self, mut next: impl FnMut(usize) -> Option<([V; WIDTH], T, u8)>) {
        let mut all_marks = 0;
        for row in 0..WIDTH {
            let Some((values, tag, marks)) = next(row * WIDTH) else { break };
            self.values.as_chunks_mut().0[row] = values.map(MaybeUninit::new);
            self.tags[row].write(tag);
            all_marks |= u64::from(marks) << (row * WIDTH);
        }
        self.marks = all_marks;
    }

    #[inline(always)]
    pub fn marks(&self) -> u64 {
        self.marks
    }

    #[inline(always)]
    pub fn keep_marks(&mut self, kept: u64) {
        self.marks &= kept;
    }

    /// The marked lanes that are also in `among`.
    #[inline(always)]
    pub fn marked(&self, among: u64) -> Marked<'_, V, T> {
        Marked { rows: self, left: self.marks & among }
    }
}

/// An iterator over the marked lanes: each one's value, its row's tag, and its column.
pub struct Marked<'a, V: Copy, T: Copy> {
    rows: &'a Rows<V, T>,
    left: u64,
}

impl<V: Copy, T: Copy> Marked<'_, V, T> {
    /// The marks that the iterator has not reached yet.
    #[inline(always)]
    pub fn left(&self) -> u64 {
        self.left
    }
}

impl<'a, V: Copy, T: Copy> Iterator for Marked<'a, V, T> {
    type Item = (V, &'a T, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let place = NonZero::new(self.left)?.trailing_zeros() as usize;
        self.left &= self.left - 1;
        let (value, tag) = (&self.rows.values[place], &self.rows.tags[place / WIDTH]);
        // SAFETY: the lane is marked.
        Some(unsafe { (value.assume_init(), tag.assume_init_ref(), place % WIDTH) })
    }
}
