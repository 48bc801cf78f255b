//! Cameras.

use glam::{DVec2, DVec3};

use super::*;

/// The default camera of an `AIMCAST_HOST_*`.
pub fn camera(host: u32) -> AimcastCamera {
    filled(|camera, size| unsafe { aimcast_camera_init(camera, size, host) }).unwrap()
}

/// Minecraft's camera at `position`, looking along `forward` with y up, or with z up if `forward` is upright.
pub fn looking(position: impl Into<DVec3>, forward: impl Into<DVec3>) -> AimcastCamera {
    let forward = forward.into();
    let up = if forward.normalize_or_zero().y.abs() > 0.999 { DVec3::Z } else { DVec3::Y };
    let position = position.into().into();
    AimcastCamera { position, forward: forward.into(), up: up.into(), ..camera(AIMCAST_HOST_MINECRAFT) }
}

pub fn pixel_ray(camera: &AimcastCamera, pixel: DVec2) -> Result<AimcastRay, Failure> {
    filled(|ray, _| unsafe { aimcast_camera_ray(camera, pixel.x, pixel.y, ray) })
}

pub fn project(camera: &AimcastCamera, point: DVec3) -> Result<AimcastProjection, Failure> {
    filled(|projection, size| unsafe { aimcast_camera_project(camera, &point.into(), projection, size) })
}

impl World {
    /// The entities that reach into the rectangle from `start` to `end`, and whether there were more.
    pub fn select_rect(
        &self,
        camera: &AimcastCamera,
        start: DVec2,
        end: DVec2,
        filter: &AimcastFilter,
        capacity: usize,
    ) -> Result<(Vec<AimcastHit>, bool), Failure> {
        let (rect, size) =
            (AimcastSelectionRect { start: start.into(), end: end.into() }, size_of::<AimcastHit>());
        listed(capacity, |hits, count| unsafe {
            aimcast_pixel_select_rect(self.handle(), camera, &rect, filter, hits, capacity, size, count)
        })
    }

    pub fn set_angles(
        &self,
        camera: &mut AimcastCamera,
        yaw: f64,
        pitch: f64,
        roll: f64,
    ) -> Result<(), Failure> {
        check(unsafe { aimcast_camera_set_angles(self.handle(), camera, yaw, pitch, roll) })
    }
}
