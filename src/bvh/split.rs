//! Cuts a run of boxes in two, by the surface area heuristic over bins.

use glam::Vec3A;

use super::bounds::Bounds;

use crate::base::simd::WIDTH;

/// An item that is waiting for its place.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub bounds: Bounds,
    pub item: u32,
}

/// The box around some pieces, and how many they are.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub bounds: Bounds,
    pub weight: u32,
}

impl Tally {
    pub const EMPTY: Self = Self { bounds: Bounds::EMPTY, weight: 0 };

    pub fn of(pieces: &[Piece]) -> Self {
        pieces.iter().fold(Self::EMPTY, |tally, piece| tally.with(&piece.bounds, 1))
    }

    #[inline(always)]
    fn with(&self, bounds: &Bounds, weight: u32) -> Self {
        Self { bounds: self.bounds.union(bounds), weight: self.weight + weight }
    }

    /// What a ray is expected to pay for these pieces. Counting whole nodes favours cuts that fill them.
    #[inline(always)]
    pub fn cost(&self) -> f32 {
        self.bounds.area() * self.weight.div_ceil(WIDTH as u32) as f32
    }
}

/// Pieces that were reordered so that the first `at` lie on one side. Neither side is empty.
pub struct Split {
    pub at: usize,
    pub sides: [Tally; 2],
}

/// The cheapest cut of two or more pieces.
pub fn by_area(pieces: &mut [Piece]) -> Split {
    /// Below this many pieces, sweeping the bins costs more than filling them.
    const FEW: usize = 64;
    let split = if pieces.len() < FEW { binned::<8>(pieces) } else { binned::<16>(pieces) };
    split.unwrap_or_else(|| in_half(pieces))
}

/// The cut at the median of the longest axis, which makes progress whatever the input.
pub fn in_half(pieces: &mut [Piece]) -> Split {
    let spread = centers(pieces);
    let (axis, at) = ((spread.max - spread.min).max_position(), pieces.len() / 2);
    pieces.select_nth_unstable_by(at, |a, b| a.bounds.center()[axis].total_cmp(&b.bounds.center()[axis]));
    Split { at, sides: [Tally::of(&pieces[..at]), Tally::of(&pieces[at..])] }
}

fn centers(pieces: &[Piece]) -> Bounds {
    let points = pieces.iter().map(|piece| piece.bounds.center());
    points.fold(Bounds::EMPTY, |all, point| all.union(&Bounds { min: point, max: point }))
}

/// The cheapest cut between bins on any axis, or `None` if the pieces are piled on one spot.
fn binned<const BINS: usize>(pieces: &mut [Piece]) -> Option<Split> {
    let spread = centers(pieces);
    let scale = (BINS as f32 - 0.01) / (spread.max - spread.min).max(Vec3A::splat(1e-30));
    let bins_of = |piece: &Piece| {
        // Adding 1.5 * 2^23 leaves the nearest whole number in the low bits, far faster than a saturating cast.
        let places = (piece.bounds.center() - spread.min) * scale - 0.499 + 12_582_912.0;
        places.to_array().map(|place| place.to_bits() as usize % BINS)
    };

    let mut bins = [[Tally::EMPTY; BINS]; 3];
    for piece in pieces.iter() {
        for (row, bin) in bins.iter_mut().zip(bins_of(piece)) {
            row[bin] = row[bin].with(&piece.bounds, 1);
        }
    }

    let (mut least, mut best) = (f32::INFINITY, None);
    for (axis, row) in bins.iter().enumerate() {
        let (cost, cut) = cheapest_cut(row);
        if cost < least {
            (least, best) = (cost, Some((axis, cut)));
        }
    }
    let (axis, cut) = best?;
    let sum = |bins: &[Tally]| bins.iter().fold(Tally::EMPTY, |sum, bin| sum.with(&bin.bounds, bin.weight));
    let sides = [sum(&bins[axis][..cut]), sum(&bins[axis][cut..])];
    Some(Split { at: partition(pieces, |piece| bins_of(piece)[axis] < cut), sides })
}

/// The least cost of cutting a row of bins, and how many bins lie below that cut. The cost is infinite if
/// every cut leaves a side empty.
#[inline(always)]
fn cheapest_cut<const BINS: usize>(row: &[Tally; BINS]) -> (f32, usize) {
    // An empty side has an infinite area and no weight, so its cost is NaN, which never wins.
    let (mut above, mut costs_above) = (Tally::EMPTY, [0.0; BINS]);
    for cut in (1..BINS).rev() {
        above = above.with(&row[cut].bounds, row[cut].weight);
        costs_above[cut] = above.cost();
    }
    let (mut below, mut best) = (Tally::EMPTY, (f32::INFINITY, 0));
    for cut in 1..BINS {
        below = below.with(&row[cut - 1].bounds, row[cut - 1].weight);
        let cost = below.cost() + costs_above[cut];
        best = std::hint::select_unpredictable(cost < best.0, (cost, cut), best);
    }
    best
}

/// Moves the pieces that pass to the front, and counts them. It swaps every piece, so as not to branch.
#[inline(always)]
fn partition(pieces: &mut [Piece], passes: impl Fn(&Piece) -> bool) -> usize {
    let mut count = 0;
    for index in 0..pieces.len() {
        let has_passed = passes(&pieces[index]);
        pieces.swap(count, index);
        count += usize::from(has_passed);
    }
    count
}
