//! What a query can hit.

use std::mem::offset_of;

use crate::base::error::Result;
use crate::base::limits::MAX_IGNORED;
use crate::blocks::{Asker, BlockFilter, Fluids};
use crate::entities::EntityFilter;
use crate::ffi::blocks::{AIMCAST_BLOCK_SHAPE_OUTLINE, AIMCAST_TRAIT_ENTITY, asker, block};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{
    Growable, options_of_known_size, options_or_default, output, plain, slice,
};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastWorld, check, registry};
use crate::query::Filter;
use crate::world::World;

/// Passes through all blocks. To pass through all entities, set `layers` to 0.
pub const AIMCAST_FILTER_SKIP_BLOCKS: u32 = 1;
/// Passes through a block or part that it starts inside, as Unity does, instead of hitting it at distance 0.
/// Of a mesh, a sphere passes through only the triangles that it starts in.
pub const AIMCAST_FILTER_SKIP_INSIDE: u32 = 2;
/// Passes through mesh triangles that face away.
pub const AIMCAST_FILTER_SKIP_BACK_FACES: u32 = 4;
/// Stops with `AIMCAST_HIT_UNLOADED` where the ray, or the sphere's centre, enters a section that is not loaded.
pub const AIMCAST_FILTER_STOP_AT_UNLOADED: u32 = 8;
/// The vanilla rule: rays meet blocks as they do in Minecraft, quirks included, instead of at the nearest surface. The
/// ray may be at most 65,536 cells long. Sweeps and queries for all hits refuse it.
pub const AIMCAST_FILTER_VANILLA_RULE: u32 = 16;
/// Sees entities as they were at the filter's `time`, and blocks as they are now. An entity that was added later, or
/// has been removed since, is not seen. Casts, overlaps, picks, `aimcast_entity_closest_point` and `aimcast_lock_check`
/// take it; the rest of lock-on, aim assist and touch picking refuse it.
pub const AIMCAST_FILTER_REWIND: u32 = 32;
/// The `_all` casts and overlaps give one hit for each part, instead of one for each entity.
pub const AIMCAST_FILTER_EACH_PART: u32 = 64;

/// Which fluids a query can hit.
pub const AIMCAST_PICK_FLUIDS_NONE: u32 = 0;
pub const AIMCAST_PICK_FLUIDS_SOURCE: u32 = 1;
pub const AIMCAST_PICK_FLUIDS_WATER: u32 = 2;
pub const AIMCAST_PICK_FLUIDS_ANY: u32 = 3;

const _: () = {
    assert!(
        Fluids::None as u32 == AIMCAST_PICK_FLUIDS_NONE
            && Fluids::Source as u32 == AIMCAST_PICK_FLUIDS_SOURCE
    );
    assert!(
        Fluids::Water as u32 == AIMCAST_PICK_FLUIDS_WATER && Fluids::Any as u32 == AIMCAST_PICK_FLUIDS_ANY
    );
};

/// What a query can hit. Start it with `aimcast_filter_init`. Wherever a filter is taken, null gives the defaults:
/// the outlines of blocks, no fluids, and every entity.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastFilter {
    pub struct_size: u32,
    /// `AIMCAST_FILTER_*` bits.
    pub flags: u32,
    /// The `AIMCAST_BLOCK_SHAPE_*` that blocks are met by.
    pub block_shape: u32,
    /// An `AIMCAST_PICK_FLUIDS_*`.
    pub fluids: u32,
    /// A part of an entity counts if it is on any of these layers. Default all.
    pub layers: u32,
    /// The asker's `AIMCAST_TRAIT_*` bits, or 0 (the default) for no asker.
    pub asker_traits: u32,
    /// Entities in this group do not count. 0 is no group.
    pub ignore_group: u64,
    /// Entities that do not count. Removed ones may be among them. A list of one id may point into the hits that the
    /// call writes, such as `&hits[0].entity`. A longer list that does so is refused.
    pub ignore: *const AimcastEntity,
    pub ignore_count: usize,
    /// The height of the asker's feet: its world coordinate along the grid's up axis.
    pub asker_feet: f64,
    /// How far the asker has fallen.
    pub asker_fall_distance: f64,
    /// With `AIMCAST_FILTER_REWIND`, the time to ask about, on the clock of `aimcast_history_record`; otherwise 0. A time
    /// outside the history gives `AIMCAST_OVER_LIMIT`.
    pub time: f64,
    /// The distance by which entities, but not blocks, are grown on every side. A box keeps its square corners, as for
    /// Minecraft's arrows, which use 0.3. It applies to casts, overlaps, picks and `aimcast_entity_closest_point`, but
    /// not to box selection, outlines or targeting. Default 0.
    pub margin: f64,
    /// Blocks on any of these layers do not count: `AIMCAST_BLOCK_LAYER_*` bits, or the host's own. Their fluids still do.
    pub ignore_block_layers: u32,
    /// Must be 0.
    pub reserved: u32,
}

plain!(AimcastFilter);

impl Growable for AimcastFilter {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        flags: 0,
        block_shape: AIMCAST_BLOCK_SHAPE_OUTLINE,
        fluids: AIMCAST_PICK_FLUIDS_NONE,
        layers: u32::MAX,
        asker_traits: 0,
        ignore_group: 0,
        ignore: std::ptr::null(),
        ignore_count: 0,
        asker_feet: 0.0,
        asker_fall_distance: 0.0,
        time: 0.0,
        margin: 0.0,
        ignore_block_layers: 0,
        reserved: 0,
    };
    const RELEASED_SIZE: usize = offset_of!(Self, time);
}

/// Fills `filter` with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_filter_init(filter: *mut AimcastFilter, size: usize) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    guard(|| unsafe { output(filter, size, "filter") }.map(|out| out.write_options(AimcastFilter::DEFAULT)))
}

/// Reads and checks the argument called `filter`, for a call that only knows the present and has no use for a margin.
#[inline(always)]
pub(crate) unsafe fn read<'a>(filter: *const AimcastFilter) -> Result<Filter<'a>> {
    // SAFETY: passed on from the caller.
    let mut filter = unsafe { read_rewindable(filter)? };
    ensure!(
        filter.entities.time.is_none(),
        "filter.flags has AIMCAST_FILTER_REWIND, which this call does not take"
    );
    filter.entities.margin = 0.0;
    Ok(filter)
}

/// Runs a query under the world's read lock, once its history is known to hold the filter's time.
#[inline(always)]
pub(crate) fn with_world<T>(
    world: AimcastWorld,
    filter: &Filter,
    query: impl FnOnce(&World) -> Result<T>,
) -> Result<T> {
    registry::read(world, |world| filter.check_time(world).and_then(|()| query(world)))
}

/// Checks that the filter's ignore list is no part of the `count` results of `size` bytes that start at `first`, which
/// a query writes while it still reads that list.
#[inline(always)]
pub(crate) fn check_apart<T>(filter: &Filter, first: *mut T, count: usize, size: usize) -> Result<()> {
    let list = filter.entities.ignore.as_ptr_range();
    let (start, end) = (first.addr(), first.addr().saturating_add(count.saturating_mul(size)));
    ensure!(
        list.start.addr().max(start) >= list.end.addr().min(end),
        "filter.ignore lies within the array that this call writes; copy the ids out first"
    );
    Ok(())
}

/// Reads and checks the argument called `filter`. The query must then pass [`Filter::check_time`], as [`with_world`] does.
#[inline(always)]
pub(crate) unsafe fn read_rewindable<'a>(filter: *const AimcastFilter) -> Result<Filter<'a>> {
    // SAFETY: passed on from the caller.
    unsafe { convert(&options_or_default(filter, "filter")?) }
}

/// Copies the argument called `filter`, if it is of a released size and uses nothing but shapes, fluids, layers, things
/// to ignore and the flags that skip. The other fields of the copy are constants, so that their checks and branches
/// compile to nothing.
#[inline(always)]
pub(crate) unsafe fn read_usual(filter: *const AimcastFilter) -> Option<AimcastFilter> {
    const SKIPS: u32 =
        AIMCAST_FILTER_SKIP_BLOCKS | AIMCAST_FILTER_SKIP_INSIDE | AIMCAST_FILTER_SKIP_BACK_FACES;
    // SAFETY: passed on from the caller.
    let given = unsafe { options_of_known_size(filter)? };
    let AimcastFilter { flags, asker_traits, time, margin, reserved, .. } = given;
    let unusual = u64::from(flags & !SKIPS | asker_traits | reserved) | time.to_bits() | margin.to_bits();
    (unusual == 0).then_some(AimcastFilter {
        flags: flags & SKIPS,
        asker_traits: 0,
        time: 0.0,
        margin: 0.0,
        reserved: 0,
        ..given
    })
}

/// Checks a copy of the argument called `filter`, whose `ignore` must be null or valid.
#[inline(always)]
pub(crate) unsafe fn convert<'a>(filter: &AimcastFilter) -> Result<Filter<'a>> {
    const KNOWN: u32 = AIMCAST_FILTER_SKIP_BLOCKS
        | AIMCAST_FILTER_SKIP_INSIDE
        | AIMCAST_FILTER_SKIP_BACK_FACES
        | AIMCAST_FILTER_STOP_AT_UNLOADED
        | AIMCAST_FILTER_VANILLA_RULE
        | AIMCAST_FILTER_REWIND
        | AIMCAST_FILTER_EACH_PART;
    const FLUIDS: [Fluids; 4] = [Fluids::None, Fluids::Source, Fluids::Water, Fluids::Any];
    let (ignore, ignore_one) = match filter.ignore_count {
        0 => (&[][..], 0),
        count => {
            ensure!(
                count <= MAX_IGNORED,
                OverLimit,
                "filter.ignore_count is {count}; the most is {MAX_IGNORED}, so use a group or a layer"
            );
            // SAFETY: passed on from the caller.
            match unsafe { slice(filter.ignore, count, "filter.ignore")? } {
                &[id] => (&[][..], id),
                ids => (ids, 0),
            }
        }
    };

    let flags = check::flags(filter.flags, KNOWN, "filter.flags")?;
    let blocks = BlockFilter {
        shape: block::shape_kind(filter.block_shape, "filter.block_shape")?,
        fluids: check::choice(filter.fluids, &FLUIDS, "filter.fluids")?,
        asker: if filter.asker_traits == 0 { None } else { Some(asker(filter)?) },
        ignored_layers: filter.ignore_block_layers,
    };
    let is_rewound = flags & AIMCAST_FILTER_REWIND != 0;
    // One test spares the usual filter three.
    if filter.time.to_bits() | filter.margin.to_bits() | u64::from(filter.reserved) != 0 {
        check::reserved(filter.reserved, "filter.reserved")?;
        check::length(filter.margin, "filter.margin")?;
        let time = check::number(filter.time, "filter.time")?;
        ensure!(
            is_rewound || time == 0.0,
            "filter.time is {time:?}, but filter.flags lacks AIMCAST_FILTER_REWIND"
        );
    }
    Ok(Filter {
        blocks: (flags & AIMCAST_FILTER_SKIP_BLOCKS == 0).then_some(blocks),
        entities: EntityFilter {
            layers: filter.layers,
            ignore,
            ignore_one,
            ignore_group: filter.ignore_group,
            each_part: flags & AIMCAST_FILTER_EACH_PART != 0,
            margin: filter.margin,
            time: is_rewound.then_some(filter.time),
            ..EntityFilter::ALL
        },
        skip_inside: flags & AIMCAST_FILTER_SKIP_INSIDE != 0,
        skip_back_faces: flags & AIMCAST_FILTER_SKIP_BACK_FACES != 0,
        stop_at_unloaded: flags & AIMCAST_FILTER_STOP_AT_UNLOADED != 0,
        vanilla_rule: flags & AIMCAST_FILTER_VANILLA_RULE != 0,
    })
}

#[inline(always)]
fn asker(filter: &AimcastFilter) -> Result<Asker> {
    Ok(Asker {
        traits: asker::traits(filter.asker_traits, "filter.asker_traits")? | AIMCAST_TRAIT_ENTITY,
        feet: check::number(filter.asker_feet, "filter.asker_feet")?,
        fall_distance: check::length(filter.asker_fall_distance, "filter.asker_fall_distance")?,
    })
}
