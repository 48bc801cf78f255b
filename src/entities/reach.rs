//! The reach check: how near an entity is to a point, now or over a span of past time.
//!
//! Within a tick the distance is a Lipschitz function of time, since no point of the body can outrun its [`travel`].
//! Bisection with that bound (Piyavskii and Shubert's method) finds the neighbourhood of the global minimum, and a
//! golden-section search then refines it.

use glam::DVec3;

use super::history::{Past, Sample, travel};
use super::{CORNER_GROWTH, Entities, EntityFilter, EntityRef};
use crate::base::ids::Id;

/// Bisection stops at this fraction of a tick. The result then exceeds the true minimum by no more than this fraction
/// of the body's travel in that tick.
const RESOLUTION: f64 = 1.0 / 64.0;

/// Each step of the golden-section search keeps 0.618 of the bracket, so these leave a billionth of a tick.
const REFINING_STEPS: usize = 36;

/// Where and when an entity was nearest.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub distance: f64,
    pub point: DVec3,
    pub part: u32,
    pub time: f64,
}

impl Entities {
    /// How near the living entity `id` is to `origin`. Under a filter with a time, this is the nearest that it came in
    /// the `span` seconds up to that time, all of which must be in the history. `None` if the filter never accepts it.
    pub fn reach(&self, id: Id, origin: DVec3, filter: &EntityFilter, span: f64) -> Option<Reach> {
        let mut search = Search { store: self, origin, filter, best: None };
        let last = filter.time.unwrap_or(0.0);
        if let Some(entity) = self.view(id, filter) {
            search.measure(entity, last);
        }
        if span > 0.0 {
            let (history, first) = (&self.history, last - span);
            let samples = history.samples_of(id).take_while(|sample| history.time_of(sample.end) > first);
            samples.for_each(|sample| search.sample(sample, first, last));
        }
        search.best
    }
}

struct Search<'a> {
    store: &'a Entities,
    origin: DVec3,
    filter: &'a EntityFilter<'a>,
    best: Option<Reach>,
}

/// The tick that leads up to a sample with a blend.
#[derive(Clone, Copy)]
struct Approach<'a> {
    sample: &'a Sample,
    start: f64,
    end: f64,
    /// The Lipschitz constant, per unit of fraction.
    speed: f64,
}

impl<'a> Search<'a> {
    fn least(&self) -> f64 {
        self.best.map_or(f64::INFINITY, |best| best.distance)
    }

    /// The entity's distance, which is kept if it is the least so far.
    fn measure(&mut self, entity: EntityRef, time: f64) -> f64 {
        if !self.filter.accepts(entity) {
            return f64::INFINITY;
        }
        let (part, point) = self.filter.view(entity).nearest_grown_part(self.origin, self.filter.margin);
        let distance = point.distance(self.origin);
        if distance < self.least() {
            self.best = Some(Reach { distance, point, part, time });
        }
        distance
    }

    /// Measures a sample, and the way to it, as far as they fall between the times `first` and `last`.
    fn sample(&mut self, sample: &'a Sample, first: f64, last: f64) {
        let (store, history) = (self.store, &self.store.history);
        let reached = history.time_of(sample.first);
        let (held_from, held_to) = (reached.max(first), history.time_of(sample.end - 1));
        // A sample that is cut off holds until just before its end. One that blends into the next does not.
        if held_from <= last && (held_from <= held_to || !self.is_left(sample)) {
            self.measure(store.past_entity(sample, 1.0), held_from);
        }

        let start = history.time_of(sample.first - 1);
        if let Some(blend) = sample.blend.filter(|_| start.max(first) < reached.min(last)) {
            let (before, drift) = (history.samples.before(sample), f64::from(blend.drift));
            // A grown box's corner swings with its entity and with its part, each at up to 4 radians a tick.
            let corner = 8.0 * CORNER_GROWTH * self.filter.margin;
            let speed =
                travel(&before.pose, &sample.pose, history.samples.radius(before) + drift) + drift + corner;
            let fraction = |time: f64| ((time - start) / (reached - start)).clamp(0.0, Past::LAST_FRACTION);
            self.approach(&Approach { sample, start, end: reached, speed }, fraction(first), fraction(last));
        }
    }

    /// Whether the entity blends from this sample into the next.
    fn is_left(&self, sample: &Sample) -> bool {
        let mut samples = self.store.history.samples_of(sample.id);
        samples.find(|next| next.first == sample.end).is_some_and(|next| next.blend.is_some())
    }

    fn at(&mut self, approach: &Approach<'a>, fraction: f64) -> f64 {
        let Approach { sample, start, end, .. } = *approach;
        self.measure(self.store.past_entity(sample, fraction), start + (end - start) * fraction)
    }

    /// Searches a tick between two fractions of it.
    fn approach(&mut self, approach: &Approach<'a>, low: f64, high: f64) {
        let before = self.least();
        let ends = [low, high].map(|fraction| (fraction, self.at(approach, fraction)));
        let mut nearest = if ends[0].1 <= ends[1].1 { ends[0] } else { ends[1] };
        self.bisect(approach, ends, &mut nearest);
        if nearest.1 - approach.speed * RESOLUTION < before {
            self.refine(approach, low.max(nearest.0 - RESOLUTION), high.min(nearest.0 + RESOLUTION));
        }
    }

    /// Each of `ends`, and `nearest`, is a fraction and the distance there.
    fn bisect(&mut self, approach: &Approach<'a>, ends: [(f64, f64); 2], nearest: &mut (f64, f64)) {
        let [(low, at_low), (high, at_high)] = ends;
        let lower_bound = (at_low + at_high - approach.speed * (high - low)) * 0.5;
        if high - low > 2.0 * RESOLUTION && lower_bound.max(0.0) < self.least() {
            let fraction = low.midpoint(high);
            let middle = (fraction, self.at(approach, fraction));
            if middle.1 < nearest.1 {
                *nearest = middle;
            }
            self.bisect(approach, [ends[0], middle], nearest);
            self.bisect(approach, [middle, ends[1]], nearest);
        }
    }

    fn refine(&mut self, approach: &Approach<'a>, mut near: f64, mut far: f64) {
        /// The golden section.
        const KEPT: f64 = 0.618_033_988_749_895;
        // `inner` is the probe that is nearer to `far`. The bracket's ends swap whenever the other probe is worse.
        let mut inner = near + (far - near) * KEPT;
        let mut at_inner = self.at(approach, inner);
        for _ in 0..REFINING_STEPS {
            let other = near + (inner - near) * KEPT;
            let at_other = self.at(approach, other);
            if at_other < at_inner {
                (far, inner, at_inner) = (inner, other, at_other);
            } else {
                (near, far) = (far, other);
            }
        }
    }
}
