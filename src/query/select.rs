//! Box selection: the entities whose shapes reach into a rectangle of pixels.

use glam::DVec2;

use crate::base::ids::Id;
use crate::base::top_k::{Count, Ranked, Slots, TopK};
use crate::camera::{Camera, PixelVolume};
use crate::entities::{Entities, EntityFilter, EntityRef};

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
    entities.visit(
        filter,
        |bounds| volume.may_touch(bounds).then_some(0.0),
        |entity| {
            let selected = Selected { id: entity.id(), user_data: entity.user_data(), part: 0 };
            if best.cutoff().is_none_or(|worst| selected.beats(&worst))
                && let Some(part) = first_part_reached(entity, &volume)
            {
                best.offer(Selected { part, ..selected });
            }
            f64::INFINITY
        },
    );
    best.finish()
}

/// The lowest index among an entity's parts that the volume touches.
#[inline]
fn first_part_reached(entity: EntityRef, volume: &PixelVolume) -> Option<u32> {
    let mut first = None;
    entity.visit_parts(
        |bounds| volume.may_touch(bounds).then_some(0.0),
        |index, part| {
            if first.is_none_or(|first| index < first) && volume.touches(&|region| part.touches(region)) {
                first = Some(index);
            }
            f64::INFINITY
        },
    );
    first
}
