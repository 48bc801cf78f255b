//! A simulated player's hand on a stick.
//!
//! The player sees the error 200 ms late, allows for their own input since then (a Smith predictor), and estimates the
//! target's drift. Their thumb lags by 60 ms, and its noise grows with its speed.

use crate::scene::*;

const REACTION: f64 = 0.2;
const THUMB_LAG: f64 = 0.06;
/// The correlation time of the noise.
const TREMOR: f64 = 0.12;

/// What a player learns by practice.
#[derive(Clone, Copy)]
pub struct Gains {
    /// The speed for each degree of error, per second.
    correction: f64,
    /// The fraction of the target's drift that they follow.
    following: f64,
    /// The fraction of their input that they expect to reach the view.
    sensitivity: f64,
}

impl Gains {
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = [2.0, 4.0, 8.0].into_iter().flat_map(|a| [0.0, 0.5, 0.8, 1.0].map(|b| (a, b)));
        pairs.flat_map(|(correction, following)| {
            [1.0, 0.7].map(|sensitivity| Self { correction, following, sensitivity })
        })
    }
}

struct Memory {
    time: f64,
    dt: f64,
    error: DVec2,
    /// All the yaw that the player had asked for by then.
    input: f64,
}

pub struct Gunner {
    gains: Gains,
    /// Scales the stick's speed with the field of view.
    zoom: f64,
    rng: Rng,
    frames: Vec<Memory>,
    /// The latest frame that the player has taken in.
    seen: usize,
    drift: f64,
    thumb: f64,
    input: f64,
    noise: DVec2,
}

impl Gunner {
    pub fn new(gains: Gains, fov: f64, seed: u64) -> Self {
        let (zoom, rng, noise) = (fov / 60.0, Rng::new(seed), DVec2::ZERO);
        Self { gains, zoom, rng, frames: Vec::new(), seen: 0, drift: 0.0, thumb: 0.0, input: 0.0, noise }
    }

    /// The turn that the player asks for in a frame whose target is `error` from the crosshair.
    pub fn look(&mut self, error: DVec2, time: f64, dt: f64) -> DVec2 {
        let Gains { correction, following, sensitivity } = self.gains;
        self.frames.push(Memory { time, dt, error, input: self.input });
        // The frame that is nearest to the reaction time ago.
        while self.frames.get(self.seen + 1).is_some_and(|next| next.time - 0.5 * next.dt <= time - REACTION)
        {
            self.seen += 1;
        }
        let (seen, before) = (&self.frames[self.seen], &self.frames[self.seen.saturating_sub(1)]);
        let response = -libm::expm1(-dt / THUMB_LAG);

        let drift = (seen.error.x - before.error.x + sensitivity * (seen.input - before.input)) / seen.dt;
        self.drift += (drift - self.drift) * response;
        let predicted =
            seen.error.x + following * self.drift * REACTION - sensitivity * (self.input - seen.input);
        self.thumb +=
            ((following * self.drift + correction * predicted) / sensitivity - self.thumb) * response;
        self.thumb = self.thumb.clamp(-240.0 * self.zoom, 240.0 * self.zoom);
        self.input += self.thumb * dt;

        let kept = libm::exp(-dt / TREMOR);
        let fresh = dvec2(normal(&mut self.rng), normal(&mut self.rng));
        self.noise = self.noise * kept + fresh * (1.0 - kept * kept).sqrt();
        let spread = dvec2(0.15, 0.05) * self.thumb.abs() + dvec2(1.5, 1.0) * self.zoom;
        (dvec2(self.thumb, 2.0 * seen.error.y) + self.noise * spread) * dt
    }
}
