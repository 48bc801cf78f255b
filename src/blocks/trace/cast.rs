//! Rays and sweeps under the nearest rule: the nearest surface is the one that is hit.
//!
//! Casts come in, and hits go out, in the world's frame.

use std::ops::ControlFlow;

use super::dda::DdaCell;
use super::full_cube::CubeTrace;
use super::hierarchy::Visitor;
use super::narrow_phase::{BlockHit, BlockTarget, NarrowPhase, TieBreak};
use crate::base::math::{Aabb, Ray, greater, lesser};
use crate::blocks::storage::{BlockFilter, Blocks, Cell};
use crate::shapes::{Cast, Contact, cast_box};

/// A search is widened by this fraction of its coordinates' size, which is far more than their rounding.
const SEARCH_SLACK: f64 = 1e-13;

/// Past this radius, in cells, the corners of a box around the sphere take in so many cells that it pays to
/// test nodes against the sphere itself.
const WIDE_RADIUS: f64 = 3.0;

/// What a search does with its hits.
trait Collector {
    /// Takes a hit in the grid's frame, and may shorten the narrow's cast.
    fn collect(&mut self, hit: BlockHit, narrow: &mut NarrowPhase) -> ControlFlow<()>;

    /// The radius within which it still wants hits.
    fn radius(&self, narrow: &NarrowPhase) -> f64 {
        narrow.cast.radius
    }
}

struct Closest(Option<BlockHit>);

impl Collector for Closest {
    #[inline(always)]
    fn collect(&mut self, hit: BlockHit, narrow: &mut NarrowPhase) -> ControlFlow<()> {
        if self.0.is_none_or(|best| narrow.is_before(&hit, &best)) {
            self.0 = Some(hit);
            narrow.cast.ray.max = hit.contact.distance;
        }
        ControlFlow::Continue(())
    }

    /// Once a sphere is known to start in one block, only a block that is nearer its centre can win.
    fn radius(&self, narrow: &NarrowPhase) -> f64 {
        let deepest = self.0.filter(|best| best.contact.inside);
        deepest.map_or(narrow.cast.radius, |best| best.contact.point.distance(narrow.cast.ray.origin))
    }
}

/// Passes each hit on in the world's frame, for a cast that reaches `max` there.
struct AllHits<F> {
    max: f64,
    visit: F,
}

impl<F: FnMut(BlockHit) -> f64> Collector for AllHits<F> {
    fn collect(&mut self, hit: BlockHit, narrow: &mut NarrowPhase) -> ControlFlow<()> {
        let reach = (self.visit)(narrow.blocks.world_hit(hit, self.max));
        if reach < 0.0 {
            return ControlFlow::Break(());
        }
        let ray = &mut narrow.cast.ray;
        ray.max = lesser(ray.max, narrow.blocks.grid.local_ray(&Ray { max: reach, ..*ray }).max);
        ControlFlow::Continue(())
    }
}

struct CastQuery<'a, C> {
    narrow: NarrowPhase<'a>,
    collector: C,
}

impl CastQuery<'_, Closest> {
    /// Uses the DDA for a ray, and the hierarchy for a sweep or an ambiguous ray.
    fn run(&mut self, clear: f64) {
        let NarrowPhase { blocks, filter, cast, .. } = self.narrow;
        let visit = |current: DdaCell| {
            self.test(Cell { position: current.cell(), block: current.block })?;
            if current.section.overhangs.includes(filter.shape) {
                blocks
                    .overhanging_neighbors(current.section, current.cell())
                    .try_for_each(|neighbor| self.test(neighbor))?;
            }
            ControlFlow::Continue(self.narrow.cast.ray.max)
        };
        if cast.radius > 0.0 || blocks.dda(&cast.ray, clear, filter.occupancy(), visit).is_err() {
            self.traverse();
        }
    }
}

impl<C: Collector> CastQuery<'_, C> {
    #[inline(never)]
    fn traverse(&mut self) {
        let NarrowPhase { blocks, filter, cast, .. } = self.narrow;
        // A break only means that the collector has all that it wants.
        let _ = blocks.traverse(filter, cast.ray.direction, self);
    }

    fn test(&mut self, cell: Cell) -> ControlFlow<()> {
        let hit = self.narrow.hit(cell);
        hit.map_or(ControlFlow::Continue(()), |hit| self.collector.collect(hit, &mut self.narrow))
    }
}

impl<C: Collector> Visitor for CastQuery<'_, C> {
    #[inline]
    fn clip(&self, bounds: &Aabb) -> Option<Aabb> {
        let (ray, radius) = (self.narrow.cast.ray, self.collector.radius(&self.narrow));
        let size = (ray.origin.abs() + bounds.min.abs() + bounds.max.abs()).max_element() + radius;
        let margin = radius + size * SEARCH_SLACK;
        let span = self.narrow.slabs.span(&bounds.grown(margin));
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
        if self.is_empty() {
            return None;
        }
        let ray = self.grid.local_ray(&cast.ray);
        let hit = match if cast.radius == 0.0 {
            self.trace_cubes(&ray, filter, clear)
        } else {
            CubeTrace::Undecided { from: clear }
        } {
            CubeTrace::Miss => return None,
            CubeTrace::Cube { cell, id, face, distance } => BlockHit {
                contact: Contact::on_face(&ray, distance, &Aabb::UNIT.moved(cell.as_dvec3()), face.normal()),
                target: BlockTarget { cell, id, face, fluid: false },
            },
            CubeTrace::Undecided { from } => self.search(*cast, filter, from)?,
        };
        Some(self.world_hit(hit, cast.ray.max))
    }

    #[inline(never)]
    fn search(&self, cast: Cast, filter: &BlockFilter, clear: f64) -> Option<BlockHit> {
        let mut search =
            CastQuery { narrow: NarrowPhase::new(self, &cast, filter), collector: Closest(None) };
        search.run(clear);
        search.collector.0
    }

    /// Visits one hit for each cell, roughly nearest first. `visit` returns the distance past which it wants
    /// no more, or a negative number to stop.
    pub fn each(&self, cast: &Cast, filter: &BlockFilter, visit: impl FnMut(BlockHit) -> f64) {
        CastQuery {
            narrow: NarrowPhase::new(self, cast, filter),
            collector: AllHits { max: cast.ray.max, visit },
        }
        .traverse();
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
