//! One entity as it was for a run of frames.

use std::ops::{Index, IndexMut};

use glam::DQuat;

use super::blend::{self, Blend};
use super::pool::Pool;
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::{Aabb, Pose};
use crate::entities::record::{Extras, Record};
use crate::entities::shape_store::ShapeStore;

pub type SampleIndex = u32;

/// The `end` of a sample that still holds.
pub const OPEN: u64 = u64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub pose: Pose,
    pub id: Id,
    /// The number of the first frame at which it holds, and of the first at which it no longer does.
    pub first: u64,
    pub end: u64,
    /// The index of its copy of the entity's record. Samples that differ only in pose or velocity share one.
    pub record: u32,
    /// The entity's sample before this one. It is freed once `first` is the oldest frame.
    pub previous: Option<SampleIndex>,
    /// How `previous` leads up to this sample, or `None` if the entity appeared or jumped here.
    pub blend: Option<Blend>,
    pub extras: Extras,
    /// Whether a later sample has taken over `record`.
    pub is_record_inherited: bool,
    /// Whether it is in the resting tree.
    pub is_resting: bool,
}

impl Default for Sample {
    fn default() -> Self {
        Self {
            pose: Pose::IDENTITY,
            id: Id::NONE,
            first: 0,
            end: 0,
            record: 0,
            previous: None,
            blend: None,
            extras: Extras::default(),
            is_record_inherited: false,
            is_resting: false,
        }
    }
}

/// The samples, and the copies of records that they refer to.
#[derive(Default)]
pub struct Samples {
    pub samples: Pool<Sample>,
    pub(super) records: Pool<Record>,
    /// What the records hold on the heap.
    record_bytes: usize,
}

impl Samples {
    #[inline]
    pub fn record(&self, sample: &Sample) -> &Record {
        &self.records[sample.record]
    }

    /// The sample that one with a blend starts from.
    #[inline]
    pub fn before(&self, sample: &Sample) -> &Sample {
        &self[sample.previous.expect("a blend starts from a sample")]
    }

    /// Stores a copy of a record, which keeps its shapes alive.
    pub fn add_record(&mut self, copy: Record, shapes: &mut ShapeStore) -> Result<u32> {
        let index = self.records.add(copy)?;
        shapes.add_users(&self.records[index].form);
        self.record_bytes += self.records[index].heap_bytes();
        Ok(index)
    }

    pub fn remove_record(&mut self, index: u32, shapes: &mut ShapeStore) {
        let record = self.records.remove(index);
        shapes.remove_users(&record.form);
        self.record_bytes -= record.heap_bytes();
    }

    /// Lets go of every record's shapes, before the whole history is dropped.
    pub fn release_shapes(&self, shapes: &mut ShapeStore) {
        let records = (0..self.records.slots() as u32).filter_map(|index| self.records.get(index));
        records.for_each(|record| shapes.remove_users(&record.form));
    }

    /// A box in the world that holds a sample.
    pub fn bounds(&self, sample: &Sample) -> Aabb {
        self.extent(sample, sample.pose.rotation).moved(sample.pose.position)
    }

    /// A box in the world that holds a sample, and the entity all the way there from the sample before.
    pub fn swept_bounds(&self, sample: &Sample) -> Aabb {
        let Some(Blend { drift, .. }) = sample.blend else { return self.bounds(sample) };
        let before = self.before(sample);
        let (from, to) = (before.pose, sample.pose);
        // A point of the body moves on an arc, which is never farther from its chord than the sagitta.
        let ends = self.extent(before, from.rotation).union(&self.extent(before, to.rotation));
        let sagitta = self.radius(before) * blend::sagitta(from.rotation, to.rotation);
        let (extent, path) =
            (ends.grown(sagitta + f64::from(drift)), Aabb::spanning(from.position, to.position));
        Aabb::new(path.min + extent.min, path.max + extent.max).union(&self.bounds(sample))
    }

    /// No point of a sample's body is farther than this from its position.
    pub fn radius(&self, sample: &Sample) -> f64 {
        let Aabb { min, max } = self.extent(sample, DQuat::IDENTITY);
        min.abs().max(max.abs()).length()
    }

    fn extent(&self, sample: &Sample, rotation: DQuat) -> Aabb {
        self.record(sample).local_bounds.aabb(rotation)
    }

    pub fn heap_bytes(&self) -> usize {
        self.samples.heap_bytes() + self.records.heap_bytes() + self.record_bytes
    }
}

impl Index<SampleIndex> for Samples {
    type Output = Sample;

    #[inline]
    fn index(&self, index: SampleIndex) -> &Sample {
        &self.samples[index]
    }
}

impl IndexMut<SampleIndex> for Samples {
    #[inline]
    fn index_mut(&mut self, index: SampleIndex) -> &mut Sample {
        &mut self.samples[index]
    }
}
