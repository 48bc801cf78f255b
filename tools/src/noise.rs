//! Seeded, smooth noise for landscapes.

use super::rng::Rng;

/// A number from 0 to 1 that depends only on the seed and the place.
pub fn speckle(seed: u64, place: [i32; 3]) -> f64 {
    let mixed = place.iter().fold(seed, |bits, &part| Rng::new(bits ^ part as u64).bits());
    Rng::new(mixed).range(0.0, 1.0)
}

/// From 0 to 1, with features about 1 across.
pub fn swell(seed: u64, x: f64, z: f64) -> f64 {
    let ease = |place: f64| {
        let part = place - place.floor();
        part * part * (3.0 - 2.0 * part)
    };
    let mix = |low: f64, high: f64, place: f64| low + (high - low) * ease(place);
    let corner = |east, south| speckle(seed, [x.floor() as i32 + east, 0, z.floor() as i32 + south]);
    mix(mix(corner(0, 0), corner(1, 0), x), mix(corner(0, 1), corner(1, 1), x), z)
}

/// From 0 to 1: a swell with three finer ones on top, each half the size of the last.
pub fn hills(seed: u64, x: f64, z: f64) -> f64 {
    let octaves = [1.0, 2.0, 4.0, 8.0].into_iter().zip(seed * 4..);
    octaves.map(|(scale, seed)| swell(seed, x * scale, z * scale) / scale).sum::<f64>() / 1.875
}
