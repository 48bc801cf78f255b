//! Bad input gets a status and a message that names it, and changes nothing.

use std::ptr::{null, null_mut};

use glam::{dvec3, ivec3};

use super::*;

const INVALID: AimcastStatus = AIMCAST_INVALID_ARGUMENT;

#[test]
fn bad_blocks_are_refused() {
    let world = world_with(&[([0, 0, 0], STONE)]);
    let before = (world.stats(), world.block_boxes(STONE, 0));
    let refuse = |block: Block, status, words| assert_refused(world.register(STONE, &block), status, words);
    let not_a_number = AimcastBox { max: dvec3(1.0, f64::NAN, 1.0).into(), ..CUBE };

    refuse(
        Block::outline(&[CUBE, sixteenths([0, 9, 0, 16, 8, 16])]),
        INVALID,
        "shapes[0].boxes[1] is inverted: min.y",
    );
    refuse(Block::cube().with(COLLISION, &[not_a_number]), INVALID, "shapes[1].boxes[0].max.y is NaN");
    refuse(
        Block::outline(&[sixteenths([0, 0, 0, 16, 33, 16])]),
        AIMCAST_OVER_LIMIT,
        "boxes[0] reaches past -1 to 2",
    );
    let wide = Block::outline(&[sixteenths([0, 0, 0, 32, 16, 16])]);
    refuse(wide.with_offset(0.25, &[AIMCAST_BLOCK_SHAPE_VISUAL]), AIMCAST_OVER_LIMIT, "offset included");
    refuse(Block::outline(&[CUBE; 513]), AIMCAST_OVER_LIMIT, "shapes[0].box_count is 513");
    refuse(Block::cube().with(6, &[]), INVALID, "shapes[1].kind is 6");
    refuse(Block::cube().with(0, &[]), INVALID, "shapes[1] is a second unconditional shape");
    refuse(
        Block::cube().with_condition(1, &[], |shape| shape.when = 8),
        INVALID,
        "shapes[1].when has unknown bits 0x8",
    );
    refuse(Block::default().with_fluid(AIMCAST_FLUID_WATER, 9, false), INVALID, "desc.fluid_amount is 9");
    refuse(Block::cube().with_offset(-0.1, &[0]), INVALID, "desc.offset_horizontal");
    assert_refused(world.register(0, &Block::cube()), INVALID, "always air");
    assert_eq!((world.stats(), world.block_boxes(STONE, 0)), before);
}

#[test]
fn bad_sections_and_cells_are_refused() {
    let world = world_with(&[([0, 0, 0], STONE)]);
    let (before, here) = (world.stats(), IVec3::ZERO);
    let mut indices = [0; 4096];
    indices[77] = 2;

    assert_refused(
        world.load_section(here, &[0, FENCE], &indices),
        INVALID,
        "cell 77 index 2, outside the palette of 2",
    );
    assert_refused(
        world.load_section(here, &[0, FENCE, 99], &indices),
        AIMCAST_UNKNOWN_ID,
        "block 99 is not registered",
    );
    assert_refused(
        world.load_packed(here, &[0, 1], 5, &[0; 320]),
        INVALID,
        "entries of 5 bits fill 342 words",
    );
    assert_refused(world.load_packed(here, &[0, 1], 64, &[0; 4096]), INVALID, "bits is 64");
    assert_refused(world.load_packed(here, &[], 0, &[]), INVALID, "palette is empty");
    assert_refused(world.load_packed(IVec3::MAX, &[1], 0, &[]), AIMCAST_OVER_LIMIT, "section is at");
    let no_indices =
        unsafe { aimcast_section_load(world.handle(), &here.into(), [0, 1].as_ptr(), 2, null()) };
    assert_refused(check(no_indices), INVALID, "indices is null");
    assert_refused(world.set_cell(ivec3(0, i32::MIN, 0), STONE), AIMCAST_OVER_LIMIT, "cell is at");
    assert_refused(world.set_cell(ivec3(99, 0, 0), 99), AIMCAST_UNKNOWN_ID, "block 99");
    assert_eq!((world.stats(), world.cell(here)), (before, Ok(STONE)));
}

#[test]
fn bad_queries_are_refused() {
    let world = world_with(&[]);
    let good = ray([0.0; 3], [1.0, 0.0, 0.0], f64::INFINITY);
    let refuse_ray = |ray, status, words| assert_refused(world.ray_cast(&ray, &filter()), status, words);
    refuse_ray(ray([0.0; 3], [0.0; 3], 1.0), INVALID, "ray.direction is zero");
    refuse_ray(ray([0.0, 0.0, f64::INFINITY], [1.0; 3], 1.0), INVALID, "ray.origin.z is inf");
    refuse_ray(ray([1e14, 0.0, 0.0], [1.0; 3], 1.0), AIMCAST_OVER_LIMIT, "ray.origin.x is 1e14");
    refuse_ray(AimcastRay { max_distance: -1.0, ..good }, INVALID, "ray.max_distance is -1");
    refuse_ray(AimcastRay { max_distance: f64::NAN, ..good }, INVALID, "ray.max_distance is NaN");

    let refuse_filter = |filter, status, words| assert_refused(world.ray_cast(&good, &filter), status, words);
    refuse_filter(with_flags(1 << 9), INVALID, "filter.flags has unknown bits 0x200");
    refuse_filter(by_shape(6), INVALID, "filter.block_shape is 6");
    refuse_filter(AimcastFilter { ignore_count: 1, ..filter() }, INVALID, "filter.ignore is null");
    refuse_filter(
        AimcastFilter { struct_size: 0, ..filter() },
        INVALID,
        "start the struct with its _init function",
    );
    refuse_filter(
        with_flags(AIMCAST_FILTER_VANILLA_RULE),
        AIMCAST_OVER_LIMIT,
        "the vanilla rule reaches at most",
    );

    assert_refused(world.sphere_cast(&good, -1.0, &filter()), INVALID, "radius is negative");
    assert_refused(
        world.sphere_cast(&good, 1.0, &with_flags(AIMCAST_FILTER_VANILLA_RULE)),
        INVALID,
        "vanilla rule",
    );
    assert_refused(
        check(unsafe { aimcast_ray_cast(world.handle(), &good, null(), null_mut(), 128) }),
        INVALID,
        "hit is null",
    );
}

#[test]
fn a_bad_ray_in_a_batch_gets_its_own_status() {
    let good = ray([0.5, 3.0, 0.5], [0.0, -1.0, 0.0], 9.0);
    let rays = [good, AimcastRay { direction: AimcastVec3::default(), ..good }, good];
    let hits = world_with(&[([0, 0, 0], STONE)]).ray_cast_batch(&rays, &filter()).unwrap();
    let outcomes: Vec<_> = hits.iter().map(|hit| (hit.status, hit.distance)).collect();
    assert_eq!(outcomes, [(AIMCAST_OK, 2.0), (INVALID, 0.0), (AIMCAST_OK, 2.0)]);
    assert_eq!(error_message(), "rays[1].direction is zero");
}

#[test]
fn bad_worlds_are_refused() {
    let desc = world_desc(AIMCAST_HOST_UNITY);
    let refuse = |desc, words| assert_refused(World::with_desc(&desc), INVALID, words);
    refuse(AimcastWorldDesc { up_axis: AIMCAST_AXIS_MINUS_X, ..desc }, "desc.right_axis and desc.up_axis");
    refuse(AimcastWorldDesc { cell_size: 0.0, ..desc }, "desc.cell_size is 0");

    let stale = World::new().handle();
    let _successor = World::new();
    for handle in [0, stale, 12345, u64::MAX] {
        assert_refused(check(aimcast_world_clear(handle, 0)), AIMCAST_INVALID_WORLD, "world");
    }
    assert_eq!((aimcast_world_destroy(stale), aimcast_world_destroy(0)), (AIMCAST_INVALID_WORLD, AIMCAST_OK));
}

#[test]
fn a_near_plane_behind_the_eye_counts_toward_the_vanilla_reach() {
    let (world, vanilla) = (World::new(), with_flags(AIMCAST_FILTER_VANILLA_RULE));
    world.register(1, &Block::cube()).unwrap();
    world.set_cell(IVec3::ZERO, 1).unwrap();
    let from = |near_distance| AimcastCamera {
        lens: AIMCAST_LENS_ORTHOGRAPHIC,
        flags: AIMCAST_CAMERA_FROM_NEAR_PLANE,
        near_distance,
        far_distance: 10.0,
        ..camera::looking([0.5, 0.5, 5.0], DVec3::Z)
    };
    let middle = glam::dvec2(960.0, 540.0);
    let rect = AimcastPixelRect { first: middle.into(), columns: 1, rows: 1, ..Default::default() };
    assert_eq!(world.pick(&from(-8.0), middle, &vanilla).unwrap().kind, AIMCAST_HIT_BLOCK);
    assert_refused(world.pick(&from(-1e12), middle, &vanilla), AIMCAST_OVER_LIMIT, "near plane");
    assert_refused(world.pick_rect(&from(-1e12), &rect, &vanilla), AIMCAST_OVER_LIMIT, "near plane");
}
