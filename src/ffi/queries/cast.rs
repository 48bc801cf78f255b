//! Rays and sphere sweeps.

use super::hit::SortedHits;
use super::{AimcastFilter, AimcastHit, filter};
use crate::base::error::Result;
use crate::ffi::support::guard::{guard, status};
use crate::ffi::support::pointers::{Growable, fixed_output, output, outputs, read, slice};
use crate::ffi::support::{AimcastCount, AimcastRay, AimcastStatus, AimcastWorld, check};
use crate::query::{self, Filter};

/// Finds the nearest block or entity along `ray`. A miss is `AIMCAST_OK` with `hit->kind == AIMCAST_HIT_NONE`.
///
/// Solids are closed, so touching an edge is a hit; starting on a surface and leaving it is a miss. On a tie a block
/// beats an entity, and then the lower user data, id, part and triangle win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_ray_cast(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: *const AimcastFilter,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> AimcastStatus {
    const SIZE: usize = size_of::<AimcastHit>();
    // SAFETY: the header requires each pointer to be null or valid.
    guard(|| unsafe {
        // The usual call gets a copy of the query in which the compiler knows what is not asked for. A web
        // page has to download its code, and does without.
        match filter::read_usual(filter).filter(|_| hit_size == SIZE && !cfg!(target_family = "wasm")) {
            Some(usual) => cast_ray(world, ray, || filter::convert(&usual), hit, SIZE),
            None => cast_ray_in_general(world, ray, filter, hit, hit_size),
        }
    })
}

#[inline(never)]
unsafe fn cast_ray_in_general(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: *const AimcastFilter,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> Result<()> {
    // SAFETY: passed on from the caller.
    unsafe { cast_ray(world, ray, || filter::read_rewindable(filter), hit, hit_size) }
}

#[inline(always)]
unsafe fn cast_ray<'a>(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: impl FnOnce() -> Result<Filter<'a>>,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> Result<()> {
    // SAFETY: passed on from the caller.
    let (ray, filter, out) =
        unsafe { (check::ray(read(ray, "ray")?)?, filter()?, output(hit, hit_size, "hit")?) };
    // Nothing after the lock starts until it is taken, so this is made first.
    let mut cast = filter.cast(&ray, 0.0);
    filter::with_world(
        world,
        &filter,
        #[inline(always)]
        |world| {
            filter.admit(world, ray.max, "ray.max_distance")?;
            query::with_closest(
                world,
                &mut cast,
                &filter,
                #[inline(always)]
                |hit| out.write(hit.into()),
            );
            Ok(())
        },
    )
}

/// Sets `is_blocked` to 1 if `aimcast_ray_cast` would hit something, else to 0. The quickest test of a line of sight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_ray_cast_any(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: *const AimcastFilter,
    is_blocked: *mut u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (ray, filter, out) = unsafe {
            (
                check::ray(read(ray, "ray")?)?,
                filter::read_rewindable(filter)?,
                fixed_output(is_blocked, "is_blocked")?,
            )
        };
        filter::with_world(world, &filter, |world| {
            filter.admit(world, ray.max, "ray.max_distance")?;
            out.write(query::any(world, &ray, 0.0, &filter).into());
            Ok(())
        })
    })
}

/// Finds one hit for each cell and each entity along `ray`, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_ray_cast_all(
    world: AimcastWorld,
    ray: *const AimcastRay,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    capacity: usize,
    hit_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    // SAFETY: the same contract.
    unsafe { aimcast_sphere_cast_all(world, ray, 0.0, filter, hits, capacity, hit_size, count) }
}

/// Does `aimcast_ray_cast` for each of `count` rays, more quickly, and against one state of the world.
///
/// A bad ray does not fail the call: its hit is a miss with its own `status`, and the message is the last such ray's.
/// Changes to the world wait for the call, so split long work into batches of a few thousand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_ray_cast_batch(
    world: AimcastWorld,
    rays: *const AimcastRay,
    count: usize,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    hit_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (rays, filter, out) = unsafe {
            (
                slice(rays, count, "rays")?,
                filter::read_rewindable(filter)?,
                outputs(hits, count, hit_size, "hits")?,
            )
        };
        filter::check_apart(&filter, hits, count, hit_size)?;
        filter::with_world(world, &filter, |world| {
            let checked = |ray| -> Result<_> {
                let ray = check::ray_fields(ray)?;
                filter.admit(world, ray.max, "max_distance").map(|()| ray)
            };
            let good_rays = rays.iter().enumerate().filter_map(|(index, &ray)| {
                // The caller's arrays are seldom in the cache, and a hit is written some rays later.
                crate::base::hint::prefetch(rays.as_ptr().wrapping_add(index + 32), 1);
                out.prefetch(index);
                let refuse = |error: crate::base::error::Error| {
                    let status = status(error.within(format_args!("rays[{index}].")));
                    out.write(index, AimcastHit { status, ..AimcastHit::DEFAULT });
                };
                checked(ray).map_err(refuse).ok().map(|ray| (index, ray))
            });
            query::closest_of_each(
                world,
                good_rays,
                &filter,
                #[inline(always)]
                |index, hit| out.write(index, hit.into()),
            );
            Ok(())
        })
    })
}

/// Sweeps a sphere along `ray`, and finds the first block or entity that it touches. A `radius` of 0 is a ray.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_sphere_cast(
    world: AimcastWorld,
    ray: *const AimcastRay,
    radius: f64,
    filter: *const AimcastFilter,
    hit: *mut AimcastHit,
    hit_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (ray, filter, out) = unsafe {
            (check::ray(read(ray, "ray")?)?, filter::read_rewindable(filter)?, output(hit, hit_size, "hit")?)
        };
        let radius = check::length(radius, "radius")?;
        filter.require_nearest_rule()?;
        out.write(
            filter::with_world(world, &filter, |world| Ok(query::closest(world, &ray, radius, &filter)))?
                .into(),
        );
        Ok(())
    })
}

/// Sweeps a sphere along `ray`, and finds one hit for each cell and each entity that it touches, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_sphere_cast_all(
    world: AimcastWorld,
    ray: *const AimcastRay,
    radius: f64,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    capacity: usize,
    hit_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (ray, filter, mut sorted, count) = unsafe {
            let ray = check::ray(read(ray, "ray")?)?;
            (
                ray,
                filter::read_rewindable(filter)?,
                SortedHits::new(hits, capacity, hit_size)?,
                fixed_output(count, "count")?,
            )
        };
        let radius = check::length(radius, "radius")?;
        filter.require_nearest_rule()?;
        filter::check_apart(&filter, hits, capacity, hit_size)?;
        count.write(
            filter::with_world(world, &filter, |world| {
                Ok(query::all(world, &ray, radius, &filter, &mut sorted))
            })?
            .into(),
        );
        Ok(())
    })
}
