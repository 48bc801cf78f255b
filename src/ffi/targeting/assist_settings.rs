//! The settings of aim assist and bullet magnetism.

use super::preset;
use super::settings::{self, in_order};
use crate::base::error::Result;
use crate::ffi::support::pointers::{Growable, plain};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check};
use crate::targeting::assist::{Settings, flags};
use crate::world::World;

/// The pull leads to the nearest part, and stops while the crosshair is on the body. Lock points play no part.
pub const AIMCAST_ASSIST_FREE_ON_BODY: u32 = 1;
/// The player aims within the plane of the ground, unless `AimcastPlayer.plane_normal` names another.
pub const AIMCAST_ASSIST_PLANAR: u32 = 2;

const _: () =
    assert!(flags::FREE_ON_BODY == AIMCAST_ASSIST_FREE_ON_BODY && flags::PLANAR == AIMCAST_ASSIST_PLANAR);

/// How aim is helped. Start it with `aimcast_assist_settings_preset` or `aimcast_assist_settings_init`.
///
/// Zones and speeds are in heights of the viewport, so that they keep their size on screen when the view zooms. For the
/// player's own aim, a height is about one radian. With `tracking`, the zones of a near target grow: a height then counts
/// as at least 22 m at the target's distance.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastAssistSettings {
    pub struct_size: u32,
    /// The layers on which entities that block sight hide a target. Default all.
    pub sight_layers: u32,
    /// From the pawn. Default 60 m; may be infinite.
    pub max_distance: f64,
    /// The assist is at full strength while the crosshair is this close to a target's visible part. Default 0.01.
    pub inner_zone: f64,
    /// It fades to nothing at this distance from that part, up to 1. Default 0.06.
    pub outer_zone: f64,
    /// The share of the player's turn that is taken away at full strength, up to 1. Default 0.4.
    pub slowdown: f64,
    /// The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone.
    pub pull: f64,
    /// The most that the pull turns in a second. Default 0.2; may be infinite.
    pub max_pull_speed: f64,
    /// `AIMCAST_ASSIST_*` bits. Default none.
    pub flags: u32,
    pub reserved: u32,
    /// The share of the target's angular motion that is followed for the player, up to 1. It needs the velocities of
    /// the entity and the player. Default 0.
    pub tracking: f64,
    /// The share of the gap that `AimcastAssist.aim_direction` closes at once, up to 1. It is for a stick that sets a
    /// direction and not a turn. Default 0.
    pub attraction: f64,
    /// The player's favourite counts as nearer by this share of the outer zone, up to 1. With `tracking`, it
    /// is never more than a metre at the favourite's distance. Default 0.25.
    pub stickiness: f64,
    /// The degrees that a unit of an entity's or a lock point's priority is worth. Default 0.
    pub priority_weight: f64,
    /// The last share of the range, over which the strength fades to nothing, up to 1. Default 0.
    pub range_fade: f64,
    /// Under a narrower vertical FOV than this many degrees, up to 179, the range grows with the magnification. Default
    /// 0, for never.
    pub range_fov: f64,
    /// Scales the strength while `AimcastPlayer.aiming` is 0, up to 1. Default 1.
    pub hip_strength: f64,
    /// Scales the strength while `AimcastPlayer.aiming` is 1, up to 1. Default 1.
    pub aimed_strength: f64,
    /// As the sights come up, the view snaps to a target within this many degrees, up to 45. Default 0, for no snap.
    pub snap_angle: f64,
    /// The seconds that the snap takes. Default 0.15.
    pub snap_time: f64,
    /// The most degrees by which `aimcast_assist_bend` bends a shot, up to 45. Default 1.
    pub bend_angle: f64,
}

plain!(AimcastAssistSettings);

impl Growable for AimcastAssistSettings {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl AimcastAssistSettings {
    const fn defaults(meter: f64) -> Self {
        Self::of(Settings::defaults(meter))
    }

    const fn of(settings: Settings) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            sight_layers: settings.sight_layers,
            max_distance: settings.max_distance,
            inner_zone: settings.inner_zone,
            outer_zone: settings.outer_zone,
            slowdown: settings.slowdown,
            pull: settings.pull,
            max_pull_speed: settings.max_pull_speed,
            flags: settings.flags,
            reserved: 0,
            tracking: settings.tracking,
            attraction: settings.attraction,
            stickiness: settings.stickiness,
            priority_weight: settings.priority_weight,
            range_fade: settings.range_fade,
            range_fov: settings.range_fov,
            hip_strength: settings.hip_strength,
            aimed_strength: settings.aimed_strength,
            snap_angle: settings.snap_angle,
            snap_time: settings.snap_time,
            bend_angle: settings.bend_angle,
        }
    }
}

/// Fills `settings` with the defaults, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_assist_settings_init(
    world: AimcastWorld,
    settings: *mut AimcastAssistSettings,
    size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { settings::init(world, settings, size, AimcastAssistSettings::defaults) }
}

/// Fills `settings` with an `AIMCAST_PRESET_*`, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_assist_settings_preset(
    world: AimcastWorld,
    preset: u32,
    settings: *mut AimcastAssistSettings,
    size: usize,
) -> AimcastStatus {
    let values = |preset, meter| AimcastAssistSettings::of(Settings::preset(preset, meter));
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { preset::fill(world, preset, settings, size, values) }
}

/// Reads and checks the argument called `settings`.
pub(super) unsafe fn read(settings: *const AimcastAssistSettings, world: &World) -> Result<Settings> {
    // SAFETY: passed on from the caller.
    let raw = unsafe { settings::scaled(settings, world, AimcastAssistSettings::defaults) }?;
    let share = |value, name| check::within(value, 0.0..=1.0, name);
    check::reserved(raw.reserved, "settings.reserved")?;
    let settings = Settings {
        flags: check::flags(raw.flags, flags::ALL, "settings.flags")?,
        sight_layers: raw.sight_layers,
        max_distance: check::reach(raw.max_distance, "settings.max_distance")?,
        range_fade: share(raw.range_fade, "settings.range_fade")?,
        range_fov: check::within(raw.range_fov, 0.0..=179.0, "settings.range_fov")?,
        inner_zone: share(raw.inner_zone, "settings.inner_zone")?,
        outer_zone: share(raw.outer_zone, "settings.outer_zone")?,
        hip_strength: share(raw.hip_strength, "settings.hip_strength")?,
        aimed_strength: share(raw.aimed_strength, "settings.aimed_strength")?,
        slowdown: share(raw.slowdown, "settings.slowdown")?,
        tracking: share(raw.tracking, "settings.tracking")?,
        pull: check::length(raw.pull, "settings.pull")?,
        max_pull_speed: check::reach(raw.max_pull_speed, "settings.max_pull_speed")?,
        attraction: share(raw.attraction, "settings.attraction")?,
        stickiness: share(raw.stickiness, "settings.stickiness")?,
        priority_weight: check::length(raw.priority_weight, "settings.priority_weight")?,
        snap_angle: check::within(raw.snap_angle, 0.0..=45.0, "settings.snap_angle")?,
        snap_time: check::length(raw.snap_time, "settings.snap_time")?,
        bend_angle: check::within(raw.bend_angle, 0.0..=45.0, "settings.bend_angle")?,
    };
    in_order((settings.inner_zone, "inner_zone"), (settings.outer_zone, "outer_zone"))?;
    Ok(settings)
}
