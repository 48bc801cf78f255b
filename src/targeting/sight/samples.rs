//! Whether any of an entity shows, found by tracing to sample points until one is clear.
//!
//! The first sample settles a target in the open. The others are on the body's near surface, in this order:
//!
//! 1. its lock points, best first, or else its centre;
//! 2. the point that the aim's own ray hits;
//! 3. a Fibonacci lattice over its outline. No two of those points share a row or a column, so one of them shows past
//!    any wall, post or window that leaves a strip of a ninth of the outline's width or height;
//! 4. its top, and its point nearest the aim, which are the first to come out from cover.

use glam::{DVec2, DVec3};

use super::trace_cache::{Priority, Sample};
use super::tracer::{Probe, Tracer, Visibility};
use crate::base::limits::MAX_LOCK_POINTS;
use crate::base::math::{self, Ray};
use crate::entities::EntityRef;
use crate::shapes::Cast;
use crate::targeting::aim::Aim;
use crate::targeting::body::{self, AimPoint, NO_POINT};

const CENTER: Sample = Sample(0);
const NEAREST: Sample = Sample(1);
const TOP: Sample = Sample(2);
const FIRST_OF_LATTICE: u16 = 3;

/// The lattice's rows from the bottom, in the order in which they are tried: the upper body makes the best aim point.
const ROWS: [u16; 9] = [6, 7, 5, 8, 4, 3, 2, 1, 0];
/// Each row's point is this many columns to the right of the one below, wrapping around.
const COLUMN_STEP: u16 = 4;

const _: () = assert!(FIRST_OF_LATTICE + ROWS.len() as u16 == Sample::BODY_COUNT);

/// A point that misses the body is moved onto it, and then this fraction of the way to the middle of its part.
const INSET: f64 = 0.1;
/// The same for the points on the outline, which must stay there but be hit by a ray in spite of rounding.
const EDGE_INSET: f64 = 1e-4;

/// How an entity is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePoint {
    /// Its best lock point in view, or its best lock point if only the body shows. [`NO_POINT`] if it has none.
    pub lock_point: u32,
    /// The sample that was found to be in view.
    pub position: DVec3,
    /// Whether that sample is the lock point itself, or the centre of an entity that has none.
    pub is_at_point: bool,
}

/// Whether any of `entity` shows. Lock point `preferred` is tried first, if there is such a point. A point's priority
/// is worth `priority_weight` degrees.
#[inline]
pub fn visibility(
    tracer: &mut Tracer<'_>,
    entity: EntityRef<'_>,
    priority: Priority,
    preferred: u32,
    priority_weight: f64,
) -> Visibility<VisiblePoint> {
    tracer.examine(entity, priority, |probe| {
        if body::has_points(entity) {
            return through_lock_points(probe, preferred, priority_weight);
        }
        let center = body::center(entity);
        let inner =
            if body::is_symmetric(entity) { center } else { body::point_within(entity, center, INSET) };
        let seen = probe.trace(CENTER, inner).map(|()| inner).or_else(|| on_body(probe));
        seen.map(|position| VisiblePoint { lock_point: NO_POINT, position, is_at_point: position == center })
    })
}

/// Whether `entity` has lock points, and all of them are known to be hidden.
pub fn are_lock_points_hidden(tracer: &mut Tracer<'_>, entity: EntityRef<'_>) -> bool {
    let seen = tracer.examine(entity, Priority::Named, |probe| {
        first_clear(probe, body::enabled_points(entity), |probe, point| {
            probe.trace(Sample::of_lock_point(point.index), point.position)
        })
    });
    body::has_points(entity) && seen == Visibility::Hidden
}

fn through_lock_points(probe: &mut Probe, preferred: u32, priority_weight: f64) -> Visibility<VisiblePoint> {
    let mut points = by_preference(probe.entity, probe.aim(), preferred, priority_weight).peekable();
    let best = points.peek().map_or(NO_POINT, |point| point.index);
    let seen = first_clear(probe, points, |probe, AimPoint { index, position, .. }| {
        probe.trace(Sample::of_lock_point(index), position).map(|()| VisiblePoint {
            lock_point: index,
            position,
            is_at_point: true,
        })
    });
    seen.or_else(|| {
        on_body(probe).map(|position| VisiblePoint { lock_point: best, position, is_at_point: false })
    })
}

/// Tries `items` in turn until one is visible.
fn first_clear<T, U>(
    probe: &mut Probe,
    items: impl Iterator<Item = T>,
    mut trace: impl FnMut(&mut Probe, T) -> Visibility<U>,
) -> Visibility<U> {
    let mut seen = Visibility::Hidden;
    for item in items {
        seen = seen.or_else(|| trace(probe, item));
        match seen {
            Visibility::Visible(_) => break,
            Visibility::Unknown if probe.is_stalled() => break,
            _ => {}
        }
    }
    seen
}

/// The samples that come after the lock points or the centre.
#[inline(never)]
fn on_body(probe: &mut Probe) -> Visibility<DVec3> {
    if probe.is_stalled() {
        return Visibility::Unknown;
    }
    let (entity, aim) = (probe.entity, probe.aim());
    let abreast = aim.origin + aim.direction * body::center(entity).distance(aim.origin);
    let under_aim = match aim.sight_start(abreast) {
        Some(_) => first_hit(entity, aim, abreast).and_then(|point| Some((aim.sight_start(point)?, point))),
        None => aim.hit_past_near_plane(entity, aim.direction).map(|(start, hit)| (start, hit.contact.point)),
    };
    let seen = under_aim
        .map_or(Visibility::Hidden, |(start, point)| probe.trace_from(NEAREST, start, point).map(|()| point));
    seen.or_else(|| {
        let outline = Outline::new(entity, aim);
        first_clear(probe, ROWS.into_iter(), |probe, row| {
            let point = outline.lattice_point(row);
            let point =
                first_hit(entity, aim, point).unwrap_or_else(|| on_near_surface(entity, aim, point, INSET));
            probe.trace(Sample(FIRST_OF_LATTICE + row), point).map(|()| point)
        })
    })
    .or_else(|| {
        let edges = [TOP].into_iter().chain(under_aim.is_none().then_some(NEAREST));
        first_clear(probe, edges, |probe, sample| {
            let edge = if sample == TOP { body::top(entity, aim.up) } else { aim.silhouette(entity).point };
            let point = on_near_surface(entity, aim, edge, EDGE_INSET);
            probe.trace(sample, point).map(|()| point)
        })
    })
}

/// Where the line of sight through `point` first meets the entity. From within the entity, that is `point` itself.
fn first_hit(entity: EntityRef<'_>, aim: &Aim<'_>, point: DVec3) -> Option<DVec3> {
    let ray = Ray { max: f64::INFINITY, ..Ray::between(aim.sight_start(point)?, point)? };
    let contact = entity.cast(&Cast::new(ray, 0.0))?.contact;
    Some(if contact.inside { body::point_within(entity, point, INSET) } else { contact.point })
}

/// The point of the near surface that covers the entity's nearest point to `point`.
fn on_near_surface(entity: EntityRef<'_>, aim: &Aim<'_>, point: DVec3, inset: f64) -> DVec3 {
    let within = body::inset_point(entity, point, inset);
    first_hit(entity, aim, within).unwrap_or(within)
}

/// The upright rectangle that bounds an entity as it is seen, through the entity's centre.
struct Outline {
    corner: DVec3,
    width: DVec3,
    height: DVec3,
}

impl Outline {
    fn new(entity: EntityRef<'_>, aim: &Aim<'_>) -> Self {
        let center = body::center(entity);
        let ahead =
            aim.sight_start(center).and_then(|start| math::unit(center - start)).unwrap_or(aim.direction);
        let across = math::unit(ahead.cross(aim.up)).unwrap_or_else(|| ahead.any_orthonormal_vector());
        let [(left, width), (bottom, height)] = [across, across.cross(ahead)].map(|axis| {
            let [low, high] = [-axis, axis].map(|way| (body::support(entity, way) - center).dot(axis));
            (axis * low, axis * (high - low))
        });
        Self { corner: center + left + bottom, width, height }
    }

    fn lattice_point(&self, row: u16) -> DVec3 {
        let count = ROWS.len() as u16;
        // The top row's point is in the middle column, where a head is.
        let column = ((row + 1) * COLUMN_STEP + count / 2) % count;
        let place = (DVec2::new(column.into(), row.into()) + 0.5) / f64::from(count);
        self.corner + self.width * place.x + self.height * place.y
    }
}

/// The entity's enabled lock point that is nearest the aim and of the highest priority, or [`NO_POINT`].
pub fn best_lock_point(entity: EntityRef<'_>, aim: &Aim<'_>, priority_weight: f64) -> u32 {
    by_preference(entity, aim, NO_POINT, priority_weight).next().map_or(NO_POINT, |point| point.index)
}

/// An entity's enabled lock points: `preferred`, and then those nearest the aim and of the highest priority.
fn by_preference<'e>(
    entity: EntityRef<'e>,
    aim: &Aim<'_>,
    preferred: u32,
    priority_weight: f64,
) -> impl Iterator<Item = AimPoint> + use<'e> {
    const _: () = assert!(MAX_LOCK_POINTS <= u64::BITS as usize);
    let (mut scores, mut taken) = ([0.0; MAX_LOCK_POINTS], 0u64);
    // A single point needs no score.
    for point in body::enabled_points(entity).filter(|_| entity.lock_points().len() > 1) {
        scores[point.index as usize] = match point.index == preferred {
            true => f64::NEG_INFINITY,
            false => aim.angle_to(point.position).to_degrees() - priority_weight * point.priority,
        };
    }
    std::iter::from_fn(move || {
        let left = body::enabled_points(entity).filter(|point| taken >> point.index & 1 == 0);
        body::least(left, |point| scores[point.index as usize]).inspect(|point| taken |= 1 << point.index)
    })
}
