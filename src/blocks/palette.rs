//! The blocks of a section's 4,096 cells, as a palette and the narrowest indices that it allows.

use super::types::Block;
use crate::error::Result;
use crate::memory::{self, heap_bytes};

/// Cells in a section. A cell's index is `y << 8 | z << 4 | x`, as in the game.
pub const CELLS: usize = 4096;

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
    /// Packs `plain` so that it has room for a palette of `room` blocks.
    fn pack(plain: &[u16; CELLS], room: usize) -> Result<Self> {
        Ok(if room <= 16 {
            let mut packed = memory::boxed_array(0)?;
            packed.iter_mut().zip(plain.as_chunks().0).for_each(|(byte, [a, b])| *byte = (a | b << 4) as u8);
            Self::Nibbles(packed)
        } else if room <= 256 {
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
    fn room(&self) -> usize {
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

    /// Every index must be within the palette.
    pub fn new(palette: Vec<Block>, indices: &[u16; CELLS]) -> Result<Self> {
        Ok(match palette[..] {
            [only] => Self::Uniform(only),
            _ => Self::Mixed { indices: Indices::pack(indices, palette.len())?, palette },
        })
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

    /// Puts `new` wherever `old` is.
    pub fn replace(&mut self, old: Block, new: Block) {
        let palette = match self {
            Self::Uniform(block) => std::slice::from_mut(block),
            Self::Mixed { palette, .. } => palette,
        };
        palette.iter_mut().filter(|block| **block == old).for_each(|block| *block = new);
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
            Self::Mixed { palette, indices } if palette.len() < indices.room() => {
                memory::push(palette, block)?;
                Ok(palette.len() - 1)
            }
            _ => {
                *self = self.repacked()?;
                self.append(block)
            }
        }
    }

    /// The same cells with the unused blocks dropped, and room for enough new ones that repacking stays rare.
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

    /// Calls `row` for each run of 16 cells along x, in index order, with a byte that `class` gives for each.
    #[inline]
    pub fn classify(&self, class: impl Fn(Block) -> u8, mut row: impl FnMut(usize, [u8; 16])) {
        let mut table = [0; 256];
        table.iter_mut().zip(self.palette()).for_each(|(entry, &block)| *entry = class(block));
        match self {
            Self::Mixed { indices: Indices::Nibbles(packed), .. } => {
                for (number, bytes) in packed.as_chunks::<8>().0.iter().enumerate() {
                    row(
                        number,
                        std::array::from_fn(|x| table[usize::from(bytes[x / 2] >> (x % 2 * 4) & 15)]),
                    );
                }
            }
            Self::Mixed { indices: Indices::Bytes(packed), .. } => {
                for (number, bytes) in packed.as_chunks::<16>().0.iter().enumerate() {
                    row(number, bytes.map(|index| table[usize::from(index)]));
                }
            }
            Self::Mixed { .. } => {
                (0..CELLS / 16).for_each(|number| {
                    row(number, std::array::from_fn(|x| class(self.get(number * 16 + x))))
                });
            }
            Self::Uniform(_) => (0..CELLS / 16).for_each(|number| row(number, [table[0]; 16])),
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
