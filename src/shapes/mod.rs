//! The shapes of entities' parts, each with its ray, sweep and silhouette.
//!
//! A [`Shape`] is shared and never changes. [`ShapeInstance`] gives one a scale and a pose, and takes each
//! question to the shape's own frame, where the numbers are small however far away the part is.

mod cast;
mod geometry;
mod round;
mod segment;
mod silhouette;

mod quickhull;

mod capsule;
mod cuboid;
mod hull;
mod mesh;
mod sphere;

mod instance;
mod shape;

#[cfg(test)]
mod tests;

pub use cast::{Cast, Contact};
pub use cuboid::cast_box;
pub use geometry::Draw;
pub use instance::{ShapeInstance, Silhouette};
pub use shape::Shape;
