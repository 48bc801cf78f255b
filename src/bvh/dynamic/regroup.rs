//! Rebuilds a patch of the tree: one node, and the largest of those below it. What hangs below the patch is
//! moved whole, so the cost is bounded however large the tree is.

use super::{BoundsOf, DynamicBvh};
use crate::bvh::bounds::{Anchor, Bounds};
use crate::bvh::build::{Site, build};
use crate::bvh::node::{Link, Node, Seat};
use crate::bvh::split::Piece;
use crate::error::Result;
use crate::math::Aabb;
use crate::simd::WIDTH;

/// The most items and subtrees that hang from one patch.
const PATCH: usize = 192;

impl Node {
    /// Whether enough has changed below this node to pay for regrouping it.
    pub(super) fn is_due_to_regroup(&self) -> bool {
        self.churn as usize > (self.weight as usize).min(2 * PATCH) + 2 * WIDTH
    }
}

impl DynamicBvh {
    /// Rebuilds the patch whose top is the node at `top`, unless there is no memory to do it in.
    pub(super) fn regroup(&mut self, top: usize, bounds_of: BoundsOf) {
        let Node { anchor, parent, weight, .. } = self.tree.nodes[top];
        let most = PATCH.min(weight as usize);
        let mut pieces = std::mem::take(&mut self.pieces);
        pieces.clear();
        if pieces.try_reserve(most).is_ok() && self.reserve_nodes(most).is_ok() {
            self.open(top, anchor, &mut pieces, bounds_of);
            while pieces.len() + WIDTH <= PATCH
                && let Some(place) = largest_subtree(&pieces)
            {
                let index = pieces.swap_remove(place).link.0 as usize;
                self.open(index, anchor, &mut pieces, bounds_of);
                self.release(index);
            }
            let built = build(&mut Patch { owner: self, bounds_of }, &mut pieces, anchor, top, parent);
            debug_assert!(built.is_ok(), "a patch has room for its nodes");
            self.refit_upward(top);
        }
        self.pieces = pieces;
    }

    /// Adds what a node holds to `pieces`, measured from `anchor`.
    fn open(&self, index: usize, anchor: Anchor, pieces: &mut Vec<Piece>, bounds_of: BoundsOf) {
        let node = &self.tree.nodes[index];
        pieces.extend(node.lanes().map(|lane| {
            let link = node.links[lane];
            let bounds = if node.anchor == anchor {
                node.bounds(lane)
            } else {
                Bounds::new(&self.exact_bounds(link, bounds_of), anchor)
            };
            Piece { bounds, link, weight: link.as_node().map_or(1, |child| self.tree.nodes[child].weight) }
        }));
    }

    fn exact_bounds(&self, link: Link, bounds_of: BoundsOf) -> Aabb {
        link.as_item().map(bounds_of).unwrap_or_else(|| {
            let node = &self.tree.nodes[link.0 as usize];
            node.total_bounds().widened(node.anchor)
        })
    }
}

/// The place of the subtree that costs rays the most, or of the heaviest if none has any area.
fn largest_subtree(pieces: &[Piece]) -> Option<usize> {
    let subtrees = pieces.iter().enumerate().filter(|(_, piece)| piece.link.as_node().is_some());
    // The bits of a float that is not negative are in its order.
    let cost = |piece: &Piece| ((piece.bounds.area() + 1e-30) * piece.weight as f32).to_bits();
    subtrees.max_by_key(|(_, piece)| cost(piece)).map(|(place, _)| place)
}

struct Patch<'a> {
    owner: &'a mut DynamicBvh,
    bounds_of: BoundsOf<'a>,
}

impl Site for Patch<'_> {
    fn exact_bounds(&self, link: Link) -> Aabb {
        self.owner.exact_bounds(link, self.bounds_of)
    }

    fn claim(&mut self) -> Result<usize> {
        Ok(self.owner.claim(Node::new(Anchor::default(), Seat::NONE)))
    }

    fn store(&mut self, index: usize, node: Node) {
        self.owner.tree.nodes[index] = node;
        self.owner.adopt(index);
    }
}
