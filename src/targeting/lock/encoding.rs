//! A lock as the words that a host stores. Hosts save them, so a word never changes its meaning, and a new one means
//! nothing when it is zero.

use glam::DVec2;

use super::Lock;
use super::gesture::Gesture;
use super::input::{Pending, Press, Presses, Request};
use super::state::{State, Target};
use crate::base::ids::Id;

/// The codes of the pending request. A press has its number added. Interface version 1 added a reason to a successor's.
const NO_REQUEST: u64 = 0;
const LOCK: u64 = 1;
const PUSH: u64 = 2;
const SUCCESSOR: u64 = 3;
const LOCK_TO: u64 = 32;
const PRESS: u64 = 33;

/// The first two fields of a lock, which the host may read, and the rest.
pub type Words = (Id, u32, [u64; 30]);

impl Lock {
    pub fn encode(&self) -> Words {
        let words_of = |target: Option<Target>| {
            target.map_or((Id::NONE, 0, 0), |to| (to.entity, to.user_data, to.point))
        };
        let ((entity, user_data, point), reported) = (words_of(self.target()), words_of(self.reported));
        let (hidden_time, time_left, yaw) = match self.state {
            State::Hidden { time, .. } => (Some(time), 0.0, 0.0),
            State::Recentering { yaw, time_left } => (None, time_left, yaw),
            State::Free | State::Tracking { .. } => (None, 0.0, 0.0),
        };
        let (mut push, mut wanted) = (DVec2::ZERO, (Id::NONE, 0));
        let request = match self.pending.map(|pending| pending.request) {
            None => NO_REQUEST,
            Some(Request::Lock) => LOCK,
            Some(Request::Successor) => SUCCESSOR,
            Some(Request::Press(press)) => PRESS + press as u64,
            Some(Request::Push(direction)) => {
                push = direction;
                PUSH
            }
            Some(Request::LockTo(entity, point)) => {
                wanted = (entity, point);
                LOCK_TO
            }
        };
        let Gesture { travel, held, delay } = self.gesture;
        let bits = |number: f64| (number + 0.0).to_bits();
        #[rustfmt::skip]
        let used = [
            user_data, reported.0.0, reported.1, reported.2.into(), request, hidden_time.is_some().into(),
            bits(hidden_time.unwrap_or(0.0)), bits(travel.x), bits(travel.y), bits(held.x), bits(held.y), bits(delay),
            bits(push.x), bits(push.y), bits(self.pending.map_or(0.0, |pending| pending.waited)), bits(time_left), bits(yaw),
            wanted.0.0, wanted.1.into(), self.presses.0, self.came_from.0.0, self.came_from.1.into(), self.favorite.0,
            self.is_held_in_vain.into(),
        ];
        let mut words = [0; 30];
        words[..used.len()].copy_from_slice(&used);
        (entity, point, words)
    }

    /// `None` if the words are not those of a lock.
    pub fn decode((entity, point, words): Words) -> Option<Self> {
        #[rustfmt::skip]
        let [
            user_data, reported, reported_data, reported_point, request, is_hidden,
            numbers @ ..,
            wanted, wanted_point, presses, came_from, came_from_point, favorite,
            is_held_in_vain, 0, 0, 0, 0, 0, 0,
        ] = words else { return None };
        let numbers = numbers.map(f64::from_bits);
        let [time, travel_x, travel_y, held_x, held_y, delay, push_x, push_y, waited, time_left, yaw] =
            numbers;
        let target =
            |entity, user_data, point| (entity != Id::NONE).then_some(Target { entity, user_data, point });
        let request = match request {
            NO_REQUEST => None,
            LOCK => Some(Request::Lock),
            PUSH => Some(Request::Push(DVec2::new(push_x, push_y))),
            SUCCESSOR..LOCK_TO => Some(Request::Successor),
            LOCK_TO => Some(Request::LockTo(Id(wanted), wanted_point as u32)),
            PRESS.. => Some(Request::Press(*Press::ALL.get(usize::try_from(request - PRESS).ok()?)?)),
        };
        numbers.iter().all(|number| number.is_finite()).then_some(Self {
            state: match target(entity, user_data, point) {
                Some(target) if is_hidden != 0 => State::Hidden { target, time },
                Some(target) => State::Tracking { target },
                None if time_left > 0.0 => State::Recentering { yaw, time_left },
                None => State::Free,
            },
            reported: target(Id(reported), reported_data, reported_point as u32),
            gesture: Gesture {
                travel: DVec2::new(travel_x, travel_y),
                held: DVec2::new(held_x, held_y),
                delay,
            },
            pending: request.map(|request| Pending { request, waited }),
            presses: Presses(presses),
            came_from: (Id(came_from), came_from_point as u32),
            favorite: Id(favorite),
            is_held_in_vain: is_held_in_vain != 0,
        })
    }
}
