//! Target markers.

use super::update::aimed_at;
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain};
use crate::ffi::support::{
    AimcastEntity, AimcastStatus, AimcastVec2, AimcastVec3, AimcastWorld, check, registry,
};
use crate::targeting::marker;

/// Where to draw a target's marker, or the arrow that points to it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastMarker {
    /// `AIMCAST_PROJECTION_*` bits. Draw a marker if the point is on screen, and an arrow if it is not.
    pub flags: u32,
    pub reserved: u32,
    /// The point's pixel. One that is off screen or in the margin is brought to the margin's inner edge.
    pub pixel: AimcastVec2,
    /// The unit direction from the middle of the viewport toward the point, along the pixel axes; zero at the middle.
    pub direction: AimcastVec2,
    /// Half the longest side of the entity's bounds, in pixels, at most half the viewport's diagonal.
    pub radius: f64,
    /// The point in the world.
    pub position: AimcastVec3,
}

plain!(AimcastMarker);

impl Growable for AimcastMarker {
    const DEFAULT: Self = Self {
        flags: 0,
        reserved: 0,
        pixel: AimcastVec2::ZERO,
        direction: AimcastVec2::ZERO,
        radius: 0.0,
        position: AimcastVec3::ZERO,
    };
}

/// Places the marker of a lock or of a preview: `lock_point` of `entity`, its centre for
/// `AIMCAST_NO_LOCK_POINT`, or its anchor for `AIMCAST_ANCHOR_POINT`. It stays `margin` pixels inside the viewport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_marker(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    entity: AimcastEntity,
    lock_point: u32,
    margin: f64,
    marker: *mut AimcastMarker,
    marker_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, out) = unsafe { (camera::read(camera)?, output(marker, marker_size, "marker")?) };
        let margin = check::length(margin, "margin")?;
        let (found, position) = registry::read(world, |world| {
            let (entity, position) = aimed_at(world, entity, lock_point)?;
            Ok((marker::place(&camera, entity, position, margin), position))
        })?;
        out.write(AimcastMarker {
            flags: camera::projection_flags(&found.projection),
            reserved: 0,
            pixel: found.pixel.into(),
            direction: found.direction.into(),
            radius: found.radius,
            position: position.into(),
        });
        Ok(())
    })
}
