//! Ray casts against spheres and capsules.
//!
//! Sweeping a sphere against a vertex or an edge is the same as casting its centre against that feature grown by the
//! radius (their Minkowski sum). So these two casts solve every round contact.

use std::ops::ControlFlow;

use glam::DVec3;

use super::{Cast, Contact, Draw};
use crate::base::math::{Ray, dot_or_zero, greater, unit};

/// A shorter segment is taken as a point, so that nothing divides by a length that has underflowed.
const NEGLIGIBLE_LENGTH: f64 = 1e-100;

/// A start within this fraction of a radius from a surface is tested again without rounded normals, to see whether
/// it is exactly on the surface.
pub const NEAR_SURFACE: f64 = 1e-9;

/// The first contact with a point or a segment that is grown by a radius.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// Along the ray.
    pub distance: f64,
    /// The point of the feature that is nearest to the moving point.
    pub core: DVec3,
    /// From `core` to the moving point.
    pub offset: DVec3,
    /// Whether the ray starts strictly within the radius.
    pub inside: bool,
}

impl Touch {
    /// The contact with a solid that is the feature grown by `thickness`.
    #[inline]
    pub fn contact(&self, thickness: f64, cast: &Cast) -> Option<Contact> {
        let Ray { origin, direction, max } = cast.ray;
        if self.distance > max || (self.inside && cast.skip_inside) {
            return None;
        }
        let normal = unit(self.offset).unwrap_or(-direction);
        let point = self.core + normal * thickness;
        if !self.inside {
            return Some(Contact::new(self.distance, point, normal));
        }
        let is_buried = self.offset.length_squared() < thickness * thickness;
        Some(Contact::inside(if is_buried { origin } else { point }, direction))
    }
}

/// The time at which `offset + velocity * time` first has the length `radius`, and its value then. The caller ensures
/// that it starts no shorter and is shrinking.
///
/// This works back from the closest approach, as in "Precision Improvements for Ray/Sphere Intersection" (Ray Tracing
/// Gems, chapter 7). The textbook discriminant subtracts two squares of the distance, and loses a small sphere that is
/// far away.
#[inline(always)]
pub fn approach(offset: DVec3, velocity: DVec3, radius: f64) -> Option<(f64, DVec3)> {
    if offset.length_squared() <= radius * radius {
        return (dot_or_zero(offset, velocity) < 0.0).then_some((0.0, offset));
    }
    let speed_squared = velocity.length_squared();
    let closest_time = -offset.dot(velocity) / speed_squared;
    let closest = offset + velocity * closest_time;
    let depth = radius * radius - closest.length_squared();
    (depth >= 0.0).then(|| {
        let early = (depth / speed_squared).sqrt();
        (greater(0.0, closest_time - early), closest - velocity * early)
    })
}

/// The first contact with the ball around `center`, however far along the ray.
#[inline(always)]
pub fn touch_point(center: DVec3, radius: f64, ray: &Ray) -> Option<Touch> {
    let offset = ray.origin - center;
    if offset.length_squared() < radius * radius {
        return Some(Touch { distance: 0.0, core: center, offset, inside: true });
    }
    if offset.dot(ray.direction) >= 0.0 {
        return None;
    }
    let (distance, offset) = approach(offset, ray.direction, radius)?;
    Some(Touch { distance, core: center, offset, inside: false })
}

/// The first contact with the capsule around the segment from `a` to `b`, however far along the ray.
#[inline]
pub fn touch_segment(a: DVec3, b: DVec3, radius: f64, ray: &Ray) -> Option<Touch> {
    let length = a.distance(b);
    if length < NEGLIGIBLE_LENGTH {
        return touch_point(a, radius, ray);
    }
    let axis = (b - a) / length;
    let (height, climb) = ((ray.origin - a).dot(axis), ray.direction.dot(axis));
    let (offset, velocity) = (ray.origin - a - axis * height, ray.direction - axis * climb);

    // Test the infinite cylinder first, since it contains the whole capsule.
    let (gap, closing) = (offset.length_squared() - radius * radius, offset.dot(velocity) < 0.0);
    if gap.abs() <= NEAR_SURFACE * radius * radius
        && let Some(offset) = offset_if_on_side(a, b, radius, ray.origin)
    {
        return touch_from_side(a, b, offset, ray);
    }
    let slides =
        gap == 0.0 && velocity == DVec3::ZERO && if climb > 0.0 { height < length } else { height > 0.0 };
    let (distance, offset) = match (gap < 0.0 || slides, closing) {
        (true, _) => (0.0, offset),
        (false, true) => approach(offset, velocity, radius)?,
        (false, false) => return None,
    };

    // From beyond an end of the cylinder, the only way in is through that end's ball.
    let height = height + climb * distance;
    if (0.0..=length).contains(&height) {
        Some(Touch { distance, core: a + axis * height, offset, inside: gap < 0.0 })
    } else {
        touch_point(if height < 0.0 { a } else { b }, radius, ray)
    }
}

/// The offset of `point` from the segment, if it is exactly on the capsule's cylinder. The test neither divides nor
/// takes a root, so it is exact for whole and half coordinates.
#[cold]
fn offset_if_on_side(a: DVec3, b: DVec3, radius: f64, point: DVec3) -> Option<DVec3> {
    let (along, to) = (b - a, point - a);
    let (across, squared) = (to.cross(along), along.length_squared());
    let is_on_side =
        across.length_squared() == radius * radius * squared && (0.0..=squared).contains(&to.dot(along));
    is_on_side.then(|| along.cross(across) / squared)
}

/// The touch of a ray that starts on a capsule's cylinder, at `offset` from its axis, unless the ray leaves.
#[cold]
fn touch_from_side(a: DVec3, b: DVec3, offset: DVec3, ray: &Ray) -> Option<Touch> {
    let (along, direction) = (b - a, ray.direction);
    let is_parallel = DVec3::AXES.into_iter().all(|axis| dot_or_zero(along.cross(axis), direction) == 0.0);
    let end_ahead = if along.dot(direction) > 0.0 { b } else { a };
    let slides = is_parallel && (end_ahead - ray.origin).dot(along) != 0.0;
    (slides || dot_or_zero(offset, direction) < 0.0).then(|| Touch {
        distance: 0.0,
        core: ray.origin - offset,
        offset,
        inside: false,
    })
}

/// The point of a ball that is nearest to `point`.
#[inline(always)]
pub fn nearest_in_ball(center: DVec3, radius: f64, point: DVec3) -> DVec3 {
    let distance = point.distance(center);
    if distance <= radius { point } else { center + (point - center) / distance * radius }
}

/// Draws `quarters` quarter circles around `center`. The arc starts at the offset `from`, and passes the offset
/// `toward`.
pub fn draw_arc(center: DVec3, from: DVec3, toward: DVec3, quarters: u32, draw: Draw) -> ControlFlow<()> {
    const STEPS_PER_QUARTER: u32 = 8;
    let point = |step: u32| {
        let turn = f64::from(step % (4 * STEPS_PER_QUARTER)) / f64::from(4 * STEPS_PER_QUARTER);
        let (sin, cos) = libm::sincos(turn * std::f64::consts::TAU);
        center + from * cos + toward * sin
    };
    (0..quarters * STEPS_PER_QUARTER).try_for_each(|step| draw(point(step), point(step + 1)))
}
