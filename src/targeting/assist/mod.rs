//! Aim assist: slows the aim over a target, follows the target's motion, and draws the aim in.
//!
//! ```text
//! zones      how far the assist reaches, and how strong it is
//! target     the points of the target that the aim is led to
//! turn       slowdown, tracking, the pull, the snap and attraction
//! gimbal     between turns and directions
//! ```

mod gimbal;
mod settings;
mod target;
mod turn;
mod zones;

use glam::{DVec2, DVec3};

use self::gimbal::Gimbal;
pub use self::settings::{Settings, flags};
use self::target::Target;
use self::turn::{Frame, Terms};
use self::zones::Zones;
use super::best_first::Key;
use super::nearest::{self, Fan, Samples};
use super::sight::{TraceCache, Tracer, Visibility};
use super::{Aim, Stance, TargetSearch};
use crate::base::conventions::Conventions;
use crate::base::ids::Id;
use crate::blocks::ShapeKind;
use crate::camera::Angles;
use crate::query::Filter;
use crate::world::World;

/// A target is looked for at no more than this many degrees from the aim, since a gap is the tangent of its angle.
const MAX_ANGLE: f64 = 89.9;

/// One frame of a player. `AimcastPlayer` documents each field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub stance: Stance,
    pub velocity: DVec3,
    pub dt: f64,
    /// A yaw and a pitch, in the host's degrees.
    pub look: DVec2,
    pub movement: f64,
    pub aiming: f64,
    pub aiming_time: f64,
}

/// `AimcastAssist` documents each field. Turns are a yaw and a pitch, in the host's degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assist {
    pub entity: Id,
    pub user_data: u64,
    pub look: DVec2,
    pub strength: f64,
    pub slowdown: f64,
    pub tracking: DVec2,
    pub pull: DVec2,
    pub snap: DVec2,
    pub aim_point: DVec3,
    pub aim_direction: DVec3,
}

/// Assists one frame. `aim` must not be that of a parallel lens.
pub fn assist(
    world: &World,
    aim: &Aim<'_>,
    filter: &Filter<'_>,
    settings: &Settings,
    input: &Input,
    cache: Option<&mut TraceCache>,
) -> Assist {
    let (host, meter) = (&world.conventions, world.conventions.units_per_meter);
    let (zones, gimbal) = (Zones::new(settings, aim, input, meter), Gimbal::new(aim, host));
    let look = (input.look * DVec2::new(host.yaw_sign, host.pitch_sign)).map(f64::to_radians);
    let rules = zones.rules(world, input);
    let search = TargetSearch::new(world, aim, filter, &rules, &input.stance);
    let fan = Fan::new(aim, 0.0, meter);

    let examine = |tracer: &mut Tracer<'_>, key: &Key| {
        let Some(entity) = search.entity(key.entity) else { return Visibility::Hidden };
        let angle =
            zones.reach(key.distance) + if key.entity == search.favorite { rules.stickiness } else { 0.0 };
        let reach = libm::tan(angle.min(MAX_ANGLE).to_radians());
        nearest::exposure(tracer, &fan, entity, reach, Samples::ASSIST).map(|exposure| {
            let target = Target { entity, exposure, aim, fan: &fan, meter };
            (key.score + Fan::degrees_added_by_cover(&exposure), (target, key.distance))
        })
    };
    let occluders = Tracer::occluders(filter, ShapeKind::Visual, settings.sight_layers);
    let found = Tracer::run(world, aim, Some(&occluders), cache, |tracer| {
        let (target, distance) = nearest::best(tracer, |top| search.gather(top), examine).best?;
        let angle = libm::atan(target.exposure.visible.gap);
        let strength = zones.strength(angle, distance);
        let frame = Frame {
            settings,
            input,
            target: &target,
            gimbal: &gimbal,
            look,
            lens_height: zones.lens_height,
            height: zones.height(distance),
            strength,
            is_snapping: zones.snaps(angle),
        };
        let (entity, aim_point) = (target.entity, target.exposure.visible.point);
        let found = Assist {
            entity: entity.id(),
            user_data: entity.user_data(),
            strength,
            aim_point,
            ..Assist::default()
        };
        Some((found, frame.terms(tracer)))
    });

    let (found, Terms { slowdown, tracking, pull, snap, attraction }) =
        found.ok().flatten().unwrap_or_default();
    let added = tracking + pull + snap;
    let turn = look * (1.0 - slowdown) + added + attraction;
    Assist {
        look: input.look * (1.0 - slowdown) + to_host(added, host),
        slowdown,
        tracking: to_host(tracking, host),
        pull: to_host(pull, host),
        snap: to_host(snap, host),
        aim_direction: if turn == DVec2::ZERO { aim.direction } else { gimbal.direction(turn) },
        ..found
    }
}

fn to_host(turn: DVec2, host: &Conventions) -> DVec2 {
    Angles { yaw: turn.x, pitch: turn.y }.to_host(host).into()
}
