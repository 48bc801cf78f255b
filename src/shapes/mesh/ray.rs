//! A ray's search of a mesh for its first triangle.

use super::meshlet::{Beam, Coordinate, Meshlet};
use super::queries::{Closest, ScaledSurface};
use super::watertight::{Crossing, Shear};
use crate::base::math::unit;
use crate::bvh::{Bvh, Path, Search};
use crate::shapes::{Cast, Contact};
use glam::DVec3;

pub struct RaySearch<'a, T> {
    mesh: ScaledSurface<'a, T>,
    /// The ray's own direction. The path's is divided by the mesh's scale.
    direction: DVec3,
    path: Path,
    shear: Shear,
    beam: Beam,
    skip_back_faces: bool,
    first: Closest<T, Crossing>,
}

impl<'a, T: Coordinate> RaySearch<'a, T> {
    #[inline(always)]
    pub fn new(mesh: ScaledSurface<'a, T>, cast: &Cast) -> Self {
        let path = mesh.path(&cast.ray, 0.0);
        let shear = Shear::new(path.origin, path.direction);
        let beam = Beam::new(&shear, DVec3::ZERO, mesh.surface.max_coordinate);
        let first = Closest { limit: path.max, found: None };
        Self {
            mesh,
            direction: cast.ray.direction,
            path,
            shear,
            beam,
            skip_back_faces: cast.skip_back_faces,
            first,
        }
    }

    #[inline(always)]
    fn is_back(&self, crossing: &Crossing) -> bool {
        crossing.against_normal != (self.mesh.surface.front > 0.0)
    }

    /// A ray that starts on a triangle and heads out of its front is leaving it.
    #[inline(always)]
    fn counts(&self, crossing: &Crossing) -> bool {
        match self.is_back(crossing) {
            true => crossing.distance > 0.0 && !self.skip_back_faces,
            false => crossing.distance >= 0.0,
        }
    }

    /// The contact with the first triangle that the search has found.
    #[inline(always)]
    pub fn contact(&self) -> Option<Contact> {
        let (facet, crossing) = self.first.found.as_ref()?;
        let (triangle, back_face) = (facet.triangle(self.mesh.scale), self.is_back(crossing));
        let normal = unit(self.mesh.front(&triangle) * if back_face { -1.0 } else { 1.0 });
        let point = triangle.point(crossing.barycentric);
        let contact = Contact::new(crossing.distance, point, normal.unwrap_or(-self.direction));
        Some(Contact { triangle: facet.index, barycentric: crossing.barycentric, back_face, ..contact })
    }
}

impl<'a, T: Coordinate> Search<'a> for RaySearch<'a, T> {
    type Leaf = Meshlet<T>;

    #[inline(always)]
    fn tree(&self) -> (&'a Bvh, &'a [Meshlet<T>]) {
        (&self.mesh.surface.tree, &self.mesh.surface.meshlets)
    }

    #[inline(always)]
    fn path(&self) -> Path {
        Path { max: self.first.limit, ..self.path }
    }

    #[inline(always)]
    fn visit(&mut self, meshlet: &Meshlet<T>) -> f64 {
        for facet in meshlet.facets_in(&self.beam) {
            if let Some(crossing) = self.shear.cross(&facet.vertices).filter(|crossing| self.counts(crossing))
            {
                self.first.offer(crossing.distance, facet, crossing);
            }
        }
        self.first.limit
    }
}
