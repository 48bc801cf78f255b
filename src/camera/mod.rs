//! Cameras: from a pixel to its ray, and from a point to its pixel.

mod angles;
mod matrix;
mod packet;
mod setup;
mod viewport;
mod volume;

pub use angles::Angles;
pub use matrix::{Depth, Frustum};
pub use setup::{Frame, Lens, Setup};
pub use viewport::Viewport;
pub use volume::PixelVolume;

use glam::{DMat3, DVec2, DVec3};

use crate::base::math::{self, Ray};

/// How the rays of the pixels are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum RayLayout {
    /// The rays start at one point and pass through a flat grid.
    Pinhole,
    /// The rays are parallel and start on a flat grid.
    Parallel,
    /// The rays start at one point, with this many radians between neighbours.
    EqualAngle(f64),
}

/// The vectors along the pixels' x and y axes, and toward the middle of the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Basis {
    x: DVec3,
    y: DVec3,
    middle: DVec3,
}

impl Basis {
    /// The dual basis: a vector's dot products with it are that vector's coordinates in this basis.
    fn dual(&self) -> Self {
        let middle = self.x.cross(self.y);
        let scale = middle.dot(self.middle).recip();
        Self {
            x: self.y.cross(self.middle) * scale,
            y: self.middle.cross(self.x) * scale,
            middle: middle * scale,
        }
    }
}

/// The points whose offset from the eye has a dot product of `distance` with `normal`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct NearPlane {
    normal: DVec3,
    distance: f64,
}

/// A camera, prepared so that a pixel's ray or a point's pixel takes a few multiplications.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The eye. For a parallel lens, where the middle pixel's ray starts.
    pub position: DVec3,
    /// The unit direction of the middle pixel's ray.
    pub forward: DVec3,
    pub viewport: Viewport,
    layout: RayLayout,
    /// One pixel's step on each axis; unit vectors for the equal-angle lens.
    basis: Basis,
    dual: Basis,
    /// Where rays start, if not at the eye.
    near: Option<NearPlane>,
    /// Where rays end, as a distance from the eye.
    far: f64,
}

/// Where a point appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// If `behind`, the spot on the viewport's border that the view would have to turn toward.
    pub pixel: DVec2,
    /// How far the point is in front of the eye, along the view's axis.
    pub depth: f64,
    /// Whether a pinhole lens has no pixel for the point.
    pub behind: bool,
    /// Whether the point is in front of the lens and within the viewport.
    pub on_screen: bool,
}

impl Camera {
    /// The ray of a pixel, or `None` if it meets the near plane only past the far distance, or never.
    #[inline(always)]
    pub fn ray(&self, pixel: DVec2) -> Option<Ray> {
        let (shift, direction) = self.line(pixel)?;
        let (ray, exists) = self.clip(self.near, shift, direction);
        exists.then_some(ray)
    }

    /// The part of a pixel's line from the near plane to the far distance, and whether there is any.
    #[inline(always)]
    fn clip(&self, near: Option<NearPlane>, shift: DVec3, direction: DVec3) -> (Ray, bool) {
        let origin = self.position + shift;
        let Some(near) = near else { return (Ray { origin, direction, max: self.far }, true) };
        let approach = near.normal.dot(direction);
        let start = (near.distance - near.normal.dot(shift)) / approach;
        let ray = Ray { origin: origin + direction * start, direction, max: self.far - start };
        (ray, (approach > 0.0) & (start <= self.far))
    }

    /// The unbounded ray of a pixel from the eye, ignoring the near plane and the far distance.
    pub fn ray_from_eye(&self, pixel: DVec2) -> Option<Ray> {
        let (shift, direction) = self.line(pixel)?;
        Some(Ray { origin: self.position + shift, direction, max: f64::INFINITY })
    }

    /// A pixel's line: its start, as an offset from `position`, and its unit direction.
    #[inline(always)]
    fn line(&self, pixel: DVec2) -> Option<(DVec3, DVec3)> {
        let offset = pixel - self.viewport.center;
        match self.layout {
            RayLayout::Pinhole => Some((DVec3::ZERO, math::unit(self.basis.middle + self.across(offset))?)),
            RayLayout::Parallel => Some((self.across(offset), self.forward)),
            RayLayout::EqualAngle(step) => Some((DVec3::ZERO, self.direction_at(offset * step)?)),
        }
    }

    /// The step across the image plane to the pixel at this offset from the middle.
    #[inline(always)]
    fn across(&self, offset: DVec2) -> DVec3 {
        self.basis.x * offset.x + self.basis.y * offset.y
    }

    /// The direction at a yaw and a pitch from the middle, in radians along the pixel axes.
    #[inline(never)]
    fn direction_at(&self, angles: DVec2) -> Option<DVec3> {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (libm::sincos(angles.x), libm::sincos(angles.y));
        math::unit(
            (self.basis.middle * cos_yaw + self.basis.x * sin_yaw) * cos_pitch + self.basis.y * sin_pitch,
        )
    }

    pub fn project(&self, point: DVec3) -> Projection {
        let offset = point - self.position;
        let across = DVec2::new(self.dual.x.dot(offset), self.dual.y.dot(offset));
        let depth = self.dual.middle.dot(offset);
        let (from_center, is_in_front) = match self.layout {
            RayLayout::Pinhole => (across / depth, depth > 0.0),
            RayLayout::Parallel => (across, depth >= 0.0 || self.is_past_near_plane(offset)),
            RayLayout::EqualAngle(step) => {
                let level = DVec2::new(across.x, depth).length();
                (DVec2::new(libm::atan2(across.x, depth), libm::atan2(across.y, level)) / step, true)
            }
        };
        let behind = self.layout == RayLayout::Pinhole && !(is_in_front && from_center.is_finite());
        let pixel = if behind { self.viewport.border(across) } else { self.viewport.center + from_center };
        Projection {
            pixel,
            depth,
            behind,
            on_screen: is_in_front && !behind && self.viewport.contains(pixel),
        }
    }

    /// A parallel lens may have its near plane behind its position.
    fn is_past_near_plane(&self, offset: DVec3) -> bool {
        self.near.is_some_and(|near| near.normal.dot(offset) >= near.distance)
    }

    pub fn is_parallel(&self) -> bool {
        self.layout == RayLayout::Parallel
    }

    /// How far from the eye a pixel's ray ends.
    pub fn far(&self) -> f64 {
        self.far
    }

    /// The unit right, up and optical axis of the lens. For an off-centre lens, that axis misses the middle pixel.
    pub fn axes(&self) -> DMat3 {
        let (right, ahead) = (self.basis.x.normalize(), self.dual.middle.normalize());
        let up = ahead.cross(right);
        DMat3::from_cols(right, up * (up.dot(self.basis.y) * self.viewport.y_sign).signum(), ahead)
    }

    /// The largest angle between the rays of neighbouring pixels, in radians. For a parallel lens, the largest
    /// distance.
    pub fn widest_step(&self) -> f64 {
        let Basis { x, y, .. } = self.basis;
        match self.layout {
            RayLayout::EqualAngle(step) => step,
            _ => (x.length_squared().max(y.length_squared()) + x.dot(y).abs()).sqrt(),
        }
    }

    /// How many pixels tall a unit would look in the middle of the view, as far away as `point` is.
    pub fn pixels_per_unit(&self, point: DVec3) -> f64 {
        let step = match self.layout {
            RayLayout::Pinhole => self.basis.y.length() * point.distance(self.position),
            RayLayout::Parallel => self.basis.y.length(),
            RayLayout::EqualAngle(step) => step * point.distance(self.position),
        };
        step.recip()
    }
}
