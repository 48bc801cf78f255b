//! Seeded random numbers, the same on every machine. The unit tests and the `tools` crate both compile this file.

#![allow(dead_code, reason = "each test, example and benchmark uses a different part")]

use glam::{DQuat, DVec3, DVec4};

/// A SplitMix64 generator.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.bits() % count as u64) as usize
    }

    /// A whole number from `low` to `high`, both included.
    pub fn int(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low) as usize + 1) as i32
    }

    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.bits() >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.range(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A point with each coordinate from `low` to `high`.
    pub fn point(&mut self, low: f64, high: f64) -> DVec3 {
        DVec3::new(self.range(low, high), self.range(low, high), self.range(low, high))
    }

    /// A unit vector, uniformly distributed.
    pub fn direction(&mut self) -> DVec3 {
        loop {
            let point = self.point(-1.0, 1.0);
            if (0.01..=1.0).contains(&point.length_squared()) {
                return point.normalize();
            }
        }
    }

    /// A rotation, uniformly distributed.
    pub fn rotation(&mut self) -> DQuat {
        loop {
            let point: DVec4 = self.point(-1.0, 1.0).extend(self.range(-1.0, 1.0));
            if (0.01..=1.0).contains(&point.length_squared()) {
                return DQuat::from_vec4(point.normalize());
            }
        }
    }
}
