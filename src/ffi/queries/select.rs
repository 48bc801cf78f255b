//! Box selection: the entities within a rectangle that the player drags on the screen.

use std::mem::offset_of;

use glam::DVec2;

use super::{AIMCAST_HIT_ENTITY, AimcastFilter, AimcastHit, filter};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::top_k::Slots;
use crate::ffi::camera::{self, AimcastCamera};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, Outputs, fixed_output, outputs, plain, read};
use crate::ffi::support::{AimcastCount, AimcastStatus, AimcastVec2, AimcastWorld, check};
use crate::query::{self, Selected};

/// A rectangle on the screen, border included, between two opposite corners in any order. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastSelectionRect {
    /// The pixel at which the drag started.
    pub start: AimcastVec2,
    /// The pixel at which it ended.
    pub end: AimcastVec2,
}

plain!(AimcastSelectionRect);

/// Lists the entities whose shapes reach into `rect`, by user data and then id.
///
/// An entity counts if the ray of any point of the rectangle touches it, even behind a block or another entity. The
/// rectangle may be a line or a point, and is not clipped to the viewport. A filter's margin, block settings and flags
/// other than `AIMCAST_FILTER_REWIND` have no effect. A hit names its entity, the user data and the first part that is
/// reached; its other fields are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_pixel_select_rect(
    world: AimcastWorld,
    camera: *const AimcastCamera,
    rect: *const AimcastSelectionRect,
    filter: *const AimcastFilter,
    hits: *mut AimcastHit,
    capacity: usize,
    hit_size: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (camera, rect, filter, out, count) = unsafe {
            (
                camera::read(camera)?,
                read(rect, "rect")?,
                filter::read_rewindable(filter)?,
                outputs(hits, capacity, hit_size, "hits")?,
                fixed_output(count, "count")?,
            )
        };
        let corners = corners(&rect)?;
        filter::check_apart(&filter, hits, capacity, hit_size)?;
        let mut hits = Selection(out.sorted_by_first(offset_of!(AimcastHit, cell), "hits")?);
        let found = filter::with_world(world, &filter, |world| {
            Ok(query::select_rect(&world.entities, &camera, corners, &filter.entities, &mut hits))
        })?;
        count.write(found.into());
        Ok(())
    })
}

fn corners(&AimcastSelectionRect { start, end }: &AimcastSelectionRect) -> Result<[DVec2; 2]> {
    Ok([
        DVec2::new(check::number(start.x, "rect.start.x")?, check::number(start.y, "rect.start.y")?),
        DVec2::new(check::number(end.x, "rect.end.x")?, check::number(end.y, "rect.end.y")?),
    ])
}

/// The caller's hits, as storage for a selection.
struct Selection(Outputs<AimcastHit>);

impl Slots<Selected> for Selection {
    fn capacity(&self) -> usize {
        self.0.capacity()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Selected {
        let AimcastHit { entity, user_data, part, .. } = self.0.get(index);
        Selected { id: Id(entity), user_data, part }
    }

    #[inline(always)]
    fn set(&mut self, index: usize, Selected { id, user_data, part }: Selected) {
        let hit =
            AimcastHit { kind: AIMCAST_HIT_ENTITY, entity: id.0, user_data, part, ..AimcastHit::DEFAULT };
        self.0.set(index, hit);
    }
}
