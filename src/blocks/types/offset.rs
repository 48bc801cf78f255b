//! Minecraft's random offset, which scatters flowers and bamboo within their cells.

use glam::{DVec3, IVec3};

use super::{Offset, ShapeKind};
use crate::base::math::Aabb;

impl Offset {
    /// The game draws a shift of up to this much each way, and then clamps it to the block's own limit.
    pub const WIDEST: f64 = 0.25;

    pub fn moves(&self, kind: ShapeKind) -> bool {
        self.shapes & kind.bit() != 0
    }

    /// The shift of the block in `cell`. Every cell of a column has the same one.
    pub fn at(&self, cell: IVec3) -> DVec3 {
        // The game's position hash. Only the first product wraps at 32 bits.
        let mixed = i64::from(cell.x.wrapping_mul(3_129_871)) ^ (i64::from(cell.z) * 116_129_781);
        let hash =
            mixed.wrapping_mul(mixed).wrapping_mul(42_317_861).wrapping_add(mixed.wrapping_mul(11)) >> 16;
        // The game divides in single precision.
        let fraction = |shift: u32| f64::from((hash >> shift & 15) as f32 / 15.0);
        let sideways =
            |shift| ((fraction(shift) - 0.5) * 2.0 * Self::WIDEST).clamp(-self.horizontal, self.horizontal);
        DVec3::new(sideways(0), (fraction(4) - 1.0) * self.vertical, sideways(8))
    }

    /// The bounds of one box of a shape of this kind, over every shift that it can have.
    pub fn sweep(&self, kind: ShapeKind, bounds: &Aabb) -> Aabb {
        if !self.moves(kind) {
            return *bounds;
        }
        let sideways = DVec3::new(1.0, 0.0, 1.0) * self.horizontal;
        Aabb::new(bounds.min - sideways - DVec3::Y * self.vertical, bounds.max + sideways)
    }
}
