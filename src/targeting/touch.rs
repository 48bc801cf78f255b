//! Picking with a finger: the entity in view that comes nearest to a pixel.

use std::ops::{ControlFlow, Range};

use glam::{DVec2, DVec3};

use super::best_first::{Key, Shortlist, TopKeys};
use super::body;
use super::sight::{self, Priority, Sample, Tracer, Visibility};
use crate::base::ids::Id;
use crate::base::limits::MAX_COORDINATE;
use crate::base::math::{self, Aabb, Ray};
use crate::camera::Camera;
use crate::entities::{EntityRef, flags};
use crate::query::Filter;
use crate::shapes::{Cast, ShapeInstance};
use crate::world::World;

/// The points of an entity that are tried: the nearest to the finger, then, in case that is hidden, two more.
const NEAREST: u32 = 0;
const MIDDLE: u32 = 1;
const TOP: u32 = 2;

/// The score of an exact hit, which beats a point that merely lines up with the finger.
const EXACT: f64 = -1.0;

/// Sliding along an outline stops after this many steps, or at a step of less than this many pixels.
const MOST_SLIDES: usize = 12;
const SETTLED: f64 = 1e-4;

/// A finger's cone is searched as cylinders, each ending this many times farther than it starts.
const STRETCH: f64 = 3.0;

/// A cone with a smaller cosine than this is no narrower than the whole world.
const WIDEST_CONE: f64 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub entity: Id,
    pub user_data: u64,
    pub part: u32,
    pub is_exact: bool,
    pub point: DVec3,
    pub pixel: DVec2,
    /// From the finger to `pixel`.
    pub gap: f64,
    /// Where the ray of `pixel` starts.
    pub from: DVec3,
}

struct Finger<'a> {
    world: &'a World,
    camera: &'a Camera,
    filter: &'a Filter<'a>,
    pixel: DVec2,
    radius: f64,
    /// The pixel's ray, from the eye.
    axis: Ray,
    /// [`Camera::widest_step`].
    pixel_size: f64,
}

/// What hides an entity from a finger: the blocks that a plain pick would hit, and all sight blockers.
pub fn walls<'a>(filter: &Filter<'a>) -> Filter<'a> {
    let mut walls = *filter;
    (walls.entities.layers, walls.entities.required_flags) = (u32::MAX, flags::BLOCKS_SIGHT);
    walls
}

pub fn pick(
    world: &World,
    camera: &Camera,
    filter: &Filter<'_>,
    tracer: &mut Tracer<'_>,
    pixel: DVec2,
    radius: f64,
) -> Option<Touch> {
    let (axis, pixel_size) = (camera.ray_from_eye(pixel)?, camera.widest_step());
    let finger = Finger { world, camera, filter, pixel, radius, axis, pixel_size };
    let look = |tracer: &mut Tracer<'_>, key: &Key| {
        let Some(entity) = world.entities.get(key.entity) else { return Visibility::Hidden };
        let Some(touch) = finger.touch(entity, key.point) else { return Visibility::Hidden };
        let sample = Sample(Sample::FIRST_FREE + key.point as u16);
        tracer
            .examine(entity, Priority::Normal, |probe| probe.trace_from(sample, touch.from, touch.point))
            .map(|()| touch)
    };
    sight::first_visible(tracer, |top| finger.gather(top), look).best
}

impl Finger<'_> {
    fn gather(&self, page: &mut TopKeys<'_>) {
        let Some((width, slope)) = self.cone() else {
            let everywhere = Aabb::around(DVec3::ZERO, DVec3::splat(4.0 * MAX_COORDINATE));
            let mut list = self.shortlist(page, f64::NEG_INFINITY..f64::INFINITY);
            self.world.entities.near_box(&everywhere, |entity| {
                self.least_score(entity).into_iter().for_each(|score| list.add(entity, score));
                ControlFlow::Continue(())
            });
            return list.judge_all();
        };
        // A parallel lens may have its near plane behind its eye.
        let mut start = self.camera.ray(self.pixel).map_or(0.0, |ray| self.depth(ray.origin).min(0.0));
        let last = self.camera.far().min(4.0 * MAX_COORDINATE);
        let mut end = if slope > 0.0 { STRETCH * self.world.conventions.units_per_meter } else { last };
        let mut least = f64::NEG_INFINITY;
        loop {
            let (path, is_last) =
                (Ray { origin: self.axis.at(start), max: end - start, ..self.axis }, end >= last);
            let mut list = self.shortlist(page, least..if is_last { f64::INFINITY } else { end });
            self.world.entities.near_path(&path, width + slope * end, |entity| {
                self.least_score(entity).into_iter().for_each(|score| list.add(entity, score));
                path.max
            });
            list.judge_all();
            if is_last {
                return;
            }
            (least, start, end) = (end, end, end * STRETCH);
        }
    }

    /// Stretches overlap, so each offers only the points whose depth is its own.
    fn shortlist<'p, 'k, 'e>(
        &self,
        page: &'p mut TopKeys<'k>,
        depths: Range<f64>,
    ) -> Shortlist<'p, 'k, 'e, impl Fn(&mut TopKeys<'k>, EntityRef<'e>)> {
        Shortlist::new(page, move |page, entity| {
            for point in [NEAREST, MIDDLE, TOP] {
                if let Some(touch) = self.touch(entity, point)
                    && let depth = self.depth(touch.point)
                    && depths.contains(&depth)
                {
                    let score = if touch.is_exact { EXACT } else { touch.gap };
                    page.offer(Key { point, ..Key::new(entity, score, depth) });
                }
            }
        })
    }

    /// No more than an entity's score, or `None` if it cannot be touched.
    #[inline]
    fn least_score(&self, entity: EntityRef<'_>) -> Option<f64> {
        let ((center, radius), Ray { origin, direction, .. }) = (body::loose_sphere(entity), self.axis);
        let gap = match self.camera.is_parallel() {
            true => (center - origin).cross(direction).length() - radius,
            false => body::min_sine(origin, direction, (center, radius)),
        } / self.pixel_size;
        (gap <= self.radius && self.filter.entities.accepts(entity)).then_some(if gap > 0.0 {
            gap
        } else {
            EXACT
        })
    }

    fn depth(&self, point: DVec3) -> f64 {
        (point - self.axis.origin).dot(self.axis.direction)
    }

    /// A cone that holds the finger's rays: its radius at the eye, and how fast that grows. `None` if it is too wide.
    fn cone(&self) -> Option<(f64, f64)> {
        let corners = [DVec2::ONE, DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::new(-1.0, 1.0)];
        corners.into_iter().try_fold((0.0f64, 0.0f64), |(width, slope), corner| {
            let ray = self.camera.ray_from_eye(self.pixel + corner * self.radius)?;
            let cosine = ray.direction.dot(self.axis.direction);
            let tangent = ray.direction.cross(self.axis.direction).length() / cosine;
            // Past the viewport's size, the rays of an equal-angle lens come round again.
            (cosine > WIDEST_CONE && self.radius <= self.camera.viewport.half.y)
                .then(|| (width.max(ray.origin.distance(self.axis.origin)), slope.max(tangent)))
        })
    }

    /// One of an entity's three points, if it is under the finger and between the camera's near and far.
    fn touch(&self, entity: EntityRef<'_>, which: u32) -> Option<Touch> {
        let Filter { skip_inside, skip_back_faces, .. } = *self.filter;
        let named = Touch { entity: entity.id(), user_data: entity.user_data(), ..Touch::default() };
        if which == NEAREST
            && let Some(ray) = self.camera.ray(self.pixel)
            && let Some(hit) = entity.cast(&Cast { ray, radius: 0.0, skip_inside, skip_back_faces })
        {
            let (part, point) = (hit.part, hit.contact.point);
            return Some(Touch { part, point, is_exact: true, pixel: self.pixel, from: ray.origin, ..named });
        }
        let spot = match which {
            NEAREST => None,
            MIDDLE => Some(body::center(entity)),
            _ => Some(body::top(entity, self.world.conventions.up)),
        };
        let parts = (0..).zip(entity.parts());
        let Some(spot) = spot else {
            let touches = parts
                .filter_map(|(part, placed)| self.reach(self.outline(&placed)?, Touch { part, ..named }));
            return body::least(touches, |touch| touch.gap);
        };
        let points = parts.map(|(part, placed)| (part, placed.nearest_point(spot)));
        let (part, point) = body::least(points, |(_, point)| point.distance_squared(spot))?;
        self.reach(point, Touch { part, ..named })
    }

    /// Completes `touch` for `point`, if the finger covers it.
    fn reach(&self, point: DVec3, touch: Touch) -> Option<Touch> {
        let seen = self.camera.project(point);
        let gap = seen.pixel.distance(self.pixel);
        let ray = self.camera.ray(seen.pixel).filter(|_| !seen.behind && gap <= self.radius)?;
        let is_within = (0.0..=ray.max).contains(&(point - ray.origin).dot(ray.direction));
        is_within.then_some(Touch { point, pixel: seen.pixel, gap, from: ray.origin, ..touch })
    }

    /// The point of a part's outline that is the fewest pixels from the finger. `None` if the finger's line goes
    /// through the part, since then it is either hit exactly or passed over on purpose.
    ///
    /// Away from the middle of a perspective view, pixels are not the same angle wide and tall, so the least angle
    /// is not the fewest pixels. The question is slid along the outline until the finger is square to it.
    fn outline(&self, part: &ShapeInstance<'_>) -> Option<DVec3> {
        let Ray { origin, direction, .. } = self.axis;
        if self.camera.is_parallel() {
            let start = self.camera.ray(self.pixel)?.origin;
            let (gap, point) = part.nearest_to_ray(start, direction);
            return (gap > 0.0).then_some(point);
        }
        let (mut probe, mut best) = (self.pixel, None::<(f64, DVec3)>);
        for _ in 0..MOST_SLIDES {
            let Some(ray) = self.camera.ray_from_eye(probe) else { break };
            let rim = part.silhouette(origin, ray.direction);
            let seen = self.camera.project(rim.point);
            if rim.angle == 0.0 || seen.behind {
                break;
            }
            let gap = self.pixel - seen.pixel;
            if best.is_none_or(|(least, _)| gap.length() < least) {
                best = Some((gap.length(), rim.point));
            }
            let toward = rim.point - origin;
            let Some(tangent) = math::unit(ray.direction.cross(toward)) else { break };
            let beside = self.camera.project(rim.point + tangent * (1e-3 * toward.length())).pixel;
            let along = (beside - seen.pixel).normalize_or_zero();
            if gap.dot(along).abs() < SETTLED {
                break;
            }
            probe += along * gap.dot(along);
        }
        best.map(|(_, point)| point)
    }
}
