//! A short list on the stack, for the inner loops of tree traversals. Elsewhere, use `ArrayVec`.

use std::mem::MaybeUninit;

/// Storage for a [`Stack`]. It is not cleared, which would cost as much as a short query.
pub struct StackStorage<T, const SIZE: usize>([MaybeUninit<T>; SIZE]);

impl<T, const SIZE: usize> StackStorage<T, SIZE> {
    #[inline(always)]
    pub const fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; SIZE])
    }

    #[inline(always)]
    pub fn stack(&mut self) -> Stack<'_, T> {
        Stack { items: &mut self.0, len: 0 }
    }
}

/// Unlike an `ArrayVec`, it borrows its storage, so that its length can stay in a register. Its items are never dropped.
pub struct Stack<'a, T> {
    /// The first `len` are initialised.
    items: &'a mut [MaybeUninit<T>],
    len: usize,
}

impl<T> Stack<'_, T> {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len >= self.items.len()
    }

    /// Panics if it is full.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.items[self.len].write(item);
        self.len += 1;
    }

    /// Pushes `item` if `is_kept`, without a branch. Panics if it is full.
    #[inline(always)]
    pub fn push_if(&mut self, item: T, is_kept: bool) {
        self.items[self.len].write(item);
        self.len += usize::from(is_kept);
    }

    /// Pushes the first `count` of `items` without a branch, by writing them all. Panics unless there is room for all.
    #[inline(always)]
    pub fn push_first<const SIZE: usize>(&mut self, items: [T; SIZE], count: usize) {
        *self.items[self.len..].first_chunk_mut().expect("there is room") = items.map(MaybeUninit::new);
        self.len += count.min(SIZE);
    }

    /// Pushes `item`, and gives the earlier items and that one.
    #[inline(always)]
    pub fn grow(&mut self, item: T) -> (&mut [T], &mut T) {
        self.push(item);
        let (last, earlier) = self.split_last_mut().expect("an item was just pushed");
        (earlier, last)
    }
}

impl<T> std::ops::Deref for Stack<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the first `len` items are initialised.
        unsafe { std::slice::from_raw_parts(self.items.as_ptr().cast(), self.len) }
    }
}

impl<T> std::ops::DerefMut for Stack<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the first `len` items are initialised.
        unsafe { std::slice::from_raw_parts_mut(self.items.as_mut_ptr().cast(), self.len) }
    }
}
