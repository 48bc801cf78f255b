//! Where to draw a target's marker, or the arrow that points to it.

use glam::{DVec2, DVec3};

use crate::camera::{Camera, Projection, Viewport};
use crate::entities::EntityRef;

/// The half size, in pixels, that is left of a viewport whose margins cover it, so that it still has a border.
const MIN_HALF_SIZE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub projection: Projection,
    /// The projection's pixel or, if that is off screen or in the margin, the point toward it on the margin's inner edge.
    pub pixel: DVec2,
    /// From the middle of the viewport, along the pixel axes: a unit vector, or zero.
    pub direction: DVec2,
    /// Half the longest side of the entity's bounds, in pixels.
    pub radius: f64,
}

/// The marker of `position`, which is a point of `entity`, kept `margin` pixels inside the viewport.
pub fn place(camera: &Camera, entity: EntityRef<'_>, position: DVec3, margin: f64) -> Marker {
    let (projection, viewport) = (camera.project(position), camera.viewport);
    let inner = Viewport { half: (viewport.half - margin).max(DVec2::splat(MIN_HALF_SIZE)), ..viewport };
    let offset = projection.pixel - viewport.center;
    let is_within = projection.on_screen && inner.contains(projection.pixel);
    let radius = entity.bounds().half().max_element() * camera.pixels_per_unit(position);
    Marker {
        projection,
        pixel: if is_within { projection.pixel } else { inner.border(offset) },
        direction: offset.normalize_or_zero(),
        radius: crate::base::math::lesser(viewport.half.length(), radius),
    }
}
