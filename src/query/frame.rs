//! What is under each pixel of a rectangle, by beam tracing in tiles.
//!
//! The rays of a tile share one search for the distance that is clear of blocks, and each starts its own from there.
//! This is the beam optimisation of Laine and Karras, "Efficient Sparse Voxel Octrees" (2010).

use glam::{DVec2, IVec2};

use super::batch::Batch;
use super::{Filter, Hit};
use crate::base::math::Ray;
use crate::blocks::Beam;
use crate::camera::Camera;
use crate::world::World;

/// The side of a tile, in samples. Larger tiles share more of the search, but stop further from the surface.
const TILE: i32 = 8;

/// A grid of samples on the screen.
#[derive(Clone, Copy, Debug)]
pub struct PixelRect {
    pub first: DVec2,
    pub step: DVec2,
    /// Columns and rows.
    pub size: IVec2,
}

impl PixelRect {
    #[inline(always)]
    fn pixel(&self, column: i32, row: i32) -> DVec2 {
        self.first + self.step * IVec2::new(column, row).as_dvec2()
    }

    pub fn pixels(&self) -> impl Iterator<Item = DVec2> {
        (0..self.size.y).flat_map(move |row| (0..self.size.x).map(move |column| self.pixel(column, row)))
    }
}

/// Gives `write` each sample's index, counted row by row, and what [`super::closest`] gives for its ray.
#[inline]
pub fn pick_rect(
    world: &World,
    camera: &Camera,
    rect: &PixelRect,
    filter: &Filter,
    write: impl FnMut(usize, Option<Hit>),
) {
    let mut batch = Batch::new(world, filter, write);
    let mut rays: [(usize, Option<Ray>); (TILE * TILE) as usize] = [(0, None); _];
    for top in (0..rect.size.y).step_by(TILE as usize) {
        for left in (0..rect.size.x).step_by(TILE as usize) {
            let (mut beam, mut count) = (Beam::EMPTY, 0);
            for row in top..rect.size.y.min(top + TILE) {
                for column in left..rect.size.x.min(left + TILE) {
                    let ray = camera.ray(rect.pixel(column, row));
                    ray.inspect(|ray| beam.add(ray));
                    rays[count] = (row as usize * rect.size.x as usize + column as usize, ray);
                    count += 1;
                }
            }

            let clear = filter.blocks.map_or(0.0, |blocks| world.blocks.clear_distance(&beam, &blocks, 0.0));
            for (index, ray) in &rays[..count] {
                match ray {
                    Some(ray) => batch.add(*index, ray, clear),
                    None => batch.add_miss(*index),
                }
            }
        }
    }
    batch.flush();
}
