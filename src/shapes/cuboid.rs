//! A solid box, which may be flat.
//!
//! A sphere sweep is a ray cast against the box's Minkowski sum with the sphere (Ericson, "Real-Time Collision
//! Detection", 5.5.7). A slab test of the grown box settles a contact with a face. Otherwise the centre is followed
//! through the box's Voronoi regions:
//!
//! ```text
//! corner |  edge  | corner
//! -------+--------+-------
//!  edge  |  face  |  edge      the nearest feature, seen from above one face
//! -------+--------+-------
//! corner |  edge  | corner
//! ```

use std::ops::ControlFlow;

use glam::{BVec3, DMat3, DQuat, DVec3};

use super::geometry::{Draw, Geometry, polytope_overlaps};
use super::round::approach;
use super::silhouette::{Metric, Nearest, View};
use super::triangle::Triangle;
use super::{Cast, Contact};
use crate::base::convex::ConvexRegion;
use crate::base::math::{Aabb, Entry, Ray, Slabs, axis_vector, greater, unit};

#[derive(Clone, Copy, Debug)]
pub struct Cuboid(pub Aabb);

/// The corners at the ends of each edge: those along x, then y, then z.
const EDGES: [[usize; 2]; 12] =
    [[0, 1], [2, 3], [4, 5], [6, 7], [0, 2], [1, 3], [4, 6], [5, 7], [0, 4], [1, 5], [2, 6], [3, 7]];

/// Where a ray or a swept sphere first touches an axis-aligned box.
#[inline(always)]
pub fn cast_box(bounds: &Aabb, cast: &Cast) -> Option<Contact> {
    let contact =
        if cast.radius == 0.0 { ray(bounds, &cast.ray) } else { sweep(bounds, &cast.ray, cast.radius) };
    contact.filter(|contact| !(contact.inside && cast.skip_inside))
}

#[inline(always)]
fn ray(bounds: &Aabb, ray: &Ray) -> Option<Contact> {
    Some(match Slabs::new(ray.origin, ray.direction).entry(bounds, ray.max)? {
        Entry::Inside => Contact::inside(ray.origin, ray.direction),
        Entry::Face { distance, axis, positive } => {
            Contact::on_face(ray, distance, bounds, axis_vector(axis, positive))
        }
    })
}

fn sweep(bounds: &Aabb, path: &Ray, radius: f64) -> Option<Contact> {
    // Relative to the start, adding the radius rounds no worse far from the world's origin than near it.
    let near = bounds.moved(-path.origin);
    let slabs = Slabs::new(DVec3::ZERO, path.direction);
    let mut earliest = 0.0;
    if let Entry::Face { distance, axis, positive } = slabs.entry(&near.grown(radius), path.max)? {
        // The grown box is the true boundary only over a face. A sphere that starts over a face's border may be
        // rolling off it, which the regions decide.
        let center = path.direction * distance;
        let over_face = match distance > 0.0 {
            true => near.min.cmple(center) & center.cmple(near.max),
            false => near.min.cmplt(center) & center.cmplt(near.max),
        };
        if over_face.bitmask() | 1 << axis == 0b111 {
            return Some(Contact::on_face(path, distance, bounds, axis_vector(axis, positive)));
        }
        earliest = distance;
    }
    if near.nearest_point(DVec3::ZERO).length_squared() < radius * radius || near.contains(DVec3::ZERO) {
        return Some(Contact::inside(bounds.nearest_point(path.origin), path.direction));
    }
    let (distance, offset) = walk_regions(&near, path.direction, radius)?;
    // Rounding must not put the contact before the grown box, which a cast that ends at the contact would then miss.
    let distance = greater(earliest, distance);
    let normal = unit(offset).unwrap_or(-path.direction);
    (distance <= path.max).then(|| Contact::new(distance, bounds.nearest_point(path.at(distance)), normal))
}

/// Follows a centre that starts at zero through the box's Voronoi regions, in each of which the nearest feature is one
/// face, edge or corner. Returns the distance to the first contact, and the centre's offset from that feature.
fn walk_regions(bounds: &Aabb, direction: DVec3, radius: f64) -> Option<(f64, DVec3)> {
    let (backward, moving) = (direction.cmplt(DVec3::ZERO), direction.cmpne(DVec3::ZERO));
    let first = DVec3::select(backward, bounds.max, bounds.min);
    let last = DVec3::select(backward, bounds.min, bounds.max);
    let [enter, exit] =
        [first, last].map(|planes| DVec3::select(moving, planes / direction, DVec3::INFINITY));
    let first = DVec3::select(moving, first, bounds.nearest_point(DVec3::ZERO));

    let mut from = 0.0;
    loop {
        let (before, past) = (enter.cmpgt(DVec3::splat(from)), exit.cmple(DVec3::splat(from)));
        let outside = |vector| DVec3::select(before | past, vector, DVec3::ZERO);
        let (offset, velocity) = (outside(-DVec3::select(past, last, first)), outside(direction));
        let until = DVec3::select(before, enter, DVec3::select(past, DVec3::INFINITY, exit)).min_element();

        let current = offset + velocity * from;
        if current.dot(velocity) < 0.0 {
            if let Some((distance, offset)) =
                approach(offset, velocity, radius).filter(|touch| touch.0 <= until)
            {
                return Some((greater(from, distance), offset));
            }
        } else {
            // The distance to a convex shape never falls again once it has stopped falling.
            let leaves_at_once = from == 0.0 && velocity != DVec3::ZERO;
            return (current.length_squared() <= radius * radius && !leaves_at_once)
                .then_some((from, current));
        }
        if until == f64::INFINITY {
            return None;
        }
        from = until;
    }
}

impl Cuboid {
    #[inline(always)]
    pub fn scaled(&self, scale: DVec3) -> Self {
        Self(Aabb::spanning(self.0.min * scale, self.0.max * scale))
    }

    #[inline(always)]
    pub fn bounds(&self, rotation: DQuat) -> Aabb {
        if rotation == DQuat::IDENTITY {
            return self.0;
        }
        let axes = DMat3::from_quat(rotation);
        Aabb::around(axes * self.0.center(), axes.abs() * self.0.half())
    }

    /// A score that no point of the box beats, for culling a mesh's tree.
    ///
    /// The bounding sphere gives one cheaply. Around a long, thin box it is far too large to cull anything, so there
    /// the box's own silhouette is worth its twelve edges.
    pub fn least_score(&self, view: &View) -> f64 {
        /// A box is long when its longest side is this many times the sum of the others.
        const LONG: f64 = 4.0;
        /// Covers the rounding of the silhouette, as a fraction of its score and as a score.
        const SLACK: f64 = 1e-9;
        let half = self.0.half();
        if half.max_element() <= LONG * (half.element_sum() - half.max_element()) {
            return view.ball(self.0.center(), half.length()).score;
        }
        let line_of_sight = Ray { origin: view.eye, direction: view.direction, max: f64::INFINITY };
        if self.0.contains(view.eye) || ray(&self.0, &line_of_sight).is_some() {
            return 0.0;
        }
        let nearest = self.silhouette(view).or(view.point(self.0.nearest_point(view.eye)));
        nearest.score * (1.0 - SLACK) - SLACK
    }

    fn segments(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let corners = self.corners();
        EDGES.iter().map(move |&[a, b]| (corners[a], corners[b]))
    }

    #[inline(always)]
    fn corners(&self) -> [DVec3; 8] {
        std::array::from_fn(|index| self.corner(index))
    }

    /// Bits 0 to 2 of `index` choose the greater side on x, y and z.
    fn corner(&self, index: usize) -> DVec3 {
        DVec3::select(BVec3::new(index & 1 != 0, index & 2 != 0, index & 4 != 0), self.0.max, self.0.min)
    }
}

impl Geometry for Cuboid {
    #[inline(always)]
    fn cast(&self, cast: &Cast) -> Option<Contact> {
        cast_box(&self.0, cast)
    }

    #[inline(always)]
    fn nearest_point(&self, point: DVec3) -> DVec3 {
        self.0.nearest_point(point)
    }

    /// For a face or an edge that is perpendicular to `direction`, this is its middle.
    fn support(&self, direction: DVec3) -> DVec3 {
        let side = DVec3::select(direction.cmplt(DVec3::ZERO), self.0.min, self.0.max);
        DVec3::select(direction.cmpeq(DVec3::ZERO), self.0.center(), side)
    }

    fn overlaps(&self, rotation: DQuat, region: &Aabb) -> bool {
        let corners = self.corners().map(|corner| rotation * corner);
        let axes = DVec3::AXES.map(|axis| rotation * axis);
        polytope_overlaps(&corners, &axes, &axes, region)
    }

    fn touches(&self, region: &ConvexRegion) -> bool {
        const FACES: [[usize; 4]; 6] =
            [[0, 2, 6, 4], [1, 3, 7, 5], [0, 1, 5, 4], [2, 3, 7, 6], [0, 1, 3, 2], [4, 5, 7, 6]];
        let mut triangles = FACES.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        // A region that touches no face is wholly inside the box or wholly outside, so any one of its points decides.
        region.may_touch(&self.0)
            && ((0..8).any(|index| region.contains(self.corner(index)))
                || triangles.any(|corners| Triangle(corners.map(|index| self.corner(index))).touches(region))
                || region.nearest_point(self.0.center()).is_some_and(|point| self.0.contains(point)))
    }

    fn silhouette(&self, view: &View) -> Nearest {
        match view.metric {
            Metric::Angle => view.wireframe(&self.corners(), &EDGES),
            Metric::Distance => {
                self.segments().map(|(a, b)| view.segment(a, b)).fold(view.point(self.0.min), Nearest::or)
            }
        }
    }

    fn edges(&self, draw: Draw) -> ControlFlow<()> {
        self.segments().try_for_each(|(a, b)| draw(a, b))
    }
}
