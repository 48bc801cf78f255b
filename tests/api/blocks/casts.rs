//! Rays and sweeps whose answers can be worked out by hand.

use glam::{dvec3, ivec3};

use super::*;

const FAR: f64 = f64::INFINITY;
const DOWN: [f64; 3] = [0.0, -1.0, 0.0];
const EAST: [f64; 3] = [1.0, 0.0, 0.0];

fn floor() -> World {
    world_with(&(0..64).map(|index| ([index % 8 - 4, 0, index / 8 - 4], STONE)).collect::<Vec<_>>())
}

#[test]
fn a_hit_names_the_cell_the_block_and_the_face() {
    let hit =
        world_with(&[([2, -3, 5], SLAB)]).ray_cast(&ray([2.25, 1.0, 5.5], [0.0, -7.0, 0.0], FAR), &filter());
    let wanted = AimcastHit {
        kind: AIMCAST_HIT_BLOCK,
        distance: 3.5,
        point: dvec3(2.25, -2.5, 5.5).into(),
        normal: DVec3::Y.into(),
        cell: ivec3(2, -3, 5).into(),
        block: SLAB,
        face: AIMCAST_FACE_UP,
        ..AimcastHit::default()
    };
    assert_eq!(hit, Ok(wanted));
}

#[test]
fn the_greatest_distance_is_inclusive() {
    let world = world_with(&[([5, 0, 0], STONE)]);
    assert_block(world.ray_cast(&ray([0.5; 3], EAST, 4.5), &filter()).unwrap(), [5, 0, 0], 4.5);
    assert_eq!(
        world.ray_cast(&ray([0.5; 3], EAST, 4.5f64.next_down()), &filter()),
        Ok(AimcastHit::default())
    );
}

#[test]
fn fence_is_hit_from_the_cell_above_except_under_the_vanilla_rule() {
    let world = world_with(&[([4, 15, 0], FENCE)]);
    let level = ray([0.0, 16.25, 0.5], EAST, 100.0);
    assert_block(world.ray_cast(&level, &by_shape(COLLISION)).unwrap(), [4, 15, 0], 4.375);
    assert_eq!(world.ray_cast(&level, &filter()).unwrap().kind, AIMCAST_HIT_NONE);
    let vanilla = AimcastFilter { flags: AIMCAST_FILTER_VANILLA_RULE, ..by_shape(COLLISION) };
    assert_eq!(world.ray_cast(&level, &vanilla).unwrap().kind, AIMCAST_HIT_NONE);
}

#[test]
fn starting_inside_is_a_hit_at_zero_or_is_skipped() {
    let world = world_with(&[([0, 0, 0], STONE), ([3, 0, 0], STONE)]);
    let from_inside = ray([0.5; 3], EAST, 10.0);
    let hit = world.ray_cast(&from_inside, &filter()).unwrap();
    assert_block(hit, [0, 0, 0], 0.0);
    assert_eq!((hit.flags, hit.face), (AIMCAST_HIT_FLAG_INSIDE, AIMCAST_FACE_WEST));
    assert_block(
        world.ray_cast(&from_inside, &with_flags(AIMCAST_FILTER_SKIP_INSIDE)).unwrap(),
        [3, 0, 0],
        2.5,
    );

    let vanilla = world.ray_cast(&from_inside, &with_flags(AIMCAST_FILTER_VANILLA_RULE)).unwrap();
    assert_block(vanilla, [0, 0, 0], 0.01);
    assert_eq!(vanilla.flags, AIMCAST_HIT_FLAG_INSIDE);
}

#[test]
fn leaving_a_surface_is_a_miss_and_touching_an_edge_is_a_hit() {
    let world = floor();
    assert!(!world.ray_cast_any(&ray([0.0, 1.0, 0.0], [-1.0, 1.0, -1.0], FAR), &filter()).unwrap());
    assert_block(world.ray_cast(&ray([-9.0, 1.0, 0.5], EAST, FAR), &filter()).unwrap(), [-4, 0, 0], 5.0);
    assert_block(
        world.ray_cast(&ray([3.0, 2.0, 0.5], [1.0, -1.0, 0.0], FAR), &filter()).unwrap(),
        [3, 0, 0],
        2f64.sqrt(),
    );
}

#[test]
fn a_seam_in_a_floor_gives_the_floors_normal() {
    let world = floor();
    for direction in [[1.0, -1.0, 0.0], [-1.0, -1.0, 0.0], [1.0, -1.0, 1.0], [-1.0, -1.0, -1.0], DOWN] {
        let hit = world.ray_cast(&ray([0.0, 3.0, 0.0], direction, FAR), &filter()).unwrap();
        assert_eq!((hit.normal, hit.face), (DVec3::Y.into(), AIMCAST_FACE_UP), "{direction:?}");
    }
}

#[test]
fn fluids_have_their_heights_and_modes() {
    let world = world_with(&[([0, 0, 0], WATER), ([2, 15, 0], WATER), ([2, 16, 0], WATER)]);
    world.register(6, &Block::default().with_fluid(AIMCAST_FLUID_LAVA, 3, false)).unwrap();
    world.set_cell(ivec3(1, 0, 0), 6).unwrap();
    let depth = |x, fluids| {
        let hit =
            world.ray_cast(&ray([x, 1.0, 0.5], DOWN, 2.0), &AimcastFilter { fluids, ..filter() }).unwrap();
        (hit.flags == AIMCAST_HIT_FLAG_FLUID).then_some((9.0 * hit.distance).round())
    };
    let modes = [
        AIMCAST_PICK_FLUIDS_NONE,
        AIMCAST_PICK_FLUIDS_SOURCE,
        AIMCAST_PICK_FLUIDS_WATER,
        AIMCAST_PICK_FLUIDS_ANY,
    ];
    assert_eq!(modes.map(|fluids| depth(0.5, fluids)), [None, Some(1.0), Some(1.0), Some(1.0)]);
    assert_eq!(modes.map(|fluids| depth(1.5, fluids)), [None, None, None, Some(6.0)]);

    let any = AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() };
    assert_block(world.ray_cast(&ray([0.0, 15.95, 0.5], EAST, FAR), &any).unwrap(), [2, 15, 0], 2.0);
    assert_eq!(world.ray_cast(&ray([0.0, 16.95, 0.5], EAST, FAR), &any).unwrap().kind, AIMCAST_HIT_NONE);
}

#[test]
fn a_flower_at_the_origin_is_shifted_by_the_whole_offset() {
    let world = world_with(&[([0, 7, 0], FLOWER)]);
    assert_eq!(world.cell_boxes(ivec3(0, 7, 0), &filter()), Ok(vec![sixteenths([1, 112, 1, 7, 122, 7])]));
    assert_block(world.ray_cast(&ray([-1.0, 7.5, 0.1], EAST, FAR), &filter()).unwrap(), [0, 7, 0], 1.0625);
}

#[test]
fn a_sphere_rounds_a_blocks_corner() {
    let hit = world_with(&[([0, 0, 0], STONE)])
        .sphere_cast(&ray([1.3, 5.0, 0.5], DOWN, FAR), 0.5, &filter())
        .unwrap();
    assert_block(hit, [0, 0, 0], 3.6);
    assert_near(hit.point, [1.0, 1.0, 0.5]);
    assert_near(hit.normal, [0.6, 0.8, 0.0]);
}

#[test]
fn a_sphere_that_starts_in_many_blocks_names_the_nearest() {
    let hit = floor().sphere_cast(&ray([2.5, 2.0, -1.5], EAST, FAR), 1e6, &filter()).unwrap();
    assert_block(hit, [2, 0, -2], 0.0);
    assert_near(hit.point, [2.5, 1.0, -1.5]);
}

#[test]
fn a_short_buffer_gets_the_nearest_hits_and_says_so() {
    let (world, along) = (floor(), ray([9.0, 0.5, 0.5], [-1.0, 0.0, 0.0], FAR));
    let xs = |capacity| {
        let (hits, more) = world.ray_cast_all(&along, &filter(), capacity).unwrap();
        (hits.iter().map(|hit| hit.cell.x).collect::<Vec<_>>(), more)
    };
    assert_eq!(xs(0), (vec![], true));
    assert_eq!(xs(3), (vec![3, 2, 1], true));
    assert_eq!(xs(8), (vec![3, 2, 1, 0, -1, -2, -3, -4], false));
}

#[test]
fn unloaded_sections_stop_a_ray_on_request() {
    let world = world_with(&[([0, 0, 0], 0), ([16, 0, 0], 0), ([50, 0, 0], STONE)]);
    let (along, stop) = (ray([0.5; 3], EAST, FAR), with_flags(AIMCAST_FILTER_STOP_AT_UNLOADED));
    assert_block(world.ray_cast(&along, &filter()).unwrap(), [50, 0, 0], 49.5);
    let edge = world.ray_cast(&along, &stop).unwrap();
    assert_eq!((edge.kind, edge.distance, edge.cell), (AIMCAST_HIT_UNLOADED, 31.5, ivec3(32, 0, 0).into()));
    assert_eq!(world.ray_cast_all(&along, &stop, 4), Ok((vec![edge], false)));
    assert_eq!(world.ray_cast_any(&AimcastRay { max_distance: 31.0, ..along }, &stop), Ok(false));
    assert_eq!(
        world.ray_cast(&ray([40.0, 0.5, 0.5], EAST, FAR), &stop).unwrap().flags,
        AIMCAST_HIT_FLAG_INSIDE
    );

    world.set_cell(ivec3(32, 0, 0), 0).unwrap();
    assert_block(world.ray_cast(&along, &stop).unwrap(), [50, 0, 0], 49.5);
}

#[test]
fn unreals_grid_is_in_centimetres_with_z_up() {
    let world = world_of(AIMCAST_HOST_UNREAL);
    world.set_cell(ivec3(1, 2, 3), SLAB).unwrap();
    let hit = world.ray_cast(&ray([150.0, 350.0, 740.0], [0.0, 0.0, -1.0], 490.0), &filter()).unwrap();
    assert_block(hit, [1, 2, 3], 490.0);
    assert_eq!((hit.normal, hit.face), (DVec3::Z.into(), AIMCAST_FACE_UP));
    assert_eq!(world.cell_at(dvec3(150.0, 350.0, 250.0)), Ok(ivec3(1, 2, 3)));
}

/// A cast that stepped through even the regions on the way would keep this test from ending for hours.
#[test]
fn endless_casts_leap_between_far_sections() {
    let world = world_with(&[([0, 0, 0], STONE), ([1_000_000_000, 0, 1_000_000_000], STONE)]);
    for step in 0..10_000 {
        let toward = |aside| ray([2.5, 0.5, 2.0], [999_999_998.0 + aside, 0.0, 999_999_998.0], FAR);
        let hit = world.ray_cast(&toward(f64::from(step) / 40_000.0), &filter()).unwrap();
        assert_eq!((hit.kind, hit.face), (AIMCAST_HIT_BLOCK, AIMCAST_FACE_NORTH));
        assert_eq!(world.ray_cast(&toward(5.0), &filter()).unwrap().kind, AIMCAST_HIT_NONE);
        assert_eq!(world.sphere_cast(&toward(5.0), 4.0, &filter()).unwrap().kind, AIMCAST_HIT_BLOCK);
    }
}
