//! A world that changes in every way from tick to tick, beside a plain copy of all that it has been.

use std::collections::BTreeMap;
use std::sync::Arc;

use aimcast_tools::entities::part_switch;
use aimcast_tools::*;
use glam::{DQuat, DVec3};

const TELEPORT_SPEED: f64 = 60.0;

/// By id. A dragon's parts are kept as parts with no shape.
pub type Cast = BTreeMap<AimcastEntity, Entity>;

pub struct Timeline {
    pub world: Arc<World>,
    pub rng: Rng,
    pub now: Cast,
    frames: Vec<(f64, Cast)>,
    /// Entities with user data up to this are never removed.
    protected: u64,
    center: DVec3,
    pub shapes: [AimcastShape; 6],
    serial: u64,
}

/// A new world, and its shapes, whose ids are the same each time.
fn stage() -> (World, [AimcastShape; 6]) {
    let world = World::new();
    let corners = [DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z];
    let shapes = [
        world.sphere(DVec3::ZERO, 0.1),
        world.sphere(DVec3::X * 0.3, 0.4),
        world.capsule(DVec3::ZERO, DVec3::Y * 1.5, 0.3),
        world.cuboid(DVec3::Z, DVec3::new(0.2, 0.5, 1.0)),
        world.hull(&corners),
        world.mesh(&corners.map(|corner| corner.as_vec3().to_array()), &[[0, 1, 2], [1, 2, 3]]),
    ];
    (world, shapes.map(Result::unwrap))
}

fn is_dragon(entity: &Entity) -> bool {
    entity.desc.body == AIMCAST_BODY_DRAGON
}

/// What the library is given. Every other entity has a lock point on its first part.
fn described(entity: &Entity) -> Entity {
    let point = AimcastLockPoint { flags: AIMCAST_POINT_ON_PART, ..lock_point(DVec3::Y * 0.05, 0.0) };
    Entity {
        desc: entity.desc,
        parts: if is_dragon(entity) { Vec::new() } else { entity.parts.clone() },
        points: vec![point; entity.desc.user_data as usize % 2],
    }
}

fn pose_parts(world: &World, id: AimcastEntity, entity: &Entity) {
    let moves = (0..).zip(&entity.parts).map(|(index, part)| AimcastPartMove {
        flags: if part.flags == 0 { AIMCAST_PART_MOVE_ENABLE } else { AIMCAST_PART_MOVE_DISABLE },
        ..part_move(id, index, part.position.into(), part.rotation.into())
    });
    world.move_parts(&moves.collect::<Vec<_>>()).unwrap();
}

fn add(world: &World, entity: &Entity) -> AimcastEntity {
    let id = world.add(&described(entity)).unwrap();
    pose_parts(world, id, entity);
    id
}

fn is_active(entity: &Entity) -> bool {
    let has_part = entity.parts.is_empty() || entity.parts.iter().any(|part| part.flags == 0);
    entity.desc.flags & AIMCAST_ENTITY_DISABLED == 0 && has_part
}

/// The same rotation, by either of its quaternions, or one that is turned a little or a lot.
fn turn(rng: &mut Rng, rotation: &mut AimcastQuat) {
    let by = DQuat::from_vec4(rng.direction().extend(rng.pick(&[1e9, 20.0, 1.0, 0.3]))).normalize();
    *rotation = ((DQuat::from(*rotation) * by).normalize() * rng.pick(&[1.0, -1.0])).into();
}

fn step(rng: &mut Rng, position: &mut AimcastVec3, size: f64) {
    *position = (DVec3::from(*position) + rng.point(-size, size)).into();
}

/// The rules of docs/rewind.md, for an entity that is in both of two records.
fn between(from: &Entity, to: &Entity, fraction: f64, seconds: f64) -> Entity {
    let mix = |a: AimcastVec3, b: AimcastVec3| DVec3::from(a) + (DVec3::from(b) - DVec3::from(a)) * fraction;
    let nlerp = |a: AimcastQuat, b: AimcastQuat| DQuat::from(a).lerp(b.into(), fraction);
    let mut entity = from.clone();
    let distance = DVec3::from(from.desc.position).distance(to.desc.position.into());
    if distance > TELEPORT_SPEED * seconds || !is_active(from) || !is_active(to) {
        return entity;
    }
    entity.desc.position = mix(from.desc.position, to.desc.position).into();
    entity.desc.rotation = nlerp(from.desc.rotation, to.desc.rotation).into();
    if from.parts.iter().map(|part| part.shape).eq(to.parts.iter().map(|part| part.shape)) {
        for (part, next) in entity.parts.iter_mut().zip(&to.parts) {
            part.position = mix(part.position, next.position).into();
            part.rotation = nlerp(part.rotation, next.rotation).into();
        }
    }
    entity
}

impl Timeline {
    pub fn new(seed: u64, center: DVec3, count: usize, duration: f64) -> Self {
        let (world, shapes) = stage();
        let defaults = world.history_settings().unwrap();
        let settings = AimcastHistorySettings { duration, teleport_speed: TELEPORT_SPEED, ..defaults };
        world.configure_history(&settings).unwrap();
        let (rng, now, frames) = (Rng::new(seed), Cast::new(), Vec::new());
        let mut timeline =
            Self { world: Arc::new(world), rng, now, frames, protected: 0, center, shapes, serial: 0 };
        (0..count).for_each(|_| timeline.spawn());
        timeline.record(1000.0);
        timeline
    }

    pub fn place(&mut self) -> DVec3 {
        self.center + self.rng.point(-12.0, 12.0)
    }

    fn body(&mut self) -> Entity {
        let (position, rng) = (self.place(), &mut self.rng);
        let count = rng.pick(&[0, 0, 1, 1, 1, 5, 5, 5, 8, 40]);
        // Small beads that are far from their entity's axis slip through any bounds that are too tight.
        let (shapes, spread) = rng.pick(&[(&self.shapes[..], 1.5), (&self.shapes[..1], 5.0)]);
        let parts = (0..count).map(|_| AimcastPart {
            position: rng.point(-spread, spread).into(),
            rotation: rng.rotation().into(),
            ..match count {
                8 => part(0),
                _ => AimcastPart { layers: rng.pick(&[0, 0, 2]), ..part(rng.pick(shapes)) },
            }
        });
        let parts = parts.collect();
        match count {
            0 => Entity::upright(0.6, rng.range(1.0, 2.0), position),
            8 => Entity { parts, ..Entity::dragon(position) },
            _ => Entity::of_parts(parts, position),
        }
    }

    fn spawn(&mut self) {
        self.serial += 1;
        let (radius, rotation) = (self.rng.pick(&[0.0, 0.0, 0.4]), self.rng.rotation());
        let flags = self.rng.pick(&[3, 3, 7]);
        let entity = self
            .body()
            .turned(rotation)
            .flags(flags)
            .user_data(self.serial)
            .with(|desc| desc.pick_radius = radius);
        self.now.insert(add(&self.world, &entity), entity);
    }

    /// Keeps every entity that exists now from being removed.
    pub fn protect_all(&mut self) {
        self.protected = self.serial;
    }

    pub fn record(&mut self, time: f64) {
        self.world.record(time).unwrap();
        self.frames.push((time, self.now.clone()));
    }

    pub fn time(&self) -> f64 {
        self.frames.last().unwrap().0
    }

    /// Changes the world without recording it. Each entity has its own temper, so some rest for long.
    pub fn stir(&mut self) {
        for id in self.now.keys().copied().collect::<Vec<_>>() {
            if self.rng.chance([0.02, 0.3, 1.0][self.now[&id].desc.user_data as usize % 3]) {
                let mut entity = self.now.remove(&id).unwrap();
                if entity.desc.user_data > self.protected && self.rng.chance(0.03) {
                    self.world.remove(&[id]).unwrap();
                    self.spawn();
                } else {
                    self.change(id, &mut entity);
                    self.now.insert(id, entity);
                }
            }
        }
    }

    fn change(&mut self, id: AimcastEntity, entity: &mut Entity) {
        let (body, Self { world, rng, .. }) = (self.body(), self);
        let desc = &mut entity.desc;
        match rng.below(24) {
            0 => desc.position = body.desc.position,
            1 => {
                desc.flags = rng.pick(&[3, 3, 7, AIMCAST_ENTITY_DISABLED]);
                world.update(id, &described(entity), AIMCAST_UPDATE_FLAGS).unwrap();
            }
            2 => {
                (desc.body, desc.width, desc.height) = (body.desc.body, body.desc.width, body.desc.height);
                entity.parts = body.parts;
                world.update(id, &described(entity), AIMCAST_UPDATE_BODY).unwrap();
                pose_parts(world, id, entity);
            }
            3 | 4 if !entity.parts.is_empty() => {
                let (index, is_off) = (rng.below(entity.parts.len()), rng.chance(0.4));
                entity.parts[index].flags = u32::from(is_off) * AIMCAST_PART_DISABLED;
                let flags = if is_off { AIMCAST_PART_MOVE_DISABLE } else { AIMCAST_PART_MOVE_ENABLE };
                world.move_parts(&[part_switch(id, index as u32, flags, 0)]).unwrap();
            }
            5..14 => {
                for part in &mut entity.parts {
                    step(rng, &mut part.position, 0.8);
                    turn(rng, &mut part.rotation);
                }
                turn(rng, &mut desc.rotation);
                pose_parts(world, id, entity);
            }
            _ => turn(rng, &mut desc.rotation),
        }
        let stride = rng.pick(&[0.0, 0.2, 1.0]);
        step(rng, &mut entity.desc.position, stride);
        world.move_to(id, entity.desc.position.into(), entity.desc.rotation.into()).unwrap();
    }

    /// One tick, of uneven length. Some take no time.
    pub fn tick(&mut self) {
        self.stir();
        let time = self.time() + self.rng.pick(&[0.0, 0.016, 0.05, 0.05, 0.05, 0.1]);
        self.record(time);
    }

    /// A time in the history: one of its ends, a record's, or any other.
    pub fn past_time(&mut self) -> f64 {
        let AimcastHistoryInfo { oldest_time, newest_time, .. } = self.world.history().unwrap();
        let recorded =
            self.frames[self.frames.len().saturating_sub(1 + self.rng.below(8))].0.max(oldest_time);
        let any = self.rng.range(oldest_time, newest_time);
        self.rng.pick(&[oldest_time, newest_time, recorded, any, any, any, any])
    }

    /// The entities that have not been removed, as they were at `time`.
    pub fn cast_at(&self, time: f64) -> Cast {
        let index = self.frames.iter().rposition(|frame| frame.0 <= time).unwrap();
        let (start, cast) = &self.frames[index];
        let posed = |id, entity: &Entity| match self.frames.get(index + 1).filter(|_| time > *start) {
            Some((end, next)) => between(entity, &next[id], (time - start) / (end - start), end - start),
            None => entity.clone(),
        };
        let living = cast.iter().filter(|(id, _)| self.now.contains_key(id));
        living.map(|(id, entity)| (*id, posed(id, entity))).collect()
    }
}

/// A second world with no history, and the id that each entity has there.
pub fn posed_world(cast: &Cast) -> (World, BTreeMap<AimcastEntity, AimcastEntity>) {
    let world = stage().0;
    let ids = cast.iter().map(|(&id, entity)| (id, add(&world, entity))).collect();
    (world, ids)
}
