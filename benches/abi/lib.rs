//! What the harness and a peer's shared library pass to each other. `peers/peer.h` is the same for C++, and lists
//! the functions.

/// An array that the caller owns.
#[repr(C)]
pub struct Span<'a, T> {
    items: *const T,
    count: usize,
    borrow: std::marker::PhantomData<&'a [T]>,
}

impl<'a, T> From<&'a [T]> for Span<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self { items: items.as_ptr(), count: items.len(), borrow: std::marker::PhantomData }
    }
}

impl<T> std::ops::Deref for Span<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: a span is only ever made from a slice, which it borrows.
        unsafe { std::slice::from_raw_parts(self.items, self.count) }
    }
}

/// A ray with a unit direction.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Ray<Real> {
    pub origin: [Real; 3],
    pub direction: [Real; 3],
    pub max: Real,
}

/// The same rays in both precisions, so that no peer is timed converting them.
#[repr(C)]
pub struct Rays<'a> {
    pub doubles: Span<'a, Ray<f64>>,
    pub floats: Span<'a, Ray<f32>>,
}

pub const EMPTY: u8 = 0;
pub const FULL: u8 = 1;
pub const PARTIAL: u8 = 2;

/// One box of a block that does not fill its cell, in world space.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PartialBox {
    /// The index of its cell.
    pub cell: usize,
    pub min: [f64; 3],
    pub max: [f64; 3],
}

/// A grid with a corner at the origin. The index of a cell is `(y * size[2] + z) * size[0] + x`.
#[repr(C)]
pub struct Blocks<'a> {
    pub size: [usize; 3],
    /// [`EMPTY`], [`FULL`] or [`PARTIAL`].
    pub cells: Span<'a, u8>,
    /// In the order of their cells.
    pub boxes: Span<'a, PartialBox>,
}

pub const BOX: u64 = 0;
pub const SPHERE: u64 = 1;
/// Along its own y axis.
pub const CAPSULE: u64 = 2;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Entity {
    /// [`BOX`], [`SPHERE`] or [`CAPSULE`].
    pub shape: u64,
    /// Half its extent along its own axes; so a round shape's radius is `half[0]`.
    pub half: [f64; 3],
    pub position: [f64; 3],
    pub rotation: [f64; 4],
}

#[repr(C)]
pub struct Mesh<'a> {
    pub vertices: Span<'a, [f32; 3]>,
    pub triangles: Span<'a, [u32; 3]>,
}

/// A pinhole view, drawn tile by tile. Pixel (x, y) looks along `corner + x * right + y * down`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct View {
    pub eye: [f64; 3],
    pub corner: [f64; 3],
    pub right: [f64; 3],
    pub down: [f64; 3],
    pub max: f64,
    pub size: [u32; 2],
    /// Divides `size`, and is divided by 4 x 2.
    pub tile: [u32; 2],
}

impl View {
    /// The first pixel of each tile.
    pub fn tiles(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let ([width, height], [across, down]) = (self.size, self.tile.map(|side| side as usize));
        (0..height).step_by(down).flat_map(move |y| (0..width).step_by(across).map(move |x| [x, y]))
    }
}

/// What a run found, to compare with the others' findings.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub hits: u64,
    /// Of the hits' distances, or of the indices of the entities that were locked on to.
    pub sum: f64,
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, value: Option<f64>) {
        self.hits += u64::from(value.is_some());
        self.sum += value.unwrap_or(0.0);
    }
}
