//! The build script's modules, which turn `src/ffi` into `aimcast.h` and `aimcast.json`.
//!
//! ```text
//! src/ffi --+-- cbindgen (declarations) ----+
//!           |                               +-- description, roles, layout --> aimcast.json
//!           +-- source (modules) -- topics -+                  |
//!                                                           header ----------> aimcast.h
//! ```

pub mod description;
pub mod header;
mod layout;
mod model;
mod roles;
pub mod source;
pub mod topics;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
