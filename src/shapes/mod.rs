//! The shapes of entities' parts, each with its ray, sweep and silhouette.

mod cast;

pub use cast::{Cast, Contact};
