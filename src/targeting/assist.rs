//! Aim assist: slows the view over a target, and draws it in.

use glam::{DVec2, DVec3};

use super::body::NO_POINT;
use super::sight::{Tracer, VisiblePoint};
use super::steer::ease;
use super::{Gather, Rank, TargetSearch, body, choose};
use crate::base::ids::Id;
use crate::base::math;
use crate::camera::{Angles, Camera};
use crate::entities::EntityRef;

/// Turning this many viewport heights a second counts as full input.
const FULL_INPUT: f64 = 0.25;

/// The pull undoes at most this share of a turn away from the target, so the player can always leave.
const MOST_RESISTANCE: f64 = 0.5;

/// The last target is kept until another is nearer by this share of the outer zone.
const STICKINESS: f64 = 0.25;

/// `AimcastAssistSettings` documents each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub sight_layers: u32,
    pub max_distance: f64,
    pub inner_zone: f64,
    pub outer_zone: f64,
    pub slowdown: f64,
    pub pull: f64,
    pub max_pull_speed: f64,
}

/// One frame of a player's input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub dt: f64,
    /// The turn that the player asked for, in radians to the right and up.
    pub look: DVec2,
    /// From 0 to 1.
    pub movement: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assist {
    pub entity: Id,
    pub user_data: u64,
    /// 1 in the inner zone, falling to 0 at the outer one's edge.
    pub strength: f64,
    /// The share of the player's turn that is taken away.
    pub slowdown: f64,
    /// What is added to the turn, in radians to the right and up.
    pub pull: DVec2,
}

/// The settings as one camera sees them.
pub struct Zones<'a> {
    settings: &'a Settings,
    /// The radians that a viewport's height stands for at the crosshair.
    height: f64,
    /// How targets are chosen.
    pub rules: super::Settings,
}

impl<'a> Zones<'a> {
    pub fn new(settings: &'a Settings, camera: &Camera) -> Self {
        let height = 2.0 * camera.viewport.half.y / camera.pixels_per_unit(camera.position + camera.forward);
        let outer = libm::atan(settings.outer_zone * height).to_degrees();
        let rules = super::Settings {
            gather: Gather::Cone,
            cone_angle: outer,
            priority_weight: 0.0,
            rank: Rank::Silhouette,
            capture_distance: settings.max_distance,
            break_distance: settings.max_distance,
            stickiness: STICKINESS * outer,
            ..super::Settings::defaults(1.0)
        };
        Self { settings, height, rules }
    }

    /// The assist for a frame. `search` goes by [`Zones::rules`].
    pub fn assist(&self, search: &TargetSearch<'_>, tracer: &mut Tracer<'_>, input: &Input) -> Assist {
        let Some((entity, seen)) = choose::best(search, tracer).best else { return Assist::default() };
        let (settings, view) = (self.settings, search.aim);
        let angle = view.silhouette(entity).angle;
        let zones = [settings.inner_zone, settings.outer_zone].map(|zone| libm::atan(zone * self.height));
        let strength = 1.0 - ease(angle, zones);
        let found =
            Assist { entity: entity.id(), user_data: entity.user_data(), strength, ..Assist::default() };
        if input.look == DVec2::ZERO && input.movement == 0.0 {
            return found;
        }
        let pull = self.pull(error(search, entity, seen), strength, input);
        let slowdown = settings.slowdown * strength;
        Assist { slowdown, pull: limit_resistance(pull, input.look * (1.0 - slowdown)), ..found }
    }

    /// The part of `error` to take up in this frame: never all of it, so the pull cannot overshoot.
    fn pull(&self, error: DVec2, strength: f64, input: &Input) -> DVec2 {
        // The seconds of this frame that count: all of them at full input.
        let looking = input.look.length() / (FULL_INPUT * self.height);
        let time = strength * looking.max(input.movement * input.dt).min(input.dt);
        let most = self.settings.max_pull_speed * self.height * time;
        (error * -libm::expm1(-self.settings.pull * time)).clamp_length_max(most)
    }
}

/// The turn that would put the crosshair where the pull leads: on a part that is in view.
fn error(search: &TargetSearch<'_>, entity: EntityRef<'_>, seen: VisiblePoint) -> DVec2 {
    let (view, host) = (search.aim, &search.world.conventions);
    let is_center = seen.lock_point == NO_POINT && seen.position == body::center(entity);
    let aim = if is_center { on_spine(entity, view.origin, view.direction, host.up) } else { seen.position };
    match (Angles::of(view.direction, host), Angles::of(aim - view.origin, host)) {
        (Some(now), Some(goal)) => {
            DVec2::new(libm::remainder(goal.yaw - now.yaw, std::f64::consts::TAU), goal.pitch - now.pitch)
        }
        _ => DVec2::ZERO,
    }
}

/// The point of an entity's upright middle line that is level with the crosshair. Pulling there keeps the aim
/// on a strafing target without dragging it from the head to the belly.
fn on_spine(entity: EntityRef<'_>, eye: DVec3, forward: DVec3, up: DVec3) -> DVec3 {
    let (center, half) = (entity.bounds().center(), entity.bounds().half());
    let tall = half.dot(up).abs();
    let spine = tall - 0.5 * half.min_element();
    let level = |vector: DVec3| (vector - up * vector.dot(up)).length();
    let aimed = level(center - eye) * forward.dot(up) / level(forward) - (center - eye).dot(up);
    center + up * math::greater(-spine, math::lesser(spine, aimed))
}

fn limit_resistance(pull: DVec2, look: DVec2) -> DVec2 {
    let Some(away) = look.try_normalize() else { return pull };
    pull + away * (-pull.dot(away) - MOST_RESISTANCE * look.length()).max(0.0)
}
