//! A cube of 16 cells a side: its blocks, and the bits that let queries pass the empty ones by.

use glam::IVec3;

use super::mask::{self, BRICK, SECTION};
use super::palette::{CELLS, Cells};
use super::spill::Spill;
use super::types::Block;

/// A bit for each cell of a section: 64 bricks of 64 cells.
pub type Bits = [u64; 64];

/// Which cells a query has to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Those whose block has boxes, and those with a guest.
    Solid = 0,
    /// Those, and the ones that hold a fluid.
    SolidOrFluid = 1,
}

pub struct Section {
    planes: [Bits; 2],
    /// Which bricks have a bit in either plane.
    bricks: u64,
    /// Covers the spill of every guest here, and perhaps of some that have left.
    pub guests: Spill,
    /// How many cells hold something other than air. A block with no shapes counts: its id must be kept.
    filled: u16,
    cells: Cells,
}

/// The index of a cell of the world among the [`Cells`] of its section.
#[inline(always)]
pub fn cell_index(cell: IVec3) -> usize {
    let local = cell & 15;
    (local.y << 8 | local.z << 4 | local.x) as usize
}

/// The position within its section of the cell with this index.
pub fn cell_position(index: usize) -> IVec3 {
    let index = index as i32;
    IVec3::new(index & 15, index >> 8, index >> 4 & 15)
}

impl Section {
    pub const EMPTY: Self =
        Self { planes: [[0; 64]; 2], bricks: 0, guests: Spill::NONE, filled: 0, cells: Cells::AIR };

    #[inline(always)]
    pub fn block(&self, cell: IVec3) -> Block {
        self.cells.get(cell_index(cell))
    }

    #[inline(always)]
    pub fn bits(&self, plane: Plane) -> &Bits {
        &self.planes[plane as usize]
    }

    #[inline(always)]
    pub fn bricks(&self) -> u64 {
        self.bricks
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Whether there is nothing to remember about it.
    pub fn is_blank(&self) -> bool {
        self.filled == 0 && self.bricks == 0
    }

    /// The cells whose blocks pass `test`, by their positions within the section.
    pub fn find(&self, test: fn(Block) -> bool) -> impl Iterator<Item = (IVec3, Block)> {
        let count = if self.cells.palette().iter().copied().any(test) { CELLS } else { 0 };
        (0..count)
            .map(|index| (cell_position(index), self.cells.get(index)))
            .filter(move |&(_, block)| test(block))
    }

    /// Sets a cell's block and returns its old one. [`Section::mark`] must follow.
    pub fn set(&mut self, cell: IVec3, block: Block) -> crate::error::Result<Block> {
        let old = self.block(cell);
        self.cells.set(cell_index(cell), block)?;
        self.filled = self.filled + u16::from(block != Block::AIR) - u16::from(old != Block::AIR);
        Ok(old)
    }

    /// Brings a cell's bits up to date.
    pub fn mark(&mut self, cell: IVec3, has_guest: bool) {
        let block = self.block(cell);
        let (brick, bit) = (mask::child(cell, SECTION), mask::child(cell, BRICK));
        let [solid, either] = &mut self.planes;
        mask::set(&mut solid[brick], bit, block.kinds != 0 || has_guest);
        mask::set(&mut either[brick], bit, block.kinds != 0 || has_guest || block.has_fluid);
        mask::set(&mut self.bricks, brick, either[brick] != 0);
    }

    /// Changes any number of cells, and rebuilds the bits from their blocks alone. Returns the cells that
    /// may have guests and have lost their bit: each needs a [`Section::mark`].
    pub fn rebuild(&mut self, change: impl FnOnce(&mut Cells)) -> Bits {
        const SOLID: u8 = 1;
        const EITHER: u8 = 2;
        const FILLED: u8 = 4;
        let class = |block: Block| {
            let (solid, filled) = (block.kinds != 0, block != Block::AIR);
            (u8::from(solid) * SOLID)
                | (u8::from(solid || block.has_fluid) * EITHER)
                | (u8::from(filled) * FILLED)
        };

        change(&mut self.cells);
        let old_solid =
            if self.guests.steps.is_empty() { [0; 64] } else { self.planes[Plane::Solid as usize] };
        let (mut solid, mut either, mut filled) = ([0; 64], [0; 64], 0);
        self.cells.classify(class, |row, classes| {
            let start = cell_position(row * 16);
            let (first_brick, shift) = (mask::child(start, SECTION), mask::child(start, BRICK));
            for (x, four) in classes.as_chunks::<4>().0.iter().enumerate() {
                let four = u32::from_le_bytes(*four);
                solid[first_brick + x] |= gather(four / u32::from(SOLID)) << shift;
                either[first_brick + x] |= gather(four / u32::from(EITHER)) << shift;
                filled += ((four / u32::from(FILLED)) & 0x0101_0101).wrapping_mul(0x0101_0101) >> 24;
            }
        });
        self.planes = [solid, either];
        self.filled = filled as u16;
        self.bricks = (0..64).fold(0, |bricks, brick| bricks | u64::from(either[brick] != 0) << brick);
        std::array::from_fn(|brick| old_solid[brick] & !solid[brick])
    }

    /// The lowest and highest layers that have a bit, or `None`.
    pub fn layers(&self) -> Option<(i32, i32)> {
        let either = self.bits(Plane::SolidOrFluid);
        let is_used =
            |y: &usize| either[y / 4 * 16..][..16].iter().any(|brick| brick >> (y % 4 * 16) & 0xffff != 0);
        Some(((0..16).find(is_used)? as i32, (0..16).rfind(is_used)? as i32))
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.cells.heap_bytes()
    }
}

/// The lowest bit of each of four bytes, as four bits.
#[inline(always)]
fn gather(bytes: u32) -> u64 {
    u64::from((bytes & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28)
}
