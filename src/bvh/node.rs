//! A node: eight child boxes as a structure of arrays. Each SIMD lane holds an item, another node or nothing.

use glam::{Mat4, Vec3A, Vec4};

use super::bounds::{Anchor, Bounds};
use crate::base::simd::{Lanes, WIDTH, lanes_in};

/// What a lane holds: an item's number or a node's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Link(pub u32);

impl Link {
    const ITEM: u32 = 1 << 31;

    #[inline(always)]
    pub const fn item(item: u32) -> Self {
        Self(item | Self::ITEM)
    }

    #[inline(always)]
    pub const fn node(index: usize) -> Self {
        Self(index as u32)
    }

    /// The item's number, or the node's index.
    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0 & !Self::ITEM
    }

    #[inline(always)]
    pub fn as_item(self) -> Option<u32> {
        (self.0 & Self::ITEM != 0).then_some(self.number())
    }

    #[inline(always)]
    pub fn as_node(self) -> Option<usize> {
        (self.0 & Self::ITEM == 0).then_some(self.0 as usize)
    }
}

/// A child slot: one lane of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    /// The slot of the root, and of an item that is not in the tree.
    pub const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn new(node: usize, lane: usize) -> Self {
        Self((node * WIDTH + lane) as u32)
    }

    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize / WIDTH
    }

    #[inline(always)]
    pub fn lane(self) -> usize {
        self.0 as usize % WIDTH
    }
}

/// One of a node's six rows of planes. The discriminant is the row's offset, so that indexing needs no arithmetic or
/// bounds check.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Row {
    LowX = 0,
    HighX = 8,
    LowY = 16,
    HighY = 24,
    LowZ = 32,
    HighZ = 40,
}

impl Row {
    /// The rows at which a path enters each axis's slab, and those at which it leaves. `backward` has a bit for each
    /// axis on which the direction is negative.
    #[inline(always)]
    pub fn crossed(backward: u32) -> [[Self; 3]; 2] {
        static CROSSED: [[[Row; 3]; 2]; 8] = {
            let pairs = [[Row::LowX, Row::HighX], [Row::LowY, Row::HighY], [Row::LowZ, Row::HighZ]];
            let (mut table, mut signs) = ([[[Row::LowX; 3]; 2]; 8], 0);
            while signs < 8 {
                let rows = [pairs[0][signs & 1], pairs[1][signs >> 1 & 1], pairs[2][signs >> 2]];
                (table[signs][0], table[7 - signs][1]) = (rows, rows);
                signs += 1;
            }
            table
        };
        CROSSED[backward as usize % 8]
    }
}

/// The root is always the first node.
pub const ROOT: usize = 0;

/// Four cache lines: one for each axis, and one for the rest.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Node {
    /// Indexed by axis, then minimum or maximum, then lane. A vacant lane holds [`Bounds::EMPTY`].
    pub planes: [[[f32; WIDTH]; 2]; 3],
    pub links: [Link; WIDTH],
    pub anchor: Anchor,
    pub parent: Slot,
    /// The number of items in this node's subtree.
    pub item_count: u32,
    /// A bit for each lane in use.
    pub used: u8,
    /// Whether the node is waiting to be refitted.
    pub is_dirty: bool,
}

const _: () = assert!(size_of::<Node>() == 256);

impl Node {
    pub const BLANK: Self = Self::new(Anchor::ORIGIN, Slot::NONE);

    pub const fn new(anchor: Anchor, parent: Slot) -> Self {
        Self {
            planes: [[[f32::INFINITY; WIDTH], [f32::NEG_INFINITY; WIDTH]]; 3],
            links: [Link(0); WIDTH],
            anchor,
            parent,
            item_count: 0,
            used: 0,
            is_dirty: false,
        }
    }

    #[inline(always)]
    pub fn lanes(&self) -> impl Iterator<Item = usize> + use<> {
        lanes_in(self.used)
    }

    #[inline(always)]
    pub fn raw_links(&self) -> [u32; WIDTH] {
        self.links.map(|link| link.0)
    }

    /// A bit for each lane that holds an item. A vacant lane's bit may be set too.
    #[inline(always)]
    pub fn item_lanes<L: Lanes>(&self) -> u8 {
        L::top_bits(&self.raw_links())
    }

    #[inline(always)]
    pub fn row(&self, row: Row) -> &[f32; WIDTH] {
        self.planes.as_flattened().as_flattened()[row as usize..].first_chunk().expect("a row is whole")
    }

    #[inline(always)]
    pub fn bounds(&self, lane: usize) -> Bounds {
        let [x, y, z] = &self.planes;
        let corner = |side: usize| Vec3A::new(x[side][lane], y[side][lane], z[side][lane]);
        Bounds { min: corner(0), max: corner(1) }
    }

    #[inline(always)]
    pub fn set_bounds(&mut self, lane: usize, bounds: &Bounds) {
        let (min, max) = (bounds.min.to_array(), bounds.max.to_array());
        for (axis, [low, high]) in self.planes.iter_mut().enumerate() {
            (low[lane], high[lane]) = (min[axis], max[axis]);
        }
    }

    #[inline]
    pub fn fill(&mut self, lane: usize, link: Link, bounds: &Bounds) {
        self.links[lane] = link;
        self.used |= 1 << lane;
        self.set_bounds(lane, bounds);
    }

    pub fn vacate(&mut self, lane: usize) {
        self.used &= !(1 << lane);
        self.set_bounds(lane, &Bounds::EMPTY);
    }

    /// The box around all the lanes.
    #[inline(always)]
    pub fn total_bounds(&self) -> Bounds {
        #[inline(always)]
        fn reduce(rows: [&[f32; WIDTH]; 3], pick: impl Fn(Vec4, Vec4) -> Vec4) -> Vec3A {
            let half = |row: &[f32; WIDTH]| pick(Vec4::from_slice(&row[..4]), Vec4::from_slice(&row[4..]));
            let (x, y, z) = (half(rows[0]), half(rows[1]), half(rows[2]));
            let corners = Mat4::from_cols(x, y, z, z).transpose();
            Vec3A::from_vec4(pick(pick(corners.x_axis, corners.y_axis), pick(corners.z_axis, corners.w_axis)))
        }
        let [x, y, z] = &self.planes;
        Bounds {
            min: reduce([&x[0], &y[0], &z[0]], Vec4::min),
            max: reduce([&x[1], &y[1], &z[1]], Vec4::max),
        }
    }
}
