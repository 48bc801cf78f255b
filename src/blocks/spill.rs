//! How far a block's boxes leave its cell, as a fence's do.
//!
//! A block is a *guest* in each neighbouring cell that its boxes reach into.

use glam::{DVec3, IVec3};

use super::ShapeKind;
use crate::base::math::Aabb;

/// A set of steps from a cell to the 26 around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(u32);

impl Steps {
    /// The step to stay in place has a bit too, which is never set.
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
        super::mask::ones(self.0.into()).map(|bit| Self::step(bit as u32))
    }
}

/// Where some blocks spill, and with which of their shapes. Zero for blocks that keep to their cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spill {
    /// From a block to the cells that it is a guest in. With a step along two axes comes the step along each.
    pub steps: Steps,
    /// The [`ShapeKind::bit`]s of the shapes that spill.
    pub kinds: u8,
    /// The furthest that a box reaches past its cell, rounded up.
    pub depth: f32,
}

impl Spill {
    pub const NONE: Self = Self { steps: Steps(0), kinds: 0, depth: 0.0 };

    /// The spill of one box of a shape of this kind.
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

    #[inline]
    pub fn includes(&self, kind: ShapeKind) -> bool {
        self.kinds & kind.bit() != 0
    }
}
