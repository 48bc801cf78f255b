//! What a box overlaps, and what an eye is in.

use super::hit::SortedHits;
use super::{AimcastFilter, AimcastHit, filter};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::ffi::blocks::AIMCAST_FLUID_NONE;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, output, plain, read};
use crate::ffi::support::{
    AimcastBox, AimcastCount, AimcastStatus, AimcastVec3, AimcastWorld, check, registry,
};
use crate::query::{self, Filter};

/// What an eye is in.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimcastEyeInfo {
    /// 1 in the collision shape of a block with `AIMCAST_BLOCK_SUFFOCATES`, else 0.
    pub is_suffocating: u32,
    /// The `AIMCAST_FLUID_*` whose surface the eye is at or under.
    pub fluid: u32,
}

plain!(AimcastEyeInfo);

impl Growable for AimcastEyeInfo {
    const DEFAULT: Self = Self { is_suffocating: 0, fluid: AIMCAST_FLUID_NONE };
}

/// Sets `is_overlapping` to 1 if `bounds` reaches into a block or an entity, else to 0. Resting on one does not count.
///
/// To test for a collision, set `filter->block_shape` to `AIMCAST_BLOCK_SHAPE_COLLISION`. A mesh counts only where
/// its triangles are. The vanilla rule and `AIMCAST_FILTER_STOP_AT_UNLOADED` are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_box_overlap_any(
    world: AimcastWorld,
    bounds: *const AimcastBox,
    filter: *const AimcastFilter,
    is_overlapping: *mut u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let ((bounds, filter), out) =
            unsafe { (read_arguments(bounds, filter)?, fixed_output(is_overlapping, "is_overlapping")?) };
        out.write(
            filter::with_world(world, &filter, |world| Ok(query::overlaps_any(world, &bounds, &filter)))?
                .into(),
        );
        Ok(())
    })
}

/// Lists what `aimcast_box_overlap_any` would find: cells by y, then z, then x; then entities by user data, id and part.
///
/// A hit names its cell and block, or its entity and first overlapped part. Its distance, point, normal and face are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_box_overlap_all(
    world: AimcastWorld,
    bounds: *const AimcastBox,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    capacity: usize,
    hit_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let ((bounds, filter), mut sorted, count) = unsafe {
            (
                read_arguments(bounds, filter)?,
                SortedHits::new(hits, capacity, hit_size)?,
                fixed_output(count, "count")?,
            )
        };
        filter::check_apart(&filter, hits, capacity, hit_size)?;
        count.write(
            filter::with_world(world, &filter, |world| {
                Ok(query::overlaps(world, &bounds, &filter, &mut sorted))
            })?
            .into(),
        );
        Ok(())
    })
}

/// Says whether an entity that is `width` wide, with its eye at `eye`, suffocates, and which fluid it sees through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_eye_probe(
    world: AimcastWorld,
    eye: *const AimcastVec3,
    width: f64,
    info: *mut AimcastEyeInfo,
    info_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (eye, out) =
            unsafe { (check::point(read(eye, "eye")?, "eye")?, output(info, info_size, "info")?) };
        let width = check::length(width, "width")?;
        out.write(registry::read(world, |world| {
            Ok(AimcastEyeInfo {
                is_suffocating: query::is_suffocating(&world.blocks, eye, width).into(),
                fluid: query::fluid_at_eye(&world.blocks, eye).map_or(AIMCAST_FLUID_NONE, |fluid| fluid.kind),
            })
        })?);
        Ok(())
    })
}

/// Reads and checks the arguments called `bounds` and `filter`.
unsafe fn read_arguments<'a>(
    bounds: *const AimcastBox,
    filter: *const AimcastFilter,
) -> Result<(Aabb, Filter<'a>)> {
    // SAFETY: passed on from the caller.
    let (bounds, filter) =
        unsafe { (check::bounds(read(bounds, "bounds")?, "bounds")?, filter::read_rewindable(filter)?) };
    filter.require_nearest_rule()?;
    ensure!(
        !filter.stop_at_unloaded,
        "filter.flags asks to stop at unloaded sections, which a box cannot do"
    );
    Ok((bounds, filter))
}
