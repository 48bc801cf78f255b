//! Whether a target can be seen: past the world's blocks and entities, and then past the host's own walls.

use std::ops::ControlFlow;

use glam::DVec3;

use super::body::{self, NO_POINT, OpenPoint};
use super::trace_cache::{TraceCache, Trace};
use super::best_first::{self, Key, TopKeys};
use crate::base::limits::MAX_LOCK_POINTS;
use crate::base::math::{self, Ray};
use crate::blocks::ShapeKind;
use crate::camera::Setup;
use crate::entities::{EntityRef, flags};
use crate::query::{self, Filter, Target};
use crate::world::World;

/// A trace stops this many metres short, so that the floor does not hide a foot that rests on it.
const CLEARANCE: f64 = 1e-3;

/// A late host is asked about this many candidates at a time.
const MOST_UNDECIDED: usize = 8;

/// The sight points that are not lock points are numbered after those.
const CENTER: u32 = MAX_LOCK_POINTS as u32;
const TOP: u32 = CENTER + 1;
const NEAREST: u32 = CENTER + 2;
/// The first of the numbers that touch picking uses.
pub const TOUCH_SPOTS: u32 = CENTER + 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility<T> {
    Yes(T),
    No,
    /// The host has yet to say.
    Unknown,
}

impl<T> Visibility<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Visibility<U> {
        match self {
            Self::Yes(value) => Visibility::Yes(change(value)),
            Self::No => Visibility::No,
            Self::Unknown => Visibility::Unknown,
        }
    }

    /// This if it is a yes, else the outcome of both.
    fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Yes(_) => self,
            Self::No => other(),
            Self::Unknown => match other() {
                Self::No => self,
                other => other,
            },
        }
    }
}

/// A point of an entity that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePoint {
    /// The lock point, or [`NO_POINT`].
    pub point: u32,
    /// Where it is, unless it is the centre of an entity without lock points.
    pub position: Option<DVec3>,
}

/// The sight checks of one query.
pub struct Sight<'a> {
    world: &'a World,
    view: &'a Setup,
    /// What hides a target, or `None` if nothing does.
    walls: Option<Filter<'a>>,
    host: Option<&'a mut TraceCache>,
    /// Traces that the host may still be asked for.
    budget: usize,
    /// Whether a trace has lacked its answer.
    has_missed: bool,
    /// Candidates that could not be called seen or hidden.
    undecided: usize,
    /// Set while the target in question is the one that is locked.
    pub(super) is_held: bool,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn new(
        world: &'a World,
        view: &'a Setup,
        walls: Option<Filter<'a>>,
        mut host: Option<&'a mut TraceCache>,
    ) -> Self {
        let budget = host.as_mut().map_or(0, |host| host.open());
        Self { world, view, walls, host, budget, has_missed: false, undecided: 0, is_held: false }
    }

    /// What hides the targets of `filter`: visual shapes, and the sight blockers on `layers` that it does not ignore.
    pub fn walls(filter: &Filter<'a>, layers: u32) -> Filter<'a> {
        let mut walls = filter.with_block_shape(ShapeKind::Visual);
        (walls.entities.layers, walls.entities.required_flags) = (layers, flags::BLOCKS_SIGHT);
        walls
    }

    /// Whether the query is void, and the host will repeat it with more answers.
    #[inline]
    pub fn must_repeat(&self) -> bool {
        self.has_missed && self.host.as_ref().is_some_and(|host| host.answers_at_once())
    }

    /// Ends the query, and tells the host whether more answers could change its outcome.
    #[inline]
    pub fn finish(self) {
        let is_waiting = self.must_repeat() || self.undecided > 0;
        if let Some(host) = self.host {
            host.close(is_waiting);
        }
    }

    /// How long a decision should wait for a late host: time for a request to lapse, and be made again.
    pub(super) fn patience(&self) -> f64 {
        self.host.as_ref().map_or(0.0, |host| 2.0 * host.max_age)
    }

    /// Notes what was found about a candidate. Breaks when it is no use asking about others for now.
    #[inline]
    pub(super) fn tally<T>(&mut self, seen: &Visibility<T>) -> ControlFlow<()> {
        self.undecided += usize::from(matches!(seen, Visibility::Unknown));
        let is_spent = if self.must_repeat() { self.budget == 0 } else { self.undecided >= MOST_UNDECIDED };
        if is_spent { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The best candidate that `look` sees, and whether every better one is known to be hidden.
    pub(super) fn first_seen<T>(
        &mut self,
        gather: impl Fn(&mut TopKeys<'_>),
        mut look: impl FnMut(&mut Self, EntityRef<'a>, &Key) -> Visibility<T>,
    ) -> (Option<T>, bool) {
        let (world, mut found, mut is_sure) = (self.world, None, true);
        best_first::in_order(1, gather, |key| {
            let seen = world.entities.get(key.entity).map_or(Visibility::No, |entity| look(self, entity, key));
            is_sure &= !matches!(seen, Visibility::Unknown);
            if let Visibility::Yes(value) = seen {
                found = Some(value);
                return ControlFlow::Break(());
            }
            self.tally(&seen)
        });
        (found, is_sure)
    }

    /// The best of an entity's sight points that is in view. A point's priority is worth `priority_weight` degrees.
    #[inline]
    pub(super) fn entity(&mut self, entity: EntityRef<'_>, priority_weight: f64) -> Visibility<VisiblePoint> {
        if body::has_points(entity) {
            self.best_point(entity, priority_weight)
        } else if self.walls.is_none() {
            Visibility::Yes(VisiblePoint { point: NO_POINT, position: None })
        } else {
            self.bare_body(entity)
        }
    }

    fn best_point(&mut self, entity: EntityRef<'_>, priority_weight: f64) -> Visibility<VisiblePoint> {
        let mut seen = Visibility::No;
        for point in by_preference(entity, self.view, priority_weight) {
            let glimpse = VisiblePoint { point: point.index, position: Some(point.position) };
            seen = seen.or_else(|| self.spot(entity, point.index, point.position).map(|()| glimpse));
            if matches!(seen, Visibility::Yes(_)) {
                break;
            }
        }
        seen
    }

    fn bare_body(&mut self, entity: EntityRef<'_>) -> Visibility<VisiblePoint> {
        let (up, view) = (self.world.conventions.up, self.view);
        let mut look = |spot, position| {
            let glimpse = VisiblePoint { point: NO_POINT, position: (spot != CENTER).then_some(position) };
            self.spot(entity, spot, position).map(|()| glimpse)
        };
        look(CENTER, body::center(entity))
            .or_else(|| look(TOP, body::top(entity, up)))
            .or_else(|| look(NEAREST, body::silhouette(entity, view.position, view.forward).point))
    }

    /// Whether the camera sees `position`, which is the entity's sight point number `spot`.
    pub(super) fn spot(&mut self, entity: EntityRef<'_>, spot: u32, position: DVec3) -> Visibility<()> {
        self.line(entity, spot, self.view.eye_for(position), position)
    }

    /// Whether the way from `from` to a point of `entity` is clear.
    pub(super) fn line(&mut self, entity: EntityRef<'_>, spot: u32, from: DVec3, to: DVec3) -> Visibility<()> {
        let clearance = CLEARANCE * self.world.conventions.units_per_meter;
        let ray = Ray::between(from, to).map(|ray| Ray { max: ray.max - clearance, ..ray });
        let (Some(walls), Some(ray)) = (&self.walls, ray.filter(|ray| ray.max > 0.0)) else {
            return Visibility::Yes(());
        };
        if is_blocked(self.world, &ray, walls, entity) {
            return Visibility::No;
        }
        let Some(host) = &mut self.host else { return Visibility::Yes(()) };
        let (user_data, entity) = (entity.user_data(), entity.id());
        let trace = Trace { from, to: ray.at(ray.max), entity, user_data, spot, ticket: 0 };
        match host.look_up(trace, self.is_held, &mut self.budget) {
            Some(true) => Visibility::Yes(()),
            Some(false) => Visibility::No,
            None => {
                self.has_missed = true;
                Visibility::Unknown
            }
        }
    }
}

/// A target that blocks sight does not hide itself.
fn is_blocked(world: &World, ray: &Ray, walls: &Filter<'_>, target: EntityRef<'_>) -> bool {
    if !walls.entities.accepts(target) {
        return query::any(world, ray, 0.0, walls);
    }
    query::closest(world, ray, 0.0, walls)
        .is_some_and(|hit| !matches!(hit.target, Target::Entity { id, .. } if id == target.id()))
}

/// An entity's open lock points: those nearest the crosshair and of the highest priority first.
pub fn by_preference(
    entity: EntityRef<'_>,
    view: &Setup,
    priority_weight: f64,
) -> impl Iterator<Item = OpenPoint> {
    const _: () = assert!(MAX_LOCK_POINTS <= u64::BITS as usize);
    let (mut scores, mut taken) = ([0.0; MAX_LOCK_POINTS], 0u64);
    for point in body::open_points(entity) {
        let angle = math::angle_between(point.position - view.position, view.forward).to_degrees();
        scores[point.index as usize] = angle - priority_weight * point.priority;
    }
    std::iter::from_fn(move || {
        let left = body::open_points(entity).filter(|point| taken >> point.index & 1 == 0);
        body::least(left, |point| scores[point.index as usize]).inspect(|point| taken |= 1 << point.index)
    })
}
