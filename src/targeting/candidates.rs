//! Which entities are candidates for a lock. Sight is not checked here.

use std::ops::ControlFlow;

use glam::DVec3;

use super::aim::{Aim, Stance, flatten};
use super::best_first::{Key, Shortlist, TopKeys};
use super::body::{self, ANCHOR_POINT, NO_POINT};
use super::cone::Cone;
use super::reason::{Reason, require};
use super::score::{self, Measures};
use super::settings::flags::{ALLOW_BEHIND, ALLOW_OFF_SCREEN, IGNORE_SIGHT, STEADY_ANCHOR};
use super::settings::{Gather, Rank, Settings};
use super::sight::{TraceCache, Tracer};
use crate::base::ids::Id;
use crate::base::limits::MAX_COORDINATE;
use crate::base::math::{self, Aabb, Ray};
use crate::entities::{EntityRef, flags};
use crate::query::Filter;
use crate::shapes::Cast;
use crate::world::World;

/// One player's search for a target, under one set of rules.
#[derive(Clone, Copy)]
pub struct TargetSearch<'a> {
    pub world: &'a World,
    pub aim: &'a Aim<'a>,
    pub settings: &'a Settings,
    pub pawn: DVec3,
    pub favorite: Id,
    filter: &'a Filter<'a>,
}

impl<'a> TargetSearch<'a> {
    #[inline]
    pub fn new(
        world: &'a World,
        aim: &'a Aim<'a>,
        filter: &'a Filter<'a>,
        settings: &'a Settings,
        stance: &Stance,
    ) -> Self {
        Self { world, aim, settings, pawn: stance.pawn, favorite: stance.favorite, filter }
    }

    /// [`Tracer::run`], with what hides a target under these rules.
    #[inline(always)]
    pub(super) fn with_sight<T>(
        &self,
        cache: Option<&mut TraceCache>,
        query: impl FnOnce(&mut Tracer<'_>) -> T,
    ) -> Result<T, T> {
        let Settings { sight_shape, sight_layers, .. } = *self.settings;
        let occluders = (!self.settings.has(IGNORE_SIGHT))
            .then(|| Tracer::occluders(self.filter, sight_shape, sight_layers));
        Tracer::run(self.world, self.aim, occluders.as_ref(), cache, query)
    }

    #[inline]
    pub(super) fn with_favorite(&self, favorite: Id) -> Self {
        Self { favorite, ..*self }
    }

    /// The entity with this id, as this search's filter sees it.
    #[inline]
    pub(super) fn entity(&self, id: Id) -> Option<EntityRef<'a>> {
        self.world.entities.view(id, &self.filter.entities)
    }

    /// `point`, or the place that these rules use for an entity without lock points.
    #[inline]
    pub(super) fn resolve(&self, point: u32) -> u32 {
        if point == NO_POINT && self.settings.has(STEADY_ANCHOR) { ANCHOR_POINT } else { point }
    }

    /// Where a lock on `point` sits.
    #[inline]
    pub(super) fn position(&self, entity: EntityRef<'_>, point: u32) -> Option<DVec3> {
        body::aim_point(entity, self.resolve(point))
    }

    /// Offers every candidate that could be among the best.
    #[inline]
    pub(super) fn gather(&self, top: &mut TopKeys<'_>) {
        let mut list = Shortlist::new(top, |top, entity| {
            if let Ok(key) = self.judge(entity, top.limit()) {
                top.offer(key);
            }
        });
        // The favourite may be farther away than the others are sought.
        let favorite = self.entity(self.favorite);
        if let Some(favorite) = favorite {
            list.add(favorite, f64::NEG_INFINITY);
        }
        let is_other = |entity: EntityRef<'_>| favorite.is_none() || entity.id() != self.favorite;
        let (entities, settings, filter) = (&self.world.entities, self.settings, &self.filter.entities);
        match settings.gather {
            Gather::Cone => {
                let cone = Cone::new(self, settings.priority_weight * entities.max_priority());
                entities.near_best(self.aim.origin, &cone, |entity, min_score| {
                    entity.prefetch_details();
                    if is_other(entity) {
                        list.add(filter.view(entity), min_score);
                    }
                    list.limit()
                });
            }
            Gather::Sweep => {
                let path = self.sweep_path(settings.capture_distance);
                entities.near_path_fetching(
                    &path,
                    settings.sweep_radius,
                    EntityRef::prefetch_details,
                    |entity| {
                        if is_other(entity) {
                            list.add(filter.view(entity), score::min_of_entity(self, entity));
                        }
                        path.max
                    },
                );
            }
        }
        list.judge_all();
    }

    /// Visits at least the entities within `reach` of the pawn, apart from disabled ones.
    pub(super) fn around_pawn(&self, reach: f64, mut visit: impl FnMut(EntityRef<'a>)) {
        let region = Aabb::around(self.pawn, DVec3::splat(reach.min(4.0 * MAX_COORDINATE)));
        self.world.entities.near_box(&region, |entity| {
            visit(self.filter.entities.view(entity));
            ControlFlow::Continue(())
        });
    }

    #[inline]
    fn sweep_path(&self, max: f64) -> Ray {
        let origin = if self.aim.is_own { self.aim.origin } else { self.pawn };
        Ray { origin, direction: self.aim.direction, max }
    }

    /// Whether `entity` may be a target at all, wherever it is.
    #[inline]
    pub(super) fn admits(&self, entity: EntityRef<'_>) -> Result<(), Reason> {
        require(
            entity.flags() & (flags::TARGETABLE | flags::DISABLED) == flags::TARGETABLE,
            Reason::Disabled,
        )?;
        require(self.filter.entities.accepts(entity), Reason::Filtered)?;
        require(!body::has_points(entity) || body::enabled_points(entity).next().is_some(), Reason::Disabled)
    }

    /// The rules for keeping a lock, apart from sight. An entity that passes gives its distance.
    pub(super) fn may_hold(&self, entity: EntityRef<'_>) -> Result<f64, Reason> {
        self.admits(entity)?;
        let distance = body::distance(entity, self.pawn);
        require(distance <= self.settings.hold_reach(), Reason::TooFar).map(|()| distance)
    }

    /// A candidate's key, or why `entity` is no candidate. One that scores above `limit` may count as outranked.
    #[inline]
    fn judge(&self, entity: EntityRef<'_>, limit: f64) -> Result<Key, Reason> {
        self.admits(entity)?;
        let (settings, is_favorite) = (self.settings, entity.id() == self.favorite);
        if settings.gather == Gather::Cone && limit < f64::INFINITY && !is_favorite {
            require(score::min_of_entity(self, entity) <= limit, Reason::Outranked)?;
        }
        if settings.gather == Gather::Sweep {
            let line = Cast::new(self.sweep_path(0.0), settings.sweep_radius);
            require(entity.may_be_near(&line), Reason::Outside)?;
        }
        let mut measures = Measures::new(self, entity);
        let reach = if is_favorite { settings.break_distance } else { settings.capture_distance };
        match settings.gather {
            Gather::Cone => {
                let angle = settings.cone_angle + if is_favorite { settings.stickiness } else { 0.0 };
                require(measures.distance <= reach, Reason::TooFar)?;
                require(settings.is_close(measures.distance) || measures.is_within(angle), Reason::Outside)?;
            }
            Gather::Sweep => {
                let cast = Cast::new(self.sweep_path(reach), settings.sweep_radius);
                if settings.rank == Rank::First || !is_surely_swept(measures.nearest, &cast) {
                    measures.travel = Some(entity.cast(&cast).ok_or(Reason::Outside)?.contact.distance);
                }
                let may_overreach = is_favorite || self.aim.is_own;
                require(!may_overreach || measures.distance <= settings.hold_reach(), Reason::TooFar)?;
            }
        }
        require(measures.distance >= settings.min_distance, Reason::TooNear)?;
        let key = measures.key();
        require(key.score <= limit, Reason::Outranked)?;
        self.faces(&mut measures).map(|()| key)
    }

    /// The rules on direction that a capture and a switch share: not behind the pawn, and on screen.
    #[inline]
    pub(super) fn faces(&self, measures: &mut Measures<'_, '_>) -> Result<(), Reason> {
        if self.settings.is_close(measures.distance) {
            return Ok(());
        }
        // The nearest point is known already, and settles this for most entities. The margin leaves rounding to the exact test.
        let is_plainly_ahead =
            (measures.nearest - self.pawn).dot(self.aim.direction) > 1e-3 * measures.distance;
        require(
            is_plainly_ahead || self.settings.has(ALLOW_BEHIND) || !self.is_behind_pawn(measures.entity),
            Reason::Behind,
        )?;
        require(self.settings.has(ALLOW_OFF_SCREEN) || measures.is_on_screen(), Reason::OffScreen)
    }

    /// The key and the reason of any entity. One that a sweep stops short of is too far.
    pub(super) fn examine(&self, entity: EntityRef<'_>) -> (Key, Reason) {
        let refusal = match self.judge(entity, f64::INFINITY) {
            Ok(key) => return (key, Reason::None),
            Err(reason) => reason,
        };
        let mut measures = Measures::new(self, entity);
        let is_favorite = entity.id() == self.favorite;
        let reach = if is_favorite { self.settings.hold_reach() } else { self.settings.capture_distance };
        let is_too_far = refusal == Reason::Outside && measures.distance > reach;
        (Key { is_refused: true, ..measures.key() }, if is_too_far { Reason::TooFar } else { refusal })
    }

    /// Whether the entity is between the camera and the pawn, or farther back. Both the aim and its horizontal part
    /// must say so, or looking steeply down would rule out half of what is on the ground.
    pub(super) fn is_behind_pawn(&self, entity: EntityRef<'_>) -> bool {
        body::is_wholly_behind(entity, self.pawn, self.aim.direction)
            && math::unit(flatten(self.aim.direction, self.aim.up))
                .is_some_and(|level| body::is_wholly_behind(entity, self.pawn, level))
    }
}

/// Whether `point` is well within the sweep. The entity's nearest point is known anyway, and for most hits this test of
/// it saves the exact one.
#[inline]
fn is_surely_swept(point: DVec3, Cast { ray, radius, .. }: &Cast) -> bool {
    /// Leaves whatever rounding could decide to the exact test.
    const WELL_WITHIN: f64 = 0.99;
    let travel = (point - ray.origin).dot(ray.direction);
    point.distance_squared(ray.at(math::lesser(ray.max, math::greater(0.0, travel))))
        < WELL_WITHIN * radius * radius
}
