//! An entity's local bounds, which give its box at any rotation in constant time, however many parts it has.

use glam::{DQuat, DVec3, Mat3A, Vec3, Vec3A};

use super::body::Form;
use super::shape_store::ShapeStore;
use crate::base::math::{Aabb, Pose};
use crate::bvh::{Bounds, SLACK};
use crate::shapes::{Shape, ShapeInstance};

/// Growing a box by 1 on every side moves its corners by the square root of 3, which is less than this.
pub const CORNER_GROWTH: f64 = 1.75;

/// The Minkowski sum of a core box, which rotates with the entity, and a padding box, which does not. Radii and
/// upright boxes go in the padding, so that a rotated sphere or capsule is bounded as tightly as one that is not.
#[derive(Clone, Copy, Debug, Default)]
pub struct LocalBounds {
    center: Vec3,
    half: Vec3,
    padding_min: Vec3,
    padding_max: Vec3,
}

impl LocalBounds {
    /// The bounds hold the entity as the crosshair grows it, so that one entity's pick radius widens no other's search.
    pub fn new(form: &Form, pick_radius: f64, shapes: &ShapeStore) -> Self {
        let parts = || (0..form.part_count()).map(|index| form.instance(index, &Pose::IDENTITY, shapes));
        let union = |all: Aabb, bounds: Aabb| all.union(&bounds);
        let is_upright = form.shared_parts().is_empty();
        let (core, padding) = if let Some(tree) = form.part_tree() {
            (tree.bounds(), Aabb::around(DVec3::ZERO, DVec3::ZERO))
        } else if is_upright {
            let positions = parts().map(|part| Aabb::around(part.pose.position, DVec3::ZERO));
            let boxes = parts().map(|part| ShapeInstance { pose: Pose::IDENTITY, ..part }.bounds());
            (positions.fold(Aabb::EMPTY, union), boxes.fold(Aabb::EMPTY, union))
        } else {
            let radius = parts().map(|part| roundness(&part)).fold(f64::INFINITY, f64::min);
            let bounds = parts().map(|part| part.bounds()).fold(Aabb::EMPTY, union);
            (bounds.grown(-radius), Aabb::around(DVec3::ZERO, DVec3::splat(radius)))
        };
        let padding = padding.grown(pick_radius * if is_upright { 1.0 } else { CORNER_GROWTH });
        // Covers the rounding in `extent`, and in adding a fat margin and a position to that.
        let reach = |bounds: Aabb| bounds.min.abs().max(bounds.max.abs()).element_sum();
        let padding = padding.grown((reach(core) + reach(padding)) * f64::from(2.0 * SLACK));
        Self {
            center: core.center().as_vec3(),
            half: core.half().as_vec3(),
            padding_min: padding.min.as_vec3(),
            padding_max: padding.max.as_vec3(),
        }
    }

    /// A box that holds the entity at `rotation`, measured from its position.
    #[inline(always)]
    pub fn extent(&self, rotation: DQuat) -> Bounds {
        let axes = Mat3A::from_quat(rotation.as_quat());
        let (center, half) = (axes * Vec3A::from(self.center), axes.abs() * Vec3A::from(self.half));
        Bounds {
            min: center - half + Vec3A::from(self.padding_min),
            max: center + half + Vec3A::from(self.padding_max),
        }
    }

    /// [`LocalBounds::extent`], in double precision.
    pub fn aabb(&self, rotation: DQuat) -> Aabb {
        let Bounds { min, max } = self.extent(rotation);
        Aabb::new(min.as_dvec3(), max.as_dvec3())
    }
}

/// The radius by which a part is rounded all over.
fn roundness(part: &ShapeInstance) -> f64 {
    let radius = match part.shape {
        Shape::Sphere(sphere) => sphere.radius,
        Shape::Capsule(capsule) => capsule.radius,
        _ => 0.0,
    };
    radius * part.scale.x.abs()
}
