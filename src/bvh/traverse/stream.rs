//! Breadth-first traversal of a batch of paths, in a tree where each meets few items.
//!
//! A group of paths shares one queue of nodes to open, each with the path that reached it. Opening a node appends the
//! lanes that pass, packed together by one permutation. So the loop has no branch to mispredict, and it can prefetch the
//! nodes that it will open next.
//!
//! ```text
//!            open        prefetch  append
//!             v           v           v
//! node   ... 12 40 41 17 18 90 33 35 [. . . . . . . .]
//! path   ...  3  3  3  4  4  7  0  0
//! ```

use super::depth_first::to_f32;
use super::node_test::{NodeTest, Path, PathTest};
use super::ray::LANES;
use crate::base::hint;
use crate::base::math::Ray;
use crate::base::simd::{Lanes, WIDTH, lanes_in};
use crate::base::stack::{Stack, StackStorage};
use crate::bvh::node::{Node, ROOT};

/// The number of a batch's paths that are traversed together.
const GROUP: usize = 32;

/// A group is given up once this many nodes, or this many items, have passed.
const CAPACITY: usize = GROUP * LANES;

/// The number of places in the queue between the node that is opened and the one that is prefetched.
const LOOKAHEAD: usize = 4;

/// A batch of paths, and the visitor of the items along them. The items' numbers must fit in 24 bits.
pub trait Batch {
    /// A ray, and the radius of the sphere that is swept along it.
    fn sweep(&self, index: usize) -> (Ray, f64);
    /// Says that `item` is about to be visited, so that its data can be fetched early.
    fn prefetch(&self, item: u32);
    /// A quick test that is `false` only if the path at `index` need not visit `item`. It comes after all of a group's
    /// prefetches and before all its visits, so it can fetch what the prefetched data points to.
    fn may_touch(&self, index: usize, item: u32) -> bool;
    /// Visits an item for the path at `index`, and returns the maximum distance that is still of interest.
    fn visit(&mut self, index: usize, item: u32) -> f64;
}

/// A node's index or an item's number, above a byte that holds the member of the group whose path reached it.
type Entry = u32;

/// The most nodes whose indices fit an [`Entry`].
const MOST_NODES: usize = 1 << 24;

/// Visits the items along the paths numbered from 0, a group at a time, until one group meets too many nodes.
/// Returns how many paths it finished.
#[inline(always)]
pub fn each<L: Lanes>(nodes: &[Node], count: usize, batch: &mut impl Batch) -> usize {
    if nodes.len() > MOST_NODES {
        return 0;
    }
    let mut tests = StackStorage::<(PathTest<L, f32>, f32), GROUP>::new();
    let mut entries = StackStorage::<Entry, { CAPACITY + WIDTH }>::new();
    // The entries of nodes in which items have passed, each with those lanes.
    let mut leaves = StackStorage::<(Entry, u8), CAPACITY>::new();
    for first in (0..count).step_by(GROUP) {
        let (mut tests, mut queue, mut leaves) = (tests.stack(), entries.stack(), leaves.stack());
        for member in 0..GROUP.min(count - first) {
            let (ray, radius) = batch.sweep(first + member);
            tests.push((PathTest::new(&Path::new(&ray, radius), nodes[ROOT].anchor), to_f32(ray.max)));
            queue.push((ROOT << 8 | member) as Entry);
        }

        let mut place = 0;
        while let Some(&entry) = queue.get(place) {
            if let Some(&ahead) = queue.get(place + LOOKAHEAD) {
                hint::prefetch(nodes.as_ptr().wrapping_add(ahead as usize >> 8), size_of::<Node>());
            }
            let (node, member) = (&nodes[entry as usize >> 8], entry as u8);
            if queue.len() > CAPACITY {
                return first;
            }
            let (test, limit) = &mut tests[usize::from(member)];
            let (passed, item_lanes) = (test.test(node, *limit).0, node.item_lanes::<L>());
            let (children, items) = (passed & !item_lanes, passed & item_lanes);
            let opened =
                L::compress(&node.raw_links(), children).map(|index| index << 8 | Entry::from(member));
            queue.push_first(opened, children.count_ones() as usize);
            leaves.push_if((entry, items), items != 0);
            place += 1;
        }

        if leaves.iter().map(|&(_, lanes)| lanes.count_ones() as usize).sum::<usize>() > CAPACITY {
            return first;
        }
        visit_items(nodes, &leaves, entries.stack(), first, batch);
    }
    count
}

/// Visits the items in `leaves` for the group that starts at the path `first`. Each pass waits for one level of the
/// items' data, so that those cache misses overlap.
#[inline(always)]
fn visit_items(
    nodes: &[Node],
    leaves: &[(Entry, u8)],
    mut items: Stack<'_, Entry>,
    first: usize,
    batch: &mut impl Batch,
) {
    for &(entry, lanes) in leaves {
        for lane in lanes_in(lanes) {
            let item = nodes[entry as usize >> 8].links[lane].number();
            batch.prefetch(item);
            items.push(item << 8 | entry & 0xff);
        }
    }
    let (path, mut kept) = (|entry: Entry| first + usize::from(entry as u8), 0);
    for place in 0..items.len() {
        let entry = items[place];
        items[kept] = entry;
        kept += usize::from(batch.may_touch(path(entry), entry >> 8));
    }
    items[..kept].iter().for_each(|&entry| _ = batch.visit(path(entry), entry >> 8));
}
