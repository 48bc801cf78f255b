//! What is under each pixel of a rectangle, by packet tracing in tiles of 64 samples.
//!
//! ```text
//! tile ──> packet ──> beam ──> blocks ──> entities
//!            │         │         └── a ray that the packet cannot decide ──> a single ray
//!            └─────────┴── a pixel with no ray, or rays that diverge ──> a batch of single rays
//! ```
//!
//! Every path gives the bits that [`super::closest`] gives.

use glam::{DVec2, IVec2};

use super::batch::Batch;
use super::cast::closest_terrain;
use super::{Filter, Hit, Target};
use crate::base::beam::Beam;
use crate::base::math::Ray;
use crate::base::packet::{Column, PACKET, RayPacket, lanes_of};
use crate::base::simd::{self, Kernel, Lanes};
use crate::blocks::{PacketAnswer, PacketTrace};
use crate::camera::Camera;
use crate::entities::EntityHit;
use crate::world::World;

/// A tile with fewer samples than this is quicker as single rays.
const MIN_SAMPLES: u32 = 8;

/// A grid of samples on the screen.
#[derive(Clone, Copy, Debug)]
pub struct PixelRect {
    pub first: DVec2,
    pub step: DVec2,
    /// Columns and rows.
    pub size: IVec2,
}

impl PixelRect {
    #[inline(always)]
    fn pixel(&self, sample: IVec2) -> DVec2 {
        self.first + self.step * sample.as_dvec2()
    }

    pub fn pixels(&self) -> impl Iterator<Item = DVec2> {
        (0..self.size.y)
            .flat_map(move |row| (0..self.size.x).map(move |column| self.pixel(IVec2::new(column, row))))
    }

    /// Tiles of 8 x 8 samples. The last few rows get flatter tiles, so that no lanes are wasted.
    fn tiles(&self) -> impl Iterator<Item = Tile> {
        let size = self.size;
        (0..size.y).step_by(8).flat_map(move |top| {
            let shift = match size.y - top {
                1..=2 => 5,
                3..=4 => 4,
                _ => 3,
            };
            (0..size.x).step_by(1 << shift).map(move |left| Tile {
                corner: IVec2::new(left, top),
                shift,
                size,
            })
        })
    }
}

/// Up to 64 samples of a rectangle, which are numbered row by row.
#[derive(Clone, Copy)]
struct Tile {
    corner: IVec2,
    /// Log2 of its width.
    shift: u32,
    /// The rectangle's.
    size: IVec2,
}

impl Tile {
    /// A lane's column and row in the rectangle, which it may be beyond.
    #[inline(always)]
    fn sample(&self, lane: usize) -> IVec2 {
        self.corner + IVec2::new(lane as i32 & ((1 << self.shift) - 1), lane as i32 >> self.shift)
    }

    /// The place of a lane's sample in the output.
    #[inline(always)]
    fn index(&self, lane: usize) -> usize {
        let sample = self.sample(lane);
        (sample.y * self.size.x + sample.x) as usize
    }

    /// The columns and rows that are within the rectangle.
    #[inline(always)]
    fn extent(&self) -> IVec2 {
        self.sample(PACKET - 1).min(self.size - 1) - self.corner + 1
    }

    /// The lanes that are within the rectangle.
    #[inline(always)]
    fn lanes(&self) -> u64 {
        let IVec2 { x: columns, y: rows } = self.extent();
        (0..rows).fold(0, |lanes, row| lanes | ((1 << columns) - 1) << (row << self.shift))
    }

    /// Gives `visit` each of [`Tile::lanes`], with its [`Tile::index`].
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        let IVec2 { x: columns, y: rows } = self.extent();
        for row in 0..rows as usize {
            let (lane, index) = (row << self.shift, self.index(row << self.shift));
            for column in 0..columns as usize {
                visit((lane + column) % PACKET, index + column);
            }
        }
    }
}

/// Where the hits of a rectangle go. It is a trait so that `put` is inlined, and only what it stores is computed.
pub trait PixelSink {
    /// Stores the hit of the sample with this index, counted row by row. A later call for the sample replaces it.
    fn put(&self, index: usize, hit: Option<Hit>);
}

/// Gives `sink` what [`super::closest`] gives for the ray of each sample.
pub fn pick_rect(world: &World, camera: &Camera, rect: &PixelRect, filter: &Filter, sink: &impl PixelSink) {
    let frame = Frame { world, camera, rect, filter, sink };
    if cfg!(target_family = "wasm") {
        // WebAssembly is built for size. There the packet tracer is slower, and would add 25 KB to the download.
        rect.tiles().for_each(|tile| frame.pick_each(&tile));
    } else {
        simd::dispatch(frame);
    }
}

/// Fills `packet` with a tile's rays and returns their beam, or `None` if they are better cast one by one.
#[inline(never)]
fn aim(camera: &Camera, rect: &PixelRect, tile: &Tile, packet: &mut RayPacket) -> Option<Beam> {
    struct Aim<'a>(&'a Camera, &'a PixelRect, &'a Tile, &'a mut RayPacket);

    impl Kernel for Aim<'_> {
        type Output = Option<Beam>;

        #[inline(always)]
        fn run<L: Lanes>(self) -> Option<Beam> {
            // With copies, the compiler can tell that writing to the packet changes none of them.
            let Self(&camera, &rect, &tile, packet) = self;
            let mut pixels = [Column::ZERO; 2];
            for lane in 0..PACKET {
                // A lane beyond the rectangle repeats a sample at its edge, so that it does not widen the beam.
                let pixel = rect.pixel(tile.sample(lane).min(tile.size - 1));
                (pixels[0].0[lane], pixels[1].0[lane]) = (pixel.x, pixel.y);
            }
            if camera.fill_packet(&pixels, packet) { Beam::around::<L::Doubles>(packet) } else { None }
        }
    }

    if tile.lanes().count_ones() < MIN_SAMPLES {
        None
    } else {
        simd::dispatch(Aim(camera, rect, tile, packet))
    }
}

struct Frame<'a, S> {
    world: &'a World,
    camera: &'a Camera,
    rect: &'a PixelRect,
    filter: &'a Filter<'a>,
    sink: &'a S,
}

/// What the entities of a tile have to beat.
struct Terrain {
    /// For each ray, the distance to its hit, or else its reach.
    reaches: Column,
    /// The rays that hit a block, which wins a tie.
    on_blocks: u64,
}

impl Terrain {
    #[inline(always)]
    fn record(&mut self, lane: usize, hit: &Hit) {
        self.reaches.0[lane] = hit.contact.distance;
        self.on_blocks |= u64::from(matches!(hit.target, Target::Block(_))) << lane;
    }
}

impl<S: PixelSink> Kernel for Frame<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { world, filter, .. } = self;
        let mut packet = RayPacket::UNSET;
        // The vanilla rule's hit is not always the nearest, so a packet can say nothing about it.
        let nearest_rule = filter.blocks.filter(|_| !filter.vanilla_rule);
        let mut blocks = nearest_rule.map(|blocks| PacketTrace::new(&world.blocks, blocks));
        let mut entity_hits = (!world.entities.is_empty()).then_some([None; PACKET]);

        for tile in self.rect.tiles() {
            let Some(beam) = aim(self.camera, self.rect, &tile, &mut packet) else {
                self.pick_each(&tile);
                continue;
            };
            if let Some(blocks) = &mut blocks {
                blocks.run(&packet, &beam, tile.lanes());
            }
            let Some(hits) = &mut entity_hits else {
                self.put_terrain(&tile, &packet, blocks.as_ref(), |_, _| ());
                continue;
            };
            let mut terrain = Terrain { reaches: packet.max, on_blocks: 0 };
            self.put_terrain(&tile, &packet, blocks.as_ref(), |lane, hit| terrain.record(lane, hit));
            self.put_entities(&tile, (&packet, &beam), &terrain, hits);
        }
    }
}

impl<S: PixelSink> Frame<'_, S> {
    #[inline(never)]
    fn pick_each(&self, tile: &Tile) {
        let mut batch = Batch::new(self.world, self.filter, |index, hit| self.sink.put(index, hit));
        for lane in lanes_of(tile.lanes()) {
            match self.camera.ray(self.rect.pixel(tile.sample(lane))) {
                Some(ray) => batch.add(tile.index(lane), &ray, 0.0),
                None => batch.add_miss(tile.index(lane)),
            }
        }
        batch.flush();
    }

    /// Stores each sample's block, unloaded section or miss, and gives `on_hit` each hit with its lane.
    #[inline(always)]
    fn put_terrain(
        &self,
        tile: &Tile,
        packet: &RayPacket,
        blocks: Option<&PacketTrace>,
        mut on_hit: impl FnMut(usize, &Hit),
    ) {
        let mut undecided = tile.lanes();
        if let Some(blocks) = blocks.filter(|_| !self.filter.stop_at_unloaded) {
            undecided = 0;
            tile.for_each(
                #[inline(always)]
                |lane, index| match blocks.answer(packet, lane) {
                    PacketAnswer::Miss => self.sink.put(index, None),
                    PacketAnswer::Hit(hit) => {
                        on_hit(lane, &hit.into());
                        self.sink.put(index, Some(hit.into()));
                    }
                    PacketAnswer::Undecided => undecided |= 1 << lane,
                },
            );
        }
        for lane in lanes_of(undecided) {
            let clear = blocks.map_or(0.0, |blocks| blocks.clear(lane));
            if let Some(hit) = self.put_single_ray(tile.index(lane), &packet.ray(lane), clear) {
                on_hit(lane, &hit);
            }
        }
    }

    /// Stores and returns the terrain's hit for a ray that hits no block within `clear` cells.
    #[inline(never)]
    fn put_single_ray(&self, index: usize, ray: &Ray, clear: f64) -> Option<Hit> {
        let hit = closest_terrain(self.world, &mut self.filter.cast(ray, 0.0), self.filter, clear);
        self.sink.put(index, hit);
        hit
    }

    /// Stores the entities that are in front of the terrain. `hits` is room to work in, and is left as `None`.
    #[inline(never)]
    fn put_entities(
        &self,
        tile: &Tile,
        rays: (&RayPacket, &Beam),
        terrain: &Terrain,
        hits: &mut [Option<EntityHit>; PACKET],
    ) {
        let (cast, reaches) = (self.filter.cast(&rays.0.ray(0), 0.0), (tile.lanes(), &terrain.reaches));
        for lane in
            lanes_of(self.world.entities.closest_in_packet(rays, reaches, &cast, &self.filter.entities, hits))
        {
            let is_on_block = terrain.on_blocks >> lane & 1 != 0;
            let is_nearer = |hit: &EntityHit| !is_on_block || hit.contact.distance < terrain.reaches.0[lane];
            if let Some(hit) = hits[lane].take().filter(is_nearer) {
                self.sink.put(tile.index(lane), Some(hit.into()));
            }
        }
    }
}
