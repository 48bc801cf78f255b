//! A cube of 16 cells a side: its blocks, and the bits that let queries pass the empty ones by.

use glam::IVec3;

use super::mask::{self, BRICK, SECTION};
use super::palette::{CELLS, Cells, address, position};
use super::spill::Spill;
use super::types::Block;
use crate::base::error::Result;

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

/// All that a hit needs is in the first cache line, and each plane fills eight.
#[repr(C, align(64))]
pub struct Section {
    cells: Cells,
    /// Covers the spill of every guest here, and perhaps of some that have left.
    pub guests: Spill,
    /// How many cells hold something other than air. A block with no shapes counts: its id must be kept.
    filled: u16,
    /// Which bricks have a bit in either plane.
    bricks: u64,
    planes: [Bits; 2],
}

impl Section {
    pub const EMPTY: Self =
        Self { planes: [[0; 64]; 2], bricks: 0, guests: Spill::NONE, filled: 0, cells: Cells::AIR };

    #[inline(always)]
    pub fn block(&self, cell: IVec3) -> Block {
        self.cells.get(address(cell))
    }

    #[inline(always)]
    pub fn bits(&self, plane: Plane) -> &Bits {
        &self.planes[plane as usize]
    }

    #[inline(always)]
    pub fn bricks(&self) -> u64 {
        self.bricks
    }

    #[inline(always)]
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
            .map(|index| (position(index), self.cells.get(index)))
            .filter(move |&(_, block)| test(block))
    }

    /// Sets a cell's block and returns its old one. [`Section::mark`] must follow.
    pub fn set(&mut self, cell: IVec3, block: Block) -> Result<Block> {
        let old = self.block(cell);
        self.cells.set(address(cell), block)?;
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
        let class = |block: Block| {
            let is_solid = block.kinds != 0;
            u8::from(is_solid)
                | u8::from(is_solid || block.has_fluid) << 1
                | u8::from(block != Block::AIR) << 2
        };

        change(&mut self.cells);
        let old_solid =
            if self.guests.steps.is_empty() { [0; 64] } else { self.planes[Plane::Solid as usize] };
        let (mut solid, mut either, mut filled) = ([0; 64], [0; 64], 0);
        self.cells.classify(class, |brick, classes| {
            (solid[brick], either[brick]) = (gather(classes, 0), gather(classes, 1));
            filled += gather(classes, 2).count_ones();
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

/// One bit of each of 64 bytes. The multiplication lines eight of them up in the top byte.
#[inline(always)]
fn gather(bytes: &[u8; 64], bit: u32) -> u64 {
    let eight = |bytes: [u8; 8]| {
        (u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    bytes.as_chunks().0.iter().rev().fold(0, |bits, &bytes| bits << 8 | eight(bytes))
}
