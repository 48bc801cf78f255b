//! Checks on the numbers and flags that callers pass. Each names its argument when it fails.

use std::ops::RangeInclusive;

use glam::{DQuat, DVec3, IVec3};

use super::{AimcastBox, AimcastQuat, AimcastRay, AimcastVec3};
use crate::base::error::{Error, Result};
use crate::base::limits::MAX_COORDINATE;
use crate::base::math::{self, Aabb, Ray};

/// A coordinate, or any other number that must be finite and of a sane size.
#[inline(always)]
pub(crate) fn number(value: f64, name: &str) -> Result<f64> {
    if value.abs() <= MAX_COORDINATE { Ok(value) } else { Err(bad_number(value, name, "")) }
}

#[cold]
fn bad_number(value: f64, name: &str, component: &str) -> Error {
    if value.is_finite() {
        error!(OverLimit, "{name}{component} is {value:e}; the limit is {MAX_COORDINATE:e} either way")
    } else {
        error!(InvalidArgument, "{name}{component} is {value}")
    }
}

/// The components are separate arguments so that callers can keep the vector in registers.
#[cold]
fn bad_vector(x: f64, y: f64, z: f64, name: &str) -> Error {
    let vector = DVec3::new(x, y, z);
    let is_bad =
        |value: f64| if vector.is_finite() { value.abs() > MAX_COORDINATE } else { !value.is_finite() };
    let axis = vector.to_array().into_iter().position(is_bad).unwrap_or(0);
    bad_number(vector[axis], name, [".x", ".y", ".z"][axis])
}

/// A finite length, which may be zero.
#[inline(always)]
pub(crate) fn length(value: f64, name: &str) -> Result<f64> {
    // Floats that are not negative are ordered as their bits are, and all others have greater bits.
    if value.to_bits() <= MAX_COORDINATE.to_bits() {
        Ok(value)
    } else {
        unusual_length(value, name).map(|()| 0.0)
    }
}

/// Passes only a negative zero.
#[cold]
fn unusual_length(value: f64, name: &str) -> Result<()> {
    ensure!(number(value, name)? >= 0.0, "{name} is negative ({value:?})");
    Ok(())
}

/// A maximum distance, which may be zero or infinite.
#[inline(always)]
pub(crate) fn reach(value: f64, name: &str) -> Result<f64> {
    ensure!(value >= 0.0, "{name} is {value:?}; it must be 0 or more");
    Ok(value + 0.0)
}

/// A number within `range`. As in a length, a negative zero becomes zero, so that dividing by it keeps the sign.
#[inline]
pub(crate) fn within(value: f64, range: RangeInclusive<f64>, name: &str) -> Result<f64> {
    ensure!(
        range.contains(&value),
        "{name} is {value:?}; it must be from {:?} to {:?}",
        range.start(),
        range.end()
    );
    Ok(value + 0.0)
}

#[inline(always)]
pub(crate) fn is_point(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(MAX_COORDINATE)).all()
}

#[inline(always)]
pub(crate) fn point(value: AimcastVec3, name: &str) -> Result<DVec3> {
    let point = DVec3::from(value);
    if is_point(point) { Ok(point) } else { Err(bad_vector(point.x, point.y, point.z, name)) }
}

/// A direction of any length but zero, as a unit vector.
#[inline(always)]
pub(crate) fn direction(value: AimcastVec3, name: &str) -> Result<DVec3> {
    let vector = DVec3::from(value);
    math::kept_unit(vector).ok_or_else(move || bad_direction(vector.x, vector.y, vector.z, name))
}

#[cold]
fn bad_direction(x: f64, y: f64, z: f64, name: &str) -> Error {
    let is_finite = DVec3::new(x, y, z).is_finite();
    if is_finite { error!(InvalidArgument, "{name} is zero") } else { bad_vector(x, y, z, name) }
}

/// Whether a quaternion is as close to unit length as normalising would bring it.
#[inline(always)]
pub(crate) fn is_unit(rotation: DQuat) -> bool {
    (rotation.length_squared() - 1.0).abs() <= 1e-15
}

/// A quaternion of any sane length but zero, as a unit one.
#[inline(always)]
pub(crate) fn rotation(value: AimcastQuat, name: &str) -> Result<DQuat> {
    let rotation = DQuat::from(value);
    if is_unit(rotation) {
        return Ok(rotation);
    }
    let squared = rotation.length_squared();
    ensure!(rotation.is_finite(), "{name} is not finite");
    ensure!(squared > 1e-24, "{name} is zero; no rotation is (0, 0, 0, 1)");
    ensure!(squared < 1e24, "{name} is far from a unit quaternion");
    Ok(rotation * squared.sqrt().recip())
}

/// A box, which may be flat but not inverted.
pub(crate) fn bounds(value: AimcastBox, name: &str) -> Result<Aabb> {
    let corner = |corner, field| point(corner, field).map_err(|error| error.within(format_args!("{name}.")));
    let (min, max) = (corner(value.min, "min")?, corner(value.max, "max")?);
    for (axis, letter) in ["x", "y", "z"].into_iter().enumerate() {
        ensure!(min[axis] <= max[axis], "{name} is inverted: min.{letter} is greater than max.{letter}");
    }
    Ok(Aabb::new(min, max))
}

/// A ray. A message starts with the field's name, and the caller prefixes the ray's.
#[inline(always)]
pub(crate) fn ray_fields(value: AimcastRay) -> Result<Ray> {
    Ok(Ray {
        origin: point(value.origin, "origin")?,
        direction: direction(value.direction, "direction")?,
        max: reach(value.max_distance, "max_distance")?,
    })
}

/// The argument called `ray`.
#[inline(always)]
pub(crate) fn ray(value: AimcastRay) -> Result<Ray> {
    ray_fields(value).map_err(|error| error.within(format_args!("ray.")))
}

/// Whole coordinates from `-limit` to `limit`.
#[inline]
pub(crate) fn coordinates(value: IVec3, limit: i32, name: &str) -> Result<IVec3> {
    let is_within = (value.cmpge(IVec3::splat(-limit)) & value.cmple(IVec3::splat(limit))).all();
    ensure!(is_within, OverLimit, "{name} is at {value}; the limit is {limit} either way");
    Ok(value)
}

/// A set of flags, all among `known`.
#[inline(always)]
pub(crate) fn flags(value: u32, known: u32, name: &str) -> Result<u32> {
    ensure!(value & !known == 0, "{name} has unknown bits {:#x}", value & !known);
    Ok(value)
}

/// One of `choices`, by its position among them.
#[inline(always)]
pub(crate) fn choice<T: Copy>(value: u32, choices: &[T], name: &str) -> Result<T> {
    let count = choices.len();
    ensure!((value as usize) < count, "{name} is {value}; the last known is {}", count - 1);
    Ok(choices[value as usize])
}

/// A reserved field, which must be zero.
#[inline(always)]
pub(crate) fn reserved(value: u32, name: &str) -> Result<()> {
    ensure!(value == 0, "{name} is {value}; it must be 0");
    Ok(())
}
