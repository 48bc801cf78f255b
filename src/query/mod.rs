//! Queries: functions of `&World` that allocate nothing.

mod batch;
mod boom;
mod cast;
mod crosshair;
mod eye;
mod filter;
mod frame;
mod hit;
mod line_of_sight;
mod outline;
mod overlap;
mod select;
#[cfg(test)]
mod tests;

pub use batch::closest_of_each;
pub use boom::{boom_by_rays, boom_by_sphere};
pub use cast::{all, any, closest, with_closest};
pub use crosshair::{Crosshair, Pick};
pub use eye::{fluid_at_eye, is_suffocating};
pub use filter::Filter;
pub use frame::{PixelRect, PixelSink, pick_rect};
pub use hit::{Hit, Target};
pub use line_of_sight::{Line, LineOfSight};
pub use outline::{Draw, block_outline, entity_outline, fluid_outline};
pub use overlap::{overlaps, overlaps_any};
pub use select::{Selected, select_rect};
