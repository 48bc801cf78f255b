//! Leading a shot: where to aim a projectile so that it meets a moving target.

use super::AIMCAST_NO_LOCK_POINT;
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::limits::{MAX_COORDINATE, MIN_SCALE};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, check, registry};
use crate::targeting::lead::{self, Arc, Mover, Projectile};
use crate::world::World;

/// The flat shot: the earliest meeting.
pub const AIMCAST_ARC_LOW: u32 = 0;
/// The lob: the latest meeting. Where only one shot meets the target, both arcs give it.
pub const AIMCAST_ARC_HIGH: u32 = 1;

/// A projectile without drag, and a target that keeps its velocity. Start it with `aimcast_lead_desc_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastLeadDesc {
    pub struct_size: u32,
    /// An `AIMCAST_ARC_*`. Default the low one.
    pub arc: u32,
    /// The projectile's speed at launch, in units a second. Default 40 m/s.
    pub speed: f64,
    /// The muzzle.
    pub origin: AimcastVec3,
    /// The projectile's acceleration, such as 9.81 m/s² downward. Default none.
    pub gravity: AimcastVec3,
    /// What is added to the launch velocity: the shooter's own, if projectiles inherit it. Default none.
    pub inherited_velocity: AimcastVec3,
    /// The longest flight, in seconds. Default infinite.
    pub max_time: f64,
    /// The target, which moves at its own velocity; or 0 to use `target_position` and `target_velocity`.
    pub entity: AimcastEntity,
    /// The entity's lock point to hit. Default `AIMCAST_NO_LOCK_POINT`, for the anchor on its body.
    pub lock_point: u32,
    pub reserved: u32,
    pub target_position: AimcastVec3,
    pub target_velocity: AimcastVec3,
}

/// A shot that meets its target.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastLead {
    /// 1 if the shot can meet the target. Otherwise 0, and so is every other field.
    pub is_in_range: u32,
    pub reserved: u32,
    /// The unit direction to fire in.
    pub direction: AimcastVec3,
    /// The flight's length in seconds.
    pub time: f64,
    /// Where the projectile meets the target.
    pub point: AimcastVec3,
    /// The projectile's velocity at launch: `direction` times the speed, plus what it inherits.
    pub velocity: AimcastVec3,
}

plain!(AimcastLeadDesc, AimcastLead);

impl Growable for AimcastLeadDesc {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl Growable for AimcastLead {
    const DEFAULT: Self = Self {
        is_in_range: 0,
        reserved: 0,
        direction: AimcastVec3::ZERO,
        time: 0.0,
        point: AimcastVec3::ZERO,
        velocity: AimcastVec3::ZERO,
    };
}

impl AimcastLeadDesc {
    const fn defaults(metre: f64) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            arc: AIMCAST_ARC_LOW,
            speed: 40.0 * metre,
            origin: AimcastVec3::ZERO,
            gravity: AimcastVec3::ZERO,
            inherited_velocity: AimcastVec3::ZERO,
            max_time: f64::INFINITY,
            entity: 0,
            lock_point: AIMCAST_NO_LOCK_POINT,
            reserved: 0,
            target_position: AimcastVec3::ZERO,
            target_velocity: AimcastVec3::ZERO,
        }
    }

    fn projectile(&self) -> Result<Projectile> {
        check::reserved(self.reserved, "desc.reserved")?;
        Ok(Projectile {
            origin: check::point(self.origin, "desc.origin")?,
            speed: check::within(self.speed, MIN_SCALE..=MAX_COORDINATE, "desc.speed")?,
            gravity: check::point(self.gravity, "desc.gravity")?,
            inherited_velocity: check::point(self.inherited_velocity, "desc.inherited_velocity")?,
            max_time: check::reach(self.max_time, "desc.max_time")?,
            arc: check::choice(self.arc, &[Arc::Low, Arc::High], "desc.arc")?,
        })
    }

    fn target(&self, world: &World) -> Result<Mover> {
        if self.entity == 0 {
            return Ok(Mover {
                position: check::point(self.target_position, "desc.target_position")?,
                velocity: check::point(self.target_velocity, "desc.target_velocity")?,
            });
        }
        let (entity, point) = (world.entities.find(Id(self.entity), "desc.entity")?, self.lock_point);
        Mover::of(entity, point).ok_or_else(|| {
            error!(
                InvalidArgument,
                "desc.lock_point is {point}, but the entity has {}",
                entity.lock_points().len()
            )
        })
    }
}

/// Fills `desc` with the defaults, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lead_desc_init(
    world: AimcastWorld,
    desc: *mut AimcastLeadDesc,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(desc, size, "desc")? };
        let metre = registry::read(world, |world| Ok(world.conventions.units_per_meter))?;
        out.write_options(AimcastLeadDesc::defaults(metre));
        Ok(())
    })
}

/// Finds the direction and the flight time at which a projectile meets a moving target. A target that is out of range
/// is `AIMCAST_OK` with `lead->is_in_range == 0`. Nothing along the flight is checked for obstacles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lead_solve(
    world: AimcastWorld,
    desc: *const AimcastLeadDesc,
    lead: *mut AimcastLead,
    lead_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let out = unsafe { output(lead, lead_size, "lead")? };
        let found = registry::read(world, |world| {
            let defaults = AimcastLeadDesc::defaults(world.conventions.units_per_meter);
            // SAFETY: as above.
            let desc = unsafe { pointers::options_over(desc, defaults, "desc") }?;
            Ok(lead::solve(&desc.projectile()?, desc.target(world)?, world.conventions.forward))
        })?;
        out.write(found.map_or(AimcastLead::DEFAULT, |found| AimcastLead {
            is_in_range: 1,
            reserved: 0,
            direction: found.direction.into(),
            time: found.time,
            point: found.point.into(),
            velocity: found.velocity.into(),
        }));
        Ok(())
    })
}
