//! The narrow phase: the exact test of a ray or a sweep against one cell's boxes, and the order among hits.

use std::cmp::Ordering;

use glam::{DVec3, IVec3};

use crate::base::math::{Aabb, Entry, Slabs};
use crate::blocks::storage::{BlockFilter, Blocks, Cell, Fluids};
use crate::blocks::types::{Face, ShapeKind};
use crate::shapes::{Cast, Contact, cast_box};

/// The block that a cast hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockTarget {
    pub cell: IVec3,
    pub id: u32,
    /// The side to place a block against. It follows the normal, unless the interaction shape overrides it.
    pub face: Face,
    /// Whether the hit is on the cell's fluid.
    pub fluid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockHit {
    pub contact: Contact,
    pub target: BlockTarget,
}

/// Orders hits on different cells that are at the same distance along one cast.
#[derive(Clone, Copy, Debug)]
pub struct TieBreak {
    /// In the frame of the hits' points.
    origin: DVec3,
    /// In the grid's frame.
    direction: DVec3,
}

impl TieBreak {
    pub(super) fn new(origin: DVec3, direction: DVec3) -> Self {
        Self { origin, direction }
    }

    /// Of the blocks that a cast starts in, the one that it is deepest in comes first. Then comes the cell that
    /// is earlier along the cast: at a seam in a floor, that is the one whose open face was met.
    #[cold]
    pub fn order(&self, a: &BlockHit, b: &BlockHit) -> Ordering {
        let gap = |hit: &BlockHit| match hit.contact.inside {
            true => hit.contact.point.distance_squared(self.origin),
            false => f64::INFINITY,
        };
        let heading =
            IVec3::from(self.direction.cmpgt(DVec3::ZERO)) - IVec3::from(self.direction.cmplt(DVec3::ZERO));
        let place = |cell: IVec3| {
            ((cell * heading).to_array().map(i64::from).iter().sum::<i64>(), cell.y, cell.z, cell.x)
        };
        gap(a).total_cmp(&gap(b)).then(place(a.target.cell).cmp(&place(b.target.cell)))
    }
}

/// A cast in the grid's frame, ready to be tested against cells.
pub(super) struct NarrowPhase<'a> {
    pub blocks: &'a Blocks,
    pub filter: &'a BlockFilter,
    /// A search lowers its reach as it finds hits.
    pub cast: Cast,
    pub slabs: Slabs,
}

impl<'a> NarrowPhase<'a> {
    /// `cast` is in the world's frame.
    #[inline(always)]
    pub fn new(blocks: &'a Blocks, cast: &Cast, filter: &'a BlockFilter) -> Self {
        let cast = blocks.grid.local_cast(cast);
        Self { blocks, filter, cast, slabs: Slabs::new(cast.ray.origin, cast.ray.direction) }
    }

    /// Where the cast first touches the cell's block or fluid.
    #[inline(always)]
    pub fn hit(&self, cell: Cell) -> Option<BlockHit> {
        let (block, kind) = (cell.block, self.filter.shape.bit());
        let has_fluid = block.has_fluid && self.filter.fluids != Fluids::None;
        if block.cubes & kind != 0 && !has_fluid {
            return self.kept(self.hit_box(cell, &Aabb::UNIT.moved(cell.position.as_dvec3())));
        }
        if block.kinds & kind != 0 || has_fluid { self.hit_shapes(cell) } else { None }
    }

    #[inline(never)]
    fn hit_shapes(&self, cell: Cell) -> Option<BlockHit> {
        let mut solid = self.kept(self.hit_shape(cell, self.filter.shape));
        if let Some(hit) = &mut solid
            && cell.block.kinds & ShapeKind::Interaction.bit() != 0
            && let Some(interaction) = self.hit_shape(cell, ShapeKind::Interaction)
            && interaction.contact.distance < hit.contact.distance
        {
            hit.target.face = interaction.target.face;
        }
        let fluid =
            self.blocks.fluid(cell, self.filter.fluids).and_then(|(_, bounds)| self.hit_box(cell, &bounds));
        let fluid =
            self.kept(fluid).map(|hit| BlockHit { target: BlockTarget { fluid: true, ..hit.target }, ..hit });
        [solid, fluid]
            .into_iter()
            .flatten()
            .reduce(|a, b| if b.contact.distance < a.contact.distance { b } else { a })
    }

    fn hit_shape(&self, cell: Cell, kind: ShapeKind) -> Option<BlockHit> {
        let boxes = self.blocks.boxes(cell, kind, self.filter.asker.as_ref());
        boxes
            .filter_map(|bounds| self.hit_box(cell, &bounds))
            .reduce(|a, b| if self.is_before(&b, &a) { b } else { a })
    }

    #[inline(always)]
    fn kept(&self, hit: Option<BlockHit>) -> Option<BlockHit> {
        hit.filter(|hit| !(hit.contact.inside && self.cast.skip_inside))
    }

    /// Tests one box. A start inside is reported even with `skip_inside`, which skips whole shapes and not boxes.
    #[inline(always)]
    fn hit_box(&self, cell: Cell, bounds: &Aabb) -> Option<BlockHit> {
        let ray = &self.cast.ray;
        let (contact, face) = if self.cast.radius > 0.0 {
            let contact = cast_box(bounds, &Cast::new(*ray, self.cast.radius))?;
            (contact, Face::toward(contact.normal))
        } else {
            match self.slabs.entry(bounds, ray.max)? {
                Entry::Inside => (Contact::inside(ray.origin, ray.direction), Face::toward(-ray.direction)),
                Entry::Face { distance, axis, positive } => {
                    let face = Face::new(axis, positive);
                    (Contact::on_face(ray, distance, bounds, face.normal()), face)
                }
            }
        };
        Some(BlockHit {
            contact,
            target: BlockTarget { cell: cell.position, id: cell.block.id, face, fluid: false },
        })
    }

    /// Whether `a` is nearer than `b`, or wins their tie.
    #[inline(always)]
    pub fn is_before(&self, a: &BlockHit, b: &BlockHit) -> bool {
        if a.contact.distance == b.contact.distance {
            return TieBreak::new(self.cast.ray.origin, self.cast.ray.direction).order(a, b).is_lt();
        }
        a.contact.distance < b.contact.distance
    }
}
