//! Block types, sections and cells.

use super::*;

const STATES: [&std::ffi::CStr; 10] = [
    c"stone",
    c"oak_leaves",
    c"glass",
    c"iron_bars",
    c"lava",
    c"oak_fence[north=true]",
    c"water[level=3]",
    c"bamboo",
    c"scaffolding",
    c"piston_head[short=fals]",
];

fn section(a: &mut A) -> AimcastCell {
    (IVec3::from(cell(a)) >> 4i32).into()
}

/// A palette whose first block fills most of its section: air, or one that hides or drowns what is in it.
fn two_blocks(a: &mut A) -> [u32; 2] {
    a.rng.pick(&[[0, 2], [1, 0], [3, 1], [4, 2]])
}

fn block_shapes(a: &mut A) -> *const AimcastBlockShape {
    let shapes = [0, 1 + a.rng.below(5) as u32].map(|kind| {
        let boxes = [if a.rng.chance(0.5) { CUBE } else { any_box(a, -0.5, 1.5) }, any_box(a, 0.0, 1.0)];
        let (count, is_conditional) = (a.rng.below(3), a.rng.chance(0.4));
        let (when, traits) = if is_conditional { (a.integer(8), a.integer(256)) } else { (0, 0) };
        let with_traits = traits & a.rng.bits() as u32;
        AimcastBlockShape {
            boxes: a.array(&boxes),
            box_count: a.count(count),
            kind,
            when,
            with_traits,
            without_traits: traits & !with_traits,
            feet_height: if when & AIMCAST_WHEN_FEET_ABOVE == 0 { 0.0 } else { a.number(0.0, 1.0) },
            fall_distance: if when & AIMCAST_WHEN_FALLEN == 0 { 0.0 } else { a.number(0.0, 4.0) },
        }
    });
    a.array_with(&shapes, 0..offset_of!(AimcastBlockShape, kind))
}

fn any_block_desc(a: &mut A) -> AimcastBlockDesc {
    let fluid = a.integer(3);
    AimcastBlockDesc {
        struct_size: size_of::<AimcastBlockDesc>() as u32,
        flags: a.integer(if fluid == AIMCAST_FLUID_NONE { 8 } else { 16 }),
        fluid,
        fluid_amount: a.integer(8).wrapping_add(1),
        cull_group: a.integer(3),
        offset_shapes: a.integer(4),
        offset_horizontal: a.number(0.0, 0.25),
        offset_vertical: a.number(0.0, 0.25),
        layers: a.integer(16),
        reserved: 0,
    }
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_block_register({a.world()}, {a.integer(8)}, {a.one(any_block_desc)}, {block_shapes(a)}, {a.count(2)}, {a.size::<AimcastBlockShape>()});
    change aimcast_block_register_vanilla({a.world()}, {a.integer(8)}, {a.rng.pick(&STATES).as_ptr()});
    change aimcast_block_set_layers({a.world()}, {a.integer(8)}, {a.integer(16)});
    change aimcast_section_load({a.world()}, {a.one(section)}, {a.array(&[0, 1, 2])}, {a.count(3)},
        {a.one(|a| [0; 4096].map(|_| a.rng.below(60).saturating_sub(57) as u16)).cast()}) => Effect::Replaced;
    change aimcast_section_load_packed({a.world()}, {a.one(section)}, {a.one(two_blocks).cast()}, {a.count(2)}, {a.mostly(0.9, 1, |a| a.integer(2))},
        {a.one(|a| [0; 64].map(|_| a.rng.bits() & a.rng.bits() & a.rng.bits())).cast()}, {a.count(64)}) => Effect::Replaced;
    change aimcast_section_unload({a.world()}, {a.one(section)}) => Effect::Replaced;
    change aimcast_column_unload({a.world()}, {a.integer(2) as i32}, {a.integer(2) as i32}) => Effect::Replaced;
    change aimcast_cell_set({a.world()}, at = {a.one(cell)}, id = {a.integer(8)}) => Effect::Set(at, id);
    change aimcast_cell_set({a.world()}, at = {a.one(cell)}, id = {a.integer(4)}) => Effect::Set(at, id);
    change aimcast_cell_override({a.world()}, {a.one(cell)}, {block_shapes(a)}, {a.count(2)}, {a.size::<AimcastBlockShape>()});
    query aimcast_block_boxes({a.world()}, {a.integer(8)}, {a.integer(6)}, {a.out(2)}, {a.count(2)}, {a.out(1)});
    query aimcast_block_get({a.world()}, {a.integer(8)}, {a.out(1)}, {a.size::<AimcastBlockInfo>()});
    query aimcast_block_occlusion({a.world()}, {a.integer(8)}, {a.integer(6)}, {a.integer(8)}, {a.out(1)});
    query aimcast_cell_get({a.world()}, {a.one(cell)}, {a.out(1)});
    query aimcast_cell_at({a.world()}, {a.one(point)}, {a.out(1)});
    query aimcast_cell_boxes({a.world()}, {a.one(cell)}, {any_filter(a)}, {a.out(2)}, {a.count(2)}, {a.out(1)});
};
