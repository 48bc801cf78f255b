//! One ray or swept sphere against the whole world: the closest hit, any hit, or all of them.

use super::{Filter, Hit, Target};
use crate::base::math::Ray;
use crate::base::top_k::{Count, Ranked, Slots, TopK};
use crate::blocks::{BlockFilter, TieBreak};
use crate::entities::EntityHit;
use crate::shapes::Cast;
use crate::world::World;

/// The nearest hit of `ray`, or of a sphere of `radius` swept along it.
#[inline(always)]
pub fn closest(world: &World, ray: &Ray, radius: f64, filter: &Filter) -> Option<Hit> {
    with_closest(world, &mut filter.cast(ray, radius), filter, |hit| hit)
}

/// Gives `answer` the nearest hit of `cast`, which it may shorten. Each outcome has a call of its own, so that an
/// inlined `answer` can write the hit straight from where it was found.
#[inline(always)]
pub fn with_closest<T>(
    world: &World,
    cast: &mut Cast,
    filter: &Filter,
    answer: impl FnOnce(Option<Hit>) -> T,
) -> T {
    let mut entity = None;
    let Some(terrain) = closest_terrain(world, cast, filter, 0.0) else {
        world.entities.find_closest(cast, &filter.entities, &mut entity);
        return match &entity {
            Some(entity) => answer(Some((*entity).into())),
            None => answer(None),
        };
    };
    if !world.entities.is_empty() {
        world.entities.find_closest(cast, &filter.entities, &mut entity);
        if entity.is_some() {
            return answer(nearer(Some(terrain), entity));
        }
    }
    answer(Some(terrain))
}

/// The nearest block or unloaded section, which `cast` is shortened to. No block is within `clear` cells.
#[inline(always)]
pub(super) fn closest_terrain(world: &World, cast: &mut Cast, filter: &Filter, clear: f64) -> Option<Hit> {
    let hit = if filter.vanilla_rule || filter.stop_at_unloaded {
        // Rebuilt field by field, so that the usual path's hit can stay in registers.
        let Hit { contact, target } = closest_by_rule(world, *cast, Rule::of(filter), clear)?;
        Hit { contact, target }
    } else {
        world.blocks.closest(cast, &filter.blocks?, clear)?.into()
    };
    cast.ray.max = hit.contact.distance;
    Some(hit)
}

/// The part of a filter that says how a cast meets terrain. Passing this copy lets the compiler keep the filter itself
/// in registers.
#[derive(Clone, Copy)]
struct Rule {
    blocks: Option<BlockFilter>,
    is_vanilla: bool,
    stops_at_unloaded: bool,
}

impl Rule {
    #[inline(always)]
    fn of(filter: &Filter) -> Self {
        Self {
            blocks: filter.blocks,
            is_vanilla: filter.vanilla_rule,
            stops_at_unloaded: filter.stop_at_unloaded,
        }
    }
}

#[inline(never)]
fn closest_by_rule(world: &World, cast: Cast, rule: Rule, clear: f64) -> Option<Hit> {
    let block = rule.blocks.and_then(|blocks| match rule.is_vanilla && cast.radius == 0.0 {
        true => world.blocks.vanilla_ray(&cast, &blocks),
        false => world.blocks.closest(&cast, &blocks, clear),
    });
    let reach = block.map_or(cast.ray.max, |block| block.contact.distance);
    let edge = unloaded(world, &Ray { max: reach, ..cast.ray }, &rule);
    edge.filter(|edge| block.is_none() || edge.contact.distance < reach).or(block.map(Hit::from))
}

fn unloaded(world: &World, ray: &Ray, rule: &Rule) -> Option<Hit> {
    let edge = rule.stops_at_unloaded.then(|| world.blocks.first_unloaded(ray)).flatten()?;
    Some(Hit { contact: edge.contact, target: Target::Unloaded { cell: edge.target.cell } })
}

/// The nearer of two hits, where the entity's is known to be no farther than the terrain's. A block wins a tie.
#[inline(always)]
pub(super) fn nearer(terrain: Option<Hit>, entity: Option<EntityHit>) -> Option<Hit> {
    match (terrain, entity) {
        (Some(Hit { contact, target: Target::Block(_) }), Some(entity))
            if contact.distance <= entity.contact.distance =>
        {
            terrain
        }
        (_, Some(entity)) => Some(entity.into()),
        (_, None) => terrain,
    }
}

/// Whether [`closest`] would find a hit.
pub fn any(world: &World, ray: &Ray, radius: f64, filter: &Filter) -> bool {
    let mut cast = filter.cast(ray, radius);
    // Cells are met in order, so the first block that is found is the nearest anyway.
    closest_terrain(world, &mut cast, filter, 0.0).is_some() || world.entities.any(&cast, &filter.entities)
}

/// Fills `hits` with the nearest hits, one for each cell and each entity or part, under the nearest rule.
pub fn all(
    world: &World,
    ray: &Ray,
    radius: f64,
    filter: &Filter,
    hits: &mut (impl Slots<Hit> + ?Sized),
) -> Count {
    let (ties, has_room) = (world.blocks.tie_break(ray), hits.capacity() > 0);
    let mut slots = Ordered { slots: hits, ties: &ties };
    let mut best = TopK::new(&mut slots);
    let mut cast = filter.cast(ray, radius);
    let mut reach = ray.max;

    let mut offer = |hit: Hit| {
        best.offer(RankedHit { hit, ties: &ties });
        reach = if has_room { best.cutoff().map_or(reach, |worst| worst.hit.contact.distance) } else { -1.0 };
        reach
    };

    if let Some(edge) = unloaded(world, ray, &Rule::of(filter)) {
        cast.ray.max = edge.contact.distance;
        offer(edge);
    }
    if let Some(blocks) = &filter.blocks {
        world.blocks.each(&cast, blocks, |hit| offer(hit.into()));
    }
    world.entities.each_hit(&cast, &filter.entities, |hit| offer(hit.into()));
    best.finish()
}

/// A hit, with the rule that breaks ties along its ray.
#[derive(Clone, Copy)]
struct RankedHit<'a> {
    hit: Hit,
    ties: &'a TieBreak,
}

impl Ranked for RankedHit<'_> {
    fn beats(&self, other: &Self) -> bool {
        self.hit.order(&other.hit, self.ties).is_lt()
    }
}

/// Stores [`RankedHit`]s as plain hits.
struct Ordered<'a, S: ?Sized> {
    slots: &'a mut S,
    ties: &'a TieBreak,
}

impl<'a, S: Slots<Hit> + ?Sized> Slots<RankedHit<'a>> for Ordered<'a, S> {
    fn capacity(&self) -> usize {
        self.slots.capacity()
    }

    fn get(&self, index: usize) -> RankedHit<'a> {
        RankedHit { hit: self.slots.get(index), ties: self.ties }
    }

    fn set(&mut self, index: usize, ranked: RankedHit<'a>) {
        self.slots.set(index, ranked.hit);
    }
}
