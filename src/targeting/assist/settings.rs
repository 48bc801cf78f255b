//! The settings of aim assist and magnetism, and their presets.

use crate::targeting::Preset;

/// The bits of [`Settings::flags`], which are the C constants.
pub mod flags {
    pub const FREE_ON_BODY: u32 = 1;
    pub const PLANAR: u32 = 2;
    pub const ALL: u32 = 3;
}

/// `AimcastAssistSettings` documents each field. Angles are in degrees here too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub flags: u32,
    pub sight_layers: u32,
    pub max_distance: f64,
    pub range_fade: f64,
    pub range_fov: f64,
    pub inner_zone: f64,
    pub outer_zone: f64,
    pub hip_strength: f64,
    pub aimed_strength: f64,
    pub slowdown: f64,
    pub tracking: f64,
    pub pull: f64,
    pub max_pull_speed: f64,
    pub attraction: f64,
    pub stickiness: f64,
    pub priority_weight: f64,
    pub snap_angle: f64,
    pub snap_time: f64,
    pub bend_angle: f64,
}

impl Settings {
    /// The released defaults, in a world where a metre is `meter` long.
    pub const fn defaults(meter: f64) -> Self {
        Self {
            flags: 0,
            sight_layers: u32::MAX,
            max_distance: 60.0 * meter,
            range_fade: 0.0,
            range_fov: 0.0,
            inner_zone: 0.01,
            outer_zone: 0.06,
            hip_strength: 1.0,
            aimed_strength: 1.0,
            slowdown: 0.4,
            tracking: 0.0,
            pull: 4.0,
            max_pull_speed: 0.2,
            attraction: 0.0,
            stickiness: 0.25,
            priority_weight: 0.0,
            snap_angle: 0.0,
            snap_time: 0.15,
            bend_angle: 1.0,
        }
    }

    pub fn preset(preset: Preset, meter: f64) -> Self {
        let defaults = Self::defaults(meter);
        match preset {
            Preset::Default => defaults,
            Preset::Melee => Self {
                flags: flags::FREE_ON_BODY,
                max_distance: 30.0 * meter,
                range_fade: 0.25,
                tracking: 0.3,
                priority_weight: 3.0,
                ..defaults
            },
            Preset::Shooter => Self {
                flags: flags::FREE_ON_BODY,
                max_distance: 70.0 * meter,
                range_fade: 0.25,
                range_fov: 60.0,
                tracking: 0.35,
                pull: 5.9,
                stickiness: 0.8,
                priority_weight: 1.0,
                snap_angle: 8.0,
                snap_time: 0.12,
                ..defaults
            },
            Preset::TopDown => Self {
                flags: flags::FREE_ON_BODY | flags::PLANAR,
                max_distance: 25.0 * meter,
                range_fade: 0.2,
                inner_zone: 0.1,
                outer_zone: 0.3,
                slowdown: 0.3,
                tracking: 0.3,
                max_pull_speed: 1.0,
                attraction: 1.0,
                stickiness: 0.05,
                priority_weight: 3.0,
                bend_angle: 3.0,
                ..defaults
            },
        }
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}
