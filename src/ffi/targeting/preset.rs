//! The presets: sets of settings for a genre, each turned on in one call.

use crate::base::error::Result;
use crate::ffi::support::check;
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
#[allow(dead_code)]
pub(crate) fn read(preset: u32) -> Result<Preset> {
    check::choice(preset, &[Preset::Default, Preset::Melee, Preset::Shooter, Preset::TopDown], "preset")
}
