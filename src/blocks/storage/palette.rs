//! Palette compression: a section's distinct blocks, and a 4, 8 or 16-bit index for each of its cells.

use glam::IVec3;

use crate::base::error::Result;
use crate::base::hint::prefetch_line;
use crate::base::memory::{self, heap_bytes};
use crate::blocks::mask::{self, BRICK, SECTION};
use crate::blocks::types::Block;

/// Cells in a section.
pub const CELLS: usize = 4096;

/// A cell's index in its section: its brick's bit, then its own bit in the brick. Cells are kept in this order, so
/// that near ones share a cache line.
#[inline(always)]
pub fn address(cell: IVec3) -> usize {
    mask::child(cell, SECTION) << 6 | mask::child(cell, BRICK)
}

/// The position within its section of the cell at `address`.
#[inline(always)]
pub fn position(address: usize) -> IVec3 {
    mask::position(address >> 6) << BRICK | mask::position(address)
}

pub enum Cells {
    Uniform(Block),
    /// The palette may hold blocks that no cell does any more.
    Mixed {
        palette: Vec<Block>,
        indices: Indices,
    },
}

pub enum Indices {
    Nibbles(Box<[u8; CELLS / 2]>),
    Bytes(Box<[u8; CELLS]>),
    Words(Box<[u16; CELLS]>),
}

impl Indices {
    /// Packs `plain` so that it can index a palette of `capacity` blocks.
    fn pack(plain: &[u16; CELLS], capacity: usize) -> Result<Self> {
        Ok(if capacity <= 16 {
            let mut packed = memory::boxed_array(0)?;
            packed.iter_mut().zip(plain.as_chunks().0).for_each(|(byte, [a, b])| *byte = (a | b << 4) as u8);
            Self::Nibbles(packed)
        } else if capacity <= 256 {
            let mut packed = memory::boxed_array(0)?;
            packed.iter_mut().zip(plain).for_each(|(byte, &index)| *byte = index as u8);
            Self::Bytes(packed)
        } else {
            let mut packed = memory::boxed_array(0)?;
            *packed = *plain;
            Self::Words(packed)
        })
    }

    /// The longest palette that these indices are used with.
    fn capacity(&self) -> usize {
        match self {
            Self::Nibbles(_) => 16,
            Self::Bytes(_) => 256,
            Self::Words(_) => 2 * CELLS,
        }
    }

    #[inline(always)]
    fn get(&self, cell: usize) -> usize {
        let cell = cell % CELLS;
        match self {
            Self::Nibbles(packed) => usize::from(packed[cell / 2] >> (cell % 2 * 4) & 15),
            Self::Bytes(packed) => packed[cell].into(),
            Self::Words(packed) => packed[cell].into(),
        }
    }

    fn set(&mut self, cell: usize, index: usize) {
        match self {
            Self::Nibbles(packed) => {
                let shift = cell % 2 * 4;
                packed[cell / 2] = packed[cell / 2] & !(15 << shift) | (index as u8) << shift;
            }
            Self::Bytes(packed) => packed[cell] = index as u8,
            Self::Words(packed) => packed[cell] = index as u16,
        }
    }
}

impl Cells {
    pub const AIR: Self = Self::Uniform(Block::AIR);

    /// From indices in the game's order, `y << 8 | z << 4 | x`. Each must be within the palette.
    pub fn new(palette: Vec<Block>, in_rows: &[u16; CELLS]) -> Result<Self> {
        if let [only] = palette[..] {
            return Ok(Self::Uniform(only));
        }
        let mut indices = [0; CELLS];
        for (number, run) in indices.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let cell = position(number * 4);
            *run = in_rows.as_chunks().0[(cell.y << 6 | cell.z << 2 | cell.x >> 2) as usize];
        }
        Ok(Self::Mixed { indices: Indices::pack(&indices, palette.len())?, palette })
    }

    /// Prefetches the palette, and returns a function that prefetches the index at an address. The DDA calls both,
    /// so that these cache misses overlap the one for the occupancy mask.
    #[inline(always)]
    pub fn prefetcher(&self) -> impl Fn(usize) + Copy + use<> {
        let (indices, nibbles_each) = match self {
            Self::Uniform(block) => (std::ptr::from_ref(block).cast(), 0),
            Self::Mixed { indices: Indices::Nibbles(packed), .. } => (packed.as_ptr(), 1),
            Self::Mixed { indices: Indices::Bytes(packed), .. } => (packed.as_ptr(), 2),
            Self::Mixed { indices: Indices::Words(packed), .. } => (packed.as_ptr().cast(), 4),
        };
        let palette = self.palette().as_ptr().cast::<u8>();
        [palette, palette.wrapping_add(64)].into_iter().for_each(prefetch_line);
        move |address| prefetch_line(indices.wrapping_add(address * nibbles_each / 2))
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Block {
        match self {
            Self::Uniform(block) => *block,
            Self::Mixed { palette, indices } => palette[indices.get(cell)],
        }
    }

    /// Every block that a cell holds, and perhaps others.
    pub fn palette(&self) -> &[Block] {
        match self {
            Self::Uniform(block) => std::slice::from_ref(block),
            Self::Mixed { palette, .. } => palette,
        }
    }

    /// Replaces `old` with `new` in every cell.
    pub fn replace(&mut self, old: Block, new: Block) {
        let palette = match self {
            Self::Uniform(block) => std::slice::from_mut(block),
            Self::Mixed { palette, .. } => palette,
        };
        palette.iter_mut().filter(|block| block.is_same_type(old)).for_each(|block| *block = new);
    }

    /// Sets one cell, or fails and leaves every cell as it was.
    pub fn set(&mut self, cell: usize, block: Block) -> Result<()> {
        let index = match self.palette().iter().position(|known| *known == block) {
            Some(index) => index,
            None => self.append(block)?,
        };
        if let Self::Mixed { indices, .. } = self {
            indices.set(cell, index);
        }
        Ok(())
    }

    fn append(&mut self, block: Block) -> Result<usize> {
        match self {
            Self::Mixed { palette, indices } if palette.len() < indices.capacity() => {
                memory::push(palette, block)?;
                Ok(palette.len() - 1)
            }
            _ => {
                *self = self.repacked()?;
                self.append(block)
            }
        }
    }

    /// The same cells with the unused blocks dropped, and space for enough new ones that repacking stays rare.
    #[cold]
    fn repacked(&self) -> Result<Self> {
        const UNUSED: u16 = u16::MAX;
        let mut plain = [0; CELLS];
        let mut kept = Vec::new();
        match self {
            Self::Uniform(block) => memory::push(&mut kept, *block)?,
            Self::Mixed { palette, indices } => {
                let mut renumbered = memory::filled(UNUSED, palette.len())?;
                for (cell, new) in plain.iter_mut().enumerate() {
                    let old = indices.get(cell);
                    if renumbered[old] == UNUSED {
                        renumbered[old] = kept.len() as u16;
                        memory::push(&mut kept, palette[old])?;
                    }
                    *new = renumbered[old];
                }
            }
        }
        Ok(Self::Mixed { indices: Indices::pack(&plain, kept.len() + kept.len() / 4 + 1)?, palette: kept })
    }

    /// Calls `brick` for each brick in turn, with the byte that `class` gives for each of its cells.
    #[inline]
    pub fn classify(&self, class: impl Fn(Block) -> u8, mut brick: impl FnMut(usize, &[u8; 64])) {
        let mut table = [0; 256];
        table.iter_mut().zip(self.palette()).for_each(|(entry, &block)| *entry = class(block));
        match self {
            Self::Mixed { indices: Indices::Nibbles(packed), .. } => {
                let pairs: [[u8; 2]; 256] = std::array::from_fn(|byte| [table[byte % 16], table[byte / 16]]);
                for (number, bytes) in packed.as_chunks::<32>().0.iter().enumerate() {
                    let classes = bytes.map(|byte| pairs[usize::from(byte)]);
                    brick(number, classes.as_flattened().try_into().expect("32 pairs are 64 bytes"));
                }
            }
            Self::Mixed { indices: Indices::Bytes(packed), .. } => {
                for (number, bytes) in packed.as_chunks::<64>().0.iter().enumerate() {
                    brick(number, &bytes.map(|index| table[usize::from(index)]));
                }
            }
            Self::Mixed { .. } => {
                (0..64).for_each(|number| {
                    brick(number, &std::array::from_fn(|bit| class(self.get(number * 64 + bit))))
                });
            }
            Self::Uniform(_) => (0..64).for_each(|number| brick(number, &[table[0]; 64])),
        }
    }

    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Uniform(_) => 0,
            Self::Mixed { palette, indices: Indices::Nibbles(packed) } => {
                heap_bytes(palette) + size_of_val(&**packed)
            }
            Self::Mixed { palette, indices: Indices::Bytes(packed) } => {
                heap_bytes(palette) + size_of_val(&**packed)
            }
            Self::Mixed { palette, indices: Indices::Words(packed) } => {
                heap_bytes(palette) + size_of_val(&**packed)
            }
        }
    }
}
