//! A measure of feel, and what is required of it.

#![allow(dead_code, reason = "each group of rows uses a different part")]

use std::fmt;

pub struct Row {
    pub measure: &'static str,
    pub unit: &'static str,
    pub required: Required,
    /// Plays the row's scene, and gives one value for each variant and frame rate.
    pub play: fn() -> Vec<f64>,
}

/// Bounds on a value, which are inclusive.
#[derive(Clone, Copy)]
pub enum Required {
    AtMost(f64),
    AtLeast(f64),
    Between(f64, f64),
}

impl Required {
    /// How far `value` is inside the bounds; negative outside them, and least for NaN.
    fn margin(self, value: f64) -> f64 {
        match self {
            _ if value.is_nan() => f64::NEG_INFINITY,
            Self::AtMost(most) => most - value,
            Self::AtLeast(least) => value - least,
            Self::Between(least, most) => (value - least).min(most - value),
        }
    }

    pub fn is_met_by(self, value: f64) -> bool {
        self.margin(value) >= 0.0
    }

    /// The value with the least margin. No values give NaN, which meets nothing.
    pub fn worst(self, values: &[f64]) -> f64 {
        values.iter().copied().min_by(|&a, &b| self.margin(a).total_cmp(&self.margin(b))).unwrap_or(f64::NAN)
    }
}

impl fmt::Display for Required {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(most) => write!(f, "at most {most}"),
            Self::AtLeast(least) => write!(f, "at least {least}"),
            Self::Between(least, most) => write!(f, "{least} to {most}"),
        }
    }
}
