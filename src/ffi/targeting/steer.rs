//! Steering the view.

use glam::DVec2;

use super::settings::{self, in_order};
use super::{AimcastLock, AimcastPlayer, player, state};
use crate::base::error::Result;
use crate::base::limits::MIN_SCALE;
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastVec2, AimcastWorld, check, registry};
use crate::targeting::steer::{self, Settings, Steering, Viewer};
use crate::world::World;

/// There is nothing to steer toward, and the angles are the player's own.
pub const AIMCAST_STEER_IDLE: u32 = 0;
/// The view is following the target.
pub const AIMCAST_STEER_TRACKING: u32 = 1;
/// The view is returning behind the pawn, after a lock that failed.
pub const AIMCAST_STEER_RECENTERING: u32 = 2;

/// How the view follows a lock. Start it with `aimcast_steer_settings_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastSteerSettings {
    pub struct_size: u32,
    pub reserved: u32,
    /// Where on the screen the target is brought, from -1 to 1 with x right and y up. Default (0, 0), the crosshair.
    pub anchor: AimcastVec2,
    /// If the line from the camera to the target would pass this close to the pivot, the target is shown above the
    /// anchor, clear of the pawn's head. First-person and shoulder cameras are not affected.
    /// Default 0.5 m; 0 for never.
    pub body_radius: f64,
    /// The seconds in which the remaining angle halves. Default 0.07; 0 for as fast as `max_speed` allows.
    pub half_life: f64,
    /// In degrees a second, for yaw and for pitch. Default 540; may be infinite.
    pub max_speed: f64,
    /// The most that the view is steered above the horizontal, and below it: up to 90. Default 50 and 60.
    pub max_look_up: f64,
    pub max_look_down: f64,
    /// How far below the horizontal the view looks after recentring. Default 10.
    pub rest_look_down: f64,
    /// Yaw does not change while the target is this close to the vertical line through the pivot, or nearly overhead, and
    /// follows fully from twice as far. Default 0.3 m.
    pub dead_zone: f64,
}

/// The view for this frame. Angles are as the host counts them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastSteering {
    /// An `AIMCAST_STEER_*`.
    pub mode: u32,
    pub reserved: u32,
    /// The player's angles plus this frame's turn, the short way round. They are not wrapped.
    pub yaw: f64,
    pub pitch: f64,
    /// The degrees that are still to go. If the target cannot be brought to the anchor, because it is too close or
    /// past a pitch limit, this settles at the angle between the two and not at 0.
    pub remaining: f64,
    /// The yaw from the pawn to the target, for turning the pawn; within 180 of `yaw`, and `yaw` if there is none.
    pub bearing: f64,
}

plain!(AimcastSteerSettings, AimcastSteering);

impl Growable for AimcastSteerSettings {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl Growable for AimcastSteering {
    const DEFAULT: Self = Self { mode: 0, reserved: 0, yaw: 0.0, pitch: 0.0, remaining: 0.0, bearing: 0.0 };
}

impl AimcastSteerSettings {
    const fn defaults(metre: f64) -> Self {
        let defaults = Settings::defaults(metre);
        Self {
            struct_size: size_of::<Self>() as u32,
            reserved: 0,
            anchor: AimcastVec2 { x: defaults.anchor.x, y: defaults.anchor.y },
            body_radius: defaults.body_radius,
            half_life: defaults.half_life,
            max_speed: defaults.max_speed,
            max_look_up: defaults.max_look_up,
            max_look_down: defaults.max_look_down,
            rest_look_down: defaults.rest_look_down,
            dead_zone: defaults.dead_zone,
        }
    }
}

/// Fills `settings` with the defaults, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_steer_settings_init(
    world: AimcastWorld,
    settings: *mut AimcastSteerSettings,
    size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { settings::init(world, settings, size, AimcastSteerSettings::defaults) }
}

/// Gives the view's next yaw and pitch, the same at any frame rate. Call it after `aimcast_lock_update`. It uses the
/// player's `position`, `pivot_offset`, `dt`, `yaw` and `pitch`; `camera` gives the lens and the camera's offset from
/// the pivot, and may be rolled or mirrored. `settings` may be null. For a third-person camera that lags or should
/// frame a fight, use `aimcast_rig_update` instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_steer(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: *const AimcastPlayer,
    settings: *const AimcastSteerSettings,
    lock: *const AimcastLock,
    steering: *mut AimcastSteering,
    steering_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, player, lock, out) = unsafe {
            let out = output(steering, steering_size, "steering")?;
            (camera::read(camera)?, player::read(player)?, state::read(lock)?, out)
        };
        let viewer = viewer(&player)?;
        let Steering { mode, yaw, pitch, remaining, bearing } = registry::read(world, |world| {
            // SAFETY: as above.
            Ok(steer::steer(world, &camera, &viewer, &lock, &unsafe { read(settings, world) }?))
        })?;
        out.write(AimcastSteering { mode: mode as u32, reserved: 0, yaw, pitch, remaining, bearing });
        Ok(())
    })
}

/// Checks the fields of a player that turn a view.
#[inline(always)]
pub(super) fn viewer(player: &AimcastPlayer) -> Result<Viewer> {
    let (pawn, dt) = (check::point(player.position, "player.position")?, player.dt()?);
    Ok(Viewer {
        pawn,
        pivot: pawn + check::point(player.pivot_offset, "player.pivot_offset")?,
        yaw: check::number(player.yaw, "player.yaw")?,
        pitch: check::number(player.pitch, "player.pitch")?,
        dt,
    })
}

unsafe fn read(settings: *const AimcastSteerSettings, world: &World) -> Result<Settings> {
    // SAFETY: passed on from the caller.
    let raw = unsafe { settings::scaled(settings, world, AimcastSteerSettings::defaults) }?;
    check::reserved(raw.reserved, "settings.reserved")?;
    let fraction = |value, name| check::within(value, -1.0..=1.0, name);
    let pitch = |value, name| check::within(value, -90.0..=90.0, name);
    let settings = Settings {
        anchor: DVec2::new(
            fraction(raw.anchor.x, "settings.anchor.x")?,
            fraction(raw.anchor.y, "settings.anchor.y")?,
        ),
        body_radius: check::length(raw.body_radius, "settings.body_radius")?,
        half_life: check::length(raw.half_life, "settings.half_life")?,
        max_speed: check::within(raw.max_speed, MIN_SCALE..=f64::INFINITY, "settings.max_speed")?,
        max_look_up: pitch(raw.max_look_up, "settings.max_look_up")?,
        max_look_down: pitch(raw.max_look_down, "settings.max_look_down")?,
        rest_look_down: pitch(raw.rest_look_down, "settings.rest_look_down")?,
        dead_zone: check::length(raw.dead_zone, "settings.dead_zone")?,
    };
    // Either limit may be negative, for a camera that never looks level, but they must leave some room.
    in_order((-raw.max_look_down, "max_look_down, negated"), (raw.max_look_up, "max_look_up"))?;
    Ok(settings)
}
