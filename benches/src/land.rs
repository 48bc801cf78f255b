//! The block scenes: noise terrain with trees, and a real map. Both have a corner at the origin.

use std::collections::HashMap;
use std::path::Path;

use abi::{Blocks, EMPTY, Entity, FULL, PARTIAL, PartialBox, View};
use aimcast_tools::maps::{self, Map, Section};
use aimcast_tools::{World, filter, noise::hills, ray, rng::Rng};
use glam::{DMat3, DVec3, IVec3, dvec3, ivec3};
use serde_json::json;

use crate::rays::RaySet;
use crate::{Result, crowd};

const TERRAIN_SIZE: IVec3 = ivec3(256, 128, 256);
const TREES: usize = 400;
const EYE_HEIGHT: f64 = 1.62;
const RAYS: usize = 100_000;
pub const SHORT_REACH: f64 = 5.0;
pub const LONG_REACH: f64 = 256.0;
/// The vertical field of view of a frame, in degrees.
pub const FOV: f64 = 70.0;

pub const AIR: u32 = 0;
pub const STONE: u32 = 1;
const DIRT: u32 = 2;
const GRASS: u32 = 3;
const LOG: u32 = 4;
const LEAVES: u32 = 5;

/// A map, both in a world of ours and as the flat grid that the peers build from.
pub struct Land {
    pub map: Map,
    pub world: World,
    size: IVec3,
    cells: Vec<u8>,
    boxes: Vec<PartialBox>,
    /// For each column, the top of its highest cube that is no part of a tree; 0 if it has none.
    ground: Vec<i32>,
}

fn index(size: IVec3, cell: IVec3) -> usize {
    ((cell.y * size.z + cell.z) * size.x + cell.x) as usize
}

fn terrain_ids() -> Vec<u32> {
    let size = TERRAIN_SIZE;
    let height = |x: i32, z: i32| (32.0 + 64.0 * hills(1, f64::from(x) / 64.0, f64::from(z) / 64.0)) as i32;
    let mut ids = vec![AIR; size.element_product() as usize];
    for (x, z) in (0..size.z).flat_map(|z| (0..size.x).map(move |x| (x, z))) {
        let layers = [GRASS, DIRT, DIRT, DIRT].into_iter().chain(std::iter::repeat(STONE));
        (0..height(x, z)).rev().zip(layers).for_each(|(y, id)| ids[index(size, ivec3(x, y, z))] = id);
    }
    let mut rng = Rng::new(2);
    for _ in 0..TREES {
        let (x, z, trunk) = (rng.int(2, size.x - 3), rng.int(2, size.z - 3), rng.int(4, 6));
        let crown = ivec3(x, height(x, z) + trunk, z);
        let around = (0..125).map(|place| ivec3(place % 5, place / 25, place / 5 % 5) - 2);
        for offset in around.filter(|offset| offset.length_squared() <= 6) {
            let id = &mut ids[index(size, crown + offset)];
            *id = if *id == AIR { LEAVES } else { *id };
        }
        (1..=trunk).for_each(|down| ids[index(size, crown - IVec3::Y * down)] = LOG);
    }
    ids
}

impl Land {
    pub fn terrain() -> Result<Self> {
        let ids = terrain_ids();
        let names =
            [(STONE, "stone"), (DIRT, "dirt"), (GRASS, "grass"), (LOG, "oak_log"), (LEAVES, "oak_leaves")];
        let blocks =
            names.map(|(id, name)| json!({"id": id, "note": name, "outline": [[0., 0., 0., 1., 1., 1.]]}));
        let count = TERRAIN_SIZE / 16;
        let places = (0..count.element_product())
            .map(|n| ivec3(n % count.x, n / count.x / count.z, n / count.x % count.z));
        let section =
            |at| Section::new(at, maps::cells_of(at).map(|cell| (ids[index(TERRAIN_SIZE, cell)], 1)));
        Self::new(Map { blocks: blocks.into(), sections: places.map(section).collect::<Result<_>>()? })
    }

    pub fn read(path: &Path) -> Result<Self> {
        let mut map = Map::read(path)?;
        let (first, _) = map.bounds();
        map.sections.iter_mut().for_each(|section| section.at -= first / 16);
        Self::new(map)
    }

    fn new(map: Map) -> Result<Self> {
        let world = World::new();
        map.load(&world)?;
        let mut kinds = HashMap::from([(AIR, (EMPTY, false))]);
        for block in &map.blocks {
            let kind = match &block["outline"] {
                outline if *outline == json!([]) => EMPTY,
                outline if *outline == json!([[0., 0., 0., 1., 1., 1.]]) => FULL,
                _ => PARTIAL,
            };
            let name = block["note"].as_str().unwrap_or_default();
            let is_ground = kind == FULL && !name.contains("_leaves") && !name.contains("_log");
            kinds.insert(maps::whole(&block["id"])?, (kind, is_ground));
        }

        let (_, size) = map.bounds();
        let mut cells = vec![EMPTY; size.element_product() as usize];
        let (mut boxes, mut ground) = (Vec::new(), vec![0; (size.x * size.z) as usize]);
        for section in &map.sections {
            let palette: Vec<_> = section.palette.iter().map(|id| kinds[id]).collect();
            for (place, &entry) in maps::cells_of(section.at).zip(section.indices.iter()) {
                let ((kind, is_ground), cell) = (palette[usize::from(entry)], index(size, place));
                cells[cell] = kind;
                if is_ground {
                    let top = &mut ground[index(size, place.with_y(0))];
                    *top = (place.y + 1).max(*top);
                } else if kind == PARTIAL {
                    let outline = world.cell_boxes(place, &filter())?.into_iter();
                    let corners = outline.map(|part| [part.min, part.max].map(DVec3::from));
                    boxes.extend(corners.map(|[min, max]| PartialBox {
                        cell,
                        min: min.into(),
                        max: max.into(),
                    }));
                }
            }
        }
        boxes.sort_by_key(|part| part.cell);
        Ok(Self { map, world, size, cells, boxes, ground })
    }

    pub fn blocks(&self) -> Blocks<'_> {
        let size = self.size.to_array().map(|side| side as usize);
        Blocks { size, cells: self.cells[..].into(), boxes: self.boxes[..].into() }
    }

    /// A seeded point `height` above the ground, in an empty cell: a peer that holds only faces cannot tell
    /// that a ray starts inside a block.
    pub fn stand(&self, rng: &mut Rng, height: f64) -> DVec3 {
        loop {
            let place = rng.point(0.0, 1.0) * self.size.as_dvec3();
            let ground = self.ground[index(self.size, place.as_ivec3().with_y(0))];
            let eye = place.with_y(f64::from(ground) + height);
            if ground > 0 && self.cells.get(index(self.size, eye.as_ivec3())) == Some(&EMPTY) {
                return eye;
            }
        }
    }

    /// From eye height, in any direction.
    pub fn rays(&self, reach: f64) -> RaySet {
        let mut rng = Rng::new(3);
        RaySet::new(RAYS, reach, || (self.stand(&mut rng, EYE_HEIGHT), rng.direction()))
    }

    /// 960 x 540 pixels from 12 above the ground, a quarter of the way in, looking over the middle and 20 degrees down.
    pub fn view(&self) -> View {
        let (mut rng, spot) = (Rng::new(4), self.size.as_dvec3() / 4.0);
        let mut eyes = std::iter::repeat_with(|| self.stand(&mut rng, 12.0));
        let eye = eyes.find(|eye| (*eye - spot).with_y(0.0).length() < 16.0).expect("the search is endless");
        let forward = dvec3(0.8, -libm::tan(20_f64.to_radians()), 0.6).normalize();
        let pixel = 2.0 * libm::tan(FOV.to_radians() / 2.0) / 540.0;
        let right = forward.cross(DVec3::Y).normalize() * pixel;
        let down = forward.cross(right);
        let [eye, corner, right, down] =
            [eye, forward - right * 479.5 - down * 269.5, right, down].map(Into::into);
        View { eye, corner, right, down, max: LONG_REACH, size: [960, 540], tile: [64, 36] }
    }

    /// Entities that hover just over the ground, each with its centre on screen and not hidden by a block.
    pub fn entities_in_view(&self, count: usize) -> Result<Vec<Entity>> {
        let (view, mut rng, mut entities) = (self.view(), Rng::new(5), Vec::new());
        let [eye, corner, right, down] = [view.eye, view.corner, view.right, view.down].map(DVec3::from);
        let to_pixels = DMat3::from_cols(right, down, corner).inverse();
        while entities.len() < count {
            let position = self.stand(&mut rng, 1.0);
            let (scaled, distance) = (to_pixels * (position - eye), position.distance(eye));
            let is_on_screen =
                (0..2).all(|axis| (0.0..f64::from(view.size[axis]) * scaled.z).contains(&scaled[axis]));
            if is_on_screen
                && distance < view.max
                && !self.world.ray_cast_any(&ray(eye, position - eye, distance), &filter())?
            {
                entities.push(Entity { position: position.into(), ..crowd::entity(&mut rng) });
            }
        }
        Ok(entities)
    }
}
