//! Depth-first ray traversal with prefetching, for a large tree whose first hit hides most of the rest, as in a mesh.
//!
//! Such a traversal is bound by cache misses. Going depth first lets a hit prune, and prefetching every lane that
//! passes overlaps the misses of a node's children.

use super::depth_first::{from_root, to_f32, traverse};
use super::node_test::{NodeTest, Path, PathTest};
use crate::base::hint;
use crate::base::simd::{self, Kernel, Lanes, WIDTH};
use crate::bvh::Bvh;
use crate::bvh::node::{Link, Node, ROOT};

impl Bvh {
    /// Visits the same items as [`Bvh::along`]. Each item is an index into `leaves`, whose entry is prefetched.
    #[inline]
    pub fn along_prefetching<T>(&self, path: &Path, leaves: &[T], visit: impl FnMut(u32) -> f64) {
        if !self.nodes.is_empty() {
            simd::dispatch(Along { nodes: &self.nodes, leaves, path, visit });
        }
    }
}

struct Along<'a, T, V> {
    nodes: &'a [Node],
    leaves: &'a [T],
    path: &'a Path,
    visit: V,
}

impl<T, V: FnMut(u32) -> f64> Kernel for Along<'_, T, V> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { nodes, leaves, path, visit } = self;
        let mut test = Prefetching { test: PathTest::<L>::new(path, nodes[ROOT].anchor), nodes, leaves };
        traverse(nodes, &mut test, to_f32(path.max), from_root(), visit);
    }
}

struct Prefetching<'a, P, T> {
    test: P,
    nodes: &'a [Node],
    leaves: &'a [T],
}

impl<P: NodeTest, T> NodeTest for Prefetching<'_, P, T> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        self.test.test(node, limit)
    }

    #[inline(always)]
    fn prefetch(&self, link: Link) {
        match link.as_item() {
            Some(item) => hint::prefetch(&self.leaves[item as usize], size_of::<T>()),
            None => hint::prefetch(&self.nodes[link.0 as usize], size_of::<Node>()),
        }
    }
}
