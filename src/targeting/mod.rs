//! Lock-on, aim assist and touch picking: functions of a world and of state that the caller owns.
//!
//! They all choose in the same way. `candidates` gathers the entities near the player's `aim` and scores them,
//! `best_first` visits them in order of score, and `sight` traces only until enough have been found visible.

mod aim;
mod best_first;
mod body;
mod candidates;
mod choose;
mod cone;
mod lock;
mod nearest;
mod reason;
mod score;
mod settings;
mod sight;

pub mod assist;
pub mod lead;
pub mod magnetism;
pub mod marker;
pub mod rig;
pub mod steer;
pub mod touch;

pub use aim::{Aim, Stance};
pub use body::{ANCHOR_POINT, NO_POINT, aim_point};
pub use candidates::TargetSearch;
pub use choose::{Candidate, check, explain, rank};
pub use lock::{Event, Input, Lock, Press, Report, Target, action};
pub use reason::Reason;
pub use settings::{Gather, LockedLook, Preset, Rank, Settings, flags};
pub use sight::{Trace, TraceCache, Tracer};
