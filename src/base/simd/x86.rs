//! Lanes on x86-64: SSE2, which every processor has, and AVX2 where it is found at run time.
//!
//! The minimum and maximum instructions give their second operand when either is NaN.

use std::arch::x86_64::*;
use std::ffi::CStr;
use std::sync::atomic::{AtomicU8, Ordering};

use bytemuck::cast;

use super::doubles::PlainDoubles;
use super::{DOUBLES, Doubles, Kernel, Lanes, WIDTH};

#[derive(Clone, Copy)]
pub struct Sse2(__m128, __m128);

impl Lanes for Sse2 {
    type Doubles = PlainDoubles;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { Self(_mm_set1_ps(value), _mm_set1_ps(value)) }
    }

    #[inline(always)]
    fn load(values: &[f32; WIDTH]) -> Self {
        let [low, high] = cast(*values);
        Self(low, high)
    }

    #[inline(always)]
    fn to_array(self) -> [f32; WIDTH] {
        cast([self.0, self.1])
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { Self(_mm_sub_ps(self.0, other.0), _mm_sub_ps(self.1, other.1)) }
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { Self(_mm_mul_ps(self.0, other.0), _mm_mul_ps(self.1, other.1)) }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { Self(_mm_max_ps(other.0, self.0), _mm_max_ps(other.1, self.1)) }
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { Self(_mm_min_ps(other.0, self.0), _mm_min_ps(other.1, self.1)) }
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> u8 {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe {
            (_mm_movemask_ps(_mm_cmple_ps(self.0, other.0))
                | _mm_movemask_ps(_mm_cmple_ps(self.1, other.1)) << 4) as u8
        }
    }
}

/// Proof that the processor has AVX2, BMI1, BMI2 and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2Support(());

impl Avx2Support {
    /// Checks the processor and `AIMCAST_SIMD` on the first call, and caches the result.
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        const UNKNOWN: u8 = 2;
        static USABLE: AtomicU8 = AtomicU8::new(UNKNOWN);
        let mut usable = USABLE.load(Ordering::Relaxed);
        if usable == UNKNOWN {
            usable = is_avx2_usable().into();
            USABLE.store(usable, Ordering::Relaxed);
        }
        (usable == 1).then_some(Self(()))
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx2>()
        }
        // SAFETY: `self` exists only if the processor has those features.
        unsafe { run(kernel) }
    }
}

#[cold]
fn is_avx2_usable() -> bool {
    // SAFETY: the name is a C string, and so is a value that is not null. Unlike `std::env`, this does not
    // allocate.
    let is_refused = unsafe {
        let value = libc::getenv(c"AIMCAST_SIMD".as_ptr());
        !value.is_null() && CStr::from_ptr(value) == c"baseline"
    };
    !is_refused
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// Only [`Avx2Support::run`] names this type, so its methods run only on a processor that has AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256);

impl Lanes for Avx2 {
    type Doubles = Avx2Doubles;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_set1_ps(value)) }
    }

    #[inline(always)]
    fn load(values: &[f32; WIDTH]) -> Self {
        Self(cast(*values))
    }

    #[inline(always)]
    fn to_array(self) -> [f32; WIDTH] {
        cast(self.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_sub_ps(self.0, other.0)) }
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_mul_ps(self.0, other.0)) }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_max_ps(other.0, self.0)) }
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_min_ps(other.0, self.0)) }
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> u8 {
        // SAFETY: see the type.
        unsafe { _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_LE_OQ>(self.0, other.0)) as u8 }
    }

    #[inline(always)]
    fn top_bits(values: &[u32; WIDTH]) -> u8 {
        // SAFETY: see the type.
        unsafe { _mm256_movemask_ps(cast(*values)) as u8 }
    }

    #[inline(always)]
    fn compress(values: &[u32; WIDTH], lanes: u8) -> [u32; WIDTH] {
        // SAFETY: see the type.
        unsafe {
            let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(cast(super::SET_BITS[usize::from(lanes)])));
            cast(_mm256_permutevar8x32_epi32(cast(*values), order))
        }
    }

    /// A bitonic sorting network. Each key is a number's bits with its lane in the last three, or -1 outside `lanes`.
    #[inline(always)]
    fn sort_descending(self, lanes: u8, values: &[u32; WIDTH]) -> ([f32; WIDTH], [u32; WIDTH]) {
        /// Compares each key with its partner. The lanes in `LESSER` get the lesser of their pair.
        #[inline(always)]
        fn exchange<const LESSER: i32>(keys: __m256i, partners: __m256i) -> __m256i {
            // SAFETY: see the type.
            unsafe {
                _mm256_blend_epi32::<LESSER>(
                    _mm256_max_epi32(keys, partners),
                    _mm256_min_epi32(keys, partners),
                )
            }
        }
        const NEIGHBOURS: i32 = 0b10_11_00_01;
        // SAFETY: see the type.
        unsafe {
            let kept = _mm256_set1_epi32(i32::MAX & !7);
            let bits = _mm256_and_si256(_mm256_set1_epi32(lanes.into()), cast([1, 2, 4, 8, 16, 32, 64, 128]));
            let tags = _mm256_or_si256(
                _mm256_cmpeq_epi32(bits, _mm256_setzero_si256()),
                cast([0, 1, 2, 3, 4, 5, 6, 7]),
            );
            let keys = _mm256_or_si256(_mm256_and_si256(cast(self.0), kept), tags);
            let keys = exchange::<0xaa>(keys, _mm256_shuffle_epi32::<NEIGHBOURS>(keys));
            let keys = exchange::<0xcc>(keys, _mm256_shuffle_epi32::<0b00_01_10_11>(keys));
            let keys = exchange::<0xaa>(keys, _mm256_shuffle_epi32::<NEIGHBOURS>(keys));
            let keys =
                exchange::<0xf0>(keys, _mm256_permutevar8x32_epi32(keys, cast([7, 6, 5, 4, 3, 2, 1, 0])));
            let keys = exchange::<0xcc>(keys, _mm256_shuffle_epi32::<0b01_00_11_10>(keys));
            let keys = exchange::<0xaa>(keys, _mm256_shuffle_epi32::<NEIGHBOURS>(keys));
            (cast(_mm256_and_si256(keys, kept)), cast(_mm256_permutevar8x32_epi32(cast(*values), keys)))
        }
    }
}

/// Only [`Avx2`] names this type, so its methods run only on a processor that has AVX2.
#[derive(Clone, Copy)]
struct Avx2Doubles(__m256d);

impl Doubles for Avx2Doubles {
    #[inline(always)]
    fn load(values: &[f64; DOUBLES]) -> Self {
        Self(cast(*values))
    }

    #[inline(always)]
    fn to_array(self) -> [f64; DOUBLES] {
        cast(self.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_sub_pd(self.0, other.0)) }
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_mul_pd(self.0, other.0)) }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_max_pd(other.0, self.0)) }
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_min_pd(other.0, self.0)) }
    }

    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_cmp_pd::<_CMP_LE_OQ>(self.0, other.0)) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_and_pd(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_or_pd(self.0, other.0)) }
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        // SAFETY: see the type.
        unsafe { Self(_mm256_blendv_pd(clear.0, set.0, self.0)) }
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        // SAFETY: see the type.
        unsafe { _mm256_movemask_pd(self.0) as u64 }
    }
}
