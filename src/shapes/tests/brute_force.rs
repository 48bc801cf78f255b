//! Every query on every kind of shape, rotated, stretched and mirrored, against the plain model.

use std::ops::ControlFlow;

use glam::DVec3;

use super::model::{Kind, Model, for_models};
use super::{assert_near, cast, corners, outline};
use crate::base::math::{Aabb, Pose, angle_between, unit};
use crate::base::rng::Rng;
use crate::shapes::cuboid::Cuboid;
use crate::shapes::geometry::Geometry;
use crate::shapes::silhouette::{Metric, Nearest, View};
use crate::shapes::{Cast, Contact, Shape, ShapeInstance};

const TOLERANCE: f64 = 1e-8;

fn random_cast(model: &Model, rng: &mut Rng) -> Cast {
    let origin = model.point_nearby(rng);
    let radius = if rng.chance(0.4) { 0.0 } else { rng.range(0.01, 1.5) };
    let mut cast = cast(origin, model.direction_from(origin, rng), radius);
    cast.ray.max = rng.range(1.0, 12.0);
    cast
}

fn check_touch(model: &Model, cast: &Cast, contact: &Contact) {
    let Cast { ray, radius, .. } = *cast;
    assert!((0.0..=ray.max).contains(&contact.distance));
    assert_near(model.distance(contact.point), 0.0, TOLERANCE);
    assert_near(contact.normal.length(), 1.0, 1e-14);
    assert_near((contact.point + contact.normal * radius).distance(ray.at(contact.distance)), 0.0, TOLERANCE);
    assert!(contact.normal.dot(ray.direction) <= 0.0);
    // A step along the normal takes a point that far from the shape.
    assert_near(model.distance(contact.point + contact.normal * 1e-6), 1e-6, 1e-10);
    let before = ray.at((contact.distance - 1e-4).max(0.0));
    assert!(model.clearance(ray.origin, before) > radius + 1e-9, "{:?} is touched sooner", model.kind);
}

#[test]
fn a_cast_stops_at_its_first_touch() {
    let mut outcomes = [0; 3];
    for_models(1, 40, |model, rng| {
        for _ in 0..30 {
            let cast = random_cast(model, rng);
            let (Cast { ray, radius, .. }, contact) = (cast, model.placed().cast(&cast));
            let gap = model.distance(ray.origin);
            assert_eq!(
                contact.is_some_and(|contact| contact.inside),
                gap < radius.max(1e-12),
                "{:?}",
                model.kind
            );
            match contact {
                None => {
                    assert!(model.clearance(ray.origin, ray.at(ray.max)) > radius + 1e-9, "{:?}", model.kind)
                }
                Some(contact) if contact.inside => {
                    assert_eq!((contact.distance, contact.normal), (0.0, -ray.direction));
                    assert_near(contact.point.distance(model.nearest_point(ray.origin)), 0.0, TOLERANCE);
                    let skipped = model.placed().cast(&Cast { skip_inside: true, ..cast });
                    assert!(skipped.is_none_or(|contact| model.kind == Kind::Mesh && !contact.inside));
                }
                Some(contact) => check_touch(model, &cast, &contact),
            }
            outcomes[contact.map_or(0, |contact| 1 + usize::from(contact.inside))] += 1;
        }
    });
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn a_mesh_names_the_triangle_and_the_point_on_it() {
    for_models(2, 60, |model, rng| {
        for _ in 0..40 {
            let Some(contact) = model.placed().cast(&random_cast(model, rng)) else { continue };
            let Contact { triangle, barycentric, back_face, .. } = contact;
            if model.kind == Kind::Mesh {
                let [a, b, c] = model.triangles[triangle as usize];
                assert!(barycentric.min_element() >= 0.0 && barycentric.element_sum() <= 1.0 + 1e-12);
                let point = a + (b - a) * barycentric.x + (c - a) * barycentric.y;
                assert_near(point.distance(contact.point), 0.0, TOLERANCE);
            } else {
                assert_eq!((triangle, barycentric.to_array(), back_face), (0, [0.0; 2], false));
            }
        }
    });
}

#[test]
fn answers_hold_far_from_the_origin() {
    let far = DVec3::new(3e7, -3e7, 3e7);
    for_models(3, 40, |model, rng| {
        // Positions that are the same at both places, so that the two questions are.
        let coarse = |point: DVec3| point + far - far;
        let pose = Pose { position: coarse(model.pose.position), ..model.pose };
        let near = ShapeInstance { pose, ..model.placed() };
        let distant = ShapeInstance { pose: Pose { position: pose.position + far, ..pose }, ..near };
        for _ in 0..30 {
            let mut cast = random_cast(model, rng);
            cast.ray.origin = coarse(cast.ray.origin);
            let want = near.cast(&cast);
            cast.ray.origin += far;
            let got = distant.cast(&cast);
            assert_eq!(
                got.map(|got| (got.distance, got.normal)),
                want.map(|want| (want.distance, want.normal))
            );
            assert!(got.zip(want).is_none_or(|(got, want)| want.point.distance(got.point - far) < 1e-8));
        }
    });
}

#[test]
fn nearest_points_supports_and_bounds_agree_with_the_model() {
    for_models(4, 40, |model, rng| {
        let (placed, bounds) = (model.placed(), model.placed().bounds().grown(1e-12));
        for _ in 0..30 {
            let (point, direction) = (model.point_nearby(rng), rng.direction());
            assert_near(placed.nearest_point(point).distance(model.nearest_point(point)), 0.0, TOLERANCE);

            let heights = model.triangles.as_flattened().iter().map(|corner| corner.dot(direction));
            let top = heights.fold(f64::MIN, f64::max) + model.radius;
            let reaches = |height: f64| placed.reaches(direction * height, direction * 3.0);
            assert!(reaches(top - TOLERANCE) && !reaches(top + TOLERANCE));
            let support = placed.support(direction * 3.0);
            assert_near(support.dot(direction), top, TOLERANCE);
            assert_near(model.distance(support), 0.0, TOLERANCE);
            assert!(bounds.contains(support));
        }
    });
}

/// Checks that `best` is a point of the shape, and that no other, near it or anywhere, has a lower score.
fn check_least(model: &Model, rng: &mut Rng, best: DVec3, score: impl Fn(DVec3) -> f64) {
    assert_near(model.distance(best), 0.0, TOLERANCE);
    let least = score(best) - 1e-10;
    assert!((0..300).all(|_| score(model.point_of(rng)) >= least), "{:?}", model.kind);
    for step in [1e-1, 1e-2, 1e-3, 1e-4] {
        assert!(
            (0..8).all(|_| score(model.nearest_point(best + rng.direction() * step)) >= least),
            "{:?}",
            model.kind
        );
    }
}

#[test]
fn a_boxs_silhouette_has_the_bits_of_scoring_every_corner_and_edge() {
    let mut rng = Rng::new(31);
    for _ in 0..30_000 {
        // Whole numbers give flat boxes, ties, and an eye on a corner or an edge.
        let (is_whole, scale) = (rng.chance(0.5), rng.pick(&[1.0, 1.0, 1e-160, 1e-6, 1e12]));
        let mut point = |size: f64| {
            let point = rng.point(-size, size);
            if is_whole { point.round() } else { point }
        };
        let half = point(2.0).abs() * scale;
        let (eye, direction) = (point(3.0) * scale, unit(point(2.0)).unwrap_or(DVec3::X));
        let view = View { eye, direction, metric: Metric::Angle };
        let cuboid = Cuboid(Aabb::new(-half, half));
        let edges = outline(&Shape::Cuboid(cuboid)).into_iter().map(|(a, b)| view.segment(a, b));
        let plain =
            corners(half).map(|corner| view.point(corner)).into_iter().chain(edges).reduce(Nearest::or);
        let (fast, plain) = (cuboid.silhouette(&view), plain.unwrap());
        assert_eq!((fast.score, fast.point), (plain.score, plain.point), "{cuboid:?} {view:?}");
    }
}

#[test]
fn a_silhouette_is_the_least_angle_in_front_or_behind() {
    let mut behind = 0;
    for_models(5, 40, |model, rng| {
        for _ in 0..20 {
            let eye = model.point_nearby(rng);
            let direction = model.direction_from(eye, rng) * rng.pick(&[1.0, 1.0, -1.0]);
            let silhouette = model.placed().silhouette(eye, direction);
            if let Some(contact) = model.placed().cast(&cast(eye, direction, 0.0)) {
                assert_eq!(silhouette.angle, 0.0);
                assert_near(silhouette.point.distance(contact.point), 0.0, TOLERANCE);
                continue;
            }
            assert_near(silhouette.angle, angle_between(silhouette.point - eye, direction), 1e-10);
            check_least(model, rng, silhouette.point, |point| angle_between(point - eye, direction));
            behind += usize::from(silhouette.angle > 2.0);
        }
    });
    assert!(behind > 300);
}

#[test]
fn the_nearest_point_to_a_ray_is_at_the_least_distance() {
    for_models(6, 30, |model, rng| {
        for _ in 0..15 {
            let origin = model.point_nearby(rng);
            let direction = model.direction_from(origin, rng) * rng.pick(&[1.0, 1.0, -1.0]);
            let (distance, point) = model.placed().nearest_to_ray(origin, direction);
            let from_ray =
                |point: DVec3| point.distance(origin + direction * (point - origin).dot(direction).max(0.0));
            assert_near(from_ray(point), distance, TOLERANCE);
            assert_near(model.distance(point), 0.0, TOLERANCE);
            assert_near(distance, model.clearance(origin, origin + direction * 20.0).max(0.0), 1e-7);
        }
    });
}

#[test]
fn an_outline_lies_on_its_shape() {
    for_models(7, 10, |model, _| {
        let edges = super::edges_of(&model.placed());
        for &(a, b) in &edges {
            assert_near(model.clearance(a, a).abs().max(model.clearance(b, b).abs()), 0.0, TOLERANCE);
        }
        assert!(edges.len() >= 3);
    });
}

#[test]
fn an_outline_ends_when_its_receiver_is_full() {
    for_models(8, 1, |model, _| {
        let mut offered = 0;
        let flow = model.placed().edges(&mut |_, _| {
            offered += 1;
            if offered < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert!(flow.is_break() && offered == 2);
    });
}
