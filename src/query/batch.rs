//! The closest hits of many rays. Their searches for entities are interleaved, so that their cache misses overlap.

use glam::DVec3;

use super::cast::{closest_terrain, nearer};
use super::{Filter, Hit};
use crate::base::math::Ray;
use crate::shapes::Cast;
use crate::world::World;

/// The number of rays that search the entities together.
const GROUP: usize = 32;

/// Gives `write` the index and the closest hit of each ray, in any order.
#[inline]
pub fn closest_of_each(
    world: &World,
    rays: impl Iterator<Item = (usize, Ray)>,
    filter: &Filter,
    write: impl FnMut(usize, Option<Hit>),
) {
    let mut batch = Batch::new(world, filter, write);
    rays.for_each(|(index, ray)| batch.add(index, &ray, 0.0));
    batch.flush();
}

/// Takes rays one at a time, and answers them a group at a time.
pub(super) struct Batch<'a, W> {
    world: &'a World,
    filter: &'a Filter<'a>,
    write: W,
    waiting: usize,
    casts: [Cast; GROUP],
    terrain: [(usize, Option<Hit>); GROUP],
}

impl<'a, W: FnMut(usize, Option<Hit>)> Batch<'a, W> {
    #[inline]
    pub fn new(world: &'a World, filter: &'a Filter<'a>, write: W) -> Self {
        let unused = Cast::new(Ray { origin: DVec3::ZERO, direction: DVec3::X, max: 0.0 }, 0.0);
        Self { world, filter, write, waiting: 0, casts: [unused; GROUP], terrain: [(0, None); GROUP] }
    }

    /// Adds a ray that hits no block within `clear` cells.
    #[inline(always)]
    pub fn add(&mut self, index: usize, ray: &Ray, clear: f64) {
        let cast = &mut self.casts[self.waiting];
        *cast = self.filter.cast(ray, 0.0);
        let terrain = closest_terrain(self.world, cast, self.filter, clear);
        if self.world.entities.is_empty() {
            return (self.write)(index, terrain);
        }
        let waiting = &mut self.terrain[self.waiting];
        (waiting.0, waiting.1) = (index, None);
        // Most of a hit's bytes need no copy when there is none.
        if terrain.is_some() {
            waiting.1 = terrain;
        }
        self.waiting += 1;
        if self.waiting == GROUP {
            self.flush();
        }
    }

    /// Reports a miss for a pixel that has no ray.
    pub fn add_miss(&mut self, index: usize) {
        (self.write)(index, None);
    }

    /// Answers the rays that are waiting.
    pub fn flush(&mut self) {
        let count = std::mem::take(&mut self.waiting);
        let mut entities = [None; GROUP];
        self.world.entities.closest_batch(
            &self.casts[..count],
            &self.filter.entities,
            &mut entities[..count],
        );
        for ((index, terrain), entity) in self.terrain[..count].iter().zip(&entities) {
            // Each outcome has a call of its own, so that its hit is written straight from where it is.
            match (terrain, entity) {
                (None, None) => (self.write)(*index, None),
                (None, Some(entity)) => (self.write)(*index, Some((*entity).into())),
                (Some(_), _) => (self.write)(*index, nearer(*terrain, *entity)),
            }
        }
    }
}
