//! The mesh scene: a rough landscape of half a million triangles.

use aimcast_tools::{noise::hills, rng::Rng};
use glam::{DVec3, dvec3};

use crate::rays::RaySet;

/// Squares along each side, of two triangles each.
const SIDE: u32 = 500;
const HEIGHT: f64 = 40.0;
const RAYS: usize = 100_000;

pub struct Rock {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Rock {
    pub fn new() -> Self {
        let corners = (0..=SIDE).flat_map(|z| (0..=SIDE).map(move |x| (f64::from(x), f64::from(z))));
        let vertices =
            corners.map(|(x, z)| [x, HEIGHT * hills(5, x / 64.0, z / 64.0), z].map(|part| part as f32));
        let squares = (0..SIDE).flat_map(|z| (0..SIDE).map(move |x| z * (SIDE + 1) + x));
        let triangles =
            squares.flat_map(|at| [[at, at + SIDE + 1, at + 1], [at + 1, at + SIDE + 1, at + SIDE + 2]]);
        Self { vertices: vertices.collect(), triangles: triangles.collect() }
    }

    /// Each from anywhere above the mesh, toward any place within its bounds.
    pub fn rays() -> RaySet {
        let (mut rng, size) = (Rng::new(6), dvec3(SIDE.into(), HEIGHT, SIDE.into()));
        RaySet::new(RAYS, 1000.0, || {
            let origin = (rng.point(0.0, 1.0) + DVec3::Y) * size;
            (origin, rng.point(0.0, 1.0) * size - origin)
        })
    }
}
