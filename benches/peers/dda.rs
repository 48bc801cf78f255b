//! What one would write without a library: Amanatides and Woo's walk over a flat array of bytes.

use std::hint::black_box;

use abi::{Blocks, EMPTY, FULL, PartialBox, Ray, Rays, Tally, View};

struct Grid {
    size: [isize; 3],
    cells: Vec<u8>,
    /// For each partial cell, the index of its first box.
    first_box: Vec<u32>,
    boxes: Vec<PartialBox>,
}

impl Grid {
    /// The distance to the first block, from an origin within the grid.
    #[inline(always)]
    fn cast(&self, ray: &Ray<f64>) -> Option<f64> {
        let inverse = ray.direction.map(f64::recip);
        let cell = ray.origin.map(|place| place as isize);
        let strides = [1, self.size[0] * self.size[2], self.size[0]];
        let mut index = cell[0] + cell[1] * strides[1] + cell[2] * strides[2];
        let [mut x, mut y, mut z] = [0, 1, 2].map(|axis| {
            let forward = inverse[axis] > 0.0;
            Axis {
                next: ((cell[axis] + isize::from(forward)) as f64 - ray.origin[axis]) * inverse[axis],
                spacing: inverse[axis].abs(),
                stride: if forward { strides[axis] } else { -strides[axis] },
                cells_left: if forward { self.size[axis] - 1 - cell[axis] } else { cell[axis] },
            }
        });
        let (mut distance, mut face) = (0.0, 0);
        while distance <= ray.max {
            match self.cells[index as usize] {
                EMPTY => {}
                FULL => {
                    black_box(face);
                    return Some(distance);
                }
                _ => {
                    if let Some(distance) = self.cast_boxes(index as usize, ray, inverse) {
                        return Some(distance);
                    }
                }
            }
            (distance, face) = if x.next < y.next && x.next < z.next {
                x.step()?
            } else if y.next < z.next {
                y.step()?
            } else {
                z.step()?
            };
            index += face;
        }
        None
    }

    fn cast_boxes(&self, cell: usize, ray: &Ray<f64>, inverse: [f64; 3]) -> Option<f64> {
        let boxes = self.boxes[self.first_box[cell] as usize..].iter().take_while(|part| part.cell == cell);
        let entries = boxes.filter_map(|part| {
            let (entry, exit) = (0..3).fold((0.0_f64, ray.max), |(entry, exit), axis| {
                let [a, b] = [part.min, part.max].map(|side| (side[axis] - ray.origin[axis]) * inverse[axis]);
                (entry.max(a.min(b)), exit.min(a.max(b)))
            });
            (entry <= exit).then_some(entry)
        });
        entries.reduce(f64::min)
    }
}

/// The walk's progress along one axis.
struct Axis {
    next: f64,
    spacing: f64,
    stride: isize,
    cells_left: isize,
}

impl Axis {
    /// Crosses into the next cell, and gives the distance and the change of index; `None` at the grid's edge.
    #[inline(always)]
    fn step(&mut self) -> Option<(f64, isize)> {
        let distance = self.next;
        self.next += self.spacing;
        self.cells_left -= 1;
        (self.cells_left >= 0).then_some((distance, self.stride))
    }
}

#[unsafe(no_mangle)]
extern "C" fn dda_blocks(blocks: &Blocks) -> Box<Grid> {
    let mut first_box = vec![0; blocks.cells.len()];
    for (index, part) in blocks.boxes.iter().enumerate().rev() {
        first_box[part.cell] = index as u32;
    }
    let size = blocks.size.map(|side| side as isize);
    Box::new(Grid { size, cells: blocks.cells.to_vec(), first_box, boxes: blocks.boxes.to_vec() })
}

#[unsafe(no_mangle)]
extern "C" fn dda_free(_: Box<Grid>) {}

#[unsafe(no_mangle)]
extern "C" fn dda_cast(grid: &Grid, rays: &Rays) -> Tally {
    crate::cast_each(&rays.doubles, |ray| grid.cast(ray))
}

#[unsafe(no_mangle)]
extern "C" fn dda_frame(grid: &Grid, view: &View) -> Tally {
    crate::cast_pixels(view, |ray| grid.cast(ray))
}
