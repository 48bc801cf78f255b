//! The boxes and fluid of one cell, under a query's filter.

use glam::{DVec3, IVec3};

use super::{Blocks, Occupancy, Section};
use crate::base::math::Aabb;
use crate::blocks::mask::SECTION;
use crate::blocks::types::{Block, Condition, Fluid, Overhang, ShapeKind};

/// Feet this far under a height still count as above it, as in the game.
const FEET_TOLERANCE: f64 = 1e-5;

/// A cell and its block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub position: IVec3,
    pub block: Block,
}

/// Which fluids a query can hit. The numbers are the C constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fluids {
    None = 0,
    Source = 1,
    Water = 2,
    Any = 3,
}

impl Fluids {
    fn includes(self, fluid: Fluid) -> bool {
        match self {
            Self::None => false,
            Self::Source => fluid.source,
            Self::Water => fluid.kind == Fluid::WATER,
            Self::Any => true,
        }
    }
}

/// The entity that a query is made for, which conditional shapes test. Its lengths are in the world's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Asker {
    pub traits: u32,
    /// The coordinate of its feet along the grid's up direction.
    pub feet: f64,
    pub fall_distance: f64,
}

/// Which blocks a query tests, by which shape, and which fluids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockFilter {
    pub shape: ShapeKind,
    pub fluids: Fluids,
    pub asker: Option<Asker>,
    /// The boxes of a block on any of these layers are passed through. Its fluid is not.
    pub ignored_layers: u32,
}

impl BlockFilter {
    /// One shape of every block, with no fluids and no asker.
    pub const fn of(shape: ShapeKind) -> Self {
        Self { shape, fluids: Fluids::None, asker: None, ignored_layers: 0 }
    }

    #[inline]
    pub(in crate::blocks) fn occupancy(&self) -> Occupancy {
        if self.fluids == Fluids::None { Occupancy::Solid } else { Occupancy::SolidOrFluid }
    }
}

impl Blocks {
    /// The cell at `position`. A cell that is not loaded is air.
    #[inline]
    pub fn cell(&self, position: IVec3) -> Cell {
        let block = self.sections.section(position).map_or(Block::AIR, |section| section.block(position));
        Cell { position, block: self.types.current(block) }
    }

    pub fn is_loaded(&self, position: IVec3) -> bool {
        self.sections.is_loaded(position)
    }

    /// Whether `filter` passes through a block's boxes. A filter that ignores no layer never reads the block's type.
    #[inline(always)]
    pub(in crate::blocks) fn is_ignored(&self, block: Block, filter: &BlockFilter) -> bool {
        filter.ignored_layers != 0 && self.types.get(block).layers & filter.ignored_layers != 0
    }

    /// The boxes of a cell that `filter` meets, with the random offset, in the grid's frame.
    #[inline]
    pub fn boxes(&self, cell: Cell, filter: &BlockFilter) -> impl Iterator<Item = Aabb> + Clone {
        self.boxes_of_kind(cell, filter.shape, filter)
    }

    /// As [`Blocks::boxes`], for another shape than the filter's.
    #[inline]
    pub(in crate::blocks) fn boxes_of_kind(
        &self,
        cell: Cell,
        kind: ShapeKind,
        filter: &BlockFilter,
    ) -> impl Iterator<Item = Aabb> + Clone {
        let asker = filter.asker.as_ref();
        let holds = |condition: &Condition| asker.is_some_and(|asker| self.holds(condition, asker, cell));
        let offset = self.types.get(cell.block).offset;
        let shift = if offset.moves(kind) { offset.at(cell.position) } else { DVec3::ZERO };
        let corner = cell.position.as_dvec3() + shift;
        let block = if self.is_ignored(cell.block, filter) { Block::AIR } else { cell.block };
        self.types.boxes_if(block, kind, holds).iter().map(move |bounds| bounds.moved(corner))
    }

    fn holds(&self, condition: &Condition, asker: &Asker, cell: Cell) -> bool {
        let feet = self.grid.local_height(asker.feet) - f64::from(cell.position.y);
        asker.traits & condition.with_traits == condition.with_traits
            && asker.traits & condition.without_traits == 0
            && condition.feet_above.is_none_or(|height| feet > height - FEET_TOLERANCE)
            && condition.fallen_over.is_none_or(|fall| self.grid.local_length(asker.fall_distance) > fall)
            && !(condition.fluid_surface && self.is_submerged(cell))
    }

    /// The fluid in a cell if `fluids` includes it, and the box that it fills in the grid's frame.
    pub fn fluid(&self, cell: Cell, fluids: Fluids) -> Option<(Fluid, Aabb)> {
        let fluid = self.types.get(cell.block).fluid.filter(|&fluid| fluids.includes(fluid))?;
        // The game divides in single precision.
        let height = if self.is_submerged(cell) { 1.0 } else { f64::from(f32::from(fluid.amount) / 9.0) };
        Some((fluid, Aabb::new(DVec3::ZERO, DVec3::new(1.0, height, 1.0)).moved(cell.position.as_dvec3())))
    }

    /// Whether the cell holds a fluid, and the cell above holds the same one.
    fn is_submerged(&self, cell: Cell) -> bool {
        let kind = |cell: Cell| self.types.get(cell.block).fluid.map(|fluid| fluid.kind);
        kind(cell).is_some() && kind(cell) == kind(self.cell(cell.position + IVec3::Y))
    }

    #[inline]
    pub(super) fn overhang(&self, block: Block) -> Overhang {
        if block.overhangs { self.types.get(block).overhang } else { Overhang::NONE }
    }

    /// The neighbours whose boxes reach into the cell at `position`, which is in `section`.
    pub(in crate::blocks) fn overhanging_neighbors<'a>(
        &'a self,
        section: &'a Section,
        position: IVec3,
    ) -> impl Iterator<Item = Cell> {
        section.overhangs.steps.iter().filter_map(move |step| {
            let from = position - step;
            // Most neighbours are in the same section, and need no hash look-up.
            let is_near = from >> SECTION == position >> SECTION;
            let block = if is_near { section } else { self.sections.section(from)? }.block(from);
            let is_overhanging = self.overhang(block).steps.contains(step);
            is_overhanging.then(|| Cell { position: from, block: self.types.current(block) })
        })
    }
}
