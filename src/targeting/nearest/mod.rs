//! The visible point of a target that is nearest to the aim, which aim assist, magnetism and touch picking measure to.
//!
//! ```text
//! chart    names each line of sight by two numbers, and finds an entity's point on it or nearest to it
//! fan      the chart of the lines around an aim; `touch` has the chart of a camera's pixels
//! search   finds the edge of one entity's cover
//! ```

mod chart;
mod fan;
mod search;

use std::cell::Cell;
use std::ops::ControlFlow;

pub use chart::{Chart, Spot};
pub use fan::Fan;
pub use search::{Exposure, Samples, exposure};

use super::best_first::{Key, TopKeys};
use super::sight::{self, Found, Tracer, Visibility};

/// The candidate with the least score, once cover has counted.
///
/// A key's score is that of its entity in the open, and `look` gives the true one, which is no less. So this is branch
/// and bound, and it ends at the first candidate if that is in the open.
pub fn best<T>(
    tracer: &mut Tracer<'_>,
    gather: impl Fn(&mut TopKeys<'_>),
    look: impl Fn(&mut Tracer<'_>, &Key) -> Visibility<(f64, T)>,
) -> Found<T> {
    let (least, mut best) = (Cell::new(f64::INFINITY), None);
    let mut least_unknown = f64::INFINITY;
    let look = |tracer: &mut Tracer<'_>, key: &Key| {
        if key.score < least.get() { look(tracer, key) } else { Visibility::Hidden }
    };
    sight::scan(tracer, 1, false, gather, look, |key, seen| {
        if let Visibility::Unknown = seen {
            least_unknown = least_unknown.min(key.score);
        }
        if let Some((score, found)) = seen.visible().filter(|(score, _)| *score < least.get()) {
            least.set(score);
            best = Some(found);
        }
        if least.get() <= key.score { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Found { best, is_sure: least.get() < least_unknown }
}
