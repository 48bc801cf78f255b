//! Hulls of awkward clouds.

use std::collections::HashSet;
use std::f64::consts::TAU;

use glam::{DVec3, dvec3};

use super::{assert_near, at_origin, corners, hit, outline};
use crate::base::error::latest_message;
use crate::base::limits::MAX_HULL_POINTS;
use crate::base::rng::Rng;
use crate::shapes::{Shape, quickhull};

/// Checks that the hull is a closed surface, and that each plane touches the cloud and has none of it outside.
fn check_solid(cloud: &[DVec3]) {
    let hull = quickhull::build(cloud).unwrap();
    let edges: HashSet<_> = hull.triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
    assert_eq!(edges.len(), 3 * hull.triangles.len());
    assert!(edges.iter().all(|&(from, to)| edges.contains(&(to, from))));

    assert!(hull.planes.unit.len() >= 4);
    for plane in hull.planes.unit.iter().step_by(1 + hull.planes.unit.len() / 64) {
        let top = cloud.iter().map(|&point| plane.normal.dot(point - hull.anchor)).fold(f64::MIN, f64::max);
        assert_near(top, plane.offset, 1e-10);
    }
}

fn lattice(rng: &mut Rng, count: usize) -> Vec<DVec3> {
    let inner = (0..count).map(|_| rng.point(-2.5, 2.5).round());
    inner.chain(corners(DVec3::splat(2.0))).collect()
}

fn ring(count: usize, height: f64) -> impl Iterator<Item = DVec3> {
    (0..count)
        .map(move |step| libm::sincos(TAU * step as f64 / count as f64))
        .map(move |(x, z)| dvec3(x, height, z))
}

#[test]
fn repeated_and_coplanar_points_make_a_plain_box() {
    let mut rng = Rng::new(31);
    for _ in 0..50 {
        let cloud = lattice(&mut rng, 200);
        check_solid(&cloud);
        assert_eq!(quickhull::build(&cloud).unwrap().planes.unit.len(), 6);
        let length: f64 = outline(&Shape::hull(&cloud).unwrap()).iter().map(|(a, b)| a.distance(*b)).sum();
        assert_eq!(length, 12.0 * 4.0);
    }
}

#[test]
fn nearly_coplanar_points_make_nearly_that_box() {
    let mut rng = Rng::new(32);
    for _ in 0..200 {
        let (turn, noise) = (rng.rotation(), rng.pick(&[0.0, 1e-15, 1e-12, 1e-11, 1e-9]));
        let cloud = lattice(&mut rng, 150);
        let cloud: Vec<_> = cloud.into_iter().map(|point| turn * point + rng.direction() * noise).collect();
        check_solid(&cloud);
        let hull = Shape::hull(&cloud).unwrap();
        for radius in [0.0, 0.5] {
            let contact =
                hit(&hull, turn * rng.point(-1.9, 1.9).with_y(5.0), turn * DVec3::NEG_Y, radius).unwrap();
            assert_near(contact.distance, 3.0 - radius, 1e-8);
            assert_near(contact.normal.distance(turn * DVec3::Y), 0.0, 1e-6);
        }
    }
}

#[test]
fn a_flat_or_nearly_flat_cloud_ends_at_its_rim() {
    let mut rng = Rng::new(33);
    for thickness in [0.0, 1e-16, 1e-13, 1e-10, 1e-7, 1e-5, 1e-4, 1e-3] {
        for _ in 0..30 {
            let turn = if rng.chance(0.3) { glam::DQuat::IDENTITY } else { rng.rotation() };
            let cloud = lattice(&mut rng, 30);
            let lift = |point: DVec3| turn * point.with_y(rng.range(-thickness, thickness + 0.0));
            let hull = Shape::hull(&cloud.into_iter().map(lift).collect::<Vec<_>>()).unwrap();
            let side = rng.pick(&[1.0, -1.0]);
            let drop = |x: f64| hit(&hull, turn * dvec3(x, 3.0 * side, 0.3), turn * DVec3::NEG_Y * side, 0.0);
            assert_near(drop(2.0 - 1e-6).unwrap().distance, 3.0, thickness + 1e-9);
            assert_eq!(drop(2.0 + 1e-6), None);
            let sweep = hit(&hull, turn * dvec3(5.0, 0.0, 0.0), turn * DVec3::NEG_X, 1.0).unwrap();
            assert_near(sweep.distance, 2.0, 1e-5);
        }
    }
}

#[test]
fn a_flat_cloud_is_outlined_by_its_rim() {
    let square = corners(dvec3(1.0, 0.0, 1.0));
    assert_eq!(outline(&Shape::hull(&square).unwrap()).len(), 4);
}

#[test]
fn a_cloud_on_a_line_is_refused() {
    for direction in [DVec3::ZERO, DVec3::X, dvec3(0.1, 0.7, -0.3)] {
        let cloud: Vec<_> = (0..20).map(|step| DVec3::ONE + direction * f64::from(step)).collect();
        assert!(Shape::hull(&cloud).is_err());
        assert!(latest_message().as_str().contains("one line"));
    }
}

#[test]
fn a_hull_may_be_tiny_huge_or_far_from_its_origin() {
    for (center, half) in [(0.0, 1e-9), (0.0, 1e12), (3e7, 0.5)] {
        let hull = Shape::hull(&corners(DVec3::splat(half)).map(|corner| corner + center)).unwrap();
        let above = DVec3::splat(center) + DVec3::Y * half * 3.0;
        assert_near(hit(&hull, above, DVec3::NEG_Y, 0.0).unwrap().distance, half * 2.0, half * 1e-12);
        assert_eq!(at_origin(&hull).nearest_point(DVec3::splat(center)), DVec3::splat(center));
    }
}

#[test]
fn the_largest_clouds_are_built_when_every_point_is_a_corner() {
    let (mut rng, most) = (Rng::new(34), MAX_HULL_POINTS);
    check_solid(&(0..most).map(|_| rng.direction()).collect::<Vec<_>>());
    check_solid(&ring(most / 2, 0.0).chain(ring(most / 2, 1.0)).collect::<Vec<_>>());
    check_solid(&ring(most - 2, 0.0).chain([DVec3::Y * 0.01, DVec3::Y * -0.01]).collect::<Vec<_>>());
    // Two arcs across each other, whose hull joins each point of one to many of the other.
    let arc = || ring(most / 2, 0.0).map(|point| dvec3(point.x, point.x * point.x * 0.1, 0.0));
    let crossed = arc().map(|point| dvec3(0.0, 1.0 - point.y, point.x));
    check_solid(&arc().chain(crossed).collect::<Vec<_>>());
}
