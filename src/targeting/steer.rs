//! Steering: turns the view until the lock's target is at an anchor on the screen.
//!
//! The camera is taken to turn rigidly about a pivot, and the angles that put the target on the anchor's ray are
//! solved in closed form, as two-axis inverse kinematics. The goal does not depend on the present angles, so the view
//! settles on it and cannot orbit it.
//!
//! ```text
//!                 . - - - .
//!     ray  o----x-----------x---->    A turn keeps the target's distance from the pivot, so the target must end up
//!       camera .     +       .        where the anchor's ray crosses that sphere. Pitch does not move a point
//!               .  pivot    .         sideways, so the crossing's sideways offset gives the yaw, and the pitch follows.
//! ```

use std::f64::consts::{LN_2, TAU};

use glam::{DMat3, DVec2, DVec3};

use super::{Lock, aim_point};
use crate::base::conventions::Conventions;
use crate::base::math;
use crate::camera::{Angles, Camera};
use crate::entities::EntityRef;
use crate::world::World;

/// Yaw fades out between these cosines of a target's elevation, about 85 and 75 degrees. Overhead, a small step
/// changes the target's bearing by up to half a turn.
const OVERHEAD: [f64; 2] = [0.087, 0.26];

/// The most that the target is lifted to clear the pawn, as a fraction of half the viewport's height.
const MAX_LIFT: f64 = 0.4;

/// A view whose horizontal part is shorter than this looks straight up or down, and its direction gives no yaw.
const VERTICAL: f64 = 1e-3;

/// A lens whose right is this close to the rig's has no roll, only rounding.
const NO_ROLL: f64 = 1e-12;

/// `AimcastSteerSettings` documents each field. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub anchor: DVec2,
    pub body_radius: f64,
    pub half_life: f64,
    pub max_speed: f64,
    pub max_look_up: f64,
    pub max_look_down: f64,
    pub rest_look_down: f64,
    pub dead_zone: f64,
}

impl Settings {
    pub const fn defaults(metre: f64) -> Self {
        Self {
            anchor: DVec2::ZERO,
            body_radius: 0.5 * metre,
            half_life: 0.07,
            max_speed: 540.0,
            max_look_up: 50.0,
            max_look_down: 60.0,
            rest_look_down: 10.0,
            dead_zone: 0.3 * metre,
        }
    }

    fn limit(&self, pitch: f64) -> f64 {
        pitch.clamp(-self.max_look_down.to_radians(), self.max_look_up.to_radians())
    }
}

/// One frame of a player whose view is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewer {
    pub pawn: DVec3,
    pub pivot: DVec3,
    /// The present angles, in the host's degrees.
    pub yaw: f64,
    pub pitch: f64,
    pub dt: f64,
}

impl Viewer {
    pub(super) fn angles(&self, host: &Conventions) -> Angles {
        Angles::from_host(self.yaw, self.pitch, host)
    }

    /// The host's yaw and pitch after `turn`. They keep the host's whole turns.
    pub(super) fn turned(&self, turn: Angles, host: &Conventions) -> [f64; 2] {
        let [yaw, pitch] = turn.to_host(host);
        [self.yaw + yaw, self.pitch + pitch]
    }
}

/// What the view is doing. The numbers are the C constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Idle = 0,
    Tracking = 1,
    Recentering = 2,
}

/// What a lock asks the view to turn toward.
#[derive(Clone, Copy)]
pub(super) enum Focus<'a> {
    Nothing,
    /// An entity, the index of its lock point, and where that point is.
    Target(EntityRef<'a>, u32, DVec3),
    /// The yaw that puts the camera behind the pawn.
    Heading(f64),
}

impl<'a> Focus<'a> {
    pub(super) fn of(lock: &Lock, world: &'a World) -> Self {
        let locate = |target: super::Target| {
            let entity = world.entities.get(target.entity)?;
            Some(Self::Target(entity, target.point, aim_point(entity, target.point)?))
        };
        lock.target().and_then(locate).or(lock.recentering().map(Self::Heading)).unwrap_or(Self::Nothing)
    }

    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Nothing => Mode::Idle,
            Self::Target(..) => Mode::Tracking,
            Self::Heading(_) => Mode::Recentering,
        }
    }
}

/// The view for one frame, in the host's degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steering {
    pub mode: Mode,
    pub yaw: f64,
    pub pitch: f64,
    pub remaining: f64,
    pub bearing: f64,
}

pub fn steer(world: &World, camera: &Camera, viewer: &Viewer, lock: &Lock, settings: &Settings) -> Steering {
    let (host, focus) = (&world.conventions, Focus::of(lock, world));
    let now = viewer.angles(host);
    let (turn, remaining, bearing) = match focus {
        Focus::Nothing => (Angles::default(), 0.0, None),
        Focus::Heading(yaw) => {
            let goal = Angles { yaw, pitch: -settings.rest_look_down.to_radians() };
            let (turn, remaining) = approach(now, goal, 1.0, viewer.dt, settings);
            (turn, remaining, None)
        }
        Focus::Target(_, _, target) => {
            let ray = AnchorRay::new(camera, viewer.pivot, now, settings, host);
            let (turn, remaining) = track(&ray, target - viewer.pivot, now, viewer.dt, settings, host);
            (turn, remaining, Angles::yaw_of(target - viewer.pawn, host))
        }
    };
    let [yaw, pitch] = viewer.turned(turn, host);
    let near_yaw = |bearing: f64| yaw + libm::remainder((bearing * host.yaw_sign).to_degrees() - yaw, 360.0);
    let bearing = bearing.map_or(yaw, near_yaw);
    Steering { mode: focus.mode(), yaw, pitch, remaining: remaining.to_degrees(), bearing }
}

/// The turn toward a target at `offset` from the pivot, and the angle that then remains.
fn track(
    ray: &AnchorRay,
    offset: DVec3,
    now: Angles,
    dt: f64,
    settings: &Settings,
    host: &Conventions,
) -> (Angles, f64) {
    let target = Polar::of(offset, host);
    let (goal, is_exact) = ray.solve(&target, settings);
    let weight = yaw_weight(target.horizontal, target.distance, settings.dead_zone);
    let (turn, remaining) = approach(now, goal, weight, dt, settings);
    if is_exact && weight > 0.0 && settings.limit(goal.pitch) == goal.pitch {
        return (turn, remaining);
    }
    // The view will stop short of the anchor, so the way to its goal is not all that remains.
    let [ahead, right, up] = Angles { yaw: now.yaw + turn.yaw, pitch: now.pitch + turn.pitch }.axes(host);
    (turn, remaining.max(ray.angle_to(DVec3::new(offset.dot(right), offset.dot(up), offset.dot(ahead)))))
}

/// A target's place about the pivot.
struct Polar {
    bearing: f64,
    horizontal: f64,
    height: f64,
    distance: f64,
}

impl Polar {
    fn of(offset: DVec3, host: &Conventions) -> Self {
        let height = offset.dot(host.up);
        Self {
            bearing: Angles::yaw_of(offset, host).unwrap_or(0.0),
            horizontal: (offset - host.up * height).length(),
            height,
            distance: offset.length(),
        }
    }

    /// The angles that bring the target to `place` in the rig's frame, if any do. `facing` is 1 for the solution
    /// with the target in front of the pivot, and -1 for the one with it behind.
    fn angles_to(&self, place: DVec3, facing: f64) -> Option<Angles> {
        let sine = if place.x == 0.0 { 0.0 } else { place.x / self.horizontal };
        (sine.abs() <= 1.0).then(|| {
            let cosine = facing * (1.0 - sine * sine).sqrt();
            let toe_in = if facing > 0.0 { libm::asin(sine) } else { libm::atan2(sine, cosine) };
            let pitch = libm::atan2(self.height, self.horizontal * cosine) - libm::atan2(place.y, place.z);
            Angles { yaw: self.bearing - toe_in, pitch: libm::remainder(pitch, TAU) }
        })
    }

    /// The angles that bring the target near a `place` that it cannot reach. They join those of `angles_to` at the
    /// edge of its reach.
    fn angles_toward(&self, place: DVec3) -> Angles {
        if place.x.abs() <= self.horizontal {
            let in_front = DVec3::new(place.x, place.y, place.z.abs());
            return self.angles_to(in_front, 1.0).unwrap_or_default();
        }
        // The target ends up beside the pivot, where pitch hardly moves it, so pitch relaxes instead of tipping over.
        let slack = (place.x * place.x - self.horizontal * self.horizontal).sqrt();
        Angles {
            yaw: self.bearing - libm::atan2(place.x, place.z.min(0.0)),
            pitch: libm::atan2(self.height, slack) - libm::atan2(place.y, place.z.abs().max(slack)),
        }
    }
}

/// The ray that the target should be on, in the rig's frame: from the pivot, with x right, y up and z ahead.
struct AnchorRay {
    start: DVec3,
    direction: DVec3,
    is_parallel: bool,
}

impl AnchorRay {
    fn new(camera: &Camera, pivot: DVec3, now: Angles, settings: &Settings, host: &Conventions) -> Self {
        let lens = camera.axes();
        let to_lens = lens.transpose();
        let (mut start, mut direction) = lifted_ray(settings, |anchor| {
            let ray = camera.ray_from_eye(camera.viewport.pixel_at(anchor));
            ray.map_or((DVec3::ZERO, DVec3::Z), |ray| {
                (to_lens * (ray.origin - pivot), to_lens * ray.direction)
            })
        });
        // A picture that is rolled, mirrored or upside down has other axes than the rig, which yaw and pitch turn.
        let rig = rig_axes(lens.z_axis, now, host);
        if !rig.abs_diff_eq(lens, NO_ROLL) {
            let lens_to_rig = rig.transpose() * lens;
            (start, direction) = (lens_to_rig * start, lens_to_rig * direction);
        }
        Self { start, direction, is_parallel: camera.is_parallel() }
    }

    /// The angles that put `target` on the ray, and `true`; or angles that bring it near, and `false`.
    fn solve(&self, target: &Polar, settings: &Settings) -> (Angles, bool) {
        let Self { start, direction, is_parallel } = *self;
        let nearest = start - direction * start.dot(direction);
        let squared = target.distance * target.distance - nearest.length_squared();
        let half_chord = direction * squared.max(0.0).sqrt();
        let (far, near) = (nearest + half_chord, nearest - half_chord);
        let reach = |place: DVec3, facing: f64| {
            let is_on_ray = squared >= 0.0 && (is_parallel || (place - start).dot(direction) >= 0.0);
            is_on_ray.then(|| target.angles_to(place, facing)).flatten()
        };
        // The usual solution stands even if a pitch limit cuts it short: the others would swing the camera round to
        // look back at the pawn.
        let usual = reach(far, 1.0).filter(|_| far.z >= 0.0);
        let exact = usual.or_else(|| {
            let all = [(far, 1.0), (far, -1.0), (near, -1.0), (near, 1.0)].into_iter();
            all.filter_map(|(place, facing)| reach(place, facing))
                .find(|angles| settings.limit(angles.pitch) == angles.pitch)
        });
        (exact.unwrap_or_else(|| target.angles_toward(far)), exact.is_some())
    }

    /// The angle by which the ray misses `place`: at the eye or, since a parallel lens has none, at the pivot.
    fn angle_to(&self, place: DVec3) -> f64 {
        let offset = place - self.start;
        let along = if self.is_parallel { place.length() } else { offset.dot(self.direction) };
        libm::atan2(offset.cross(self.direction).length(), along)
    }
}

/// The right, up and ahead of a view along `ahead` with no roll.
fn rig_axes(ahead: DVec3, now: Angles, host: &Conventions) -> DMat3 {
    let side = host.right * ahead.dot(host.forward) - host.forward * ahead.dot(host.right);
    let right = if side.length() < VERTICAL {
        now.axes(host)[1].reject_from_normalized(ahead)
    } else if now.pitch.abs() > TAU / 4.0 {
        -side
    } else {
        side
    };
    let right = right.normalize_or(host.right);
    let up = if host.is_left_handed() { ahead.cross(right) } else { right.cross(ahead) };
    DMat3::from_cols(right, up, ahead)
}

/// The ray of the anchor, moved up the screen as far as it takes to clear the pawn. `ray` gives the start and
/// direction for a place on the screen, from the pivot and along the lens's axes.
fn lifted_ray(settings: &Settings, ray: impl Fn(DVec2) -> (DVec3, DVec3)) -> (DVec3, DVec3) {
    // Where a ray passes the pivot, if the camera is behind the body. A camera within the body is in first person.
    let passing = |(start, direction): (DVec3, DVec3)| {
        (start.z < -settings.body_radius && direction.z > 0.0)
            .then(|| start - direction * (start.z / direction.z))
    };
    let plain = ray(settings.anchor);
    let lifted = |fraction: f64| ray(settings.anchor + DVec2::Y * (MAX_LIFT * fraction));
    let (Some(low), Some(high)) = (passing(plain), passing(lifted(1.0))) else { return plain };
    let clear = (settings.body_radius * settings.body_radius - low.x * low.x).max(0.0).sqrt();
    if low.y.abs() < clear && high.y > low.y {
        lifted(math::lesser(1.0, (clear - low.y) / (high.y - low.y)))
    } else {
        plain
    }
}

/// From 0 to 1: how far yaw follows a target that is `horizontal` from the vertical line through the pivot.
pub(super) fn yaw_weight(horizontal: f64, distance: f64, dead_zone: f64) -> f64 {
    ease(horizontal, [dead_zone, 2.0 * dead_zone])
        * ease(horizontal, OVERHEAD.map(|cosine| cosine * distance))
}

/// The turn from `now` toward `goal` over `dt`, and the angle that is then left to go.
fn approach(now: Angles, goal: Angles, yaw_weight: f64, dt: f64, settings: &Settings) -> (Angles, f64) {
    let error = DVec2::new(libm::remainder(goal.yaw - now.yaw, TAU), settings.limit(goal.pitch) - now.pitch);
    let left = DVec2::new(decay(error.x, dt * yaw_weight, settings), decay(error.y, dt, settings));
    let turn = Angles { yaw: error.x - left.x, pitch: error.y - left.y };
    (turn, DVec2::new(if yaw_weight > 0.0 { left.x } else { 0.0 }, left.y).length())
}

/// What is left of `error` after `time` of exponential decay at no more than the top speed. This is the exact
/// solution, so two short steps equal one long one.
fn decay(error: f64, time: f64, settings: &Settings) -> f64 {
    if time == 0.0 {
        return error;
    }
    let (size, speed, lag) = (error.abs(), settings.max_speed.to_radians(), settings.half_life / LN_2);
    // Above this error, the decay would be faster than the top speed.
    let knee = if lag == 0.0 { 0.0 } else { (speed * lag).min(size) };
    let time_at_top_speed = (size - knee) / speed;
    let left = match time - time_at_top_speed {
        rest if rest <= 0.0 => size - speed * time,
        rest => knee * libm::exp(-rest / lag),
    };
    left.copysign(error)
}

/// Smoothstep: rises from 0 at `low` to 1 at `high`.
pub fn ease(value: f64, [low, high]: [f64; 2]) -> f64 {
    if value <= low {
        return 0.0;
    }
    let fraction = if value < high { (value - low) / (high - low) } else { 1.0 };
    fraction * fraction * (3.0 - 2.0 * fraction)
}
