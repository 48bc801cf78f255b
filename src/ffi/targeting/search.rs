//! The arguments that the lock-on calls share.

use super::{AimcastLockSettings, AimcastPlayer, AimcastSight, settings, sight};
use crate::base::error::Result;
use crate::ffi::camera::{self, AimcastCamera};
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::{AimcastWorld, registry};
use crate::targeting::{Aim, Stance, TargetSearch, TraceCache, flags};

/// Checks the shared arguments, and then runs `query` under the world's read lock.
#[inline(always)]
pub(super) unsafe fn with_search<T>(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: Option<&AimcastPlayer>,
    filter: *const AimcastFilter,
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    query: impl FnOnce(&TargetSearch<'_>, Option<&mut TraceCache>) -> Result<T>,
) -> Result<T> {
    // SAFETY: passed on from the caller.
    let (view, filter, cache) = unsafe {
        let view = if camera.is_null() { None } else { Some(camera::read_setup(camera)?) };
        (view, filter::read(filter)?, sight::optional(sight)?)
    };
    filter.require_nearest_rule()?;
    let stance = match player {
        Some(player) => player.stance()?,
        None => {
            Stance { pawn: view.as_ref().map(|view| view.position).unwrap_or_default(), ..Stance::default() }
        }
    };
    registry::read(world, |world| {
        // SAFETY: as above.
        let settings = unsafe { settings::read(settings, world) }?;
        let aim = Aim::new(view.as_ref(), &stance, settings.has(flags::PLANAR), &world.conventions)
            .ok_or_else(|| {
                error!(InvalidArgument, "camera is null, and player.aim_direction gives no direction")
            })?;
        query(&TargetSearch::new(world, &aim, &filter, &settings, &stance), cache)
    })
}
