//! Rays and sweeps through the grid, by plain geometry: the nearest surface is the one that is hit.
//!
//! Casts come in, and hits go out, in the world's frame.

use std::ops::ControlFlow;

use super::descend::Probe;
use super::glance::Glance;
use super::touch::Tester;
use super::walk::Arrival;
use super::{BlockFilter, BlockHit, BlockTarget, Blocks, Cell, TieBreak};
use crate::base::math::{Aabb, Ray, greater, lesser};
use crate::shapes::{Cast, Contact, cast_box};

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

impl Search<'_, Closest> {
    /// Walks if it can, and descends if not.
    fn run(&mut self, clear: f64) {
        let Tester { blocks, filter, cast, .. } = self.tester;
        let visit = |arrival: Arrival| {
            self.test(Cell { position: arrival.cell(), block: arrival.block })?;
            if arrival.section.guests.includes(filter.shape) {
                blocks.guests(arrival.section, arrival.cell()).try_for_each(|guest| self.test(guest))?;
            }
            ControlFlow::Continue(self.tester.cast.ray.max)
        };
        if cast.radius > 0.0 || blocks.walk(&cast.ray, clear, filter.plane(), visit).is_err() {
            self.descend();
        }
    }
}

impl<C: Collector> Search<'_, C> {
    #[inline(never)]
    fn descend(&mut self) {
        let Tester { blocks, filter, cast, .. } = self.tester;
        // A break only means that the collector has all that it wants.
        let _ = blocks.descend(filter, cast.ray.direction, self);
    }

    fn test(&mut self, cell: Cell) -> ControlFlow<()> {
        let hit = self.tester.hit(cell);
        hit.map_or(ControlFlow::Continue(()), |hit| self.collector.collect(hit, &mut self.tester))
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
        if self.is_empty() {
            return None;
        }
        let ray = self.grid.local_ray(&cast.ray);
        let hit = match if cast.radius == 0.0 {
            self.glance(&ray, filter, clear)
        } else {
            Glance::Look { from: clear }
        } {
            Glance::Miss => return None,
            Glance::Cube { cell, id, face, distance } => BlockHit {
                contact: Contact::on_face(&ray, distance, &Aabb::UNIT.moved(cell.as_dvec3()), face.normal()),
                target: BlockTarget { cell, id, face, fluid: false },
            },
            Glance::Look { from } => self.search(*cast, filter, from)?,
        };
        Some(self.world_hit(hit, cast.ray.max))
    }

    #[inline(never)]
    fn search(&self, cast: Cast, filter: &BlockFilter, clear: f64) -> Option<BlockHit> {
        let mut search = Search { tester: Tester::new(self, &cast, filter), collector: Closest(None) };
        search.run(clear);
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
