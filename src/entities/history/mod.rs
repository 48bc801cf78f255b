//! A bounded history of the entities, for lag compensation.
//!
//! The host records a *frame* at the end of each tick. A frame stores a new [`Sample`] only for the entities that
//! changed in that tick, so a sample holds for a run of frames, and scenery is stored once.
//!
//! ```text
//!   frame      1     2     3     4     5
//!   wall       o-----------------------o      one sample, in the resting tree
//!   runner     o     o     o-----------o      three samples, linked from newest to oldest
//! ```
//!
//! Two trees find the entities at a time in the tick that leads up to a frame. That frame's own tree holds what changed
//! in the tick, in boxes that are swept over it. The resting tree holds the samples that lasted a whole tick.
//!
//! - `sample` stores the samples, in a `pool`, and `blend` interpolates between two of them.
//! - `frames` commits and expires frames.
//!
//! The entity store fills a history in its `recording` module, and reads it in `rewind` and `reach`.

mod blend;
mod frames;
mod pool;
mod sample;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use blend::{Blend, Past, travel};
pub use frames::Changes;
use sample::Samples;
pub use sample::{OPEN, Sample, SampleIndex};

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::memory::heap_bytes;
use crate::bvh::{Bvh, DynamicBvh};

/// The most frames that a history can be asked to keep. Finding an entity by its id walks back through its samples.
pub const MAX_HISTORY_FRAMES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct HistorySettings {
    /// The seconds to keep, which are more than 0.
    pub duration: f64,
    /// At least 2.
    pub max_frames: usize,
    /// An entity that goes faster than this from one frame to the next has teleported, and is not interpolated.
    pub teleport_speed: f64,
}

/// The end of one tick.
pub struct Frame {
    pub time: f64,
    /// Its items are the samples that start at this frame, and those that end here without blending into another.
    pub tree: Bvh,
    /// The samples that held until the frame before. They are freed when that frame expires.
    ended: Vec<SampleIndex>,
}

#[derive(Default)]
pub struct History {
    /// `None` while the history is off, in which case nothing here is on the heap.
    settings: Option<HistorySettings>,
    /// Oldest first. Their times never decrease.
    pub(super) frames: VecDeque<Frame>,
    /// How many frames have expired. Frames are numbered from 1, so that a vacant sample belongs to none.
    expired: u64,
    pub(super) samples: Samples,
    /// Each entity's newest sample, by slot.
    pub(super) latest: Vec<Option<SampleIndex>>,
    pub(super) resting: DynamicBvh,
}

impl History {
    pub(super) fn new(settings: Option<HistorySettings>) -> Self {
        Self { settings, ..Self::default() }
    }

    pub fn settings(&self) -> Option<HistorySettings> {
        self.settings
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The times that can be asked about.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        Some(self.frames.front()?.time..=self.frames.back()?.time)
    }

    /// Checks that `time`, which is called `name`, can be asked about.
    pub fn check_time(&self, time: f64, name: &str) -> Result<()> {
        ensure!(
            self.settings.is_some(),
            "{name} asks about the past, but this world keeps no history; call aimcast_history_configure"
        );
        let empty =
            || error!(OverLimit, "{name} is {time:?}, but the history is empty until aimcast_history_record");
        let (oldest, newest) = self.range().ok_or_else(empty)?.into_inner();
        ensure!(
            oldest <= time && time <= newest,
            OverLimit,
            "{name} is {time:?}, but the history runs from {oldest:?} to {newest:?}"
        );
        Ok(())
    }

    pub fn heap_bytes(&self) -> usize {
        let frames = self.frames.iter().map(|frame| frame.tree.heap_bytes() + heap_bytes(&frame.ended));
        frames.sum::<usize>()
            + self.frames.capacity() * size_of::<Frame>()
            + self.samples.heap_bytes()
            + heap_bytes(&self.latest)
            + self.resting.heap_bytes()
    }

    /// An entity's samples, from the newest to the oldest that is kept.
    pub fn samples_of(&self, id: Id) -> impl Iterator<Item = &Sample> {
        let latest = self.latest.get(id.slot()).copied().flatten().map(|index| &self.samples[index]);
        std::iter::successors(latest.filter(|sample| sample.id == id), |sample| {
            sample.previous.filter(|_| sample.first > self.number(0)).map(|index| &self.samples[index])
        })
    }

    /// The number of the frame at `index` of `frames`.
    #[inline]
    pub(super) fn number(&self, index: usize) -> u64 {
        self.expired + 1 + index as u64
    }

    /// The time of the frame with this number, or of the nearest that is kept. There must be one.
    pub(super) fn time_of(&self, number: u64) -> f64 {
        let index = number.saturating_sub(self.number(0)).min(self.frames.len() as u64 - 1);
        self.frames[index as usize].time
    }
}
