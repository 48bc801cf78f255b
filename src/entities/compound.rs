//! A body of several parts. A large one has a bounding volume hierarchy over them, in its entity's frame.

use super::part::Part;
use super::shape_store::ShapeStore;
use crate::base::error::Result;
use crate::base::math::Pose;
use crate::base::memory::{Boxed, heap_bytes};
use crate::bvh::{Bounds, Bvh, DynamicBvh, SLACK};

/// Up to this many parts, testing each one's bounding sphere is as quick as a traversal.
const MOST_WITHOUT_TREE: usize = 32;

#[derive(Debug, Default)]
pub struct Compound {
    pub(super) parts: Vec<Part>,
    /// Its items are part indices. It holds the parts that are switched off too, so that switching is cheap.
    tree: Option<Boxed<DynamicBvh>>,
}

impl Compound {
    pub(super) fn new(parts: Vec<Part>, shapes: &ShapeStore) -> Result<Self> {
        let mut compound = Self { parts, tree: None };
        let count = compound.parts.len();
        if count > MOST_WITHOUT_TREE {
            let tree = compound.tree.insert(Boxed::new(DynamicBvh::default())?);
            tree.reserve(count, count)?;
            (0..count as u32).for_each(|index| tree.insert(index));
            compound.settle(shapes);
        }
        Ok(compound)
    }

    #[inline(always)]
    pub(super) fn tree(&self) -> Option<&Bvh> {
        self.tree.as_ref().map(|tree| tree.tree())
    }

    /// Poses a part. The tree is out of date until [`Compound::settle`].
    #[inline]
    pub(super) fn set_pose(&mut self, index: usize, pose: Pose, shapes: &ShapeStore) {
        self.parts[index].pose = pose;
        if let Some(tree) = &mut self.tree {
            let bounds = self.parts[index].local_instance(shapes).bounds();
            let half = bounds.half().as_vec3a() * (1.0 + 2.0 * SLACK);
            tree.shift(index as u32, bounds.center(), &Bounds { min: -half, max: half });
        }
    }

    /// Ends a batch of poses.
    pub(super) fn settle(&mut self, shapes: &ShapeStore) {
        if let Some(tree) = &mut self.tree {
            tree.settle(&|index| self.parts[index as usize].local_instance(shapes).bounds());
        }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        heap_bytes(&self.parts)
            + self.tree.as_ref().map_or(0, |tree| size_of::<DynamicBvh>() + tree.heap_bytes())
    }
}
