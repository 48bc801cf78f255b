//! Random shapes, each with a plain description in the world that shares no code with the real one.

use glam::{DQuat, DVec3};

use super::{corners, mesh};
use crate::base::math::{Aabb, Pose};
use crate::base::rng::Rng;
use crate::shapes::{Shape, ShapeInstance};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sphere,
    Capsule,
    Cuboid,
    Hull,
    Sheet,
    Mesh,
}

/// A shape, and the same as all points within `radius` of `triangles` or, if it is solid, between them.
pub struct Model {
    pub kind: Kind,
    shape: Shape,
    pub pose: Pose,
    scale: DVec3,
    pub triangles: Vec<[DVec3; 3]>,
    pub radius: f64,
}

/// Runs `test` on `count` random shapes of each kind.
pub fn for_models(seed: u64, count: usize, mut test: impl FnMut(&Model, &mut Rng)) {
    let mut rng = Rng::new(seed);
    for kind in [Kind::Sphere, Kind::Capsule, Kind::Cuboid, Kind::Hull, Kind::Sheet, Kind::Mesh] {
        for _ in 0..count {
            test(&Model::new(kind, &mut rng), &mut rng);
        }
    }
}

impl Model {
    fn new(kind: Kind, rng: &mut Rng) -> Self {
        // Coordinates that an `f32` holds exactly.
        let points: Vec<_> = (0..36).map(|_| rng.point(-1.5, 1.5).as_vec3().as_dvec3()).collect();
        let (a, b, radius) = (points[0], points[1], rng.range(0.1, 1.0));
        let (shape, triangles, radius) = match kind {
            Kind::Sphere => (Shape::sphere(a, radius), vec![[a; 3]], radius),
            Kind::Capsule => (Shape::capsule(a, b, radius), vec![[a, b, b]], radius),
            Kind::Cuboid => {
                let triangles = outer_triangles(&corners(b).map(|corner| a + corner));
                (Shape::cuboid(Aabb::around(a, b.abs())), triangles, 0.0)
            }
            Kind::Hull => (Shape::hull(&points[..12]).unwrap(), outer_triangles(&points[..12]), 0.0),
            Kind::Sheet => {
                let flat: Vec<_> =
                    points[..6].iter().map(|point| point.with_z(point.x - point.y * 0.5)).collect();
                (Shape::hull(&flat).unwrap(), outer_triangles(&flat), 0.0)
            }
            Kind::Mesh => {
                let indices: Vec<_> =
                    (0..12).map(|index| [0, 1, 2].map(|corner| 3 * index + corner)).collect();
                (mesh(&points, &indices), points.as_chunks().0.to_vec(), 0.0)
            }
        };
        let size =
            if shape.needs_uniform_scale() { DVec3::splat(rng.range(0.3, 2.0)) } else { rng.point(0.3, 2.0) };
        let scale = size.copysign(rng.direction());
        let rotation = if rng.chance(0.3) { DQuat::IDENTITY } else { rng.rotation() };
        let pose = Pose { position: rng.point(-2.0, 2.0), rotation };
        let triangles =
            triangles.into_iter().map(|corners| corners.map(|at| pose.point(at * scale))).collect();
        Self { kind, shape, pose, scale, triangles, radius: radius * size.x }
    }

    pub fn placed(&self) -> ShapeInstance<'_> {
        ShapeInstance { shape: &self.shape, pose: self.pose, scale: self.scale }
    }

    /// A point that is often near the shape, and sometimes inside it.
    pub fn point_nearby(&self, rng: &mut Rng) -> DVec3 {
        self.point_of(rng) + rng.direction() * rng.range(0.0, 6.0)
    }

    /// A direction that often meets the shape, and is sometimes along an axis or in a plane of two.
    pub fn direction_from(&self, origin: DVec3, rng: &mut Rng) -> DVec3 {
        let aimed = self.point_of(rng) + rng.direction() * rng.range(0.0, 2.0) - origin;
        let kept = rng.pick(&[DVec3::ONE, DVec3::ONE, DVec3::ONE, DVec3::X, DVec3::ONE - DVec3::Y]);
        (aimed * kept).normalize() + 0.0
    }

    /// A point of the shape that may lie on its rim.
    pub fn point_of(&self, rng: &mut Rng) -> DVec3 {
        let (triangle, side) = (rng.pick(&self.triangles), rng.below(3));
        let share = rng.range(-0.1, 1.1).clamp(0.0, 1.0);
        triangle[side].lerp(triangle[(side + 1) % 3], share) + rng.direction() * self.radius
    }

    pub fn is_inside(&self, point: DVec3) -> bool {
        let center = self.triangles.as_flattened().iter().sum::<DVec3>() / (3 * self.triangles.len()) as f64;
        let is_behind = |&[a, b, c]: &[DVec3; 3]| {
            let normal = (b - a).cross(c - a);
            normal.dot(point - a) * normal.dot(center - a) > 0.0
        };
        matches!(self.kind, Kind::Cuboid | Kind::Hull) && self.triangles.iter().all(is_behind)
    }

    pub fn nearest_point(&self, point: DVec3) -> DVec3 {
        let core = nearest_of(self.triangles.iter().map(|triangle| nearest_on(triangle, point)), point);
        if self.is_inside(point) { point } else { core + (point - core).clamp_length_max(self.radius) }
    }

    pub fn distance(&self, point: DVec3) -> f64 {
        self.nearest_point(point).distance(point)
    }

    /// The minimum distance from a segment to the surface, which is negative within a round shape.
    pub fn clearance(&self, from: DVec3, to: DVec3) -> f64 {
        let least = |triangle| {
            let distance = |share| nearest_on(triangle, from.lerp(to, share)).distance(from.lerp(to, share));
            // The distance to one triangle is convex along the segment.
            let (mut low, mut high) = (0.0, 1.0);
            for _ in 0..56 {
                let (left, right) = (low + (high - low) * 0.4, low + (high - low) * 0.6);
                if distance(left) < distance(right) { high = right } else { low = left }
            }
            distance(low)
        };
        self.triangles.iter().map(least).fold(f64::INFINITY, f64::min) - self.radius
    }
}

/// Every triangle of the points that has none of them on one of its sides.
fn outer_triangles(points: &[DVec3]) -> Vec<[DVec3; 3]> {
    let mut triangles = Vec::new();
    for (first, &a) in points.iter().enumerate() {
        for (second, &b) in points[..first].iter().enumerate() {
            for &c in &points[..second] {
                let heights = || points.iter().map(|&point| (b - a).cross(c - a).dot(point - a));
                if heights().all(|height| height < 1e-12) || heights().all(|height| height > -1e-12) {
                    triangles.push([a, b, c]);
                }
            }
        }
    }
    triangles
}

fn nearest_of(points: impl Iterator<Item = DVec3>, to: DVec3) -> DVec3 {
    points.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to))).unwrap()
}

/// Solves the normal equations, and tries the edges if the solution is outside.
pub fn nearest_on(&[a, b, c]: &[DVec3; 3], point: DVec3) -> DVec3 {
    let (u, v, to) = (b - a, c - a, point - a);
    let determinant = u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v);
    let s = (v.dot(v) * to.dot(u) - u.dot(v) * to.dot(v)) / determinant;
    let t = (u.dot(u) * to.dot(v) - u.dot(v) * to.dot(u)) / determinant;
    if s >= 0.0 && t >= 0.0 && s + t <= 1.0 {
        return a + u * s + v * t;
    }
    let on_edge = |(p, q): (DVec3, DVec3)| {
        p.lerp(q, ((point - p).dot(q - p) / p.distance_squared(q).max(1e-300)).clamp(0.0, 1.0))
    };
    nearest_of([(a, b), (b, c), (c, a)].into_iter().map(on_edge), point)
}
