//! Turning the view toward a lock.

use glam::DVec2;

use super::settings::{self, in_order};
use super::{AimcastLock, AimcastPlayer, player, state};
use crate::base::error::Result;
use crate::base::limits::MIN_SCALE;
use crate::camera::Angles;
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastVec2, AimcastWorld, check, registry};
use crate::targeting;
use crate::targeting::steer::{Goal, Settings};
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
    /// If the camera would look this close past its pivot, the target is shown above the anchor, clear of the pawn's
    /// head. That leaves first-person and shoulder cameras alone. Default 0.5 m; 0 for never.
    pub body_radius: f64,
    /// The time in which the angle that is left halves. Default 0.07; 0 for as fast as `max_speed` allows.
    pub half_life: f64,
    /// In degrees a second, for yaw and for pitch. Default 540; may be infinite.
    pub max_speed: f64,
    /// The most that the view is steered above level, and below it: up to 90. Default 50 and 60.
    pub max_look_up: f64,
    pub max_look_down: f64,
    /// How far below level recentring looks. Default 10.
    pub rest_look_down: f64,
    /// Yaw stays put while the target is this close to the upright line through the pivot, or nearly overhead, and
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
    /// The degrees that are still to go.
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
        Self {
            struct_size: size_of::<Self>() as u32,
            reserved: 0,
            anchor: AimcastVec2::ZERO,
            body_radius: 0.5 * metre,
            half_life: 0.07,
            max_speed: 540.0,
            max_look_up: 50.0,
            max_look_down: 60.0,
            rest_look_down: 10.0,
            dead_zone: 0.3 * metre,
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
/// player's `position`, `pivot_offset`, `dt`, `yaw` and `pitch`; `camera` shows it the lens, and where the camera
/// sits about the pivot. `settings` may be null.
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
        let (pawn, dt) = (player.standing()?.0, player.dt()?);
        let pivot = pawn + check::point(player.pivot_offset, "player.pivot_offset")?;
        let (yaw, pitch) =
            (check::number(player.yaw, "player.yaw")?, check::number(player.pitch, "player.pitch")?);
        let (host, settings, target) = registry::read(world, |world| {
            let entity = world.entities.get(lock.target.entity);
            let target = entity.and_then(|entity| targeting::aim_point(entity, lock.target.point));
            // SAFETY: as above.
            Ok((world.conventions, unsafe { read(settings, world) }?, target))
        })?;
        let (mode, goal) = match target {
            Some(target) => {
                (AIMCAST_STEER_TRACKING, Some(Goal::facing(target, pivot, &camera, &settings, &host)))
            }
            None if lock.recenter_for > 0.0 => {
                (AIMCAST_STEER_RECENTERING, Some(Goal::rest(lock.recenter_yaw, &settings)))
            }
            None => (AIMCAST_STEER_IDLE, None),
        };
        let now = Angles::from_host(yaw, pitch, &host);
        let (turn, left) = goal.map(|goal| goal.approach(now, dt, &settings)).unwrap_or_default();
        let [turn_yaw, turn_pitch] = turn.to_host(&host);
        let (yaw, pitch) = (yaw + turn_yaw, pitch + turn_pitch);
        let bearing = target.and_then(|target| Angles::of(target - pawn, &host));
        let bearing = bearing.map_or(yaw, |to| yaw + libm::remainder(to.to_host(&host)[0] - yaw, 360.0));
        out.write(AimcastSteering { mode, reserved: 0, yaw, pitch, remaining: left.to_degrees(), bearing });
        Ok(())
    })
}

unsafe fn read(settings: *const AimcastSteerSettings, world: &World) -> Result<Settings> {
    // SAFETY: passed on from the caller.
    let raw = unsafe { settings::scaled(settings, world, AimcastSteerSettings::defaults) }?;
    check::reserved(raw.reserved, "settings.reserved")?;
    let share = |value, name| check::within(value, -1.0..=1.0, name);
    let tilt = |value, name| check::within(value, -90.0..=90.0, name).map(f64::to_radians);
    let settings = Settings {
        anchor: DVec2::new(
            share(raw.anchor.x, "settings.anchor.x")?,
            share(raw.anchor.y, "settings.anchor.y")?,
        ),
        body_radius: check::length(raw.body_radius, "settings.body_radius")?,
        half_life: check::length(raw.half_life, "settings.half_life")?,
        max_speed: check::within(raw.max_speed, MIN_SCALE..=f64::INFINITY, "settings.max_speed")?
            .to_radians(),
        max_look_up: tilt(raw.max_look_up, "settings.max_look_up")?,
        max_look_down: tilt(raw.max_look_down, "settings.max_look_down")?,
        rest_look_down: tilt(raw.rest_look_down, "settings.rest_look_down")?,
        dead_zone: check::length(raw.dead_zone, "settings.dead_zone")?,
    };
    // Either limit may be negative, for a camera that never looks level, but they must leave some room.
    in_order((-raw.max_look_down, "max_look_down, negated"), (raw.max_look_up, "max_look_up"))?;
    Ok(settings)
}
