//! The arguments that the lock-on calls share.

use super::{AimcastLockSettings, AimcastSight, settings, sight};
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
    stance: Option<Stance>,
    (filter, read_filter): (*const AimcastFilter, ReadFilter<'a>),
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    query: impl FnOnce(&TargetSearch<'_>, Option<&mut TraceCache>) -> Result<T>,
) -> Result<T> {
    // The camera and the aim are large, so each is borrowed where it is made.
    let setup;
    let view = match camera.is_null() {
        true => None,
        false => {
            // SAFETY: passed on from the caller.
            setup = unsafe { camera::read_setup(camera) }?;
            Some(&setup)
        }
    };
    // SAFETY: as above.
    let (mut filter, cache) = unsafe { (read_filter(filter)?, sight::optional(sight)?) };
    filter.require_nearest_rule()?;
    filter.entities.margin = 0.0;
    let at_camera =
        || Stance { pawn: view.map(|view| view.position).unwrap_or_default(), ..Stance::default() };
    let stance = stance.unwrap_or_else(at_camera);
    filter::with_world(world, &filter, |world| {
        // SAFETY: as above.
        let settings = unsafe { settings::read(settings, world) }?;
        let Some(aim) = &Aim::new(view, &stance, settings.has(flags::PLANAR), &world.conventions) else {
            return Err(error!(
                InvalidArgument,
                "camera is null, and player.aim_direction gives no direction"
            ));
        };
        query(&TargetSearch::new(world, aim, &filter, &settings, &stance), cache)
    })
}
