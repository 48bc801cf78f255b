//! The solids that rules draw, in 16ths of a cell: boxes that are added, cut away and turned.
//!
//! A solid that has a direction is drawn facing north, toward z = 0. What hangs on a wall therefore
//! has its back at z = 16.

use std::ops::{Add, Range, Sub};

use glam::{DVec3, dvec3};

use crate::base::math::Aabb;
use crate::blocks::Face;

/// More boxes than any block's shape has, finished or half drawn.
const MAX_BOXES: usize = 16;

/// The game's word for a side, as the name of a property or as a value of `facing`.
pub fn side_name(side: Face) -> &'static str {
    ["down", "up", "north", "south", "west", "east"][side as usize]
}

/// Boxes that do not overlap. Two that together make a box are kept as one, because rays test each.
#[derive(Clone, Copy)]
pub struct Solid {
    boxes: [Aabb; MAX_BOXES],
    len: usize,
}

pub const NOTHING: Solid = Solid { boxes: [Aabb::UNIT; MAX_BOXES], len: 0 };
pub const CUBE: Solid = Solid { boxes: [Aabb::new(DVec3::ZERO, DVec3::splat(16.0)); MAX_BOXES], len: 1 };

/// A box from west to east, bottom to top, and north to south. It is empty if any range is.
pub fn cuboid(x: Range<impl Into<f64>>, y: Range<impl Into<f64>>, z: Range<impl Into<f64>>) -> Solid {
    let min = dvec3(x.start.into(), y.start.into(), z.start.into());
    let max = dvec3(x.end.into(), y.end.into(), z.end.into());
    let mut solid = NOTHING;
    solid.push_outside(Aabb::new(min, max), &[]);
    solid
}

/// A square box in the middle of the cell.
pub fn column(width: impl Into<f64>, y: Range<impl Into<f64>>) -> Solid {
    let half = width.into() / 2.0;
    cuboid(8.0 - half..8.0 + half, y, 8.0 - half..8.0 + half)
}

/// A box as wide and as deep as the cell.
pub fn layer(y: Range<impl Into<f64>>) -> Solid {
    cuboid(0..16, y, 0..16)
}

/// A square box around the line through the middle of the cell from north to south.
pub fn rod(width: impl Into<f64>, z: Range<impl Into<f64>>) -> Solid {
    let half = width.into() / 2.0;
    cuboid(8.0 - half..8.0 + half, 8.0 - half..8.0 + half, z)
}

/// A box as wide and as high as the cell.
pub fn panel(z: Range<impl Into<f64>>) -> Solid {
    cuboid(0..16, 0..16, z)
}

/// What `draw` gives for each of the four horizontal sides, drawn for the north and turned to that side.
pub fn around(draw: impl Fn(&str) -> Solid) -> Solid {
    pair(Face::North, Face::South, &draw) + pair(Face::West, Face::East, &draw)
}

/// Like [`around`], with the top and the bottom too.
pub fn all_around(draw: impl Fn(&str) -> Solid) -> Solid {
    pair(Face::Down, Face::Up, &draw) + around(&draw)
}

/// Opposite sides are joined first, so that arms in line become one box.
fn pair(one: Face, opposite: Face, draw: &impl Fn(&str) -> Solid) -> Solid {
    draw(side_name(one)).facing(one) + draw(side_name(opposite)).facing(opposite)
}

impl Solid {
    /// The boxes, in cells.
    pub fn in_cells(&self) -> impl Iterator<Item = Aabb> {
        self.boxes().iter().map(|part| Aabb::new(part.min / 16.0, part.max / 16.0))
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { NOTHING }
    }

    /// This solid, or a whole cube if it is empty: the game's way to keep a bare vine breakable.
    pub fn or_cube(self) -> Self {
        if self.is_empty() { CUBE } else { self }
    }

    /// Turns the solid about the middle of the cell, so that its north end points to `side`.
    pub fn facing(mut self, side: Face) -> Self {
        let turn = |DVec3 { x, y, z }| match side {
            Face::Down => dvec3(x, z, 16.0 - y),
            Face::Up => dvec3(x, 16.0 - z, y),
            Face::North => dvec3(x, y, z),
            Face::South => dvec3(16.0 - x, y, 16.0 - z),
            Face::West => dvec3(z, y, 16.0 - x),
            Face::East => dvec3(16.0 - z, y, x),
        };
        for part in &mut self.boxes[..self.len] {
            *part = Aabb::spanning(turn(part.min), turn(part.max));
        }
        self
    }

    /// Turns a solid that runs from north to south so that it runs along `axis`.
    pub fn along(self, axis: &str) -> Self {
        match axis {
            "x" => self.facing(Face::East),
            "y" => self.facing(Face::Up),
            _ => self,
        }
    }

    /// Moves a solid that is drawn on a wall to `face`: the wall, the floor or the ceiling.
    pub fn fixed_to(self, face: &str) -> Self {
        match face {
            "floor" => self.facing(Face::Up),
            "ceiling" => self.facing(Face::Down),
            _ => self,
        }
    }

    fn boxes(&self) -> &[Aabb] {
        &self.boxes[..self.len]
    }

    /// Adds a box that overlaps none of the others.
    fn push(&mut self, mut part: Aabb) {
        while let Some(index) = self.boxes().iter().position(|other| share_a_face(&part, other)) {
            part = part.union(&self.boxes[index]);
            self.boxes.copy_within(index + 1..self.len, index);
            self.len -= 1;
        }
        self.boxes[self.len] = part;
        self.len += 1;
    }

    /// Adds what is left of `part` outside all of `holes`, if anything, peeling it off one side at a time.
    fn push_outside(&mut self, mut part: Aabb, holes: &[Aabb]) {
        if !part.min.cmplt(part.max).all() {
            return;
        }
        let Some(index) = holes.iter().position(|hole| hole.overlaps(&part)) else {
            return self.push(part);
        };
        let (hole, later) = (holes[index], &holes[index + 1..]);
        // Height first, which leaves floors whole.
        for axis in [1, 0, 2] {
            let (mut before, mut after) = (part, part);
            part.min[axis] = part.min[axis].max(hole.min[axis]);
            part.max[axis] = part.max[axis].min(hole.max[axis]);
            before.max[axis] = part.min[axis];
            after.min[axis] = part.max[axis];
            self.push_outside(before, later);
            self.push_outside(after, later);
        }
    }

    /// `kept`, and the pieces of this solid that lie outside it.
    fn fitted_around(&self, kept: &Self) -> Self {
        let mut sum = *kept;
        self.boxes().iter().for_each(|&part| sum.push_outside(part, kept.boxes()));
        sum
    }
}

/// Whether two boxes touch along a whole face of each.
fn share_a_face(a: &Aabb, b: &Aabb) -> bool {
    let same_extent = a.min.cmpeq(b.min) & a.max.cmpeq(b.max);
    same_extent.bitmask().count_ones() == 2 && a.touches(b)
}

impl Add for Solid {
    type Output = Self;

    /// The union. Where the two overlap, the one that makes fewer pieces is cut.
    fn add(self, other: Self) -> Self {
        std::cmp::min_by_key(other.fitted_around(&self), self.fitted_around(&other), |sum| sum.len)
    }
}

impl Sub for Solid {
    type Output = Self;

    fn sub(self, holes: Self) -> Self {
        let mut rest = NOTHING;
        self.boxes().iter().for_each(|&part| rest.push_outside(part, holes.boxes()));
        rest
    }
}
