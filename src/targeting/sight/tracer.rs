//! Traces lines of sight for one query: first in the world, and then through the host.
//!
//! The types hold callers to the host's protocol. A [`Tracer`] exists only within [`Tracer::run`], which opens and
//! closes the cache and withholds the result of a call that the host must repeat. Lines are traced only through the
//! [`Probe`] that [`Tracer::examine`] lends, which counts the entities that are left undecided.

use glam::DVec3;

use super::trace_cache::{Answer, Asking, Priority, Sample, Trace, TraceCache};
use crate::base::math::Ray;
use crate::blocks::ShapeKind;
use crate::entities::{EntityRef, flags};
use crate::query::{self, Filter, Target};
use crate::targeting::aim::Aim;
use crate::targeting::reason::Reason;
use crate::world::World;

/// A trace stops this many metres short, so that the floor does not hide a foot that rests on it.
const CLEARANCE: f64 = 1e-3;

/// A late host is asked about this many new candidates at a time.
const MAX_UNANSWERED: usize = 8;

/// A late host cannot keep every sample of a hidden crowd fresh. So a search waits for all the samples of only this many
/// of the candidates that the host hides, and for the first few of the others. The rest are traced as time allows.
const MAX_FULLY_TRACED: usize = 4;
const MIN_TRACES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility<T> {
    Visible(T),
    Hidden,
    /// The host has yet to say.
    Unknown,
}

impl<T> Visibility<T> {
    pub fn visible(self) -> Option<T> {
        if let Self::Visible(value) = self { Some(value) } else { None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Visibility<U> {
        self.and_then(|value| Some(change(value)))
    }

    /// As [`Visibility::map`], where `None` counts as hidden.
    pub fn and_then<U>(self, change: impl FnOnce(T) -> Option<U>) -> Visibility<U> {
        match self {
            Self::Visible(value) => change(value).map_or(Visibility::Hidden, Visibility::Visible),
            Self::Hidden => Visibility::Hidden,
            Self::Unknown => Visibility::Unknown,
        }
    }

    /// This if it is visible, and otherwise the outcome of both.
    #[inline]
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Visible(_) => self,
            Self::Hidden => other(),
            Self::Unknown => match other() {
                Self::Hidden => self,
                other => other,
            },
        }
    }

    pub fn reason(&self) -> Reason {
        match self {
            Self::Visible(_) => Reason::None,
            Self::Hidden => Reason::Hidden,
            Self::Unknown => Reason::Waiting,
        }
    }
}

/// The sight checks of one query.
pub struct Tracer<'a> {
    pub world: &'a World,
    pub aim: &'a Aim<'a>,
    /// What hides a target, or `None` if nothing does.
    occluders: Option<&'a Filter<'a>>,
    cache: Option<&'a mut TraceCache>,
    /// The number of traces that the host may still be asked for.
    budget: usize,
    /// Whether any trace has lacked its answer.
    has_missed: bool,
    /// Whether any entity could be called neither visible nor hidden.
    has_undecided: bool,
    /// The number of those about which the host has said nothing at all.
    unanswered: usize,
    /// The number of entities that the host has answered about, and that are not known to be visible.
    obscured: usize,
    /// Whether a search ran out of room, and so may have missed a candidate.
    pub(super) is_truncated: bool,
}

impl<'a> Tracer<'a> {
    /// What hides the targets of `filter`: its blocks by `shape`, and the sight blockers on `layers` that it does not ignore.
    #[inline]
    pub fn occluders<'f>(filter: &Filter<'f>, shape: ShapeKind, layers: u32) -> Filter<'f> {
        let mut occluders = filter.with_block_shape(shape);
        (occluders.entities.layers, occluders.entities.required_flags) = (layers, flags::BLOCKS_SIGHT);
        occluders
    }

    /// Runs a query. The result is `Err` if a host that answers at once has to answer and then repeat the call: the
    /// value in it is provisional, and must change no state.
    #[inline(always)]
    pub fn run<T>(
        world: &'a World,
        aim: &'a Aim<'a>,
        occluders: Option<&'a Filter<'a>>,
        mut cache: Option<&'a mut TraceCache>,
        query: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, T> {
        let budget = cache.as_mut().map_or(0, |cache| cache.open());
        let mut tracer = Self::new(world, aim, occluders, cache, budget);
        let result = query(&mut tracer);
        let (must_repeat, is_late) = (tracer.must_repeat(), tracer.is_late());
        if let Some(cache) = tracer.cache {
            cache.close(must_repeat || is_late && tracer.has_undecided);
        }
        if must_repeat { Err(result) } else { Ok(result) }
    }

    #[inline(always)]
    fn new(
        world: &'a World,
        aim: &'a Aim<'a>,
        occluders: Option<&'a Filter<'a>>,
        cache: Option<&'a mut TraceCache>,
        budget: usize,
    ) -> Self {
        let (has_missed, has_undecided, is_truncated, unanswered, obscured) = (false, false, false, 0, 0);
        Self {
            world,
            aim,
            occluders,
            cache,
            budget,
            has_missed,
            has_undecided,
            unanswered,
            obscured,
            is_truncated,
        }
    }

    /// Makes tracers for the same query that ask only the world.
    pub(super) fn without_host(&self) -> impl Fn() -> Self + use<'a> {
        let Self { world, aim, occluders, .. } = *self;
        move || Self::new(world, aim, occluders, None, 0)
    }

    /// Whether a host that answers at once has yet to answer, which makes the query's result provisional.
    #[inline]
    pub fn must_repeat(&self) -> bool {
        self.has_missed && !self.is_late()
    }

    #[inline]
    fn is_late(&self) -> bool {
        self.cache.as_ref().is_some_and(|cache| !cache.answers_at_once())
    }

    /// Whether it is no use asking the host about more candidates in this call.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.is_truncated
            || if self.must_repeat() { self.budget == 0 } else { self.unanswered >= MAX_UNANSWERED }
    }

    /// Whether a search ran out of room, and so may have missed a candidate.
    pub fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    /// How long a decision should wait for a late host: time for a request to expire, and to be made again.
    pub fn patience(&self) -> f64 {
        self.cache.as_ref().map_or(0.0, |cache| 2.0 * cache.max_age)
    }

    /// Decides whether `entity` is visible, by the traces that `decide` makes.
    #[inline]
    pub fn examine<'e, T>(
        &mut self,
        entity: EntityRef<'e>,
        priority: Priority,
        decide: impl FnOnce(&mut Probe<'_, 'a, 'e>) -> Visibility<T>,
    ) -> Visibility<T> {
        let mut probe =
            Probe { tracer: self, entity, priority, traces: 0, has_answer: false, is_waiting: false };
        let visibility = decide(&mut probe);
        let has_answer = probe.has_answer;
        self.obscured += usize::from(has_answer && !matches!(visibility, Visibility::Visible(_)));
        if let Visibility::Unknown = visibility {
            self.unanswered += usize::from(!has_answer);
            self.has_undecided = true;
        }
        visibility
    }
}

/// Traces to the points of one entity.
///
/// Until the host has answered about one of them, it is asked about the first alone, so a target in the open costs one
/// trace. After that it is asked about all the rest together, so a hidden one costs two round trips.
pub struct Probe<'t, 'a, 'e> {
    tracer: &'t mut Tracer<'a>,
    pub entity: EntityRef<'e>,
    priority: Priority,
    /// The number of its traces that the world has left to the host.
    traces: usize,
    has_answer: bool,
    /// Whether the answer about the first point is missing.
    is_waiting: bool,
}

impl<'a> Probe<'_, 'a, '_> {
    pub fn aim(&self) -> &'a Aim<'a> {
        self.tracer.aim
    }

    /// Whether more traces could neither be asked for nor decide anything in this call.
    pub fn is_stalled(&self) -> bool {
        let Tracer { cache: Some(cache), budget, .. } = &self.tracer else { return false };
        match cache.answers_at_once() {
            true => self.is_waiting || self.tracer.has_missed && *budget == 0,
            false => self.is_waiting && !cache.knows(self.entity.id()),
        }
    }

    /// Whether the line of sight to `point` is clear.
    #[inline]
    pub fn trace(&mut self, sample: Sample, point: DVec3) -> Visibility<()> {
        if self.tracer.occluders.is_none() {
            return Visibility::Visible(());
        }
        self.tracer
            .aim
            .sight_start(point)
            .map_or(Visibility::Hidden, |from| self.trace_from(sample, from, point))
    }

    /// Whether the line from `from` to a point of the entity is clear.
    pub fn trace_from(&mut self, sample: Sample, from: DVec3, to: DVec3) -> Visibility<()> {
        let (tracer, entity) = (&mut *self.tracer, self.entity);
        let clearance = CLEARANCE * tracer.world.conventions.units_per_meter;
        let ray = Ray::between(from, to).map(|ray| Ray { max: ray.max - clearance, ..ray });
        let (Some(occluders), Some(ray)) = (tracer.occluders, ray.filter(|ray| ray.max > 0.0)) else {
            return Visibility::Visible(());
        };
        if is_blocked(tracer.world, &ray, occluders, entity) {
            return Visibility::Hidden;
        }
        let is_optional = tracer.obscured >= MAX_FULLY_TRACED
            && self.traces >= MIN_TRACES
            && self.priority == Priority::Normal
            && tracer.is_late();
        let Some(cache) = &mut tracer.cache else { return Visibility::Visible(()) };
        let trace = Trace::new(from, ray.at(ray.max), entity.id(), entity.user_data(), sample);
        let asking = Asking { priority: self.priority, is_first: !self.has_answer, is_optional };
        let budget = if self.is_waiting && !self.has_answer { &mut 0 } else { &mut tracer.budget };
        let answer = cache.look_up(trace, asking, budget);
        self.traces += 1;
        self.has_answer |= matches!(answer, Answer::Clear | Answer::Blocked);
        self.is_waiting |= !self.has_answer;
        tracer.has_missed |= answer == Answer::Missing;
        tracer.is_truncated |= answer == Answer::NoRoom;
        match answer {
            Answer::Clear => Visibility::Visible(()),
            Answer::Blocked => Visibility::Hidden,
            Answer::Missing if is_optional => {
                tracer.has_undecided = true;
                Visibility::Hidden
            }
            Answer::Missing | Answer::NoRoom => Visibility::Unknown,
        }
    }
}

/// Whether the world hides the end of `ray`. A target that blocks sight does not hide itself.
fn is_blocked(world: &World, ray: &Ray, occluders: &Filter<'_>, target: EntityRef<'_>) -> bool {
    if !occluders.entities.accepts(target) {
        return query::any(world, ray, 0.0, occluders);
    }
    query::closest(world, ray, 0.0, occluders)
        .is_some_and(|hit| !matches!(hit.target, Target::Entity { id, .. } if id == target.id()))
}
