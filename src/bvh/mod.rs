//! One 8-wide tree over boxes, for entities and for triangles.
//!
//! The tree only culls: it may visit an item that a query misses, but never passes over one that it touches.
//! Items are numbers below 2^31, and their owner does the exact tests.

mod along;
mod bounds;
mod build;
mod cluster;
mod dynamic;
mod eager;
mod fan;
mod node;
mod probe;
mod split;
mod walk;

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use along::Batch;
use bounds::Anchor;
pub use bounds::{Bounds, SLACK};
pub use cluster::cluster;
pub use dynamic::DynamicBvh;
use node::{Node, ROOT, Seat};
pub use probe::Path;
use probe::{BoxProbe, ScoreProbe};
use split::Piece;
use walk::{from_root, walk};

use crate::base::error::Result;
use crate::base::math::{Aabb, Ray};
use crate::base::memory;
use crate::base::simd::{self, Kernel, Lanes};

#[derive(Debug, Default)]
pub struct Bvh {
    /// Empty, or the root and then the rest.
    nodes: Vec<Node>,
}

impl Bvh {
    /// The tree over `items`, whose boxes must be finite. It may ask for a box more than once.
    pub fn build(items: impl IntoIterator<Item = u32>, bounds_of: impl Fn(u32) -> Aabb) -> Result<Self> {
        let mut items = items.into_iter().peekable();
        let Some(&first) = items.peek() else { return Ok(Self::default()) };
        let anchor = Anchor::near(bounds_of(first).center());
        let piece = |item| Piece { bounds: Bounds::new(&bounds_of(item), anchor), item };
        let mut pieces = memory::collect(items.map(piece))?;

        // Most trees need a node for every four or five items.
        let mut site = FreshSite { nodes: memory::with_capacity(pieces.len() / 4 + 1)?, bounds_of };
        let root = build::Site::claim(&mut site)?;
        build::build(&mut site, &mut pieces, anchor, root, Seat::NONE)?;
        Ok(Self { nodes: site.nodes })
    }

    #[inline]
    fn count(&self) -> usize {
        self.nodes.first().map_or(0, |root| root.weight as usize)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }

    pub fn heap_bytes(&self) -> usize {
        memory::heap_bytes(&self.nodes)
    }

    /// Visits the items that a sphere may touch within `max` along `ray`, roughly from near to far. `visit` returns the
    /// distance beyond which it wants no more: an item at just that distance is still visited, and a negative one ends
    /// the walk. `foresee` is told of items that may soon be visited, so that it can fetch their data.
    #[inline(always)]
    pub fn along(
        &self,
        ray: &Ray,
        radius: f64,
        max: f64,
        foresee: impl Fn(u32),
        mut visit: impl FnMut(u32) -> f64,
    ) {
        struct Along<'a, E, V>(&'a [Node], &'a Ray, f64, f64, E, V);

        impl<E: Fn(u32), V: FnMut(u32) -> f64> Kernel for Along<'_, E, V> {
            type Output = ();

            #[inline(always)]
            fn run<L: Lanes>(self) {
                let Self(nodes, ray, radius, max, foresee, visit) = self;
                along::one::<L>(nodes, &Path { max, ..Path::new(ray, radius) }, foresee, visit);
            }
        }

        let Some(root) = self.nodes.first().filter(|_| max >= 0.0) else { return };
        // Preparing the path would cost as much as testing a lone item, such as a level that is one mesh.
        if root.weight == 1
            && let Some(item) = root.lanes().find_map(|lane| root.links[lane].as_item())
        {
            visit(item);
            return;
        }
        simd::dispatch(Along(&self.nodes, ray, radius, max, foresee, visit));
    }

    /// [`Bvh::along`] for the first `count` paths of a batch, which is quicker than one by one. The items may
    /// come in any order.
    pub fn along_each(&self, count: usize, batch: &mut impl Batch) {
        struct AlongEach<'a, B>(&'a [Node], usize, &'a mut B);

        impl<B: Batch> Kernel for AlongEach<'_, B> {
            type Output = usize;

            #[inline(always)]
            fn run<L: Lanes>(self) -> usize {
                along::each::<L>(self.0, self.1, self.2)
            }
        }

        if !self.nodes.is_empty() {
            for index in simd::dispatch(AlongEach(&self.nodes, count, batch))..count {
                let (ray, radius) = batch.sweep(index);
                self.along(&ray, radius, ray.max, |_| (), |item| batch.visit(index, item));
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
                walk(nodes, &mut BoxProbe::<L>::new(region, nodes[ROOT].anchor), 0.0, from_root(), visit);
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

    /// Branch and bound, for the item with the least score. `least_in` gives a score, of either sign, that
    /// nothing in a box can beat. `visit` returns the best score so far; a box that ties with it is still opened.
    pub fn search(&self, least_in: impl FnMut(&Aabb) -> f64, visit: impl FnMut(u32) -> f64) {
        if !self.nodes.is_empty() {
            walk(&self.nodes, &mut ScoreProbe(least_in), f32::INFINITY, from_root(), visit);
        }
    }
}

/// A tree that is being built from nothing.
struct FreshSite<F> {
    nodes: Vec<Node>,
    bounds_of: F,
}

impl<F: Fn(u32) -> Aabb> build::Site for FreshSite<F> {
    fn bounds_of(&self, item: u32) -> Aabb {
        (self.bounds_of)(item)
    }

    fn claim(&mut self) -> Result<usize> {
        memory::push(&mut self.nodes, Node::BLANK)?;
        Ok(self.nodes.len() - 1)
    }

    fn store(&mut self, index: usize, node: Node) {
        self.nodes[index] = node;
    }
}
