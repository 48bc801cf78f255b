//! Overhang: the part of a block's boxes that lies outside its cell, like the top of a fence.
//!
//! Each cell that a neighbour overhangs is marked as occupied, so that a ray through it tests that neighbour.

use glam::{DVec3, IVec3};

use super::ShapeKind;
use crate::base::math::Aabb;
use crate::blocks::mask;

/// A set of steps from a cell to the 26 around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(u32);

impl Steps {
    /// The bit of the zero step, which is never set.
    const STAY: u32 = 1 << 13;

    fn step(bit: u32) -> IVec3 {
        IVec3::new(bit as i32 % 3, bit as i32 / 3 % 3, bit as i32 / 9) - 1
    }

    /// The steps to the neighbours that `bounds`, in a cell's own frame, reaches into.
    fn reached_by(bounds: &Aabb) -> Self {
        let (below, above) = (bounds.min.cmplt(DVec3::ZERO), bounds.max.cmpgt(DVec3::ONE));
        let is_reached = |step: IVec3| {
            (step.cmpeq(IVec3::ZERO) | step.cmplt(IVec3::ZERO) & below | step.cmpgt(IVec3::ZERO) & above)
                .all()
        };
        Self(
            (0..27).filter(|&bit| is_reached(Self::step(bit))).fold(0, |set, bit| set | 1 << bit)
                & !Self::STAY,
        )
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, step: IVec3) -> bool {
        self.0 >> (step + 1).dot(IVec3::new(1, 3, 9)) & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = IVec3> {
        mask::ones(self.0.into()).map(|bit| Self::step(bit as u32))
    }
}

/// The overhang of one block, or the union of several. It is zero for blocks that stay within their cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overhang {
    /// The steps from a block to the cells that it overhangs. A diagonal step implies the steps along its axes.
    pub steps: Steps,
    /// The [`ShapeKind::bit`]s of the shapes that overhang.
    pub kinds: u8,
    /// The furthest that a box reaches past its cell, rounded up.
    pub depth: f32,
}

impl Overhang {
    pub const NONE: Self = Self { steps: Steps(0), kinds: 0, depth: 0.0 };

    /// The overhang of one box of a shape of this kind.
    pub fn of(kind: ShapeKind, bounds: &Aabb) -> Self {
        let depth = (-bounds.min).max(bounds.max - 1.0).max_element();
        if depth <= 0.0 {
            return Self::NONE;
        }
        Self { steps: Steps::reached_by(bounds), kinds: kind.bit(), depth: (depth as f32).next_up() }
    }

    pub fn union(self, other: Self) -> Self {
        let steps = Steps(self.steps.0 | other.steps.0);
        Self { steps, kinds: self.kinds | other.kinds, depth: self.depth.max(other.depth) }
    }

    /// Whether the masks and bounds that were made for `self` are right for `other` too.
    pub fn covers(self, other: Self) -> bool {
        self.steps == other.steps && self.union(other) == self
    }

    #[inline]
    pub fn includes(&self, kind: ShapeKind) -> bool {
        self.kinds & kind.bit() != 0
    }
}
