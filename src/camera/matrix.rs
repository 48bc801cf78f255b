//! Takes a view-projection matrix apart into an eye and a grid of rays.
//!
//! Each row of the matrix is a plane, and a pixel's ray is where two blends of them meet. Nothing is
//! inverted and no point is taken from the far plane, so an infinite or reversed depth loses no precision.

use glam::{DMat4, DVec3, DVec4};

use super::{Grid, Plane, Spread};
use crate::base::limits::MAX_COORDINATE;
use crate::base::math;

/// A lens whose eye would be this many units away is a parallel one with rounding in its last row.
const PARALLEL_BEYOND: f64 = 1e10;

/// Three unit normals that span less volume than this lie in one plane.
const LEAST_VOLUME: f64 = 1e-9;

/// The range of a matrix's scale, within which no later product can overflow or vanish.
const SCALES: std::ops::RangeInclusive<f64> = 1e-20..=1e20;

/// The depths that a matrix gives to its near and far planes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    MinusOneToOne,
    ZeroToOne,
    OneToZero,
}

/// What a matrix sees, with the viewport running from -1 to 1 and y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    /// The eye, in the space that the matrix maps from. View bobbing moves it off the origin.
    pub eye: DVec3,
    pub(super) spread: Spread,
    pub(super) grid: Grid,
    pub(super) near: Plane,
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
        let (spread, eye, grid) = if w.truncate().length() * PARALLEL_BEYOND <= w.w.abs() {
            let forward = math::unit(x.truncate().cross(y.truncate()))?;
            let forward = math::unit(forward * forward.dot(near.truncate() / w.w))?;
            let (eye, grid) = meet([x / w.w, y / w.w, forward.extend(0.0)])?;
            (Spread::Parallel, eye, grid)
        } else {
            // At this scale, w is the depth in the world's units.
            let (eye, grid) = meet([x, y, w].map(|row| row / w.truncate().length()))?;
            (Spread::Pinhole, eye, grid)
        };
        let normal = math::unit(near.truncate())?;
        let distance = -near.dot(eye.extend(1.0)) / near.truncate().length();
        let is_sane = eye.abs().max_element() <= MAX_COORDINATE && distance.abs() <= MAX_COORDINATE;
        is_sane.then_some(Self { eye, spread, grid, near: Plane { normal, distance } })
    }

    /// The unit direction of the middle pixel's ray.
    pub fn forward(&self) -> DVec3 {
        math::unit(self.grid.middle).unwrap_or(self.grid.middle)
    }
}

/// Where three planes meet, and the steps from there that raise one plane's value by 1 and keep the others'.
fn meet(planes: [DVec4; 3]) -> Option<(DVec3, Grid)> {
    let [x, y, middle] = planes.map(DVec4::truncate);
    let lengths = [x, y, middle].map(DVec3::length);
    let spans = x.cross(y).dot(middle).abs() > LEAST_VOLUME * lengths.iter().product::<f64>();
    (spans && lengths.iter().all(|length| SCALES.contains(length))).then(|| {
        let grid = Grid { x, y, middle }.dual();
        (-(grid.x * planes[0].w + grid.y * planes[1].w + grid.middle * planes[2].w), grid)
    })
}
