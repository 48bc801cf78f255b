//! A random world of blocks, kept beside a plain list of its boxes that is searched by brute force.

use std::collections::BTreeMap;

use glam::ivec3;

use super::*;

const TYPES: u32 = 12;

pub struct Scene {
    pub world: World,
    pub rng: Rng,
    /// The scene's cells lie around here, across the borders of sections and regions.
    pub center: IVec3,
    spread: i32,
    cells: BTreeMap<[i32; 3], u32>,
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let center = rng.pick(&[IVec3::ZERO, ivec3(29_999_872, 64, -29_999_872), ivec3(-1024, 4096, 48)]);
        let spread = rng.pick(&[4, 20, 20, 90, 700]);
        let mut scene =
            Self { world: world_of(AIMCAST_HOST_MINECRAFT), rng, center, spread, cells: BTreeMap::new() };
        (FLOWER + 1..TYPES).for_each(|id| scene.register_random(id));
        (0..150).for_each(|_| scene.edit());
        scene
    }

    fn random_block(&mut self) -> Block {
        let rng = &mut self.rng;
        let reach = rng.pick(&[0, 0, 12]);
        let mut boxes = || -> Vec<_> {
            let count = rng.below(4);
            let mut corner = || {
                ivec3(rng.int(-reach, 16 + reach), rng.int(-reach, 16 + reach), rng.int(-reach, 16 + reach))
            };
            let mut random_box = || {
                let (a, b) = (corner().as_dvec3() / 16.0, corner().as_dvec3() / 16.0);
                AimcastBox { min: a.min(b).into(), max: a.max(b).into() }
            };
            (0..count).map(|_| random_box()).collect()
        };
        Block::outline(&boxes()).with(COLLISION, &boxes())
    }

    fn register_random(&mut self, id: u32) {
        let moved: &[u32] = if self.rng.chance(0.3) { &[0, 1] } else { &[] };
        let block = self.random_block().with_offset(0.25, moved);
        self.world.register(id, &block).unwrap();
    }

    fn random_cell(&mut self) -> IVec3 {
        if !self.cells.is_empty() && self.rng.chance(0.5) {
            let near = IVec3::from(*self.cells.keys().nth(self.rng.below(self.cells.len())).unwrap());
            return near + ivec3(self.rng.int(-1, 1), self.rng.int(-1, 1), self.rng.int(-1, 1));
        }
        self.center + self.rng.point(-f64::from(self.spread), self.spread.into()).as_ivec3()
    }

    /// Makes one change of any kind.
    pub fn edit(&mut self) {
        let (cell, id) = (self.random_cell(), self.rng.below(TYPES as usize) as u32);
        let section: IVec3 = cell >> 4;
        match self.rng.below(60) {
            0 => {
                self.world.unload_section(section).unwrap();
                self.cells.retain(|&cell, _| IVec3::from(cell) >> 4 != section);
            }
            1 => {
                self.world.unload_column(section.x, section.z).unwrap();
                self.cells.retain(|&[x, _, z], _| (x >> 4, z >> 4) != (section.x, section.z));
            }
            2..=4 => self.load_random(section),
            5..=6 => self.register_random(id.max(FLOWER + 1)),
            7..=10 => {
                let block = self.random_block();
                self.world.override_cell(cell, &block).unwrap();
                self.cells.entry(cell.into()).or_insert(0);
            }
            _ => {
                self.world.set_cell(cell, id).unwrap();
                self.cells.insert(cell.into(), id);
            }
        }
    }

    fn load_random(&mut self, section: IVec3) {
        self.cells.retain(|&cell, _| IVec3::from(cell) >> 4 != section);
        let mut ids = [0; 4096];
        for _ in 0..25 {
            // Mostly on the section's border, where spills cross into the neighbours.
            let local = self.rng.point(-8.0, 24.0).as_ivec3().clamp(IVec3::ZERO, IVec3::splat(15));
            let id = self.rng.below(TYPES as usize);
            ids[(local.y << 8 | local.z << 4 | local.x) as usize] = id as u16;
            self.cells.insert((section * 16 + local).into(), id as u32);
        }
        self.world.load_section(section, &Vec::from_iter(0..TYPES), &ids).unwrap();
    }

    /// Every box in the scene, with its cell.
    pub fn boxes(&self, filter: &AimcastFilter) -> Vec<(IVec3, [DVec3; 2])> {
        let mut all = Vec::new();
        for (&cell, &id) in &self.cells {
            let cell = IVec3::from(cell);
            assert_eq!(self.world.cell(cell), Ok(id));
            let boxes = self.world.cell_boxes(cell, filter).unwrap();
            all.extend(boxes.iter().map(|bounds| (cell, [bounds.min.into(), bounds.max.into()])));
            if id == WATER && filter.fluids != AIMCAST_PICK_FLUIDS_NONE {
                let is_covered = self.cells.get(&(cell + IVec3::Y).to_array()) == Some(&WATER);
                let height = if is_covered { 1.0 } else { f64::from(8f32 / 9.0) };
                all.push((cell, [cell.as_dvec3(), cell.as_dvec3() + DVec3::ONE.with_y(height)]));
            }
        }
        all
    }

    pub fn random_filter(&mut self) -> AimcastFilter {
        AimcastFilter {
            fluids: self.rng.pick(&[AIMCAST_PICK_FLUIDS_NONE, AIMCAST_PICK_FLUIDS_ANY]),
            ..by_shape(self.rng.below(2) as u32)
        }
    }

    /// A ray that is likely to hit. On the lattice, it runs along the grid's edges and through its corners.
    pub fn random_ray(&mut self, on_lattice: bool) -> AimcastRay {
        let [mut from, mut to] = [0, 1].map(|_| self.random_cell().as_dvec3() + self.rng.point(-0.5, 1.5));
        if on_lattice {
            (from, to) = ((from * 2.0).round() / 2.0, to.round());
            if self.rng.chance(0.5) {
                from = to + self.rng.point(-1.5, 1.5).round() * self.rng.pick(&[1.0, 7.0, 40.0]);
            }
        } else if self.rng.chance(0.1) {
            from = to + self.rng.direction() * 3000.0;
        }
        let direction = if from == to { DVec3::X } else { to - from };
        ray(from, direction, self.rng.pick(&[f64::INFINITY, f64::INFINITY, 3.0, 25.0]))
    }
}

/// The distance at which a ray first meets a closed box, by the library's own arithmetic so that ties are exact.
pub fn ray_distance(ray: &AimcastRay, [min, max]: [DVec3; 2]) -> Option<f64> {
    let (origin, direction) = (DVec3::from(ray.origin), DVec3::from(ray.direction));
    let direction = direction / direction.length();
    let (mut enter, mut exit) = (0.0f64, f64::INFINITY);
    for axis in 0..3 {
        if direction[axis] != 0.0 {
            let [a, b] = [min, max].map(|corner| (corner[axis] - origin[axis]) * direction[axis].recip());
            (enter, exit) = (enter.max(a.min(b)), exit.min(a.max(b)));
        } else if !(min[axis]..=max[axis]).contains(&origin[axis]) {
            return None;
        }
    }
    (enter <= exit && exit > 0.0 && enter <= ray.max_distance).then_some(enter)
}

/// The distance at which a swept sphere first touches a box, by advancing as far as is safe again and again.
pub fn sweep_distance(ray: &AimcastRay, radius: f64, corners: [DVec3; 2]) -> Option<f64> {
    let [min, max] = corners.map(|corner| corner - DVec3::from(ray.origin));
    let direction = DVec3::from(ray.direction).normalize();
    let mut distance = 0.0;
    while distance <= ray.max_distance {
        let toward = (direction * distance).clamp(min, max) - direction * distance;
        let (gap, closing) = (toward.length() - radius, toward.normalize_or_zero().dot(direction));
        if gap < 1e-11 {
            return Some(distance);
        }
        if closing <= 0.0 {
            break;
        }
        distance += gap / closing;
    }
    None
}
