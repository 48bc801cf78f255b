//! Rays, sweeps and regions against all the entities.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::{Entities, EntityFilter, EntityRef};
use crate::base::ids::Id;
use crate::base::math::{Aabb, Ray, lesser};
use crate::bvh::{Batch, Bvh};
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
    /// The first entity that a cast touches.
    #[inline(always)]
    pub fn closest(&self, cast: &Cast, filter: &EntityFilter) -> Option<EntityHit> {
        let mut best = None;
        if !self.is_empty() {
            self.near_path(&cast.ray, cast.radius, |entity| keep_if_closer(entity, cast, filter, &mut best));
        }
        best
    }

    /// [`Entities::closest`] for each cast.
    pub fn closest_batch(&self, casts: &[Cast], filter: &EntityFilter, hits: &mut [Option<EntityHit>]) {
        hits.fill(None);
        let mut batch = ClosestHits { store: self, casts, filter, hits };
        for tree in self.broad_phase.trees() {
            tree.along_each(casts.len(), &mut batch);
        }
    }

    /// Whether a cast touches any entity.
    #[inline]
    pub fn any(&self, cast: &Cast, filter: &EntityFilter) -> bool {
        let mut is_hit = false;
        self.along(filter, &cast.ray, cast.radius, |entity| {
            is_hit = entity.cast(cast).is_some();
            if is_hit { STOP } else { f64::INFINITY }
        });
        is_hit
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
        self.near_path(ray, radius, |entity| {
            if filter.accepts(entity) { visit(filter.view(entity)) } else { f64::INFINITY }
        });
    }

    /// Visits the view of each entity that `filter` accepts and that may touch `region`, until `visit` breaks.
    pub fn within<'a>(
        &'a self,
        filter: &EntityFilter,
        region: &Aabb,
        mut visit: impl FnMut(EntityRef<'a>) -> ControlFlow<()>,
    ) {
        self.near_box(region, |entity| {
            if filter.accepts(entity) { visit(filter.view(entity)) } else { ControlFlow::Continue(()) }
        });
    }

    /// Branch and bound over the views of the entities that `filter` accepts, most promising box first.
    ///
    /// `lower_bound` gives a score, of either sign, that nothing in a box can beat, or `None` to pass over the box.
    /// `visit` returns the score beyond which it wants no more; a box at just that score is still opened.
    #[allow(dead_code, reason = "for targeting and box selection")]
    pub fn visit<'a>(
        &'a self,
        filter: &EntityFilter,
        mut lower_bound: impl FnMut(&Aabb) -> Option<f64>,
        mut visit: impl FnMut(EntityRef<'a>) -> f64,
    ) {
        let limit = Cell::new(f64::INFINITY);
        for tree in self.broad_phase.trees() {
            search(tree, &limit, &mut lower_bound, &mut |slot| {
                let entity = EntityRef::new(self, slot as usize);
                if filter.accepts(entity) { visit(filter.view(entity)) } else { f64::INFINITY }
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
            let foresee = |slot| fetch(EntityRef::new(self, slot as usize));
            tree.along(ray, radius, limit, foresee, |slot| {
                limit = lesser(limit, visit(EntityRef::new(self, slot as usize)));
                limit
            });
        }
    }

    /// Visits each parked entity: one that is disabled, or has no part on any layer. If there is one, this takes time in
    /// proportion to all the entities.
    #[allow(dead_code, reason = "for targeting")]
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

/// The search for the closest hit of each of several casts.
struct ClosestHits<'a> {
    store: &'a Entities,
    casts: &'a [Cast],
    filter: &'a EntityFilter<'a>,
    hits: &'a mut [Option<EntityHit>],
}

impl Batch for ClosestHits<'_> {
    #[inline(always)]
    fn sweep(&self, index: usize) -> (Ray, f64) {
        let cast = &self.casts[index];
        (Ray { max: reach(cast, &self.hits[index]), ..cast.ray }, cast.radius)
    }

    #[inline(always)]
    fn prefetch(&self, slot: u32) {
        EntityRef::new(self.store, slot as usize).prefetch();
    }

    #[inline(always)]
    fn visit(&mut self, index: usize, slot: u32) -> f64 {
        keep_if_closer(
            EntityRef::new(self.store, slot as usize),
            &self.casts[index],
            self.filter,
            &mut self.hits[index],
        )
    }
}

/// The distance that a cast's next hit must not exceed.
#[inline(always)]
fn reach(cast: &Cast, best: &Option<EntityHit>) -> f64 {
    best.as_ref().map_or(cast.ray.max, |best| best.contact.distance)
}

/// Keeps an entity's hit if it is the best so far, and returns the new reach.
#[inline(never)]
fn keep_if_closer(
    entity: EntityRef,
    cast: &Cast,
    filter: &EntityFilter,
    best: &mut Option<EntityHit>,
) -> f64 {
    if entity.may_be_near(cast)
        && filter.accepts(entity)
        && let Some(hit) =
            filter.view(entity).cast(&Cast { ray: Ray { max: reach(cast, best), ..cast.ray }, ..*cast })
        && best.as_ref().is_none_or(|best| hit.precedes(best))
    {
        *best = Some(hit);
    }
    reach(cast, best)
}
