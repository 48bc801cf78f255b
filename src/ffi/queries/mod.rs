//! The exports for rays, sweeps, pixel picks, overlaps and outlines.

pub(super) mod boom;
pub(super) mod cast;
pub(super) mod cell_boxes;
pub(super) mod closest_point;
pub(super) mod crosshair;
pub(super) mod filter;
pub(super) mod hit;
pub(super) mod line_of_sight;
pub(super) mod outline;
pub(super) mod overlap;
pub(super) mod pixel;
pub(super) mod select;

pub use boom::*;
pub use cast::*;
pub use cell_boxes::*;
pub use closest_point::*;
pub use crosshair::*;
pub use filter::*;
pub use hit::*;
pub use line_of_sight::*;
pub use outline::*;
pub use overlap::*;
pub use pixel::*;
pub use select::*;
