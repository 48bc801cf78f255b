//! One entity, as queries see it.

use std::mem::offset_of;

use glam::DVec3;

use super::record::Record;
use super::{Entities, EntityHit, Form, Part, Upright};
use crate::base::hint::prefetch;
use crate::base::ids::Id;
use crate::base::math::{Aabb, Pose};
use crate::shapes::{Cast, Contact, ShapeInstance};

/// A living entity.
#[derive(Clone, Copy)]
pub struct EntityRef<'a> {
    store: &'a Entities,
    record: &'a Record,
    slot: usize,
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
        Self { store, record: &store.records[slot], slot }
    }

    /// Starts to fetch what a cast reads, so that the waits overlap.
    #[inline(always)]
    pub(super) fn prefetch(self) {
        prefetch(self.record, offset_of!(Record, priority));
        prefetch(self.store.broad_phase.pose(self.slot), size_of::<Pose>());
    }

    /// Starts to fetch what lock-on reads: that, the priority and the list of lock points.
    #[inline(always)]
    pub fn prefetch_details(self) {
        self.prefetch();
        prefetch(&raw const self.record.points, size_of::<usize>());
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

    #[inline]
    pub fn pose(self) -> Pose {
        *self.store.broad_phase.pose(self.slot)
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
        self.pose().position + self.record.eye
    }

    /// The box around its parts' boxes.
    #[inline]
    pub fn bounds(self) -> Aabb {
        self.parts().fold(Aabb::EMPTY, |all, part| all.union(&part.bounds()))
    }

    /// A box that holds it, which is quicker to get than [`EntityRef::bounds`]. Its size depends on how the entity
    /// has moved, so it may only cull.
    #[inline]
    pub fn loose_bounds(self) -> Aabb {
        self.store.broad_phase.bounds(self.slot)
    }

    /// One of its parts, in the world.
    #[inline(always)]
    pub fn part(self, index: usize) -> ShapeInstance<'a> {
        self.form().instance(index, self.store.broad_phase.pose(self.slot), &self.store.shapes)
    }

    /// Its parts, in the world. There is at least one.
    #[inline(always)]
    pub fn parts(self) -> impl ExactSizeIterator<Item = ShapeInstance<'a>> + Clone {
        (0..self.form().part_count()).map(move |index| self.part(index))
    }

    pub fn lock_points(self) -> impl ExactSizeIterator<Item = LockPoint> + Clone + use<'a> {
        self.record.points.iter().map(move |point| {
            let on_part = point.part.map(|part| self.form().part_pose(part as usize).point(point.offset));
            let position = self.pose().point(on_part.unwrap_or(point.offset));
            LockPoint { position, priority: point.priority, enabled: point.enabled }
        })
    }

    /// Where a cast first touches it. Of parts that tie, the first wins.
    #[inline(always)]
    pub fn cast(self, cast: &Cast) -> Option<EntityHit> {
        let hit = |part: usize, contact: Contact| EntityHit {
            id: self.id(),
            user_data: self.user_data(),
            part: part as u32,
            contact,
        };
        if self.form().part_count() == 1 {
            return self.part(0).cast(cast).map(|contact| hit(0, contact));
        }
        self.cast_parts(cast).map(|(part, contact)| hit(part, contact))
    }

    /// `false` only if the cast's whole line passes it by, which is far quicker to see than to cast at it.
    #[inline(always)]
    pub fn may_be_near(self, cast: &Cast) -> bool {
        let Form::OnePart(part) = self.form() else { return true };
        let position = self.pose().position;
        let margin = part.pose.position.abs().element_sum() + margin(cast, position);
        part.is_near(position - cast.ray.origin, cast.ray.direction, margin)
    }

    #[inline(never)]
    fn cast_parts(self, cast: &Cast) -> Option<(usize, Contact)> {
        let pose = self.pose();
        let (origin, direction) = (pose.local_point(cast.ray.origin), pose.local_vector(cast.ray.direction));
        let margin = margin(cast, pose.position);
        // Most of a skeleton's bones are nowhere near the line.
        let is_near = |part: &Part| part.is_near(part.pose.position - origin, direction, margin);
        let near = (0..self.form().part_count())
            .filter(|&index| self.form().shared_parts().get(index).is_none_or(is_near));
        let contacts = near.filter_map(|index| Some((index, self.part(index).cast(cast)?)));
        contacts.reduce(|best, next| if next.1.distance < best.1.distance { next } else { best })
    }
}

/// A share of the coordinates that outweighs the rounding in placing a part.
const SLACK: f64 = 1e-14;

/// How near its line a cast may touch a part of the entity at `position`.
#[inline(always)]
fn margin(cast: &Cast, position: DVec3) -> f64 {
    cast.radius + SLACK * (position.abs() + cast.ray.origin.abs()).element_sum()
}

impl Part {
    /// Whether a line along `direction`, from which the part is at `offset`, comes within `margin` of its ball.
    #[inline(always)]
    fn is_near(&self, offset: DVec3, direction: DVec3, margin: f64) -> bool {
        let reach = (f64::from(self.radius) + margin) * (1.0 + SLACK) + SLACK * offset.abs().element_sum();
        offset.cross(direction).length_squared() <= reach * reach
    }
}
