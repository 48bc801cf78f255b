//! The rules of a lock. `AimcastLockSettings` documents each; angles here are in degrees too.

/// What a candidate must be touched by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gather {
    /// A cone about the view, with this angle from its axis.
    Cone(f64),
    /// A sphere of this radius, swept from the pawn along the view.
    Sweep(f64),
}

impl Default for Gather {
    fn default() -> Self {
        Self::Cone(0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rank {
    #[default]
    Silhouette,
    Origin,
    First,
}

/// The default has every option off and every number zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub gather: Gather,
    pub rank: Rank,
    pub allows_off_screen: bool,
    pub allows_behind: bool,
    pub ignores_sight: bool,
    pub next_when_gone: bool,
    pub next_when_lost: bool,
    pub sight_layers: u32,
    pub min_distance: f64,
    pub capture_distance: f64,
    pub break_distance: f64,
    pub distance_weight: f64,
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
    /// The farthest that a captured target can be: a swept sphere reaches past its centre's travel.
    pub fn capture_reach(&self) -> f64 {
        match self.gather {
            Gather::Cone(_) => self.capture_distance,
            Gather::Sweep(radius) => self.capture_distance + radius,
        }
    }

    /// Where a lock breaks. Never within the reach of a capture, or a lock could break as it is made.
    pub fn hold_reach(&self) -> f64 {
        self.break_distance.max(self.capture_reach())
    }
}
