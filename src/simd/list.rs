//! A list on the stack that takes up to eight entries at once, with no branch.

use std::mem::MaybeUninit;

use super::{Lanes, WIDTH, lanes_in};

/// Storage for a [`PackedList`]. It is not cleared, which would cost as much as a short walk.
pub struct Room<const SIZE: usize>([[MaybeUninit<u32>; SIZE]; 2]);

impl<const SIZE: usize> Room<SIZE> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { [const { MaybeUninit::uninit() }; SIZE] }; 2])
    }
}

/// Pairs of a value and a tag. It borrows its storage so that its length can stay in a register.
pub struct PackedList<'a, const SIZE: usize> {
    /// The values and the tags. The first `len` of each are initialised.
    columns: &'a mut [[MaybeUninit<u32>; SIZE]; 2],
    len: usize,
}

impl<'a, const SIZE: usize> PackedList<'a, SIZE> {
    #[inline(always)]
    pub fn new(room: &'a mut Room<SIZE>) -> Self {
        Self { columns: &mut room.0, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether [`PackedList::append`] may be called.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.len <= SIZE - WIDTH
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Option<(u32, u32)> {
        // SAFETY: `len` is at most `SIZE`, and entries below it are initialised.
        let read = |column: usize| unsafe { self.columns[column].get_unchecked(place).assume_init() };
        (place < self.len).then(|| (read(0), read(1)))
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.len).filter_map(|place| self.get(place))
    }

    #[inline(always)]
    pub fn push(&mut self, entry: (u32, u32)) {
        self.set(self.len, entry);
        self.len += 1;
    }

    /// Replaces an entry.
    #[inline(always)]
    pub fn set(&mut self, place: usize, (value, tag): (u32, u32)) {
        self.columns[0][place].write(value);
        self.columns[1][place].write(tag);
    }

    /// Appends the lanes that `mask` picks.
    #[inline(always)]
    pub fn append<L: Lanes>(&mut self, mask: u8, values: &[u32; WIDTH], tags: Tags) {
        assert!(self.has_room());
        let (tags, packed_tags) = match tags {
            Tags::Each(tags) => (tags, L::pack(&tags, mask)),
            Tags::All(tag) => ([tag; WIDTH], Some([tag; WIDTH])),
        };
        let Some(packed) = L::pack(values, mask).zip(packed_tags) else {
            return lanes_in(mask).for_each(|lane| self.push((values[lane], tags[lane])));
        };
        for (column, lanes) in self.columns.iter_mut().zip([packed.0, packed.1]) {
            // SAFETY: there is room for eight more.
            unsafe { column.as_mut_ptr().add(self.len).cast::<[u32; WIDTH]>().write(lanes) }
        }
        self.len += mask.count_ones() as usize;
    }

    /// Takes out the entry with the least tag.
    #[inline(always)]
    pub fn take_least(&mut self) -> Option<(u32, u32)> {
        let last = self.len.checked_sub(1)?;
        let mut least = (self.get(last)?.1, last);
        for place in 0..last {
            let tag = self.get(place)?.1;
            least = std::hint::select_unpredictable(tag < least.0, (tag, place), least);
        }
        let entry = self.get(least.1);
        self.set(least.1, self.get(last)?);
        self.len = last;
        entry
    }
}

/// The tags of eight lanes.
#[derive(Clone, Copy)]
pub enum Tags {
    Each([u32; WIDTH]),
    All(u32),
}
