//! Keeps the tree tight, in two ways.
//!
//! A node that has grown a lot has a *stray* item, one that teleported or outran its neighbours. That item is taken
//! out, to be seated again. A subtree is *worn* when its items have slowly mingled, or its weight has changed a lot.
//! It is rebuilt. Small subtrees wear first, so large ones are seldom rebuilt.

use super::{BoundsOf, DynamicBvh};
use crate::base::simd::WIDTH;
use crate::bvh::bounds::{Bounds, SLACK};
use crate::bvh::node::Node;

/// A node is loose at this many times the area that it had when its parent was built.
const LOOSE: f32 = 1.25;

/// A node has a stray at this many times the area that it had when it was last given items.
const STRAY: f32 = 4.0;

/// A rebuild waits until the tree has had one change for every so many of its items. So a few wild items cannot
/// have a large subtree rebuilt again and again.
const ITEMS_PER_CHANGE: u64 = 4;

/// What is known of a node's past.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upkeep {
    pub loose_area: f32,
    stray_area: f32,
    built_weight: u32,
    /// The tree's count of changes when the node was built.
    built_at: u64,
    pub is_loose: bool,
    /// Whether it is in the list of that name.
    has_stray: bool,
    may_be_worn: bool,
}

impl Upkeep {
    pub fn new(node: &Node, now: u64) -> Self {
        let area = blurred_area(&node.total_bounds());
        Self {
            loose_area: LOOSE * area,
            stray_area: STRAY * area,
            built_weight: node.weight,
            built_at: now,
            ..Self::default()
        }
    }

    /// Notes that the node is meant to be as large as `bounds`.
    pub fn accept(&mut self, bounds: &Bounds) {
        self.stray_area = self.stray_area.max(0.5 * STRAY * blurred_area(bounds));
    }

    /// Whether the node has gained half its weight, or lost it, by more than one node's worth.
    #[inline(always)]
    fn is_unbalanced(&self, node: &Node) -> bool {
        node.weight.abs_diff(self.built_weight) > self.built_weight / 2 + WIDTH as u32
    }
}

/// A box's area as a query sees it, which grows too as the box leaves its anchor behind.
#[inline(always)]
fn blurred_area(bounds: &Bounds) -> f32 {
    /// More than queries allow, so that a node is repaired before it slows them.
    const BLUR: f32 = 64.0 * SLACK;
    Bounds { min: bounds.min, max: bounds.max + bounds.max.abs() * BLUR }.area()
}

impl DynamicBvh {
    /// Notes what a node whose box is now `bounds` may need.
    #[inline(always)]
    pub(super) fn inspect(&mut self, index: usize, bounds: &Bounds) {
        let (area, upkeep) = (blurred_area(bounds), &self.upkeep[index]);
        let is_newly_loose = (area > upkeep.loose_area) & !upkeep.is_loose;
        if is_newly_loose | (area > upkeep.stray_area) | upkeep.is_unbalanced(&self.tree.nodes[index]) {
            self.note(index, area);
        }
    }

    #[cold]
    fn note(&mut self, index: usize, area: f32) {
        let upkeep = &mut self.upkeep[index];
        if area > upkeep.stray_area && !std::mem::replace(&mut upkeep.has_stray, true) {
            self.with_strays.push(index as u32);
        }
        upkeep.is_loose = area > upkeep.loose_area;
        for index in std::iter::once(index).chain(self.parent(index)) {
            if !std::mem::replace(&mut self.upkeep[index].may_be_worn, true) {
                self.maybe_worn.push(index as u32);
            }
        }
    }

    /// Makes the stray items arrive again, or else accepts their nodes as they are. Lower nodes were noted first, and
    /// curing them often cures those above.
    pub(super) fn evict_strays(&mut self, may_evict: bool) {
        for place in 0..self.with_strays.len() {
            let index = self.with_strays[place] as usize;
            // Releasing a node clears its mark.
            while self.upkeep[index].has_stray {
                let node = &self.tree.nodes[index];
                let bounds = node.total_bounds();
                let is_cured = blurred_area(&bounds) <= self.upkeep[index].stray_area;
                let stray = if is_cured || !may_evict || self.parent(index).is_none() {
                    None
                } else {
                    stray_item(node)
                };
                match stray {
                    Some(item) if self.reserve(1, 0).is_ok() => {
                        let shrunk = self.unseat(item);
                        self.refit_upward(shrunk);
                        self.arriving.push(item);
                    }
                    _ => {
                        self.upkeep[index].has_stray = false;
                        self.upkeep[index].accept(&bounds);
                    }
                }
            }
        }
        self.with_strays.clear();
    }

    /// Rebuilds the worn subtrees, the largest first, since they may hold the others.
    pub(super) fn rebuild_worn(&mut self, bounds_of: BoundsOf) {
        self.maybe_worn.sort_unstable_by_key(|&index| self.tree.nodes[index as usize].weight);
        while let Some(index) = self.maybe_worn.pop() {
            let index = index as usize;
            let is_worn = std::mem::take(&mut self.upkeep[index].may_be_worn) && self.is_worn(index);
            if is_worn && self.rebuild(index, bounds_of).is_err() {
                // With no memory, the subtree stays as it is, and has to wear again before another try.
                let upkeep = &mut self.upkeep[index];
                (upkeep.built_weight, upkeep.built_at) = (self.tree.nodes[index].weight, self.changes);
            }
        }
    }

    /// Whether a subtree is unbalanced, is far from its anchor, or has most of its weight in loose children.
    fn is_worn(&mut self, index: usize) -> bool {
        let (node, upkeep) = (&self.tree.nodes[index], self.upkeep[index]);
        let is_paid_for = (self.changes - upkeep.built_at) * ITEMS_PER_CHANGE >= u64::from(node.weight);
        let mut loose_weight = 0;
        for lane in node.lanes() {
            if let Some(child) = node.links[lane].as_node() {
                let upkeep = &mut self.upkeep[child];
                // A child that is not counted now is noted again when it is next refitted.
                upkeep.is_loose &= is_paid_for && blurred_area(&node.bounds(lane)) > upkeep.loose_area;
                loose_weight += if upkeep.is_loose { self.tree.nodes[child].weight } else { 0 };
            }
        }
        upkeep.is_unbalanced(node)
            || loose_weight > node.weight / 2
            || is_paid_for && node.total_bounds().better_anchor(node.anchor).is_some()
    }
}

/// The item without which the node would be smallest, unless losing a subtree would make it smaller still.
fn stray_item(node: &Node) -> Option<u32> {
    let mut before = [Bounds::EMPTY; WIDTH];
    for lane in 1..WIDTH {
        before[lane] = before[lane - 1].union(&node.bounds(lane - 1));
    }
    let (mut after, mut least, mut stray) = (Bounds::EMPTY, f32::INFINITY, None);
    for lane in (0..WIDTH).rev().filter(|lane| node.used >> lane & 1 != 0) {
        let area = before[lane].union(&after).area();
        if area < least {
            (least, stray) = (area, node.links[lane].as_item());
        }
        after = after.union(&node.bounds(lane));
    }
    stray
}
