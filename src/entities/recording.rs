//! Recording the entities in the history.
//!
//! The new samples are stored first, where no query can reach them yet. If memory runs out they are taken back, so a
//! frame is recorded whole or not at all.

use super::history::{Blend, Changes, History, HistorySettings, OPEN, Sample, SampleIndex};
use super::record::marks;
use super::{Entities, EntityRef};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::memory;

/// The frame that is being recorded.
#[derive(Clone, Copy)]
struct Tick {
    number: u64,
    /// A longer step is a teleport.
    longest_step: f64,
}

impl Entities {
    #[inline]
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Starts an empty history, or with `None` turns it off. It returns the old one, to be freed outside the lock.
    pub fn configure_history(&mut self, settings: Option<HistorySettings>) -> History {
        self.history.samples.release_shapes(&mut self.shapes);
        std::mem::replace(&mut self.history, History::new(settings))
    }

    /// Records the entities as they are, as the state at `time`.
    pub fn record_history(&mut self, time: f64) -> Result<()> {
        let off = || error!(InvalidArgument, "world keeps no history; call aimcast_history_configure first");
        let settings = self.history.settings().ok_or_else(off)?;
        let last = self.history.frames.back().map(|frame| frame.time);
        let newest = last.unwrap_or(time);
        ensure!(
            time >= newest,
            "time is {time:?}, but {newest:?} is already recorded; aimcast_history_configure starts afresh"
        );
        let tick = Tick {
            number: self.history.number(self.history.frames.len()),
            longest_step: settings.teleport_speed * (time - newest),
        };

        let mut changes = Changes::default();
        let tree = self.sample_all(tick, &mut changes).and_then(|()| self.history.prepare(&changes));
        let tree =
            tree.inspect_err(|_| self.history.samples.take_back(&changes.started, &mut self.shapes))?;
        // A paused game must not push the past out of the history.
        if last == Some(time) && changes.started.is_empty() && changes.ended.is_empty() {
            return Ok(());
        }
        for &index in &changes.started {
            self.records[self.history.samples[index].id.slot()].take_mark(marks::UNRECORDED);
        }
        self.history.commit(tick.number, time, tree, changes);
        self.history.expire(time - settings.duration, settings.max_frames, &mut self.shapes);
        Ok(())
    }

    /// Compares every slot with its newest sample, and stores a new one for each entity that differs.
    fn sample_all(&mut self, tick: Tick, changes: &mut Changes) -> Result<()> {
        memory::lengthen(&mut self.history.latest, self.ids.slots(), || None)?;
        for slot in 0..self.ids.slots() {
            let (id, latest) = (self.ids.at(slot), self.history.latest[slot]);
            let previous = latest.filter(|&index| self.history.samples[index].id == id);
            if let Some(index) = previous
                && self.is_unchanged(&self.history.samples[index])
            {
                if self.history.samples[index].first + 1 == tick.number && self.records[slot].is_active() {
                    memory::push(&mut changes.rested, index)?;
                }
                continue;
            }
            if let Some(index) = latest {
                memory::push(&mut changes.ended, index)?;
            }
            if id != Id::NONE {
                changes.started.try_reserve(1)?;
                let index = self.sample(slot, previous, tick)?;
                changes.started.push(index);
                if let Some(previous) = previous.filter(|_| self.history.samples[index].blend.is_none()) {
                    memory::push(&mut changes.cut_off, previous)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn is_unchanged(&self, sample: &Sample) -> bool {
        let slot = sample.id.slot();
        let entity = EntityRef::new(self, slot);
        entity.pose() == sample.pose
            && self.records[slot].marks & marks::UNRECORDED == 0
            && entity.extras() == sample.extras
    }

    /// Stores a sample of the entity in `slot`. If that fails, nothing is stored.
    fn sample(&mut self, slot: usize, previous: Option<SampleIndex>, tick: Tick) -> Result<SampleIndex> {
        let (entity, record) = (EntityRef::new(self, slot), &self.records[slot]);
        let (pose, extras) = (entity.pose(), entity.extras());
        let samples = &mut self.history.samples;
        let before = previous.map(|index| &samples[index]);
        let shared = before.filter(|_| record.marks & marks::UNRECORDED == 0).map(|before| before.record);

        // An entity that is put in a pool, or taken from one, does not travel there.
        let is_continuous = |before: &&Sample| {
            record.is_active()
                && samples.record(before).is_active()
                && before.pose.position.distance(pose.position) <= tick.longest_step
        };
        let blend = before.filter(is_continuous).map(|before| match shared {
            Some(_) => Blend::rigid(before.record),
            None => Blend::between(before.record, &samples.record(before).form, &record.form),
        });

        let copy = match shared {
            Some(index) => index,
            None => samples.add_record(record.try_clone(self.up, &self.shapes)?, &mut self.shapes)?,
        };
        let (id, first) = (record.id, tick.number);
        let sample =
            Sample { pose, id, first, end: OPEN, record: copy, previous, blend, extras, ..Sample::default() };
        samples.samples.add(sample).inspect_err(|_| {
            if shared.is_none() {
                samples.remove_record(copy, &mut self.shapes);
            }
        })
    }
}
