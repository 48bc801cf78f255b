//! The cell that a DDA is in, in the form that makes a step and an occupancy test cheap.

use glam::IVec3;

use crate::base::hint::Scalar;
use crate::blocks::storage::{OccupancyMask, address, position};

/// The bits of an address that belong to each axis. The fourth entry only saves a bounds check.
pub(super) const AXIS_BITS: [u32; 4] = [0b000011_000011, 0b110000_110000, 0b001100_001100, 0];

/// From a section to the next along each axis.
const NEXT_SECTION: [IVec3; 4] =
    [IVec3::new(16, 0, 0), IVec3::new(0, 16, 0), IVec3::new(0, 0, 16), IVec3::ZERO];

/// A cell, in a grid that is mirrored so that every step is toward the positive side. The mirror of cell `c` is `!c`.
pub(super) struct Place {
    /// Some cell of the same section, and the cell's address in that.
    pub section: IVec3,
    pub address: u32,
}

impl Place {
    #[inline(always)]
    pub fn new(cell: IVec3) -> Self {
        Self { section: cell, address: address(cell) as u32 }
    }

    #[inline(always)]
    pub fn cell(&self) -> IVec3 {
        (self.section & !15 | position(self.address as usize)).map(Scalar::scalar)
    }

    /// Whether the cell has its bit set in `bits`, whose addresses differ from ours by `flip`.
    #[inline(always)]
    pub fn is_in(&self, bits: &OccupancyMask, flip: u32) -> bool {
        let address = (self.address ^ flip) as usize;
        bits[address >> 6 & 63] >> (address & 63) & 1 != 0
    }

    /// Moves one cell along `axis`, and returns whether that leaves the section.
    #[inline(always)]
    pub fn step(&mut self, axis: usize) -> bool {
        // Filling the other axes' bits with ones carries an increment across them.
        let axis_bits = AXIS_BITS[axis % 4];
        let carried = (self.address | !axis_bits).wrapping_add(1);
        self.address = self.address & !axis_bits | carried & axis_bits;
        if carried != 0 {
            return false;
        }
        self.section = (self.section + NEXT_SECTION[axis % 4]).map(Scalar::scalar);
        true
    }
}
