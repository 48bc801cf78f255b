//! Composition: the yaw, pitch, boom and tilt that frame the pawn and the target. Each is a continuous function of the
//! scene and of the settings, and none has a memory.
//!
//! ```text
//!     From the side                      x target        From above        x target
//!                                  . '                                     |
//!                            . '     dead zone                      pawn O |  the line of sight passes the
//!       camera o - - - - - - - - - - - - - ->  view                      \ |  pawn at `pawn_clearance` radii
//!                ` - . boom                                          boom \|
//!                      ` + pivot                                           o camera
//!       _________________|_ knees ____ floor
//! ```
//!
//! Vectors are from the pivot, with x right, y up and z ahead at yaw 0. Angles are in radians, to the right and upward.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3, Vec2Swizzles, Vec3Swizzles};

use super::Settings;
use crate::targeting::steer::ease;

/// The height of the knees, as a fraction of the pawn's. The camera keeps the pawn on screen from there up.
const KNEES: f64 = 0.25;

/// The pawn stops counting between these ratios of the knees' depth below the boom to the screen's half height there.
/// A camera that is so close was never meant to show them.
const TOO_CLOSE: [f64; 2] = [1.0, 1.6];

/// The sine of the most that the camera swings aside to look past the pawn.
const MAX_SWING: f64 = 0.6;

/// A shoulder offset pulls the line of sight to its own side of the pawn, by this much for an offset as large as the
/// clearance. The sides are 2 apart, so from half the clearance on, the camera stays over its shoulder.
const SHOULDER_PULL: f64 = 4.0;

/// The sine of the bearing within which a new target is on neither side.
const STRAIGHT_AHEAD: f64 = 0.005;

/// The most that yaw leads a target.
const MAX_LEAD: f64 = 0.7;

/// The fraction of the safe part of the screen that the boom makes the pawn and the target span.
const FILL: f64 = 0.85;

/// The geometry of one frame that every goal shares.
pub struct Framing<'a> {
    settings: &'a Settings,
    /// The pawn's feet.
    feet: DVec3,
    /// The tangents of half the field of view.
    extent: DVec2,
    /// The tangent of the angle from the middle of the screen to its top margin.
    safe: f64,
    /// The same for the dead zone.
    dead: f64,
}

/// The direction of `yaw` on the ground, as (x, z).
pub fn heading(yaw: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(yaw);
    DVec2::new(sin, cos)
}

/// The signed angle from one vector to another, in a plane whose x is ahead and whose y is up.
fn angle(from: DVec2, to: DVec2) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to))
}

/// `numerator` over `denominator`, limited to `most` either way. Zero over zero is zero.
fn limited_ratio(numerator: f64, denominator: f64, most: f64) -> f64 {
    if numerator == 0.0 { 0.0 } else { (numerator / denominator).clamp(-most, most) }
}

impl<'a> Framing<'a> {
    pub fn new(settings: &'a Settings, feet: DVec3) -> Self {
        let extent = settings.half_extent();
        let safe = extent.y * (1.0 - settings.screen_margin);
        Self { settings, feet, extent, safe, dead: safe.min(extent.y * settings.dead_zone) }
    }

    fn knee_height(&self) -> f64 {
        self.feet.y + KNEES * self.settings.pawn_height
    }

    /// From 0 to 1: how much it matters to keep the pawn on screen, from the end of `boom`.
    fn pawn_weight(&self, boom: f64) -> f64 {
        let depth = (self.settings.shoulder.y - self.knee_height()).abs();
        let too_close = ease(depth, TOO_CLOSE.map(|ratio| ratio * boom * self.extent.y));
        self.settings.pawn_weight * (1.0 - too_close)
    }

    /// The boom that fits both the knees and a `target` at (ahead, up) on screen, for a camera near the floor.
    pub fn boom(&self, target: DVec2, rest: f64) -> f64 {
        let half_span = FILL * self.safe;
        let cotangent = (1.0 - half_span * half_span) / (2.0 * half_span);
        let needed = (target.y - self.knee_height()).max(0.0) * cotangent - target.x;
        rest + (needed.min(self.settings.max_boom) - rest).max(0.0) * self.pawn_weight(rest)
    }

    /// How far the camera may go below the pivot, apart from its shoulder offset.
    pub fn headroom(&self) -> f64 {
        (self.settings.shoulder.y.min(0.0) - self.feet.y - self.settings.floor_clearance).max(0.0)
    }

    /// The highest pitch at which the end of `boom` is no more than `drop` below the pivot.
    pub fn pitch_for_drop(boom: f64, drop: f64) -> f64 {
        if boom <= drop { FRAC_PI_2 } else { libm::asin(drop / boom) }
    }

    /// The pitch nearest to `pitch` that is within the limits, and keeps the end of `boom` above the floor.
    pub fn allowed_pitch(&self, pitch: f64, boom: f64) -> f64 {
        let [lowest, highest] = self.settings.pitch_range();
        let pitch = pitch.clamp(lowest, highest);
        if pitch > 0.0 { pitch.min(Self::pitch_for_drop(boom, self.headroom())) } else { pitch }
    }

    pub fn rest_pitch(&self) -> f64 {
        -self.settings.rest_look_down.to_radians()
    }

    /// The orbit's pitch that is nearest to its rest, of those that show a `target` at (ahead, up) in the dead zone.
    pub fn pitch(&self, target: DVec2, boom: f64) -> f64 {
        let camera = DVec2::new(-boom, self.settings.shoulder.y);
        let rest = self.rest_pitch();
        let at_rest = heading(-rest).yx().rotate(target);
        let seen = at_rest - camera;
        if seen.y.abs() <= self.dead * seen.x && self.dead * at_rest.y.abs() <= at_rest.x {
            return rest;
        }

        // Pitch keeps the target's distance from the pivot, so it meets an edge of the dead zone on that circle.
        let elevation = libm::atan2(target.y, target.x);
        let pitch_at_edge = |slope: f64| {
            let edge = DVec2::new(1.0, slope).normalize();
            let nearest = camera.reject_from_normalized(edge);
            let along = (target.length_squared() - nearest.length_squared()).max(0.0).sqrt();
            elevation - angle(DVec2::X, nearest + edge * along)
        };
        let pitch = rest.max(pitch_at_edge(self.dead)).min(pitch_at_edge(-self.dead));
        // A target at the pivot has no elevation.
        let radius = self.settings.pawn_radius;
        rest + (pitch - rest) * ease(target.length(), [radius, 2.0 * radius])
    }

    /// How far from the pawn's axis the line of sight to the target should pass.
    fn clearance(&self) -> f64 {
        self.settings.pawn_clearance * self.settings.pawn_radius
    }

    /// The side of the pawn on which a new `target` shows: 1 for the right and -1 for the left, or `last` for one that
    /// is straight ahead. No setting has a say, so none can make the result jump.
    pub fn first_side(target: DVec3, heading: DVec2, last: f64) -> f64 {
        let aside = target.xz().perp_dot(heading);
        if aside.abs() > STRAIGHT_AHEAD * target.xz().length() { 1f64.copysign(aside) } else { last }
    }

    /// The side on which the line of sight to `target` passes the pawn, with hysteresis about `last`.
    pub fn side(&self, target: DVec3, heading: DVec2, boom: f64, last: f64) -> f64 {
        let camera = -heading * boom;
        let sight = target.xz() - camera;
        let passes = sight.perp_dot(self.feet.xz() - camera);
        // The band covers the pull of the shoulder, which must not change the side by itself.
        let band = 0.1 * self.clearance() + SHOULDER_PULL * self.settings.shoulder.x.abs();
        if passes.abs() > band * sight.length() { 1f64.copysign(passes) } else { last }
    }

    /// The yaw that centres `target`, or looks past the pawn on `side` if the pawn would cover it.
    pub fn yaw(&self, target: DVec3, pitch: f64, boom: f64, side: f64) -> f64 {
        let Settings { shoulder, pawn_height, pawn_radius, .. } = *self.settings;
        let (distance, (sin, cos)) = (target.xz().length(), libm::sincos(pitch));
        let (back, height) = (boom * cos, shoulder.y * cos - boom * sin);

        // There is no need to look past a pawn that the line of sight passes over, or that the camera is inside.
        let height_at_pawn = height + (target.y - height) * limited_ratio(back, back + distance, 1.0);
        let over_head = height_at_pawn - (self.feet.y + pawn_height);
        let need = (1.0 - ease(over_head, [0.0, 2.0 * pawn_radius])) * ease(back, [0.0, 6.0 * pawn_radius]);

        let pawn_aside = self.feet.xz().perp_dot(target.xz().normalize_or_zero());
        let most = (2.0 * self.clearance()).min(0.5 * self.extent.x * back);
        let [left, right] = [-1.0, 1.0]
            .map(|side| side * (side * (pawn_aside - shoulder.x) + self.clearance()).max(0.0).min(most));
        let side = (side + limited_ratio(SHOULDER_PULL * shoulder.x, self.clearance(), 2.0)).clamp(-1.0, 1.0);
        let shift = (left + (right - left) * 0.5 * (side + 1.0)) * need;

        // The swing has two parts: the toe-in that centres the target, and what shifts the line of sight at the pawn.
        let centring = limited_ratio(shoulder.x, distance, MAX_SWING);
        let passing = limited_ratio(shift * (back + distance), back * distance, MAX_SWING);
        libm::atan2(target.x, target.z) - libm::asin((centring + passing).clamp(-MAX_SWING, MAX_SWING))
    }

    /// How far the bearing of `target` turns in `time` at its present rate, softly limited.
    pub fn lead(target: DVec3, velocity: DVec3, time: f64) -> f64 {
        let swept = velocity.xz().perp_dot(target.xz()) * time;
        let squared = target.xz().length_squared();
        limited_ratio(swept, DVec2::new(squared, swept / MAX_LEAD).length(), MAX_LEAD)
    }

    /// The least tilt that shows a `target` at (ahead, up) in the dead zone. The pawn's knees come before the dead
    /// zone, and the target's staying on screen comes before the knees.
    ///
    /// The camera is at `camera` and the orbit looks along `axis`, both in that same plane.
    pub fn tilt(&self, target: DVec2, heading: DVec2, camera: DVec2, axis: DVec2) -> f64 {
        // The tilts that put a point at a slope above the middle of the screen, and below it.
        let at_slope = |point: DVec2, slope: f64| angle(axis.rotate(DVec2::new(1.0, slope)), point - camera);
        let nearest_within = |tilt: f64, point: DVec2, slope: f64| {
            let seen = DVec2::new(axis.dot(point - camera), axis.perp_dot(point - camera));
            if tilt == 0.0 && seen.y.abs() <= slope * seen.x {
                return 0.0;
            }
            tilt.max(at_slope(point, slope)).min(at_slope(point, -slope))
        };
        let knees = DVec2::new(self.feet.xz().dot(heading), self.knee_height());
        let for_target = nearest_within(0.0, target, self.dead);
        let for_pawn = nearest_within(for_target, knees, self.safe);
        let tilt = for_target + (for_pawn - for_target) * self.pawn_weight(camera.length());
        if tilt == for_target {
            tilt
        } else {
            nearest_within(tilt, target, 0.5 * (self.safe + self.extent.y))
        }
    }
}
