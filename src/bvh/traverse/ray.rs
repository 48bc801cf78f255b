//! Ray traversal, for one path or a batch, in a tree where a path meets few items.
//!
//! Both start [breadth first](super::breadth_first), which finishes most paths. Hits cannot prune that traversal, so a
//! path that meets many nodes continues [depth first](super::depth_first).

use super::breadth_first::{Frontier, TaggedTest};
use super::depth_first::{to_f32, traverse};
use super::node_test::{NodeTest, Path, PathTest};
use crate::base::math::Ray;
use crate::base::simd::{Lanes, WIDTH};
use crate::base::stack::{Stack, StackStorage};
use crate::bvh::node::{Link, Node, ROOT};

/// A path switches to depth-first traversal once this many lanes have passed, or it has opened this many waves.
const LANES: usize = 56;
const WAVES: usize = 12;

/// The number of a batch's paths that are traversed together.
const GROUP: usize = 16;

/// A group's waves are fuller than a single path's, so it needs fewer for each path.
const GROUP_WAVES: usize = GROUP * WAVES / 2;

/// The distance at which a path enters each lane of a node. It is the node's tag when one path is traversed alone.
type Distances = [f32; WIDTH];

/// The state of one path during breadth-first traversal.
#[derive(Clone, Copy)]
struct RayState<L> {
    test: PathTest<L>,
    limit: f32,
}

impl<L: Lanes> RayState<L> {
    #[inline(always)]
    fn new(path: &Path, root: &Node) -> Self {
        Self { test: PathTest::new(path, root.anchor), limit: to_f32(path.max) }
    }
}

impl<L: Lanes> TaggedTest<Distances> for RayState<L> {
    #[inline(always)]
    fn test(&mut self, node: &Node, _: &Distances) -> (u8, Distances) {
        self.test.test(node, self.limit)
    }
}

/// In a group, a node's tag is the index of the path that opened it.
impl<L: Lanes> TaggedTest<u8> for Stack<'_, RayState<L>> {
    #[inline(always)]
    fn test(&mut self, node: &Node, &member: &u8) -> (u8, u8) {
        let RayState { test, limit } = &mut self[usize::from(member)];
        (test.test(node, *limit).0, member)
    }
}

/// Visits the items along one path, roughly from near to far.
#[inline(always)]
pub fn one<L: Lanes>(nodes: &[Node], path: &Path, prefetch: impl Fn(u32), mut visit: impl FnMut(u32) -> f64) {
    let mut state = RayState::<L>::new(path, &nodes[ROOT]);
    let mut storage = StackStorage::<_, WAVES>::new();
    let mut frontier = Frontier::new(storage.stack());
    frontier.start::<L>(&nodes[ROOT], &[[0.0; WIDTH]], &mut state);
    let is_whole = frontier.expand::<L>(nodes, LANES, &mut state);
    if is_whole && !frontier.has_items() {
        return;
    }

    let RayState { mut test, mut limit } = state;
    let mut storage = StackStorage::<(f32, Link), { LANES + WIDTH * WIDTH }>::new();
    let mut lanes = storage.stack();
    frontier.each(
        #[inline(always)]
        |link, distances, lane| {
            link.as_item().inspect(|&item| prefetch(item));
            lanes.push((distances[lane], link));
        },
    );
    // Sweeps skip the sort. Lock-on needs every item that its sweep passes, and for other sweeps, sorting so few costs
    // more than it prunes.
    if is_whole && (lanes.len() == 1 || path.half.x > 0.0) {
        for &(distance, link) in lanes.iter() {
            if distance <= limit {
                limit = limit.min(to_f32(visit(link.number())));
            }
        }
        return;
    }
    let mut left = &mut lanes[..];
    let nearest =
        |limit| take_nearest(&mut left).filter(|&(distance, _)| distance <= limit).map(|lane| lane.1);
    traverse(nodes, &mut test, limit, nearest, visit);
}

#[inline(always)]
fn take_nearest(lanes: &mut &mut [(f32, Link)]) -> Option<(f32, Link)> {
    let mut least = (lanes.first()?.0, 0);
    for (place, &(distance, _)) in lanes.iter().enumerate().skip(1) {
        least = std::hint::select_unpredictable(distance < least.0, (distance, place), least);
    }
    lanes.swap(0, least.1);
    lanes.split_off_first_mut().copied()
}

/// Visits the items along the paths numbered from 0, a group at a time, until one group meets too many nodes.
/// Returns how many paths it finished.
#[inline(always)]
pub fn each<L: Lanes>(nodes: &[Node], count: usize, batch: &mut impl Batch) -> usize {
    let members: [u8; GROUP] = std::array::from_fn(|member| member as u8);
    for first in (0..count).step_by(GROUP) {
        let members = &members[..GROUP.min(count - first)];
        let mut storage = StackStorage::<RayState<L>, GROUP>::new();
        let mut states = storage.stack();
        for index in first..first + members.len() {
            let (ray, radius) = batch.sweep(index);
            states.push(RayState::new(&Path::new(&ray, radius), &nodes[ROOT]));
        }
        let mut storage = StackStorage::<_, GROUP_WAVES>::new();
        let mut frontier = Frontier::new(storage.stack());
        frontier.start::<L>(&nodes[ROOT], members, &mut states);
        if !frontier.expand::<L>(nodes, GROUP * LANES, &mut states) {
            return first;
        }
        frontier.each(|link, _, _| batch.prefetch(link.number()));
        frontier.each(|link, &member, _| _ = batch.visit(first + usize::from(member), link.number()));
    }
    count
}

/// A batch of paths, and the visitor of the items along them.
pub trait Batch {
    /// A ray, and the radius of the sphere that is swept along it.
    fn sweep(&self, index: usize) -> (Ray, f64);
    /// Says that `item` is about to be visited, so that its data can be fetched early.
    fn prefetch(&self, item: u32);
    /// Visits an item for the path at `index`, and returns the maximum distance that is still of interest.
    fn visit(&mut self, index: usize, item: u32) -> f64;
}
