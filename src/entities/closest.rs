//! The first entity that a cast touches, for one cast or a batch.

use super::margin::search_radius;
use super::{Entities, EntityFilter, EntityHit, EntityRef};
use crate::base::limits::MAX_ENTITIES;
use crate::base::math::Ray;
use crate::base::simd::{self, Kernel, Lanes, bits_in};
use crate::bvh::{Batch, Fetch, MAX_INTERLEAVED};
use crate::shapes::{Cast, MeshRays};

impl Entities {
    /// The first entity that a cast touches.
    #[inline(always)]
    pub fn closest(&self, cast: &Cast, filter: &EntityFilter) -> Option<EntityHit> {
        let mut best = None;
        self.find_closest(cast, filter, &mut best);
        best
    }

    /// [`Entities::closest`], into a place that holds `None`, which spares the hit a copy.
    #[inline(always)]
    pub fn find_closest(&self, cast: &Cast, filter: &EntityFilter, best: &mut Option<EntityHit>) {
        // Each callee gets a copy of the filter, so that the compiler can keep the caller's in registers.
        if !filter.is_plain() {
            *best = self.closest_in_general(cast, &{ *filter });
        } else if !self.is_empty() {
            simd::dispatch(ClosestHit { store: self, cast, filter: &{ *filter }, best });
        }
    }

    /// [`Entities::closest`], with a margin or at a past time.
    #[inline(never)]
    fn closest_in_general(&self, cast: &Cast, filter: &EntityFilter) -> Option<EntityHit> {
        let mut best = None;
        self.along(filter, &cast.ray, search_radius(cast, filter.margin), |entity| {
            keep_closer(entity.cast_grown(&shortened(cast, &best), filter.margin), &mut best);
            reach(cast, &best)
        });
        best
    }

    /// [`Entities::find_closest`] for each cast.
    pub fn closest_batch(&self, casts: &[Cast], filter: &EntityFilter, hits: &mut [Option<EntityHit>]) {
        if !filter.is_plain() {
            return hits.iter_mut().zip(casts).for_each(|(hit, cast)| self.find_closest(cast, filter, hit));
        }
        for (casts, hits) in casts.chunks(MAX_INTERLEAVED).zip(hits.chunks_mut(MAX_INTERLEAVED)) {
            let mut batch = ClosestHits { store: self, casts, filter, hits, deferred: 0, meshes: [0; _] };
            for tree in self.broad_phase.trees() {
                tree.along_each(casts.len(), &mut batch);
            }
            if batch.deferred != 0 {
                batch.cast_deferred();
            }
        }
    }
}

/// The search for the closest hit of one cast. One kernel covers both trees.
struct ClosestHit<'a> {
    store: &'a Entities,
    cast: &'a Cast,
    filter: &'a EntityFilter<'a>,
    best: &'a mut Option<EntityHit>,
}

impl Kernel for ClosestHit<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { store, cast, filter, best } = self;
        let [dynamic, fixed] = store.broad_phase.trees();
        let (mut tree, mut next) = if dynamic.is_empty() { (fixed, None) } else { (dynamic, Some(fixed)) };
        loop {
            tree.along_in::<L>(
                &Ray { max: reach(cast, best), ..cast.ray.piecewise() },
                cast.radius,
                |slot, level| match level {
                    Fetch::Item => EntityRef::new(store, slot as usize).prefetch(),
                    Fetch::Linked => EntityRef::new(store, slot as usize).prefetch_shape(),
                },
                |slot| keep_if_closer(store, slot as usize, cast, filter, best),
            );
            let Some(other) = next.take() else { return };
            tree = other;
        }
    }
}

/// The search for the closest hit of each of several casts.
///
/// The first large mesh that a ray meets is deferred until the trees are done, and then all those are cast together.
struct ClosestHits<'a> {
    store: &'a Entities,
    casts: &'a [Cast],
    filter: &'a EntityFilter<'a>,
    hits: &'a mut [Option<EntityHit>],
    /// A bit for each cast that has a deferred mesh, and the slot of that mesh's entity.
    deferred: u32,
    meshes: [u32; MAX_INTERLEAVED],
}

impl ClosestHits<'_> {
    #[inline(never)]
    fn cast_deferred(&mut self) {
        let entity = |index: usize| EntityRef::new(self.store, self.meshes[index] as usize);
        let mut rays = MeshRays::default();
        for index in bits_in(self.deferred) {
            rays.add(&entity(index).part(0), &shortened(&self.casts[index], &self.hits[index]));
        }
        for (index, contact) in bits_in(self.deferred).zip(rays.cast()) {
            keep_closer(contact.map(|contact| entity(index).hit(0, contact)), &mut self.hits[index]);
        }
    }
}

const _: () = assert!(MAX_ENTITIES <= 1 << 24, "a batch needs each slot to fit in 24 bits");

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
    fn may_touch(&self, index: usize, slot: u32) -> bool {
        let entity = EntityRef::new(self.store, slot as usize);
        entity.prefetch_shape();
        entity.may_be_near(&self.casts[index])
    }

    #[inline(always)]
    fn visit(&mut self, index: usize, slot: u32) -> f64 {
        let (cast, best) = (&self.casts[index], &mut self.hits[index]);
        let entity = EntityRef::new(self.store, slot as usize);
        if entity.lone_shape().is_some_and(|shape| MeshRays::takes(shape, cast))
            && self.deferred & 1 << index == 0
            && self.filter.accepts(entity)
        {
            self.deferred |= 1 << index;
            self.meshes[index] = slot;
            return reach(cast, best);
        }
        keep_if_closer(self.store, slot as usize, cast, self.filter, best)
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
    store: &Entities,
    slot: usize,
    cast: &Cast,
    filter: &EntityFilter,
    best: &mut Option<EntityHit>,
) -> f64 {
    // The view is made here, where the compiler can see that it is in the present.
    let entity = EntityRef::new(store, slot);
    if entity.may_be_near(cast) && filter.accepts(entity) {
        keep_closer(filter.view(entity).cast(&shortened(cast, best)), best);
    }
    reach(cast, best)
}

#[inline(always)]
fn shortened(cast: &Cast, best: &Option<EntityHit>) -> Cast {
    Cast { ray: Ray { max: reach(cast, best), ..cast.ray }, ..*cast }
}

#[inline(always)]
fn keep_closer(hit: Option<EntityHit>, best: &mut Option<EntityHit>) {
    if let Some(hit) = hit
        && best.as_ref().is_none_or(|best| hit.precedes(best))
    {
        *best = Some(hit);
    }
}
