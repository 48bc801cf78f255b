//! Picking with a finger.

use super::{AimcastSight, sight};
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain};
use crate::ffi::support::{
    AimcastEntity, AimcastStatus, AimcastVec2, AimcastVec3, AimcastWorld, check, registry,
};
use crate::targeting::touch::{self, Touch};

/// What a finger picked.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastTouch {
    /// The entity that was picked. If there is none, this and every other field is 0.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The index of the part that `point` is on.
    pub part: u32,
    /// 1 if the pixel's own ray hits the entity, else 0.
    pub is_exact: u32,
    /// On or in the entity, and in view.
    pub point: AimcastVec3,
    /// Where `point` appears.
    pub pixel: AimcastVec2,
    /// From the finger to `pixel`.
    pub pixel_distance: f64,
}

plain!(AimcastTouch);

impl Growable for AimcastTouch {
    const DEFAULT: Self = Self {
        entity: 0,
        user_data: 0,
        part: 0,
        is_exact: 0,
        point: AimcastVec3::ZERO,
        pixel: AimcastVec2::ZERO,
        pixel_distance: 0.0,
    };
}

/// Picks the entity in view under the pixel (`x`, `y`), or else the one whose visible part is the fewest pixels from it,
/// within `radius`. `filter` and `sight` may be null.
///
/// The filter's blocks and all entities that block sight hide what is behind them. Blocks are never picked: if there
/// is no entity, ask `aimcast_pixel_pick`. Filter out entities that are scenery, or they win as exact hits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_touch_pick(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    x: f64,
    y: f64,
    radius: f64,
    filter: *const AimcastFilter,
    sight: *mut AimcastSight,
    touch: *mut AimcastTouch,
    touch_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (view, filter, cache, out) = unsafe {
            let out = output(touch, touch_size, "touch")?;
            (camera::read_setup(camera)?, filter::read(filter)?, sight::optional(sight)?, out)
        };
        filter.require_nearest_rule()?;
        let (pixel, radius) = (camera::pixel(x, y)?, check::length(radius, "radius")?);
        let found =
            registry::read(world, |world| Ok(touch::pick(world, &view, &filter, cache, pixel, radius)))?;
        let Touch { entity, user_data, is_exact, spot } = found.unwrap_or_default();
        out.write(AimcastTouch {
            entity: entity.0,
            user_data,
            part: spot.part,
            is_exact: is_exact.into(),
            point: spot.point.into(),
            pixel: spot.place.into(),
            pixel_distance: spot.gap,
        });
        Ok(())
    })
}
