//! The stateless questions: who the candidates are, why others are not, and whether one lock is legal.

use std::ops::ControlFlow;

use glam::DVec3;

use super::best_first::{Key, TopKeys};
use super::body::{self, NO_POINT};
use super::candidates::TargetSearch;
use super::reason::Reason;
use super::sight::{self, Found, Priority, TraceCache, Tracer, Visibility, VisiblePoint};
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
    /// A point that is in view, or `position` if none is known to be.
    pub aim_point: DVec3,
}

impl Candidate {
    #[inline]
    fn new(search: &TargetSearch<'_>, entity: EntityRef<'_>, key: &Key, seen: Seen, reason: Reason) -> Self {
        let point = seen.visible().map_or(NO_POINT, |seen| search.resolve(seen.lock_point));
        let position = match seen {
            Visibility::Visible(seen) if seen.is_at_point && seen.lock_point == point => seen.position,
            _ => search.position(entity, point).unwrap_or_default(),
        };
        let aim_point = seen.visible().map_or(position, |seen| seen.position);
        let Key { user_data, angle, distance, score, .. } = *key;
        Self { entity: key.entity, user_data, point, reason, position, angle, distance, score, aim_point }
    }
}

type Seen = Visibility<VisiblePoint>;

/// Whether the candidate that `key` names is in view. One that is listed only for its reason is not traced.
#[inline]
fn look(search: &TargetSearch<'_>, tracer: &mut Tracer<'_>, key: &Key) -> Seen {
    match search.entity(key.entity) {
        Some(entity) if !key.is_refused => {
            sight::visibility(tracer, entity, Priority::Normal, NO_POINT, search.settings.priority_weight)
        }
        _ => Visibility::Hidden,
    }
}

/// Lists the best `capacity` candidates that are in view. A full list says that there may be more, because finding
/// out would nearly double the work of a preview.
#[inline]
pub fn rank(
    search: &TargetSearch<'_>,
    cache: Option<&mut TraceCache>,
    capacity: usize,
    write: impl FnMut(usize, Candidate),
) -> Count {
    list(search, cache, capacity, false, |top| search.gather(top), write)
}

/// Lists every nearby entity with its reason: the candidates by score, hidden ones too, and then the rest.
pub fn explain(
    search: &TargetSearch<'_>,
    cache: Option<&mut TraceCache>,
    capacity: usize,
    write: impl FnMut(usize, Candidate),
) -> Count {
    let reach = search.settings.hold_reach().max(NEARBY * search.settings.capture_reach());
    let gather = |top: &mut TopKeys<'_>| {
        let mut offer = |entity: EntityRef<'_>| {
            if body::distance(entity, search.pawn) <= reach {
                top.offer(search.examine(entity).0);
            }
        };
        search.around_pawn(reach, &mut offer);
        search.world.entities.for_each_parked(offer);
    };
    list(search, cache, capacity, true, gather, write)
}

#[inline]
fn list(
    search: &TargetSearch<'_>,
    cache: Option<&mut TraceCache>,
    capacity: usize,
    lists_losers: bool,
    gather: impl Fn(&mut TopKeys<'_>),
    mut write: impl FnMut(usize, Candidate),
) -> Count {
    let (mut stored, mut has_winner) = (0, false);
    if capacity == 0 {
        return Count { stored, more: true };
    }
    let look = |tracer: &mut Tracer<'_>, key: &Key| look(search, tracer, key);
    let visit = |key: &Key, seen: Seen| {
        let Some(entity) = search.entity(key.entity) else { return ControlFlow::Continue(()) };
        let reason = match seen {
            _ if key.is_refused => search.examine(entity).1,
            Visibility::Visible(_) if std::mem::replace(&mut has_winner, true) => Reason::Outranked,
            _ => seen.reason(),
        };
        if lists_losers || seen.visible().is_some() {
            write(stored, Candidate::new(search, entity, key, seen, reason));
            stored += 1;
        }
        if stored == capacity { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let is_whole =
        search.with_sight(cache, |tracer| sight::scan(tracer, capacity, lists_losers, gather, look, visit));
    is_whole.map_or(Count::default(), |is_whole| Count { stored, more: !is_whole })
}

/// Judges one entity by the rules for capturing it, or for holding it. Its rivals play no part.
pub fn check(search: &TargetSearch<'_>, cache: Option<&mut TraceCache>, id: Id, is_held: bool) -> Candidate {
    // A provisional verdict never lets the lock pass.
    let (Ok(candidate) | Err(candidate)) =
        search.with_sight(cache, |tracer| judge_one(search, tracer, id, is_held));
    candidate
}

fn judge_one(search: &TargetSearch<'_>, tracer: &mut Tracer<'_>, id: Id, is_held: bool) -> Candidate {
    let Some(entity) = search.entity(id) else {
        return Candidate { entity: id, point: NO_POINT, reason: Reason::Removed, ..Candidate::default() };
    };
    let (key, mut reason) = search.examine(entity);
    if is_held {
        reason = search.may_hold(entity).err().unwrap_or_default();
    }
    let mut seen = Visibility::Hidden;
    if reason == Reason::None {
        seen = sight::visibility(tracer, entity, Priority::Named, NO_POINT, search.settings.priority_weight);
        // Programs for interface version 1 may expect a verdict as soon as they have answered for the lock points.
        let is_hidden_so_far = tracer.must_repeat() && sight::are_lock_points_hidden(tracer, entity);
        reason = if is_hidden_so_far { Reason::Hidden } else { seen.reason() };
    }
    Candidate::new(search, entity, &key, seen, reason)
}

/// The best candidate in view.
pub fn best<'a>(search: &TargetSearch<'a>, tracer: &mut Tracer<'_>) -> Found<(EntityRef<'a>, VisiblePoint)> {
    sight::first_visible(
        tracer,
        |top| search.gather(top),
        |tracer, key| look(search, tracer, key).and_then(|seen| Some((search.entity(key.entity)?, seen))),
    )
}
