//! Lanes on WebAssembly's 128-bit vectors.

use std::arch::wasm32::*;

use super::doubles::PlainDoubles;
use super::{Lanes, WIDTH};

#[derive(Clone, Copy)]
pub struct Simd128(v128, v128);

impl Lanes for Simd128 {
    type Doubles = PlainDoubles;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(f32x4_splat(value), f32x4_splat(value))
    }

    #[inline(always)]
    fn load(values: &[f32; WIDTH]) -> Self {
        // SAFETY: both types are eight `f32`s.
        let [low, high] = unsafe { std::mem::transmute::<[f32; WIDTH], [v128; 2]>(*values) };
        Self(low, high)
    }

    #[inline(always)]
    fn to_array(self) -> [f32; WIDTH] {
        // SAFETY: both types are eight `f32`s.
        unsafe { std::mem::transmute::<[v128; 2], [f32; WIDTH]>([self.0, self.1]) }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(f32x4_sub(self.0, other.0), f32x4_sub(self.1, other.1))
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(f32x4_mul(self.0, other.0), f32x4_mul(self.1, other.1))
    }

    // The pseudo-maximum and pseudo-minimum keep their first operand when the comparison is unordered.
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(f32x4_pmax(self.0, other.0), f32x4_pmax(self.1, other.1))
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        Self(f32x4_pmin(self.0, other.0), f32x4_pmin(self.1, other.1))
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> u8 {
        i16x8_bitmask(i16x8_narrow_i32x4(f32x4_le(self.0, other.0), f32x4_le(self.1, other.1)))
    }

    #[inline(always)]
    fn top_bits(values: &[u32; WIDTH]) -> u8 {
        // SAFETY: both types are eight 32-bit integers.
        let [low, high] = unsafe { std::mem::transmute::<[u32; WIDTH], [v128; 2]>(*values) };
        // Narrowing saturates, so it keeps each sign.
        i16x8_bitmask(i16x8_narrow_i32x4(low, high))
    }
}
