//! Depth-first traversal of many rays in turn, for large trees whose first hit hides most of the rest, as in meshes.
//!
//! One such ray spends most of its time waiting for the node or leaf that it has just chosen. Here each ray takes one
//! step, prefetches what it needs for the next, and gives way to the others, so that all their cache misses overlap. A
//! step at a node has no branch to mispredict: a sorting network orders the lanes that pass, and one store pushes them.
//!
//! ```text
//! round     1     2     3     4     5
//! ray a   node  node  leaf  done
//! ray b   node  node  node  leaf  leaf
//! ```

use std::hint::select_unpredictable;

use super::depth_first::to_f32;
use super::node_test::{NodeTest, Path, PathTest};
use crate::base::hint;
use crate::base::simd::{self, Kernel, Lanes, WIDTH, bits_in};
use crate::base::stack::StackStorage;
use crate::bvh::Bvh;
use crate::bvh::node::{Link, Node, ROOT};

/// The most searches that can be interleaved: one for each bit of a mask.
pub const MAX_INTERLEAVED: usize = u32::BITS as usize;

/// The capacity of a ray's stack. A ray that needs more starts again alone.
const STACK: usize = 32;

/// One ray's search of a tree, whose items are indices into an array of leaves.
pub trait Search<'a> {
    type Leaf: 'a;

    fn tree(&self) -> (&'a Bvh, &'a [Self::Leaf]);
    /// The path, up to the maximum distance that is still of interest.
    fn path(&self) -> Path;
    /// Visits a leaf, and returns the maximum distance that is still of interest.
    fn visit(&mut self, leaf: &Self::Leaf) -> f64;

    /// Runs this search alone.
    #[inline(always)]
    fn run_alone(&mut self) {
        let (tree, leaves) = self.tree();
        tree.along_prefetching(
            &self.path(),
            leaves,
            #[inline(always)]
            |item| self.visit(&leaves[item as usize]),
        );
    }
}

/// Runs up to [`MAX_INTERLEAVED`] searches, whose trees may differ but are not empty. Unlike
/// [`Search::run_alone`], this may visit a leaf twice.
pub fn interleave<'a, S: Search<'a>>(searches: &mut [S]) {
    /// Fewer rays cannot hide each other's cache misses.
    const FEWEST: usize = 4;
    assert!(searches.len() <= MAX_INTERLEAVED);
    let alone = if searches.len() < FEWEST {
        !(u32::MAX << searches.len())
    } else {
        simd::dispatch(Rounds(searches))
    };
    bits_in(alone).for_each(|index| searches[index].run_alone());
}

/// Where one ray is in its tree.
struct Cursor<'a, L, T> {
    test: PathTest<L, f32>,
    nodes: &'a [Node],
    leaves: &'a [T],
    limit: f32,
    /// What the next step opens.
    link: Link,
    /// The lanes that wait, with the nearest on top.
    height: usize,
    links: [u32; STACK],
    distances: [f32; STACK],
}

/// The rays that take a step in a round: a bit for each that is at a node, and for each that is at a leaf.
#[derive(Clone, Copy, Default)]
struct Round {
    at_nodes: u32,
    at_leaves: u32,
}

impl<L: Lanes, T> Cursor<'_, L, T> {
    /// Pushes the lanes of the current node that the ray meets. Returns `false` if there may be no room for them.
    #[inline(always)]
    fn open(&mut self) -> bool {
        let (height, node) = (self.height, &self.nodes[self.link.0 as usize]);
        if height > STACK - WIDTH {
            return false;
        }
        let (passed, distances) = self.test.test(node, self.limit);
        let (distances, links) = L::load(&distances).sort_descending(passed, &node.raw_links());
        self.distances[height..][..WIDTH].copy_from_slice(&distances);
        self.links[height..][..WIDTH].copy_from_slice(&links);
        self.height += passed.count_ones() as usize;
        true
    }

    /// Lowers the limit, and drops the lanes that are beyond it.
    #[inline(always)]
    fn prune(&mut self, limit: f32) {
        let mut kept = 0;
        for place in 0..self.height {
            let (link, distance) = (self.links[place % STACK], self.distances[place % STACK]);
            (self.links[kept % STACK], self.distances[kept % STACK]) = (link, distance);
            kept += usize::from(distance <= limit);
        }
        (self.height, self.limit) = (kept, limit);
    }

    /// Pops the nearest lane, prefetches it, and enters the ray in the next round, unless it has finished.
    #[inline(always)]
    fn advance(&mut self, index: usize, next: &mut Round) {
        let is_left = self.height > 0;
        self.height -= usize::from(is_left);
        self.link = Link(select_unpredictable(is_left, self.links[self.height % STACK], ROOT as u32));
        let (is_leaf, number) = (self.link.as_item().is_some(), self.link.number() as usize);
        next.at_leaves |= u32::from(is_leaf) << index;
        next.at_nodes |= u32::from(is_left & !is_leaf) << index;

        let leaf = self.leaves.as_ptr().wrapping_add(number).cast::<Node>();
        let start = select_unpredictable(is_leaf, leaf, self.nodes.as_ptr().wrapping_add(number));
        hint::prefetch(start, size_of::<Node>());
        // The rest of a leaf that is longer than a node.
        let rest = select_unpredictable(is_leaf, leaf.wrapping_add(1), start);
        hint::prefetch(rest, size_of::<T>().saturating_sub(size_of::<Node>()));
    }
}

struct Rounds<'s, S>(&'s mut [S]);

impl<'a, S: Search<'a>> Kernel for Rounds<'_, S> {
    /// A bit for each ray whose stack was too small.
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u32 {
        let Self(searches) = self;
        let mut storage = StackStorage::<Cursor<L, S::Leaf>, MAX_INTERLEAVED>::new();
        let (mut cursors, mut round, mut overflowed) = (storage.stack(), Round::default(), 0);
        for (index, search) in searches.iter().enumerate() {
            let ((Bvh { nodes }, leaves), path) = (search.tree(), search.path());
            cursors.push(Cursor {
                test: PathTest::new(&path, nodes[ROOT].anchor),
                nodes,
                leaves,
                limit: to_f32(path.max),
                link: Link::node(ROOT),
                height: 0,
                links: [0; STACK],
                distances: [0.0; STACK],
            });
            round.at_nodes |= 1 << index;
        }
        while round.at_nodes | round.at_leaves != 0 {
            let Round { at_nodes, at_leaves } = std::mem::take(&mut round);
            for index in bits_in(at_nodes) {
                let cursor = &mut cursors[index];
                match cursor.open() {
                    true => cursor.advance(index, &mut round),
                    false => overflowed |= 1 << index,
                }
            }
            for index in bits_in(at_leaves) {
                let cursor = &mut cursors[index];
                let limit = to_f32(searches[index].visit(&cursor.leaves[cursor.link.number() as usize]));
                if limit < cursor.limit {
                    cursor.prune(limit);
                }
                cursor.advance(index, &mut round);
            }
        }
        overflowed
    }
}
