//! Boxes in `f32`, measured from a nearby anchor so that they stay precise far from the world's origin.
//!
//! A stored plane is rounded to nearest, a few times at most, so it may cut into its item by a few parts in 2^24 of its
//! distance from the anchor. Every reader of a plane allows [`SLACK`] for that, which is cheaper than rounding outward
//! at every move.

use glam::{DVec3, Vec3A, Vec3Swizzles, Vec4};

use crate::base::math::Aabb;

/// Sixteen `f32` roundings, as a fraction of a plane's distance from its anchor.
pub const SLACK: f32 = 1.0 / (1u64 << 20) as f32;

/// Thirty-two `f64` roundings, as a fraction of a coordinate: the largest error of a shape's exact test.
const EXACT_SLACK: f32 = 1.0 / (1u64 << 48) as f32;

/// A length that covers any `f32` underflow, whether or not the host flushes denormal numbers.
const MIN_SLACK: f32 = 1e-18;

/// A box that is this many times farther from its anchor than it is wide gets an anchor of its own.
const REANCHOR_RATIO: f32 = 2048.0;

/// The point that a node's boxes are measured from. Most trees have one; far-apart crowds get one each.
///
/// Its fourth component is zero, so that comparing two takes one instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor(Vec4);

impl Anchor {
    pub const ORIGIN: Self = Self(Vec4::ZERO);

    pub fn near(point: DVec3) -> Self {
        Self(point.as_vec3().extend(0.0))
    }

    #[inline(always)]
    pub fn point(self) -> DVec3 {
        self.0.truncate().as_dvec3()
    }

    /// The offset of a point in the world from this anchor.
    #[inline(always)]
    pub fn offset(self, point: DVec3) -> Vec3A {
        (point - self.point()).as_vec3a()
    }

    /// The margin that covers the rounding of planes at about `offset` from this anchor.
    #[inline(always)]
    pub fn slack(self, offset: Vec3A) -> Vec3A {
        offset.abs() * SLACK + (exact_slack(offset.abs() + self.size()) + MIN_SLACK)
    }

    /// `half`, plus the margin that covers the rounding of planes near a box of that half size around `center`, which is
    /// at `offset` from this anchor. The terms are grouped so that few wait for each other.
    #[inline(always)]
    pub fn padded_half(self, center: DVec3, offset: Vec3A, half: Vec3A) -> Vec3A {
        let rounded = offset.abs() * SLACK + (half * (1.0 + SLACK) + MIN_SLACK);
        rounded + exact_slack(center.as_vec3a().abs() + (self.size() + half))
    }

    #[inline(always)]
    fn size(self) -> Vec3A {
        Vec3A::from_vec4(self.0).abs()
    }
}

/// The margin that covers the rounding in an exact test whose coordinates are as large as `size`.
#[inline(always)]
fn exact_slack(size: Vec3A) -> Vec3A {
    (size + size.yzx() + size.zxy()) * EXACT_SLACK
}

/// A box, measured from some anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Vec3A::INFINITY, max: Vec3A::NEG_INFINITY };

    #[inline(always)]
    pub fn new(exact: &Aabb, anchor: Anchor) -> Self {
        Self { min: anchor.offset(exact.min), max: anchor.offset(exact.max) }
    }

    /// This box, widened so that it is sure to contain the exact box that it was rounded from.
    #[inline(always)]
    pub fn widened(&self, anchor: Anchor) -> Self {
        Self { min: self.min - anchor.slack(self.min), max: self.max + anchor.slack(self.max) }
    }

    /// The widened box, in world coordinates.
    #[inline]
    pub fn to_world(self, anchor: Anchor) -> Aabb {
        let Self { min, max } = self.widened(anchor);
        Aabb::new(min.as_dvec3(), max.as_dvec3()).moved(anchor.point())
    }

    /// The same box, measured from another anchor.
    #[inline(always)]
    pub fn rebased(&self, from: Anchor, to: Anchor) -> Self {
        if from == to { *self } else { Self::new(&self.to_world(from), to) }
    }

    #[inline(always)]
    pub fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline(always)]
    pub fn grown(&self, margin: Vec3A) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Half the surface area, which is in proportion to the chance that a ray meets the box.
    #[inline(always)]
    pub fn area(&self) -> f32 {
        let size = self.max - self.min;
        size.dot(size.yzx())
    }

    #[inline(always)]
    pub fn center(&self) -> Vec3A {
        (self.min + self.max) * 0.5
    }

    /// A better anchor than `anchor`, if the box is so far from that one that `f32` is too coarse for it.
    #[inline]
    pub fn better_anchor(&self, anchor: Anchor) -> Option<Anchor> {
        let is_far = self.center().abs().max_element() > REANCHOR_RATIO * (self.max - self.min).max_element();
        is_far.then(|| Anchor::near(anchor.point() + self.center().as_dvec3())).filter(|&new| new != anchor)
    }
}
