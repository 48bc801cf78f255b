//! What is under a pixel.

use glam::{DVec2, IVec2};

use super::{AimcastFilter, AimcastHit, filter};
use crate::base::error::Result;
use crate::base::math::Ray;
use crate::camera::Setup;
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::plane::Plane;
use crate::ffi::support::pointers::{Outputs, Plain, output, outputs, plain, read};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec2, AimcastWorld, check};
use crate::query::{self, Filter, Hit, PixelRect, PixelSink};
use crate::world::World;

/// A grid of samples on the screen: the one in column i and row j is at `first` + (i, j) * `step`. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastPixelRect {
    /// For the middles of the pixels from (x, y) on, pass (x + 0.5, y + 0.5).
    pub first: AimcastVec2,
    /// (1, 1) for every pixel. It may be larger, smaller or negative.
    pub step: AimcastVec2,
    pub columns: u32,
    pub rows: u32,
}

plain!(AimcastPixelRect);

/// Finds what is under the pixel (`x`, `y`), as `aimcast_camera_ray` and then `aimcast_ray_cast` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_pixel_pick(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    x: f64,
    y: f64,
    filter: *const AimcastFilter,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, filter, out) = unsafe {
            (camera::read_setup(camera)?, filter::read_rewindable(filter)?, output(hit, hit_size, "hit")?)
        };
        let ray = camera.prepare().ray(camera::pixel(x, y)?);
        filter::with_world(world, &filter, |world| {
            admit(world, &filter, camera.far, ray.into_iter())?;
            out.write(ray.and_then(|ray| query::closest(world, &ray, 0.0, &filter)).into());
            Ok(())
        })
    })
}

/// Does `aimcast_pixel_pick` for each sample of `rect`, much more quickly, and writes the hits row by row.
///
/// `capacity` must be at least columns times rows. To share a frame among threads, give each a band of 8 rows or a
/// multiple of that; changes to the world then wait for one band at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_pixel_pick_rect(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    rect: *const AimcastPixelRect,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    capacity: usize,
    hit_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, rect, filter, out) = unsafe {
            (
                camera::read_setup(camera)?,
                read(rect, "rect")?,
                filter::read_rewindable(filter)?,
                outputs(hits, capacity, hit_size, "hits")?,
            )
        };
        filter::check_apart(&filter, hits, capacity, hit_size)?;
        let rect = pixel_rect(&rect, capacity)?;
        pick_rect(world, &camera, &rect, &filter, out)
    })
}

/// Does `aimcast_pixel_pick_rect`, more quickly still, and writes one field of the hits to each array, row by row. It
/// suits depth images, visibility masks and labelled images.
///
/// `distances` gets each hit's distance along its ray, or infinity for a miss. `blocks` gets the id of the block and
/// `entities` the entity, or 0 where something else or nothing was hit. An array that is not wanted may be null. Each
/// other one has room for `capacity` items, which must be at least columns times rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_pixel_pick_planes(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    rect: *const AimcastPixelRect,
    filter: *const AimcastFilter,
    distances: *mut f64,
    blocks: *mut u32,
    entities: *mut AimcastEntity,
    capacity: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, rect, filter) =
            unsafe { (camera::read_setup(camera)?, read(rect, "rect")?, filter::read_rewindable(filter)?) };
        // SAFETY: the same.
        let planes = unsafe {
            Planes {
                distances: plane(distances, capacity, &filter, "distances")?,
                blocks: plane(blocks, capacity, &filter, "blocks")?,
                entities: plane(entities, capacity, &filter, "entities")?,
            }
        };
        ensure!(
            capacity == 0 || !(distances.is_null() && blocks.is_null() && entities.is_null()),
            "distances, blocks and entities are all null"
        );
        pick_rect(world, &camera, &pixel_rect(&rect, capacity)?, &filter, planes)
    })
}

fn pick_rect(
    world: AimcastWorld,
    camera: &Setup,
    rect: &PixelRect,
    filter: &Filter,
    sink: impl PixelSink,
) -> Result<()> {
    filter::with_world(world, filter, |world| {
        let prepared = camera.prepare();
        admit(world, filter, camera.far, rect.pixels().filter_map(|pixel| prepared.ray(pixel)))?;
        query::pick_rect(world, &prepared, rect, filter, &sink);
        Ok(())
    })
}

impl PixelSink for Outputs<AimcastHit> {
    #[inline(always)]
    fn put(&self, index: usize, hit: Option<Hit>) {
        self.write(index, hit.into());
    }
}

struct Planes {
    distances: Plane<f64>,
    blocks: Plane<u32>,
    entities: Plane<AimcastEntity>,
}

/// Wraps one of the [`Planes`], which may be null.
unsafe fn plane<T: Plain>(first: *mut T, capacity: usize, filter: &Filter, name: &str) -> Result<Plane<T>> {
    // SAFETY: passed on from the caller.
    let plane = unsafe { Plane::new(first, capacity, name)? };
    filter::check_apart(filter, first, plane.capacity(), size_of::<T>()).map(|()| plane)
}

impl PixelSink for Planes {
    #[inline(always)]
    fn put(&self, index: usize, hit: Option<Hit>) {
        let AimcastHit { distance, block, entity, .. } = hit.into();
        self.distances.write(index, if hit.is_some() { distance } else { f64::INFINITY });
        self.blocks.write(index, block);
        self.entities.write(index, entity);
    }
}

/// Checks that a camera's rays can be cast under the filter's rule. From a near plane behind the eye, they are longer
/// than `far`.
#[inline(always)]
fn admit(world: &World, filter: &Filter, far: f64, mut rays: impl Iterator<Item = Ray>) -> Result<()> {
    if !filter.vanilla_rule {
        return Ok(());
    }
    filter.admit(world, far, "camera.far_distance")?;
    rays.try_for_each(|ray| filter.admit(world, ray.max, "the reach from camera's near plane"))
}

fn pixel_rect(
    &AimcastPixelRect { first, step, columns, rows }: &AimcastPixelRect,
    capacity: usize,
) -> Result<PixelRect> {
    let samples = u64::from(columns) * u64::from(rows);
    ensure!(samples <= capacity as u64, "capacity is {capacity}, but rect has {columns} by {rows} samples");
    Ok(PixelRect {
        first: DVec2::new(check::number(first.x, "rect.first.x")?, check::number(first.y, "rect.first.y")?),
        step: DVec2::new(check::number(step.x, "rect.step.x")?, check::number(step.y, "rect.step.y")?),
        size: if samples == 0 { IVec2::ZERO } else { IVec2::new(columns as i32, rows as i32) },
    })
}
