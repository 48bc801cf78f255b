//! The terms that the assist adds to the player's turn. A turn is in radians, with x to the right and y up.

use glam::{DVec2, DVec3};

use super::gimbal::Gimbal;
use super::settings::flags::FREE_ON_BODY;
use super::target::Target;
use super::{Input, Settings};
use crate::targeting::sight::Tracer;
use crate::targeting::steer::ease;

/// Turning this many viewport heights a second counts as full input.
const FULL_INPUT: f64 = 0.25;

/// The pull undoes at most this fraction of a turn away from the target, so the player can always leave.
const MAX_RESISTANCE: f64 = 0.5;

/// Tracking adds at most this many heights a second, so that an enemy who brushes past does not whip the view around.
const MAX_TRACKING_SPEED: f64 = 1.5;

/// A turn away weakens the snap from the first of these speeds, in heights a second, and escapes it at the second.
const ESCAPE_SPEEDS: [f64; 2] = [0.25, 0.5];

/// A pull of fewer radians is rounding, and is not worth a trace.
const NEGLIGIBLE_TURN: f64 = 1e-12;

/// One frame's terms, each in the order in which it is added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    /// The fraction of the player's turn that is taken away.
    pub slowdown: f64,
    pub tracking: DVec2,
    pub pull: DVec2,
    pub snap: DVec2,
    /// Counts only toward the aim's direction, and not toward the turn.
    pub attraction: DVec2,
}

/// One frame of assist on a target.
pub struct Frame<'a> {
    pub settings: &'a Settings,
    pub input: &'a Input,
    pub target: &'a Target<'a>,
    pub gimbal: &'a Gimbal,
    /// The turn that the player asked for.
    pub look: DVec2,
    /// The radians that a viewport's height stands for under the lens, and at this target.
    pub lens_height: f64,
    pub height: f64,
    pub strength: f64,
    pub is_snapping: bool,
}

impl Frame<'_> {
    pub fn terms(&self, tracer: &mut Tracer<'_>) -> Terms {
        let Self { settings, look, strength, .. } = *self;
        let (mut terms, motion) = (Terms::default(), self.motion());
        let followed = followed(look, motion);
        let mut turn = look;
        if look != DVec2::ZERO || self.input.movement > 0.0 {
            terms.slowdown = settings.slowdown * strength;
            turn *= 1.0 - terms.slowdown;
            let mut leaving = turn;
            if settings.tracking > 0.0 {
                leaving = (look - followed) * (1.0 - terms.slowdown);
                let spared = followed * terms.slowdown;
                terms.tracking = spared + self.tracking(motion - followed, turn + spared);
            }
            let pull = self.pull(tracer, turn + terms.tracking, leaving);
            (terms.pull, turn) = (pull, turn + terms.tracking + pull);
        }
        let attraction = settings.attraction * strength;
        if self.is_snapping || attraction > 0.0 {
            let goal = if self.is_snapping {
                self.target.snap_goal(tracer)
            } else {
                self.target.visible_middle(tracer)
            };
            let error = self.gimbal.turn_to(goal) - turn;
            if self.is_snapping {
                terms.snap = self.snap(error, motion - self::followed(turn, motion));
            }
            terms.attraction = (error - terms.snap) * attraction;
        }
        terms
    }

    /// The turn that the target has made across the view since the last frame.
    fn motion(&self) -> DVec2 {
        let travel = (self.target.entity.velocity() - self.input.velocity) * self.input.dt;
        if travel == DVec3::ZERO || self.settings.tracking == 0.0 && !self.is_snapping {
            return DVec2::ZERO;
        }
        let point = self.target.middle();
        self.gimbal.turn_between(point - travel, point)
    }

    /// The seconds of this frame that count: all of them at full input and full strength.
    fn active_time(&self) -> f64 {
        let Input { dt, movement, .. } = *self.input;
        let looking = self.look.length() / (FULL_INPUT * self.lens_height);
        self.strength * looking.max(movement * dt).min(dt)
    }

    /// A fraction of the `motion` that the player has not followed, to add to `turn`.
    fn tracking(&self, motion: DVec2, turn: DVec2) -> DVec2 {
        if motion == DVec2::ZERO {
            return DVec2::ZERO;
        }
        let (time, is_on_body) =
            (self.active_time(), |turn| self.target.hit_after(self.gimbal, turn).is_some());
        let tracking = (motion * (self.settings.tracking * time / self.input.dt))
            .clamp_length_max(MAX_TRACKING_SPEED * self.height * time);
        if is_on_body(turn + tracking) || !is_on_body(turn) { tracking } else { DVec2::ZERO }
    }

    /// The pull to add to `turn`, of which `leaving` is the player's own turn relative to the target.
    fn pull(&self, tracer: &mut Tracer<'_>, turn: DVec2, leaving: DVec2) -> DVec2 {
        let Self { settings, target, gimbal, .. } = *self;
        let (time, is_free) = (self.active_time(), settings.has(FREE_ON_BODY));
        if time == 0.0 || settings.pull == 0.0 || is_free && target.is_under_aim() {
            return DVec2::ZERO;
        }
        // On a covered target, the aim may be on a part that it has to leave.
        let start = if target.is_covered() { None } else { target.hit_after(gimbal, turn) };
        if is_free && start.is_some() {
            return DVec2::ZERO;
        }
        let lock_point = if is_free { None } else { target.lock_point(tracer, settings.priority_weight) };
        let mut error = gimbal.turn_to(lock_point.unwrap_or_else(|| self.body_goal(tracer)));
        let mut most = settings.max_pull_speed * self.height * time;
        if is_free {
            error -= followed(turn, error);
        }
        if is_free && !target.is_covered() {
            // A long frame must not carry the aim deeper into the body than short ones do.
            most = most.min(gimbal.turn_to(target.exposure.visible.point).distance(turn));
        }
        // The exponential never takes up all of the error, so the pull cannot overshoot.
        let pull = (error * -libm::expm1(-settings.pull * time)).clamp_length_max(most);
        let pull = limit_resistance(pull, leaving);

        let Some(start) = start.filter(|_| pull.length() > NEGLIGIBLE_TURN) else { return pull };
        let stays = target.hit_after(gimbal, turn + pull).is_some_and(|end| {
            (end.part == start.part || lock_point.is_some()) && target.step_shows(tracer, end.contact.point)
        });
        if stays { pull } else { DVec2::ZERO }
    }

    /// Where the pull leads if not to a lock point.
    fn body_goal(&self, tracer: &mut Tracer<'_>) -> DVec3 {
        let target = self.target;
        if target.is_covered() {
            target.visible_middle(tracer)
        } else if target.is_under_aim() {
            target.visible_spine(tracer)
        } else {
            // The way there leads on to the part that shows, so it needs no trace.
            target.on_body(if self.settings.has(FREE_ON_BODY) { target.middle() } else { target.spine() })
        }
    }

    /// The snap's turn, given what is left of the `error` and of the target's `motion`.
    ///
    /// It is a cubic ease-out. Each frame leaves the fraction of the error that the curve does, so it needs no state and
    /// takes the same path at any frame rate.
    fn snap(&self, error: DVec2, motion: DVec2) -> DVec2 {
        let (Input { dt, aiming_time, .. }, length) = (*self.input, self.settings.snap_time);
        let (before, after) = (length - (aiming_time - dt).max(0.0), (length - aiming_time).max(0.0));
        let ratio = if after > 0.0 { after / before } else { 0.0 };
        let left = ratio * ratio * ratio;
        let away = -self.look.dot(error.normalize_or_zero());
        let escape = ease(away, ESCAPE_SPEEDS.map(|speed| speed * self.lens_height * dt));
        (error * (1.0 - left) + motion * left) * (1.0 - escape)
    }
}

/// As much of `wanted` as `turn` does.
fn followed(turn: DVec2, wanted: DVec2) -> DVec2 {
    let way = wanted.normalize_or_zero();
    way * turn.dot(way).max(0.0).min(wanted.length())
}

fn limit_resistance(pull: DVec2, look: DVec2) -> DVec2 {
    let Some(away) = look.try_normalize() else { return pull };
    pull + away * (-pull.dot(away) - MAX_RESISTANCE * look.length()).max(0.0)
}
