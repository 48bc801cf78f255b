//! Finds the target that a switch moves to. The cone and the sweep play no part, since they point at the old one.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};

use super::input::Press;
use super::state::Target;
use crate::base::ids::Id;
use crate::camera::{Angles, Camera};
use crate::entities::EntityRef;
use crate::targeting::best_first::{Key, TopKeys};
use crate::targeting::body::{self, AimPoint, NO_POINT};
use crate::targeting::candidates::TargetSearch;
use crate::targeting::score::Measures;
use crate::targeting::settings::flags;
use crate::targeting::sight::{self, Found, Priority, Tracer, Visibility, VisiblePoint};

/// Keeps a point that is perpendicular to the push, under the widest `switch_angle`, from costing infinitely much.
const MIN_COSINE: f64 = 1e-3;

/// Two places that are closer than this many pixels are in line with the eye. The farther counts as above the nearer.
const SAME_PIXEL: f64 = 1e-3;

/// A new target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub target: Target,
    /// A point of it that is in view, or `None` if the entity is the one that was locked already.
    pub aim_point: Option<DVec3>,
}

impl Choice {
    pub fn new(search: &TargetSearch<'_>, entity: EntityRef<'_>, seen: VisiblePoint) -> Self {
        Self { target: Target::new(entity, search.resolve(seen.lock_point)), aim_point: Some(seen.position) }
    }
}

/// The target toward `push`, which has x right and y up. `came_from` is the place that the last switch left.
pub fn toward(
    search: &TargetSearch<'_>,
    tracer: &mut Tracer<'_>,
    from: Target,
    came_from: (Id, u32),
    push: DVec2,
) -> Found<Choice> {
    Switch::new(search, from, came_from).map_or(NOTHING, |switch| match search.aim.camera() {
        Some(camera) if !search.settings.has(flags::SWITCH_BY_BEARING) => {
            switch.choose(tracer, |top| switch.offer_on_screen(top, camera, push))
        }
        _ if push.x.abs() >= push.y.abs() => {
            switch.choose(tracer, |top| switch.offer_by_bearing(top, push.x.signum(), false))
        }
        _ => switch.choose(tracer, |top| switch.offer_by_height(top, push.y.signum())),
    })
}

pub fn by_button(
    search: &TargetSearch<'_>,
    tracer: &mut Tracer<'_>,
    from: Target,
    came_from: (Id, u32),
    press: Press,
) -> Found<Choice> {
    let push = match press {
        Press::Left | Press::Previous => DVec2::NEG_X,
        Press::Right | Press::Next => DVec2::X,
        Press::Up => DVec2::Y,
        Press::Down => DVec2::NEG_Y,
    };
    if !matches!(press, Press::Next | Press::Previous) {
        return toward(search, tracer, from, came_from, push);
    }
    Switch::new(search, from, came_from)
        .map_or(NOTHING, |switch| switch.choose(tracer, |top| switch.offer_by_bearing(top, push.x, true)))
}

const NOTHING: Found<Choice> = Found { best: None, is_sure: true };

struct Switch<'s, 'a> {
    search: &'s TargetSearch<'a>,
    held: EntityRef<'a>,
    /// The locked point, and where it is.
    point: u32,
    position: DVec3,
    came_from: (Id, u32),
}

impl<'s, 'a> Switch<'s, 'a> {
    fn new(search: &'s TargetSearch<'a>, from: Target, came_from: (Id, u32)) -> Option<Self> {
        let held = search.entity(from.entity)?;
        Some(Self {
            search,
            held,
            point: from.point,
            position: search.position(held, from.point)?,
            came_from,
        })
    }

    /// The best of the offers. Another entity must show, and if the point that was offered is hidden, the lock takes
    /// one that is not. Every point of the locked entity can be reached.
    fn choose(&self, tracer: &mut Tracer<'_>, gather: impl Fn(&mut TopKeys<'_>)) -> Found<Choice> {
        sight::first_visible(tracer, gather, |tracer, key| match self.search.entity(key.entity) {
            Some(entity) if key.entity == self.held.id() => {
                Visibility::Visible(Choice { target: Target::new(entity, key.point), aim_point: None })
            }
            Some(entity) => {
                let weight = self.search.settings.priority_weight;
                let seen = sight::visibility(tracer, entity, Priority::Normal, key.point, weight);
                seen.map(|seen| Choice::new(self.search, entity, seen))
            }
            None => Visibility::Hidden,
        })
    }

    /// Visits the other targets within the reach of a capture, and the last one for as long as it could be held.
    fn for_each_rival(&self, includes_last: bool, mut visit: impl FnMut(&mut Measures<'_, 'a>)) {
        let (search, settings) = (self.search, self.search.settings);
        let reach = if includes_last { settings.hold_reach() } else { settings.capture_reach() };
        search.around_pawn(reach, |entity| {
            if entity.id() != self.held.id() && search.admits(entity).is_ok() {
                let mut measures = Measures::new(search, entity);
                let range = match includes_last && entity.id() == self.came_from.0 {
                    true => 0.0..=reach,
                    false => settings.min_distance..=settings.capture_reach(),
                };
                if range.contains(&measures.distance) {
                    visit(&mut measures);
                }
            }
        });
    }

    /// Offers the places that lie toward `push` on the screen, the nearest first.
    fn offer_on_screen(&self, top: &mut TopKeys<'_>, camera: &Camera, push: DVec2) {
        let (search, start) = (self.search, camera.project(self.position));
        let min_cosine = libm::cos(search.settings.switch_angle.to_radians()).max(MIN_COSINE);
        let mut offer = |entity: EntityRef<'_>, point: u32, position: DVec3| {
            let place = camera.project(position);
            let mut step = (place.pixel - start.pixel) * DVec2::new(1.0, camera.viewport.y_sign);
            if step.length() < SAME_PIXEL {
                let is_farther =
                    (place.depth, entity.id(), point) > (start.depth, self.held.id(), self.point);
                step = DVec2::Y * if is_farther { SAME_PIXEL } else { -SAME_PIXEL };
            }
            let cosine = step.dot(push) / step.length();
            if cosine >= min_cosine {
                // At 45 degrees off the push a place must be twice as near to win, and at 60 four times.
                let score = step.length() / (cosine * cosine);
                top.offer(Key { point, ..Key::new(entity, score, (place.depth - start.depth).abs()) });
            }
        };
        for point in body::enabled_points(self.held).filter(|point| point.index != self.point) {
            offer(self.held, point.index, point.position);
        }
        self.for_each_rival(false, |measures| {
            if search.faces(measures).is_err() {
                return;
            }
            let entity = measures.entity;
            let points = || {
                let locate = move |point: AimPoint| (point.index, search.position(entity, point.index));
                body::aim_points(entity).map(locate).filter_map(|(index, position)| Some((index, position?)))
            };
            let shows = |&(_, position): &(u32, DVec3)| {
                search.settings.has(flags::ALLOW_OFF_SCREEN) || camera.project(position).on_screen
            };
            if points().any(|point| shows(&point)) {
                return points().filter(shows).for_each(|(index, position)| offer(entity, index, position));
            }
            // A giant's lock points can all be off screen. A push reaches it toward them, or toward its legs.
            let (up, center) = (search.world.conventions.up, body::center(entity));
            offer(
                entity,
                NO_POINT,
                body::nearest_point(entity, center + up * (self.position - center).dot(up)),
            );
            points().for_each(|(index, position)| offer(entity, index, position));
        });
    }

    /// Offers the other entities in the order of their bearing from the pawn: clockwise for a `sign` of 1, and
    /// anticlockwise for -1. The order does not depend on the camera, so the opposite switch comes back.
    fn offer_by_bearing(&self, top: &mut TopKeys<'_>, sign: f64, wraps: bool) {
        let (search, settings) = (self.search, self.search.settings);
        let bearing = |entity: EntityRef<'_>| {
            let offset = search.position(entity, NO_POINT).unwrap_or_default() - search.pawn;
            let yaw = Angles::yaw_of(offset, &search.world.conventions).unwrap_or(0.0);
            // The slot puts entities with the same bearing in an order too.
            (sign * yaw, sign * entity.id().slot() as f64)
        };
        let start = bearing(self.held);
        let is_by_bearing = settings.has(flags::SWITCH_BY_BEARING);
        self.for_each_rival(true, |measures| {
            let (entity, end) = (measures.entity, bearing(measures.entity));
            let step = end.0 - start.0 + if end > start { 0.0 } else { TAU };
            let is_last = entity.id() == self.came_from.0;
            let is_near = if wraps { is_by_bearing } else { step <= settings.switch_angle.to_radians() };
            if (wraps || step <= PI) && (is_near || is_last || search.faces(measures).is_ok()) {
                let point = if is_last { self.came_from.1 } else { NO_POINT };
                top.offer(Key { point, ..Key::new(entity, step, end.1) });
            }
        });
    }

    /// Offers the locked entity's other points in the order of their height: upward for a `sign` of 1.
    fn offer_by_height(&self, top: &mut TopKeys<'_>, sign: f64) {
        let up = self.search.world.conventions.up;
        let height = |index: u32, position: DVec3| (sign * position.dot(up), sign * f64::from(index));
        for AimPoint { index, position, .. } in body::enabled_points(self.held) {
            let end = height(index, position);
            if end > height(self.point, self.position) {
                top.offer(Key { point: index, ..Key::new(self.held, end.0, end.1) });
            }
        }
    }
}
