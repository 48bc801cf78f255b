//! Cross-sections of a block's boxes, and whether one covers another.

use crate::base::limits::MAX_BLOCK_BOXES;
use crate::base::math::{Aabb, greater, lesser};

use super::Face;

/// Coordinates this close, in cells, are the same to the game: no gap or overlap so thin counts.
pub(super) const SEAM: f64 = 1e-7;

/// Nearly every shape has no more boxes than this, and so needs less of the stack cleared.
const FEW: usize = 16;

/// The boxes that a plane square to `axis` cuts, at `height` along it.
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
            // Lines along one axis, just past each place on the other where the answer could change.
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

/// Lends `ask` the boxes in the order in which they begin along `axis`.
fn sorted<'a>(
    boxes: impl Iterator<Item = &'a Aabb> + Clone,
    axis: usize,
    ask: impl FnOnce(&[&Aabb]) -> bool,
) -> bool {
    let count = boxes.clone().count();
    let (mut few, mut many);
    let room: &mut [&Aabb] = if count <= FEW {
        few = [&Aabb::UNIT; FEW];
        &mut few[..count]
    } else {
        many = [&Aabb::UNIT; 2 * MAX_BLOCK_BOXES];
        &mut many[..count]
    };
    room.iter_mut().zip(boxes).for_each(|(place, bounds)| *place = bounds);
    room.sort_unstable_by(|a, b| a.min[axis].total_cmp(&b.min[axis]));
    ask(room)
}

/// If `cover` hides `target` on the line at `line` across, how far across it is sure to go on doing so.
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
