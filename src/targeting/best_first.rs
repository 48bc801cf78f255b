//! Visits candidates best first, in fixed memory, by gathering them a page at a time.
//!
//! Each page is a pass over all of them, so a search gives up after `MAX_CANDIDATES`.

use std::ops::ControlFlow;

use super::body::least;
use crate::base::ids::Id;
use crate::base::limits::MAX_CANDIDATES;
use crate::entities::EntityRef;

/// Nearly every search ends on its first candidate, and a short page lets more losers be skipped. So the first
/// page is as short as the caller asks, and each later one is this many times longer, up to a limit.
const GROWTH: usize = 8;
const LONGEST_PAGE: usize = 128;

/// Entities that are put in order before any is judged. A sweep seldom passes more.
const SHORTLIST: usize = 12;

/// A candidate's place in line. Fields compare in order, and the least wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Key {
    /// Set for an entity that is listed only to say why it is no candidate.
    pub is_refused: bool,
    pub score: f64,
    /// Settles equal scores, such as those of two entities under the crosshair.
    pub depth: f64,
    pub user_data: u64,
    pub entity: Id,
    /// Tells one entity's candidates apart.
    pub point: u32,
    /// In degrees from the view, and from the pawn. They come along so that they are worked out only once.
    pub angle: f64,
    pub distance: f64,
}

impl Key {
    #[inline]
    pub fn new(entity: EntityRef<'_>, score: f64, depth: f64) -> Self {
        Self { score, depth, user_data: entity.user_data(), entity: entity.id(), ..Self::default() }
    }
}

/// The best candidates that come after those already visited, in order.
pub struct TopKeys<'a> {
    keys: &'a mut [Key],
    len: usize,
    after: Option<&'a Key>,
}

impl TopKeys<'_> {
    /// Candidates come roughly best first, so inserting from the end is quicker than a heap.
    #[inline]
    pub fn offer(&mut self, key: Key) {
        if self.after.is_some_and(|after| key <= *after) {
            return;
        }
        let mut place = self.len;
        while place > 0 && key < self.keys[place - 1] {
            if place < self.keys.len() {
                self.keys[place] = self.keys[place - 1];
            }
            place -= 1;
        }
        if place < self.keys.len() {
            self.keys[place] = key;
            self.len = self.keys.len().min(self.len + 1);
        }
    }

    /// A candidate whose score is above this need not be offered.
    #[inline]
    fn limit(&self) -> f64 {
        let worst = self.keys.last().filter(|_| self.len == self.keys.len());
        worst.map_or(f64::INFINITY, |worst| worst.score)
    }
}

/// Fills a page from entities that are costly to judge. It takes the most promising first, so that the rest can
/// usually be skipped; and a search that only jots entities down need not wait for each one's memory.
pub struct Shortlist<'p, 'k, 'e, Judge> {
    page: &'p mut TopKeys<'k>,
    judge: Judge,
    least_scores: [f64; SHORTLIST],
    entities: [Option<EntityRef<'e>>; SHORTLIST],
    len: usize,
}

impl<'p, 'k, 'e, Judge: Fn(&mut TopKeys<'k>, EntityRef<'e>)> Shortlist<'p, 'k, 'e, Judge> {
    /// `judge` offers an entity's candidates to the page.
    #[inline(always)]
    pub fn new(page: &'p mut TopKeys<'k>, judge: Judge) -> Self {
        Self { page, judge, least_scores: [0.0; SHORTLIST], entities: [None; SHORTLIST], len: 0 }
    }

    /// Adds an entity that cannot score less than `least_score`.
    #[inline(always)]
    pub fn add(&mut self, entity: EntityRef<'e>, least_score: f64) {
        if self.len >= SHORTLIST {
            self.judge_all();
        }
        (self.least_scores[self.len], self.entities[self.len]) = (least_score, Some(entity));
        self.len += 1;
    }

    /// Judges the entities that have been added, as far as they can still make the page.
    pub fn judge_all(&mut self) {
        while let Some(next) = least(0..self.len, |&index| self.least_scores[index])
            && self.least_scores[next] <= self.page.limit()
            && let Some(entity) = self.entities[next]
        {
            self.len -= 1;
            (self.least_scores[next], self.entities[next]) =
                (self.least_scores[self.len], self.entities[self.len]);
            (self.judge)(self.page, entity);
        }
        self.len = 0;
    }
}

/// Calls `visit` on what `gather` offers, best first, until it breaks. `expected` is how many visits are likely.
/// Says whether it ran into the limit instead.
#[inline]
pub fn in_order(
    expected: usize,
    gather: impl Fn(&mut TopKeys<'_>),
    mut visit: impl FnMut(&Key) -> ControlFlow<()>,
) -> bool {
    if expected > 1 {
        return long_pages(expected, None, &gather, &mut visit);
    }
    let last = turn_page(&mut [Key::default()], None, &gather, &mut visit);
    last.is_some() && long_pages(GROWTH, last, &gather, &mut visit)
}

#[inline(never)]
fn long_pages(
    expected: usize,
    mut after: Option<Key>,
    gather: &impl Fn(&mut TopKeys<'_>),
    visit: &mut impl FnMut(&Key) -> ControlFlow<()>,
) -> bool {
    let (mut keys, mut length) = ([Key::default(); LONGEST_PAGE], expected.min(LONGEST_PAGE));
    let mut left = MAX_CANDIDATES - usize::from(after.is_some());
    while left > 0
        && let Some(last) = turn_page(&mut keys[..length], after.as_ref(), gather, visit)
    {
        left -= length;
        (after, length) = (Some(last), LONGEST_PAGE.min(length * GROWTH).min(left));
    }
    left == 0
}

/// Visits one page, and returns its last key if there is need of another.
#[inline]
fn turn_page(
    keys: &mut [Key],
    after: Option<&Key>,
    gather: &impl Fn(&mut TopKeys<'_>),
    visit: &mut impl FnMut(&Key) -> ControlFlow<()>,
) -> Option<Key> {
    let mut page = TopKeys { keys, len: 0, after };
    gather(&mut page);
    let wants_more = page.keys[..page.len].iter().try_for_each(visit).is_continue();
    page.keys.last().filter(|_| wants_more && page.len == page.keys.len()).copied()
}
