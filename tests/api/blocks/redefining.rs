//! Registering an id again, in a world that already holds it.

use glam::ivec3;

use super::*;

const BLOCK: u32 = 9;

fn down(world: &World, x: f64, filter: &AimcastFilter) -> Option<f64> {
    let ray = ray([x, 4.0, 0.5], DVec3::NEG_Y, 8.0);
    let hit = world.ray_cast(&ray, filter).unwrap();
    assert_eq!(world.ray_cast_all(&ray, filter, 1).unwrap().0.first().copied().unwrap_or_default(), hit);
    (hit.kind == AIMCAST_HIT_BLOCK).then_some(hit.point.y)
}

#[test]
fn cells_follow_every_change_from_one_block_to_another() {
    const STATES: [&str; 10] = [
        "stone",
        "glass",
        "oak_slab",
        "oak_slab[waterlogged=true]",
        "composter",
        "water",
        "lava[level=4]",
        "cave_air",
        "oak_fence",
        "cobblestone_wall",
    ];
    let filters = [0, COLLISION, AIMCAST_BLOCK_SHAPE_VISUAL].into_iter().flat_map(|shape| {
        [
            (0, AIMCAST_PICK_FLUIDS_NONE),
            (0, AIMCAST_PICK_FLUIDS_WATER),
            (AIMCAST_FILTER_VANILLA_RULE, AIMCAST_PICK_FLUIDS_ANY),
        ]
        .map(|(flags, fluids)| AimcastFilter { flags, fluids, ..by_shape(shape) })
    });
    let answers = |world: &World| -> Vec<_> {
        let rays = [ray([0.5, 4.0, 0.5], DVec3::NEG_Y, 8.0), ray([-3.0, 1.25, 0.5], DVec3::X, 8.0)];
        let cast = |filter: AimcastFilter| {
            let sweep = world.sphere_cast(&rays[0], 0.1, &AimcastFilter { flags: 0, ..filter });
            (rays.map(|ray| world.ray_cast(&ray, &filter)), sweep, world.cell_boxes(IVec3::ZERO, &filter))
        };
        filters.clone().map(cast).collect()
    };
    let placed = |state: &str| {
        let world = World::new();
        world.register_vanilla(BLOCK, state).unwrap();
        world.set_cell(IVec3::ZERO, BLOCK).unwrap();
        world
    };
    for first in STATES {
        for second in STATES {
            // The third change finds the handles that the second left in the palette.
            let world = placed(first);
            for state in [second, "oak_fence", first] {
                world.register_vanilla(BLOCK, state).unwrap();
                assert_eq!(answers(&world), answers(&placed(state)), "{first}, {second}, {state}");
            }
        }
    }
}

#[test]
fn an_override_follows_the_fluid_and_flags_of_its_block() {
    let world = world_with(&[([5, 0, 0], WATER)]);
    world.register_vanilla(BLOCK, "glass").unwrap();
    let cells = [IVec3::ZERO, ivec3(40, 0, 0)];
    cells.iter().for_each(|&cell| world.set_cell(cell, BLOCK).unwrap());
    world.override_cell(cells[0], &Block::outline(&[sixteenths([0, 0, 0, 16, 4, 16])])).unwrap();
    world.override_cell(cells[1], &Block::outline(&[])).unwrap();
    world.override_cell(ivec3(5, 0, 0), &Block::outline(&[])).unwrap();

    let wet = AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() };
    let surface = Some(f64::from(8f32 / 9.0));
    for (state, heights, suffocates) in [
        ("oak_slab[waterlogged=true]", [surface, surface], 0),
        ("stone", [Some(0.25), None], 1),
        ("lava", [surface, surface], 0),
        ("cave_air", [Some(0.25), None], 0),
    ] {
        world.register_vanilla(BLOCK, state).unwrap();
        assert_eq!([0.5, 40.5].map(|x| down(&world, x, &wet)), heights, "{state}");
        assert_eq!(down(&world, 0.5, &filter()), Some(0.25), "{state}");
        assert_eq!(
            world.eye_probe(DVec3::new(0.5, 0.1, 0.5), 0.6).unwrap().is_suffocating,
            suffocates,
            "{state}"
        );
        assert_eq!(down(&world, 5.5, &wet), surface, "another block's override is left alone");
    }
}

#[test]
fn an_override_that_has_ended_is_not_brought_back() {
    let ends: [fn(&World); 4] = [
        |world| world.set_cell(IVec3::ZERO, 0).unwrap(),
        |world| world.load_section(IVec3::ZERO, &[0], &[0; 4096]).unwrap(),
        |world| world.unload_column(0, 0).unwrap(),
        |world| world.clear(AIMCAST_CLEAR_SECTIONS).unwrap(),
    ];
    for end in ends {
        let world = world_with(&[([0, 0, 0], STONE), ([99, 0, 0], SLAB)]);
        let shapes = world.stats().block_shapes;
        world.override_cell(IVec3::ZERO, &Block::outline(&[sixteenths([1, 2, 3, 4, 5, 6])])).unwrap();
        end(&world);
        assert_eq!(world.stats().block_shapes, shapes);
        world.register_vanilla(STONE, "water").unwrap();
        assert_eq!(down(&world, 0.5, &AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() }), None);
    }
}
