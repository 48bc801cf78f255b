//! The questions that a walk asks of each node.

use glam::DVec3;

use super::bounds::{Anchor, SLACK};
use super::node::Node;
use crate::math::{Aabb, Ray};
use crate::simd::{Lanes, WIDTH};

/// Says which of a node's lanes are worth a visit, and how soon.
pub trait Probe {
    /// A bit for each lane that may hold something within `limit`, and the least that each could score.
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]);
}

/// A box that moves along a line. Distances are in lengths of `direction`, which need not be 1.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub origin: DVec3,
    pub direction: DVec3,
    /// Half the moving box's size: zero for a ray.
    pub half: DVec3,
    /// Inclusive, and may be infinite.
    pub max: f64,
}

impl Path {
    /// The path that covers a sphere swept along `ray`.
    #[inline(always)]
    pub fn new(ray: &Ray, radius: f64) -> Self {
        Self { origin: ray.origin, direction: ray.direction, half: DVec3::splat(radius), max: ray.max }
    }
}

/// A path, prepared for the slab test. It scores a lane by the distance at which it enters.
pub struct PathProbe<'a, L> {
    path: &'a Path,
    anchor: Anchor,
    /// On each axis, 1 if the path meets a box's high plane first.
    first_side: [usize; 3],
    /// The moving box's leading and trailing corners, from `anchor`.
    corners: [[L; 3]; 2],
    /// The reciprocal of the direction, a little short for entering and a little long for leaving.
    inverses: [[L; 3]; 2],
}

#[inline(always)]
fn splat<L: Lanes>(vector: DVec3) -> [L; 3] {
    [L::splat(vector.x as f32), L::splat(vector.y as f32), L::splat(vector.z as f32)]
}

impl<'a, L: Lanes> PathProbe<'a, L> {
    #[inline(always)]
    pub fn new(path: &'a Path, anchor: Anchor) -> Self {
        let inverse = path.direction.recip();
        Self {
            path,
            anchor,
            first_side: inverse.to_array().map(|inverse| inverse.is_sign_negative().into()),
            corners: Self::corners(path, anchor),
            inverses: [splat(inverse * (1.0 - SLACK)), splat(inverse * (1.0 + SLACK))],
        }
    }

    /// A plane's error is at most a share of its distance from the anchor. That is covered in two parts: from
    /// the anchor to the origin here, and from the origin to the plane by the inverses.
    #[inline(always)]
    fn corners(path: &Path, anchor: Anchor) -> [[L; 3]; 2] {
        let origin = path.origin - anchor.point();
        let ahead = (path.half + anchor.slack(origin.abs() + path.half)).copysign(path.direction);
        [splat(origin + ahead), splat(origin - ahead)]
    }
}

impl<L: Lanes> Probe for PathProbe<'_, L> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        if node.anchor != self.anchor {
            (self.anchor, self.corners) = (node.anchor, Self::corners(self.path, node.anchor));
        }
        let (mut enter, mut exit) = (L::splat(0.0), L::splat(limit));
        for axis in 0..3 {
            let (planes, first) = (&node.planes[axis], self.first_side[axis] & 1);
            // A path that lies in a plane gives NaN, which is passed over.
            enter =
                enter.greater(L::load(&planes[first]).sub(self.corners[0][axis]).mul(self.inverses[0][axis]));
            exit = exit
                .lesser(L::load(&planes[first ^ 1]).sub(self.corners[1][axis]).mul(self.inverses[1][axis]));
        }
        (enter.at_most(exit), enter.to_array())
    }
}

/// Passes the lanes that touch a box, and scores them all 0.
pub struct BoxProbe<'a, L> {
    region: &'a Aabb,
    anchor: Anchor,
    corners: [[L; 3]; 2],
}

impl<'a, L: Lanes> BoxProbe<'a, L> {
    #[inline(always)]
    pub fn new(region: &'a Aabb, anchor: Anchor) -> Self {
        let Aabb { min, max } = region.moved(-anchor.point());
        Self { region, anchor, corners: [splat(min - anchor.slack(min)), splat(max + anchor.slack(max))] }
    }
}

impl<L: Lanes> Probe for BoxProbe<'_, L> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        if node.anchor != self.anchor {
            *self = Self::new(self.region, node.anchor);
        }
        let mut mask = if limit < 0.0 { 0 } else { node.used };
        for (axis, [low, high]) in node.planes.iter().enumerate() {
            mask &=
                L::load(low).at_most(self.corners[1][axis]) & self.corners[0][axis].at_most(L::load(high));
        }
        (mask, [0.0; WIDTH])
    }
}

/// Scores each lane with a function of its box.
pub struct ScoreProbe<F>(pub F);

impl<F: FnMut(&Aabb) -> f64> Probe for ScoreProbe<F> {
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        let (mut mask, mut scores) = (0, [0.0; WIDTH]);
        for lane in node.lanes() {
            scores[lane] = self.0(&node.bounds(lane).widened(node.anchor)) as f32;
            mask |= u8::from(scores[lane] <= limit) << lane;
        }
        (mask, scores)
    }
}
