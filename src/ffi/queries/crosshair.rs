//! The crosshair's pick.

use super::{AimcastFilter, AimcastHit, filter};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::limits::MAX_CELL;
use crate::base::math::{Ray, floor3};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, options_over, output, plain, read};
use crate::ffi::support::{AimcastEntity, AimcastRay, AimcastStatus, AimcastWorld, check, registry};
use crate::query::{Crosshair, Filter, Pick};
use crate::world::World;

/// Reaches 4.5 m for blocks and 3 m for entities.
pub const AIMCAST_REACH_SURVIVAL: u32 = 0;
/// Reaches 5 m for both.
pub const AIMCAST_REACH_CREATIVE: u32 = 1;

/// Meets blocks at the nearest surface. Without this flag the crosshair uses the vanilla rule, whatever the filter.
pub const AIMCAST_CROSSHAIR_NEAREST_RULE: u32 = 1;

/// Who is looking, and how far they can reach. Start it with `aimcast_crosshair_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastCrosshair {
    pub struct_size: u32,
    /// `AIMCAST_CROSSHAIR_*` bits. Default none.
    pub flags: u32,
    /// A block must be nearer than this.
    pub block_reach: f64,
    /// An entity must be nearer than this.
    pub entity_reach: f64,
    /// The entity that is looking, or 0 (the default). It is never picked, and others of its group, such as its
    /// vehicle, only when the eye is inside them.
    pub viewer: AimcastEntity,
}

plain!(AimcastCrosshair);

impl Growable for AimcastCrosshair {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        flags: 0,
        block_reach: 4.5,
        entity_reach: 3.0,
        viewer: 0,
    };
}

impl AimcastCrosshair {
    const CREATIVE: Self = Self { block_reach: 5.0, entity_reach: 5.0, ..Self::DEFAULT };

    /// From metres to the world's units.
    fn scaled(self, world: &World) -> Self {
        let metre = world.conventions.units_per_meter;
        Self { block_reach: self.block_reach * metre, entity_reach: self.entity_reach * metre, ..self }
    }
}

/// Fills `crosshair` with the reaches of an `AIMCAST_REACH_*`, in the world's units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_crosshair_init(
    world: AimcastWorld,
    crosshair: *mut AimcastCrosshair,
    size: usize,
    reach: u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(crosshair, size, "crosshair")? };
        let preset = check::choice(reach, &[AimcastCrosshair::DEFAULT, AimcastCrosshair::CREATIVE], "reach")?;
        out.write_options(registry::read(world, |world| Ok(preset.scaled(world)))?);
        Ok(())
    })
}

/// Finds what Minecraft's crosshair would pick along `ray`, which starts at the eye and may be any pixel's.
///
/// The nearest block or pickable entity wins, and is a miss if it is not within the reach for its kind. Entities are
/// grown by their pick radius and the filter's margin, and one that contains the eye is at distance 0. Unlike other
/// misses, this one has a `distance`, `point` and `cell`. They describe what was out of reach, or else the end of the
/// longer reach. A null `crosshair` is survival with no viewer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_crosshair_pick(
    world: AimcastWorld,
    ray: *const AimcastRay,
    crosshair: *const AimcastCrosshair,
    filter: *const AimcastFilter,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (ray, filter, out) = unsafe {
            (check::ray(read(ray, "ray")?)?, filter::read_rewindable(filter)?, output(hit, hit_size, "hit")?)
        };
        filter::with_world(world, &filter, |world| {
            let mut options = AimcastCrosshair::DEFAULT.scaled(world);
            if !crosshair.is_null() {
                // SAFETY: as above.
                options = unsafe { options_over(crosshair, options, "crosshair")? };
            }
            let (crosshair, filter) = (checked(world, &options)?, with_rule(filter, options.flags)?);
            filter.admit(world, crosshair.length(&ray), "crosshair's longer reach")?;
            out.write(match crosshair.pick(world, &ray, &filter) {
                Pick::Hit(hit) => Some(hit).into(),
                Pick::Miss(distance) => miss(world, &ray, distance),
            });
            Ok(())
        })
    })
}

fn checked<'a>(world: &'a World, options: &AimcastCrosshair) -> Result<Crosshair<'a>> {
    let viewer = (options.viewer != 0).then(|| world.entities.find(Id(options.viewer), "crosshair.viewer"));
    Ok(Crosshair {
        block_reach: check::length(options.block_reach, "crosshair.block_reach")?,
        entity_reach: check::length(options.entity_reach, "crosshair.entity_reach")?,
        viewer: viewer.transpose()?,
    })
}

fn with_rule(filter: Filter<'_>, flags: u32) -> Result<Filter<'_>> {
    let vanilla_rule = check::flags(flags, AIMCAST_CROSSHAIR_NEAREST_RULE, "crosshair.flags")? == 0;
    ensure!(
        vanilla_rule || !filter.vanilla_rule,
        "crosshair.flags asks for the nearest rule, and filter.flags for the vanilla rule"
    );
    Ok(Filter { vanilla_rule, ..filter })
}

fn miss(world: &World, ray: &Ray, distance: f64) -> AimcastHit {
    let point = ray.at(distance);
    let limit = glam::IVec3::splat(MAX_CELL);
    let cell = floor3(world.blocks.grid.local_point(point)).clamp(-limit, limit);
    AimcastHit { distance: distance + 0.0, point: point.into(), cell: cell.into(), ..AimcastHit::DEFAULT }
}
