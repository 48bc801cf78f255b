//! What a candidate scores under each ranking, and lower bounds on that score which let a search skip most of them.

use glam::DVec3;

use super::aim::{Measure, flatten};
use super::best_first::Key;
use super::body;
use super::candidates::TargetSearch;
use super::settings::Rank;
use crate::base::math;
use crate::entities::EntityRef;
use crate::shapes::Silhouette;

/// The melee ranking counts anything nearer than this many metres as this near, since the logarithm has no floor.
pub const MIN_MELEE_DISTANCE: f64 = 0.5;

/// The degrees that the melee ranking adds for an enemy at the pawn's back. The camera looks straight through such an
/// enemy, which would otherwise beat the one in front.
const BEHIND_PENALTY: f64 = 10.0;

/// The top-down ranking measures to this many metres inside the silhouette. A stick is aimed at the middle of an enemy
/// the size of a person, but at any part of a giant.
const TOP_DOWN_INSET: f64 = 0.5;

/// One entity's costly measures, each taken at most once.
pub struct Measures<'s, 'e> {
    search: &'s TargetSearch<'s>,
    pub entity: EntityRef<'e>,
    /// How far the sweep went before it touched.
    pub travel: Option<f64>,
    /// The nearest point to the pawn, and its distance.
    pub nearest: DVec3,
    pub distance: f64,
    silhouette: Option<Silhouette>,
}

impl<'s, 'e> Measures<'s, 'e> {
    #[inline(always)]
    pub fn new(search: &'s TargetSearch<'s>, entity: EntityRef<'e>) -> Self {
        let nearest = body::nearest_point(entity, search.pawn);
        Self {
            search,
            entity,
            travel: None,
            nearest,
            distance: nearest.distance(search.pawn),
            silhouette: None,
        }
    }

    fn silhouette(&mut self) -> Silhouette {
        *self.silhouette.get_or_insert_with(|| self.search.aim.silhouette(self.entity))
    }

    /// Whether any point of the entity is within `angle` degrees of the aim.
    pub fn is_within(&mut self, angle: f64) -> bool {
        /// Leaves whatever rounding could decide to the exact test.
        const MARGIN: f64 = 1e-6;
        // The other rankings have no use for the silhouette, and the nearest point usually settles the question.
        let TargetSearch { aim, settings, .. } = self.search;
        settings.rank != Rank::Silhouette && aim.angle_to(self.nearest).to_degrees() < angle - MARGIN
            || self.silhouette().angle.to_degrees() <= angle
    }

    /// Whether an aim point, or the point nearest the middle of the view, is in the viewport. With no camera, all is.
    pub fn is_on_screen(&mut self) -> bool {
        let aim = self.search.aim;
        let Some(view) = aim.view else { return true };
        let shows = |point| aim.camera().is_some_and(|camera| camera.project(point).on_screen);
        // A silhouette at the eye has no pixel, but an entity that the camera is inside fills the screen.
        let shows_edge = |silhouette: Silhouette| silhouette.angle == 0.0 || shows(silhouette.point);
        let is_known_to_show = !aim.is_own && self.silhouette.is_some_and(shows_edge);
        is_known_to_show
            || body::aim_points(self.entity).any(|point| shows(point.position))
            || shows_edge(match aim.is_own {
                true => super::Aim::of_camera(view, &self.search.world.conventions).silhouette(self.entity),
                false => self.silhouette(),
            })
    }

    #[inline]
    pub fn key(&mut self) -> Key {
        let TargetSearch { settings, aim, world, favorite, .. } = self.search;
        let meter = world.conventions.units_per_meter;
        let to_origin = |position| aim.angle_to(position).to_degrees();
        let (angle, mut score, depth) = match settings.rank {
            Rank::Silhouette => {
                let Silhouette { angle, point } = self.silhouette();
                (angle.to_degrees(), angle.to_degrees(), aim.depth(point))
            }
            Rank::Origin => {
                let position = self.entity.pose().position;
                let angle = to_origin(position);
                (angle, angle, aim.depth(position))
            }
            Rank::First => {
                (to_origin(self.entity.pose().position), self.travel.unwrap_or(self.distance) / meter, 0.0)
            }
            Rank::Melee => {
                let angle = self.melee_angle();
                let is_behind = settings.is_close(self.distance) && self.search.is_behind_pawn(self.entity);
                let penalty = if is_behind { BEHIND_PENALTY } else { 0.0 };
                (angle, angle + nearness(self.search, self.distance) + penalty, self.distance)
            }
            Rank::TopDown => {
                let angle = self.top_down_angle();
                (angle, angle, self.distance)
            }
        };
        if settings.distance_weight > 0.0 {
            score += settings.distance_weight * self.distance / meter;
        }
        let stickiness = if self.entity.id() == *favorite { settings.stickiness } else { 0.0 };
        let bonus = settings.priority_weight * self.entity.priority() + stickiness;
        Key { angle, distance: self.distance, ..Key::new(self.entity, score - bonus, depth) }
    }

    /// The yaw to the entity's edge, plus a fraction of the pitch to its upright middle line. A player who fights
    /// on the ground chooses by yaw, and leaves the pitch wherever it happens to be.
    #[inline(never)]
    fn melee_angle(&mut self) -> f64 {
        let TargetSearch { aim, settings, .. } = self.search;
        if aim.measure != Measure::Spherical {
            return self.silhouette().angle.to_degrees();
        }
        let bounds = self.entity.bounds();
        let yaw =
            body::bearing(self.entity, bounds.center(), aim.origin, aim.level_direction(), aim.up).to_edge();
        let offset = bounds.center() - aim.origin;
        let (run, rise, half_height) =
            (flatten(offset, aim.up).length(), offset.dot(aim.up), bounds.half().dot(aim.up.abs()));
        // Both of these are in the upright plane through the entity, as a run and a rise.
        let view = glam::dvec2(flatten(aim.direction, aim.up).length(), aim.direction.dot(aim.up));
        let level_with_view = math::lesser(rise + half_height, run * view.y / view.x);
        let nearest = glam::dvec2(run, math::greater(rise - half_height, level_with_view));
        let pitch = libm::atan2(view.perp_dot(nearest).abs(), view.dot(nearest));
        (yaw + settings.pitch_weight * pitch).to_degrees()
    }

    /// The yaw to the entity's core: its silhouette, inset on each side but never past its centre.
    #[inline(never)]
    fn top_down_angle(&mut self) -> f64 {
        let TargetSearch { aim, world, .. } = self.search;
        if let Measure::Parallel(_) = aim.measure {
            return self.silhouette().angle.to_degrees();
        }
        let center = body::center(self.entity);
        let bearing = body::bearing(self.entity, center, aim.origin, aim.level_direction(), aim.up);
        let range = flatten(center - aim.origin, aim.up).length();
        let inset = libm::atan2(TOP_DOWN_INSET * world.conventions.units_per_meter, range);
        let core = math::greater(0.0, bearing.half_width - inset);
        math::greater(0.0, bearing.to_center - core).to_degrees()
    }
}

/// The melee ranking's term for distance. It is logarithmic, so that 2 m against 4 m counts as much as 10 against 20.
fn nearness(search: &TargetSearch<'_>, distance: f64) -> f64 {
    let meters = distance / search.world.conventions.units_per_meter;
    search.settings.nearness_weight * libm::log(math::greater(MIN_MELEE_DISTANCE, meters))
}

/// A lower bound on the score of an entity that is not the favourite, found without reading its shapes.
#[inline(always)]
pub fn min_of_entity(search: &TargetSearch<'_>, entity: EntityRef<'_>) -> f64 {
    let TargetSearch { aim, settings, world, .. } = search;
    let measure = match settings.rank {
        Rank::Silhouette => aim.min_angle(entity.loose_sphere()).to_degrees(),
        Rank::Origin => aim.min_angle((entity.pose().position, 0.0)).to_degrees(),
        Rank::First | Rank::TopDown => 0.0,
        Rank::Melee => min_melee_score(search, entity.loose_sphere()),
    };
    // Priorities are in a cache line of their own, which is not read in a world that has none.
    if world.entities.has_priorities() {
        measure - settings.priority_weight * entity.priority()
    } else {
        measure
    }
}

#[inline(never)]
fn min_melee_score(search: &TargetSearch<'_>, (center, radius): (DVec3, f64)) -> f64 {
    let aim = search.aim;
    let yaw = match aim.measure {
        Measure::Spherical => {
            body::min_sine(DVec3::ZERO, aim.level_direction(), (flatten(center - aim.origin, aim.up), radius))
        }
        _ => aim.min_angle((center, radius)),
    };
    yaw.to_degrees() + nearness(search, center.distance(search.pawn) - radius)
}
