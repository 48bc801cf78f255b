//! Keeps the tree tight, by reinsertion and by selective rebuilding.
//!
//! A node whose area has grown a lot has an *outlier*: an item that teleported or outran its neighbours. That item is
//! removed and inserted again. A subtree is *degraded* when its items have gradually mixed with those of its siblings,
//! or their number has changed a lot. It is rebuilt. Small subtrees degrade first, so large ones are seldom rebuilt.

use super::{BoundsOf, DynamicBvh};
use crate::base::simd::WIDTH;
use crate::bvh::bounds::{Bounds, SLACK};
use crate::bvh::node::Node;

/// A node is loose at this many times the area that it had when its parent was built.
const LOOSE: f32 = 1.25;

/// A node has an outlier at this many times the area that it had after its last insertion.
const OUTLIER: f32 = 4.0;

/// A loose subtree is rebuilt only after the tree has had one change for every so many of that subtree's items. So a
/// few erratic items cannot have a large subtree rebuilt again and again.
const ITEMS_PER_CHANGE: u64 = 4;

/// The fewest primitives that a rebuild may use, even when its batch has spent the budget.
const MIN_REBUILD: usize = 256;

/// How many primitives the rebuilds after a batch of `changes` may sort. This bounds how long a small batch holds the
/// world's lock. A crowd that moves together earns enough to rebuild the whole tree.
pub fn budget(changes: u64) -> usize {
    const BASE: usize = 4096;
    const PER_CHANGE: usize = 32;
    (changes as usize).saturating_mul(PER_CHANGE).saturating_add(BASE)
}

/// A node's statistics, which say when it needs repair.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeStats {
    pub loose_area: f32,
    outlier_area: f32,
    built_item_count: u32,
    /// The tree's count of changes when the node was built.
    built_at: u64,
    pub is_loose: bool,
    /// Whether the node is in `with_outliers`, and whether it is in `maybe_degraded`.
    has_outlier: bool,
    may_be_degraded: bool,
}

impl NodeStats {
    pub fn new(node: &Node, now: u64) -> Self {
        let area = padded_area(&node.total_bounds());
        Self {
            loose_area: LOOSE * area,
            outlier_area: OUTLIER * area,
            built_item_count: node.item_count,
            built_at: now,
            ..Self::default()
        }
    }

    /// Accepts `bounds` as the node's normal size, so that it is not taken for a sign of an outlier.
    pub fn accept(&mut self, bounds: &Bounds) {
        self.outlier_area = self.outlier_area.max(0.5 * OUTLIER * padded_area(bounds));
    }

    /// Whether the node's item count has changed by more than half since it was built, and by more than one node's
    /// worth.
    #[inline(always)]
    pub fn is_unbalanced(&self, node: &Node) -> bool {
        node.item_count.abs_diff(self.built_item_count) > self.built_item_count / 2 + WIDTH as u32
    }
}

/// A box's area with the padding that queries add, which grows with its distance from the anchor.
#[inline(always)]
fn padded_area(bounds: &Bounds) -> f32 {
    /// More than queries allow, so that a node is repaired before it slows them.
    const PADDING: f32 = 64.0 * SLACK;
    Bounds { min: bounds.min, max: bounds.max + bounds.max.abs() * PADDING }.area()
}

impl DynamicBvh {
    /// Queues a node for repair if its new box or its item count calls for that.
    #[inline(always)]
    pub(super) fn inspect(&mut self, index: usize, bounds: &Bounds) {
        let (area, stats) = (padded_area(bounds), &self.stats[index]);
        let is_newly_loose = (area > stats.loose_area) & !stats.is_loose;
        if is_newly_loose | (area > stats.outlier_area) | stats.is_unbalanced(&self.tree.nodes[index]) {
            self.note(index, area);
        }
    }

    #[cold]
    fn note(&mut self, index: usize, area: f32) {
        let stats = &mut self.stats[index];
        if area > stats.outlier_area && !std::mem::replace(&mut stats.has_outlier, true) {
            self.with_outliers.push(index as u32);
        }
        stats.is_loose = area > stats.loose_area;
        for index in std::iter::once(index).chain(self.parent(index)) {
            if !std::mem::replace(&mut self.stats[index].may_be_degraded, true) {
                self.maybe_degraded.push(index as u32);
            }
        }
    }

    /// Removes the outliers for reinsertion, or else accepts their nodes' new sizes. Lower nodes were queued first, and
    /// repairing them often repairs their ancestors.
    pub(super) fn evict_outliers(&mut self, may_evict: bool) {
        for place in 0..self.with_outliers.len() {
            let index = self.with_outliers[place] as usize;
            // Releasing a node clears its mark.
            while self.stats[index].has_outlier {
                let node = &self.tree.nodes[index];
                let bounds = node.total_bounds();
                let is_cured = padded_area(&bounds) <= self.stats[index].outlier_area;
                let outlier = if is_cured || !may_evict || self.parent(index).is_none() {
                    None
                } else {
                    outlier_item(node)
                };
                match outlier {
                    Some(item) if self.reserve(1, 0).is_ok() => {
                        let shrunk = self.remove_leaf(item);
                        self.refit_upward(shrunk);
                        self.pending.push(item);
                    }
                    _ => {
                        self.stats[index].has_outlier = false;
                        self.stats[index].accept(&bounds);
                    }
                }
            }
        }
        self.with_outliers.clear();
    }

    /// Rebuilds the degraded subtrees out of `budget`. The largest come first, since they may contain the others.
    pub(super) fn rebuild_degraded(&mut self, budget: &mut usize, bounds_of: BoundsOf) {
        self.maybe_degraded.sort_unstable_by_key(|&index| self.tree.nodes[index as usize].item_count);
        while let Some(index) = self.maybe_degraded.pop() {
            let index = index as usize;
            if !(std::mem::take(&mut self.stats[index].may_be_degraded) && self.is_degraded(index)) {
                continue;
            }
            let allowed = MIN_REBUILD.max(*budget);
            *budget = budget.saturating_sub(self.tree.nodes[index].item_count as usize);
            if self.rebuild(index, allowed, bounds_of).is_err() {
                // With no memory, the subtree stays as it is, and must degrade again before the next attempt.
                let stats = &mut self.stats[index];
                (stats.built_item_count, stats.built_at) = (self.tree.nodes[index].item_count, self.changes);
            }
        }
    }

    /// Whether a subtree is unbalanced, is far from its anchor, or has most of its items in loose children.
    fn is_degraded(&mut self, index: usize) -> bool {
        let (node, stats) = (&self.tree.nodes[index], self.stats[index]);
        let is_paid_for = (self.changes - stats.built_at) * ITEMS_PER_CHANGE >= u64::from(node.item_count);
        let mut items_in_loose = 0;
        for lane in node.lanes() {
            if let Some(child) = node.links[lane].as_node() {
                let stats = &mut self.stats[child];
                // A child that is not counted now is noted again when it is next refitted.
                stats.is_loose &= is_paid_for && padded_area(&node.bounds(lane)) > stats.loose_area;
                items_in_loose += if stats.is_loose { self.tree.nodes[child].item_count } else { 0 };
            }
        }
        stats.is_unbalanced(node)
            || items_in_loose > node.item_count / 2
            || is_paid_for && node.total_bounds().better_anchor(node.anchor).is_some()
    }
}

/// The item whose removal would shrink the node most, or `None` if removing a subtree would shrink it more.
fn outlier_item(node: &Node) -> Option<u32> {
    let mut before = [Bounds::EMPTY; WIDTH];
    for lane in 1..WIDTH {
        before[lane] = before[lane - 1].union(&node.bounds(lane - 1));
    }
    let (mut after, mut least, mut outlier) = (Bounds::EMPTY, f32::INFINITY, None);
    for lane in (0..WIDTH).rev().filter(|lane| node.used >> lane & 1 != 0) {
        let area = before[lane].union(&after).area();
        if area < least {
            (least, outlier) = (area, node.links[lane].as_item());
        }
        after = after.union(&node.bounds(lane));
    }
    outlier
}
