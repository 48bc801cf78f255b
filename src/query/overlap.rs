//! Whether a box overlaps the world, and what it overlaps.

use std::cell::Cell;
use std::ops::ControlFlow;

use glam::DVec3;

use super::{Filter, Hit, Target};
use crate::base::math::Aabb;
use crate::base::top_k::{Count, Ranked, Slots, TopK};
use crate::blocks::cell_order;
use crate::entities::EntityRef;
use crate::shapes::Contact;
use crate::world::World;

/// Whether `region` reaches into any block or entity.
pub fn overlaps_any(world: &World, region: &Aabb, filter: &Filter) -> bool {
    let local = world.blocks.grid.local_box(region);
    let mut is_found =
        filter.blocks.is_some_and(|blocks| world.blocks.overlaps_any(&local, &blocks, |_| true));
    if !is_found {
        world.entities.each_overlap(
            region,
            &filter.entities,
            |_| true,
            |_, _| {
                is_found = true;
                ControlFlow::Break(())
            },
        );
    }
    is_found
}

/// Fills `hits` with the cells that `region` reaches into, in [`cell_order`], and then the entities, by user data,
/// id and part. Their contacts are zero.
pub fn overlaps(world: &World, region: &Aabb, filter: &Filter, hits: &mut impl Slots<Hit>) -> Count {
    if hits.capacity() == 0 {
        return Count { stored: 0, more: overlaps_any(world, region, filter) };
    }
    let mut slots = Listed(hits);
    let mut best = TopK::new(&mut slots);
    if let Some(blocks) = &filter.blocks {
        world.blocks.each_overlap(&world.blocks.grid.local_box(region), blocks, |target| {
            best.offer(Overlap(Target::Block(target)));
            if let Target::Block(last) = best.cutoff()?.0 { Some(last.cell) } else { None }
        });
    }
    if best.cutoff().is_none() {
        let overlap = |entity: EntityRef, part| {
            Overlap(Target::Entity { id: entity.id(), user_data: entity.user_data(), part })
        };
        let cutoff = Cell::new(None);
        let is_wanted = |entity: EntityRef| cutoff.get().is_none_or(|last| overlap(entity, 0).beats(&last));
        world.entities.each_overlap(region, &filter.entities, is_wanted, |entity, part| {
            best.offer(overlap(entity, part));
            cutoff.set(best.cutoff());
            ControlFlow::Continue(())
        });
    }
    best.finish()
}

#[derive(Clone, Copy)]
struct Overlap(Target);

impl Ranked for Overlap {
    fn beats(&self, other: &Self) -> bool {
        match (self.0, other.0) {
            (Target::Block(a), Target::Block(b)) => cell_order(a.cell) < cell_order(b.cell),
            (
                Target::Entity { id, user_data, part },
                Target::Entity { id: other_id, user_data: other_data, part: other_part },
            ) => (user_data, id, part) < (other_data, other_id, other_part),
            (ours, _) => matches!(ours, Target::Block(_)),
        }
    }
}

/// Stores [`Overlap`]s as plain hits.
struct Listed<'a, S>(&'a mut S);

impl<S: Slots<Hit>> Slots<Overlap> for Listed<'_, S> {
    fn capacity(&self) -> usize {
        self.0.capacity()
    }

    fn get(&self, index: usize) -> Overlap {
        Overlap(self.0.get(index).target)
    }

    fn set(&mut self, index: usize, Overlap(target): Overlap) {
        self.0.set(index, Hit { contact: Contact::new(0.0, DVec3::ZERO, DVec3::ZERO), target });
    }
}
