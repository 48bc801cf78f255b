//! Minecraft's blocks, registered by name. The expected shapes are worked out in 16ths from each block's
//! dimensions; what holds across the whole catalog is tested in `src/vanilla/tests.rs`.

mod spelling;

use aimcast_tools::*;
use glam::{DVec3, IVec3};

const OUTLINE: u32 = AIMCAST_BLOCK_SHAPE_OUTLINE;
const COLLISION: u32 = AIMCAST_BLOCK_SHAPE_COLLISION;
const INTERACTION: u32 = AIMCAST_BLOCK_SHAPE_INTERACTION;
const SUPPORT: u32 = AIMCAST_BLOCK_SHAPE_SUPPORT;
const OCCLUSION: u32 = AIMCAST_BLOCK_SHAPE_OCCLUSION;
const VISUAL: u32 = AIMCAST_BLOCK_SHAPE_VISUAL;
const WHOLE: [i32; 6] = [0, 0, 0, 16, 16, 16];

/// A world with `state` as block 1, in the cell at the origin.
fn world_with(state: &str) -> World {
    let world = World::new();
    world.register_vanilla(1, state).unwrap_or_else(|failure| panic!("{state:?}: {failure}"));
    world.set_cell(IVec3::ZERO, 1).unwrap();
    world
}

fn six_shapes(world: &World) -> [Vec<AimcastBox>; 6] {
    [OUTLINE, COLLISION, INTERACTION, SUPPORT, OCCLUSION, VISUAL]
        .map(|kind| world.block_boxes(1, kind).unwrap())
}

/// The volume that two lists of boxes have in common, in cubic 16ths, if neither overlaps itself.
fn common_volume(these: &[AimcastBox], those: &[AimcastBox]) -> f64 {
    let common = |a: &AimcastBox, b: &AimcastBox| {
        let size = DVec3::from(a.max).min(b.max.into()) - DVec3::from(a.min).max(b.min.into());
        (size.max(DVec3::ZERO) * 16.0).element_product()
    };
    these.iter().flat_map(|a| those.iter().map(|b| common(a, b))).sum()
}

/// Asserts that a shape fills the same space as `expected`, however it is cut up.
#[track_caller]
fn assert_shape(state: &str, kind: u32, expected: &[[i32; 6]]) {
    let found = world_with(state).block_boxes(1, kind).unwrap();
    let expected: Vec<_> = expected.iter().copied().map(sixteenths).collect();
    let volume = common_volume(&expected, &expected);
    let volumes = (common_volume(&found, &found), common_volume(&found, &expected));
    assert_eq!(volumes, (volume, volume), "{state} has {found:?}");
}

/// The height at which a ray down the middle of the cell at the origin first meets something.
fn surface(world: &World, filter: &AimcastFilter) -> Option<f64> {
    let hit = world.ray_cast(&ray([0.5, 4.0, 0.5], DVec3::NEG_Y, 8.0), filter).unwrap();
    (hit.kind == AIMCAST_HIT_BLOCK).then_some((hit.point.y * 1e6).round() / 1e6)
}

fn asker(traits: u32, feet: f64) -> AimcastFilter {
    AimcastFilter {
        block_shape: COLLISION,
        asker_traits: AIMCAST_TRAIT_ENTITY | traits,
        asker_feet: feet,
        ..filter()
    }
}

#[test]
fn a_fence_has_three_different_shapes() {
    let fence = "oak_fence[north=true]";
    assert_shape(fence, OUTLINE, &[[6, 0, 0, 10, 16, 10]]);
    assert_shape(fence, VISUAL, &[[6, 0, 0, 10, 16, 10]]);
    assert_shape(fence, COLLISION, &[[6, 0, 0, 10, 24, 10]]);
    assert_shape(fence, SUPPORT, &[[6, 0, 0, 10, 24, 10]]);
    assert_shape(fence, OCCLUSION, &[[6, 0, 6, 10, 16, 10], [7, 6, 0, 9, 15, 6]]);
    assert_shape(fence, INTERACTION, &[]);
}

#[test]
fn shapes_turn_with_their_facing() {
    for (facing, outline) in [
        ("down", [0, 4, 0, 16, 16, 16]),
        ("up", [0, 0, 0, 16, 12, 16]),
        ("north", [0, 0, 4, 16, 16, 16]),
        ("south", [0, 0, 0, 16, 16, 12]),
        ("west", [4, 0, 0, 16, 16, 16]),
        ("east", [0, 0, 0, 12, 16, 16]),
    ] {
        assert_shape(&format!("piston[extended=true,facing={facing}]"), OUTLINE, &[outline]);
    }
    // Turned, not mirrored: to one who looks east, north is on the left.
    let (bottom, top) = ([0, 0, 0, 16, 8, 16], [0, 8, 0, 16, 16, 16]);
    assert_shape("oak_stairs[facing=east,shape=outer_left]", OUTLINE, &[bottom, [8, 8, 0, 16, 16, 8]]);
    assert_shape("oak_stairs[facing=west,shape=outer_left,half=top]", OUTLINE, &[top, [0, 0, 8, 8, 8, 16]]);
    assert_shape("iron_door[facing=south,hinge=left,open=true]", OUTLINE, &[[13, 0, 0, 16, 16, 16]]);
    assert_shape("lever[face=ceiling,facing=east]", OUTLINE, &[[4, 10, 5, 12, 16, 11]]);
    assert_shape("piston_head[facing=up]", OUTLINE, &[[0, 12, 0, 16, 16, 16], [6, -4, 6, 10, 12, 10]]);
}

#[test]
fn each_kind_of_shape_departs_from_its_default_where_the_game_does() {
    assert_shape("wheat[age=3]", OUTLINE, &[[0, 0, 0, 16, 8, 16]]);
    assert_shape("wheat[age=3]", COLLISION, &[]);
    assert_shape("snow[layers=1]", COLLISION, &[]);
    assert_shape("soul_sand", COLLISION, &[[0, 0, 0, 16, 14, 16]]);
    assert_shape("lectern", COLLISION, &[[0, 0, 0, 16, 2, 16], [4, 2, 4, 12, 14, 12]]);
    assert_shape("oak_fence_gate[open=true]", COLLISION, &[]);
    assert_shape("composter", INTERACTION, &[WHOLE]);
    assert_shape("hopper[facing=west]", INTERACTION, &[[2, 11, 2, 14, 16, 14], [0, 8, 6, 4, 10, 10]]);
    assert_shape("soul_sand", SUPPORT, &[WHOLE]);
    assert_shape("oak_leaves", SUPPORT, &[]);
    assert_shape("zombie_head", OCCLUSION, &[]);
    assert_shape("zombie_wall_head", OCCLUSION, &[[4, 4, 8, 12, 12, 16]]);
    assert_shape("glass", VISUAL, &[]);
    assert_shape("ice", VISUAL, &[WHOLE]);
}

#[test]
fn a_cauldron_is_a_hollow_pot_on_four_legs() {
    let outline = world_with("cauldron").block_boxes(1, OUTLINE).unwrap();
    let (pot, hollow, leg) = (16 * 13 * 16, 12 * 12 * 12, 3 * (4 * 4 - 2 * 2));
    assert_eq!(common_volume(&outline, &[CUBE]), f64::from(pot - hollow + 4 * leg));
    assert_eq!(surface(&world_with("cauldron"), &filter()), Some(0.25));
}

#[test]
fn omitted_properties_take_the_games_defaults() {
    assert_shape("stone_slab", OUTLINE, &[[0, 0, 0, 16, 8, 16]]);
    assert_shape("cobblestone_wall", OUTLINE, &[[4, 0, 4, 12, 16, 12]]);
    assert_shape("end_rod", OUTLINE, &[[6, 0, 6, 10, 16, 10]]);
    assert_shape("stone_button", OUTLINE, &[[5, 6, 14, 11, 10, 16]]);
    assert_shape("vine", OUTLINE, &[WHOLE]);
}

#[test]
fn fluids_stand_as_high_as_their_level() {
    let (source, five_ninths) = (Some(0.888889), Some(0.555556));
    for (state, any, sources, water) in [
        ("water", source, source, source),
        ("water[level=3]", five_ninths, None, five_ninths),
        ("water[level=11]", source, None, source),
        ("lava", source, source, None),
        ("stone_slab[waterlogged=true]", source, source, source),
        ("stone_slab", Some(0.5), Some(0.5), Some(0.5)),
        ("kelp", source, source, source),
        ("seagrass", source, source, source),
        ("bubble_column", source, source, source),
        ("tube_coral_fan", source, source, source),
        ("water_cauldron", Some(0.25), Some(0.25), Some(0.25)),
    ] {
        let world = world_with(state);
        let modes = [AIMCAST_PICK_FLUIDS_ANY, AIMCAST_PICK_FLUIDS_SOURCE, AIMCAST_PICK_FLUIDS_WATER];
        let found = modes.map(|fluids| surface(&world, &AimcastFilter { fluids, ..filter() }));
        assert_eq!(found, [any, sources, water], "{state}");
    }
}

#[test]
fn flowers_bamboo_and_dripstone_stand_off_centre_but_grass_does_not() {
    // At the origin the game's hash is zero, which is the greatest shift to the west and north.
    let shift = |state, block_shape| {
        let world = world_with(state);
        let placed = world.cell_boxes(IVec3::ZERO, &AimcastFilter { block_shape, ..filter() }).unwrap();
        (DVec3::from(placed[0].min) - DVec3::from(world.block_boxes(1, block_shape).unwrap()[0].min)) * 16.0
    };
    assert_eq!(shift("poppy", OUTLINE), DVec3::new(-4.0, 0.0, -4.0));
    assert_eq!(shift("bamboo", COLLISION), DVec3::new(-4.0, 0.0, -4.0));
    assert_eq!(shift("pointed_dripstone", VISUAL), DVec3::new(-2.0, 0.0, -2.0));
    assert_eq!(shift("short_grass", OUTLINE), DVec3::ZERO);
}

#[test]
fn powder_snow_carries_boots_and_falling_blocks_and_breaks_long_falls() {
    let (world, boots) = (world_with("powder_snow"), AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW);
    let fallen = |traits, asker_fall_distance| AimcastFilter { asker_fall_distance, ..asker(traits, 1.0) };
    for (filter, expected) in [
        (AimcastFilter { block_shape: COLLISION, ..filter() }, None),
        (asker(0, 1.0), None),
        (asker(boots, 1.0), Some(1.0)),
        (asker(boots, 1.0 - 0.5e-5), Some(1.0)),
        (asker(boots, 1.0 - 1.5e-5), None),
        (asker(boots | AIMCAST_TRAIT_SNEAKING, 1.0), None),
        (asker(boots | AIMCAST_TRAIT_PLACING, 1.0), None),
        (AimcastFilter { block_shape: VISUAL, ..asker(boots, 1.0) }, None),
        (asker(AIMCAST_TRAIT_FALLING_BLOCK, 0.5), Some(1.0)),
        (fallen(0, 2.5), None),
        (fallen(0, 2.6), Some(0.9)),
        (fallen(boots, 2.6), Some(0.9)),
    ] {
        assert_eq!(surface(&world, &filter), expected, "{filter:?}");
    }
}

#[test]
fn scaffolding_is_solid_from_above_and_has_a_floor_where_it_juts_out() {
    let standing = world_with("scaffolding[bottom=true,distance=0]");
    let jutting = world_with("scaffolding[bottom=true,distance=2]");
    for (filter, expected) in [
        (AimcastFilter { block_shape: COLLISION, ..filter() }, [Some(1.0), Some(1.0)]),
        (asker(0, 1.0), [Some(1.0), Some(1.0)]),
        (asker(AIMCAST_TRAIT_SNEAKING, 1.0), [None, Some(0.125)]),
        (asker(0, 0.5), [None, Some(0.125)]),
        (asker(0, -0.5), [None, None]),
        (asker(AIMCAST_TRAIT_PLACING, 1.0), [None, None]),
    ] {
        assert_eq!([surface(&standing, &filter), surface(&jutting, &filter)], expected, "{filter:?}");
    }
}

#[test]
fn a_strider_stands_on_the_surface_of_still_lava() {
    let (world, strider) = (world_with("lava"), asker(AIMCAST_TRAIT_STANDS_ON_LAVA, 0.5));
    assert_eq!(surface(&world, &strider), Some(0.5));
    assert_eq!(surface(&world, &asker(AIMCAST_TRAIT_STANDS_ON_LAVA, 0.4)), None);
    assert_eq!(surface(&world, &asker(0, 0.5)), None);
    assert_eq!(surface(&world_with("lava[level=1]"), &strider), None);
    assert_eq!(surface(&world_with("water"), &strider), None);
    world.set_cell(IVec3::Y, 1).unwrap();
    assert_eq!(surface(&world, &strider), None);
}

#[test]
fn light_and_scaffolding_are_whole_cubes_to_one_who_holds_them() {
    let outline = |state, traits| {
        let filter = AimcastFilter { block_shape: OUTLINE, ..asker(traits, 0.0) };
        world_with(state).cell_boxes(IVec3::ZERO, &filter).unwrap()
    };
    assert_eq!(outline("light", AIMCAST_TRAIT_HOLDS_LIGHT), [CUBE]);
    assert_eq!(outline("light", AIMCAST_TRAIT_HOLDS_SCAFFOLDING), []);
    assert_eq!(outline("scaffolding", AIMCAST_TRAIT_HOLDS_SCAFFOLDING), [CUBE]);
    assert_eq!(outline("scaffolding", AIMCAST_TRAIT_HOLDS_LIGHT).len(), 5);
    assert_eq!(surface(&world_with("light"), &asker(AIMCAST_TRAIT_HOLDS_LIGHT, 1.0)), None);
}

#[test]
fn blocks_of_a_kind_hide_each_other_as_in_the_game() {
    let (up, east) = (AIMCAST_FACE_UP, AIMCAST_FACE_EAST);
    for (state, face, neighbor, is_hidden) in [
        ("glass", east, "glass", true),
        ("glass", east, "red_stained_glass", false),
        ("glass_pane", up, "glass_pane[north=true]", true),
        ("glass_pane", east, "glass_pane", false),
        ("glass_pane[east=true]", east, "glass_pane[east=true]", false),
        ("glass_pane[east=true]", east, "glass_pane[west=true]", true),
        ("glass_pane[east=true]", east, "red_stained_glass_pane[west=true]", false),
        ("glass_pane[east=true]", east, "iron_bars[west=true]", false),
        ("iron_bars[east=true]", east, "waxed_copper_bars[west=true]", true),
        ("iron_bars", east, "copper_bars[west=true]", false),
        ("iron_bars", up, "iron_bars", true),
        ("iron_bars", up, "copper_bars", false),
        ("mangrove_roots", up, "mangrove_roots[waterlogged=true]", true),
        ("mangrove_roots", east, "mangrove_roots", false),
        ("water", east, "water[level=5]", true),
        ("water", up, "oak_fence[waterlogged=true]", true),
        ("oak_fence[waterlogged=true]", east, "water", false),
        ("lava", east, "lava", true),
        ("water", east, "lava", false),
        ("water", east, "cave_air", false),
    ] {
        let world = world_with(state);
        world.register_vanilla(2, neighbor).unwrap();
        let found = world.occlusion(1, face, 2).unwrap() & AIMCAST_OCCLUSION_HIDDEN != 0;
        assert_eq!(found, is_hidden, "{state} beside {neighbor}");
    }
}

#[test]
fn the_blocks_of_later_versions_have_their_shapes() {
    assert_shape("sulfur_spike[thickness=frustum]", COLLISION, &[[4, 0, 4, 12, 16, 12]]);
    assert_shape("cinnabar_brick_wall", COLLISION, &[[4, 0, 4, 12, 24, 12]]);
    assert_shape("note_block[instrument=trumpet_oxidized]", OUTLINE, &[WHOLE]);
    assert_shape("lime_wool_slab[type=top]", OUTLINE, &[[0, 8, 0, 16, 16, 16]]);
    assert_shape(
        "straw_bed[part=head,facing=east]",
        COLLISION,
        &[[0, 0, 0, 16, 4, 16], [8, 4, 0, 16, 5, 16]],
    );
    assert_shape("shelf_mushroom[facing=south]", COLLISION, &[[3, 9, 0, 13, 11, 7], [5, 8, 0, 11, 9, 4]]);
}
