//! Tells a game what the player is pointing at and what to lock on to.
//!
//! The product is the C ABI in [`ffi`], which `include/aimcast.h` declares. Nothing else is public.
//! `docs/architecture.md` says what each module holds, and which others it may use.

#![deny(unsafe_code)]

#[macro_use]
mod base;

mod bvh;

mod camera;
mod shapes;

mod blocks;
mod entities;

mod vanilla;
mod world;

mod query;

mod targeting;

#[allow(unsafe_code)]
pub mod ffi;

#[cfg(feature = "jni")]
#[allow(unsafe_code)]
mod jni;

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
#[allow(unsafe_code)]
mod wasm;
