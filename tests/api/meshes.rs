//! Triangle meshes, through the C functions.

use std::ptr::null;

use aimcast_tools::entities::{Entity, part};
use aimcast_tools::shapes::mesh_desc;
use aimcast_tools::*;
use glam::{DVec3, Vec3, dvec3};

/// A square in the plane z = 0, whose front is toward +z. The first triangle has no area.
const VERTICES: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [4.0, 0.0, 0.0], [4.0, 4.0, 0.0], [0.0, 4.0, 0.0]];
const TRIANGLES: [[u32; 3]; 3] = [[1, 1, 2], [0, 1, 2], [0, 2, 3]];

/// Where a ray from the side `z` hits the mesh of `desc` at (1, 3).
fn hit_from(z: f64, desc: &AimcastMeshDesc, filter_flags: u32) -> AimcastHit {
    let world = World::new();
    world.add(&Entity::new(world.mesh_with(desc).unwrap(), DVec3::ZERO)).unwrap();
    let filter = AimcastFilter { flags: filter_flags, ..filter() };
    world.ray_cast(&ray([1.0, 3.0, z], [0.0, 0.0, -z], 9.0), &filter).unwrap()
}

/// A closed, rough ring with `around * around * 2` triangles, whose tube has the point (10, 0, 0) inside it.
fn ring(around: u32) -> (Vec<[f32; 3]>, Vec<[u32; 3]>) {
    let mut rng = Rng::new(1);
    let steps = || (0..around).flat_map(|i| (0..around).map(move |j| (i, j)));
    let turn = |step: u32| libm::sincos(std::f64::consts::TAU * f64::from(step) / f64::from(around));
    let vertex = |(i, j)| {
        let ((z, x), (up, out), tube) = (turn(i), turn(j), rng.range(3.0, 3.05));
        (dvec3(x, 0.0, z) * (10.0 + tube * out) + DVec3::Y * tube * up).as_vec3().to_array()
    };
    let square = |(i, j)| {
        let [a, b, c, d] =
            [(i, j), (i, j + 1), (i + 1, j + 1), (i + 1, j)].map(|(i, j)| i % around * around + j % around);
        [[a, b, c], [a, c, d]]
    };
    (steps().map(vertex).collect(), steps().flat_map(square).collect())
}

#[test]
fn a_hit_names_the_callers_triangle_and_the_weights_of_its_vertices() {
    let hit = hit_from(2.0, &mesh_desc(&VERTICES, &TRIANGLES), 0);
    assert_eq!((hit.distance, hit.normal, hit.flags), (2.0, DVec3::Z.into(), 0));
    assert_eq!((hit.triangle, hit.barycentric), (2, AimcastVec2 { x: 0.25, y: 0.5 }));
}

#[test]
fn short_indices_and_interleaved_unaligned_vertices_make_the_same_mesh() {
    // Each position follows one byte and precedes seven, all of which would make a NaN.
    let vertex =
        |vertex: [f32; 3]| [&[0xff], vertex.map(f32::to_ne_bytes).as_flattened(), &[0xff; 7]].concat();
    let (bytes, short) =
        (VERTICES.map(vertex).concat(), TRIANGLES.map(|corners| corners.map(|at| at as u16)));
    let desc = AimcastMeshDesc {
        vertices: bytes[1..].as_ptr().cast(),
        vertex_stride: 20,
        ..mesh_desc(&VERTICES, &short)
    };
    assert_eq!(hit_from(2.0, &desc, 0), hit_from(2.0, &mesh_desc(&VERTICES, &TRIANGLES), 0));
}

#[test]
fn back_faces_are_flagged_or_skipped_in_either_winding() {
    for (flags, front) in [(0, 1.0), (AIMCAST_MESH_REVERSED, -1.0)] {
        let desc = AimcastMeshDesc { flags, ..mesh_desc(&VERTICES, &TRIANGLES) };
        let behind = hit_from(-front, &desc, 0);
        assert_eq!((behind.flags, behind.normal.z), (AIMCAST_HIT_FLAG_BACK_FACE, -front));
        assert_eq!(hit_from(-front, &desc, AIMCAST_FILTER_SKIP_BACK_FACES).kind, AIMCAST_HIT_NONE);
        let ahead = hit_from(front, &desc, AIMCAST_FILTER_SKIP_BACK_FACES);
        assert_eq!((ahead.flags, ahead.normal.z, ahead.barycentric), (0, front, behind.barycentric));
    }
}

#[test]
fn bad_meshes_are_refused_with_the_position_of_the_fault() {
    let (world, good) = (World::new(), mesh_desc(&VERTICES, &TRIANGLES));
    let before = world.stats();
    let refused = |desc, status, words| assert_refused(world.mesh_with(&desc), status, words);
    let invalid = |desc, words| refused(desc, AIMCAST_INVALID_ARGUMENT, words);
    invalid(AimcastMeshDesc { vertex_count: 3, ..good }, "desc.indices[8], in triangle 2, is 3");
    invalid(mesh_desc(&VERTICES, &[[0, u16::MAX, 1]]), "desc.indices[1], in triangle 0, is 65535");
    invalid(mesh_desc(&[[0.0; 3], [0.0, f32::NAN, 0.0]], &[[0_u32; 3]]), "desc.vertices[1].y is NaN");
    invalid(mesh_desc(&[[0.0, 0.0, f32::NEG_INFINITY]], &[[0_u32; 3]]), "desc.vertices[0].z is -inf");
    invalid(AimcastMeshDesc { vertices: null(), ..good }, "desc.vertices is null");
    invalid(AimcastMeshDesc { indices: null(), ..good }, "desc.indices is null");
    invalid(AimcastMeshDesc { triangle_count: 0, ..good }, "desc.triangle_count is 0");
    invalid(AimcastMeshDesc { vertex_count: 0, ..good }, "desc.vertex_count is 0");
    invalid(AimcastMeshDesc { index_size: 1, ..good }, "desc.index_size is 1");
    invalid(AimcastMeshDesc { vertex_stride: 3, ..good }, "desc.vertex_stride is 3");
    invalid(AimcastMeshDesc { vertex_stride: u32::MAX, ..good }, "desc.vertex_stride");
    invalid(AimcastMeshDesc { flags: 2, ..good }, "desc.flags");
    invalid(AimcastMeshDesc { struct_size: 0, ..good }, "desc.struct_size");
    refused(mesh_desc(&[[f32::MAX; 3]], &[[0_u32; 3]]), AIMCAST_OVER_LIMIT, "desc.vertices[0].x");
    refused(
        AimcastMeshDesc { triangle_count: usize::MAX, ..good },
        AIMCAST_OVER_LIMIT,
        "desc.triangle_count",
    );
    refused(AimcastMeshDesc { vertex_count: usize::MAX, ..good }, AIMCAST_OVER_LIMIT, "desc.vertex_count");
    assert_eq!(world.stats(), before);
}

#[test]
fn no_ray_leaves_a_closed_mesh_that_many_entities_share() {
    let (world, mut rng) = (World::new(), Rng::new(2));
    let (vertices, triangles) = ring(60);
    let shape = world.mesh(&vertices, &triangles).unwrap();
    for place in [0.0, 1e3, -3e7, 3e7] {
        let (position, rotation) = (DVec3::splat(place), rng.rotation());
        let scale = rng.point(0.3, 3.0).copysign(rng.direction());
        let scaled = AimcastPart { scale: scale.into(), ..part(shape) };
        let entity = world.add(&Entity::of_parts(vec![scaled], position).turned(rotation)).unwrap();
        let origin = position + rotation * (DVec3::X * 10.0 * scale);
        for _ in 0..50_000 {
            let [a, b, _] =
                rng.pick(&triangles).map(|corner| Vec3::from(vertices[corner as usize]).as_dvec3());
            let aim = position - origin + rotation * (a.lerp(b, rng.pick(&[0.0, 0.3, 0.5])) * scale);
            let hit = world.ray_cast(&ray(origin, aim, 100.0), &filter()).unwrap();
            assert_eq!(hit.entity, entity);
            // Farther round the ring, a ray may only graze the edge that it is aimed at.
            assert!(
                a.distance(DVec3::X * 10.0) > 4.0 || (hit.distance - aim.length()).abs() < 1e-6,
                "{hit:?}"
            );
        }
    }
}

#[test]
fn a_batch_among_large_meshes_and_props_gives_the_hits_of_single_rays() {
    let (world, mut rng, (vertices, triangles)) = (World::new(), Rng::new(5), ring(50));
    let (mesh, ball) = (world.mesh(&vertices, &triangles).unwrap(), world.sphere(DVec3::ZERO, 1.5).unwrap());
    let mut ids = Vec::new();
    for index in 0..30 {
        let (shape, copies) = if index < 4 { (mesh, 1 + index % 2) } else { (ball, 1) };
        let entity = Entity::new(shape, rng.point(-9.0, 9.0)).turned(rng.rotation());
        let entity = entity.with(|desc| desc.layers = 1 << (index % 3));
        // Two meshes in one place tie on every ray, and the later one has the lower user data.
        ids.extend((0..copies).map(|copy| world.add(&entity.clone().user_data(9 - copy)).unwrap()));
    }
    world.move_to(ids[0], DVec3::X, rng.rotation()).unwrap();
    let filters = [
        filter(),
        AimcastFilter { layers: 0b110, flags: AIMCAST_FILTER_SKIP_BACK_FACES, ..filter() },
        AimcastFilter {
            ignore: ids.as_ptr(),
            ignore_count: 2,
            flags: AIMCAST_FILTER_SKIP_INSIDE,
            ..filter()
        },
        // An asker matters only to blocks, but takes the path for unusual filters.
        AimcastFilter { asker_traits: AIMCAST_TRAIT_ENTITY, ..filter() },
    ];
    for filter in filters {
        let mut next = |_| ray(rng.point(-14.0, 14.0), rng.direction(), rng.pick(&[4.0, f64::INFINITY]));
        let rays: Vec<_> = (0..500).map(&mut next).collect();
        let alone: Vec<_> = rays.iter().map(|ray| world.ray_cast(ray, &filter).unwrap()).collect();
        assert!(alone.iter().filter(|hit| hit.triangle != 0).count() > 30);
        assert_eq!(world.ray_cast_batch(&rays, &filter).unwrap(), alone);
    }
}
