//! Face coverage: whether one union of rectangles contains another, by a scanline sweep.
//!
//! On each scanline, the covering intervals are merged in sorted order and must span the target's. The sweep then
//! jumps to the next coordinate at which a target starts or ends, or a rectangle that was used ends.
//!
//! ```text
//! across
//!   ^   +-------+
//!   |   |   +---|------+
//!   | - | - | - | - - -| - -   scanline: valid up to the top of the lower rectangle
//!   |   +-------+------+
//!   +--------------------> along
//! ```

use arrayvec::ArrayVec;

use crate::base::limits::MAX_BLOCK_BOXES;
use crate::base::math::{Aabb, greater, lesser};
use crate::blocks::types::Face;

/// The game's tolerance, in cells: a gap or an overlap this thin does not count.
pub const SEAM: f64 = 1e-7;

/// The boxes that a plane perpendicular to `axis` cuts, at `height` along it.
fn cut(boxes: &[Aabb], axis: usize, height: f64) -> impl Iterator<Item = &Aabb> + Clone {
    boxes.iter().filter(move |bounds| bounds.min[axis] <= height && height < bounds.max[axis])
}

/// The boxes that make up a shape's face: its cross-section just inside that side of the cell.
pub(super) fn on_face(boxes: &[Aabb], face: Face) -> impl Iterator<Item = &Aabb> + Clone {
    let has_area = |bounds: &&Aabb| (bounds.max - bounds.min).min_element() > 0.0;
    cut(boxes, face.axis(), if face.is_positive() { 1.0 - SEAM } else { SEAM }).filter(has_area)
}

/// Whether, seen along `axis`, the boxes of `cover` together hide all of `target`. Each has at most two
/// shapes' worth of boxes.
pub(super) fn covers<'a>(
    axis: usize,
    cover: impl Iterator<Item = &'a Aabb> + Clone,
    target: impl Iterator<Item = &'a Aabb> + Clone,
) -> bool {
    let (along, across) = ((axis + 1) % 3, (axis + 2) % 3);
    sorted(cover, along, |cover| {
        sorted(target, along, |target| {
            // Each scanline lies just past a coordinate at which the answer could change.
            let mut line = f64::NEG_INFINITY;
            while line < f64::INFINITY {
                let Some(change) = covered_until(cover, target, along, across, line) else { return false };
                line = change + SEAM;
            }
            true
        })
    })
}

/// Whether the boxes fill their cell exactly, with nothing sticking out.
pub(super) fn is_cube(boxes: &[Aabb]) -> bool {
    let cell = Aabb::UNIT.grown(SEAM);
    let mut heights = std::iter::successors(Some(SEAM), |&height| {
        Some(cut(boxes, 1, height).fold(f64::INFINITY, |top, bounds| lesser(top, bounds.max.y)) + SEAM)
            .filter(|&next| next < 1.0)
    });
    boxes.iter().all(|bounds| cell.contains(bounds.min) && cell.contains(bounds.max))
        && heights.all(|height| covers(1, cut(boxes, 1, height), [&Aabb::UNIT].into_iter()))
}

/// Calls `use_sorted` with the boxes sorted by their minimum on `axis`. The list is too large to return by value.
fn sorted<'a>(
    boxes: impl Iterator<Item = &'a Aabb>,
    axis: usize,
    use_sorted: impl FnOnce(&[&Aabb]) -> bool,
) -> bool {
    let mut list = ArrayVec::<&Aabb, { 2 * MAX_BLOCK_BOXES }>::new();
    list.extend(boxes);
    list.sort_unstable_by(|a, b| a.min[axis].total_cmp(&b.min[axis]));
    use_sorted(&list)
}

/// If `cover` contains `target` on the scanline at `line`, the coordinate up to which that is sure to hold.
fn covered_until(cover: &[&Aabb], target: &[&Aabb], along: usize, across: usize, line: f64) -> Option<f64> {
    let mut cover = cover.iter().filter(|bounds| bounds.min[across] <= line && line < bounds.max[across]);
    let (mut reach, mut until) = (f64::NEG_INFINITY, f64::INFINITY);
    for wanted in target.iter().filter(|wanted| line < wanted.max[across]) {
        if line < wanted.min[across] {
            until = lesser(until, wanted.min[across]);
            continue;
        }
        until = lesser(until, wanted.max[across]);
        reach = greater(reach, wanted.min[along]);
        while reach + SEAM < wanted.max[along] {
            let next = cover.next().filter(|next| next.min[along] <= reach + SEAM)?;
            if next.max[along] > reach {
                (reach, until) = (next.max[along], lesser(until, next.max[across]));
            }
        }
    }
    Some(until)
}
