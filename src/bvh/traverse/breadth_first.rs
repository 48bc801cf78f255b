//! Opens nodes breadth first, in waves of up to eight.
//!
//! A depth-first traverse guesses wrong about once a node, and waits for each node before it can fetch the next. Here the
//! lanes that pass are only noted, as bits of a word, so the processor works on a wave's nodes at once. It guesses
//! wrong about where the wave ends, but learns that while it is still waiting for them.

use crate::base::simd::{Lanes, Rows, WIDTH};
use crate::base::stack::Stack;
use crate::bvh::node::{Link, Node};

/// Says which of a node's lanes to follow.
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
    /// Not zero if any of them holds an item.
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

    /// Opens the children of what is open, and theirs, until more than `most` lanes have passed or there is no room.
    /// Says whether it opened them all. What it opens is no longer marked.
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
