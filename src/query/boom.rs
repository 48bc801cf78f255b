//! How far a third-person camera can draw back from the eye.

use glam::{BVec3, DVec3};

use super::cast::closest_terrain;
use super::{Filter, closest};
use crate::base::math::{Ray, lesser};
use crate::world::World;

/// By Minecraft's eight rays, which start `offset` from the eye along every axis and meet only blocks.
pub fn boom_by_rays(world: &World, boom: &Ray, offset: f64, filter: &Filter) -> f64 {
    // Each ray is as long as those before it allow, so their order matters, and is that of the grid's axes.
    let axes = DVec3::AXES.map(|axis| world.blocks.grid.local_direction(axis));
    (0..8).fold(boom.max, |length, corner| {
        let is_positive = BVec3::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0);
        let shift = DVec3::select(is_positive, DVec3::splat(offset), DVec3::splat(-offset));
        let origin = boom.origin + DVec3::from_array(axes.map(|axis| axis.dot(shift)));
        let mut cast = filter.cast(&Ray { origin, direction: boom.direction, max: length }, 0.0);
        closest_terrain(world, &mut cast, filter, 0.0)
            .map_or(length, |hit| lesser(length, hit.contact.point.distance(boom.origin)))
    })
}

/// By a sphere around the camera, which meets entities too.
pub fn boom_by_sphere(world: &World, boom: &Ray, radius: f64, filter: &Filter) -> f64 {
    closest(world, boom, radius, filter).map_or(boom.max, |hit| hit.contact.distance)
}
