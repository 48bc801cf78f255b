//! Creating and releasing shapes.

use super::*;

fn any_mesh(a: &mut A) -> *const AimcastMeshDesc {
    let vertices = [0; 6].map(|_| (DVec3::from(point(a)) / 4.0).as_vec3().to_array());
    let triangles = [0; 12].map(|_| [0; 3].map(|_| a.rng.below(6) as u32));
    let desc = AimcastMeshDesc {
        vertices: a.array(&vertices).cast(),
        vertex_count: a.count(6),
        indices: a.array(&triangles).cast(),
        triangle_count: a.count(12),
        ..default(|out, size| unsafe { aimcast_mesh_desc_init(out, size) })
    };
    a.array_with(&[desc], offset_of!(AimcastMeshDesc, vertices)..offset_of!(AimcastMeshDesc, vertex_stride))
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_shape_create_sphere({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_capsule({a.world()}, {a.one(point)}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_box({a.world()}, {a.one(point)}, {a.one(|a| DVec3::from(point(a)).abs().into())}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_hull({a.world()}, {a.one(|a| [0; 7].map(|_| point(a))).cast()}, {a.count(7)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_create_mesh({a.world()}, {any_mesh(a)}, id = {a.out(1)}) => Effect::Shape(id);
    change aimcast_shape_release({a.world()}, {a.shape()});
};
