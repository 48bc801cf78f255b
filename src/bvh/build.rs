//! Top-down construction of a wide BVH, or of one subtree.
//!
//! A node starts with all its primitives in one group. The group with the largest area is split by the surface area
//! heuristic until there are eight groups, or each is small enough for the levels below. Each group then becomes a
//! child.

use std::ops::Range;

use super::bounds::{Anchor, Bounds};
use super::node::{Link, Node, Slot};
use super::sah::{self, Bin, PrimitiveRef};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::simd::WIDTH;

/// Deeper than this, groups are split at the median and not by the SAH. That bounds the recursion, and keeps skewed
/// input from making the build quadratic.
const MAX_SAH_DEPTH: usize = 14;

/// About as many primitives as fit two levels of nodes.
const TWO_LEVELS: usize = 52;

/// Where a build gets its boxes and puts its nodes.
pub trait NodeStore {
    /// A primitive's box in the world.
    fn bounds_of(&self, link: Link) -> Aabb;
    /// The index of a node that is free to use.
    fn allocate(&mut self) -> Result<usize>;
    /// Stores a finished node. Its children have been stored already.
    fn store(&mut self, index: usize, node: Node);
}

/// A run of primitives that will share a lane.
#[derive(Clone)]
struct Group {
    run: Range<usize>,
    total: Bin,
}

/// Builds the node at `index`, and those below it, over `primitives`. Their bounds are measured from `anchor`.
pub fn build(
    store: &mut impl NodeStore,
    primitives: &mut [PrimitiveRef],
    anchor: Anchor,
    index: usize,
    parent: Slot,
) -> Result<()> {
    let total = Bin::of(primitives);
    build_node(store, primitives, total, Place { anchor, index, parent, depth: 0 })
}

struct Place {
    anchor: Anchor,
    index: usize,
    parent: Slot,
    depth: usize,
}

fn build_node(
    store: &mut impl NodeStore,
    primitives: &mut [PrimitiveRef],
    mut total: Bin,
    place: Place,
) -> Result<()> {
    let Place { mut anchor, index, parent, depth } = place;
    if let Some(better) = total.bounds.better_anchor(anchor) {
        anchor = better;
        for primitive in primitives.iter_mut() {
            primitive.bounds = Bounds::new(&store.bounds_of(primitive.link), anchor);
        }
        total = Bin::of(primitives);
    }

    let mut node = Node::new(anchor, parent);
    node.item_count = total.item_count;
    let (groups, count) = divide(primitives, total, depth);
    let (mut lane, mut spare_lanes) = (0, WIDTH - count);
    for Group { run, total } in &groups[..count] {
        let primitives = &mut primitives[run.clone()];
        // Primitives that fit in the spare lanes need no node of their own.
        if primitives.len() <= spare_lanes + 1 {
            spare_lanes = spare_lanes + 1 - primitives.len();
            for primitive in primitives {
                node.fill(lane, primitive.link, &primitive.bounds);
                lane += 1;
            }
        } else {
            let child =
                Place { anchor, index: store.allocate()?, parent: Slot::new(index, lane), depth: depth + 1 };
            node.fill(lane, Link::node(child.index), &total.bounds);
            lane += 1;
            build_node(store, primitives, *total, child)?;
        }
    }
    store.store(index, node);
    Ok(())
}

/// The size at which the groups of a node with `count` primitives are split no further: about what a full subtree
/// holds. Splitting on to fill this node's lanes would leave many nodes below it half empty.
fn subtree_size(count: usize) -> usize {
    // A level holds a little less than eight times the next, and a run that is barely too long gets no new level.
    let sizes = std::iter::successors(Some(TWO_LEVELS), |size| Some(size * 15 / 2));
    sizes.take_while(|size| count > size + size / 4).last().unwrap_or(WIDTH)
}

/// Splits the group with the largest area until each is small enough or the lanes run out. Returns the groups and their
/// number.
#[inline(never)]
fn divide(primitives: &mut [PrimitiveRef], total: Bin, depth: usize) -> ([Group; WIDTH], usize) {
    let uses_sah = depth < MAX_SAH_DEPTH;
    // The number of primitives breaks ties between groups with no area.
    let priority = |group: &Group| (if uses_sah { group.total.bounds.area() } else { 0.0 }, group.run.len());
    let mut groups = std::array::from_fn(|_| Group { run: 0..primitives.len(), total });
    let enough = subtree_size(primitives.len());
    let mut count = 1;
    while count < WIDTH {
        let large = groups[..count].iter_mut().filter(|group| group.run.len() > enough);
        let Some(group) = large.reduce(|a, b| if priority(b) > priority(a) { b } else { a }) else { break };
        let Range { start, end } = group.run;
        let cut = if uses_sah { sah::by_sah } else { sah::at_median };
        let sah::Split { at, sides: [first, second] } = cut(&mut primitives[start..end]);
        *group = Group { run: start..start + at, total: first };
        groups[count] = Group { run: start + at..end, total: second };
        count += 1;
    }
    (groups, count)
}
