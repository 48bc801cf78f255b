//! The C ABI, and cbindgen's only input: the comments on what is public here become the header's.
//!
//! An export checks, converts and delegates. Its plumbing is in `support`: `guard` (statuses and panics),
//! `registry` (handles and locks), `pointers` (the caller's memory) and `check` (numbers and flags).
//!
//! # Safety
//!
//! Every unsafe export has the same contract: each pointer is null or valid for the size or count that
//! goes with it, and no other thread changes that memory during the call.

#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above and atop the header")]

mod blocks;
mod camera;
mod entities;
mod queries;
mod support;
mod targeting;
mod world;

#[cfg(feature = "jni")]
pub(crate) use support::guard::guard;

pub use blocks::*;
pub use camera::*;
pub use entities::*;
pub use queries::*;
pub use support::*;
pub use targeting::*;
pub use world::*;
