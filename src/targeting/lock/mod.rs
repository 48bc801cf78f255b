//! A lock from frame to frame: capturing, holding, switching and letting go.
//!
//! `state` has the states and their transitions, and `update` drives them with one frame of a player's `input`.

mod encoding;
mod gesture;
mod input;
mod report;
mod state;
mod switch;
mod update;

pub use input::{Input, Press, action};
pub use report::Report;
pub use state::{Event, Target};

use gesture::Gesture;
use input::{Pending, Presses};
use state::State;

use crate::base::ids::Id;

/// The whole state of one player's lock. The default is unlocked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lock {
    state: State,
    /// The target as of the last report. It differs from the state's only after [`Lock::set`].
    reported: Option<Target>,
    gesture: Gesture,
    /// The request that is being served. It outlasts its frame only when a late host has yet to answer.
    pending: Option<Pending>,
    /// The switch buttons that are waiting for their turn.
    presses: Presses,
    /// The entity and the lock point that the last switch left, so that the opposite switch can return to them.
    came_from: (Id, u32),
    /// The last preview's choice.
    favorite: Id,
    /// Whether the lock button has been down ever since it found nothing.
    is_held_in_vain: bool,
}

impl Lock {
    pub fn target(&self) -> Option<Target> {
        self.state.target()
    }

    /// The yaw that the view is returning to, after a lock that found nothing.
    pub fn recentering(&self) -> Option<f64> {
        if let State::Recentering { yaw, .. } = self.state { Some(yaw) } else { None }
    }

    /// Changes the target between updates, and drops whatever was under way. The next update reports the change.
    pub fn set(&mut self, target: Option<Target>) {
        let state = target.map_or(State::Free, |target| State::Tracking { target });
        *self = Self { state, reported: self.reported, gesture: self.gesture, ..Self::default() };
    }
}
