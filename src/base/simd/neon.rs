//! Lanes on 64-bit Arm.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::doubles::PlainDoubles;
use super::{Lanes, WIDTH};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Neon(float32x4_t, float32x4_t);

impl Lanes for Neon {
    type Doubles = PlainDoubles;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { Self(vdupq_n_f32(value), vdupq_n_f32(value)) }
    }

    #[inline(always)]
    fn load(values: &[f32; WIDTH]) -> Self {
        // SAFETY: both types are eight `f32`s.
        unsafe { transmute(*values) }
    }

    #[inline(always)]
    fn to_array(self) -> [f32; WIDTH] {
        // SAFETY: both types are eight `f32`s.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { Self(vsubq_f32(self.0, other.0), vsubq_f32(self.1, other.1)) }
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { Self(vmulq_f32(self.0, other.0), vmulq_f32(self.1, other.1)) }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { Self(vmaxnmq_f32(self.0, other.0), vmaxnmq_f32(self.1, other.1)) }
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { Self(vminnmq_f32(self.0, other.0), vminnmq_f32(self.1, other.1)) }
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> u8 {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe {
            let low = vmovn_u32(vcleq_f32(self.0, other.0));
            let all = vmovn_u16(vmovn_high_u32(low, vcleq_f32(self.1, other.1)));
            vaddv_u8(vand_u8(all, vcreate_u8(0x8040_2010_0804_0201)))
        }
    }
}
