//! Random values that the calls of several topics take.

use super::*;

/// A struct as its `_init` function fills it in.
pub fn default<T>(init: impl FnOnce(*mut T, usize) -> AimcastStatus) -> T {
    let mut value = unsafe { zeroed() };
    assert_eq!(init(&mut value, size_of::<T>()), AIMCAST_OK);
    value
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

pub fn any_ray(a: &mut A) -> AimcastRay {
    AimcastRay {
        origin: point(a),
        direction: point(a),
        max_distance: a.rng.pick(&[0.0, 4.0, 30.0, f64::INFINITY]),
    }
}

pub fn any_box(a: &mut A, low: f64, high: f64) -> AimcastBox {
    let (p, q) = (a.rng.point(low, high), a.rng.point(low, high));
    AimcastBox { min: p.min(q).into(), max: p.max(q).into() }
}
