//! The six faces of a cell.

use glam::{DVec3, IVec3};

/// In Minecraft's order. The numbers are the C constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Down = 0,
    Up = 1,
    North = 2,
    South = 3,
    West = 4,
    East = 5,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::Down, Self::Up, Self::North, Self::South, Self::West, Self::East];

    /// The face on `axis` whose normal is positive, or negative.
    #[inline]
    pub fn new(axis: usize, positive: bool) -> Self {
        Self::ALL[[4, 0, 2][axis] + usize::from(positive)]
    }

    /// The face whose normal is closest to `vector`. A tie goes to the earlier face.
    pub fn toward(vector: DVec3) -> Self {
        let is_nearer = |face: Self, best: Self| face.normal().dot(vector) > best.normal().dot(vector);
        Self::ALL.into_iter().fold(Self::Down, |best, face| if is_nearer(face, best) { face } else { best })
    }

    #[inline]
    pub fn axis(self) -> usize {
        [1, 2, 0][self as usize / 2]
    }

    #[inline]
    pub fn is_positive(self) -> bool {
        self as usize % 2 == 1
    }

    #[inline]
    pub fn normal(self) -> DVec3 {
        const NORMALS: [DVec3; 6] = [DVec3::NEG_Y, DVec3::Y, DVec3::NEG_Z, DVec3::Z, DVec3::NEG_X, DVec3::X];
        NORMALS[self as usize]
    }

    /// The offset from a cell to its neighbour on this side.
    pub fn step(self) -> IVec3 {
        self.normal().as_ivec3()
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}
