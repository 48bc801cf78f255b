//! The volume that the rays of a rectangle of pixels sweep out, as convex regions.
//!
//! Under a pinhole lens it is a frustum whose far end is a sphere, and under a parallel lens it is a prism.
//!
//! Under the equal-angle lens its top and bottom are cones of constant pitch, so it need not be convex. It is cut
//! into sectors of yaw, and each is bracketed by two frustums. A shape that touches the outer frustum but not the
//! inner one is tested against the two halves of the sector, which quarters the gap. In a section at one height:
//!
//! ```text
//!     ___________      outer plane
//!     \ .-'''-. /      cone
//!      \-------/       inner plane
//!       \     /
//!        \   /
//!         eye
//! ```

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3};

use super::{Basis, Camera, RayLayout};
use crate::base::convex::ConvexRegion;
use crate::base::math::Aabb;

/// A sector of this many radians is not halved again. Its outer frustum is then within 4e-9 radians of it.
const MIN_SECTOR: f64 = 1.0 / 4096.0;

/// Four quarter turns of yaw, for each of the three spans between poles that a whole turn of pitch can reach into.
const MAX_PIECES: usize = 12;

/// Every point on the ray of a pixel within a closed rectangle.
pub struct PixelVolume<'a> {
    camera: &'a Camera,
    /// Regions that cover the volume. One with no sector is exact.
    pieces: ArrayVec<(ConvexRegion, Option<Sector>), MAX_PIECES>,
}

/// Ranges of angles in radians: at most a quarter turn of yaw, and pitch from pole to pole.
#[derive(Clone, Copy)]
struct Sector {
    yaw: [f64; 2],
    pitch: [f64; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Inner,
    Outer,
}

impl Camera {
    /// The volume of the rectangle with the opposite corners `a` and `b`, which may be equal or off screen.
    pub fn volume(&self, a: DVec2, b: DVec2) -> PixelVolume<'_> {
        let (low, high) = (a.min(b) - self.viewport.center, a.max(b) - self.viewport.center);
        let mut pieces = ArrayVec::new();
        match self.layout {
            RayLayout::Pinhole => pieces.extend(self.frustums(low, high).map(|region| (region, None))),
            RayLayout::Parallel => pieces.push((self.prism(low, high), None)),
            RayLayout::EqualAngle(step) => {
                let piece = |sector| (self.bracket(sector, Bracket::Outer), Some(sector));
                pieces.extend(sectors(low * step, high * step).map(piece).take(MAX_PIECES));
            }
        }
        PixelVolume { camera: self, pieces }
    }

    /// The frustum between two offsets from the middle pixel. Rays that start behind the eye add its mirror image.
    fn frustums(&self, low: DVec2, high: DVec2) -> impl Iterator<Item = ConvexRegion> {
        let Basis { x, y, middle } = self.dual;
        let sides =
            [x - middle * low.x, middle * high.x - x, y - middle * low.y, middle * high.y - y, middle];
        let cone = |sign: f64, radius: f64| {
            let ball = ConvexRegion::ball(self.position, radius);
            sides.iter().fold(ball, |region, &inward| region.cut(inward * sign, 0.0))
        };
        let behind = self
            .near
            .filter(|near| near.distance < 0.0)
            .map(|near| cone(-1.0, f64::INFINITY).cut(near.normal, near.distance).cut(-near.normal, 0.0));
        std::iter::once(self.past_near_plane(cone(1.0, self.far))).chain(behind)
    }

    fn prism(&self, low: DVec2, high: DVec2) -> ConvexRegion {
        let Basis { x, y, middle } = self.dual;
        let start = self.near.map_or((middle, 0.0), |near| (near.normal, near.distance));
        let end = self.far.is_finite().then_some((-middle, -self.far));
        let planes = [(x, low.x), (-x, -high.x), (y, low.y), (-y, -high.y), start].into_iter().chain(end);
        let space = ConvexRegion::ball(self.position, f64::INFINITY);
        planes.fold(space, |region, (inward, least)| region.cut(inward, least))
    }

    /// A frustum that lies within a sector, or one that contains it.
    fn bracket(&self, Sector { yaw, pitch }: Sector, bracket: Bracket) -> ConvexRegion {
        let Basis { x, y: up, middle } = self.basis;
        let (sin, cos) = libm::sincos(yaw[0].midpoint(yaw[1]));
        let (ahead, right) = (middle * cos + x * sin, x * cos - middle * sin);
        let (half_sin, half_cos) = libm::sincos((yaw[1] - yaw[0]) * 0.5);
        // The plane that keeps what is at least `pitch` toward `up`. It passes through the cone's two edges, or is
        // tangent to it between them. The first contains a cone that opens away from the kept side.
        let floor = |up: DVec3, pitch: f64| {
            let (sin, cos) = libm::sincos(pitch);
            let is_through_edges = (sin < 0.0) == (bracket == Bracket::Outer);
            up * cos - ahead * if is_through_edges { sin / half_cos } else { sin }
        };
        let (mid_sin, mid_cos) = libm::sincos(pitch[0].midpoint(pitch[1]));
        let sides = [
            ahead * half_sin + right * half_cos,
            ahead * half_sin - right * half_cos,
            floor(up, pitch[0]),
            floor(-up, -pitch[1]),
            ahead * mid_cos + up * mid_sin,
        ];
        let ball = ConvexRegion::ball(self.position, self.far);
        self.past_near_plane(sides.into_iter().fold(ball, |region, inward| region.cut(inward, 0.0)))
    }

    fn past_near_plane(&self, region: ConvexRegion) -> ConvexRegion {
        match self.near {
            Some(near) => region.cut(near.normal, near.distance.max(0.0)),
            None => region,
        }
    }
}

/// The sectors that cover the angles from `low` to `high`, which hold a yaw and a pitch of any size.
fn sectors(low: DVec2, high: DVec2) -> impl Iterator<Item = Sector> {
    let size = (high - low).min(DVec2::splat(TAU));
    let low = low.map(|angle| libm::remainder(angle, TAU));
    let count = (1..4).find(|&count| size.x <= f64::from(count) * FRAC_PI_2).unwrap_or(4);
    let spans = (-1..=3).filter_map(move |half_turns: i32| {
        let start = low.y - f64::from(half_turns) * PI;
        let (from, to) = (start.max(-FRAC_PI_2), (start + size.y).min(FRAC_PI_2));
        // Past a pole, a ray points to the opposite yaw and its pitch runs backward.
        (from <= to)
            .then(|| if half_turns % 2 == 0 { (low.x, [from, to]) } else { (low.x + PI, [-to, -from]) })
    });
    spans.flat_map(move |(first_yaw, pitch)| {
        let yaw_at = move |index: i32| first_yaw + size.x * f64::from(index) / f64::from(count);
        (0..count).map(move |index| Sector { yaw: [yaw_at(index), yaw_at(index + 1)], pitch })
    })
}

impl PixelVolume<'_> {
    /// For culling: `false` only if the volume misses `bounds`.
    #[inline]
    pub fn may_touch(&self, bounds: &Aabb) -> bool {
        self.pieces.iter().any(|(region, _)| region.may_touch(bounds))
    }

    /// Whether the volume touches a shape, given the shape's own test against a convex region.
    pub fn touches(&self, test: &dyn Fn(&ConvexRegion) -> bool) -> bool {
        let is_confirmed = |sector: &Option<Sector>| sector.is_none_or(|sector| self.refine(sector, test));
        self.pieces.iter().any(|(region, sector)| test(region) && is_confirmed(sector))
    }

    /// Whether a sector touches a shape that its outer frustum touches.
    fn refine(&self, sector: Sector, test: &dyn Fn(&ConvexRegion) -> bool) -> bool {
        let touches = |sector: Sector, bracket| test(&self.camera.bracket(sector, bracket));
        let [from, to] = sector.yaw;
        let mut halves = [[from, from.midpoint(to)], [from.midpoint(to), to]]
            .into_iter()
            .map(|yaw| Sector { yaw, ..sector });
        to - from <= MIN_SECTOR
            || touches(sector, Bracket::Inner)
            || halves.any(|half| touches(half, Bracket::Outer) && self.refine(half, test))
    }
}
