//! The entity store: entities, the shapes that they share, and the trees that find them.

mod body;
mod broad_phase;
mod change;
mod filter;
mod local_bounds;
mod query;
mod record;
mod shape_store;
mod view;

use std::fmt::Display;

pub use body::{Body, DRAGON_PARTS, Form, Part, Upright};
use broad_phase::BroadPhase;
pub use change::Change;
pub use filter::{EntityFilter, flags};
use glam::DVec3;
pub use query::EntityHit;
pub use record::PointDef;
use record::Record;
use shape_store::ShapeStore;
pub use view::EntityRef;

use crate::base::error::{Error, Result};
use crate::base::ids::{Id, IdTable, Kind};
use crate::base::math::Pose;
use crate::base::memory::heap_bytes;
use crate::shapes::Shape;

/// A world's entities and the shapes that they share.
pub struct Entities {
    ids: IdTable,
    /// By slot.
    records: Vec<Record>,
    /// Where each entity is, by slot.
    broad_phase: BroadPhase,
    shapes: ShapeStore,
    /// How many entities have a pick radius, and a radius that none of theirs exceeds.
    padded: usize,
    max_pick_radius: f64,
    /// How many entities have a priority other than 0.
    prioritised: usize,
    /// What the records hold on the heap.
    record_bytes: usize,
}

impl Default for Entities {
    fn default() -> Self {
        Self {
            ids: IdTable::new(Kind::Entity),
            records: Vec::new(),
            broad_phase: BroadPhase::default(),
            shapes: ShapeStore::default(),
            padded: 0,
            max_pick_radius: 0.0,
            prioritised: 0,
            record_bytes: 0,
        }
    }
}

impl Entities {
    pub fn add_shape(&mut self, shape: Shape) -> Result<Id> {
        self.shapes.add(shape)
    }

    /// Ends a shape's id. The shape itself lives on while an entity uses it.
    pub fn release_shape(&mut self, id: Id) -> Result<()> {
        self.shapes.release(id)
    }

    /// A part for a [`Body`], which must be used before the shapes change.
    pub fn part(&self, shape: Id, pose: Pose, scale: DVec3) -> Result<Part> {
        let slot = self.shapes.slot(shape)?;
        let size = scale.abs();
        ensure!(
            size.min_element() == size.max_element() || !self.shapes.get(slot).needs_uniform_scale(),
            "scale is {scale}, but a sphere or a capsule needs the same size on each axis"
        );
        Ok(Part::new(slot, self.shapes.get(slot), pose, scale))
    }

    /// Removes every entity and shape. Their ids stay stale.
    pub fn clear(&mut self) {
        let mut old = std::mem::take(self);
        old.ids.clear();
        old.shapes.clear();
        (self.ids, self.shapes) = (old.ids, old.shapes);
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.ids.count()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// The shapes in memory, which include those that were released but are still in use.
    pub fn shape_count(&self) -> usize {
        self.shapes.count()
    }

    pub fn heap_bytes(&self) -> usize {
        let records = heap_bytes(&self.records) + self.record_bytes;
        records + self.ids.heap_bytes() + self.broad_phase.heap_bytes() + self.shapes.heap_bytes()
    }

    /// A radius that no entity's pick radius exceeds.
    pub fn max_pick_radius(&self) -> f64 {
        if self.padded == 0 { 0.0 } else { self.max_pick_radius }
    }

    /// Whether any entity has a priority other than 0.
    pub fn has_priorities(&self) -> bool {
        self.prioritised > 0
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<EntityRef<'_>> {
        // The record is what the caller reads next, so asking it spares a look at the table of ids.
        let is_alive = id != Id::NONE && self.records.get(id.slot()).is_some_and(|record| record.id == id);
        is_alive.then(|| EntityRef::new(self, id.slot()))
    }

    /// The entity that an argument called `name` names.
    pub fn find(&self, id: Id, name: &str) -> Result<EntityRef<'_>> {
        self.check(id, name).map(|()| EntityRef::new(self, id.slot()))
    }

    /// Checks that `id` is alive, for an argument called `name`.
    #[inline(always)]
    pub fn check(&self, id: Id, name: impl Display) -> Result<()> {
        #[cold]
        fn unknown(id: Id, name: impl Display) -> Error {
            error!(UnknownId, "{name} is {:#x}, which names no entity of this world", id.0)
        }
        if self.ids.slot(id).is_some() { Ok(()) } else { Err(unknown(id, name)) }
    }
}
