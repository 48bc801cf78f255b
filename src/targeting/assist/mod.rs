//! Aim assist: slows the aim over a target, follows the target's motion, and draws the aim in.
//!
//! ```text
//! mod        chooses the target, and finds the strength
//! target     the points of it that the aim is led to
//! turn       slowdown, tracking, the pull, the snap and attraction
//! gimbal     between turns and directions
//! ```

mod gimbal;
mod settings;
mod target;
mod turn;

use glam::{DVec2, DVec3};

use self::gimbal::Gimbal;
pub use self::settings::{Settings, flags};
use self::target::Target;
use self::turn::{Frame, Terms};
use super::best_first::Key;
use super::nearest::{self, Fan, Samples};
use super::sight::{TraceCache, Tracer, Visibility};
use super::steer::ease;
use super::{Aim, Stance, TargetSearch};
use crate::base::conventions::Conventions;
use crate::base::ids::Id;
use crate::blocks::ShapeKind;
use crate::camera::Angles;
use crate::query::Filter;
use crate::world::World;

/// A target is looked for at no more than this many degrees from the aim, since a gap is the tangent of its angle.
const MAX_ANGLE: f64 = 89.9;

/// Tracking carries the aim along with the favourite, so a wrong one could be kept for good. A player who is this many
/// metres nearer to another enemy means the other.
const MAX_STICKINESS: f64 = 1.0;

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
    let (zones, gimbal) = (Zones::new(settings, aim, input), Gimbal::new(aim, host));
    let look = (input.look * DVec2::new(host.yaw_sign, host.pitch_sign)).map(f64::to_radians);
    let rules = zones.rules(world, aim, input.stance.favorite);
    let search = TargetSearch::new(world, aim, filter, &rules, &input.stance);
    let fan = Fan::new(aim, 0.0, meter);

    let examine = |tracer: &mut Tracer<'_>, key: &Key| {
        let Some(entity) = search.entity(key.entity) else { return Visibility::Hidden };
        let angle = rules.cone_angle + if key.entity == search.favorite { rules.stickiness } else { 0.0 };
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
        let (strength, height) = (zones.strength(angle, distance), zones.height);
        let is_snapping = zones.snap_angle.is_some_and(|most| angle.to_degrees() <= most);
        let frame =
            Frame { settings, input, target: &target, gimbal: &gimbal, look, height, strength, is_snapping };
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

/// The settings under one frame's lens and input.
struct Zones<'a> {
    settings: &'a Settings,
    /// The radians that a viewport's height stands for at the crosshair. It is 1 for the player's own aim.
    height: f64,
    /// The inner and the outer zone, in radians.
    angles: [f64; 2],
    range: f64,
    /// In degrees, during a snap.
    snap_angle: Option<f64>,
    /// The strength at the hip or down the sights.
    max_strength: f64,
}

impl<'a> Zones<'a> {
    fn new(settings: &'a Settings, aim: &Aim<'_>, input: &Input) -> Self {
        let camera = if aim.is_own { None } else { aim.camera() };
        let height = camera.map(|camera| {
            2.0 * camera.viewport.half.y / camera.pixels_per_unit(camera.position + camera.forward)
        });
        let zoom =
            height.map_or(1.0, |height| 2.0 * libm::tan(0.5 * settings.range_fov.to_radians()) / height);
        let (height, aiming) = (height.unwrap_or(1.0), input.aiming.min(1.0));
        // A snap with no length takes the first frame.
        let is_snap_time = input.aiming_time > 0.0
            && (input.aiming_time <= input.dt || input.aiming_time - input.dt < settings.snap_time);
        Self {
            settings,
            height,
            angles: [settings.inner_zone, settings.outer_zone].map(|zone| libm::atan(zone * height)),
            range: settings.max_distance * zoom.max(1.0),
            snap_angle: (is_snap_time && input.dt > 0.0 && settings.snap_angle > 0.0)
                .then_some(settings.snap_angle),
            max_strength: settings.hip_strength + (settings.aimed_strength - settings.hip_strength) * aiming,
        }
    }

    /// How the target is chosen.
    fn rules(&self, world: &World, aim: &Aim<'_>, favorite: Id) -> super::Settings {
        let (outer, meter) = (self.angles[1].to_degrees(), world.conventions.units_per_meter);
        let tracked = world.entities.get(favorite).filter(|_| self.settings.tracking > 0.0);
        let max_stickiness = tracked.map_or(f64::INFINITY, |entity| {
            libm::atan2(MAX_STICKINESS * meter, entity.anchor().distance(aim.origin)).to_degrees()
        });
        super::Settings {
            cone_angle: outer.max(self.snap_angle.unwrap_or(0.0)),
            capture_distance: self.range,
            break_distance: self.range,
            priority_weight: self.settings.priority_weight,
            stickiness: max_stickiness.min(self.settings.stickiness * outer),
            ..super::Settings::defaults(meter)
        }
    }

    /// The strength on a target whose visible part is `angle` radians from the aim.
    fn strength(&self, angle: f64, distance: f64) -> f64 {
        let fade = match self.range.is_finite() {
            true => ease(distance, [self.range * (1.0 - self.settings.range_fade), self.range]),
            false => 0.0,
        };
        (1.0 - ease(angle, self.angles)) * (1.0 - fade) * self.max_strength
    }
}
