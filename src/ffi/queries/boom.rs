//! The third-person camera's distance.

use super::{AimcastFilter, filter};
use crate::blocks::ShapeKind;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{fixed_output, read};
use crate::ffi::support::{AimcastRay, AimcastStatus, AimcastWorld, check};
use crate::query::{self, Filter};

/// Minecraft's eight rays, by the vanilla rule. They start `radius` from the eye along every axis, and pass through
/// all entities. The game's radius is 0.1 cells, and its distance 4.
pub const AIMCAST_BOOM_RAYS: u32 = 0;
/// A swept sphere of `radius`, which the filter's entities stop too: make the filter ignore the player.
pub const AIMCAST_BOOM_SPHERE: u32 = 1;

/// Finds how far a third-person camera can go along `ray`, which starts at the eye and points to where the camera
/// would be. That is `ray->max_distance` if nothing is in the way.
///
/// `method` is an `AIMCAST_BOOM_*`. The visual shapes of blocks are used, whatever `filter->block_shape` says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_camera_boom(
    world: AimcastWorld,
    ray: *const AimcastRay,
    method: u32,
    radius: f64,
    filter: *const AimcastFilter,
    distance: *mut f64,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (ray, filter, out) = unsafe {
            (
                check::ray(read(ray, "ray")?)?,
                filter::read_rewindable(filter)?,
                fixed_output(distance, "distance")?,
            )
        };
        let method = check::choice(method, &[AIMCAST_BOOM_RAYS, AIMCAST_BOOM_SPHERE], "method")?;
        let (radius, filter) = (check::length(radius, "radius")?, filter.with_block_shape(ShapeKind::Visual));
        let length = filter::with_world(world, &filter, |world| {
            if method == AIMCAST_BOOM_SPHERE {
                filter.require_nearest_rule()?;
                return Ok(query::boom_by_sphere(world, &ray, radius, &filter));
            }
            let filter = Filter { vanilla_rule: true, ..filter };
            filter.admit(world, ray.max, "ray.max_distance")?;
            Ok(query::boom_by_rays(world, &ray, radius, &filter))
        })?;
        out.write(length + 0.0);
        Ok(())
    })
}
