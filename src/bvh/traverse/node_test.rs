//! The questions that a traverse asks of each node.

use glam::{DVec3, Vec3A};

use crate::base::hint::Scalar;
use crate::base::math::{Aabb, Ray};
use crate::base::simd::{Lanes, WIDTH};
use crate::bvh::bounds::{Anchor, Bounds, SLACK};
use crate::bvh::node::{Link, Node, Row};

/// Says which of a node's lanes are worth a visit, and how soon.
pub trait NodeTest {
    /// A bit for each lane that may hold something within `limit`, and the least that each could score.
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]);

    /// Told of each lane that has passed, before any of them is visited.
    #[inline(always)]
    fn prefetch(&self, _link: Link) {}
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
#[derive(Clone, Copy)]
pub struct PathTest<L> {
    path: Path,
    anchor: Anchor,
    /// The rows of a node's planes at which the path enters and leaves each axis.
    rows: [[Row; 3]; 2],
    /// The moving box's leading and trailing corners, from `anchor`.
    corners: [[L; 3]; 2],
    /// The reciprocal of the direction, negated: subtracting a row of planes saves loading it first. The first is
    /// for entering, and a little short.
    inverses: [[L; 3]; 2],
}

#[inline(always)]
fn splat<L: Lanes>(vector: Vec3A) -> [L; 3] {
    [L::splat(vector.x), L::splat(vector.y), L::splat(vector.z)]
}

impl<L: Lanes> PathTest<L> {
    #[inline(always)]
    pub fn new(path: &Path, anchor: Anchor) -> Self {
        let [origin, direction, half] =
            [path.origin, path.direction, path.half].map(|v| v.map(Scalar::scalar));
        let path = &Path { origin, direction, half, max: path.max };
        let inverse = path.direction.as_vec3a().recip();
        let backward = inverse.is_negative_bitmask();
        Self {
            path: *path,
            anchor,
            rows: Row::crossed(backward),
            corners: Self::corners(path, anchor),
            inverses: [splat(inverse * (2.0 * SLACK - 1.0)), splat(-inverse)],
        }
    }

    /// A plane's error is at most a share of its distance from the anchor. That is covered in two parts: from
    /// the anchor to the origin here, and from the origin to the plane by shortening the distance of entry.
    #[inline(always)]
    fn corners(path: &Path, anchor: Anchor) -> [[L; 3]; 2] {
        let (origin, half) = (anchor.offset(path.origin), path.half.as_vec3a());
        let ahead = (half + anchor.slack(origin.abs() + half)).copysign(path.direction.as_vec3a());
        [splat(origin + ahead), splat(origin - ahead)]
    }
}

impl<L: Lanes> NodeTest for PathTest<L> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        if node.anchor != self.anchor {
            (self.anchor, self.corners) = (node.anchor, Self::corners(&self.path, node.anchor));
        }
        let distances = |end: usize, axis: usize| {
            self.corners[end][axis].sub(L::load(node.row(self.rows[end][axis]))).mul(self.inverses[end][axis])
        };
        // A path that lies in a plane gives NaN. That is passed over, at worst with its partner.
        let enter = L::splat(0.0).greater(distances(0, 0)).greater(distances(0, 1).greater(distances(0, 2)));
        let exit = L::splat(limit).lesser(distances(1, 0)).lesser(distances(1, 1).lesser(distances(1, 2)));
        // A vacant lane is left before it is entered.
        (enter.at_most(exit), enter.to_array())
    }
}

/// Passes the lanes that touch a box, and scores them all 0.
pub struct BoxTest<'a, L> {
    region: &'a Aabb,
    anchor: Anchor,
    corners: [[L; 3]; 2],
}

impl<'a, L: Lanes> BoxTest<'a, L> {
    #[inline(always)]
    pub fn new(region: &'a Aabb, anchor: Anchor) -> Self {
        let Bounds { min, max } = Bounds::new(region, anchor).widened(anchor);
        Self { region, anchor, corners: [splat(min), splat(max)] }
    }
}

impl<L: Lanes> NodeTest for BoxTest<'_, L> {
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
pub struct ScoreTest<F>(pub F);

impl<F: FnMut(&Aabb) -> f64> NodeTest for ScoreTest<F> {
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        let (mut mask, mut scores) = (0, [0.0; WIDTH]);
        for lane in node.lanes() {
            scores[lane] = self.0(&node.bounds(lane).to_world(node.anchor)) as f32;
            mask |= u8::from(scores[lane] <= limit) << lane;
        }
        (mask, scores)
    }
}
