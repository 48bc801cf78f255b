//! Bottom-up refitting: propagates changed boxes to the root without changing the tree's shape.

use super::DynamicBvh;

use crate::bvh::bounds::Bounds;
use crate::bvh::node::ROOT;

impl DynamicBvh {
    /// Marks a node whose lanes have changed. Whether it was already marked is unpredictable, so this does not branch.
    #[inline(always)]
    pub(super) fn mark_dirty(&mut self, index: usize) {
        let was_dirty = std::mem::replace(&mut self.tree.nodes[index].is_dirty, true);
        let kept = self.dirty.len() + usize::from(!was_dirty);
        self.dirty.push(index as u32);
        self.dirty.truncate(kept);
    }

    /// Refits the dirty nodes, then their parents, and so on. The nodes of one round are independent, so their cache
    /// misses overlap; following each node to the root would serialise them.
    pub(super) fn refit(&mut self) {
        while !self.dirty.is_empty() {
            // Each node adds at most its parent, so the next round is written over this one.
            let mut kept = 0;
            for place in 0..self.dirty.len() {
                let index = self.dirty[place] as usize;
                let node = &mut self.tree.nodes[index];
                // A node that was released since it was noted is no longer dirty.
                if !std::mem::take(&mut node.is_dirty) {
                    continue;
                }
                let bounds = node.total_bounds();
                self.inspect(index, &bounds);
                if let Some(parent) = self.update_parent(index, &bounds) {
                    self.dirty[kept] = parent as u32;
                    kept += usize::from(!std::mem::replace(&mut self.tree.nodes[parent].is_dirty, true));
                }
            }
            self.dirty.truncate(kept);
        }
    }

    /// Refits one node and those above it, at once.
    pub(super) fn refit_upward(&mut self, mut index: usize) {
        while let Some(parent) = self.update_parent(index, &self.tree.nodes[index].total_bounds()) {
            index = parent;
        }
    }

    /// Writes a node's box into its parent, and returns that parent.
    #[inline(always)]
    fn update_parent(&mut self, index: usize, bounds: &Bounds) -> Option<usize> {
        let nodes = &mut self.tree.nodes;
        let (slot, anchor) = (nodes[index].parent, nodes[index].anchor);
        (index != ROOT).then(|| {
            let parent = &mut nodes[slot.node()];
            parent.set_bounds(slot.lane(), &bounds.rebased(anchor, parent.anchor));
            slot.node()
        })
    }
}
