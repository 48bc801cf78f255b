//! Moving entities and their parts.
//!
//! Each call reads its array twice, to check it and then to apply it, so that it needs no memory.

use std::mem::offset_of;

use super::entity_desc::pose;
use super::guard::guard;
use super::pointers::{Growable, inputs, plain};
use super::{AimcastEntity, AimcastQuat, AimcastStatus, AimcastVec3, AimcastWorld, check, worlds};
use crate::ids::Id;

/// An entity's new pose, in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastEntityMove {
    pub entity: AimcastEntity,
    pub position: AimcastVec3,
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
    /// A dragon's box stays upright: this turns only the lock points that follow it.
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
        let moves = unsafe { inputs(moves, count, size, "moves") }?;
        let read = |item: AimcastEntityMove| Ok((Id(item.entity), pose(item.position, item.rotation)?));
        worlds::write(world, |world| {
            let check = |item| world.entities.check(read(item)?.0, "entity");
            moves.convert("moves", check).try_for_each(|checked| checked)?;
            world.entities.move_all(moves.convert("moves", read).map_while(Result::ok));
            Ok(())
        })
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
        worlds::write(world, |world| {
            let check = |item| read(item).and_then(|(id, part, _)| world.entities.check_part(id, part));
            moves.convert("moves", check).try_for_each(|checked| checked)?;
            world.entities.move_parts(moves.convert("moves", read).map_while(Result::ok));
            Ok(())
        })
    })
}
