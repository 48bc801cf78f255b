//! A section: 16 x 16 x 16 cells, with the occupancy masks that let queries skip the empty ones.

use glam::IVec3;

use super::palette::{CELLS, Cells, address, position};
use crate::base::error::Result;
use crate::blocks::mask::{self, BRICK, SECTION};
use crate::blocks::types::{Block, Overhang};

/// A bit for each cell of a section: 64 bricks of 64 cells.
pub type OccupancyMask = [u64; 64];

/// Which of a section's two masks a query uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupancy {
    /// The cells whose block has boxes, and those that a neighbour overhangs.
    Solid = 0,
    /// The solid cells, and those that hold a fluid.
    SolidOrFluid = 1,
}

/// The fields that a hit reads share the first cache line. Each mask fills eight more.
#[repr(C, align(64))]
pub struct Section {
    cells: Cells,
    /// The union of the overhangs into this section's cells. It does not shrink when a block is removed.
    pub overhangs: Overhang,
    /// How many cells hold something other than air. A block with no shapes counts: its id must be kept.
    filled: u16,
    /// Which bricks have a bit in either mask.
    bricks: u64,
    masks: [OccupancyMask; 2],
}

impl Section {
    pub const EMPTY: Self =
        Self { masks: [[0; 64]; 2], bricks: 0, overhangs: Overhang::NONE, filled: 0, cells: Cells::AIR };

    #[inline(always)]
    pub fn block(&self, cell: IVec3) -> Block {
        self.cells.get(address(cell))
    }

    #[inline(always)]
    pub fn bits(&self, occupancy: Occupancy) -> &OccupancyMask {
        &self.masks[occupancy as usize]
    }

    #[inline(always)]
    pub fn bricks(&self) -> u64 {
        self.bricks
    }

    #[inline(always)]
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Whether the section is all air and nothing overhangs it, so that it can be freed.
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

    /// Updates the palette's summary of a block. [`Section::mark`] must follow for each cell that holds it.
    pub fn update_handle(&mut self, block: Block) {
        self.cells.replace(block, block);
    }

    /// Updates a cell's occupancy bits.
    pub fn mark(&mut self, cell: IVec3, is_overhung: bool) {
        let block = self.block(cell);
        let (brick, bit) = (mask::child(cell, SECTION), mask::child(cell, BRICK));
        let [solid, either] = &mut self.masks;
        mask::set(&mut solid[brick], bit, block.is_solid() || is_overhung);
        mask::set(&mut either[brick], bit, block.is_solid_or_fluid() || is_overhung);
        mask::set(&mut self.bricks, brick, either[brick] != 0);
    }

    /// Changes any number of cells, and rebuilds the masks from their blocks alone. Returns the cells that
    /// lost their bit but may still be overhung. The caller must [`Section::mark`] each of them.
    pub fn rebuild(&mut self, change: impl FnOnce(&mut Cells)) -> OccupancyMask {
        let class = |block: Block| {
            u8::from(block.is_solid())
                | u8::from(block.is_solid_or_fluid()) << 1
                | u8::from(block != Block::AIR) << 2
        };

        change(&mut self.cells);
        let old_solid =
            if self.overhangs.steps.is_empty() { [0; 64] } else { self.masks[Occupancy::Solid as usize] };
        let (mut solid, mut either, mut filled) = ([0; 64], [0; 64], 0);
        self.cells.classify(class, |brick, classes| {
            (solid[brick], either[brick]) = (gather(classes, 0), gather(classes, 1));
            filled += gather(classes, 2).count_ones();
        });
        self.masks = [solid, either];
        self.filled = filled as u16;
        self.bricks = (0..64).fold(0, |bricks, brick| bricks | u64::from(either[brick] != 0) << brick);
        std::array::from_fn(|brick| old_solid[brick] & !solid[brick])
    }

    /// The lowest and highest layers that have an occupied cell.
    pub fn layers(&self) -> Option<(i32, i32)> {
        let either = self.bits(Occupancy::SolidOrFluid);
        let is_used =
            |y: &usize| either[y / 4 * 16..][..16].iter().any(|brick| brick >> (y % 4 * 16) & 0xffff != 0);
        Some(((0..16).find(is_used)? as i32, (0..16).rfind(is_used)? as i32))
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.cells.heap_bytes()
    }
}

/// Packs one bit of each of 64 bytes into a word. The multiplication moves eight at a time into the top byte.
#[inline(always)]
fn gather(bytes: &[u8; 64], bit: u32) -> u64 {
    let eight = |bytes: [u8; 8]| {
        (u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    bytes.as_chunks().0.iter().rev().fold(0, |bits, &bytes| bits << 8 | eight(bytes))
}
