//! Registering block types, and reading their shapes back.

use super::asker;
use crate::base::error::Result;
use crate::base::limits::{MAX_BLOCK_BOXES, MAX_BLOCK_SHAPES};
use crate::base::memory;
use crate::blocks::{AIR, BlockDef, Condition, Culling, Fluid, Offset, ShapeDef, ShapeKind};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{
    Growable, Inputs, fixed_output, fixed_outputs, inputs, options_or_default, output, plain, slice,
};
use crate::ffi::support::{AimcastBox, AimcastCount, AimcastStatus, AimcastWorld, check, registry};

/// The shape that the crosshair picks. It defaults to empty.
pub const AIMCAST_BLOCK_SHAPE_OUTLINE: u32 = 0;
/// The shape that entities collide with, and that blocks the sight of Minecraft's mobs. It defaults to the outline.
pub const AIMCAST_BLOCK_SHAPE_COLLISION: u32 = 1;
/// The shape that gives a hit its `face`, if the ray meets it before the shape that was hit. It defaults to empty.
pub const AIMCAST_BLOCK_SHAPE_INTERACTION: u32 = 2;
/// The shape that torches, rails and doors attach to. It defaults to the collision shape.
pub const AIMCAST_BLOCK_SHAPE_SUPPORT: u32 = 3;
/// The shape that hides the neighbours' faces and stops light. It defaults to the outline.
pub const AIMCAST_BLOCK_SHAPE_OCCLUSION: u32 = 4;
/// The shape that stops a camera and hides a lock-on target. It defaults to the collision shape, with its conditions.
pub const AIMCAST_BLOCK_SHAPE_VISUAL: u32 = 5;

/// An eye inside the block's collision shape suffocates.
pub const AIMCAST_BLOCK_SUFFOCATES: u32 = 1;
/// The faces of the block's occlusion shape stop light, as a slab's do.
pub const AIMCAST_BLOCK_LIGHT_USES_SHAPE: u32 = 2;
/// The block stops all light whatever its shape, as stone and tinted glass do.
pub const AIMCAST_BLOCK_OPAQUE: u32 = 4;
/// The block's fluid is a source.
pub const AIMCAST_BLOCK_FLUID_SOURCE: u32 = 8;

/// The fluids that the library knows. Any other number is a fluid of the host's own.
pub const AIMCAST_FLUID_NONE: u32 = 0;
pub const AIMCAST_FLUID_WATER: u32 = 1;
pub const AIMCAST_FLUID_LAVA: u32 = 2;

/// The shape applies only to an asker whose feet are at or above `feet_height`.
pub const AIMCAST_WHEN_FEET_ABOVE: u32 = 1;
/// The shape applies only to an asker that has fallen further than `fall_distance`.
pub const AIMCAST_WHEN_FALLEN: u32 = 2;
/// The shape applies only where the cell above does not hold the block's fluid.
pub const AIMCAST_WHEN_FLUID_SURFACE: u32 = 4;

const _: () = {
    assert!(ShapeKind::Outline as u32 == AIMCAST_BLOCK_SHAPE_OUTLINE);
    assert!(ShapeKind::Collision as u32 == AIMCAST_BLOCK_SHAPE_COLLISION);
    assert!(ShapeKind::Interaction as u32 == AIMCAST_BLOCK_SHAPE_INTERACTION);
    assert!(ShapeKind::Support as u32 == AIMCAST_BLOCK_SHAPE_SUPPORT);
    assert!(ShapeKind::Occlusion as u32 == AIMCAST_BLOCK_SHAPE_OCCLUSION);
    assert!(ShapeKind::Visual as u32 == AIMCAST_BLOCK_SHAPE_VISUAL);
    assert!(Fluid::WATER == AIMCAST_FLUID_WATER && Fluid::LAVA == AIMCAST_FLUID_LAVA);
};

/// One shape of a block, as an array element. For an unconditional shape, leave the fields after `kind` at zero.
///
/// A shape with any trait or `when` bit is conditional. Its conditions test the asker: the entity that a query is
/// made for (see `AimcastFilter`). A query uses the first listed shape of its kind whose conditions all hold. If
/// there is none, or no asker, it uses the unconditional shape.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastBlockShape {
    /// The boxes, in cells from the cell's minimum corner. Each must stay within -1 to 2, random offset included.
    pub boxes: *const AimcastBox,
    /// The number of boxes. 0 gives an empty shape, where omitting the shape would give its default.
    pub box_count: usize,
    /// An `AIMCAST_BLOCK_SHAPE_*`.
    pub kind: u32,
    /// `AIMCAST_WHEN_*` bits.
    pub when: u32,
    /// The asker must have all of these `AIMCAST_TRAIT_*` bits.
    pub with_traits: u32,
    /// The asker must have none of these bits.
    pub without_traits: u32,
    /// For `AIMCAST_WHEN_FEET_ABOVE`: the height over the cell's floor, in cells.
    pub feet_height: f64,
    /// For `AIMCAST_WHEN_FALLEN`: the distance, in cells.
    pub fall_distance: f64,
}

/// A block's flags, fluid, cull group, random offset and layers. Start it with `aimcast_block_desc_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastBlockDesc {
    pub struct_size: u32,
    /// `AIMCAST_BLOCK_SUFFOCATES` and the bits that follow it. Default none.
    pub flags: u32,
    /// An `AIMCAST_FLUID_*`, also for a waterlogged block. Default none.
    pub fluid: u32,
    /// The fluid's height in ninths of a cell, from 1 to 8 (the default). Under the same fluid it fills the cell.
    pub fluid_amount: u32,
    /// Blocks that share a non-zero group hide the faces between them, as glass does. The catalog
    /// uses groups from 2^31 up.
    pub cull_group: u32,
    /// Bit `1 << kind` for each shape that Minecraft's random offset moves. Default none.
    pub offset_shapes: u32,
    /// The greatest horizontal offset, in cells, up to 0.25 (the default).
    pub offset_horizontal: f64,
    /// The greatest downward offset, in cells. Default 0.
    pub offset_vertical: f64,
    /// The layers that it is on: `AIMCAST_BLOCK_LAYER_*` bits, or the host's own. Default none.
    pub layers: u32,
    /// Must be 0.
    pub reserved: u32,
}

plain!(AimcastBlockShape, AimcastBlockDesc);

impl Growable for AimcastBlockShape {
    const DEFAULT: Self = Self {
        boxes: std::ptr::null(),
        box_count: 0,
        kind: AIMCAST_BLOCK_SHAPE_OUTLINE,
        when: 0,
        with_traits: 0,
        without_traits: 0,
        feet_height: 0.0,
        fall_distance: 0.0,
    };
    const MIN_SIZE: usize = std::mem::offset_of!(Self, kind);
}

impl Growable for AimcastBlockDesc {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        flags: 0,
        fluid: AIMCAST_FLUID_NONE,
        fluid_amount: 8,
        cull_group: 0,
        offset_shapes: 0,
        offset_horizontal: 0.25,
        offset_vertical: 0.0,
        layers: 0,
        reserved: 0,
    };
}

/// Fills `desc` with the defaults: no flags, fluid, offset or layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_desc_init(desc: *mut AimcastBlockDesc, size: usize) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    guard(|| unsafe { output(desc, size, "desc") }.map(|out| out.write_options(AimcastBlockDesc::DEFAULT)))
}

/// Registers a block under the host's own `id`. A kind of shape that is not listed takes its default.
///
/// Id 0 is always air. Registering an id again changes the cells that hold it. `desc` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_register(
    world: AimcastWorld,
    id: u32,
    desc: *const AimcastBlockDesc,
    shapes: *const AimcastBlockShape,
    shape_count: usize,
    shape_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer, and each shape's, to be null or valid.
        let def = unsafe {
            let def = block_def(&options_or_default(desc, "desc")?)?;
            BlockDef {
                shapes: shape_defs(inputs(shapes, shape_count, shape_size, "shapes")?, &def.offset)?,
                ..def
            }
        };
        register(world, id, &def)
    })
}

/// Gives the boxes of one of a block's shapes, in cells, with no asker and no offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_block_boxes(
    world: AimcastWorld,
    id: u32,
    kind: u32,
    boxes: *mut AimcastBox,
    capacity: usize,
    count: *mut AimcastCount,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (out, count) =
            unsafe { (fixed_outputs(boxes, capacity, "boxes")?, fixed_output(count, "count")?) };
        let kind = shape_kind(kind, "kind")?;
        registry::read(world, |world| {
            let types = &world.blocks.types;
            count.write(
                out.fill(types.boxes(types.block(id)?, kind).iter().map(|&bounds| bounds.into())).into(),
            );
            Ok(())
        })
    })
}

pub(super) fn register(world: AimcastWorld, id: u32, def: &BlockDef) -> Result<()> {
    registry::write(world, |world| {
        ensure!(id != AIR || def.is_empty(), "id is 0, which is always air and can have no boxes or fluid");
        world.blocks.register(id, def)
    })
}

#[inline(always)]
pub(crate) fn shape_kind(kind: u32, name: &str) -> Result<ShapeKind> {
    check::choice(kind, &ShapeKind::ALL, name)
}

fn block_def(desc: &AimcastBlockDesc) -> Result<BlockDef> {
    const KNOWN: u32 = AIMCAST_BLOCK_SUFFOCATES
        | AIMCAST_BLOCK_LIGHT_USES_SHAPE
        | AIMCAST_BLOCK_OPAQUE
        | AIMCAST_BLOCK_FLUID_SOURCE;
    let flags = check::flags(desc.flags, KNOWN, "desc.flags")?;
    check::reserved(desc.reserved, "desc.reserved")?;
    let (kind, amount, source) = (desc.fluid, desc.fluid_amount, flags & AIMCAST_BLOCK_FLUID_SOURCE != 0);
    let has_fluid = kind != AIMCAST_FLUID_NONE;
    ensure!(!has_fluid || (1..=8).contains(&amount), "desc.fluid_amount is {amount}; it must be from 1 to 8");
    ensure!(has_fluid || !source, "desc.flags makes the fluid a source, but desc.fluid is none");
    Ok(BlockDef {
        shapes: Vec::new(),
        fluid: has_fluid.then_some(Fluid { kind, amount: amount as u8, source }),
        offset: Offset {
            horizontal: check::within(
                desc.offset_horizontal,
                0.0..=Offset::WIDEST,
                "desc.offset_horizontal",
            )?,
            vertical: check::within(desc.offset_vertical, 0.0..=1.0, "desc.offset_vertical")?,
            shapes: check::flags(desc.offset_shapes, (1 << ShapeKind::ALL.len()) - 1, "desc.offset_shapes")?
                as u8,
        },
        suffocates: flags & AIMCAST_BLOCK_SUFFOCATES != 0,
        light_uses_shape: flags & AIMCAST_BLOCK_LIGHT_USES_SHAPE != 0,
        opaque: flags & AIMCAST_BLOCK_OPAQUE != 0,
        culling: Culling { group: desc.cull_group, ..Culling::NONE },
        layers: desc.layers,
    })
}

/// Checks and copies the argument called `shapes`, for a block with this offset.
pub(crate) unsafe fn shape_defs(shapes: Inputs<AimcastBlockShape>, offset: &Offset) -> Result<Vec<ShapeDef>> {
    let count = shapes.len();
    ensure!(
        count <= MAX_BLOCK_SHAPES,
        OverLimit,
        "shapes has {count} items; a block has at most {MAX_BLOCK_SHAPES}"
    );
    // SAFETY: passed on from the caller.
    let defs = memory::try_collect(shapes.convert("shapes", |shape| unsafe { shape_def(&shape) }))?;
    for (index, def) in defs.iter().enumerate() {
        let is_repeat = |earlier: &ShapeDef| earlier.kind == def.kind && earlier.condition.is_none();
        ensure!(
            def.condition.is_some() || !defs[..index].iter().any(is_repeat),
            "shapes[{index}] is a second unconditional shape of kind {}",
            def.kind as u32
        );
        if let Some(number) = def.first_oversized_box(&defs, offset) {
            return Err(error!(
                OverLimit,
                "shapes[{index}].boxes[{number}] reaches past -1 to 2 cells, offset included"
            ));
        }
    }
    Ok(defs)
}

unsafe fn shape_def(shape: &AimcastBlockShape) -> Result<ShapeDef> {
    let count = shape.box_count;
    ensure!(
        count <= MAX_BLOCK_BOXES,
        OverLimit,
        "box_count is {count}; a shape has at most {MAX_BLOCK_BOXES}"
    );
    // SAFETY: passed on from the caller.
    let boxes = unsafe { slice(shape.boxes, count, "boxes")? };
    let checked = |(index, &bounds)| {
        check::bounds(bounds, "").map_err(|error| error.within(format_args!("boxes[{index}]")))
    };
    Ok(ShapeDef {
        kind: shape_kind(shape.kind, "kind")?,
        condition: condition(shape)?,
        boxes: memory::try_collect(boxes.iter().enumerate().map(checked))?,
    })
}

fn condition(shape: &AimcastBlockShape) -> Result<Option<Condition>> {
    let when = check::flags(
        shape.when,
        AIMCAST_WHEN_FEET_ABOVE | AIMCAST_WHEN_FALLEN | AIMCAST_WHEN_FLUID_SURFACE,
        "when",
    )?;
    let with_traits = asker::traits(shape.with_traits, "with_traits")?;
    let without_traits = asker::traits(shape.without_traits, "without_traits")?;
    ensure!(
        with_traits & without_traits == 0,
        "with_traits and without_traits share a bit, so no asker could meet it"
    );
    let (feet, fall) = (
        check::number(shape.feet_height, "feet_height")?,
        check::length(shape.fall_distance, "fall_distance")?,
    );
    let condition = Condition {
        with_traits,
        without_traits,
        feet_above: (when & AIMCAST_WHEN_FEET_ABOVE != 0).then_some(feet),
        fallen_over: (when & AIMCAST_WHEN_FALLEN != 0).then_some(fall),
        fluid_surface: when & AIMCAST_WHEN_FLUID_SURFACE != 0,
    };
    Ok((condition != Condition::default()).then_some(condition))
}
