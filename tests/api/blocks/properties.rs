//! The fast paths, held to brute force and to each other in random worlds that keep changing.

use std::collections::BTreeMap;

use glam::{DVec2, dvec2, ivec3};

use super::model::{Scene, ray_distance, sweep_distance};
use super::*;

/// Checks the closest hit and all hits of a cast against the distance of each box.
fn check_cast(
    scene: &Scene,
    ray: &AimcastRay,
    radius: f64,
    filter: &AimcastFilter,
    boxes: &[(IVec3, [DVec3; 2])],
) -> bool {
    let mut wanted = BTreeMap::<[i32; 3], f64>::new();
    for &(cell, corners) in boxes {
        if let Some(distance) =
            if radius == 0.0 { ray_distance(ray, corners) } else { sweep_distance(ray, radius, corners) }
        {
            wanted.entry(cell.into()).and_modify(|least| *least = least.min(distance)).or_insert(distance);
        }
    }
    let (hits, more) = scene.world.sphere_cast_all(ray, radius, filter, wanted.len() + 1).unwrap();
    let context = || format!("{ray:?} radius {radius}\nwanted {wanted:?}\ngot {hits:?}");
    assert!(
        !more && hits.len() == wanted.len() && hits.is_sorted_by_key(|hit| hit.distance),
        "{}",
        context()
    );
    for hit in &hits {
        let distance = wanted.get(&IVec3::from(hit.cell).to_array());
        assert!(distance.is_some_and(|distance| (distance - hit.distance).abs() < 1e-6), "{}", context());
    }

    let closest = hits.first().copied().unwrap_or_default();
    assert_eq!(scene.world.sphere_cast(ray, radius, filter), Ok(closest), "{}", context());
    assert_eq!(
        scene.world.sphere_cast_all(ray, radius, filter, 2),
        Ok((hits[..hits.len().min(2)].to_vec(), hits.len() > 2))
    );
    if radius == 0.0 {
        assert_eq!(scene.world.ray_cast_any(ray, filter), Ok(!hits.is_empty()), "{}", context());
        assert_eq!(scene.world.ray_cast_batch(&[*ray], filter), Ok(vec![closest]));
    }
    !hits.is_empty()
}

fn check_casts(seeds: std::ops::Range<u64>, on_lattice: bool, radii: &[f64]) {
    let (mut casts, mut hits) = (0, 0);
    for seed in seeds {
        let mut scene = Scene::new(seed);
        for _ in 0..6 {
            (0..25).for_each(|_| scene.edit());
            let filter = scene.random_filter();
            let boxes = scene.boxes(&filter);
            for _ in 0..60 {
                let (ray, radius) = (scene.random_ray(on_lattice), scene.rng.pick(radii));
                hits += usize::from(check_cast(&scene, &ray, radius, &filter, &boxes));
                casts += 1;
            }
        }
    }
    assert!(hits * 10 > casts, "only {hits} of {casts} casts hit anything");
}

#[test]
fn rays_agree_with_brute_force() {
    check_casts(0..60, false, &[0.0]);
}

#[test]
fn rays_along_edges_and_through_corners_agree_with_brute_force() {
    check_casts(100..160, true, &[0.0]);
}

#[test]
fn sweeps_agree_with_brute_force() {
    check_casts(200..220, false, &[0.01, 0.4, 1.7, 9.0]);
}

#[test]
fn a_rectangle_of_pixels_agrees_with_picking_each() {
    let mut hits = 0;
    for seed in 300..360 {
        let mut scene = Scene::new(seed);
        let (view, filter) = (scene.random_ray(seed % 4 == 0), scene.random_filter());
        let camera: AimcastCamera =
            filled(|camera, size| unsafe { aimcast_camera_init(camera, size, (seed % 2) as u32) }).unwrap();
        let camera = AimcastCamera {
            lens: scene.rng.pick(&[
                AIMCAST_LENS_VERTICAL_FOV,
                AIMCAST_LENS_ORTHOGRAPHIC,
                AIMCAST_LENS_EQUAL_ANGLE,
            ]),
            position: view.origin,
            forward: view.direction,
            up: scene.rng.direction().into(),
            fov: scene.rng.pick(&[3.0, 70.0, 170.0]),
            viewport_size: dvec2(61.0, 43.0).into(),
            far_distance: view.max_distance,
            ..camera
        };
        let frame = scene.world.pick_rect(&camera, &queries::pixel_rows(61, 0, 43), &filter).unwrap();
        let planes = scene.world.pick_planes(&camera, &queries::pixel_rows(61, 0, 43), &filter).unwrap();
        for (index, hit) in frame.into_iter().enumerate() {
            let distance = if hit.kind == AIMCAST_HIT_NONE { f64::INFINITY } else { hit.distance };
            assert_eq!(planes[index], (distance, hit.block, hit.entity), "seed {seed}, sample {index}");
            let pixel = DVec2::new((index % 61) as f64, (index / 61) as f64) + 0.5;
            assert_eq!(scene.world.pick(&camera, pixel, &filter), Ok(hit), "seed {seed}, pixel {pixel}");
            hits += usize::from(hit.kind != AIMCAST_HIT_NONE);
        }
    }
    assert!(hits > 5000, "only {hits} pixels hit anything");
}

#[test]
fn a_turned_and_scaled_grid_gives_the_same_cells() {
    let (origin, size) = (DVec3::new(64.0, -32.0, 8.0), 4.0);
    let turn = |v: DVec3| DVec3::new(-v.y, v.z, -v.x);
    let placed = World::with_desc(&AimcastWorldDesc {
        grid_east_axis: AIMCAST_AXIS_MINUS_Z,
        grid_up_axis: AIMCAST_AXIS_MINUS_X,
        grid_south_axis: AIMCAST_AXIS_Y,
        grid_origin: origin.into(),
        cell_size: size,
        ..world_desc(AIMCAST_HOST_MINECRAFT)
    });
    let (worlds, mut rng) = ([World::new(), placed.unwrap()], Rng::new(4));
    worlds
        .iter()
        .for_each(|world| world.register(1, &Block::outline(&[sixteenths([1, 2, 3, 12, 20, 16])])).unwrap());
    for _ in 0..300 {
        let cell = ivec3(rng.int(-6, 6), rng.int(-6, 6), rng.int(-6, 6));
        worlds.iter().for_each(|world| world.set_cell(cell, 1).unwrap());
    }
    for _ in 0..2000 {
        let (from, direction, radius) = (rng.point(-8.0, 8.0), rng.direction(), rng.pick(&[0.0, 0.3]));
        let plain = worlds[0].sphere_cast(&ray(from, direction, 6.0), radius, &filter()).unwrap();
        let moved = ray(origin + turn(from) * size, turn(direction), 6.0 * size);
        let hit = worlds[1].sphere_cast(&moved, radius * size, &filter()).unwrap();
        assert_eq!((hit.kind, hit.cell, hit.face), (plain.kind, plain.cell, plain.face));
        if hit.kind == AIMCAST_HIT_BLOCK {
            assert!((hit.distance - plain.distance * size).abs() < 1e-9);
            assert_near(hit.point, (origin + turn(plain.point.into()) * size).into());
            assert_near(hit.normal, turn(plain.normal.into()).into());
        }
    }
}
