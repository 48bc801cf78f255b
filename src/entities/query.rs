//! Rays, sweeps and regions against all the entities.

use std::cell::Cell;
use std::ops::ControlFlow;

use glam::DVec3;

use super::margin::{Grown, search_radius};
use super::{CORNER_GROWTH, Entities, EntityFilter, EntityRef};
use crate::base::ids::Id;
use crate::base::math::{Aabb, Ray, lesser};
use crate::bvh::{Bvh, Fetch, LowerBound};
use crate::shapes::{Cast, Contact};

/// What a visitor returns to end a walk along a path.
const STOP: f64 = -1.0;

/// Where a cast first touches an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EntityHit {
    pub id: Id,
    pub user_data: u64,
    pub part: u32,
    pub contact: Contact,
}

impl EntityHit {
    /// Whether this comes before another entity's hit: by distance, then user data, then id.
    #[inline]
    pub fn precedes(&self, other: &Self) -> bool {
        (self.contact.distance, self.user_data, self.id) < (other.contact.distance, other.user_data, other.id)
    }
}

impl Entities {
    /// Whether a cast touches any entity.
    #[inline]
    pub fn any(&self, cast: &Cast, filter: &EntityFilter) -> bool {
        let mut is_hit = false;
        self.along(filter, &cast.ray, search_radius(cast, filter.margin), |entity| {
            is_hit = entity.cast_grown(cast, filter.margin).is_some();
            if is_hit { STOP } else { f64::INFINITY }
        });
        is_hit
    }

    /// Offers the hit of each entity that a cast touches, or of each part if the filter asks for that, in any order.
    /// `offer` returns the distance beyond which it wants no more, or a negative one to stop.
    #[inline]
    pub fn each_hit(&self, cast: &Cast, filter: &EntityFilter, mut offer: impl FnMut(EntityHit) -> f64) {
        let (margin, radius, mut limit) = (filter.margin, search_radius(cast, filter.margin), cast.ray.max);
        self.along(filter, &cast.ray, radius, |entity| {
            if filter.each_part {
                entity.parts_along(&cast.ray, radius, |index, part| {
                    if let Some(contact) = (Grown { part, margin }).cast(cast) {
                        limit = offer(entity.hit(index, contact));
                    }
                    limit
                });
            } else if let Some(hit) = entity.cast_grown(cast, margin) {
                limit = offer(hit);
            }
            limit
        });
    }

    /// Reports each entity that `region` reaches into, with the first such part, until `report` breaks. If the filter
    /// asks for that, it reports every such part. An entity that is not `wanted` is spared the exact test.
    pub fn each_overlap(
        &self,
        region: &Aabb,
        filter: &EntityFilter,
        wanted: impl Fn(EntityRef) -> bool,
        mut report: impl FnMut(EntityRef, u32) -> ControlFlow<()>,
    ) {
        let (margin, mut flow) = (filter.margin, ControlFlow::Continue(()));
        let near = region.grown(margin * CORNER_GROWTH);
        self.within(filter, &near, |entity| {
            if !wanted(entity) {
                return flow;
            }
            let mut first = None;
            entity.parts_within(&near, |index, part| {
                let is_wanted = flow.is_continue() && first.is_none_or(|first| index < first);
                if is_wanted && (Grown { part, margin }).overlaps(region) {
                    match filter.each_part {
                        true => flow = report(entity, index),
                        false => first = Some(index),
                    }
                }
            });
            first.map_or(flow, |part| report(entity, part))
        });
    }

    /// Visits the view of each entity that `filter` accepts and that a sphere swept along `ray` may touch, roughly
    /// from near to far. `visit` returns the distance beyond which it wants no more, or a negative one to stop.
    #[inline(always)]
    pub fn along<'a>(
        &'a self,
        filter: &EntityFilter,
        ray: &Ray,
        radius: f64,
        mut visit: impl FnMut(EntityRef<'a>) -> f64,
    ) {
        let mut filtered = |entity: EntityRef<'a>| {
            if filter.accepts(entity) { visit(filter.view(entity)) } else { f64::INFINITY }
        };
        match filter.time {
            None => self.near_path(ray, radius, filtered),
            Some(time) => {
                self.at(time).into_iter().for_each(|past| past.near_path(ray, radius, &mut filtered))
            }
        }
    }

    /// Visits the view of each entity that `filter` accepts and that may touch `region`, until `visit` breaks.
    pub fn within<'a>(
        &'a self,
        filter: &EntityFilter,
        region: &Aabb,
        mut visit: impl FnMut(EntityRef<'a>) -> ControlFlow<()>,
    ) {
        let mut filtered = |entity: EntityRef<'a>| {
            if filter.accepts(entity) { visit(filter.view(entity)) } else { ControlFlow::Continue(()) }
        };
        match filter.time {
            None => self.near_box(region, filtered),
            Some(time) => self.at(time).into_iter().for_each(|past| past.near_box(region, &mut filtered)),
        }
    }

    /// Branch and bound over the views of the entities that `filter` accepts, most promising box first.
    ///
    /// `lower_bound` gives a score, of either sign, that nothing in a box can beat, or `None` to pass over the box.
    /// `visit` returns the score beyond which it wants no more; a box at just that score is still opened.
    pub fn visit<'a>(
        &'a self,
        filter: &EntityFilter,
        mut lower_bound: impl FnMut(&Aabb) -> Option<f64>,
        mut visit: impl FnMut(EntityRef<'a>) -> f64,
    ) {
        let mut filtered = |entity: EntityRef<'a>| {
            if filter.accepts(entity) { visit(filter.view(entity)) } else { f64::INFINITY }
        };
        if let Some(time) = filter.time {
            return self.at(time).into_iter().for_each(|past| past.visit(&mut lower_bound, &mut filtered));
        }
        let limit = Cell::new(f64::INFINITY);
        for tree in self.broad_phase.trees() {
            search(tree, &limit, &mut lower_bound, &mut |slot| filtered(EntityRef::new(self, slot as usize)));
        }
    }

    /// Visits each entity that `bound` scores within the limit that `visit` returns, with that score, unless it is parked.
    /// The boxes are measured from `origin`.
    #[inline(always)]
    pub fn near_best<'a>(
        &'a self,
        origin: DVec3,
        bound: &impl LowerBound,
        mut visit: impl FnMut(EntityRef<'a>, f64) -> f64,
    ) {
        for tree in self.broad_phase.trees() {
            tree.search_from(origin, bound, &mut |slot, score| {
                visit(EntityRef::new(self, slot as usize), score)
            });
        }
    }

    /// Visits each entity that a sphere swept along `ray` may touch, once, unless it is parked, and roughly from
    /// near to far. `visit` returns the distance beyond which it wants no more, or a negative one to stop.
    #[inline(always)]
    pub fn near_path<'a>(&'a self, ray: &Ray, radius: f64, visit: impl FnMut(EntityRef<'a>) -> f64) {
        self.near_path_fetching(ray, radius, EntityRef::prefetch, visit);
    }

    /// As [`Entities::near_path`], for a visitor that reads more than a cast does. `fetch` is given all the
    /// entities that are found together before the first is visited, so that their cache misses overlap.
    #[inline(always)]
    pub fn near_path_fetching<'a>(
        &'a self,
        ray: &Ray,
        radius: f64,
        fetch: impl Fn(EntityRef<'a>),
        mut visit: impl FnMut(EntityRef<'a>) -> f64,
    ) {
        let mut limit = ray.max;
        for tree in self.broad_phase.trees().into_iter().filter(|tree| !tree.is_empty()) {
            let prefetch = |slot, level| match level {
                Fetch::Item => fetch(EntityRef::new(self, slot as usize)),
                Fetch::Linked => EntityRef::new(self, slot as usize).prefetch_shape(),
            };
            tree.along(ray, radius, limit, prefetch, |slot| {
                limit = lesser(limit, visit(EntityRef::new(self, slot as usize)));
                limit
            });
        }
    }

    /// Visits each parked entity: one that is disabled, or has no part on any layer. If there is one, this takes time in
    /// proportion to all the entities.
    pub fn for_each_parked<'a>(&'a self, visit: impl FnMut(EntityRef<'a>)) {
        if self.count() > self.broad_phase.count() {
            let slots = (0..self.ids.slots()).filter(|&slot| self.ids.at(slot) != Id::NONE);
            let parked = slots.filter(|&slot| self.broad_phase.is_parked(slot));
            parked.map(|slot| EntityRef::new(self, slot)).for_each(visit);
        }
    }

    /// Visits each entity that may touch `region`, once, unless it is parked, until `visit` breaks.
    pub fn near_box<'a>(&'a self, region: &Aabb, mut visit: impl FnMut(EntityRef<'a>) -> ControlFlow<()>) {
        let mut flow = ControlFlow::Continue(());
        for tree in self.broad_phase.trees() {
            if flow.is_continue() {
                tree.within(region, |slot| {
                    flow = visit(EntityRef::new(self, slot as usize));
                    flow
                });
            }
        }
    }
}

/// [`Bvh::search`] under a limit that several trees share, which `visit` lowers.
#[inline]
pub(super) fn search(
    tree: &Bvh,
    limit: &Cell<f64>,
    lower_bound: &mut impl FnMut(&Aabb) -> Option<f64>,
    visit: &mut impl FnMut(u32) -> f64,
) {
    // NaN is within no limit, not even an infinite one.
    let score = |bounds: &Aabb| lower_bound(bounds).filter(|&score| score <= limit.get()).unwrap_or(f64::NAN);
    tree.search(score, |item| {
        limit.set(lesser(limit.get(), visit(item)));
        limit.get()
    });
}
