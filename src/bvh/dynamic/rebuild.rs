//! Builds a subtree again, or the whole tree.

use super::repair::Upkeep;
use super::{BoundsOf, DynamicBvh};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;
use crate::bvh::Bvh;
use crate::bvh::bounds::Bounds;
use crate::bvh::build::{Site, build};
use crate::bvh::node::{Node, ROOT};
use crate::bvh::split::Piece;

impl DynamicBvh {
    /// Rebuilds the subtree at `top`. If that fails, nothing has changed.
    pub(super) fn rebuild(&mut self, top: usize, bounds_of: BoundsOf) -> Result<()> {
        if top == ROOT {
            return self.rebuild_all(bounds_of);
        }
        let Node { anchor, parent, weight, .. } = self.tree.nodes[top];
        let mut pieces = memory::with_capacity(weight as usize)?;
        // Every node has at least two lanes, so a subtree has fewer nodes than items.
        self.reserve_nodes(weight as usize)?;

        // The list of vacant nodes is also the queue of those to open.
        let (mut next, mut opening) = (self.vacant.len(), Some(top));
        while let Some(index) = opening {
            let node = &self.tree.nodes[index];
            for lane in node.lanes() {
                match node.links[lane].as_item() {
                    Some(item) if node.anchor == anchor => {
                        pieces.push(Piece { bounds: node.bounds(lane), item })
                    }
                    Some(item) => pieces.push(Piece { bounds: Bounds::new(&bounds_of(item), anchor), item }),
                    None => self.vacant.push(node.links[lane].0),
                }
            }
            if index != top {
                self.erase(index);
            }
            opening = self.vacant.get(next).map(|&index| index as usize);
            next += 1;
        }

        // How loose the top has grown is its parent's business.
        let Upkeep { loose_area, is_loose, .. } = self.upkeep[top];
        build(&mut Subtree { owner: self, bounds_of }, &mut pieces, anchor, top, parent)?;
        (self.upkeep[top].loose_area, self.upkeep[top].is_loose) = (loose_area, is_loose);
        self.refit_upward(top);
        Ok(())
    }

    /// Builds a new tree in new memory, which takes in the arriving items too.
    pub(super) fn rebuild_all(&mut self, bounds_of: BoundsOf) -> Result<()> {
        let nodes = self.tree.nodes.iter();
        let seated = nodes.flat_map(|node| node.lanes().filter_map(|lane| node.links[lane].as_item()));
        let tree = Bvh::build(seated.chain(self.arriving.iter().copied()), bounds_of)?;
        let upkeep = memory::filled(Upkeep::default(), tree.nodes.len())?;
        let mut fresh = Self { tree, upkeep, ..Self::default() };
        fresh.reserve_nodes(0)?;
        fresh.seats = std::mem::take(&mut self.seats);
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

impl Site for Subtree<'_> {
    fn bounds_of(&self, item: u32) -> Aabb {
        (self.bounds_of)(item)
    }

    fn claim(&mut self) -> Result<usize> {
        Ok(self.owner.claim())
    }

    fn store(&mut self, index: usize, node: Node) {
        self.owner.tree.nodes[index] = node;
        self.owner.adopt(index);
    }
}
