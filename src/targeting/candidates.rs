//! Which entities are candidates, and what each scores. Sight is not checked here.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use glam::DVec3;

use super::best_first::{Key, TopKeys, Shortlist};
use super::{Gather, Rank, Reason, Settings, body};
use crate::base::ids::Id;
use crate::base::limits::MAX_COORDINATE;
use crate::base::math::{self, Aabb, Ray};
use crate::camera::{Camera, Setup};
use crate::entities::{EntityFilter, EntityRef, flags};
use crate::shapes::{Cast, Silhouette};
use crate::world::World;

/// A player's view of the world, under one set of rules.
pub struct TargetSearch<'a> {
    pub world: &'a World,
    pub view: &'a Setup,
    pub settings: &'a Settings,
    pub pawn: DVec3,
    filter: &'a EntityFilter<'a>,
    /// The last choice, which keeps its place until it is clearly beaten or out of range.
    favorite: Id,
    camera: OnceCell<Camera>,
}

impl<'a> TargetSearch<'a> {
    #[inline]
    pub fn new(
        world: &'a World,
        view: &'a Setup,
        filter: &'a EntityFilter<'a>,
        settings: &'a Settings,
        pawn: DVec3,
        favorite: Id,
    ) -> Self {
        Self { world, view, settings, pawn, filter, favorite, camera: OnceCell::new() }
    }

    pub(super) fn camera(&self) -> &Camera {
        self.camera.get_or_init(|| self.view.prepare())
    }

    /// Offers every candidate that could make the page.
    #[inline]
    pub(super) fn gather(&self, page: &mut TopKeys<'_>) {
        let mut list = Shortlist::new(page, |page, entity| {
            if let Ok(key) = self.judge(entity) {
                page.offer(key);
            }
        });
        // The favourite reaches farther than the others are sought.
        let favorite = self.world.entities.get(self.favorite);
        if let Some(favorite) = favorite {
            list.add(favorite, f64::NEG_INFINITY);
        }
        // Priorities are in a cache line of their own.
        let has_priorities = self.world.entities.has_priorities();
        let mut add = |entity: EntityRef<'a>| {
            if favorite.is_none() || entity.id() != self.favorite {
                let priority = if has_priorities { entity.priority() } else { 0.0 };
                list.add(entity, self.least_measure(entity) - self.settings.priority_weight * priority);
            }
        };
        let max = self.settings.capture_distance;
        match self.settings.gather {
            Gather::Cone(angle) => self.around_pawn(max, |entity| {
                let nearest = entity.loose_bounds().nearest_point(self.pawn);
                if nearest.distance(self.pawn) <= max && self.least_angle(body::loose_sphere(entity)) <= angle
                {
                    entity.prefetch_details();
                    add(entity);
                }
            }),
            Gather::Sweep(radius) => {
                let path = self.path(max);
                self.world.entities.near_path_fetching(
                    &path,
                    radius,
                    EntityRef::prefetch_details,
                    |entity| {
                        add(entity);
                        max
                    },
                );
            }
        }
        list.judge_all();
    }

    /// Visits at least the entities within `reach` of the pawn.
    pub(super) fn around_pawn(&self, reach: f64, mut visit: impl FnMut(EntityRef<'a>)) {
        let region = Aabb::around(self.pawn, DVec3::splat(reach.min(4.0 * MAX_COORDINATE)));
        self.world.entities.near_box(&region, |entity| {
            visit(entity);
            ControlFlow::Continue(())
        });
    }

    #[inline]
    fn path(&self, max: f64) -> Ray {
        Ray { origin: self.pawn, direction: self.view.forward, max }
    }

    /// Whether `entity` may be a target at all, wherever it is.
    #[inline]
    pub(super) fn admits(&self, entity: EntityRef<'_>) -> Result<(), Reason> {
        require(
            entity.flags() & (flags::TARGETABLE | flags::DISABLED) == flags::TARGETABLE,
            Reason::Disabled,
        )?;
        require(self.filter.accepts(entity), Reason::Filtered)?;
        require(!body::has_points(entity) || body::open_points(entity).next().is_some(), Reason::Disabled)
    }

    /// A candidate's key, or why `entity` is none.
    #[inline]
    fn judge(&self, entity: EntityRef<'_>) -> Result<Key, Reason> {
        self.admits(entity)?;
        let settings = self.settings;
        if let Gather::Sweep(radius) = settings.gather {
            require(entity.may_be_near(&Cast::new(self.path(0.0), radius)), Reason::Outside)?;
        }
        let mut measures = Measures::new(self, entity);
        let is_favorite = entity.id() == self.favorite;
        let reach = if is_favorite { settings.break_distance } else { settings.capture_distance };
        match settings.gather {
            Gather::Cone(angle) => {
                let angle = angle + if is_favorite { settings.stickiness } else { 0.0 };
                require(measures.distance <= reach, Reason::TooFar)?;
                require(measures.silhouette().angle.to_degrees() <= angle, Reason::Outside)?;
            }
            Gather::Sweep(radius) => {
                let cast = Cast::new(self.path(reach), radius);
                if settings.rank == Rank::First || !is_surely_swept(measures.nearest, &cast) {
                    measures.travel = Some(entity.cast(&cast).ok_or(Reason::Outside)?.contact.distance);
                }
                require(!is_favorite || measures.distance <= settings.hold_reach(), Reason::TooFar)?;
            }
        }
        require(measures.distance >= settings.min_distance, Reason::TooNear)?;
        require(settings.allows_behind || !self.is_behind_pawn(entity), Reason::Behind)?;
        require(settings.allows_off_screen || measures.is_on_screen(), Reason::OffScreen)?;
        Ok(measures.key())
    }

    /// The key and the reason of any entity. One that a sweep stops short of is too far.
    pub(super) fn examine(&self, entity: EntityRef<'_>) -> (Key, Reason) {
        let refusal = match self.judge(entity) {
            Ok(key) => return (key, Reason::None),
            Err(reason) => reason,
        };
        let mut measures = Measures::new(self, entity);
        let is_favorite = entity.id() == self.favorite;
        let reach = if is_favorite { self.settings.hold_reach() } else { self.settings.capture_distance };
        let is_too_far = refusal == Reason::Outside && measures.distance > reach;
        (Key { is_refused: true, ..measures.key() }, if is_too_far { Reason::TooFar } else { refusal })
    }

    /// Between the camera and the pawn, or farther back. Both the view and its level part must say so, or
    /// looking steeply down would rule out half of what is on the ground.
    pub(super) fn is_behind_pawn(&self, entity: EntityRef<'_>) -> bool {
        let (forward, up) = (self.view.forward, self.world.conventions.up);
        body::is_wholly_behind(entity, self.pawn, forward)
            && math::unit(forward - up * forward.dot(up))
                .is_some_and(|level| body::is_wholly_behind(entity, self.pawn, level))
    }

    /// What comes off an entity's score.
    #[inline]
    fn bonus(&self, entity: EntityRef<'_>) -> f64 {
        let stickiness = if entity.id() == self.favorite { self.settings.stickiness } else { 0.0 };
        self.settings.priority_weight * entity.priority() + stickiness
    }

    /// No more than the ranking's measure, with no trigonometry and no look at the shapes.
    #[inline(always)]
    fn least_measure(&self, entity: EntityRef<'_>) -> f64 {
        match self.settings.rank {
            Rank::Silhouette => self.least_angle(body::loose_sphere(entity)),
            Rank::Origin => self.least_angle((entity.pose().position, 0.0)),
            Rank::First => 0.0,
        }
    }

    #[inline(always)]
    fn least_angle(&self, sphere: (DVec3, f64)) -> f64 {
        body::least_sine(self.view.position, self.view.forward, sphere).to_degrees()
    }
}

/// Whether `point` is well within the sweep. Asked of the point that an entity's distance needs anyway, this settles
/// most hits with no exact test.
#[inline]
fn is_surely_swept(point: DVec3, Cast { ray, radius, .. }: &Cast) -> bool {
    /// Leaves whatever rounding could decide to the exact test.
    const WELL_WITHIN: f64 = 0.99;
    let travel = (point - ray.origin).dot(ray.direction);
    point.distance_squared(ray.at(math::lesser(ray.max, math::greater(0.0, travel))))
        < WELL_WITHIN * radius * radius
}

#[inline(always)]
pub fn require(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// One entity's costly measures, each taken at most once.
struct Measures<'s, 'e> {
    search: &'s TargetSearch<'s>,
    entity: EntityRef<'e>,
    /// How far the sweep went before it touched.
    travel: Option<f64>,
    /// The nearest point to the pawn.
    nearest: DVec3,
    distance: f64,
    silhouette: Option<Silhouette>,
}

impl<'s, 'e> Measures<'s, 'e> {
    #[inline(always)]
    fn new(search: &'s TargetSearch<'s>, entity: EntityRef<'e>) -> Self {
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
        let view = self.search.view;
        *self.silhouette.get_or_insert_with(|| body::silhouette(self.entity, view.position, view.forward))
    }

    fn is_on_screen(&mut self) -> bool {
        let camera = self.search.camera();
        let shows = |point| camera.project(point).on_screen;
        // A silhouette at the eye has no pixel, but an entity that the camera is inside fills the screen.
        body::aim_points(self.entity).any(|seat| shows(seat.position))
            || self.silhouette().angle == 0.0
            || shows(self.silhouette().point)
    }

    #[inline]
    fn key(&mut self) -> Key {
        let TargetSearch { settings, view, world, .. } = self.search;
        let (angle, point) = match settings.rank {
            Rank::Silhouette => (self.silhouette().angle, self.silhouette().point),
            Rank::Origin | Rank::First => {
                let position = self.entity.pose().position;
                (math::angle_between(position - view.position, view.forward), position)
            }
        };
        let (angle, metre) = (angle.to_degrees(), world.conventions.units_per_meter);
        let (mut score, depth) = match settings.rank {
            Rank::First => (self.travel.unwrap_or(self.distance) / metre, 0.0),
            Rank::Silhouette | Rank::Origin => (angle, point.distance_squared(view.position)),
        };
        if settings.distance_weight > 0.0 {
            score += settings.distance_weight * self.distance / metre;
        }
        Key {
            angle,
            distance: self.distance,
            ..Key::new(self.entity, score - self.search.bonus(self.entity), depth)
        }
    }
}
