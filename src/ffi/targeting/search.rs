//! The arguments that the lock-on calls share.

use super::{AimcastLockSettings, AimcastPlayer, AimcastSight, settings, sight};
use crate::base::error::Result;
use crate::ffi::camera::{self, AimcastCamera};
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::AimcastWorld;
use crate::query::Filter;
use crate::targeting::{Aim, Stance, TargetSearch, TraceCache, flags};

/// Reads the argument called `filter`, for a call about the present or for one that may be rewound.
pub(super) type ReadFilter<'a> = unsafe fn(*const AimcastFilter) -> Result<Filter<'a>>;

/// Checks the shared arguments, and then runs `query` under the world's read lock.
#[inline(always)]
pub(super) unsafe fn with_search<'a, T>(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: Option<&AimcastPlayer>,
    (filter, read_filter): (*const AimcastFilter, ReadFilter<'a>),
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    query: impl FnOnce(&TargetSearch<'_>, Option<&mut TraceCache>) -> Result<T>,
) -> Result<T> {
    // SAFETY: passed on from the caller.
    let (view, mut filter, cache) = unsafe {
        let view = if camera.is_null() { None } else { Some(camera::read_setup(camera)?) };
        (view, read_filter(filter)?, sight::optional(sight)?)
    };
    filter.require_nearest_rule()?;
    filter.entities.margin = 0.0;
    let stance = match player {
        Some(player) => player.stance()?,
        None => {
            Stance { pawn: view.as_ref().map(|view| view.position).unwrap_or_default(), ..Stance::default() }
        }
    };
    filter::with_world(world, &filter, |world| {
        // SAFETY: as above.
        let settings = unsafe { settings::read(settings, world) }?;
        let aim = Aim::new(view.as_ref(), &stance, settings.has(flags::PLANAR), &world.conventions)
            .ok_or_else(|| {
                error!(InvalidArgument, "camera is null, and player.aim_direction gives no direction")
            })?;
        query(&TargetSearch::new(world, &aim, &filter, &settings, &stance), cache)
    })
}
