//! Shapes that depend on who asks, and on the cell.

use super::*;

fn asker(traits: u32, feet: f64) -> AimcastFilter {
    AimcastFilter { asker_traits: AIMCAST_TRAIT_ENTITY | traits, asker_feet: feet, ..by_shape(COLLISION) }
}

/// The height of the first floor in the middle of cell (0, 0, 0).
fn floor(world: &World, filter: &AimcastFilter) -> Option<f64> {
    let hit = world.ray_cast(&ray([0.5, 3.0, 0.5], DVec3::NEG_Y, 9.0), filter).unwrap();
    (hit.kind == AIMCAST_HIT_BLOCK).then_some(hit.point.y)
}

#[test]
fn powder_snow_carries_boots_from_above_and_falling_blocks() {
    let (snow, boots) = (lone("powder_snow"), AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW);
    assert_eq!(floor(&snow, &by_shape(COLLISION)), None);
    assert_eq!(floor(&snow, &asker(0, 1.0)), None);
    assert_eq!(floor(&snow, &asker(boots, 1.0)), Some(1.0));
    assert_eq!(floor(&snow, &asker(boots, 0.9)), None);
    assert_eq!(floor(&snow, &asker(boots | AIMCAST_TRAIT_SNEAKING, 1.0)), None);
    assert_eq!(floor(&snow, &asker(AIMCAST_TRAIT_FALLING_BLOCK, 0.2)), Some(1.0));
}

#[test]
fn feet_may_sink_a_hundred_thousandth_and_still_be_above() {
    let on_snow = |feet| floor(&lone("powder_snow"), &asker(AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW, feet));
    assert_eq!([1.0 - 0.5e-5, 1.0 - 1.5e-5].map(on_snow), [Some(1.0), None]);
}

#[test]
fn powder_snow_breaks_a_fall_of_over_two_and_a_half() {
    let after =
        |fall| floor(&lone("powder_snow"), &AimcastFilter { asker_fall_distance: fall, ..asker(0, 1.0) });
    assert_eq!(after(2.5), None);
    assert!((after(2.6).unwrap() - 0.9).abs() < 1e-6);
}

#[test]
fn scaffolding_is_solid_only_from_above() {
    let (grounded, jutting) = (lone("scaffolding[distance=0]"), lone("scaffolding[bottom=true,distance=2]"));
    let both = |filter: AimcastFilter| [floor(&grounded, &filter), floor(&jutting, &filter)];
    assert_eq!(both(asker(0, 1.0)), [Some(1.0), Some(1.0)]);
    assert_eq!(both(asker(AIMCAST_TRAIT_SNEAKING, 1.0)), [None, Some(0.125)]);
    assert_eq!(both(asker(0, 0.5)), [None, Some(0.125)]);
    assert_eq!(both(asker(0, -0.5)), [None, None]);
    assert_eq!(both(asker(AIMCAST_TRAIT_PLACING, 1.0)), [None, None]);
}

#[test]
fn the_surface_of_still_lava_carries_a_strider() {
    let strider = |feet| asker(AIMCAST_TRAIT_STANDS_ON_LAVA, feet);
    assert_eq!(floor(&lone("lava"), &strider(0.5)), Some(0.5));
    assert_eq!(floor(&lone("lava"), &strider(0.4)), None);
    assert_eq!(floor(&lone("lava"), &asker(0, 0.5)), None);
    assert_eq!(floor(&lone("lava[level=2]"), &strider(1.0)), None);
    assert_eq!(floor(&scene(&[([0, 0, 0], "lava"), ([0, 1, 0], "lava[level=2]")]), &strider(2.0)), None);
}

#[test]
fn a_light_block_can_be_picked_by_one_who_holds_one() {
    let holding = AimcastFilter { asker_traits: AIMCAST_TRAIT_HOLDS_LIGHT, ..filter() };
    assert_eq!([filter(), holding].map(|filter| floor(&lone("light"), &filter)), [None, Some(1.0)]);
}

#[test]
fn an_askers_height_and_fall_are_in_the_worlds_units() {
    let world = scene_of(AIMCAST_HOST_UNREAL, &[([0, 2, 0], "powder_snow")]);
    let feet = bounds([20.0, 20.0, 280.0], [80.0, 80.0, 460.0]);
    let meets = |filter: AimcastFilter| world.overlap_any(&feet, &filter).unwrap();
    assert_eq!([299.0, 300.0].map(|z| meets(asker(AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW, z))), [false, true]);
    let fallen = |fall| meets(AimcastFilter { asker_fall_distance: fall, ..asker(0, 300.0) });
    assert_eq!([240.0, 260.0].map(fallen), [false, true]);
}

#[test]
fn a_hosts_own_trait_opens_its_own_door() {
    const HAS_KEY: u32 = 1 << 16;
    let world = World::new();
    world
        .register(1, &Block::cube().with_condition(COLLISION, &[], |shape| shape.with_traits = HAS_KEY))
        .unwrap();
    world.set_cell(IVec3::ZERO, 1).unwrap();
    assert_eq!([0, HAS_KEY].map(|traits| floor(&world, &asker(traits, 0.0))), [Some(1.0), None]);
}

#[test]
fn an_opening_shulker_box_grows_for_every_query_and_in_its_own_cell_only() {
    let world = lone("shulker_box");
    world.set_cell(IVec3::X * 2, 1).unwrap();
    world.override_cell(IVec3::ZERO, &Block::outline(&[sixteenths([0, 0, 0, 16, 24, 16])])).unwrap();
    assert_eq!(floor(&world, &filter()), Some(1.5));

    let over_both = bounds([0.0, 1.25, 0.0], [3.0, 2.0, 1.0]);
    let (hits, _) = world.overlap_all(&over_both, &by_shape(COLLISION), 4).unwrap();
    assert_eq!(hits, [AimcastHit { block: 1, ..hit_on([0, 0, 0]) }]);
    let corners = world.outline(&hits[0], &filter()).unwrap().concat();
    assert_eq!(corners.into_iter().reduce(DVec3::max), Some(dvec3(1.0, 1.5, 1.0)));

    world.set_cell(IVec3::ZERO, 1).unwrap();
    assert_eq!(floor(&world, &filter()), Some(1.0));
}
