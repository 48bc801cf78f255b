//! Rays, sweeps and regions against all the entities.

use std::ops::ControlFlow;

use super::{Entities, EntityFilter, EntityRef};
use crate::base::ids::Id;
use crate::base::math::{Aabb, Ray, lesser};
use crate::bvh::Batch;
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
        self.near_path(&cast.ray, cast.radius, |entity| {
            is_hit = filter.accepts(entity) && entity.cast(cast).is_some();
            if is_hit { STOP } else { f64::INFINITY }
        });
        is_hit
    }

    /// Visits each entity that a sphere swept along `ray` may touch, once, whatever its flags, and roughly from
    /// near to far. `visit` returns the distance beyond which it wants no more, or a negative one to stop.
    #[inline(always)]
    pub fn near_path<'a>(&'a self, ray: &Ray, radius: f64, visit: impl FnMut(EntityRef<'a>) -> f64) {
        self.near_path_fetching(ray, radius, EntityRef::prefetch, visit);
    }

    /// As [`Entities::near_path`], for a visitor that reads more than a cast does. `fetch` is given all the
    /// entities that are found together before the first is visited, so that their waits for memory overlap.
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

    /// Visits each entity that may touch `region`, once, whatever its flags, until `visit` breaks.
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
        && let Some(hit) = entity.cast(&Cast { ray: Ray { max: reach(cast, best), ..cast.ray }, ..*cast })
        && best.as_ref().is_none_or(|best| hit.precedes(best))
    {
        *best = Some(hit);
    }
    reach(cast, best)
}
