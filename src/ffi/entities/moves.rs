//! Moving entities and their parts.
//!
//! Each call reads its array twice, to check it and then to apply it, so that it needs no memory.

use std::mem::offset_of;

use super::desc::pose;
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::Pose;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, inputs, plain, slice};
use crate::ffi::support::{
    AimcastEntity, AimcastQuat, AimcastStatus, AimcastVec3, AimcastWorld, check, registry,
};

/// An entity's new pose, in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastEntityMove {
    pub entity: AimcastEntity,
    pub position: AimcastVec3,
    /// For no rotation, pass (0, 0, 0, 1). All zeros is refused.
    pub rotation: AimcastQuat,
}

/// A part's new pose, in its entity's frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastPartMove {
    pub entity: AimcastEntity,
    /// The part's index.
    pub part: u32,
    /// Must be 0.
    pub reserved: u32,
    pub position: AimcastVec3,
    /// For no rotation, pass (0, 0, 0, 1). A dragon's box stays upright: this rotates only the lock points that follow it.
    pub rotation: AimcastQuat,
}

plain!(AimcastEntityMove, AimcastPartMove);

impl Growable for AimcastEntityMove {
    const DEFAULT: Self = Self { entity: 0, position: AimcastVec3::ZERO, rotation: AimcastQuat::IDENTITY };
    const MIN_SIZE: usize = offset_of!(Self, rotation);
}

impl Growable for AimcastPartMove {
    const DEFAULT: Self = Self {
        entity: 0,
        part: 0,
        reserved: 0,
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
    };
    const MIN_SIZE: usize = offset_of!(Self, rotation);
}

/// Moves `count` entities, all or none; the next query sees them there. Of two moves of one entity, the later holds.
/// This never runs out of memory. `size` is `sizeof(AimcastEntityMove)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_move(
    world: AimcastWorld,
    moves: *const AimcastEntityMove,
    count: usize,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: `moves` is null or valid for `count` items of `size` bytes.
        unsafe {
            // The usual array is read in place, which is a good deal quicker than copying each item.
            if size == size_of::<AimcastEntityMove>() && moves.is_aligned() {
                return move_entities(world, slice(moves, count, "moves")?.iter().copied());
            }
            let moves = inputs(moves, count, size, "moves")?;
            move_entities(world, (0..count).map(|index| moves.get(index)))
        }
    })
}

#[inline(never)]
fn move_entities(world: AimcastWorld, moves: impl Iterator<Item = AimcastEntityMove> + Clone) -> Result<()> {
    registry::write(world, |world| {
        for (index, item) in moves.clone().enumerate() {
            let checked = world
                .entities
                .check(Id(item.entity), "entity")
                .and_then(|()| pose(item.position, item.rotation));
            checked.map_err(move |error| error.within(format_args!("moves[{index}].")))?;
        }
        world.entities.move_all(moves.map(|item| {
            let rotation = check::rotation(item.rotation, "rotation").unwrap_or_default();
            (Id(item.entity), Pose { position: item.position.into(), rotation })
        }));
        Ok(())
    })
}

/// Poses `count` parts, all or none, as for bones or the dragon. Of two moves of one part, the later holds. This never
/// runs out of memory. `size` is `sizeof(AimcastPartMove)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_part_move(
    world: AimcastWorld,
    moves: *const AimcastPartMove,
    count: usize,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: `moves` is null or valid for `count` items of `size` bytes.
        let moves = unsafe { inputs(moves, count, size, "moves") }?;
        let read = |item: AimcastPartMove| {
            check::reserved(item.reserved, "reserved")?;
            Ok((Id(item.entity), item.part, pose(item.position, item.rotation)?))
        };
        registry::write(world, |world| {
            let check = |item| read(item).and_then(|(id, part, _)| world.entities.check_part(id, part));
            moves.convert("moves", check).try_for_each(|checked| checked)?;
            world.entities.move_parts(moves.convert("moves", read).map_while(Result::ok));
            Ok(())
        })
    })
}
