//! Watertight ray/triangle intersection, after Woop, Benthin and Wald (JCGT 2(1), 2013): no ray slips between two
//! triangles that share an edge or a vertex.
//!
//! Space is sheared so that the ray runs down an axis, and each edge is tested in two dimensions. An edge's test
//! depends on its two vertices alone, so the triangles on either side of it agree, whatever the rounding.

use glam::{DVec2, DVec3, dvec3};

use crate::base::hint::Scalar;

/// A triangle whose projected area is below this fraction of the products that it is computed from is seen almost
/// edge-on, and its weights need more than 53 bits.
const EDGE_ON: f64 = 1e-5;

/// A distance below this fraction of the vertices' distances may be a rounded zero.
const NEAR_START: f64 = 1e-9;

/// A ray, prepared for many triangles. Its direction may have any length, which is the unit of distance.
#[derive(Clone, Copy, Debug)]
pub struct Shear {
    origin: DVec3,
    /// The axes in a cyclic order that ends with the direction's longest.
    pub axes: [usize; 3],
    /// The origin's coordinates in that order.
    pub start: DVec3,
    /// The other two components of the direction, per unit of the longest.
    pub slope: DVec2,
    /// The longest component.
    speed: f64,
}

/// Where a line passes through a triangle.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// Negative behind the origin.
    pub distance: f64,
    /// The weights of the second and third vertices.
    pub barycentric: DVec2,
    /// Whether the direction is against `(b - a) x (c - a)`.
    pub against_normal: bool,
}

impl Shear {
    #[inline(always)]
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        // Looked up, because a branch on a ray's longest axis cannot be predicted.
        const ORDERS: [[usize; 3]; 4] = [[1, 2, 0], [2, 0, 1], [0, 1, 2], [0, 1, 2]];
        let size = dvec3(direction.x.scalar(), direction.y.scalar(), direction.z.scalar()).abs();
        let axes =
            ORDERS[usize::from(size.y > size.x) + 2 * usize::from((size.z > size.x) & (size.z > size.y))];
        let (start, along) = (reordered(origin.as_ref(), axes), reordered(direction.as_ref(), axes));
        Self { origin, axes, start, slope: along.truncate() / along.z, speed: along.z }
    }

    #[inline(always)]
    fn project<T: Copy + Into<f64>>(&self, vertex: &[T; 3]) -> DVec3 {
        let to = reordered(vertex, self.axes) - self.start;
        dvec3(to.x - self.slope.x * to.z, to.y - self.slope.y * to.z, to.z)
    }

    /// A triangle that is exactly edge-on, or has no area, is never crossed.
    #[inline(always)]
    pub fn cross<T: Copy + Into<f64>>(&self, vertices: &[[T; 3]; 3]) -> Option<Crossing> {
        let (a, b, c) = (self.project(&vertices[0]), self.project(&vertices[1]), self.project(&vertices[2]));
        // Rounding is monotonic, so each weight has the right sign or is zero.
        let weight = |from: DVec3, to: DVec3| from.x * to.y - from.y * to.x;
        let weights = dvec3(weight(b, c), weight(c, a), weight(a, b));
        if has_both_signs(weights) {
            return None;
        }
        self.finish([a, b, c], weights, vertices)
    }

    #[inline(always)]
    fn finish<T: Copy + Into<f64>>(
        &self,
        [a, b, c]: [DVec3; 3],
        mut weights: DVec3,
        vertices: &[[T; 3]; 3],
    ) -> Option<Crossing> {
        let max_coordinate = a.abs().max(b.abs()).max(c.abs());
        if weights.element_sum().abs() <= EDGE_ON * max_coordinate.x * max_coordinate.y {
            weights = dvec3(precise_weight(b, c), precise_weight(c, a), precise_weight(a, b));
            if has_both_signs(weights) || weights == DVec3::ZERO {
                return None;
            }
        }
        let area = weights.element_sum();
        let barycentric = DVec2::new(weights.y, weights.z) / area;
        let mut depth = match weights.cmpeq(DVec3::ZERO).bitmask() {
            // Along an axis the weights of whole coordinates are exact, and dividing last keeps the depth so.
            0b000 if self.slope == DVec2::ZERO => {
                a.z + (weights.y * (b.z - a.z) + weights.z * (c.z - a.z)) / area
            }
            0b000 => a.z + (barycentric.x * (b.z - a.z) + barycentric.y * (c.z - a.z)),
            0b001 => depth_on_edge(b, c),
            0b010 => depth_on_edge(c, a),
            0b100 => depth_on_edge(a, b),
            0b110 => a.z,
            0b101 => b.z,
            _ => c.z,
        };
        if depth.abs() <= NEAR_START * max_coordinate.z && self.starts_in_plane(vertices) {
            depth = 0.0;
        }
        let against_normal = (area < 0.0) == (self.speed > 0.0);
        Some(Crossing { distance: depth / self.speed + 0.0, barycentric, against_normal })
    }

    #[cold]
    fn starts_in_plane<T: Copy + Into<f64>>(&self, vertices: &[[T; 3]; 3]) -> bool {
        let [a, b, c] = vertices.map(|vertex| DVec3::from(vertex.map(T::into)));
        (b - a).cross(c - a).dot(self.origin - a) == 0.0
    }
}

#[inline(always)]
fn reordered<T: Copy + Into<f64>>(vector: &[T; 3], axes: [usize; 3]) -> DVec3 {
    // The `min` avoids a bounds check.
    let along = |index: usize| vector[axes[index].min(2)].into().scalar();
    dvec3(along(0), along(1), along(2))
}

#[inline(always)]
fn has_both_signs(weights: DVec3) -> bool {
    (weights.min_element() < 0.0) & (weights.max_element() > 0.0)
}

/// Where the ray meets an edge, from the edge alone, so that the triangles that share it tie exactly.
#[cold]
fn depth_on_edge(a: DVec3, b: DVec3) -> f64 {
    let (near, far) = if a.z <= b.z { (a, b) } else { (b, a) };
    let (from_near, from_far) = (near.x.abs() + near.y.abs(), far.x.abs() + far.y.abs());
    near.z + (far.z - near.z) * from_near / (from_near + from_far)
}

/// An edge's weight, with the rounding errors of its two products put back.
#[cold]
fn precise_weight(from: DVec3, to: DVec3) -> f64 {
    (from.x * to.y - from.y * to.x) + (product_error(from.x, to.y) - product_error(from.y, to.x))
}

/// The exact rounding error of `a * b`, by Dekker's splitting into halves of 26 bits.
fn product_error(a: f64, b: f64) -> f64 {
    let halves = |value: f64| {
        let spread = value * f64::from((1 << 27) + 1);
        let high = spread - (spread - value);
        (high, value - high)
    };
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    (((a_high * b_high - a * b) + a_high * b_low) + a_low * b_high) + a_low * b_low
}
