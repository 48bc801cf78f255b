//! Lanes in plain Rust: for processors with no kernel of their own, and for tests to compare with.

use std::array::from_fn;

use super::doubles::PlainDoubles;
use super::{Lanes, WIDTH};

#[derive(Clone, Copy)]
pub struct Plain([f32; WIDTH]);

impl Plain {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl Lanes for Plain {
    type Doubles = PlainDoubles;

    fn splat(value: f32) -> Self {
        Self([value; WIDTH])
    }

    fn load(values: &[f32; WIDTH]) -> Self {
        Self(*values)
    }

    fn to_array(self) -> [f32; WIDTH] {
        self.0
    }

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }

    fn greater(self, other: Self) -> Self {
        self.zip(other, |a, b| if b > a { b } else { a })
    }

    fn lesser(self, other: Self) -> Self {
        self.zip(other, |a, b| if b < a { b } else { a })
    }

    fn at_most(self, other: Self) -> u8 {
        (0..WIDTH).map(|lane| u8::from(self.0[lane] <= other.0[lane]) << lane).sum()
    }
}
