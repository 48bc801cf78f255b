//! Where each entity is, and the two trees that find them.
//!
//! Entities that have never moved are kept in a tree of their own, so that however many there are, they add
//! nothing to the cost of moving the others. An entity changes trees the first time that it moves.
//!
//! A tree's box for an entity covers every position on its [`Leash`], so most small moves touch no tree.

use glam::{DQuat, DVec3, Vec3};

use super::envelope::Envelope;
use crate::base::error::Result;
use crate::base::math::{Aabb, Pose};
use crate::base::memory::{self, heap_bytes};
use crate::bvh::{Bounds, Bvh, DynamicBvh};

/// How many more steps like its last an entity's leash allows.
const STEPS_AHEAD: f64 = 8.0;

/// The share of its size by which a turning entity's box is grown, so that it can turn a little further.
const TURN_MARGIN: f32 = 1.0 / 64.0;

/// Which tree an entity is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Resting,
    /// In the moving tree, though it has not moved yet.
    Guest,
    Moving,
}

/// A box of positions.
#[derive(Clone, Copy, Debug)]
struct Leash {
    center: DVec3,
    half: Vec3,
}

impl Leash {
    const fn at(position: DVec3) -> Self {
        Self { center: position, half: Vec3::ZERO }
    }

    /// For an entity `size` across that has just taken `step` to `position`. A leash much longer than its entity
    /// would cost rays more than it saves.
    #[inline(always)]
    fn ahead(position: DVec3, step: DVec3, size: f32) -> Self {
        let pace = step.abs().max_element();
        if pace * STEPS_AHEAD > f64::from(size) * 2.0 {
            return Self::at(position);
        }
        let center = position + step * (STEPS_AHEAD / 2.0);
        Self { center, half: ((center - position).abs() + pace).as_vec3() }
    }

    #[inline(always)]
    fn allows(&self, position: DVec3) -> bool {
        (position - self.center).as_vec3a().abs().cmple(self.half.into()).all()
    }
}

/// All that most moves touch, packed so that moving thousands reads little memory. Aligned, half the poses lie in
/// one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
struct Placement {
    pose: Pose,
    leash: Leash,
}

/// What else the trees need.
#[derive(Clone, Copy, Debug)]
struct Lodging {
    /// A box that holds the entity, measured from its position.
    extent: Bounds,
    home: Home,
}

#[derive(Debug, Default)]
pub struct Index {
    /// By slot.
    placements: Vec<Placement>,
    lodgings: Vec<Lodging>,
    resting: DynamicBvh,
    moving: DynamicBvh,
    guests: usize,
}

/// An entity's box wherever on its leash it is, measured from the leash's centre.
#[inline(always)]
fn reach(leash: &Leash, extent: &Bounds) -> Bounds {
    extent.grown(leash.half.into())
}

#[inline(always)]
fn around(point: DVec3, bounds: &Bounds) -> Aabb {
    Aabb::new(bounds.min.as_dvec3(), bounds.max.as_dvec3()).moved(point)
}

impl Index {
    #[inline(always)]
    pub fn pose(&self, slot: usize) -> &Pose {
        &self.placements[slot].pose
    }

    /// A box in the world that holds an entity.
    #[inline(always)]
    pub fn bounds(&self, slot: usize) -> Aabb {
        around(self.pose(slot).position, &self.lodgings[slot].extent)
    }

    /// The trees, whose items are slots.
    #[inline(always)]
    pub fn trees(&self) -> [&Bvh; 2] {
        [self.moving.tree(), self.resting.tree()]
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.placements)
            + heap_bytes(&self.lodgings)
            + self.resting.heap_bytes()
            + self.moving.heap_bytes()
    }

    #[inline(always)]
    fn tree(&mut self, home: Home) -> &mut DynamicBvh {
        if home == Home::Resting { &mut self.resting } else { &mut self.moving }
    }

    /// Makes room for `more` entities among `slots`, and returns where that room is.
    pub fn reserve(&mut self, more: usize, slots: usize) -> Result<Home> {
        memory::lengthen(&mut self.placements, slots, || Placement {
            pose: Pose::IDENTITY,
            leash: Leash::at(DVec3::ZERO),
        })?;
        memory::lengthen(&mut self.lodgings, slots, || Lodging {
            extent: Bounds::EMPTY,
            home: Home::Resting,
        })?;
        // Where nearly everything moves, newcomers probably will, and a query is spared a second tree.
        let are_guests = self.resting.count() + self.guests + more <= self.moving.count() / 4;
        let home = if are_guests { Home::Guest } else { Home::Resting };
        self.tree(home).reserve(more, slots)?;
        Ok(home)
    }

    pub fn insert(&mut self, slot: usize, pose: Pose, envelope: &Envelope, home: Home) {
        self.placements[slot] = Placement { pose, leash: Leash::at(pose.position) };
        self.lodgings[slot] = Lodging { extent: envelope.extent(pose.rotation), home };
        self.guests += usize::from(home == Home::Guest);
        self.tree(home).insert(slot as u32);
    }

    pub fn remove(&mut self, slot: usize) {
        let home = self.lodgings[slot].home;
        self.guests -= usize::from(home == Home::Guest);
        self.tree(home).remove(slot as u32);
    }

    /// Gives an entity a new pose. Its envelope is asked for only if it has turned.
    #[inline(always)]
    pub fn move_to<'a>(&mut self, slot: usize, pose: Pose, envelope: impl FnOnce() -> &'a Envelope) {
        let placement = &mut self.placements[slot];
        let from = std::mem::replace(&mut placement.pose.position, pose.position);
        let is_on_leash = placement.leash.allows(pose.position);
        let has_outgrown =
            !is_same(placement.pose.rotation, pose.rotation) && self.turn(slot, pose.rotation, envelope());
        if has_outgrown || !is_on_leash {
            self.follow(slot, from);
        }
    }

    /// Turns an entity, and says whether it has outgrown its extent.
    #[inline(never)]
    fn turn(&mut self, slot: usize, rotation: DQuat, envelope: &Envelope) -> bool {
        self.placements[slot].pose.rotation = rotation;
        let (needed, extent) = (envelope.extent(rotation), &mut self.lodgings[slot].extent);
        let has_outgrown = extent.union(&needed) != *extent;
        if has_outgrown {
            *extent = needed.grown((needed.max - needed.min) * TURN_MARGIN);
        }
        has_outgrown
    }

    /// Gives an entity that has just come from `from` a new leash.
    #[inline(never)]
    fn follow(&mut self, slot: usize, from: DVec3) {
        let (Placement { pose, leash }, extent) = (&mut self.placements[slot], &self.lodgings[slot].extent);
        *leash = Leash::ahead(pose.position, pose.position - from, (extent.max - extent.min).max_element());
        self.shift(slot);
    }

    /// Gives an entity a new envelope.
    pub fn reshape(&mut self, slot: usize, envelope: &Envelope) {
        let Placement { pose, leash } = &mut self.placements[slot];
        let extent = envelope.extent(pose.rotation);
        if std::mem::replace(&mut self.lodgings[slot].extent, extent) != extent {
            *leash = Leash::at(pose.position);
            self.shift(slot);
        }
    }

    #[inline(always)]
    fn shift(&mut self, slot: usize) {
        if self.lodgings[slot].home != Home::Moving {
            self.wake(slot);
        }
        let (leash, Lodging { extent, home }) = (self.placements[slot].leash, self.lodgings[slot]);
        self.tree(home).shift(slot as u32, leash.center, &reach(&leash, &extent));
    }

    /// Takes an entity to the moving tree. With no memory for that, it can move where it is.
    #[cold]
    fn wake(&mut self, slot: usize) {
        if self.lodgings[slot].home == Home::Guest {
            self.guests -= 1;
        } else if self.moving.reserve(1, self.placements.len()).is_ok() {
            self.resting.remove(slot as u32);
            self.moving.insert(slot as u32);
        } else {
            return;
        }
        self.lodgings[slot].home = Home::Moving;
    }

    /// Ends a batch of changes, and readies the trees for queries.
    pub fn settle(&mut self) {
        let bounds_of = |slot: u32| {
            let leash = &self.placements[slot as usize].leash;
            around(leash.center, &reach(leash, &self.lodgings[slot as usize].extent))
        };
        self.resting.settle(&bounds_of);
        self.moving.settle(&bounds_of);
    }
}

/// Whether two rotations have the same bits. Comparing them as arrays would send one through memory, and stall.
#[inline(always)]
fn is_same(a: DQuat, b: DQuat) -> bool {
    let difference = |a: f64, b: f64| a.to_bits() ^ b.to_bits();
    difference(a.x, b.x) | difference(a.y, b.y) | difference(a.z, b.z) | difference(a.w, b.w) == 0
}
