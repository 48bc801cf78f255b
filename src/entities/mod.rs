//! The entity store: entities, the shapes that they share, and the trees that find them.

mod anchor;
mod body;
mod broad_phase;
mod change;
mod closest;
mod compound;
mod filter;
mod history;
mod local_bounds;
mod margin;
mod mid_phase;
mod motion;
mod packet;
mod paged;
mod part;
mod query;
mod reach;
mod record;
mod recording;
mod rewind;
mod shape_store;
mod view;

use std::fmt::Display;

pub use body::{Body, DRAGON_PARTS, Form, Upright};
use broad_phase::BroadPhase;
pub use change::Change;
pub use filter::{EntityFilter, flags};
use glam::DVec3;
use history::History;
pub use history::{HistorySettings, MAX_HISTORY_FRAMES};
pub use local_bounds::CORNER_GROWTH;
pub use margin::scaled_box;
pub use motion::{Move, PartMove};
use paged::{PageUse, Paged};
pub use part::{Part, PartState};
pub use query::EntityHit;
pub use reach::Reach;
pub use record::PointDef;
use record::{Extras, Record};
use shape_store::ShapeStore;
pub use view::EntityRef;

use crate::base::error::{Error, Result};
use crate::base::ids::{Id, IdTable, Kind};
use crate::base::math::Pose;
use crate::shapes::Shape;

/// A world's entities and the shapes that they share.
pub struct Entities {
    /// The world's up axis.
    up: DVec3,
    ids: IdTable,
    page_use: PageUse,
    /// By slot.
    records: Paged<Record>,
    /// By slot. A slot with no page has the defaults.
    extras: Paged<Extras>,
    /// Where each entity is, by slot.
    broad_phase: BroadPhase,
    shapes: ShapeStore,
    /// How many entities have a priority other than 0.
    prioritised: usize,
    /// The highest priority that was given since no entity had one.
    max_priority: f64,
    /// What the records hold on the heap.
    record_bytes: usize,
    history: History,
}

impl Entities {
    pub fn new(up: DVec3) -> Self {
        Self {
            up,
            ids: IdTable::new(Kind::Entity),
            page_use: PageUse::default(),
            records: Paged::default(),
            extras: Paged::default(),
            broad_phase: BroadPhase::default(),
            shapes: ShapeStore::default(),
            prioritised: 0,
            max_priority: 0.0,
            record_bytes: 0,
            history: History::default(),
        }
    }

    pub fn add_shape(&mut self, shape: Shape) -> Result<Id> {
        self.shapes.add(shape)
    }

    /// Ends a shape's id. The shape itself lives on while an entity uses it.
    pub fn release_shape(&mut self, id: Id) -> Result<()> {
        self.shapes.release(id)
    }

    /// A part for a [`Body`], which must be used before the shapes change.
    pub fn part(&self, shape: Id, pose: Pose, scale: DVec3, state: PartState) -> Result<Part> {
        Part::new(self.shapes.slot(shape)?, pose, scale, state, &self.shapes)
    }

    /// The form of a [`Body`] that is made of parts, or the first error among them.
    pub fn form_of(&self, parts: impl ExactSizeIterator<Item = Result<Part>>) -> Result<Form> {
        Form::parts(parts, &self.shapes)
    }

    /// Removes every entity and shape, whose ids stay stale. It returns them, for the caller to free outside the lock.
    pub fn clear(&mut self) -> Self {
        let mut old = std::mem::replace(self, Self::new(self.up));
        std::mem::swap(&mut self.ids, &mut old.ids);
        self.ids.clear();
        self.shapes = old.shapes.successor();
        self.history = History::new(old.history.settings());
        old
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
        let records = self.records.heap_bytes() + self.extras.heap_bytes() + self.record_bytes;
        records
            + self.page_use.heap_bytes()
            + self.ids.heap_bytes()
            + self.broad_phase.heap_bytes()
            + self.shapes.heap_bytes()
            + self.history.heap_bytes()
    }

    /// Whether any entity has a priority other than 0.
    pub fn has_priorities(&self) -> bool {
        self.prioritised > 0
    }

    /// A bound, of 0 or more, that no entity's priority exceeds.
    pub fn max_priority(&self) -> f64 {
        if self.has_priorities() { self.max_priority } else { 0.0 }
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<EntityRef<'_>> {
        // The record is what the caller reads next, so asking it spares a look at the table of ids.
        let is_alive = id != Id::NONE && self.records.get(id.slot()).is_some_and(|record| record.id == id);
        is_alive.then(|| EntityRef::new(self, id.slot()))
    }

    /// The entity `id` as [`EntityFilter::view`] shows it at the filter's time, whether or not the filter accepts it.
    #[inline]
    pub fn view(&self, id: Id, filter: &EntityFilter) -> Option<EntityRef<'_>> {
        let present = self.get(id)?;
        Some(filter.view(filter.time.map_or(Some(present), |time| self.at(time)?.get(id))?))
    }

    /// [`Entities::view`] of the entity that an argument called `name` names.
    pub fn find_view(&self, id: Id, filter: &EntityFilter, name: &str) -> Result<EntityRef<'_>> {
        self.check(id, name)?;
        let too_new = || error!(UnknownId, "{name} is {:#x}, which had not been added at filter.time", id.0);
        self.view(id, filter).ok_or_else(too_new)
    }

    /// The entity that an argument called `name` names.
    pub fn find(&self, id: Id, name: &str) -> Result<EntityRef<'_>> {
        self.check(id, name).map(|()| EntityRef::new(self, id.slot()))
    }

    #[inline(always)]
    pub fn contains(&self, id: Id) -> bool {
        self.ids.slot(id).is_some()
    }

    /// Checks that `id` is alive, for an argument called `name`.
    #[inline(always)]
    pub fn check(&self, id: Id, name: impl Display) -> Result<()> {
        if self.contains(id) { Ok(()) } else { Err(unknown_entity(id, name)) }
    }
}

/// The error for an argument called `name` whose id names no entity.
#[cold]
fn unknown_entity(id: Id, name: impl Display) -> Error {
    error!(UnknownId, "{name} is {:#x}, which names no entity of this world", id.0)
}
