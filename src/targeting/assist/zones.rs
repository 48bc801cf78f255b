//! How far the assist reaches and how strong it is, under one frame's lens and input.

use super::{Input, Settings};
use crate::targeting::steer::ease;
use crate::targeting::{self, Aim};
use crate::world::World;

/// A runner crosses a near or a magnified view faster than a player can react, and would leave a zone that is fixed on
/// the screen. So with tracking, a viewport's height counts as at least this many metres at the target's distance.
const MIN_HEIGHT_METERS: f64 = 22.0;
/// That stops at this many radians, or a target at arm's length would hold the whole view.
const MAX_GROWN_HEIGHT: f64 = 3.0;

/// Tracking carries the aim along with the favourite, so a wrong one could be kept for good. A player who is this many
/// metres nearer to another enemy means the other.
const MAX_STICKINESS: f64 = 1.0;

pub struct Zones<'a> {
    settings: &'a Settings,
    meter: f64,
    /// The radians that a viewport's height stands for at the crosshair. It is 1 for the player's own aim.
    pub lens_height: f64,
    grows_when_near: bool,
    range: f64,
    /// In degrees, during a snap.
    snap_angle: Option<f64>,
    /// The strength at the hip or down the sights.
    max_strength: f64,
}

impl<'a> Zones<'a> {
    pub fn new(settings: &'a Settings, aim: &Aim<'_>, input: &Input, meter: f64) -> Self {
        let camera = if aim.is_own { None } else { aim.camera() };
        let height = camera.map(|camera| {
            2.0 * camera.viewport.half.y / camera.pixels_per_unit(camera.position + camera.forward)
        });
        let zoom =
            height.map_or(1.0, |height| 2.0 * libm::tan(0.5 * settings.range_fov.to_radians()) / height);
        let Input { dt, aiming, aiming_time, .. } = *input;
        // A snap with no length takes the first frame.
        let is_snap_time =
            dt > 0.0 && aiming_time > 0.0 && (aiming_time <= dt || aiming_time - dt < settings.snap_time);
        let Settings { hip_strength, aimed_strength, snap_angle, .. } = *settings;
        Self {
            settings,
            meter,
            lens_height: height.unwrap_or(1.0),
            grows_when_near: height.is_some() && settings.tracking > 0.0,
            range: settings.max_distance * zoom.max(1.0),
            snap_angle: (is_snap_time && snap_angle > 0.0).then_some(snap_angle),
            max_strength: hip_strength + (aimed_strength - hip_strength) * aiming.min(1.0),
        }
    }

    /// The radians that a viewport's height stands for, for a target at `distance`.
    pub fn height(&self, distance: f64) -> f64 {
        match self.grows_when_near {
            true => (MIN_HEIGHT_METERS * self.meter / distance).min(MAX_GROWN_HEIGHT).max(self.lens_height),
            false => self.lens_height,
        }
    }

    /// The degrees within which a target at `distance` is taken.
    pub fn reach(&self, distance: f64) -> f64 {
        self.outer_angle(distance).max(self.snap_angle.unwrap_or(0.0))
    }

    /// How candidates are gathered and scored.
    pub fn rules(&self, world: &World, input: &Input) -> targeting::Settings {
        let favorite = world.entities.get(input.stance.favorite).filter(|_| self.settings.tracking > 0.0);
        let distance = favorite.map(|favorite| favorite.anchor().distance(input.stance.pawn));
        let stickiness = self.settings.stickiness * self.outer_angle(distance.unwrap_or(f64::INFINITY));
        let most = distance.map(|distance| libm::atan2(MAX_STICKINESS * self.meter, distance).to_degrees());
        targeting::Settings {
            cone_angle: self.reach(0.0),
            capture_distance: self.range,
            break_distance: self.range,
            priority_weight: self.settings.priority_weight,
            stickiness: stickiness.min(most.unwrap_or(stickiness)),
            ..targeting::Settings::defaults(self.meter)
        }
    }

    /// The strength on a target whose visible part is `angle` radians from the aim.
    pub fn strength(&self, angle: f64, distance: f64) -> f64 {
        let Settings { inner_zone, outer_zone, range_fade, .. } = *self.settings;
        let zones = [inner_zone, outer_zone].map(|zone| libm::atan(zone * self.height(distance)));
        let fade = if self.range.is_finite() {
            ease(distance, [self.range * (1.0 - range_fade), self.range])
        } else {
            0.0
        };
        (1.0 - ease(angle, zones)) * (1.0 - fade) * self.max_strength
    }

    /// Whether the view snaps to a target whose visible part is `angle` radians from the aim.
    pub fn snaps(&self, angle: f64) -> bool {
        self.snap_angle.is_some_and(|most| angle.to_degrees() <= most)
    }

    fn outer_angle(&self, distance: f64) -> f64 {
        libm::atan(self.settings.outer_zone * self.height(distance)).to_degrees()
    }
}
