//! Lock-on, aim assist and touch picking: functions of a world and of state that the caller owns.
//!
//! They all choose alike: gather candidates, visit them best first (`order`), and check sight only until
//! enough have passed (`sight`). What the host's own traces have said is kept in a `ledger`.

mod body;
mod trace_cache;
mod best_first;
mod settings;
mod sight;

mod candidates;

mod choose;
mod gesture;
mod switch;

mod lock;

pub mod assist;
pub mod marker;
pub mod rig;
pub mod steer;
pub mod touch;

pub use body::{NO_POINT, aim_point, distance};
pub use choose::{Candidate, check, explain, rank};
pub use gesture::Gesture;
pub use trace_cache::{TraceCache, Trace};
pub use candidates::TargetSearch;
pub use settings::{Gather, Rank, Settings};
pub use sight::Sight;
pub use lock::{Event, Input, Lock, Report, Target, Request};

/// Why an entity is not the target, or why a lock changed. The numbers are the C constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reason {
    #[default]
    None = 0,
    Outranked = 1,
    TooFar = 2,
    TooNear = 3,
    Outside = 4,
    OffScreen = 5,
    Behind = 6,
    Hidden = 7,
    Waiting = 8,
    Filtered = 9,
    Disabled = 10,
    Removed = 11,
    Requested = 12,
    NoTarget = 13,
}

/// A genre, for which each kind of settings has values of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Default,
    Melee,
    Shooter,
    TopDown,
}
