//! Creatures, each an entity whose parts share a box and a sphere.

use glam::{DQuat, DVec3};

use super::*;

#[derive(Clone, Copy)]
enum Form {
    Box,
    Ball,
}

/// A part, in sixteenths of a metre from the creature's feet. It faces +z. One that is off the middle has a twin.
#[derive(Clone, Copy)]
struct Limb {
    name: &'static str,
    form: Form,
    center: [f64; 3],
    size: [f64; 3],
    colour: u32,
}

const fn block(name: &'static str, center: [f64; 3], size: [f64; 3], colour: u32) -> Limb {
    Limb { name, form: Form::Box, center, size, colour }
}

const fn ball(name: &'static str, center: [f64; 3], size: f64, colour: u32) -> Limb {
    Limb { name, form: Form::Ball, center, size: [size; 3], colour }
}

pub struct Species {
    pub name: &'static str,
    limbs: &'static [Limb],
}

pub const PLAYER: Species = Species {
    name: "player",
    limbs: &[
        block("leg", [2.1, 6.0, 0.0], [3.8, 12.0, 4.0], 0x3a3f58),
        block("body", [0.0, 17.5, 0.0], [8.0, 11.0, 4.5], 0x2f6fb5),
        block("arm", [5.8, 17.5, 0.5], [3.5, 11.0, 3.5], 0x2f6fb5),
        block("hand", [5.8, 11.0, 0.5], [3.0, 2.5, 3.0], 0xe0ac84),
        block("cloak", [0.0, 15.0, -2.8], [8.6, 15.0, 1.0], 0xb8342e),
        block("head", [0.0, 26.5, 0.0], [7.0, 7.0, 7.0], 0xe0ac84),
        block("hair", [0.0, 27.8, -0.6], [7.6, 5.6, 7.0], 0x54351f),
    ],
};

pub const GOLEM: Species = Species {
    name: "golem",
    limbs: &[
        block("leg", [4.5, 7.5, 0.0], [6.0, 15.0, 6.0], 0x767c8a),
        block("waist", [0.0, 17.5, 0.0], [11.0, 5.0, 7.0], 0x5d6270),
        block("chest", [0.0, 27.0, 0.0], [19.0, 14.0, 11.0], 0x9aa1ae),
        ball("shoulder", [12.0, 31.0, 0.0], 9.5, 0x6f9a52),
        block("arm", [12.8, 20.0, 0.5], [5.0, 18.0, 5.5], 0x8a909d),
        ball("fist", [12.8, 9.5, 1.0], 8.0, 0x5d6270),
        block("head", [0.0, 38.0, 2.0], [9.0, 9.0, 8.0], 0xb0b6c1),
        block("brow", [0.0, 40.5, 6.0], [9.4, 1.8, 1.6], 0x5d6270),
        block("eye", [2.3, 38.4, 6.0], [2.0, 1.6, 0.6], 0xff5a1f),
    ],
};

pub const SHEEP: Species = Species {
    name: "sheep",
    limbs: &[
        block("foreleg", [3.0, 4.0, 5.0], [3.0, 8.0, 3.0], 0x4a3f3a),
        block("hind leg", [3.0, 4.0, -5.0], [3.0, 8.0, 3.0], 0x4a3f3a),
        block("fleece", [0.0, 13.0, 0.0], [11.5, 10.0, 17.0], 0xf6f2e8),
        block("head", [0.0, 17.5, 11.0], [6.0, 6.5, 7.0], 0x4a3f3a),
        block("forelock", [0.0, 21.0, 10.0], [7.0, 2.5, 6.0], 0xf6f2e8),
        block("ear", [4.2, 18.5, 9.5], [3.0, 1.4, 2.0], 0x4a3f3a),
        block("eye", [1.8, 18.2, 14.5], [1.2, 1.2, 0.4], 0xffffff),
        ball("tail", [0.0, 15.5, -9.0], 4.0, 0xf6f2e8),
    ],
};

pub const BOAR: Species = Species {
    name: "boar",
    limbs: &[
        block("foreleg", [3.5, 3.0, 5.5], [4.0, 6.0, 4.0], 0x4d3225),
        block("hind leg", [3.5, 3.0, -6.0], [4.0, 6.0, 4.0], 0x4d3225),
        block("body", [0.0, 11.0, 0.0], [12.0, 11.0, 19.0], 0x8c573a),
        block("mane", [0.0, 17.0, 2.0], [3.0, 3.0, 14.0], 0x3a261c),
        block("head", [0.0, 11.0, 12.5], [9.0, 8.5, 7.0], 0x9c6645),
        block("snout", [0.0, 9.0, 17.0], [5.0, 3.5, 3.0], 0xe39a8c),
        block("tusk", [3.4, 10.0, 17.0], [1.1, 4.5, 1.1], 0xfff8e6),
        block("eye", [2.6, 13.0, 16.0], [1.3, 1.3, 0.4], 0x15110f),
    ],
};

pub const SLIME: Species = Species {
    name: "slime",
    limbs: &[
        ball("body", [0.0, 6.5, 0.0], 17.0, 0x9b5de5),
        ball("eye", [3.2, 9.5, 6.2], 4.4, 0xffffff),
        ball("pupil", [3.4, 9.7, 7.8], 2.2, 0x15110f),
    ],
};

impl Species {
    /// Its limbs in the order of the entity's parts, twins included.
    fn limbs(&self) -> impl Iterator<Item = Limb> {
        self.limbs.iter().flat_map(|&limb @ Limb { center: [x, y, z], .. }| {
            std::iter::once(limb).chain((x != 0.0).then_some(Limb { center: [-x, y, z], ..limb }))
        })
    }

    /// The name and the colour of the part that a hit names.
    pub fn part(&self, index: u32) -> (&'static str, u32) {
        self.limbs()
            .nth(index as usize)
            .map(|limb| (limb.name, limb.colour))
            .expect("a hit names a part that exists")
    }
}

/// The creatures of a world. The user data of each is its index in `species`.
pub struct Herd {
    shapes: [AimcastShape; 2],
    pub species: Vec<&'static Species>,
}

impl Herd {
    pub fn new(world: &World) -> Result<Self, Failure> {
        let shapes = [world.cuboid(DVec3::ZERO, DVec3::splat(0.5))?, world.sphere(DVec3::ZERO, 0.5)?];
        Ok(Self { shapes, species: Vec::new() })
    }

    /// Adds a creature that stands at `feet` and faces `toward`, which is a level direction.
    pub fn add(
        &mut self,
        world: &World,
        species: &'static Species,
        feet: DVec3,
        toward: DVec3,
    ) -> Result<AimcastEntity, Failure> {
        let parts = species.limbs().map(|limb| AimcastPart {
            position: (DVec3::from(limb.center) / 16.0).into(),
            scale: (DVec3::from(limb.size) / 16.0).into(),
            ..part(self.shapes[limb.form as usize])
        });
        let rotation = DQuat::from_rotation_y(libm::atan2(toward.x, toward.z));
        let id = world.add(
            &Entity::of_parts(parts.collect(), feet).turned(rotation).user_data(self.species.len() as u64),
        )?;
        self.species.push(species);
        Ok(id)
    }
}
