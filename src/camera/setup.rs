//! A camera as its host describes it.

use glam::DVec3;

use super::{Basis, Camera, Frustum, NearPlane, RayLayout, Viewport};

/// Fields of view are full angles in degrees, and heights are full heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    VerticalFov(f64),
    HorizontalFov(f64),
    Orthographic(f64),
    EqualAngle(f64),
    Matrix(Frustum),
}

/// A camera's eye and orientation, as the fields of [`Setup`] with the same names.
pub struct Frame {
    pub position: DVec3,
    pub forward: DVec3,
    pub right: DVec3,
}

impl Frame {
    /// The frame with a unit `forward` and an `up` of about unit length, or `None` if they are parallel.
    #[inline(always)]
    pub fn looking(position: DVec3, forward: DVec3, up: DVec3, is_left_handed: bool) -> Option<Self> {
        /// Below this sine of the angle between the two, rounding would decide which way is right.
        const MIN_SINE: f64 = 1e-9;
        let right = forward.cross(up);
        let right = if is_left_handed { -right } else { right };
        (right.length_squared() >= MIN_SINE * MIN_SINE).then_some(Self { position, forward, right })
    }

    /// The frame of a matrix that maps from coordinates relative to `origin`. Its `right` is zero, since the matrix
    /// has its own basis.
    #[inline(always)]
    pub fn of_matrix(origin: DVec3, frustum: &Frustum) -> Self {
        Self { position: origin + frustum.eye, forward: frustum.forward(), right: DVec3::ZERO }
    }
}

/// A checked camera. A query that needs only the eye and the view direction never has to prepare it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// As [`Camera::position`].
    pub position: DVec3,
    /// As [`Camera::forward`].
    pub forward: DVec3,
    /// Perpendicular to `forward`, and of any length but zero.
    pub right: DVec3,
    pub is_left_handed: bool,
    pub lens: Lens,
    pub viewport: Viewport,
    /// The near plane's distance, if rays start there. A matrix has its own plane.
    pub near: Option<f64>,
    pub far: f64,
}

impl Setup {
    pub fn prepare(&self) -> Camera {
        let Viewport { half, y_sign, .. } = self.viewport;
        let tangent = |fov: f64| libm::tan(fov.to_radians() * 0.5);
        let (layout, step) = match self.lens {
            Lens::VerticalFov(fov) => (RayLayout::Pinhole, tangent(fov) / half.y),
            Lens::HorizontalFov(fov) => (RayLayout::Pinhole, tangent(fov) / half.x),
            Lens::Orthographic(height) => (RayLayout::Parallel, 0.5 * height / half.y),
            Lens::EqualAngle(fov) => (RayLayout::EqualAngle(0.5 * fov.to_radians() / half.y), 1.0),
            Lens::Matrix(Frustum { layout, basis, near, .. }) => {
                let basis = Basis { x: basis.x / half.x, y: basis.y * (y_sign / half.y), ..basis };
                return self.with(layout, basis, near);
            }
        };
        let x = self.right * (step / self.right.length());
        let y = x.cross(self.forward) * if self.is_left_handed { -y_sign } else { y_sign };
        let near = NearPlane { normal: self.forward, distance: self.near.unwrap_or(0.0) };
        self.with(layout, Basis { x, y, middle: self.forward }, near)
    }

    fn with(&self, layout: RayLayout, basis: Basis, near: NearPlane) -> Camera {
        let Self { position, forward, viewport, far, .. } = *self;
        Camera {
            position,
            forward,
            viewport,
            layout,
            basis,
            dual: basis.dual(),
            near: self.near.and(Some(near)),
            far,
        }
    }

    pub fn is_parallel(&self) -> bool {
        matches!(self.lens, Lens::Orthographic(_) | Lens::Matrix(Frustum { layout: RayLayout::Parallel, .. }))
    }

    /// Where `point` is seen from: the eye, or for a parallel lens the start of the ray through it.
    pub fn eye_for(&self, point: DVec3) -> DVec3 {
        if !self.is_parallel() {
            return self.position;
        }
        point - self.forward * (point - self.position).dot(self.forward).max(0.0)
    }
}
