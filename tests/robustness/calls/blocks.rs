//! Block types, sections and cells.

use super::*;

const STATES: [&std::ffi::CStr; 6] = [
    c"stone",
    c"oak_fence[north=true]",
    c"water[level=3]",
    c"bamboo",
    c"scaffolding",
    c"piston_head[short=fals]",
];

fn section(a: &mut A) -> AimcastCell {
    (IVec3::from(cell(a)) >> 4i32).into()
}

fn block_shapes(a: &mut A) -> *const AimcastBlockShape {
    let shapes = [0, 1 + a.rng.below(5) as u32].map(|kind| {
        let boxes = [if a.rng.chance(0.5) { CUBE } else { any_box(a, -0.5, 1.5) }, any_box(a, 0.0, 1.0)];
        let (count, when) = (a.rng.below(3), a.rng.pick(&[0, 0, 0, 1, 6]));
        AimcastBlockShape {
            boxes: a.array(&boxes),
            box_count: a.count(count),
            kind,
            when,
            ..unsafe { zeroed() }
        }
    });
    a.array_with(&shapes, 0..offset_of!(AimcastBlockShape, kind))
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_block_register({a.world()}, {a.integer(8)},
        {a.one(|a| AimcastBlockDesc { fluid: a.rng.below(3) as u32, offset_shapes: a.rng.below(4) as u32, layers: a.integer(4), ..default(|out, size| aimcast_block_desc_init(out, size)) })},
        {block_shapes(a)}, {a.count(2)}, {a.size::<AimcastBlockShape>()});
    change aimcast_block_register_vanilla({a.world()}, {a.integer(8)}, {a.rng.pick(&STATES).as_ptr()});
    change aimcast_block_set_layers({a.world()}, {a.integer(8)}, {a.integer(16)});
    change aimcast_section_load({a.world()}, {a.one(section)}, {a.array(&[0, 1, 2])}, {a.count(3)},
        {a.one(|a| [0; 4096].map(|_| a.rng.below(60).saturating_sub(57) as u16)).cast()}) => Effect::Replaced;
    change aimcast_section_load_packed({a.world()}, {a.one(section)}, {a.array(&[0, 3])}, {a.count(2)}, {a.integer(2)},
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
