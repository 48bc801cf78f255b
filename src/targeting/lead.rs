//! Leading a shot: where to aim a projectile so that it meets a moving target.
//!
//! In the frame that falls with the projectile, the shots of every direction lie on a sphere that grows at the launch
//! speed, and the target follows a parabola. A shot hits at each time `t` when the target is on that sphere:
//!
//! ```text
//! |offset + velocity t - gravity t² / 2| = speed t
//! ```
//!
//! Squared, that is a quartic in `t`. Its closed form loses digits when gravity is weak, and iterating on the flight
//! time finds only one root and diverges for a fast target. So the roots are isolated by those of the derivatives,
//! between which a polynomial is monotonic, and bisected (Rolle's theorem).

use glam::DVec3;

use super::body::{self, NO_POINT};
use crate::base::math;
use crate::entities::EntityRef;

/// The span of flight times that is searched, in seconds. The fourth power of either end is a normal number, so no
/// answer depends on whether the host flushes denormals.
const SHORTEST_FLIGHT: f64 = 1e-30;
const LONGEST_FLIGHT: f64 = 1e6;

/// The fraction by which a shot may fall short. It keeps rounding from losing the double root at the very end of the
/// range.
const ROUNDING: f64 = 1e-14;

/// Which solution to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arc {
    /// The earliest meeting.
    Low,
    /// The latest meeting.
    High,
}

/// A projectile without drag. `AimcastLeadDesc` documents each field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    pub origin: DVec3,
    pub speed: f64,
    pub gravity: DVec3,
    pub inherited_velocity: DVec3,
    pub max_time: f64,
    pub arc: Arc,
}

/// A point that moves at a constant velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub position: DVec3,
    pub velocity: DVec3,
}

impl Mover {
    /// An entity's lock point, or its anchor for [`NO_POINT`]. `None` if there is no such point.
    pub fn of(entity: EntityRef<'_>, point: u32) -> Option<Self> {
        let position = if point == NO_POINT { entity.anchor() } else { body::aim_point(entity, point)? };
        Some(Self { position, velocity: entity.velocity() })
    }
}

/// A shot that meets its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lead {
    /// The unit direction to fire in.
    pub direction: DVec3,
    /// The projectile's velocity at launch, with what it inherits.
    pub velocity: DVec3,
    pub time: f64,
    /// Where they meet.
    pub point: DVec3,
}

/// The shot that meets `target`, or `None` if it is out of range. Every direction meets a target at the muzzle, and
/// `fallback` is the one that is given.
pub fn solve(projectile: &Projectile, target: Mover, fallback: DVec3) -> Option<Lead> {
    let Projectile { origin, speed, gravity, inherited_velocity, max_time, arc } = *projectile;
    let (offset, velocity, fall) =
        (target.position - origin, target.velocity - inherited_velocity, gravity * -0.5);
    let path = |time: f64| offset + (velocity + fall * time) * time;
    let shortfall = |time: f64| path(time).length() - speed * time * (1.0 + ROUNDING);

    // The quartic's coefficients of t to t⁴. Its own roots come from `shortfall`, which cancels fewer digits.
    let c1 = 2.0 * offset.dot(velocity);
    let c2 = velocity.length_squared() + 2.0 * offset.dot(fall) - speed * speed;
    let (c3, c4) = (2.0 * velocity.dot(fall), fall.length_squared());
    let meetings = Roots::default()
        .refine(|t| 6.0 * c3 + 24.0 * c4 * t)
        .refine(|t| 2.0 * c2 + (6.0 * c3 + 12.0 * c4 * t) * t)
        .refine(|t| c1 + (2.0 * c2 + (3.0 * c3 + 4.0 * c4 * t) * t) * t)
        .refine(shortfall);

    let at_muzzle = (offset.length() <= speed * SHORTEST_FLIGHT).then_some(0.0);
    let mut times = at_muzzle.into_iter().chain(meetings.iter());
    let time = match arc {
        Arc::Low => times.next(),
        Arc::High => times.next_back(),
    };
    let time = time.filter(|&time| time <= max_time)?;
    let direction = math::unit(path(time)).unwrap_or(fallback);
    let point = target.position + target.velocity * time;
    Some(Lead { direction, velocity: direction * speed + inherited_velocity, time, point })
}

/// The times at which a polynomial changes its sign, in order.
#[derive(Default)]
struct Roots {
    times: [f64; 4],
    count: usize,
}

impl Roots {
    fn iter(&self) -> impl DoubleEndedIterator<Item = f64> {
        self.times[..self.count].iter().copied()
    }

    /// The roots of a function that changes its sign at most once between any two of these.
    fn refine(&self, function: impl Fn(f64) -> f64) -> Self {
        let is_positive = |time: f64| function(time) > 0.0;
        let (mut roots, mut start) = (Self::default(), SHORTEST_FLIGHT);
        for end in self.iter().chain([LONGEST_FLIGHT]) {
            if is_positive(start) != is_positive(end) {
                roots.times[roots.count] = bisect(start, end, is_positive);
                roots.count += 1;
            }
            start = end;
        }
        roots
    }
}

/// The first number after `start` at which `test` gives what it does at `end`. Positive numbers are ordered as their
/// bits are, so halving the span of bits ends within 64 steps, however many orders of magnitude it covers.
fn bisect(start: f64, end: f64, test: impl Fn(f64) -> bool) -> f64 {
    let (mut low, mut high, wanted) = (start.to_bits(), end.to_bits(), test(end));
    while high - low > 1 {
        let middle = low.midpoint(high);
        (low, high) = if test(f64::from_bits(middle)) == wanted { (low, middle) } else { (middle, high) };
    }
    f64::from_bits(high)
}
