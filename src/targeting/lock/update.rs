//! One frame of a lock: take the player's requests, check the target, serve one request, and report.

use super::Lock;
use super::input::{Input, Press, Request, action};
use super::report::{Outcome, Report};
use super::state::{Event, Target};
use super::switch::{self, Choice};
use crate::base::ids::Id;
use crate::camera::Angles;
use crate::targeting::body;
use crate::targeting::candidates::TargetSearch;
use crate::targeting::choose;
use crate::targeting::reason::Reason;
use crate::targeting::settings::{LockedLook, flags};
use crate::targeting::sight::{self, Found, Priority, TraceCache, Tracer, Visibility};

impl Lock {
    /// The lock after a frame, and its report. Nothing changes if the host has to answer first and call again.
    pub fn update(
        &self,
        search: &TargetSearch<'_>,
        cache: Option<&mut TraceCache>,
        input: &Input,
    ) -> (Self, Report) {
        let favorite = if search.favorite == Id::NONE { self.favorite } else { search.favorite };
        let (search, mut next) = (&search.with_favorite(favorite), *self);
        let outcome = search.with_sight(cache, |tracer| {
            Frame { lock: &mut next, search, tracer, input, outcome: Outcome::default() }.run()
        });
        let (lock, outcome) = match outcome {
            Ok(outcome) => (Self { reported: next.target(), ..next }, outcome),
            Err(_) => (*self, Outcome::default()),
        };
        (lock, Report::new(&lock, self.reported, &outcome, search, input))
    }

    /// Ends the lock and all that is under way, for [`action::INTERRUPT`]. This needs no world.
    pub fn interrupt(&self, input: &Input) -> (Self, Report) {
        let event = Event::between(self.reported, None, Reason::Interrupted);
        let action = if event == Event::None { 0 } else { action::INTERRUPT };
        let report = Report { event, action, previous: self.reported, look: input.look, ..Report::default() };
        (Self { gesture: self.gesture, ..Self::default() }, report)
    }
}

struct Frame<'f, 's, 't> {
    lock: &'f mut Lock,
    search: &'f TargetSearch<'s>,
    tracer: &'f mut Tracer<'t>,
    input: &'f Input,
    outcome: Outcome,
}

impl Frame<'_, '_, '_> {
    fn run(mut self) -> Outcome {
        let previous = self.lock.reported;
        self.record(Event::between(previous, self.lock.target(), Reason::Requested), 0);
        let was_set = self.outcome.event != Event::None;

        self.take_buttons();
        self.hold();
        self.take_gesture();
        self.serve();
        self.preview();

        // Two changes can end where they began, as when a target that was set cannot be held.
        if let Event::Switched(reason) = self.outcome.event
            && Event::between(previous, self.lock.target(), reason) == Event::None
        {
            let has_failed = was_set && reason != Reason::Requested;
            self.outcome.event = if has_failed { Event::Failed(reason) } else { Event::None };
        }
        Outcome { is_truncated: self.tracer.is_truncated(), ..self.outcome }
    }

    /// Adds an event to the frame's, along with the action that caused it.
    fn record(&mut self, event: Event, action: u32) {
        let combined = self.outcome.event.then(event);
        if combined != self.outcome.event {
            (self.outcome.event, self.outcome.action) = (combined, action);
        }
    }

    /// Of locking to a given target, unlocking and locking, only the first that applies is taken. Switches queue.
    fn take_buttons(&mut self) {
        let input = self.input;
        if let Some(pending) = &mut self.lock.pending {
            pending.waited += input.dt;
        }
        self.lock.is_held_in_vain &= self.is_button_held();
        let is_engaged = self.lock.target().is_some() || self.lock.pending.is_some();
        if input.has(action::LOCK_TO) {
            self.lock.pending = Some(Request::LockTo(input.target.0, input.target.1).into());
        } else if input.has(action::UNLOCK) && is_engaged {
            self.release(Reason::Requested, action::UNLOCK);
        } else if input.has(action::LOCK) && !is_engaged {
            self.lock.pending = Some(Request::Lock.into());
        }
        input.presses().for_each(|press| self.lock.presses.push(press));
    }

    /// Whether the lock button is of the kind that is sent for as long as it is down. A toggle is sent once.
    fn is_button_held(&self) -> bool {
        self.input.has(action::LOCK) && !self.input.has(action::UNLOCK)
    }

    fn release(&mut self, reason: Reason, action: u32) {
        let event = self.lock.state.release(reason);
        self.lock.set(None);
        self.record(event, action);
    }

    fn take_gesture(&mut self) {
        let (input, settings) = (self.input, self.search.settings);
        let push = self.lock.gesture.advance(input.stick, input.mouse, input.real_dt, settings);
        self.lock.state.recenter(input.dt, push.is_some());
        let Some(push) = push.filter(|_| self.lock.target().is_some()) else { return };
        match settings.locked_look {
            // A newer push replaces one that is still waiting, but never a button's request.
            LockedLook::Switches if self.lock.pending.is_none_or(|pending| pending.request.action() == 0) => {
                self.lock.pending = Some(Request::Push(push).into());
            }
            LockedLook::Releases => self.release(Reason::Requested, 0),
            _ => {}
        }
    }

    /// Applies the rules for keeping the target.
    fn hold(&mut self) {
        let Some(target) = self.lock.target() else { return };
        let event = self.keep(target).unwrap_or_else(|reason| self.lock.state.release(reason));
        self.record(event, 0);
        let Event::Released(reason) = event else { return };
        let wants_successor = self.search.settings.has(match reason {
            Reason::TooFar | Reason::Hidden => flags::NEXT_WHEN_LOST,
            _ => flags::NEXT_WHEN_GONE,
        });
        let lock_to = self.lock.pending.filter(|pending| matches!(pending.request, Request::LockTo(..)));
        self.lock.set(None);
        self.lock.pending = lock_to.or(wants_successor.then_some(Request::Successor.into()));
    }

    fn keep(&mut self, target: Target) -> Result<Event, Reason> {
        let (search, settings) = (self.search, self.search.settings);
        let entity = search.entity(target.entity).ok_or(Reason::Removed)?;
        self.outcome.held = Some((target.entity, search.may_hold(entity)?));
        let point = match body::enabled_points(entity).any(|point| point.index == target.point) {
            true => target.point,
            false => search.resolve(sight::best_lock_point(entity, search.aim, settings.priority_weight)),
        };
        let moved = self.lock.state.capture(Target::new(entity, point), Reason::Disabled);
        let seen = sight::visibility(self.tracer, entity, Priority::Locked, point, settings.priority_weight);
        self.outcome.aim_point = seen.visible().map(|seen| seen.position);
        Ok(moved.then(self.lock.state.observe(seen.map(|_| ()), self.input.dt, settings.grace_time)))
    }

    /// Carries out one request, unless it has to wait for the host.
    fn serve(&mut self) {
        let Some(pending) = self.lock.pending.or_else(|| self.next_press()) else { return };
        let (found, refusal) = self.search_for(pending.request);
        let must_wait = !found.is_sure && pending.waited < self.tracer.patience();
        self.lock.pending = must_wait.then_some(pending);
        if !must_wait {
            let event = match found.best {
                Some(choice) => self.capture(choice),
                None => self.fail(pending.request, refusal),
            };
            self.record(event, pending.request.action());
        }
    }

    /// The oldest press that means anything. With no target, only cycling does.
    fn next_press(&mut self) -> Option<super::Pending> {
        let is_locked = self.lock.target().is_some();
        let mut presses = std::iter::from_fn(|| self.lock.presses.pop());
        let press = presses.find(|press| is_locked || matches!(press, Press::Next | Press::Previous))?;
        Some(Request::Press(press).into())
    }

    /// The search's outcome, and the reason to give if it found nothing.
    fn search_for(&mut self, request: Request) -> (Found<Choice>, Reason) {
        let (search, came_from) = (self.search, self.lock.came_from);
        let found = match (request, self.lock.target()) {
            (Request::LockTo(entity, point), _) => return self.check(entity, point),
            (Request::Push(push), Some(from)) => switch::toward(search, self.tracer, from, came_from, push),
            (Request::Press(press), Some(from)) => {
                switch::by_button(search, self.tracer, from, came_from, press)
            }
            _ => self.best(),
        };
        (found, Reason::NoTarget)
    }

    fn best(&mut self) -> Found<Choice> {
        let Found { best, is_sure } = choose::best(self.search, self.tracer);
        Found { best: best.map(|(entity, seen)| Choice::new(self.search, entity, seen)), is_sure }
    }

    /// Judges a given target by the rules for holding it.
    fn check(&mut self, id: Id, point: u32) -> (Found<Choice>, Reason) {
        let search = self.search;
        let entity = search.entity(id).ok_or(Reason::Removed);
        let entity = match entity.and_then(|entity| search.may_hold(entity).map(|_| entity)) {
            Ok(entity) => entity,
            Err(reason) => return (Found { best: None, is_sure: true }, reason),
        };
        let seen =
            sight::visibility(self.tracer, entity, Priority::Named, point, search.settings.priority_weight);
        let is_enabled = body::enabled_points(entity).any(|enabled| enabled.index == point);
        let best = seen.visible().map(|seen| {
            let lock_point = if is_enabled { point } else { seen.lock_point };
            Choice::new(search, entity, sight::VisiblePoint { lock_point, ..seen })
        });
        (Found { best, is_sure: seen != Visibility::Unknown }, seen.reason())
    }

    fn capture(&mut self, Choice { target, aim_point }: Choice) -> Event {
        let lock = &mut *self.lock;
        if let Some(old) = lock.target().filter(|old| old.entity != target.entity) {
            lock.came_from = old.place();
        }
        (lock.gesture.delay, lock.is_held_in_vain) = (self.search.settings.switch_delay, false);
        self.outcome.aim_point = aim_point.or(self.outcome.aim_point);
        lock.state.capture(target, Reason::Requested)
    }

    fn fail(&mut self, request: Request, reason: Reason) -> Event {
        match request {
            Request::Successor => Event::None,
            // A button that stays down keeps looking, but fails and recentres only once.
            Request::Lock if self.lock.is_held_in_vain => Event::None,
            Request::Lock => {
                self.lock.is_held_in_vain = self.is_button_held();
                let yaw = Angles::yaw_of(self.input.facing, &self.search.world.conventions);
                self.lock.state.miss(yaw, self.search.settings.recenter_time)
            }
            _ => Event::Failed(reason),
        }
    }

    /// Finds what the lock button would capture, and remembers it as the favourite.
    fn preview(&mut self) {
        if self.search.settings.has(flags::PREVIEW) && self.lock.target().is_none() {
            self.outcome.preview = self.best().best.map(|choice| choice.target);
        }
        self.lock.favorite = self.outcome.preview.map_or(Id::NONE, |preview| preview.entity);
    }
}
