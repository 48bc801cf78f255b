//! Tightens the nodes whose items have drifted apart.

use super::{BoundsOf, DynamicBvh};
use crate::bvh::bounds::{Bounds, SLACK};
use crate::bvh::node::{Node, Seat};
use crate::simd::WIDTH;

/// A node is worn once its area is this many times what it was built with.
pub const WEAR: f32 = 1.6;

/// A node that has just been given an item, or that cannot be tightened, may grow by this much more.
pub const GRACE: f32 = 1.25;

/// A box's area as a query sees it, which grows too as the box leaves its anchor behind.
#[inline(always)]
pub fn looseness(bounds: &Bounds) -> f32 {
    /// More than queries allow, so that a node wears before it slows them.
    const BLUR: f32 = 64.0 * SLACK as f32;
    Bounds { min: bounds.min, max: bounds.max + bounds.max.abs() * BLUR }.area()
}

impl DynamicBvh {
    /// Repairs each worn node. Lower nodes were noted first, and repairing them often cures those above.
    pub(super) fn repair(&mut self, bounds_of: BoundsOf) {
        for place in 0..self.worn.len() {
            self.tighten(self.worn[place] as usize, bounds_of);
        }
        self.worn.clear();
    }

    fn tighten(&mut self, index: usize, bounds_of: BoundsOf) {
        // Every lane may have gone its own way.
        for _ in 0..WIDTH {
            let node = &self.tree.nodes[index];
            let bounds = node.total_bounds();
            // A node that was released or rebuilt in the meantime is no longer marked.
            if !node.is_worn || looseness(&bounds) <= node.worn_area {
                break;
            }
            if bounds.better_anchor(node.anchor).is_some() {
                self.regroup(index, bounds_of);
                break;
            }
            let Some(parent) = self.parent(index) else { break };
            let lane = stray_lane(node);
            let Some(item) = node.links[lane].as_item() else {
                self.regroup(parent, bounds_of);
                break;
            };
            if self.reserve_nodes(1).is_err() {
                break;
            }
            let shrunk = self.unseat(Seat::new(index, lane));
            self.refit_upward(shrunk);
            self.seat_item(item, bounds_of);
        }
        let node = &mut self.tree.nodes[index];
        if std::mem::take(&mut node.is_worn) {
            let area = looseness(&node.total_bounds());
            node.worn_area = if area > node.worn_area { GRACE * area } else { node.worn_area };
        }
    }
}

/// The lane without which the node would be smallest.
fn stray_lane(node: &Node) -> usize {
    let mut before = [Bounds::EMPTY; WIDTH];
    for lane in 1..WIDTH {
        before[lane] = before[lane - 1].union(&node.bounds(lane - 1));
    }
    let (mut after, mut best) = (Bounds::EMPTY, (f32::INFINITY, node.used.trailing_zeros() as usize));
    for lane in (0..WIDTH).rev() {
        let area = before[lane].union(&after).area();
        let is_better = (area < best.0) & (node.used >> lane & 1 != 0);
        best = std::hint::select_unpredictable(is_better, (area, lane), best);
        after = after.union(&node.bounds(lane));
    }
    best.1
}
