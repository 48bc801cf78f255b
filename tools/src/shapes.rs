//! Shapes.

use glam::DVec3;

use super::*;

/// The desc of tightly packed vertices and triangles, whose indices are `u16` or `u32`. It points into both.
pub fn mesh_desc<Index>(vertices: &[[f32; 3]], triangles: &[[Index; 3]]) -> AimcastMeshDesc {
    AimcastMeshDesc {
        vertices: vertices.as_ptr().cast(),
        vertex_count: vertices.len(),
        indices: triangles.as_ptr().cast(),
        triangle_count: triangles.len(),
        index_size: size_of::<Index>() as u32,
        ..filled(|desc, size| unsafe { aimcast_mesh_desc_init(desc, size) }).unwrap()
    }
}

impl World {
    pub fn sphere(&self, center: impl Into<DVec3>, radius: f64) -> Result<AimcastShape, Failure> {
        let center = center.into().into();
        filled(|shape, _| unsafe { aimcast_shape_create_sphere(self.handle(), &center, radius, shape) })
    }

    pub fn capsule(
        &self,
        a: impl Into<DVec3>,
        b: impl Into<DVec3>,
        radius: f64,
    ) -> Result<AimcastShape, Failure> {
        let (a, b) = (a.into().into(), b.into().into());
        filled(|shape, _| unsafe { aimcast_shape_create_capsule(self.handle(), &a, &b, radius, shape) })
    }

    pub fn cuboid(&self, center: impl Into<DVec3>, half: impl Into<DVec3>) -> Result<AimcastShape, Failure> {
        let (center, half) = (center.into().into(), half.into().into());
        filled(|shape, _| unsafe { aimcast_shape_create_box(self.handle(), &center, &half, shape) })
    }

    pub fn hull(&self, points: &[DVec3]) -> Result<AimcastShape, Failure> {
        let points: Vec<AimcastVec3> = points.iter().map(|&point| point.into()).collect();
        filled(|shape, _| unsafe {
            aimcast_shape_create_hull(self.handle(), points.as_ptr(), points.len(), shape)
        })
    }

    pub fn mesh(&self, vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<AimcastShape, Failure> {
        self.mesh_with(&mesh_desc(vertices, triangles))
    }

    pub fn mesh_with(&self, desc: &AimcastMeshDesc) -> Result<AimcastShape, Failure> {
        filled(|shape, _| unsafe { aimcast_shape_create_mesh(self.handle(), desc, shape) })
    }

    pub fn release_shape(&self, shape: AimcastShape) -> Result<(), Failure> {
        check(aimcast_shape_release(self.handle(), shape))
    }
}
