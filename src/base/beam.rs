//! A beam: a frustum around the rays of a packet, which stands for them all in a broad phase.
//!
//! The frustum is bounded along the rays' major axis, as in Wald et al., "Ray Tracing Animated Scenes using Coherent
//! Grid Traversal" (2006). It is measured from the rays themselves, so it serves any lens.

use glam::DVec3;

use super::math::{Aabb, Span, greater, lesser};
use super::packet::{GROUPS, RayPacket};
use super::simd::Doubles;

/// No ray of a beam moves more than this far along another axis for each unit along the major one.
pub const MAX_SLOPE: f64 = 2.0;

/// Bounds are widened by this fraction of their size, which is far more than their rounding.
const RELATIVE_MARGIN: f64 = 1e-13;

/// At a `depth` along the major axis, every ray is within the box `starts + slopes * depth`. No ray starts before
/// depth 0.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The major axis. Along it, the slope is exactly 1 or -1.
    pub axis: usize,
    pub starts: Aabb,
    pub slopes: Aabb,
    /// The greatest depth of an origin, and the greatest gain in depth for each unit along a ray.
    lead: f64,
    cosine: f64,
    /// The greatest reach of a ray.
    pub reach: f64,
}

/// The least and the greatest of the values in each lane so far.
#[derive(Clone, Copy)]
struct Range<D>(D, D);

impl<D: Doubles> Range<D> {
    #[inline(always)]
    fn empty() -> Self {
        Self(D::splat(f64::INFINITY), D::splat(f64::NEG_INFINITY))
    }

    #[inline(always)]
    fn add(&mut self, values: D) {
        *self = Self(self.0.lesser(values), self.1.greater(values));
    }

    #[inline(always)]
    fn ends(self) -> (f64, f64) {
        let ([a, b, c, d], [e, f, g, h]) = (self.0.to_array(), self.1.to_array());
        (lesser(lesser(a, b), lesser(c, d)), greater(greater(e, f), greater(g, h)))
    }
}

impl Beam {
    /// The beam around a packet, or `None` if its rays diverge too much to have a major axis.
    #[inline(always)]
    pub fn around<D: Doubles>(packet: &RayPacket) -> Option<Self> {
        let first = packet.ray(0).direction;
        let axis = first.abs().max_position();
        let sign = 1_f64.copysign(first[axis]);

        let [mut depths, mut cosines, mut reaches] = [Range::<D>::empty(); 3];
        for group in 0..GROUPS {
            depths.add(D::splat(sign).mul(packet.origin[axis].load(group)));
            cosines.add(D::splat(sign).mul(packet.direction[axis].load(group)));
            reaches.add(packet.max.load(group));
        }
        let ((rear, front), (least_cosine, cosine)) = (depths.ends(), cosines.ends());

        let (mut starts, mut slopes) = ([[rear * sign; 3]; 2], [[sign; 3]; 2]);
        for side in [(axis + 1) % 3, (axis + 2) % 3] {
            let [mut start_range, mut slope_range] = [Range::<D>::empty(); 2];
            for group in 0..GROUPS {
                let per_depth = D::splat(sign).mul(packet.inverse[axis].load(group));
                let slope = per_depth.mul(packet.direction[side].load(group));
                let depth = D::splat(sign).mul(packet.origin[axis].load(group)).sub(D::splat(rear));
                start_range.add(packet.origin[side].load::<D>(group).sub(slope.mul(depth)));
                slope_range.add(slope);
            }
            let (least, most) = slope_range.ends();
            (slopes[0][side], slopes[1][side]) = (least - RELATIVE_MARGIN, most + RELATIVE_MARGIN);
            (starts[0][side], starts[1][side]) = start_range.ends();
        }

        let [starts, slopes] = [starts, slopes].map(|[min, max]| Aabb::new(min.into(), max.into()));
        let (lead, reach) = (front - rear, reaches.ends().1);
        let starts = starts.grown((starts.magnitude() + lead) * RELATIVE_MARGIN);
        (least_cosine > 0.0 && slopes.magnitude() <= MAX_SLOPE).then_some(Self {
            axis,
            starts,
            slopes,
            lead,
            cosine,
            reach,
        })
    }

    /// A depth that no ray passes within `distance`.
    #[inline(always)]
    pub fn depth_at(&self, distance: f64) -> f64 {
        (self.lead + distance * self.cosine) * (1.0 + RELATIVE_MARGIN)
    }
}

/// A box whose corners move at constant velocities, prepared for tests against boxes that stand still.
pub struct MovingBox {
    start: Aabb,
    /// The reciprocals of the corners' velocities.
    inverse: Aabb,
}

impl MovingBox {
    #[inline(always)]
    pub fn new(start: Aabb, velocities: &Aabb) -> Self {
        Self { start, inverse: Aabb::new((velocities.min + 0.0).recip(), (velocities.max + 0.0).recip()) }
    }

    /// The times from 0 to `end` at which it touches `bounds`.
    #[inline(always)]
    pub fn span(&self, bounds: &Aabb, end: f64) -> Span {
        // The low corner must be under the box's top, and the high corner over its bottom. Each is true from
        // some time on, or up to some time, by which way the corner moves.
        let low = (bounds.max - self.start.min) * self.inverse.min;
        let high = (bounds.min - self.start.max) * self.inverse.max;
        let (low_falls, high_falls) =
            (self.inverse.min.cmplt(DVec3::ZERO), self.inverse.max.cmplt(DVec3::ZERO));
        let enters =
            [DVec3::select(low_falls, low, DVec3::ZERO), DVec3::select(high_falls, DVec3::ZERO, high)];
        let exits = [DVec3::select(low_falls, DVec3::MAX, low), DVec3::select(high_falls, high, DVec3::MAX)];
        Span {
            enter: enters.iter().flat_map(DVec3::to_array).fold(0.0, greater),
            exit: exits.iter().flat_map(DVec3::to_array).fold(end, lesser),
        }
    }
}
