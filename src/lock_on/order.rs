//! Visits any number of candidates best first, in fixed memory, by gathering them a page at a time.

use std::ops::ControlFlow;

use crate::best::{Best, Ranked};
use crate::entities::EntityRef;
use crate::ids::Id;

/// Nearly every search ends within its first few candidates, and a short page lets more losers be skipped.
pub const FIRST_PAGE: usize = 8;
const LATER_PAGES: usize = 128;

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
    /// In degrees from the view. It comes along so that it is worked out only once.
    pub angle: f64,
}

impl Key {
    #[inline]
    pub fn new(entity: EntityRef<'_>, score: f64, depth: f64) -> Self {
        Self { score, depth, user_data: entity.user_data(), entity: entity.id(), ..Self::default() }
    }
}

impl Ranked for Key {
    #[inline]
    fn beats(&self, other: &Self) -> bool {
        self < other
    }
}

/// The best candidates that come after those already visited.
pub struct Page<'a> {
    best: Best<'a, Key, [Key]>,
    after: Option<Key>,
}

impl Page<'_> {
    #[inline]
    pub fn offer(&mut self, key: Key) {
        if self.after.is_none_or(|after| after.beats(&key)) {
            self.best.offer(key);
        }
    }

    /// A candidate whose score is above this need not be offered.
    #[inline]
    pub fn limit(&self) -> f64 {
        self.best.cutoff().filter(|worst| !worst.is_refused).map_or(f64::INFINITY, |worst| worst.score)
    }
}

/// Calls `visit` on what `gather` offers, best first, until it breaks. Returns whether any were left.
/// `expected` is how many visits are likely.
#[inline]
pub fn in_order(
    expected: usize,
    gather: impl Fn(&mut Page<'_>),
    mut visit: impl FnMut(Key) -> ControlFlow<()>,
) -> bool {
    let mut keys = [Key::default(); FIRST_PAGE];
    match turn_page(&mut keys[..expected.clamp(1, FIRST_PAGE)], None, &gather, &mut visit) {
        ControlFlow::Break(more) => more,
        ControlFlow::Continue(last) => later_pages(last, &gather, &mut visit),
    }
}

#[inline(never)]
fn later_pages(
    mut after: Key,
    gather: &impl Fn(&mut Page<'_>),
    visit: &mut impl FnMut(Key) -> ControlFlow<()>,
) -> bool {
    let mut keys = [Key::default(); LATER_PAGES];
    loop {
        match turn_page(&mut keys, Some(after), gather, visit) {
            ControlFlow::Break(more) => return more,
            ControlFlow::Continue(last) => after = last,
        }
    }
}

/// Visits one page. Continues with its last key, or breaks with whether any candidates were left.
#[inline]
fn turn_page(
    keys: &mut [Key],
    after: Option<Key>,
    gather: &impl Fn(&mut Page<'_>),
    visit: &mut impl FnMut(Key) -> ControlFlow<()>,
) -> ControlFlow<bool, Key> {
    let mut page = Page { best: Best::new(keys), after };
    gather(&mut page);
    let count = page.best.finish();
    for (index, &key) in keys[..count.stored].iter().enumerate() {
        if visit(key).is_break() {
            return ControlFlow::Break(count.more || index + 1 < count.stored);
        }
    }
    if count.more { ControlFlow::Continue(keys[count.stored - 1]) } else { ControlFlow::Break(false) }
}
