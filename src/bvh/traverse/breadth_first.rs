//! Breadth-first traversal, in waves of up to eight nodes.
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

use crate::base::simd::{Lanes, Rows, WIDTH};
use crate::base::stack::Stack;
use crate::bvh::node::{Link, Node};

/// A node test that passes a value, the tag, from each node to its children.
pub trait TaggedTest<T> {
    /// Given the tag of the node's parent, returns the lanes that pass and the node's own tag.
    fn test(&mut self, node: &Node, parent: &T) -> (u8, T);
}

/// Nodes that were opened together: their links, marked where they passed, and their tags.
#[derive(Clone, Copy)]
pub struct Wave<T: Copy> {
    links: Rows<Link, T>,
    /// The lanes that hold items.
    items: u64,
}

/// The part of a tree that has been opened.
pub struct Frontier<'a, T: Copy> {
    waves: Stack<'a, Wave<T>>,
    passed: Passed,
}

/// The lanes that have passed so far.
#[derive(Default)]
struct Passed {
    count: usize,
    /// Nonzero if any passed lane holds an item.
    items: u64,
}

impl Passed {
    #[inline(always)]
    fn add<T: Copy>(&mut self, Wave { links, items }: &Wave<T>) {
        self.count += links.marks().count_ones() as usize;
        self.items |= links.marks() & items;
    }
}

impl<'a, T: Copy> Frontier<'a, T> {
    #[inline(always)]
    pub fn new(waves: Stack<'a, Wave<T>>) -> Self {
        Self { waves, passed: Passed::default() }
    }

    #[inline(always)]
    pub fn has_items(&self) -> bool {
        self.passed.items != 0
    }

    /// Opens `root` once for each tag.
    #[inline(always)]
    pub fn start<L: Lanes>(&mut self, root: &Node, tags: &[T], test: &mut impl TaggedTest<T>) {
        for tags in tags.chunks(WIDTH) {
            let mut tags = tags.iter();
            let (_, wave) = self.waves.grow(Wave::new());
            wave.open::<L>(
                test,
                #[inline(always)]
                || Some((root, tags.next()?)),
            );
            self.passed.add(wave);
        }
    }

    /// Opens marked nodes, wave after wave, until more than `most` lanes have passed or there is no room. Returns
    /// whether it opened them all. A node loses its mark when it is opened.
    #[inline(always)]
    pub fn expand<L: Lanes>(&mut self, nodes: &[Node], most: usize, test: &mut impl TaggedTest<T>) -> bool {
        let mut source = 0;
        while let Some(Wave { links, items }) = self.waves.get(source) {
            if links.marks() & !items == 0 {
                source += 1;
                continue;
            }
            if self.waves.is_full() || self.passed.count > most {
                return false;
            }
            let (earlier, wave) = self.waves.grow(Wave::new());
            let Wave { links, items } = &mut earlier[source];
            let mut children = links.marked(!*items);
            wave.open::<L>(
                test,
                #[inline(always)]
                || children.next().map(|(link, parent, _)| (&nodes[link.0 as usize], parent)),
            );
            let left = children.left();
            links.keep_marks(left | *items);
            source += usize::from(left == 0);
            self.passed.add(wave);
        }
        true
    }

    /// Calls `visit` with each item that has passed and each node that waits to be opened, with the tag of the node
    /// that holds it and its lane there.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Link, &T, usize)) {
        for wave in self.waves.iter() {
            for (link, tag, lane) in wave.links.marked(u64::MAX) {
                visit(link, tag, lane);
            }
        }
    }
}

impl<T: Copy> Wave<T> {
    #[inline(always)]
    fn new() -> Self {
        Self { links: Rows::new(), items: 0 }
    }

    /// Tests up to eight nodes, each of which comes with its parent's tag.
    #[inline(always)]
    fn open<'n, L: Lanes>(
        &mut self,
        test: &mut impl TaggedTest<T>,
        mut next: impl FnMut() -> Option<(&'n Node, &'n T)>,
    ) where
        T: 'n,
    {
        let mut items = 0;
        self.links.fill(
            #[inline(always)]
            |shift| {
                let (node, parent) = next()?;
                let (passed, tag) = test.test(node, parent);
                items |= u64::from(L::top_bits(&node.links.map(|link| link.0))) << shift;
                Some((node.links, tag, passed))
            },
        );
        self.items = items;
    }
}
