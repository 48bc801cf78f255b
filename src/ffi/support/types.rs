//! Ids, and the small structs whose layout never changes.

use glam::{DQuat, DVec2, DVec3, IVec3};

use super::pointers::plain;
use crate::base::math::{Aabb, Ray};
use crate::base::top_k::Count;

/// A world's handle. Zero is null.
pub type AimcastWorld = u64;
/// A shape's id within its world. Zero is null.
pub type AimcastShape = u64;
/// An entity's id within its world. Zero is null, and a removed entity's id is never given out again.
pub type AimcastEntity = u64;

/// A pixel, or a direction on the screen. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastVec2 {
    pub x: f64,
    pub y: f64,
}

/// A point or a vector. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastVec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A rotation, as the host's own quaternion; it is normalised for you. The identity is (0, 0, 0, 1). This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastQuat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

/// A cell of the block grid. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AimcastCell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// An axis-aligned box. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastBox {
    pub min: AimcastVec3,
    pub max: AimcastVec3,
}

/// A ray, or the path of a swept sphere's centre. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastRay {
    pub origin: AimcastVec3,
    /// Of any length but zero.
    pub direction: AimcastVec3,
    /// How far the cast goes. A hit at exactly this distance counts. It may be infinite.
    pub max_distance: f64,
}

/// How much of a result array was filled. A short array gets the best results. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AimcastCount {
    /// The results that were written.
    pub count: u32,
    /// 1 if there were more results than fitted, else 0. From `aimcast_lock_rank`, 1 means that there may be more.
    pub more: u32,
}

plain!(AimcastVec2, AimcastVec3, AimcastQuat, AimcastCell, AimcastBox, AimcastRay, AimcastCount);

impl AimcastVec2 {
    pub(crate) const ZERO: Self = Self { x: 0.0, y: 0.0 };
}

impl AimcastVec3 {
    pub(crate) const ZERO: Self = Self { x: 0.0, y: 0.0, z: 0.0 };
    pub(crate) const ONE: Self = Self { x: 1.0, y: 1.0, z: 1.0 };
}

impl AimcastQuat {
    pub(crate) const IDENTITY: Self = Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 };
}

/// Converts both ways between a C struct and the glam type with the same fields. Adding zero on the way
/// out turns a negative zero positive: processors differ in which zero a minimum returns.
macro_rules! mirror {
    ($c:ty, $glam:ty, $new:ident, $zero:literal, $($field:ident),+) => {
        impl From<$c> for $glam {
            #[inline(always)]
            fn from(value: $c) -> Self {
                Self::$new($(value.$field),+)
            }
        }

        impl From<$glam> for $c {
            #[inline(always)]
            fn from(value: $glam) -> Self {
                Self { $($field: value.$field + $zero),+ }
            }
        }
    };
}

mirror!(AimcastVec2, DVec2, new, 0.0, x, y);
mirror!(AimcastVec3, DVec3, new, 0.0, x, y, z);
mirror!(AimcastQuat, DQuat, from_xyzw, 0.0, x, y, z, w);
mirror!(AimcastCell, IVec3, new, 0, x, y, z);

impl From<Aabb> for AimcastBox {
    fn from(bounds: Aabb) -> Self {
        Self { min: bounds.min.into(), max: bounds.max.into() }
    }
}

impl From<Ray> for AimcastRay {
    fn from(ray: Ray) -> Self {
        Self { origin: ray.origin.into(), direction: ray.direction.into(), max_distance: ray.max }
    }
}

impl From<Count> for AimcastCount {
    fn from(count: Count) -> Self {
        Self { count: count.stored as u32, more: count.more.into() }
    }
}
