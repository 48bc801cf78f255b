//! Queries: functions of `&World` that allocate nothing.

mod batch;
mod cast;
mod filter;
mod frame;
mod hit;

pub use batch::closest_of_each;
pub use cast::{all, any, closest};
pub use filter::Filter;
pub use frame::{PixelRect, pick_rect};
pub use hit::{Hit, Target};
