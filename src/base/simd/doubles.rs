//! Four `f64` lanes, for packets of rays. Each operation rounds as its scalar form does, so every path gives the same bits.

use std::array::from_fn;

use crate::base::math::{greater, lesser};

pub const DOUBLES: usize = 4;

/// A vector of four `f64` lanes. A mask is a vector whose lanes are all ones or all zeros.
pub trait Doubles: Copy {
    fn load(values: &[f64; DOUBLES]) -> Self;
    fn to_array(self) -> [f64; DOUBLES];
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// The greater of each pair, or `self` where `other` is NaN.
    fn greater(self, other: Self) -> Self;
    /// The lesser of each pair, or `self` where `other` is NaN.
    fn lesser(self, other: Self) -> Self;
    /// The mask of the lanes in which `self <= other`.
    fn at_most(self, other: Self) -> Self;
    /// Operations on the lanes' bits.
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// For a mask: `set` in its set lanes, and `clear` in the others.
    fn select(self, set: Self, clear: Self) -> Self;
    /// For a mask: a bit for each set lane.
    fn bits(self) -> u64;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self::load(&[value; DOUBLES])
    }
}

/// Lanes in plain Rust, which the compiler maps to the target's 128-bit vectors.
#[derive(Clone, Copy)]
pub struct PlainDoubles([f64; DOUBLES]);

impl PlainDoubles {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl Doubles for PlainDoubles {
    #[inline(always)]
    fn load(values: &[f64; DOUBLES]) -> Self {
        Self(*values)
    }

    #[inline(always)]
    fn to_array(self) -> [f64; DOUBLES] {
        self.0
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.zip(other, greater)
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.zip(other, lesser)
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        self.zip(other, |a, b| f64::from_bits(u64::from(a <= b).wrapping_neg()))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| f64::from_bits(a.to_bits() & b.to_bits()))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| f64::from_bits(a.to_bits() | b.to_bits()))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        self.and(set).or(self.zip(clear, |mask, value| f64::from_bits(!mask.to_bits() & value.to_bits())))
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        (0..DOUBLES).fold(0, |bits, lane| bits | self.0[lane].to_bits() & 1 << lane)
    }
}
