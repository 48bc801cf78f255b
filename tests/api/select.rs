//! Box selection, held to the pixel rays of the same camera.

use aimcast_tools::camera::{camera, looking, pixel_ray};
use aimcast_tools::*;
use glam::{DMat4, DVec2, DVec3, DVec4, dvec2, dvec3};

const MIDDLE: DVec2 = dvec2(960.0, 540.0);

/// More than any scene here has.
const ALL: usize = 64;

fn selected(world: &World, camera: &AimcastCamera, [start, end]: [DVec2; 2]) -> Vec<u64> {
    let (hits, more) = world.select_rect(camera, start, end, &filter(), ALL).unwrap();
    assert!(!more);
    hits.iter().map(|hit| hit.user_data).collect()
}

/// The user data of all that a pixel's ray passes through, in ascending order.
fn under(world: &World, camera: &AimcastCamera, pixel: DVec2) -> Vec<u64> {
    let Ok(ray) = pixel_ray(camera, pixel) else { return Vec::new() };
    let hits = world.ray_cast_all(&ray, &filter(), ALL).unwrap().0;
    let mut found: Vec<_> = hits.iter().map(|hit| hit.user_data).collect();
    found.sort_unstable();
    found
}

/// A perspective or parallel matrix that is off centre, sheared and bobbing. Its near plane is oblique, and may be
/// behind the eye.
fn any_matrix(rng: &mut Rng) -> DMat4 {
    let (w, zoom) = rng.pick(&[(DVec4::NEG_Z, 1.0), (DVec4::NEG_Z, 1.0), (DVec4::W, 0.1)]);
    let mut skew = || rng.range(-0.3, 0.3);
    let x = DVec4::new(0.7, skew(), 0.0, 0.0) * zoom + w * skew();
    let y = DVec4::Y * (1.3 * zoom) + w * skew();
    let near = DVec4::new(skew(), skew(), -1.0, -rng.range(-3.0, 6.0));
    let bob = DMat4::from_rotation_translation(rng.rotation(), rng.point(-0.2, 0.2));
    DMat4::from_cols(x, y, near, w).transpose() * bob
}

fn any_camera(rng: &mut Rng, position: DVec3) -> AimcastCamera {
    let lens = rng.pick(&[0, 1, 2, 3, 3, 4, 4]);
    AimcastCamera {
        lens,
        flags: rng.int(0, 7) as u32,
        position: position.into(),
        forward: rng.direction().into(),
        up: rng.direction().into(),
        fov: rng.range(20.0, if lens == AIMCAST_LENS_EQUAL_ANGLE { 360.0 } else { 120.0 }),
        ortho_height: 15.0,
        near_distance: rng.range(if lens == AIMCAST_LENS_ORTHOGRAPHIC { -5.0 } else { 0.0 }, 6.0),
        far_distance: rng.pick(&[7.0, 10.0, f64::INFINITY]),
        depth: AIMCAST_DEPTH_ZERO_TO_ONE,
        matrix: any_matrix(rng).to_cols_array(),
        ..camera(AIMCAST_HOST_MINECRAFT)
    }
}

/// Every kind of shape around `center`, rotated and scaled, with user data counting from 0.
fn any_scene(rng: &mut Rng, center: DVec3) -> World {
    let world = World::new();
    for user_data in 0..48 {
        let points: Vec<_> = (0..9).map(|_| rng.point(-2.0, 2.0)).collect();
        let vertices: Vec<_> = points.iter().map(|point| point.as_vec3().to_array()).collect();
        let (size, uneven) = (DVec3::splat(rng.range(-2.0, -0.3)), rng.point(0.3, 2.0));
        let (shape, scale) = match user_data % 6 {
            0 => (world.sphere(points[0], 1.0), size),
            1 => (world.capsule(points[0], points[1], rng.range(0.0, 1.0)), size),
            2 => (world.cuboid(points[0], points[1].abs()), uneven),
            3 => (world.hull(&points[..rng.pick(&[3, 9, 9])]), uneven),
            _ => (world.mesh(&vertices, &[[0, 1, 2], [3, 4, 5], [6, 7, 8]]), -uneven),
        };
        let position = center + rng.direction() * rng.range(2.0, 13.0);
        let entity = match user_data % 6 {
            5 => Entity::upright(1.0, 2.0, position),
            _ => {
                Entity::of_parts(vec![AimcastPart { scale: scale.into(), ..part(shape.unwrap()) }], position)
            }
        };
        world.add(&entity.turned(rng.rotation()).user_data(user_data)).unwrap();
    }
    world
}

/// Calls `test` with rectangles that are large, small, flat, reversed or partly off screen, under every lens.
fn for_views(seed: u64, mut test: impl FnMut(&World, &AimcastCamera, [DVec2; 2], &mut Rng)) {
    let mut rng = Rng::new(seed);
    for center in [0.0, 0.0, 3e7].map(DVec3::splat) {
        let world = any_scene(&mut rng, center);
        for _ in 0..150 {
            let start = MIDDLE + MIDDLE * rng.point(-1.2, 1.2).truncate();
            let size = DVec2::ZERO.map(|_| rng.pick(&[0.0, 1e-7, 30.0, 400.0, 400.0, 2000.0]));
            let end = start + size * rng.point(-1.0, 1.0).truncate();
            test(&world, &any_camera(&mut rng, center), [start, end], &mut rng);
        }
    }
}

#[test]
fn whatever_a_pixel_of_the_rectangle_shows_is_selected() {
    let mut shown = 0;
    for_views(1, |world, camera, [start, end], rng| {
        let selection = selected(world, camera, [start, end]);
        assert_eq!(selection, selected(world, camera, [dvec2(end.x, start.y), dvec2(start.x, end.y)]));
        for _ in 0..60 {
            // A third of the samples on each axis lie on the border.
            let pixel =
                start + (end - start) * rng.point(-0.25, 1.25).truncate().clamp(DVec2::ZERO, DVec2::ONE);
            for entity in under(world, camera, pixel) {
                assert!(selection.contains(&entity), "{entity} at {pixel} in {start} {end} of {camera:?}");
                shown += 1;
            }
        }
    });
    assert!(shown > 5000, "only {shown} samples showed anything");
}

/// Halving the rectangle finds a pixel for each selected entity, and a thin sweep along its ray must touch it.
#[test]
fn whatever_is_selected_is_under_some_pixel_of_the_rectangle() {
    let mut witnessed = 0;
    for_views(2, |world, camera, whole, rng| {
        let selection = selected(world, camera, whole);
        for entity in selection.iter().filter(|_| rng.below(selection.len()) < 3) {
            let mut rect = whole;
            while rect[0].distance(rect[1]) > 1e-4 {
                let (axis, mut halves) = ((rect[1] - rect[0]).abs().max_position(), [rect; 2]);
                let middle = rect[0][axis].midpoint(rect[1][axis]);
                (halves[0][1][axis], halves[1][0][axis]) = (middle, middle);
                let kept = halves.into_iter().find(|&half| selected(world, camera, half).contains(entity));
                rect = kept.unwrap_or_else(|| panic!("{entity} is in neither half of {rect:?}: {camera:?}"));
            }
            let longer = AimcastCamera { far_distance: camera.far_distance + 1e-3, ..*camera };
            let ray = pixel_ray(&longer, rect[0]).unwrap();
            let hits = world.sphere_cast_all(&ray, 1e-3, &filter(), ALL).unwrap().0;
            assert!(hits.iter().any(|hit| hit.user_data == *entity), "{entity} in {whole:?} of {camera:?}");
            witnessed += 1;
        }
    });
    assert!(witnessed > 300, "only {witnessed} entities were selected");
}

#[test]
fn a_click_selects_what_its_ray_passes_through() {
    for_views(3, |world, camera, [pixel, _], _| {
        assert_eq!(selected(world, camera, [pixel; 2]), under(world, camera, pixel), "{pixel} of {camera:?}");
    });
}

#[test]
fn a_view_from_inside_a_solid_selects_it_but_not_a_mesh_out_of_reach() {
    let world = World::new();
    let corners =
        [dvec3(-9.0, -9.0, -9.0), dvec3(40.0, 0.0, 0.0), dvec3(0.0, 40.0, 0.0), dvec3(0.0, 0.0, 40.0)];
    let vertices = corners.map(|corner| corner.as_vec3().to_array());
    let shapes = [
        world.sphere(DVec3::ZERO, 9.0),
        world.cuboid(DVec3::ZERO, DVec3::splat(9.0)),
        world.hull(&corners),
        world.mesh(&vertices, &[[0, 1, 2], [0, 2, 3], [0, 3, 1], [1, 2, 3]]),
    ];
    for (user_data, shape) in (0..).zip(shapes) {
        world.add(&Entity::new(shape.unwrap(), DVec3::ZERO).user_data(user_data)).unwrap();
    }
    let camera = AimcastCamera { far_distance: 2.0, ..camera(AIMCAST_HOST_UNITY) };
    assert_eq!(selected(&world, &camera, [DVec2::ZERO, MIDDLE]), [0, 1, 2]);
}

#[test]
fn the_list_is_filtered_ordered_and_cut_short_with_more() {
    let (world, camera) = (World::new(), looking(DVec3::ZERO, DVec3::Z));
    let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
    let parts =
        vec![AimcastPart { position: dvec3(50.0, 0.0, 0.0).into(), ..part(ball) }, part(ball), part(ball)];
    // Each hides the next.
    let ids = [(5.0, 7), (10.0, 3), (15.0, 7), (20.0, 1)].map(|(depth, user_data)| {
        world.add(&Entity::of_parts(parts.clone(), DVec3::Z * depth).user_data(user_data)).unwrap()
    });
    world.add(&Entity::new(ball, DVec3::Z).flags(AIMCAST_ENTITY_DISABLED)).unwrap();
    let list = |filter: AimcastFilter, capacity| {
        let (hits, more) = world.select_rect(&camera, MIDDLE + 9.0, MIDDLE - 9.0, &filter, capacity).unwrap();
        assert!(hits.iter().all(|hit| (hit.kind, hit.part, hit.distance) == (AIMCAST_HIT_ENTITY, 1, 0.0)));
        (hits.iter().map(|hit| hit.entity).collect::<Vec<_>>(), more)
    };
    let order = [ids[3], ids[1], ids[0], ids[2]];
    for capacity in 0..6 {
        assert_eq!(list(filter(), capacity), (order[..capacity.min(4)].to_vec(), capacity < 4));
    }
    assert_eq!(list(AimcastFilter { ignore: &ids[3], ignore_count: 1, ..filter() }, 9).0, order[1..]);
    assert_eq!(list(AimcastFilter { layers: 0, ..filter() }, 0), (Vec::new(), false));
}

#[test]
fn only_parts_that_are_switched_on_and_on_the_filters_layers_count() {
    let camera = looking(DVec3::ZERO, DVec3::Z);
    // A body of 100 parts has a tree over them.
    for count in [5, 100] {
        let world = World::new();
        let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
        let mut parts = vec![AimcastPart { position: dvec3(50.0, 0.0, 0.0).into(), ..part(ball) }; count];
        parts[1] = AimcastPart { flags: AIMCAST_PART_DISABLED, ..part(ball) };
        parts[2] = AimcastPart { layers: 2, ..part(ball) };
        parts[count - 1] = AimcastPart { layers: 6, ..part(ball) };
        world.add(&Entity::of_parts(parts, DVec3::Z * 9.0)).unwrap();
        let reached = |layers| {
            let hits =
                world.select_rect(&camera, MIDDLE, MIDDLE + 9.0, &AimcastFilter { layers, ..filter() }, 9);
            hits.unwrap().0.first().map(|hit| hit.part as usize)
        };
        assert_eq!([1, 2, 4, u32::MAX].map(reached), [None, Some(2), Some(count - 1), Some(2)]);
    }
}

#[test]
fn a_panorama_selects_across_its_seam_and_over_its_poles() {
    let world = World::new();
    let ball = world.sphere(DVec3::ZERO, 0.1).unwrap();
    for (user_data, way) in (0..).zip([DVec3::Z, DVec3::NEG_Z, DVec3::Y, dvec3(0.0, 1.0, -1.0)]) {
        world.add(&Entity::new(ball, way * 9.0).user_data(user_data)).unwrap();
    }
    // Three pixels to a degree.
    let camera =
        AimcastCamera { lens: AIMCAST_LENS_EQUAL_ANGLE, fov: 360.0, ..looking(DVec3::ZERO, DVec3::Z) };
    let degrees = |a: DVec2, b: DVec2| selected(&world, &camera, [MIDDLE + a * 3.0, MIDDLE + b * 3.0]);
    assert_eq!(degrees(dvec2(170.0, -5.0), dvec2(190.0, 5.0)), [1]);
    assert_eq!(degrees(dvec2(-5.0, -80.0), dvec2(5.0, -140.0)), [2, 3]);
    assert_eq!(degrees(dvec2(-1e12, -1e12), dvec2(1e12, 1e12)), [0, 1, 2, 3]);
}

#[test]
fn a_bad_corner_is_refused_by_name() {
    let result = World::new().select_rect(&camera(0), MIDDLE, dvec2(0.0, f64::NAN), &filter(), 1);
    assert_refused(result, AIMCAST_INVALID_ARGUMENT, "rect.end.y is NaN");
}
