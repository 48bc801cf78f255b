//! A world with a camera and creatures in it, and what its hits are called and look like.

use std::collections::HashMap;
use std::path::Path;

use aimcast_tools::creatures::{BOAR, GOLEM, Herd, PLAYER, SHEEP, SLIME, Species};
use aimcast_tools::maps::{self, Map, Parsed};
use aimcast_tools::picture::{BlockLook, Surface, block_name, rgb};
use aimcast_tools::*;
use glam::{DVec2, DVec3, IVec3, dvec2, dvec3};

use crate::plot::Plot;
use crate::{valley, viewpoint};

/// The state of each block id.
pub type Names = HashMap<u32, String>;

pub struct Scene {
    pub world: World,
    pub camera: AimcastCamera,
    /// Where lock-on measures distances from.
    pub pawn: DVec3,
    /// The player's own body, if it is in view.
    pub player: Option<AimcastEntity>,
    /// The pixel to pick when none is asked for.
    pub pixel: DVec2,
    herd: Herd,
    names: Names,
    looks: HashMap<u32, BlockLook>,
    water: BlockLook,
}

/// A camera at `eye` that looks at `focus`, for a picture of this size.
pub fn camera([eye, focus]: [DVec3; 2], size: DVec2) -> AimcastCamera {
    AimcastCamera { fov: 48.0, viewport_size: size.into(), ..camera::looking(eye, focus - eye) }
}

impl Scene {
    fn new(world: World, names: Names, view: [DVec3; 2], size: DVec2) -> Result<Self, Failure> {
        Ok(Self {
            camera: camera(view, size),
            pawn: view[0],
            player: None,
            pixel: (size * dvec2(0.8, 0.72)).floor(),
            herd: Herd::new(&world)?,
            looks: names.iter().map(|(&id, state)| (id, BlockLook::of(state))).collect(),
            water: BlockLook::water(),
            names,
            world,
        })
    }

    pub fn valley(size: DVec2) -> Parsed<Self> {
        let world = World::new();
        let mut plot = Plot::new(&world);
        valley::build(&mut plot);
        let names = plot.finish()?;
        let mut scene = Self::new(world, names, [dvec3(-1.5, 3.5, 14.0), dvec3(0.3, 1.3, 1.0)], size)?;

        let cast: [(&Species, _, _); 6] = [
            (&GOLEM, [-2.3, 0.4], [0.25, 1.0]),
            (&BOAR, [-5.8, 4.0], [1.0, 0.6]),
            (&SHEEP, [6.6, 0.9], [-1.0, 0.5]),
            (&SHEEP, [9.4, 2.2], [0.6, 1.0]),
            (&SLIME, [-12.3, -6.0], [0.5, 1.0]),
            (&SLIME, [3.3, 2.6], [-0.6, 1.0]),
        ];
        for (species, [x, z], [east, south]) in cast {
            scene.drop_in(species, dvec3(x, 2.0, z), dvec3(east, 0.0, south))?;
        }
        let place = dvec3(-2.6, 1.0, 7.0);
        (scene.player, scene.pawn) = (scene.drop_in(&PLAYER, place, DVec3::NEG_Z)?, place);
        let lantern = camera::project(&scene.camera, dvec3(5.5, 1.3, 4.5))?.pixel;
        scene.pixel = DVec2::from(lantern).clamp(DVec2::ZERO, size - 1.0).floor();
        Ok(scene)
    }

    pub fn of_map(path: &Path, size: DVec2) -> Parsed<Self> {
        let (map, world) = (Map::read(path)?, World::new());
        map.load(&world)?;
        let name = |line: &serde_json::Value| {
            Ok((maps::whole(&line["id"])?, line["note"].as_str().unwrap_or("block").into()))
        };
        let names = map.blocks.iter().map(name).collect::<Parsed<_>>()?;
        let (least, greatest) = map.bounds();
        let view = viewpoint::choose(&world, [least.as_dvec3(), greatest.as_dvec3()], &names)?;
        let mut scene = Self::new(world, names, view, size)?;

        // Each stands on the first level ground in view on the way down from its place in the picture.
        let cast = [(&GOLEM, 0.42), (&SHEEP, 0.61), (&BOAR, 0.28), (&SLIME, 0.7)];
        for (species, across) in cast {
            for down in (56..95).map(|percent| f64::from(percent) / 100.0) {
                let with_fluids = AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() };
                let hit = scene.world.pick(&scene.camera, size * dvec2(across, down), &with_fluids)?;
                if viewpoint::is_ground(&scene.world, &hit, &scene.names) && hit.distance < 24.0 {
                    let feet = DVec3::from(hit.point);
                    scene.herd.add(&scene.world, species, feet, view[0].midpoint(view[1]) - feet)?;
                    break;
                }
            }
        }
        Ok(scene)
    }

    /// Adds a creature on the ground below `above`, if there is any.
    fn drop_in(
        &mut self,
        species: &'static Species,
        above: DVec3,
        toward: DVec3,
    ) -> Result<Option<AimcastEntity>, Failure> {
        let solid = AimcastFilter { block_shape: AIMCAST_BLOCK_SHAPE_COLLISION, ..filter() };
        let ground = self.world.ray_cast(&ray(above, DVec3::NEG_Y, f64::INFINITY), &solid)?;
        (ground.kind == AIMCAST_HIT_BLOCK)
            .then(|| self.herd.add(&self.world, species, ground.point.into(), toward))
            .transpose()
    }

    pub fn species(&self, user_data: u64) -> &'static Species {
        self.herd.species[user_data as usize]
    }

    /// What was hit, in a word or two.
    pub fn name(&self, hit: &AimcastHit) -> String {
        match hit.kind {
            AIMCAST_HIT_BLOCK => block_name(&self.names[&hit.block]).into(),
            AIMCAST_HIT_ENTITY => {
                let species = self.species(hit.user_data);
                format!("{}'s {}", species.name, species.part(hit.part).0)
            }
            _ => "sky".into(),
        }
    }

    pub fn describe(&self, hit: &AimcastHit) -> String {
        match hit.kind {
            AIMCAST_HIT_BLOCK => {
                let (state, face) = (&self.names[&hit.block], maps::FACE_NAMES[hit.face as usize]);
                format!("{state} at {}, {face} face, {:.2} m away", IVec3::from(hit.cell), hit.distance)
            }
            AIMCAST_HIT_ENTITY => {
                format!("the {} (part {}), {:.2} m away", self.name(hit), hit.part, hit.distance)
            }
            _ => "nothing".into(),
        }
    }

    pub fn surface(&self, hit: &AimcastHit) -> Surface {
        if hit.kind == AIMCAST_HIT_ENTITY {
            return Surface::Matte(rgb(self.species(hit.user_data).part(hit.part).1));
        }
        // The fluid in a block that has a shape too is always water.
        let is_waterlogged =
            hit.flags & AIMCAST_HIT_FLAG_FLUID != 0 && !self.names[&hit.block].contains("lava");
        let look = if is_waterlogged { self.water } else { self.looks[&hit.block] };
        look.surface(hit.cell.into(), hit.point.into(), hit.normal.into())
    }
}
