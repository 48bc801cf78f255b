//! Rays, bounds and poses.

use glam::{DQuat, DVec3, IVec3};

use crate::base::hint::Scalar;

/// A ray or a segment. `direction` is a unit vector; `max` is inclusive, and may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
    pub max: f64,
}

impl Ray {
    /// The ray from one point to another, or `None` if they are the same.
    pub fn between(from: DVec3, to: DVec3) -> Option<Self> {
        Some(Self { origin: from, direction: unit(to - from)?, max: from.distance(to) })
    }

    #[inline]
    pub fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    /// A copy that is made one number at a time. A plain copy loads wide vectors, which stall if the ray has just been
    /// stored in smaller pieces.
    #[inline(always)]
    pub fn piecewise(&self) -> Self {
        let copy = |vector: &DVec3| DVec3::new(vector.x.scalar(), vector.y.scalar(), vector.z.scalar());
        Self { origin: copy(&self.origin), direction: copy(&self.direction), max: self.max }
    }
}

/// A component this much smaller than its unit vector becomes zero, so that its reciprocal cannot
/// overflow and no answer depends on whether the host flushes denormal numbers.
const NEGLIGIBLE_COMPONENT: f64 = 1e-100;

/// `vector` at length 1, or `None` if it is zero or not finite. No component is negative zero.
#[inline(always)]
pub fn unit(vector: DVec3) -> Option<DVec3> {
    if is_ordinary(vector) {
        return Some(unit_of_ordinary(vector));
    }
    unit_of_extreme(vector.x, vector.y, vector.z).map(without_negligible)
}

/// Whether a vector's squared length is far from overflow and underflow.
#[inline(always)]
pub fn is_ordinary(vector: DVec3) -> bool {
    (1e-100..1e100).contains(&vector.length_squared())
}

/// [`unit`] for a vector that [`is_ordinary`]. It has no branch, so a loop over it is vectorised.
#[inline(always)]
pub fn unit_of_ordinary(vector: DVec3) -> DVec3 {
    without_negligible(vector / vector.length_squared().sqrt())
}

/// As [`unit`], but a vector whose length is already 1 to within rounding is returned unchanged. A ray that the library
/// made thus keeps its bits when it is passed back, and its query skips a square root.
#[inline(always)]
pub fn kept_unit(vector: DVec3) -> Option<DVec3> {
    let is_unit = (vector.length_squared() - 1.0).abs() <= 4.0 * f64::EPSILON;
    if is_unit { Some(without_negligible(vector)) } else { unit(vector) }
}

#[inline(always)]
fn without_negligible(vector: DVec3) -> DVec3 {
    vector.map(|component| if component.abs() < NEGLIGIBLE_COMPONENT { 0.0 } else { component })
}

/// Normalises a vector whose squared length would overflow or underflow.
#[cold]
fn unit_of_extreme(x: f64, y: f64, z: f64) -> Option<DVec3> {
    let vector = DVec3::new(x, y, z);
    let largest = vector.abs().max_element();
    (vector.is_finite() && largest >= 1e-200).then(|| {
        let scaled = vector / largest;
        scaled / scaled.length()
    })
}

/// `normal.dot(direction)`, or zero if that is no larger than the rounding of a normalised direction. For a cast that
/// starts exactly on a surface, the sign says whether it enters, slides or leaves.
#[inline]
pub fn dot_or_zero(normal: DVec3, direction: DVec3) -> f64 {
    let dot = normal.dot(direction);
    if dot.abs() <= 4.0 * f64::EPSILON * normal.abs().dot(direction.abs()) { 0.0 } else { dot }
}

/// The angle between two vectors of any length, in radians. Unlike an arc cosine, it is exact near zero.
pub fn angle_between(a: DVec3, b: DVec3) -> f64 {
    libm::atan2(a.cross(b).length(), a.dot(b))
}

/// The greater number, or `kept` if `other` is NaN. One instruction, where `f64::max` takes several.
#[inline(always)]
pub fn greater(kept: f64, other: f64) -> f64 {
    if other > kept { other } else { kept }
}

/// The lesser number, or `kept` if `other` is NaN.
#[inline(always)]
pub fn lesser(kept: f64, other: f64) -> f64 {
    if other < kept { other } else { kept }
}

/// The whole number at or below `value`, saturating. `f64::floor` is a library call on baseline x86-64.
#[inline(always)]
pub fn floor(value: f64) -> i32 {
    let toward_zero = value as i32;
    toward_zero.saturating_sub(i32::from(value < f64::from(toward_zero)))
}

/// [`floor`] on each axis.
#[inline(always)]
pub fn floor3(point: DVec3) -> IVec3 {
    IVec3::new(floor(point.x), floor(point.y), floor(point.z))
}

/// A closed, axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub min: DVec3,
    pub max: DVec3,
}

impl Aabb {
    /// The empty box, which is the identity of [`Aabb::union`].
    pub const EMPTY: Self = Self::new(DVec3::INFINITY, DVec3::NEG_INFINITY);
    /// A whole cell.
    pub const UNIT: Self = Self::new(DVec3::ZERO, DVec3::ONE);

    #[inline]
    pub const fn new(min: DVec3, max: DVec3) -> Self {
        Self { min, max }
    }

    #[inline]
    pub fn around(center: DVec3, half: DVec3) -> Self {
        Self::new(center - half, center + half)
    }

    /// The smallest box that contains two points.
    #[inline]
    pub fn spanning(a: DVec3, b: DVec3) -> Self {
        Self::new(a.min(b), a.max(b))
    }

    #[inline]
    pub fn center(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn half(&self) -> DVec3 {
        (self.max - self.min) * 0.5
    }

    /// The largest size of any coordinate, which rounding is in proportion to.
    #[inline]
    pub fn magnitude(&self) -> f64 {
        self.min.abs().max(self.max.abs()).max_element()
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    #[inline]
    pub fn grown(&self, margin: f64) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    #[inline]
    pub fn moved(&self, by: DVec3) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    /// Whether `point` is inside or on the surface.
    #[inline]
    pub fn contains(&self, point: DVec3) -> bool {
        (self.min.cmple(point) & point.cmple(self.max)).all()
    }

    /// Whether the boxes share at least a point.
    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// Whether each box reaches past the other's surface. Resting on a box is not overlapping it.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// The point of the box that is nearest to `point`.
    #[inline]
    pub fn nearest_point(&self, point: DVec3) -> DVec3 {
        point.max(self.min).min(self.max)
    }
}

/// The points `p` with `normal.dot(p) <= offset`.
#[derive(Clone, Copy, Debug)]
pub struct HalfSpace {
    pub normal: DVec3,
    pub offset: f64,
}

impl HalfSpace {
    /// How far outside `point` is, times the normal's length. It is negative inside.
    #[inline(always)]
    pub fn height(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }
}

/// A line, prepared for the slab test (Kay and Kajiya) against many boxes.
///
/// The distance to a plane depends on that plane alone, so boxes that share a plane agree on where the line crosses it,
/// and no line slips between them.
#[derive(Clone, Copy, Debug)]
pub struct Slabs {
    pub origin: DVec3,
    /// The reciprocal of the direction: infinite where that is zero.
    pub inverse: DVec3,
}

/// Where a line is within a box, as distances along it. Either may be negative.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub enter: f64,
    pub exit: f64,
}

/// Where a ray first meets a solid box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// The ray starts strictly inside.
    Inside,
    /// The ray meets a face on `axis`. `positive` is the sign of that face's normal.
    Face { distance: f64, axis: usize, positive: bool },
}

impl Slabs {
    #[inline]
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        // Adding zero turns a negative zero positive, so that a parallel axis always gets +infinity.
        Self { origin, inverse: (direction + 0.0).recip() }
    }

    /// The distances to the box's near planes and far planes. A line that lies in a plane gives NaN.
    #[inline(always)]
    fn planes(&self, bounds: &Aabb) -> (DVec3, DVec3) {
        let distances = |corner: DVec3| ((corner - self.origin) * self.inverse).map(Scalar::scalar);
        let (low, high) = (distances(bounds.min), distances(bounds.max));
        // In this order a NaN is kept or gives way to an infinity, and no branch depends on the direction.
        let near = DVec3::new(lesser(low.x, high.x), lesser(low.y, high.y), lesser(low.z, high.z));
        (near, DVec3::new(greater(high.x, low.x), greater(high.y, low.y), greater(high.z, low.z)))
    }

    /// The part of the line within `bounds`, which it misses if `enter > exit`. `bounds` must not be empty.
    #[inline(always)]
    pub fn span(&self, bounds: &Aabb) -> Span {
        let (near, far) = self.planes(bounds);
        // A NaN is ignored, so a line along a face counts as within the box.
        Span {
            enter: greater(greater(greater(f64::MIN, near.x), near.y), near.z),
            exit: lesser(lesser(lesser(f64::MAX, far.x), far.y), far.z),
        }
    }

    /// Where the ray first meets the solid `bounds`, within `max`. Starting on the surface and leaving
    /// it is a miss; starting there and going into or along it is a hit at distance 0.
    #[inline(always)]
    pub fn entry(&self, bounds: &Aabb, max: f64) -> Option<Entry> {
        let Span { enter, exit } = self.span(bounds);
        if enter > exit || exit <= 0.0 || enter > max {
            return None;
        }
        if enter < 0.0 {
            return Some(self.entry_from_within(bounds));
        }
        let (near, _) = self.planes(bounds);
        let axis = if near.x == enter { 0 } else { 2 - usize::from(near.y == enter) };
        Some(Entry::Face { distance: enter + 0.0, axis, positive: self.inverse[axis] < 0.0 })
    }

    /// The origin is in the closed box: strictly inside, or on a face that the ray slides along.
    fn entry_from_within(&self, bounds: &Aabb) -> Entry {
        (0..3)
            .find(|&axis| self.origin[axis] == bounds.min[axis] || self.origin[axis] == bounds.max[axis])
            .map_or(Entry::Inside, |axis| Entry::Face {
                distance: 0.0,
                axis,
                positive: self.origin[axis] == bounds.max[axis],
            })
    }
}

/// The unit vector along `axis`, toward its positive side or not.
#[inline]
pub fn axis_vector(axis: usize, positive: bool) -> DVec3 {
    const VECTORS: [[DVec3; 2]; 3] =
        [[DVec3::NEG_X, DVec3::X], [DVec3::NEG_Y, DVec3::Y], [DVec3::NEG_Z, DVec3::Z]];
    VECTORS[axis][usize::from(positive)]
}

/// A rigid placement: a rotation by a unit quaternion, then a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: DVec3,
    pub rotation: DQuat,
}

impl Pose {
    pub const IDENTITY: Self = Self { position: DVec3::ZERO, rotation: DQuat::IDENTITY };

    /// Transforms a point from this frame to its parent.
    #[inline]
    pub fn point(&self, local: DVec3) -> DVec3 {
        self.position + self.rotation * local
    }

    /// Transforms a point from the parent frame to this one.
    #[inline]
    pub fn local_point(&self, point: DVec3) -> DVec3 {
        self.local_vector(point - self.position)
    }

    #[inline]
    pub fn local_vector(&self, vector: DVec3) -> DVec3 {
        self.rotation.conjugate() * vector
    }

    /// Transforms a pose from this frame to its parent.
    #[inline]
    pub fn then(&self, child: &Self) -> Self {
        Self { position: self.point(child.position), rotation: self.rotation * child.rotation }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec3;

    fn entry(origin: DVec3, direction: DVec3) -> Option<Entry> {
        Slabs::new(origin, direction).entry(&Aabb::UNIT, f64::INFINITY)
    }

    #[test]
    fn a_box_is_closed() {
        let west = Some(Entry::Face { distance: 2.0, axis: 0, positive: false });
        assert_eq!(entry(dvec3(-2.0, 1.0, 1.0), DVec3::X), west);
        assert_eq!(entry(dvec3(-2.0, 0.0, 0.0), dvec3(1.0, -0.0, -0.0)), west);
        assert_eq!(entry(dvec3(-2.0, 1.0 + 1e-15, 0.5), DVec3::X), None);
    }

    #[test]
    fn a_ray_from_the_surface_hits_unless_it_leaves() {
        let on_top = dvec3(0.5, 1.0, 0.5);
        let top = Some(Entry::Face { distance: 0.0, axis: 1, positive: true });
        assert_eq!(entry(on_top, DVec3::Y), None);
        assert_eq!(entry(on_top, DVec3::NEG_Y), top);
        assert_eq!(entry(on_top, DVec3::X), top);
        assert_eq!(entry(DVec3::splat(0.5), DVec3::X), Some(Entry::Inside));
    }

    #[test]
    fn huge_and_tiny_vectors_have_a_direction() {
        assert_eq!(unit(dvec3(0.0, -1e300, 0.0)), Some(DVec3::NEG_Y));
        assert_eq!(unit(dvec3(1e-180, 0.0, 0.0)), Some(DVec3::X));
        assert_eq!(unit(dvec3(1.0, 1e-310, 0.0)), Some(DVec3::X));
        assert_eq!(unit(DVec3::ZERO), None);
        assert_eq!(unit(dvec3(1.0, f64::NAN, 0.0)), None);
    }

    #[test]
    fn a_unit_vector_is_kept_and_any_other_is_not() {
        let mut rng = crate::base::rng::Rng::new(1);
        for _ in 0..10_000 {
            let made = unit(rng.point(-1e3, 1e3));
            assert_eq!(made.and_then(kept_unit), made);
        }
        assert_eq!(kept_unit(dvec3(1.0 + 1e-14, 0.0, 0.0)), Some(DVec3::X));
        let bits = |vector: DVec3| vector.to_array().map(f64::to_bits);
        assert_eq!(kept_unit(dvec3(1.0, -0.0, 1e-310)).map(bits), Some(bits(DVec3::X)));
    }

    #[test]
    fn floor_rounds_down_and_saturates() {
        assert_eq!([-1.5, -1.0, -0.0, 0.99, 1e20, -1e20].map(floor), [-2, -1, 0, 0, i32::MAX, i32::MIN]);
    }
}
