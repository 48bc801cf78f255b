//! Filters for the two things that the camera follows: the pivot and the target.

use glam::DVec3;

use super::spring::Step;
use crate::base::math::Pose;

/// A point that moves more than this many metres in a frame, plus what [`MAX_SPEED`] and its stated velocity cover, was
/// teleported.
const MAX_STEP: f64 = 0.5;
/// In metres a second.
const MAX_SPEED: f64 = 40.0;

/// The seconds in which the sway envelope's size halves. It is long against an idle animation's cycle.
const ENVELOPE_HALF_LIFE: f64 = 4.0;

pub fn is_teleport(moved: DVec3, velocity: DVec3, dt: f64, metre: f64) -> bool {
    let most = (MAX_STEP + MAX_SPEED * dt) * metre;
    moved.length_squared() > most * most && moved.length() > most + velocity.length() * dt
}

/// The pivot, which trails its place on the pawn by a first-order lag.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pivot {
    /// Its place on the pawn in the last frame.
    pub rigid: DVec3,
    /// From there to where it is.
    pub lag: DVec3,
}

impl Pivot {
    /// Advances one frame, and returns where the pivot is.
    pub fn follow(&mut self, rigid: DVec3, velocity: DVec3, step: Step, metre: f64) -> DVec3 {
        let moved = rigid - std::mem::replace(&mut self.rigid, rigid);
        // A teleport, or a shift of the world's origin, takes the camera along.
        let trailed =
            if is_teleport(moved, velocity, step.dt, metre) { DVec3::ZERO } else { moved * step.trailing() };
        self.lag = self.lag * step.decay - trailed;
        rigid + self.lag
    }
}

/// An envelope follower: a box in the entity's frame that the lock point pushes open, and that slowly shrinks about its
/// centre. A point that sways soon stays inside, so the centre is still, where a low-pass filter would only weaken the
/// sway. The centre converges on a point that stops, and is never further from any than the box's largest half size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Envelope {
    pub center: DVec3,
    pub half: DVec3,
}

impl Envelope {
    fn follow(&mut self, point: DVec3, max_half: f64, dt: f64) {
        // The bilinear form of the exponential, whose error is of the third order in this small exponent.
        let exponent = (dt * std::f64::consts::LN_2 / ENVELOPE_HALF_LIFE).min(2.0);
        let half = self.half * ((2.0 - exponent) / (2.0 + exponent));
        let (min, max) = ((self.center - half).min(point), (self.center + half).max(point));
        self.half = (0.5 * (max - min)).min(DVec3::splat(max_half));
        self.center = (0.5 * (min + max)).max(point - self.half).min(point + self.half);
    }
}

/// The target with its sway removed. Its offset and velocity are relative to the pivot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Subject {
    pub envelope: Envelope,
    pub offset: DVec3,
    pub velocity: DVec3,
    /// The seconds since the last cut, which is a new target or a teleport.
    pub age: f64,
}

/// One frame's sample of the target.
pub struct Sample {
    pub pose: Pose,
    pub point: DVec3,
    pub up: DVec3,
    /// Relative to the pawn, as the host states it. Many hosts state none, so after a cut the motion is measured.
    pub velocity: DVec3,
    pub is_new: bool,
    /// How far the point may sway on a target of the pawn's size.
    pub sway: f64,
    pub pawn_height: f64,
}

impl Sample {
    /// `point`, moved onto the vertical line through the entity if it is within `sway` of it, and left alone from
    /// twice as far. The envelope needs a whole cycle to find the middle of a sway, but a chest or a head sways about
    /// this line, so the yaw is still from the start.
    fn snap_to_axis(&self, point: DVec3, sway: f64) -> DVec3 {
        let aside = (point - self.pose.position).reject_from_normalized(self.up);
        if aside.length_squared() <= sway * sway {
            return point - aside;
        }
        point - aside * (2.0 * sway / aside.length() - 1.0).max(0.0)
    }
}

impl Subject {
    /// Advances one frame, with `step` for the velocity's filter. Returns whether this frame is a cut.
    pub fn follow(&mut self, sample: &Sample, pivot: DVec3, step: Step, metre: f64) -> bool {
        let local = sample.pose.local_point(sample.point);
        // A larger creature sways further.
        let sway = sample.sway * (local.length() / sample.pawn_height).max(1.0);
        if !sample.is_new {
            self.envelope.follow(local, sway, step.dt);
            let offset = sample.snap_to_axis(sample.pose.point(self.envelope.center), sway) - pivot;
            let moved = offset - self.offset;
            if !is_teleport(moved, sample.velocity, step.dt, metre) {
                self.velocity = self.velocity * step.decay + moved * (step.trailing() / step.lag);
                (self.offset, self.age) = (offset, self.age + step.dt);
                return false;
            }
        }
        let envelope = Envelope { center: local, half: DVec3::ZERO };
        let offset = sample.snap_to_axis(sample.point, sway) - pivot;
        *self = Self { envelope, offset, velocity: sample.velocity, age: 0.0 };
        true
    }
}
