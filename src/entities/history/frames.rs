//! Committing a frame to the history, and expiring the oldest.

use super::sample::{Sample, SampleIndex, Samples};
use super::{Frame, History};
use crate::base::error::Result;
use crate::bvh::Bvh;
use crate::entities::shape_store::ShapeStore;

/// What a tick changed.
#[derive(Default)]
pub struct Changes {
    pub started: Vec<SampleIndex>,
    pub ended: Vec<SampleIndex>,
    /// Those of `ended` that are seen until this frame without blending into another sample.
    pub cut_off: Vec<SampleIndex>,
    /// The samples that have now lasted their first whole tick.
    pub rested: Vec<SampleIndex>,
}

impl Samples {
    /// Whether a sample has a record in common with the one before it, which must still be stored.
    fn shares_record(&self, sample: &Sample) -> bool {
        sample.previous.is_some_and(|previous| self[previous].record == sample.record)
    }

    /// Removes the samples of a frame that could not be recorded. The last goes first, so that the pools hand out their
    /// slots in the same order again.
    pub fn take_back(&mut self, started: &[SampleIndex], shapes: &mut ShapeStore) {
        for &index in started.iter().rev() {
            let sample = self.samples.remove(index);
            if !self.shares_record(&sample) {
                self.remove_record(sample.record, shapes);
            }
        }
    }
}

impl History {
    /// Reserves all that [`History::commit`] needs, and builds the new frame's tree.
    pub fn prepare(&mut self, changes: &Changes) -> Result<Bvh> {
        self.frames.try_reserve(1)?;
        if !changes.rested.is_empty() {
            self.resting.reserve(changes.rested.len(), self.samples.samples.slots())?;
        }
        let (samples, number) = (&self.samples, self.number(self.frames.len()));
        let items = changes.started.iter().chain(&changes.cut_off).copied();
        Bvh::build(items.filter(|&index| samples.record(&samples[index]).is_active()), |index| {
            let sample = &samples[index];
            if sample.first == number { samples.swept_bounds(sample) } else { samples.bounds(sample) }
        })
    }

    pub fn commit(&mut self, number: u64, time: f64, tree: Bvh, changes: Changes) {
        for &index in &changes.ended {
            self.samples[index].end = number;
            self.latest[self.samples[index].id.slot()] = None;
        }
        for &index in &changes.started {
            let sample = self.samples[index];
            self.latest[sample.id.slot()] = Some(index);
            if let Some(previous) = sample.previous {
                self.samples[previous].is_record_inherited = self.samples.shares_record(&sample);
            }
        }
        for &index in &changes.rested {
            self.samples[index].is_resting = true;
            self.resting.insert(index);
        }
        self.settle();
        self.frames.push_back(Frame { time, tree, ended: changes.ended });
    }

    /// Drops the oldest frames, but keeps one at or before `horizon` unless that makes more than `max_frames`.
    pub fn expire(&mut self, horizon: f64, max_frames: usize, shapes: &mut ShapeStore) {
        while self.frames.len() > max_frames || self.frames.get(1).is_some_and(|next| next.time <= horizon) {
            self.frames.pop_front();
            self.expired += 1;
            for index in std::mem::take(&mut self.frames[0].ended) {
                let sample = self.samples.samples.remove(index);
                if sample.is_resting {
                    self.resting.remove(index);
                }
                if !sample.is_record_inherited {
                    self.samples.remove_record(sample.record, shapes);
                }
            }
        }
        self.settle();
    }

    fn settle(&mut self) {
        self.resting.settle(&|index| self.samples.bounds(&self.samples[index]));
    }
}
