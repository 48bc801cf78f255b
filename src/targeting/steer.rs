//! Turns the view toward a lock.
//!
//! The goal is solved for outright, from where the camera sits on its rig, rather than chased from where the
//! target appears. It therefore does not move as the view turns, and the view can only settle on it.

use std::f64::consts::{LN_2, TAU};

use glam::{DVec2, DVec3};

use crate::base::conventions::Conventions;
use crate::base::math;
use crate::camera::{Angles, Camera};

/// The sine of the most that a shoulder camera turns in toward a target that is too close to be centred.
const MOST_TOE_IN: f64 = 0.6;

/// Yaw fades out between these cosines of a target's elevation, about 75 and 85 degrees: overhead, a small step
/// swings its bearing right round.
const OVERHEAD: [f64; 2] = [0.087, 0.26];

/// The most that the target is lifted to clear the body, as a share of half the viewport's height.
const MOST_LIFT: f64 = 0.4;

/// `AimcastSteerSettings` documents each; angles here are in radians.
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

/// Where the view should end up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    angles: Angles,
    /// From 0 to 1: how much its yaw means.
    yaw_weight: f64,
}

impl Goal {
    /// Behind a pawn that faces along `yaw`.
    pub fn rest(yaw: f64, settings: &Settings) -> Self {
        Self { angles: Angles { yaw, pitch: -settings.rest_look_down }, yaw_weight: 1.0 }
    }

    /// With `target` at the anchor, for a camera that turns rigidly about `pivot`.
    pub fn facing(
        target: DVec3,
        pivot: DVec3,
        camera: &Camera,
        settings: &Settings,
        host: &Conventions,
    ) -> Self {
        let offset = target - pivot;
        let (distance, height) = (offset.length(), offset.dot(host.up));
        let level = (offset - host.up * height).length();

        // The target's place in the rig's frame: on the anchor's ray, as far from the pivot as it really is.
        let (start, direction) = anchor_ray(pivot, camera, settings);
        let nearest = start - direction * start.dot(direction);
        let place = nearest + direction * (distance * distance - nearest.length_squared()).max(0.0).sqrt();

        // Pitch leaves a point's distance to the side as it is, so that alone gives the yaw.
        let toe_in = math::lesser(MOST_TOE_IN, place.x.abs() / level).copysign(place.x);
        let toe_in = if place.x == 0.0 { 0.0 } else { toe_in };
        let ahead = level * (1.0 - toe_in * toe_in).sqrt();
        // For a target that is too close, the rig would have to tip over to bring it to the anchor.
        let depth = place.z.max(place.y.abs());
        let angles = Angles {
            yaw: Angles::yaw_of(offset, host).unwrap_or(0.0) - libm::asin(toe_in),
            pitch: libm::atan2(height, ahead) - libm::atan2(place.y, depth),
        };
        let clear_of_pivot = ease(level, [settings.dead_zone, 2.0 * settings.dead_zone]);
        Self { angles, yaw_weight: clear_of_pivot * ease(level, OVERHEAD.map(|cosine| cosine * distance)) }
    }

    /// The turn from `now` over `dt`, and the angle that is then left to go.
    pub fn approach(&self, now: Angles, dt: f64, settings: &Settings) -> (Angles, f64) {
        let pitch = self.angles.pitch.clamp(-settings.max_look_down, settings.max_look_up);
        let error = DVec2::new(libm::remainder(self.angles.yaw - now.yaw, TAU), pitch - now.pitch);
        let left = DVec2::new(decay(error.x, dt * self.yaw_weight, settings), decay(error.y, dt, settings));
        let turn = Angles { yaw: error.x - left.x, pitch: error.y - left.y };
        (turn, DVec2::new(if self.yaw_weight > 0.0 { left.x } else { 0.0 }, left.y).length())
    }
}

/// The ray that the target should be on, from the pivot, with x right, y up and z ahead.
fn anchor_ray(pivot: DVec3, camera: &Camera, settings: &Settings) -> (DVec3, DVec3) {
    let to_rig = camera.axes().transpose();
    let ray = |anchor: DVec2| {
        let ray = camera.ray_from_eye(camera.viewport.pixel_at(anchor));
        ray.map_or((DVec3::ZERO, DVec3::Z), |ray| (to_rig * (ray.origin - pivot), to_rig * ray.direction))
    };
    // Where a ray passes the pivot, if the camera is behind the body. One within it is in first person.
    let passing = |(start, direction): (DVec3, DVec3)| {
        (start.z < -settings.body_radius && direction.z > 0.0)
            .then(|| start - direction * (start.z / direction.z))
    };
    let plain = ray(settings.anchor);
    let lifted = |share: f64| ray(settings.anchor + DVec2::Y * (MOST_LIFT * share));
    let (Some(low), Some(high)) = (passing(plain), passing(lifted(1.0))) else { return plain };
    let clear = (settings.body_radius * settings.body_radius - low.x * low.x).max(0.0).sqrt();
    if low.y.abs() < clear && high.y > low.y {
        lifted(((clear - low.y) / (high.y - low.y)).min(1.0))
    } else {
        plain
    }
}

/// What is left of `error` after `time` of halving, at no more than the top speed. This is the exact solution,
/// so two short steps equal one long one.
fn decay(error: f64, time: f64, settings: &Settings) -> f64 {
    if time == 0.0 {
        return error;
    }
    let (size, speed, lag) = (error.abs(), settings.max_speed, settings.half_life / LN_2);
    // Above this error, halving would be faster than the top speed.
    let knee = if lag == 0.0 { 0.0 } else { (speed * lag).min(size) };
    let time_at_top_speed = (size - knee) / speed;
    let left = match time - time_at_top_speed {
        rest if rest <= 0.0 => size - speed * time,
        rest => knee * libm::exp(-rest / lag),
    };
    left.copysign(error)
}

/// Rises smoothly from 0 at `low` to 1 at `high`.
pub fn ease(value: f64, [low, high]: [f64; 2]) -> f64 {
    if value <= low {
        return 0.0;
    }
    let share = ((value - low) / (high - low)).min(1.0);
    share * share * (3.0 - 2.0 * share)
}
