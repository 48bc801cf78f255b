//! The presets: sets of settings for a genre, each turned on in one call.

use crate::base::error::Result;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check, registry};
use crate::targeting::Preset;

/// The defaults, which the `_init` functions give too. They never change.
pub const AIMCAST_PRESET_DEFAULT: u32 = 0;
/// Third-person fighting at close quarters. The values of this preset and the next two may be tuned in later
/// releases: copy them to pin them.
pub const AIMCAST_PRESET_MELEE: u32 = 1;
/// A first-person or over-the-shoulder shooter.
pub const AIMCAST_PRESET_SHOOTER: u32 = 2;
/// A view from above, where the player aims with a stick or a cursor in the plane of the ground.
pub const AIMCAST_PRESET_TOP_DOWN: u32 = 3;

/// Checks the argument called `preset`.
pub(crate) fn read(preset: u32) -> Result<Preset> {
    check::choice(preset, &[Preset::Default, Preset::Melee, Preset::Shooter, Preset::TopDown], "preset")
}

/// The body of a `_preset` function. `values` is given the preset and the length of a metre in the world.
pub(crate) unsafe fn fill<T: Growable>(
    world: AimcastWorld,
    preset: u32,
    settings: *mut T,
    size: usize,
    values: impl FnOnce(Preset, f64) -> T,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: passed on from the caller.
        let (preset, out) = (read(preset)?, unsafe { output(settings, size, "settings")? });
        out.write_options(values(
            preset,
            registry::read(world, |world| Ok(world.conventions.units_per_meter))?,
        ));
        Ok(())
    })
}
