//! Picking with a finger: the entity whose visible part comes nearest to a pixel.

use glam::{DVec2, DVec3};

use super::best_first::{Key, TopKeys};
use super::body;
use super::nearest::{self, Chart, Samples, Spot};
use super::sight::Visibility;
use super::{Aim, TraceCache, Tracer};
use crate::base::ids::Id;
use crate::base::math::{self, Aabb, Ray};
use crate::camera::{Camera, Setup};
use crate::entities::{EntityRef, flags};
use crate::query::Filter;
use crate::shapes::{Cast, ShapeInstance};
use crate::world::World;

/// The score of an exact hit, which beats a point that merely lines up with the finger.
const EXACT: f64 = -1.0;

/// Sliding along a silhouette stops after this many steps, or at a step of less than this many pixels.
const MAX_SLIDES: usize = 12;
const SETTLED: f64 = 1e-4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub entity: Id,
    pub user_data: u64,
    pub is_exact: bool,
    /// In pixels.
    pub spot: Spot,
}

/// The entity in view that is nearest to `pixel`, within `radius`.
pub fn pick(
    world: &World,
    view: &Setup,
    filter: &Filter<'_>,
    cache: Option<&mut TraceCache>,
    pixel: DVec2,
    radius: f64,
) -> Option<Touch> {
    // The blocks that a plain pick would hit hide an entity, and so do the sight blockers on every layer.
    let mut occluders = *filter;
    (occluders.entities.layers, occluders.entities.required_flags) = (u32::MAX, flags::BLOCKS_SIGHT);
    let aim = Aim::of_camera(view, &world.conventions);
    let finger = Finger { camera: aim.camera()?, filter, pixel };
    let look = |tracer: &mut Tracer<'_>, key: &Key| {
        let Some(entity) = world.entities.view(key.entity, &filter.entities) else {
            return Visibility::Hidden;
        };
        nearest::exposure(tracer, &finger, entity, radius, Samples::TOUCH).map(|exposure| {
            let (spot, score) = (exposure.visible, score(&exposure.visible));
            (score, Touch { entity: key.entity, user_data: key.user_data, is_exact: score == EXACT, spot })
        })
    };
    let found = Tracer::run(world, &aim, Some(&occluders), cache, |tracer| {
        nearest::best(tracer, |top| finger.gather(world, radius, top), look)
    });
    // A tap acts once, so it waits for a late host rather than give the runner-up.
    found.ok().filter(|found| found.is_sure)?.best
}

fn score(spot: &Spot) -> f64 {
    if spot.is_hit && spot.gap == 0.0 { EXACT } else { spot.gap }
}

/// The chart of a camera's pixels.
struct Finger<'a> {
    camera: &'a Camera,
    filter: &'a Filter<'a>,
    pixel: DVec2,
}

impl Finger<'_> {
    /// Offers the entities within `radius`, by one branch and bound over the broad phase.
    fn gather(&self, world: &World, radius: f64, top: &mut TopKeys<'_>) {
        let Some(axis) = self.camera.ray_from_eye(self.pixel) else { return };
        let min_distance = self.min_distance(self.pixel);
        let min_score = |bounds: &Aabb| {
            let gap = min_distance(bounds);
            (gap <= radius && !self.is_past_far(bounds)).then_some(if gap > 0.0 { gap } else { EXACT })
        };
        world.entities.visit(&self.filter.entities, min_score, |entity| {
            if let Some(spot) = self.nearest(entity).filter(|spot| spot.gap <= radius) {
                top.offer(Key::new(entity, score(&spot), (spot.point - axis.origin).dot(axis.direction)));
            }
            top.limit()
        });
    }

    fn is_past_far(&self, bounds: &Aabb) -> bool {
        let (center, radius) = body::bounding_sphere(bounds);
        (center - self.camera.position).dot(self.camera.forward) - radius > self.camera.far()
    }

    /// The ray of `pixel`, if `point` is between its near and far ends.
    fn ray_to(&self, pixel: DVec2, point: DVec3) -> Option<Ray> {
        self.camera
            .ray(pixel)
            .filter(|ray| (0.0..=ray.max).contains(&(point - ray.origin).dot(ray.direction)))
    }

    /// The point of a part's silhouette that is the fewest pixels from `pixel`, under a lens with a field of view. It
    /// comes after whether the pixel's line crosses the part, in which case it is the crossing.
    ///
    /// Away from the middle of the view, a pixel is not the same angle wide and tall, so the least angle is not the
    /// fewest pixels. The line of sight slides along the silhouette until the gap is perpendicular to it.
    fn slide(&self, part: &ShapeInstance<'_>, pixel: DVec2) -> Option<(bool, DVec3)> {
        let (mut probe, mut best) = (pixel, None::<(f64, DVec3)>);
        for _ in 0..MAX_SLIDES {
            let Some(ray) = self.camera.ray_from_eye(probe) else { break };
            let edge = part.silhouette(ray.origin, ray.direction);
            if edge.angle == 0.0 && best.is_none() {
                return Some((true, edge.point));
            }
            let Some(seen) = self.project(edge.point).filter(|_| edge.angle > 0.0) else { break };
            let gap = pixel - seen;
            if best.is_none_or(|(least, _)| gap.length() < least) {
                best = Some((gap.length(), edge.point));
            }
            let toward = edge.point - ray.origin;
            let Some(tangent) = math::unit(ray.direction.cross(toward)) else { break };
            let beside = self.camera.project(edge.point + tangent * (1e-3 * toward.length())).pixel;
            let along = (beside - seen).normalize_or_zero();
            if gap.dot(along).abs() < SETTLED {
                break;
            }
            probe += along * gap.dot(along);
        }
        best.map(|(_, point)| (false, point))
    }
}

impl Chart for Finger<'_> {
    fn center(&self) -> DVec2 {
        self.pixel
    }

    fn ray(&self, pixel: DVec2) -> Option<Cast> {
        self.camera.ray(pixel).map(|ray| self.filter.cast(&ray, 0.0))
    }

    fn project(&self, point: DVec3) -> Option<DVec2> {
        let projection = self.camera.project(point);
        (!projection.behind).then_some(projection.pixel)
    }

    fn silhouette(&self, part: &ShapeInstance<'_>, pixel: DVec2) -> Option<DVec3> {
        let (is_crossed, point) = if self.camera.is_parallel() {
            let ray = self.camera.ray(pixel)?;
            let (gap, point) = part.nearest_to_ray(ray.origin, ray.direction);
            (gap == 0.0, point)
        } else {
            self.slide(part, pixel)?
        };
        // The pixel's line can cross a part that its ray misses. If the filter skips the part, it is not picked. If the
        // crossing is past the ray's ends, it counts as a hidden point, and the rest of the part is searched.
        (!is_crossed || self.ray_to(pixel, point).is_none()).then_some(point)
    }

    fn min_distance(&self, pixel: DVec2) -> impl Fn(&Aabb) -> f64 {
        let (axis, pixel_size) = (self.camera.ray_from_eye(pixel), self.camera.widest_step());
        let is_parallel = self.camera.is_parallel();
        move |bounds| {
            let Some(Ray { origin, direction, .. }) = axis else { return f64::INFINITY };
            let (center, radius) = body::bounding_sphere(bounds);
            let gap = match is_parallel {
                true => (center - origin).cross(direction).length() - radius,
                false => body::min_sine(origin, direction, (center, radius)),
            };
            gap / pixel_size
        }
    }

    fn line_of_sight(&self, _: EntityRef<'_>, spot: Spot) -> Option<(DVec3, Spot)> {
        let ray = if spot.is_hit { self.camera.ray(spot.place) } else { self.ray_to(spot.place, spot.point) };
        Some((ray?.origin, spot))
    }
}
