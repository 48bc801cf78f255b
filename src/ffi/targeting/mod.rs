//! The exports for lock-on, steering, aim assist and touch picking.

pub(super) mod assist;
pub(super) mod assist_settings;
pub(super) mod choose;
pub(super) mod lead;
pub(super) mod marker;
pub(super) mod player;
pub(super) mod preset;
pub(super) mod rig;
pub(super) mod rig_settings;
mod search;
pub(super) mod settings;
pub(super) mod sight;
pub(super) mod state;
pub(super) mod steer;
pub(super) mod touch;
pub(super) mod update;

pub use assist::*;
pub use assist_settings::*;
pub use choose::*;
pub use lead::*;
pub use marker::*;
pub use player::*;
pub use preset::*;
pub use rig::*;
pub use rig_settings::*;
pub use settings::*;
pub use sight::*;
pub use state::*;
pub use steer::*;
pub use touch::*;
pub use update::*;
