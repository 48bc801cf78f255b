//! The traverse along a path for a large tree whose first hit hides most of the rest, as a mesh's does.
//!
//! Such a traverse waits for memory more than it computes. It goes depth first, so that a hit prunes, and starts to
//! fetch every lane that passes, so that the waits for a node's children overlap.

use super::depth_first::{from_root, to_f32, traverse};
use super::node_test::{NodeTest, Path, PathTest};
use crate::base::hint;
use crate::base::simd::{self, Kernel, Lanes, WIDTH};
use crate::bvh::Bvh;
use crate::bvh::node::{Link, Node, ROOT};

impl Bvh {
    /// Visits what [`Bvh::along`] does. Each item is a place in `leaves`, which is fetched ahead of its visit.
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
