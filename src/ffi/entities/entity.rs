//! Adding, changing, removing and reading entities.

use super::{
    AIMCAST_BODY_DRAGON, AIMCAST_BODY_PARTS, AIMCAST_BODY_UPRIGHT, AIMCAST_UPDATE_ALL, AimcastEntityDesc,
};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::limits::MAX_ENTITIES;
use crate::base::memory;
use crate::entities::{Change, Entities, EntityRef, Form};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, Inputs, fixed_outputs, inputs, output, plain, slice};
use crate::ffi::support::{
    AimcastBox, AimcastEntity, AimcastQuat, AimcastStatus, AimcastVec3, AimcastWorld, check, registry,
};
use crate::world::World;

/// An entity as it is now.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastEntityInfo {
    pub position: AimcastVec3,
    pub rotation: AimcastQuat,
    pub user_data: u64,
    pub group: u64,
    pub layers: u32,
    pub flags: u32,
    pub pick_radius: f64,
    pub priority: f64,
    /// A box in the world that holds every part that is switched on. For an upright body, it is the body.
    pub bounds: AimcastBox,
    /// The eye's position in the world.
    pub eye: AimcastVec3,
    /// An `AIMCAST_BODY_*`.
    pub body: u32,
    /// The number of parts, which is 1 for an upright body.
    pub part_count: u32,
    pub point_count: u32,
    pub reserved: u32,
    pub velocity: AimcastVec3,
    /// A point on the body, in the world, that ignores its animation. It is the centre of the main part as the body
    /// was described, or that part's nearest point if a pose has taken the part away from there.
    pub anchor: AimcastVec3,
    pub camera_distance: f64,
}

plain!(AimcastEntityInfo);

impl Growable for AimcastEntityInfo {
    const DEFAULT: Self = Self {
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
        user_data: 0,
        group: 0,
        layers: 0,
        flags: 0,
        pick_radius: 0.0,
        priority: 0.0,
        bounds: AimcastBox { min: AimcastVec3::ZERO, max: AimcastVec3::ZERO },
        eye: AimcastVec3::ZERO,
        body: 0,
        part_count: 0,
        point_count: 0,
        reserved: 0,
        velocity: AimcastVec3::ZERO,
        anchor: AimcastVec3::ZERO,
        camera_distance: 0.0,
    };
}

impl From<EntityRef<'_>> for AimcastEntityInfo {
    fn from(entity: EntityRef) -> Self {
        Self {
            position: entity.pose().position.into(),
            rotation: entity.pose().rotation.into(),
            user_data: entity.user_data(),
            group: entity.group(),
            layers: entity.layers(),
            flags: entity.flags(),
            pick_radius: entity.pick_radius(),
            priority: entity.priority(),
            bounds: entity.bounds().into(),
            eye: entity.eye().into(),
            body: match entity.form() {
                Form::OnePart(_) | Form::Parts(_) => AIMCAST_BODY_PARTS,
                Form::Upright(..) => AIMCAST_BODY_UPRIGHT,
                Form::Dragon(_) => AIMCAST_BODY_DRAGON,
            },
            part_count: entity.part_count() as u32,
            point_count: entity.lock_points().len() as u32,
            reserved: 0,
            velocity: entity.velocity().into(),
            anchor: entity.anchor().into(),
            camera_distance: entity.camera_distance(),
        }
    }
}

/// Adds `count` entities, all or none, and writes their ids to `entities`. `size` is `sizeof(AimcastEntityDesc)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_add(
    world: AimcastWorld,
    descs: *const AimcastEntityDesc,
    count: usize,
    size: usize,
    entities: *mut AimcastEntity,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: each pointer is null or valid for `count` items.
        let (descs, out) =
            unsafe { (inputs(descs, count, size, "descs")?, fixed_outputs(entities, count, "entities")?) };
        ensure!(
            count <= MAX_ENTITIES,
            OverLimit,
            "descs has {count} items; a world holds at most {MAX_ENTITIES} entities"
        );
        registry::write(world, |world| {
            // SAFETY: so is each pointer in `descs`.
            let changes = unsafe { changes(world, descs, AIMCAST_UPDATE_ALL, &[]) }?;
            world.entities.add(changes, |index, id| out.write(index, id.0))
        })
    })
}

/// Sets some fields of each of `count` entities from its desc, all or none. `fields` is `AIMCAST_UPDATE_*` bits, and other
/// fields are not read. An entity that is named twice gets the later values. `size` is `sizeof(AimcastEntityDesc)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_update(
    world: AimcastWorld,
    entities: *const AimcastEntity,
    descs: *const AimcastEntityDesc,
    count: usize,
    size: usize,
    fields: u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: each pointer is null or valid for `count` items.
        let (ids, descs) =
            unsafe { (slice(entities, count, "entities")?, inputs(descs, count, size, "descs")?) };
        let fields = check::flags(fields, AIMCAST_UPDATE_ALL, "fields")?;
        registry::write(world, |world| {
            check_ids(&world.entities, ids)?;
            // SAFETY: so is each pointer in `descs`.
            let changes = unsafe { changes(world, descs, fields, ids) }?;
            world.entities.update(ids.iter().copied().map(Id), changes)
        })
    })
}

/// Removes `count` entities, all or none. One that is named twice is removed once. This never runs out of memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_remove(
    world: AimcastWorld,
    entities: *const AimcastEntity,
    count: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: `entities` is null or valid for `count` items.
        let ids = unsafe { slice(entities, count, "entities") }?;
        registry::write(world, |world| {
            check_ids(&world.entities, ids)?;
            world.entities.remove(ids.iter().copied().map(Id));
            Ok(())
        })
    })
}

/// Describes an entity, or gives `AIMCAST_UNKNOWN_ID` if it is gone. `size` is `sizeof(AimcastEntityInfo)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_get(
    world: AimcastWorld,
    entity: AimcastEntity,
    info: *mut AimcastEntityInfo,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: `info` is null or valid for `size` bytes.
        let out = unsafe { output(info, size, "info") }?;
        out.write(registry::read(world, |world| world.entities.find(Id(entity), "entity").map(Into::into))?);
        Ok(())
    })
}

fn check_ids(entities: &Entities, ids: &[AimcastEntity]) -> Result<()> {
    ids.iter()
        .enumerate()
        .try_for_each(|(index, &id)| entities.check(Id(id), format_args!("entities[{index}]")))
}

/// Checks and copies each desc. `ids` names the entities that they change, and is empty if they are new.
unsafe fn changes(
    world: &World,
    descs: Inputs<AimcastEntityDesc>,
    fields: u32,
    ids: &[AimcastEntity],
) -> Result<Vec<Change>> {
    memory::try_collect((0..descs.len()).map(|index| {
        let (desc, id) = (descs.get(index), ids.get(index).copied().map(Id));
        let reserved = if id.is_none() { check::reserved(desc.reserved, "reserved") } else { Ok(()) };
        // SAFETY: passed on from the caller.
        let change = reserved.and_then(|()| unsafe { desc.change(fields, world) });
        let checked = change.and_then(|change| world.entities.check_change(id, &change).map(|()| change));
        checked.map_err(|error| error.within(format_args!("descs[{index}].")))
    }))
}
