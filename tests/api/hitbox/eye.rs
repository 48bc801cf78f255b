//! Suffocation, and the fluid at the eye.

use super::*;

fn suffocates(world: &World, eye: [f64; 3]) -> bool {
    world.eye_probe(eye.into(), 0.6).unwrap().is_suffocating == 1
}

fn fluid_at(world: &World, y: f64) -> u32 {
    world.eye_probe(dvec3(0.5, y, 0.5), 0.6).unwrap().fluid
}

#[test]
fn only_some_blocks_suffocate() {
    let inside = |state| suffocates(&lone(state), [0.5, 0.25, 0.5]);
    assert_eq!(["stone", "soul_sand", "farmland", "oak_slab[type=double]"].map(inside), [true; 4]);
    assert_eq!(["glass", "oak_leaves", "oak_slab", "water", "powder_snow"].map(inside), [false; 5]);
}

#[test]
fn the_eye_is_a_thin_plate_four_fifths_of_the_entitys_width() {
    let stone = lone("stone");
    assert!(suffocates(&stone, [1.23, 0.5, 0.5]) && suffocates(&stone, [-0.23, 0.5, 1.23]));
    assert!(!suffocates(&stone, [1.25, 0.5, 0.5]) && !suffocates(&stone, [0.5, 0.5, -0.25]));
    assert!(suffocates(&stone, [0.5, 1.0, 0.5]) && !suffocates(&stone, [0.5, 1.000001, 0.5]));
}

#[test]
fn it_is_the_collision_shape_that_suffocates_and_only_in_its_own_cell() {
    assert_eq!([0.87, 0.88].map(|y| suffocates(&lone("soul_sand"), [0.5, y, 0.5])), [true, false]);

    let mut tall = Block::outline(&[sixteenths([0, 0, 0, 16, 24, 16])]);
    tall.desc.flags = AIMCAST_BLOCK_SUFFOCATES;
    let world = lone("stone");
    world.register(1, &tall).unwrap();
    assert_eq!([0.75, 1.25].map(|y| suffocates(&world, [0.5, y, 0.5])), [true, false]);
}

#[test]
fn the_eye_is_in_a_fluid_up_to_its_surface() {
    let (none, water) = (AIMCAST_FLUID_NONE, AIMCAST_FLUID_WATER);
    let surface = f64::from(8.0_f32 / 9.0);
    assert_eq!([-0.01, 0.0, surface, 0.89].map(|y| fluid_at(&lone("water"), y)), [none, water, water, none]);
    assert_eq!([0.33, 0.34].map(|y| fluid_at(&lone("lava[level=5]"), y)), [AIMCAST_FLUID_LAVA, none]);
    assert_eq!(fluid_at(&lone("oak_slab[waterlogged=true]"), 0.75), water);
}

#[test]
fn a_fluid_fills_its_cell_under_more_of_the_same() {
    let under = |above| fluid_at(&scene(&[([0, 0, 0], "water"), ([0, 1, 0], above)]), 0.99);
    assert_eq!(["water[level=7]", "kelp", "lava"].map(under), [AIMCAST_FLUID_WATER, AIMCAST_FLUID_WATER, 0]);
}

#[test]
fn in_unreal_the_plate_lies_across_z() {
    let world = scene_of(AIMCAST_HOST_UNREAL, &[([0, 0, 0], "stone"), ([0, 1, 0], "water")]);
    let probe = |eye: [f64; 3]| world.eye_probe(eye.into(), 60.0).unwrap();
    assert_eq!(probe([50.0, 123.0, 50.0]), AimcastEyeInfo { is_suffocating: 1, fluid: 0 });
    assert_eq!(probe([50.0, 50.0, 101.0]), AimcastEyeInfo { is_suffocating: 0, fluid: AIMCAST_FLUID_WATER });
}

#[test]
fn an_eye_at_the_limits_gets_an_answer() {
    let clear = AimcastEyeInfo { is_suffocating: 0, fluid: 0 };
    assert_eq!(lone("stone").eye_probe(dvec3(1e13, 1e13, -1e13), 1e13), Ok(clear));
    assert_eq!(lone("stone").eye_probe(dvec3(1e12, 0.5, 0.0), 1e13).unwrap().is_suffocating, 1);
}
