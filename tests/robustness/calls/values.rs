//! Random values that the calls of several topics take.

use super::*;

/// A struct as its `_init` function fills it in.
pub fn default<T>(init: impl FnOnce(*mut T, usize) -> AimcastStatus) -> T {
    let mut value = unsafe { zeroed() };
    assert_eq!(init(&mut value, size_of::<T>()), AIMCAST_OK);
    value
}

/// Settings that `make` gives, or a preset, or null. They stay the same throughout a stretch of play.
pub fn any_or_preset<T: Copy>(
    a: &mut A,
    preset: unsafe extern "C" fn(AimcastWorld, u32, *mut T, usize) -> AimcastStatus,
    make: fn(&mut A) -> T,
) -> *mut T {
    let settings = a.steady(|a| match a.rng.below(12) as u32 {
        which @ 0..4 => default(|out, size| unsafe { preset(a.good_world(), which, out, size) }),
        _ => make(a),
    });
    let settings = a.array(&[settings]);
    a.optional(settings)
}

pub fn point(a: &mut A) -> AimcastVec3 {
    // Half are on the lattice, where casts meet edges and start on surfaces.
    let point = a.rng.point(-6.0, 6.0);
    if a.rng.chance(0.5) { point.round() } else { point }.into()
}

pub fn cell(a: &mut A) -> AimcastCell {
    DVec3::from(point(a)).as_ivec3().into()
}

pub fn rotation(a: &mut A) -> AimcastQuat {
    if a.rng.chance(0.5) { DQuat::IDENTITY } else { a.rng.rotation() }.into()
}

/// A vector that is zero with this probability.
pub fn zero_or_point(a: &mut A, probability: f64) -> AimcastVec3 {
    a.mostly(probability, AimcastVec3::default(), point)
}

pub fn pair(a: &mut A, low: f64, high: f64) -> AimcastVec2 {
    AimcastVec2 { x: a.number(low, high), y: a.number(low, high) }
}

pub fn layers(a: &mut A) -> u32 {
    a.mostly(0.8, u32::MAX, |a| a.integer(4))
}

pub fn any_lock_point(a: &mut A) -> u32 {
    a.mostly(0.4, AIMCAST_NO_LOCK_POINT, |a| a.integer(4).wrapping_add(AIMCAST_ANCHOR_POINT))
}

/// An eye and a direction. In play, the pawn looks at the target or just past it.
pub fn any_look(a: &mut A) -> (AimcastVec3, AimcastVec3) {
    let Some(play) = a.play else { return (point(a), point(a)) };
    let miss = a.steady(|a| a.rng.direction() * a.rng.range(0.0, 2.0));
    (play.pawn.position.into(), (play.target.position + miss - play.pawn.position).into())
}

pub fn any_ray(a: &mut A) -> AimcastRay {
    let (origin, direction) = any_look(a);
    AimcastRay { origin, direction, max_distance: a.rng.pick(&[0.0, 4.0, 30.0, f64::INFINITY]) }
}

pub fn any_box(a: &mut A, low: f64, high: f64) -> AimcastBox {
    let (p, q) = (a.rng.point(low, high), a.rng.point(low, high));
    AimcastBox { min: p.min(q).into(), max: p.max(q).into() }
}
