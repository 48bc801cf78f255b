//! What follows from a block's shapes: support, and occlusion.

use super::{
    AIMCAST_BLOCK_FLUID_SOURCE, AIMCAST_BLOCK_LIGHT_USES_SHAPE, AIMCAST_BLOCK_OPAQUE,
    AIMCAST_BLOCK_SUFFOCATES, AIMCAST_FLUID_NONE,
};
use crate::blocks::{Block, Face, ShapeKind, Support, TypeTable};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, fixed_output, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check, registry};

/// The neighbour hides the block's face, so it need not be drawn.
pub const AIMCAST_OCCLUSION_HIDDEN: u32 = 1;
/// No light passes between the two: one is opaque, or their faces together close the gap.
pub const AIMCAST_OCCLUSION_STOPS_LIGHT: u32 = 2;

/// The properties of a registered block, with no asker and no offset.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastBlockInfo {
    /// Bit `1 << face` for each `AIMCAST_FACE_*` that the support shape covers entirely, as a door needs.
    pub full_faces: u32,
    /// The faces whose centre is covered, as a torch needs. In sixteenths, that is the middle 2 by 2 of the top or the
    /// bottom, or on a side a strip 2 wide from the bottom up to 10.
    pub center_faces: u32,
    /// The faces whose rim is covered, as a rail needs: 2 sixteenths wide, or on a side the whole face.
    pub rigid_faces: u32,
    /// 1 if the collision shape is exactly the cell, else 0.
    pub is_full_cube: u32,
    /// Bit `1 << kind` for each `AIMCAST_BLOCK_SHAPE_*` that has boxes.
    pub shapes: u32,
    /// This field and those after it are as in `AimcastBlockDesc`.
    pub flags: u32,
    pub fluid: u32,
    /// The fluid's height in ninths of a cell, or 0 with no fluid.
    pub fluid_amount: u32,
    /// Some catalog blocks, such as panes, apply it to only some faces; `aimcast_block_occlusion` gives the result.
    pub cull_group: u32,
    pub offset_shapes: u32,
    /// Both offsets are 0 if `offset_shapes` is.
    pub offset_horizontal: f64,
    pub offset_vertical: f64,
    pub layers: u32,
    pub reserved: u32,
}

plain!(AimcastBlockInfo);

impl Growable for AimcastBlockInfo {
    const DEFAULT: Self = Self {
        full_faces: 0,
        center_faces: 0,
        rigid_faces: 0,
        is_full_cube: 0,
        shapes: 0,
        flags: 0,
        fluid: AIMCAST_FLUID_NONE,
        fluid_amount: 0,
        cull_group: 0,
        offset_shapes: 0,
        offset_horizontal: 0.0,
        offset_vertical: 0.0,
        layers: 0,
        reserved: 0,
    };
}

/// Describes block `id`. The result can be cached until that id is registered again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_get(
    world: AimcastWorld,
    id: u32,
    info: *mut AimcastBlockInfo,
    info_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(info, info_size, "info")? };
        out.write(registry::read(world, |world| {
            let types = &world.blocks.types;
            Ok(describe(types, types.block(id)?))
        })?);
        Ok(())
    })
}

/// Sets `occlusion` to the `AIMCAST_OCCLUSION_*` bits for block `id`, with block `neighbor` beyond its `face`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_occlusion(
    world: AimcastWorld,
    id: u32,
    face: u32,
    neighbor: u32,
    occlusion: *mut u32,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { fixed_output(occlusion, "occlusion")? };
        let face = check::choice(face, &Face::ALL, "face")?;
        out.write(registry::read(world, |world| {
            let types = &world.blocks.types;
            let block = types.block(id)?;
            let neighbor = types.block(neighbor).map_err(|error| error.within(format_args!("neighbor: ")))?;
            Ok(bits([
                (types.is_hidden(block, face, neighbor), AIMCAST_OCCLUSION_HIDDEN),
                (types.stops_light(block, face, neighbor), AIMCAST_OCCLUSION_STOPS_LIGHT),
            ]))
        })?);
        Ok(())
    })
}

fn describe(types: &TypeTable, block: Block) -> AimcastBlockInfo {
    let of = types.get(block);
    let offset = if of.offset.shapes == 0 { Default::default() } else { of.offset };
    AimcastBlockInfo {
        full_faces: types.supporting_faces(block, Support::Full),
        center_faces: types.supporting_faces(block, Support::Center),
        rigid_faces: types.supporting_faces(block, Support::Rigid),
        is_full_cube: types.is_full_cube(block).into(),
        shapes: bits(ShapeKind::ALL.map(|kind| (!types.boxes(block, kind).is_empty(), kind.bit().into()))),
        flags: bits([
            (of.suffocates, AIMCAST_BLOCK_SUFFOCATES),
            (of.light_uses_shape, AIMCAST_BLOCK_LIGHT_USES_SHAPE),
            (of.opaque, AIMCAST_BLOCK_OPAQUE),
            (of.fluid.is_some_and(|fluid| fluid.source), AIMCAST_BLOCK_FLUID_SOURCE),
        ]),
        fluid: of.fluid.map_or(AIMCAST_FLUID_NONE, |fluid| fluid.kind),
        fluid_amount: of.fluid.map_or(0, |fluid| fluid.amount.into()),
        cull_group: of.culling.group,
        offset_shapes: offset.shapes.into(),
        offset_horizontal: offset.horizontal,
        offset_vertical: offset.vertical,
        layers: of.layers,
        reserved: 0,
    }
}

fn bits(flags: impl IntoIterator<Item = (bool, u32)>) -> u32 {
    flags.into_iter().filter(|&(is_set, _)| is_set).fold(0, |all, (_, bit)| all | bit)
}
