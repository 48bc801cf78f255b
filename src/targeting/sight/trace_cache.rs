//! What a host has been asked about sight, and what it has answered, in memory that the host owns.
//!
//! ```text
//! a query asks ──> queued ──> the host takes it ──> in flight ──> the host answers ──> cached ──> expired
//! ```
//!
//! A host that answers at once repeats its call until nothing is asked. The cache is then emptied, so each decision
//! rests on the traces that built-in sight would have made. For a host that answers late, an answer is used until it
//! is `max_age` old, and one that is in use is asked for again before that.

use glam::DVec3;

use crate::base::ids::Id;
use crate::base::limits::MAX_LOCK_POINTS;

/// Each entry holds the answers for a run of one entity's samples. A typical entity needs one entry.
const ENTRIES: usize = 328;
const SAMPLES_PER_ENTRY: u16 = 14;
/// The requests that can wait for the host to take them, and those that can wait for an answer.
const QUEUE: usize = 32;
const IN_FLIGHT: usize = 128;
/// The places in each table that a search may not take, so that a busy preview cannot starve the locked target.
const RESERVED: usize = 8;
/// A refresh takes only this much of the queue, so that refreshes cannot starve first requests.
const REFRESH_QUEUE: usize = QUEUE - RESERVED - 4;
/// A trace that no decision waits for takes only its first half, and is not refreshed while it is blocked.
const OPTIONAL_QUEUE: usize = QUEUE / 2;

/// Ages are counted in ticks, of which `max_age` has this many.
const TICKS: u8 = 64;
/// The ages at which an answer is asked for again, which leave the rest of its life for the reply.
const REFRESH_AGE: u8 = TICKS / 4;
const SLOW_REFRESH_AGE: u8 = TICKS / 2;

/// An answer is one byte: one of these, or 0 for none, plus its age.
const CLEAR: u8 = TICKS;
const BLOCKED: u8 = 2 * TICKS;

/// Marks a cache that has been written to.
const TAG: u32 = 0x5167_6875;
/// Marks one that interface version 1 wrote in another layout. It is taken as empty.
const VERSION_1_TAG: u32 = 0x5167_6874;

/// Names one of the points of an entity that are traced to, in the same way in every call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Sample(pub u16);

impl Sample {
    /// The samples of the body come first, so that they share an entry with the first lock points.
    pub const BODY_COUNT: u16 = 12;
    /// The numbers from here up are free for aim assist and touch picking.
    pub const FIRST_FREE: u16 = 84;

    pub fn of_lock_point(index: u32) -> Self {
        Self(Self::BODY_COUNT + index as u16)
    }

    pub fn lock_point(self) -> Option<u32> {
        self.0
            .checked_sub(Self::BODY_COUNT)
            .map(u32::from)
            .filter(|&index| (index as usize) < MAX_LOCK_POINTS)
    }
}

const _: () = assert!(Sample::BODY_COUNT as usize + MAX_LOCK_POINTS <= Sample::FIRST_FREE as usize);

/// How much an entity's traces matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// One of many that a search may try.
    Normal,
    /// One that the caller named. It may take the reserved places.
    Named,
    /// The locked target. It may take them too, and is asked about again as soon as an answer comes.
    Locked,
}

/// One line for the host to trace.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    pub from: DVec3,
    pub to: DVec3,
    pub entity: Id,
    pub user_data: u64,
    pub ticket: u32,
    /// A [`Sample`], widened so that the struct has no padding.
    sample: u32,
}

impl Trace {
    pub fn new(from: DVec3, to: DVec3, entity: Id, user_data: u64, sample: Sample) -> Self {
        Self { from, to, entity, user_data, ticket: 0, sample: sample.0.into() }
    }

    pub fn sample(&self) -> Sample {
        Sample(self.sample as u16)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
struct Entry {
    entity: Id,
    /// The number of its first sample.
    first: u16,
    answers: [u8; SAMPLES_PER_ENTRY as usize],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
struct Request {
    entity: Id,
    ticket: u32,
    sample: Sample,
    age: u16,
}

/// What the cache knows about a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Clear,
    Blocked,
    Missing,
    /// There is no room to remember an answer, so none can be asked for.
    NoRoom,
}

/// How a lookup may ask the host.
#[derive(Clone, Copy, Debug)]
pub struct Asking {
    pub priority: Priority,
    /// Whether this is the first of the entity's traces that the world left to the host.
    pub is_first: bool,
    /// Whether the trace is wanted only if the host has time to spare.
    pub is_optional: bool,
}

/// The inside of an `AimcastSight`, whose public fields come first. Any bits make a valid value.
#[repr(C)]
#[derive(Debug)]
pub struct TraceCache {
    pub time: f64,
    pub max_age: f64,
    pub waiting: u32,
    pub reserved: u32,
    tag: u32,
    last_ticket: u32,
    entry_count: u32,
    queue_count: u32,
    in_flight_count: u32,
    /// The answers that have come since the cache was last emptied.
    answer_count: u32,
    /// What that count was when the last query started.
    answers_at_open: u32,
    unused: u32,
    /// The host's time at the start of the present tick.
    tick_start: f64,
    entries: [Entry; ENTRIES],
    in_flight: [Request; IN_FLIGHT],
    queue: [Trace; QUEUE],
}

impl TraceCache {
    /// Whether this was zeroed, or has been kept by the library since.
    pub fn is_sound(&self) -> bool {
        let counts = [self.entry_count, self.queue_count, self.in_flight_count].map(|count| count as usize);
        match self.tag {
            0 => self.last_ticket == 0 && counts == [0; 3],
            TAG => counts[0] <= ENTRIES && counts[1] <= QUEUE && counts[2] <= IN_FLIGHT,
            tag => tag == VERSION_1_TAG,
        }
    }

    /// Whether the queued traces are fit for an engine, which may assert that a trace's ends are finite.
    pub fn is_queue_sound(&self) -> bool {
        let is_finite = |trace: &Trace| trace.from.is_finite() && trace.to.is_finite();
        self.tag != TAG || self.queue[..self.queue_count as usize].iter().all(is_finite)
    }

    pub fn answers_at_once(&self) -> bool {
        self.max_age == 0.0
    }

    fn empty(&mut self) {
        (self.entry_count, self.queue_count, self.in_flight_count, self.answer_count) = (0, 0, 0, 0);
    }

    fn upgrade(&mut self) {
        if self.tag == VERSION_1_TAG {
            self.tag = TAG;
            self.empty();
        }
    }

    /// Starts a query: forgets what is stale, and returns how many traces the query may ask for.
    pub(super) fn open(&mut self) -> usize {
        self.upgrade();
        if !self.answers_at_once() {
            self.advance_clock();
            return QUEUE;
        }
        // A host that answered none of the last call's requests has given up on it, so those answers may be old by now.
        if self.in_flight_count > 0 && self.answer_count == self.answers_at_open {
            self.empty();
        }
        (self.queue_count, self.in_flight_count, self.answers_at_open) = (0, 0, self.answer_count);
        // One trace is usually enough. Doubling keeps both the wasted traces and the repeated calls few.
        (self.answer_count as usize).clamp(1, QUEUE - RESERVED)
    }

    fn advance_clock(&mut self) {
        let tick = self.max_age / f64::from(TICKS);
        let ticks = (self.time - self.tick_start) / tick;
        if !(0.0..f64::from(TICKS)).contains(&ticks) {
            self.tick_start = self.time;
            return self.empty();
        }
        let ticks = ticks as u8;
        if ticks == 0 {
            return;
        }
        self.tick_start = (self.tick_start + f64::from(ticks) * tick).min(self.time);
        retain(&mut self.in_flight, &mut self.in_flight_count, |request| {
            request.age = request.age.saturating_add(ticks.into());
            request.age < TICKS.into()
        });
        let in_flight = &self.in_flight[..self.in_flight_count as usize];
        retain(&mut self.queue, &mut self.queue_count, |trace| {
            in_flight.iter().any(|request| request.ticket == trace.ticket)
        });
        retain(&mut self.entries, &mut self.entry_count, |entry| {
            for answer in &mut entry.answers {
                *answer =
                    if *answer >= CLEAR && *answer % TICKS + ticks < TICKS { *answer + ticks } else { 0 };
            }
            entry.answers.iter().any(|&answer| answer != 0)
                || in_flight.iter().any(|request| request.entity == entry.entity)
        });
    }

    /// Ends a query.
    pub(super) fn close(&mut self, is_waiting: bool) {
        self.waiting = is_waiting.into();
        if self.answers_at_once() && !is_waiting {
            self.empty();
        }
    }

    /// Whether any answer about `entity` is cached.
    pub(super) fn knows(&self, entity: Id) -> bool {
        let mut entries = self.entries[..self.entry_count as usize].iter();
        entries.any(|entry| entry.entity == entity && entry.answers.iter().any(|&answer| answer != 0))
    }

    /// The index of the entry that holds a sample's answer.
    fn find(&self, entity: Id, sample: Sample) -> Option<usize> {
        let first = sample.0 - sample.0 % SAMPLES_PER_ENTRY;
        let mut entries = self.entries[..self.entry_count as usize].iter();
        entries.position(|entry| entry.entity == entity && entry.first == first)
    }

    /// What the host has said about `trace`. Asks it if that is due and `budget` allows.
    pub(super) fn look_up(&mut self, trace: Trace, asking: Asking, budget: &mut usize) -> Answer {
        let (entity, sample, place) = (trace.entity, trace.sample(), trace.sample().0 % SAMPLES_PER_ENTRY);
        let reserved = if asking.priority == Priority::Normal { RESERVED } else { 0 };
        let index = self.find(entity, sample);
        if index.is_none() && self.entry_count as usize + reserved >= ENTRIES {
            return Answer::NoRoom;
        }
        let byte = index.map_or(0, |index| self.entries[index].answers[place as usize]);
        let (answer, queue) = match byte {
            ..CLEAR if asking.is_optional => (Answer::Missing, OPTIONAL_QUEUE),
            BLOCKED.. if asking.is_optional => (Answer::Blocked, 0),
            ..CLEAR => (Answer::Missing, QUEUE - reserved),
            CLEAR..BLOCKED => (Answer::Clear, QUEUE - reserved),
            BLOCKED.. => (Answer::Blocked, REFRESH_QUEUE),
        };
        // The many blocked samples of a hidden entity are refreshed less often than the one that usually decides.
        let refresh_age =
            match (asking.priority == Priority::Locked, answer == Answer::Clear || asking.is_first) {
                (true, true) => 0,
                (true, false) | (false, true) => REFRESH_AGE,
                (false, false) => SLOW_REFRESH_AGE,
            };
        let is_due = answer == Answer::Missing || !self.answers_at_once() && byte % TICKS >= refresh_age;
        let in_flight = &self.in_flight[..self.in_flight_count as usize];
        if is_due
            && *budget > 0
            && (self.queue_count as usize) < queue
            && in_flight.len() + reserved < IN_FLIGHT
            && !in_flight.iter().any(|request| request.entity == entity && request.sample == sample)
        {
            *budget -= 1;
            if index.is_none() {
                let entry = Entry { entity, first: sample.0 - place, answers: [0; _] };
                push(&mut self.entries, &mut self.entry_count, entry);
            }
            let ticket = self.next_ticket();
            push(&mut self.in_flight, &mut self.in_flight_count, Request { entity, ticket, sample, age: 0 });
            push(&mut self.queue, &mut self.queue_count, Trace { ticket, ..trace });
        }
        answer
    }

    fn next_ticket(&mut self) -> u32 {
        if self.tag == 0 {
            // Starting from the time keeps a cache that was zeroed from reusing tickets that are still in flight.
            self.tag = TAG;
            let bits = self.time.to_bits();
            self.last_ticket = ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
        }
        self.last_ticket = self.last_ticket.wrapping_add(1).max(1);
        self.last_ticket
    }

    /// Hands the host up to `capacity` queued traces, most wanted first. Returns how many, and whether more remain.
    pub fn take(&mut self, capacity: usize, mut write: impl FnMut(usize, Trace)) -> (usize, bool) {
        self.upgrade();
        let (queued, taken) = (self.queue_count as usize, capacity.min(self.queue_count as usize));
        self.queue[..taken].iter().enumerate().for_each(|(index, &trace)| write(index, trace));
        self.queue.copy_within(taken..queued, 0);
        self.queue_count -= taken as u32;
        (taken, taken < queued)
    }

    /// Records an answer, unless its request has expired or been answered.
    pub fn answer(&mut self, ticket: u32, is_clear: bool) {
        self.upgrade();
        let in_flight = &mut self.in_flight[..self.in_flight_count as usize];
        let Some(index) = in_flight.iter().position(|request| request.ticket == ticket) else { return };
        let Request { entity, sample, age, .. } = in_flight[index];
        in_flight[index] = in_flight[in_flight.len() - 1];
        self.in_flight_count -= 1;
        self.answer_count = self.answer_count.saturating_add(1);
        if let Some(entry) = self.find(entity, sample) {
            let answer = if is_clear { CLEAR } else { BLOCKED } + age as u8 % TICKS;
            self.entries[entry].answers[(sample.0 % SAMPLES_PER_ENTRY) as usize] = answer;
        }
    }
}

// The tables cannot be `ArrayVec`s, because they are in the host's memory, where any bits must be valid.

fn push<T>(items: &mut [T], count: &mut u32, item: T) {
    items[*count as usize] = item;
    *count += 1;
}

fn retain<T: Copy>(items: &mut [T], count: &mut u32, mut keep: impl FnMut(&mut T) -> bool) {
    let mut kept = 0;
    for index in 0..*count as usize {
        if keep(&mut items[index]) {
            items[kept] = items[index];
            kept += 1;
        }
    }
    *count = kept as u32;
}
