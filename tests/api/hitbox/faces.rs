//! Support, full cubes and occlusion.

use super::*;

const DOWN: u32 = 1 << AIMCAST_FACE_DOWN;
const UP: u32 = 1 << AIMCAST_FACE_UP;
const EAST: u32 = 1 << AIMCAST_FACE_EAST;
const ALL: u32 = 63;

const HIDDEN: u32 = AIMCAST_OCCLUSION_HIDDEN;
const DARK: u32 = AIMCAST_OCCLUSION_STOPS_LIGHT;

fn info(state: &str) -> AimcastBlockInfo {
    lone(state).block_info(1).unwrap()
}

fn info_of(block: &Block) -> AimcastBlockInfo {
    let world = World::new();
    world.register(1, block).unwrap();
    world.block_info(1).unwrap()
}

/// The full, centre and rigid faces.
fn support(info: AimcastBlockInfo) -> [u32; 3] {
    [info.full_faces, info.center_faces, info.rigid_faces]
}

fn between(block: &str, face: u32, neighbor: &str) -> u32 {
    scene(&[([0, 0, 0], block), ([1, 0, 0], neighbor)]).occlusion(1, face, 2).unwrap()
}

#[test]
fn a_hoppers_top_holds_a_rail_but_not_a_torch_or_a_door() {
    assert_eq!(support(info("hopper")), [0, DOWN, UP]);
    assert_eq!(info("hopper").is_full_cube, 0);
}

#[test]
fn support_follows_the_support_shape() {
    assert_eq!(support(info("stone")), [ALL; 3]);
    assert_eq!(support(info("soul_sand")), [ALL; 3]);
    assert_eq!(support(info("oak_leaves")), [0; 3]);
    assert_eq!(support(info("oak_slab[type=top]")), [UP; 3]);
    assert_eq!(support(info("oak_stairs[facing=east]")), [DOWN | EAST; 3]);
    assert_eq!(support(info("oak_fence[east=true]")), [0, DOWN | UP | EAST, 0]);
    assert_eq!(support(World::new().block_info(0).unwrap()), [0; 3]);
}

#[test]
fn a_sides_centre_is_a_strip_from_the_bottom() {
    let strip =
        |bottom, top| info_of(&Block::outline(&[sixteenths([12, bottom, 7, 16, top, 9])])).center_faces;
    assert_eq!([strip(0, 10), strip(0, 9), strip(1, 16)], [EAST, 0, 0]);
}

#[test]
fn a_full_cube_fills_its_cell_and_no_more() {
    assert_eq!(
        ["stone", "glass", "oak_leaves", "oak_slab[type=double]"].map(|s| info(s).is_full_cube),
        [1; 4]
    );
    assert_eq!(["soul_sand", "honey_block", "composter", "air"].map(|s| info(s).is_full_cube), [0; 4]);
    assert_eq!(info_of(&Block::outline(&[sixteenths([0, 0, 0, 16, 24, 16])])).is_full_cube, 0);
}

#[test]
fn a_gap_as_thin_as_rounding_is_no_gap() {
    let split = |gap: f64| {
        let halves = [bounds([0.0; 3], [0.3, 1.0, 1.0]), bounds([0.3 + gap, 0.0, 0.0], [1.0; 3])];
        let info = info_of(&Block::outline(&halves));
        (info.is_full_cube, info.full_faces & UP)
    };
    assert_eq!([5e-8, 1e-6].map(split), [(1, UP), (0, 0)]);
}

#[test]
fn a_block_gives_back_its_flags_fluid_and_offset() {
    let mut block = Block::cube().with(COLLISION, &[]).with_fluid(9, 3, true).with_offset(0.125, &[0]);
    block.desc.flags |= AIMCAST_BLOCK_LIGHT_USES_SHAPE;
    (block.desc.cull_group, block.desc.offset_vertical) = (4, 0.2);
    let info = info_of(&block);
    assert_eq!(info.flags, AIMCAST_BLOCK_LIGHT_USES_SHAPE | AIMCAST_BLOCK_FLUID_SOURCE);
    assert_eq!(info.shapes, 1 << AIMCAST_BLOCK_SHAPE_OUTLINE | 1 << AIMCAST_BLOCK_SHAPE_OCCLUSION);
    assert_eq!((info.fluid, info.fluid_amount, info.cull_group), (9, 3, 4));
    assert_eq!((info.offset_shapes, info.offset_horizontal, info.offset_vertical), (1, 0.125, 0.2));

    let stone = self::info("stone");
    assert_eq!(
        (stone.flags, stone.offset_horizontal),
        (AIMCAST_BLOCK_SUFFOCATES | AIMCAST_BLOCK_OPAQUE, 0.0)
    );
}

#[test]
fn a_face_is_hidden_by_a_whole_face_or_by_one_that_covers_it() {
    let is_hidden = |block, face, neighbor| between(block, face, neighbor) & HIDDEN != 0;
    assert!(is_hidden("glass", AIMCAST_FACE_EAST, "stone"));
    assert!(is_hidden("stone", AIMCAST_FACE_UP, "oak_slab"));
    assert!(is_hidden("oak_slab", AIMCAST_FACE_NORTH, "oak_stairs[facing=east]"));
    assert!(!is_hidden("oak_stairs[facing=east]", AIMCAST_FACE_SOUTH, "oak_slab"));
    assert!(!is_hidden("oak_slab", AIMCAST_FACE_EAST, "oak_slab[type=top]"));
    assert!(!is_hidden("stone", AIMCAST_FACE_EAST, "glass"));
    assert!(!is_hidden("poppy", AIMCAST_FACE_EAST, "oak_slab"));
}

#[test]
fn glass_hides_the_same_glass_only() {
    assert_eq!(between("glass", AIMCAST_FACE_UP, "glass"), HIDDEN);
    assert_eq!(between("glass", AIMCAST_FACE_UP, "red_stained_glass"), 0);
    assert_eq!(between("oak_leaves", AIMCAST_FACE_UP, "oak_leaves"), 0);
}

#[test]
fn light_stops_at_an_opaque_block_or_where_two_faces_close_the_gap() {
    let is_dark = |block, face, neighbor| between(block, face, neighbor) & DARK != 0;
    assert!(is_dark("air", AIMCAST_FACE_EAST, "stone") && is_dark("tinted_glass", AIMCAST_FACE_EAST, "air"));
    assert!(is_dark("oak_slab", AIMCAST_FACE_EAST, "oak_slab[type=top]"));
    assert!(is_dark("oak_slab", AIMCAST_FACE_DOWN, "air"));
    assert!(!is_dark("oak_slab", AIMCAST_FACE_UP, "air"));
    assert!(!is_dark("oak_slab", AIMCAST_FACE_EAST, "oak_slab"));
    // A carpet's underside is whole, and hides the floor, but its shape is not used for light.
    assert_eq!(between("air", AIMCAST_FACE_UP, "white_carpet"), HIDDEN);
}
