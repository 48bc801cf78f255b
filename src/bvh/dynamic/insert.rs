//! Leaf insertion and removal.
//!
//! Insertion is the greedy descent of Goldsmith and Salmon (1987): at each node the item enters the child whose surface
//! area it would increase least.

use super::DynamicBvh;
use crate::base::math::Aabb;
use crate::base::simd::{WIDTH, lanes_in};
use crate::bvh::bounds::{Anchor, Bounds};
use crate::bvh::node::{Link, Node, ROOT, Slot};

impl DynamicBvh {
    /// Inserts an item into the first suitable vacant lane on its cheapest path down. That takes at most one new node,
    /// for which room must be reserved.
    pub(super) fn insert_leaf(&mut self, item: u32, exact: &Aabb) {
        if self.tree.nodes.is_empty() {
            let root = self.allocate();
            self.tree.nodes[root].anchor = Anchor::near(exact.center());
        }
        let mut index = ROOT;
        loop {
            let node = &mut self.tree.nodes[index];
            let bounds = Bounds::new(exact, node.anchor);
            node.item_count += 1;
            self.stats[index].accept(&node.total_bounds().union(&bounds));
            if let Some(lane) = lanes_in(!node.used).next().filter(|_| !belongs_below(node, &bounds)) {
                node.fill(lane, Link::item(item), &bounds);
                self.slots[item as usize] = Slot::new(index, lane);
                return self.mark_dirty(index);
            }
            let lane = cheapest_lane(node, &bounds);
            let (link, held) = (node.links[lane], node.bounds(lane));
            node.set_bounds(lane, &held.union(&bounds));
            index = link.as_node().unwrap_or_else(|| self.push_down(Slot::new(index, lane), &held));
        }
    }

    /// Moves the item at `slot`, whose box is `bounds`, into a new node in its place.
    fn push_down(&mut self, slot: Slot, bounds: &Bounds) -> usize {
        let index = self.allocate();
        let parent = &mut self.tree.nodes[slot.node()];
        let mut node = Node { item_count: 1, ..Node::new(parent.anchor, slot) };
        node.fill(0, std::mem::replace(&mut parent.links[slot.lane()], Link::node(index)), bounds);
        self.tree.nodes[index] = node;
        self.adopt(index);
        index
    }

    /// Takes an item out, and returns the lowest node that now needs a refit. No node but the root is left with a
    /// single lane.
    pub(super) fn remove_leaf(&mut self, item: u32) -> usize {
        let slot = std::mem::replace(&mut self.slots[item as usize], Slot::NONE);
        let index = slot.node();
        let mut above = Some(index);
        while let Some(index) = above {
            self.tree.nodes[index].item_count -= 1;
            above = self.parent(index);
        }

        let node = &mut self.tree.nodes[index];
        node.vacate(slot.lane());
        if index == ROOT || !node.used.is_power_of_two() {
            return index;
        }
        let last = node.used.trailing_zeros() as usize;
        let (link, bounds, anchor, slot) = (node.links[last], node.bounds(last), node.anchor, node.parent);
        let parent = &mut self.tree.nodes[slot.node()];
        parent.fill(slot.lane(), link, &bounds.rebased(anchor, parent.anchor));
        self.record_slot(link, slot);
        self.erase(index);
        self.free.push(index as u32);
        slot.node()
    }
}

/// Whether an item should descend although the node has a vacant lane. High in the tree, vacant lanes are kept for
/// outliers: any other item there would attract later ones, and grow a subtree that overlaps all its siblings.
fn belongs_below(node: &Node, bounds: &Bounds) -> bool {
    /// An outlier would multiply the area of the subtree that took it in by this much.
    const OUTLIER: f32 = 2.0;
    node.item_count as usize > WIDTH * WIDTH && {
        let lane = cheapest_lane(node, bounds);
        let held = node.bounds(lane);
        node.links[lane].as_node().is_some() && held.union(bounds).area() < OUTLIER * held.area()
    }
}

/// The lane in use that would add the least area to the tree by taking in `bounds`.
fn cheapest_lane(node: &Node, bounds: &Bounds) -> usize {
    /// The fraction of a child's current area that is deducted from its cost. It is under 1 so that, of two children
    /// that both contain the box, the smaller wins.
    const PAID: f32 = 0.95;
    let area = |[x, y, z]: [f32; 3]| x * y + y * z + z * x;
    let (min, max) = (bounds.min.to_array(), bounds.max.to_array());
    let mut costs = [0.0; WIDTH];
    for (lane, cost) in costs.iter_mut().enumerate() {
        let (mut before, mut after) = ([0.0; 3], [0.0; 3]);
        for (axis, [low, high]) in node.planes.iter().enumerate() {
            let (low, high) = (low[lane], high[lane]);
            before[axis] = high - low;
            after[axis] = (if high > max[axis] { high } else { max[axis] })
                - (if low < min[axis] { low } else { min[axis] });
        }
        // An item has to be paired with the newcomer in a new node, all of whose area is new.
        *cost = area(after) - area(before) * if node.links[lane].as_node().is_some() { PAID } else { 0.0 };
    }
    let cheaper =
        |best: usize, lane: usize| std::hint::select_unpredictable(costs[lane] < costs[best], lane, best);
    node.lanes().reduce(cheaper).expect("a node with items has a lane")
}
