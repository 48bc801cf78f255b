//! A convex hull, held both as half-spaces and as a triangle mesh of its surface.
//!
//! Rays are clipped against the half-spaces (Cyrus and Beck), which also decide what is inside. Every other query uses
//! the surface. The hull of coplanar points has a surface only.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::geometry::{Draw, Geometry};
use super::mesh::{ScaledSurface, Surface};
use super::quickhull::{self, Planes, Polytope};
use super::round::NEAR_SURFACE;
use super::silhouette::{Nearest, View};
use super::{Cast, Contact};
use crate::base::convex::ConvexRegion;
use crate::base::error::Result;
use crate::base::math::{Aabb, Ray, dot_or_zero, lesser, unit};
use crate::base::memory;

#[derive(Debug)]
pub struct Hull {
    surface: Surface<f64>,
    planes: Planes,
    anchor: DVec3,
}

#[derive(Clone, Copy)]
pub struct ScaledHull<'a> {
    hull: &'a Hull,
    pub surface: ScaledSurface<'a, f64>,
}

impl Hull {
    pub fn new(cloud: &[DVec3]) -> Result<Self> {
        let Polytope { triangles, planes, anchor } = quickhull::build(cloud)?;
        let vertices = memory::collect(cloud.iter().map(DVec3::to_array))?;
        Ok(Self { surface: Surface::new(&vertices, &triangles, false)?, planes, anchor })
    }

    pub fn heap_bytes(&self) -> usize {
        self.surface.heap_bytes()
            + memory::heap_bytes(&self.planes.unit)
            + memory::heap_bytes(&self.planes.exact)
    }

    #[inline]
    pub fn scaled(&self, scale: DVec3) -> ScaledHull<'_> {
        ScaledHull { hull: self, surface: self.surface.scaled(scale) }
    }
}

impl ScaledHull<'_> {
    fn is_solid(&self) -> bool {
        !self.hull.planes.unit.is_empty()
    }

    /// Transforms a point into the frame of the half-spaces.
    #[inline]
    fn unscaled(&self, point: DVec3) -> DVec3 {
        point / self.surface.scale - self.hull.anchor
    }

    /// Whether `point` is strictly inside.
    fn contains(&self, point: DVec3) -> bool {
        let point = self.unscaled(point);
        self.is_solid() && self.hull.planes.exact.iter().all(|plane| plane.normal.dot(point) < plane.offset)
    }

    #[inline(never)]
    fn clip(&self, ray: &Ray) -> Option<Contact> {
        let (origin, direction) = (self.unscaled(ray.origin), ray.direction / self.surface.scale);
        let (mut enter, mut exit, mut entered) = (f64::NEG_INFINITY, ray.max, DVec3::ZERO);
        let mut slid_along = None;
        // Exact heights decide a start on the surface, and give a ray along an axis its exact distance.
        let is_along_axis = direction.cmpne(DVec3::ZERO).bitmask().is_power_of_two();
        let exact_within =
            if is_along_axis { f64::INFINITY } else { NEAR_SURFACE * origin.abs().element_sum() };
        for (plane, exact) in self.hull.planes.unit.iter().zip(&self.hull.planes.exact) {
            let (mut gap, mut rate) = (plane.height(origin), plane.normal.dot(direction));
            if gap.abs() <= exact_within {
                gap = exact.height(origin);
                rate = if gap == 0.0 {
                    dot_or_zero(exact.normal, direction)
                } else {
                    exact.normal.dot(direction)
                };
            }
            if rate < 0.0 {
                let distance = gap / -rate;
                if distance > enter {
                    (enter, entered) = (distance, plane.normal);
                }
            } else if gap < 0.0 {
                exit = lesser(exit, -gap / (rate + 0.0));
            } else if gap == 0.0 && rate == 0.0 {
                slid_along = Some(plane.normal);
            } else {
                return None;
            }
            if enter > exit {
                return None;
            }
        }
        let (distance, normal) = match slid_along {
            _ if enter >= 0.0 => (enter + 0.0, entered),
            Some(normal) => (0.0, normal),
            None => return Some(Contact::inside(ray.origin, ray.direction)),
        };
        Some(Contact::new(distance, ray.at(distance), unit(normal / self.surface.scale)?))
    }

    #[inline(never)]
    fn cast_at_surface(&self, cast: &Cast) -> Option<Contact> {
        if self.contains(cast.ray.origin) {
            return Some(Contact::inside(cast.ray.origin, cast.ray.direction));
        }
        let Contact { distance, point, normal, inside, .. } =
            self.surface.cast(&Cast::new(cast.ray, cast.radius))?;
        // The surface's triangles are not the caller's, so the contact names none.
        Some(Contact { inside, ..Contact::new(distance, point, normal) })
    }
}

impl Geometry for ScaledHull<'_> {
    #[inline]
    fn cast(&self, cast: &Cast) -> Option<Contact> {
        let is_clipped = self.is_solid() && self.surface.is_ray(cast);
        let contact = if is_clipped { self.clip(&cast.ray) } else { self.cast_at_surface(cast) };
        contact.filter(|contact| !(contact.inside && cast.skip_inside))
    }

    fn nearest_point(&self, point: DVec3) -> DVec3 {
        if self.contains(point) { point } else { self.surface.nearest_point(point) }
    }

    fn support(&self, direction: DVec3) -> DVec3 {
        self.surface.support(direction)
    }

    fn reaches(&self, direction: DVec3, height: f64) -> bool {
        self.surface.reaches(direction, height)
    }

    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool {
        // A region that the surface does not enter is wholly inside it or wholly outside.
        self.contains(rotation.conjugate() * region.center()) || self.surface.overlaps(rotation, region)
    }

    fn touches(&self, region: &ConvexRegion) -> bool {
        // A region that misses the surface is wholly inside it or wholly outside, so any one of its points decides.
        let bounds = self.surface.bounds(DQuat::IDENTITY);
        region.may_touch(&bounds)
            && (self.surface.touches(region)
                || region.nearest_point(bounds.center()).is_some_and(|point| self.contains(point)))
    }

    fn silhouette(&self, view: &View) -> Nearest {
        self.surface.silhouette(view)
    }

    fn edges(&self, draw: Draw) -> ControlFlow<()> {
        self.surface.edges(draw)
    }
}
