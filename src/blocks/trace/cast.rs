//! Rays and sweeps under the nearest rule: the nearest surface is the one that is hit.
//!
//! Casts come in, and hits go out, in the world's frame. One traversal serves the closest hit and all hits, through
//! a [`Collector`].

use std::ops::ControlFlow;

use super::dda::DdaCell;
use super::full_cube::CubeTrace;
use super::hierarchy::Visitor;
use super::narrow_phase::{BlockHit, BlockTarget, NarrowPhase};
use crate::base::math::{Aabb, Ray, Slabs, greater, lesser};
use crate::blocks::storage::{BlockFilter, Blocks, Cell};
use crate::shapes::{Cast, Contact, cast_box};

/// A traversal is widened by this fraction of its coordinates' size, which is far more than their rounding.
const RELATIVE_MARGIN: f64 = 1e-13;

/// Past this radius, in cells, the corners of a box around the sphere take in so many cells that it pays to
/// test nodes against the sphere itself.
const WIDE_RADIUS: f64 = 3.0;

/// What a query does with its hits.
trait Collector {
    /// Takes a hit, and may shorten the narrow phase's cast.
    fn collect(&mut self, hit: BlockHit, narrow: &mut NarrowPhase) -> ControlFlow<()>;

    /// The radius within which it still wants hits.
    fn radius(&self, cast: &Cast) -> f64 {
        cast.radius
    }
}

struct Closest(Option<BlockHit>);

impl Closest {
    fn inside_hit(&self) -> Option<&BlockHit> {
        self.0.as_ref().filter(|best| best.contact.inside)
    }
}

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
    fn radius(&self, cast: &Cast) -> f64 {
        self.inside_hit().map_or(cast.radius, |best| best.contact.point.distance(cast.ray.origin))
    }
}

/// Passes each hit to a function, which returns the distance past which it wants no more.
struct AllHits<F>(F);

impl<F: FnMut(BlockHit) -> f64> Collector for AllHits<F> {
    fn collect(&mut self, hit: BlockHit, narrow: &mut NarrowPhase) -> ControlFlow<()> {
        let reach = self.0(hit);
        if reach < 0.0 {
            return ControlFlow::Break(());
        }
        narrow.cast.ray.max = lesser(narrow.cast.ray.max, reach);
        ControlFlow::Continue(())
    }
}

struct CastQuery<'a, C> {
    narrow: NarrowPhase<'a>,
    collector: C,
}

impl CastQuery<'_, Closest> {
    /// Uses the DDA for a ray, and the hierarchy for a sweep or an ambiguous ray. `ray` is in the grid's frame.
    fn run(&mut self, ray: &Ray, clear: f64) {
        let NarrowPhase { blocks, filter, cast, .. } = self.narrow;
        let visit = |current: DdaCell| {
            self.test(Cell { position: current.cell(), block: current.block })?;
            if current.section.overhangs.includes(filter.shape) {
                let mut neighbors = blocks.overhanging_neighbors(current.section, current.cell());
                neighbors.try_for_each(|neighbor| self.test(neighbor))?;
            }
            ControlFlow::Continue(
                self.collector.0.map_or(ray.max, |hit| blocks.grid.local_length(hit.contact.distance)),
            )
        };
        if cast.radius > 0.0 {
            self.search_around_start(ray);
        } else if blocks.dda::<false>(ray, clear, filter.occupancy(), visit).is_ok() {
            return;
        }
        self.traverse(ray, f64::INFINITY);
    }

    /// Looks for a block that a wide sphere starts in, outward from its centre with a radius that doubles. Such a
    /// block bounds the main traversal, which would otherwise begin at the far side of the sphere.
    fn search_around_start(&mut self, ray: &Ray) {
        let radius = self.narrow.blocks.grid.local_length(self.narrow.cast.radius);
        if radius <= WIDE_RADIUS || self.narrow.cast.skip_inside {
            return;
        }
        let mut searched = 1.0;
        while searched < radius && self.collector.inside_hit().is_none() {
            self.traverse(&Ray { max: 0.0, ..*ray }, searched);
            searched *= 2.0;
        }
    }
}

impl<C: Collector> CastQuery<'_, C> {
    /// Tests the cells within the cast's radius of `ray`, or within `max_radius` if that is less. Both arguments are
    /// in the grid's frame.
    #[inline(never)]
    fn traverse(&mut self, ray: &Ray, max_radius: f64) {
        let NarrowPhase { blocks, filter, .. } = self.narrow;
        let mut volume = SweptSphere {
            query: self,
            ray: *ray,
            slabs: Slabs::new(ray.origin, ray.direction),
            max_radius,
            cells_per_unit: blocks.grid.local_length(1.0),
            rounding: blocks.grid.rounding(0.0),
        };
        // A break only means that the collector has all that it wants.
        let _ = blocks.traverse(filter, ray.direction, &mut volume);
    }

    fn test(&mut self, cell: Cell) -> ControlFlow<()> {
        let hit = self.narrow.hit(cell);
        hit.map_or(ControlFlow::Continue(()), |hit| self.collector.collect(hit, &mut self.narrow))
    }
}

/// The volume of a cast, in the grid's frame. It shrinks as the query's collector finds hits.
struct SweptSphere<'q, 'a, C> {
    query: &'q mut CastQuery<'a, C>,
    ray: Ray,
    slabs: Slabs,
    max_radius: f64,
    cells_per_unit: f64,
    rounding: f64,
}

impl<C: Collector> Visitor for SweptSphere<'_, '_, C> {
    #[inline]
    fn clip(&self, bounds: &Aabb) -> Option<Aabb> {
        let cast = &self.query.narrow.cast;
        let ray = Ray { max: lesser(self.ray.max, cast.ray.max * self.cells_per_unit), ..self.ray };
        let radius = lesser(self.max_radius, self.query.collector.radius(cast) * self.cells_per_unit);
        let size = (ray.origin.abs() + bounds.min.abs() + bounds.max.abs()).max_element() + radius;
        let margin = size * RELATIVE_MARGIN + self.rounding;
        let outer = radius + margin;

        let span = self.slabs.span(&bounds.grown(outer));
        let (enter, exit) = (greater(0.0, span.enter), lesser(ray.max, span.exit));
        if enter > exit {
            return None;
        }
        if radius > WIDE_RADIUS {
            let farthest = (bounds.min - ray.origin).abs().max((bounds.max - ray.origin).abs());
            let is_skipped = cast.skip_inside && farthest.length() < radius - margin;
            if is_skipped || cast_box(bounds, &Cast::new(ray, outer)).is_none() {
                return None;
            }
        }
        Some(Aabb::spanning(ray.at(enter), ray.at(exit)).grown(outer))
    }

    fn visit(&mut self, cell: Cell) -> ControlFlow<()> {
        self.query.test(cell)
    }
}

impl Blocks {
    /// The nearest hit. The caller may know that there is none before the distance `clear`, in cells.
    #[inline(always)]
    pub fn closest(&self, cast: &Cast, filter: &BlockFilter, clear: f64) -> Option<BlockHit> {
        if self.is_empty() {
            return None;
        }
        let trace = if cast.radius == 0.0 {
            self.trace_cubes(&self.grid.local_ray(&cast.ray.piecewise()), filter, clear)
        } else {
            CubeTrace::Undecided { from: clear }
        };
        match trace {
            CubeTrace::Miss => None,
            CubeTrace::Cube { cell, id, face, distance } => {
                let (ray, cube) = (&cast.ray, Aabb::UNIT.moved(cell.as_dvec3()));
                let contact = if self.grid.is_identity() {
                    Contact::on_face(ray, distance, &cube, face.normal())
                } else {
                    // The DDA's distance was rounded in the grid's frame. This one is the narrow phase's.
                    let (cube, normal) =
                        (self.grid.world_box(&cube), self.grid.world_direction(face.normal()));
                    let to_face =
                        greater((cube.min - ray.origin).dot(normal), (cube.max - ray.origin).dot(normal));
                    let distance = to_face * ray.direction.dot(normal).recip();
                    (distance <= ray.max).then(|| Contact::on_face(ray, distance, &cube, normal))?
                };
                Some(BlockHit { contact, target: BlockTarget { cell, id, face, fluid: false } })
            }
            CubeTrace::Undecided { from } => self.closest_by_boxes(*cast, filter, from),
        }
    }

    #[inline(never)]
    fn closest_by_boxes(&self, cast: Cast, filter: &BlockFilter, clear: f64) -> Option<BlockHit> {
        let mut query = CastQuery { narrow: NarrowPhase::new(self, &cast, filter), collector: Closest(None) };
        query.run(&self.grid.local_ray(&cast.ray), clear);
        query.collector.0
    }

    /// Visits one hit for each cell, roughly nearest first. `visit` returns the distance past which it wants
    /// no more, or a negative number to stop.
    pub fn each(&self, cast: &Cast, filter: &BlockFilter, visit: impl FnMut(BlockHit) -> f64) {
        let mut query = CastQuery { narrow: NarrowPhase::new(self, cast, filter), collector: AllHits(visit) };
        query.traverse(&self.grid.local_ray(&cast.ray), f64::INFINITY);
    }
}
