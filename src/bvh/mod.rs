//! An 8-wide bounding volume hierarchy (BVH), for entities and for the meshlets of meshes.
//!
//! The tree only culls: it may visit an item that a query misses, but never skips one that the query touches. Items are
//! numbers below 2^31, and their owner does the exact tests.
//!
//! - `node` and `bounds` are the data: eight `f32` boxes to a node, one in each SIMD lane.
//! - `build`, `sah` and `cluster` build a tree from the top down.
//! - `traverse` answers queries.
//! - `dynamic` keeps a tree correct and tight while its items change.

mod bounds;
mod build;
mod cluster;
mod dynamic;
mod node;
mod sah;
mod traverse;

#[cfg(test)]
mod tests;

use bounds::Anchor;
pub use bounds::{Bounds, SLACK};
pub use cluster::cluster;
pub use dynamic::DynamicBvh;
use node::{Link, Node, Slot};
use sah::PrimitiveRef;
pub use traverse::{Batch, Boxes, Fetch, LowerBound, MAX_INTERLEAVED, Path, Search, interleave};

use crate::base::aligned_vec::AlignedVec;
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;

#[derive(Debug, Default)]
pub struct Bvh {
    /// The root comes first. A tree with no items may have no nodes.
    nodes: AlignedVec<Node>,
}

impl Bvh {
    /// Builds the tree over `items`, whose boxes must be finite. It may call `bounds_of` more than once for an item.
    pub fn build(items: impl IntoIterator<Item = u32>, bounds_of: impl Fn(u32) -> Aabb) -> Result<Self> {
        let mut items = items.into_iter().peekable();
        let Some(&first) = items.peek() else { return Ok(Self::default()) };
        let anchor = Anchor::near(bounds_of(first).center());
        let primitive = |item| PrimitiveRef::of_item(item, &bounds_of(item), anchor);
        let mut primitives = memory::collect(items.map(primitive))?;

        let mut store = NewTree { nodes: AlignedVec::default(), bounds_of };
        // Most trees need a node for every four or five items.
        store.nodes.try_reserve(primitives.len() / 4 + 1)?;
        let root = build::NodeStore::allocate(&mut store)?;
        build::build(&mut store, &mut primitives, anchor, root, Slot::NONE)?;
        Ok(Self { nodes: store.nodes })
    }

    #[inline]
    fn count(&self) -> usize {
        self.nodes.first().map_or(0, |root| root.item_count as usize)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// A box that contains every item, or [`Aabb::EMPTY`].
    pub fn bounds(&self) -> Aabb {
        let root = self.nodes.first().filter(|root| root.item_count > 0);
        root.map_or(Aabb::EMPTY, |root| root.total_bounds().to_world(root.anchor))
    }

    pub fn heap_bytes(&self) -> usize {
        self.nodes.heap_bytes()
    }
}

/// The storage of a tree that is being built from scratch.
struct NewTree<F> {
    nodes: AlignedVec<Node>,
    bounds_of: F,
}

impl<F: Fn(u32) -> Aabb> build::NodeStore for NewTree<F> {
    fn bounds_of(&self, link: Link) -> Aabb {
        (self.bounds_of)(link.number())
    }

    fn allocate(&mut self) -> Result<usize> {
        self.nodes.try_reserve(1)?;
        self.nodes.push(Node::BLANK);
        Ok(self.nodes.len() - 1)
    }

    fn store(&mut self, index: usize, node: Node) {
        self.nodes[index] = node;
    }
}
