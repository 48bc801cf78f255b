//! The queries of a tree, and the traversals that answer them.
//!
//! | Query | Traversal |
//! |---|---|
//! | A ray or sweep among entities | `ray`: `breadth_first`, and then `depth_first` if it meets many nodes |
//! | A batch of those | `stream` |
//! | A ray or sweep through a mesh | `prefetching`: `depth_first` with prefetches |
//! | A batch of rays through meshes | `interleaved` |
//! | A box, or a score | `depth_first` |
//! | A score that is computed in lanes | `scored`: `depth_first` |

mod breadth_first;
mod depth_first;
mod interleaved;
mod node_test;
mod prefetching;
mod ray;
mod scored;
mod stream;

use std::ops::ControlFlow;

use depth_first::{from_root, traverse};
pub use interleaved::{MAX_INTERLEAVED, Search, interleave};
pub use node_test::Path;
use node_test::{BoxTest, ScoreTest};
pub use ray::Fetch;
pub use scored::{Boxes, LowerBound};
pub use stream::Batch;

use super::Bvh;
use super::node::{Node, ROOT};
use crate::base::math::{Aabb, Ray};
use crate::base::simd::{self, Kernel, Lanes};

impl Bvh {
    /// Visits the items that a sphere may touch within `max` along `ray`, roughly from near to far.
    ///
    /// `visit` returns the maximum distance that is still of interest. That limit is inclusive, and a negative one ends
    /// the traversal. `prefetch` is called with items that may soon be visited.
    #[inline(always)]
    pub fn along(
        &self,
        ray: &Ray,
        radius: f64,
        max: f64,
        prefetch: impl Fn(u32, Fetch),
        visit: impl FnMut(u32) -> f64,
    ) {
        struct Along<'a, E, V>(&'a Bvh, &'a Ray, f64, f64, E, V);

        impl<E: Fn(u32, Fetch), V: FnMut(u32) -> f64> Kernel for Along<'_, E, V> {
            type Output = ();

            #[inline(always)]
            fn run<L: Lanes>(self) {
                let Self(tree, ray, radius, max, prefetch, visit) = self;
                tree.along_in::<L>(&Ray { max, ..*ray }, radius, prefetch, visit);
            }
        }

        if max >= 0.0 {
            simd::dispatch(Along(self, ray, radius, max, prefetch, visit));
        }
    }

    /// [`Bvh::along`] up to the ray's own maximum, for a caller that is a kernel already.
    #[inline(always)]
    pub fn along_in<L: Lanes>(
        &self,
        ray: &Ray,
        radius: f64,
        prefetch: impl Fn(u32, Fetch),
        mut visit: impl FnMut(u32) -> f64,
    ) {
        let Some(root) = self.nodes.first().filter(|root| root.item_count > 0) else { return };
        // Preparing the path would cost as much as testing a lone item, such as a level that is one mesh.
        if root.item_count == 1
            && let Some(item) = root.lanes().find_map(|lane| root.links[lane].as_item())
        {
            visit(item);
            return;
        }
        ray::one::<L>(&self.nodes, &Path::new(ray, radius), prefetch, visit);
    }

    /// [`Bvh::along`] for the first `count` paths of a batch, which is quicker than one by one. The items may
    /// come in any order.
    pub fn along_each(&self, count: usize, batch: &mut impl Batch) {
        struct AlongEach<'a, B>(&'a [Node], usize, &'a mut B);

        impl<B: Batch> Kernel for AlongEach<'_, B> {
            type Output = usize;

            #[inline(always)]
            fn run<L: Lanes>(self) -> usize {
                stream::each::<L>(self.0, self.1, self.2)
            }
        }

        if !self.is_empty() {
            for index in simd::dispatch(AlongEach(&self.nodes, count, batch))..count {
                let (ray, radius) = batch.sweep(index);
                self.along(&ray, radius, ray.max, |_, _| (), |item| batch.visit(index, item));
            }
        }
    }

    /// Visits the items that may touch `region`, until `visit` breaks.
    #[inline]
    pub fn within(&self, region: &Aabb, mut visit: impl FnMut(u32) -> ControlFlow<()>) {
        struct Within<'a, F>(&'a [Node], &'a Aabb, F);

        impl<F: FnMut(u32) -> f64> Kernel for Within<'_, F> {
            type Output = ();

            #[inline(always)]
            fn run<L: Lanes>(self) {
                let Self(nodes, region, visit) = self;
                traverse(nodes, &mut BoxTest::<L>::new(region, nodes[ROOT].anchor), 0.0, from_root(), visit);
            }
        }

        if !self.nodes.is_empty() {
            simd::dispatch(Within(
                &self.nodes,
                region,
                |item| if visit(item).is_break() { -1.0 } else { 0.0 },
            ));
        }
    }

    /// Whether any item passes `test`. Only boxes that `may_pass` accepts are opened, and a success ends the search.
    pub fn any(&self, may_pass: impl Fn(&Aabb) -> bool, mut test: impl FnMut(u32) -> bool) -> bool {
        let mut has_passed = false;
        // NaN is within no limit, and a score of 0 is not within a negative one.
        self.search(
            |bounds| if may_pass(bounds) { 0.0 } else { f64::NAN },
            |item| {
                has_passed = has_passed || test(item);
                if has_passed { -1.0 } else { 0.0 }
            },
        );
        has_passed
    }

    /// Branch and bound, for the item with the minimum score, which may be negative.
    ///
    /// `lower_bound` gives a score that nothing in a box can beat, or NaN to skip the box. `visit` returns the best
    /// score so far; a box that ties with it is still opened.
    pub fn search(&self, lower_bound: impl FnMut(&Aabb) -> f64, visit: impl FnMut(u32) -> f64) {
        if !self.nodes.is_empty() {
            traverse(&self.nodes, &mut ScoreTest(lower_bound), f32::INFINITY, from_root(), visit);
        }
    }
}
