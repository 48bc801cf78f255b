//! The rules of a lock, and their presets. `AimcastLockSettings` documents each rule. Angles are in degrees here too.

use crate::blocks::ShapeKind;

/// A genre, for which each kind of settings has values of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Default,
    Melee,
    Shooter,
    TopDown,
}

/// The bits of [`Settings::flags`], which are the C constants.
pub mod flags {
    pub const ALLOW_OFF_SCREEN: u32 = 1;
    pub const ALLOW_BEHIND: u32 = 2;
    pub const IGNORE_SIGHT: u32 = 4;
    pub const NEXT_WHEN_GONE: u32 = 8;
    pub const NEXT_WHEN_LOST: u32 = 16;
    pub const SWITCH_BY_BEARING: u32 = 32;
    pub const PLANAR: u32 = 64;
    pub const STEADY_ANCHOR: u32 = 128;
    pub const PREVIEW: u32 = 256;
    pub const ALL: u32 = 511;
}

/// The volume that a candidate must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gather {
    Cone,
    Sweep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Silhouette,
    Origin,
    First,
    Melee,
    TopDown,
}

/// What look input does during a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockedLook {
    Switches,
    Free,
    Releases,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub flags: u32,
    pub gather: Gather,
    pub rank: Rank,
    pub sight_layers: u32,
    pub sight_shape: ShapeKind,
    pub locked_look: LockedLook,
    pub min_distance: f64,
    pub capture_distance: f64,
    pub break_distance: f64,
    pub close_distance: f64,
    pub cone_angle: f64,
    pub sweep_radius: f64,
    pub distance_weight: f64,
    pub nearness_weight: f64,
    pub pitch_weight: f64,
    pub priority_weight: f64,
    pub stickiness: f64,
    pub grace_time: f64,
    pub switch_threshold: f64,
    pub flick_angle: f64,
    pub switch_angle: f64,
    pub switch_delay: f64,
    pub recenter_time: f64,
}

impl Settings {
    /// The released defaults, in a world where a metre is `meter` long.
    #[inline(always)]
    pub const fn defaults(meter: f64) -> Self {
        Self {
            flags: 0,
            gather: Gather::Cone,
            rank: Rank::Silhouette,
            sight_layers: u32::MAX,
            sight_shape: ShapeKind::Visual,
            locked_look: LockedLook::Switches,
            min_distance: 0.0,
            capture_distance: 20.0 * meter,
            break_distance: 25.0 * meter,
            close_distance: 0.0,
            cone_angle: 45.0,
            sweep_radius: 2.0 * meter,
            distance_weight: 0.0,
            nearness_weight: 6.0,
            pitch_weight: 0.15,
            priority_weight: 10.0,
            stickiness: 2.0,
            grace_time: 1.5,
            switch_threshold: 0.6,
            flick_angle: 8.0,
            switch_angle: 60.0,
            switch_delay: 0.2,
            recenter_time: 0.6,
        }
    }

    pub fn preset(preset: Preset, meter: f64) -> Self {
        use flags::*;
        let defaults = Self::defaults(meter);
        match preset {
            Preset::Default => defaults,
            Preset::Melee => Self {
                flags: NEXT_WHEN_GONE | SWITCH_BY_BEARING | STEADY_ANCHOR | PREVIEW,
                rank: Rank::Melee,
                close_distance: 1.5 * meter,
                switch_angle: 90.0,
                ..defaults
            },
            Preset::Shooter => Self {
                flags: STEADY_ANCHOR | PREVIEW,
                // A homing shot is stopped by glass, so it must not lock through it.
                sight_shape: ShapeKind::Collision,
                locked_look: LockedLook::Free,
                capture_distance: 80.0 * meter,
                break_distance: 100.0 * meter,
                cone_angle: 12.0,
                stickiness: 1.0,
                grace_time: 0.5,
                recenter_time: 0.0,
                ..defaults
            },
            Preset::TopDown => Self {
                flags: PLANAR | ALLOW_BEHIND | NEXT_WHEN_GONE | STEADY_ANCHOR | PREVIEW,
                rank: Rank::TopDown,
                cone_angle: 30.0,
                recenter_time: 0.0,
                ..defaults
            },
        }
    }

    #[inline(always)]
    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    /// The greatest distance of a captured target. A swept sphere reaches past the end of its centre's path.
    pub fn capture_reach(&self) -> f64 {
        match self.gather {
            Gather::Cone => self.capture_distance,
            Gather::Sweep => self.capture_distance + self.sweep_radius,
        }
    }

    /// The distance at which a lock breaks. It is never less than the capture's, or a lock could break as it is made.
    pub fn hold_reach(&self) -> f64 {
        self.break_distance.max(self.capture_reach())
    }

    /// Whether an entity at `distance` is so close to the pawn that its direction cannot rule it out.
    #[inline(always)]
    pub fn is_close(&self, distance: f64) -> bool {
        self.close_distance > 0.0 && distance <= self.close_distance
    }
}
