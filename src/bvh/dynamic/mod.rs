//! A tree whose items come, go and move.
//!
//! A batch of changes ends with [`DynamicBvh::settle`], which makes the tree right, then keeps it good:
//!
//! - `refit` carries changed boxes up to the root, and notes the nodes that have grown loose.
//! - `repair` takes the stray items out of those, and `seating` finds each a better place.
//! - `regroup` rebuilds a bounded patch of the tree wherever many items have come and gone.
//!
//! So the work is in proportion to the change. Only [`DynamicBvh::reserve`] needs memory: when there is none
//! for the rest, the tree stays right and is merely slower.

mod refit;
mod regroup;
mod repair;
mod seating;

#[cfg(test)]
mod tests;

use glam::DVec3;

use super::Bvh;
use super::bounds::{Anchor, Bounds};
use super::node::{Link, Node, ROOT, Seat};
use super::split::Piece;
use crate::error::Result;
use crate::math::Aabb;
use crate::memory::{self, heap_bytes};

/// Gives an item's box in the world.
type BoundsOf<'a> = &'a dyn Fn(u32) -> Aabb;

#[derive(Debug, Default)]
pub struct DynamicBvh {
    tree: Bvh,
    /// Where each item sits, by its number.
    seats: Vec<Seat>,
    /// Items that wait for a seat. There is room for a new node for each.
    arriving: Vec<u32>,
    /// Nodes that are not in use. This list and the next two have room for every node.
    vacant: Vec<u32>,
    /// Nodes whose box in their parent is out of date.
    stale: Vec<u32>,
    /// Nodes that have grown loose.
    worn: Vec<u32>,
    /// Working space for `regroup`.
    pieces: Vec<Piece>,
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
        let lists = [&self.arriving, &self.vacant, &self.stale, &self.worn].map(heap_bytes);
        self.tree.heap_bytes()
            + heap_bytes(&self.seats)
            + heap_bytes(&self.pieces)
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
    }

    /// Takes out an item that was in the tree when it last settled.
    pub fn remove(&mut self, item: u32) {
        let seat = std::mem::replace(&mut self.seats[item as usize], Seat::NONE);
        let shrunk = self.unseat(seat);
        self.mark_stale(shrunk);
    }

    /// Gives an item the box `extent`, which is measured from `position`, and already allows for a rounding
    /// in proportion to its own size.
    #[inline(always)]
    pub fn shift(&mut self, item: u32, position: DVec3, extent: &Bounds) {
        let seat = self.seats[item as usize];
        // An item that is still arriving has no seat.
        let Some(node) = self.tree.nodes.get_mut(seat.node()) else { return };
        let position = (position - node.anchor.point()).as_vec3a();
        node.set_bounds(seat.lane(), &Bounds { min: position + extent.min, max: position + extent.max });
        self.mark_stale(seat.node());
    }

    /// Ends a batch of changes.
    pub fn settle(&mut self, bounds_of: BoundsOf) {
        if self.stale.is_empty() && self.arriving.is_empty() {
            return;
        }
        self.refit();
        if self.is_mostly_changed() && self.rebuild(bounds_of).is_ok() {
            return;
        }
        self.repair(bounds_of);
        while let Some(item) = self.arriving.pop() {
            self.seat_item(item, bounds_of);
        }
    }

    /// Whether starting again costs no more than the changes that led here.
    fn is_mostly_changed(&self) -> bool {
        /// So few changes are quick to make one by one.
        const FEW: usize = 16;
        let in_use = self.tree.nodes.len() - self.vacant.len();
        self.arriving.len() > FEW + self.tree.count() / 2
            || self.worn.len() > FEW + in_use / 2
            || self.vacant.len() > FEW + in_use * 2
            || self.count() == 0
    }

    fn rebuild(&mut self, bounds_of: BoundsOf) -> Result<()> {
        let nodes = self.tree.nodes.iter();
        let seated = nodes.flat_map(|node| node.lanes().filter_map(|lane| node.links[lane].as_item()));
        let mut fresh = Self {
            tree: Bvh::build(seated.chain(self.arriving.iter().copied()), bounds_of)?,
            ..Self::default()
        };
        fresh.reserve_nodes(0)?;
        fresh.seats = std::mem::take(&mut self.seats);
        *self = fresh;
        (0..self.tree.nodes.len()).for_each(|index| self.adopt(index));
        Ok(())
    }

    /// Makes room for `more` nodes, beyond those that are promised to arriving items.
    fn reserve_nodes(&mut self, more: usize) -> Result<()> {
        let nodes = &mut self.tree.nodes;
        let fresh = (more + self.arriving.len()).saturating_sub(self.vacant.len());
        nodes.try_reserve(fresh)?;
        for list in [&mut self.vacant, &mut self.stale, &mut self.worn] {
            // One more, because `mark_stale` writes before it knows whether to keep what it wrote.
            list.try_reserve((nodes.len() + fresh + 1).saturating_sub(list.len()))?;
        }
        Ok(())
    }

    /// Puts `node` in room that `reserve_nodes` has made, and returns its index.
    fn claim(&mut self, node: Node) -> usize {
        let nodes = &mut self.tree.nodes;
        match self.vacant.pop() {
            Some(index) => {
                nodes[index as usize] = node;
                index as usize
            }
            None => {
                nodes.push(node);
                nodes.len() - 1
            }
        }
    }

    fn release(&mut self, index: usize) {
        self.tree.nodes[index] = Node::new(Anchor::default(), Seat::NONE);
        self.vacant.push(index as u32);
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
        let node = &mut self.tree.nodes[index];
        node.worn_area = repair::WEAR * repair::looseness(&node.total_bounds());
    }

    /// The node above `index`.
    #[inline(always)]
    fn parent(&self, index: usize) -> Option<usize> {
        (index != ROOT).then(|| self.tree.nodes[index].parent.node())
    }
}
