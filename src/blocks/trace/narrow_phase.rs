//! The narrow phase: the exact test of a ray or a sweep against one cell's boxes, and the order among hits.
//!
//! Casts and hits are in the world's frame. [`crate::blocks::grid`] says why.

use std::cmp::Ordering;

use glam::{DVec3, IVec3};

use crate::base::math::{Aabb, Entry, Ray, Slabs};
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
    /// In the world's frame.
    origin: DVec3,
    /// In the grid's frame.
    direction: DVec3,
}

impl Blocks {
    /// The order among the hits of `ray` that are at the same distance.
    pub fn tie_break(&self, ray: &Ray) -> TieBreak {
        TieBreak { origin: ray.origin, direction: self.grid.local_direction(ray.direction) }
    }
}

impl TieBreak {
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

/// A cast, ready to be tested against cells.
pub(super) struct NarrowPhase<'a> {
    pub blocks: &'a Blocks,
    pub filter: &'a BlockFilter,
    /// A search lowers its reach as it finds hits.
    pub cast: Cast,
    /// In the aligned frame, so that a ray through an edge gets the same face under any host's axes.
    slabs: Slabs,
}

impl<'a> NarrowPhase<'a> {
    #[inline(always)]
    pub fn new(blocks: &'a Blocks, cast: &Cast, filter: &'a BlockFilter) -> Self {
        let aligned = blocks.grid.aligned_ray(&cast.ray);
        Self { blocks, filter, cast: *cast, slabs: Slabs::new(aligned.origin, aligned.direction) }
    }

    /// Where the cast first touches the cell's block or fluid.
    #[inline(always)]
    pub fn hit(&self, cell: Cell) -> Option<BlockHit> {
        let (block, kind) = (cell.block, self.filter.shape.bit());
        let has_fluid = block.has_fluid && self.filter.fluids != Fluids::None;
        if block.cubes & kind != 0 && !has_fluid && !self.blocks.is_ignored(block, self.filter) {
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
        let boxes = self.blocks.boxes_of_kind(cell, kind, self.filter);
        boxes
            .filter_map(|bounds| self.hit_box(cell, &bounds))
            .reduce(|a, b| if self.is_before(&b, &a) { b } else { a })
    }

    #[inline(always)]
    fn kept(&self, hit: Option<BlockHit>) -> Option<BlockHit> {
        hit.filter(|hit| !(hit.contact.inside && self.cast.skip_inside))
    }

    /// Tests one box of the grid's frame. A start inside is reported even with `skip_inside`, which skips whole shapes and not boxes.
    #[inline(always)]
    fn hit_box(&self, cell: Cell, bounds: &Aabb) -> Option<BlockHit> {
        let (ray, grid) = (&self.cast.ray, &self.blocks.grid);
        let with_nearest_face =
            |contact: Contact| (contact, Face::toward(grid.local_direction(contact.normal)));
        let (contact, face) = if self.cast.radius > 0.0 {
            with_nearest_face(cast_box(&grid.world_box(bounds), &Cast::new(*ray, self.cast.radius))?)
        } else {
            match self.slabs.entry(&grid.aligned_box(bounds), ray.max)? {
                Entry::Inside => with_nearest_face(Contact::inside(ray.origin, ray.direction)),
                Entry::Face { distance, axis, positive } => {
                    let face = Face::new(axis, positive);
                    let normal = grid.world_direction(face.normal());
                    (Contact::on_face(ray, distance, &grid.world_box(bounds), normal), face)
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
            return self.blocks.tie_break(&self.cast.ray).order(a, b).is_lt();
        }
        a.contact.distance < b.contact.distance
    }
}
