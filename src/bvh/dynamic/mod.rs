//! A tree whose items come, go and move.
//!
//! A batch of changes ends with [`DynamicBvh::settle`], which makes the tree right, then keeps it good:
//!
//! - `refit` carries changed boxes up to the root.
//! - `seating` finds a place for each new item.
//! - `repair` picks the items to seat again, and the subtrees to `rebuild`.
//!
//! Over time, the work is in proportion to the changes. Only [`DynamicBvh::reserve`] needs memory: when there is
//! none for the rest, the tree stays right and is merely slower.

mod rebuild;
mod refit;
mod repair;
mod seating;

#[cfg(test)]
mod tests;

use glam::DVec3;
use repair::Upkeep;

use super::Bvh;
use super::bounds::Bounds;
use super::node::{Link, Node, ROOT, Seat};

use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory::{self, heap_bytes};

/// Gives an item's box in the world.
type BoundsOf<'a> = &'a dyn Fn(u32) -> Aabb;

#[derive(Debug, Default)]
pub struct DynamicBvh {
    tree: Bvh,
    /// By node.
    upkeep: Vec<Upkeep>,
    /// Where each item sits, by its number.
    seats: Vec<Seat>,
    /// Items that wait for a seat. There is room for a new node for each.
    arriving: Vec<u32>,
    /// Nodes that are not in use. This list and the next three have room for every node.
    vacant: Vec<u32>,
    /// Nodes whose box in their parent is out of date.
    stale: Vec<u32>,
    /// Nodes that `repair` has to look at.
    with_strays: Vec<u32>,
    maybe_worn: Vec<u32>,
    /// How many insertions, removals and moves there have been.
    changes: u64,
}

impl DynamicBvh {
    /// The tree to query, which is right once it has settled.
    #[inline(always)]
    pub fn tree(&self) -> &Bvh {
        &self.tree
    }

    /// The items in the tree, and those that are arriving.
    #[inline]
    pub fn count(&self) -> usize {
        self.tree.count() + self.arriving.len()
    }

    pub fn heap_bytes(&self) -> usize {
        let lists =
            [&self.arriving, &self.vacant, &self.stale, &self.with_strays, &self.maybe_worn].map(heap_bytes);
        self.tree.heap_bytes()
            + heap_bytes(&self.seats)
            + heap_bytes(&self.upkeep)
            + lists.iter().sum::<usize>()
    }

    /// Makes room to insert `more` items, whose numbers are below `numbers`.
    pub fn reserve(&mut self, more: usize, numbers: usize) -> Result<()> {
        memory::lengthen(&mut self.seats, numbers, || Seat::NONE)?;
        self.arriving.try_reserve(more)?;
        self.reserve_nodes(more)
    }

    /// Adds an item, for which [`DynamicBvh::reserve`] has made room. Its box is read when the tree settles.
    pub fn insert(&mut self, item: u32) {
        self.arriving.push(item);
        self.changes += 1;
    }

    /// Takes out an item that was in the tree when it last settled.
    pub fn remove(&mut self, item: u32) {
        let shrunk = self.unseat(item);
        self.changes += 1;
        self.mark_stale(shrunk);
    }

    /// Gives an item the box `extent`, which is measured from `position`, and already allows for a rounding
    /// in proportion to its own size.
    #[inline(always)]
    pub fn shift(&mut self, item: u32, position: DVec3, extent: &Bounds) {
        let seat = self.seats[item as usize];
        // An item that is still arriving has no seat.
        let Some(node) = self.tree.nodes.get_mut(seat.node()) else { return };
        let position = node.anchor.offset(position);
        node.set_bounds(seat.lane(), &Bounds { min: position + extent.min, max: position + extent.max });
        self.mark_stale(seat.node());
        self.changes += 1;
    }

    /// Ends a batch of changes.
    pub fn settle(&mut self, bounds_of: BoundsOf) {
        /// Items that are seated between repairs. More could pile up into a long chain of nodes.
        const ROUND: usize = 32;
        // Evicting in only the first round makes sure that the loop ends.
        let mut is_first_round = true;
        while !(self.stale.is_empty() && self.arriving.is_empty()) {
            self.refit();
            if is_first_round && self.is_mostly_changed() && self.rebuild_all(bounds_of).is_ok() {
                return;
            }
            self.evict_strays(std::mem::take(&mut is_first_round));
            self.rebuild_worn(bounds_of);
            for _ in 0..ROUND {
                let Some(item) = self.arriving.pop() else { break };
                self.seat(item, &bounds_of(item));
            }
        }
    }

    /// Whether starting again costs no more than the changes that led here.
    fn is_mostly_changed(&self) -> bool {
        /// So few changes are quick to make one by one.
        const FEW: usize = 16;
        let in_use = self.tree.nodes.len() - self.vacant.len();
        self.arriving.len() > FEW + self.tree.count() / 2
            || self.with_strays.len() > FEW + in_use / 2
            || self.count() == 0
    }

    /// Makes room for `more` nodes, beyond those that are promised to arriving items.
    fn reserve_nodes(&mut self, more: usize) -> Result<()> {
        let nodes = &mut self.tree.nodes;
        let fresh = (more + self.arriving.len()).saturating_sub(self.vacant.len());
        nodes.try_reserve(fresh)?;
        self.upkeep.try_reserve(fresh)?;
        for list in [&mut self.vacant, &mut self.stale, &mut self.with_strays, &mut self.maybe_worn] {
            // One more, because `mark_stale` writes before it knows whether to keep what it wrote.
            list.try_reserve((nodes.len() + fresh + 1).saturating_sub(list.len()))?;
        }
        Ok(())
    }

    /// The index of a blank node, in room that `reserve_nodes` has made.
    fn claim(&mut self) -> usize {
        self.vacant.pop().map(|index| index as usize).unwrap_or_else(|| {
            self.tree.nodes.push(Node::BLANK);
            self.upkeep.push(Upkeep::default());
            self.upkeep.len() - 1
        })
    }

    /// Blanks a node that is going out of use.
    fn erase(&mut self, index: usize) {
        (self.tree.nodes[index], self.upkeep[index]) = (Node::BLANK, Upkeep::default());
    }

    /// Tells an item or a node where it now sits.
    fn record_seat(&mut self, link: Link, seat: Seat) {
        match link.as_item() {
            Some(item) => self.seats[item as usize] = seat,
            None => self.tree.nodes[link.0 as usize].parent = seat,
        }
    }

    /// Takes a newly built node into use.
    fn adopt(&mut self, index: usize) {
        for lane in self.tree.nodes[index].lanes() {
            self.record_seat(self.tree.nodes[index].links[lane], Seat::new(index, lane));
        }
        self.upkeep[index] = Upkeep::new(&self.tree.nodes[index], self.changes);
    }

    /// The node above `index`.
    #[inline(always)]
    fn parent(&self, index: usize) -> Option<usize> {
        (index != ROOT).then(|| self.tree.nodes[index].parent.node())
    }
}
