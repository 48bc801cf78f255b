//! A lock's state, as the caller keeps it.

use glam::DVec2;

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::ffi::support::AimcastEntity;
use crate::ffi::support::pointers::{self, plain};
use crate::targeting::{Gesture, Lock, Reason, Target, Request};

/// The whole state of one player's lock. All zeros is unlocked. It has no pointers: copy it to save it or roll it back.
/// Read `entity` and `lock_point` freely, but change it only through the library, which refuses one that has been
/// written to. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AimcastLock {
    /// The target, or 0.
    pub entity: AimcastEntity,
    /// If there is a target: the index of its lock point, or `AIMCAST_NO_LOCK_POINT` for its centre.
    pub lock_point: u32,
    /// The library's own, like `opaque`.
    pub checksum: u32,
    pub opaque: [u64; 30],
}

plain!(AimcastLock);

/// The words of `opaque` that hold ids and choices. Those that hold numbers follow.
const WORDS: usize = 6;
const NUMBERS: usize = 11;

/// Why a lock can be lost, and so why its successor can be sought.
const LOSSES: [Reason; 5] =
    [Reason::TooFar, Reason::Hidden, Reason::Filtered, Reason::Disabled, Reason::Removed];

/// The kinds of wish. `WISH_NEXT` has the reason added to it.
const WISH_NONE: u64 = 0;
const WISH_LOCK: u64 = 1;
const WISH_SWITCH: u64 = 2;
const WISH_NEXT: u64 = 3;

impl AimcastLock {
    /// Zero for all zeros.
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
        let Lock { target, reported, hidden_for, gesture, wish, waited, recenter_for, recenter_yaw } = lock;
        let Gesture { travel, held, delay } = gesture;
        let (wish, push) = match wish {
            Request::None => (WISH_NONE, DVec2::ZERO),
            Request::Lock => (WISH_LOCK, DVec2::ZERO),
            Request::Switch(push) => (WISH_SWITCH, push),
            Request::Next(reason) => (WISH_NEXT + reason as u64, DVec2::ZERO),
        };
        let (is_hidden, hidden_for) = (hidden_for.is_some().into(), hidden_for.unwrap_or(0.0));
        let words: [u64; WORDS] =
            [target.user_data, reported.entity.0, reported.user_data, reported.point.into(), wish, is_hidden];
        let numbers: [f64; NUMBERS] = [
            hidden_for,
            travel.x,
            travel.y,
            held.x,
            held.y,
            delay,
            push.x,
            push.y,
            waited,
            recenter_for,
            recenter_yaw,
        ];
        let mut state = Self { entity: target.entity.0, lock_point: target.point, ..Self::default() };
        state.opaque[..WORDS].copy_from_slice(&words);
        state.opaque[WORDS..][..NUMBERS].copy_from_slice(&numbers.map(|number| (number + 0.0).to_bits()));
        Self { checksum: state.sum(), ..state }
    }
}

/// Reads and checks the argument called `lock`.
pub(crate) unsafe fn read(lock: *const AimcastLock) -> Result<Lock> {
    // SAFETY: passed on from the caller.
    let state = unsafe { pointers::read(lock, "lock") }?;
    // Writing it again checks the sum, the spare words, and that no bits were lost in the reading.
    decode(&state).filter(|&lock| AimcastLock::from(lock) == state).ok_or_else(|| {
        error!(
            InvalidArgument,
            "lock is damaged, was written to, or was not set to zeros before its first use"
        )
    })
}

fn decode(state: &AimcastLock) -> Option<Lock> {
    let words: [u64; WORDS] = std::array::from_fn(|index| state.opaque[index]);
    let numbers: [f64; NUMBERS] = std::array::from_fn(|index| f64::from_bits(state.opaque[WORDS + index]));
    let [user_data, reported, reported_data, reported_point, wish, is_hidden] = words;
    let [
        hidden_for,
        travel_x,
        travel_y,
        held_x,
        held_y,
        delay,
        push_x,
        push_y,
        waited,
        recenter_for,
        recenter_yaw,
    ] = numbers;
    let wish = match wish {
        WISH_NONE => Request::None,
        WISH_LOCK => Request::Lock,
        WISH_SWITCH => Request::Switch(DVec2::new(push_x, push_y)),
        _ => Request::Next(LOSSES.into_iter().find(|&reason| WISH_NEXT + reason as u64 == wish)?),
    };
    numbers.iter().all(|number| number.is_finite()).then_some(Lock {
        target: Target { entity: Id(state.entity), user_data, point: state.lock_point },
        reported: Target { entity: Id(reported), user_data: reported_data, point: reported_point as u32 },
        hidden_for: (is_hidden != 0).then_some(hidden_for),
        gesture: Gesture { travel: DVec2::new(travel_x, travel_y), held: DVec2::new(held_x, held_y), delay },
        wish,
        waited,
        recenter_for,
        recenter_yaw,
    })
}
