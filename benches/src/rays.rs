//! Seeded rays, which the scenes make and every contender casts.

use abi::{Ray, Rays};
use aimcast_tools::{AimcastRay, ray};
use glam::DVec3;

/// The same rays in the form that each library takes.
pub struct RaySet {
    pub ours: Vec<AimcastRay>,
    doubles: Vec<Ray<f64>>,
    floats: Vec<Ray<f32>>,
}

impl RaySet {
    /// `next` gives each origin and direction.
    pub fn new(count: usize, max: f64, mut next: impl FnMut() -> (DVec3, DVec3)) -> Self {
        let rays = (0..count).map(|_| next());
        Self::of(rays.map(|(origin, toward)| Ray {
            origin: origin.into(),
            direction: toward.normalize().into(),
            max,
        }))
    }

    fn of(rays: impl Iterator<Item = Ray<f64>>) -> Self {
        let doubles: Vec<_> = rays.collect();
        let narrow = |vector: [f64; 3]| vector.map(|part| part as f32);
        let float = |ray: &Ray<f64>| Ray {
            origin: narrow(ray.origin),
            direction: narrow(ray.direction),
            max: ray.max as f32,
        };
        let ours =
            doubles.iter().map(|&Ray { origin, direction, max }| ray(origin, direction, max)).collect();
        Self { ours, floats: doubles.iter().map(float).collect(), doubles }
    }

    pub fn len(&self) -> usize {
        self.ours.len()
    }

    pub fn first(&self, count: usize) -> Self {
        Self::of(self.doubles.iter().copied().take(count))
    }

    pub fn shifted(&self, by: DVec3) -> Self {
        Self::of(self.doubles.iter().map(|&ray| Ray { origin: (DVec3::from(ray.origin) + by).into(), ..ray }))
    }

    pub fn for_peer(&self) -> Rays<'_> {
        Rays { doubles: self.doubles[..].into(), floats: self.floats[..].into() }
    }
}
