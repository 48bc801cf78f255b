//! The library's version, statuses and error messages.

use std::ffi::c_char;

use super::pointers::fixed_outputs;
use crate::base::error::{self, Status};

/// The interface that this header describes. Each release that adds to the interface raises it, and no release removes anything.
pub const AIMCAST_VERSION: u32 = 2;

/// How a call ended: `AIMCAST_OK`, or an error from `AIMCAST_INVALID_ARGUMENT` to `AIMCAST_POISONED`.
pub type AimcastStatus = i32;

/// Success. A query that finds nothing also succeeds.
pub const AIMCAST_OK: AimcastStatus = 0;
/// An argument is null, not finite, out of range or inconsistent with another.
pub const AIMCAST_INVALID_ARGUMENT: AimcastStatus = 1;
/// The world's handle is null, destroyed or made up.
pub const AIMCAST_INVALID_WORLD: AimcastStatus = 2;
/// No entity, shape or block in this world has that id.
pub const AIMCAST_UNKNOWN_ID: AimcastStatus = 3;
/// A size, count or coordinate is past a stated limit.
pub const AIMCAST_OVER_LIMIT: AimcastStatus = 4;
/// Memory ran out. The world is as it was.
pub const AIMCAST_OUT_OF_MEMORY: AimcastStatus = 5;
/// The call met a bug in the library. If it was changing a world, that world is now poisoned.
pub const AIMCAST_PANIC: AimcastStatus = 6;
/// An earlier `AIMCAST_PANIC` left this world half changed. It can only be destroyed.
pub const AIMCAST_POISONED: AimcastStatus = 7;

/// A buffer of this many bytes holds any error message.
pub const AIMCAST_MESSAGE_SIZE: u32 = 256;

const _: () = {
    assert!(Status::InvalidArgument as i32 == AIMCAST_INVALID_ARGUMENT);
    assert!(Status::InvalidWorld as i32 == AIMCAST_INVALID_WORLD);
    assert!(Status::UnknownId as i32 == AIMCAST_UNKNOWN_ID);
    assert!(Status::OverLimit as i32 == AIMCAST_OVER_LIMIT);
    assert!(Status::OutOfMemory as i32 == AIMCAST_OUT_OF_MEMORY);
    assert!(Status::Panic as i32 == AIMCAST_PANIC);
    assert!(Status::Poisoned as i32 == AIMCAST_POISONED);
    assert!(error::MESSAGE_CAPACITY < AIMCAST_MESSAGE_SIZE as usize);
};

/// The loaded library's `AIMCAST_VERSION`. A program works with any library whose version is at least its header's.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_version() -> u32 {
    AIMCAST_VERSION
}

/// Copies the message of the calling thread's latest error into `buffer`, as UTF-8 with a terminator, cut to fit.
/// Returns the length of the whole message in bytes. A successful call does not change the message. `buffer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_error_message(buffer: *mut c_char, capacity: usize) -> usize {
    let message = error::latest_message();
    let capacity = capacity.min(AIMCAST_MESSAGE_SIZE as usize);
    // SAFETY: `buffer` is valid for `capacity` bytes. Null is ruled out first, so that this cannot fail and
    // replace the message.
    if !buffer.is_null()
        && capacity > 0
        && let Ok(out) = unsafe { fixed_outputs(buffer.cast::<u8>(), capacity, "buffer") }
    {
        let text = error::longest_prefix(message.as_str(), capacity - 1);
        text.bytes().chain([0]).enumerate().for_each(|(index, byte)| out.write(index, byte));
    }
    message.as_str().len()
}
