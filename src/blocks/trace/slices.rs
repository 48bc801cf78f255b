//! The broad phase for packets: coherent grid traversal (Wald et al., "Ray Tracing Animated Scenes using Coherent Grid
//! Traversal", 2006).
//!
//! A beam advances along its major axis one slice of cells at a time, and covers a rectangle of each slice:
//!
//! ```text
//!              |   |   | _.+-#-|
//!              |  _|.-'|'  | # |      # the occupied cells that are visited
//!       eye <==|===|---|-#-|-#-|
//!     slice      0   1   2   3
//! ```
//!
//! The same step is first taken over slabs that are a section thick, and then a brick thick. Each level lists the
//! occupied nodes under its rectangle for the next, and a slab with none is skipped whole.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use glam::{DVec3, DVec4, IVec2, IVec3, Vec4Swizzles};

use super::cursor::Cursor;
use crate::base::beam::{Beam, MAX_SLOPE, MovingBox};
use crate::base::limits::MAX_CELL;
use crate::base::math::{Aabb, Span, axis_vector, floor, lesser};
use crate::base::simd::Doubles;
use crate::blocks::mask::{self, BRICK, SECTION};
use crate::blocks::storage::{Blocks, Occupancy, Section};

/// The beam is widened by this many cells, far more than the rounding of a coordinate within the limits.
const MARGIN: f64 = 1e-5;

/// Where a beam is wider than this many cells, its rays would each miss most of the cells in it. It then only skips
/// empty space, and stops at the first occupied brick.
const MAX_WIDTH_AMONG_CELLS: f64 = 10.0;

/// A beam stops where it is this many cells wide, or has come this far. Single rays skip larger nodes than sections.
const MAX_WIDTH: f64 = 96.0;
const MAX_LENGTH: f64 = 2048.0;

/// The most occupied nodes under one rectangle. A beam that meets more stops.
const MAX_NODES: usize = 48;

/// What a traversal does with its cells. `D` is the lanes of the kernel that the traversal is inlined into.
pub(super) trait SliceVisitor {
    /// Tests an occupied cell of `section`.
    fn visit<D: Doubles>(&mut self, section: &Section, position: IVec3);

    /// Follows the last cell of a slice. No later cell is before `plane`, a coordinate of the grid on the major axis.
    fn end_slice<D: Doubles>(&mut self, plane: f64) -> ControlFlow<()>;
}

/// How a traversal ended.
pub(super) enum Progress {
    /// No cell that matters is left.
    Finished,
    /// The beam is no use from this plane on. Every cell before it has been visited.
    StoppedAt(f64),
}

/// The cells that a beam covers in a slab, on the two minor axes. Both corners are included.
#[derive(Clone, Copy)]
struct Rect {
    low: IVec2,
    high: IVec2,
}

/// A section or a brick.
#[derive(Clone, Copy)]
struct Node<'a> {
    section: &'a Section,
    /// Its least cell, and the same on the two minor axes.
    corner: IVec3,
    across: IVec2,
    occupied: u64,
}

type Nodes<'a> = ArrayVec<Node<'a>, MAX_NODES>;

/// A beam in the grid's frame. Its slices are mirrored so that they count upward: the mirror of cell `c` is `!c`.
struct Frustum {
    /// The major axis, and the two minor ones.
    axes: [usize; 3],
    /// All ones if the major axis is mirrored.
    flip: i32,
    /// The mirrored coordinate at which the depth is 0.
    rear: f64,
    /// The four sides at depth 0, and their slopes. The two high sides are negated, so that all are lower bounds.
    sides: DVec4,
    slopes: DVec4,
    /// For each of `axes`, the children of a node that are before each of its five planes.
    before: [&'static [u64; 5]; 3],
}

impl Frustum {
    #[inline(always)]
    fn new(major: usize, starts: &Aabb, slopes: &Aabb) -> Self {
        let axes @ [_, u, v] = [major, (major + 1) % 3, (major + 2) % 3];
        let sides = |Aabb { min, max }: &Aabb| {
            let (min, max) = (min.to_array(), max.to_array());
            DVec4::new(min[u], min[v], -max[u], -max[v])
        };
        let (low, high) = (starts.min.to_array()[major], starts.max.to_array()[major]);
        let is_mirrored = slopes.min.to_array()[major] < 0.0;
        Self {
            axes,
            flip: -i32::from(is_mirrored),
            rear: if is_mirrored { -high } else { low },
            // The margin on the major axis makes the depth of a plane uncertain.
            sides: sides(starts) - (high - low) * MAX_SLOPE,
            slopes: sides(slopes),
            before: [&mask::BEFORE[major], &mask::BEFORE[u], &mask::BEFORE[v]],
        }
    }

    /// The depth up to which the beam is no more than `width` across. It is negative if the beam is always wider.
    #[inline(always)]
    fn depth_within(&self, width: f64) -> f64 {
        let across = |sides: DVec4| (-sides.xy() - sides.zw()).max_element();
        (width - across(self.sides)) / across(self.slopes)
    }

    /// The rectangle of the slab of this shift that starts with `slice`.
    #[inline(always)]
    fn rect(&self, slice: i32, shift: u32) -> Rect {
        /// Adding this leaves the nearest whole number in the low bits.
        const BIAS: f64 = 1.5 * (1u64 << 52) as f64;
        let outermost = self.sides - 0.5 + self.slopes.min(DVec4::ZERO) * f64::from(1 << shift);
        let biased = outermost + self.slopes * (f64::from(slice) - self.rear) + BIAS;
        let cell = |side: f64| side.to_bits() as i32;
        Rect {
            low: IVec2::new(cell(biased.x), cell(biased.y)),
            high: !IVec2::new(cell(biased.z), cell(biased.w)),
        }
    }

    /// The occupied children of `node`, which have this shift, that are under `rect` in the slab of `slice`.
    #[inline(always)]
    fn children(&self, node: &Node, slice: i32, rect: &Rect, shift: u32) -> u64 {
        let [layers, columns, rows] = self.before;
        let layer = ((slice ^ self.flip) >> shift & 3) as usize;
        let between = |before: &[u64; 5], low: i32, high: i32| {
            before[((high >> shift) + 1).clamp(0, 4) as usize] & !before[(low >> shift).clamp(0, 4) as usize]
        };
        let (low, high) = (rect.low - node.across, rect.high - node.across);
        let in_slab = node.occupied & layers[layer + 1] & !layers[layer];
        in_slab & between(columns, low.x, high.x) & between(rows, low.y, high.y)
    }

    #[inline(always)]
    fn node<'a>(&self, section: &'a Section, corner: IVec3, occupied: u64) -> Node<'a> {
        let [_, u, v] = self.axes;
        Node { section, corner, across: IVec2::new(corner.to_array()[u], corner.to_array()[v]), occupied }
    }

    /// The plane at which `slice` starts, as a coordinate of the grid.
    #[inline(always)]
    fn plane(&self, slice: i32) -> f64 {
        f64::from((slice ^ self.flip) - self.flip)
    }
}

struct Traversal<'a, V> {
    frustum: Frustum,
    cursor: Cursor<'a>,
    occupancy: Occupancy,
    /// The last slice that matters, and the last in which the beam is narrow enough to visit cells.
    last: i32,
    last_among_cells: i32,
    visitor: &'a mut V,
}

impl<'a, V: SliceVisitor> Traversal<'a, V> {
    /// Visits the slices from `first` on.
    #[inline(always)]
    fn sections<D: Doubles>(&mut self, first: i32) -> ControlFlow<Progress> {
        let (mut slice, mut sections) = (first, Nodes::new());
        while slice <= self.last {
            let slab = slice >> SECTION << SECTION;
            if !self.list_sections(slab, &mut sections) {
                return ControlFlow::Break(Progress::StoppedAt(self.frustum.plane(slice)));
            }
            if !sections.is_empty() {
                self.bricks::<D>(slice, &sections)?;
            }
            slice = slab + (1 << SECTION);
        }
        ControlFlow::Continue(())
    }

    /// Lists the occupied sections of a slab, and returns whether they all fit.
    #[inline(always)]
    fn list_sections(&mut self, slab: i32, sections: &mut Nodes<'a>) -> bool {
        let (frustum, rect) = (&self.frustum, self.frustum.rect(slab, SECTION));
        let [major, u, v] = frustum.axes.map(|axis| IVec3::AXES[axis] << SECTION);
        let slab_corner = major * ((slab ^ frustum.flip) >> SECTION);
        sections.clear();
        for row in rect.low.y >> SECTION..(rect.high.y >> SECTION) + 1 {
            for column in rect.low.x >> SECTION..(rect.high.x >> SECTION) + 1 {
                let corner = slab_corner + u * column + v * row;
                if let Some(section) = self.cursor.section(corner) {
                    let across = IVec2::new(column, row) << SECTION;
                    if sections
                        .try_push(Node { section, corner, across, occupied: section.bricks() })
                        .is_err()
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Visits the slices from `slice` to the end of the slab of `sections`.
    #[inline(always)]
    fn bricks<D: Doubles>(&mut self, mut slice: i32, sections: &Nodes) -> ControlFlow<Progress> {
        let (last, mut bricks) = (self.last.min(slice | ((1 << SECTION) - 1)), Nodes::new());
        while slice <= last {
            let (frustum, slab) = (&self.frustum, slice >> BRICK << BRICK);
            let rect = frustum.rect(slab, BRICK);
            bricks.clear();
            for node @ &Node { section, corner, .. } in sections {
                for child in mask::ones(frustum.children(node, slab, &rect, BRICK)) {
                    let corner = corner + (mask::position(child) << BRICK);
                    let brick = frustum.node(section, corner, section.bits(self.occupancy)[child]);
                    if slice > self.last_among_cells || bricks.try_push(brick).is_err() {
                        return ControlFlow::Break(Progress::StoppedAt(frustum.plane(slice)));
                    }
                }
            }
            if !bricks.is_empty() {
                self.cells::<D>(slice, &bricks)?;
            }
            slice = slab + (1 << BRICK);
        }
        ControlFlow::Continue(())
    }

    /// Visits the slices from `first` to the end of the slab of `bricks`.
    #[inline(always)]
    fn cells<D: Doubles>(&mut self, first: i32, bricks: &Nodes) -> ControlFlow<Progress> {
        for slice in first..(first | ((1 << BRICK) - 1)) + 1 {
            let (rect, mut has_cells) = (self.frustum.rect(slice, 0), false);
            for brick in bricks {
                for child in mask::ones(self.frustum.children(brick, slice, &rect, 0)) {
                    self.visitor.visit::<D>(brick.section, brick.corner + mask::position(child));
                    has_cells = true;
                }
            }
            if has_cells && self.visitor.end_slice::<D>(self.frustum.plane(slice + 1)).is_break() {
                return ControlFlow::Break(Progress::Finished);
            }
        }
        ControlFlow::Continue(())
    }
}

impl Blocks {
    /// Visits the occupied cells that `beam`, in the world's frame, may touch, slice by slice. Returns `None`, having
    /// visited none, if the beam is too wide from the start. The store must not be empty.
    #[inline(always)]
    pub(super) fn traverse_slices<D: Doubles>(
        &self,
        beam: &Beam,
        occupancy: Occupancy,
        visitor: &mut impl SliceVisitor,
    ) -> Option<Progress> {
        let grid = &self.grid;
        let starts = grid.local_box(&beam.starts);
        let margin = MARGIN + grid.rounding(starts.magnitude() + f64::from(MAX_CELL));
        let starts = starts.grown(margin);
        let slopes =
            Aabb::spanning(grid.local_direction(beam.slopes.min), grid.local_direction(beam.slopes.max));
        let length = grid.local_length(beam.depth_at(beam.reach)) + margin;
        let Span { enter, exit } = MovingBox::new(starts, &slopes).span(&self.bounds, length);
        if enter > exit {
            return Some(Progress::Finished);
        }

        let major: DVec3 = grid.local_direction(axis_vector(beam.axis, true));
        let frustum = Frustum::new(major.abs().max_position(), &starts, &slopes);
        let useful = lesser(enter + MAX_LENGTH, frustum.depth_within(MAX_WIDTH));
        if useful < enter {
            return None;
        }
        // From here on, the beam is narrow and touches the store's bounds, so its cells fit in an `i32`.
        let thickness = 2.0 * starts.half().dot(major.abs());
        let slice_at = |depth: f64| floor(frustum.rear + depth);
        let (first, last) = (slice_at(enter), slice_at(lesser(exit, useful) + thickness));
        let last_among_cells = slice_at(frustum.depth_within(MAX_WIDTH_AMONG_CELLS));
        let end =
            if exit <= useful { Progress::Finished } else { Progress::StoppedAt(frustum.plane(last + 1)) };

        let mut traversal = Traversal {
            frustum,
            cursor: Cursor::new(&self.sections),
            occupancy,
            last,
            last_among_cells,
            visitor,
        };
        Some(traversal.sections::<D>(first).break_value().unwrap_or(end))
    }
}
