//! The lock-on camera's settings.

use glam::DVec2;

use super::preset;
use super::settings::{self, in_order};
use crate::base::error::Result;
use crate::base::limits::{MAX_COORDINATE, MAX_SCALE, MIN_SCALE};
use crate::ffi::camera::{AIMCAST_LENS_HORIZONTAL_FOV, AIMCAST_LENS_VERTICAL_FOV};
use crate::ffi::support::pointers::{Growable, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec2, AimcastWorld, check};
use crate::targeting::Preset;
use crate::targeting::rig::Settings;
use crate::world::World;

/// The host can apply only yaw and pitch. The tilt stays 0 and the boom at rest, so a high target can leave the screen.
pub const AIMCAST_RIG_ANGLES_ONLY: u32 = 1;
/// The world stops the camera: blocks by their visual shapes, and entities that have `AIMCAST_ENTITY_BLOCKS_SIGHT`.
pub const AIMCAST_RIG_COLLIDE: u32 = 2;

/// A third-person camera, and how it frames a fight. Start it with `aimcast_rig_settings_preset` or
/// `aimcast_rig_settings_init`, then describe your own lens, boom and pawn. Any field may change from one frame to the
/// next.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastRigSettings {
    pub struct_size: u32,
    /// `AIMCAST_RIG_*` bits. Default `AIMCAST_RIG_COLLIDE`.
    pub flags: u32,
    /// What `fov` spans: `AIMCAST_LENS_VERTICAL_FOV`, the default, or `AIMCAST_LENS_HORIZONTAL_FOV`.
    pub lens: u32,
    /// An entity stops the camera only if it is on one of these layers. Default all.
    pub collision_layers: u32,
    /// The player's own entity, or 0. Like the target, it never stops the camera.
    pub pawn: AimcastEntity,
    /// A collision that the host found: how far its trace got along the last view's line from `pivot` to
    /// `wanted_position`. The whole length or more means that nothing is in the way. Set it in every frame, or leave
    /// it at the default, infinite.
    pub clear_distance: f64,
    /// The camera's full field of view, under 180. Default 50.
    pub fov: f64,
    /// The viewport's width over its height. Default 16/9.
    pub aspect: f64,
    /// From the pivot back to the camera, at rest; 0 for first person. An entity's `camera_distance` takes its place
    /// while that entity is the target. Default 4 m.
    pub boom: f64,
    /// The camera's offset from the end of the boom, with x right and y up. Default (0, 0).
    pub shoulder: AimcastVec2,
    /// Camera lag: the seconds in which the pivot halves its distance from `player.position + player.pivot_offset`.
    /// A host that lags the pivot itself gives its own figure here; for a lag speed, that is 0.693 / speed. Default
    /// 0.06; 0 for none, or if `pivot_offset` already includes the lag.
    pub pivot_half_life: f64,
    /// The pawn's size. Default 1.8 m and 0.3 m.
    pub pawn_height: f64,
    pub pawn_radius: f64,
    /// How far the pawn's feet are below `player.position`: the capsule's half height, in Unreal. Default 0.
    pub feet_depth: f64,
    /// The seconds in which the camera covers half of a small turn, from rest. Default 0.14.
    pub half_life: f64,
    /// In degrees a second, for each angle. Default 450; may be infinite, or 0 for a camera that never turns.
    pub max_speed: f64,
    /// How far the camera aims ahead of a moving target, from 0 to 4. At 0 it trails the target, at the default of 1
    /// it keeps up, and above that it leaves room in front.
    pub look_ahead: f64,
    /// How far a lock point may sway about its entity, either way, without moving the camera. It grows in proportion
    /// for a point that is further from its entity's position than `pawn_height`. Default 0.35 m; 0 to follow
    /// the point exactly.
    pub sway: f64,
    /// How far below the horizontal the orbit looks when nothing needs another pitch. Default 16.
    pub rest_look_down: f64,
    /// The most that the camera is turned above the horizontal, and below it: up to 90. Default 50 and 60.
    pub max_look_up: f64,
    pub max_look_down: f64,
    /// The most that the view tilts away from the orbit's pitch, up to 90. Default 40; 0 for a host that cannot tilt.
    pub max_tilt: f64,
    /// The longest that the boom grows to fit a high target. Default 18 m; 0 for never.
    pub max_boom: f64,
    /// How far the target may be above or below the middle of the screen before the pitch changes, as a fraction of
    /// half the screen's height. Default 0.7; 0 keeps it at the crosshair.
    pub dead_zone: f64,
    /// The fraction of half the screen's height that is kept free at its top and bottom, up to 0.9. Default 0.12.
    pub screen_margin: f64,
    /// From 0 to 1: how far the boom and tilt go to keep the pawn on screen from the knees up. Default 1.
    pub pawn_weight: f64,
    /// If the pawn would cover the target, the camera swings aside until its line of sight is this many `pawn_radius`
    /// from the pawn's axis. Default 1.5; 0 for never.
    pub pawn_clearance: f64,
    /// The camera is not taken lower than this above the pawn's feet. Default 0.35 m. Make it negative for a pawn
    /// that flies, or to let the camera slide along the floor by collision.
    pub floor_clearance: f64,
    /// The radius of the camera's sphere, for `AIMCAST_RIG_COLLIDE`. Default 0.25 m.
    pub collision_radius: f64,
    /// The seconds in which the boom gets halfway back after a collision, or after growing. Default 0.35.
    pub recovery_half_life: f64,
    /// With `AIMCAST_RIG_COLLIDE`: the camera stays out behind a pillar that it will have passed within this many
    /// seconds, up to 10. It never stays for more than twice as long. Default 0.6; 0 to come in for everything.
    pub occlusion_time: f64,
}

plain!(AimcastRigSettings);

impl Growable for AimcastRigSettings {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl AimcastRigSettings {
    const fn defaults(metre: f64) -> Self {
        Self::of(Settings::preset(Preset::Default, metre))
    }

    const fn of(preset: Settings) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            flags: (preset.is_angles_only as u32 * AIMCAST_RIG_ANGLES_ONLY)
                | (preset.collides as u32 * AIMCAST_RIG_COLLIDE),
            lens: if preset.is_fov_horizontal {
                AIMCAST_LENS_HORIZONTAL_FOV
            } else {
                AIMCAST_LENS_VERTICAL_FOV
            },
            collision_layers: preset.collision_layers,
            pawn: preset.pawn,
            clear_distance: preset.clear_distance,
            fov: preset.fov,
            aspect: preset.aspect,
            boom: preset.boom,
            shoulder: AimcastVec2 { x: preset.shoulder.x, y: preset.shoulder.y },
            pivot_half_life: preset.pivot_half_life,
            pawn_height: preset.pawn_height,
            pawn_radius: preset.pawn_radius,
            feet_depth: preset.feet_depth,
            half_life: preset.half_life,
            max_speed: preset.max_speed,
            look_ahead: preset.look_ahead,
            sway: preset.sway,
            rest_look_down: preset.rest_look_down,
            max_look_up: preset.max_look_up,
            max_look_down: preset.max_look_down,
            max_tilt: preset.max_tilt,
            max_boom: preset.max_boom,
            dead_zone: preset.dead_zone,
            screen_margin: preset.screen_margin,
            pawn_weight: preset.pawn_weight,
            pawn_clearance: preset.pawn_clearance,
            floor_clearance: preset.floor_clearance,
            collision_radius: preset.collision_radius,
            recovery_half_life: preset.recovery_half_life,
            occlusion_time: preset.occlusion_time,
        }
    }
}

/// Fills `settings` with the defaults, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_rig_settings_init(
    world: AimcastWorld,
    settings: *mut AimcastRigSettings,
    size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { settings::init(world, settings, size, AimcastRigSettings::defaults) }
}

/// Fills `settings` with an `AIMCAST_PRESET_*`, in the units of `world`.
///
/// The default and melee rigs frame both fighters from behind. The shooter's looks over the right shoulder and keeps
/// the target at the crosshair. The top-down rig follows the pawn from far away, and never turns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_rig_settings_preset(
    world: AimcastWorld,
    preset: u32,
    settings: *mut AimcastRigSettings,
    size: usize,
) -> AimcastStatus {
    let values = |preset, metre| AimcastRigSettings::of(Settings::preset(preset, metre));
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { preset::fill(world, preset, settings, size, values) }
}

/// Reads and checks the argument called `settings`.
#[inline(always)]
pub(super) unsafe fn read(settings: *const AimcastRigSettings, world: &World) -> Result<Settings> {
    // SAFETY: passed on from the caller.
    let raw = unsafe { settings::scaled(settings, world, AimcastRigSettings::defaults) }?;
    let flags = check::flags(raw.flags, AIMCAST_RIG_ANGLES_ONLY | AIMCAST_RIG_COLLIDE, "settings.flags")?;
    ensure!(
        matches!(raw.lens, AIMCAST_LENS_VERTICAL_FOV | AIMCAST_LENS_HORIZONTAL_FOV),
        "settings.lens is {}; a rig takes a vertical or a horizontal field of view",
        raw.lens
    );
    let settings = Settings {
        is_angles_only: flags & AIMCAST_RIG_ANGLES_ONLY != 0,
        collides: flags & AIMCAST_RIG_COLLIDE != 0,
        is_fov_horizontal: raw.lens == AIMCAST_LENS_HORIZONTAL_FOV,
        collision_layers: raw.collision_layers,
        pawn: raw.pawn,
        clear_distance: check::reach(raw.clear_distance, "settings.clear_distance")?,
        fov: check::within(raw.fov, MIN_SCALE..=180.0 - MIN_SCALE, "settings.fov")?,
        aspect: check::within(raw.aspect, MIN_SCALE..=MAX_SCALE, "settings.aspect")?,
        boom: check::length(raw.boom, "settings.boom")?,
        shoulder: DVec2::new(
            check::number(raw.shoulder.x, "settings.shoulder.x")?,
            check::number(raw.shoulder.y, "settings.shoulder.y")?,
        ),
        pivot_half_life: check::length(raw.pivot_half_life, "settings.pivot_half_life")?,
        pawn_height: check::within(raw.pawn_height, MIN_SCALE..=MAX_COORDINATE, "settings.pawn_height")?,
        pawn_radius: check::length(raw.pawn_radius, "settings.pawn_radius")?,
        feet_depth: check::number(raw.feet_depth, "settings.feet_depth")?,
        half_life: check::length(raw.half_life, "settings.half_life")?,
        max_speed: check::reach(raw.max_speed, "settings.max_speed")?,
        look_ahead: check::within(raw.look_ahead, 0.0..=4.0, "settings.look_ahead")?,
        sway: check::length(raw.sway, "settings.sway")?,
        rest_look_down: check::within(raw.rest_look_down, -90.0..=90.0, "settings.rest_look_down")?,
        max_look_up: check::within(raw.max_look_up, -90.0..=90.0, "settings.max_look_up")?,
        max_look_down: check::within(raw.max_look_down, -90.0..=90.0, "settings.max_look_down")?,
        max_tilt: check::within(raw.max_tilt, 0.0..=90.0, "settings.max_tilt")?,
        max_boom: check::length(raw.max_boom, "settings.max_boom")?,
        dead_zone: check::within(raw.dead_zone, 0.0..=1.0, "settings.dead_zone")?,
        screen_margin: check::within(raw.screen_margin, 0.0..=0.9, "settings.screen_margin")?,
        pawn_weight: check::within(raw.pawn_weight, 0.0..=1.0, "settings.pawn_weight")?,
        pawn_clearance: check::length(raw.pawn_clearance, "settings.pawn_clearance")?,
        floor_clearance: check::number(raw.floor_clearance, "settings.floor_clearance")?,
        collision_radius: check::length(raw.collision_radius, "settings.collision_radius")?,
        recovery_half_life: check::length(raw.recovery_half_life, "settings.recovery_half_life")?,
        occlusion_time: check::within(raw.occlusion_time, 0.0..=10.0, "settings.occlusion_time")?,
    };
    in_order((-raw.max_look_down, "max_look_down, negated"), (raw.max_look_up, "max_look_up"))?;
    Ok(settings)
}
