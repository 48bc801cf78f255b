//! The chart of the lines of sight around an aim.
//!
//! It is the gnomonic projection: a place is where its line crosses the plane one unit ahead, with x horizontal. Straight
//! edges stay straight, and a gap is the tangent of the angle from the aim.

use glam::{DVec2, DVec3};

use super::chart::{Chart, Spot};
use super::search::{COMPASS, Exposure};
use crate::base::math::{self, Aabb, Ray};
use crate::entities::EntityRef;
use crate::shapes::{Cast, ShapeInstance};
use crate::targeting::aim::{Aim, Measure};
use crate::targeting::body;

/// A point of a silhouette is moved this many metres inside it, so that a shot at it hits in spite of rounding.
const INSET: f64 = 0.01;

/// Within a plane, the cover of an entity is searched up to this slope above and below the plane.
const MAX_SLOPE: f64 = 8.0;

pub struct Fan<'a> {
    aim: &'a Aim<'a>,
    across: DVec3,
    upward: DVec3,
    inset: f64,
    /// The inset never takes a point from within this gap to beyond it.
    reach: f64,
}

impl<'a> Fan<'a> {
    /// `aim` must not be that of a parallel lens.
    pub fn new(aim: &'a Aim<'a>, reach: f64, meter: f64) -> Self {
        let across = math::unit(aim.direction.cross(aim.up));
        let across = across.unwrap_or_else(|| aim.direction.any_orthonormal_vector());
        Self { aim, across, upward: across.cross(aim.direction), inset: INSET * meter, reach }
    }

    pub fn direction(&self, place: DVec2) -> DVec3 {
        let Self { aim, across, upward, .. } = *self;
        math::kept_unit(aim.direction + across * place.x + upward * place.y).unwrap_or(aim.direction)
    }

    /// How much farther from the aim an entity's visible part is than its nearest point.
    pub fn degrees_added_by_cover(exposure: &Exposure) -> f64 {
        let added = |hidden: Spot| libm::atan(exposure.visible.gap) - libm::atan(hidden.gap);
        exposure.hidden.map_or(0.0, |hidden| added(hidden).to_degrees())
    }

    fn is_planar(&self) -> bool {
        self.aim.measure == Measure::Planar
    }

    /// A hit just inside a point of the silhouette. It keeps that point's gap.
    fn inside(&self, entity: EntityRef<'_>, edge: Spot) -> Option<Spot> {
        let mut step = self.inset / edge.point.distance(self.aim.origin);
        if edge.gap < self.reach {
            step = step.min(0.5 * (self.reach - edge.gap));
        }
        let middle = self.project(entity.part(edge.part as usize).bounds().center());
        let inward = middle.map(|middle| (middle - edge.place).clamp_length_max(step));
        // The middle of a hull's or a mesh's bounds may be outside it.
        let mut steps = inward.into_iter().chain(COMPASS.map(|way| way * step));
        steps.find_map(|step| self.hit(entity, edge.place + step)).map(|hit| Spot { gap: edge.gap, ..hit })
    }

    /// The point of a part with the least yaw. Each step looks for it at the height of the last one's result.
    fn least_yaw(&self, part: &ShapeInstance<'_>) -> Option<DVec2> {
        const STEPS: usize = 3;
        let middle = self.project(part.bounds().center()).unwrap_or_default();
        (0..STEPS).try_fold(middle, |place, _| self.project(self.silhouette(part, place.with_x(0.0))?))
    }
}

impl Chart for Fan<'_> {
    fn center(&self) -> DVec2 {
        DVec2::ZERO
    }

    fn ray(&self, place: DVec2) -> Option<Cast> {
        Some(Cast::new(
            Ray { origin: self.aim.origin, direction: self.direction(place), max: f64::INFINITY },
            0.0,
        ))
    }

    fn project(&self, point: DVec3) -> Option<DVec2> {
        /// A point with a smaller cosine is as good as beside the eye.
        const MIN_COSINE: f64 = 1e-9;
        let offset = point - self.aim.origin;
        let depth = offset.dot(self.aim.direction);
        (depth > MIN_COSINE * offset.length())
            .then(|| DVec2::new(offset.dot(self.across), offset.dot(self.upward)) / depth)
    }

    fn silhouette(&self, part: &ShapeInstance<'_>, place: DVec2) -> Option<DVec3> {
        Some(part.silhouette(self.aim.origin, self.direction(place)).point)
    }

    fn min_distance(&self, place: DVec2) -> impl Fn(&Aabb) -> f64 {
        let (origin, direction) = (self.aim.origin, self.direction(place));
        move |bounds| body::min_sine(origin, direction, body::bounding_sphere(bounds))
    }

    fn line_of_sight(&self, entity: EntityRef<'_>, spot: Spot) -> Option<(DVec3, Spot)> {
        let spot = if spot.is_hit { spot } else { self.inside(entity, spot).unwrap_or(spot) };
        self.aim.sight_start(spot.point).map(|start| (start, spot)).or_else(|| {
            let (start, hit) = self.aim.hit_past_near_plane(entity, self.direction(spot.place))?;
            Some((start, Spot { point: hit.contact.point, part: hit.part, is_hit: true, ..spot }))
        })
    }

    fn gap(&self, place: DVec2) -> f64 {
        if self.is_planar() { place.x.abs() } else { place.length() }
    }

    fn nearest(&self, entity: EntityRef<'_>) -> Option<Spot> {
        /// Smaller yaws than this are all on the part, and the one nearest to the plane is taken.
        const ON_PART: f64 = 1e-9;
        if !self.is_planar() {
            return self.spot(entity, DVec2::ZERO);
        }
        self.hit(entity, DVec2::ZERO).or_else(|| {
            let places = entity.parts().filter_map(|part| self.least_yaw(&part));
            let place = body::least(places, |place| (place.x.abs().max(ON_PART), place.y.abs()))?;
            self.spot(entity, place.with_x(0.0))
        })
    }

    fn extent(&self, reach: f64) -> DVec2 {
        DVec2::new(reach, if self.is_planar() { MAX_SLOPE } else { reach })
    }
}
