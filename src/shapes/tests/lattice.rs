//! The rules for contacts, to the last bit, on whole and half coordinates in metres and in centimetres.

use glam::{DMat3, DVec3, dvec3};

use super::{at_origin, cast, corners, hit, mesh};
use crate::base::math::Aabb;
use crate::base::rng::Rng;
use crate::shapes::Shape;

const UNITS: [f64; 2] = [1.0, 100.0];

/// Three perpendicular whole vectors of one whole length, and that length. They slant shapes without any rounding.
const FRAMES: [([f64; 9], f64); 4] = [
    ([1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0], 1.0),
    ([3.0, 4.0, 0.0, -4.0, 3.0, 0.0, 0.0, 0.0, 5.0], 5.0),
    ([1.0, 2.0, 2.0, 2.0, 1.0, -2.0, -2.0, 2.0, -1.0], 3.0),
    ([2.0, 3.0, 6.0, 3.0, -6.0, 2.0, 6.0, 2.0, -3.0], 7.0),
];

fn half_steps(rng: &mut Rng, most: i32) -> DVec3 {
    DVec3::ZERO.map(|_| f64::from(rng.int(-2 * most, 2 * most)) * 0.5)
}

fn any_direction(rng: &mut Rng) -> DVec3 {
    std::iter::repeat_with(|| half_steps(rng, 2)).find(|&way| way != DVec3::ZERO).unwrap()
}

/// Shapes whose top is flat or round at `top`, with the normal `axes.y_axis`.
struct Scene {
    top: DVec3,
    axes: DMat3,
    /// The length of each of `axes`.
    size: f64,
    sphere: Shape,
    capsule: Shape,
    /// A hull, and a box too if `axes` is upright.
    flat_solids: Vec<Shape>,
    mesh: Shape,
}

impl Scene {
    fn new(rng: &mut Rng, unit: f64) -> Self {
        let (axes, length) = rng.pick(&FRAMES);
        let (axes, size) = (DMat3::from_cols_array(&axes) * unit, length * unit);
        let top = half_steps(rng, 9) * unit;
        // The shapes' middles are beside `top`, which may lie on the diagonal of a face.
        let center = top - axes.y_axis + axes * half_steps(rng, 1).with_y(0.0);
        let points = corners(dvec3(2.0, 1.0, 2.0)).map(|corner| center + axes * corner);
        let mut flat_solids = vec![Shape::hull(&points).unwrap()];
        flat_solids.extend((length == 1.0).then(|| Shape::cuboid(Aabb::spanning(points[0], points[7]))));
        let core = top - axes.y_axis;
        Self {
            top,
            axes,
            size,
            sphere: Shape::sphere(core, size),
            capsule: Shape::capsule(core - axes.x_axis * 1.5, core + axes.x_axis * 2.0, size),
            flat_solids,
            mesh: mesh(&points, &[[2, 6, 7], [2, 7, 3]]),
        }
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        [&self.sphere, &self.capsule, &self.mesh].into_iter().chain(&self.flat_solids)
    }
}

fn for_scenes(seed: u64, mut test: impl FnMut(&Scene, f64, &mut Rng)) {
    let mut rng = Rng::new(seed);
    for unit in UNITS {
        for _ in 0..150 {
            let scene = Scene::new(&mut rng, unit);
            (0..30).for_each(|_| test(&scene, unit, &mut rng));
        }
    }
}

#[test]
fn a_cast_from_the_surface_hits_at_zero_unless_it_leaves() {
    for_scenes(1, |scene, _, rng| {
        let (lift, way) = (rng.pick(&[0.0, 0.5, 1.0]), any_direction(rng));
        let (origin, radius) = (scene.top + scene.axes.y_axis * lift, scene.size * lift);
        for shape in scene.shapes() {
            let slides = match shape {
                Shape::Sphere(_) => false,
                Shape::Capsule(_) => way.z == 0.0,
                // Whether a ray stays in a slanted triangle's plane depends on how its direction rounds.
                Shape::Mesh(_) if radius == 0.0 && way.y == 0.0 => continue,
                _ => true,
            };
            let wanted = (way.y < 0.0 || way.y == 0.0 && slides).then_some((0.0, false));
            let found = hit(shape, origin, scene.axes * way, radius)
                .map(|contact| (contact.distance, contact.inside));
            assert_eq!(
                found, wanted,
                "{shape:?} from {origin} along {way} of {}, radius {radius}",
                scene.axes
            );
        }
    });
}

#[test]
fn a_cast_that_ends_at_its_own_hit_finds_the_same_one() {
    let mut hits = 0;
    for_scenes(2, |scene, unit, rng| {
        let (origin, target) = (half_steps(rng, 6), half_steps(rng, 2));
        let radius = scene.size * rng.pick(&[0.0, 0.5, 1.0, 2.5]);
        let way = if origin == target { DVec3::X } else { scene.axes * (target - origin) };
        let mut cast = cast(scene.top + scene.axes * origin, way, radius);
        for shape in scene.shapes().map(at_origin) {
            cast.ray.max = f64::INFINITY;
            let Some(contact) = shape.cast(&cast).filter(|contact| !contact.inside) else { continue };
            cast.ray.max = contact.distance;
            assert_eq!(shape.cast(&cast), Some(contact), "{shape:?} {cast:?} in units of {unit}");
            cast.ray.max = contact.distance.next_down();
            assert!(contact.distance == 0.0 || shape.cast(&cast).is_none(), "{shape:?} {cast:?}");
            hits += 1;
        }
    });
    assert!(hits > 5000);
}

#[test]
fn a_ray_along_an_axis_meets_a_slanted_face_at_the_exact_distance() {
    for_scenes(3, |scene, unit, rng| {
        let axis = rng.pick(&DVec3::AXES);
        let back = axis * scene.axes.y_axis.dot(axis).signum();
        let distance = f64::from(rng.int(1, 40)) * 0.5 * unit;
        if back.dot(scene.axes.y_axis) > 0.0 {
            for shape in scene.flat_solids.iter().chain([&scene.mesh]) {
                let found =
                    hit(shape, scene.top + back * distance, -back, 0.0).map(|contact| contact.distance);
                assert_eq!(found, Some(distance), "{shape:?}");
            }
        }
    });
}
