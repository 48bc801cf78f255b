//! The definition of a block type, as a host or the catalog gives it.

use super::Face;
use crate::base::math::Aabb;

/// The six shapes of a block. The numbers are the C constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Outline = 0,
    Collision = 1,
    Interaction = 2,
    Support = 3,
    Occlusion = 4,
    Visual = 5,
}

impl ShapeKind {
    pub const ALL: [Self; 6] =
        [Self::Outline, Self::Collision, Self::Interaction, Self::Support, Self::Occlusion, Self::Visual];

    /// The shape that this one defaults to when it is omitted; `None` leaves it empty.
    pub fn default_source(self) -> Option<Self> {
        match self {
            Self::Outline | Self::Interaction => None,
            Self::Collision | Self::Occlusion => Some(Self::Outline),
            Self::Support | Self::Visual => Some(Self::Collision),
        }
    }

    /// This kind's bit in a set of kinds.
    #[inline]
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The bits of an asker's traits that the catalog's blocks look at. The numbers are the C constants.
pub mod traits {
    /// Every asker has this one.
    pub const ENTITY: u32 = 1;
    pub const SNEAKING: u32 = 2;
    pub const WALKS_ON_POWDER_SNOW: u32 = 4;
    pub const FALLING_BLOCK: u32 = 8;
    pub const STANDS_ON_LAVA: u32 = 16;
    /// The query checks whether a block can be placed.
    pub const PLACING: u32 = 32;
    pub const HOLDS_LIGHT: u32 = 64;
    pub const HOLDS_SCAFFOLDING: u32 = 128;
}

/// The layers that the catalog puts its blocks on. The numbers are the C constants.
pub mod layers {
    pub const LEAVES: u32 = 1;
    pub const GLASS: u32 = 2;
    pub const BARS: u32 = 4;
    pub const NO_COLLISION: u32 = 8;
}

/// When a conditional shape applies. It tests the asker: the entity that a query is made for, which is
/// Minecraft's `CollisionContext`. With no asker, no condition holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Condition {
    /// The asker has all of these traits.
    pub with_traits: u32,
    /// The asker has none of these.
    pub without_traits: u32,
    /// The asker's feet are at or above this height over the cell's floor, in cells.
    pub feet_above: Option<f64>,
    /// The asker has fallen further than this, in cells.
    pub fallen_over: Option<f64>,
    /// The cell above does not hold this block's fluid.
    pub fluid_surface: bool,
}

/// One shape of a block, in cell units.
///
/// Of a kind's shapes, a query uses the first whose condition holds, or else the one with no
/// condition, or else the kind's default. A visual shape left to its default follows the collision
/// shape's conditions too, as in the game; other defaults take only the unconditional shape.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeDef {
    pub kind: ShapeKind,
    pub condition: Option<Condition>,
    pub boxes: Vec<Aabb>,
}

/// The fluid in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fluid {
    /// [`Fluid::WATER`], [`Fluid::LAVA`], or any other non-zero number of the host's.
    pub kind: u32,
    /// From 1 to 8: the height in ninths of a cell.
    pub amount: u8,
    pub source: bool,
}

impl Fluid {
    pub const WATER: u32 = 1;
    pub const LAVA: u32 = 2;
}

/// A shift that depends on the cell's position, as flowers and bamboo have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset {
    /// The greatest shift east or south, and west or north, in cells.
    pub horizontal: f64,
    /// The greatest shift downward, in cells.
    pub vertical: f64,
    /// The [`ShapeKind::bit`]s of the shapes that move.
    pub shapes: u8,
}

/// The neighbours that hide a block's face whatever their shapes, as glass hides glass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Culling {
    /// Blocks that share a non-zero group hide the faces between them.
    pub group: u32,
    /// If not zero, the group that replaces `group` on the four sides, as iron and copper bars share.
    pub side_group: u32,
    /// Bit `1 << face` for each face that is in no group, such as the side of a pane that is not joined.
    pub excluded_faces: u8,
    /// Whether a neighbour that holds the same fluid hides its face.
    pub is_liquid: bool,
}

impl Culling {
    pub const NONE: Self = Self { group: 0, side_group: 0, excluded_faces: 0, is_liquid: false };

    /// The group that one face is in.
    pub fn group_at(&self, face: Face) -> Option<u32> {
        let group = if self.side_group != 0 && face.axis() != 1 { self.side_group } else { self.group };
        (group != 0 && self.excluded_faces >> face as u8 & 1 == 0).then_some(group)
    }
}

/// A block type as it is registered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockDef {
    pub shapes: Vec<ShapeDef>,
    pub fluid: Option<Fluid>,
    pub offset: Offset,
    /// An eye inside its collision shape suffocates.
    pub suffocates: bool,
    /// Its occlusion shape's faces stop light, as a slab's do.
    pub light_uses_shape: bool,
    /// It stops all light, whatever its faces cover, as stone and tinted glass do.
    pub opaque: bool,
    pub culling: Culling,
    /// A filter that ignores any of these passes through the block's boxes.
    pub layers: u32,
}

impl ShapeDef {
    /// Whether this shape is used for `kind`, directly or as its default, in a block whose shapes are `all`.
    pub fn serves(&self, kind: ShapeKind, all: &[Self]) -> bool {
        let is_given = all.iter().any(|shape| shape.kind == kind && shape.condition.is_none());
        let is_inherited =
            self.condition.is_none() || (kind, self.kind) == (ShapeKind::Visual, ShapeKind::Collision);
        kind == self.kind
            || !is_given
                && is_inherited
                && kind.default_source().is_some_and(|source| self.serves(source, all))
    }

    /// The index of the first box that can reach more than a cell past its own, under any kind that it serves.
    pub fn first_oversized_box(&self, all: &[Self], offset: &Offset) -> Option<usize> {
        let allowed = Aabb::UNIT.grown(1.0);
        let served = ShapeKind::ALL.into_iter().filter(|&kind| self.serves(kind, all));
        self.boxes.iter().position(|bounds| {
            let reached = served.clone().fold(*bounds, |all, kind| all.union(&offset.sweep(kind, bounds)));
            !(allowed.contains(reached.min) && allowed.contains(reached.max))
        })
    }
}

impl BlockDef {
    /// Whether the block has no boxes and no fluid.
    pub fn is_empty(&self) -> bool {
        self.fluid.is_none() && self.shapes.iter().all(|shape| shape.boxes.is_empty())
    }

    /// The boxes that a shape has when no condition holds.
    pub fn unconditional(&self, kind: ShapeKind) -> &[Aabb] {
        let shape =
            self.shapes.iter().find(|shape| shape.condition.is_none() && shape.serves(kind, &self.shapes));
        shape.map_or(&[], |shape| &shape.boxes)
    }

    /// The boxes that a shape has under each condition, in order of precedence.
    pub(in crate::blocks) fn conditional(
        &self,
        kind: ShapeKind,
    ) -> impl Iterator<Item = (Condition, &[Aabb])> {
        let shapes = self.shapes.iter().filter(move |shape| shape.serves(kind, &self.shapes));
        shapes.filter_map(|shape| Some((shape.condition?, &shape.boxes[..])))
    }
}
