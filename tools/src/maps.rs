//! Maps as gzipped lines of JSON: `block` lines, which register block types, and `section` lines.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;
use glam::{DVec3, IVec3, ivec3};
use serde_json::Value;

use super::*;

/// A value, or what is wrong with the text that it was to come from.
pub type Parsed<T> = Result<T, Box<dyn Error>>;

/// In the order of the `AIMCAST_BLOCK_SHAPE_*` constants.
pub const SHAPE_NAMES: [&str; 6] = ["outline", "collision", "interaction", "support", "occlusion", "visual"];
/// In the order of the `AIMCAST_FACE_*` constants.
pub const FACE_NAMES: [&str; 6] = ["down", "up", "north", "south", "west", "east"];
const CELLS: usize = AIMCAST_SECTION_CELLS as usize;

pub fn number(value: &Value) -> Parsed<f64> {
    Ok(value.as_f64().ok_or_else(|| format!("{value} is not a number"))?)
}

pub fn whole<T: TryFrom<i64>>(value: &Value) -> Parsed<T> {
    let fitted = value.as_i64().and_then(|whole| whole.try_into().ok());
    Ok(fitted.ok_or_else(|| format!("{value} is not a whole number in range"))?)
}

pub fn list<T>(value: &Value, item: impl FnMut(&Value) -> Parsed<T>) -> Parsed<Vec<T>> {
    value.as_array().ok_or_else(|| format!("{value} is not a list"))?.iter().map(item).collect()
}

pub fn array<T, const N: usize>(value: &Value, item: impl FnMut(&Value) -> Parsed<T>) -> Parsed<[T; N]> {
    Ok(list(value, item)?.try_into().map_err(|_| format!("{value} does not have {N} items"))?)
}

/// The position of `value` among `names`.
pub fn choice(value: &Value, names: &[&str]) -> Parsed<u32> {
    let position = names.iter().position(|name| value == name);
    Ok(position.ok_or_else(|| format!("{value} is none of {names:?}"))? as u32)
}

fn bounds(value: &Value) -> Parsed<AimcastBox> {
    let corners: [f64; 6] = array(value, number)?;
    Ok(AimcastBox { min: DVec3::from_slice(&corners).into(), max: DVec3::from_slice(&corners[3..]).into() })
}

/// Registers the block of a `block` line.
pub fn register_block(world: &World, line: &Value) -> Parsed<()> {
    let mut block = Block::default();
    for (kind, name) in (0..).zip(SHAPE_NAMES) {
        if let Some(boxes) = line.get(name) {
            block = block.with(kind, &list(boxes, bounds)?);
        }
    }
    if let Some(fluid) = line.get("fluid") {
        let kind = choice(&fluid["kind"], &["none", "water", "lava"])?;
        block = block.with_fluid(kind, whole(&fluid["amount"])?, fluid["source"] == true);
    }
    if let Some(offset) = line.get("offset") {
        let kinds = list(&offset["moves"], |name| choice(name, &SHAPE_NAMES))?;
        block = block.with_offset(number(&offset["max"])?, &kinds);
    }
    Ok(world.register(whole(&line["id"])?, &block)?)
}

/// The cells of the section at `at`, in the order of their indices.
pub fn cells_of(at: IVec3) -> impl Iterator<Item = IVec3> {
    (0..CELLS as i32).map(move |index| at * 16 + ivec3(index % 16, index / 256, index / 16 % 16))
}

#[derive(Clone)]
pub struct Section {
    /// In sections.
    pub at: IVec3,
    pub palette: Vec<u32>,
    pub indices: Box<[u16; CELLS]>,
}

impl Section {
    /// From runs of a block id and a count, which must cover the section.
    pub fn new(at: IVec3, runs: impl IntoIterator<Item = (u32, usize)>) -> Parsed<Self> {
        let (mut palette, mut entries, mut indices) = (Vec::new(), HashMap::new(), Vec::with_capacity(CELLS));
        for (id, count) in runs {
            let entry = *entries.entry(id).or_insert_with(|| {
                palette.push(id);
                palette.len() as u16 - 1
            });
            indices.resize((indices.len() + count).min(CELLS + 1), entry);
        }
        let indices = indices.try_into().map_err(|_| format!("the runs do not add up to {CELLS} cells"))?;
        Ok(Self { at, palette, indices })
    }

    /// From a `section` line.
    pub fn parse(line: &Value) -> Parsed<Self> {
        let runs: Vec<u32> = list(&line["runs"], whole)?;
        Self::new(
            array(&line["at"], whole)?.into(),
            runs.chunks_exact(2).map(|run| (run[0], run[1] as usize)),
        )
    }

    pub fn load(&self, world: &World) -> Result<(), Failure> {
        world.load_section(self.at, &self.palette, &self.indices)
    }
}

#[derive(Clone, Default)]
pub struct Map {
    /// The `block` lines. The `note` of each is the name of its state.
    pub blocks: Vec<Value>,
    pub sections: Vec<Section>,
}

impl Map {
    pub fn read(path: &Path) -> Parsed<Self> {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let mut map = Self::default();
        for (number, line) in (1..).zip(BufReader::new(GzDecoder::new(file)).lines()) {
            let added = line.map_err(Into::into).and_then(|line| map.add(serde_json::from_str(&line)?));
            added.map_err(|error| format!("{}, line {number}: {error}", path.display()))?;
        }
        if map.sections.is_empty() {
            return Err(format!("{} has no sections", path.display()).into());
        }
        Ok(map)
    }

    fn add(&mut self, line: Value) -> Parsed<()> {
        match choice(&line["op"], &["block", "section"])? {
            0 => self.blocks.push(line),
            _ => self.sections.push(Section::parse(&line)?),
        }
        Ok(())
    }

    /// The least cell of the sections, and the cell just past the greatest.
    pub fn bounds(&self) -> (IVec3, IVec3) {
        let corner = |pick| self.sections.iter().map(|section| section.at).reduce(pick).unwrap_or_default();
        let [least, greatest]: [fn(_, _) -> _; 2] = [IVec3::min, IVec3::max];
        (corner(least) * 16, (corner(greatest) + 1) * 16)
    }

    pub fn register(&self, world: &World) -> Parsed<()> {
        self.blocks.iter().try_for_each(|line| register_block(world, line))
    }

    /// Registers the blocks and loads the sections.
    pub fn load(&self, world: &World) -> Parsed<()> {
        self.register(world)?;
        Ok(self.sections.iter().try_for_each(|section| section.load(world))?)
    }
}
