//! Visits candidates in order of score, in fixed memory.
//!
//! Each pass over the candidates is a top-k selection of those that come after the last one visited. Nearly every
//! search ends in its first pass, and one that never finds enough gives up after `MAX_CANDIDATES`.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::base::ids::Id;
use crate::base::limits::MAX_CANDIDATES;
use crate::entities::EntityRef;

/// A small k lets more losers be skipped. So the first pass keeps only as many as the caller expects to need, and
/// each later one keeps this many times more, up to a limit.
const GROWTH: usize = 8;
const MAX_KEPT: usize = 128;

/// The number of entities that are sorted by their lower bounds before any is judged. A sweep seldom touches more.
const SHORTLIST: usize = 12;
const FIRST_FEW: usize = 4;

/// A candidate's sort key. Fields compare in order, and the least wins.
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
    /// The angle from the aim in degrees, and the distance from the pawn. They are kept so as to be computed only once.
    pub angle: f64,
    pub distance: f64,
}

impl Key {
    #[inline]
    pub fn new(entity: EntityRef<'_>, score: f64, depth: f64) -> Self {
        Self { score, depth, user_data: entity.user_data(), entity: entity.id(), ..Self::default() }
    }
}

/// A costly test that a key must pass. It is made only of keys that would otherwise be kept.
pub type Sieve<'a> = &'a dyn Fn(&Key) -> bool;

/// The k best candidates that come after those already visited, in order.
pub struct TopKeys<'a> {
    keys: &'a mut [Key],
    len: usize,
    after: Option<&'a Key>,
    sieve: Option<Sieve<'a>>,
}

impl TopKeys<'_> {
    /// Candidates come roughly best first, so an insertion sort is quicker than a heap.
    #[inline]
    pub fn offer(&mut self, key: Key) {
        if self.after.is_some_and(|after| key <= *after)
            || self.worst().is_some_and(|worst| key >= *worst)
            || self.sieve.is_some_and(|passes| !passes(&key))
        {
            return;
        }
        self.len = self.keys.len().min(self.len + 1);
        let mut place = self.len - 1;
        while place > 0 && key < self.keys[place - 1] {
            self.keys[place] = self.keys[place - 1];
            place -= 1;
        }
        self.keys[place] = key;
    }

    /// A candidate whose score is above this need not be offered.
    #[inline]
    pub fn limit(&self) -> f64 {
        self.worst().map_or(f64::INFINITY, |worst| worst.score)
    }

    #[inline]
    fn worst(&self) -> Option<&Key> {
        self.keys.last().filter(|_| self.len == self.keys.len())
    }
}

/// Fills a [`TopKeys`] from entities that are costly to judge, by branch and bound. It judges the entities with the
/// least lower bounds first, so the rest can usually be skipped, and their cache misses overlap while they wait.
pub struct Shortlist<'t, 'k, 'e, Judge> {
    top: &'t mut TopKeys<'k>,
    judge: Judge,
    /// Each entity's lower bound, or NaN once it has been judged.
    min_scores: [f64; SHORTLIST],
    entities: ArrayVec<EntityRef<'e>, SHORTLIST>,
}

impl<'t, 'k, 'e, Judge: Fn(&mut TopKeys<'k>, EntityRef<'e>)> Shortlist<'t, 'k, 'e, Judge> {
    /// `judge` offers an entity's candidates.
    #[inline(always)]
    pub fn new(top: &'t mut TopKeys<'k>, judge: Judge) -> Self {
        Self { top, judge, min_scores: [0.0; SHORTLIST], entities: ArrayVec::new() }
    }

    /// Adds an entity that cannot score less than `min_score`.
    #[inline(always)]
    pub fn add(&mut self, entity: EntityRef<'e>, min_score: f64) {
        if self.entities.is_full() {
            self.judge_all();
        }
        self.min_scores[self.entities.len()] = min_score;
        self.entities.push(entity);
    }

    /// The score above which an entity need not be added. If there is none yet, the first few entities are judged to
    /// find one, since a search that is guided by scores meets good ones first.
    #[inline(always)]
    pub fn limit(&mut self) -> f64 {
        if self.entities.len() >= FIRST_FEW && self.top.limit() == f64::INFINITY {
            self.judge_all();
        }
        self.top.limit()
    }

    /// Judges the entities that have been added, as long as they could still be among the best.
    pub fn judge_all(&mut self) {
        for (entity, &min_score) in self.entities.iter().zip(&self.min_scores) {
            if min_score <= self.top.limit() {
                entity.prefetch_shape();
            }
        }
        while let Some(next) = self.most_promising() {
            self.min_scores[next] = f64::NAN;
            (self.judge)(self.top, self.entities[next]);
        }
        self.entities.clear();
    }

    /// The place of the least lower bound that is within the limit.
    #[inline(always)]
    fn most_promising(&self) -> Option<usize> {
        let mut least = (self.top.limit(), usize::MAX);
        for (place, &min_score) in self.min_scores[..self.entities.len()].iter().enumerate() {
            least = std::hint::select_unpredictable(min_score <= least.0, (min_score, place), least);
        }
        (least.1 != usize::MAX).then_some(least.1)
    }
}

/// Calls `visit` on what `gather` offers, best first, until it breaks. `expected` is the likely number of visits.
/// Every pass after the first leaves out the keys that fail `sieve`. Returns whether it stopped at the limit.
#[inline]
pub fn visit_in_order(
    expected: usize,
    gather: impl Fn(&mut TopKeys<'_>),
    sieve: Sieve<'_>,
    mut visit: impl FnMut(&Key) -> ControlFlow<()>,
) -> bool {
    if expected > 1 {
        return long_passes(expected, None, &gather, sieve, &mut visit);
    }
    let last =
        pass(TopKeys { keys: &mut [Key::default()], len: 0, after: None, sieve: None }, &gather, &mut visit);
    last.is_some() && long_passes(GROWTH, last, &gather, sieve, &mut visit)
}

#[inline(never)]
fn long_passes(
    expected: usize,
    mut after: Option<Key>,
    gather: &impl Fn(&mut TopKeys<'_>),
    sieve: Sieve<'_>,
    visit: &mut impl FnMut(&Key) -> ControlFlow<()>,
) -> bool {
    let (mut keys, mut kept) = ([Key::default(); MAX_KEPT], expected.min(MAX_KEPT));
    let mut left = MAX_CANDIDATES - usize::from(after.is_some());
    while left > 0 {
        let top =
            TopKeys { keys: &mut keys[..kept], len: 0, after: after.as_ref(), sieve: after.and(Some(sieve)) };
        let Some(last) = pass(top, gather, visit) else { return false };
        left -= kept;
        (after, kept) = (Some(last), MAX_KEPT.min(kept * GROWTH).min(left));
    }
    true
}

/// Fills `top` and visits it. Returns its last key if another pass is needed.
#[inline]
fn pass(
    mut top: TopKeys<'_>,
    gather: &impl Fn(&mut TopKeys<'_>),
    visit: &mut impl FnMut(&Key) -> ControlFlow<()>,
) -> Option<Key> {
    gather(&mut top);
    let wants_more = top.keys[..top.len].iter().try_for_each(visit).is_continue();
    top.worst().filter(|_| wants_more).copied()
}
