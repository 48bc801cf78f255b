//! Rays and sweeps through the grid, by plain geometry: the nearest surface is the one that is hit.
//!
//! Casts come in, and hits go out, in the world's frame.

use std::ops::ControlFlow;

use glam::IVec3;

use super::descend::Probe;
use super::section::Section;
use super::touch::Tester;
use super::walk::{Unsure, Visitor};
use super::{BlockFilter, BlockHit, Blocks, Cell, TieBreak};
use crate::math::{Aabb, Ray, greater, lesser};
use crate::shapes::{Cast, cast_box};

/// A search is widened by this fraction of its coordinates' size, which is far more than their rounding.
const SEARCH_SLACK: f64 = 1e-13;

/// Past this radius, in cells, the corners of a box around the sphere take in so many cells that it pays to
/// test nodes against the sphere itself.
const WIDE_RADIUS: f64 = 3.0;

/// What a search does with its hits.
trait Collector {
    /// Takes a hit in the grid's frame, and may shorten the tester's cast.
    fn collect(&mut self, hit: BlockHit, tester: &mut Tester) -> ControlFlow<()>;

    /// The radius within which it still wants hits.
    fn radius(&self, tester: &Tester) -> f64 {
        tester.cast.radius
    }
}

struct Closest(Option<BlockHit>);

impl Collector for Closest {
    #[inline(always)]
    fn collect(&mut self, hit: BlockHit, tester: &mut Tester) -> ControlFlow<()> {
        if self.0.is_none_or(|best| tester.is_before(&hit, &best)) {
            self.0 = Some(hit);
            tester.cast.ray.max = hit.contact.distance;
        }
        ControlFlow::Continue(())
    }

    /// Once a sphere is known to start in one block, only a block that is nearer its centre can win.
    fn radius(&self, tester: &Tester) -> f64 {
        let deepest = self.0.filter(|best| best.contact.inside);
        deepest.map_or(tester.cast.radius, |best| best.contact.point.distance(tester.cast.ray.origin))
    }
}

struct Any(bool);

impl Collector for Any {
    #[inline(always)]
    fn collect(&mut self, _: BlockHit, _: &mut Tester) -> ControlFlow<()> {
        self.0 = true;
        ControlFlow::Break(())
    }
}

/// Passes each hit on in the world's frame, for a cast that reaches `max` there.
struct Each<F> {
    max: f64,
    visit: F,
}

impl<F: FnMut(BlockHit) -> f64> Collector for Each<F> {
    fn collect(&mut self, hit: BlockHit, tester: &mut Tester) -> ControlFlow<()> {
        let reach = (self.visit)(tester.blocks.world_hit(hit, self.max));
        if reach < 0.0 {
            return ControlFlow::Break(());
        }
        let ray = &mut tester.cast.ray;
        ray.max = lesser(ray.max, tester.blocks.grid.local_ray(&Ray { max: reach, ..*ray }).max);
        ControlFlow::Continue(())
    }
}

struct Search<'a, C> {
    tester: Tester<'a>,
    collector: C,
}

impl<C: Collector> Search<'_, C> {
    /// Walks if it can, and descends if not. The collector may be given a hit twice.
    #[inline(always)]
    fn run(&mut self, clear: f64) {
        let Tester { blocks, filter, cast, slabs } = self.tester;
        let walked = if cast.radius == 0.0 {
            blocks.walk(&cast.ray, &slabs, clear, filter.plane(), self)
        } else {
            Err(Unsure)
        };
        if walked.is_err() {
            self.descend();
        }
    }

    #[inline(never)]
    fn descend(&mut self) {
        let Tester { blocks, filter, cast, .. } = self.tester;
        // A break only means that the collector has all that it wants.
        let _ = blocks.descend(filter, cast.ray.direction, self);
    }

    #[inline(always)]
    fn test(&mut self, cell: Cell) -> ControlFlow<()> {
        self.tester
            .hit(cell)
            .map_or(ControlFlow::Continue(()), |hit| self.collector.collect(hit, &mut self.tester))
    }

    #[inline(never)]
    fn test_guests(&mut self, section: &Section, position: IVec3) -> ControlFlow<()> {
        self.tester.blocks.guests(section, position).try_for_each(|guest| self.test(guest))
    }
}

impl<C: Collector> Visitor for Search<'_, C> {
    #[inline(always)]
    fn visit(&mut self, section: &Section, position: IVec3) -> f64 {
        let is_done = self.test(Cell { position, block: section.block(position) }).is_break()
            || section.guests.includes(self.tester.filter.shape)
                && self.test_guests(section, position).is_break();
        if is_done { f64::NEG_INFINITY } else { self.tester.cast.ray.max }
    }
}

impl<C: Collector> Probe for Search<'_, C> {
    #[inline]
    fn wanted(&self, bounds: &Aabb) -> Option<Aabb> {
        let (ray, radius) = (self.tester.cast.ray, self.collector.radius(&self.tester));
        let size = (ray.origin.abs() + bounds.min.abs() + bounds.max.abs()).max_element() + radius;
        let margin = radius + size * SEARCH_SLACK;
        let span = self.tester.slabs.span(&bounds.grown(margin));
        let (enter, exit) = (greater(0.0, span.enter), lesser(ray.max, span.exit));
        if enter > exit || radius > WIDE_RADIUS && cast_box(bounds, &Cast::new(ray, margin)).is_none() {
            return None;
        }
        Some(Aabb::spanning(ray.at(enter), ray.at(exit)).grown(margin))
    }

    fn visit(&mut self, cell: Cell) -> ControlFlow<()> {
        self.test(cell)
    }
}

impl Blocks {
    /// The nearest hit. The caller may know that there is none before the distance `clear`, in cells.
    #[inline(always)]
    pub fn closest(&self, cast: &Cast, filter: &BlockFilter, clear: f64) -> Option<BlockHit> {
        let mut search = Search { tester: Tester::new(self, cast, filter), collector: Closest(None) };
        search.run(clear);
        search.collector.0.map(|hit| self.world_hit(hit, cast.ray.max))
    }

    /// Whether there is any hit.
    pub fn any(&self, cast: &Cast, filter: &BlockFilter) -> bool {
        let mut search = Search { tester: Tester::new(self, cast, filter), collector: Any(false) };
        search.run(0.0);
        search.collector.0
    }

    /// Visits one hit for each cell, roughly nearest first. `visit` returns the distance past which it wants
    /// no more, or a negative number to stop.
    pub fn each(&self, cast: &Cast, filter: &BlockFilter, visit: impl FnMut(BlockHit) -> f64) {
        Search { tester: Tester::new(self, cast, filter), collector: Each { max: cast.ray.max, visit } }
            .descend();
    }

    /// The order among the hits of `ray` that are at the same distance, all in the world's frame.
    pub fn tie_break(&self, ray: &Ray) -> TieBreak {
        TieBreak::new(ray.origin, self.grid.local_direction(ray.direction))
    }

    #[inline(always)]
    pub(super) fn world_hit(&self, hit: BlockHit, max: f64) -> BlockHit {
        BlockHit { contact: self.grid.world_contact(hit.contact, max), ..hit }
    }
}
