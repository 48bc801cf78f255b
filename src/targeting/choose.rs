//! The stateless questions: who the candidates are, why others are not, and whether one lock is legal.

use std::ops::ControlFlow;

use glam::DVec3;

use super::body::{self, NO_POINT};
use super::best_first::{self, Key, TopKeys};
use super::candidates::require;
use super::sight::{VisiblePoint, Visibility};
use super::{Reason, TargetSearch, Sight};
use crate::base::ids::Id;
use crate::base::top_k::Count;
use crate::entities::EntityRef;

/// An entity is explained if it is within this many times the reach of a capture.
const NEARBY: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Candidate {
    pub entity: Id,
    pub user_data: u64,
    pub point: u32,
    pub reason: Reason,
    pub position: DVec3,
    pub angle: f64,
    pub distance: f64,
    pub score: f64,
}

impl Candidate {
    #[inline]
    fn new(entity: EntityRef<'_>, key: &Key, seen: Visibility<VisiblePoint>, reason: Reason) -> Self {
        let (point, position) = match seen {
            Visibility::Yes(VisiblePoint { point, position: Some(position) }) if point != NO_POINT => (point, position),
            _ => (NO_POINT, body::center(entity)),
        };
        let Key { user_data, angle, distance, score, .. } = *key;
        Self { entity: key.entity, user_data, point, reason, position, angle, distance, score }
    }
}

/// Lists the best `capacity` candidates that are in view. A full list says that there may be more: finding out
/// would nearly double the work of a preview.
#[inline]
pub fn rank(
    search: &TargetSearch<'_>,
    sight: &mut Sight<'_>,
    capacity: usize,
    write: impl FnMut(usize, Candidate),
) -> Count {
    list(search, sight, capacity, false, |page| search.gather(page), write)
}

/// Lists every nearby entity with its reason: the candidates by score, hidden ones too, and then the rest.
pub fn explain(
    search: &TargetSearch<'_>,
    sight: &mut Sight<'_>,
    capacity: usize,
    write: impl FnMut(usize, Candidate),
) -> Count {
    let reach = search.settings.hold_reach().max(NEARBY * search.settings.capture_reach());
    let gather = |page: &mut TopKeys<'_>| {
        search.around_pawn(reach, |entity| {
            if body::distance(entity, search.pawn) <= reach {
                page.offer(search.examine(entity).0);
            }
        });
    };
    list(search, sight, capacity, true, gather, write)
}

#[inline]
fn list(
    search: &TargetSearch<'_>,
    sight: &mut Sight<'_>,
    capacity: usize,
    lists_losers: bool,
    gather: impl Fn(&mut TopKeys<'_>),
    mut write: impl FnMut(usize, Candidate),
) -> Count {
    let (mut stored, mut has_winner) = (0, false);
    if capacity == 0 {
        return Count { stored, more: true };
    }
    let is_cut_short = best_first::in_order(capacity, gather, |key| {
        let Some(entity) = search.world.entities.get(key.entity) else { return ControlFlow::Continue(()) };
        let seen =
            if key.is_refused { Visibility::No } else { sight.entity(entity, search.settings.priority_weight) };
        let reason = match seen {
            _ if key.is_refused => search.examine(entity).1,
            Visibility::Yes(_) if std::mem::replace(&mut has_winner, true) => Reason::Outranked,
            _ => verdict(seen),
        };
        if lists_losers || matches!(seen, Visibility::Yes(_)) {
            write(stored, Candidate::new(entity, key, seen, reason));
            stored += 1;
        }
        // An explanation is whole even when many in it are waiting for a late host.
        let is_spent = sight.tally(&seen).is_break() && (!lists_losers || sight.must_repeat());
        if is_spent || stored == capacity { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if sight.must_repeat() {
        Count::default()
    } else {
        Count { stored, more: stored == capacity || is_cut_short }
    }
}

fn verdict<T>(seen: Visibility<T>) -> Reason {
    match seen {
        Visibility::Yes(_) => Reason::None,
        Visibility::No => Reason::Hidden,
        Visibility::Unknown => Reason::Waiting,
    }
}

/// Judges one entity by the rules for capturing it, or for holding it. Its rivals play no part.
pub fn check(search: &TargetSearch<'_>, sight: &mut Sight<'_>, id: Id, is_held: bool) -> Candidate {
    let Some(entity) = search.world.entities.get(id) else {
        return Candidate { entity: id, point: NO_POINT, reason: Reason::Removed, ..Candidate::default() };
    };
    let (key, mut reason) = search.examine(entity);
    if is_held {
        reason = may_hold(search, entity).err().unwrap_or_default();
    }
    let mut seen = Visibility::No;
    if reason == Reason::None {
        seen = sight.entity(entity, search.settings.priority_weight);
        let _ = sight.tally(&seen);
        reason = verdict(seen);
    }
    Candidate::new(entity, &key, seen, reason)
}

/// The rules for keeping a lock, sight aside.
pub fn may_hold(search: &TargetSearch<'_>, entity: EntityRef<'_>) -> Result<(), Reason> {
    search.admits(entity)?;
    require(body::distance(entity, search.pawn) <= search.settings.hold_reach(), Reason::TooFar)
}

/// The best candidate in view with its lock point, and whether every better one is known to be hidden.
pub fn best<'a>(search: &TargetSearch<'_>, sight: &mut Sight<'a>) -> (Option<(EntityRef<'a>, VisiblePoint)>, bool) {
    sight.first_seen(
        |page| search.gather(page),
        |sight, entity, _| sight.entity(entity, search.settings.priority_weight).map(|seen| (entity, seen)),
    )
}
