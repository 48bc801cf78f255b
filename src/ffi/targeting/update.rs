//! Holding, switching and releasing a lock.

use super::choose::searching;
use super::{AimcastLock, AimcastLockSettings, AimcastPlayer, AimcastSight, player, state};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::entities::EntityRef;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::queries::AimcastFilter;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, registry};
use crate::targeting::{self, Event, Lock, Report, TargetSearch, Target, Request};
use crate::world::World;

/// The lock is as it was.
pub const AIMCAST_EVENT_NONE: u32 = 0;
/// There was no target, and now there is.
pub const AIMCAST_EVENT_LOCKED: u32 = 1;
/// The lock has moved to another entity, or to another point of the same one.
pub const AIMCAST_EVENT_SWITCHED: u32 = 2;
/// There was a target, and now there is none.
pub const AIMCAST_EVENT_RELEASED: u32 = 3;
/// A lock or a switch was asked for in vain. The lock is as it was.
pub const AIMCAST_EVENT_FAILED: u32 = 4;

/// The target is out of sight, and its grace time is running.
pub const AIMCAST_REPORT_HIDDEN: u32 = 1;
/// A lock or a switch is waiting for late answers about sight.
pub const AIMCAST_REPORT_WAITING: u32 = 2;
/// A lock has failed, and `aimcast_lock_steer` is recentring the view.
pub const AIMCAST_REPORT_RECENTERING: u32 = 4;

const _: () = {
    assert!(Event::None as u32 == AIMCAST_EVENT_NONE);
    assert!(Event::Locked as u32 == AIMCAST_EVENT_LOCKED);
    assert!(Event::Switched as u32 == AIMCAST_EVENT_SWITCHED);
    assert!(Event::Released as u32 == AIMCAST_EVENT_RELEASED);
    assert!(Event::Failed as u32 == AIMCAST_EVENT_FAILED);
};

/// What an update did, and how the lock now stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastLockReport {
    /// An `AIMCAST_EVENT_*`.
    pub event: u32,
    /// An `AIMCAST_REASON_*`. When the lock moves on by itself, this is why the last target was lost.
    pub reason: u32,
    /// `AIMCAST_REPORT_*` bits.
    pub flags: u32,
    /// The target's lock point, or `AIMCAST_NO_LOCK_POINT`.
    pub lock_point: u32,
    /// The target, or 0.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The target of the report before this one, or 0. It may have been removed.
    pub previous: AimcastEntity,
    pub previous_user_data: u64,
    /// Of the target's lock point or centre.
    pub position: AimcastVec3,
    /// From the pawn to the target's nearest point.
    pub distance: f64,
    /// For how long the target has been out of sight.
    pub hidden_time: f64,
}

plain!(AimcastLockReport);

impl Growable for AimcastLockReport {
    const DEFAULT: Self = Self {
        event: 0,
        reason: 0,
        flags: 0,
        lock_point: 0,
        entity: 0,
        user_data: 0,
        previous: 0,
        previous_user_data: 0,
        position: AimcastVec3::ZERO,
        distance: 0.0,
        hidden_time: 0.0,
    };
}

impl AimcastLockReport {
    fn new(Report { event, reason, previous }: Report, lock: &Lock, search: &TargetSearch<'_>) -> Self {
        let target = lock.reported;
        let entity = search.world.entities.get(target.entity);
        let position = entity.and_then(|entity| targeting::aim_point(entity, target.point));
        Self {
            event: event as u32,
            reason: reason as u32,
            flags: u32::from(lock.hidden_for.is_some()) * AIMCAST_REPORT_HIDDEN
                + u32::from(lock.wish != Request::None) * AIMCAST_REPORT_WAITING
                + u32::from(lock.recenter_for > 0.0) * AIMCAST_REPORT_RECENTERING,
            lock_point: if target.is_some() { target.point } else { targeting::NO_POINT },
            entity: target.entity.0,
            user_data: target.user_data,
            previous: previous.entity.0,
            previous_user_data: previous.user_data,
            position: position.unwrap_or_default().into(),
            distance: entity.map_or(0.0, |entity| targeting::distance(entity, search.pawn)),
            hidden_time: lock.hidden_for.unwrap_or(0.0),
        }
    }
}

/// Advances `lock` by one frame: captures, holds, switches and releases. Call it every frame, locked or not.
/// It uses the player's `actions`, `position`, `favorite`, `dt`, `stick`, `mouse` and `facing`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_update(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: *const AimcastPlayer,
    filter: *const AimcastFilter,
    settings: *const AimcastLockSettings,
    sight: *mut AimcastSight,
    lock: *mut AimcastLock,
    report: *mut AimcastLockReport,
    report_size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires each pointer to be null or valid.
    guard(|| unsafe {
        let (input, mut state) = (player::read(player)?.lock_input()?, state::read(lock)?);
        let (lock, out) = (fixed_output(lock, "lock")?, output(report, report_size, "report")?);
        out.write(searching(world, camera, player, filter, settings, sight, |search, sight| {
            AimcastLockReport::new(state.update(search, sight, &input), &state, search)
        })?);
        lock.write(state.into());
        Ok(())
    })
}

/// Locks on to `entity` wherever it is, or lets go if that is 0. `lock_point` is one of its lock points, or
/// `AIMCAST_NO_LOCK_POINT` for the best. The next update reports the change, and holds the lock by the usual rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_set(
    world: AimcastWorld,
    lock: *mut AimcastLock,
    entity: AimcastEntity,
    lock_point: u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let (mut state, out) = unsafe { (state::read(lock)?, fixed_output(lock, "lock")?) };
        state.set(registry::read(world, |world| match entity {
            0 => Ok(Target::default()),
            _ => Ok(Target::new(aimed_at(world, entity, lock_point)?.0, lock_point)),
        })?);
        out.write(state.into());
        Ok(())
    })
}

/// The arguments called `entity` and `lock_point`: the entity, and where its point is.
pub(crate) fn aimed_at(world: &World, id: AimcastEntity, point: u32) -> Result<(EntityRef<'_>, glam::DVec3)> {
    let entity = world.entities.find(Id(id), "entity")?;
    let position = targeting::aim_point(entity, point).ok_or_else(|| {
        error!(
            InvalidArgument,
            "lock_point is {point}, but the entity has {} lock points",
            entity.lock_points().count()
        )
    })?;
    Ok((entity, position))
}
