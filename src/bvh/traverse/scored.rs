//! Branch and bound with a score that is computed for all eight boxes of a node at once.

use std::cell::Cell;
use std::marker::PhantomData;

use glam::DVec3;

use super::depth_first::{from_root, traverse};
use super::node_test::NodeTest;
use crate::base::hint;
use crate::base::simd::{self, Kernel, Lanes, WIDTH};
use crate::bvh::bounds::Anchor;
use crate::bvh::node::{Link, Node, ROOT};
use crate::bvh::{Bvh, SLACK};

/// A node's boxes by axis and lane, measured from the search's origin and widened to cover their rounding.
pub struct Boxes {
    pub center: [[f32; WIDTH]; 3],
    pub half: [[f32; WIDTH]; 3],
}

pub trait LowerBound {
    /// For each box, a score that nothing in it can beat, or NaN to skip it. Unused lanes hold any values.
    ///
    /// This must be `#[inline(always)]` and free of branches within a lane, so that the compiler vectorises it.
    fn scores(&self, boxes: &Boxes) -> [f32; WIDTH];
}

impl Bvh {
    /// As [`Bvh::search`], with boxes that are measured from `origin`. `visit` also receives the item's lower bound.
    #[inline(always)]
    pub fn search_from(
        &self,
        origin: DVec3,
        bound: &impl LowerBound,
        visit: &mut dyn FnMut(u32, f64) -> f64,
    ) {
        if !self.nodes.is_empty() {
            simd::dispatch(Search { nodes: &self.nodes, origin, bound, visit });
        }
    }
}

struct Search<'a, B> {
    nodes: &'a [Node],
    origin: DVec3,
    bound: &'a B,
    visit: &'a mut dyn FnMut(u32, f64) -> f64,
}

impl<B: LowerBound> Kernel for Search<'_, B> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let (score, anchor) = (Cell::new(0.0), self.nodes[ROOT].anchor);
        let local = local_origin(self.origin, anchor);
        let mut test = BoundTest::<L, B> {
            nodes: self.nodes,
            origin: self.origin,
            anchor,
            local,
            bound: self.bound,
            score: &score,
            lanes: PhantomData,
        };
        traverse(self.nodes, &mut test, f32::INFINITY, from_root(), |item| {
            (self.visit)(item, score.get().into())
        });
    }
}

/// The origin as measured from `anchor`, and the rounding of that.
#[inline(always)]
fn local_origin(origin: DVec3, anchor: Anchor) -> [[f32; 3]; 2] {
    let offset = anchor.offset(origin);
    [offset.to_array(), anchor.slack(offset).to_array()]
}

struct BoundTest<'a, L, B> {
    nodes: &'a [Node],
    origin: DVec3,
    anchor: Anchor,
    local: [[f32; 3]; 2],
    bound: &'a B,
    /// The score of the lane that is being visited.
    score: &'a Cell<f32>,
    lanes: PhantomData<L>,
}

impl<L: Lanes, B: LowerBound> NodeTest for BoundTest<'_, L, B> {
    #[inline(always)]
    fn test(&mut self, node: &Node, limit: f32) -> (u8, [f32; WIDTH]) {
        if node.anchor != self.anchor {
            (self.anchor, self.local) = (node.anchor, local_origin(self.origin, node.anchor));
        }
        let [offset, slack] = self.local;
        let mut boxes = Boxes { center: [[0.0; WIDTH]; 3], half: [[0.0; WIDTH]; 3] };
        for (axis, [low, high]) in node.planes.iter().enumerate() {
            let (low, high) = (L::load(low).to_array(), L::load(high).to_array());
            for lane in 0..WIDTH {
                let (middle, half) = (0.5 * (low[lane] + high[lane]), 0.5 * (high[lane] - low[lane]));
                boxes.center[axis][lane] = middle - offset[axis];
                boxes.half[axis][lane] = half + (2.0 * SLACK * (middle.abs() + half) + slack[axis]);
            }
        }
        let scores = self.bound.scores(&boxes);
        (node.used & L::load(&scores).at_most(L::splat(limit)), scores)
    }

    #[inline(always)]
    fn prefetch(&self, link: Link) {
        // For an item this fetches the root, which is in the cache already and costs less than a branch.
        hint::prefetch(self.nodes.as_ptr().wrapping_add(link.as_node().unwrap_or(ROOT)), size_of::<Node>());
    }

    #[inline(always)]
    fn enter(&self, score: f32) {
        self.score.set(score);
    }
}
