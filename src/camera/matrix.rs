//! Decomposes a view-projection matrix into an eye and a basis of rays.
//!
//! Each row of the matrix is a plane, as in Gribb and Hartmann's frustum extraction. A pixel's ray is the intersection
//! of two linear combinations of the rows, and the eye is the intersection of the x, y and w planes. The matrix is
//! never inverted and no point is taken from the far plane, so an infinite or reversed depth loses no precision.

use glam::{DMat4, DVec3, DVec4};

use super::{Basis, NearPlane, RayLayout};
use crate::base::limits::MAX_COORDINATE;
use crate::base::math;

/// A lens whose eye would be this many units away is a parallel one with rounding in its last row.
const PARALLEL_BEYOND: f64 = 1e10;

/// Three unit normals that span less volume than this lie in one plane.
const MIN_VOLUME: f64 = 1e-9;

/// The range of a matrix's scale, within which no later product can overflow or vanish.
const SCALES: std::ops::RangeInclusive<f64> = 1e-20..=1e20;

/// The depths that a matrix gives to its near and far planes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    MinusOneToOne,
    ZeroToOne,
    OneToZero,
}

/// The eye, rays and near plane of a matrix, for a viewport that runs from -1 to 1 with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    /// The eye, in the space that the matrix maps from. View bobbing moves it off the origin.
    pub eye: DVec3,
    pub(super) layout: RayLayout,
    pub(super) basis: Basis,
    pub(super) near: NearPlane,
}

impl Frustum {
    /// `None` if the matrix is singular, or too close to it.
    pub fn new(matrix: &DMat4, depth: Depth) -> Option<Self> {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| matrix.row(row));
        // Zero on the near plane, and positive beyond it.
        let near = match depth {
            Depth::MinusOneToOne => w + z,
            Depth::ZeroToOne => z,
            Depth::OneToZero => w - z,
        };
        let (layout, eye, basis) = if w.truncate().length() * PARALLEL_BEYOND <= w.w.abs() {
            let forward = math::unit(x.truncate().cross(y.truncate()))?;
            let forward = math::unit(forward * forward.dot(near.truncate() / w.w))?;
            let (eye, basis) = intersect([x / w.w, y / w.w, forward.extend(0.0)])?;
            (RayLayout::Parallel, eye, basis)
        } else {
            // At this scale, w is the depth in the world's units.
            let (eye, basis) = intersect([x, y, w].map(|row| row / w.truncate().length()))?;
            (RayLayout::Pinhole, eye, basis)
        };
        let normal = math::unit(near.truncate())?;
        let distance = -near.dot(eye.extend(1.0)) / near.truncate().length();
        let is_sane = eye.abs().max_element() <= MAX_COORDINATE && distance.abs() <= MAX_COORDINATE;
        is_sane.then_some(Self { eye, layout, basis, near: NearPlane { normal, distance } })
    }

    /// The unit direction of the middle pixel's ray.
    pub fn forward(&self) -> DVec3 {
        math::unit(self.basis.middle).unwrap_or(self.basis.middle)
    }
}

/// The point where three planes meet, and for each plane the step that raises its value by 1 and keeps the other two.
fn intersect(planes: [DVec4; 3]) -> Option<(DVec3, Basis)> {
    let [x, y, middle] = planes.map(DVec4::truncate);
    let lengths = [x, y, middle].map(DVec3::length);
    let spans = x.cross(y).dot(middle).abs() > MIN_VOLUME * lengths.iter().product::<f64>();
    (spans && lengths.iter().all(|length| SCALES.contains(length))).then(|| {
        let basis = Basis { x, y, middle }.dual();
        (-(basis.x * planes[0].w + basis.y * planes[1].w + basis.middle * planes[2].w), basis)
    })
}
