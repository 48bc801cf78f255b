//! parry in double precision: `Voxels` for blocks, a `Bvh` over shapes for entities, and `TriMesh`.

use std::hint::black_box;

use abi::{Blocks, Entity, Mesh, Rays, Span, Tally, View};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry3d_f64::math::{IVector, Pose, Rotation, Vector};
use parry3d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry3d_f64::query::{Ray, RayCast, RayIntersection, ShapeCastOptions, cast_shapes};
use parry3d_f64::shape::{Ball, SharedShape, TriMesh, Voxels};

enum Scene {
    /// `Voxels` holds only cubes, so the boxes of partial blocks have a tree of their own.
    Blocks {
        cubes: Voxels,
        boxes: Vec<Aabb>,
        tree: Bvh,
    },
    Entities(Crowd),
    Mesh(Box<TriMesh>),
}

struct Crowd {
    bodies: Vec<(Pose, SharedShape)>,
    /// Half the size of each body's bounds, which a move leaves alone.
    extents: Vec<Vector>,
    tree: Bvh,
    workspace: BvhWorkspace,
}

/// The nearest hit among a tree's leaves.
#[inline(always)]
fn nearest(
    tree: &Bvh,
    ray: &Ray,
    max: f64,
    cast: impl Fn(usize, f64) -> Option<RayIntersection>,
) -> Option<RayIntersection> {
    let best = tree.find_best(max, |node, max| node.cast_ray(ray, max), |leaf, max| cast(leaf as usize, max));
    best.map(|(_, hit)| hit)
}

impl Scene {
    #[inline(always)]
    fn cast(&self, &abi::Ray { origin, direction, max }: &abi::Ray<f64>) -> Option<f64> {
        let ray = &Ray::new(origin.into(), direction.into());
        let hit = match self {
            Self::Blocks { cubes, boxes, tree } => {
                let cube = cubes.cast_local_ray_and_get_normal(ray, max, true);
                let max = cube.map_or(max, |hit| hit.time_of_impact);
                nearest(tree, ray, max, |leaf, max| boxes[leaf].cast_local_ray_and_get_normal(ray, max, true))
                    .or(cube)
            }
            Self::Entities(crowd) => nearest(&crowd.tree, ray, max, |leaf, max| {
                let (pose, shape) = &crowd.bodies[leaf];
                shape.cast_ray_and_get_normal(pose, ray, max, true)
            }),
            Self::Mesh(mesh) => mesh.cast_local_ray_and_get_normal(ray, max, true),
        }?;
        black_box(hit.normal);
        Some(hit.time_of_impact)
    }
}

impl Crowd {
    /// The body at the least angle among those that the sweep touches. parry has no sweep for all hits, so
    /// this culls as its sweep for the first hit does: a ray against bounds grown by the radius.
    fn lock(&self, path: &abi::Ray<f64>, radius: f64) -> Option<u32> {
        let ray = Ray::new(path.origin.into(), path.direction.into());
        let (start, ball) = (Pose::from_translation(ray.origin), Ball::new(radius));
        let options = ShapeCastOptions {
            compute_impact_geometry_on_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(path.max)
        };
        let near = self.tree.leaves(|node| node.aabb().loosened(radius).intersects_local_ray(&ray, path.max));
        let touched = near.filter_map(|leaf| {
            let (pose, shape) = &self.bodies[leaf as usize];
            cast_shapes(&start, ray.dir, &ball, pose, Vector::ZERO, &**shape, options).ok()??;
            Some(((pose.translation - ray.origin).normalize().dot(ray.dir), leaf))
        });
        touched.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, leaf)| leaf)
    }
}

#[unsafe(no_mangle)]
extern "C" fn parry_blocks(blocks: &Blocks) -> Box<Scene> {
    let [width, _, depth] = blocks.size;
    let full = (0..blocks.cells.len()).filter(|&index| blocks.cells[index] == abi::FULL);
    let cells = full.map(|index| [index % width, index / width / depth, index / width % depth]);
    let cells: Vec<_> = cells.map(|cell| IVector::from(cell.map(|part| part as _))).collect();
    let boxes: Vec<_> = blocks.boxes.iter().map(|part| Aabb::new(part.min.into(), part.max.into())).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
    Box::new(Scene::Blocks { cubes: Voxels::new(Vector::ONE, &cells), boxes, tree })
}

#[unsafe(no_mangle)]
extern "C" fn parry_entities(entities: &Span<Entity>) -> Box<Scene> {
    let body = |&Entity { shape, half: [x, y, z], position, rotation }| {
        let shape = match shape {
            abi::BOX => SharedShape::cuboid(x, y, z),
            abi::SPHERE => SharedShape::ball(x),
            _ => SharedShape::capsule_y(y - x, x),
        };
        (Pose::from_parts(position.into(), Rotation::from_array(rotation)), shape)
    };
    let bodies: Vec<_> = entities.iter().map(body).collect();
    let bounds: Vec<_> = bodies.iter().map(|(pose, shape)| shape.compute_aabb(pose)).collect();
    let extents = bounds.iter().map(Aabb::half_extents).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds);
    Box::new(Scene::Entities(Crowd { bodies, extents, tree, workspace: BvhWorkspace::default() }))
}

#[unsafe(no_mangle)]
extern "C" fn parry_moving_entities(entities: &Span<Entity>) -> Box<Scene> {
    parry_entities(entities)
}

#[unsafe(no_mangle)]
extern "C" fn parry_mesh(mesh: &Mesh) -> Box<Scene> {
    let vertices = mesh.vertices.iter().map(|vertex| vertex.map(f64::from).into()).collect();
    let mesh = TriMesh::new(vertices, mesh.triangles.to_vec()).expect("the mesh has triangles");
    Box::new(Scene::Mesh(Box::new(mesh)))
}

#[unsafe(no_mangle)]
extern "C" fn parry_quick_mesh(mesh: &Mesh) -> Box<Scene> {
    parry_mesh(mesh)
}

#[unsafe(no_mangle)]
extern "C" fn parry_free(_: Box<Scene>) {}

#[unsafe(no_mangle)]
extern "C" fn parry_cast(scene: &Scene, rays: &Rays) -> Tally {
    crate::cast_each(&rays.doubles, |ray| scene.cast(ray))
}

#[unsafe(no_mangle)]
extern "C" fn parry_frame(scene: &Scene, view: &View) -> Tally {
    crate::cast_pixels(view, |ray| scene.cast(ray))
}

#[unsafe(no_mangle)]
extern "C" fn parry_lock(scene: &Scene, rays: &Rays, radius: f64) -> Tally {
    let Scene::Entities(crowd) = scene else { panic!("only entities are locked on to") };
    crate::cast_each(&rays.doubles, |ray| crowd.lock(ray, radius).map(f64::from))
}

#[unsafe(no_mangle)]
extern "C" fn parry_move(scene: &mut Scene, positions: &Span<[f64; 3]>) {
    let Scene::Entities(crowd) = scene else { panic!("only entities move") };
    for (index, &position) in positions.iter().enumerate() {
        crowd.bodies[index].0.translation = position.into();
        let bounds = Aabb::from_half_extents(position.into(), crowd.extents[index]);
        crowd.tree.insert_or_update_partially(bounds, index as u32, 0.0);
    }
    crowd.tree.refit(&mut crowd.workspace);
}
