//! Top-k selection: keeps the best k of a stream of results, in a binary heap over storage that the caller owns.

/// Fixed storage for results: a slice, or a C array with its own element size.
pub trait Slots<T> {
    fn capacity(&self) -> usize;
    /// What [`Slots::set`] last put at `index`.
    fn get(&self, index: usize) -> T;
    fn set(&mut self, index: usize, item: T);
}

impl<T: Copy> Slots<T> for [T] {
    fn capacity(&self) -> usize {
        self.len()
    }

    fn get(&self, index: usize) -> T {
        self[index]
    }

    fn set(&mut self, index: usize, item: T) {
        self[index] = item;
    }
}

/// A total order on results that depends on nothing but the results.
pub trait Ranked: Copy {
    fn beats(&self, other: &Self) -> bool;
}

/// How many results were stored, and whether others had to be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub stored: usize,
    pub more: bool,
}

/// The best results so far, as a heap with the worst on top: n results cost n log n, and no allocation.
pub struct TopK<'a, T, S: Slots<T> + ?Sized> {
    slots: &'a mut S,
    count: Count,
    item: std::marker::PhantomData<T>,
}

impl<'a, T: Ranked, S: Slots<T> + ?Sized> TopK<'a, T, S> {
    pub fn new(slots: &'a mut S) -> Self {
        Self { slots, count: Count::default(), item: std::marker::PhantomData }
    }

    pub fn offer(&mut self, item: T) {
        if self.count.stored < self.slots.capacity() {
            self.sift_up(self.count.stored, item);
            self.count.stored += 1;
            return;
        }
        self.count.more = true;
        if self.count.stored > 0 && item.beats(&self.slots.get(0)) {
            self.sift_down(item, self.count.stored);
        }
    }

    /// The worst result kept, once another has been dropped. A search may then skip anything that is worse.
    pub fn cutoff(&self) -> Option<T> {
        (self.count.more && self.count.stored > 0).then(|| self.slots.get(0))
    }

    /// Sorts the results, best first.
    pub fn finish(mut self) -> Count {
        for end in (1..self.count.stored).rev() {
            let (worst, last) = (self.slots.get(0), self.slots.get(end));
            self.slots.set(end, worst);
            self.sift_down(last, end);
        }
        self.count
    }

    fn sift_up(&mut self, mut hole: usize, item: T) {
        while hole > 0 {
            let parent = self.slots.get((hole - 1) / 2);
            if !parent.beats(&item) {
                break;
            }
            self.slots.set(hole, parent);
            hole = (hole - 1) / 2;
        }
        self.slots.set(hole, item);
    }

    /// Replaces the top of the heap of the first `len` slots with `item`.
    fn sift_down(&mut self, item: T, len: usize) {
        let mut hole = 0;
        loop {
            let children = (2 * hole + 1..len).take(2).map(|index| (index, self.slots.get(index)));
            match children.reduce(|a, b| if a.1.beats(&b.1) { b } else { a }) {
                Some((index, worse)) if item.beats(&worse) => {
                    self.slots.set(hole, worse);
                    hole = index;
                }
                _ => return self.slots.set(hole, item),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    impl Ranked for usize {
        fn beats(&self, other: &Self) -> bool {
            self < other
        }
    }

    #[test]
    fn keeps_what_sorting_everything_would() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let mut all: Vec<usize> = (0..rng.below(40)).map(|_| rng.below(30)).collect();
            let mut slots = vec![0; rng.below(20)];
            let mut best = TopK::new(&mut slots[..]);
            all.iter().for_each(|&item| best.offer(item));
            let count = best.finish();
            all.sort_unstable();
            assert_eq!(count, Count { stored: all.len().min(slots.len()), more: all.len() > slots.len() });
            assert_eq!(slots[..count.stored], all[..count.stored]);
        }
    }
}
