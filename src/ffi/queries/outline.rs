//! The selection outline of a hit.

use std::mem::offset_of;
use std::ops::ControlFlow;

use super::{
    AIMCAST_HIT_BLOCK, AIMCAST_HIT_ENTITY, AIMCAST_HIT_FLAG_FLUID, AIMCAST_HIT_NONE, AIMCAST_HIT_UNLOADED,
    AimcastFilter, AimcastHit, filter,
};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::top_k::Count;
use crate::ffi::blocks::cell;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{fixed_output, fixed_outputs, inputs, plain};
use crate::ffi::support::{AimcastCount, AimcastStatus, AimcastVec3, AimcastWorld, check};
use crate::query::{self, Draw, Filter};
use crate::world::World;

/// A line segment. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastEdge {
    pub a: AimcastVec3,
    pub b: AimcastVec3,
}

plain!(AimcastEdge);

/// Gives the edges to draw around what was hit, in world space and at the filter's time. A miss has none.
///
/// A block is drawn as one solid with no seams, in the shape that `filter` names for its asker; a hit on a fluid, as the
/// fluid's box. An entity is drawn as its parts on the filter's layers: the boxes with the same rotation as its first
/// box are merged into one solid, and other parts are drawn separately. Of `hit`, only `kind`, `flags`, `cell` and
/// `entity` are read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_hit_outline(
    world: AimcastWorld,
    hit: *const AimcastHit,
    hit_size: usize,
    filter: *const AimcastFilter,
    edges: *mut AimcastEdge,
    capacity: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    const NEEDED: usize = offset_of!(AimcastHit, part);
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (hit, filter, out, count) = unsafe {
            let hit = inputs(hit, 1, hit_size, "hit")?.get(0);
            (
                hit,
                filter::read_rewindable(filter)?,
                fixed_outputs(edges, capacity, "edges")?,
                fixed_output(count, "count")?,
            )
        };
        ensure!(hit_size >= NEEDED, "hit is given a size of {hit_size} bytes; an outline needs {NEEDED}");
        let mut stored = 0;
        let mut draw = |a: glam::DVec3, b: glam::DVec3| {
            if stored == capacity {
                return ControlFlow::Break(());
            }
            out.write(stored, AimcastEdge { a: a.into(), b: b.into() });
            stored += 1;
            ControlFlow::Continue(())
        };
        let more =
            filter::with_world(world, &filter, |world| outline(world, &hit, &filter, &mut draw))?.is_break();
        count.write(Count { stored, more }.into());
        Ok(())
    })
}

fn outline(world: &World, hit: &AimcastHit, filter: &Filter, draw: Draw) -> Result<ControlFlow<()>> {
    const KINDS: [u32; 4] = [AIMCAST_HIT_NONE, AIMCAST_HIT_BLOCK, AIMCAST_HIT_ENTITY, AIMCAST_HIT_UNLOADED];
    let (blocks, cell) = (&world.blocks, || cell::position(hit.cell, "hit.cell"));
    Ok(match (check::choice(hit.kind, &KINDS, "hit.kind")?, &filter.blocks) {
        (AIMCAST_HIT_ENTITY, _) => query::entity_outline(
            world.entities.find_view(Id(hit.entity), &filter.entities, "hit.entity")?,
            draw,
        ),
        (AIMCAST_HIT_BLOCK, _) if hit.flags & AIMCAST_HIT_FLAG_FLUID != 0 => {
            query::fluid_outline(blocks, cell()?, draw)
        }
        (AIMCAST_HIT_BLOCK, Some(seen)) => query::block_outline(blocks, cell()?, seen, draw),
        _ => ControlFlow::Continue(()),
    })
}
