//! Builds a subtree again, or the whole tree.

use super::repair::NodeStats;
use super::{BoundsOf, DynamicBvh};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::bvh::Bvh;
use crate::bvh::bounds::Bounds;
use crate::bvh::build::{NodeStore, build};
use crate::bvh::node::{Node, ROOT};
use crate::bvh::sah::PrimitiveRef;

impl DynamicBvh {
    /// Rebuilds the subtree at `top`. If that fails, nothing has changed.
    pub(super) fn rebuild(&mut self, top: usize, bounds_of: BoundsOf) -> Result<()> {
        if top == ROOT {
            return self.rebuild_all(bounds_of);
        }
        let Node { anchor, parent, item_count, .. } = self.tree.nodes[top];
        let mut primitives = memory::with_capacity(item_count as usize)?;
        // Every node has at least two lanes, so a subtree has fewer nodes than items.
        self.reserve_nodes(item_count as usize)?;

        // The list of vacant nodes is also the queue of those to open.
        let (mut next, mut opening) = (self.free.len(), Some(top));
        while let Some(index) = opening {
            let node = &self.tree.nodes[index];
            for lane in node.lanes() {
                match node.links[lane].as_item() {
                    Some(item) if node.anchor == anchor => {
                        primitives.push(PrimitiveRef { bounds: node.bounds(lane), item })
                    }
                    Some(item) => {
                        primitives.push(PrimitiveRef { bounds: Bounds::new(&bounds_of(item), anchor), item })
                    }
                    None => self.free.push(node.links[lane].0),
                }
            }
            if index != top {
                self.erase(index);
            }
            opening = self.free.get(next).map(|&index| index as usize);
            next += 1;
        }

        // How loose the top has grown is its parent's business.
        let NodeStats { loose_area, is_loose, .. } = self.stats[top];
        build(&mut Subtree { owner: self, bounds_of }, &mut primitives, anchor, top, parent)?;
        (self.stats[top].loose_area, self.stats[top].is_loose) = (loose_area, is_loose);
        self.refit_upward(top);
        Ok(())
    }

    /// Builds a new tree in new memory, which takes in the pending items too.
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

/// A subtree that is being built in room that was made for it, so that claiming a node cannot fail.
struct Subtree<'a> {
    owner: &'a mut DynamicBvh,
    bounds_of: BoundsOf<'a>,
}

impl NodeStore for Subtree<'_> {
    fn bounds_of(&self, item: u32) -> Aabb {
        (self.bounds_of)(item)
    }

    fn allocate(&mut self) -> Result<usize> {
        Ok(self.owner.allocate())
    }

    fn store(&mut self, index: usize, node: Node) {
        self.owner.tree.nodes[index] = node;
        self.owner.adopt(index);
    }
}
