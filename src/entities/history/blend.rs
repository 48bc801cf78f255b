//! Interpolation between two samples of an entity.
//!
//! Positions are interpolated linearly, and rotations by normalised linear interpolation (nlerp) along the shorter
//! arc. Parts are interpolated in their entity's frame, as an animation system blends bones. Everything else keeps the
//! earlier sample's value until the later one.

use std::mem::offset_of;

use glam::DQuat;

use super::History;
use super::sample::Sample;
use crate::base::hint::prefetch;
use crate::base::math::{Pose, greater};
use crate::entities::body::Form;
use crate::entities::record::{Extras, Record};

/// How one sample leads up to the next.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    /// The earlier sample's record, which a query can so fetch without waiting for that sample.
    pub record: u32,
    /// Whether the parts' poses are interpolated too.
    pub moves_parts: bool,
    /// No point of a part travels farther than this in the entity's frame. The earlier sample's bounds and tree serve
    /// for the whole tick once they are grown by it.
    pub drift: f32,
}

impl Blend {
    /// For an entity whose body stays as `record` has it.
    pub fn rigid(record: u32) -> Self {
        Self { record, moves_parts: false, drift: 0.0 }
    }

    /// `from` is the body of `record`. Parts are interpolated only between bodies that have the same shapes.
    pub fn between(record: u32, from: &Form, to: &Form) -> Self {
        let (old, new) = (from.shared_parts(), to.shared_parts());
        let is_same_body = match (from, to) {
            (Form::Dragon(_), Form::Dragon(_)) => true,
            _ => !old.is_empty() && old.iter().map(|part| part.shape).eq(new.iter().map(|part| part.shape)),
        };
        if !is_same_body {
            return Self::rigid(record);
        }
        // A dragon's boxes do not rotate, so they count as points.
        let radius = |index: usize| old.get(index).map_or(0.0, |part| f64::from(part.radius));
        let travels = (0..from.part_count())
            .map(|index| travel(&from.part_pose(index), &to.part_pose(index), radius(index)));
        Self { record, moves_parts: true, drift: (travels.fold(0.0, greater) as f32).next_up() }
    }
}

/// An entity at a past time.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub sample: &'a Sample,
    /// How far the entity has come from the sample before. At 1, it is at `sample`, which then needs no blend.
    pub fraction: f64,
}

impl<'a> Past<'a> {
    /// The largest fraction at which an entity is still on its way.
    pub const LAST_FRACTION: f64 = 1.0_f64.next_down();

    #[inline]
    fn blend(self) -> Option<Blend> {
        self.sample.blend.filter(|_| self.fraction < 1.0)
    }

    /// The base sample: the one whose record and velocity hold.
    #[inline]
    fn base(self, history: &'a History) -> &'a Sample {
        if self.fraction < 1.0 { history.samples.before(self.sample) } else { self.sample }
    }

    /// The base sample's record. A history is far larger than the cache, so this also starts to fetch what an
    /// interpolation will read, and the misses overlap.
    #[inline]
    pub fn record(self, history: &'a History) -> &'a Record {
        let own = history.samples.record(self.sample);
        let Some(blend) = self.blend() else { return own };
        prefetch(&raw const history.samples.before(self.sample).pose, size_of::<Pose>());
        prefetch(own, offset_of!(Record, priority));
        &history.samples.records[blend.record]
    }

    /// Starts to fetch the parts of a small body, from both samples. `form` is the base sample's.
    #[inline(never)]
    pub fn prefetch_parts(self, history: &History, form: &Form) {
        let later = &history.samples.record(self.sample).form;
        for parts in [form, later].map(Form::shared_parts) {
            prefetch(parts.as_ptr(), size_of_val(parts));
        }
    }

    pub fn extras(self, history: &'a History) -> Extras {
        self.base(history).extras
    }

    #[inline(never)]
    pub fn pose(self, history: &'a History) -> Pose {
        interpolate(&self.base(history).pose, &self.sample.pose, self.fraction)
    }

    /// A part's pose in its entity's frame. `form` is the base sample's.
    #[inline(never)]
    pub fn part_pose(self, history: &History, form: &Form, index: usize) -> Pose {
        let from = form.part_pose(index);
        if !self.blend().is_some_and(|blend| blend.moves_parts) {
            return from;
        }
        interpolate(&from, &history.samples.record(self.sample).form.part_pose(index), self.fraction)
    }

    /// No point of a part is farther than this from where the base sample has it, in the entity's frame.
    #[inline]
    pub fn drift(self) -> f64 {
        self.blend().map_or(0.0, |blend| f64::from(blend.drift) * self.fraction)
    }
}

/// What is the same in both poses keeps its bits.
#[inline]
fn interpolate(from: &Pose, to: &Pose, fraction: f64) -> Pose {
    let position = from.position + (to.position - from.position) * fraction;
    let (a, b) = (from.rotation, nearer_sign(from.rotation, to.rotation));
    Pose { position, rotation: if a == b { a } else { (a + (b - a) * fraction).normalize() } }
}

/// Of the two quaternions that stand for the rotation `to`, the one that is nearer to `from`.
#[inline]
fn nearer_sign(from: DQuat, to: DQuat) -> DQuat {
    if from.dot(to) < 0.0 { -to } else { to }
}

/// The top speed, per unit of fraction, of any point within `radius` of a pose that goes from `from` to `to`.
pub fn travel(from: &Pose, to: &Pose, radius: f64) -> f64 {
    // nlerp turns fastest half way, at 4 tan(angle / 4) radians per unit of fraction.
    let (a, b) = (from.rotation, nearer_sign(from.rotation, to.rotation));
    from.position.distance(to.position)
        + 4.0 * radius * ((b - a).length_squared() / (b + a).length_squared()).sqrt()
}

/// The sagitta of the arc of radius 1 that leads from one rotation to another.
pub fn sagitta(from: DQuat, to: DQuat) -> f64 {
    // This is 1 - cos(angle / 2), in a form that does not cancel.
    (nearer_sign(from, to) - from).length_squared() * 0.5
}
