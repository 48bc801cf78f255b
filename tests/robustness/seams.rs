//! Rays from inside closed shells, aimed at the edges and corners where the pieces meet, never get out.

use std::collections::BTreeSet;

use super::*;

const BATCH: u64 = 10_000;
const CENTERS: [IVec3; 2] = [IVec3::ZERO, ivec3(29_999_872, 64, -29_999_872)];

/// Casts half of `AIMCAST_SEAM_RAYS` in shells from `build`, each of which gives a ray that must hit.
fn assert_no_leak<R: FnMut(&mut Rng) -> AimcastRay>(build: impl Fn(&World, IVec3, &mut Rng) -> R) {
    let batches = setting("AIMCAST_SEAM_RAYS", 400_000).div_ceil(2 * BATCH);
    for seed in 0..batches {
        let (world, mut rng) = (World::new(), Rng::new(seed));
        let mut aim = build(&world, CENTERS[seed as usize % 2], &mut rng);
        let rays = Vec::from_iter((0..BATCH).map(|_| aim(&mut rng)));
        let hits = world.ray_cast_batch(&rays, &filter()).unwrap();
        let leak = rays.iter().zip(hits).find(|(_, hit)| hit.kind == AIMCAST_HIT_NONE);
        assert!(leak.is_none(), "seed {seed}: {leak:?}");
    }
    println!("{} rays, none through", batches * BATCH);
}

#[test]
fn no_ray_leaves_a_shell_of_blocks() {
    assert_no_leak(|world, center, rng| {
        let halves = [
            sixteenths([0, 0, 0, 16, 5, 16]),
            sixteenths([0, 5, 0, 7, 16, 16]),
            sixteenths([7, 5, 0, 16, 16, 16]),
        ];
        world.register(1, &Block::cube()).unwrap();
        world.register(2, &Block::outline(&halves)).unwrap();
        // An octahedron one cell thick, whose cells meet only along edges and at corners. A smaller one would
        // touch the box in which rays start.
        let radius = rng.int(7, 20);
        let slices =
            (-radius..=radius).flat_map(|x| (x.abs() - radius..=radius - x.abs()).map(move |y| (x, y)));
        let shell = slices.flat_map(|(x, y)| [-1, 1].map(|side| [x, y, side * (radius - x.abs() - y.abs())]));
        let cells =
            Vec::from_iter(BTreeSet::from_iter(shell).into_iter().map(|cell| center + IVec3::from(cell)));
        cells.iter().for_each(|&cell| world.set_cell(cell, rng.pick(&[1, 1, 2])).unwrap());
        move |rng: &mut Rng| {
            let (from, corner) = (rng.point(-1.0, 1.0), rng.point(0.0, 1.0));
            let from = center.as_dvec3() + rng.pick(&[from, (from * 2.0).round() / 2.0]);
            let on_edge =
                DVec3::select(glam::BVec3::from([0, 1, 2].map(|_| rng.chance(0.2))), corner, corner.round());
            ray(from, rng.pick(&cells).as_dvec3() + on_edge - from, f64::INFINITY)
        }
    });
}

#[test]
fn no_ray_leaves_a_closed_mesh() {
    const RINGS: u32 = 12;
    const SIDES: u32 = 16;
    assert_no_leak(|world, center, rng| {
        // A lumpy globe. Each pole is one vertex, so that it is closed exactly.
        let number =
            |ring: u32, side: u32| ring * SIDES + if ring.is_multiple_of(RINGS) { 0 } else { side % SIDES };
        let vertices = Vec::from_iter((0..=RINGS * SIDES).map(|index| {
            let (down, around) =
                (f64::from(index / SIDES) / f64::from(RINGS), f64::from(index % SIDES) / f64::from(SIDES));
            let ((across, y), (z, x)) =
                (libm::sincos(down * std::f64::consts::PI), libm::sincos(around * std::f64::consts::TAU));
            (dvec3(across * x, y, across * z) * rng.range(6.0, 9.0)).as_vec3().to_array()
        }));
        let triangles = Vec::from_iter((0..RINGS * SIDES).flat_map(|index| {
            let corner = |down, around| number(index / SIDES + down, index % SIDES + around);
            [[corner(0, 0), corner(1, 0), corner(1, 1)], [corner(0, 0), corner(1, 1), corner(0, 1)]]
        }));
        let (rotation, scale) = if rng.chance(0.5) {
            (DQuat::IDENTITY, DVec3::ONE)
        } else {
            (rng.rotation(), rng.point(0.5, 2.0) * dvec3(-1.0, 1.0, 1.0))
        };
        let mesh = AimcastPart { scale: scale.into(), ..part(world.mesh(&vertices, &triangles).unwrap()) };
        world.add(&Entity::of_parts(vec![mesh], center.as_dvec3()).turned(rotation)).unwrap();
        move |rng: &mut Rng| {
            let [a, b, c] = rng
                .pick(&triangles)
                .map(|index| rotation * (DVec3::from(vertices[index as usize].map(f64::from)) * scale));
            let (along, from) = (rng.range(0.0, 1.0), rng.point(-1.0, 1.0) * rng.pick(&[0.0, 1.0]));
            let to = rng.pick(&[a, b, c]).lerp(rng.pick(&[a, b, c]), rng.pick(&[0.5, along]));
            ray(center.as_dvec3() + from, to - from, f64::INFINITY)
        }
    });
}
