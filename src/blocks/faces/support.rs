//! What can be fixed to each face of a block, and whether it is a full cube.

use glam::DVec3;

use super::coverage::{covers, is_cube, on_face};
use crate::base::math::Aabb;
use crate::blocks::types::{Block, Face, ShapeKind, TypeTable};

/// How much of a face must be there for something to be fixed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// For doors and levers.
    Full,
    /// For torches and lanterns.
    Center,
    /// For rails and repeaters.
    Rigid,
}

const fn sixteenths(min: [f64; 3], max: [f64; 3]) -> Aabb {
    const fn in_cells([x, y, z]: [f64; 3]) -> DVec3 {
        DVec3::new(x / 16.0, y / 16.0, z / 16.0)
    }
    Aabb::new(in_cells(min), in_cells(max))
}

/// Projects to a square on the top and bottom, and to a strip on the sides.
const POST: [Aabb; 1] = [sixteenths([7.0, 0.0, 7.0], [9.0, 10.0, 9.0])];

/// Projects to a rim on the top and bottom, and to the whole face on the sides.
const WALLS: [Aabb; 4] = [
    sixteenths([0.0, 0.0, 0.0], [16.0, 16.0, 2.0]),
    sixteenths([0.0, 0.0, 14.0], [16.0, 16.0, 16.0]),
    sixteenths([0.0, 0.0, 0.0], [2.0, 16.0, 16.0]),
    sixteenths([14.0, 0.0, 0.0], [16.0, 16.0, 16.0]),
];

impl Support {
    /// A solid whose projection onto a face is the area that must be covered.
    fn needs(self) -> &'static [Aabb] {
        match self {
            Self::Full => &[Aabb::UNIT],
            Self::Center => &POST,
            Self::Rigid => &WALLS,
        }
    }
}

impl TypeTable {
    /// Bit `1 << face` for each face of the block that gives this support.
    pub fn supporting_faces(&self, block: Block, support: Support) -> u32 {
        let boxes = self.boxes(block, ShapeKind::Support);
        let supports = |face: &Face| covers(face.axis(), on_face(boxes, *face), support.needs().iter());
        Face::ALL.into_iter().filter(supports).fold(0, |faces, face| faces | 1 << face as u32)
    }

    /// Whether the block's collision shape is exactly its cell.
    pub fn is_full_cube(&self, block: Block) -> bool {
        is_cube(self.boxes(block, ShapeKind::Collision))
    }
}
