//! Breadth-first traversal of one path, in waves of up to eight nodes.
//!
//! Depth-first traversal mispredicts about one branch for each node, and cannot fetch a node until it has tested the
//! previous one. Here the lanes that pass are only recorded, as the bits of a 64-bit mask, so the processor works on
//! all of a wave's nodes at once. The branch that ends a wave is mispredicted, but that cost overlaps the wave's cache
//! misses.
//!
//! ```text
//! wave 0   root [. x . x . . . .]                          x marks a lane that passed
//! wave 1   a    [x . . . . . x .]   b [. . x . . . . .]
//! wave 2   the three children that a and b marked
//! ```

use super::node_test::NodeTest;
use crate::base::hint;
use crate::base::simd::{Lanes, Rows, WIDTH, bits_in, lanes_in};
use crate::base::stack::Stack;
use crate::bvh::node::{Link, Node, ROOT};

/// The root of a tree of at most this many items is not tested, if it holds a few nodes and nothing else. Those nodes
/// stay in the cache, and testing them all side by side takes less time than waiting for the root's result.
const SMALL_TREE: u32 = 256;
const FEW_CHILDREN: u32 = 4;

/// Whether a tree is too large for a second-level cache. In a smaller one, extra prefetches cost more than they save.
#[inline(always)]
pub fn outgrows_cache(nodes: &[Node]) -> bool {
    size_of_val(nodes) > 2 << 20
}

/// Nodes that were opened together: their links, marked where they passed, and their lanes' scores.
#[derive(Clone, Copy)]
pub struct Wave {
    links: Rows<Link, [f32; WIDTH]>,
    /// The lanes that hold items.
    items: u64,
}

/// The part of a tree that has been opened. It has at most 32 waves.
pub struct Frontier<'a> {
    waves: Stack<'a, Wave>,
    /// A bit for each wave that may still have a marked lane.
    unfinished: u32,
}

impl<'a> Frontier<'a> {
    /// Opens the root and then the nodes that pass, wave after wave, until none is left, more than `most` lanes have
    /// passed, or `waves` is full. A node loses its mark when it is opened.
    #[inline(always)]
    pub fn expand<L: Lanes>(
        mut waves: Stack<'a, Wave>,
        nodes: &[Node],
        test: &mut impl NodeTest,
        limit: f32,
        most: usize,
    ) -> Self {
        let root = &nodes[ROOT];
        let is_skipped = root.item_count <= SMALL_TREE
            && root.used.count_ones() <= FEW_CHILDREN
            && root.item_lanes::<L>() & root.used == 0;
        let (links, mut lanes) = if is_skipped {
            (&root.links, lanes_in(root.used))
        } else {
            (&[Link::node(ROOT); WIDTH], lanes_in(1))
        };
        let (marks, items) = waves.grow(Wave::new()).1.open::<L>(
            nodes,
            test,
            limit,
            #[inline(always)]
            || Some(links[lanes.next()?]),
        );

        // `waiting` holds the marked nodes of the wave `source` that have not been opened.
        let (mut source, mut waiting) = (0, marks & !items);
        let (mut unfinished, mut passed) = (u32::from(marks & items != 0), marks.count_ones() as usize);
        loop {
            if waiting == 0 {
                source += 1;
                let Some(Wave { links, items }) = waves.get(source) else { break };
                waiting = links.marks() & !items;
                continue;
            }
            if waves.is_full() || passed > most {
                unfinished |= u32::MAX >> (32 - waves.len()) & u32::MAX << source;
                break;
            }
            let (earlier, wave) = waves.grow(Wave::new());
            let (index, parent) = (earlier.len(), &mut earlier[source]);
            let mut children = parent.links.marked(waiting);
            let (marks, items) = wave.open::<L>(
                nodes,
                test,
                limit,
                #[inline(always)]
                || Some(children.next()?.0),
            );
            waiting = children.left();
            if outgrows_cache(nodes) {
                for (link, ..) in wave.links.marked(marks & !items) {
                    hint::prefetch(nodes.as_ptr().wrapping_add(link.0 as usize), size_of::<Node>());
                }
            }
            parent.links.keep_marks(waiting | parent.items);
            unfinished |= u32::from(marks & items != 0) << index;
            passed += marks.count_ones() as usize;
            // The next wave is usually the one that was just filled, whose marks are still in registers.
            if waiting == 0 && source + 1 == index {
                (source, waiting) = (index, marks & !items);
            }
        }
        Self { waves, unfinished }
    }

    /// Whether no item has passed, and no node waits to be opened.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.unfinished == 0
    }

    /// Calls `visit` with each item that has passed and each node that waits to be opened, and with its score.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Link, f32)) {
        for index in bits_in(self.unfinished) {
            for (link, scores, lane) in self.waves[index].links.marked(u64::MAX) {
                visit(link, scores[lane]);
            }
        }
    }
}

impl Wave {
    #[inline(always)]
    fn new() -> Self {
        Self { links: Rows::new(), items: 0 }
    }

    /// Tests up to eight nodes. Returns the lanes that passed, and those that hold items.
    #[inline(always)]
    fn open<L: Lanes>(
        &mut self,
        nodes: &[Node],
        test: &mut impl NodeTest,
        limit: f32,
        mut next: impl FnMut() -> Option<Link>,
    ) -> (u64, u64) {
        let mut items = 0;
        self.links.fill(
            #[inline(always)]
            |shift| {
                let node = &nodes[next()?.0 as usize];
                let (passed, scores) = test.test(node, limit);
                items |= u64::from(node.item_lanes::<L>()) << shift;
                Some((node.links, scores, passed))
            },
        );
        self.items = items;
        (self.links.marks(), items)
    }
}
