//! The plain model that the fuzzer keeps of what its calls should have done.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::arguments::Arguments;
use super::*;

/// What a successful call did, for the model to check or apply. Making one allocates nothing.
#[derive(Clone, Copy)]
pub enum Effect {
    None,
    Hits(*const AimcastHit, usize),
    ListedHits(*const AimcastHit, *const AimcastCount),
    Shape(*const AimcastShape),
    Released(AimcastShape),
    Added(*const AimcastEntityDesc, *const AimcastEntity, usize),
    Updated(*const AimcastEntityDesc, *const AimcastEntity, usize, u32),
    Moved(*const AimcastEntityMove, usize),
    Removed(*const AimcastEntity, usize),
    Set(*const AimcastCell, u32),
    /// Sections came or went, so the cells that were set before are not modelled any more.
    Replaced,
    Cleared(u32),
    Cast(*const AimcastHit, *const AimcastFilter),
    Frame(*const AimcastHit, *const AimcastPixelRect),
    LockSet(*const AimcastLock),
    LockUpdated(*const AimcastLock, *const AimcastSight, *const AimcastLockReport),
    RigUpdated(*const AimcastRig, *const AimcastRigView),
    /// A query was given this sight, or null.
    Looked(*const AimcastSight),
    Requested(*const AimcastSight, *const AimcastSightRequest, *const AimcastCount),
    Answered(*const AimcastSight, u32),
}

/// A state that takes many calls to reach, and that no single output shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Milestone {
    LongLock,
    LongTracking,
    LockByLateAnswers,
    RewoundHit,
    FrameOfBlocksAndEntities,
}

impl Milestone {
    pub const ALL: [Self; 5] = [
        Self::LongLock,
        Self::LongTracking,
        Self::LockByLateAnswers,
        Self::RewoundHit,
        Self::FrameOfBlocksAndEntities,
    ];
}

/// The number of updates in a row that count as long.
const LONG: u32 = 30;

/// The living entities' positions, the cells that were set one by one, and the player's state.
pub struct Model {
    pub positions: BTreeMap<AimcastEntity, AimcastVec3>,
    pub cells: BTreeMap<[i32; 3], u32>,
    pub lock: AimcastLock,
    pub rig: AimcastRig,
    pub sight: Box<AimcastSight>,
    /// The requests that have not been answered, oldest first.
    pub tickets: VecDeque<u32>,
    pub reached: BTreeSet<Milestone>,
    /// The updates in a row for which the lock has held its target, and the rig has tracked one.
    held: u32,
    tracked: u32,
    /// Whether the last update left a lock waiting for answers about sight.
    is_waiting: bool,
}

impl Model {
    pub fn new() -> Self {
        Self {
            positions: BTreeMap::new(),
            cells: BTreeMap::new(),
            lock: AimcastLock::default(),
            rig: AimcastRig::default(),
            sight: lock::host_sight(0.0).unwrap(),
            tickets: VecDeque::new(),
            reached: BTreeSet::new(),
            held: 0,
            tracked: 0,
            is_waiting: false,
        }
    }

    fn reach(&mut self, milestone: Milestone, is_reached: bool) {
        self.reached.extend(is_reached.then_some(milestone));
    }

    fn keep_sight(&mut self, sight: Option<&AimcastSight>) {
        sight.inspect(|sight| *self.sight = **sight);
    }

    /// The pointers in `effect` must still be valid.
    pub unsafe fn apply(&mut self, effect: Effect, arguments: &mut Arguments, name: &str) {
        let Arguments { known, play, .. } = arguments;
        unsafe fn items<'a, T>(first: *const T, count: usize) -> &'a [T] {
            if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } }
        }
        unsafe {
            match effect {
                Effect::None => {}
                Effect::Hits(hits, count) => items(hits, count).iter().for_each(|hit| assert_sane(hit, name)),
                Effect::ListedHits(hits, count) => {
                    let hits = items(hits, (*count).count as usize);
                    hits.iter().for_each(|hit| assert_sane(hit, name));
                    assert!(hits.is_sorted_by_key(|hit| hit.distance), "{name}: {hits:?}");
                }
                Effect::Shape(shape) => known.shapes.push(*shape),
                // Some dead ids stay known, but not so many that most calls fail.
                Effect::Released(shape) => known.shapes.retain(|&id| id != shape || id.is_multiple_of(8)),
                Effect::Added(descs, ids, count) => {
                    for (desc, &id) in items(descs, count).iter().zip(items(ids, count)) {
                        assert!(!known.entities.contains(&id), "an id was given out twice");
                        known.entities.push(id);
                        self.positions.insert(id, desc.position);
                    }
                }
                Effect::Updated(descs, ids, count, fields) => {
                    let moved = items(ids, count)
                        .iter()
                        .zip(items(descs, count))
                        .filter(|_| fields & AIMCAST_UPDATE_POSE != 0);
                    moved.for_each(|(id, desc)| *self.positions.get_mut(id).unwrap() = desc.position);
                }
                Effect::Moved(moves, count) => {
                    items(moves, count)
                        .iter()
                        .for_each(|to| *self.positions.get_mut(&to.entity).unwrap() = to.position);
                }
                Effect::Removed(ids, count) => self.positions.retain(|id, _| !items(ids, count).contains(id)),
                Effect::Set(cell, id) => drop(self.cells.insert(IVec3::from(*cell).into(), id)),
                Effect::Replaced => self.cells.clear(),
                Effect::Cleared(what) => {
                    known.shapes.retain(|id| what & AIMCAST_CLEAR_ENTITIES == 0 || id.is_multiple_of(8));
                    self.positions.retain(|_, _| what & AIMCAST_CLEAR_ENTITIES == 0);
                    self.cells
                        .values_mut()
                        .filter(|_| what & !AIMCAST_CLEAR_ENTITIES != 0)
                        .for_each(|id| *id = 0);
                }
                Effect::Cast(hit, filter) => {
                    assert_sane(&*hit, name);
                    let is_rewound =
                        filter.as_ref().is_some_and(|filter| filter.flags & AIMCAST_FILTER_REWIND != 0);
                    self.reach(
                        Milestone::RewoundHit,
                        is_rewound && (*hit).distance > 0.0 && (*hit).entity != 0,
                    );
                }
                Effect::Frame(hits, rect) => {
                    let hits = items(hits, (*rect).columns as usize * (*rect).rows as usize);
                    hits.iter().for_each(|hit| assert_sane(hit, name));
                    let shows = |kind| hits.iter().any(|hit| hit.kind == kind);
                    // So many rays that are so close together are traced as packets.
                    let is_packet = hits.len() >= 64 && glam::DVec2::from((*rect).step).length() < 20.0;
                    let is_mixed = shows(AIMCAST_HIT_BLOCK) && shows(AIMCAST_HIT_ENTITY);
                    self.reach(Milestone::FrameOfBlocksAndEntities, is_packet && is_mixed);
                }
                Effect::LockSet(lock) => self.lock = *lock,
                Effect::LockUpdated(lock, sight, report) => {
                    let is_late = sight.as_ref().is_some_and(|sight| sight.max_age > 0.0);
                    let is_same = (*lock).entity != 0 && (*lock).entity == self.lock.entity;
                    (self.lock, self.held) = (*lock, if is_same { self.held + 1 } else { 0 });
                    self.keep_sight(sight.as_ref());
                    self.reach(Milestone::LongLock, self.held >= LONG);
                    let is_taken = self.is_waiting && (*report).event == AIMCAST_EVENT_LOCKED;
                    self.reach(Milestone::LockByLateAnswers, is_late && is_taken);
                    self.is_waiting = (*report).flags & AIMCAST_REPORT_WAITING != 0;
                }
                Effect::RigUpdated(rig, view) => {
                    let view = *view;
                    let is_tracking = view.mode == AIMCAST_STEER_TRACKING;
                    (self.rig, self.tracked) = (*rig, if is_tracking { self.tracked + 1 } else { 0 });
                    self.reach(Milestone::LongTracking, self.tracked >= LONG);
                    play.iter_mut().for_each(|play| play.angles = [view.yaw, view.pitch]);
                }
                Effect::Looked(sight) => self.keep_sight(sight.as_ref()),
                Effect::Requested(sight, requests, count) => {
                    self.keep_sight(sight.as_ref());
                    self.tickets
                        .extend(items(requests, (*count).count as usize).iter().map(|each| each.ticket));
                }
                Effect::Answered(sight, ticket) => {
                    self.keep_sight(sight.as_ref());
                    self.tickets.retain(|&each| each != ticket);
                }
            }
        }
    }
}

fn assert_sane(hit: &AimcastHit, name: &str) {
    let is_unit = (DVec3::from(hit.normal).length() - 1.0).abs() < 1e-9;
    let is_finite = hit.distance >= 0.0 && hit.distance.is_finite() && DVec3::from(hit.point).is_finite();
    assert!(is_finite && (is_unit || hit.kind == AIMCAST_HIT_NONE), "{name}: {hit:?}");
}
