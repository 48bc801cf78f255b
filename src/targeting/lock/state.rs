//! The states of a lock, and the transitions between them. Each transition returns its event.
//!
//! ```text
//!                capture: LOCKED                out of sight
//!      Free ───────────────────────> Tracking ───────────────> Hidden
//!      │  ^ <───────────────────────   │  ^   <───────────────   │
//!      │  │      release: RELEASED     └──┘      a glimpse       │
//! miss:│  │                      capture: SWITCHED               │
//! FAILED  │ time, or a push                                      │
//!      v  │                                                      v
//!   Recentering                             Free, after the grace time: RELEASED
//! ```

use crate::base::ids::Id;
use crate::entities::EntityRef;
use crate::targeting::body::{ANCHOR_POINT, NO_POINT};
use crate::targeting::reason::Reason;
use crate::targeting::sight::Visibility;

/// Frame times that add up to a limit may fall short of it by rounding. This is more than that error, in seconds.
const TIME_SLACK: f64 = 1e-9;

/// What is locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub entity: Id,
    /// Kept so that a release can name an entity that has been removed.
    pub user_data: u64,
    pub point: u32,
}

impl Target {
    pub fn new(entity: EntityRef<'_>, point: u32) -> Self {
        Self { entity: entity.id(), user_data: entity.user_data(), point }
    }

    /// The entity and the point, which are all that an event depends on. Its centre and its anchor are one place.
    pub fn place(self) -> (Id, u32) {
        (self.entity, if self.point == ANCHOR_POINT { NO_POINT } else { self.point })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    None,
    Locked,
    Switched(Reason),
    Released(Reason),
    Failed(Reason),
}

impl Event {
    /// The one event that stands for this one followed by `next` in the same frame.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        use Event::*;
        match (self, next) {
            (first, None) | (first @ (Locked | Switched(_) | Released(_)), Failed(_)) => first,
            (None | Failed(_), next) => next,
            // A lock that ends before it has been reported never happened.
            (Locked, Released(Reason::Requested | Reason::Interrupted)) => None,
            (Locked, Released(reason)) => Failed(reason),
            (Released(reason), Locked) => Switched(reason),
            (Switched(_) | Released(_), Released(reason)) => Released(reason),
            (first, Locked | Switched(_)) => first,
        }
    }

    /// The event of a change from one target to another.
    pub fn between(old: Option<Target>, new: Option<Target>, reason: Reason) -> Self {
        match (old, new) {
            (None, Some(_)) => Self::Locked,
            (Some(_), None) => Self::Released(reason),
            (Some(old), Some(new)) if old.place() != new.place() => Self::Switched(reason),
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Free,
    /// A lock found nothing, and the view is returning behind the pawn.
    Recentering {
        yaw: f64,
        time_left: f64,
    },
    Tracking {
        target: Target,
    },
    /// The target has been out of sight for `time` seconds.
    Hidden {
        target: Target,
        time: f64,
    },
}

impl State {
    pub fn target(&self) -> Option<Target> {
        match *self {
            Self::Tracking { target } | Self::Hidden { target, .. } => Some(target),
            Self::Free | Self::Recentering { .. } => None,
        }
    }

    /// Locks on to `target`. Moving to another point of the same entity does not restart its grace time.
    #[must_use]
    pub fn capture(&mut self, target: Target, reason: Reason) -> Event {
        let event = Event::between(self.target(), Some(target), reason);
        *self = match *self {
            Self::Hidden { target: old, time } if old.entity == target.entity => {
                Self::Hidden { target, time }
            }
            _ => Self::Tracking { target },
        };
        event
    }

    #[must_use]
    pub fn release(&mut self, reason: Reason) -> Event {
        Event::between(std::mem::take(self).target(), None, reason)
    }

    /// A lock has found nothing. The view returns to `yaw` for `duration` seconds, if there is a yaw.
    #[must_use]
    pub fn miss(&mut self, yaw: Option<f64>, duration: f64) -> Event {
        if let Some(yaw) = yaw.filter(|_| duration > 0.0) {
            *self = Self::Recentering { yaw, time_left: duration };
        }
        Event::Failed(Reason::NoTarget)
    }

    /// Counts down the recentring. The player takes the camera back sooner by pushing it.
    pub fn recenter(&mut self, dt: f64, is_pushed: bool) {
        if let Self::Recentering { time_left, .. } = self {
            *time_left -= dt;
            if is_pushed || *time_left <= 0.0 {
                *self = Self::Free;
            }
        }
    }

    /// Takes in what was seen of the target in a frame of `dt` seconds.
    #[must_use]
    pub fn observe(&mut self, seen: Visibility<()>, dt: f64, grace_time: f64) -> Event {
        *self = match (*self, seen) {
            (Self::Hidden { target, .. }, Visibility::Visible(())) => Self::Tracking { target },
            (Self::Hidden { target, time }, _) => Self::Hidden { target, time: time + dt },
            // The clock starts now: the frame before, however long, ended with the target in view.
            (Self::Tracking { target }, Visibility::Hidden) => Self::Hidden { target, time: 0.0 },
            (state, _) => state,
        };
        match (*self, seen) {
            (Self::Hidden { time, .. }, Visibility::Hidden) if time + TIME_SLACK >= grace_time => {
                self.release(Reason::Hidden)
            }
            _ => Event::None,
        }
    }
}
