//! Shapes against a plain model, against parry, and at the edges of their arithmetic.

mod brute_force;
mod exact;
mod hulls;
mod lattice;
mod meshes;
mod model;
mod oracle;

use std::ops::ControlFlow;

use glam::DVec3;

use super::{Cast, Contact, Shape, ShapeInstance};
use crate::base::math::{Pose, Ray, unit};

fn at_origin(shape: &Shape) -> ShapeInstance<'_> {
    ShapeInstance { shape, pose: Pose::IDENTITY, scale: DVec3::ONE }
}

/// An unbounded cast.
fn cast(origin: DVec3, direction: DVec3, radius: f64) -> Cast {
    Cast::new(Ray { origin, direction: unit(direction).unwrap(), max: f64::INFINITY }, radius)
}

fn hit(shape: &Shape, origin: DVec3, direction: DVec3, radius: f64) -> Option<Contact> {
    at_origin(shape).cast(&cast(origin, direction, radius))
}

fn mesh(vertices: &[DVec3], triangles: &[[u32; 3]]) -> Shape {
    let vertices: Vec<_> = vertices.iter().map(|vertex| vertex.as_vec3().to_array()).collect();
    Shape::mesh(&vertices, triangles, false).unwrap()
}

/// The corners of the box from `-half` to `half`. Bits 0 to 2 of an index choose the side on x, y and z.
fn corners(half: DVec3) -> [DVec3; 8] {
    std::array::from_fn(|index| {
        half * DVec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }))
    })
}

/// That box's triangles, facing outward.
fn box_mesh(half: DVec3) -> Shape {
    let quads = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    mesh(&corners(half), quads.map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).as_flattened())
}

fn outline(shape: &Shape) -> Vec<(DVec3, DVec3)> {
    edges_of(&at_origin(shape))
}

fn edges_of(instance: &ShapeInstance) -> Vec<(DVec3, DVec3)> {
    let mut segments = Vec::new();
    let flow = instance.edges(&mut |a, b| {
        segments.push((a, b));
        ControlFlow::Continue(())
    });
    assert!(flow.is_continue());
    segments
}

#[track_caller]
fn assert_near(got: f64, want: f64, tolerance: f64) {
    assert!((got - want).abs() <= tolerance, "got {got}, want {want}");
}
