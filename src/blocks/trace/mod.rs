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
//! The 64 rays of a tile of pixels share a third broad phase, [`slices`], and a narrow phase in SIMD lanes, [`packet`].
//! [`vanilla_ray`] stands apart, because it reproduces Minecraft's own algorithm.

mod cast;
mod cursor;
mod dda;
mod full_cube;
mod hierarchy;
mod narrow_phase;
mod overlap;
mod packet;
mod place;
mod slices;
mod unloaded;
mod vanilla_ray;

pub use narrow_phase::{BlockHit, BlockTarget, TieBreak};
pub use overlap::cell_order;
pub use packet::{PacketAnswer, PacketTrace};
