//! The beam optimisation (Laine and Karras, "Efficient Sparse Voxel Octrees", 2010).
//!
//! The rays of a tile of pixels cross the same empty space. One traversal with a volume around them all finds a
//! distance before which none can hit, and each ray's DDA then starts there.

use std::ops::ControlFlow;

use glam::DVec3;

use super::hierarchy::Visitor;
use crate::base::limits::MAX_CELL;
use crate::base::math::{Aabb, Ray, Span, greater, lesser};
use crate::blocks::storage::{BlockFilter, Blocks, Cell};

/// The beam is widened by this many cells, far more than the rounding of a coordinate within the limits.
const MARGIN: f64 = 1e-5;

/// Interval bounds on some rays: at distance `t`, each is within the box `origins + directions * t`.
#[derive(Clone, Copy)]
pub struct Beam {
    origins: Aabb,
    directions: Aabb,
    reach: f64,
}

impl Beam {
    pub const EMPTY: Self = Self { origins: Aabb::EMPTY, directions: Aabb::EMPTY, reach: 0.0 };

    #[inline(always)]
    pub fn add(&mut self, ray: &Ray) {
        self.origins = self.origins.union(&Aabb::new(ray.origin, ray.origin));
        self.directions = self.directions.union(&Aabb::new(ray.direction, ray.direction));
        self.reach = greater(self.reach, ray.max);
    }
}

/// A beam in the grid's frame, looking for its nearest occupied cell.
struct BeamQuery {
    beam: Beam,
    /// The reciprocals of the corners' velocities.
    inverse: Aabb,
    /// The beam is known to be clear up to here.
    from: f64,
    nearest: f64,
}

impl BeamQuery {
    /// The distances over which the beam touches `bounds`.
    #[inline(always)]
    fn span(&self, bounds: &Aabb) -> Span {
        // The low corner must be under the box's top, and the high corner over its bottom. Each is true from
        // some distance on, or up to some distance, by which way the corner moves.
        let low = (bounds.max - self.beam.origins.min) * self.inverse.min;
        let high = (bounds.min - self.beam.origins.max) * self.inverse.max;
        let (low_decreases, high_decreases) =
            (self.inverse.min.cmplt(DVec3::ZERO), self.inverse.max.cmplt(DVec3::ZERO));
        let enters = [
            DVec3::select(low_decreases, low, DVec3::ZERO),
            DVec3::select(high_decreases, DVec3::ZERO, high),
        ];
        let exits =
            [DVec3::select(low_decreases, DVec3::MAX, low), DVec3::select(high_decreases, high, DVec3::MAX)];
        Span {
            enter: enters.iter().flat_map(DVec3::to_array).fold(self.from, greater),
            exit: exits.iter().flat_map(DVec3::to_array).fold(lesser(self.beam.reach, self.nearest), lesser),
        }
    }
}

impl Visitor for BeamQuery {
    #[inline(always)]
    fn clip(&self, bounds: &Aabb) -> Option<Aabb> {
        let Span { enter, exit } = self.span(bounds);
        let Beam { origins, directions, .. } = &self.beam;
        let at = |distance: f64| {
            Aabb::new(origins.min + directions.min * distance, origins.max + directions.max * distance)
        };
        (enter <= exit).then(|| at(enter).union(&at(exit)))
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell) -> ControlFlow<()> {
        let Span { enter, exit } = self.span(&Aabb::UNIT.moved(cell.position.as_dvec3()));
        if enter <= exit {
            self.nearest = enter;
        }
        if self.nearest <= self.from { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Blocks {
    /// A distance, in cells, before which no ray of `beam` hits a block; infinite if none ever does. The beam is
    /// in the world's frame, and is already known to be clear up to `from`.
    pub fn clear_distance(&self, beam: &Beam, filter: &BlockFilter, from: f64) -> f64 {
        let grid = &self.grid;
        let directions = Aabb::spanning(
            grid.local_direction(beam.directions.min),
            grid.local_direction(beam.directions.max),
        );
        let origins = grid.local_box(&beam.origins);
        // A far origin rounds by more than the margin, and so does the far end of a direction.
        let slack = (origins.min.abs().max(origins.max.abs())).max_element() * 1e-14
            + grid.rounding(f64::from(MAX_CELL));
        let beam = Beam {
            origins: origins.grown(MARGIN + slack),
            directions,
            reach: grid.local_length(beam.reach) + MARGIN,
        };
        let inverse = Aabb::new((directions.min + 0.0).recip(), (directions.max + 0.0).recip());
        let mut query = BeamQuery { beam, inverse, from, nearest: f64::INFINITY };
        // A break only means that the beam is blocked at once.
        let _ = self.traverse(filter, directions.center(), &mut query);
        query.nearest
    }
}
