//! One small safe wrapper over the C functions, with the scenes and the renderer that the tests, examples and
//! benchmarks share.
//!
//! Modules take the C functions from this root and never from `aimcast::ffi`, so that `shared_library` can replace them.

pub mod blocks;
pub mod camera;
pub mod cc;
pub mod creatures;
pub mod entities;
pub mod history;
pub mod hitbox;
pub mod lock;
pub mod maps;
pub mod noise;
pub mod picture;
pub mod queries;
pub mod rig;
// The library's unit tests need the generator too, and the published crate cannot depend on this one.
#[path = "../../src/base/rng.rs"]
pub mod rng;
pub mod shapes;
#[cfg(feature = "shared-library")]
pub mod shared_library;
pub mod shooting;
pub mod vanilla;

use std::fmt;
use std::mem::MaybeUninit;

#[cfg(not(feature = "shared-library"))]
pub use aimcast::ffi::*;
pub use blocks::{Block, CUBE, sixteenths};
pub use entities::{Entity, entity_move, lock_point, part, part_move};
pub use history::rewound;
pub use queries::{filter, ray};
pub use rng::Rng;
#[cfg(feature = "shared-library")]
pub use shared_library::first_release::*;

/// A status other than `AIMCAST_OK`, with its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: AimcastStatus,
    pub message: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (status {})", self.message, self.status)
    }
}

impl std::error::Error for Failure {}

pub fn check(status: AimcastStatus) -> Result<(), Failure> {
    if status == AIMCAST_OK { Ok(()) } else { Err(Failure { status, message: error_message() }) }
}

pub fn error_message() -> String {
    let mut buffer = [0u8; AIMCAST_MESSAGE_SIZE as usize];
    let length = unsafe { aimcast_error_message(buffer.as_mut_ptr().cast(), buffer.len()) };
    String::from_utf8(buffer[..length].to_vec()).expect("messages are UTF-8")
}

/// Asserts that a call was refused with this status, and with a message that holds `words`.
#[track_caller]
pub fn assert_refused<T: fmt::Debug>(result: Result<T, Failure>, status: AimcastStatus, words: &str) {
    let failure = result.expect_err("the call should have been refused");
    assert!(
        failure.status == status && failure.message.contains(words),
        "wanted {words:?} ({status}), got {failure}"
    );
}

/// Calls a function that fills in one value, given where and the value's size.
pub fn filled<T>(call: impl FnOnce(*mut T, usize) -> AimcastStatus) -> Result<T, Failure> {
    let mut value = MaybeUninit::uninit();
    check(call(value.as_mut_ptr(), size_of::<T>()))?;
    Ok(unsafe { value.assume_init() })
}

/// Calls a function that fills in up to `capacity` results. Also says whether there were more.
pub fn listed<T>(
    capacity: usize,
    call: impl FnOnce(*mut T, *mut AimcastCount) -> AimcastStatus,
) -> Result<(Vec<T>, bool), Failure> {
    let mut items = Vec::with_capacity(capacity);
    let count: AimcastCount = filled(|count, _| call(items.as_mut_ptr(), count))?;
    assert!(count.count as usize <= capacity);
    unsafe { items.set_len(count.count as usize) };
    Ok((items, count.more != 0))
}

pub fn world_desc(host: u32) -> AimcastWorldDesc {
    filled(|desc, size| unsafe { aimcast_world_desc_init(desc, size, host) }).unwrap()
}

/// A world that is destroyed when it is dropped.
#[derive(Debug)]
pub struct World(AimcastWorld);

impl World {
    /// With Minecraft's conventions.
    pub fn new() -> Self {
        Self::of_host(AIMCAST_HOST_MINECRAFT)
    }

    pub fn of_host(host: u32) -> Self {
        Self::with_desc(&world_desc(host)).unwrap()
    }

    pub fn with_desc(desc: &AimcastWorldDesc) -> Result<Self, Failure> {
        filled(|world, _| unsafe { aimcast_world_create(desc, world) }).map(Self)
    }

    pub fn handle(&self) -> AimcastWorld {
        self.0
    }

    pub fn clear(&self, what: u32) -> Result<(), Failure> {
        check(aimcast_world_clear(self.0, what))
    }

    pub fn stats(&self) -> AimcastWorldStats {
        filled(|stats, size| unsafe { aimcast_world_stats(self.0, stats, size) }).unwrap()
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        aimcast_world_destroy(self.0);
    }
}
