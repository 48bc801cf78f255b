//! The broad phase for rays: a 3D DDA over the occupancy masks, with empty-space skipping (Amanatides and Woo,
//! "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987).
//!
//! The DDA only chooses cells; the narrow phase decides the answer. Distances are in fixed point, so that a step is
//! a dozen integer instructions and no branch depends on the axis. The ray is cut into segments, which bounds the
//! accumulated rounding, and a new segment also starts after each skip over an empty node.
//!
//! If two plane crossings are too close to order, the ray passes along an edge or through a corner, and may touch
//! cells on either side. The DDA then returns [`Ambiguous`], and the caller falls back to [`super::hierarchy`].

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use glam::{DVec3, IVec3};

use super::cursor::{Cursor, EMPTY_SECTION};
use super::place::{AXIS_BITS, Place};
use crate::base::hint::{Scalar, prefetch};
use crate::base::limits::MAX_CELL;
use crate::base::math::{Ray, Slabs, greater, lesser};
use crate::blocks::storage::{Blocks, Occupancy, OccupancyMask, Section, address};
use crate::blocks::types::{Block, Face};

/// The greatest length of a segment, in cells.
const SEGMENT_LENGTH: f64 = 512.0;

/// A segment starts this much early, in space that is known to be empty or already visited, so that
/// rounding its first cell cannot lose one that matters.
const BACK_OFF: f64 = 1.0 / 64.0;

/// Crossings closer than this cannot be ordered. A segment's rounding stays under 2e-9.
const TIE: f64 = 1.5e-8;

/// [`TIE`] grows by this much for each cell of distance from the origin, for the narrow phase's rounding.
const TIE_PER_DISTANCE: f64 = 4e-15;

/// Beyond this distance from the origin, ties would be as wide as [`BACK_OFF`].
const MAX_DISTANCE: f64 = 1e11;

/// Skipping an empty node costs about as much as stepping this far.
const MIN_SKIP: f64 = 5.0;

/// A ray of up to this many cells gains less from skipping and clipping than they cost to set up.
const SHORT_REACH: f64 = 12.0;

/// The ray passes too near an edge of the grid for the DDA to be sure of its cells.
pub(super) struct Ambiguous;

/// An occupied cell that the DDA has reached. Where segments overlap, a cell is reached twice.
pub(super) struct DdaCell<'a> {
    pub section: &'a Section,
    pub block: Block,
    ray: &'a Mirrored,
    stepper: &'a Stepper,
}

impl DdaCell<'_> {
    #[inline(always)]
    pub fn cell(&self) -> IVec3 {
        self.stepper.place.cell() ^ self.ray.flip
    }

    /// The face by which the ray entered the cell, and the distance in cells. If the grid's frame is the world's,
    /// that is the narrow phase's distance, bit for bit.
    /// `None` if the segment started in this cell, or the ray may only graze it.
    #[inline(always)]
    pub fn entry(&self) -> Option<(Face, f64)> {
        let (stepper, ray) = (self.stepper, self.ray);
        let axis = stepper.entered as usize % 4;
        if axis == NO_AXIS || stepper.is_tied() {
            return None;
        }
        let distances = (stepper.place.cell().as_dvec3() - ray.origin) * ray.inverse;
        Some((Face::new(axis, ray.address_flip & AXIS_BITS[axis] != 0), distances.to_array()[axis]))
    }

    /// A distance a little before the ray entered the cell.
    pub fn before_entry(&self) -> f64 {
        self.stepper.distance() - BACK_OFF
    }
}

/// A distance along a segment, in units of 2^-40 cells. The two lowest bits of a crossing name its axis.
type Fixed = i64;

/// In place of an axis, for the start of a segment.
const NO_AXIS: usize = 3;

/// Converts a distance of a size up to 2,048 to fixed point, by adding a bias that aligns it in the mantissa.
#[inline(always)]
fn fixed(distance: f64) -> Fixed {
    const BIAS: f64 = 6144.0;
    const LONGEST: f64 = 2000.0;
    (lesser(LONGEST, distance) + BIAS).to_bits() as Fixed - BIAS.to_bits() as Fixed
}

/// The whole number at or below `value`, whose size is under 2^31, as a double and as an integer.
#[inline(always)]
fn floor(value: f64) -> (f64, i32) {
    const BIAS: f64 = 1.5 * (1u64 << 52) as f64;
    let biased = value + BIAS;
    let (nearest, was_rounded_up) = (biased - BIAS, biased - BIAS > value);
    let below = nearest - if was_rounded_up { 1.0 } else { 0.0 };
    (below, (biased.to_bits() as i32).wrapping_sub(was_rounded_up.into()).scalar())
}

/// A ray, mirrored so that it runs toward the positive side of every axis. The mirror of cell `c` is `!c`.
struct Mirrored {
    origin: DVec3,
    direction: DVec3,
    inverse: DVec3,
    /// All ones on the axes that were mirrored.
    flip: IVec3,
    address_flip: u32,
    /// Crossings closer than this cannot be ordered.
    tie: f64,
}

impl Mirrored {
    #[inline(always)]
    fn new(ray: &Ray, slabs: &Slabs) -> Self {
        let direction = ray.direction + 0.0;
        let flip = IVec3::from_array(direction.to_array().map(|along| (along.to_bits() as i64 >> 63) as i32));
        Self {
            origin: ray.origin * DVec3::ONE.copysign(direction),
            direction: direction.abs(),
            inverse: slabs.inverse.abs(),
            flip,
            address_flip: address(flip) as u32,
            tie: TIE,
        }
    }

    /// Widens the tie for a ray that may be `error` cells from where the narrow phase has it, up to the distance `end`.
    /// The shallower the ray's angle to a plane, the further that moves its crossing.
    #[inline(always)]
    fn allow_for(&mut self, error: f64, end: f64) -> Result<(), Ambiguous> {
        let whole = |point: DVec3| point.map(|coordinate| floor(coordinate).0);
        let last = self.origin + self.direction * (end + BACK_OFF);
        // An axis with no motion needs no allowance, because the origin is on the correct side of every plane.
        let crosses =
            whole(self.origin - error).cmpne(whole(last + error)) & self.direction.cmpgt(DVec3::ZERO);
        self.tie += 2.0 * error * DVec3::select(crosses, self.inverse, DVec3::ZERO).max_element();
        if self.tie < BACK_OFF / 4.0 { Ok(()) } else { Err(Ambiguous) }
    }

    /// A distance, and the ray's point there.
    #[inline(always)]
    fn start_at(&self, distance: f64) -> (f64, DVec3) {
        (distance, self.origin + self.direction * distance)
    }

    /// The distance at which the ray leaves the node of this shift around a mirrored cell.
    #[inline(always)]
    fn exit(&self, cell: IVec3, shift: u32) -> f64 {
        let far = (cell | ((1 << shift) - 1)).as_dvec3() + 1.0;
        let exits = (far - self.origin) * self.inverse;
        lesser(lesser(exits.x, exits.y), exits.z)
    }
}

/// The state of the DDA along one segment. Its cells and addresses are mirrored.
struct Stepper {
    /// The distance at which the segment starts.
    start: f64,
    /// The next crossing on each axis, and the distance between crossings (the paper's tMax and tDelta).
    next: [Fixed; 3],
    delta: [Fixed; 3],
    /// The crossing into the current cell.
    entered: Fixed,
    tie: Fixed,
    place: Place,
}

/// Why the stepper stopped.
enum Stop {
    Occupied,
    NewSection,
    End,
    Tie,
}

impl Stepper {
    #[inline(always)]
    fn new(ray: &Mirrored, start: f64, point: DVec3) -> Result<Self, Ambiguous> {
        let [x, y, z] = point.to_array().map(floor);
        let (corner, cell) = (DVec3::new(x.0, y.0, z.0), IVec3::new(x.1, y.1, z.1));
        let last = (corner - ray.origin) * ray.inverse - start;
        let next = (corner + 1.0 - ray.origin) * ray.inverse - start;
        // This fails for a ray that runs in a plane of the grid, where it gives NaN, or very nearly so.
        if !(last.cmplt(DVec3::splat(BACK_OFF / 2.0)) & next.cmpgt(DVec3::splat(-BACK_OFF))).all() {
            return Err(Ambiguous);
        }
        Ok(Self {
            start,
            next: [fixed(next.x) & !3, fixed(next.y) & !3 | 1, fixed(next.z) & !3 | 2],
            delta: ray.inverse.to_array().map(|distance| fixed(distance) & !3),
            entered: fixed(-2.0 * BACK_OFF) | NO_AXIS as Fixed,
            tie: fixed(ray.tie + start * TIE_PER_DISTANCE),
            place: Place::new(cell),
        })
    }

    /// The last crossing worth making, if no cell past `distance` matters.
    #[inline(always)]
    fn limit(&self, distance: f64) -> Fixed {
        fixed(greater(-1.0, lesser(SEGMENT_LENGTH, distance - self.start))) + self.tie
    }

    /// The crossing out of the current cell.
    #[inline(always)]
    fn crossing(&self) -> Fixed {
        let [x, y, z] = self.next;
        let nearer = select_unpredictable(x < y, x, y);
        select_unpredictable(nearer < z, nearer, z)
    }

    /// Whether the crossings into and out of the current cell are too close to order.
    #[inline(always)]
    fn is_tied(&self) -> bool {
        self.crossing() - self.entered <= self.tie
    }

    /// Moves to the next cell.
    #[inline(always)]
    fn step(&mut self, limit: Fixed) -> Option<Stop> {
        let crossing = self.crossing();
        if crossing > limit {
            return Some(Stop::End);
        }
        if crossing - self.entered <= self.tie {
            return Some(Stop::Tie);
        }
        self.entered = crossing;
        for (next, delta) in self.next.iter_mut().zip(self.delta) {
            *next = select_unpredictable(*next == crossing, (*next + delta).scalar(), *next).scalar();
        }
        self.place.step(crossing as usize).then_some(Stop::NewSection)
    }

    /// Steps until the current cell has its bit set in `bits`, whose addresses differ from ours by `flip`.
    #[inline(always)]
    fn run(&mut self, bits: &OccupancyMask, flip: u32, limit: Fixed, prefetch: impl Fn(usize)) -> Stop {
        loop {
            prefetch((self.place.address ^ flip) as usize);
            if self.place.is_in(bits, flip) {
                return Stop::Occupied;
            }
            if let Some(stop) = self.step(limit) {
                return stop;
            }
        }
    }

    /// The distance at which the current cell was entered.
    #[inline(always)]
    fn distance(&self) -> f64 {
        self.start + self.entered as f64 / (1u64 << 40) as f64
    }
}

impl Blocks {
    /// Visits, in order, the occupied cells that `ray`, in the grid's frame, passes through from the distance `clear` on.
    /// `visit` ends the traversal, or gives the distance past which no cell matters. `IS_SHORT` says that the ray
    /// [`is_short`], and may then start from its origin.
    #[inline(always)]
    pub(super) fn dda<const IS_SHORT: bool>(
        &self,
        ray: &Ray,
        clear: f64,
        occupancy: Occupancy,
        mut visit: impl FnMut(DdaCell) -> ControlFlow<(), f64>,
    ) -> Result<(), Ambiguous> {
        if IS_SHORT {
            return self.short_dda(ray, occupancy, visit);
        }
        let slabs = Slabs::new(ray.origin, ray.direction);
        let size = || ray.origin.abs().max_element();
        let is_rounded = !self.grid.is_identity();
        let within = if is_rounded {
            slabs.span(&self.bounds.grown(self.grid.rounding(size() + f64::from(MAX_CELL))))
        } else {
            slabs.span(&self.bounds)
        };
        let (first, mut end) = (greater(clear, within.enter), lesser(ray.max, within.exit));
        if first > end {
            return Ok(());
        }
        if end > MAX_DISTANCE {
            return Err(Ambiguous);
        }
        let mut mirrored = Mirrored::new(ray, &slabs);
        if is_rounded {
            mirrored.allow_for(self.grid.rounding(size() + end), end)?;
        }
        let ray = &mirrored;
        let mut cursor = Cursor::new(&self.sections);
        // A branch, so that the usual ray's first look-ups need not wait for the clipping above.
        let (mut start, mut point) =
            if first <= BACK_OFF { (0.0, ray.origin) } else { ray.start_at(first.scalar() - BACK_OFF) };

        'segment: loop {
            let mut stepper = Stepper::new(ray, start, point)?;
            let mut limit = stepper.limit(end);
            loop {
                let section = match cursor.find(stepper.place.section ^ ray.flip, ray.flip) {
                    Ok(section) => section,
                    // The step that left the last section may have tied with one that stays in it.
                    Err(_) if stepper.is_tied() => return Err(Ambiguous),
                    Err(shift) => {
                        let exit = ray.exit(stepper.place.section, shift);
                        if exit > end + BACK_OFF {
                            return Ok(());
                        }
                        if exit > stepper.distance() + MIN_SKIP {
                            (start, point) = ray.start_at(exit - BACK_OFF);
                            continue 'segment;
                        }
                        &EMPTY_SECTION
                    }
                };
                let stop =
                    self.cross(section, occupancy, ray, &mut stepper, (&mut end, &mut limit), &mut visit);
                match stop {
                    Stop::NewSection => {}
                    Stop::Occupied => return Ok(()),
                    Stop::Tie => return Err(Ambiguous),
                    Stop::End if end <= start + SEGMENT_LENGTH => return Ok(()),
                    Stop::End => {
                        (start, point) = ray.start_at(start + SEGMENT_LENGTH - BACK_OFF);
                        continue 'segment;
                    }
                }
            }
        }
    }

    /// [`Blocks::dda`] for a ray that [`is_short`]. It has one segment, which starts at its origin, and nothing to skip,
    /// so it needs no clipping to the store's bounds.
    #[inline(always)]
    fn short_dda(
        &self,
        ray: &Ray,
        occupancy: Occupancy,
        mut visit: impl FnMut(DdaCell) -> ControlFlow<(), f64>,
    ) -> Result<(), Ambiguous> {
        let mut mirrored = Mirrored::new(ray, &Slabs::new(ray.origin, ray.direction));
        let mut cursor = Cursor::new(&self.sections);
        // The first section is asked for before the rest is set up, which then overlaps its cache misses.
        let first = IVec3::from_array(mirrored.origin.to_array().map(|along| floor(along).1)) ^ mirrored.flip;
        let mut section = cursor.section(first).unwrap_or(&EMPTY_SECTION);
        prefetch(section, 1);
        prefetch(&raw const section.bits(occupancy)[address(first) >> 6], 1);

        let mut end = ray.max;
        if !self.grid.is_identity() {
            mirrored.allow_for(self.grid.rounding(ray.origin.abs().max_element() + end), end)?;
        }
        let mut stepper = Stepper::new(&mirrored, 0.0, mirrored.origin)?;
        let mut limit = stepper.limit(end);
        loop {
            match self.cross(section, occupancy, &mirrored, &mut stepper, (&mut end, &mut limit), &mut visit)
            {
                Stop::NewSection => {}
                Stop::Tie => return Err(Ambiguous),
                Stop::Occupied | Stop::End => return Ok(()),
            }
            section = cursor.section(stepper.place.section ^ mirrored.flip).unwrap_or(&EMPTY_SECTION);
        }
    }

    /// Steps through one section, and lowers the ray's end and its limit as `visit` asks. [`Stop::Occupied`] means that
    /// `visit` has ended the traversal.
    #[inline(always)]
    fn cross(
        &self,
        section: &Section,
        occupancy: Occupancy,
        ray: &Mirrored,
        stepper: &mut Stepper,
        (end, limit): (&mut f64, &mut Fixed),
        visit: &mut impl FnMut(DdaCell) -> ControlFlow<(), f64>,
    ) -> Stop {
        let prefetch = section.cells().prefetcher();
        loop {
            let stop = stepper.run(section.bits(occupancy), ray.address_flip, *limit, prefetch);
            let Stop::Occupied = stop else { return stop };
            let block = section.cells().get((stepper.place.address ^ ray.address_flip) as usize);
            let block = self.types.current(block);
            let ControlFlow::Continue(reach) = visit(DdaCell { section, block, ray, stepper }) else {
                return Stop::Occupied;
            };
            *end = lesser(*end, reach);
            *limit = stepper.limit(*end);
            if let Some(stop) = stepper.step(*limit) {
                return stop;
            }
        }
    }
}

/// Whether a ray, in the grid's frame, is short enough for a leaner DDA. A player's reach is.
#[inline(always)]
pub(super) fn is_short(ray: &Ray) -> bool {
    let DVec3 { x, y, z } = ray.origin.map(Scalar::scalar).abs();
    ray.max <= SHORT_REACH && x + y + z <= f64::from(MAX_CELL)
}
