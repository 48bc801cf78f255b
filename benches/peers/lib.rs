//! The peers that are written in Rust, behind the functions that `peer.h` lists.

#![cfg(feature = "parry")]

mod dda;
mod parry;

use abi::{Ray, Tally, View};

/// Tallies the distance that `cast` finds for each ray.
#[inline(always)]
fn cast_each(rays: &[Ray<f64>], cast: impl Fn(&Ray<f64>) -> Option<f64>) -> Tally {
    let mut tally = Tally::default();
    rays.iter().for_each(|ray| tally.add(cast(ray)));
    tally
}

/// Tallies the distance that `cast` finds for each pixel.
#[inline(always)]
fn cast_pixels(view: &View, cast: impl Fn(&Ray<f64>) -> Option<f64>) -> Tally {
    let mut tally = Tally::default();
    for [left, top] in view.tiles() {
        for y in (top..top + view.tile[1]).map(f64::from) {
            for x in (left..left + view.tile[0]).map(f64::from) {
                let along =
                    [0, 1, 2].map(|axis| view.corner[axis] + x * view.right[axis] + y * view.down[axis]);
                let scale = along.iter().map(|part| part * part).sum::<f64>().sqrt().recip();
                let direction = along.map(|part| part * scale);
                tally.add(cast(&Ray { origin: view.eye, direction, max: view.max }));
            }
        }
    }
    tally
}
