//! The plain model that the fuzzer keeps of what its calls should have done.

use std::collections::BTreeMap;

use super::arguments::Known;
use super::*;

/// What a successful call did, for the model to check or apply. Making one allocates nothing.
#[derive(Clone, Copy)]
pub enum Effect {
    None,
    Hits(*const AimcastHit, usize),
    ListedHits(*const AimcastHit, *const AimcastCount),
    Shape(*const AimcastShape),
    Added(*const AimcastEntityDesc, *const AimcastEntity, usize),
    Updated(*const AimcastEntityDesc, *const AimcastEntity, usize, u32),
    Moved(*const AimcastEntityMove, usize),
    Removed(*const AimcastEntity, usize),
    Set(*const AimcastCell, u32),
    /// Sections came or went, so the cells that were set before are not modelled any more.
    Replaced,
    Cleared(u32),
    Locked(*const AimcastLock, *const AimcastSight),
}

/// The living entities' positions, the cells that were set one by one, and the player's state.
pub struct Model {
    pub positions: BTreeMap<AimcastEntity, AimcastVec3>,
    pub cells: BTreeMap<[i32; 3], u32>,
    pub lock: AimcastLock,
    pub sight: Box<AimcastSight>,
}

impl Model {
    /// The pointers in `effect` must still be valid.
    pub unsafe fn apply(&mut self, effect: Effect, known: &mut Known, name: &str) {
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
                    self.positions.retain(|_, _| what & AIMCAST_CLEAR_ENTITIES == 0);
                    self.cells
                        .values_mut()
                        .filter(|_| what & !AIMCAST_CLEAR_ENTITIES != 0)
                        .for_each(|id| *id = 0);
                }
                Effect::Locked(lock, sight) => {
                    lock.as_ref().inspect(|lock| self.lock = **lock);
                    sight.as_ref().inspect(|sight| *self.sight = **sight);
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
