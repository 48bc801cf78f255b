//! The table of worlds: a handle is checked under its slot's lock, so none can dangle.

use super::AimcastWorld;
use super::fair_lock::FairLock;
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, Kind};
use crate::base::limits::MAX_WORLDS;
use crate::base::memory::Boxed;
use crate::world::World;

/// Two cache lines, because processors fetch them in pairs and every query writes to its lock.
#[repr(align(128))]
struct Slot(FairLock<Tenant>);

struct Tenant {
    /// The handle of this slot's world, or of its last one. Zero if it never had one.
    handle: Id,
    world: Option<Boxed<World>>,
    /// Set while a change is under way, so that it stays set if the change panics.
    poisoned: bool,
}

static SLOTS: [Slot; MAX_WORLDS] =
    [const { Slot(FairLock::new(Tenant { handle: Id::NONE, world: None, poisoned: false })) }; MAX_WORLDS];

/// Which slots are in use, kept apart so that creating a world never waits for another's queries.
static TAKEN: FairLock<[bool; MAX_WORLDS]> = FairLock::new([false; MAX_WORLDS]);

pub(crate) fn create(world: World) -> Result<AimcastWorld> {
    let world = Boxed::new(world)?;
    let index = take_slot()?;
    let mut tenant = SLOTS[index].0.write();
    let handle = if tenant.handle == Id::NONE { None } else { tenant.handle.next() };
    let handle = handle.unwrap_or(Id::first(Kind::World, index));
    *tenant = Tenant { handle, world: Some(world), poisoned: false };
    Ok(handle.0)
}

fn take_slot() -> Result<usize> {
    let mut taken = TAKEN.write();
    let index = taken.iter().position(|&taken| !taken);
    let index = index.ok_or_else(|| error!(OverLimit, "at most {MAX_WORLDS} worlds can exist at once"))?;
    taken[index] = true;
    Ok(index)
}

/// Waits for the calls under way, then frees the world.
pub(crate) fn destroy(handle: AimcastWorld) -> Result<()> {
    let mut tenant = slot(handle)?.write();
    let is_named = tenant.handle.0 == handle;
    let world = tenant.world.take_if(|_| is_named).ok_or_else(|| unknown(handle))?;
    // A slot whose generations are spent stays taken for good.
    let is_reusable = tenant.handle.next().is_some();
    drop(tenant);
    TAKEN.write()[Id(handle).slot()] = !is_reusable;
    drop(world);
    Ok(())
}

/// Runs a query under the world's read lock.
#[inline(always)]
pub(crate) fn read<T>(handle: AimcastWorld, query: impl FnOnce(&World) -> Result<T>) -> Result<T> {
    let tenant = slot(handle)?.read();
    match &tenant.world {
        Some(world) if tenant.handle.0 == handle && !tenant.poisoned => query(world),
        _ => Err(refusal(&tenant, handle)),
    }
}

/// Runs a change under the world's write lock. A change that fails must leave the world as it was.
#[inline]
pub(crate) fn write<T>(handle: AimcastWorld, change: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    let mut guard = slot(handle)?.write();
    let tenant = &mut *guard;
    match &mut tenant.world {
        Some(world) if tenant.handle.0 == handle && !tenant.poisoned => {
            tenant.poisoned = true;
            let result = change(world);
            tenant.poisoned = false;
            result
        }
        _ => Err(refusal(tenant, handle)),
    }
}

#[inline(always)]
fn slot(handle: AimcastWorld) -> Result<&'static FairLock<Tenant>> {
    SLOTS.get(Id(handle).slot()).map(|slot| &slot.0).ok_or_else(|| unknown(handle))
}

#[cold]
fn refusal(tenant: &Tenant, handle: AimcastWorld) -> Error {
    if tenant.handle.0 == handle && tenant.world.is_some() {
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
    use super::super::guard::guard;
    use super::super::{AIMCAST_OK, AIMCAST_PANIC, AIMCAST_POISONED};
    use super::*;
    use crate::base::conventions::Conventions;
    use crate::base::error::latest_message;
    use crate::blocks::Grid;

    fn new_world() -> AimcastWorld {
        create(World::new(Conventions::MINECRAFT, Grid::new(glam::DVec3::ZERO, 1.0, glam::DVec3::AXES)))
            .unwrap()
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
