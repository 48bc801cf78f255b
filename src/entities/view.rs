//! One entity, as queries see it.

use std::mem::offset_of;

use glam::DVec3;

use super::history::Past;
use super::record::{Extras, Record};
use super::{Entities, Form, Upright};
use crate::base::hint::prefetch;
use crate::base::ids::Id;
use crate::base::math::{Aabb, Pose};
use crate::bvh::Bvh;
use crate::shapes::{Shape, ShapeInstance};

/// An entity, seen as those of its parts that are switched on and on some layers, now or at a past time.
#[derive(Clone, Copy)]
pub struct EntityRef<'a> {
    store: &'a Entities,
    record: &'a Record,
    slot: u32,
    layers: u32,
    /// For a past time. `record` is then the history's copy.
    past: Option<Past<'a>>,
}

/// A place on an entity to lock on to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockPoint {
    /// In the world.
    pub position: DVec3,
    pub priority: f64,
    pub enabled: bool,
}

impl<'a> EntityRef<'a> {
    #[inline(always)]
    pub(super) fn new(store: &'a Entities, slot: usize) -> Self {
        Self { store, record: &store.records[slot], slot: slot as u32, layers: u32::MAX, past: None }
    }

    #[inline]
    pub(super) fn in_past(store: &'a Entities, record: &'a Record, past: Past<'a>) -> Self {
        Self { store, record, slot: record.id.slot() as u32, layers: u32::MAX, past: Some(past) }
    }

    #[inline(always)]
    pub(super) fn on_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Starts to fetch what a cast reads, so that the cache misses overlap.
    #[inline(always)]
    pub(super) fn prefetch(self) {
        prefetch(self.record, offset_of!(Record, priority));
        prefetch(self.store.broad_phase.pose(self.slot as usize), size_of::<Pose>());
    }

    /// Starts to fetch all the parts of a body in the past, which unlike the present is seldom in the cache.
    #[inline(always)]
    pub(super) fn prefetch_past_parts(self) {
        if let Some(past) = self.past {
            past.prefetch_parts(&self.store.history, self.form());
        }
    }

    /// Starts to fetch what lock-on reads: a cast's data, the priority and the list of lock points.
    #[inline(always)]
    pub fn prefetch_details(self) {
        self.prefetch();
        prefetch(&raw const self.record.points, size_of::<usize>());
    }

    /// Starts to fetch the shape of a body that has one part. This has to wait for the entity's record.
    #[inline(always)]
    pub fn prefetch_shape(self) {
        if let Some(shape) = self.lone_shape() {
            prefetch(shape, size_of::<Shape>());
        }
    }

    #[inline]
    pub fn id(self) -> Id {
        self.record.id
    }

    #[inline]
    pub fn user_data(self) -> u64 {
        self.record.user_data
    }

    #[inline]
    pub fn group(self) -> u64 {
        self.record.group
    }

    #[inline]
    pub fn layers(self) -> u32 {
        self.record.layers
    }

    /// The layers of all the parts that are switched on.
    #[inline(always)]
    pub(super) fn visible_layers(self) -> u32 {
        self.record.visible_layers
    }

    #[inline]
    pub fn flags(self) -> u32 {
        self.record.flags
    }

    #[inline]
    pub fn pick_radius(self) -> f64 {
        self.record.pick_radius
    }

    #[inline]
    pub fn priority(self) -> f64 {
        self.record.priority
    }

    /// As the host last gave it, in units a second.
    #[inline]
    pub fn velocity(self) -> DVec3 {
        self.extras().velocity
    }

    /// The distance that the entity asks a lock-on camera to keep, or 0 for none.
    #[inline]
    pub fn camera_distance(self) -> f64 {
        self.extras().camera_distance
    }

    #[inline]
    pub(super) fn extras(self) -> Extras {
        match self.past {
            None => self.store.extras.get(self.slot as usize).copied().unwrap_or_default(),
            Some(past) => past.extras(&self.store.history),
        }
    }

    #[inline(always)]
    pub fn pose(self) -> Pose {
        match self.past {
            None => *self.store.broad_phase.pose(self.slot as usize),
            Some(past) => past.pose(&self.store.history),
        }
    }

    /// A part's pose in the entity's frame.
    fn part_pose(self, index: usize) -> Pose {
        match self.past {
            None => self.form().part_pose(index),
            Some(past) => past.part_pose(&self.store.history, self.form(), index),
        }
    }

    /// `margin`, widened to cover how far the parts may be from where [`EntityRef::form`] has them. They are elsewhere
    /// only at a time between two frames of the history.
    #[inline(always)]
    pub(super) fn with_drift(self, margin: f64) -> f64 {
        self.past.map_or(margin, |past| margin + past.drift())
    }

    #[inline]
    pub fn form(self) -> &'a Form {
        &self.record.form
    }

    /// The size of an entity that is one upright box.
    pub fn upright(self) -> Option<Upright> {
        if let Form::Upright(size, _) = self.form() { Some(*size) } else { None }
    }

    pub fn eye(self) -> DVec3 {
        self.pose().position + self.store.up * self.record.eye_height
    }

    /// A point on the body that ignores its animation. It is fixed in the entity's frame, at the centre of the main
    /// part as the body was described. If a pose takes that part away from there, it is the part's nearest point.
    pub fn anchor(self) -> DVec3 {
        let (rest, main) = (self.pose().point(self.record.anchor), usize::from(self.record.main_part));
        if self.has_part(main) { self.part(main).nearest_point(rest) } else { self.nearest_point(rest) }
    }

    /// The box around its parts' boxes.
    #[inline]
    pub fn bounds(self) -> Aabb {
        if self.part_count() == 1 {
            return self.part(0).bounds();
        }
        self.parts().fold(Aabb::EMPTY, |all, part| all.union(&part.bounds()))
    }

    /// A box that holds it, which is quicker to get than [`EntityRef::bounds`]. Its size depends on how the entity
    /// has moved, so it may only cull.
    #[inline]
    pub fn loose_bounds(self) -> Aabb {
        if self.past.is_none() {
            self.store.broad_phase.bounds(self.slot as usize)
        } else {
            self.past_bounds()
        }
    }

    #[inline(never)]
    fn past_bounds(self) -> Aabb {
        let Pose { position, rotation } = self.pose();
        self.record.local_bounds.aabb(rotation).grown(self.with_drift(0.0)).moved(position)
    }

    /// The number of parts in the body, whether or not they are in this view.
    #[inline(always)]
    pub fn part_count(self) -> usize {
        self.form().part_count()
    }

    /// Whether a part is in this view. If none would be, all are.
    #[inline(always)]
    pub fn has_part(self, index: usize) -> bool {
        let layers = self.layers & self.visible_layers();
        layers == 0 || self.form().part_state(index).is_none_or(|state| state.visible_layers() & layers != 0)
    }

    /// The shared shape of a body that has only one part.
    #[inline(always)]
    pub(super) fn lone_shape(self) -> Option<&'a Shape> {
        if let Form::OnePart(part) = self.form() { Some(self.store.shapes.get(part.shape)) } else { None }
    }

    /// Any part of the body, in the world.
    #[inline(always)]
    pub fn part(self, index: usize) -> ShapeInstance<'a> {
        self.part_at(index, &self.pose())
    }

    /// [`EntityRef::part`], for a caller that already has the entity's pose.
    #[inline(always)]
    pub(super) fn part_at(self, index: usize, pose: &Pose) -> ShapeInstance<'a> {
        if self.past.is_some() {
            return self.past_part(index, pose);
        }
        self.form().instance(index, pose, &self.store.shapes)
    }

    #[inline(never)]
    fn past_part(self, index: usize, pose: &Pose) -> ShapeInstance<'a> {
        self.form().reposed_instance(index, pose, Some(&self.part_pose(index)), &self.store.shapes)
    }

    #[inline(always)]
    pub(super) fn part_tree(self) -> Option<&'a Bvh> {
        self.form().part_tree()
    }

    /// The parts in this view, in the world. There is at least one.
    #[inline(always)]
    pub fn parts(self) -> impl Iterator<Item = ShapeInstance<'a>> + Clone {
        self.indexed_parts().map(|(_, part)| part)
    }

    /// [`EntityRef::parts`], each with its index in the body.
    #[inline(always)]
    pub fn indexed_parts(self) -> impl Iterator<Item = (u32, ShapeInstance<'a>)> + Clone {
        let indices = (0..self.part_count()).filter(move |&index| self.has_part(index));
        indices.map(move |index| (index as u32, self.part(index)))
    }

    /// Its lock points. One that follows a part is disabled while that part is switched off.
    pub fn lock_points(self) -> impl ExactSizeIterator<Item = LockPoint> + Clone + use<'a> {
        // Inlined, so that a caller who asks only whether a point is enabled does not pay for its position.
        self.record.points.iter().map(
            #[inline(always)]
            move |point| {
                let part = point.part.map(|part| part as usize);
                let offset = part.map_or(point.offset, |part| self.part_pose(part).point(point.offset));
                let state = part.and_then(|part| self.form().part_state(part));
                let enabled = point.enabled && state.is_none_or(|state| state.is_enabled);
                LockPoint { position: self.pose().point(offset), priority: point.priority, enabled }
            },
        )
    }
}
