//! What the scenes share. They use Unity's conventions: metres, with +x right, +y up and +z ahead, and degrees, with
//! positive yaw to the right and positive pitch down.

#![allow(dead_code, unused_imports, reason = "each group of rows uses a different part")]

use std::f64::consts::TAU;

pub use aimcast_tools::lock::Aim;
pub use aimcast_tools::*;
pub use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

pub use crate::row::Required::{AtLeast, AtMost, Between};
pub use crate::row::Row;

/// The frame rates at which every scene that moves is played.
pub const RATES: [f64; 3] = [30.0, 60.0, 144.0];

/// The layer of walls and floors. Figures are on layer 1.
pub const LEVEL: u32 = 2;

/// The heights of a man's chest and of the middle of his head.
pub const CHEST: f64 = 1.3;
pub const HEAD: f64 = 1.68;

pub fn world() -> World {
    World::of_host(AIMCAST_HOST_UNITY)
}

/// A part that is a capsule from `a` to `b`, or a ball if they are the same.
pub fn capsule(world: &World, a: impl Into<DVec3>, b: impl Into<DVec3>, radius: f64) -> AimcastPart {
    part(world.capsule(a, b, radius).unwrap())
}

/// A body and a head, standing at `feet`, with no lock points.
pub fn plain_man(world: &World, feet: impl Into<DVec3>) -> Entity {
    let body = capsule(world, DVec3::Y * 0.3, DVec3::Y * 1.25, 0.3);
    let head = capsule(world, DVec3::Y * HEAD, DVec3::Y * HEAD, 0.13);
    Entity::of_parts(vec![body, head], feet.into())
}

/// The same, with a lock point in his chest.
pub fn man(world: &World, feet: impl Into<DVec3>) -> Entity {
    plain_man(world, feet).points(vec![lock_point(DVec3::Y * CHEST, 0.0)])
}

/// A low body, with a lock point 0.5 m up.
pub fn dog(world: &World, feet: impl Into<DVec3>) -> Entity {
    Entity::of_parts(vec![capsule(world, DVec3::Y * 0.3, DVec3::Y * 0.5, 0.3)], feet.into())
        .points(vec![lock_point(DVec3::Y * 0.5, 0.0)])
}

/// A box on the layer [`LEVEL`], which blocks sight and is no target.
pub fn wall(world: &World, center: impl Into<DVec3>, half: impl Into<DVec3>) -> Entity {
    Entity::new(world.cuboid(DVec3::ZERO, half).unwrap(), center.into())
        .flags(AIMCAST_ENTITY_BLOCKS_SIGHT)
        .with(|desc| desc.layers = LEVEL)
}

/// A camera of 1920 by 1080 pixels, with a vertical field of view of `fov`.
pub fn camera_at(world: &World, position: impl Into<DVec3>, yaw: f64, pitch: f64, fov: f64) -> AimcastCamera {
    let position = position.into().into();
    let mut camera = AimcastCamera { position, fov, ..camera::camera(AIMCAST_HOST_UNITY) };
    world.set_angles(&mut camera, yaw, pitch, 0.0).unwrap();
    camera
}

pub fn is_on_screen(camera: &AimcastCamera, point: DVec3) -> bool {
    camera::project(camera, point).unwrap().flags & AIMCAST_PROJECTION_ON_SCREEN != 0
}

/// The unit direction of a view.
pub fn direction(yaw: f64, pitch: f64) -> DVec3 {
    let (sin_yaw, cos_yaw) = libm::sincos(yaw.to_radians());
    let (sin_pitch, cos_pitch) = libm::sincos(pitch.to_radians());
    dvec3(sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch)
}

pub fn yaw_of(direction: DVec3) -> f64 {
    libm::atan2(direction.x, direction.z).to_degrees()
}

pub fn pitch_of(direction: DVec3) -> f64 {
    -libm::atan2(direction.y, libm::hypot(direction.x, direction.z)).to_degrees()
}

/// The same angle, from -180 to 180.
pub fn wrap(degrees: f64) -> f64 {
    libm::remainder(degrees, 360.0)
}

/// The rotation that turns +z to `yaw`.
pub fn turned(yaw: f64) -> DQuat {
    let (sin, cos) = libm::sincos(0.5 * yaw.to_radians());
    DQuat::from_xyzw(0.0, sin, 0.0, cos)
}

/// Rises smoothly from 0 to 1 as `x` does.
pub fn smoothstep(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Noise from the standard normal distribution, by the Box-Muller transform.
pub fn normal(rng: &mut Rng) -> f64 {
    (-2.0 * libm::log(1.0 - rng.range(0.0, 1.0))).sqrt() * libm::cos(TAU * rng.range(0.0, 1.0))
}

/// The frames of `seconds` of play at about `rate` Hz, as the time at each one's end and its `dt`, which varies by 25%
/// either way.
pub fn frames(rate: f64, seconds: f64, seed: u64) -> impl Iterator<Item = (f64, f64)> {
    let (mut rng, mut time) = (Rng::new(seed), 0.0);
    std::iter::from_fn(move || {
        (time < seconds).then(|| {
            let dt = rng.range(0.75, 1.25) / rate;
            time += dt;
            (time, dt)
        })
    })
}

pub fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}
