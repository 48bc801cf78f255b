//! Rebuilds a subtree, only its upper levels, or the whole tree.
//!
//! A subtree with more items than the batch can pay for has only its larger nodes opened. The subtrees below them
//! are kept whole, and the builder arranges them as it would items. This is known as partial re-braiding.
//!
//! ```text
//!         o             o is opened and built again
//!       /   \           A to D are kept, with all that is below them
//!      o     o
//!     / \   / \
//!    A   B C   D
//! ```

use super::repair::NodeStats;
use super::{BoundsOf, DynamicBvh};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::base::simd::WIDTH;
use crate::bvh::Bvh;
use crate::bvh::bounds::Bounds;
use crate::bvh::build::{NodeStore, build};
use crate::bvh::node::{Link, Node, ROOT};
use crate::bvh::sah::PrimitiveRef;

impl DynamicBvh {
    /// Rebuilds the subtree at `top` from at most `budget` primitives. If that fails, nothing has changed.
    pub(super) fn rebuild(&mut self, top: usize, budget: usize, bounds_of: BoundsOf) -> Result<()> {
        let Node { anchor, parent, item_count, .. } = self.tree.nodes[top];
        let is_whole = item_count as usize <= budget;
        if top == ROOT && is_whole {
            return self.rebuild_all(bounds_of);
        }
        let most = budget.min(item_count as usize);
        let mut primitives = memory::with_capacity(most)?;
        // Every node has at least two lanes, so a subtree has fewer nodes than primitives.
        self.reserve_nodes(most)?;

        // Kept subtrees average a third of the largest size, so at this size they about fit the budget.
        let largest_kept = if is_whole { 0 } else { 4 * u64::from(item_count) / budget as u64 };
        // The free list doubles as the queue of nodes to open. `lanes` counts the primitives that they will yield.
        let (mut next, mut opening, mut lanes) = (self.free.len(), Some(top), WIDTH);
        while let Some(index) = opening {
            let node = &self.tree.nodes[index];
            for lane in node.lanes() {
                let link = node.links[lane];
                let child = link.as_node().map(|child| &self.tree.nodes[child]);
                let added = child.map_or(0, |child| child.used.count_ones() as usize - 1);
                let is_large = child.is_some_and(|child| u64::from(child.item_count) > largest_kept);
                if is_large && (is_whole || lanes + added <= budget) {
                    lanes += added;
                    self.free.push(link.0);
                } else if node.anchor == anchor {
                    primitives.push(PrimitiveRef { bounds: node.bounds(lane), link });
                } else {
                    let bounds = Bounds::new(&self.tree.bounds_of(link, bounds_of), anchor);
                    primitives.push(PrimitiveRef { bounds, link });
                }
            }
            if index != top {
                self.erase(index);
            }
            opening = self.free.get(next).map(|&index| index as usize);
            next += 1;
        }

        // The top's looseness is measured against the build of its parent, so it carries over.
        let NodeStats { loose_area, is_loose, .. } = self.stats[top];
        build(&mut Subtree { owner: self, bounds_of }, &mut primitives, anchor, top, parent)?;
        if top != ROOT {
            (self.stats[top].loose_area, self.stats[top].is_loose) = (loose_area, is_loose);
        }
        self.refit_upward(top);
        Ok(())
    }

    /// Builds a new tree in new memory, over the pending items too.
    pub(super) fn rebuild_all(&mut self, bounds_of: BoundsOf) -> Result<()> {
        let nodes = self.tree.nodes.iter();
        let placed = nodes.flat_map(|node| node.lanes().filter_map(|lane| node.links[lane].as_item()));
        let tree = Bvh::build(placed.chain(self.pending.iter().copied()), bounds_of)?;
        let stats = memory::filled(NodeStats::default(), tree.nodes.len())?;
        let mut fresh = Self { tree, stats, ..Self::default() };
        fresh.reserve_nodes(0)?;
        fresh.slots = std::mem::take(&mut self.slots);
        *self = fresh;
        (0..self.tree.nodes.len()).for_each(|index| self.adopt(index));
        Ok(())
    }
}

impl Bvh {
    /// The box in the world of an item or a subtree.
    fn bounds_of(&self, link: Link, of_item: BoundsOf) -> Aabb {
        match link.as_node() {
            Some(index) => self.nodes[index].total_bounds().to_world(self.nodes[index].anchor),
            None => of_item(link.number()),
        }
    }
}

/// A subtree that is being built in reserved room, so that allocating a node cannot fail.
struct Subtree<'a> {
    owner: &'a mut DynamicBvh,
    bounds_of: BoundsOf<'a>,
}

impl NodeStore for Subtree<'_> {
    fn bounds_of(&self, link: Link) -> Aabb {
        self.owner.tree.bounds_of(link, self.bounds_of)
    }

    fn allocate(&mut self) -> Result<usize> {
        Ok(self.owner.allocate())
    }

    fn store(&mut self, index: usize, node: Node) {
        // The builder counts a kept subtree as one item.
        let nodes = &mut self.owner.tree.nodes;
        let count = |lane: usize| node.links[lane].as_node().map_or(1, |child| nodes[child].item_count);
        let item_count = node.lanes().map(count).sum();
        nodes[index] = Node { item_count, ..node };
        self.owner.adopt(index);
    }
}
