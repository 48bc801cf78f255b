//! Making, emptying and destroying worlds.

use glam::DVec3;

use crate::base::conventions::Conventions;
use crate::base::error::Result;
use crate::base::limits::{MAX_SCALE, MIN_SCALE};
use crate::base::math::axis_vector;
use crate::blocks::Grid;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, options_or_default, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastVec3, AimcastWorld, check, registry};
use crate::world::World;

/// Right-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down.
pub const AIMCAST_HOST_MINECRAFT: u32 = 0;
/// Left-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down. Cells follow the world's axes.
pub const AIMCAST_HOST_UNITY: u32 = 1;
/// Left-handed, +Z up, in centimetres. Yaw 0 faces +X, and positive pitch looks up. Cell (x, y, z) is at 100 (x, z, y).
pub const AIMCAST_HOST_UNREAL: u32 = 2;
/// The axes that glTF, three.js and Godot share: right-handed, +Y up, in metres. Yaw 0 faces -Z, positive yaw turns left,
/// and positive pitch looks up. Cells follow the world's axes.
pub const AIMCAST_HOST_GLTF: u32 = 3;

/// The six directions along the world's axes.
pub const AIMCAST_AXIS_X: u32 = 0;
pub const AIMCAST_AXIS_Y: u32 = 1;
pub const AIMCAST_AXIS_Z: u32 = 2;
pub const AIMCAST_AXIS_MINUS_X: u32 = 3;
pub const AIMCAST_AXIS_MINUS_Y: u32 = 4;
pub const AIMCAST_AXIS_MINUS_Z: u32 = 5;

/// Positive pitch looks down. Without this flag it looks up.
pub const AIMCAST_WORLD_PITCH_DOWN: u32 = 1;
/// Positive yaw turns left. Without this flag it turns right.
pub const AIMCAST_WORLD_YAW_LEFT: u32 = 2;

/// Unloads every section.
pub const AIMCAST_CLEAR_SECTIONS: u32 = 1;
/// Forgets every registered block type, which unloads every section too.
pub const AIMCAST_CLEAR_BLOCK_TYPES: u32 = 2;
/// Removes every entity and every shape.
pub const AIMCAST_CLEAR_ENTITIES: u32 = 4;

/// A world's axes and units, and where its grid of cells lies. Start it with `aimcast_world_desc_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastWorldDesc {
    pub struct_size: u32,
    /// `AIMCAST_WORLD_*` bits.
    pub flags: u32,
    /// The world's units in a metre, which scales every default length.
    pub units_per_meter: f64,
    /// The `AIMCAST_AXIS_*` to the right of a viewer at yaw 0.
    pub right_axis: u32,
    /// The `AIMCAST_AXIS_*` that points up.
    pub up_axis: u32,
    /// The `AIMCAST_AXIS_*` along which a viewer at yaw 0 looks.
    pub forward_axis: u32,
    /// The `AIMCAST_AXIS_*` along which a cell's x grows.
    pub grid_east_axis: u32,
    /// The `AIMCAST_AXIS_*` along which a cell's y grows.
    pub grid_up_axis: u32,
    /// The `AIMCAST_AXIS_*` along which a cell's z grows.
    pub grid_south_axis: u32,
    /// Where the grid's (0, 0, 0) is: a corner of cell (0, 0, 0).
    pub grid_origin: AimcastVec3,
    /// The side of a cell.
    pub cell_size: f64,
}

/// What a world holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AimcastWorldStats {
    /// The memory that the world has asked for, without the allocator's own overhead.
    pub bytes: u64,
    /// The part of `bytes` that blocks and sections use.
    pub block_bytes: u64,
    pub entities: u64,
    /// Shapes that are not yet released, or that an entity still uses.
    pub shapes: u64,
    /// Loaded sections.
    pub sections: u64,
    /// Registered blocks.
    pub blocks: u64,
    /// Distinct block shapes. Blocks with the same list of boxes share one.
    pub block_shapes: u64,
}

plain!(AimcastWorldDesc, AimcastWorldStats);

impl Growable for AimcastWorldDesc {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        flags: AIMCAST_WORLD_PITCH_DOWN,
        units_per_meter: 1.0,
        right_axis: AIMCAST_AXIS_MINUS_X,
        up_axis: AIMCAST_AXIS_Y,
        forward_axis: AIMCAST_AXIS_Z,
        grid_east_axis: AIMCAST_AXIS_X,
        grid_up_axis: AIMCAST_AXIS_Y,
        grid_south_axis: AIMCAST_AXIS_Z,
        grid_origin: AimcastVec3::ZERO,
        cell_size: 1.0,
    };
}

impl Growable for AimcastWorldStats {
    const DEFAULT: Self =
        Self { bytes: 0, block_bytes: 0, entities: 0, shapes: 0, sections: 0, blocks: 0, block_shapes: 0 };
}

/// Fills `desc` with the conventions of an `AIMCAST_HOST_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_world_desc_init(
    desc: *mut AimcastWorldDesc,
    size: usize,
    host: u32,
) -> AimcastStatus {
    const MINECRAFT: AimcastWorldDesc = AimcastWorldDesc::DEFAULT;
    const UNITY: AimcastWorldDesc = AimcastWorldDesc { right_axis: AIMCAST_AXIS_X, ..MINECRAFT };
    const UNREAL: AimcastWorldDesc = AimcastWorldDesc {
        flags: 0,
        units_per_meter: 100.0,
        right_axis: AIMCAST_AXIS_Y,
        up_axis: AIMCAST_AXIS_Z,
        forward_axis: AIMCAST_AXIS_X,
        grid_up_axis: AIMCAST_AXIS_Z,
        grid_south_axis: AIMCAST_AXIS_Y,
        cell_size: 100.0,
        ..MINECRAFT
    };
    const GLTF: AimcastWorldDesc =
        AimcastWorldDesc { flags: AIMCAST_WORLD_YAW_LEFT, forward_axis: AIMCAST_AXIS_MINUS_Z, ..UNITY };
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(desc, size, "desc")? };
        out.write_options(check::choice(host, &[MINECRAFT, UNITY, UNREAL, GLTF], "host")?);
        Ok(())
    })
}

/// Makes an empty world. A null `desc` gives Minecraft's conventions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_world_create(
    desc: *const AimcastWorldDesc,
    world: *mut AimcastWorld,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (desc, out) = unsafe { (options_or_default(desc, "desc")?, fixed_output(world, "world")?) };
        out.write(registry::create(World::new(conventions(&desc)?, grid(&desc)?))?);
        Ok(())
    })
}

/// Frees a world and all that is in it, once the calls that are using it have ended. Later calls with this
/// handle, a second destroy among them, get `AIMCAST_INVALID_WORLD`. Destroying null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_world_destroy(world: AimcastWorld) -> AimcastStatus {
    guard(|| if world == 0 { Ok(()) } else { registry::destroy(world) })
}

/// Empties the parts of a world that `what` names, as `AIMCAST_CLEAR_*` bits.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_world_clear(world: AimcastWorld, what: u32) -> AimcastStatus {
    guard(|| {
        check::flags(
            what,
            AIMCAST_CLEAR_SECTIONS | AIMCAST_CLEAR_BLOCK_TYPES | AIMCAST_CLEAR_ENTITIES,
            "what",
        )?;
        let has = |part: u32| what & part != 0;
        let removed = registry::write(world, |world| {
            Ok((
                has(AIMCAST_CLEAR_BLOCK_TYPES).then(|| world.blocks.reset()),
                has(AIMCAST_CLEAR_SECTIONS).then(|| world.blocks.unload_all()),
                has(AIMCAST_CLEAR_ENTITIES).then(|| world.entities.clear()),
            ))
        })?;
        // Freeing takes most of the time, and no query waits for it here.
        drop(removed);
        Ok(())
    })
}

/// Counts what a world holds. It takes time in proportion to that, so it is for tools, not for every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_world_stats(
    world: AimcastWorld,
    stats: *mut AimcastWorldStats,
    stats_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(stats, stats_size, "stats")? };
        out.write(registry::read(world, |World { blocks, entities, .. }| {
            let block_bytes = blocks.heap_bytes();
            Ok(AimcastWorldStats {
                bytes: (size_of::<World>() + block_bytes + entities.heap_bytes()) as u64,
                block_bytes: block_bytes as u64,
                entities: entities.count() as u64,
                shapes: entities.shape_count() as u64,
                sections: blocks.loaded_sections() as u64,
                blocks: blocks.types.count() as u64,
                block_shapes: blocks.types.shape_count() as u64,
            })
        })?);
        Ok(())
    })
}

fn conventions(desc: &AimcastWorldDesc) -> Result<Conventions> {
    let flags = check::flags(desc.flags, AIMCAST_WORLD_PITCH_DOWN | AIMCAST_WORLD_YAW_LEFT, "desc.flags")?;
    let sign = |flag| if flags & flag == 0 { 1.0 } else { -1.0 };
    let [right, up, forward] = axes([
        (desc.right_axis, "desc.right_axis"),
        (desc.up_axis, "desc.up_axis"),
        (desc.forward_axis, "desc.forward_axis"),
    ])?;
    Ok(Conventions {
        right,
        up,
        forward,
        units_per_meter: check::within(desc.units_per_meter, MIN_SCALE..=MAX_SCALE, "desc.units_per_meter")?,
        yaw_sign: sign(AIMCAST_WORLD_YAW_LEFT),
        pitch_sign: sign(AIMCAST_WORLD_PITCH_DOWN),
    })
}

fn grid(desc: &AimcastWorldDesc) -> Result<Grid> {
    Ok(Grid::new(
        check::point(desc.grid_origin, "desc.grid_origin")?,
        check::within(desc.cell_size, MIN_SCALE..=MAX_SCALE, "desc.cell_size")?,
        axes([
            (desc.grid_east_axis, "desc.grid_east_axis"),
            (desc.grid_up_axis, "desc.grid_up_axis"),
            (desc.grid_south_axis, "desc.grid_south_axis"),
        ])?,
    ))
}

/// Three named `AIMCAST_AXIS_*` values, which must lie along different axes.
fn axes(named: [(u32, &str); 3]) -> Result<[DVec3; 3]> {
    let directions = [0, 1, 2, 3, 4, 5].map(|axis| axis_vector(axis % 3, axis < 3));
    let mut vectors = [DVec3::ZERO; 3];
    for (index, (axis, name)) in named.into_iter().enumerate() {
        vectors[index] = check::choice(axis, &directions, name)?;
        for (earlier, earlier_name) in &named[..index] {
            ensure!(earlier % 3 != axis % 3, "{earlier_name} and {name} lie along the same axis");
        }
    }
    Ok(vectors)
}
