//! The candidate loop: visits candidates best first, and checks the sight of each only when its turn comes.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::tracer::{Tracer, Visibility};
use crate::targeting::best_first::{self, Key, TopKeys};

/// Once this many candidates have been hidden, there is probably a crowd behind a wall. Sorting all of it would take
/// many passes, so the later passes keep only the candidates that the world does not hide.
const HIDDEN_CROWD: usize = 4;

/// The outcome of a search for one visible candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found<T> {
    pub best: Option<T>,
    /// Whether every better candidate is known to be hidden.
    pub is_sure: bool,
}

/// Calls `visit` with each candidate that `gather` offers and with what `look` sees of it, until `visit` breaks.
/// `expected` is the likely number of visits. Hidden candidates may be skipped, unless `wants_all`. Returns whether
/// every candidate had its turn.
#[inline]
pub fn scan<T>(
    tracer: &mut Tracer<'_>,
    expected: usize,
    wants_all: bool,
    gather: impl Fn(&mut TopKeys<'_>),
    look: impl Fn(&mut Tracer<'_>, &Key) -> Visibility<T>,
    mut visit: impl FnMut(&Key, Visibility<T>) -> ControlFlow<()>,
) -> bool {
    let (hidden, world_alone, mut flow) = (Cell::new(0), tracer.without_host(), ControlFlow::Continue(()));
    let sieve = |key: &Key| {
        wants_all
            || hidden.get() < HIDDEN_CROWD
            || !matches!(look(&mut world_alone(), key), Visibility::Hidden)
    };
    let is_over_limit = best_first::visit_in_order(expected, gather, &sieve, |key| {
        let seen = look(tracer, key);
        hidden.set(hidden.get() + usize::from(matches!(seen, Visibility::Hidden)));
        flow = visit(key, seen);
        // A list of all is whole even when much of it is waiting for a late host.
        if tracer.is_spent() && (!wants_all || tracer.must_repeat()) {
            flow = ControlFlow::Break(());
        }
        flow
    });
    tracer.is_truncated |= is_over_limit;
    flow.is_continue() && !tracer.is_truncated
}

/// The best candidate that `look` sees.
pub fn first_visible<T>(
    tracer: &mut Tracer<'_>,
    gather: impl Fn(&mut TopKeys<'_>),
    look: impl Fn(&mut Tracer<'_>, &Key) -> Visibility<T>,
) -> Found<T> {
    let mut found = Found { best: None, is_sure: true };
    scan(tracer, 1, false, gather, look, |_, seen| {
        found.is_sure &= !matches!(seen, Visibility::Unknown);
        found.best = seen.visible();
        if found.best.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found
}
