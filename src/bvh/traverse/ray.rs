//! The traversal of one path, in a tree where it meets few items.
//!
//! It starts [breadth first](super::breadth_first), which finishes most paths. Hits cannot prune that traversal, so a
//! path that meets many nodes continues [depth first](super::depth_first).

use super::breadth_first::{Frontier, outgrows_cache};
use super::depth_first::{to_f32, traverse};
use super::node_test::{Path, PathTest};
use crate::base::simd::{self, Kernel, Lanes, WIDTH};
use crate::base::stack::StackStorage;
use crate::bvh::node::{Link, Node, ROOT};

/// A path switches to depth-first traversal once this many lanes have passed, or it has opened this many waves.
pub const LANES: usize = 56;
const WAVES: usize = 12;

/// A lane that has passed, with the distance at which the path enters it.
type Passed = (f32, Link);

/// What to prefetch for an item that may soon be visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fetch {
    /// The item's own data.
    Item,
    /// What that data points to. Only a large tree asks for this, once it has asked for every item's own data.
    Linked,
}

/// Visits the items along one path, roughly from near to far.
#[inline(always)]
pub fn one<L: Lanes>(
    nodes: &[Node],
    path: &Path,
    prefetch: impl Fn(u32, Fetch),
    mut visit: impl FnMut(u32) -> f64,
) {
    let (mut test, mut limit) = (PathTest::<L>::new(path, nodes[ROOT].anchor), to_f32(path.max));
    let mut waves = StackStorage::<_, WAVES>::new();
    let frontier = Frontier::expand::<L>(waves.stack(), nodes, &mut test, limit, LANES);
    if frontier.is_empty() {
        return;
    }

    let mut storage = StackStorage::<Passed, { LANES + WIDTH * WIDTH }>::new();
    let (mut lanes, mut has_nodes) = (storage.stack(), false);
    frontier.each(
        #[inline(always)]
        |link, distance| {
            link.as_item().map_or_else(|| has_nodes = true, |item| prefetch(item, Fetch::Item));
            lanes.push((distance, link));
        },
    );
    if outgrows_cache(nodes) {
        lanes.iter().filter_map(|(_, link)| link.as_item()).for_each(|item| prefetch(item, Fetch::Linked));
    }
    let mut left = &mut lanes[..];
    if has_nodes {
        return finish_depth_first(nodes, *path, left, &mut visit);
    }
    // Sweeps skip the sort. Lock-on needs every item that its sweep passes, and for other sweeps, sorting so few costs
    // more than it prunes.
    let is_sorted = path.half.x == 0.0;
    while let Some((distance, link)) =
        if is_sorted { take_nearest(&mut left) } else { left.split_off_first_mut().copied() }
    {
        if distance <= limit {
            limit = limit.min(to_f32(visit(link.number())));
        } else if is_sorted {
            return;
        }
    }
}

/// Traverses what is under each of `lanes`, the nearest first. It is a kernel of its own, so that the usual path keeps
/// the registers.
#[inline(never)]
fn finish_depth_first(nodes: &[Node], path: Path, lanes: &mut [Passed], visit: &mut dyn FnMut(u32) -> f64) {
    struct Finish<'a>(&'a [Node], &'a Path, &'a mut [Passed], &'a mut dyn FnMut(u32) -> f64);

    impl Kernel for Finish<'_> {
        type Output = ();

        #[inline(always)]
        fn run<L: Lanes>(self) {
            let Self(nodes, path, mut left, visit) = self;
            let nearest =
                |limit| take_nearest(&mut left).filter(|&(distance, _)| distance <= limit).map(|lane| lane.1);
            traverse(
                nodes,
                &mut PathTest::<L>::new(path, nodes[ROOT].anchor),
                to_f32(path.max),
                nearest,
                visit,
            );
        }
    }

    simd::dispatch(Finish(nodes, &path, lanes, visit));
}

#[inline(always)]
fn take_nearest(lanes: &mut &mut [Passed]) -> Option<Passed> {
    let mut least = (lanes.first()?.0, 0);
    for (place, &(distance, _)) in lanes.iter().enumerate().skip(1) {
        least = std::hint::select_unpredictable(distance < least.0, (distance, place), least);
    }
    lanes.swap(0, least.1);
    lanes.split_off_first_mut().copied()
}
