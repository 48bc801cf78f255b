//! Choosing a target, with no state.

use super::search::with_search;
use super::{AimcastLockSettings, AimcastPlayer, AimcastSight, player};
use crate::base::ids::Id;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, output, outputs, plain};
use crate::ffi::support::{AimcastCount, AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, check};
use crate::targeting::{self, Candidate, Reason};

/// In place of a lock point's index. In a result, it is the middle of the bounds of an entity that has no lock points.
/// As an input, each call says what it stands for.
pub const AIMCAST_NO_LOCK_POINT: u32 = 0xFFFFFFFF;
/// In place of a lock point's index: the entity's anchor. Results have it only under `AIMCAST_LOCK_STEADY_ANCHOR`, and
/// every call that takes a lock point takes it.
pub const AIMCAST_ANCHOR_POINT: u32 = 0xFFFFFFFE;

/// The candidates that are in view, best first.
pub const AIMCAST_LIST_CANDIDATES: u32 = 0;
/// For debugging: every entity within twice the capture distance, each with its reason. The candidates come first, by
/// score and with the hidden ones among them.
pub const AIMCAST_LIST_NEARBY: u32 = 1;

/// The rules for capturing a target.
pub const AIMCAST_CHECK_CAPTURE: u32 = 0;
/// The rules for keeping one: it may be anywhere within the break distance, but must be in sight at this moment.
pub const AIMCAST_CHECK_HOLD: u32 = 1;

/// The entity passes every rule, or the report has no event.
pub const AIMCAST_REASON_NONE: u32 = 0;
/// A candidate in view, but another scores better.
pub const AIMCAST_REASON_OUTRANKED: u32 = 1;
/// Past the capture distance, or for a lock the break distance.
pub const AIMCAST_REASON_TOO_FAR: u32 = 2;
/// Within `min_distance`.
pub const AIMCAST_REASON_TOO_NEAR: u32 = 3;
/// Outside the cone or the sweep.
pub const AIMCAST_REASON_OUTSIDE: u32 = 4;
/// Neither its lock points, nor its centre, nor its point nearest the crosshair is in the viewport.
pub const AIMCAST_REASON_OFF_SCREEN: u32 = 5;
/// Wholly behind the pawn.
pub const AIMCAST_REASON_BEHIND: u32 = 6;
/// Out of sight; for a lock, for the whole grace time.
pub const AIMCAST_REASON_HIDDEN: u32 = 7;
/// The host has yet to answer whether it is in sight.
pub const AIMCAST_REASON_WAITING: u32 = 8;
/// The filter leaves it out.
pub const AIMCAST_REASON_FILTERED: u32 = 9;
/// It is disabled or not targetable, or its lock points are switched off.
pub const AIMCAST_REASON_DISABLED: u32 = 10;
/// It is not in the world.
pub const AIMCAST_REASON_REMOVED: u32 = 11;
/// The player asked for it, or `aimcast_lock_set` did.
pub const AIMCAST_REASON_REQUESTED: u32 = 12;
/// There was nothing to lock or switch to.
pub const AIMCAST_REASON_NO_TARGET: u32 = 13;
/// The game ended the lock with `AIMCAST_ACTION_INTERRUPT`.
pub const AIMCAST_REASON_INTERRUPTED: u32 = 14;

const _: () = {
    assert!(targeting::NO_POINT == AIMCAST_NO_LOCK_POINT && targeting::ANCHOR_POINT == AIMCAST_ANCHOR_POINT);
    assert!(Reason::None as u32 == AIMCAST_REASON_NONE);
    assert!(Reason::Outranked as u32 == AIMCAST_REASON_OUTRANKED);
    assert!(Reason::TooFar as u32 == AIMCAST_REASON_TOO_FAR);
    assert!(Reason::TooNear as u32 == AIMCAST_REASON_TOO_NEAR);
    assert!(Reason::Outside as u32 == AIMCAST_REASON_OUTSIDE);
    assert!(Reason::OffScreen as u32 == AIMCAST_REASON_OFF_SCREEN);
    assert!(Reason::Behind as u32 == AIMCAST_REASON_BEHIND);
    assert!(Reason::Hidden as u32 == AIMCAST_REASON_HIDDEN);
    assert!(Reason::Waiting as u32 == AIMCAST_REASON_WAITING);
    assert!(Reason::Filtered as u32 == AIMCAST_REASON_FILTERED);
    assert!(Reason::Disabled as u32 == AIMCAST_REASON_DISABLED);
    assert!(Reason::Removed as u32 == AIMCAST_REASON_REMOVED);
    assert!(Reason::Requested as u32 == AIMCAST_REASON_REQUESTED);
    assert!(Reason::NoTarget as u32 == AIMCAST_REASON_NO_TARGET);
    assert!(Reason::Interrupted as u32 == AIMCAST_REASON_INTERRUPTED);
};

/// An entity, as a lock would judge it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastCandidate {
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// Its best lock point in view, or its best lock point if only its body shows. If it has none,
    /// `AIMCAST_NO_LOCK_POINT` or `AIMCAST_ANCHOR_POINT`. If it is not in view, `AIMCAST_NO_LOCK_POINT`.
    pub lock_point: u32,
    /// `AIMCAST_REASON_NONE` for the winner, or else why it is not.
    pub reason: u32,
    /// The position of that lock point, or else the middle of the entity's bounds or its anchor.
    pub position: AimcastVec3,
    /// Degrees from the aim to the entity, as the ranking measures them. `AIMCAST_RANK_FIRST` measures to its position.
    pub angle: f64,
    /// The distance from the pawn to the entity's nearest point.
    pub distance: f64,
    /// The candidate with the least score wins.
    pub score: f64,
    /// A point of the entity that is in view, to shoot at. For an entity that is not in view, it is `position`.
    pub aim_point: AimcastVec3,
}

plain!(AimcastCandidate);

impl Growable for AimcastCandidate {
    const DEFAULT: Self = Self {
        entity: 0,
        user_data: 0,
        lock_point: 0,
        reason: 0,
        position: AimcastVec3::ZERO,
        angle: 0.0,
        distance: 0.0,
        score: 0.0,
        aim_point: AimcastVec3::ZERO,
    };
}

impl From<Candidate> for AimcastCandidate {
    #[inline(always)]
    fn from(candidate: Candidate) -> Self {
        Self {
            entity: candidate.entity.0,
            user_data: candidate.user_data,
            lock_point: candidate.point,
            reason: candidate.reason as u32,
            position: candidate.position.into(),
            angle: candidate.angle,
            distance: candidate.distance,
            score: candidate.score + 0.0,
            aim_point: candidate.aim_point.into(),
        }
    }
}

/// Lists what a lock would choose from, and changes no lock: a capacity of 1 gives the preview. `list` is an
/// `AIMCAST_LIST_*`. `count->more` is 1 if there may be others: when the array is full, after the best 1,024 (where every
/// search for a target stops), or when the host's answers about sight have run out.
///
/// Here and in the calls below, a target is an entity that is targetable and passes `filter`; make the filter ignore
/// the player's own entity. Null is allowed for `filter` and `settings` (the defaults), and for `sight` (the world
/// alone hides). Here and in `aimcast_lock_check`, a null `player` stands at the camera. `camera` may be null for a
/// player with an aim of their own, and then everything counts as on screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_rank(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: *const AimcastPlayer,
    filter: *const AimcastFilter,
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    list: u32,
    candidates: *mut AimcastCandidate,
    capacity: usize,
    candidate_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    // SAFETY: the header requires each pointer to be null or valid.
    guard(|| unsafe {
        let out = outputs(candidates, capacity, candidate_size, "candidates")?;
        let count = fixed_output(count, "count")?;
        let is_explained = check::choice(list, &[false, true], "list")?;
        let write = |index, candidate: Candidate| out.write(index, candidate.into());
        let stance = player::optional_stance(player)?;
        let listed =
            with_search(world, camera, stance, (filter, filter::read), settings, sight, |search, cache| {
                Ok(match is_explained {
                    false => targeting::rank(search, cache, capacity, write),
                    true => targeting::explain(search, cache, capacity, write),
                })
            })?;
        count.write(listed.into());
        Ok(())
    })
}

/// Says whether a lock on `entity` is legal, whatever other candidates there are: it is if `candidate->reason` is
/// `AIMCAST_REASON_NONE`. `rules` is an `AIMCAST_CHECK_*`. An unknown id is `AIMCAST_REASON_REMOVED`, not an error.
///
/// With `AIMCAST_FILTER_REWIND`, entities are judged as they were at `filter->time`. The host's own traces are not rewound.
/// While a host that answers at once still has requests, the reason is provisional: `AIMCAST_REASON_HIDDEN` if all the
/// lock points are, and otherwise `AIMCAST_REASON_WAITING`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_check(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: *const AimcastPlayer,
    filter: *const AimcastFilter,
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    entity: AimcastEntity,
    rules: u32,
    candidate: *mut AimcastCandidate,
    candidate_size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires each pointer to be null or valid.
    guard(|| unsafe {
        let out = output(candidate, candidate_size, "candidate")?;
        let is_held = check::choice(rules, &[false, true], "rules")?;
        let stance = player::optional_stance(player)?;
        let filter = (filter, filter::read_rewindable as _);
        let found = with_search(world, camera, stance, filter, settings, sight, |search, cache| {
            Ok(targeting::check(search, cache, Id(entity), is_held))
        })?;
        out.write(found.into());
        Ok(())
    })
}
