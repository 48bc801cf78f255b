//! A meshlet: up to sixteen neighbouring triangles with their shared vertices. It is one leaf of a mesh's tree.
//!
//! A ray into a large mesh spends most of its time on cache misses. With a meshlet in each leaf, the tree is small
//! enough to stay in the cache, and the rest of what the ray needs is in five adjacent cache lines.
//!
//! Triangles are culled by outcodes, as in Cohen and Sutherland's clipping: the sixteen vertices are tested with SIMD
//! against the eight sides of a prism around the ray, and a triangle is dropped if all its vertices are outside one
//! side.

use glam::{BVec4A, DVec2, DVec3, DVec4, Vec2, Vec4};

use super::watertight::Shear;
use crate::base::math::Aabb;
use crate::shapes::triangle::Triangle;

/// The most triangles in a meshlet, and the most vertices.
pub const SIZE: usize = 16;

/// A bit for each triangle of a meshlet.
type Members = u16;

/// Expands a 4-bit mask of vertices to a 64-bit word in which each bit fills a 16-bit quarter.
const QUARTERS: [u64; 16] = {
    let (mut words, mut bits) = ([0; 16], 1_usize);
    while bits < words.len() {
        words[bits] = words[bits & (bits - 1)] | 0xffff << (bits.trailing_zeros() * Members::BITS);
        bits += 1;
    }
    words
};

/// The bitwise or of a word's four quarters.
#[inline(always)]
fn merged(word: u64) -> Members {
    let halves = word | word >> 32;
    (halves | halves >> 16) as Members
}

/// The type of a vertex's coordinates: `f32` in a mesh, as engines hold them, and `f64` in a hull.
pub trait Coordinate: Copy + Default + PartialEq + Into<f64> {
    fn rounded(four: [Self; 4]) -> Vec4;
}

impl Coordinate for f32 {
    #[inline(always)]
    fn rounded(four: [Self; 4]) -> Vec4 {
        Vec4::from(four)
    }
}

impl Coordinate for f64 {
    #[inline(always)]
    fn rounded(four: [Self; 4]) -> Vec4 {
        DVec4::from(four).as_vec4()
    }
}

/// One triangle, unscaled.
#[derive(Clone, Copy, Debug)]
pub struct Facet<T> {
    pub vertices: [[T; 3]; 3],
    /// The triangle's index in the caller's list.
    pub index: u32,
}

impl<T: Coordinate> Facet<T> {
    #[inline(always)]
    pub fn triangle(&self, scale: DVec3) -> Triangle {
        let vertex = |[x, y, z]: [T; 3]| DVec3::new(x.into(), y.into(), z.into()) * scale;
        Triangle([vertex(self.vertices[0]), vertex(self.vertices[1]), vertex(self.vertices[2])])
    }

    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        let Triangle([a, b, c]) = self.triangle(DVec3::ONE);
        Aabb::new(a.min(b).min(c), a.max(b).max(c))
    }
}

#[derive(Clone, Debug, Default)]
#[repr(C, align(64))]
pub struct Meshlet<T> {
    /// By axis, then vertex.
    coordinates: [[T; SIZE]; 3],
    /// For each vertex, the triangles that use it: four vertices to a word.
    users: [u64; SIZE / 4],
    /// For each triangle, its three vertices in four bits each.
    corners: [u16; SIZE],
    /// For each triangle, its place in the caller's list.
    indices: [u32; SIZE],
}

const _: () = assert!(size_of::<Meshlet<f32>>() == 5 * 64);

impl<T: Coordinate> Meshlet<T> {
    /// The meshlet of at most [`SIZE`] facets, unless they have too many vertices. Vertices are shared by position,
    /// because engines repeat them for their normals and texture coordinates.
    pub fn new(facets: impl Iterator<Item = Facet<T>>) -> Option<Self> {
        let (mut meshlet, mut count) = (Self::default(), 0);
        for (member, facet) in facets.enumerate() {
            meshlet.indices[member] = facet.index;
            for (corner, vertex) in facet.vertices.into_iter().enumerate() {
                let place = (0..count).find(|&place| meshlet.vertex(place) == vertex).unwrap_or(count);
                *meshlet.users.get_mut(place / 4)? |= 1 << (place % 4 * SIZE + member);
                meshlet.corners[member] |= (place as u16) << (4 * corner);
                (0..3).for_each(|axis| meshlet.coordinates[axis][place] = vertex[axis]);
                count = count.max(place + 1);
            }
        }
        Some(meshlet)
    }

    #[inline(always)]
    fn vertex(&self, place: usize) -> [T; 3] {
        let [x, y, z] = &self.coordinates;
        [x[place % SIZE], y[place % SIZE], z[place % SIZE]]
    }

    #[inline(always)]
    fn members(&self, mut members: Members) -> impl Iterator<Item = Facet<T>> {
        std::iter::from_fn(move || {
            let member = (members != 0).then(|| members.trailing_zeros() as usize % SIZE)?;
            members &= members - 1;
            let corners = usize::from(self.corners[member]);
            let vertices = [self.vertex(corners), self.vertex(corners >> 4), self.vertex(corners >> 8)];
            Some(Facet { vertices, index: self.indices[member] })
        })
    }

    #[inline]
    pub fn facets(&self) -> impl Iterator<Item = Facet<T>> {
        self.members(merged(self.users.iter().fold(0, |all, users| all | users)))
    }

    /// The triangles that may touch `beam`: those with a vertex on the inner side of each of its eight planes.
    #[inline(always)]
    pub fn facets_in<'a>(&'a self, beam: &Beam) -> impl Iterator<Item = Facet<T>> + use<'a, T> {
        let mut within = [0; 8];
        for (group, users) in self.users.iter().enumerate() {
            // The `min` avoids a bounds check.
            let along =
                |index: usize| T::rounded(self.coordinates[beam.axes[index].min(2)].as_chunks().0[group]);
            let (x, y) = (along(0) - beam.slope.x * along(2), along(1) - beam.slope.y * along(2));
            let users_of = |vertices: BVec4A| users & QUARTERS[vertices.bitmask() as usize % QUARTERS.len()];
            for (pair, across) in [x, y, x + y, x - y].into_iter().enumerate() {
                within[2 * pair] |= users_of(across.cmpge(Vec4::splat(beam.low[pair])));
                within[2 * pair + 1] |= users_of(across.cmple(Vec4::splat(beam.high[pair])));
            }
        }
        self.members(within.into_iter().fold(Members::MAX, |members, word| members & merged(word)))
    }
}

/// A prism around a line: the points that its [`Shear`] takes to a rectangle. It only culls, so it can be in `f32`.
pub struct Beam {
    axes: [usize; 3],
    slope: Vec2,
    /// The minimum and the maximum x, y, x + y and x - y.
    low: [f32; 4],
    high: [f32; 4],
}

impl Beam {
    /// The prism that contains a box with the half extents `half` as it moves along `line`. It is conservative for
    /// vertices whose coordinates are within `max_coordinate`.
    #[inline(always)]
    pub fn new(line: &Shear, half: DVec3, max_coordinate: f64) -> Self {
        /// Sixteen `f32` roundings, as a fraction of a coordinate.
        const SLACK: f64 = 1.0 / (1 << 20) as f64;
        /// A fraction of the origin's distance that covers the rounding of the exact tests.
        const EXACT_SLACK: f64 = 1e-14;
        /// A length that covers any `f32` underflow.
        const MIN_SLACK: f64 = 1e-30;
        let Shear { axes: axes @ [x, y, depth_axis], start, slope, .. } = *line;
        let middle = start.truncate() - slope * start.z;
        let half = half.to_array();
        let width = DVec2::new(half[x.min(2)], half[y.min(2)]) + slope.abs() * half[depth_axis.min(2)];
        let slack =
            (middle.abs() + width + max_coordinate) * SLACK + (start.z.abs() * EXACT_SLACK + MIN_SLACK);
        let (low, high) = ((middle - width - slack).as_vec2(), (middle + width + slack).as_vec2());
        let walls = |own: Vec2, other: Vec2| [own.x, own.y, own.x + own.y, own.x - other.y];
        Self { axes, slope: slope.as_vec2(), low: walls(low, high), high: walls(high, low) }
    }
}
