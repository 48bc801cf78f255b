//! How blocks look, from their names.

use glam::{DVec3, IVec3, dvec3};

use super::{Colour, Surface, rgb};
use crate::noise::{speckle, swell};

const TURF: u32 = 0x70a83e;
const SOIL: u32 = 0x8a6242;
const IRON: u32 = 0x4a4f5c;
const STEM: u32 = 0x4f8f35;

#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Plain,
    Rough,
    /// Soil under a layer of grass.
    Turf,
    Leaves,
    Boards,
    /// Rails between darker posts.
    Fence,
    Bark,
    Bricks,
    /// A head on a stem.
    Flower,
    Glow,
    /// A glow in an iron frame.
    Lantern,
    Water,
}

/// The first entry with a word that is part of a block's name gives its look.
#[rustfmt::skip]
const LOOKS: &[(&str, u32, Pattern)] = {
    use Pattern::*;
    &[
        ("water bubble_column kelp seagrass", 0x1f7f9c, Water),
        ("lava magma fire", 0xff7a1a, Glow),
        ("sea_lantern jack_o torch glowstone", 0xffbe55, Glow),
        ("lantern", 0xffbe55, Lantern),
        ("grass_block", TURF, Turf),
        ("cherry_leaves pink_petals", 0xf2a9c4, Leaves),
        ("birch_leaves", 0x93b548, Leaves),
        ("spruce_leaves", 0x35694a, Leaves),
        ("leaves vine bush azalea", 0x4c9438, Leaves),
        ("grass fern moss_ lily_pad sugar_cane sapling bamboo cactus", 0x68a53e, Leaves),
        ("poppy rose red_tulip red_mushroom", 0xe2402f, Flower),
        ("dandelion sunflower", 0xffd43b, Flower),
        ("cornflower orchid", 0x5b7fe8, Flower),
        ("allium lilac peony", 0xc486e6, Flower),
        ("daisy bluet tulip lily", 0xf7f4e8, Flower),
        ("fence", 0xc29d66, Fence),
        ("birch_log", 0xe2ded0, Bark),
        ("_log _wood", 0x634629, Bark),
        ("dark_oak", 0x57391f, Boards),
        ("spruce barrel", 0x82603a, Boards),
        ("mangrove acacia crimson", 0xa8482f, Boards),
        ("birch hay wheat", 0xd9bf6a, Boards),
        ("oak jungle cherry chest table shelf composter ladder", 0xb8925a, Boards),
        ("mossy", 0x839271, Bricks),
        ("stone_brick cobblestone", 0x9a9a98, Bricks),
        ("brick granite", 0xa55f4a, Bricks),
        ("deepslate basalt blackstone obsidian bedrock coal", 0x4b4b52, Rough),
        ("path", 0xbf9f62, Rough),
        ("sand end_stone", 0xe3d3a0, Rough),
        ("dirt farmland podzol mud", SOIL, Rough),
        ("snow", 0xd5dde8, Plain),
        ("quartz calcite diorite white", 0xf1efe9, Plain),
        ("ice light_blue", 0x9cc4f2, Rough),
        ("pumpkin copper orange", 0xdd8327, Boards),
        ("prismarine warped cyan", 0x3f9c96, Plain),
        ("magenta pink", 0xdb7fb4, Plain),
        ("purp amethyst", 0x8b55b5, Plain),
        ("yellow gold", 0xf0c93a, Plain),
        ("lime green emerald slime", 0x6aa832, Plain),
        ("blue lapis", 0x3f54ad, Plain),
        ("red nether", 0xa8352c, Plain),
        ("brown terracotta", 0x86583a, Plain),
        ("black", 0x26262b, Plain),
        ("glass", 0x6f9db8, Plain),
    ]
};

#[derive(Clone, Copy)]
pub struct BlockLook {
    colour: Colour,
    pattern: Pattern,
}

impl BlockLook {
    /// The look of a state such as `minecraft:oak_stairs[facing=east]`. One that is not known looks like stone.
    pub fn of(state: &str) -> Self {
        let name = block_name(state);
        let known = LOOKS.iter().find(|(words, ..)| words.split(' ').any(|word| name.contains(word)));
        let (_, colour, pattern) = known.copied().unwrap_or(("", 0x8f8f92, Pattern::Rough));
        Self { colour: rgb(colour), pattern }
    }

    pub fn water() -> Self {
        Self::of("water")
    }

    /// The surface at `point` on the block in `cell`, in a world whose cells are 1 across.
    pub fn surface(self, cell: IVec3, point: DVec3, normal: DVec3) -> Surface {
        // A little way in, so that a point on a face belongs to one texel.
        let inside = point - normal * 1e-3;
        let height = inside.y - f64::from(cell.y);
        let grain = |texels: DVec3| speckle(0, (inside * texels).floor().as_ivec3().to_array()) - 0.5;
        let meadow = |colour: Colour| {
            colour * DVec3::new(0.7 + 0.7 * swell(1, cell.x as f64 / 7.0, cell.z as f64 / 7.0), 1.0, 1.0)
        };
        let fine = grain(DVec3::splat(8.0));
        let from_middle = (inside - cell.as_dvec3() - 0.5).with_y(0.0).abs().max_element();
        let is_seam = |courses: f64| normal.y == 0.0 && (height * courses).fract() < 0.14;
        let (colour, shade) = match self.pattern {
            Pattern::Lantern if normal.y != 0.0 || !(0.07..0.38).contains(&height) => (rgb(IRON), 0.0),
            Pattern::Lantern | Pattern::Glow => return Surface::Glow(self.colour),
            Pattern::Water => return Surface::Water(self.colour),
            Pattern::Plain => (self.colour, 0.06 * fine),
            Pattern::Rough => (self.colour, 0.14 * grain(DVec3::splat(2.0)) + 0.16 * fine),
            Pattern::Turf if height < 0.5 + 0.3 * grain(dvec3(8.0, 0.0, 8.0)) => (rgb(SOIL), 0.3 * fine),
            Pattern::Turf => (meadow(self.colour), 0.1 * grain(DVec3::ONE) + 0.17 * fine),
            Pattern::Leaves => (self.colour, 0.25 * grain(DVec3::ONE) + 0.6 * grain(DVec3::splat(4.0))),
            Pattern::Fence if from_middle < 0.13 => (self.colour, 0.2 * fine - 0.55),
            Pattern::Fence if is_seam(3.0) => (self.colour, -0.7),
            Pattern::Boards if is_seam(4.0) => (self.colour, -0.35),
            Pattern::Boards | Pattern::Fence => {
                (self.colour, 0.26 * grain(dvec3(1.0, 4.0, 1.0)) + 0.1 * fine)
            }
            Pattern::Bark => (self.colour, 0.45 * grain(dvec3(8.0, 2.0, 8.0))),
            Pattern::Bricks if is_seam(2.0) => (self.colour, -0.4),
            Pattern::Bricks => (self.colour, 0.4 * grain(DVec3::splat(2.0)) + 0.16 * fine),
            Pattern::Flower if height > 0.42 - 0.45 * fine => (self.colour, 0.3 * grain(DVec3::splat(16.0))),
            Pattern::Flower => (rgb(STEM), 0.6 * grain(DVec3::splat(16.0))),
        };
        Surface::Matte(colour * (1.0 + shade))
    }
}

/// A state's name without its namespace and properties.
pub fn block_name(state: &str) -> &str {
    let name = state.split('[').next().unwrap_or(state);
    name.rsplit(':').next().unwrap_or(name)
}
