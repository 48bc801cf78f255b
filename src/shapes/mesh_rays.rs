//! Rays at large meshes, gathered so that their searches can be interleaved.

use arrayvec::ArrayVec;
use glam::DVec3;

use super::instance::LocalFrame;
use super::mesh::RaySearch;
use super::{Cast, Contact, Shape, ShapeInstance};
use crate::bvh::{self, MAX_INTERLEAVED};

/// A mesh of fewer meshlets stays in the cache, so interleaving has no misses to hide.
const LARGE_MESH: usize = 256;

/// Up to [`MAX_INTERLEAVED`] rays, each with its own mesh.
#[derive(Default)]
pub struct MeshRays<'a> {
    searches: ArrayVec<RaySearch<'a, f32>, MAX_INTERLEAVED>,
    /// Each mesh's frame, and its ray's direction in the world.
    frames: ArrayVec<(LocalFrame, DVec3), MAX_INTERLEAVED>,
}

impl<'a> MeshRays<'a> {
    /// Whether a cast at `shape` is worth adding.
    #[inline(always)]
    pub fn takes(shape: &Shape, cast: &Cast) -> bool {
        matches!(shape, Shape::Mesh(mesh) if mesh.meshlets.len() >= LARGE_MESH) && cast.radius == 0.0
    }

    /// Adds a ray at a mesh.
    #[inline(always)]
    pub fn add(&mut self, instance: &ShapeInstance<'a>, cast: &Cast) {
        let Shape::Mesh(mesh) = instance.shape else { unreachable!("only meshes are taken") };
        let frame = instance.local_frame();
        self.searches.push(RaySearch::new(mesh.scaled(instance.scale), &frame.cast_in(cast)));
        self.frames.push((frame, cast.ray.direction));
    }

    /// What [`ShapeInstance::cast`] gives for each ray, in the order in which they were added.
    #[inline(always)]
    pub fn cast(&mut self) -> impl Iterator<Item = Option<Contact>> {
        bvh::interleave(&mut self.searches);
        let found = self.searches.iter().zip(&self.frames);
        found.map(|(search, (frame, direction))| Some(frame.contact_out(search.contact()?, *direction)))
    }
}
