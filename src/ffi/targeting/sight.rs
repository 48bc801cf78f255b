//! Sight that the host answers with its own traces.

use crate::base::error::Result;
use crate::base::top_k::Count;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, fixed_output, outputs, plain};
use crate::ffi::support::{AimcastCount, AimcastEntity, AimcastStatus, AimcastVec3, check};
use crate::targeting::NO_POINT;
use crate::targeting::{Trace, TraceCache};

/// Lets the host check sight against walls that the world does not hold. Start it as all zeros, aligned to 8 bytes,
/// and keep one for each player. It has no pointers, so it may be copied. This struct never grows.
///
/// Pass it to a query. Then take the query's traces with `aimcast_sight_requests`, and give each outcome to
/// `aimcast_sight_answer`. A line counts as clear when both the world and the host find it so.
///
/// At once (`max_age` 0): while there were requests, answer them and repeat the same call. A call that makes requests
/// finds nothing and leaves the lock alone, so the last one gives just what built-in sight would.
///
/// Late (`max_age` above 0): set `time`, make the frame's queries once, start the traces, and answer them whenever they
/// end. Queries go by the answers so far, and a lock or a switch waits for those that it needs.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastSight {
    /// Your clock, in seconds. Read only if `max_age` is above 0. Move it on by more than `max_age` at a camera cut.
    pub time: f64,
    /// For how long after its request an answer is used. 0.5 suits answers that take up to 0.3 s.
    pub max_age: f64,
    /// Set by each query: 1 if answers still to come could change its result, else 0.
    pub is_waiting: u32,
    pub reserved: u32,
    /// The library's own.
    pub opaque: [u64; 1533],
}

/// A line for the host to trace. Ignore the player's own body, and the entity itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastSightRequest {
    /// For `aimcast_sight_answer`. Never 0.
    pub ticket: u32,
    /// The lock point that is looked at, or `AIMCAST_NO_LOCK_POINT` for another point of the entity.
    pub lock_point: u32,
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The start of the trace: where the ray of the point's pixel starts, or the origin of the player's own aim.
    pub from: AimcastVec3,
    /// The end of the trace, on or in the entity.
    pub to: AimcastVec3,
}

plain!(AimcastSight, AimcastSightRequest);

impl Growable for AimcastSightRequest {
    const DEFAULT: Self = Self {
        ticket: 0,
        lock_point: 0,
        entity: 0,
        user_data: 0,
        from: AimcastVec3::ZERO,
        to: AimcastVec3::ZERO,
    };
}

const _: () = {
    use std::mem::offset_of;
    assert!(size_of::<TraceCache>() <= size_of::<AimcastSight>());
    assert!(align_of::<TraceCache>() <= align_of::<AimcastSight>());
    assert!(offset_of!(TraceCache, time) == offset_of!(AimcastSight, time));
    assert!(offset_of!(TraceCache, max_age) == offset_of!(AimcastSight, max_age));
    assert!(offset_of!(TraceCache, waiting) == offset_of!(AimcastSight, is_waiting));
    assert!(offset_of!(TraceCache, reserved) == offset_of!(AimcastSight, reserved));
};

impl From<Trace> for AimcastSightRequest {
    fn from(trace: Trace) -> Self {
        let Trace { from, to, entity, user_data, ticket, .. } = trace;
        let lock_point = trace.sample().lock_point().unwrap_or(NO_POINT);
        Self { ticket, lock_point, entity: entity.0, user_data, from: from.into(), to: to.into() }
    }
}

/// Takes the traces that queries have asked for, most wanted first. Each is handed out once. At most 32 are waiting
/// at a time, and a shorter array is a way to spend fewer traces a frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_sight_requests(
    sight: *mut AimcastSight,
    requests: *mut AimcastSightRequest,
    capacity: usize,
    request_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (cache, out, count) = unsafe {
            (
                borrow(sight)?,
                outputs(requests, capacity, request_size, "requests")?,
                fixed_output(count, "count")?,
            )
        };
        ensure!(cache.is_queue_sound(), "sight is damaged: a request in it is not finite");
        let (stored, more) = cache.take(capacity, |index, trace| out.write(index, trace.into()));
        count.write(Count { stored, more }.into());
        Ok(())
    })
}

/// Gives the outcome of a trace: `is_clear` is 0 if something was in the way, else 1. A ticket that has lapsed, or has
/// been answered already, is ignored. No other call may be using `sight` at the same time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_sight_answer(
    sight: *mut AimcastSight,
    ticket: u32,
    is_clear: u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        unsafe { borrow(sight) }?.answer(ticket, check::choice(is_clear, &[false, true], "is_clear")?);
        Ok(())
    })
}

/// The argument called `sight`, where null stands for built-in sight alone.
#[inline(always)]
pub(crate) unsafe fn optional<'a>(sight: *mut AimcastSight) -> Result<Option<&'a mut TraceCache>> {
    // SAFETY: passed on from the caller.
    if sight.is_null() { Ok(None) } else { unsafe { borrow(sight) }.map(Some) }
}

/// Checks the argument called `sight`, which is too large to copy in and out, and borrows it where it is.
unsafe fn borrow<'a>(sight: *mut AimcastSight) -> Result<&'a mut TraceCache> {
    // SAFETY: `slice` rules out null and misalignment. A cache fits in the struct and any bits make one, and by
    // the export's contract nothing else uses that memory during the call.
    let cache = unsafe {
        pointers::slice(sight, 1, "sight")?;
        &mut *sight.cast::<TraceCache>()
    };
    ensure!(cache.is_sound(), "sight is damaged, or was not set to zeros before its first use");
    check::reserved(cache.reserved, "sight.reserved")?;
    check::length(cache.max_age, "sight.max_age")?;
    check::number(cache.time, "sight.time")?;
    Ok(cache)
}
