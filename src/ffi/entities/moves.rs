//! Moving entities and their parts.
//!
//! Each call reads its array twice, to check it and then to apply it, so that it needs no copy of it.

use std::mem::offset_of;

use glam::DVec3;

use super::desc::pose;
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::Pose;
use crate::entities::{Entities, Move, PartMove};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, inputs, plain, slice};
use crate::ffi::support::{
    AimcastEntity, AimcastQuat, AimcastStatus, AimcastVec3, AimcastWorld, check, registry,
};

/// For `aimcast_part_move`: switches the part off, as `AIMCAST_PART_DISABLED` does.
pub const AIMCAST_PART_MOVE_DISABLE: u32 = 1;
/// Switches the part on.
pub const AIMCAST_PART_MOVE_ENABLE: u32 = 2;
/// Gives the part the move's `layers`.
pub const AIMCAST_PART_MOVE_SET_LAYERS: u32 = 4;
/// Leaves the part where it is. `position` and `rotation` are not read.
pub const AIMCAST_PART_MOVE_KEEP_POSE: u32 = 8;

/// An entity's new pose and velocity, in the world. Start it with zeros.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastEntityMove {
    pub entity: AimcastEntity,
    pub position: AimcastVec3,
    /// For no rotation, pass (0, 0, 0, 1). All zeros is refused.
    pub rotation: AimcastQuat,
    /// In units a second. It replaces the entity's velocity, even if it is zero.
    pub velocity: AimcastVec3,
}

/// A part's new pose, in its entity's frame, and whether queries see it. Start it with zeros.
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
    /// `AIMCAST_PART_MOVE_*` bits. With none, the part is only posed.
    pub flags: u32,
    /// With `AIMCAST_PART_MOVE_SET_LAYERS`, the part's own layers, or 0 to put it on its entity's.
    pub layers: u32,
}

/// `AimcastEntityMove` as the first release had it.
#[repr(C)]
#[derive(Clone, Copy)]
struct FirstEntityMove(AimcastEntity, AimcastVec3, AimcastQuat);

/// `AimcastPartMove` as the first release had it.
#[repr(C)]
#[derive(Clone, Copy)]
struct FirstPartMove(AimcastEntity, u32, u32, AimcastVec3, AimcastQuat);

plain!(AimcastEntityMove, AimcastPartMove, FirstEntityMove, FirstPartMove);

impl Growable for AimcastEntityMove {
    const DEFAULT: Self = Self {
        entity: 0,
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
        velocity: AimcastVec3::ZERO,
    };
    const MIN_SIZE: usize = offset_of!(Self, rotation);
}

impl Growable for AimcastPartMove {
    const DEFAULT: Self = Self {
        entity: 0,
        part: 0,
        reserved: 0,
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
        flags: 0,
        layers: 0,
    };
    const MIN_SIZE: usize = offset_of!(Self, rotation);
}

/// Moves `count` entities, all or none; the next query sees them there. Of two moves of one entity, the later holds.
/// Only a velocity other than zero can make this run out of memory. `size` is `sizeof(AimcastEntityMove)`.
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
            // An array of a released size is read in place, which is a good deal quicker than copying each item.
            if size == size_of::<FirstEntityMove>() && moves.is_aligned() {
                let moves = slice(moves.cast(), count, "moves")?.iter();
                return move_entities(
                    world,
                    moves.map(|&FirstEntityMove(entity, position, rotation)| AimcastEntityMove {
                        entity,
                        position,
                        rotation,
                        ..AimcastEntityMove::DEFAULT
                    }),
                );
            }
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
        let Survey { has_velocity, are_unit } = survey(&world.entities, moves.clone())?;
        let rotated = |item: AimcastEntityMove, rotation| Move {
            id: Id(item.entity),
            pose: Pose { position: item.position.into(), rotation },
            velocity: DVec3::from(item.velocity),
        };
        // The usual batch has no rotation to normalise, and is spared a second look at each.
        if are_unit {
            return world
                .entities
                .move_all(moves.map(|item| rotated(item, item.rotation.into())), has_velocity);
        }
        let normalised =
            |item: AimcastEntityMove| check::rotation(item.rotation, "rotation").unwrap_or_default();
        world.entities.move_all(moves.map(|item| rotated(item, normalised(item))), has_velocity)
    })
}

/// What a batch of moves needs, beyond having its poses stored.
struct Survey {
    has_velocity: bool,
    /// Whether no rotation has to be normalised.
    are_unit: bool,
}

/// Checks every move.
#[inline(always)]
fn survey(entities: &Entities, moves: impl Iterator<Item = AimcastEntityMove> + Clone) -> Result<Survey> {
    let is_plain = |item: AimcastEntityMove| {
        let AimcastVec3 { x, y, z } = item.velocity;
        x.to_bits() | y.to_bits() | z.to_bits() == 0
            && entities.contains(Id(item.entity))
            && check::is_point(item.position.into())
            && check::is_unit(item.rotation.into())
    };
    let mut survey = Survey { has_velocity: false, are_unit: true };
    // Moves that are valid as they stand, and have no velocity, need only that quicker test.
    if moves.clone().all(is_plain) {
        return Ok(survey);
    }
    for (index, item) in moves.enumerate() {
        let checked = entities.check(Id(item.entity), "entity").and_then(|()| {
            // The normalised rotation is not used, so the compiler leaves out its square root.
            pose(item.position, item.rotation)?;
            survey.are_unit &= check::is_unit(item.rotation.into());
            if item.velocity != AimcastVec3::ZERO {
                survey.has_velocity = true;
                check::point(item.velocity, "velocity")?;
            }
            Ok(())
        });
        checked.map_err(move |error| error.within(format_args!("moves[{index}].")))?;
    }
    Ok(survey)
}

/// Poses or switches `count` parts, all or none, as for bones or the dragon. Of two moves of one part, the later holds.
/// Posing never runs out of memory; switching can, if no query could see the entity before.
/// `size` is `sizeof(AimcastPartMove)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_part_move(
    world: AimcastWorld,
    moves: *const AimcastPartMove,
    count: usize,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: `moves` is null or valid for `count` items of `size` bytes.
        unsafe {
            if size == size_of::<FirstPartMove>() && moves.is_aligned() {
                let moves = slice(moves.cast(), count, "moves")?.iter();
                return move_parts(
                    world,
                    moves.map(|&FirstPartMove(entity, part, reserved, position, rotation)| AimcastPartMove {
                        entity,
                        part,
                        reserved,
                        position,
                        rotation,
                        ..AimcastPartMove::DEFAULT
                    }),
                );
            }
            let moves = inputs(moves, count, size, "moves")?;
            move_parts(world, (0..count).map(|index| moves.get(index)))
        }
    })
}

#[inline(never)]
fn move_parts(world: AimcastWorld, moves: impl Iterator<Item = AimcastPartMove> + Clone) -> Result<()> {
    registry::write(world, |world| {
        let mut has_switch = false;
        for (index, item) in moves.clone().enumerate() {
            let checked = item.checked().and_then(|item| {
                has_switch |= item.is_switch();
                world.entities.check_part(item.id, item.part)
            });
            checked.map_err(move |error| error.within(format_args!("moves[{index}].")))?;
        }
        world.entities.move_parts(moves.map_while(|item| item.checked().ok()), has_switch)
    })
}

impl AimcastPartMove {
    #[inline(always)]
    fn checked(self) -> Result<PartMove> {
        const SWITCH: u32 = AIMCAST_PART_MOVE_DISABLE | AIMCAST_PART_MOVE_ENABLE;
        const KNOWN: u32 = SWITCH | AIMCAST_PART_MOVE_SET_LAYERS | AIMCAST_PART_MOVE_KEEP_POSE;
        check::reserved(self.reserved, "reserved")?;
        let (flags, layers) = (check::flags(self.flags, KNOWN, "flags")?, self.layers);
        let has = |flag: u32| flags & flag != 0;
        ensure!(flags & SWITCH != SWITCH, "flags asks both to enable the part and to disable it");
        ensure!(
            layers == 0 || has(AIMCAST_PART_MOVE_SET_LAYERS),
            "layers is {layers:#x}, but flags lacks AIMCAST_PART_MOVE_SET_LAYERS"
        );
        Ok(PartMove {
            id: Id(self.entity),
            part: self.part,
            pose: (!has(AIMCAST_PART_MOVE_KEEP_POSE))
                .then(|| pose(self.position, self.rotation))
                .transpose()?,
            is_enabled: has(SWITCH).then_some(has(AIMCAST_PART_MOVE_ENABLE)),
            layers: has(AIMCAST_PART_MOVE_SET_LAYERS).then_some(layers),
        })
    }
}
