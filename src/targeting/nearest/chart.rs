//! A chart names each line of sight by a place in a plane, as a camera does by pixels.

use glam::{BVec3, DVec2, DVec3};

use crate::base::math::Aabb;
use crate::entities::EntityRef;
use crate::shapes::{Cast, ShapeInstance};

/// A point of an entity, and where it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub place: DVec2,
    /// From the aim, in the chart's units.
    pub gap: f64,
    pub point: DVec3,
    pub part: u32,
    /// Whether the ray of `place` hits the point. Otherwise it grazes the silhouette there.
    pub is_hit: bool,
}

pub trait Chart {
    /// The place of the aim.
    fn center(&self) -> DVec2;

    fn ray(&self, place: DVec2) -> Option<Cast>;

    fn project(&self, point: DVec3) -> Option<DVec2>;

    /// The point of a part's silhouette that appears nearest to `place`, whose ray misses the part.
    fn silhouette(&self, part: &ShapeInstance<'_>, place: DVec2) -> Option<DVec3>;

    /// Gives a lower bound on the distance from `place` to whatever is within a box.
    fn min_distance(&self, place: DVec2) -> impl Fn(&Aabb) -> f64;

    /// The point to trace for a spot, and where the trace starts. `None` if it is out of sight whatever the cover.
    fn line_of_sight(&self, entity: EntityRef<'_>, spot: Spot) -> Option<(DVec3, Spot)>;

    fn gap(&self, place: DVec2) -> f64 {
        place.distance(self.center())
    }

    /// The entity's point with the least gap, whether or not it shows.
    fn nearest(&self, entity: EntityRef<'_>) -> Option<Spot> {
        self.spot(entity, self.center())
    }

    /// How far from the aim a place with a gap of `reach` can be on each axis.
    fn extent(&self, reach: f64) -> DVec2 {
        DVec2::splat(reach)
    }

    /// Where the ray of `place` hits the entity.
    fn hit(&self, entity: EntityRef<'_>, place: DVec2) -> Option<Spot> {
        let hit = entity.cast(&self.ray(place)?)?;
        Some(Spot { place, gap: self.gap(place), point: hit.contact.point, part: hit.part, is_hit: true })
    }

    /// The entity's point that appears at `place`, or else nearest to it.
    fn spot(&self, entity: EntityRef<'_>, place: DVec2) -> Option<Spot> {
        self.hit(entity, place).or_else(|| {
            let (min_distance, mut least, mut best) = (self.min_distance(place), (f64::INFINITY, 0), None);
            entity.visit_parts(
                |bounds| Some(min_distance(bounds)),
                |part, shape| {
                    if let Some(point) = self.silhouette(&shape, place)
                        && let Some(edge) = self.project(point)
                        && (edge.distance(place), part) < least
                    {
                        least = (edge.distance(place), part);
                        best = Some(Spot { place: edge, gap: self.gap(edge), point, part, is_hit: false });
                    }
                    least.0
                },
            );
            best
        })
    }

    /// The corners of a rectangle around as much of the entity as is within `reach` of the aim.
    fn window(&self, entity: EntityRef<'_>, reach: f64) -> [DVec2; 2] {
        let (Aabb { min, max }, center, extent) = (entity.bounds(), self.center(), self.extent(reach));
        let corner = |bits: u32| DVec3::select(BVec3::from([1, 2, 4].map(|bit| bits & bit == 0)), min, max);
        let all = (0..8).try_fold([DVec2::INFINITY, DVec2::NEG_INFINITY], |[low, high], bits| {
            self.project(corner(bits)).map(|place| [low.min(place), high.max(place)])
        });
        // A box that reaches behind the eye has no bounds in the chart.
        let corners = all.unwrap_or([DVec2::NEG_INFINITY, DVec2::INFINITY]);
        corners.map(|corner| corner.max(center - extent).min(center + extent))
    }
}
