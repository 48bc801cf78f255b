//! Aim assist and bullet magnetism.

use glam::DVec2;

use super::{AimcastAssistSettings, AimcastPlayer, AimcastSight, assist_settings, player, sight};
use crate::base::error::Result;
use crate::ffi::camera::{self, AimcastCamera};
use crate::ffi::queries::{AimcastFilter, filter};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{
    AimcastEntity, AimcastRay, AimcastStatus, AimcastVec3, AimcastWorld, check, registry,
};
use crate::targeting::Aim;
use crate::targeting::assist::{self, Assist, Input, flags};
use crate::targeting::magnetism::{self, Bend};

/// One frame's assist. Angles are as the host counts them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastAssist {
    /// The target in view whose zones hold the crosshair, or 0. Pass it back as `AimcastPlayer.favorite`.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The degrees to turn, in place of the player's own: theirs, slowed, plus tracking, the pull and the snap.
    pub look_yaw: f64,
    pub look_pitch: f64,
    /// 1 in the inner zone, falling to 0 at the edge of the outer one, times the factors for the range and the sights.
    /// It does not depend on looking or moving.
    pub strength: f64,
    /// The share of the player's turn that was taken away.
    pub slowdown: f64,
    /// The degrees that the pull added.
    pub pull_yaw: f64,
    pub pull_pitch: f64,
    /// The degrees that tracking added.
    pub tracking_yaw: f64,
    pub tracking_pitch: f64,
    /// The degrees that the snap added.
    pub snap_yaw: f64,
    pub snap_pitch: f64,
    /// The target's visible point that is nearest to the aim, or zero with no target.
    pub aim_point: AimcastVec3,
    /// The unit direction of the aim after the turn and `attraction`, with or without a target.
    pub aim_direction: AimcastVec3,
}

/// A shot, bent on to a target.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastBend {
    /// The target that the shot hits. If it is 0, `direction` is the ray's own and every other field is 0.
    pub entity: AimcastEntity,
    pub user_data: u64,
    /// The index of the part that `point` is on.
    pub part: u32,
    pub reserved: u32,
    /// The unit direction to fire in.
    pub direction: AimcastVec3,
    /// Where the shot hits.
    pub point: AimcastVec3,
    /// The degrees by which it was bent.
    pub angle: f64,
}

plain!(AimcastAssist, AimcastBend);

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
        tracking_yaw: 0.0,
        tracking_pitch: 0.0,
        snap_yaw: 0.0,
        snap_pitch: 0.0,
        aim_point: AimcastVec3::ZERO,
        aim_direction: AimcastVec3::ZERO,
    };
}

impl Growable for AimcastBend {
    const DEFAULT: Self = Self {
        entity: 0,
        user_data: 0,
        part: 0,
        reserved: 0,
        direction: AimcastVec3::ZERO,
        point: AimcastVec3::ZERO,
        angle: 0.0,
    };
}

impl From<Assist> for AimcastAssist {
    fn from(assist: Assist) -> Self {
        Self {
            entity: assist.entity.0,
            user_data: assist.user_data,
            look_yaw: assist.look.x,
            look_pitch: assist.look.y,
            strength: assist.strength,
            slowdown: assist.slowdown,
            pull_yaw: assist.pull.x,
            pull_pitch: assist.pull.y,
            tracking_yaw: assist.tracking.x,
            tracking_pitch: assist.tracking.y,
            snap_yaw: assist.snap.x,
            snap_pitch: assist.snap.y,
            aim_point: assist.aim_point.into(),
            aim_direction: assist.aim_direction.into(),
        }
    }
}

impl From<Bend> for AimcastBend {
    fn from(Bend { entity, user_data, part, direction, point, angle }: Bend) -> Self {
        let (direction, point, angle) = (direction.into(), point.into(), angle.to_degrees());
        Self { entity: entity.0, user_data, part, reserved: 0, direction, point, angle }
    }
}

fn input(player: &AimcastPlayer) -> Result<Input> {
    Ok(Input {
        stance: player.stance()?,
        velocity: check::point(player.velocity, "player.velocity")?,
        dt: player.dt()?,
        look: DVec2::new(
            check::number(player.look_yaw, "player.look_yaw")?,
            check::number(player.look_pitch, "player.look_pitch")?,
        ),
        movement: check::length(player.movement, "player.movement")?,
        aiming: check::length(player.aiming, "player.aiming")?,
        aiming_time: check::length(player.aiming_time, "player.aiming_time")?,
    })
}

/// Adjusts one frame of the player's aim, toward a target in sight. Only the snap and attraction act while they neither
/// look nor move. It uses the player's `position`, `velocity`, `favorite`, `dt`, `look_yaw`, `look_pitch`, `movement`,
/// `aiming`, `aiming_time` and own aim. `filter`, `settings` and `sight` may be null. The camera may be orthographic or
/// null only if the player has an aim of their own.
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
        let (out, view, player, filter, cache) = unsafe {
            (
                output(assist, assist_size, "assist")?,
                if camera.is_null() { None } else { Some(camera::read_setup(camera)?) },
                player::read(player)?,
                filter::read(filter)?,
                sight::optional(sight)?,
            )
        };
        filter.require_nearest_rule()?;
        let input = input(&player)?;
        let found = registry::read(world, |world| {
            // SAFETY: as above.
            let settings = unsafe { assist_settings::read(settings, world) }?;
            let aim = Aim::new(view.as_ref(), &input.stance, settings.has(flags::PLANAR), &world.conventions)
                .ok_or_else(|| {
                    error!(InvalidArgument, "camera is null, and player.aim_direction gives no direction")
                })?;
            ensure!(
                aim.is_own || !view.as_ref().is_some_and(|view| view.is_parallel()),
                "camera is orthographic; aim assist needs a lens with a field of view, or player.aim_direction"
            );
            Ok(assist::assist(world, &aim, &filter, &settings, &input, cache))
        })?;
        out.write(found.into());
        Ok(())
    })
}

/// Bullet magnetism: bends `ray` by at most `settings->bend_angle`, on to the nearest visible point of a target within
/// the ray's length. If the result names an entity, a ray cast along its direction with the same filter hits that
/// entity. Whatever the filter hits is cover, and so is what blocks sight on `settings->sight_layers`. `filter`,
/// `settings` and `sight` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_assist_bend(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: *const AimcastFilter,
    settings: *const AimcastAssistSettings,
    sight: *mut AimcastSight,
    bend: *mut AimcastBend,
    bend_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (out, ray, filter, cache) = unsafe {
            let out = output(bend, bend_size, "bend")?;
            (out, check::ray(pointers::read(ray, "ray")?)?, filter::read(filter)?, sight::optional(sight)?)
        };
        filter.require_nearest_rule()?;
        let found = registry::read(world, |world| {
            // SAFETY: as above.
            let settings = unsafe { assist_settings::read(settings, world) }?;
            Ok(magnetism::bend(world, &ray, &filter, &settings, cache))
        })?;
        out.write(found.into());
        Ok(())
    })
}
