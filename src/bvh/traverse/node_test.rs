//! Node tests: each checks a query against the eight boxes of a node at once.

use std::marker::PhantomData;

use glam::{DVec3, Vec3A};

use crate::base::hint::{self, Scalar};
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

/// How a test holds a number that it needs in every lane.
pub trait Held<L>: Copy {
    const IS_IN_REGISTERS: bool;

    fn hold(value: f32) -> Self;
    fn lanes(self) -> L;
}

/// Ready in every lane, for a path that is traversed alone and can keep it in a register.
impl<L: Lanes> Held<L> for L {
    const IS_IN_REGISTERS: bool = true;

    #[inline(always)]
    fn hold(value: f32) -> Self {
        L::splat(value)
    }

    #[inline(always)]
    fn lanes(self) -> L {
        self
    }
}

/// As one number, so that the tests of many paths fit in the first-level cache.
impl<L: Lanes> Held<L> for f32 {
    const IS_IN_REGISTERS: bool = false;

    #[inline(always)]
    fn hold(value: f32) -> Self {
        value
    }

    #[inline(always)]
    fn lanes(self) -> L {
        L::splat(self)
    }
}

/// A path, prepared for a conservative slab test. A lane's score is the distance at which the path enters its box.
#[derive(Clone, Copy)]
pub struct PathTest<L, H = L> {
    path: Path,
    anchor: Anchor,
    /// The rows of a node's planes at which the path enters and leaves each axis.
    rows: [[Row; 3]; 2],
    /// The moving box's leading and trailing corners, from `anchor`.
    corners: [[H; 3]; 2],
    /// The negated reciprocal of the direction. Negating it makes the row of planes the subtrahend, which can be a
    /// memory operand. The first copy is for entry distances, and is slightly smaller to cover rounding.
    inverses: [[H; 3]; 2],
    lanes: PhantomData<L>,
}

#[inline(always)]
fn splat<L, H: Held<L>>(vector: Vec3A) -> [H; 3] {
    [H::hold(vector.x), H::hold(vector.y), H::hold(vector.z)]
}

impl<L: Lanes, H: Held<L>> PathTest<L, H> {
    #[inline(always)]
    pub fn new(path: &Path, anchor: Anchor) -> Self {
        let [origin, direction, half] =
            [path.origin, path.direction, path.half].map(|v| v.map(Scalar::scalar));
        let path = &Path { origin, direction, half, max: path.max };
        let direction = direction.as_vec3a();
        let (inverse, backward) = (direction.recip(), direction.is_negative_bitmask());
        Self {
            path: *path,
            anchor,
            rows: Row::crossed(backward),
            corners: Self::corners(path, anchor),
            inverses: [splat(inverse * (2.0 * SLACK - 1.0)), splat(-inverse)],
            lanes: PhantomData,
        }
    }

    #[inline(always)]
    fn rebase(&mut self, &anchor: &Anchor) {
        (self.anchor, self.corners) = (anchor, Self::corners(&self.path, anchor));
    }

    /// A call of its own, so that a test that stays in memory is always broadcast straight from there.
    #[inline(never)]
    fn rebase_in_memory(&mut self, anchor: &Anchor) {
        self.rebase(anchor);
    }

    /// The box's corners, widened to cover rounding. A plane's error is at most a fraction of its distance from the
    /// anchor. This covers the stretch from the anchor to the origin, and `inverses` covers the rest.
    #[inline(always)]
    fn corners(path: &Path, anchor: Anchor) -> [[H; 3]; 2] {
        let (origin, half) = (anchor.offset(path.origin), path.half.as_vec3a());
        let ahead = anchor.padded_half(path.origin, origin, half).copysign(path.direction.as_vec3a());
        [splat(origin + ahead), splat(origin - ahead)]
    }
}

impl<L: Lanes, H: Held<L>> NodeTest for PathTest<L, H> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        if node.anchor != self.anchor {
            hint::cold_path();
            if H::IS_IN_REGISTERS { self.rebase(&node.anchor) } else { self.rebase_in_memory(&node.anchor) }
        }
        let distances = |end: usize, axis: usize| -> L {
            let planes = L::load(node.row(self.rows[end][axis]));
            self.corners[end][axis].lanes().sub(planes).mul(self.inverses[end][axis].lanes())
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
        Self { region, anchor, corners: [splat::<L, L>(min), splat::<L, L>(max)] }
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
