//! Builds a tree, or part of one, from the top down.

use std::ops::Range;

use super::bounds::{Anchor, Bounds};
use super::node::{Link, Node, Seat};
use super::split::{self, Piece, Tally};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::simd::WIDTH;

/// Below this depth, runs are cut in half and not by area. That bounds the recursion, and keeps skewed input
/// from making the build quadratic.
const DEEPEST_BY_AREA: usize = 14;

/// About as many pieces as fit two levels of nodes.
const TWO_LEVELS: usize = 52;

/// Where a build gets its boxes and puts its nodes.
pub trait Site {
    /// An item's box in the world.
    fn bounds_of(&self, item: u32) -> Aabb;
    /// The index of a node that is free to use.
    fn claim(&mut self) -> Result<usize>;
    /// Stores a finished node.
    fn store(&mut self, index: usize, node: Node);
}

/// A run of pieces that will share a lane.
#[derive(Clone)]
struct Group {
    run: Range<usize>,
    tally: Tally,
}

/// Builds the node at `index`, and those below it, over `pieces`. Their bounds are measured from `anchor`.
pub fn build(
    site: &mut impl Site,
    pieces: &mut [Piece],
    anchor: Anchor,
    index: usize,
    parent: Seat,
) -> Result<()> {
    let tally = Tally::of(pieces);
    build_node(site, pieces, tally, Place { anchor, index, parent, depth: 0 })
}

struct Place {
    anchor: Anchor,
    index: usize,
    parent: Seat,
    depth: usize,
}

fn build_node(site: &mut impl Site, pieces: &mut [Piece], mut tally: Tally, place: Place) -> Result<()> {
    let Place { mut anchor, index, parent, depth } = place;
    if let Some(better) = tally.bounds.better_anchor(anchor) {
        anchor = better;
        for piece in pieces.iter_mut() {
            piece.bounds = Bounds::new(&site.bounds_of(piece.item), anchor);
        }
        tally = Tally::of(pieces);
    }

    let mut node = Node::new(anchor, parent);
    node.weight = tally.weight;
    let (groups, count) = divide(pieces, tally, depth);
    let (mut lane, mut spare_lanes) = (0, WIDTH - count);
    for Group { run, tally } in &groups[..count] {
        let pieces = &mut pieces[run.clone()];
        // Pieces that fit in the spare lanes need no node of their own.
        if pieces.len() <= spare_lanes + 1 {
            spare_lanes = spare_lanes + 1 - pieces.len();
            for piece in pieces {
                node.fill(lane, Link::item(piece.item), &piece.bounds);
                lane += 1;
            }
        } else {
            let child =
                Place { anchor, index: site.claim()?, parent: Seat::new(index, lane), depth: depth + 1 };
            node.fill(lane, Link::node(child.index), &tally.bounds);
            lane += 1;
            build_node(site, pieces, *tally, child)?;
        }
    }
    site.store(index, node);
    Ok(())
}

/// The size at which a group of `count` pieces is cut no further: what fills the levels below. Cutting on to fill
/// this node's lanes would leave many more nodes below half empty.
fn subtree_size(count: usize) -> usize {
    // A level holds a little less than eight times the next, and a run that is barely too long gets no new level.
    let sizes = std::iter::successors(Some(TWO_LEVELS), |size| Some(size * 15 / 2));
    sizes.take_while(|size| count > size + size / 4).last().unwrap_or(WIDTH)
}

/// Cuts the costliest group in two until each is small enough or the lanes run out. Returns the groups, and how
/// many there are.
#[inline(never)]
fn divide(pieces: &mut [Piece], tally: Tally, depth: usize) -> ([Group; WIDTH], usize) {
    let is_by_area = depth < DEEPEST_BY_AREA;
    // Weight breaks the tie between groups with no area.
    let urgency = |group: &Group| (if is_by_area { group.tally.bounds.area() } else { 0.0 }, group.run.len());
    let mut groups = std::array::from_fn(|_| Group { run: 0..pieces.len(), tally });
    let enough = subtree_size(pieces.len());
    let mut count = 1;
    while count < WIDTH {
        let large = groups[..count].iter_mut().filter(|group| group.run.len() > enough);
        let Some(group) = large.reduce(|a, b| if urgency(b) > urgency(a) { b } else { a }) else { break };
        let Range { start, end } = group.run;
        let cut = if is_by_area { split::by_area } else { split::in_half };
        let split::Split { at, sides: [first, second] } = cut(&mut pieces[start..end]);
        *group = Group { run: start..start + at, tally: first };
        groups[count] = Group { run: start + at..end, tally: second };
        count += 1;
    }
    (groups, count)
}
