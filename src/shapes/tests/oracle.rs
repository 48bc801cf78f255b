//! Rays, sweeps and overlaps against parry.

use glam::DVec3;
use parry3d_f64::math::{Pose, Vector};
use parry3d_f64::query::{self, ShapeCastOptions};
use parry3d_f64::shape::{Ball, Cuboid, SharedShape};

use super::model::{Kind, Model, for_models};
use super::{assert_near, cast};
use crate::base::math::Aabb;

/// parry's sweeps are iterative, and stop about this close.
const ITERATED: f64 = 2e-3;

fn vector(vector: DVec3) -> Vector {
    Vector::from_array(vector.to_array())
}

fn moved_to(position: DVec3) -> Pose {
    Pose::from_translation(vector(position))
}

/// The model as parry's shape, in the world.
fn twin(model: &Model) -> (Pose, SharedShape) {
    let [a, b, _] = model.triangles[0];
    let points: Vec<_> = model.triangles.as_flattened().iter().copied().map(vector).collect();
    let indices = (0..model.triangles.len() as u32).map(|index| [0, 1, 2].map(|corner| 3 * index + corner));
    let shape = match model.kind {
        Kind::Sphere => return (moved_to(a), SharedShape::ball(model.radius)),
        Kind::Capsule => SharedShape::capsule(vector(a), vector(b), model.radius),
        Kind::Cuboid | Kind::Hull => SharedShape::convex_hull(&points).unwrap(),
        Kind::Sheet | Kind::Mesh => SharedShape::trimesh(points, indices.collect()).unwrap(),
    };
    (Pose::IDENTITY, shape)
}

#[test]
fn casts_agree_with_parry() {
    let mut hits = 0;
    for_models(11, 30, |model, rng| {
        let (pose, twin) = twin(model);
        for _ in 0..30 {
            let origin = model.point_nearby(rng);
            let (direction, radius) = (model.direction_from(origin, rng), rng.pick(&[0.0, 0.2, 0.9]));
            let want = if radius == 0.0 {
                twin.cast_ray(&pose, &query::Ray::new(vector(origin), vector(direction)), 100.0, true)
            } else {
                let (start, ball) = (moved_to(origin), Ball::new(radius));
                let options = ShapeCastOptions::with_max_time_of_impact(100.0);
                let hit = query::cast_shapes(
                    &start,
                    vector(direction),
                    &ball,
                    &pose,
                    Vector::ZERO,
                    &*twin,
                    options,
                );
                hit.unwrap().map(|hit| hit.time_of_impact)
            };
            let got = model.placed().cast(&cast(origin, direction, radius));
            assert_eq!(got.is_some(), want.is_some(), "{:?}", model.kind);
            if let Some((got, want)) = got.zip(want) {
                assert_near(got.distance, want, ITERATED);
                hits += 1;
            }
        }
    });
    assert!(hits > 2000);
}

#[test]
fn overlaps_agree_with_parry() {
    let mut outcomes = [0; 2];
    for_models(12, 40, |model, rng| {
        let (pose, twin) = twin(model);
        for _ in 0..60 {
            let center = model.point_of(rng) + rng.direction() * rng.range(0.0, 2.0);
            let half = rng.point(0.01, 1.0) * rng.pick(&[0.1, 1.0, 4.0]);
            let want = query::intersection_test(&moved_to(center), &Cuboid::new(vector(half)), &pose, &*twin);
            let got = model.placed().overlaps(&Aabb::around(center, half));
            assert_eq!(got, want.unwrap().intersecting, "{:?}", model.kind);
            outcomes[usize::from(got)] += 1;
        }
    });
    assert!(outcomes.iter().all(|&count| count > 3000), "{outcomes:?}");
}
