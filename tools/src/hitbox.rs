//! The crosshair, overlaps, a block's facts, the third-person camera, the eye and outlines.

use glam::DVec3;

use super::*;

const HIT_SIZE: usize = size_of::<AimcastHit>();

pub fn bounds(min: impl Into<DVec3>, max: impl Into<DVec3>) -> AimcastBox {
    AimcastBox { min: min.into().into(), max: max.into().into() }
}

impl World {
    /// The crosshair of an `AIMCAST_REACH_*`.
    pub fn crosshair(&self, reach: u32) -> Result<AimcastCrosshair, Failure> {
        filled(|crosshair, size| unsafe { aimcast_crosshair_init(self.handle(), crosshair, size, reach) })
    }

    pub fn crosshair_pick(
        &self,
        ray: &AimcastRay,
        crosshair: &AimcastCrosshair,
        filter: &AimcastFilter,
    ) -> Result<AimcastHit, Failure> {
        filled(|hit, size| unsafe {
            aimcast_crosshair_pick(self.handle(), ray, crosshair, filter, hit, size)
        })
    }

    pub fn overlap_any(&self, bounds: &AimcastBox, filter: &AimcastFilter) -> Result<bool, Failure> {
        Ok(filled(|answer, _| unsafe { aimcast_box_overlap_any(self.handle(), bounds, filter, answer) })?
            != 0)
    }

    /// Up to `capacity` cells and entities, and whether there were more.
    pub fn overlap_all(
        &self,
        bounds: &AimcastBox,
        filter: &AimcastFilter,
        capacity: usize,
    ) -> Result<(Vec<AimcastHit>, bool), Failure> {
        listed(capacity, |hits, count| unsafe {
            aimcast_box_overlap_all(self.handle(), bounds, filter, hits, capacity, HIT_SIZE, count)
        })
    }

    /// Whether each line of sight is blocked.
    pub fn lines_blocked(
        &self,
        lines: &[AimcastLineOfSight],
        filter: &AimcastFilter,
    ) -> Result<Vec<bool>, Failure> {
        let (mut results, size) = (vec![0; lines.len()], size_of::<AimcastLineOfSight>());
        check(unsafe {
            aimcast_line_of_sight_batch(
                self.handle(),
                lines.as_ptr(),
                lines.len(),
                size,
                filter,
                results.as_mut_ptr(),
            )
        })?;
        Ok(results.into_iter().map(|result| result != 0).collect())
    }

    pub fn block_info(&self, id: u32) -> Result<AimcastBlockInfo, Failure> {
        filled(|info, size| unsafe { aimcast_block_get(self.handle(), id, info, size) })
    }

    /// The `AIMCAST_OCCLUSION_*` bits.
    pub fn occlusion(&self, id: u32, face: u32, neighbor: u32) -> Result<u32, Failure> {
        filled(|bits, _| unsafe { aimcast_block_occlusion(self.handle(), id, face, neighbor, bits) })
    }

    pub fn boom(
        &self,
        ray: &AimcastRay,
        method: u32,
        radius: f64,
        filter: &AimcastFilter,
    ) -> Result<f64, Failure> {
        filled(|distance, _| unsafe {
            aimcast_camera_boom(self.handle(), ray, method, radius, filter, distance)
        })
    }

    pub fn eye_probe(&self, eye: DVec3, width: f64) -> Result<AimcastEyeInfo, Failure> {
        filled(|info, size| unsafe { aimcast_eye_probe(self.handle(), &eye.into(), width, info, size) })
    }

    /// Up to `capacity` edges, and whether there were more.
    pub fn outline_up_to(
        &self,
        hit: &AimcastHit,
        filter: &AimcastFilter,
        capacity: usize,
    ) -> Result<(Vec<AimcastEdge>, bool), Failure> {
        listed(capacity, |edges, count| unsafe {
            aimcast_hit_outline(self.handle(), hit, HIT_SIZE, filter, edges, capacity, count)
        })
    }

    /// Every edge.
    pub fn outline(&self, hit: &AimcastHit, filter: &AimcastFilter) -> Result<Vec<[DVec3; 2]>, Failure> {
        let mut capacity = 256;
        loop {
            match self.outline_up_to(hit, filter, capacity)? {
                (edges, false) => {
                    return Ok(edges.iter().map(|edge| [edge.a.into(), edge.b.into()]).collect());
                }
                (_, true) => capacity *= 16,
            }
        }
    }
}
