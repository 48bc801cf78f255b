//! A critically damped spring with a top speed, integrated in closed form.
//!
//! The spring is two first-order lags in series, with the same time constant. The first is rate-limited:
//!
//! ```text
//!     goal --> [ lag, at most max_speed ] --> value + gap --> [ lag ] --> value
//! ```
//!
//! Below the limit, that is the usual critically damped spring. At any size of step, the speed stays under `max_speed`,
//! and the acceleration from rest under `max_speed / lag`. The goal is taken to move evenly during a frame (a
//! first-order hold), so the path toward a still or evenly moving goal is the same at any frame rate.

/// The spring covers half of a step in this many time constants: the root of `(1 + x) exp(-x) = 1/2`.
const HALF_STEP: f64 = 1.678_346_990_016_661;

/// The shortest time constant, in seconds, which stands for none.
const MIN_LAG: f64 = 1e-9;

/// One frame of a first-order lag.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub dt: f64,
    /// The time constant.
    pub lag: f64,
    /// The fraction of an error that is left after `dt`.
    pub decay: f64,
}

impl Step {
    fn new(dt: f64, lag: f64) -> Self {
        let lag = lag.max(MIN_LAG);
        Self { dt, lag, decay: libm::exp(-dt / lag) }
    }

    /// For one lag, whose error halves in `half_life`.
    pub fn of_lag(dt: f64, half_life: f64) -> Self {
        Self::new(dt, half_life / std::f64::consts::LN_2)
    }

    /// For a spring that covers half of a step in `half_life`.
    pub fn of_spring(dt: f64, half_life: f64) -> Self {
        Self::new(dt, half_life / HALF_STEP)
    }

    pub fn twice_as_fast(self) -> Self {
        Self { dt: self.dt, lag: 0.5 * self.lag, decay: self.decay * self.decay }
    }

    /// The seconds by which a spring trails an evenly moving goal.
    pub fn spring_delay(self) -> f64 {
        2.0 * self.lag
    }

    /// The fraction of an input's even movement in this frame by which a lag falls behind it.
    pub fn trailing(self) -> f64 {
        // In a very short frame the quotient is all rounding, and its limit is 1.
        if self.dt > 1e-8 * self.lag { (1.0 - self.decay) * self.lag / self.dt } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    pub value: f64,
    /// From `value` to the output of the first lag: the velocity times the time constant.
    pub gap: f64,
    /// The goal at the end of the last frame.
    pub goal: f64,
}

impl Spring {
    pub fn at(value: f64) -> Self {
        Self { value, gap: 0.0, goal: value }
    }

    /// Advances one frame, during which the goal moves evenly to `goal`. Set `self.goal` first for a goal that jumps.
    pub fn follow(&mut self, goal: f64, max_speed: f64, step: Step) {
        let Step { dt, lag, mut decay } = step;
        let moved = goal - std::mem::replace(&mut self.goal, goal);
        if dt < MIN_LAG {
            return;
        }
        let drift = (moved / dt).clamp(-max_speed, max_speed);
        let (mut error, mut time) = (goal - drift * dt - (self.value + self.gap), dt);

        // Beyond this error, the first lag is at its top speed.
        let knee = max_speed * lag;
        if error.abs() > knee {
            let speed = max_speed.copysign(error);
            let limited = ((error.abs() - knee) / (speed - drift).abs()).min(dt);
            let limited_decay = if limited == dt { decay } else { libm::exp(-limited / lag) };
            error -= (speed - drift) * limited;
            self.gap = speed * lag + (self.gap - speed * lag) * limited_decay;
            time -= limited;
            decay = if limited == dt { 1.0 } else { libm::exp(-time / lag) };
        }

        let steady = drift * lag;
        self.gap = steady + (self.gap - steady + (error - steady) * time / lag) * decay;
        self.value = goal - (steady + (error - steady) * decay) - self.gap;
    }

    /// Advances one frame with no goal, in which the speed dies away.
    pub fn coast(&mut self, step: Step) {
        let gap = self.gap * step.decay;
        self.value += self.gap - gap;
        self.gap = gap;
    }

    /// Stops the spring at `most` if it has gone past.
    pub fn stop_at(&mut self, most: f64) {
        if self.value > most {
            (self.value, self.gap) = (most, self.gap.min(0.0));
        }
    }

    /// Ends the endless approach to the goal once it is within `tolerance`, and says whether it has ended.
    pub fn settle(&mut self, tolerance: f64) -> bool {
        let is_settled = (self.value - self.goal).abs() <= tolerance && self.gap.abs() <= tolerance;
        if is_settled {
            *self = Self::at(self.goal);
        }
        is_settled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn one_long_step_equals_many_small_euler_steps() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let (max_speed, dt) = (rng.range(0.5, 9.0), rng.range(0.01, 0.6));
            let step = Step::of_spring(dt, rng.range(0.05, 0.5));
            let start = Spring { value: 0.0, gap: rng.range(-0.3, 0.3), goal: rng.range(-3.0, 3.0) };
            let drift = rng.range(-max_speed, max_speed);

            let (mut value, mut middle, tick) = (start.value, start.gap, dt / 20_000.0);
            for index in 0..20_000 {
                let goal = start.goal + drift * tick * f64::from(index);
                value += (middle - value) / step.lag * tick;
                middle += ((goal - middle) / step.lag).clamp(-max_speed, max_speed) * tick;
            }
            let mut spring = start;
            spring.follow(start.goal + drift * dt, max_speed, step);
            assert!((spring.value - value).abs() < 1e-3 && (spring.gap - (middle - value)).abs() < 1e-3);
        }
    }

    #[test]
    fn half_of_a_step_is_covered_in_the_half_life() {
        let mut spring = Spring { goal: 1.0, ..Spring::at(0.0) };
        spring.follow(1.0, f64::INFINITY, Step::of_spring(0.3, 0.3));
        assert!((spring.value - 0.5).abs() < 1e-12);
    }
}
