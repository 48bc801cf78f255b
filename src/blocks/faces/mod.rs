//! What follows from a block's boxes alone: support, occlusion and the edges of its outline.

mod coverage;
mod edges;
mod occlusion;
mod support;

pub use coverage::SEAM;
pub use edges::union_edges;
pub use support::Support;
