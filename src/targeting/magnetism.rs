//! Bullet magnetism: bends a near miss on to the nearest point of a target that the shot can reach.

use glam::{DVec2, DVec3};

use super::assist;
use super::best_first::Key;
use super::nearest::{self, Chart, Fan, Samples, Spot};
use super::sight::{TraceCache, Tracer, Visibility};
use super::{Aim, Settings, Stance, TargetSearch, flags};
use crate::base::ids::Id;
use crate::base::math::{self, Aabb, Ray};
use crate::blocks::ShapeKind;
use crate::entities::EntityRef;
use crate::query::{self, Filter, Target};
use crate::shapes::{Cast, ShapeInstance};
use crate::world::World;

/// The fraction of the greatest bend that is left unused, so that rounding cannot exceed it.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bend {
    pub entity: Id,
    pub user_data: u64,
    pub part: u32,
    pub direction: DVec3,
    pub point: DVec3,
    /// In radians.
    pub angle: f64,
}

/// The shot that is nearest to `ray` and hits a target, or else `ray` itself with no entity.
pub fn bend(
    world: &World,
    ray: &Ray,
    filter: &Filter<'_>,
    settings: &assist::Settings,
    cache: Option<&mut TraceCache>,
) -> Bend {
    let straight = Bend { direction: ray.direction, ..Bend::default() };
    let stance = Stance { pawn: ray.origin, aim_direction: Some(ray.direction), ..Stance::default() };
    let Some(aim) = Aim::new(None, &stance, false, &world.conventions) else { return straight };
    let meter = world.conventions.units_per_meter;
    let rules = Settings {
        flags: flags::ALLOW_BEHIND,
        cone_angle: settings.bend_angle,
        capture_distance: ray.max,
        break_distance: ray.max,
        priority_weight: 0.0,
        ..Settings::defaults(meter)
    };
    let search = TargetSearch::new(world, &aim, filter, &rules, &stance);
    let reach = libm::tan(settings.bend_angle.to_radians()) * (1.0 - ROUNDING);
    let shots = Shots { fan: Fan::new(&aim, reach, meter), world, filter, ray };

    let look = |tracer: &mut Tracer<'_>, key: &Key| {
        let Some(entity) = search.entity(key.entity) else { return Visibility::Hidden };
        nearest::exposure(tracer, &shots, entity, reach, Samples::BEND).map(|exposure| {
            let Spot { place, point, part, .. } = exposure.visible;
            let (direction, user_data) = (shots.fan.direction(place), key.user_data);
            let angle = math::angle_between(direction, ray.direction);
            let bend = Bend { entity: key.entity, user_data, part, direction, point, angle };
            (key.score + Fan::degrees_added_by_cover(&exposure), bend)
        })
    };
    let shape = filter.blocks.map_or(ShapeKind::Visual, |blocks| blocks.shape);
    let occluders = Tracer::occluders(filter, shape, settings.sight_layers);
    let found = Tracer::run(world, &aim, Some(&occluders), cache, |tracer| {
        nearest::best(tracer, |top| search.gather(top), look).best
    });
    found.ok().flatten().unwrap_or(straight)
}

/// The chart of the bent shots. A point counts only if the very ray that the host will cast hits it.
struct Shots<'a> {
    fan: Fan<'a>,
    world: &'a World,
    filter: &'a Filter<'a>,
    ray: &'a Ray,
}

impl Chart for Shots<'_> {
    fn center(&self) -> DVec2 {
        self.fan.center()
    }

    fn ray(&self, place: DVec2) -> Option<Cast> {
        self.fan.ray(place)
    }

    fn project(&self, point: DVec3) -> Option<DVec2> {
        self.fan.project(point)
    }

    fn silhouette(&self, part: &ShapeInstance<'_>, place: DVec2) -> Option<DVec3> {
        self.fan.silhouette(part, place)
    }

    fn min_distance(&self, place: DVec2) -> impl Fn(&Aabb) -> f64 {
        self.fan.min_distance(place)
    }

    fn line_of_sight(&self, entity: EntityRef<'_>, spot: Spot) -> Option<(DVec3, Spot)> {
        let (from, spot) = self.fan.line_of_sight(entity, spot)?;
        let shot = Ray { direction: self.fan.direction(spot.place), ..*self.ray };
        let hit = query::closest(self.world, &shot, 0.0, self.filter)?;
        let Target::Entity { id, part, .. } = hit.target else { return None };
        (id == entity.id()).then_some((from, Spot { point: hit.contact.point, part, ..spot }))
    }
}
