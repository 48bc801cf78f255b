//! Whether targets can be seen, past the world's blocks and entities and then past the host's own walls.
//!
//! ```text
//! scan          visits candidates best first, until enough are visible
//! samples       chooses the points of one entity to trace to
//! tracer        traces one line in the world, and then asks the host
//! trace_cache   holds the host's requests and answers between calls
//! ```

mod samples;
mod scan;
mod trace_cache;
mod tracer;

pub use samples::{VisiblePoint, are_lock_points_hidden, best_lock_point, visibility};
pub use scan::{Found, first_visible, scan};
pub use trace_cache::{Priority, Sample, Trace, TraceCache};
pub use tracer::{Tracer, Visibility};
