//! The traits that conditional block shapes test.

use crate::base::error::Result;
use crate::blocks::traits;
use crate::ffi::support::check;

/// Traits of the asker: the entity that a query is made for, which some block shapes depend on. Every asker has this
/// trait. Bits 16 to 31 are free for the host's own.
pub const AIMCAST_TRAIT_ENTITY: u32 = 1;
/// The asker is sneaking.
pub const AIMCAST_TRAIT_SNEAKING: u32 = 2;
/// The asker wears leather boots, or is a mob that needs none.
pub const AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW: u32 = 4;
/// The asker is a falling block.
pub const AIMCAST_TRAIT_FALLING_BLOCK: u32 = 8;
/// The asker is a strider.
pub const AIMCAST_TRAIT_STANDS_ON_LAVA: u32 = 16;
/// The asker is checking whether a block can be placed.
pub const AIMCAST_TRAIT_PLACING: u32 = 32;
/// The asker holds the light block.
pub const AIMCAST_TRAIT_HOLDS_LIGHT: u32 = 64;
/// The asker holds scaffolding.
pub const AIMCAST_TRAIT_HOLDS_SCAFFOLDING: u32 = 128;

const _: () = {
    assert!(traits::ENTITY == AIMCAST_TRAIT_ENTITY && traits::SNEAKING == AIMCAST_TRAIT_SNEAKING);
    assert!(traits::WALKS_ON_POWDER_SNOW == AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW);
    assert!(traits::FALLING_BLOCK == AIMCAST_TRAIT_FALLING_BLOCK);
    assert!(
        traits::STANDS_ON_LAVA == AIMCAST_TRAIT_STANDS_ON_LAVA && traits::PLACING == AIMCAST_TRAIT_PLACING
    );
    assert!(traits::HOLDS_LIGHT == AIMCAST_TRAIT_HOLDS_LIGHT);
    assert!(traits::HOLDS_SCAFFOLDING == AIMCAST_TRAIT_HOLDS_SCAFFOLDING);
};

/// Checks a set of `AIMCAST_TRAIT_*` bits and the host's own.
#[inline]
pub(crate) fn traits(value: u32, name: &str) -> Result<u32> {
    const HOSTS: u32 = 0xffff_0000;
    check::flags(value, HOSTS | (AIMCAST_TRAIT_HOLDS_SCAFFOLDING * 2 - 1), name)
}
