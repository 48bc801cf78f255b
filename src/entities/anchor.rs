//! The anchor: a point on an entity that its animation does not move, for a camera to follow.

use std::f64::consts::PI;

use glam::DVec3;

use super::body::Form;
use super::shape_store::ShapeStore;
use crate::base::math::{Pose, greater};
use crate::shapes::{Shape, ShapeInstance};

/// The index of a body's main part, and that part's centre in the entity's frame.
///
/// The main part is the one with the most volume near the entity's vertical axis, so that a torso beats a larger
/// hammer that is held out to the side. Parts that are switched off, or have layers of their own, come last.
pub fn main_part(form: &Form, up: DVec3, shapes: &ShapeStore) -> (usize, DVec3) {
    let part = |index| form.instance(index, &Pose::IDENTITY, shapes);
    let merit = |index| {
        let (part, state) = (part(index), form.part_state(index));
        let (volume, off_axis) = (volume(&part), center(&part).reject_from_normalized(up).length());
        let sides_away = off_axis / libm::cbrt(volume);
        // A flat part gives NaN, and is ranked by its size instead.
        let weight = greater(0.0, volume / (1.0 + sides_away * sides_away));
        let rank = state.map_or((true, true), |state| (state.is_enabled, !state.has_own_layers));
        (rank, weight, part.bounds().half().length_squared())
    };
    let mut main = 0;
    if form.part_count() > 1 {
        let ranked = (0..form.part_count()).map(|index| (merit(index), index));
        main = ranked.reduce(|best, next| if next.0 > best.0 { next } else { best }).map_or(0, |best| best.1);
    }
    (main, center(&part(main)))
}

fn center(part: &ShapeInstance) -> DVec3 {
    part.pose.point(ShapeInstance { pose: Pose::IDENTITY, ..*part }.bounds().center())
}

/// Exact for a sphere, a capsule and a box. A hull or a mesh counts as its bounding box.
fn volume(part: &ShapeInstance) -> f64 {
    let capsule = |radius: f64, length: f64| {
        PI * radius * radius * (length + radius * 4.0 / 3.0) * part.scale.element_product().abs()
    };
    match part.shape {
        Shape::Sphere(sphere) => capsule(sphere.radius, 0.0),
        Shape::Capsule(shape) => capsule(shape.radius, shape.a.distance(shape.b)),
        _ => 8.0 * ShapeInstance { pose: Pose::IDENTITY, ..*part }.bounds().half().element_product(),
    }
}
