//! The vanilla ray: Minecraft's `clip`, quirks included, for parity with its crosshair. It is a plain 3D DDA.
//!
//! The game tests a segment against each cell's own shape only, and stops at the first cell that reports a
//! hit. So it misses a fence's upper half from the cell above, and its hit is not always the nearest.

use std::hint::select_unpredictable;

use glam::{DVec3, IVec3};

use super::cursor::{Cursor, EMPTY_SECTION};
use super::place::Place;
use super::{BlockHit, BlockTarget};
use crate::base::hint::Scalar;
use crate::base::limits::MAX_VANILLA_REACH;
use crate::base::math::{Aabb, Ray, floor3, lesser};
use crate::blocks::storage::{BlockFilter, Blocks, Cell, Occupancy, address};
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

/// The game's DDA. Its crossings are fractions of the segment, and add up with the game's own rounding, so it cannot skip
/// empty space.
struct Walk {
    place: Place,
    /// All ones on the axes that `place` is mirrored on.
    flip: IVec3,
    /// The next crossing on each axis, and the distance between crossings.
    next: DVec3,
    between: DVec3,
}

impl Walk {
    /// `segment` is in the grid's frame.
    #[inline(always)]
    fn new(&Segment { from, to, .. }: &Segment) -> Self {
        let start = from - (to - from) * EPSILON;
        let delta = to - (from - to) * EPSILON - start;
        let (forward, moving) = (delta.cmpgt(DVec3::ZERO), delta.cmpne(DVec3::ZERO));
        let (first, flip) = (floor3(start), IVec3::from(forward) - 1);
        let within = start - first.as_dvec3();
        let between = delta.abs().recip();
        let next = DVec3::select(moving, between * DVec3::select(forward, 1.0 - within, within), DVec3::MAX);
        Self { place: Place::new(first ^ flip), flip, next, between }
    }

    /// Moves to the next cell, and returns whether it is in another section, or `None` at the segment's end. No branch
    /// depends on the axis.
    #[inline(always)]
    fn step(&mut self) -> Option<bool> {
        let (DVec3 { x, y, z }, between) = (self.next, self.between);
        let nearer = lesser(y, x);
        if lesser(z, nearer) > 1.0 {
            return None;
        }
        // One axis a step, and on a tie z before y before x.
        let only_if = |condition: bool, value: f64| select_unpredictable(condition, value, 0.0).scalar();
        self.next.x = (x + only_if(x < lesser(y, z), between.x)).scalar();
        self.next.y = (y + only_if(y <= x, only_if(y < z, between.y))).scalar();
        self.next.z = (z + only_if(z <= nearer, between.z)).scalar();
        Some(self.place.step(select_unpredictable(z <= nearer, 2, usize::from(y <= x))))
    }
}

impl Segment {
    fn new(ray: &Ray, cell_size: f64) -> Self {
        Self { from: ray.origin, to: ray.at(ray.max), epsilon: EPSILON * cell_size }
    }

    fn clip(&self, boxes: impl Iterator<Item = Aabb> + Clone) -> Option<Clip> {
        let delta = self.to - self.from;
        let probe = self.from + delta * PROBE;
        if boxes.clone().any(|bounds| (bounds.min.cmple(probe) & probe.cmplt(bounds.max)).all()) {
            return Some(Clip { fraction: PROBE, face: Face::toward(delta).opposite(), inside: true });
        }
        let mut best: Option<Clip> = None;
        for bounds in boxes {
            for entry in [self.entry(&bounds, 0), self.entry(&bounds, 1), self.entry(&bounds, 2)] {
                best = entry.filter(|entry| best.is_none_or(|best| entry.fraction < best.fraction)).or(best);
            }
        }
        best
    }

    /// Where the segment enters a box through its near face on `axis`.
    #[inline(always)]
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
        let (clip, target) = self.find_along(Walk::new(&local), filter.occupancy(), |cell| {
            self.clip_cell(&segment, cell, filter, cast.skip_inside)
        })?;
        let point = grid.world_direction(segment.from + (segment.to - segment.from) * clip.fraction);
        let contact =
            Contact::new(cast.ray.max * clip.fraction, point, grid.world_direction(clip.face.normal()));
        Some(BlockHit { contact: Contact { inside: clip.inside, ..contact }, target })
    }

    /// What `test` gives for the first occupied cell of `walk` for which it gives anything.
    #[inline(always)]
    fn find_along<T>(
        &self,
        mut walk: Walk,
        occupancy: Occupancy,
        test: impl Fn(Cell) -> Option<T>,
    ) -> Option<T> {
        let (mut cursor, address_flip) = (Cursor::new(&self.sections), address(walk.flip) as u32);
        loop {
            let section = cursor.section(walk.place.section ^ walk.flip).unwrap_or(&EMPTY_SECTION);
            loop {
                if walk.place.is_in(section.bits(occupancy), address_flip) {
                    let position = walk.place.cell() ^ walk.flip;
                    if let Some(found) =
                        test(Cell { position, block: self.types.current(section.block(position)) })
                    {
                        return Some(found);
                    }
                }
                if walk.step()? {
                    break;
                }
            }
        }
    }

    #[inline(never)]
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

        if cell.block.cubes & filter.shape.bit() != 0 && !cell.block.has_fluid && filter.ignored_layers == 0 {
            let cube = aligned(Aabb::UNIT.moved(cell.position.as_dvec3()));
            return segment
                .clip([cube].into_iter())
                .filter(kept)
                .map(|clip| (clip, target(clip.face, false)));
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn the_walk_visits_the_cells_of_the_plain_rule() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            // Ends on the lattice give ties, and axes with no motion.
            let (size, is_on_lattice) = (rng.pick(&[1.0, 4.0, 40.0]), rng.chance(0.5));
            let [from, to] = [0; 2]
                .map(|_| rng.point(-size, size))
                .map(|end| if is_on_lattice { end.round() } else { end });
            let mut walk = Walk::new(&Segment { from, to, epsilon: EPSILON });
            let (mut cell, mut next) = (walk.place.cell() ^ walk.flip, walk.next);
            loop {
                let nearer = if next.x < next.y { 0 } else { 1 };
                let axis = if next[nearer] < next.z { nearer } else { 2 };
                if next[axis] > 1.0 {
                    break assert_eq!(walk.step(), None);
                }
                let section = cell >> 4;
                next[axis] += walk.between[axis];
                cell[axis] += if to[axis] > from[axis] { 1 } else { -1 };
                assert_eq!(walk.step(), Some(cell >> 4 != section));
                assert_eq!((walk.place.cell() ^ walk.flip, walk.next), (cell, next), "from {from} to {to}");
            }
        }
    }
}
