//! What a player's crosshair picks, by Minecraft's rules.

use glam::DVec3;

use super::cast::closest_terrain;
use super::{Filter, Hit};
use crate::base::math::{Ray, greater, lesser};
use crate::entities::{CORNER_GROWTH, EntityFilter, EntityHit, EntityRef, flags, scaled_box};
use crate::shapes::{Cast, Contact, Shape, ShapeInstance};
use crate::world::World;

/// Who is looking, and how far they can reach.
#[derive(Clone, Copy)]
pub struct Crosshair<'a> {
    pub block_reach: f64,
    pub entity_reach: f64,
    pub viewer: Option<EntityRef<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Pick {
    Hit(Hit),
    /// The distance to the nearest thing, which is out of reach, or else the length of the search.
    Miss(f64),
}

impl Crosshair<'_> {
    /// The length of the search along `ray`.
    pub fn length(&self, ray: &Ray) -> f64 {
        lesser(ray.max, greater(self.block_reach, self.entity_reach))
    }

    /// The nearest block or entity, if that is strictly within the reach for its kind.
    pub fn pick(&self, world: &World, ray: &Ray, filter: &Filter) -> Pick {
        let mut cast = filter.cast(&Ray { max: self.length(ray), ..*ray }, 0.0);
        let terrain = closest_terrain(world, &mut cast, filter, 0.0).map(|hit| (hit, self.block_reach));
        let entity = self.entity(world, &cast, filter).filter(|hit| hit.contact.distance < cast.ray.max);
        match entity.map(|hit| (hit.into(), self.entity_reach)).or(terrain) {
            Some((hit, reach)) if hit.contact.distance < reach => Pick::Hit(hit),
            Some((hit, _)) => Pick::Miss(hit.contact.distance),
            None => Pick::Miss(cast.ray.max),
        }
    }

    fn entity(&self, world: &World, cast: &Cast, filter: &Filter) -> Option<EntityHit> {
        let pickable = EntityFilter { required_flags: flags::PICKABLE, ..filter.entities };
        let mut best: Option<EntityHit> = None;
        // The broad phase holds each entity as its pick radius grows it.
        world.entities.along(&pickable, &cast.ray, pickable.margin * CORNER_GROWTH, |entity| {
            if let Some(hit) = self.cast_at(entity, cast, pickable.margin)
                && best.is_none_or(|best| hit.precedes(&best))
            {
                best = Some(hit);
            }
            best.map_or(cast.ray.max, |best| best.contact.distance)
        });
        best
    }

    /// The nearest part of one entity that may be picked.
    fn cast_at(&self, entity: EntityRef, cast: &Cast, margin: f64) -> Option<EntityHit> {
        if self.viewer.is_some_and(|viewer| viewer.id() == entity.id()) {
            return None;
        }
        // As in the game, the viewer's vehicle and fellow riders can still be picked from inside.
        let from_outside =
            self.viewer.is_none_or(|viewer| viewer.group() == 0 || viewer.group() != entity.group());
        let from_inside = !cast.skip_inside && entity.flags() & flags::NO_PICK_FROM_INSIDE == 0;
        let cast = Cast { radius: entity.pick_radius() + margin, skip_inside: false, ..*cast };

        entity.first_contact(&cast.ray, cast.radius * CORNER_GROWTH, |part| {
            grown(part, &cast).filter(|contact| if contact.inside { from_inside } else { from_outside })
        })
    }
}

/// Where the cast's ray meets a part that is grown by the cast's radius. A box keeps its square corners.
fn grown(part: ShapeInstance, cast: &Cast) -> Option<Contact> {
    let ray = &cast.ray;
    let Some(bounds) = scaled_box(&part).map(|bounds| bounds.grown(cast.radius)) else {
        let contact = part.cast(cast)?;
        let point = if cast.radius > 0.0 { ray.at(contact.distance) } else { contact.point };
        return Some(Contact { point, ..contact });
    };
    // In the game a box holds an eye on its lower faces but not on its upper ones, and is only entered ahead.
    let eye = part.pose.local_point(ray.origin);
    if (bounds.min.cmple(eye) & eye.cmplt(bounds.max)).all() {
        return Some(Contact::inside(ray.origin, ray.direction));
    }
    let grown = ShapeInstance { shape: &Shape::cuboid(bounds), scale: DVec3::ONE, ..part };
    grown.cast(&Cast::new(*ray, 0.0)).filter(|contact| contact.distance > 0.0)
}
