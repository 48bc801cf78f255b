//! Seams, sides, ties and awkward triangles.

use glam::{DVec3, dvec3};

use super::model::nearest_on;
use super::{assert_near, at_origin, box_mesh, cast, corners, hit, mesh, outline};
use crate::base::math::{Aabb, Pose, angle_between};
use crate::base::rng::Rng;
use crate::base::simd::testing::on_each_path;
use crate::shapes::{Cast, MeshRays, Shape, ShapeInstance, quickhull};

/// A closed, bumpy surface that every ray from its origin passes through once.
fn star(rng: &mut Rng, count: usize) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let directions: Vec<_> = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).collect();
    let directions: Vec<_> = directions.into_iter().chain((0..count).map(|_| rng.direction())).collect();
    let vertices = directions.iter().map(|direction| (direction * rng.range(8.0, 9.0)).as_vec3().as_dvec3());
    (vertices.collect(), quickhull::build(&directions).unwrap().triangles)
}

#[test]
fn no_cast_slips_through_an_edge_or_a_vertex() {
    let mut rng = Rng::new(41);
    for round in 0..20 {
        let (vertices, triangles) = star(&mut rng, 300);
        let shape = mesh(&vertices, &triangles);
        let pose = Pose { position: rng.direction() * rng.pick(&[0.0, 3e7]), rotation: rng.rotation() };
        let scale = rng.point(0.2, 5.0).copysign(rng.direction());
        let placed = if round < 5 { at_origin(&shape) } else { ShapeInstance { shape: &shape, pose, scale } };
        for _ in 0..10_000 {
            let [a, b, _] = rng.pick(&triangles).map(|corner| vertices[corner as usize]);
            let share = rng.range(0.0, 1.0);
            let aim = placed.pose.rotation * (a.lerp(b, rng.pick(&[0.0, 0.5, share])) * placed.scale);
            let radius = rng.pick(&[0.0, 0.0, 0.0, 1e-15, 1e-12]);
            let contact = placed.cast(&cast(placed.pose.position, aim, radius)).expect("a leak");
            assert_near(contact.distance, aim.length(), 1e-6);
        }
    }
}

#[test]
fn a_ray_in_a_triangles_plane_hits_nothing_beside_it() {
    let mut rng = Rng::new(42);
    for _ in 0..20_000 {
        let [a, b, c] = [(); 3].map(|()| rng.point(-4.0, 4.0).round());
        let shape = mesh(&[a, b, c], &[[0, 1, 2]]);
        let mut in_plane = || a + (b - a) * f64::from(rng.int(-3, 3)) + (c - a) * f64::from(rng.int(-3, 3));
        let (from, to) = (in_plane(), in_plane());
        if from != to
            && let Some(contact) = hit(&shape, from, to - from, 0.0)
        {
            assert_near(contact.point.distance(from + (to - from).normalize() * contact.distance), 0.0, 1e-9);
        }
    }
}

#[test]
fn the_lower_triangle_wins_a_tie() {
    let mut rng = Rng::new(43);
    let roof = [dvec3(-3.0, 0.0, 0.0), dvec3(5.0, 0.0, 0.0), dvec3(0.3, -1.7, 2.9), dvec3(1.1, -0.9, -3.3)];
    for triangles in [[[0, 1, 2], [1, 0, 3]], [[3, 1, 0], [1, 2, 0]], [[0, 1, 2]; 2]] {
        let shape = mesh(&roof, &triangles);
        for _ in 0..500 {
            let origin = dvec3(rng.range(-2.0, 2.0), rng.range(2.0, 9.0), 0.0);
            let contact = hit(&shape, origin, dvec3(rng.range(-0.1, 0.1), -1.0, 0.0), rng.pick(&[0.0, 0.7]));
            assert_eq!(contact.unwrap().triangle, 0);
        }
    }
}

#[test]
fn the_front_stays_the_front_in_a_mirror() {
    for (is_reversed, triangle) in [(false, [0, 1, 2]), (true, [0, 2, 1])] {
        let facing_z = [[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]];
        let shape = Shape::mesh(&facing_z, &[triangle], is_reversed).unwrap();
        for scale in corners(dvec3(1.0, 2.0, 3.0)) {
            let (placed, front) = (ShapeInstance { scale, ..at_origin(&shape) }, DVec3::Z * scale.z.signum());
            for (side, radius) in [(1.0, 0.0), (-1.0, 0.0), (1.0, 0.5), (-1.0, 0.5)] {
                let cast = cast(front * side * 2.0, front * -side, radius);
                let contact = placed.cast(&cast).unwrap();
                assert_eq!((contact.normal, contact.back_face), (front * side, side < 0.0));
                assert_eq!(
                    placed.cast(&Cast { skip_back_faces: true, ..cast }),
                    (side > 0.0).then_some(contact)
                );
            }
        }
    }
}

#[test]
fn a_sphere_that_skips_the_floor_that_it_starts_in_still_meets_the_wall() {
    let room = box_mesh(dvec3(10.0, 2.0, 10.0));
    let along_floor = cast(dvec3(0.0, -1.8, 0.0), DVec3::X, 0.5);
    let stuck = at_origin(&room).cast(&along_floor).unwrap();
    assert_eq!((stuck.inside, stuck.point), (true, dvec3(0.0, -2.0, 0.0)));
    assert_eq!(at_origin(&room).cast(&Cast { skip_inside: true, ..along_floor }).unwrap().distance, 9.5);
}

#[test]
fn triangles_with_no_area_stop_only_spheres() {
    let line = [DVec3::NEG_X, DVec3::ZERO, DVec3::X];
    let shape = mesh(&line, &[[0, 1, 2], [1, 1, 1], [0, 2, 2]]);
    assert_eq!(hit(&shape, DVec3::Y, DVec3::NEG_Y, 0.0), None);
    let contact = hit(&shape, dvec3(0.5, 2.0, 0.0), DVec3::NEG_Y, 0.5).unwrap();
    assert_eq!((contact.distance, contact.triangle, contact.barycentric.to_array()), (1.5, 0, [0.0, 0.75]));
    assert_eq!(outline(&shape), []);
}

#[test]
fn an_outline_has_creases_and_borders_once_each() {
    assert_eq!(outline(&box_mesh(dvec3(1.0, 2.0, 3.0))).len(), 12);
    // Each triangle has vertices of its own.
    let turn = Rng::new(44).rotation();
    let quad = [0, 1, 3, 0, 3, 2].map(|corner| turn * corners(DVec3::ONE)[corner]);
    assert_eq!(outline(&mesh(&quad, &[[0, 1, 2], [3, 4, 5]])).len(), 4);
}

#[test]
fn searches_in_a_deep_tree_agree_with_trying_every_triangle() {
    let mut rng = Rng::new(45);
    let (vertices, triangles) = star(&mut rng, 600);
    let whole = mesh(&vertices, &triangles);
    let pieces: Vec<_> = triangles.iter().map(|&triangle| mesh(&vertices, &[triangle])).collect();
    for _ in 0..60 {
        let pose = Pose { position: rng.point(-5.0, 5.0), rotation: rng.rotation() };
        let placed =
            ShapeInstance { shape: &whole, pose, scale: rng.point(0.2, 2.0).copysign(rng.direction()) };
        let each = || pieces.iter().map(|shape| ShapeInstance { shape, ..placed });
        let least = |score: &dyn Fn(ShapeInstance) -> f64| each().map(score).fold(f64::INFINITY, f64::min);

        let (eye, direction) = (rng.point(-15.0, 15.0), rng.direction());
        let silhouette = placed.silhouette(eye, direction);
        assert_eq!(silhouette.angle, least(&|piece| piece.silhouette(eye, direction).angle));
        assert_near(angle_between(silhouette.point - eye, direction), silhouette.angle, 1e-12);
        assert_eq!(
            placed.nearest_to_ray(eye, direction).0,
            least(&|piece| piece.nearest_to_ray(eye, direction).0)
        );

        // A sphere that is narrow beside the triangles, and one that is wide.
        for (start, radius) in [(eye, rng.range(0.0, 2.0)), (eye - direction * 60.0, rng.range(10.0, 30.0))] {
            let sweep = cast(start, direction, radius);
            let travel =
                |placed: ShapeInstance| placed.cast(&sweep).map_or(f64::INFINITY, |contact| contact.distance);
            assert_eq!(travel(placed), least(&travel));
        }

        let region = Aabb::around(eye * 0.5, rng.point(0.0, 3.0));
        assert_eq!(placed.overlaps(&region), each().any(|piece| piece.overlaps(&region)));

        let in_world = |corner: u32| pose.point(vertices[corner as usize] * placed.scale);
        let distances =
            triangles.iter().map(|triangle| nearest_on(&triangle.map(in_world), eye).distance(eye));
        assert_near(placed.nearest_point(eye).distance(eye), distances.fold(f64::INFINITY, f64::min), 1e-9);
    }
}

#[test]
fn the_silhouette_of_long_thin_triangles_agrees_with_trying_each() {
    let mut rng = Rng::new(46);
    // A pipe whose triangles run its whole length.
    let ring = |step: u32| libm::sincos(f64::from(step) * std::f64::consts::TAU / 200.0);
    let vertices: Vec<_> =
        (0..=200).map(ring).flat_map(|(x, y)| [dvec3(x, y, -50.0), dvec3(x, y, 50.0)]).collect();
    let triangles: Vec<_> = (0..400).map(|first| [first, first + 1, first + 2]).collect();
    let whole = mesh(&vertices, &triangles);
    let pieces: Vec<_> = triangles.iter().map(|&triangle| mesh(&vertices, &[triangle])).collect();
    for _ in 0..40 {
        let (eye, direction) = (rng.point(-1.0, 1.0) * dvec3(4.0, 4.0, 70.0), rng.direction());
        let scores = |shape| {
            let instance = at_origin(shape);
            glam::dvec2(instance.silhouette(eye, direction).angle, instance.nearest_to_ray(eye, direction).0)
        };
        assert_eq!(Some(scores(&whole)), pieces.iter().map(scores).reduce(glam::DVec2::min));
    }
}

#[test]
fn piled_and_skewed_triangles_fit_a_small_stack() {
    let run = || {
        let count = 20_000;
        // All on one spot, then each a little larger than the last, up to a billion times the first.
        for growth in [1.0, 1.001] {
            let sizes = std::iter::successors(Some(1.0), |size| Some(size * growth)).take(count);
            let corners = [dvec3(-1.0, 1.0, -1.0), dvec3(0.0, 1.0, 1.0), dvec3(1.0, 1.0, -1.0)];
            let vertices: Vec<_> = sizes.flat_map(|size| corners.map(|corner| corner * size)).collect();
            let triangles: Vec<_> =
                (0..count as u32).map(|index| [0, 1, 2].map(|at| 3 * index + at)).collect();
            let shape = mesh(&vertices, &triangles);
            for radius in [0.0, 0.5] {
                let contact = hit(&shape, DVec3::ZERO, DVec3::Y, radius).unwrap();
                assert_eq!((contact.distance, contact.triangle), (1.0 - radius, 0));
            }
            assert!(at_origin(&shape).silhouette(DVec3::ZERO, DVec3::NEG_Y).angle > 2.0);
            assert!(outline(&shape).len() >= 3);
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn interleaved_rays_find_what_single_rays_do() {
    let mut rng = Rng::new(47);
    let (vertices, triangles) = star(&mut rng, 500);
    // Every ray meets most boxes of a heap of large triangles, and outgrows its stack there.
    let heap: Vec<_> = (0..9000).map(|_| rng.point(-8.0, 8.0).round()).collect();
    let apart: Vec<_> = (0..3000).map(|first| [0, 1, 2].map(|corner| 3 * first + corner)).collect();
    let shapes = [mesh(&vertices, &triangles), mesh(&heap, &apart), box_mesh(DVec3::splat(4.0))];
    let mut hits = 0;
    for count in [0, 1, 3, 4, 5, 17, 32, 32, 32] {
        let mut case = |_| {
            let pose = Pose { position: rng.direction() * rng.pick(&[0.0, 3e7]), rotation: rng.rotation() };
            let (shape, scale) = (&shapes[rng.below(3)], rng.point(0.2, 5.0).copysign(rng.direction()));
            let placed =
                if rng.chance(0.4) { at_origin(shape) } else { ShapeInstance { shape, pose, scale } };
            let direction = if rng.chance(0.3) { rng.pick(&DVec3::AXES) } else { rng.direction() };
            let mut cast = cast(placed.pose.position + rng.point(-9.0, 9.0).round(), direction, 0.0);
            (cast.ray.max, cast.skip_back_faces) =
                (rng.pick(&[0.0, 3.0, 1e3, f64::INFINITY]), rng.chance(0.3));
            (placed, cast)
        };
        let cases: Vec<_> = (0..count).map(&mut case).collect();
        let alone: Vec<_> = cases.iter().map(|(placed, cast)| placed.cast(cast)).collect();
        hits += alone.iter().flatten().count();
        on_each_path(|| {
            let mut rays = MeshRays::default();
            cases.iter().for_each(|(placed, cast)| rays.add(placed, cast));
            assert_eq!(rays.cast().collect::<Vec<_>>(), alone);
        });
    }
    assert!(hits > 30, "only {hits} rays hit");
}
