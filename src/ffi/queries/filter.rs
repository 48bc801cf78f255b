//! What a query can hit.

use crate::base::error::Result;
use crate::base::limits::MAX_IGNORED;
use crate::blocks::{Asker, BlockFilter, Fluids};
use crate::entities::EntityFilter;
use crate::ffi::blocks::{AIMCAST_BLOCK_SHAPE_OUTLINE, AIMCAST_TRAIT_ENTITY, asker, block};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, options_or_default, output, plain, slice};
use crate::ffi::support::{AimcastEntity, AimcastStatus, check};
use crate::query::Filter;

/// Passes through all blocks. To pass through all entities, set `layers` to 0.
pub const AIMCAST_FILTER_SKIP_BLOCKS: u32 = 1;
/// Passes through a block or part that it starts inside, as Unity does, instead of hitting it at distance 0.
/// Of a mesh, a sphere passes through only the triangles that it starts in.
pub const AIMCAST_FILTER_SKIP_INSIDE: u32 = 2;
/// Passes through mesh triangles that face away.
pub const AIMCAST_FILTER_SKIP_BACK_FACES: u32 = 4;
/// Stops with `AIMCAST_HIT_UNLOADED` where the ray, or the sphere's centre, enters a section that is not loaded.
pub const AIMCAST_FILTER_STOP_AT_UNLOADED: u32 = 8;
/// Rays meet blocks by Minecraft's own walk, quirks included, instead of at the nearest surface. The reach must be
/// finite. Sweeps and queries for all hits refuse it.
pub const AIMCAST_FILTER_VANILLA_RULE: u32 = 16;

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
    /// An entity counts if it is on any of these layers. Default all.
    pub layers: u32,
    /// The asker's `AIMCAST_TRAIT_*` bits, or 0 (the default) for no asker.
    pub asker_traits: u32,
    /// Entities in this group do not count. 0 is no group.
    pub ignore_group: u64,
    /// Entities that do not count. Removed ones may be among them.
    pub ignore: *const AimcastEntity,
    pub ignore_count: usize,
    /// The height of the asker's feet: its world coordinate along the grid's up axis.
    pub asker_feet: f64,
    /// How far the asker has fallen.
    pub asker_fall_distance: f64,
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
    };
}

/// Fills `filter` with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_filter_init(filter: *mut AimcastFilter, size: usize) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    guard(|| unsafe { output(filter, size, "filter") }.map(|out| out.write_options(AimcastFilter::DEFAULT)))
}

/// Reads and checks the argument called `filter`.
#[inline(always)]
pub(crate) unsafe fn read<'a>(filter: *const AimcastFilter) -> Result<Filter<'a>> {
    const KNOWN: u32 = AIMCAST_FILTER_SKIP_BLOCKS
        | AIMCAST_FILTER_SKIP_INSIDE
        | AIMCAST_FILTER_SKIP_BACK_FACES
        | AIMCAST_FILTER_STOP_AT_UNLOADED
        | AIMCAST_FILTER_VANILLA_RULE;
    const FLUIDS: [Fluids; 4] = [Fluids::None, Fluids::Source, Fluids::Water, Fluids::Any];
    // SAFETY: passed on from the caller.
    let filter = unsafe { options_or_default(filter, "filter")? };
    let count = filter.ignore_count;
    ensure!(
        count <= MAX_IGNORED,
        OverLimit,
        "filter.ignore_count is {count}; the most is {MAX_IGNORED}, so use a group or a layer"
    );
    // SAFETY: passed on from the caller.
    let ignore = unsafe { slice(filter.ignore, count, "filter.ignore")? };

    let flags = check::flags(filter.flags, KNOWN, "filter.flags")?;
    let blocks = BlockFilter {
        shape: block::shape_kind(filter.block_shape, "filter.block_shape")?,
        fluids: check::choice(filter.fluids, &FLUIDS, "filter.fluids")?,
        asker: if filter.asker_traits == 0 { None } else { Some(asker(&filter)?) },
        ignored_layers: 0,
    };
    Ok(Filter {
        blocks: (flags & AIMCAST_FILTER_SKIP_BLOCKS == 0).then_some(blocks),
        entities: EntityFilter {
            layers: filter.layers,
            ignore,
            ignore_group: filter.ignore_group,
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
