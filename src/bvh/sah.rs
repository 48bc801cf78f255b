//! The binned surface area heuristic (SAH), after Wald, "On fast Construction of SAH-based Bounding Volume Hierarchies"
//! (2007).
//!
//! A random ray meets a box in proportion to its surface area. So the best split minimises the sum, over both sides, of
//! area times primitives. Primitives are counted into bins by their centres, and only the planes between bins are
//! tried:
//!
//! ```text
//! | bin 0 | bin 1 | bin 2 | bin 3 |
//!         ^       ^       ^          cost = area(left) * count(left) + area(right) * count(right)
//! ```

use glam::Vec3A;

use super::bounds::{Anchor, Bounds};
use super::node::Link;
use crate::base::math::Aabb;
use crate::base::simd::WIDTH;

/// A primitive reference: an item or a finished subtree that the builder has yet to place, with its box.
#[derive(Clone, Copy, Debug)]
pub struct PrimitiveRef {
    pub bounds: Bounds,
    pub link: Link,
}

impl PrimitiveRef {
    #[inline(always)]
    pub fn of_item(item: u32, bounds: &Aabb, anchor: Anchor) -> Self {
        Self { bounds: Bounds::new(bounds, anchor), link: Link::item(item) }
    }
}

/// The box around some primitives, and their number.
#[derive(Clone, Copy, Debug)]
pub struct Bin {
    pub bounds: Bounds,
    pub item_count: u32,
}

impl Bin {
    pub const EMPTY: Self = Self { bounds: Bounds::EMPTY, item_count: 0 };

    pub fn of(primitives: &[PrimitiveRef]) -> Self {
        primitives.iter().fold(Self::EMPTY, |total, primitive| total.with(&primitive.bounds, 1))
    }

    #[inline(always)]
    fn with(&self, bounds: &Bounds, item_count: u32) -> Self {
        Self { bounds: self.bounds.union(bounds), item_count: self.item_count + item_count }
    }

    /// The expected cost of these primitives to a ray. Counting whole nodes favours splits that fill them.
    #[inline(always)]
    pub fn cost(&self) -> f32 {
        self.bounds.area() * self.item_count.div_ceil(WIDTH as u32) as f32
    }
}

/// Primitives that were reordered so that the first `at` lie on one side of a split. Neither side is empty.
pub struct Split {
    pub at: usize,
    pub sides: [Bin; 2],
}

/// Splits two or more primitives where the SAH cost is lowest.
pub fn by_sah(primitives: &mut [PrimitiveRef]) -> Split {
    /// Below this many primitives, sweeping the bins costs more than filling them.
    const FEW: usize = 64;
    let split = if primitives.len() < FEW { binned::<8>(primitives) } else { binned::<16>(primitives) };
    split.unwrap_or_else(|| at_median(primitives))
}

/// Splits at the median of the longest axis, which makes progress on any input.
pub fn at_median(primitives: &mut [PrimitiveRef]) -> Split {
    let spread = centers(primitives);
    let (axis, at) = ((spread.max - spread.min).max_position(), primitives.len() / 2);
    primitives.select_nth_unstable_by(at, |a, b| a.bounds.center()[axis].total_cmp(&b.bounds.center()[axis]));
    Split { at, sides: [Bin::of(&primitives[..at]), Bin::of(&primitives[at..])] }
}

fn centers(primitives: &[PrimitiveRef]) -> Bounds {
    let points = primitives.iter().map(|primitive| primitive.bounds.center());
    points.fold(Bounds::EMPTY, |all, point| all.union(&Bounds { min: point, max: point }))
}

/// The cheapest split between bins on any axis, or `None` if all the primitives have the same centre.
fn binned<const BINS: usize>(primitives: &mut [PrimitiveRef]) -> Option<Split> {
    let spread = centers(primitives);
    let scale = (BINS as f32 - 0.01) / (spread.max - spread.min).max(Vec3A::splat(1e-30));
    let bins_of = |primitive: &PrimitiveRef| {
        // Adding 1.5 * 2^23 leaves the nearest whole number in the low bits, far faster than a saturating cast.
        let places = (primitive.bounds.center() - spread.min) * scale - 0.499 + 12_582_912.0;
        places.to_array().map(|place| place.to_bits() as usize % BINS)
    };

    let mut bins = [[Bin::EMPTY; BINS]; 3];
    for primitive in primitives.iter() {
        for (row, bin) in bins.iter_mut().zip(bins_of(primitive)) {
            row[bin] = row[bin].with(&primitive.bounds, 1);
        }
    }

    let (mut least, mut best) = (f32::INFINITY, None);
    for (axis, row) in bins.iter().enumerate() {
        let (cost, cut) = cheapest_split(row);
        if cost < least {
            (least, best) = (cost, Some((axis, cut)));
        }
    }
    let (axis, cut) = best?;
    let sum = |bins: &[Bin]| bins.iter().fold(Bin::EMPTY, |sum, bin| sum.with(&bin.bounds, bin.item_count));
    let sides = [sum(&bins[axis][..cut]), sum(&bins[axis][cut..])];
    Some(Split { at: partition(primitives, |primitive| bins_of(primitive)[axis] < cut), sides })
}

/// The minimum cost of splitting a row of bins, and how many bins lie below that split. The cost is infinite if every
/// split leaves a side empty.
#[inline(always)]
fn cheapest_split<const BINS: usize>(row: &[Bin; BINS]) -> (f32, usize) {
    // An empty side has an infinite area and a count of zero, so its cost is NaN, which never wins.
    let (mut above, mut costs_above) = (Bin::EMPTY, [0.0; BINS]);
    for cut in (1..BINS).rev() {
        above = above.with(&row[cut].bounds, row[cut].item_count);
        costs_above[cut] = above.cost();
    }
    let (mut below, mut best) = (Bin::EMPTY, (f32::INFINITY, 0));
    for cut in 1..BINS {
        below = below.with(&row[cut - 1].bounds, row[cut - 1].item_count);
        let cost = below.cost() + costs_above[cut];
        best = std::hint::select_unpredictable(cost < best.0, (cost, cut), best);
    }
    best
}

/// Moves the primitives that pass to the front, and counts them. It swaps every primitive, so as not to branch.
#[inline(always)]
fn partition(primitives: &mut [PrimitiveRef], passes: impl Fn(&PrimitiveRef) -> bool) -> usize {
    let mut count = 0;
    for index in 0..primitives.len() {
        let has_passed = passes(&primitives[index]);
        primitives.swap(count, index);
        count += usize::from(has_passed);
    }
    count
}
