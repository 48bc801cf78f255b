//! Rays, sweeps and box overlaps against the cells.
//!
//! Two broad phases choose cells, and one narrow phase tests their boxes. A ray takes the cheapest path that
//! can decide it:
//!
//! ```text
//! ray ──> full_cube ── other shapes ──> dda ── too near a cell's edge ──> hierarchy <── sweep, all hits
//!             │                          │                                    │
//!     a miss, or a cube                  └──────────> narrow_phase <──────────┘
//! ```
//!
//! [`vanilla_ray`] stands apart, because it reproduces Minecraft's own algorithm.

mod beam;
mod cast;
mod cursor;
mod dda;
mod full_cube;
mod hierarchy;
mod narrow_phase;
mod overlap;
mod unloaded;
mod vanilla_ray;

pub use beam::Beam;
pub use narrow_phase::{BlockHit, BlockTarget, TieBreak};
pub use overlap::cell_order;
