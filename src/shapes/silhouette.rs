//! The nearest point of a silhouette to a line of sight, for the points, segments and spheres that shapes are made of.
//!
//! ```text
//!              .--.
//!             (    )      A line of sight that misses a shape is nearest to it on its
//!          _.-*`--'       silhouette: at a tangent of a sphere, or on an edge.
//!      _.-'
//! eye '------------------> direction
//! ```

use glam::DVec3;

use super::round::nearest_in_ball;
use super::segment::{between, nearest_point};
use crate::base::math::{angle_between, greater, is_ordinary, unit};
use crate::base::simd::bits_in;

/// How nearness to a line of sight is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// The angle at the eye, as under a perspective lens.
    Angle,
    /// The distance from the ray, as under an orthographic lens.
    Distance,
}

/// A line of sight. `direction` is a unit vector.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: DVec3,
    pub direction: DVec3,
    pub metric: Metric,
}

/// A point and its score. A lower score is nearer.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    pub score: f64,
    pub point: DVec3,
}

impl Nearest {
    /// The one with the lower score, or this one on a tie.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        if other.score < self.score { other } else { self }
    }

    /// The angle from the line of sight, in radians. The view's metric must be [`Metric::Angle`].
    pub fn angle(&self, view: &View) -> f64 {
        // A chord is exact except near a half turn, and holds even for an eye on a ball's surface.
        if self.score < 1.9 {
            2.0 * libm::asin(self.score * 0.5)
        } else {
            angle_between(self.point - view.eye, view.direction)
        }
    }
}

impl View {
    /// Scores a point by its distance, or by the chord that its angle spans on the unit sphere. A chord needs no
    /// trigonometry and, unlike a cosine, is precise near zero. The eye itself has no angle, and scores infinity.
    #[inline]
    pub fn point(&self, point: DVec3) -> Nearest {
        let score = match self.metric {
            Metric::Angle => unit(point - self.eye).map_or(f64::INFINITY, |to| to.distance(self.direction)),
            Metric::Distance => self.offset(point).length(),
        };
        Nearest { score, point }
    }

    /// The offset of `point` from the nearest point of the line of sight.
    #[inline]
    fn offset(&self, point: DVec3) -> DVec3 {
        let to = point - self.eye;
        to - self.direction * greater(0.0, to.dot(self.direction))
    }

    /// The best point of the segment's infinite line, if that is between its ends.
    #[inline]
    fn within_segment(&self, a: DVec3, b: DVec3) -> Option<Nearest> {
        let fraction = self.best_fraction(a, b);
        (fraction > 0.0 && fraction < 1.0).then(|| self.point(between(a, b, fraction)))
    }

    /// How far from `a` to `b` the best point of their line is. There it crosses a plane through the eye.
    #[inline(always)]
    fn best_fraction(&self, a: DVec3, b: DVec3) -> f64 {
        let (to_a, along) = (a - self.eye, b - a);
        let normal = match self.metric {
            Metric::Angle => to_a.cross(along).cross(self.direction),
            Metric::Distance => along.cross(self.direction).cross(self.direction),
        };
        -to_a.dot(normal) / along.dot(normal)
    }

    pub fn segment(&self, a: DVec3, b: DVec3) -> Nearest {
        match self.metric {
            Metric::Angle => {
                let ends = self.point(a).or(self.point(b));
                self.within_segment(a, b).map_or(ends, |best| ends.or(best))
            }
            Metric::Distance => {
                let best = self.point(between(a, b, self.best_fraction(a, b)));
                self.point(nearest_point(a, b, self.eye)).or(best)
            }
        }
    }

    /// The nearest point of a box's edges, under [`Metric::Angle`]. Of points that tie, the first corner wins, and then
    /// the first edge.
    #[inline(always)]
    pub fn wireframe(&self, corners: &[DVec3; 8], edges: &[[usize; 2]; 12]) -> Nearest {
        let (mut points, mut count) = ([DVec3::ZERO; 8 + 12], corners.len());
        points[..count].copy_from_slice(corners);
        // With a constant metric, the loop has no branch on it.
        let view = Self { metric: Metric::Angle, ..*self };
        // Which edges have their best point between their ends is unpredictable, so none is skipped by a branch.
        for &[a, b] in edges {
            let (a, b) = (corners[a], corners[b]);
            let fraction = view.best_fraction(a, b);
            points[count] = a + (b - a) * fraction;
            count += usize::from((fraction > 0.0) & (fraction < 1.0));
        }
        view.least_angle(&points[..count])
    }

    /// The first of at most 32 `points` that has the lowest score. They are compared by the signed square of their
    /// cosines, which needs no square root, and only those that rounding leaves in doubt are scored.
    #[inline(always)]
    fn least_angle(&self, points: &[DVec3]) -> Nearest {
        const DOUBT: f64 = 1e-9;
        let (mut squares, mut greatest) = ([0.0; 32], -1.0);
        for (square, &point) in squares.iter_mut().zip(points) {
            let (offset, ahead) = (point - self.eye, (point - self.eye).dot(self.direction));
            *square =
                if is_ordinary(offset) { ahead * ahead.abs() / offset.length_squared() } else { f64::NAN };
            greatest = greater(greatest, *square);
        }
        let mut left = 0;
        for (index, &square) in squares[..points.len()].iter().enumerate() {
            let is_beaten = square < greatest - DOUBT;
            left |= u32::from(!is_beaten) << index;
        }
        let first = Nearest { score: f64::INFINITY, point: points[0] };
        bits_in(left).map(|index| self.point(points[index])).fold(first, Nearest::or)
    }

    /// The nearest point of a ball. Its score is 0 if the line of sight passes through it.
    pub fn ball(&self, center: DVec3, radius: f64) -> Nearest {
        let offset = self.offset(center);
        if offset.length_squared() < radius * radius {
            return Nearest { score: 0.0, point: center - offset };
        }
        if self.metric == Metric::Distance {
            return self.point(nearest_in_ball(center, radius, center - offset));
        }
        let Some(ahead) = unit(center - self.eye) else { return self.point(center) };
        // The second cross product keeps this perpendicular to `ahead` even when the first is mostly rounding error.
        let aside = unit(ahead.cross(self.direction).cross(ahead)).unwrap_or(ahead.any_orthonormal_vector());
        let (sin, cos) = tangent(center.distance(self.eye), radius);
        Nearest {
            score: (ahead * cos + aside * sin).distance(self.direction),
            point: center + (aside * cos - ahead * sin) * radius,
        }
    }
}

/// The sine and cosine of the angle between a circle's centre and its tangent, seen from `distance`.
pub fn tangent(distance: f64, radius: f64) -> (f64, f64) {
    (radius / distance, greater(0.0, (distance - radius) * (distance + radius)).sqrt() / distance)
}
