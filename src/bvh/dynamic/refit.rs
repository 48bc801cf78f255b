//! Carries changed boxes up to the root.

use super::DynamicBvh;

use crate::bvh::bounds::Bounds;
use crate::bvh::node::ROOT;

impl DynamicBvh {
    /// Notes that a node's lanes have changed. Whether it was noted already is a coin toss, so this does not branch.
    #[inline(always)]
    pub(super) fn mark_stale(&mut self, index: usize) {
        let was_stale = std::mem::replace(&mut self.tree.nodes[index].is_stale, true);
        let kept = self.stale.len() + usize::from(!was_stale);
        self.stale.push(index as u32);
        self.stale.truncate(kept);
    }

    /// Refits the stale nodes, then their parents, and so on. Going in rounds leaves the processor many
    /// independent nodes to work on, where following each to the root would make it wait.
    pub(super) fn refit(&mut self) {
        while !self.stale.is_empty() {
            // Each node adds at most its parent, so the next round is written over this one.
            let mut kept = 0;
            for place in 0..self.stale.len() {
                let index = self.stale[place] as usize;
                let node = &mut self.tree.nodes[index];
                // A node that was released since it was noted is no longer stale.
                if !std::mem::take(&mut node.is_stale) {
                    continue;
                }
                let bounds = node.total_bounds();
                self.inspect(index, &bounds);
                if let Some(parent) = self.report(index, &bounds) {
                    self.stale[kept] = parent as u32;
                    kept += usize::from(!std::mem::replace(&mut self.tree.nodes[parent].is_stale, true));
                }
            }
            self.stale.truncate(kept);
        }
    }

    /// Refits one node and those above it, at once.
    pub(super) fn refit_upward(&mut self, mut index: usize) {
        while let Some(parent) = self.report(index, &self.tree.nodes[index].total_bounds()) {
            index = parent;
        }
    }

    /// Writes a node's box into its parent, and returns that parent.
    #[inline(always)]
    fn report(&mut self, index: usize, bounds: &Bounds) -> Option<usize> {
        let nodes = &mut self.tree.nodes;
        let (seat, anchor) = (nodes[index].parent, nodes[index].anchor);
        (index != ROOT).then(|| {
            let parent = &mut nodes[seat.node()];
            parent.set_bounds(seat.lane(), &bounds.rebased(anchor, parent.anchor));
            seat.node()
        })
    }
}
