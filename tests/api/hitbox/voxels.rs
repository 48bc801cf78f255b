//! Support, occlusion and edges of random shapes, held to the same shapes counted sixteenth by sixteenth.

use std::collections::{BTreeSet, HashSet};

use super::*;

struct Voxels(HashSet<IVec3>);

/// Boxes whose corners come from a few planes, so that they often meet.
fn scattered(rng: &mut Rng) -> Vec<[IVec3; 2]> {
    let planes = [0, 0, 0, 16, 16, 16, 2, 14, rng.int(1, 15), rng.int(1, 15), rng.int(-2, 18)];
    let most = rng.pick(&[3, 8, 30]);
    let boxes = (0..rng.below(most)).map(|_| {
        let [a, b] = [0; 2].map(|_| IVec3::from([0; 3].map(|_| rng.pick(&planes))));
        [a.min(b), a.max(b).max(a.min(b) + 1)]
    });
    boxes.collect()
}

/// A cube that is cut into pieces, of which up to two are lost.
fn shattered(rng: &mut Rng) -> Vec<[IVec3; 2]> {
    let mut pieces = vec![[IVec3::ZERO, IVec3::splat(16)]];
    for _ in 0..rng.below(60) {
        let (index, axis) = (rng.below(pieces.len()), rng.below(3));
        let [mut min, max] = pieces[index];
        if max[axis] - min[axis] > 1 {
            min[axis] = rng.int(min[axis] + 1, max[axis] - 1);
            pieces[index][1][axis] = min[axis];
            pieces.push([min, max]);
        }
    }
    for _ in 0..rng.below(3).min(pieces.len()) {
        pieces.swap_remove(rng.below(pieces.len()));
    }
    pieces
}

/// Registers a random shape under `id`.
fn random_block(world: &World, id: u32, rng: &mut Rng) -> Voxels {
    let corners = if rng.chance(0.5) { scattered(rng) } else { shattered(rng) };
    let filled = corners.iter().flat_map(|&[min, max]| points(min, max)).collect();
    let boxes: Vec<_> =
        corners.iter().map(|[min, max]| bounds(min.as_dvec3() / 16.0, max.as_dvec3() / 16.0)).collect();
    let mut block = Block::outline(&boxes);
    block.desc.flags = AIMCAST_BLOCK_LIGHT_USES_SHAPE;
    world.register(id, &block).unwrap();
    Voxels(filled)
}

fn points(min: IVec3, end: IVec3) -> impl Iterator<Item = IVec3> {
    let size = end - min;
    (0..size.element_product())
        .map(move |i| min + IVec3::new(i % size.x, i / size.x % size.y, i / size.x / size.y))
}

/// Every sixteenth of a face. On a side, the second coordinate is the height.
fn squares() -> impl Iterator<Item = (i32, i32)> {
    (0..256).map(|index| (index % 16, index / 16))
}

impl Voxels {
    fn has(&self, face: u32, (u, v): (i32, i32)) -> bool {
        let depth = face as i32 % 2 * 15;
        self.0.contains(&[[u, depth, v], [u, v, depth], [depth, v, u]][face as usize / 2].into())
    }

    /// The faces that have every square which `is_needed` on the top and bottom, or on a side.
    fn faces(&self, is_needed: impl Fn(bool, i32, i32) -> bool) -> u32 {
        let is_met =
            |&face: &u32| squares().all(|(u, v)| !is_needed(face >= 2, u, v) || self.has(face, (u, v)));
        (0..6).filter(is_met).map(|face| 1 << face).sum()
    }

    /// Whether the unit segment from `start` along `axis` is an edge.
    fn is_edge(&self, start: IVec3, axis: usize) -> bool {
        let (u, v) = (IVec3::AXES[(axis + 1) % 3], IVec3::AXES[(axis + 2) % 3]);
        let around = [start, start - u, start - u - v, start - v].map(|voxel| self.0.contains(&voxel));
        let count = around.iter().filter(|&&is_filled| is_filled).count();
        count % 2 == 1 || count == 2 && around[0] == around[2]
    }

    /// The longest runs of unit edges.
    fn edges(&self) -> BTreeSet<[[i32; 3]; 2]> {
        let starts =
            points(IVec3::splat(-2), IVec3::splat(20)).flat_map(|point| [0, 1, 2].map(|axis| (point, axis)));
        let runs = starts.filter_map(|(start, axis)| {
            let step = IVec3::AXES[axis];
            let length = (0..).take_while(|&i| self.is_edge(start + step * i, axis)).count() as i32;
            (length > 0 && !self.is_edge(start - step, axis))
                .then(|| [start, start + step * length].map(Into::into))
        });
        runs.collect()
    }
}

#[test]
fn support_and_occlusion_match_counting_squares() {
    let (world, mut rng) = (World::new(), Rng::new(11));
    let mut seen = HashSet::new();
    for _ in 0..400 {
        let (ours, theirs) = (random_block(&world, 1, &mut rng), random_block(&world, 2, &mut rng));
        let info = world.block_info(1).unwrap();
        let middle = |at: i32| (7..9).contains(&at);
        assert_eq!(info.full_faces, ours.faces(|_, _, _| true));
        assert_eq!(
            info.center_faces,
            ours.faces(|side, u, v| middle(u) && if side { v < 10 } else { middle(v) })
        );
        assert_eq!(info.rigid_faces, ours.faces(|side, u, v| side || u.min(v) < 2 || u.max(v) >= 14));
        let is_cube = ours.0.len() == 4096 && ours.0.iter().all(|voxel| *voxel & 15 == *voxel);
        assert_eq!(info.is_full_cube, u32::from(is_cube));

        for face in 0..6 {
            let pairs: Vec<_> = squares().map(|at| (ours.has(face, at), theirs.has(face ^ 1, at))).collect();
            // What sticks out past the sides of the cell has to be covered too.
            let around = points(IVec3::new(-2, -2, 0), IVec3::new(19, 19, 1)).map(|at| (at.x, at.y));
            let shown: Vec<_> = around.filter(|&at| ours.has(face, at)).collect();
            let is_hidden = pairs.iter().all(|pair| pair.1)
                || !shown.is_empty() && shown.iter().all(|&at| theirs.has(face ^ 1, at));
            let is_dark = pairs.iter().all(|pair| pair.0 || pair.1);
            let wanted = u32::from(is_hidden) | u32::from(is_dark) << 1;
            assert_eq!(world.occlusion(1, face, 2), Ok(wanted));
            seen.insert((wanted, is_cube));
        }
    }
    assert!(seen.len() >= 6, "too few kinds of answer were tried: {seen:?}");
}

#[test]
fn edges_match_walking_every_line_of_the_lattice() {
    let (world, mut rng) = (World::new(), Rng::new(12));
    for _ in 0..80 {
        let voxels = random_block(&world, 1, &mut rng);
        world.set_cell(IVec3::ZERO, 1).unwrap();
        let edges = world.outline(&hit_on([0, 0, 0]), &filter()).unwrap();
        let mut edges: Vec<_> =
            edges.iter().map(|ends| ends.map(|end| (end * 16.0).as_ivec3().to_array())).collect();
        edges.sort_unstable();
        assert_eq!(edges, Vec::from_iter(voxels.edges()));
    }
}

#[test]
fn shapes_of_512_boxes_are_answered_on_a_small_stack() {
    let strips = |axis: usize| -> Vec<_> {
        let at = |index: u32| DVec3::AXES[axis] * f64::from(index) / 512.0;
        (0..512).map(|index| bounds(at(index), at(index + 1) + DVec3::ONE - DVec3::AXES[axis])).collect()
    };
    let world = World::new();
    for (id, boxes) in [(1, &strips(0)[..]), (2, &strips(2)[..511]), (3, &strips(0)[..511])] {
        let mut block = Block::outline(boxes);
        block.desc.flags = AIMCAST_BLOCK_LIGHT_USES_SHAPE;
        world.register(id, &block).unwrap();
    }
    world.set_cell(IVec3::ZERO, 1).unwrap();
    let ask = move || {
        assert_eq!([1, 2].map(|id| world.block_info(id).unwrap().is_full_cube), [1, 0]);
        let between = |(block, neighbor)| world.occlusion(block, AIMCAST_FACE_UP, neighbor).unwrap();
        assert_eq!([(2, 1), (1, 2), (2, 2), (2, 3)].map(between), [3, 2, 1, 0]);
        assert_eq!(world.outline(&hit_on([0, 0, 0]), &filter()).unwrap().len(), 12);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(ask).unwrap().join().unwrap();
}
