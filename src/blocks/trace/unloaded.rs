//! Where a ray leaves the loaded part of the world, by a DDA over whole sections.

use glam::{DVec3, IVec3};

use super::{BlockHit, BlockTarget};
use crate::base::limits::MAX_CELL;
use crate::base::math::{Ray, floor3};
use crate::blocks::mask::SECTION;
use crate::blocks::storage::Blocks;
use crate::blocks::types::{AIR, Face};
use crate::shapes::Contact;

impl Blocks {
    /// Where `ray`, in the world's frame, first enters a section that is not loaded, as a hit on its air.
    pub fn first_unloaded(&self, ray: &Ray) -> Option<BlockHit> {
        let grid = &self.grid;
        let Ray { origin, direction, max } = grid.aligned_ray(ray);
        let backward = direction.cmplt(DVec3::ZERO);
        // On a border, the cell that the ray is heading into.
        let cell_at = |point: DVec3| {
            let point = grid.local_point(point);
            IVec3::select(backward, !floor3(-point), floor3(point))
                .clamp(IVec3::splat(-MAX_CELL - 32), IVec3::splat(MAX_CELL + 32))
        };
        let mut section = cell_at(ray.origin) >> SECTION;
        let (mut contact, mut face) = (Contact::inside(ray.origin, ray.direction), Face::toward(-direction));

        while self.is_loaded(section << SECTION) {
            let borders = grid.aligned_point(((section + IVec3::from(!backward)) << SECTION).as_dvec3());
            let crossings = (0..3).filter(|&axis| direction[axis] != 0.0);
            let crossings = crossings.map(|axis| ((borders[axis] - origin[axis]) / direction[axis], axis));
            let (distance, axis) =
                crossings.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|first| first.0 <= max)?;
            face = Face::new(axis, backward.test(axis));
            contact = Contact::new(distance, ray.at(distance), grid.world_direction(face.normal()));
            section -= face.step();
        }
        let cell = cell_at(contact.point).clamp(section << SECTION, (section << SECTION) + 15);
        let target = BlockTarget { cell, id: AIR, face, fluid: false };
        Some(BlockHit { contact, target })
    }
}
