//! What a box overlaps.

use super::*;

fn player_at(feet: [f64; 3]) -> AimcastBox {
    bounds(DVec3::from(feet) - dvec3(0.3, 0.0, 0.3), DVec3::from(feet) + dvec3(0.3, 1.8, 0.3))
}

fn collides(world: &World, feet: [f64; 3]) -> bool {
    world.overlap_any(&player_at(feet), &by_shape(COLLISION)).unwrap()
}

#[test]
fn resting_on_or_against_a_block_is_not_overlapping_it() {
    let slab = lone("oak_slab");
    assert_eq!([0.5, 0.5 - 1e-9, 0.499].map(|y| collides(&slab, [0.5, y, 0.5])), [false, false, true]);
    assert_eq!([1.3, 1.299].map(|x| collides(&slab, [x, 0.0, 0.5])), [false, true]);
}

#[test]
fn a_box_overlaps_a_cube_on_any_side_once_it_is_in_by_the_tolerance() {
    for cell in [0, 30_000_000, -1_000_000_000] {
        let (world, center) = (scene(&[([cell; 3], "stone")]), DVec3::splat(f64::from(cell) + 0.5));
        for side in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            // The second box has no thickness.
            for (depth, thickness) in
                [0.0, 4e-8, 4e-7].into_iter().flat_map(|depth| [(depth, 2.0), (depth, 0.0)])
            {
                let near = center + side * (0.5 - depth);
                let region = bounds(near.min(near + side * thickness), near.max(near + side * thickness));
                assert_eq!(world.overlap_any(&region, &filter()), Ok(depth > 1e-7), "{region:?}");
                assert_eq!(world.overlap_all(&region, &filter(), 0).unwrap().1, depth > 1e-7, "{region:?}");
            }
        }
    }
}

#[test]
fn a_fence_is_overlapped_from_the_cell_above_and_a_flower_not_at_all() {
    assert_eq!([1.49, 1.5].map(|y| collides(&lone("oak_fence"), [0.5, y, 0.5])), [true, false]);
    assert!(!collides(&lone("poppy"), [0.5, 0.0, 0.5]));
    assert_eq!(lone("poppy").overlap_any(&player_at([0.5, 0.0, 0.5]), &filter()), Ok(true));
}

#[test]
fn a_fluid_counts_by_the_filter_and_after_its_block() {
    let world = lone("oak_slab[waterlogged=true]");
    let flags = |y, fluids| -> Vec<u32> {
        let hits = world.overlap_all(&player_at([0.5, y, 0.5]), &AimcastFilter { fluids, ..filter() }, 4);
        hits.unwrap().0.iter().map(|hit| hit.flags).collect()
    };
    assert_eq!(flags(0.4, AIMCAST_PICK_FLUIDS_ANY), [0]);
    assert_eq!(flags(0.6, AIMCAST_PICK_FLUIDS_ANY), [AIMCAST_HIT_FLAG_FLUID]);
    assert!(
        flags(0.9, AIMCAST_PICK_FLUIDS_ANY).is_empty() && flags(0.6, AIMCAST_PICK_FLUIDS_NONE).is_empty()
    );
}

#[test]
fn entities_are_overlapped_by_their_shapes_and_not_their_bounds() {
    let world = World::new();
    let corners = [DVec3::X, DVec3::Y, DVec3::Z];
    for shape in [
        world.sphere(DVec3::ZERO, 0.7),
        world.capsule(DVec3::NEG_Y, DVec3::ZERO, 0.7),
        world.hull(&[&corners[..], &[DVec3::ZERO]].concat()),
        world.mesh(&corners.map(|corner| corner.to_array().map(|value| value as f32)), &[[0, 1, 2]]),
    ] {
        let id = world.add(&Entity::new(shape.unwrap(), DVec3::ZERO)).unwrap();
        let from = |least: f64| world.overlap_any(&bounds([least; 3], [2.0; 3]), &filter()).unwrap();
        assert_eq!([0.3, 0.45].map(from), [true, false]);
        world.remove(&[id]).unwrap();
    }
}

#[test]
fn cells_come_in_order_and_then_entities_by_user_data() {
    let world = scene(&[([1, 0, 0], "stone"), ([0, 0, 1], "dirt"), ([0, 1, 0], "sand")]);
    world.add(&Entity::upright(1.0, 1.0, DVec3::ZERO).user_data(20)).unwrap();
    world.add(&Entity::dragon(DVec3::ZERO).user_data(10)).unwrap();
    world.add(&Entity::upright(1.0, 1.0, DVec3::ZERO).flags(AIMCAST_ENTITY_DISABLED)).unwrap();
    let all = [(1, 0, 0), (2, 0, 0), (3, 0, 0), (0, 10, 2), (0, 20, 0)];
    for capacity in 0..7 {
        let (hits, more) = world.overlap_all(&bounds([0.0; 3], [2.0; 3]), &filter(), capacity).unwrap();
        let found: Vec<_> = hits.iter().map(|hit| (hit.block, hit.user_data, hit.part)).collect();
        assert_eq!((&found[..], more), (&all[..capacity.min(5)], capacity < 5));
    }
}

#[test]
fn a_short_list_of_entities_is_the_start_of_the_whole_list() {
    let (mut rng, world) = (Rng::new(7), scene(&[]));
    for _ in 0..60 {
        world.add(&Entity::dragon(rng.point(-9.0, 9.0)).user_data(rng.below(20) as u64)).unwrap();
    }
    for flags in [0, AIMCAST_FILTER_EACH_PART] {
        let (region, filter) = (bounds([-4.0; 3], [4.0; 3]), AimcastFilter { flags, ..filter() });
        let (all, more) = world.overlap_all(&region, &filter, 480).unwrap();
        assert!(all.len() > 20 && !more);
        for capacity in 1..=all.len() {
            let expected = (all[..capacity].to_vec(), capacity < all.len());
            assert_eq!(world.overlap_all(&region, &filter, capacity).unwrap(), expected);
        }
    }
}

#[test]
fn a_box_around_sixty_million_cells_returns_at_once() {
    let world = lone("stone");
    world.register_vanilla(2, "oak_fence").unwrap();
    for index in 0..25 * 25 * 25 {
        let section = IVec3::new(index % 25, index / 25 % 25, index / 625) - 12;
        check(unsafe { aimcast_section_load(world.handle(), &section.into(), &1, 1, std::ptr::null()) })
            .unwrap();
    }
    world.set_cell(IVec3::splat(1_000_000_000), 2).unwrap();
    // Visiting every cell this many times would take minutes.
    for _ in 0..200 {
        let everything = bounds([-1e13; 3], [1e13; 3]);
        assert_eq!(world.overlap_any(&everything, &by_shape(COLLISION)), Ok(true));
        let (hits, more) = world.overlap_all(&everything, &by_shape(COLLISION), 100).unwrap();
        assert_eq!((hits[99].cell.into(), more), (IVec3::new(-93, -192, -192), true));
    }
}

#[test]
fn it_lists_what_testing_every_cell_would_in_any_hosts_frame() {
    let mut rng = Rng::new(8);
    let states =
        ["stone", "oak_fence[east=true]", "bamboo", "piston_head[facing=up]", "piston_head", "poppy"];
    for (host, centre) in [(AIMCAST_HOST_MINECRAFT, 0), (AIMCAST_HOST_UNREAL, 256), (AIMCAST_HOST_UNITY, -64)]
    {
        let mut cells: Vec<_> = (0..900).map(|_| [0; 3].map(|_| centre + rng.int(-9, 9))).collect();
        cells.sort_unstable_by_key(|&[x, y, z]| [y, z, x]);
        cells.dedup();
        let world = scene_of(host, &cells.iter().map(|&cell| (cell, rng.pick(&states))).collect::<Vec<_>>());
        let scale = world_desc(host).cell_size;
        for shape in [AIMCAST_BLOCK_SHAPE_OUTLINE, COLLISION] {
            let filter = by_shape(shape);
            let boxes: Vec<_> =
                cells.iter().map(|&cell| world.cell_boxes(cell.into(), &filter).unwrap()).collect();
            for _ in 0..500 {
                let min = (rng.point(-12.0, 9.0) + f64::from(centre)) * scale;
                let largest = rng.pick(&[0.5, 3.0, 20.0]);
                let max = min + rng.point(0.0, largest) * scale;
                let is_in =
                    |each: &AimcastBox| (min.cmplt(each.max.into()) & max.cmpgt(each.min.into())).all();
                let wanted = cells.iter().zip(&boxes).filter(|(_, boxes)| boxes.iter().any(is_in));
                let wanted: Vec<_> = wanted.map(|(&cell, _)| IVec3::from(cell)).collect();

                let capacity = rng.pick(&[1, 3, 20, 1000]);
                let (hits, more) = world.overlap_all(&bounds(min, max), &filter, capacity).unwrap();
                let found: Vec<IVec3> = hits.iter().map(|hit| hit.cell.into()).collect();
                assert_eq!(
                    (&found[..], more),
                    (&wanted[..capacity.min(wanted.len())], wanted.len() > capacity)
                );
                assert_eq!(world.overlap_any(&bounds(min, max), &filter), Ok(!wanted.is_empty()));
            }
        }
    }
}
