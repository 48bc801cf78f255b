//! Layers of blocks, which a filter can pass through.

use crate::blocks::{AIR, layers};
use crate::ffi::support::guard::guard;
use crate::ffi::support::{AimcastStatus, AimcastWorld, registry};

/// The catalog's layer for leaves. A query passes through the blocks on any of its filter's `ignore_block_layers`.
/// The catalog will only ever use bits 0 to 15, so the others are free for the host's own layers.
pub const AIMCAST_BLOCK_LAYER_LEAVES: u32 = 1;
/// Glass and glass panes, whether clear, stained or tinted.
pub const AIMCAST_BLOCK_LAYER_GLASS: u32 = 2;
/// Metal with gaps in it: bars, chains and grates.
pub const AIMCAST_BLOCK_LAYER_BARS: u32 = 4;
/// Blocks that have an outline but no collision shape, such as grass, flowers, vines and torches.
pub const AIMCAST_BLOCK_LAYER_NO_COLLISION: u32 = 8;

const _: () = {
    assert!(layers::LEAVES == AIMCAST_BLOCK_LAYER_LEAVES && layers::GLASS == AIMCAST_BLOCK_LAYER_GLASS);
    assert!(layers::BARS == AIMCAST_BLOCK_LAYER_BARS);
    assert!(layers::NO_COLLISION == AIMCAST_BLOCK_LAYER_NO_COLLISION);
};

/// Replaces the layers of the registered block `id`, in every cell that holds it, until that id is registered again.
///
/// This puts a block of the catalog on the host's own layers. `aimcast_block_get` gives the layers that it has.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_block_set_layers(world: AimcastWorld, id: u32, layers: u32) -> AimcastStatus {
    guard(|| {
        registry::write(world, |world| {
            ensure!(id != AIR || layers == 0, "id is 0, which is always air and is on no layer");
            world.blocks.set_layers(id, layers)
        })
    })
}
