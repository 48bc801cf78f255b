//! The narrow phase for packets: each box that [`super::slices`] finds is tested against all the rays that are still open.
//!
//! The test has the arithmetic of [`super::narrow_phase`], so a ray whose nearest box is unique gets the same bits. The
//! rare cases that need more rules are left to single rays: a tie, an edge, a start in or on a box, an interaction shape.
//! Boxes are in the world's frame, which differs from the aligned frame only by exact changes of sign and order.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use glam::{DVec3, IVec3};

use super::slices::{Progress, SliceVisitor};
use super::{BlockHit, BlockTarget};
use crate::base::beam::Beam;
use crate::base::math::{Aabb, greater};
use crate::base::packet::{Column, Entries, GROUPS, RayPacket, groups_of, lanes_of};
use crate::base::simd::{self, DOUBLES, Doubles, Kernel, Lanes};
use crate::blocks::storage::{BlockFilter, Blocks, Cell, Section};
use crate::blocks::types::{Face, ShapeKind};
use crate::shapes::Contact;

/// The boxes that are remembered for a packet. A ray that ends on a later one is left undecided.
const MAX_SURFACES: usize = 96;

/// A search hands its open rays over once it has done this much work, and this much more for each of them. That bounds
/// the loss where a few rays graze a surface, and keep the rest of the beam in the solid under it. A unit of work is
/// one group's test of one box, and a single ray costs about 30.
const BUDGET: u32 = 300;
const BUDGET_PER_RAY: u32 = 6;

/// The work of finding a box and preparing its test.
const WORK_PER_BOX: u32 = 3;

/// What a ray has hit, in the low bits of a double: the index of a surface, then a bit for each axis whose face it entered
/// by. The ray is decided if it has just one of those.
///
/// A later surface has a greater tag, so a lane is updated by a maximum. A select would become a masked store, which is
/// slow on AMD's processors.
#[inline(always)]
fn tag(surface: usize, axes: usize) -> f64 {
    f64::from_bits(1_f64.to_bits() | (surface << 3 | axes) as u64)
}

/// In place of a tag.
const MISS: f64 = 0.0;

/// All three axes, for a ray that must be cast alone.
const UNDECIDED: usize = 0b111;

/// What a packet found for one ray.
pub enum PacketAnswer {
    Miss,
    Hit(BlockHit),
    /// The ray must be cast alone, which it may be from [`PacketTrace::clear`] on.
    Undecided,
}

/// A box that some ray has hit.
struct Surface {
    bounds: Aabb,
    cell: IVec3,
    id: u32,
    is_fluid: bool,
}

/// The search for the nearest block of each ray in a packet. One serves any number of packets in turn.
pub struct PacketTrace<'a> {
    blocks: &'a Blocks,
    filter: BlockFilter,
    /// For each of the world's axes, the face and normal that a ray meets if it runs up that axis, or down it.
    faces: [[(Face, DVec3); 2]; 3],
    /// For each ray, a distance before which it hits nothing. If it has a surface, it hits that there.
    distances: Column,
    /// For each ray, its [`tag`] or [`MISS`].
    tags: Column,
    surfaces: ArrayVec<Surface, MAX_SURFACES>,
}

impl<'a> PacketTrace<'a> {
    #[inline(always)]
    pub fn new(blocks: &'a Blocks, filter: BlockFilter) -> Self {
        let faces = DVec3::AXES.map(|up| {
            [-up, up].map(|normal| {
                let face = Face::toward(blocks.grid.local_direction(normal));
                (face, blocks.grid.world_direction(face.normal()))
            })
        });
        let (distances, tags) = (Column::ZERO, Column::ZERO);
        Self { blocks, filter, faces, distances, tags, surfaces: ArrayVec::new() }
    }

    /// Traces the rays in `lanes`, all of which are within `beam`.
    #[inline(never)]
    pub fn run(&mut self, packet: &RayPacket, beam: &Beam, lanes: u64) {
        simd::dispatch(Search { trace: self, packet, beam, open: lanes, work: 0 });
    }

    /// The answer for one of the rays of the last run.
    #[inline(always)]
    pub fn answer(&self, packet: &RayPacket, lane: usize) -> PacketAnswer {
        let (tag, distance) = (self.tags.0[lane].to_bits(), self.distances.0[lane]);
        if tag == MISS.to_bits() {
            return PacketAnswer::Miss;
        }
        let (surface, axes) = (self.surfaces.get(tag as u32 as usize >> 3), tag as usize & UNDECIDED);
        let Some(surface) = surface.filter(|_| matches!(axes, 1 | 2 | 4)) else {
            return PacketAnswer::Undecided;
        };
        let axis = (axes >> 1).min(2);
        let (face, normal) = self.faces[axis][usize::from(packet.inverse[axis].0[lane] < 0.0)];
        PacketAnswer::Hit(BlockHit {
            contact: Contact::on_face(&packet.ray(lane), distance, &surface.bounds, normal),
            target: BlockTarget { cell: surface.cell, id: surface.id, face, fluid: surface.is_fluid },
        })
    }

    /// A distance in cells within which a ray of the last run hits no block. It stops a cell short, to allow for rounding.
    #[inline(always)]
    pub fn clear(&self, lane: usize) -> f64 {
        greater(0.0, self.blocks.grid.local_length(self.distances.0[lane]) * (1.0 - 1e-12) - 1.0)
    }
}

/// One run of a [`PacketTrace`].
struct Search<'s, 'a> {
    trace: &'s mut PacketTrace<'a>,
    packet: &'s RayPacket,
    beam: &'s Beam,
    /// The rays that a later slice may still stop.
    open: u64,
    work: u32,
}

impl Kernel for Search<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let (blocks, occupancy) = (self.trace.blocks, self.trace.filter.occupancy());
        self.trace.distances = self.packet.max;
        self.trace.tags.0.fill(MISS);
        self.trace.surfaces.clear();
        if blocks.is_empty() {
            return;
        }
        match blocks.traverse_slices::<L::Doubles>(self.beam, occupancy, &mut self) {
            Some(Progress::Finished) => {}
            Some(Progress::StoppedAt(plane)) => self.give_up(Some(plane)),
            None => self.give_up(None),
        }
    }
}

impl SliceVisitor for Search<'_, '_> {
    #[inline(always)]
    fn visit<D: Doubles>(&mut self, section: &Section, position: IVec3) {
        let PacketTrace { blocks, filter, .. } = *self.trace;
        let cell = Cell { position, block: blocks.types.current(section.block(position)) };
        if cell.block.cubes & filter.shape.bit() != 0 && !cell.block.has_fluid && filter.ignored_layers == 0 {
            self.test_box::<D>(cell, &Aabb::UNIT.moved(position.as_dvec3()), false);
        } else {
            self.test_shapes(cell);
        }
        if section.overhangs.includes(filter.shape) {
            self.test_overhangs(section, position);
        }
    }

    /// Closes the rays that end before `plane`, and all of them if the search is over its budget.
    #[inline(always)]
    fn end_slice<D: Doubles>(&mut self, plane: f64) -> ControlFlow<()> {
        let (world_plane, mut open) = (self.world_plane(plane), 0);
        for group in 0..GROUPS {
            let crossing: D = self.packet.crossing(group, self.beam.axis, world_plane);
            open |= crossing.at_most(self.trace.distances.load(group)).bits() << (group * DOUBLES);
        }
        self.open &= open;
        if self.work > BUDGET + BUDGET_PER_RAY * self.open.count_ones() {
            self.give_up(Some(plane));
            return ControlFlow::Break(());
        }
        if self.open == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Search<'_, '_> {
    /// Tests the neighbours that reach into a cell.
    #[inline(never)]
    fn test_overhangs(&mut self, section: &Section, position: IVec3) {
        self.trace.blocks.overhanging_neighbors(section, position).for_each(|cell| self.test_shapes(cell));
    }

    /// Tests the boxes and the fluid of a cell.
    #[inline(never)]
    fn test_shapes(&mut self, cell: Cell) {
        let PacketTrace { blocks, filter, .. } = *self.trace;
        // Each cell that a block overhangs brings it up again, and it must not tie with itself.
        if cell.block.overhangs && self.trace.surfaces.iter().any(|surface| surface.cell == cell.position) {
            return;
        }
        if cell.block.kinds & filter.shape.bit() != 0 {
            for bounds in blocks.boxes(cell, &filter) {
                simd::dispatch(BoxTest { search: self, cell, bounds: &bounds, is_fluid: false });
            }
        }
        if let Some((_, bounds)) = cell.block.has_fluid.then(|| blocks.fluid(cell, filter.fluids)).flatten() {
            simd::dispatch(BoxTest { search: self, cell, bounds: &bounds, is_fluid: true });
        }
    }

    /// Tests one box of the grid's frame against the open rays.
    #[inline(always)]
    fn test_box<D: Doubles>(&mut self, Cell { position, block }: Cell, bounds: &Aabb, is_fluid: bool) {
        let PacketTrace { blocks, distances, tags, surfaces, .. } = self.trace;
        let bounds = blocks.grid.world_box(bounds);
        let is_decisive = !surfaces.is_full() && block.kinds & ShapeKind::Interaction.bit() == 0;
        let undecided = D::splat(tag(surfaces.len(), UNDECIDED));
        let face = |axis: usize| tag(surfaces.len(), if is_decisive { 1 << axis } else { UNDECIDED });
        let [on_x, on_y, on_z] = [D::splat(face(0)), D::splat(face(1)), D::splat(face(2))];
        let (mut hits, mut work) = (0, WORK_PER_BOX);
        for group in groups_of(self.open) {
            let nearest: D = distances.load(group);
            let Entries { is_hit, distance, near: [x, y, z] } = self.packet.entry(group, &bounds, nearest);
            let face = distance
                .at_most(x)
                .and(on_x)
                .or(distance.at_most(y).and(on_y))
                .or(distance.at_most(z).and(on_z));
            let is_tied_or_inside = nearest.at_most(distance).or(distance.at_most(D::splat(0.0)));
            let tag = face.or(is_tied_or_inside.and(undecided));
            distances.store(group, nearest.lesser(is_hit.select(distance, D::splat(f64::INFINITY))));
            tags.store(group, tags.load::<D>(group).greater(is_hit.and(tag)));
            (hits, work) = (hits | is_hit.bits(), work + 1);
        }
        self.work += work;
        if is_decisive && hits != 0 {
            surfaces.push(Surface { bounds, cell: position, id: block.id, is_fluid });
        }
    }

    /// A plane of the grid across the major axis, as a coordinate of the world.
    #[inline(always)]
    fn world_plane(&self, plane: f64) -> f64 {
        self.trace.blocks.grid.world_point(DVec3::splat(plane)).to_array()[self.beam.axis]
    }

    /// Leaves the open rays undecided from a plane of the grid on, or from their origins.
    #[inline(never)]
    fn give_up(&mut self, plane: Option<f64>) {
        let plane = plane.map(|plane| self.world_plane(plane));
        let (origins, inverses) = (&self.packet.origin[self.beam.axis], &self.packet.inverse[self.beam.axis]);
        for lane in lanes_of(self.open) {
            let crossing = plane.map_or(0.0, |plane| (plane - origins.0[lane]) * inverses.0[lane]);
            if crossing <= self.trace.distances.0[lane] {
                self.trace.distances.0[lane] = crossing;
                self.trace.tags.0[lane] = tag(0, UNDECIDED);
            }
        }
    }
}

/// [`Search::test_box`], for a caller that is not in a kernel.
struct BoxTest<'b, 's, 'a> {
    search: &'b mut Search<'s, 'a>,
    cell: Cell,
    bounds: &'b Aabb,
    is_fluid: bool,
}

impl Kernel for BoxTest<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        self.search.test_box::<L::Doubles>(self.cell, self.bounds, self.is_fluid);
    }
}
