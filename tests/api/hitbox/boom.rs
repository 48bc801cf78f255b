//! How far a third-person camera may draw back.

use super::*;

const EYE: DVec3 = DVec3::splat(0.5);

fn back() -> AimcastRay {
    ray(EYE, DVec3::X, 4.0)
}

fn by_rays(world: &World) -> f64 {
    world.boom(&back(), AIMCAST_BOOM_RAYS, 0.1, &filter()).unwrap()
}

fn by_sphere(world: &World, filter: &AimcastFilter) -> f64 {
    world.boom(&back(), AIMCAST_BOOM_SPHERE, 0.25, filter).unwrap()
}

/// From the eye to where a corner's ray meets a wall that is `gap` behind it.
fn slanted(gap: f64) -> f64 {
    dvec3(gap, 0.1, 0.1).length()
}

#[test]
fn a_wall_stops_the_camera_at_the_distance_from_the_eye_to_a_rays_hit() {
    assert_eq!(by_rays(&World::new()), 4.0);
    assert_close(by_rays(&scene(&[([3, 0, 0], "stone")])), slanted(2.5));
    assert_close(by_sphere(&scene(&[([3, 0, 0], "stone")]), &filter()), 2.25);
}

#[test]
fn the_camera_passes_through_glass_bars_snow_and_water() {
    for state in ["glass", "tinted_glass", "red_stained_glass", "iron_bars", "powder_snow", "water", "poppy"]
    {
        let world = scene(&[([2, 0, 0], state)]);
        assert_eq!([by_rays(&world), by_sphere(&world, &filter())], [4.0; 2], "{state}");
    }
}

#[test]
fn the_camera_clears_a_fence_that_a_body_would_not_and_meets_all_of_soul_sand() {
    let level = |y: f64, state| {
        scene(&[([2, 0, 0], state)]).boom(
            &ray([0.5, y, 0.5], DVec3::X, 4.0),
            AIMCAST_BOOM_SPHERE,
            0.0,
            &filter(),
        )
    };
    assert_eq!(level(1.25, "oak_fence"), Ok(4.0));
    assert_eq!(level(0.95, "soul_sand"), Ok(1.5));
}

#[test]
fn each_of_the_four_outer_lines_can_stop_it_and_a_thin_bar_between_them_cannot() {
    let behind = |y: i32, z: i32| {
        let world = World::new();
        world.register(1, &Block::outline(&[sixteenths([0, y, z, 16, y + 2, z + 2])])).unwrap();
        world.set_cell(IVec3::X * 2, 1).unwrap();
        by_rays(&world)
    };
    for (y, z) in [(5, 5), (5, 9), (9, 5), (9, 9)] {
        assert_close(behind(y, z), slanted(1.5));
    }
    assert_eq!(behind(7, 7), 4.0);
}

#[test]
fn entities_stop_the_sphere_by_the_filter_and_never_the_rays() {
    let world = World::new();
    let player = [world.add(&Entity::upright(0.6, 1.8, EYE.with_y(-1.0))).unwrap()];
    world.add(&Entity::upright(1.0, 1.0, dvec3(3.0, 0.0, 0.5))).unwrap();
    assert_eq!(by_rays(&world), 4.0);
    assert_eq!(by_sphere(&world, &filter()), 0.0);
    assert_close(
        by_sphere(&world, &AimcastFilter { ignore: player.as_ptr(), ignore_count: 1, ..filter() }),
        1.75,
    );
    assert_eq!(by_sphere(&world, &AimcastFilter { layers: 0, ..filter() }), 4.0);
}

#[test]
fn a_mesh_stops_the_sphere() {
    let world = World::new();
    let wall = world.mesh(&[[0.0, -5.0, -5.0], [0.0, 5.0, -5.0], [0.0, 0.0, 5.0]], &[[0, 1, 2]]).unwrap();
    world.add(&Entity::new(wall, DVec3::X * 2.0)).unwrap();
    assert_close(by_sphere(&world, &filter()), 1.25);
}

#[test]
fn unreal_gets_the_same_distances_in_centimetres() {
    let mut rng = Rng::new(5);
    let states = ["stone", "oak_stairs", "oak_fence", "glass", "hopper"];
    let cells: Vec<_> = (0..150).map(|_| ([0; 3].map(|_| rng.int(-4, 4)), rng.pick(&states))).collect();
    let (minecraft, unreal) = (scene(&cells), scene_of(AIMCAST_HOST_UNREAL, &cells));
    for _ in 0..1000 {
        let (eye, way) = (rng.point(-3.0, 3.0), rng.direction());
        for method in [AIMCAST_BOOM_RAYS, AIMCAST_BOOM_SPHERE] {
            let metres = minecraft.boom(&ray(eye, way, 4.0), method, 0.1, &filter()).unwrap();
            let centimetres =
                unreal.boom(&ray(in_unreal(eye), in_unreal(way), 400.0), method, 10.0, &filter());
            assert_close(centimetres.unwrap() / 100.0, metres);
        }
    }
}
