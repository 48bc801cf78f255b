//! Entities: describing, adding, changing and moving them.

use glam::{DQuat, DVec3};

use super::*;

/// A desc, with the arrays that it points to. Set other fields through `desc`.
#[derive(Clone, Debug)]
pub struct Entity {
    pub desc: AimcastEntityDesc,
    pub parts: Vec<AimcastPart>,
    pub points: Vec<AimcastLockPoint>,
}

impl Entity {
    /// With one part, which is `shape` as it is.
    pub fn new(shape: AimcastShape, position: DVec3) -> Self {
        Self::of_parts(vec![part(shape)], position)
    }

    pub fn of_parts(parts: Vec<AimcastPart>, position: DVec3) -> Self {
        let defaults = filled(|desc, size| unsafe { aimcast_entity_desc_init(desc, size) }).unwrap();
        Self { desc: AimcastEntityDesc { position: position.into(), ..defaults }, parts, points: Vec::new() }
    }

    /// Minecraft's box, with the game's usual eye height.
    pub fn upright(width: f64, height: f64, position: DVec3) -> Self {
        Self::of_parts(Vec::new(), position).with(|desc| {
            (desc.body, desc.width, desc.height, desc.eye_height) =
                (AIMCAST_BODY_UPRIGHT, width, height, 0.85 * height);
        })
    }

    pub fn dragon(position: DVec3) -> Self {
        Self::of_parts(Vec::new(), position).with(|desc| desc.body = AIMCAST_BODY_DRAGON)
    }

    pub fn with(mut self, change: impl FnOnce(&mut AimcastEntityDesc)) -> Self {
        change(&mut self.desc);
        self
    }

    pub fn turned(self, rotation: DQuat) -> Self {
        self.with(|desc| desc.rotation = rotation.into())
    }

    pub fn user_data(self, user_data: u64) -> Self {
        self.with(|desc| desc.user_data = user_data)
    }

    pub fn flags(self, flags: u32) -> Self {
        self.with(|desc| desc.flags = flags)
    }

    pub fn points(self, points: Vec<AimcastLockPoint>) -> Self {
        Self { points, ..self }
    }

    /// The desc to pass, which points into `self`.
    pub fn raw(&self) -> AimcastEntityDesc {
        AimcastEntityDesc {
            parts: self.parts.as_ptr(),
            part_count: self.parts.len(),
            part_size: size_of::<AimcastPart>(),
            points: self.points.as_ptr(),
            point_count: self.points.len(),
            point_size: size_of::<AimcastLockPoint>(),
            ..self.desc
        }
    }
}

/// A part that is `shape` as it is.
pub fn part(shape: AimcastShape) -> AimcastPart {
    AimcastPart { shape, ..filled(|part, size| unsafe { aimcast_part_init(part, size) }).unwrap() }
}

pub fn lock_point(offset: DVec3, priority: f64) -> AimcastLockPoint {
    AimcastLockPoint { offset: offset.into(), priority, ..Default::default() }
}

pub fn entity_move(entity: AimcastEntity, position: DVec3, rotation: DQuat) -> AimcastEntityMove {
    AimcastEntityMove {
        entity,
        position: position.into(),
        rotation: rotation.into(),
        velocity: DVec3::ZERO.into(),
    }
}

pub fn part_move(entity: AimcastEntity, part: u32, position: DVec3, rotation: DQuat) -> AimcastPartMove {
    AimcastPartMove {
        entity,
        part,
        reserved: 0,
        position: position.into(),
        rotation: rotation.into(),
        flags: 0,
        layers: 0,
    }
}

/// A move that leaves a part where it is, and applies other `AIMCAST_PART_MOVE_*` flags.
pub fn part_switch(entity: AimcastEntity, part: u32, flags: u32, layers: u32) -> AimcastPartMove {
    let flags = flags | AIMCAST_PART_MOVE_KEEP_POSE;
    AimcastPartMove { flags, layers, ..part_move(entity, part, DVec3::ZERO, DQuat::IDENTITY) }
}

impl World {
    pub fn add(&self, entity: &Entity) -> Result<AimcastEntity, Failure> {
        self.add_all(std::slice::from_ref(entity)).map(|ids| ids[0])
    }

    pub fn add_all(&self, entities: &[Entity]) -> Result<Vec<AimcastEntity>, Failure> {
        let descs: Vec<_> = entities.iter().map(Entity::raw).collect();
        let (mut ids, size) = (vec![0; descs.len()], size_of::<AimcastEntityDesc>());
        check(unsafe {
            aimcast_entity_add(self.handle(), descs.as_ptr(), descs.len(), size, ids.as_mut_ptr())
        })?;
        Ok(ids)
    }

    pub fn update(&self, id: AimcastEntity, entity: &Entity, fields: u32) -> Result<(), Failure> {
        self.update_all(&[id], std::slice::from_ref(entity), fields)
    }

    pub fn update_all(&self, ids: &[AimcastEntity], entities: &[Entity], fields: u32) -> Result<(), Failure> {
        assert_eq!(ids.len(), entities.len());
        let (descs, size) =
            (entities.iter().map(Entity::raw).collect::<Vec<_>>(), size_of::<AimcastEntityDesc>());
        check(unsafe {
            aimcast_entity_update(self.handle(), ids.as_ptr(), descs.as_ptr(), ids.len(), size, fields)
        })
    }

    pub fn remove(&self, ids: &[AimcastEntity]) -> Result<(), Failure> {
        check(unsafe { aimcast_entity_remove(self.handle(), ids.as_ptr(), ids.len()) })
    }

    pub fn move_to(&self, id: AimcastEntity, position: DVec3, rotation: DQuat) -> Result<(), Failure> {
        self.move_all(&[entity_move(id, position, rotation)])
    }

    pub fn move_all(&self, moves: &[AimcastEntityMove]) -> Result<(), Failure> {
        let size = size_of::<AimcastEntityMove>();
        check(unsafe { aimcast_entity_move(self.handle(), moves.as_ptr(), moves.len(), size) })
    }

    pub fn move_parts(&self, moves: &[AimcastPartMove]) -> Result<(), Failure> {
        check(unsafe {
            aimcast_part_move(self.handle(), moves.as_ptr(), moves.len(), size_of::<AimcastPartMove>())
        })
    }

    pub fn entity(&self, id: AimcastEntity) -> Result<AimcastEntityInfo, Failure> {
        filled(|info, size| unsafe { aimcast_entity_get(self.handle(), id, info, size) })
    }
}
