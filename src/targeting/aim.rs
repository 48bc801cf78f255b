//! Where a player aims from, along what, and how far from that aim an entity is.
//!
//! The aim is the camera's axis unless the player gives one of their own. Everything that differs between a
//! perspective lens, an orthographic lens and aim within a plane is in this file.

use std::cell::OnceCell;

use glam::DVec3;

use super::body;
use crate::base::conventions::Conventions;
use crate::base::ids::Id;
use crate::base::math::{self, Ray};
use crate::camera::{Camera, Lens, Setup};
use crate::entities::{EntityHit, EntityRef};
use crate::shapes::{Cast, Silhouette};

/// Where a player stands and aims. The default stands at the origin and aims with the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    pub pawn: DVec3,
    /// The last choice, which keeps its place until it is clearly beaten or out of range.
    pub favorite: Id,
    /// From the pawn to the origin of the player's own aim.
    pub aim_offset: DVec3,
    /// Each of these three is a unit vector, or `None` if the player gave none.
    pub aim_direction: Option<DVec3>,
    pub plane_normal: Option<DVec3>,
    pub facing: Option<DVec3>,
}

/// How the gap between the aim and a point becomes an angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The angle at the aim's origin.
    Spherical,
    /// The same angle, after both are projected onto the plane that is perpendicular to [`Aim::up`].
    Planar,
    /// For an orthographic lens: the angle at which the sideways gap would be seen from this distance. The distance is
    /// half the view's diagonal, so the corners are at 45 degrees, however deep the camera is.
    Parallel(f64),
}

pub struct Aim<'a> {
    pub origin: DVec3,
    /// A unit vector.
    pub direction: DVec3,
    /// The normal of the plane for planar aim, and otherwise the world's up.
    pub up: DVec3,
    pub measure: Measure,
    /// Whether the aim is the player's own, and not the camera's axis.
    pub is_own: bool,
    /// The camera, if there is one. It decides what is on screen, whatever the aim is.
    pub view: Option<&'a Setup>,
    camera: OnceCell<Camera>,
    level_direction: OnceCell<DVec3>,
}

impl<'a> Aim<'a> {
    #[inline(always)]
    pub fn of_camera(view: &'a Setup, host: &Conventions) -> Self {
        let (origin, measure) =
            if view.is_parallel() { parallel_aim(view) } else { (view.position, Measure::Spherical) };
        Self { is_own: false, ..Self::along(origin, view.forward, host.up, measure, Some(view)) }
    }

    /// The player's own aim if they give one or if `is_planar`, and otherwise the camera's. Within a plane, a player
    /// who gives no direction aims where the pawn faces, or else where the camera does. `None` if nothing gives a direction.
    #[inline(always)]
    pub fn new(
        view: Option<&'a Setup>,
        stance: &Stance,
        is_planar: bool,
        host: &Conventions,
    ) -> Option<Self> {
        let origin = stance.pawn + stance.aim_offset;
        let Some(normal) = stance.plane_normal.or(is_planar.then_some(host.up)) else {
            return match stance.aim_direction {
                Some(direction) => Some(Self::along(origin, direction, host.up, Measure::Spherical, view)),
                None => Some(Self::of_camera(view?, host)),
            };
        };
        let mut own = [stance.aim_direction, stance.facing].into_iter().flatten();
        let direction = own.find_map(|direction| in_plane(direction, normal));
        let direction = direction.or_else(|| view.map(|view| level_forward(view, normal)))?;
        Some(Self::along(origin, direction, normal, Measure::Planar, view))
    }

    #[inline(always)]
    fn along(origin: DVec3, direction: DVec3, up: DVec3, measure: Measure, view: Option<&'a Setup>) -> Self {
        Self {
            origin,
            direction,
            up,
            measure,
            is_own: true,
            view,
            camera: OnceCell::new(),
            level_direction: OnceCell::new(),
        }
    }

    /// The camera, which is prepared only for the queries that need pixels.
    pub fn camera(&self) -> Option<&Camera> {
        self.view.map(|view| self.camera.get_or_init(|| view.prepare()))
    }

    /// The aim's direction without its pitch. Looking straight down, that is toward the top of the screen.
    #[inline]
    pub fn level_direction(&self) -> DVec3 {
        *self.level_direction.get_or_init(|| match self.view {
            Some(view) if !self.is_own => level_forward(view, self.up),
            _ => in_plane(self.direction, self.up).unwrap_or_else(|| self.up.any_orthonormal_vector()),
        })
    }

    /// The angle from the aim to `point`, in radians.
    #[inline]
    pub fn angle_to(&self, point: DVec3) -> f64 {
        let offset = point - self.origin;
        match self.measure {
            Measure::Spherical => math::angle_between(offset, self.direction),
            Measure::Planar => math::angle_between(flatten(offset, self.up), self.direction),
            Measure::Parallel(distance) => libm::atan2(offset.cross(self.direction).length(), distance),
        }
    }

    /// A number that grows with how far away `point` is, for settling ties.
    #[inline]
    pub fn depth(&self, point: DVec3) -> f64 {
        match self.measure {
            Measure::Parallel(_) => (point - self.origin).dot(self.direction),
            _ => point.distance_squared(self.origin),
        }
    }

    /// The entity's point at the least angle from the aim. If the aim's ray hits the entity, that is the hit.
    pub fn silhouette(&self, entity: EntityRef<'_>) -> Silhouette {
        let Self { origin, direction, .. } = *self;
        match self.measure {
            Measure::Spherical => body::silhouette(entity, origin, direction),
            Measure::Planar => {
                let bearing = body::bearing(entity, body::center(entity), origin, direction, self.up);
                let (_, point) = body::nearest_to_ray(entity, origin, direction);
                Silhouette { angle: bearing.to_edge(), point }
            }
            Measure::Parallel(distance) => {
                let (gap, point) = body::nearest_to_ray(entity, origin, direction);
                Silhouette { angle: libm::atan2(gap, distance), point }
            }
        }
    }

    /// A lower bound on the angle from the aim to any point of a sphere, in radians. It needs no trigonometry.
    #[inline(always)]
    pub fn min_angle(&self, (center, radius): (DVec3, f64)) -> f64 {
        let offset = center - self.origin;
        match self.measure {
            Measure::Spherical => body::min_sine(self.origin, self.direction, (center, radius)),
            Measure::Planar => {
                body::min_sine(DVec3::ZERO, self.direction, (flatten(offset, self.up), radius))
            }
            Measure::Parallel(distance) => {
                let gap = math::greater(0.0, offset.cross(self.direction).length() - radius);
                math::greater(0.0, gap / (gap + distance) - body::ROUNDING)
            }
        }
    }

    /// Where the line of sight to `point` starts: for a camera, where the ray of that point's pixel does. `None` if
    /// the near plane cuts the point away.
    #[inline]
    pub fn sight_start(&self, point: DVec3) -> Option<DVec3> {
        match self.view {
            Some(view) if !self.is_own && view.near.is_some() => {
                start_ahead(view, point).or_else(|| self.start_on_near_plane(point))
            }
            Some(_) if matches!(self.measure, Measure::Parallel(_)) => {
                Some(point - self.direction * self.depth(point).max(0.0))
            }
            _ => Some(self.origin),
        }
    }

    /// For a body whose near side is cut away by the near plane: where the line of sight along `direction` starts, and
    /// its first hit on what is left.
    #[cold]
    pub fn hit_past_near_plane(&self, entity: EntityRef<'_>, direction: DVec3) -> Option<(DVec3, EntityHit)> {
        let (center, radius) = body::bounding_sphere(&entity.bounds());
        let start = self.sight_start(self.origin + direction * (center.distance(self.origin) + radius))?;
        Some((start, entity.cast(&Cast::new(Ray { origin: start, direction, max: f64::INFINITY }, 0.0))?))
    }

    #[inline(never)]
    fn start_on_near_plane(&self, point: DVec3) -> Option<DVec3> {
        let camera = self.camera()?;
        let projection = camera.project(point);
        let ray = match projection.on_screen || camera.is_parallel() {
            true => camera.ray(projection.pixel)?,
            // A lock also holds off screen, where a line may meet the near plane far away or never.
            false => {
                let skipped = camera.ray(camera.viewport.center)?.origin.distance(camera.position);
                let line = Ray::between(camera.position, point)?;
                Ray { origin: line.at(skipped.min(line.max)), ..line }
            }
        };
        (!projection.on_screen && !camera.is_parallel() || (point - ray.origin).dot(ray.direction) >= 0.0)
            .then_some(ray.origin)
    }
}

/// The origin and the measure of an orthographic camera's aim.
#[cold]
fn parallel_aim(view: &Setup) -> (DVec3, Measure) {
    let camera = view.prepare();
    let origin = camera.ray(camera.viewport.center).map_or(view.position, |ray| ray.origin);
    (origin, Measure::Parallel(camera.viewport.half.length() / camera.pixels_per_unit(view.position)))
}

/// Where the line from the eye to a point that is well ahead meets the near plane. This needs no prepared camera, but
/// holds only for a lens with a field of view.
#[inline(always)]
fn start_ahead(view: &Setup, point: DVec3) -> Option<DVec3> {
    let (near, offset) = (view.near?, point - view.position);
    let depth = offset.dot(view.forward);
    let is_well_ahead = depth > near && 2.0 * depth * depth >= offset.length_squared();
    (is_well_ahead && matches!(view.lens, Lens::VerticalFov(_) | Lens::HorizontalFov(_)))
        .then(|| view.position + offset * (near / depth))
}

/// `vector` projected onto the plane that is perpendicular to the unit vector `normal`.
#[inline(always)]
pub fn flatten(vector: DVec3, normal: DVec3) -> DVec3 {
    vector - normal * vector.dot(normal)
}

/// The unit `direction` within a plane, unless it is along the normal and only rounding would remain.
fn in_plane(direction: DVec3, normal: DVec3) -> Option<DVec3> {
    const MIN_LENGTH: f64 = 1e-6;
    let flat = flatten(direction, normal);
    (flat.length() > MIN_LENGTH).then(|| flat.normalize())
}

fn level_forward(view: &Setup, normal: DVec3) -> DVec3 {
    in_plane(view.forward, normal).unwrap_or_else(|| {
        let top = view.prepare().axes().y_axis * -view.forward.dot(normal);
        in_plane(top, normal).unwrap_or_else(|| normal.any_orthonormal_vector())
    })
}
