//! Opens a path's first nodes breadth first.
//!
//! A depth-first walk guesses wrong about once a node, and waits for each node before it can fetch the next. Here
//! the lanes that pass are packed onto a queue with no branch, so the processor works on several nodes at once. Most
//! paths are finished that way. Nothing is pruned by hits, though, so a path that meets many nodes hands what is
//! left to the ordered walk.

use super::node::{Link, Node, ROOT};
use super::probe::{Path, PathProbe, Probe};
use super::walk::{narrow, walk};
use crate::simd::{Lanes, PackedList, Room, Tags, WIDTH};

/// Room for one path's nodes. What is found has twice as much, so that it can take in the nodes that are left.
const ROOM: usize = 64;

/// Paths that share a queue, and the room in it.
const GROUP: usize = 16;
const GROUP_ROOM: usize = GROUP * 48;

/// A node's links, and the lanes of `mask` that hold nodes and that hold items.
#[inline(always)]
fn sort_lanes<L: Lanes>(node: &Node, mask: u8) -> ([u32; WIDTH], u8, u8) {
    let links = node.links.map(|link| link.0);
    let items = L::top_bits(&links);
    (links, mask & !items, mask & items)
}

/// Visits the items along one path, roughly from near to far.
#[inline(always)]
pub fn along<L: Lanes>(
    nodes: &[Node],
    path: &Path,
    foresee: impl Fn(u32),
    mut visit: impl FnMut(u32) -> f64,
) {
    let (mut probe, mut limit) = (PathProbe::<L>::new(path, nodes[ROOT].anchor), narrow(path.max));
    // A tag of what is found is the bits of its distance. None is negative, so they are in the same order.
    let mut room = (Room::<ROOM>::new(), Room::<{ 2 * ROOM }>::new());
    let (mut queue, mut found) = (PackedList::new(&mut room.0), PackedList::new(&mut room.1));
    queue.push((ROOT as u32, 0));
    let mut next = 0;
    while let Some((index, _)) = queue.get(next)
        && queue.has_room()
        && found.len() <= ROOM - WIDTH
    {
        let node = &nodes[index as usize];
        let (mask, distances) = probe.test(node, limit);
        let (links, children, items) = sort_lanes::<L>(node, mask);
        queue.append::<L>(children, &links, Tags::All(0));
        found.append::<L>(items, &links, Tags::Each(distances.map(f32::to_bits)));
        next += 1;
    }
    found.iter().filter_map(|(link, _)| Link(link).as_item()).for_each(foresee);
    if next == queue.len() && (found.len() <= 1 || path.half.x > 0.0) {
        // Lock-on wants all that its sweep passes, and for other sweeps too, sorting so few costs more than it prunes.
        for (link, tag) in found.iter() {
            if let Some(item) = Link(link).as_item().filter(|_| f32::from_bits(tag) <= limit) {
                limit = limit.min(narrow(visit(item)));
            }
        }
        return;
    }
    while let Some((index, _)) = queue.get(next) {
        next += 1;
        // Nodes are seldom left, so asking their parents again is cheaper than keeping every distance.
        let seat = nodes[index as usize].parent;
        found.push((index, probe.test(&nodes[seat.node()], limit).1[seat.lane()].to_bits()));
    }
    let nearest = |limit| {
        found.take_least().filter(|&(_, tag)| f32::from_bits(tag) <= limit).map(|(link, _)| Link(link))
    };
    walk(nodes, &mut probe, limit, nearest, visit);
}

/// Visits the items along the paths numbered from 0, a group at a time, until one group meets too many nodes.
/// Returns how many paths it finished.
#[inline(always)]
pub fn along_each<L: Lanes>(nodes: &[Node], count: usize, batch: &mut impl Batch) -> usize {
    for first in (0..count).step_by(GROUP) {
        // A tag is a path's place in the group.
        let mut room = (Room::<GROUP_ROOM>::new(), Room::<{ GROUP_ROOM / 4 }>::new());
        let (mut queue, mut found) = (PackedList::new(&mut room.0), PackedList::new(&mut room.1));
        // Unlike an array literal, this does not fill the kilobytes that each `None` leaves unused.
        let mut probes: [_; GROUP] = std::array::from_fn(|_| None);
        for (member, index) in (first..count).take(GROUP).enumerate() {
            let path = batch.path(index);
            probes[member] = Some((PathProbe::<L>::new(&path, nodes[ROOT].anchor), narrow(path.max)));
            queue.push((ROOT as u32, member as u32));
        }
        let mut level = 0..queue.len();
        while !level.is_empty() {
            // Two short loops overlap better than one long one. The first leaves its mask above the tag.
            for place in level.clone() {
                let Some((index, member)) = queue.get(place) else { break };
                let Some((probe, limit)) = &mut probes[member as usize % GROUP] else { continue };
                let (mask, _) = probe.test(&nodes[index as usize], *limit);
                queue.set(place, (index, member | u32::from(mask) << 8));
            }
            for place in level.clone() {
                let (true, true, Some((index, tag))) = (queue.has_room(), found.has_room(), queue.get(place))
                else {
                    return first;
                };
                let (links, children, items) = sort_lanes::<L>(&nodes[index as usize], (tag >> 8) as u8);
                queue.append::<L>(children, &links, Tags::All(tag & 0xff));
                found.append::<L>(items, &links, Tags::All(tag & 0xff));
            }
            level = level.end..queue.len();
        }
        let items = || found.iter().filter_map(|(link, member)| Some((Link(link).as_item()?, member)));
        items().for_each(|(item, _)| batch.foresee(item));
        for (item, member) in items() {
            batch.visit(first + member as usize, item);
        }
    }
    count
}

/// Many paths, and what to do with the items along them.
pub trait Batch {
    fn path(&self, index: usize) -> Path;
    /// Says that `item` is about to be visited, so that its data can be fetched early.
    fn foresee(&self, item: u32);
    /// Returns the distance beyond which that path wants no more.
    fn visit(&mut self, index: usize, item: u32) -> f64;
}
