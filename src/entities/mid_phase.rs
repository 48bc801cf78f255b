//! The mid phase: which of one entity's parts a query has to test.
//!
//! A few parts are culled by their bounding spheres, and many by their [`Compound`](super::compound::Compound)'s tree.

use std::cell::Cell;
use std::ops::ControlFlow;

use glam::{DMat3, DVec3};

use super::{EntityHit, EntityRef, Form, Part};
use crate::base::math::{Aabb, Pose, Ray, lesser};
use crate::bvh::Bvh;
use crate::shapes::{Cast, Contact, ShapeInstance};

/// A fraction of the coordinates that outweighs the rounding in placing a part.
const SLACK: f64 = 1e-14;

impl<'a> EntityRef<'a> {
    /// Where a cast first touches the entity. Of parts that tie, the first wins.
    #[inline(always)]
    pub fn cast(self, cast: &Cast) -> Option<EntityHit> {
        if self.part_count() == 1 {
            return self.part(0).cast(cast).map(|contact| self.hit(0, contact));
        }
        self.first_contact(&cast.ray, cast.radius, |part| part.cast(cast))
    }

    /// The nearest of the contacts that `test` finds with the parts, none of which is over `radius` from `ray`.
    #[inline(never)]
    pub fn first_contact(
        self,
        ray: &Ray,
        radius: f64,
        test: impl Fn(ShapeInstance) -> Option<Contact>,
    ) -> Option<EntityHit> {
        let mut best: Option<(u32, Contact)> = None;
        self.parts_along(ray, radius, |index, part| {
            if let Some(contact) = test(part)
                && best.is_none_or(|(first, best)| (contact.distance, index) < (best.distance, first))
            {
                best = Some((index, contact));
            }
            best.map_or(ray.max, |(_, contact)| contact.distance)
        });
        best.map(|(part, contact)| self.hit(part, contact))
    }

    #[inline(always)]
    pub fn hit(self, part: u32, contact: Contact) -> EntityHit {
        EntityHit { id: self.id(), user_data: self.user_data(), part, contact }
    }

    /// A sphere that holds the entity, found without reading its shapes.
    #[inline(always)]
    pub fn loose_sphere(self) -> (DVec3, f64) {
        /// More than the relative rounding of an `f32` radius, and than the absolute rounding at the largest coordinate.
        const SLACK: (f64, f64) = (1e-6, 1e-14);
        let (center, radius) = match self.form() {
            Form::OnePart(part) => (
                self.pose().position,
                self.with_drift(f64::from(part.radius) + part.pose.position.abs().element_sum()),
            ),
            _ => (self.loose_bounds().center(), self.loose_bounds().half().length()),
        };
        (center, radius * (1.0 + SLACK.0) + SLACK.1 * center.abs().element_sum())
    }

    /// `false` only if the cast's whole line misses the entity, which is far quicker to see than to cast at it.
    #[inline(always)]
    pub fn may_be_near(self, cast: &Cast) -> bool {
        let Form::OnePart(part) = self.form() else { return true };
        let position = self.pose().position;
        let margin = part.pose.position.abs().element_sum()
            + self.with_drift(margin(&cast.ray, cast.radius, position));
        is_near_line(position - cast.ray.origin, f64::from(part.radius) + margin, cast.ray.direction)
    }

    /// Visits at least the parts that a sphere swept along `ray` touches, in any order. `visit` returns the distance
    /// beyond which it wants no more.
    #[inline(always)]
    pub fn parts_along(self, ray: &Ray, radius: f64, mut visit: impl FnMut(u32, ShapeInstance<'a>) -> f64) {
        let pose = self.pose();
        let (origin, direction) = (pose.local_point(ray.origin), pose.local_vector(ray.direction));
        let margin = self.with_drift(margin(ray, radius, pose.position));
        if let Some(tree) = self.part_tree() {
            return self.tree_along(tree, &Ray { origin, direction, max: ray.max }, margin, &mut visit);
        }
        self.prefetch_past_parts();
        let (shared, mut limit) = (self.form().shared_parts(), ray.max);
        for index in 0..self.part_count() {
            // Most of a skeleton's bones are nowhere near the line.
            let is_near = |part: &Part| {
                let (center, radius) = (part.pose.position - origin, f64::from(part.radius) + margin);
                is_near_line(center, radius, direction)
                    && center.dot(direction) - padded(radius, center) <= limit
            };
            if shared.get(index).is_none_or(is_near) && self.has_part(index) {
                limit = visit(index as u32, self.part_at(index, &pose));
            }
        }
    }

    /// [`EntityRef::parts_along`] for a body with a tree. `local` is in the entity's frame.
    #[inline(never)]
    fn tree_along(
        self,
        tree: &Bvh,
        local: &Ray,
        margin: f64,
        visit: &mut dyn FnMut(u32, ShapeInstance<'a>) -> f64,
    ) {
        let (pose, mut limit) = (self.pose(), local.max);
        let offer = |index: u32| {
            if self.has_part(index as usize) {
                limit = visit(index, self.part_at(index as usize, &pose));
            }
            limit
        };
        tree.along(local, margin, local.max, |_, _| (), offer);
    }

    /// Visits at least the parts that touch `region`, in any order.
    pub fn parts_within(self, region: &Aabb, mut visit: impl FnMut(u32, ShapeInstance<'a>)) {
        let Some(tree) = self.part_tree() else {
            return self.indexed_parts().for_each(|(index, part)| visit(index, part));
        };
        let pose = self.pose();
        let inverse = Pose { position: DVec3::ZERO, rotation: pose.rotation.conjugate() };
        let local = transformed(&region.moved(-pose.position), &inverse);
        tree.within(&local.grown(self.with_drift(SLACK * pose.position.abs().element_sum())), |index| {
            if self.has_part(index as usize) {
                visit(index, self.part_at(index as usize, &pose));
            }
            ControlFlow::Continue(())
        });
    }

    /// Branch and bound over the parts. `lower_bound` gives a score that nothing in a box of the world can beat, or
    /// `None` to pass over the box. `visit` returns the best score so far. The parts of a small body are all visited.
    #[inline]
    pub fn visit_parts(
        self,
        mut lower_bound: impl FnMut(&Aabb) -> Option<f64>,
        mut visit: impl FnMut(u32, ShapeInstance<'a>) -> f64,
    ) {
        let Some(tree) = self.part_tree() else {
            return self.indexed_parts().for_each(|(index, part)| _ = visit(index, part));
        };
        let (pose, drift, limit) = (self.pose(), self.with_drift(0.0), Cell::new(f64::INFINITY));
        super::query::search(
            tree,
            &limit,
            &mut |bounds| lower_bound(&transformed(&bounds.grown(drift), &pose)),
            &mut |index| {
                let index = index as usize;
                if self.has_part(index) {
                    visit(index as u32, self.part_at(index, &pose))
                } else {
                    f64::INFINITY
                }
            },
        );
    }

    /// The entity's point that is nearest to `point`, which is `point` itself inside a solid.
    #[inline(always)]
    pub fn nearest_point(self, point: DVec3) -> DVec3 {
        if self.part_count() == 1 { self.part(0).nearest_point(point) } else { self.nearest_part(point).1 }
    }

    /// The index of the part that is nearest to `point`, and its nearest point. Of parts that tie, the first wins.
    #[inline(never)]
    pub fn nearest_part(self, point: DVec3) -> (u32, DVec3) {
        let (mut least, mut first, mut nearest) = (f64::INFINITY, 0, point);
        self.visit_parts(
            |bounds| Some(bounds.nearest_point(point).distance_squared(point)),
            |index, part| {
                let candidate = part.nearest_point(point);
                let squared = candidate.distance_squared(point);
                if (squared, index) < (least, first) {
                    (first, nearest) = (index, candidate);
                }
                least = lesser(least, squared);
                least
            },
        );
        (first, nearest)
    }
}

/// A box that holds `bounds` once that is placed at `pose`.
fn transformed(bounds: &Aabb, pose: &Pose) -> Aabb {
    let (center, half) = (bounds.center(), bounds.half());
    let rounding = SLACK * (center.abs() + half + pose.position.abs()).element_sum();
    Aabb::around(pose.point(center), DMat3::from_quat(pose.rotation).abs() * half + rounding)
}

/// How far from its line a sweep may touch a part of the entity at `position`, allowing for rounding.
#[inline(always)]
fn margin(ray: &Ray, radius: f64, position: DVec3) -> f64 {
    radius + SLACK * (position.abs() + ray.origin.abs()).element_sum()
}

/// A sphere's radius, widened for the rounding in a test against it.
#[inline(always)]
fn padded(radius: f64, center: DVec3) -> f64 {
    radius * (1.0 + SLACK) + SLACK * center.abs().element_sum()
}

/// Whether a line through the origin along `direction` may touch a sphere.
#[inline(always)]
fn is_near_line(center: DVec3, radius: f64, direction: DVec3) -> bool {
    let reach = padded(radius, center);
    center.cross(direction).length_squared() <= reach * reach
}
