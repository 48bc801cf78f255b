//! What a host has been asked about sight, and what it has answered, in memory that the host owns.
//!
//! A host that answers at once repeats its call until nothing is asked, and then the ledger is wiped, so
//! that each decision rests on the traces that built-in sight would have made. For a host that answers late,
//! an answer is relied on until it is `max_age` old, and is asked for again before that if it is in use.

use glam::DVec3;

use crate::base::ids::Id;

/// Answers that one ledger holds. Candidates past these count as hidden.
pub const ENTRIES: usize = 256;
/// Traces that can wait for the host to take them.
pub const QUEUE: usize = 32;
/// Places in each that only a held target may take, so that a busy preview cannot starve it.
const KEPT_FOR_HELD: usize = 8;
/// An answer in use is asked for again at this share of `max_age`, which leaves the rest for the reply.
const REFRESH_AT: f64 = 0.25;
/// Marks a ledger that has been written to.
const TAG: u32 = 0x5167_6874;

const UNANSWERED: u16 = 0;
const CLEAR: u16 = 1;
const BLOCKED: u16 = 2;

/// One line for the host to trace.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    pub from: DVec3,
    pub to: DVec3,
    pub entity: Id,
    pub user_data: u64,
    /// Which of the entity's sight points this is.
    pub spot: u32,
    pub ticket: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
struct Entry {
    entity: Id,
    spot: u16,
    answer: u16,
    /// The request that is under way, or 0.
    ticket: u32,
    asked_at: f64,
    /// When the request behind `answer` was made.
    as_of: f64,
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
    entries: [Entry; ENTRIES],
    queue: [Trace; QUEUE],
}

impl TraceCache {
    /// Whether this was zeroed, or has been kept by this module since.
    pub fn is_sound(&self) -> bool {
        match self.tag {
            0 => self.last_ticket | self.entry_count | self.queue_count == 0,
            TAG => self.entry_count as usize <= ENTRIES && self.queue_count as usize <= QUEUE,
            _ => false,
        }
    }

    pub fn answers_at_once(&self) -> bool {
        self.max_age == 0.0
    }

    /// Starts a query: forgets what is stale, and returns how many traces the query may ask for.
    pub(super) fn open(&mut self) -> usize {
        let (at_once, now, max_age) = (self.answers_at_once(), self.time, self.max_age);
        let is_fresh = |then: f64| (0.0..=max_age).contains(&(now - then));
        retain(&mut self.entries, &mut self.entry_count, |entry| {
            if at_once || !is_fresh(entry.asked_at) {
                entry.ticket = 0;
            }
            if !at_once && !is_fresh(entry.as_of) {
                entry.answer = UNANSWERED;
            }
            entry.ticket != 0 || entry.answer != UNANSWERED
        });
        let entries = &self.entries[..self.entry_count as usize];
        retain(&mut self.queue, &mut self.queue_count, |trace| {
            entries.iter().any(|entry| entry.ticket == trace.ticket)
        });
        // One trace is usually enough. Doubling keeps both the wasted traces and the repeated calls few.
        if at_once { entries.len().clamp(1, QUEUE - KEPT_FOR_HELD) } else { QUEUE }
    }

    /// Ends a query.
    pub(super) fn close(&mut self, is_waiting: bool) {
        self.waiting = is_waiting.into();
        if self.answers_at_once() && !is_waiting {
            (self.entry_count, self.queue_count) = (0, 0);
        }
    }

    /// Whether `trace` is clear, if the host has said. Asks it if need be, and if `budget` allows.
    pub(super) fn look_up(&mut self, trace: Trace, is_held: bool, budget: &mut usize) -> Option<bool> {
        let kept = if is_held { 0 } else { KEPT_FOR_HELD };
        let (count, spot) = (self.entry_count as usize, trace.spot as u16);
        let found = self.entries[..count].iter().position(|e| e.entity == trace.entity && e.spot == spot);
        if found.is_none() && count + kept >= ENTRIES {
            return Some(false);
        }
        let blank =
            Entry { entity: trace.entity, spot, answer: UNANSWERED, ticket: 0, asked_at: 0.0, as_of: 0.0 };
        let entry = found.map_or(blank, |index| self.entries[index]);
        let refresh_at = if is_held { 0.0 } else { REFRESH_AT * self.max_age };
        let is_due =
            entry.answer == UNANSWERED || !self.answers_at_once() && self.time - entry.as_of > refresh_at;
        if is_due && entry.ticket == 0 && *budget > 0 && self.queue_count as usize + kept < QUEUE {
            *budget -= 1;
            let ticket = self.next_ticket();
            self.queue[self.queue_count as usize] = Trace { ticket, ..trace };
            self.queue_count += 1;
            self.entries[found.unwrap_or(count)] = Entry { ticket, asked_at: self.time, ..entry };
            self.entry_count += u32::from(found.is_none());
        }
        (entry.answer != UNANSWERED).then_some(entry.answer == CLEAR)
    }

    fn next_ticket(&mut self) -> u32 {
        if self.tag == 0 {
            // Starting from the time keeps a ledger that was zeroed from reusing tickets still under way.
            self.tag = TAG;
            let bits = self.time.to_bits();
            self.last_ticket = ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
        }
        self.last_ticket = self.last_ticket.wrapping_add(1).max(1);
        self.last_ticket
    }

    /// The traces that the host has yet to take, most wanted first.
    pub fn queued(&self) -> &[Trace] {
        &self.queue[..self.queue_count as usize]
    }

    /// Notes that the host has taken the first `count` of [`TraceCache::queued`].
    pub fn take(&mut self, count: usize) {
        self.queue.copy_within(count..self.queue_count as usize, 0);
        self.queue_count -= count as u32;
    }

    /// Records an answer, unless its request has lapsed or been answered.
    pub fn answer(&mut self, ticket: u32, is_clear: bool) {
        let entries = &mut self.entries[..self.entry_count as usize];
        if let Some(entry) = entries.iter_mut().find(|entry| entry.ticket == ticket && ticket != 0) {
            let answer = if is_clear { CLEAR } else { BLOCKED };
            *entry = Entry { answer, ticket: 0, as_of: entry.asked_at, ..*entry };
        }
    }
}

/// `Vec::retain_mut` for the first `count` of `items`.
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
