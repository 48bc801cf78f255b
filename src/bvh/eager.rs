//! The walk along a path for a large tree whose first hit hides most of the rest, as a mesh's does.
//!
//! Such a walk waits for memory more than it computes. It goes depth first, so that a hit prunes, and starts to
//! fetch every lane that passes, so that the waits for a node's children overlap.

use super::Bvh;
use super::node::{Link, Node, ROOT};
use super::probe::{Path, PathProbe, Probe};
use super::walk::{from_root, narrow, walk};
use crate::base::hint::prefetch;
use crate::base::simd::{self, Kernel, Lanes, WIDTH};

impl Bvh {
    /// Visits what [`Bvh::along`] does. Each item is a place in `leaves`, which is fetched ahead of its visit.
    #[inline]
    pub fn along_eagerly<T>(&self, path: &Path, leaves: &[T], visit: impl FnMut(u32) -> f64) {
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
        let mut probe = Fetching { probe: PathProbe::<L>::new(path, nodes[ROOT].anchor), nodes, leaves };
        walk(nodes, &mut probe, narrow(path.max), from_root(), visit);
    }
}

struct Fetching<'a, P, T> {
    probe: P,
    nodes: &'a [Node],
    leaves: &'a [T],
}

impl<P: Probe, T> Probe for Fetching<'_, P, T> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        self.probe.test(node, limit)
    }

    #[inline(always)]
    fn foresee(&self, link: Link) {
        match link.as_item() {
            Some(item) => prefetch(&self.leaves[item as usize], size_of::<T>()),
            None => prefetch(&self.nodes[link.0 as usize], size_of::<Node>()),
        }
    }
}
