//! The closest point of an entity, now or in the past, as a reach check needs.

use super::{AimcastFilter, filter};
use crate::base::ids::Id;
use crate::entities::Reach;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, output, plain, read};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, check};

/// Where and when an entity was nearest to a point.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastClosestPoint {
    /// 0 inside the entity. It is infinite, and the other fields are 0, if the filter did not see the entity at all.
    pub distance: f64,
    /// The entity's nearest point.
    pub point: AimcastVec3,
    /// When it was nearest, or 0 without `AIMCAST_FILTER_REWIND`.
    pub time: f64,
    /// The index of the nearest part.
    pub part: u32,
    pub reserved: u32,
}

plain!(AimcastClosestPoint);

impl Growable for AimcastClosestPoint {
    const DEFAULT: Self =
        Self { distance: f64::INFINITY, point: AimcastVec3::ZERO, time: 0.0, part: 0, reserved: 0 };
}

impl From<Reach> for AimcastClosestPoint {
    fn from(Reach { distance, point, part, time }: Reach) -> Self {
        Self { distance, point: point.into(), time, part, reserved: 0 }
    }
}

/// Measures from `origin` to the nearest point of an entity, as a server does to check a melee attack. The filter's
/// layers and margin apply, and nothing blocks the way. `size` is `sizeof(AimcastClosestPoint)`.
///
/// With `AIMCAST_FILTER_REWIND`, it finds the nearest that the entity came in the `span` seconds up to `filter->time`,
/// all of which must be in the history. Without that flag it measures the present, and `span` must be 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_closest_point(
    world: AimcastWorld,
    entity: AimcastEntity,
    origin: *const AimcastVec3,
    span: f64,
    filter: *const AimcastFilter,
    closest: *mut AimcastClosestPoint,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (origin, filter, out) = unsafe {
            (read(origin, "origin")?, filter::read_rewindable(filter)?, output(closest, size, "closest")?)
        };
        let (origin, span) = (check::point(origin, "origin")?, check::length(span, "span")?);
        ensure!(
            span == 0.0 || filter.entities.time.is_some(),
            "span is {span:?}, but filter.flags lacks AIMCAST_FILTER_REWIND"
        );
        let nearest = filter::with_world(world, &filter, |world| {
            world.entities.check(Id(entity), "entity")?;
            if let Some(time) = filter.entities.time {
                world.entities.history().check_time(time - span, "filter.time less span")?;
            }
            Ok(world.entities.reach(Id(entity), origin, &filter.entities, span))
        })?;
        out.write(nearest.map_or(AimcastClosestPoint::DEFAULT, Into::into));
        Ok(())
    })
}
