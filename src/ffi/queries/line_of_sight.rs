//! Lines of sight, many in one call.

use std::mem::offset_of;

use super::{AimcastFilter, filter};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_outputs, inputs, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec3, AimcastWorld, check};
use crate::query::{Line, LineOfSight};

/// A line of sight between two points, as an array element.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastLineOfSight {
    /// Where it starts, such as the viewer's eye.
    pub from: AimcastVec3,
    /// The point to be seen.
    pub to: AimcastVec3,
    /// The entity that looks, which does not block this line. It may be 0, or have been removed.
    pub viewer: AimcastEntity,
    /// The entity that is looked at, which does not block this line either.
    pub target: AimcastEntity,
}

plain!(AimcastLineOfSight);

impl Growable for AimcastLineOfSight {
    const DEFAULT: Self = Self { from: AimcastVec3::ZERO, to: AimcastVec3::ZERO, viewer: 0, target: 0 };
    const MIN_SIZE: usize = offset_of!(Self, viewer);
}

/// Tests `count` lines of sight against one state of the world. Each of `is_blocked` becomes 1 if its line is blocked,
/// else 0.
///
/// A line is blocked as a ray of `aimcast_ray_cast_any` is, but never by its own viewer or target. It stops a
/// micrometre short of `to`, so a point on a surface can be seen, and a line of no length is clear. One bad line
/// fails the whole call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_line_of_sight_batch(
    world: AimcastWorld,
    lines: *const AimcastLineOfSight,
    count: usize,
    line_size: usize,
    filter: *const AimcastFilter,
    is_blocked: *mut u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (lines, filter, out) = unsafe {
            (
                inputs(lines, count, line_size, "lines")?,
                filter::read_rewindable(filter)?,
                fixed_outputs(is_blocked, count, "is_blocked")?,
            )
        };
        filter::with_world(world, &filter, |world| {
            let admitted = |each| filter.admit(world, line(each)?.reach(world), "length");
            lines.convert("lines", admitted).collect::<Result<()>>()?;
            let mut sight = LineOfSight::new(world, &filter);
            for (index, line) in lines.convert("lines", line).enumerate() {
                out.write(index, sight.is_blocked(&line?).into());
            }
            Ok(())
        })
    })
}

#[inline(always)]
fn line(AimcastLineOfSight { from, to, viewer, target }: AimcastLineOfSight) -> Result<Line> {
    Ok(Line {
        from: check::point(from, "from")?,
        to: check::point(to, "to")?,
        ends: [Id(viewer), Id(target)],
    })
}
