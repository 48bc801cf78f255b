//! Bit masks of 4 x 4 x 4 children in one word. Every node of the voxel tree has one.
//!
//! A node of side `1 << shift` has 64 children. A child's bit is `x | z << 2 | y << 4`.

use glam::IVec3;

/// The shifts (log2 of the side) of the named levels: 4, 16, 64 and 256 cells a side.
pub const BRICK: u32 = 2;
pub const SECTION: u32 = 4;
pub const GROUP: u32 = 6;
pub const REGION: u32 = 8;
/// The largest nodes. The eight around the origin hold every cell.
pub const ROOT: u32 = 30;

/// The bit of the child that holds `cell`, in a node of this shift.
#[inline(always)]
pub fn child(cell: IVec3, shift: u32) -> usize {
    let digit: IVec3 = cell >> (shift - 2) & 3;
    (digit.x | digit.z << 2 | digit.y << 4) as usize
}

/// The position of a child within its node, from 0 to 3 on each axis.
#[inline(always)]
pub fn position(child: usize) -> IVec3 {
    let child = child as i32;
    IVec3::new(child & 3, child >> 4 & 3, child >> 2 & 3)
}

/// The children from `low` to `high`, both included and each from 0 to 3 on each axis.
#[inline(always)]
pub fn block(low: IVec3, high: IVec3) -> u64 {
    /// The bits from the `low`th run of `width` to the `high`th.
    fn runs(low: i32, high: i32, width: i32) -> u64 {
        u64::MAX >> (64 - (high + 1) * width) & u64::MAX << (low * width)
    }
    (runs(low.x, high.x, 1) * 0x1111_1111_1111_1111)
        & (runs(low.z, high.z, 4) * 0x0001_0001_0001_0001)
        & runs(low.y, high.y, 16)
}

/// For each axis, the children that are before each of a node's five planes.
pub static BEFORE: [[u64; 5]; 3] = [
    [0, 0x1111_1111_1111_1111, 0x3333_3333_3333_3333, 0x7777_7777_7777_7777, u64::MAX],
    [0, 0x0000_0000_0000_ffff, 0x0000_0000_ffff_ffff, 0x0000_ffff_ffff_ffff, u64::MAX],
    [0, 0x000f_000f_000f_000f, 0x00ff_00ff_00ff_00ff, 0x0fff_0fff_0fff_0fff, u64::MAX],
];

/// The children that a ray in `child` can still reach. `backward` is all ones where its direction is negative.
#[inline(always)]
pub fn ahead(child: usize, backward: IVec3) -> u64 {
    block(position(child) & !backward, position(child) | !backward & 3)
}

/// Moves bit `i` of `mask` to bit `i ^ flip`. With both of an axis's bits in `flip`, that mirrors the axis.
#[inline]
pub fn flipped(mut mask: u64, flip: usize) -> u64 {
    const EVEN_RUNS: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0f0f_0f0f_0f0f_0f0f,
        0x00ff_00ff_00ff_00ff,
        0x0000_ffff_0000_ffff,
        0x0000_0000_ffff_ffff,
    ];
    for (bit, even) in EVEN_RUNS.into_iter().enumerate() {
        let width = flip & 1 << bit;
        mask = (mask & even) << width | (mask & !even) >> width;
    }
    mask
}

/// The set bits, lowest first.
#[inline(always)]
pub fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

#[inline(always)]
pub fn set(mask: &mut u64, bit: usize, value: bool) {
    *mask = *mask & !(1 << bit) | u64::from(value) << bit;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn word_tricks_agree_with_one_child_at_a_time() {
        let mut rng = Rng::new(2);
        for _ in 0..1000 {
            let (a, b) = (position(rng.below(64)), position(rng.below(64)));
            let (low, high) = (a.min(b), a.max(b));
            let within = (0..64).filter(|&bit| position(bit).clamp(low, high) == position(bit));
            assert!(ones(block(low, high)).eq(within));
            assert_eq!(position(child(a * 4 - 15, SECTION)), a);

            let (mask, flip) = (rng.bits(), rng.below(64));
            assert_eq!(flipped(mask, flip), ones(mask).fold(0, |set, bit| set | 1 << (bit ^ flip)));
        }
    }
}
