//! Creating and releasing shapes.

use super::*;

fn any_mesh(a: &mut A) -> *const AimcastMeshDesc {
    let vertices = [0; 6].map(|_| (DVec3::from(point(a)) / 4.0).as_vec3().extend(0.0).to_array());
    let (vertex_count, triangle_count, index_size) =
        (3 + a.rng.below(4), 1 + a.rng.below(12), a.rng.pick(&[2, 4]));
    let mut index = || a.rng.below(vertex_count) as u32;
    let triangles = [0; 36].map(|_| if index_size == 2 { index() << 16 | index() } else { index() });
    let desc = AimcastMeshDesc {
        struct_size: size_of::<AimcastMeshDesc>() as u32,
        flags: a.integer(2),
        vertices: a.array(&vertices).cast(),
        vertex_count: a.count(vertex_count),
        indices: a.array(&triangles).cast(),
        triangle_count: a.count(triangle_count),
        vertex_stride: a.rng.pick(&[12, 12, 16, 16, 16, 0, 8]),
        index_size: a.mostly(0.95, index_size, |a| a.rng.pick(&[0, 1, 3, 8])),
    };
    // A stride that is too long cannot be told from a good one, so it is not spoiled.
    a.array_with(&[desc], offset_of!(AimcastMeshDesc, vertices)..size_of::<AimcastMeshDesc>())
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_shape_create_sphere({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_capsule({a.world()}, {a.one(point)}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_box({a.world()}, {a.one(point)}, {a.one(|a| DVec3::from(point(a)).abs().into())}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_hull({a.world()}, {a.one(|a| [0; 7].map(|_| point(a))).cast()}, {a.count(7)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_mesh({a.world()}, {any_mesh(a)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_release({a.world()}, id = {a.shape()}) => Effect::Released(id);
};
