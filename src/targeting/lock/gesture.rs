//! Turns a stick and a mouse into single pushes, for switching targets.

use glam::DVec2;

use crate::targeting::settings::Settings;

/// The mouse's travel fades with this time constant, in seconds, so that a slow drift never adds up to a flick.
const FLICK_MEMORY: f64 = 0.15;

/// A push ends when it falls below this fraction of its threshold.
const REARM_BELOW: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gesture {
    /// The mouse's recent travel, as a fraction of a flick.
    pub travel: DVec2,
    /// The direction of the push that is still going on, or zero.
    pub held: DVec2,
    /// Seconds until a push counts again. A released stick springs back past its centre within this time.
    pub delay: f64,
}

impl Gesture {
    /// The unit direction of a push that starts in this frame.
    pub fn advance(&mut self, stick: DVec2, mouse: DVec2, dt: f64, settings: &Settings) -> Option<DVec2> {
        // Exact for a mouse that moves evenly through the frame, and so the same at any frame rate.
        let faded = -libm::expm1(-dt / FLICK_MEMORY);
        let kept = if dt > 1e-9 { faded * FLICK_MEMORY / dt } else { 1.0 };
        let travel = self.travel * (1.0 - faded) + mouse * (kept / settings.flick_angle);
        // The cap makes a wild flick end as soon as a small one. The cut-off keeps the value from becoming denormal.
        self.travel = if travel.length() < 1e-9 { DVec2::ZERO } else { travel.clamp_length_max(1.0) };
        self.delay = (self.delay - dt).max(0.0);

        let stick = stick / settings.switch_threshold;
        let push = if travel.length() > stick.length() { travel } else { stick };
        let strength = push.length();
        // A quick reversal may never be sampled near the centre.
        if strength < REARM_BELOW || push.dot(self.held) < 0.0 {
            self.held = DVec2::ZERO;
        }
        (strength >= 1.0 && self.held == DVec2::ZERO && self.delay == 0.0).then(|| {
            self.held = push / strength;
            self.held
        })
    }
}
