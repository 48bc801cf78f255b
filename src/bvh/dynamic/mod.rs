//! A dynamic BVH, whose items can be inserted, removed and moved.
//!
//! A batch of changes ends with [`DynamicBvh::settle`], which makes the tree correct and then restores its quality:
//!
//! - `refit` propagates changed boxes up to the root.
//! - `insert` finds a slot for each new item.
//! - `repair` picks the items to reinsert, and the subtrees to `rebuild`.
//!
//! A batch's work is bounded in proportion to its changes. Only [`DynamicBvh::reserve`] needs memory: if there is none
//! for repairs, the tree stays correct and is only slower.

mod insert;
mod rebuild;
mod refit;
mod repair;

#[cfg(test)]
mod tests;

use glam::DVec3;
use repair::NodeStats;

use super::Bvh;
use super::bounds::Bounds;
use super::node::{Link, Node, ROOT, Slot};

use crate::base::error::Result;
use crate::base::hint;
use crate::base::math::Aabb;
use crate::base::memory::{self, heap_bytes};

/// Gives an item's box in the world.
type BoundsOf<'a> = &'a dyn Fn(u32) -> Aabb;

#[derive(Debug, Default)]
pub struct DynamicBvh {
    tree: Bvh,
    /// Indexed by node.
    stats: Vec<NodeStats>,
    /// The slot of each item, indexed by the item's number.
    slots: Vec<Slot>,
    /// Items that are waiting to be inserted. Room for one new node is reserved for each.
    pending: Vec<u32>,
    /// Nodes that are not in use. This list and the next three have room for every node.
    free: Vec<u32>,
    /// Nodes whose box in their parent is out of date.
    dirty: Vec<u32>,
    /// Nodes that `repair` has to look at.
    with_outliers: Vec<u32>,
    maybe_degraded: Vec<u32>,
    /// How many insertions, removals and moves there have been.
    changes: u64,
    /// What `changes` was when the last batch ended.
    settled_at: u64,
}

impl DynamicBvh {
    /// The tree to query. It is correct only after [`DynamicBvh::settle`].
    #[inline(always)]
    pub fn tree(&self) -> &Bvh {
        &self.tree
    }

    /// The items in the tree, and those that are pending.
    #[inline]
    pub fn count(&self) -> usize {
        self.tree.count() + self.pending.len()
    }

    pub fn heap_bytes(&self) -> usize {
        let lists = [&self.pending, &self.free, &self.dirty, &self.with_outliers, &self.maybe_degraded]
            .map(heap_bytes);
        self.tree.heap_bytes()
            + heap_bytes(&self.slots)
            + heap_bytes(&self.stats)
            + lists.iter().sum::<usize>()
    }

    /// Makes room to insert `more` items, whose numbers are below `numbers`.
    pub fn reserve(&mut self, more: usize, numbers: usize) -> Result<()> {
        memory::lengthen(&mut self.slots, numbers, || Slot::NONE)?;
        self.pending.try_reserve(more)?;
        self.reserve_nodes(more)
    }

    /// Adds an item, for which [`DynamicBvh::reserve`] has made room. Its box is read when the tree settles.
    pub fn insert(&mut self, item: u32) {
        self.pending.push(item);
        self.changes += 1;
    }

    /// Takes out an item that was in the tree when it last settled.
    pub fn remove(&mut self, item: u32) {
        let shrunk = self.remove_leaf(item);
        self.changes += 1;
        self.mark_dirty(shrunk);
    }

    /// Starts to fetch what [`DynamicBvh::shift`] changes, if the item is in this tree.
    #[inline(always)]
    pub fn prefetch(&self, item: u32) {
        if let Some(node) = self.slots.get(item as usize).and_then(|slot| self.tree.nodes.get(slot.node())) {
            hint::prefetch(node, size_of::<Node>());
        }
    }

    /// Moves an item to the box `extent`, which is measured from `position`. The caller has already widened `extent`
    /// for rounding in proportion to its size.
    #[inline(always)]
    pub fn shift(&mut self, item: u32, position: DVec3, extent: &Bounds) {
        let slot = self.slots[item as usize];
        // An item that is still pending has no slot.
        let Some(node) = self.tree.nodes.get_mut(slot.node()) else { return };
        let position = node.anchor.offset(position);
        node.set_bounds(slot.lane(), &Bounds { min: position + extent.min, max: position + extent.max });
        self.mark_dirty(slot.node());
        self.changes += 1;
    }

    /// Ends a batch of changes.
    #[inline(always)]
    pub fn settle(&mut self, bounds_of: BoundsOf) {
        // Most small batches change no box.
        if self.changes != self.settled_at {
            self.settle_changes(bounds_of);
        }
    }

    fn settle_changes(&mut self, bounds_of: BoundsOf) {
        /// The number of items to insert between repairs. More could form a long chain of nodes.
        const ROUND: usize = 32;
        // Evicting in only the first round makes sure that the loop ends.
        let mut is_first_round = true;
        let mut budget = repair::budget(self.changes - std::mem::replace(&mut self.settled_at, self.changes));
        while !(self.dirty.is_empty() && self.pending.is_empty()) {
            self.refit();
            if is_first_round && self.is_mostly_changed() && self.rebuild_all(bounds_of).is_ok() {
                return;
            }
            self.evict_outliers(std::mem::take(&mut is_first_round));
            self.rebuild_degraded(&mut budget, bounds_of);
            for _ in 0..ROUND {
                let Some(item) = self.pending.pop() else { break };
                self.insert_leaf(item, &bounds_of(item));
            }
        }
    }

    /// Whether a full rebuild costs no more than handling this batch's changes one by one.
    fn is_mostly_changed(&self) -> bool {
        /// So few changes are quick to make one by one.
        const FEW: usize = 16;
        let in_use = self.tree.nodes.len() - self.free.len();
        self.pending.len() > FEW + self.tree.count() / 2
            || self.with_outliers.len() > FEW + in_use / 2
            || self.count() == 0
    }

    /// Makes room for `more` nodes, beyond those that are promised to pending items.
    fn reserve_nodes(&mut self, more: usize) -> Result<()> {
        let nodes = &mut self.tree.nodes;
        let fresh = (more + self.pending.len()).saturating_sub(self.free.len());
        nodes.try_reserve(fresh)?;
        self.stats.try_reserve(fresh)?;
        for list in [&mut self.free, &mut self.dirty, &mut self.with_outliers, &mut self.maybe_degraded] {
            // One more, because `mark_dirty` writes before it knows whether to keep what it wrote.
            list.try_reserve((nodes.len() + fresh + 1).saturating_sub(list.len()))?;
        }
        Ok(())
    }

    /// The index of a blank node, in room that `reserve_nodes` has made.
    fn allocate(&mut self) -> usize {
        self.free.pop().map(|index| index as usize).unwrap_or_else(|| {
            self.tree.nodes.push(Node::BLANK);
            self.stats.push(NodeStats::default());
            self.stats.len() - 1
        })
    }

    /// Blanks a node that is going out of use.
    fn erase(&mut self, index: usize) {
        (self.tree.nodes[index], self.stats[index]) = (Node::BLANK, NodeStats::default());
    }

    /// Records the new slot of an item or a node.
    fn record_slot(&mut self, link: Link, slot: Slot) {
        match link.as_item() {
            Some(item) => self.slots[item as usize] = slot,
            None => self.tree.nodes[link.0 as usize].parent = slot,
        }
    }

    /// Records the slots of a newly built node's children, and resets its statistics.
    fn adopt(&mut self, index: usize) {
        for lane in self.tree.nodes[index].lanes() {
            self.record_slot(self.tree.nodes[index].links[lane], Slot::new(index, lane));
        }
        self.stats[index] = NodeStats::new(&self.tree.nodes[index], self.changes);
    }

    /// The node above `index`.
    #[inline(always)]
    fn parent(&self, index: usize) -> Option<usize> {
        (index != ROOT).then(|| self.tree.nodes[index].parent.node())
    }
}
