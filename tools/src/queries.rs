//! Rays, sweeps and pixel picks.

use glam::{DVec2, DVec3};

use super::*;

const HIT_SIZE: usize = size_of::<AimcastHit>();

/// The default filter.
pub fn filter() -> AimcastFilter {
    filled(|filter, size| unsafe { aimcast_filter_init(filter, size) }).unwrap()
}

pub fn ray(origin: impl Into<DVec3>, direction: impl Into<DVec3>, max_distance: f64) -> AimcastRay {
    AimcastRay { origin: origin.into().into(), direction: direction.into().into(), max_distance }
}

/// The middle of every pixel of `rows` rows from `top` on, in a viewport at (0, 0).
pub fn pixel_rows(columns: u32, top: u32, rows: u32) -> AimcastPixelRect {
    AimcastPixelRect {
        first: DVec2::new(0.5, f64::from(top) + 0.5).into(),
        step: DVec2::ONE.into(),
        columns,
        rows,
    }
}

impl World {
    pub fn ray_cast(&self, ray: &AimcastRay, filter: &AimcastFilter) -> Result<AimcastHit, Failure> {
        filled(|hit, size| unsafe { aimcast_ray_cast(self.handle(), ray, filter, hit, size) })
    }

    pub fn ray_cast_any(&self, ray: &AimcastRay, filter: &AimcastFilter) -> Result<bool, Failure> {
        Ok(filled(|is_blocked, _| unsafe { aimcast_ray_cast_any(self.handle(), ray, filter, is_blocked) })?
            != 0)
    }

    /// Up to `capacity` hits, and whether there were more.
    pub fn ray_cast_all(
        &self,
        ray: &AimcastRay,
        filter: &AimcastFilter,
        capacity: usize,
    ) -> Result<(Vec<AimcastHit>, bool), Failure> {
        listed(capacity, |hits, count| unsafe {
            aimcast_ray_cast_all(self.handle(), ray, filter, hits, capacity, HIT_SIZE, count)
        })
    }

    pub fn ray_cast_batch(
        &self,
        rays: &[AimcastRay],
        filter: &AimcastFilter,
    ) -> Result<Vec<AimcastHit>, Failure> {
        let mut hits = vec![AimcastHit::default(); rays.len()];
        check(unsafe {
            aimcast_ray_cast_batch(
                self.handle(),
                rays.as_ptr(),
                rays.len(),
                filter,
                hits.as_mut_ptr(),
                HIT_SIZE,
            )
        })?;
        Ok(hits)
    }

    pub fn sphere_cast(
        &self,
        ray: &AimcastRay,
        radius: f64,
        filter: &AimcastFilter,
    ) -> Result<AimcastHit, Failure> {
        filled(|hit, size| unsafe { aimcast_sphere_cast(self.handle(), ray, radius, filter, hit, size) })
    }

    /// Up to `capacity` hits, and whether there were more.
    pub fn sphere_cast_all(
        &self,
        ray: &AimcastRay,
        radius: f64,
        filter: &AimcastFilter,
        capacity: usize,
    ) -> Result<(Vec<AimcastHit>, bool), Failure> {
        listed(capacity, |hits, count| unsafe {
            aimcast_sphere_cast_all(self.handle(), ray, radius, filter, hits, capacity, HIT_SIZE, count)
        })
    }

    pub fn pick(
        &self,
        camera: &AimcastCamera,
        pixel: DVec2,
        filter: &AimcastFilter,
    ) -> Result<AimcastHit, Failure> {
        filled(|hit, size| unsafe {
            aimcast_pixel_pick(self.handle(), camera, pixel.x, pixel.y, filter, hit, size)
        })
    }

    pub fn pick_rect(
        &self,
        camera: &AimcastCamera,
        rect: &AimcastPixelRect,
        filter: &AimcastFilter,
    ) -> Result<Vec<AimcastHit>, Failure> {
        let mut hits = vec![AimcastHit::default(); rect.columns as usize * rect.rows as usize];
        let (first, count) = (hits.as_mut_ptr(), hits.len());
        check(unsafe {
            aimcast_pixel_pick_rect(self.handle(), camera, rect, filter, first, count, HIT_SIZE)
        })?;
        Ok(hits)
    }

    /// The distance, block and entity of each sample.
    pub fn pick_planes(
        &self,
        camera: &AimcastCamera,
        rect: &AimcastPixelRect,
        filter: &AimcastFilter,
    ) -> Result<Vec<(f64, u32, AimcastEntity)>, Failure> {
        let count = rect.columns as usize * rect.rows as usize;
        let (mut distances, mut blocks, mut entities) = (vec![0.0; count], vec![0; count], vec![0; count]);
        let planes = (distances.as_mut_ptr(), blocks.as_mut_ptr(), entities.as_mut_ptr());
        check(unsafe {
            aimcast_pixel_pick_planes(
                self.handle(),
                camera,
                rect,
                filter,
                planes.0,
                planes.1,
                planes.2,
                count,
            )
        })?;
        Ok((0..count).map(|index| (distances[index], blocks[index], entities[index])).collect())
    }
}
