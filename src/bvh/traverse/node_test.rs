//! Node tests: each checks a query against the eight boxes of a node at once.

use glam::{DVec3, Vec3A};

use crate::base::hint::Scalar;
use crate::base::math::{Aabb, Ray};
use crate::base::simd::{Lanes, WIDTH};
use crate::bvh::bounds::{Anchor, Bounds, SLACK};
use crate::bvh::node::{Link, Node, Row};

/// Selects the lanes of a node to visit, and scores them to give their order.
pub trait NodeTest {
    /// Returns a bit for each lane that may hold a score within `limit`, and a lower bound on each lane's score.
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]);

    /// Called for each lane that has passed, before any of them is visited.
    #[inline(always)]
    fn prefetch(&self, _link: Link) {}

    /// Called with a lane's score, just before that lane is visited.
    #[inline(always)]
    fn enter(&self, _score: f32) {}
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

/// A path, prepared for a conservative slab test. A lane's score is the distance at which the path enters its box.
#[derive(Clone, Copy)]
pub struct PathTest<L> {
    path: Path,
    anchor: Anchor,
    /// The rows of a node's planes at which the path enters and leaves each axis.
    rows: [[Row; 3]; 2],
    /// The moving box's leading and trailing corners, from `anchor`.
    corners: [[L; 3]; 2],
    /// The negated reciprocal of the direction. Negating it makes the row of planes the subtrahend, which can be a
    /// memory operand. The first copy is for entry distances, and is slightly smaller to cover rounding.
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

    /// The box's corners, widened to cover rounding. A plane's error is at most a fraction of its distance from the
    /// anchor. This covers the stretch from the anchor to the origin, and `inverses` covers the rest.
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
        // A path that lies in a plane gives NaN. The minimum and maximum drop it, at worst along with the other axis of
        // its pair, which only makes the test more conservative.
        let enter = L::splat(0.0).greater(distances(0, 0)).greater(distances(0, 1).greater(distances(0, 2)));
        let exit = L::splat(limit).lesser(distances(1, 0)).lesser(distances(1, 1).lesser(distances(1, 2)));
        // A vacant lane has an inverted box, so its exit precedes its entry.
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
