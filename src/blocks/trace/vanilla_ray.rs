//! The vanilla ray: Minecraft's `clip`, quirks included, for parity with its crosshair. It is a plain 3D DDA.
//!
//! The game tests a segment against each cell's own shape only, and stops at the first cell that reports a
//! hit. So it misses a fence's upper half from the cell above, and its hit is not always the nearest.

use glam::{DVec3, IVec3};

use super::{BlockHit, BlockTarget};
use crate::base::limits::MAX_VANILLA_REACH;
use crate::base::math::{Aabb, Ray, floor3};
use crate::blocks::storage::{BlockFilter, Blocks, Cell};
use crate::blocks::types::{Face, ShapeKind};
use crate::shapes::{Cast, Contact};

/// The game's one tolerance, in cells: for the DDA's ends, a face's edges, a parallel axis and a segment's squared length.
const EPSILON: f64 = 1e-7;

/// The game asks whether this fraction of the way along is inside a shape, rather than the start.
const PROBE: f64 = 0.001;

struct Segment {
    from: DVec3,
    to: DVec3,
    /// [`EPSILON`] in the segment's units.
    epsilon: f64,
}

/// A hit on one shape.
#[derive(Clone, Copy)]
struct Clip {
    /// From 0 at the segment's start to 1 at its end.
    fraction: f64,
    face: Face,
    inside: bool,
}

impl Segment {
    fn new(ray: &Ray, cell_size: f64) -> Self {
        Self { from: ray.origin, to: ray.at(ray.max), epsilon: EPSILON * cell_size }
    }

    /// The cells that the game visits, in its order. The segment is in the grid's frame.
    fn cells(&self) -> impl Iterator<Item = IVec3> + use<> {
        let start = self.from - (self.to - self.from) * EPSILON;
        let delta = self.to - (self.from - self.to) * EPSILON - start;
        let (forward, moving) = (delta.cmpgt(DVec3::ZERO), delta.cmpne(DVec3::ZERO));
        let first = floor3(start);
        let within = start - first.as_dvec3();
        let between = delta.abs().recip();
        let mut next =
            DVec3::select(moving, between * DVec3::select(forward, 1.0 - within, within), DVec3::MAX);

        std::iter::successors(Some(first), move |&cell| {
            // One axis a step, and on a tie z before y before x.
            let nearer = if next.x < next.y { 0 } else { 1 };
            let axis = if next[nearer] < next.z { nearer } else { 2 };
            (next[axis] <= 1.0).then(|| {
                next[axis] += between[axis];
                cell + Face::new(axis, forward.test(axis)).step()
            })
        })
    }

    fn clip(&self, boxes: impl Iterator<Item = Aabb> + Clone) -> Option<Clip> {
        let delta = self.to - self.from;
        let probe = self.from + delta * PROBE;
        if boxes.clone().any(|bounds| (bounds.min.cmple(probe) & probe.cmplt(bounds.max)).all()) {
            return Some(Clip { fraction: PROBE, face: Face::toward(delta).opposite(), inside: true });
        }
        let entries = boxes.flat_map(|bounds| (0..3).filter_map(move |axis| self.entry(&bounds, axis)));
        entries.reduce(|best, entry| if entry.fraction < best.fraction { entry } else { best })
    }

    /// Where the segment enters a box through its near face on `axis`.
    fn entry(&self, bounds: &Aabb, axis: usize) -> Option<Clip> {
        let delta = self.to - self.from;
        let positive = delta[axis] < 0.0;
        let plane = if positive { bounds.max[axis] } else { bounds.min[axis] };
        let fraction = (plane - self.from[axis]) / delta[axis];
        let (point, widened) = (self.from + delta * fraction, bounds.grown(self.epsilon));
        let on_face = (widened.min.cmplt(point) & point.cmplt(widened.max)).bitmask() | 1 << axis == 0b111;
        let is_hit = delta[axis].abs() > self.epsilon && 0.0 < fraction && fraction < 1.0 && on_face;
        is_hit.then(|| Clip { fraction, face: Face::new(axis, positive), inside: false })
    }
}

impl Blocks {
    /// The game's answer for a ray within [`MAX_VANILLA_REACH`], in the world's frame.
    pub fn vanilla_ray(&self, cast: &Cast, filter: &BlockFilter) -> Option<BlockHit> {
        debug_assert!(self.grid.local_length(cast.ray.max) <= MAX_VANILLA_REACH, "the reach was not checked");
        let grid = &self.grid;
        let local = Segment::new(&grid.local_ray(&cast.ray), 1.0);
        if local.from.distance_squared(local.to) < EPSILON {
            return None;
        }
        if !self.bounds.grown(1.0).touches(&Aabb::spanning(local.from, local.to)) {
            return None;
        }

        // Boxes are tested in the host's units, so that a segment that ends exactly on a face misses it in any unit.
        let segment = Segment::new(&grid.aligned_ray(&cast.ray), grid.world_length(1.0));
        let mut cells = local.cells().map(|position| self.cell(position));
        let (clip, target) =
            cells.find_map(|cell| self.clip_cell(&segment, cell, filter, cast.skip_inside))?;
        let point = grid.world_direction(segment.from + (segment.to - segment.from) * clip.fraction);
        let contact =
            Contact::new(cast.ray.max * clip.fraction, point, grid.world_direction(clip.face.normal()));
        Some(BlockHit { contact: Contact { inside: clip.inside, ..contact }, target })
    }

    fn clip_cell(
        &self,
        segment: &Segment,
        cell: Cell,
        filter: &BlockFilter,
        skip_inside: bool,
    ) -> Option<(Clip, BlockTarget)> {
        if cell.block.kinds & filter.shape.bit() == 0 && !cell.block.has_fluid {
            return None;
        }
        let aligned = |bounds: Aabb| self.grid.aligned_box(&bounds);
        let shape = |kind| segment.clip(self.boxes_of_kind(cell, kind, filter).map(aligned));
        let kept = |clip: &Clip| !(clip.inside && skip_inside);
        let target = |face, fluid| BlockTarget { cell: cell.position, id: cell.block.id, face, fluid };

        let solid = shape(filter.shape).filter(kept).map(|clip| {
            let interaction = shape(ShapeKind::Interaction).filter(|nearer| nearer.fraction < clip.fraction);
            (clip, target(interaction.unwrap_or(clip).face, false))
        });
        let fluid = self
            .fluid(cell, filter.fluids)
            .and_then(|(_, bounds)| segment.clip([aligned(bounds)].into_iter()));
        let fluid = fluid.filter(kept).map(|clip| (clip, target(clip.face, true)));
        [solid, fluid].into_iter().flatten().reduce(|a, b| if b.0.fraction < a.0.fraction { b } else { a })
    }
}
