//! Touch picking.

use glam::IVec3;

use crate::scene::*;

const MIDDLE: DVec2 = dvec2(960.0, 540.0);

fn tap(scene: &mut Scene, pixel: DVec2, radius: f64) -> AimcastTouch {
    scene.aim.touch(&scene.world, pixel, radius).unwrap()
}

/// A ball that is `pixels` across, at `pixel` and `distance`.
fn speck(scene: &Scene, pixel: DVec2, distance: f64, pixels: f64) -> AimcastEntity {
    let at = |pixel| {
        let ray = pixel_ray(&scene.aim.camera, pixel).unwrap();
        DVec3::from(ray.origin) + DVec3::from(ray.direction) * distance
    };
    scene.ball(at(pixel), at(pixel).distance(at(pixel + DVec2::Y * pixels / 2.0)))
}

#[test]
fn a_three_pixel_target_is_found_at_any_distance_under_either_lens() {
    for lens in [AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC] {
        for distance in [1.0, 3.7, 60.0, 1e5] {
            let mut scene = Scene::new();
            scene.aim.camera.lens = lens;
            let target = speck(&scene, MIDDLE, distance, 3.0);
            let finger = MIDDLE + dvec2(12.0, -16.0);
            let touch = tap(&mut scene, finger, 19.0);
            assert_eq!((touch.entity, touch.is_exact), (target, 0));
            assert_close(touch.pixel_distance, 18.5, 1e-3);
            assert_eq!(tap(&mut scene, finger, 18.0), AimcastTouch::default());
            assert_eq!(tap(&mut scene, MIDDLE, 0.0).is_exact, 1);
        }
    }
}

#[test]
fn an_exact_hit_comes_first_and_then_the_nearest_outline() {
    let mut scene = Scene::new();
    let (large, small) =
        (speck(&scene, MIDDLE, 50.0, 200.0), speck(&scene, MIDDLE + DVec2::X * 115.0, 5.0, 4.0));
    let picks = [98.0, 105.0, 108.0].map(|x| tap(&mut scene, MIDDLE + DVec2::X * x, 40.0).entity);
    assert_eq!(picks, [large, large, small]);
}

#[test]
fn the_ground_behind_does_not_steal_the_touch_and_a_wall_in_front_does() {
    let mut scene = Scene::new();
    scene.aim.camera.position = dvec3(0.5, 0.5, 0.0).into();
    scene.world.register(1, &Block::cube()).unwrap();
    scene.world.set_cell(IVec3::new(0, 0, 12), 1).unwrap();
    let target = speck(&scene, MIDDLE, 10.0, 3.0);
    assert_eq!(tap(&mut scene, MIDDLE + 10.0, 30.0).entity, target);
    scene.world.set_cell(IVec3::new(0, 0, 5), 1).unwrap();
    assert_eq!([0.0, 10.0].map(|offset| tap(&mut scene, MIDDLE + offset, 30.0).entity), [0, 0]);
}

#[test]
fn a_target_whose_near_edge_is_covered_is_found_by_what_shows() {
    let mut scene = Scene::new();
    scene.aim.filter.layers = 2;
    let target = scene.add(scene.ball_at((0.0, 0.0, 10.0), 0.1).with(|desc| desc.layers = 2));
    scene.wall((1.02, 0.0, 5.0), (1.0, 1.0, 0.01));
    let touch = tap(&mut scene, MIDDLE + DVec2::X * 20.0, 30.0);
    assert_eq!(touch.entity, target);
    // The wall's edge is 0.02 to the side at a depth of 5, and the focal length is 935.3 pixels.
    assert_close(touch.pixel_distance, 20.0 - 0.02 / 5.01 * 935.3 + 0.1, 0.1);
}

#[test]
fn nothing_is_picked_behind_the_camera_or_past_its_far_distance() {
    let mut scene = Scene::new();
    scene.ball((0.0, 0.0, -5.0), 0.5);
    let target = speck(&scene, MIDDLE, 100.0, 3.0);
    assert_eq!([30.0, 1e6].map(|radius| tap(&mut scene, MIDDLE + 10.0, radius).entity), [target; 2]);
    scene.aim.camera.far_distance = 90.0;
    assert_eq!([30.0, 1e6].map(|radius| tap(&mut scene, MIDDLE + 10.0, radius).entity), [0; 2]);
}

/// At the edge of a wide view, the least angle is several pixels from the fewest pixels.
#[test]
fn the_distance_to_a_box_is_that_to_its_projected_edges_anywhere_on_screen() {
    let mut rng = Rng::new(7);
    let mut compared = 0;
    for _ in 0..1500 {
        let mut scene = Scene::new();
        scene.aim.camera.lens =
            rng.pick(&[AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC]);
        scene.aim.camera.fov = 90.0;
        let pixel = dvec2(rng.range(0.0, 1920.0), rng.range(0.0, 1080.0));
        let ray = pixel_ray(&scene.aim.camera, pixel).unwrap();
        let center = DVec3::from(ray.origin) + DVec3::from(ray.direction) * rng.range(10.0, 40.0);
        let (half, rotation) = (rng.point(0.02, 0.6), rng.rotation());
        scene.add(Entity::new(scene.world.cuboid(DVec3::ZERO, half).unwrap(), center).turned(rotation));

        let finger = pixel + rng.point(-90.0, 90.0).truncate();
        let corner = |index: usize| {
            let signs = DVec3::from_array([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }));
            DVec2::from(project(&scene.aim.camera, center + rotation * (half * signs)).unwrap().pixel)
        };
        let edges = (0..8).flat_map(|index| [1, 2, 4].map(|bit| (corner(index), corner(index ^ bit))));
        let gaps = edges.map(|(a, b)| {
            finger.distance(a.lerp(b, ((finger - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
        });
        let wanted = gaps.fold(f64::INFINITY, f64::min);
        let touch = tap(&mut scene, finger, wanted + 0.05);
        assert_ne!(touch.entity, 0, "{wanted}: {:?}", tap(&mut scene, finger, 500.0));
        if touch.is_exact == 0 {
            assert_close(touch.pixel_distance, wanted, 0.01);
            compared += 1;
        }
    }
    assert!(compared > 1000);
}

/// The search, with its stretches and its skipping of losers, against touching each entity alone.
#[test]
fn in_a_crowd_the_winner_is_the_one_that_is_nearest_alone() {
    let mut rng = Rng::new(9);
    let mut found = 0;
    for _ in 0..200 {
        let mut scene = Scene::new();
        (scene.aim.camera.lens, scene.aim.camera.fov) = (rng.int(0, 3) as u32, 80.0);
        let finger = dvec2(rng.range(0.0, 1920.0), rng.range(0.0, 1080.0));
        for layer in 0..32 {
            let (pixel, distance) =
                (finger + rng.point(-90.0, 90.0).truncate(), libm::exp(rng.range(0.0, 7.0)));
            let entity = speck(&scene, pixel, distance, rng.range(1.0, 40.0));
            let change = Entity::of_parts(Vec::new(), DVec3::ZERO).with(|desc| desc.layers = 1 << layer);
            scene.world.update(entity, &change, AIMCAST_UPDATE_LAYERS).unwrap();
        }
        let radius = rng.range(0.0, 60.0);
        let together = tap(&mut scene, finger, radius);
        let alone = (0..32).map(|layer| {
            scene.aim.filter.layers = 1 << layer;
            // So wide a finger is searched for everywhere.
            tap(&mut scene, finger, 5000.0).pixel_distance
        });
        let least = alone.fold(f64::INFINITY, f64::min);
        assert_eq!(
            (together.entity != 0).then_some(together.pixel_distance),
            (least <= radius).then_some(least)
        );
        found += usize::from(together.entity != 0);
    }
    assert!((100..200).contains(&found));
}
