//! Registering Minecraft's blocks by name.

use std::ffi::c_char;

use super::block;
use crate::base::error::Result;
use crate::base::limits::{MAX_STATE_BYTES, MAX_STATE_DATA_BYTES};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{read, slice};
use crate::ffi::support::{AimcastStatus, AimcastWorld};
use crate::vanilla;

const _: () =
    assert!(MAX_STATE_BYTES == 1024 && MAX_STATE_DATA_BYTES == 1 << 20, "the header states these limits");

/// Registers a block of Minecraft Java 1.21.11 to 26.3 under the host's own `id`, as `aimcast_block_register` would:
/// its six shapes with their conditions, and its fluid, offset, flags, cull group and layers.
///
/// `state` is zero-terminated UTF-8, such as `minecraft:oak_fence[north=true]`. The namespace is optional; case,
/// spacing and the order of properties are free; omitted properties take the game's defaults. It may also be as
/// commands, logs, SNBT or JSON write it, or have a name from an earlier version. Block-entity data is ignored. The
/// limit is 1024 bytes before the first brace, and 1 MiB in all.
///
/// An unknown or ambiguous block, property or value is `AIMCAST_INVALID_ARGUMENT`, and the message names it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_register_vanilla(
    world: AimcastWorld,
    id: u32,
    state: *const c_char,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or a valid string.
        let state = unsafe { state_text(state.cast())? };
        let def = vanilla::block(state).map_err(|error| error.within(format_args!("state: ")))?;
        block::register(world, id, &def)
    })
}

/// Borrows the argument called `state`, and reads nothing past its terminator or the limit.
unsafe fn state_text<'a>(state: *const u8) -> Result<&'a str> {
    let (mut len, mut limit) = (0, MAX_STATE_BYTES);
    loop {
        // SAFETY: no byte before this one was the terminator, so this one is part of the string.
        match unsafe { read(state.wrapping_add(len), "state")? } {
            0 => break,
            b'{' if len < limit => limit = MAX_STATE_DATA_BYTES,
            _ => {}
        }
        len += 1;
        ensure!(len <= limit, OverLimit, "state is longer than {limit} bytes");
    }
    // SAFETY: these bytes have just been read.
    let bytes = unsafe { slice(state, len, "state")? };
    ensure!(!matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]), "state is UTF-16; convert it to UTF-8");
    str::from_utf8(bytes)
        .map_err(|error| error!(InvalidArgument, "state is not UTF-8 at byte {}", error.valid_up_to()))
}
