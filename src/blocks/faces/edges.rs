//! The edges of a union of boxes, by a plane sweep: no seams between boxes, and collinear pieces joined.
//!
//! An edge can lie only on a line where two side planes of the boxes cross. Seen along that line, each of the four
//! quadrants around it is solid (#) or empty (.), and the pattern says whether the line is an edge there:
//!
//! ```text
//!   . .    . .    # #         . .    # .    # .
//!   . .    # #    # #         # .    # #    . #
//!       no edge                     edge
//! ```

use std::ops::{BitAnd, BitOr, BitXor, ControlFlow};

use arrayvec::ArrayVec;
use glam::DVec3;

use super::coverage::SEAM;
use crate::base::limits::MAX_BLOCK_BOXES;
use crate::base::math::{Aabb, greater, lesser};
use crate::blocks::mask;

/// Draws the edges of up to [`MAX_BLOCK_BOXES`] boxes, until `draw` breaks.
pub fn union_edges(
    boxes: impl Iterator<Item = Aabb>,
    draw: &mut dyn FnMut(DVec3, DVec3) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut list = ArrayVec::<Aabb, MAX_BLOCK_BOXES>::new();
    list.extend(boxes.take(MAX_BLOCK_BOXES));
    let boxes = &mut list[..];
    (0..3).for_each(|axis| close_seams(boxes, axis));

    for along in 0..3 {
        // After this sort, a `BoxSet` iterates over its boxes by their minimum along the line.
        boxes
            .sort_unstable_by(|a, b| is_flat(a).cmp(&is_flat(b)).then(a.min[along].total_cmp(&b.min[along])));
        let (solid, flat) = boxes.split_at(boxes.partition_point(|bounds| !is_flat(bounds)));
        solid_edges(solid, along, draw)?;
        flat.iter().try_for_each(|bounds| flat_edges(bounds, along, draw))?;
    }
    ControlFlow::Continue(())
}

fn is_flat(bounds: &Aabb) -> bool {
    bounds.min.cmpeq(bounds.max).any()
}

/// Snaps sides that are within [`SEAM`] of each other to the same coordinate.
fn close_seams(boxes: &mut [Aabb], axis: usize) {
    let mut plane = f64::NEG_INFINITY;
    for side in Sides::new(boxes, axis).order() {
        let bounds = &mut boxes[side.owner()];
        let height = if side.is_max() { &mut bounds.max[axis] } else { &mut bounds.min[axis] };
        if *height > plane + SEAM {
            plane = *height;
        }
        *height = plane;
    }
}

/// Draws the border of a box with no thickness. It fills no quadrant, but rays hit it.
fn flat_edges(
    bounds: &Aabb,
    along: usize,
    draw: &mut dyn FnMut(DVec3, DVec3) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Aabb { min, max } = *bounds;
    if min[along] == max[along] {
        return ControlFlow::Continue(());
    }
    draw(min, with(min, along, max[along]))?;
    let opposite = with(max, along, min[along]);
    if opposite == min { ControlFlow::Continue(()) } else { draw(opposite, max) }
}

fn solid_edges(
    boxes: &[Aabb],
    along: usize,
    draw: &mut dyn FnMut(DVec3, DVec3) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (firsts, seconds) = (Sides::new(boxes, (along + 1) % 3), Sides::new(boxes, (along + 2) % 3));
    for first in firsts.planes(boxes, BoxSet::ALL) {
        for second in seconds.planes(boxes, first.near_faces(boxes, firsts.axis)) {
            let point = with(DVec3::splat(first.height), seconds.axis, second.height);
            line_edges(boxes, along, &first, &second, |from, to| {
                draw(with(point, along, from), with(point, along, to))
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Draws the intervals that are edges, on the line where two planes cross.
fn line_edges(
    boxes: &[Aabb],
    along: usize,
    first: &SweepPlane,
    second: &SweepPlane,
    mut draw: impl FnMut(f64, f64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // An edge needs a box that ends at each plane, and none that the line runs through the middle of.
    let span = |ending: &SweepPlane, other: &SweepPlane| {
        let ends = (ending.below ^ ending.above) & (other.below | other.above);
        ends.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(start, end), index| {
            (lesser(start, boxes[index].min[along]), greater(end, boxes[index].max[along]))
        })
    };
    let (a, b) = (span(first, second), span(second, first));
    let (mut at, end) = (greater(a.0, b.0), lesser(a.1, b.1));
    if at >= end {
        return ControlFlow::Continue(());
    }
    let mut middle = Quadrant::new(first.below & first.above & second.below & second.above);
    if middle.advance(boxes, along, at, end) && middle.until >= end {
        return ControlFlow::Continue(());
    }

    let mut quadrants = [first.below, first.above]
        .map(|side| [Quadrant::new(side & second.below), Quadrant::new(side & second.above)]);
    let quadrants = quadrants.as_flattened_mut();
    let mut start = None;
    while at < end {
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| quadrants[index].advance(boxes, along, at, end));
        let is_smooth = (a == b && c == d) || (a == c && b == d);
        if !is_smooth {
            start.get_or_insert(at);
        } else if let Some(start) = start.take() {
            draw(start, at)?;
        }
        at = quadrants.iter().fold(end, |next, quadrant| lesser(next, quadrant.until));
    }
    start.map_or(ControlFlow::Continue(()), |start| draw(start, end))
}

fn with(mut point: DVec3, axis: usize, value: f64) -> DVec3 {
    point[axis] = value;
    point
}

/// The sweep's state in one quadrant around a line.
struct Quadrant {
    /// The quadrant's boxes that the sweep has not passed.
    ahead: BoxSet,
    is_solid: bool,
    /// Where `is_solid` next changes.
    until: f64,
}

impl Quadrant {
    fn new(ahead: BoxSet) -> Self {
        Self { ahead, is_solid: false, until: f64::NEG_INFINITY }
    }

    /// Moves on to just past `at`, and says whether it is solid there. Nothing past `end` matters.
    fn advance(&mut self, boxes: &[Aabb], along: usize, at: f64, end: f64) -> bool {
        if at >= self.until {
            let (mut reach, mut next) = (at, f64::INFINITY);
            for index in self.ahead.iter() {
                if boxes[index].min[along] > reach || reach >= end {
                    next = boxes[index].min[along];
                    break;
                }
                reach = greater(reach, boxes[index].max[along]);
                self.ahead.toggle(index);
            }
            self.is_solid = reach > at;
            self.until = if self.is_solid { reach } else { next };
        }
        self.is_solid
    }
}

/// A plane that some box ends at, with the boxes that touch it from each side.
struct SweepPlane {
    height: f64,
    below: BoxSet,
    above: BoxSet,
}

impl SweepPlane {
    /// The boxes that can shape an edge in this plane: those that touch its faces, or none if a box encloses them.
    fn near_faces(&self, boxes: &[Aabb], axis: usize) -> BoxSet {
        let faces = (self.below ^ self.above).iter().fold(Aabb::EMPTY, |all, index| all.union(&boxes[index]));
        let faces = Aabb::new(with(faces.min, axis, self.height), with(faces.max, axis, self.height));
        let encloses =
            |index: usize| boxes[index].min.cmplt(faces.min).all() && faces.max.cmplt(boxes[index].max).all();
        let mut near = BoxSet::EMPTY;
        if !(self.below & self.above).iter().any(encloses) {
            let touching = (self.below | self.above).iter().filter(|&index| boxes[index].touches(&faces));
            touching.for_each(|index| near.toggle(index));
        }
        near
    }
}

/// Where a box begins or ends along an axis: twice its index, plus 1 for its end.
#[derive(Clone, Copy)]
struct Side(u16);

impl Side {
    fn owner(self) -> usize {
        usize::from(self.0 / 2)
    }

    fn is_max(self) -> bool {
        self.0 % 2 == 1
    }

    fn height(self, boxes: &[Aabb], axis: usize) -> f64 {
        let bounds = &boxes[self.owner()];
        if self.is_max() { bounds.max[axis] } else { bounds.min[axis] }
    }
}

/// Both sides of every box along one axis, from the lowest up.
struct Sides {
    axis: usize,
    sides: ArrayVec<Side, { 2 * MAX_BLOCK_BOXES }>,
}

impl Sides {
    fn new(boxes: &[Aabb], axis: usize) -> Self {
        let mut new = Self { axis, sides: (0..2 * boxes.len() as u16).map(Side).collect() };
        new.sides.sort_unstable_by(|a, b| a.height(boxes, axis).total_cmp(&b.height(boxes, axis)));
        new
    }

    fn order(&self) -> impl Iterator<Item = Side> {
        self.sides.iter().copied()
    }

    /// The planes of the boxes in `among`, from the lowest up.
    fn planes(&self, boxes: &[Aabb], among: BoxSet) -> impl Iterator<Item = SweepPlane> {
        let mut sides = self.order().filter(move |side| among.contains(side.owner())).peekable();
        let mut above = BoxSet::EMPTY;
        std::iter::from_fn(move || {
            let (height, below) = (sides.peek()?.height(boxes, self.axis), above);
            while let Some(side) = sides.next_if(|side| side.height(boxes, self.axis) == height) {
                above.toggle(side.owner());
            }
            Some(SweepPlane { height, below, above })
        })
    }
}

/// A bit for each box.
#[derive(Clone, Copy)]
struct BoxSet([u64; MAX_BLOCK_BOXES.div_ceil(64)]);

impl BoxSet {
    const EMPTY: Self = Self([0; _]);
    const ALL: Self = Self([u64::MAX; _]);

    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn toggle(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        self.0
            .into_iter()
            .enumerate()
            .flat_map(|(word, bits)| mask::ones(bits).map(move |bit| word * 64 + bit))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for BoxSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);
