//! Frames, held to single rays bit for bit in random worlds, on every SIMD path.

use std::cell::Cell;

use glam::{DMat4, DQuat, DVec2, DVec3, IVec2, IVec3, dvec2, ivec3};

use super::*;
use crate::base::conventions::Conventions;
use crate::base::math::{Aabb, Pose};
use crate::base::rng::Rng;
use crate::base::simd::testing::on_each_path;
use crate::blocks::{BlockDef, BlockFilter, Fluid, Fluids, Grid, Offset, ShapeDef, ShapeKind};
use crate::camera::{self, Camera, Depth, Frustum, Lens, Setup, Viewport};
use crate::entities::{Body, Change, EntityFilter, HistorySettings, PartState};
use crate::shapes::Shape;
use crate::world::World;

const STONE: u32 = 1;
const WATER: u32 = 2;
const TYPES: u32 = 10;

impl PixelSink for Vec<Cell<Option<Option<Hit>>>> {
    fn put(&self, index: usize, hit: Option<Hit>) {
        self[index].set(Some(hit));
    }
}

struct Scene {
    world: World,
    rng: Rng,
    /// The cells lie within `spread` of here.
    center: IVec3,
    spread: i32,
}

impl Scene {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let turned = [DVec3::NEG_Z, DVec3::NEG_X, DVec3::Y];
        let grid = match rng.below(4) {
            0 => Grid::new(rng.point(-1e4, 1e4), rng.pick(&[0.1, 100.0]), turned),
            1 => Grid::new(DVec3::ZERO, 1.0, [DVec3::X, DVec3::Z, DVec3::Y]),
            _ => Grid::new(DVec3::ZERO, 1.0, DVec3::AXES),
        };
        let [right, up, forward] = DVec3::AXES;
        let conventions =
            Conventions { right, up, forward, units_per_meter: 1.0, yaw_sign: 1.0, pitch_sign: 1.0 };
        let center = rng.pick(&[IVec3::ZERO, ivec3(29_999_872, 64, -29_999_872), IVec3::splat(-999_990_000)]);
        let spread = rng.pick(&[5, 12, 12, 40]);
        let mut scene = Self { world: World::new(conventions, grid), rng, center, spread };
        scene.register_blocks();
        scene.place_blocks();
        let count = scene.rng.pick(&[0, 1, 12, 12, 900]);
        scene.add_entities(count);
        scene
    }

    fn random_shape(&mut self, kind: ShapeKind, overhang: i32) -> ShapeDef {
        let count = self.rng.pick(&[0, 1, 1, 2, 3, 12]);
        let mut corner =
            || DVec3::from([0; 3].map(|_| f64::from(self.rng.int(-overhang, 8 + overhang)) / 8.0));
        ShapeDef {
            kind,
            condition: None,
            boxes: (0..count).map(|_| Aabb::spanning(corner(), corner())).collect(),
        }
    }

    fn register_blocks(&mut self) {
        let cube = ShapeDef { kind: ShapeKind::Outline, condition: None, boxes: vec![Aabb::UNIT] };
        let water = Some(Fluid { kind: Fluid::WATER, amount: 8, source: true });
        self.world.blocks.register(STONE, &BlockDef { shapes: vec![cube], ..BlockDef::default() }).unwrap();
        self.world.blocks.register(WATER, &BlockDef { fluid: water, ..BlockDef::default() }).unwrap();
        for id in WATER + 1..TYPES {
            let overhang = self.rng.pick(&[0, 0, 0, 4]);
            let second = self.rng.pick(&[ShapeKind::Collision, ShapeKind::Collision, ShapeKind::Interaction]);
            let def = BlockDef {
                shapes: vec![
                    self.random_shape(ShapeKind::Outline, overhang),
                    self.random_shape(second, overhang),
                ],
                fluid: water.filter(|_| self.rng.chance(0.2)),
                offset: Offset { horizontal: 0.25, vertical: 0.0, shapes: self.rng.pick(&[0, 0, 0, 1]) },
                layers: self.rng.pick(&[0, 0, 1]),
                ..BlockDef::default()
            };
            self.world.blocks.register(id, &def).unwrap();
        }
    }

    fn random_cell(&mut self) -> IVec3 {
        self.center + IVec3::from([0; 3].map(|_| self.rng.int(-self.spread, self.spread)))
    }

    /// Scatters heaps of blocks, and sometimes two far blocks that stretch the store's bounds.
    fn place_blocks(&mut self) {
        for _ in 0..self.rng.pick(&[0, 10, 30, 30, 60]) {
            let (corner, usual) = (self.random_cell(), self.rng.pick(&[STONE, STONE, WATER]));
            for _ in 0..16 {
                let id = if self.rng.chance(0.6) { usual } else { self.rng.below(TYPES as usize) as u32 };
                self.world.blocks.set(corner + self.rng.point(0.0, 3.0).as_ivec3(), id).unwrap();
            }
        }
        if self.rng.chance(0.4) {
            [-9000, 9000].iter().for_each(|&far| self.world.blocks.set(self.center + far, STONE).unwrap());
        }
    }

    fn add_entities(&mut self, count: usize) {
        let cell = self.world.blocks.grid.world_length(1.0);
        let shapes = [
            Shape::cuboid(Aabb::around(DVec3::ZERO, DVec3::splat(cell * 0.5))),
            Shape::sphere(DVec3::ZERO, cell * 0.7),
            Shape::capsule(DVec3::ZERO, DVec3::Y * cell, cell * 0.3),
            Shape::mesh(&DVec3::AXES.map(|axis| (axis * cell).as_vec3().into()), &[[0, 1, 2]], false)
                .unwrap(),
        ];
        let shapes = shapes.map(|shape| self.world.entities.add_shape(shape).unwrap());
        let mut changes = Vec::new();
        for _ in 0..count {
            // An unturned cube fills its cell, and so ties with blocks and with other cubes.
            let middle = self.random_cell().as_dvec3() + 0.5;
            let rotation = if self.rng.chance(0.5) { DQuat::IDENTITY } else { self.rng.rotation() };
            let (entities, rng) = (&self.world.entities, &mut self.rng);
            let parts = (0..rng.pick(&[1, 1, 3])).map(|index| {
                let pose = Pose { position: DVec3::X * cell * f64::from(index), ..Pose::IDENTITY };
                entities.part(rng.pick(&shapes), pose, DVec3::ONE, PartState::new(0, true))
            });
            changes.push(Change {
                body: Some(Body { form: entities.form_of(parts).unwrap(), eye_height: 0.0 }),
                pose: Some(Pose { position: self.world.blocks.grid.world_point(middle), rotation }),
                layers: Some(rng.pick(&[1, 2])),
                flags: Some(0),
                user_data: Some(rng.below(3) as u64),
                ..Change::default()
            });
        }
        self.world.entities.add(changes, |_, _| ()).unwrap();
        self.world.entities.configure_history(Some(HistorySettings {
            duration: 1.0,
            max_frames: 2,
            teleport_speed: 1.0,
        }));
        self.world.entities.record_history(0.0).unwrap();
    }

    fn random_filter(&mut self) -> Filter<'static> {
        let rng = &mut self.rng;
        let blocks = BlockFilter {
            fluids: rng.pick(&[Fluids::None, Fluids::Any]),
            ignored_layers: rng.pick(&[0, 0, 1]),
            ..BlockFilter::of(rng.pick(&[ShapeKind::Outline, ShapeKind::Collision]))
        };
        Filter {
            blocks: rng.chance(0.95).then_some(blocks),
            entities: EntityFilter {
                layers: rng.pick(&[1, 3, 3]),
                margin: self.world.blocks.grid.world_length(rng.pick(&[0.0, 0.0, 0.0, 0.3])),
                time: rng.chance(0.2).then_some(0.0),
                ..EntityFilter::ALL
            },
            skip_inside: rng.chance(0.3),
            skip_back_faces: rng.chance(0.3),
            stop_at_unloaded: rng.chance(0.1),
            vanilla_rule: false,
        }
    }

    /// A view of the cells. One on the lattice has rays that run along the grid's edges and through its corners.
    fn random_camera(&mut self) -> Camera {
        let (target, grid) = (self.random_cell().as_dvec3(), self.world.blocks.grid);
        let rng = &mut self.rng;
        let distance = rng.pick(&[1.0, 4.0, 12.0, 12.0, 30.0, 30.0, 300.0, 5000.0, 1e10]);
        let (toward, up) = match rng.chance(0.3) {
            true => {
                (rng.pick(&[DVec3::X, DVec3::NEG_Z, DVec3::new(1.0, 0.0, -1.0), DVec3::NEG_ONE]), DVec3::Y)
            }
            false => (rng.direction(), rng.direction()),
        };
        let (position, forward) = (grid.world_point(target - toward * distance), {
            (grid.world_point(toward) - grid.world_point(DVec3::ZERO)).normalize()
        });
        let up = if up.cross(forward).length() < 0.01 { DVec3::Z } else { up };
        let mut frame = camera::Frame::looking(position, forward, up, false).unwrap();

        let height = rng.pick(&[2.0, 8.0, 16.0, 16.0, 64.0]);
        let fov = 2.0 * libm::atan(height * 0.5 / distance).to_degrees();
        let lens = match rng.below(6) {
            0 => Lens::Orthographic(grid.world_length(height)),
            1 => Lens::EqualAngle(fov),
            2 if distance < 1e4 => {
                let matrix = DMat4::from_mat3(
                    glam::DMat3::from_cols(frame.right.normalize(), up, forward).transpose(),
                );
                let [x, y, z] = [0, 1, 2].map(|row| matrix.row(row));
                let rows = DMat4::from_cols(x, y + x * 0.2, z.with_w(-grid.world_length(0.5)), z).transpose();
                let frustum = Frustum::new(&rows, Depth::ZeroToOne).unwrap();
                frame = camera::Frame::of_matrix(position, &frustum);
                Lens::Matrix(frustum)
            }
            _ => Lens::VerticalFov(fov),
        };
        Setup {
            position: frame.position,
            forward: frame.forward,
            right: frame.right,
            is_left_handed: false,
            lens,
            viewport: Viewport::new(DVec2::ZERO, DVec2::splat(32.0), true),
            near: rng.chance(0.4).then(|| grid.world_length(rng.pick(&[0.05, distance * 0.9]))),
            far: grid.world_length(distance + rng.pick(&[2.0, 60.0, f64::INFINITY])),
        }
        .prepare()
    }

    fn random_rect(&mut self) -> PixelRect {
        let size = IVec2::new(self.rng.pick(&[3, 16, 21, 35]), self.rng.pick(&[1, 8, 10, 12, 15]));
        let step = self.rng.pick(&[DVec2::ONE, DVec2::ONE, dvec2(0.25, -0.5), dvec2(-2.0, 3.0)]);
        PixelRect { first: 16.0 - step * (size / 2).as_dvec2(), step, size }
    }
}

/// Unlike `==`, this tells the two zeros apart.
fn bits(hit: Option<Hit>) -> impl PartialEq {
    let numbers = |Hit { contact, .. }: Hit| {
        [DVec3::splat(contact.distance), contact.point, contact.normal]
            .map(|each| each.to_array().map(f64::to_bits))
    };
    (hit, hit.map(numbers))
}

#[test]
fn a_frame_has_the_bits_of_single_rays() {
    let [mut cubes, mut partial_blocks, mut fluids, mut entities, mut misses] = [0; 5];
    for seed in 0..50 {
        let mut scene = Scene::new(seed);
        for view in 0..12 {
            let (camera, rect, mut filter) =
                (scene.random_camera(), scene.random_rect(), scene.random_filter());
            let world = &scene.world;
            filter.vanilla_rule = view == 0 && world.blocks.grid.local_length(camera.far()) < 400.0;
            let single = |pixel| closest(world, &camera.ray(pixel)?, 0.0, &filter);
            let wanted: Vec<_> = rect.pixels().map(single).collect();
            on_each_path(|| {
                let frame = vec![Cell::new(None); wanted.len()];
                pick_rect(world, &camera, &rect, &filter, &frame);
                for (index, (got, &wanted)) in frame.iter().zip(&wanted).enumerate() {
                    let got = got.get().expect("every sample is written");
                    assert!(
                        bits(got) == bits(wanted),
                        "seed {seed}, view {view}, sample {index}:\n{got:?}\n{wanted:?}"
                    );
                }
            });
            for hit in wanted {
                *match hit.map(|hit| hit.target) {
                    Some(Target::Block(block)) if block.fluid => &mut fluids,
                    Some(Target::Block(block)) if block.id == STONE => &mut cubes,
                    Some(Target::Block(_)) => &mut partial_blocks,
                    Some(Target::Entity { .. }) => &mut entities,
                    _ => &mut misses,
                } += 1;
            }
        }
    }
    let counts = [cubes, partial_blocks, fluids, entities, misses];
    assert!(counts.iter().all(|&count| count > 500), "too few samples of some kind: {counts:?}");
}
