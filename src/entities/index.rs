//! Where each entity is, and the two trees that find them.
//!
//! Entities that have never moved are kept in a tree of their own, so that however many there are, they add
//! nothing to the cost of moving the others. An entity changes trees the first time that it moves.

use glam::Vec3;

use super::envelope::Envelope;
use crate::bvh::{Bounds, Bvh, DynamicBvh};
use crate::error::Result;
use crate::math::{Aabb, Pose};
use crate::memory::{self, heap_bytes};

/// Which tree an entity is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Resting,
    /// In the moving tree, though it has not moved yet.
    Guest,
    Moving,
}

/// All that a move touches, packed so that moving thousands stays in the cache.
#[derive(Clone, Copy, Debug)]
struct Placement {
    pose: Pose,
    /// The corners of the entity's box, from its position.
    extent: [Vec3; 2],
    home: Home,
}

impl Placement {
    const VACANT: Self = Self { pose: Pose::IDENTITY, extent: [Vec3::ZERO; 2], home: Home::Resting };

    #[inline(always)]
    fn fit(&mut self, envelope: &Envelope) {
        let Bounds { min, max } = envelope.extent(self.pose.rotation);
        self.extent = [min.into(), max.into()];
    }

    fn bounds(&self) -> Aabb {
        Aabb::new(self.extent[0].as_dvec3(), self.extent[1].as_dvec3()).moved(self.pose.position)
    }
}

#[derive(Debug, Default)]
pub struct Index {
    /// By slot.
    placements: Vec<Placement>,
    resting: DynamicBvh,
    moving: DynamicBvh,
    guests: usize,
}

impl Index {
    #[inline(always)]
    pub fn pose(&self, slot: usize) -> &Pose {
        &self.placements[slot].pose
    }

    /// The trees, whose items are slots.
    #[inline(always)]
    pub fn trees(&self) -> [&Bvh; 2] {
        [self.moving.tree(), self.resting.tree()]
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.placements) + self.resting.heap_bytes() + self.moving.heap_bytes()
    }

    fn tree(&mut self, home: Home) -> &mut DynamicBvh {
        if home == Home::Resting { &mut self.resting } else { &mut self.moving }
    }

    /// Makes room for `more` entities among `slots`, and returns where that room is.
    pub fn reserve(&mut self, more: usize, slots: usize) -> Result<Home> {
        memory::lengthen(&mut self.placements, slots, || Placement::VACANT)?;
        // Where nearly everything moves, newcomers probably will, and a query is spared a second tree.
        let are_guests = self.resting.count() + self.guests + more <= self.moving.count() / 4;
        let home = if are_guests { Home::Guest } else { Home::Resting };
        self.tree(home).reserve(more, slots)?;
        Ok(home)
    }

    pub fn insert(&mut self, slot: usize, pose: Pose, envelope: &Envelope, home: Home) {
        self.placements[slot] = Placement { pose, home, ..Placement::VACANT };
        self.placements[slot].fit(envelope);
        self.guests += usize::from(home == Home::Guest);
        self.tree(home).insert(slot as u32);
    }

    pub fn remove(&mut self, slot: usize) {
        let home = self.placements[slot].home;
        self.guests -= usize::from(home == Home::Guest);
        self.tree(home).remove(slot as u32);
    }

    /// Gives an entity a new pose. Its envelope is asked for only if it has turned.
    #[inline(always)]
    pub fn move_to<'a>(&mut self, slot: usize, pose: Pose, envelope: impl FnOnce() -> &'a Envelope) {
        let placement = &mut self.placements[slot];
        let has_turned = placement.pose.rotation != pose.rotation;
        // A host may send every pose every frame, changed or not.
        if placement.home != Home::Moving && placement.pose == pose {
            return;
        }
        placement.pose = pose;
        if has_turned {
            placement.fit(envelope());
        }
        self.shift(slot);
    }

    /// Gives an entity a new envelope.
    pub fn reshape(&mut self, slot: usize, envelope: &Envelope) {
        let placement = &mut self.placements[slot];
        let before = placement.extent;
        placement.fit(envelope);
        if placement.extent != before {
            self.shift(slot);
        }
    }

    #[inline(always)]
    fn shift(&mut self, slot: usize) {
        let is_moving = self.placements[slot].home == Home::Moving || self.wake(slot);
        let Placement { pose, extent: [min, max], .. } = self.placements[slot];
        let tree = if is_moving { &mut self.moving } else { &mut self.resting };
        tree.shift(slot as u32, pose.position, &Bounds { min: min.into(), max: max.into() });
    }

    /// Takes an entity to the moving tree, and says whether there was memory for that. If not, it can move
    /// where it is.
    #[cold]
    fn wake(&mut self, slot: usize) -> bool {
        if self.placements[slot].home == Home::Guest {
            self.guests -= 1;
        } else if self.moving.reserve(1, self.placements.len()).is_ok() {
            self.resting.remove(slot as u32);
            self.moving.insert(slot as u32);
        } else {
            return false;
        }
        self.placements[slot].home = Home::Moving;
        true
    }

    /// Ends a batch of changes, and readies the trees for queries.
    pub fn settle(&mut self) {
        let bounds_of = |slot: u32| self.placements[slot as usize].bounds();
        self.resting.settle(&bounds_of);
        self.moving.settle(&bounds_of);
    }
}
