//! The edges around a hit.

use super::*;

fn edges_of(boxes: &[AimcastBox]) -> Vec<[DVec3; 2]> {
    let world = World::new();
    world.register(1, &Block::outline(boxes)).unwrap();
    world.set_cell(IVec3::ZERO, 1).unwrap();
    world.outline(&hit_on([0, 0, 0]), &filter()).unwrap()
}

fn length(edges: &[[DVec3; 2]]) -> f64 {
    edges.iter().map(|[a, b]| a.distance(*b)).sum()
}

fn extent(edges: &[[DVec3; 2]]) -> AimcastBox {
    let corners = || edges.iter().flatten().copied();
    bounds(corners().reduce(DVec3::min).unwrap(), corners().reduce(DVec3::max).unwrap())
}

#[test]
fn a_cube_has_twelve_edges_however_it_is_cut_up() {
    let thirds = [bounds([0.0; 3], [0.1 + 0.2, 1.0, 1.0]), bounds([0.3, 0.0, 0.0], [1.0, 1.0 - 1e-9, 1.0])];
    let eighths = (0..512).map(|i| [i % 8, i / 8 % 8, i / 64].map(|step| step * 2));
    let eighths: Vec<_> = eighths.map(|[x, y, z]| sixteenths([x, y, z, x + 2, y + 2, z + 2])).collect();
    for boxes in [&[CUBE][..], &[CUBE, CUBE], &thirds, &eighths] {
        let edges = edges_of(boxes);
        assert_eq!(edges.len(), 12);
        assert!((length(&edges) - 12.0).abs() < 1e-7);
    }
}

#[test]
fn stairs_are_a_prism_and_a_composter_a_cube_with_a_hollow() {
    let stairs = lone("oak_stairs").outline(&hit_on([0, 0, 0]), &filter()).unwrap();
    assert_eq!((stairs.len(), length(&stairs)), (18, 6.0 + 2.0 * 4.0));
    let composter = lone("composter").outline(&hit_on([0, 0, 0]), &filter()).unwrap();
    assert_eq!((composter.len(), length(&composter)), (24, 12.0 + 8.0 * 0.75 + 4.0 * 0.875));
}

#[test]
fn a_flat_box_keeps_its_rim() {
    let edges = edges_of(&[sixteenths([0, 8, 0, 16, 8, 8])]);
    assert_eq!((edges.len(), length(&edges)), (4, 3.0));
}

#[test]
fn the_filter_chooses_the_shape_and_the_offset_moves_it() {
    let world = scene(&[([0, 0, 0], "poppy"), ([3, 0, 0], "oak_fence")]);
    let outline = |cell: [i32; 3], shape| world.outline(&hit_on(cell), &by_shape(shape)).unwrap();
    assert_eq!(extent(&outline([0, 0, 0], AIMCAST_BLOCK_SHAPE_OUTLINE)), sixteenths([1, 0, 1, 7, 10, 7]));
    assert_eq!(extent(&outline([3, 0, 0], COLLISION)), sixteenths([54, 0, 6, 58, 24, 10]));
    assert!(outline([0, 0, 0], COLLISION).is_empty() && outline([9, 9, 9], COLLISION).is_empty());
}

#[test]
fn a_hit_on_a_fluid_outlines_the_fluid() {
    let (world, wet) =
        (lone("oak_slab[waterlogged=true]"), AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() });
    let top = |filter: &AimcastFilter| {
        let hit = world.ray_cast(&ray([0.5, 2.0, 0.5], DVec3::NEG_Y, 9.0), filter).unwrap();
        extent(&world.outline(&hit, filter).unwrap()).max.y
    };
    assert_eq!([top(&filter()), top(&wet)], [0.5, f64::from(8.0_f32 / 9.0)]);
}

#[test]
fn edges_are_in_the_worlds_frame() {
    let world = scene_of(AIMCAST_HOST_UNREAL, &[([1, 2, 3], "oak_slab")]);
    let edges = world.outline(&hit_on([1, 2, 3]), &filter()).unwrap();
    assert_eq!(extent(&edges), bounds([100.0, 300.0, 200.0], [200.0, 400.0, 250.0]));
}

#[test]
fn an_entity_is_outlined_whole_and_a_miss_not_at_all() {
    let world = World::new();
    world.add(&Entity::upright(0.5, 2.0, DVec3::X * 20.0)).unwrap();
    world.add(&Entity::dragon(DVec3::ZERO)).unwrap();
    let under = |x: f64| {
        let hit = world.ray_cast(&ray([x, 9.0, 0.0], DVec3::NEG_Y, 20.0), &filter()).unwrap();
        world.outline(&hit, &filter()).unwrap()
    };
    assert_eq!(
        (under(20.0).len(), extent(&under(20.0))),
        (12, bounds([19.75, 0.0, -0.25], [20.25, 2.0, 0.25]))
    );
    assert_eq!(extent(&under(0.0)), bounds([-6.5, 0.0, -8.5], [6.5, 4.0, 7.0]));
    assert!(under(50.0).is_empty());
}

#[test]
fn an_entitys_boxes_have_no_seams_unless_one_is_turned() {
    let (world, mut rng) = (World::new(), Rng::new(2));
    let cube = entities::part(world.cuboid(DVec3::ZERO, DVec3::splat(0.5)).unwrap());
    let at = |x: f64| AimcastPart { position: (DVec3::X * x).into(), ..cube };
    let parts = vec![at(0.0), at(1.0), at(1.5), AimcastPart { rotation: rng.rotation().into(), ..at(2.0) }];
    let entity = world.add(&Entity::of_parts(parts, DVec3::splat(1000.1)).turned(rng.rotation())).unwrap();
    let hit = AimcastHit { kind: AIMCAST_HIT_ENTITY, entity, ..Default::default() };
    let edges = world.outline(&hit, &filter()).unwrap();
    assert_eq!(edges.len(), 24);
    assert_close(length(&edges), 4.0 * (2.5 + 1.0 + 1.0) + 12.0);
}

#[test]
fn a_short_array_gets_the_first_edges_and_says_so() {
    let world = lone("stone");
    let entity = world.add(&Entity::upright(1.0, 1.0, DVec3::ZERO)).unwrap();
    for hit in [hit_on([0, 0, 0]), AimcastHit { kind: AIMCAST_HIT_ENTITY, entity, ..Default::default() }] {
        let (all, more) = world.outline_up_to(&hit, &filter(), 12).unwrap();
        assert_eq!((all.len(), more), (12, false));
        for capacity in [0, 11] {
            assert_eq!(world.outline_up_to(&hit, &filter(), capacity), Ok((all[..capacity].to_vec(), true)));
        }
    }
}
