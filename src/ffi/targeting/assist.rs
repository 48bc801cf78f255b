//! Aim assist.

use glam::DVec2;

use super::settings::{self, in_order};
use super::{AimcastPlayer, AimcastSight, player, sight};
use crate::base::error::Result;
use crate::blocks::ShapeKind;
use crate::camera::Angles;
use crate::ffi::camera;
use crate::ffi::camera::AimcastCamera;
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastWorld, check, registry};
use crate::targeting::assist::{Input, Settings, Zones};
use crate::targeting::{Aim, TargetSearch, Tracer};
use crate::world::World;

/// How aim is helped. Start it with `aimcast_assist_settings_init`.
///
/// Zones and speeds are in heights of the viewport, so that they keep their size on screen when the view zooms.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastAssistSettings {
    pub struct_size: u32,
    /// The layers on which entities that block sight hide a target. Default all.
    pub sight_layers: u32,
    /// From the pawn. Default 60 m; may be infinite.
    pub max_distance: f64,
    /// The assist is at full strength while the crosshair is this close to a target's silhouette. Default 0.01.
    pub inner_zone: f64,
    /// It fades to nothing at this distance from the silhouette, up to 1. Default 0.06.
    pub outer_zone: f64,
    /// The share of the player's turn that is taken away at full strength, up to 1. Default 0.4.
    pub slowdown: f64,
    /// The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone.
    pub pull: f64,
    /// The most that the pull turns in a second. Default 0.2; may be infinite.
    pub max_pull_speed: f64,
}

/// One frame's assist. Angles are as the host counts them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastAssist {
    /// The target in view whose zones hold the crosshair, or 0. Pass it back as `AimcastPlayer.favorite`.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The degrees to turn, in place of the player's own: theirs, slowed, plus the pull.
    pub look_yaw: f64,
    pub look_pitch: f64,
    /// 1 in the inner zone, falling to 0 at the edge of the outer one. It does not depend on input.
    pub strength: f64,
    /// The share of the player's turn that was taken away.
    pub slowdown: f64,
    /// The degrees that were added.
    pub pull_yaw: f64,
    pub pull_pitch: f64,
}

plain!(AimcastAssistSettings, AimcastAssist);

impl Growable for AimcastAssistSettings {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl Growable for AimcastAssist {
    const DEFAULT: Self = Self {
        entity: 0,
        user_data: 0,
        look_yaw: 0.0,
        look_pitch: 0.0,
        strength: 0.0,
        slowdown: 0.0,
        pull_yaw: 0.0,
        pull_pitch: 0.0,
    };
}

impl AimcastAssistSettings {
    const fn defaults(metre: f64) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            sight_layers: u32::MAX,
            max_distance: 60.0 * metre,
            inner_zone: 0.01,
            outer_zone: 0.06,
            slowdown: 0.4,
            pull: 4.0,
            max_pull_speed: 0.2,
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

/// Adjusts one frame of the player's aim. It does nothing while they neither look nor move, or for a target that is out
/// of sight. It uses the player's `position`, `favorite`, `dt`, `look_yaw`, `look_pitch` and `movement`. `filter`,
/// `settings` and `sight` may be null. The camera must not be orthographic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_assist_aim(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    player: *const AimcastPlayer,
    filter: *const AimcastFilter,
    settings: *const AimcastAssistSettings,
    sight: *mut AimcastSight,
    assist: *mut AimcastAssist,
    assist_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (view, player, filter, cache, out) = unsafe {
            let out = output(assist, assist_size, "assist")?;
            (
                camera::read_setup(camera)?,
                player::read(player)?,
                filter::read(filter)?,
                sight::optional(sight)?,
                out,
            )
        };
        ensure!(!view.is_parallel(), "camera is orthographic; aim assist needs a lens with a field of view");
        filter.require_nearest_rule()?;
        let (stance, dt) = (player.stance()?, player.dt()?);
        let yaw = check::number(player.look_yaw, "player.look_yaw")?;
        let pitch = check::number(player.look_pitch, "player.look_pitch")?;
        let movement = check::length(player.movement, "player.movement")?;
        let (found, host) = registry::read(world, |world| {
            // SAFETY: as above.
            let (settings, host) = (unsafe { read(settings, world) }?, world.conventions);
            let look = DVec2::new(yaw * host.yaw_sign, pitch * host.pitch_sign).map(f64::to_radians);
            let zones = Zones::new(&settings, &view.prepare());
            let aim = Aim::of_camera(&view, &host);
            let search = TargetSearch::new(world, &aim, &filter, &zones.rules, &stance);
            let occluders = Tracer::occluders(&filter, ShapeKind::Visual, settings.sight_layers);
            let found = Tracer::run(world, &aim, Some(&occluders), cache, |tracer| {
                zones.assist(&search, tracer, &Input { dt, look, movement })
            });
            Ok((found.unwrap_or_default(), host))
        })?;
        let [pull_yaw, pull_pitch] = Angles { yaw: found.pull.x, pitch: found.pull.y }.to_host(&host);
        out.write(AimcastAssist {
            entity: found.entity.0,
            user_data: found.user_data,
            look_yaw: yaw * (1.0 - found.slowdown) + pull_yaw,
            look_pitch: pitch * (1.0 - found.slowdown) + pull_pitch,
            strength: found.strength,
            slowdown: found.slowdown,
            pull_yaw,
            pull_pitch,
        });
        Ok(())
    })
}

unsafe fn read(settings: *const AimcastAssistSettings, world: &World) -> Result<Settings> {
    // SAFETY: passed on from the caller.
    let raw = unsafe { settings::scaled(settings, world, AimcastAssistSettings::defaults) }?;
    let share = |value, name| check::within(value, 0.0..=1.0, name);
    let settings = Settings {
        sight_layers: raw.sight_layers,
        max_distance: check::reach(raw.max_distance, "settings.max_distance")?,
        inner_zone: share(raw.inner_zone, "settings.inner_zone")?,
        outer_zone: share(raw.outer_zone, "settings.outer_zone")?,
        slowdown: share(raw.slowdown, "settings.slowdown")?,
        pull: check::length(raw.pull, "settings.pull")?,
        max_pull_speed: check::reach(raw.max_pull_speed, "settings.max_pull_speed")?,
    };
    in_order((settings.inner_zone, "inner_zone"), (settings.outer_zone, "outer_zone"))?;
    Ok(settings)
}
