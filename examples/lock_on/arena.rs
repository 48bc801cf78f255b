//! A walled yard of blocks, with creatures and boulders in it. Its colours are flat, which keeps an animation small.

use std::f64::consts::{FRAC_PI_2, TAU};

use aimcast_tools::creatures::Herd;
use aimcast_tools::picture::{self, Canvas, Light, Surface, rgb};
use aimcast_tools::*;
use glam::{DVec3, IVec3, dvec3, ivec3};

const GRASS: u32 = 1;
const WALL: u32 = 2;
const BUTTRESS: u32 = 3;
const BANNER: u32 = 4;

/// The user data of what is no creature.
const SCENERY: u64 = u64::MAX;
/// From the middle of the yard to each wall.
const HALF_WIDTH: i32 = 21;
const WALL_HEIGHT: i32 = 14;

pub struct Arena {
    pub world: World,
    pub herd: Herd,
}

impl Arena {
    pub fn new() -> Result<Self, Failure> {
        let world = World::new();
        (GRASS..=BANNER).try_for_each(|id| world.register(id, &Block::cube()))?;
        for (x, z) in (-2..2).flat_map(|x| (-2..2).map(move |z| (x, z))) {
            world.load_section(ivec3(x, -1, z), &[GRASS], &[0; 4096])?;
        }
        for (along, y) in
            (-HALF_WIDTH..=HALF_WIDTH).flat_map(|along| (0..WALL_HEIGHT).map(move |y| (along, y)))
        {
            for out in [IVec3::X, IVec3::NEG_X, IVec3::Z] {
                let cell = out * HALF_WIDTH + out.cross(IVec3::Y) * along + IVec3::Y * y;
                let is_banner = along.rem_euclid(6) == 3 && (3..7).contains(&y);
                world.set_cell(cell, if is_banner { BANNER } else { WALL })?;
                if along % 6 == 0 {
                    world.set_cell(cell - out, BUTTRESS)?;
                }
            }
        }
        let herd = Herd::new(&world)?;
        Ok(Self { world, herd })
    }

    /// Adds a dome of rough triangles, which hides what is behind it and is no target itself.
    pub fn add_boulder(&self, foot: DVec3, size: DVec3, seed: u64) -> Result<(), Failure> {
        const AROUND: u32 = 9;
        const RINGS: u32 = 3;
        let mut rng = Rng::new(seed);
        let mut vertices = Vec::new();
        for (ring, step) in (0..RINGS).flat_map(|ring| (0..AROUND).map(move |step| (ring, step))) {
            let (up, out) = libm::sincos(FRAC_PI_2 * f64::from(ring) / f64::from(RINGS) * 0.95);
            let (x, z) = libm::sincos(TAU * (f64::from(step) + f64::from(ring) / 2.0) / f64::from(AROUND));
            vertices.push(dvec3(x * out, up, z * out) * rng.range(0.88, 1.12));
        }
        vertices.push(DVec3::Y);
        let vertices: Vec<_> =
            vertices.iter().map(|&vertex| (vertex * size).to_array().map(|x| x as f32)).collect();

        // The ring above the last is the one vertex at the top.
        let at = |ring: u32, step: u32| (ring * AROUND + step % AROUND).min(RINGS * AROUND);
        let triangles =
            (0..RINGS).flat_map(|ring| (0..AROUND).map(move |step| (ring, step))).flat_map(|(ring, step)| {
                let (next, above) = (at(ring, step + 1), at(ring + 1, step));
                [[at(ring, step), next, above], [next, at(ring + 1, step + 1), above]]
            });
        let shape = self.world.mesh(&vertices, &triangles.collect::<Vec<_>>())?;
        self.world
            .add(&Entity::new(shape, foot).user_data(SCENERY).flags(AIMCAST_ENTITY_BLOCKS_SIGHT))
            .map(drop)
    }

    pub fn name(&self, user_data: u64) -> &'static str {
        self.herd.species[user_data as usize].name
    }

    /// Draws what `camera` sees, with `samples` across each pixel.
    pub fn render(&self, camera: &AimcastCamera, samples: usize) -> Result<Canvas, Failure> {
        let light = Light { sun: dvec3(0.35, 0.7, -0.6), haze: f64::INFINITY, samples, occlusion_rays: 0 };
        picture::render(&self.world, camera, light, &|hit| Surface::Matte(rgb(self.colour(hit))))
    }

    fn colour(&self, hit: &AimcastHit) -> u32 {
        let AimcastCell { x, y, z } = hit.cell;
        match (hit.block, hit.user_data) {
            (GRASS, _) if (x.div_euclid(3) + z.div_euclid(3)) % 2 == 0 => 0x62864a,
            (GRASS, _) => 0x597c45,
            (WALL, _) if y == 0 => 0x343a4c,
            (WALL, _) => 0x414960,
            (BUTTRESS, _) => 0x4d566e,
            (BANNER, _) => 0x7c3640,
            (_, SCENERY) => 0x5f564f,
            (_, creature) => self.herd.species[creature as usize].part(hit.part).1,
        }
    }
}
