//! Registering, loading, setting and unloading.

use glam::ivec3;

use super::*;

fn cells_of(world: &World, section: IVec3) -> Vec<u32> {
    (0..4096)
        .map(|index| world.cell(section * 16 + ivec3(index & 15, index >> 8, index >> 4 & 15)).unwrap())
        .collect()
}

fn pack(entries: &[u32], bits: u32) -> Vec<u64> {
    let word = |run: &[u32]| run.iter().rev().fold(0, |word, &entry| word << bits | u64::from(entry));
    entries.chunks(64 / bits as usize).map(word).collect()
}

#[test]
fn omitted_shapes_take_their_defaults() {
    let world = world_with(&[]);
    let (post, tall) = (vec![sixteenths([6, 0, 6, 10, 16, 10])], vec![sixteenths([6, 0, 6, 10, 24, 10])]);
    let shapes = [0, 1, 2, 3, 4, 5].map(|kind| world.block_boxes(FENCE, kind).unwrap());
    assert_eq!(shapes, [post.clone(), tall.clone(), vec![], tall.clone(), post, tall]);
}

#[test]
fn equal_shapes_are_stored_once_and_freed_with_their_last_user() {
    let world = World::new();
    (1..=1000).for_each(|id| world.register(id * 4_000_000, &Block::cube()).unwrap());
    world.register(7, &Block::outline(&[sixteenths([0, 0, 0, 16, 8, 16])])).unwrap();
    assert_eq!((world.stats().blocks, world.stats().block_shapes), (1001, 2));
    world.register(7, &Block::cube()).unwrap();
    assert_eq!((world.stats().blocks, world.stats().block_shapes), (1001, 1));
}

#[test]
fn every_form_of_a_section_loads_the_same_cells() {
    let (world, mut rng) = (World::new(), Rng::new(1));
    (1..=5000).for_each(|id| world.register(id, &Block::cube()).unwrap());
    for (count, bits) in [(2, 4), (16, 4), (17, 5), (200, 8), (257, 9), (4096, 12)] {
        let palette: Vec<u32> = (0..count).map(|_| rng.below(5001) as u32).collect();
        let indices: Vec<u32> = (0..4096).map(|_| rng.below(count) as u32).collect();
        let ids: Vec<u32> = indices.iter().map(|&index| palette[index as usize]).collect();
        let narrow = |entries: &[u32]| std::array::from_fn(|cell| entries[cell] as u16);

        world.load_section(ivec3(-1, 0, 0), &palette, &narrow(&indices)).unwrap();
        world.load_section(ivec3(0, -1, 0), &[], &narrow(&ids)).unwrap();
        world.load_packed(ivec3(0, 0, -1), &palette, bits, &pack(&indices, bits)).unwrap();
        world.load_packed(ivec3(0, 0, 0), &[], 15, &pack(&ids, 15)).unwrap();
        world.load_packed(ivec3(1, 0, 0), &[], 32, &pack(&ids, 32)).unwrap();
        for section in [IVec3::NEG_X, IVec3::NEG_Y, IVec3::NEG_Z, IVec3::ZERO, IVec3::X] {
            assert!(cells_of(&world, section) == ids, "{count} blocks at {section}");
        }
    }
    world.load_packed(IVec3::ZERO, &[9], 0, &[]).unwrap();
    check(unsafe { aimcast_section_load(world.handle(), &IVec3::X.into(), &9, 1, std::ptr::null()) })
        .unwrap();
    assert!(cells_of(&world, IVec3::ZERO) == [9; 4096] && cells_of(&world, IVec3::X) == [9; 4096]);
}

#[test]
fn cells_keep_their_ids_while_the_palette_grows_and_is_repacked() {
    let (world, mut rng) = (World::new(), Rng::new(2));
    (1..=20_000).for_each(|id| world.register(id, &Block::default()).unwrap());
    let mut ids = vec![0; 4096];
    for variety in [3, 40, 700, 20_000, 3] {
        for _ in 0..12_000 {
            let (index, id) = (rng.int(0, 4095), rng.below(variety) as u32);
            world.set_cell(ivec3(index & 15, index >> 8, index >> 4 & 15), id).unwrap();
            ids[index as usize] = id;
        }
        assert!(cells_of(&world, IVec3::ZERO) == ids, "{variety} blocks");
    }
}

#[test]
fn unloading_a_column_leaves_its_neighbours_and_returns_its_memory() {
    let world = world_with(&[]);
    let empty = world.stats();
    let column = [-999_999_999, -64, 0, 15, 300, 999_999_999].map(|y| ivec3(-1, y, 20));
    column.iter().for_each(|&cell| world.set_cell(cell, FENCE).unwrap());
    world.set_cell(ivec3(0, 0, 20), STONE).unwrap();
    assert_eq!(world.stats().sections, 6);

    world.unload_column(-1, 1).unwrap();
    assert_eq!(column.map(|cell| world.cell(cell).unwrap()), [0; 6]);
    assert_eq!((world.cell(ivec3(0, 0, 20)), world.stats().sections), (Ok(STONE), 1));
    world.unload_section(ivec3(0, 0, 1)).unwrap();
    assert_eq!(world.stats(), empty);
}

#[test]
fn sections_of_air_take_next_to_no_memory() {
    let world = World::new();
    (0..4096).for_each(|index| {
        world.load_packed(ivec3(index & 15, index >> 8, index >> 4 & 15), &[0], 0, &[]).unwrap()
    });
    assert_eq!(world.stats().sections, 4096);
    assert!(world.stats().block_bytes < 4096 * 16);
}

#[test]
fn an_override_lasts_until_the_cell_changes_and_leaves_nothing_behind() {
    let (world, cell) = (world_with(&[([0, 15, 0], STONE)]), ivec3(0, 15, 0));
    let top = || {
        20.0 - world
            .ray_cast(&ray([0.5, 20.0, 0.5], [0.0, -1.0, 0.0], 9.0), &by_shape(COLLISION))
            .unwrap()
            .distance
    };
    let open = |height| {
        world.override_cell(cell, &Block::outline(&[sixteenths([0, 0, 0, 16, height, 16])])).unwrap()
    };
    let shapes = world.stats().block_shapes;
    let endings: [&dyn Fn(); 3] = [
        &|| world.override_cell(cell, &Block::default()).unwrap(),
        &|| world.set_cell(cell, STONE).unwrap(),
        &|| world.load_packed(IVec3::ZERO, &[STONE], 0, &[]).unwrap(),
    ];
    for end in endings {
        for height in 17..=24 {
            open(height);
            assert_eq!((top(), world.cell(cell)), (15.0 + f64::from(height) / 16.0, Ok(STONE)));
        }
        end();
        assert_eq!((top(), world.stats().block_shapes), (16.0, shapes));
    }
    open(20);
    world.clear(AIMCAST_CLEAR_SECTIONS).unwrap();
    assert_eq!((world.stats().block_shapes, world.stats().sections), (shapes, 0));
}

#[test]
fn clearing_the_blocks_forgets_their_ids() {
    let world = world_with(&[([0, 0, 0], STONE)]);
    world.clear(AIMCAST_CLEAR_BLOCK_TYPES).unwrap();
    assert_eq!(world.stats(), World::new().stats());
    assert_refused(world.set_cell(IVec3::ZERO, STONE), AIMCAST_UNKNOWN_ID, "block 1 is not registered");
}
