//! Box selection: the entities whose shapes reach into a rectangle of pixels.

use glam::DVec2;

use crate::base::ids::Id;
use crate::base::top_k::{Count, Ranked, Slots, TopK};
use crate::camera::Camera;
use crate::entities::{Entities, EntityFilter};

/// An entity that the rectangle reaches.
#[derive(Clone, Copy, Debug)]
pub struct Selected {
    pub id: Id,
    pub user_data: u64,
    /// The first of its parts that the rectangle reaches.
    pub part: u32,
}

impl Ranked for Selected {
    #[inline]
    fn beats(&self, other: &Self) -> bool {
        (self.user_data, self.id) < (other.user_data, other.id)
    }
}

/// Fills `results`, by user data and id, with the entities that the ray of some pixel between two opposite
/// `corners` touches. Nothing hides an entity.
pub fn select_rect(
    entities: &Entities,
    camera: &Camera,
    corners: [DVec2; 2],
    filter: &EntityFilter,
    results: &mut impl Slots<Selected>,
) -> Count {
    let volume = camera.volume(corners[0], corners[1]);
    let mut best = TopK::new(results);
    let all = crate::base::math::Aabb::around(glam::DVec3::ZERO, glam::DVec3::splat(1e30));
    entities.near_box(&all, |entity| {
        if filter.accepts(entity)
            && volume.may_touch(&entity.loose_bounds())
            && let Some((part, _)) = filter
                .view(entity)
                .indexed_parts()
                .find(|(_, part)| volume.touches(&|region| part.touches(region)))
        {
            best.offer(Selected { id: entity.id(), user_data: entity.user_data(), part });
        }
        std::ops::ControlFlow::Continue(())
    });
    best.finish()
}
