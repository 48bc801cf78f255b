//! The five shapes of entities' parts, each with its ray cast, sweep, overlap and silhouette.
//!
//! A [`Shape`] is shared and immutable. A [`ShapeInstance`] adds a scale and a pose, and transforms each query into the
//! shape's local frame, where the coordinates are small however far away the part is.

mod cast;
mod geometry;
mod round;
mod segment;
mod silhouette;
mod triangle;

mod quickhull;

mod capsule;
mod cuboid;
mod hull;
mod mesh;
mod sphere;

mod instance;
mod mesh_rays;
mod shape;

#[cfg(test)]
mod tests;

pub use cast::{Cast, Contact};
pub use cuboid::cast_box;
pub use geometry::Draw;
pub use instance::{ShapeInstance, Silhouette};
pub use mesh_rays::MeshRays;
pub use shape::Shape;
