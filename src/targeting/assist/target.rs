//! The target of one frame's assist: the points of it that the aim is led to, and what keeps the aim on its body.

use glam::{DVec2, DVec3};

use super::gimbal::Gimbal;
use crate::base::math::{self, Aabb, Ray};
use crate::entities::{EntityHit, EntityRef};
use crate::shapes::Cast;
use crate::targeting::aim::{Aim, flatten};
use crate::targeting::body::{self, NO_POINT};
use crate::targeting::nearest::{Chart, Exposure, Fan, Samples};
use crate::targeting::sight::{self, Priority, Sample, Tracer, Visibility};

/// The middle of a part is this many metres inside it, unless it is thinner. That is a person's spine, and it keeps a
/// snap from crossing the whole of a giant.
const MIDDLE_DEPTH: f64 = 0.35;

/// The aim is led this many metres clear of the edge of cover, where there is room.
const COVER_MARGIN: f64 = 0.08;

/// The traces that the assist makes after the target is chosen.
#[derive(Clone, Copy)]
enum Line {
    Step,
    PastCover,
    Spine,
    Middle,
}

impl Line {
    /// The spine and the middle are named by their part too, so that a late answer about the head is not taken for one
    /// about the body.
    fn sample(self, part: u32) -> Sample {
        let part = (part % u32::from(Samples::SPARE / 2 - 1)) as u16;
        Samples::ASSIST.spare(match self {
            Self::Step | Self::PastCover => self as u16,
            Self::Spine | Self::Middle => self as u16 + 2 * part,
        })
    }
}

pub struct Target<'a> {
    pub entity: EntityRef<'a>,
    pub exposure: Exposure,
    pub aim: &'a Aim<'a>,
    pub fan: &'a Fan<'a>,
    pub meter: f64,
}

impl Target<'_> {
    pub fn is_under_aim(&self) -> bool {
        self.exposure.visible.gap == 0.0
    }

    pub fn is_covered(&self) -> bool {
        self.exposure.hidden.is_some()
    }

    /// The best lock point in view, where a unit of priority is worth `priority_weight` degrees.
    pub fn lock_point(&self, tracer: &mut Tracer<'_>, priority_weight: f64) -> Option<DVec3> {
        if !body::has_points(self.entity) {
            return None;
        }
        let seen =
            sight::visibility(tracer, self.entity, Priority::Named, NO_POINT, priority_weight).visible()?;
        body::aim_point(self.entity, seen.lock_point).filter(|&point| point == seen.position)
    }

    /// The point of the nearest part's vertical middle line that is level with the aim. A pull there keeps the aim on a
    /// strafing target without dragging it from the head to the belly.
    pub fn spine(&self) -> DVec3 {
        let (Aim { origin, direction, up, .. }, bounds) = (self.aim, self.part_bounds());
        let (center, half) = (bounds.center(), bounds.half());
        let reach = half.dot(up.abs()) - 0.5 * half.min_element();
        let slope = direction.dot(*up) / flatten(*direction, *up).length();
        let aimed = flatten(center - *origin, *up).length() * slope - (center - *origin).dot(*up);
        center + *up * math::greater(-reach, math::lesser(reach, aimed))
    }

    /// The point of the nearest part's middle that is nearest to its visible point, whether or not it shows.
    pub fn middle(&self) -> DVec3 {
        self.middle_near(self.exposure.visible.place)
    }

    /// `point` if it appears on the entity, and otherwise the entity's point that appears nearest to it.
    pub fn on_body(&self, point: DVec3) -> DVec3 {
        let spot = self.fan.project(point).and_then(|place| self.sight_line(place));
        spot.map_or(self.exposure.visible.point, |(_, point)| point)
    }

    /// The spine if it shows, and otherwise the nearest point that does.
    pub fn visible_spine(&self, tracer: &mut Tracer<'_>) -> DVec3 {
        self.first_visible(tracer, &[(Line::Spine, self.fan.project(self.spine()))])
    }

    /// The middle if it shows, or else a point that is clear of the cover, or else the nearest point that shows.
    pub fn visible_middle(&self, tracer: &mut Tracer<'_>) -> DVec3 {
        let Exposure { visible, hidden, .. } = self.exposure;
        let margin = COVER_MARGIN * self.meter / visible.point.distance(self.aim.origin);
        let clear =
            hidden.map(|hidden| visible.place + (visible.place - hidden.place).normalize_or_zero() * margin);
        let middle = self.fan.project(self.middle_near(clear.unwrap_or(visible.place)));
        self.first_visible(tracer, &[(Line::Middle, middle), (Line::PastCover, clear)])
    }

    /// Where the snap leads. It moves the aim so fast that a late host's answers about the edge of cover are out of date.
    pub fn snap_goal(&self, tracer: &mut Tracer<'_>) -> DVec3 {
        let is_late = tracer.patience() > 0.0;
        let steady = Exposure { visible: self.exposure.landmark, hidden: None, ..self.exposure };
        Self { exposure: if is_late { steady } else { self.exposure }, ..*self }.visible_middle(tracer)
    }

    /// Where the aim hits the entity after a turn, whatever covers it.
    pub fn hit_after(&self, gimbal: &Gimbal, turn: DVec2) -> Option<EntityHit> {
        let direction = gimbal.level_with(self.exposure.visible.point).direction(turn);
        self.entity.cast(&Cast::new(Ray { origin: self.aim.origin, direction, max: f64::INFINITY }, 0.0))
    }

    /// Whether the point that the pull would take the aim to is known to show.
    pub fn step_shows(&self, tracer: &mut Tracer<'_>, point: DVec3) -> bool {
        let line = self.aim.sight_start(point).map(|from| (from, point));
        self.trace(tracer, Line::Step, line).visible().is_some()
    }

    fn part_bounds(&self) -> Aabb {
        self.entity.part(self.exposure.visible.part as usize).bounds()
    }

    fn middle_near(&self, place: DVec2) -> DVec3 {
        let (bounds, direction) = (self.part_bounds(), self.fan.direction(place));
        let core =
            Aabb::around(bounds.center(), (bounds.half() - MIDDLE_DEPTH * self.meter).max(DVec3::ZERO));
        let depth = (core.nearest_point(self.exposure.visible.point) - self.aim.origin).dot(direction);
        core.nearest_point(self.aim.origin + direction * depth)
    }

    /// The ends of the line of sight to the entity's point at `place`.
    fn sight_line(&self, place: DVec2) -> Option<(DVec3, DVec3)> {
        let (from, spot) = self.fan.line_of_sight(self.entity, self.fan.spot(self.entity, place)?)?;
        Some((from, spot.point))
    }

    fn first_visible(&self, tracer: &mut Tracer<'_>, places: &[(Line, Option<DVec2>)]) -> DVec3 {
        let visible = self.exposure.visible;
        let point = places.iter().find_map(|&(name, place)| {
            let place = place?;
            if place == visible.place {
                return Some(visible.point);
            }
            self.trace(tracer, name, self.sight_line(place)).visible()
        });
        point.unwrap_or(visible.point)
    }

    fn trace(&self, tracer: &mut Tracer<'_>, name: Line, line: Option<(DVec3, DVec3)>) -> Visibility<DVec3> {
        // The line rests on the earlier answers, so it is not asked about until they are final.
        let Some((from, to)) = line.filter(|_| !tracer.must_repeat()) else { return Visibility::Hidden };
        let sample = name.sample(self.exposure.visible.part);
        tracer.examine(self.entity, Priority::Named, |probe| probe.trace_from(sample, from, to)).map(|()| to)
    }
}
