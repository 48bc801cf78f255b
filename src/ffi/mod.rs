//! The C ABI, and cbindgen's only input: the comments on what is public here become the header's.
//!
//! An export checks, converts and delegates. Its plumbing is in `guard` (statuses and panics),
//! `worlds` (handles and locks), `pointers` (the caller's memory) and `check` (numbers and flags).
//!
//! # Safety
//!
//! Every unsafe export has the same contract: each pointer is null or valid for the size or count that
//! goes with it, and no other thread changes that memory during the call.

#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above and atop the header")]

mod check;
mod fair_lock;
mod guard;
mod pointers;
mod worlds;

// The header lists these in this order. Blank lines keep rustfmt from sorting them.
mod library;

mod types;

mod world;

mod block;

mod vanilla;

mod block_info;

mod cell;

mod shape;

mod entity_desc;

mod entity;

mod entity_move;

mod camera;

mod filter;

mod hit;

mod cast;

mod pixel;

mod crosshair;

mod outline;

mod overlap;

mod boom;

mod sight;

mod lock_player;

mod lock_settings;

mod lock_choose;

mod lock_state;

mod lock_update;

mod lock_marker;

mod steer;

mod assist;

mod touch;

#[cfg(feature = "jni")]
pub(crate) use guard::guard;

pub use assist::*;
pub use block::*;
pub use block_info::*;
pub use boom::*;
pub use camera::*;
pub use cast::*;
pub use cell::*;
pub use crosshair::*;
pub use entity::*;
pub use entity_desc::*;
pub use entity_move::*;
pub use filter::*;
pub use hit::*;
pub use library::*;
pub use lock_choose::*;
pub use lock_marker::*;
pub use lock_player::*;
pub use lock_settings::*;
pub use lock_state::*;
pub use lock_update::*;
pub use outline::*;
pub use overlap::*;
pub use pixel::*;
pub use shape::*;
pub use sight::*;
pub use steer::*;
pub use touch::*;
pub use types::*;
pub use vanilla::*;
pub use world::*;
