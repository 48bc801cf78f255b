//! The registry of worlds. A handle is checked under its slot's lock, so a stale handle cannot reach freed memory.
//!
//! The lock is task-fair: a waiting writer blocks new readers, and neither side starves.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::RwLock;

use super::AimcastWorld;
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, Kind};
use crate::base::limits::MAX_WORLDS;
use crate::base::memory::Boxed;
use crate::world::World;

/// A slot on two cache lines of its own: processors fetch lines in pairs, and every query writes to the lock.
#[repr(align(128))]
struct PaddedSlot(RwLock<WorldSlot>);

struct WorldSlot {
    /// The handle of this slot's world, or of its last one. Zero if it never had one.
    handle: Id,
    world: Option<Boxed<World>>,
    /// Set while a change is under way, so that it stays set if the change panics.
    poisoned: bool,
}

static SLOTS: [PaddedSlot; MAX_WORLDS] =
    [const { PaddedSlot(RwLock::new(WorldSlot { handle: Id::NONE, world: None, poisoned: false })) }; _];

/// Which slots are in use. The flags are outside the locks, so that creating a world never waits for another's queries.
static IN_USE: [AtomicBool; MAX_WORLDS] = [const { AtomicBool::new(false) }; _];

pub(crate) fn create(world: World) -> Result<AimcastWorld> {
    let world = Boxed::new(world)?;
    let index = claim_slot()?;
    let mut slot = SLOTS[index].0.write();
    let handle = if slot.handle == Id::NONE { None } else { slot.handle.next() };
    let handle = handle.unwrap_or(Id::first(Kind::World, index));
    *slot = WorldSlot { handle, world: Some(world), poisoned: false };
    Ok(handle.0)
}

fn claim_slot() -> Result<usize> {
    let index = IN_USE.iter().position(|in_use| !in_use.swap(true, Ordering::Acquire));
    index.ok_or_else(|| error!(OverLimit, "at most {MAX_WORLDS} worlds can exist at once"))
}

/// Waits for the calls under way, then frees the world.
pub(crate) fn destroy(handle: AimcastWorld) -> Result<()> {
    let mut slot = lock_of(handle)?.write();
    let is_current = slot.handle.0 == handle;
    let world = slot.world.take_if(|_| is_current).ok_or_else(|| unknown(handle))?;
    // A slot that has used up its generations is never used again.
    let is_reusable = slot.handle.next().is_some();
    drop(slot);
    IN_USE[Id(handle).slot()].store(!is_reusable, Ordering::Release);
    drop(world);
    Ok(())
}

/// Runs a query under the world's read lock.
#[inline(always)]
pub(crate) fn read<T>(handle: AimcastWorld, query: impl FnOnce(&World) -> Result<T>) -> Result<T> {
    let slot = lock_of(handle)?.read();
    match &slot.world {
        Some(world) if slot.handle.0 == handle && !slot.poisoned => query(world),
        _ => Err(refusal(&slot, handle)),
    }
}

/// Runs a change under the world's write lock. A change that fails must leave the world as it was.
#[inline]
pub(crate) fn write<T>(handle: AimcastWorld, change: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    let mut guard = lock_of(handle)?.write();
    let slot = &mut *guard;
    match &mut slot.world {
        Some(world) if slot.handle.0 == handle && !slot.poisoned => {
            slot.poisoned = true;
            let result = change(world);
            slot.poisoned = false;
            result
        }
        _ => Err(refusal(slot, handle)),
    }
}

#[inline(always)]
fn lock_of(handle: AimcastWorld) -> Result<&'static RwLock<WorldSlot>> {
    SLOTS.get(Id(handle).slot()).map(|slot| &slot.0).ok_or_else(|| unknown(handle))
}

#[cold]
fn refusal(slot: &WorldSlot, handle: AimcastWorld) -> Error {
    if slot.handle.0 == handle && slot.world.is_some() {
        error!(Poisoned, "world was left half changed by a panic, and can only be destroyed")
    } else {
        unknown(handle)
    }
}

#[cold]
fn unknown(handle: AimcastWorld) -> Error {
    match handle {
        0 => error!(InvalidWorld, "world is null"),
        _ => error!(InvalidWorld, "world {handle:#x} was destroyed, or never existed"),
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::super::guard::guard;
    use super::super::{AIMCAST_OK, AIMCAST_PANIC, AIMCAST_POISONED};
    use super::*;
    use crate::base::conventions::Conventions;
    use crate::base::error::latest_message;
    use crate::blocks::Grid;

    fn new_world() -> AimcastWorld {
        let [right, up, forward] = DVec3::AXES;
        let conventions =
            Conventions { right, up, forward, units_per_meter: 1.0, yaw_sign: 1.0, pitch_sign: 1.0 };
        create(World::new(conventions, Grid::new(DVec3::ZERO, 1.0, DVec3::AXES))).unwrap()
    }

    #[test]
    fn a_panic_in_a_query_leaves_the_world_usable() {
        let world = new_world();
        assert_eq!(guard(|| read(world, |_| panic!("in a query"))), AIMCAST_PANIC);
        assert_eq!(latest_message().as_str(), "a bug in aimcast: in a query");
        assert_eq!([guard(|| write(world, |_| Ok(()))), guard(|| destroy(world))], [AIMCAST_OK; 2]);
    }

    #[test]
    fn a_panic_in_a_change_poisons_that_world_alone() {
        let (world, other) = (new_world(), new_world());
        assert_eq!(guard(|| write(world, |_| panic!("in change {world}"))), AIMCAST_PANIC);
        assert_eq!(
            [guard(|| read(world, |_| Ok(()))), guard(|| write(world, |_| Ok(())))],
            [AIMCAST_POISONED; 2]
        );
        assert_eq!([guard(|| write(other, |_| Ok(()))), guard(|| destroy(world))], [AIMCAST_OK; 2]);
        assert_eq!(guard(|| read(new_world(), |_| Ok(()))), AIMCAST_OK);
    }
}
