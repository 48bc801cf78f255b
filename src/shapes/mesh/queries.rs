//! The queries of a two-sided triangle mesh, at any scale.
//!
//! The tree is built once, unscaled. A ray is divided by the scale, which preserves its distances. A sphere would
//! become an ellipsoid, so for every other query the tree only culls, and each triangle is scaled.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3};

use super::Surface;
use super::creases;
use super::meshlet::{Beam, Coordinate, Facet};
use super::ray::RaySearch;
use super::watertight::Shear;
use crate::base::convex::ConvexRegion;
use crate::base::math::{Aabb, Ray, unit};
use crate::bvh::{Path, SLACK, Search};
use crate::shapes::cuboid::{Cuboid, cast_box};
use crate::shapes::geometry::{Draw, Geometry, polytope_overlaps};
use crate::shapes::round::Touch;
use crate::shapes::silhouette::{Nearest, View};
use crate::shapes::triangle::Triangle;
use crate::shapes::{Cast, Contact};

/// A sphere whose radius is below this fraction of the coordinates is lost in their rounding, and could slip between
/// two triangles. It is cast as a ray, which is watertight.
const NEGLIGIBLE_RADIUS: f64 = 1e-14;

/// The fraction of a coordinate that covers the rounding in rotating it there and back.
const ROTATION_SLACK: f64 = 1e-14;

/// A sphere whose radius spans more meshlets than this is tested exactly against the tree's boxes.
const WIDE_RADIUS: f64 = 1.0;

/// A fraction of a sweep's lengths that covers the rounding in testing it against a box.
const SWEEP_SLACK: f64 = 1e-12;

#[derive(Clone, Copy)]
pub struct ScaledSurface<'a, T> {
    pub surface: &'a Surface<T>,
    pub scale: DVec3,
}

impl<T: Coordinate> Surface<T> {
    #[inline]
    pub fn scaled(&self, scale: DVec3) -> ScaledSurface<'_, T> {
        ScaledSurface { surface: self, scale }
    }
}

/// The triangle with the lowest score so far. The lower index wins a tie.
pub(super) struct Closest<T, Found> {
    pub limit: f64,
    pub found: Option<(Facet<T>, Found)>,
}

impl<T, Found> Closest<T, Found> {
    #[inline(always)]
    pub fn offer(&mut self, score: f64, facet: Facet<T>, found: Found) {
        let wins_tie = || self.found.as_ref().is_none_or(|(best, _)| facet.index < best.index);
        if score < self.limit || (score == self.limit && wins_tie()) {
            *self = Self { limit: score, found: Some((facet, found)) };
        }
    }
}

impl<T: Coordinate> ScaledSurface<'_, T> {
    #[inline]
    pub fn bounds(&self, rotation: DQuat) -> Aabb {
        Cuboid(self.surface.bounds).scaled(self.scale).bounds(rotation)
    }

    /// Whether `cast` is a ray, or as good as one.
    #[inline]
    pub fn is_ray(&self, cast: &Cast) -> bool {
        let max_coordinate =
            || (cast.ray.origin.abs() + self.surface.max_coordinate * self.scale.abs()).max_element();
        cast.radius == 0.0 || cast.radius < NEGLIGIBLE_RADIUS * max_coordinate()
    }

    #[inline]
    pub(super) fn path(&self, ray: &Ray, radius: f64) -> Path {
        let scale = self.scale;
        if scale == DVec3::ONE {
            return Path::new(ray, radius);
        }
        Path {
            origin: ray.origin / scale,
            direction: ray.direction / scale,
            half: radius / scale.abs(),
            max: ray.max,
        }
    }

    /// The front normal of a scaled triangle, at any length. A mirroring scale reverses the winding but not the front.
    pub(super) fn front(&self, triangle: &Triangle) -> DVec3 {
        triangle.cross() * self.surface.front * self.scale.element_product().signum()
    }

    #[inline(never)]
    fn ray(&self, cast: &Cast) -> Option<Contact> {
        let mut search = RaySearch::new(*self, cast);
        search.run_alone();
        search.contact()
    }

    /// Visits the triangles that a swept sphere may touch. `visit` returns the maximum distance that is still of
    /// interest.
    fn along_sweep(&self, ray: &Ray, radius: f64, mut visit: impl FnMut(Facet<T>) -> f64) {
        let Surface { tree, meshlets, max_coordinate, meshlet_size, .. } = self.surface;
        let path = self.path(ray, radius);
        let beam = Beam::new(&Shear::new(path.origin, path.direction), path.half, *max_coordinate);
        let mut limit = ray.max;
        let visit = |item: u32| {
            meshlets[item as usize].facets_in(&beam).for_each(|facet| limit = visit(facet));
            limit
        };
        if radius <= WIDE_RADIUS * (meshlet_size * self.scale.abs()).max_element() {
            return tree.along_prefetching(&path, meshlets, visit);
        }
        // The tree's slab test treats the sphere as a cube, which reaches all the triangles under it at the same
        // distance.
        let cast = Cast::new(*ray, radius + SWEEP_SLACK * (radius + ray.origin.length()));
        let arrival = |bounds: &Aabb| cast_box(&Cuboid(*bounds).scaled(self.scale).0, &cast);
        // NaN is within no limit, not even an infinite one.
        tree.search(|bounds| arrival(bounds).map_or(f64::NAN, |contact| contact.distance), visit);
    }

    #[inline(never)]
    fn sweep(&self, cast: &Cast) -> Option<Contact> {
        let Cast { ray, radius, .. } = *cast;
        let faces_away = |triangle: &Triangle| self.front(triangle).dot(ray.direction) > 0.0;
        let counts = |triangle: &Triangle| !(cast.skip_back_faces && faces_away(triangle));

        let mut first = Closest { limit: ray.max, found: None };
        self.along_sweep(&ray, radius, |facet| {
            let triangle = facet.triangle(self.scale);
            if first.limit >= 0.0
                && counts(&triangle)
                && let Some(touch) = triangle.sweep(&Ray { max: first.limit, ..ray }, radius)
                && !(touch.inside && cast.skip_inside)
            {
                // An initial overlap beats every contact, and its negative score ends the traversal.
                first.offer(if touch.inside { -1.0 } else { touch.distance }, facet, touch);
            }
            first.limit
        });

        let (mut facet, Touch { distance, core, offset, inside }) = first.found?;
        let mut contact = Contact::new(distance, core, unit(offset).unwrap_or(-ray.direction));
        if inside {
            let point;
            (facet, point) = self.nearest(ray.origin, counts)?;
            contact = Contact::inside(point, ray.direction);
        }
        let triangle = facet.triangle(self.scale);
        let is_behind = self.front(&triangle).dot(ray.at(distance) - contact.point) < 0.0;
        let back_face = is_behind && faces_away(&triangle);
        Some(Contact {
            triangle: facet.index,
            barycentric: triangle.barycentric(contact.point),
            back_face,
            ..contact
        })
    }

    /// The point with the minimum score, by branch and bound. Nothing in a box scores below that box's `lower_bound`.
    fn search(
        &self,
        lower_bound: impl Fn(&Aabb) -> f64,
        best_of: impl Fn(&Triangle) -> Option<Nearest>,
    ) -> Option<(Facet<T>, Nearest)> {
        let mut first = Closest { limit: f64::INFINITY, found: None };
        let visit = |item: u32| {
            for facet in self.surface.meshlets[item as usize].facets() {
                if let Some(nearest) = best_of(&facet.triangle(self.scale)) {
                    first.offer(nearest.score, facet, nearest);
                }
            }
            first.limit
        };
        self.surface.tree.search(|bounds| lower_bound(&Cuboid(*bounds).scaled(self.scale).0), visit);
        first.found
    }

    /// As [`Self::search`], where every triangle has a score.
    fn best(&self, lower_bound: impl Fn(&Aabb) -> f64, best_of: impl Fn(&Triangle) -> Nearest) -> Nearest {
        let found = self.search(lower_bound, |triangle| Some(best_of(triangle)));
        found.expect("a surface has a triangle, and no score is NaN").1
    }

    /// Whether any triangle passes `test`. `may_pass` culls the tree's boxes, and the first success ends the search.
    fn any(&self, may_pass: impl Fn(&Aabb) -> bool, test: impl Fn(&Triangle) -> bool) -> bool {
        self.surface.tree.any(
            |bounds| may_pass(&Cuboid(*bounds).scaled(self.scale).0),
            |item| {
                self.surface.meshlets[item as usize].facets().any(|facet| test(&facet.triangle(self.scale)))
            },
        )
    }

    /// The nearest point to `to`, among the triangles that count.
    fn nearest(&self, to: DVec3, counts: impl Fn(&Triangle) -> bool) -> Option<(Facet<T>, DVec3)> {
        let scored = |point: DVec3| Nearest { score: point.distance(to), point };
        let best_of = |triangle: &Triangle| counts(triangle).then(|| scored(triangle.nearest_point(to)));
        let (facet, nearest) = self.search(|bounds| bounds.nearest_point(to).distance(to), best_of)?;
        Some((facet, nearest.point))
    }
}

impl<T: Coordinate> Geometry for ScaledSurface<'_, T> {
    /// A surface has no inside, so `skip_inside` skips only the triangles that a sphere starts overlapping.
    #[inline]
    fn cast(&self, cast: &Cast) -> Option<Contact> {
        if self.is_ray(cast) { self.ray(cast) } else { self.sweep(cast) }
    }

    fn nearest_point(&self, point: DVec3) -> DVec3 {
        self.nearest(point, |_| true).map_or(point, |(_, nearest)| nearest)
    }

    /// Every triangle of a flat side that faces `direction` ties. So a box is opened only if it could beat the best
    /// vertex by more than the tree's own rounding, and the answer may fall short by that much.
    fn support(&self, direction: DVec3) -> DVec3 {
        let size = (self.surface.bounds.max - self.surface.bounds.min).max_element();
        let tolerance = 4.0 * f64::from(SLACK) * size * direction.abs().dot(self.scale.abs());
        let scored = |point: DVec3| Nearest { score: -point.dot(direction), point };
        let best_of = |&Triangle([a, b, c]): &Triangle| scored(a).or(scored(b)).or(scored(c));
        self.best(|bounds| scored(Cuboid(*bounds).support(direction)).score + tolerance, best_of).point
    }

    fn reaches(&self, direction: DVec3, height: f64) -> bool {
        self.any(
            |bounds| Cuboid(*bounds).reaches(direction, height),
            |triangle| triangle.0.iter().any(|vertex| vertex.dot(direction) >= height),
        )
    }

    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool {
        // Clipping the region to the surface's bounds keeps a huge one from losing precision when it is rotated.
        let whole = self.bounds(rotation);
        let slack = ROTATION_SLACK * whole.min.abs().max(whole.max.abs()).max_element();
        let whole = whole.grown(slack);
        if !whole.touches(region) {
            return false;
        }
        let shared = Cuboid(Aabb::new(whole.min.max(region.min), whole.max.min(region.max)));
        let unscaled = Cuboid(shared.bounds(rotation.conjugate()).grown(slack)).scaled(self.scale.recip());
        self.surface.within(&unscaled.0, |facet| {
            let triangle = Triangle(facet.triangle(self.scale).0.map(|vertex| rotation * vertex));
            let edges = triangle.edges().map(|(a, b)| b - a);
            let overlaps = polytope_overlaps(&triangle.0, &[triangle.cross()], &edges, region);
            if overlaps { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    fn touches(&self, region: &ConvexRegion) -> bool {
        self.any(|bounds| region.may_touch(bounds), |triangle| triangle.touches(region))
    }

    fn silhouette(&self, view: &View) -> Nearest {
        self.best(
            |bounds| Cuboid(*bounds).least_score(view),
            |triangle| {
                let [first, second, third] = triangle.edges().map(|(a, b)| view.segment(a, b));
                first.or(second).or(third)
            },
        )
    }

    fn edges(&self, draw: Draw) -> ControlFlow<()> {
        creases::draw(self.surface, &mut |a, b| draw(a * self.scale, b * self.scale))
    }
}
