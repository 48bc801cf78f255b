//! Eight `f32` lanes or four `f64` lanes, on the widest instructions that the processor has.
//!
//! Code in `f32` only culls. Answers come from `f64` arithmetic, which rounds the same on every path.

mod doubles;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(any(
    test,
    not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    ))
))]
mod plain;
mod rows;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use neon::Neon as Baseline;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
use plain::Plain as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use wasm::Simd128 as Baseline;
#[cfg(target_arch = "x86_64")]
use x86::Sse2 as Baseline;

pub use doubles::{DOUBLES, Doubles};
pub use rows::Rows;

pub const WIDTH: usize = 8;

/// A vector of eight `f32` lanes.
pub trait Lanes: Copy {
    /// The `f64` lanes of the same instruction set.
    type Doubles: Doubles;

    fn splat(value: f32) -> Self;
    fn load(values: &[f32; WIDTH]) -> Self;
    fn to_array(self) -> [f32; WIDTH];
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// The greater of each pair, or `self` where `other` is NaN.
    fn greater(self, other: Self) -> Self;
    /// The lesser of each pair, or `self` where `other` is NaN.
    fn lesser(self, other: Self) -> Self;
    /// A bit for each lane in which `self <= other`.
    fn at_most(self, other: Self) -> u8;

    /// A bit for each value whose top bit is set.
    #[inline(always)]
    fn top_bits(values: &[u32; WIDTH]) -> u8 {
        Self::splat(0.0).at_most(Self::load(&values.map(|value| (value >> 31) as f32 - 0.5)))
    }

    /// The values in `lanes`, packed at the front in their order. The rest of the result is unspecified.
    #[inline(always)]
    fn compress(values: &[u32; WIDTH], lanes: u8) -> [u32; WIDTH] {
        SET_BITS[usize::from(lanes)].map(|lane| values[usize::from(lane) % WIDTH])
    }

    /// The numbers in `lanes`, which are not negative, and their values, packed at the front from the greatest number to
    /// the least. A number may lose its last three bits. The rest of the result is unspecified.
    #[inline(always)]
    fn sort_descending(self, lanes: u8, values: &[u32; WIDTH]) -> ([f32; WIDTH], [u32; WIDTH]) {
        let (given, mut numbers, mut sorted) = (self.to_array(), [0.0; WIDTH], [0; WIDTH]);
        for (mut place, lane) in lanes_in(lanes).enumerate() {
            while place > 0 && numbers[place - 1] < given[lane] {
                (numbers[place], sorted[place]) = (numbers[place - 1], sorted[place - 1]);
                place -= 1;
            }
            (numbers[place], sorted[place]) = (given[lane], values[lane]);
        }
        (numbers, sorted)
    }
}

/// A function that is compiled once for each instruction set.
pub trait Kernel {
    type Output;

    /// Must be `#[inline(always)]`, as must every function that it passes lanes to: only code that is inlined into the
    /// dispatcher may use the wider instructions.
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `kernel` with the widest instruction set that this processor has.
#[inline(always)]
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(test)]
    match testing::FORCED.get() {
        testing::Path::Plain => return kernel.run::<plain::Plain>(),
        testing::Path::Baseline => return run_baseline(kernel),
        testing::Path::Best => {}
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = x86::Avx2Support::detect() {
        return avx2.run(kernel);
    }
    run_baseline(kernel)
}

#[inline(never)]
fn run_baseline<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Baseline>()
}

/// The positions of a mask's set bits, lowest first.
#[inline(always)]
pub fn lanes_in(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % WIDTH);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// [`lanes_in`] for a wider mask.
#[inline(always)]
pub fn bits_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// For each mask, the positions of its set bits, lowest first, and then zeros.
static SET_BITS: [[u8; WIDTH]; 256] = {
    let (mut table, mut mask) = ([0_u64; 256], 1_usize);
    let mut bytes = [[0; WIDTH]; 256];
    while mask < table.len() {
        table[mask] = table[mask & (mask - 1)] << 8 | mask.trailing_zeros() as u64;
        bytes[mask] = table[mask].to_le_bytes();
        mask += 1;
    }
    bytes
};

#[cfg(test)]
pub mod testing {
    use std::cell::Cell;

    #[derive(Clone, Copy)]
    pub(super) enum Path {
        Plain,
        Baseline,
        Best,
    }

    thread_local! {
        pub(super) static FORCED: Cell<Path> = const { Cell::new(Path::Best) };
    }

    /// Runs `test` once with each instruction set that this processor has.
    pub fn on_each_path(mut test: impl FnMut()) {
        for path in [Path::Plain, Path::Baseline, Path::Best] {
            FORCED.set(path);
            test();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Arithmetic;

    impl Kernel for Arithmetic {
        type Output = ();

        #[inline(always)]
        fn run<L: Lanes>(self) {
            let values = L::load(&[0.0, 1.0, f32::NAN, 3.0, -4.0, f32::INFINITY, 2.0, f32::NAN]);
            let two = L::splat(2.0);
            assert_eq!(two.greater(values).to_array(), [2.0, 2.0, 2.0, 3.0, 2.0, f32::INFINITY, 2.0, 2.0]);
            assert_eq!(two.lesser(values).to_array(), [0.0, 1.0, 2.0, 2.0, -4.0, 2.0, 2.0, 2.0]);
            assert_eq!(values.at_most(two), 0b0101_0011);
            assert_eq!(values.sub(two).mul(two).to_array()[3..7], [2.0, -12.0, f32::INFINITY, 0.0]);
            let links = [u32::MAX, 1, 1 << 31, 0x0102_0304, 0x7fc0_0000, 5, 0xff80_0001, 7];
            assert_eq!(L::top_bits(&links), 0b0100_0101);
        }
    }

    struct Packing([f32; WIDTH]);

    impl Kernel for Packing {
        type Output = ();

        #[inline(always)]
        fn run<L: Lanes>(self) {
            let values = self.0.map(|number| (number as u32).wrapping_mul(0x9e37_79b9));
            for lanes in 0..=u8::MAX {
                let mut wanted: Vec<_> = lanes_in(lanes).map(|lane| (self.0[lane], values[lane])).collect();
                let packed = L::compress(&values, lanes);
                assert!(wanted.iter().zip(packed).all(|(wanted, value)| wanted.1 == value));
                wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
                let (numbers, sorted) = L::load(&self.0).sort_descending(lanes, &values);
                assert!(numbers.into_iter().zip(sorted).take(wanted.len()).eq(wanted));
            }
        }
    }

    #[test]
    fn every_path_compresses_and_sorts_any_lanes() {
        let mut rng = crate::base::rng::Rng::new(1);
        for _ in 0..40 {
            let numbers = [(); WIDTH].map(|()| rng.below(12) as f32);
            testing::on_each_path(|| dispatch(Packing(numbers)));
        }
    }

    #[test]
    fn every_path_ignores_nan_and_reads_top_bits() {
        testing::on_each_path(|| dispatch(Arithmetic));
    }
}
