//! Touching, resting, sliding and extreme sizes, where the answer is known in closed form.

use glam::{DVec3, dvec3};

use super::{assert_near, at_origin, box_mesh, cast, corners, hit};
use crate::base::math::Aabb;
use crate::base::rng::Rng;
use crate::shapes::{Shape, cast_box};

/// The box from `-half` to `half`, as each kind of shape that can be one.
fn boxes(half: DVec3) -> [Shape; 3] {
    [Shape::cuboid(Aabb::around(DVec3::ZERO, half)), Shape::hull(&corners(half)).unwrap(), box_mesh(half)]
}

/// Shapes whose top is at `(0, 1, 0)`.
fn shapes_one_high() -> Vec<Shape> {
    let round = [Shape::sphere(DVec3::ZERO, 1.0), Shape::capsule(DVec3::NEG_X, DVec3::X, 1.0)];
    round.into_iter().chain(boxes(dvec3(3.0, 1.0, 7.0))).collect()
}

#[test]
fn from_the_surface_going_in_hits_and_leaving_misses() {
    for shape in &shapes_one_high() {
        for radius in [0.0, 0.5] {
            let start = dvec3(0.0, 1.0 + radius, 0.0);
            for direction in [DVec3::Y, dvec3(3.0, 1.0, 0.7), dvec3(-1.0, 1e-9, 0.3)] {
                assert_eq!(hit(shape, start, direction, radius), None, "{shape:?}");
                let contact = hit(shape, start, -direction, radius).unwrap();
                assert!(!contact.inside && contact.distance < 1e-8, "{contact:?}");
                assert_near(contact.normal.y, 1.0, 1e-12);
            }
        }
    }
}

#[test]
fn sliding_along_a_solid_is_a_hit_at_the_start() {
    for shape in &shapes_one_high()[1..4] {
        for radius in [0.0, 0.5] {
            let contact = hit(shape, dvec3(0.0, 1.0 + radius, 0.0), DVec3::X, radius).unwrap();
            assert_eq!((contact.distance, contact.inside, contact.normal), (0.0, false, DVec3::Y));
        }
    }
}

#[test]
fn the_greatest_distance_is_inclusive() {
    for shape in &shapes_one_high() {
        for radius in [0.0, 0.5] {
            let mut down = cast(dvec3(0.0, 4.0 + radius, 0.0), DVec3::NEG_Y, radius);
            down.ray.max = 3.0;
            assert_eq!(at_origin(shape).cast(&down).map(|contact| contact.distance), Some(3.0));
            down.ray.max = 3.0_f64.next_down();
            assert_eq!(at_origin(shape).cast(&down), None);
        }
    }
}

#[test]
fn grazing_an_edge_is_a_hit() {
    for shape in &boxes(DVec3::ONE) {
        for radius in [0.0, 0.5] {
            let graze = |lift: f64| hit(shape, dvec3(-5.0, 1.0 + radius + lift, 0.25), DVec3::X, radius);
            assert_eq!(graze(0.0).map(|contact| contact.distance), Some(4.0));
            assert_eq!(graze(1e-12), None);
        }
    }
}

#[test]
fn corners_are_round_and_shallow_sweeps_get_the_face() {
    for shape in &boxes(dvec3(500.0, 1.0, 1.0)) {
        let corner = hit(shape, dvec3(500.3, 5.0, 1.3), DVec3::NEG_Y, 0.5).unwrap();
        assert_near(corner.distance, 4.0 - 0.07_f64.sqrt(), 1e-11);
        assert_eq!(corner.point, dvec3(500.0, 1.0, 1.0));
        assert_eq!(hit(shape, dvec3(500.4, 5.0, 1.4), DVec3::NEG_Y, 0.5), None);

        let shallow = hit(shape, dvec3(-400.0, 1.5001, 0.2), dvec3(1.0, -1e-6, 0.0), 0.5).unwrap();
        assert_near(shallow.distance, 100.0, 1e-8);
        assert_eq!(shallow.normal, DVec3::Y);
    }
}

#[test]
fn a_small_shape_far_along_the_ray_keeps_its_precision() {
    let mut rng = Rng::new(21);
    for _ in 0..200 {
        let turn = rng.rotation();
        let (center, axis) = (turn * dvec3(1e5, 0.03, 0.0), turn * DVec3::Z);
        for shape in [Shape::sphere(center, 0.05), Shape::capsule(center - axis, center + axis, 0.05)] {
            let contact = hit(&shape, DVec3::ZERO, turn * DVec3::X, 0.0).unwrap();
            assert_near(contact.distance, 1e5 - 0.04, 1e-9);
            assert_near(contact.normal.distance(turn * dvec3(-0.8, -0.6, 0.0)), 0.0, 1e-8);
        }
    }
}

#[test]
fn shapes_with_no_size_are_still_hit() {
    let point = DVec3::ZERO;
    let flat = |half| Shape::cuboid(Aabb::around(point, half));
    let capsules =
        [point, DVec3::X * 1e-200, DVec3::X, DVec3::NEG_Y].map(|end| Shape::capsule(point, end, 0.0));
    for shape in capsules.iter().chain(&[Shape::sphere(point, 0.0), flat(point), flat(dvec3(1.0, 0.0, 1.0))])
    {
        for radius in [0.0, 1e-300, 0.5] {
            let contact = hit(shape, DVec3::Y * 2.0, DVec3::NEG_Y, radius).unwrap();
            assert_eq!((contact.distance, contact.point, contact.normal), (2.0 - radius, point, DVec3::Y));
        }
        assert!(at_origin(shape).overlaps(&Aabb::around(point, DVec3::ONE)));
        assert!(at_origin(shape).silhouette(DVec3::Y, DVec3::Y).angle > 2.0);
    }
}

#[test]
fn a_tiny_sphere_goes_where_a_ray_does() {
    let mut rng = Rng::new(22);
    for shape in &shapes_one_high() {
        for _ in 0..300 {
            let origin = rng.direction() * 20.0;
            let direction = rng.pick(&corners(dvec3(0.5, 0.5, 0.5))) - origin;
            let ray = hit(shape, origin, direction, 0.0).unwrap();
            let sweep = hit(shape, origin, direction, rng.pick(&[1e-300, 1e-20, 1e-14, 1e-12])).unwrap();
            assert_near(sweep.distance, ray.distance, 1e-9);
            assert_near(sweep.normal.distance(ray.normal), 0.0, 1e-9);
        }
    }
}

#[test]
fn a_huge_sphere_touches_or_overlaps() {
    for shape in &shapes_one_high() {
        let contact = hit(shape, DVec3::Y * 3e9, DVec3::NEG_Y, 1e9).unwrap();
        assert_near(contact.distance, 2e9 - 1.0, 1e-6);
        assert_near(contact.point.y, 1.0, 1e-6);
        assert!(hit(shape, DVec3::Y * 3e9, DVec3::Y, 1e13).unwrap().inside);
    }
}

#[test]
fn a_block_far_from_the_origin_is_swept_as_one_near_it() {
    let (mut rng, far) = (Rng::new(23), DVec3::splat(3e7));
    for _ in 0..2000 {
        let origin = rng.point(-3.0, 4.0) + far - far;
        let (direction, radius) = (rng.point(0.0, 1.0) - origin, rng.range(0.0, 1.0));
        let near = cast_box(&Aabb::UNIT, &cast(origin, direction, radius)).unwrap();
        let distant = cast_box(&Aabb::UNIT.moved(far), &cast(origin + far, direction, radius)).unwrap();
        assert_eq!((distant.distance, distant.normal), (near.distance, near.normal));
    }
}

#[test]
fn resting_on_a_box_is_not_overlapping_it() {
    for shape in &shapes_one_high() {
        for size in [0.5, 1e13] {
            let above = |floor| Aabb::new(dvec3(-size, floor, -size), DVec3::splat(size + 1.0));
            assert!(!at_origin(shape).overlaps(&above(1.0)), "{shape:?}");
            assert!(at_origin(shape).overlaps(&above(1.0 - 1e-9)), "{shape:?}");
        }
        let is_solid = !matches!(shape, Shape::Mesh(_));
        assert_eq!(at_origin(shape).overlaps(&Aabb::around(DVec3::ZERO, DVec3::splat(0.1))), is_solid);
    }
}

#[test]
fn from_its_surface_a_shape_fills_half_the_view() {
    for shape in &shapes_one_high() {
        let angle = at_origin(shape).silhouette(DVec3::Y, dvec3(0.6, 0.8, 0.0)).angle;
        assert_near(angle, libm::asin(0.8), 1e-12);
    }
}
