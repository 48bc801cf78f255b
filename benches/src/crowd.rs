//! The entity scene: boxes, spheres and capsules scattered through a wide, low space.

use abi::{BOX, CAPSULE, Entity, SPHERE};
use aimcast_tools::rng::Rng;
use glam::{DVec3, dvec3};

use crate::rays::RaySet;

pub const COUNT: usize = 10_000;
/// As many as most games have.
pub const FEW: usize = 100;
pub const SPACE: DVec3 = dvec3(500.0, 20.0, 500.0);
pub const LOCK_RADIUS: f64 = 2.0;
/// How far the fastest entity goes in a frame: 6 m/s at 60 frames a second.
const TOP_SPEED: f64 = 0.1;

/// From 0.5 to 2 across, and turned any way. A box's sides differ, and a capsule is half as thick as it is long.
pub fn entity(rng: &mut Rng) -> Entity {
    let (shape, half) = (rng.pick(&[BOX, SPHERE, CAPSULE]), rng.point(0.25, 1.0));
    let half = match shape {
        BOX => half,
        SPHERE => DVec3::splat(half.x),
        _ => dvec3(0.5, 1.0, 0.5) * half.y,
    };
    let position = rng.point(0.0, 1.0) * SPACE;
    Entity { shape, half: half.into(), position: position.into(), rotation: rng.rotation().to_array() }
}

pub fn entities(count: usize) -> Vec<Entity> {
    let mut rng = Rng::new(7);
    (0..count).map(|_| entity(&mut rng)).collect()
}

pub fn positions(entities: &[Entity]) -> Vec<DVec3> {
    entities.iter().map(|entity| entity.position.into()).collect()
}

/// One frame's step.
pub fn velocity(rng: &mut Rng) -> DVec3 {
    rng.direction() * rng.range(0.0, TOP_SPEED)
}

/// From anywhere in the space, within 15 degrees of level.
fn level_rays(count: usize, length: f64) -> RaySet {
    let mut rng = Rng::new(8);
    RaySet::new(count, length, || {
        let slope = libm::tan(rng.range(-15.0, 15.0).to_radians());
        (rng.point(0.0, 1.0) * SPACE, rng.direction().with_y(0.0).normalize().with_y(slope))
    })
}

pub fn rays() -> RaySet {
    level_rays(100_000, 100.0)
}

pub fn sweeps() -> RaySet {
    level_rays(20_000, 50.0)
}

/// Entities that each go their own way, a second there and a second back.
pub struct Stroll {
    starts: Vec<DVec3>,
    velocities: Vec<DVec3>,
}

impl Stroll {
    const FRAMES: u32 = 120;

    pub fn new(entities: &[Entity]) -> Self {
        let mut rng = Rng::new(9);
        Self {
            starts: positions(entities),
            velocities: entities.iter().map(|_| velocity(&mut rng)).collect(),
        }
    }

    /// The mean of what `step` returns for each frame's positions, for each entity. The first frame and the last are
    /// those farthest from the start, so that a library which ignored the moves would be found out.
    pub fn mean_cost(&self, mut step: impl FnMut(&[[f64; 3]]) -> f64) -> f64 {
        let costs = (0..Self::FRAMES).map(|frame| {
            let time = f64::from(frame.abs_diff(Self::FRAMES / 2));
            let places =
                self.starts.iter().zip(&self.velocities).map(|(&start, &velocity)| start + velocity * time);
            step(&places.map(Into::into).collect::<Vec<_>>())
        });
        costs.sum::<f64>() / f64::from(Self::FRAMES) / self.starts.len() as f64
    }
}
