//! A lock's state, as the caller keeps it.

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::ffi::support::AimcastEntity;
use crate::ffi::support::pointers::{self, plain};
use crate::targeting::Lock;

/// The whole state of one player's lock. All zeros is unlocked. It has no pointers: copy it to save it or roll it back.
/// Read `entity` and `lock_point` freely, but change it only through the library, which refuses one that the host has
/// edited. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AimcastLock {
    /// The target, or 0.
    pub entity: AimcastEntity,
    /// If there is a target: the index of its lock point, `AIMCAST_NO_LOCK_POINT` for its centre, or `AIMCAST_ANCHOR_POINT`.
    pub lock_point: u32,
    /// The library's own, like `opaque`.
    pub checksum: u32,
    pub opaque: [u64; 30],
}

plain!(AimcastLock);

impl AimcastLock {
    /// The checksum, which is zero for a lock that is all zeros.
    fn sum(&self) -> u32 {
        let words = [self.entity, self.lock_point.into()].into_iter().chain(self.opaque);
        let mixed = words.fold(0u64, |sum, word| {
            let product = (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        });
        mixed as u32
    }
}

impl From<Lock> for AimcastLock {
    fn from(lock: Lock) -> Self {
        let (entity, lock_point, opaque) = lock.encode();
        let state = Self { entity: entity.0, lock_point, checksum: 0, opaque };
        Self { checksum: state.sum(), ..state }
    }
}

/// Reads and checks the argument called `lock`.
pub(crate) unsafe fn read(lock: *const AimcastLock) -> Result<Lock> {
    // SAFETY: passed on from the caller.
    let state = unsafe { pointers::read(lock, "lock") }?;
    Lock::decode((Id(state.entity), state.lock_point, state.opaque))
        .filter(|_| state.checksum == state.sum())
        .ok_or_else(|| {
            error!(
                InvalidArgument,
                "lock is damaged, was written to, or was not set to zeros before its first use"
            )
        })
}
