//! Holding, switching and releasing a lock.

use super::search::with_search;
use super::{AimcastLock, AimcastLockSettings, AimcastPlayer, AimcastSight, player, state};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::entities::EntityRef;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, registry};
use crate::targeting::{self, Event, Input, NO_POINT, Reason, Report, Target, action};
use crate::world::World;

/// The lock is as it was.
pub const AIMCAST_EVENT_NONE: u32 = 0;
/// There was no target, and now there is.
pub const AIMCAST_EVENT_LOCKED: u32 = 1;
/// The lock has moved to another entity, or to another point of the same one.
pub const AIMCAST_EVENT_SWITCHED: u32 = 2;
/// There was a target, and now there is none.
pub const AIMCAST_EVENT_RELEASED: u32 = 3;
/// A lock or a switch was asked for, and did not happen. The lock is as it was.
pub const AIMCAST_EVENT_FAILED: u32 = 4;

/// The target is out of sight, and its grace time is running.
pub const AIMCAST_REPORT_HIDDEN: u32 = 1;
/// A lock or a switch is waiting for late answers about sight.
pub const AIMCAST_REPORT_WAITING: u32 = 2;
/// A lock has failed, and steering or the rig is recentring the view.
pub const AIMCAST_REPORT_RECENTERING: u32 = 4;
/// A search ran out of room before it had judged every candidate, so it may have missed a target.
pub const AIMCAST_REPORT_TRUNCATED: u32 = 8;

/// What an update did, and how the lock now stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastLockReport {
    /// An `AIMCAST_EVENT_*`.
    pub event: u32,
    /// An `AIMCAST_REASON_*`. When the lock switches by itself, this is why the last target was lost.
    pub reason: u32,
    /// `AIMCAST_REPORT_*` bits.
    pub flags: u32,
    /// The target's lock point, `AIMCAST_NO_LOCK_POINT` or `AIMCAST_ANCHOR_POINT`.
    pub lock_point: u32,
    /// The target, or 0.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The target of the report before this one, or 0. It may have been removed.
    pub previous: AimcastEntity,
    pub previous_user_data: u64,
    /// Where the lock sits: at the target's lock point, or else at its centre or its anchor.
    pub position: AimcastVec3,
    /// From the pawn to the target's nearest point.
    pub distance: f64,
    /// For how long the target has been out of sight.
    pub hidden_time: f64,
    /// A point of the target that is in view, to shoot at: `position` if that shows. While the target is hidden, or the
    /// host has yet to say, it is `position` too.
    pub aim_point: AimcastVec3,
    /// The yaw from the pawn to `position`, from -180 to 180, for facing and strafing. 0 if there is no target.
    pub bearing: f64,
    /// The player's `look_yaw` and `look_pitch` if the view should take them in this frame, and otherwise 0.
    pub look_yaw: f64,
    pub look_pitch: f64,
    /// With `AIMCAST_LOCK_PREVIEW`, while nothing is locked: what the lock button would capture, or 0.
    pub preview: AimcastEntity,
    pub preview_user_data: u64,
    /// Where that lock would sit.
    pub preview_position: AimcastVec3,
    /// Its lock point, in the same way as `lock_point`.
    pub preview_lock_point: u32,
    /// The `AIMCAST_ACTION_*` bit that the event answers, or 0 if a gesture or the lock's own rules caused it.
    pub action: u32,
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
        aim_point: AimcastVec3::ZERO,
        bearing: 0.0,
        look_yaw: 0.0,
        look_pitch: 0.0,
        preview: 0,
        preview_user_data: 0,
        preview_position: AimcastVec3::ZERO,
        preview_lock_point: 0,
        action: 0,
    };
}

impl From<Report> for AimcastLockReport {
    fn from(report: Report) -> Self {
        let (event, reason) = match report.event {
            Event::None => (AIMCAST_EVENT_NONE, Reason::None),
            Event::Locked => (AIMCAST_EVENT_LOCKED, Reason::Requested),
            Event::Switched(reason) => (AIMCAST_EVENT_SWITCHED, reason),
            Event::Released(reason) => (AIMCAST_EVENT_RELEASED, reason),
            Event::Failed(reason) => (AIMCAST_EVENT_FAILED, reason),
        };
        let [target, previous, preview] = [report.target, report.previous, report.preview]
            .map(|target| target.unwrap_or(Target { entity: Id::NONE, user_data: 0, point: NO_POINT }));
        Self {
            event,
            reason: reason as u32,
            flags: u32::from(report.hidden_time.is_some()) * AIMCAST_REPORT_HIDDEN
                + u32::from(report.is_waiting) * AIMCAST_REPORT_WAITING
                + u32::from(report.is_recentering) * AIMCAST_REPORT_RECENTERING
                + u32::from(report.is_truncated) * AIMCAST_REPORT_TRUNCATED,
            lock_point: target.point,
            entity: target.entity.0,
            user_data: target.user_data,
            previous: previous.entity.0,
            previous_user_data: previous.user_data,
            position: report.position.into(),
            distance: report.distance,
            hidden_time: report.hidden_time.unwrap_or(0.0),
            aim_point: report.aim_point.into(),
            bearing: report.bearing,
            look_yaw: report.look.x,
            look_pitch: report.look.y,
            preview: preview.entity.0,
            preview_user_data: preview.user_data,
            preview_position: report.preview_position.into(),
            preview_lock_point: preview.point,
            action: report.action,
        }
    }
}

/// Advances `lock` by one frame: captures, holds, switches and releases. Call it every frame, locked or not. It uses
/// the player's `actions`, `position`, `favorite`, `dt`, `real_dt`, `stick`, `mouse`, `facing`, `look_yaw`,
/// `look_pitch`, `target`, `target_lock_point` and own aim.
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
        let player = player::read(player)?;
        let (input, before) = (player.lock_input()?, state::read(lock)?);
        let (lock, out) = (fixed_output(lock, "lock")?, output(report, report_size, "report")?);
        let (after, report) = match input.has(action::INTERRUPT) {
            true => registry::read(world, |_| Ok(before.interrupt(&input)))?,
            false => with_search(
                world,
                camera,
                Some(player.stance()?),
                (filter, filter::read),
                settings,
                sight,
                |search, cache| {
                    check_wanted_point(search.world, &input)?;
                    Ok(before.update(search, cache, &input))
                },
            )?,
        };
        out.write(report.into());
        // A lock that is merely held does not change, and then needs no new checksum.
        if after != before {
            lock.write(after.into());
        }
        Ok(())
    })
}

/// A target that has gone is an ordinary failure, but a lock point that it never had is a mistake.
fn check_wanted_point(world: &World, input: &Input) -> Result<()> {
    let (id, point) = input.target;
    if let Some(entity) = world.entities.get(id).filter(|_| input.has(action::LOCK_TO)) {
        let count = entity.lock_points().len();
        ensure!(
            targeting::aim_point(entity, point).is_some(),
            "player.target_lock_point is {point}, but the entity has {count} lock points"
        );
    }
    Ok(())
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
            0 => Ok(None),
            _ => Ok(Some(Target::new(aimed_at(world, entity, lock_point)?.0, lock_point))),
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
