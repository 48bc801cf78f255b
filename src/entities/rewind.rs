//! Finding the entities as they were at a past time. An entity that has been removed since is never found.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::history::{Past, Sample, SampleIndex};
use super::query::search;
use super::{Entities, EntityRef};
use crate::base::hint;
use crate::base::ids::Id;
use crate::base::math::{Aabb, Ray, lesser};
use crate::bvh::Bvh;

/// The entities at one past time.
#[derive(Clone, Copy)]
pub struct Rewound<'a> {
    store: &'a Entities,
    /// The number of the frame that ends the time's tick, and that frame's tree.
    frame: u64,
    tree: &'a Bvh,
    /// How much of that tick has passed. It is 1 only at the frame's own time.
    fraction: f64,
}

impl Entities {
    /// The entities at `time`, or `None` if that is outside the history. Of frames with the same time, the last holds.
    pub(super) fn at(&self, time: f64) -> Option<Rewound<'_>> {
        let frames = &self.history.frames;
        let after = frames.partition_point(|frame| frame.time <= time);
        let start = frames[after.checked_sub(1)?].time;
        let (index, fraction) = match start == time {
            true => (after - 1, 1.0),
            false => (after, lesser(Past::LAST_FRACTION, (time - start) / (frames.get(after)?.time - start))),
        };
        Some(Rewound { store: self, frame: self.history.number(index), tree: &frames[index].tree, fraction })
    }

    /// An entity at `fraction` of the way to one of its samples.
    #[inline]
    pub(super) fn past_entity<'a>(&'a self, sample: &'a Sample, fraction: f64) -> EntityRef<'a> {
        let past = Past { sample, fraction };
        EntityRef::in_past(self, past.record(&self.history), past)
    }
}

impl<'a> Rewound<'a> {
    /// The entity `id`, unless it did not exist yet.
    pub fn get(self, id: Id) -> Option<EntityRef<'a>> {
        let mut samples = self.store.history.samples_of(id).take_while(|sample| sample.end >= self.frame);
        samples.find_map(|sample| self.changing(sample).or_else(|| self.resting(sample)))
    }

    /// As [`Entities::near_path`].
    pub fn near_path(self, ray: &Ray, radius: f64, visit: &mut dyn FnMut(EntityRef<'a>) -> f64) {
        let (samples, mut limit) = (&self.store.history.samples.samples, ray.max);
        let prefetch = |index, _| {
            samples.get(index).into_iter().for_each(|sample| hint::prefetch(sample, size_of::<Sample>()))
        };
        for (tree, is_resting) in self.trees() {
            tree.along(ray, radius, limit, prefetch, |item| {
                limit = self.item(item, is_resting).map_or(limit, |entity| lesser(limit, visit(entity)));
                limit
            });
        }
    }

    /// As [`Entities::near_box`].
    pub fn near_box(self, region: &Aabb, visit: &mut dyn FnMut(EntityRef<'a>) -> ControlFlow<()>) {
        let mut flow = ControlFlow::Continue(());
        for (tree, is_resting) in self.trees() {
            if flow.is_continue() {
                tree.within(region, |item| {
                    flow = self.item(item, is_resting).map_or(flow, &mut *visit);
                    flow
                });
            }
        }
    }

    /// As [`Entities::visit`], with no filter.
    pub fn visit(
        self,
        mut lower_bound: &mut dyn FnMut(&Aabb) -> Option<f64>,
        visit: &mut dyn FnMut(EntityRef<'a>) -> f64,
    ) {
        let limit = Cell::new(f64::INFINITY);
        for (tree, is_resting) in self.trees() {
            search(tree, &limit, &mut lower_bound, &mut |item| {
                self.item(item, is_resting).map_or(f64::INFINITY, &mut *visit)
            });
        }
    }

    /// The trees to search, and whether each is the resting tree.
    fn trees(self) -> impl Iterator<Item = (&'a Bvh, bool)> {
        let trees = [(self.tree, false), (self.store.history.resting.tree(), true)];
        trees.into_iter().filter(|(tree, _)| !tree.is_empty())
    }

    /// The entity that an item of a tree stands for at this time. The oldest frame's tree may name samples that have
    /// been freed; what is in their place belongs to no frame or to a later one.
    #[inline]
    fn item(self, index: SampleIndex, is_resting: bool) -> Option<EntityRef<'a>> {
        let sample = self.store.history.samples.samples.get(index)?;
        self.store.ids.slot(sample.id)?;
        if is_resting { self.resting(sample) } else { self.changing(sample) }
    }

    /// The entity, if the sample holds throughout this tick.
    #[inline]
    fn resting(self, sample: &'a Sample) -> Option<EntityRef<'a>> {
        (sample.first < self.frame && self.frame < sample.end).then(|| self.store.past_entity(sample, 1.0))
    }

    /// The entity, if the sample starts or ends with this tick and is the one to be seen now. A sample that blends into
    /// another must be asked after that one.
    #[inline]
    fn changing(self, sample: &'a Sample) -> Option<EntityRef<'a>> {
        let is_under_way = self.fraction < 1.0;
        if sample.first == self.frame {
            (!is_under_way || sample.blend.is_some()).then(|| self.store.past_entity(sample, self.fraction))
        } else {
            (is_under_way && sample.end == self.frame).then(|| self.store.past_entity(sample, 1.0))
        }
    }
}
