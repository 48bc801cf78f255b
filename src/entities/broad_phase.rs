//! The broad phase: each entity's pose, and the two bounding volume hierarchies that find entities by place.
//!
//! Entities that have never moved are kept in a static tree, so that however many there are, they add nothing to
//! the cost of moving the others. An entity goes to the dynamic tree the first time that it moves. An entity that no
//! filter can accept is parked outside both, so that a pool of disabled entities costs queries nothing.
//!
//! A tree holds a fat AABB for each entity, as in Box2D's dynamic tree. It is the entity's box swept over a
//! [`FatMargin`] of positions, which reaches ahead along the last step, so most small moves touch no tree.
//!
//! ```text
//!   +--------------------------------+
//!   | +--------+                     |   fat AABB
//!   | | entity | -> step             |
//!   | +--------+                     |
//!   +--------------------------------+
//! ```

use arrayvec::ArrayVec;
use glam::{DQuat, DVec3, Vec3};

use super::local_bounds::LocalBounds;
use super::paged::{EmptyPage, Paged};
use crate::base::error::Result;
use crate::base::hint::prefetch_line;
use crate::base::math::{Aabb, Pose};
use crate::bvh::{Bounds, Bvh, DynamicBvh};

/// A fat AABB has room for this many more steps like the entity's last.
const STEPS_AHEAD: f64 = 8.0;

/// The fraction of its size by which a turning entity's box is grown, so that it can turn a little further.
const TURN_MARGIN: f32 = 1.0 / 64.0;

/// Hosts mostly move entities in the order in which they were added. The processor's own prefetcher cannot follow that
/// from one page to the next, so a move fetches the placement that is this many slots ahead.
const LOOKAHEAD: usize = 32;

/// The number of entities that get new fat AABBs together.
const ESCAPED_GROUP: usize = 16;

/// Which tree an entity is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    /// In neither tree.
    Parked,
    Static,
    /// In the dynamic tree, though the entity has not moved yet.
    DynamicUnmoved,
    Dynamic,
}

/// The box of positions that an entity can take without leaving its fat AABB.
#[derive(Clone, Copy, Debug)]
struct FatMargin {
    center: DVec3,
    half: Vec3,
}

impl FatMargin {
    const fn at(position: DVec3) -> Self {
        Self { center: position, half: Vec3::ZERO }
    }

    /// The margin of an entity `size` across that has just taken `step` to `position`. A fast entity gets none,
    /// because a box much longer than its entity would cost rays more than it saves moves.
    #[inline(always)]
    fn ahead(position: DVec3, step: DVec3, size: f32) -> Self {
        let stride = step.abs().max_element();
        if stride * STEPS_AHEAD > f64::from(size) * 2.0 {
            return Self::at(position);
        }
        let center = position + step * (STEPS_AHEAD / 2.0);
        Self { center, half: ((center - position).abs() + stride).as_vec3() }
    }

    #[inline(always)]
    fn allows(&self, position: DVec3) -> bool {
        (position - self.center).as_vec3a().abs().cmple(self.half.into()).all()
    }
}

/// The data that most moves touch, packed so that moving thousands reads little memory. The alignment keeps half
/// of the poses within one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
struct Placement {
    pose: Pose,
    margin: FatMargin,
}

impl Default for Placement {
    fn default() -> Self {
        Self { pose: Pose::IDENTITY, margin: FatMargin::at(DVec3::ZERO) }
    }
}

/// An entity's entry in the trees.
#[derive(Clone, Copy, Debug)]
struct Proxy {
    /// A box that holds the entity, measured from its position.
    extent: Bounds,
    tree: Tree,
}

impl Default for Proxy {
    fn default() -> Self {
        Self { extent: Bounds::EMPTY, tree: Tree::Parked }
    }
}

#[derive(Debug, Default)]
pub struct BroadPhase {
    /// By slot.
    placements: Paged<Placement>,
    proxies: Paged<Proxy>,
    static_tree: DynamicBvh,
    dynamic_tree: DynamicBvh,
    /// How many entities are [`Tree::DynamicUnmoved`].
    unmoved: usize,
    /// Every entity's slot is below this.
    slots: usize,
    /// The room in the dynamic tree that is promised to parked entities that are about to return.
    promised: usize,
}

/// An entity's fat AABB, measured from the centre of its margin.
#[inline(always)]
fn fat_bounds(margin: &FatMargin, extent: &Bounds) -> Bounds {
    extent.grown(margin.half.into())
}

#[inline(always)]
fn around(point: DVec3, bounds: &Bounds) -> Aabb {
    Aabb::new(bounds.min.as_dvec3(), bounds.max.as_dvec3()).moved(point)
}

impl BroadPhase {
    #[inline(always)]
    pub fn pose(&self, slot: usize) -> &Pose {
        &self.placements[slot].pose
    }

    /// Starts to fetch what a move reads.
    #[inline(always)]
    fn prefetch(&self, slot: usize) {
        if let Some(placement) = self.placements.get(slot) {
            prefetch_line((&raw const placement.pose).cast());
            prefetch_line((&raw const placement.margin.half).cast());
        }
    }

    /// A box in the world that holds an entity.
    #[inline(always)]
    pub fn bounds(&self, slot: usize) -> Aabb {
        around(self.pose(slot).position, &self.proxies[slot].extent)
    }

    /// The trees, whose items are slots.
    #[inline(always)]
    pub fn trees(&self) -> [&Bvh; 2] {
        [self.dynamic_tree.tree(), self.static_tree.tree()]
    }

    pub fn heap_bytes(&self) -> usize {
        self.placements.heap_bytes()
            + self.proxies.heap_bytes()
            + self.static_tree.heap_bytes()
            + self.dynamic_tree.heap_bytes()
    }

    #[inline(always)]
    fn tree(&mut self, tree: Tree) -> &mut DynamicBvh {
        if tree == Tree::Static { &mut self.static_tree } else { &mut self.dynamic_tree }
    }

    pub fn reserve_slot(&mut self, slot: usize) -> Result<()> {
        self.placements.reserve(slot)?;
        self.proxies.reserve(slot)
    }

    pub fn free(&mut self, page: EmptyPage) {
        self.placements.free(page);
        self.proxies.free(page);
    }

    /// Makes room for `more` entities among `slots`, and returns the tree that has the room.
    pub fn reserve(&mut self, more: usize, slots: usize) -> Result<Tree> {
        self.slots = slots;
        // Where nearly everything moves, new entities probably will too, and queries then search one tree.
        let expect_motion = self.static_tree.count() + self.unmoved + more <= self.dynamic_tree.count() / 4;
        let tree = if expect_motion { Tree::DynamicUnmoved } else { Tree::Static };
        self.tree(tree).reserve(more, slots)?;
        Ok(tree)
    }

    /// Takes in a new entity. With no `tree`, it is parked.
    pub fn insert(&mut self, slot: usize, pose: Pose, local_bounds: &LocalBounds, tree: Option<Tree>) {
        self.placements[slot] = Placement { pose, margin: FatMargin::at(pose.position) };
        self.proxies[slot] = Proxy { extent: local_bounds.extent(pose.rotation), tree: Tree::Parked };
        if let Some(tree) = tree {
            self.enter(slot, tree);
        }
    }

    fn enter(&mut self, slot: usize, tree: Tree) {
        self.proxies[slot].tree = tree;
        self.unmoved += usize::from(tree == Tree::DynamicUnmoved);
        self.tree(tree).insert(slot as u32);
    }

    /// How many entities are in the trees.
    pub fn count(&self) -> usize {
        self.static_tree.count() + self.dynamic_tree.count()
    }

    pub fn is_parked(&self, slot: usize) -> bool {
        self.proxies[slot].tree == Tree::Parked
    }

    /// Makes room for `count` parked entities to return to the trees.
    pub fn reserve_returns(&mut self, count: usize) -> Result<()> {
        if count > 0 {
            self.dynamic_tree.reserve(count, self.slots)?;
        }
        self.promised = count;
        Ok(())
    }

    /// Takes an entity out of its tree, or returns it to the room that [`BroadPhase::reserve_returns`] made.
    pub fn set_parked(&mut self, slot: usize, is_parked: bool) {
        match (self.proxies[slot].tree, is_parked) {
            (Tree::Parked, false) => self.enter(slot, Tree::Dynamic),
            (Tree::Parked, true) | (_, false) => {}
            (tree, true) => {
                self.proxies[slot].tree = Tree::Parked;
                self.unmoved -= usize::from(tree == Tree::DynamicUnmoved);
                self.tree(tree).remove(slot as u32);
            }
        }
    }

    /// Gives an entity a new pose. Its local bounds are read only if it has rotated.
    pub fn move_to(&mut self, slot: usize, pose: Pose, local_bounds: &LocalBounds) {
        if let Some(from) = self.place(slot, pose, || local_bounds) {
            self.refatten(slot, from);
        }
    }

    /// [`BroadPhase::move_to`] for each slot and pose. Those that leave their fat AABBs get new ones a group at a time,
    /// so that the cache misses in the tree overlap.
    #[inline(always)]
    pub fn move_all<'a>(
        &mut self,
        moves: impl Iterator<Item = (usize, Pose)>,
        local_bounds: impl Fn(usize) -> &'a LocalBounds,
    ) {
        let mut escaped = ArrayVec::<_, ESCAPED_GROUP>::new();
        for (slot, pose) in moves {
            self.prefetch(slot + LOOKAHEAD);
            if let Some(from) = self.place(slot, pose, || local_bounds(slot)) {
                escaped.push((slot, from));
                if escaped.is_full() {
                    self.refatten_all(&escaped);
                    escaped.clear();
                }
            }
        }
        if !escaped.is_empty() {
            self.refatten_all(&escaped);
        }
    }

    /// Stores a pose. If the entity has left its fat AABB, returns the position that it came from.
    #[inline(always)]
    fn place<'a>(
        &mut self,
        slot: usize,
        pose: Pose,
        local_bounds: impl FnOnce() -> &'a LocalBounds,
    ) -> Option<DVec3> {
        let placement = &mut self.placements[slot];
        let from = std::mem::replace(&mut placement.pose.position, pose.position);
        let is_within_margin = placement.margin.allows(pose.position);
        let has_outgrown = !is_same_rotation(placement.pose.rotation, pose.rotation)
            && self.rotate(slot, pose.rotation, local_bounds());
        (has_outgrown || !is_within_margin).then_some(from)
    }

    /// Rotates an entity, and says whether it has outgrown its extent.
    #[inline(never)]
    fn rotate(&mut self, slot: usize, rotation: DQuat, local_bounds: &LocalBounds) -> bool {
        self.placements[slot].pose.rotation = rotation;
        let (needed, extent) = (local_bounds.extent(rotation), &mut self.proxies[slot].extent);
        let has_outgrown = extent.union(&needed) != *extent;
        if has_outgrown {
            *extent = needed.grown((needed.max - needed.min) * TURN_MARGIN);
        }
        has_outgrown
    }

    #[inline(never)]
    fn refatten_all(&mut self, escaped: &[(usize, DVec3)]) {
        for &(slot, _) in escaped {
            prefetch_line((&raw const self.proxies[slot]).cast());
            self.dynamic_tree.prefetch(slot as u32);
        }
        escaped.iter().for_each(|&(slot, from)| self.refatten(slot, from));
    }

    /// Gives an entity that has just come from `from` a new fat AABB.
    #[inline(always)]
    fn refatten(&mut self, slot: usize, from: DVec3) {
        let (Placement { pose, margin }, extent) = (&mut self.placements[slot], &self.proxies[slot].extent);
        *margin =
            FatMargin::ahead(pose.position, pose.position - from, (extent.max - extent.min).max_element());
        self.shift(slot);
    }

    /// Gives an entity new local bounds.
    pub fn reshape(&mut self, slot: usize, local_bounds: &LocalBounds) {
        let Placement { pose, margin } = &mut self.placements[slot];
        let extent = local_bounds.extent(pose.rotation);
        if std::mem::replace(&mut self.proxies[slot].extent, extent) != extent {
            *margin = FatMargin::at(pose.position);
            self.shift(slot);
        }
    }

    #[inline(always)]
    fn shift(&mut self, slot: usize) {
        if self.proxies[slot].tree != Tree::Dynamic {
            if self.is_parked(slot) {
                return;
            }
            self.make_dynamic(slot);
        }
        let (margin, Proxy { extent, tree }) = (self.placements[slot].margin, self.proxies[slot]);
        self.tree(tree).shift(slot as u32, margin.center, &fat_bounds(&margin, &extent));
    }

    /// Takes an entity to the dynamic tree. If there is no memory for that, it stays in the static tree, and moves there.
    #[cold]
    fn make_dynamic(&mut self, slot: usize) {
        if self.proxies[slot].tree == Tree::DynamicUnmoved {
            self.unmoved -= 1;
        } else if self.dynamic_tree.reserve(1 + self.promised, self.slots).is_ok() {
            self.static_tree.remove(slot as u32);
            self.dynamic_tree.insert(slot as u32);
        } else {
            return;
        }
        self.proxies[slot].tree = Tree::Dynamic;
    }

    /// Ends a batch of changes, and readies the trees for queries.
    pub fn settle(&mut self) {
        let bounds_of = |slot: u32| {
            let margin = &self.placements[slot as usize].margin;
            around(margin.center, &fat_bounds(margin, &self.proxies[slot as usize].extent))
        };
        self.static_tree.settle(&bounds_of);
        self.dynamic_tree.settle(&bounds_of);
        self.promised = 0;
    }
}

/// Whether two rotations have the same bits. Comparing them as arrays would send one through memory, and stall.
#[inline(always)]
fn is_same_rotation(a: DQuat, b: DQuat) -> bool {
    let difference = |a: f64, b: f64| a.to_bits() ^ b.to_bits();
    difference(a.x, b.x) | difference(a.y, b.y) | difference(a.z, b.z) | difference(a.w, b.w) == 0
}
