//! Finds the nearest point of one entity that shows, by traces alone, so that a host can answer them.
//!
//! ```text
//!     .---o---.        1. The entity's nearest point N settles a target in the open.
//!     | o     |        2. Otherwise the points o are tried, nearest first: a Fibonacci lattice, and the middle of
//!  ###|###*###|###        each side. They span as much of the entity as is within reach.
//!  ###o###|###o###     3. Bisection along the spoke from N to the first that shows finds the cover's edge.
//!  ###|###N#o#|###     4. A nearer point is tried along each of eight compass spokes, and any spoke on which
//!  ###'---o---'###        it shows is bisected too. That finds the nearest edge, *.
//! ```
//!
//! A point that misses the entity is moved to its silhouette. Each is named by its spoke and its step along it, so an
//! answer that comes late is still about the same place.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DVec2, dvec2};

use super::chart::{Chart, Spot};
use crate::entities::EntityRef;
use crate::targeting::sight::{Priority, Sample, Tracer, Visibility};

/// Unit vectors. The axes come first, since most cover has horizontal and vertical edges.
pub const COMPASS: [DVec2; 8] = [
    DVec2::Y,
    DVec2::X,
    DVec2::NEG_X,
    DVec2::NEG_Y,
    dvec2(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    dvec2(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    dvec2(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    dvec2(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
];

/// Each of the lattice's rows has one point, which is this many columns on from that of the row below.
const ROWS: u16 = 13;
const COLUMN_STEP: u16 = 5;
const SIDES: u16 = 4;
const POINTS: u16 = SIDES + ROWS;

/// The steps along a spoke, which take seven traces to bisect.
const STEPS: u16 = 128;

/// One query's run of sample numbers. Each query has its own, so that they can share a host's answers.
#[derive(Clone, Copy)]
pub struct Samples(u16);

impl Samples {
    pub const ASSIST: Self = Self(Sample::FIRST_FREE);
    pub const BEND: Self = Self(Self::ASSIST.0 + Self::COUNT);
    pub const TOUCH: Self = Self(Self::BEND.0 + Self::COUNT);

    /// The numbers that are left for the query's own traces.
    pub const SPARE: u16 = 64;
    const COUNT: u16 = 1 + Self::SPARE + POINTS + (POINTS + COMPASS.len() as u16) * STEPS;

    fn nearest(self) -> Sample {
        Sample(self.0)
    }

    pub fn spare(self, index: u16) -> Sample {
        debug_assert!(index < Self::SPARE);
        Sample(self.point(POINTS).0 + index)
    }

    fn point(self, index: u16) -> Sample {
        Sample(self.0 + 1 + index)
    }

    fn on_spoke(self, spoke: u16, step: u16) -> Sample {
        Sample(self.point(POINTS).0 + Self::SPARE + spoke * STEPS + step)
    }
}

/// How an entity shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exposure {
    /// Its nearest point that shows.
    pub visible: Spot,
    /// Its nearest point of all, if that is hidden.
    pub hidden: Option<Spot>,
    /// The first point that was found to show. Under cover it is fixed to the body, while the spokes move with the aim.
    pub landmark: Spot,
}

/// How `entity` shows within `reach` of the aim. Until a late host has given every answer, it is the best so far.
pub fn exposure(
    tracer: &mut Tracer<'_>,
    chart: &impl Chart,
    entity: EntityRef<'_>,
    reach: f64,
    samples: Samples,
) -> Visibility<Exposure> {
    let Some(nearest) = chart.nearest(entity).filter(|spot| spot.gap <= reach) else {
        return Visibility::Hidden;
    };
    let mut found = None;
    let verdict = tracer.examine(entity, Priority::Normal, |probe| {
        let mut trace = |sample, spot: &dyn Fn() -> Option<Spot>| {
            if probe.is_stalled() {
                return Visibility::Unknown;
            }
            let Some((from, spot)) = spot().and_then(|spot| chart.line_of_sight(entity, spot)) else {
                return Visibility::Hidden;
            };
            probe.trace_from(sample, from, spot.point).map(|()| spot)
        };
        let first = trace(samples.nearest(), &|| Some(nearest));
        if let Visibility::Visible(visible) = first {
            found = Some(Exposure { visible, hidden: None, landmark: visible });
            return Visibility::Visible(());
        }
        let look = |sample, place, max_gap| {
            trace(sample, &|| chart.spot(entity, place).filter(|spot| spot.gap < max_gap))
        };
        let is_whole = first == Visibility::Hidden;
        let mut search = EdgeSearch { look, samples, hub: nearest.place, best: None, is_whole };
        let landmark = search.run(chart.window(entity, reach));
        let visible = search.best.filter(|spot| spot.gap <= reach);
        found = visible.zip(landmark).map(|(visible, landmark)| Exposure {
            visible,
            hidden: Some(nearest),
            landmark,
        });
        match search.is_whole {
            true => found.map_or(Visibility::Hidden, |_| Visibility::Visible(())),
            false => Visibility::Unknown,
        }
    });
    found.map_or(verdict.and_then(|()| None), Visibility::Visible)
}

/// The search around a hidden nearest point, at `hub`.
struct EdgeSearch<Look> {
    /// Traces to the entity's point at a place. One whose gap is not under the last argument counts as hidden.
    look: Look,
    samples: Samples,
    hub: DVec2,
    best: Option<Spot>,
    /// Whether every trace so far has had its answer.
    is_whole: bool,
}

impl<Look: FnMut(Sample, DVec2, f64) -> Visibility<Spot>> EdgeSearch<Look> {
    /// Returns the first point that was found to show.
    fn run(&mut self, [low, high]: [DVec2; 2]) -> Option<Spot> {
        let hub = self.hub;
        let mut points: [_; POINTS as usize] =
            std::array::from_fn(|index| (index as u16, low + (high - low) * in_unit_square(index as u16)));
        points.sort_unstable_by(|a, b| {
            a.1.distance_squared(hub).total_cmp(&b.1.distance_squared(hub)).then(a.0.cmp(&b.0))
        });
        let shows = |&(index, place): &(u16, DVec2)| {
            self.shows(self.samples.point(index), place, f64::INFINITY) == Some(true)
        };
        let (index, place) = points.into_iter().find(shows)?;
        let landmark = self.best;
        if self.bisect(index, place, STEPS) {
            self.try_compass((hub - low).abs().max((high - hub).abs()).length());
        }
        landmark
    }

    /// Looks for a nearer edge along each compass spoke, which are `length` long.
    fn try_compass(&mut self, length: f64) {
        let hub = self.hub;
        for (spoke, way) in (POINTS..).zip(COMPASS) {
            let Some(best) = self.best else { return };
            let (end, offset) = (hub + way * length, (best.place - hub) / length * f64::from(STEPS));
            // The last step that is nearer than the best point by more than rounding.
            let last = ((offset.length() - 0.25) as u16).min(STEPS - 1);
            // A horizontal or vertical edge through the best point crosses an axis here. The last step could be past a slit.
            let foot = (way.x * way.y == 0.0 && offset.dot(way) > 0.0)
                .then(|| (offset.dot(way) as u16).saturating_add(1))
                .filter(|&foot| foot < last);
            let shows =
                |&step: &u16| step > 0 && self.shows_on_spoke(spoke, end, step, best.gap) == Some(true);
            if foot.into_iter().chain([last]).find(shows).is_some_and(|step| !self.bisect(spoke, end, step)) {
                return;
            }
        }
    }

    /// Finds the first step that shows, between the hub and step `high`, which does. Returns whether it had its answers.
    fn bisect(&mut self, spoke: u16, end: DVec2, mut high: u16) -> bool {
        let mut low = 0;
        while high - low > 1 {
            let middle = low.midpoint(high);
            match self.shows_on_spoke(spoke, end, middle, f64::INFINITY) {
                Some(true) => high = middle,
                Some(false) => low = middle,
                None => return false,
            }
        }
        true
    }

    fn shows_on_spoke(&mut self, spoke: u16, end: DVec2, step: u16, max_gap: f64) -> Option<bool> {
        let place = self.hub + (end - self.hub) * (f64::from(step) / f64::from(STEPS));
        self.shows(self.samples.on_spoke(spoke, step), place, max_gap)
    }

    /// Whether the point at `place` shows, or `None` if the host has yet to say. Keeps the nearest that does.
    fn shows(&mut self, sample: Sample, place: DVec2, max_gap: f64) -> Option<bool> {
        match (self.look)(sample, place, max_gap) {
            Visibility::Visible(spot) => {
                self.best = self.best.filter(|best| best.gap <= spot.gap).or(Some(spot));
                Some(true)
            }
            Visibility::Hidden => Some(false),
            Visibility::Unknown => {
                self.is_whole = false;
                None
            }
        }
    }
}

/// The middle of a side, or a point of the lattice.
fn in_unit_square(index: u16) -> DVec2 {
    match index.checked_sub(SIDES) {
        None => 0.5 + 0.5 * COMPASS[usize::from(index)],
        Some(row) => (dvec2((row * COLUMN_STEP % ROWS).into(), row.into()) + 0.5) / f64::from(ROWS),
    }
}
