//! A lock from frame to frame: capturing, holding, switching and letting go.

use glam::{DVec2, DVec3};

use super::body::{self, NO_POINT};
use super::sight::{self, Visibility};
use super::{Gesture, Reason, TargetSearch, Sight, choose, switch};
use crate::base::ids::Id;
use crate::camera::Angles;
use crate::entities::EntityRef;

/// Frame times that add up to a limit may fall short of it by rounding, in seconds.
const TIME_SLACK: f64 = 1e-9;

/// What is locked. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub entity: Id,
    /// Kept, so that a release can name an entity that has been removed.
    pub user_data: u64,
    pub point: u32,
}

impl Target {
    pub fn new(entity: EntityRef<'_>, point: u32) -> Self {
        Self { entity: entity.id(), user_data: entity.user_data(), point }
    }

    pub fn is_some(&self) -> bool {
        self.entity != Id::NONE
    }
}

/// A search that has been asked for. It outlasts its frame only when a late host has yet to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Request {
    #[default]
    None,
    Lock,
    /// For a successor to a target that was lost for this reason.
    Next(Reason),
    /// For the neighbour in this direction on the screen.
    Switch(DVec2),
}

/// One frame of a player's input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub dt: f64,
    pub lock: bool,
    pub unlock: bool,
    pub stick: DVec2,
    pub mouse: DVec2,
    /// Where the pawn faces, or zero.
    pub facing: DVec3,
}

/// The numbers are the C constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    None = 0,
    Locked = 1,
    Switched = 2,
    Released = 3,
    Failed = 4,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Report {
    pub event: Event,
    pub reason: Reason,
    /// What the previous report said was locked.
    pub previous: Target,
}

/// The whole state of a lock. The default is unlocked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lock {
    pub target: Target,
    /// The target as of the last report. Events come from the difference, so they always pair up.
    pub reported: Target,
    /// Seconds since the target was first found hidden, if it still is.
    pub hidden_for: Option<f64>,
    pub gesture: Gesture,
    pub wish: Request,
    /// Seconds that the wish has waited.
    pub waited: f64,
    /// Seconds of recentring that are left, and the yaw to recentre on.
    pub recenter_for: f64,
    pub recenter_yaw: f64,
}

impl Lock {
    /// Changes the target, and ends whatever was under way for the old one.
    pub fn set(&mut self, target: Target) {
        *self = Self { target, reported: self.reported, gesture: self.gesture, ..Self::default() };
    }

    /// Advances by a frame. Nothing changes if the host has to answer first and call again.
    pub fn update(&mut self, search: &TargetSearch<'_>, sight: &mut Sight<'_>, input: &Input) -> Report {
        let mut next = *self;
        let report = next.step(search, sight, input);
        if sight.must_repeat() {
            return Report { previous: self.reported, ..Report::default() };
        }
        *self = next;
        report
    }

    fn step(&mut self, search: &TargetSearch<'_>, sight: &mut Sight<'_>, input: &Input) -> Report {
        let push = self.gesture.advance(input.stick, input.mouse, input.dt, search.settings);
        // The player takes the camera back from recentring by pushing it.
        self.recenter_for = if push.is_some() { 0.0 } else { (self.recenter_for - input.dt).max(0.0) };
        self.waited = if self.wish == Request::None { 0.0 } else { self.waited + input.dt };

        let is_engaged = self.target.is_some() || self.wish != Request::None;
        if input.unlock && is_engaged {
            self.set(Target::default());
        } else if input.lock && !is_engaged {
            self.wish = Request::Lock;
        }
        // A change made by `set` since the last update was asked for too.
        let mut reason = Reason::Requested;
        let is_new = self.target != self.reported;
        if let Some(change) = self.hold(search, sight, input.dt) {
            reason = if is_new && self.target.is_some() { reason } else { change };
        }
        if let Some(push) = push.filter(|_| self.target.is_some()) {
            (self.wish, self.waited) = (Request::Switch(push), 0.0);
        }
        let wish = self.wish;
        let has_failed = self.grant(search, sight, input);
        if let (Request::Next(cause), true) = (wish, self.target.is_some()) {
            reason = cause;
        }

        let previous = std::mem::replace(&mut self.reported, self.target);
        let (event, reason) = match (previous.is_some(), self.target.is_some()) {
            (false, true) => (Event::Locked, reason),
            (true, false) => (Event::Released, reason),
            _ if previous != self.target => (Event::Switched, reason),
            _ if has_failed => (Event::Failed, Reason::NoTarget),
            _ if is_new && reason != Reason::Requested => (Event::Failed, reason),
            _ => (Event::None, Reason::None),
        };
        Report { event, reason, previous }
    }

    /// Applies the rules for keeping the target. Returns the reason if they moved or broke the lock.
    fn hold(&mut self, search: &TargetSearch<'_>, sight: &mut Sight<'_>, dt: f64) -> Option<Reason> {
        if !self.target.is_some() {
            return None;
        }
        let point = self.target.point;
        let Err(reason) = self.keep(search, sight, dt) else {
            return (self.target.point != point).then_some(Reason::Disabled);
        };
        self.set(Target::default());
        let wants_next = match reason {
            Reason::TooFar | Reason::Hidden => search.settings.next_when_lost,
            _ => search.settings.next_when_gone,
        };
        if wants_next {
            self.wish = Request::Next(reason);
        }
        Some(reason)
    }

    fn keep(&mut self, search: &TargetSearch<'_>, sight: &mut Sight<'_>, dt: f64) -> Result<(), Reason> {
        let settings = search.settings;
        let entity = search.world.entities.get(self.target.entity).ok_or(Reason::Removed)?;
        choose::may_hold(search, entity)?;
        if !body::aim_points(entity).any(|seat| seat.index == self.target.point) {
            let best = sight::by_preference(entity, search.view, settings.priority_weight).next();
            self.target.point = best.map_or(NO_POINT, |point| point.index);
        }
        // New user data is no event.
        self.target.user_data = entity.user_data();
        if self.reported.entity == self.target.entity {
            self.reported.user_data = self.target.user_data;
        }

        sight.is_held = true;
        let seen = sight.entity(entity, settings.priority_weight);
        sight.is_held = false;
        let _ = sight.tally(&seen);
        self.hidden_for = match seen {
            Visibility::Yes(_) => None,
            // The clock starts now: the frame before, however long, ended with the target in view.
            Visibility::No => Some(self.hidden_for.map_or(0.0, |time| time + dt)),
            Visibility::Unknown => self.hidden_for,
        };
        let is_lost = self.hidden_for.is_some_and(|time| time + TIME_SLACK >= settings.grace_time);
        if is_lost { Err(Reason::Hidden) } else { Ok(()) }
    }

    /// Carries out the wish, unless it has to wait. Returns whether the player asked in vain.
    fn grant(&mut self, search: &TargetSearch<'_>, sight: &mut Sight<'_>, input: &Input) -> bool {
        let (found, is_sure) = match self.wish {
            Request::None => return false,
            Request::Switch(push) => switch::next(search, sight, self.target, push),
            Request::Lock | Request::Next(_) => {
                let (best, is_sure) = choose::best(search, sight);
                (best.map(|(entity, glimpse)| Target::new(entity, glimpse.point)), is_sure)
            }
        };
        if !is_sure && self.waited < sight.patience() {
            return false;
        }
        let wish = std::mem::take(&mut self.wish);
        self.waited = 0.0;
        if let Some(target) = found {
            self.set(target);
            self.gesture.delay = search.settings.switch_delay;
        } else if wish == Request::Lock
            && let Some(yaw) = Angles::yaw_of(input.facing, &search.world.conventions)
        {
            (self.recenter_for, self.recenter_yaw) = (search.settings.recenter_time, yaw);
        }
        found.is_none() && !matches!(wish, Request::Next(_))
    }
}
