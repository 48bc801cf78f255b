//! Clusters items into small, compact groups by recursive SAH splits, as a mesh needs for its meshlets.

use super::bounds::Anchor;
use super::sah::{self, PrimitiveRef};
use crate::base::error::Result;
use crate::base::math::Aabb;
use crate::base::memory;

/// Deeper than this, groups are split at the median and not by the SAH, so that skewed input cannot take quadratic
/// time.
const MAX_SAH_DEPTH: usize = 48;

/// Offers the items from 0 to `count - 1` to `take` in groups of at most `MOST`, in spatial order. A group for which
/// `take` returns `false` is split in two, so it must accept a group of one.
pub fn cluster<const MOST: usize>(
    count: u32,
    bounds_of: impl Fn(u32) -> Aabb,
    mut take: impl FnMut(&[u32]) -> Result<bool>,
) -> Result<()> {
    let anchor = Anchor::near(bounds_of(0).center());
    let primitive = |item| PrimitiveRef::of_item(item, &bounds_of(item), anchor);
    let mut primitives = memory::collect((0..count).map(primitive))?;
    let mut waiting = memory::collect([(primitives.as_mut_slice(), 0)])?;
    while let Some((run, depth)) = waiting.pop() {
        if run.len() <= MOST {
            let mut items = [0; MOST];
            items.iter_mut().zip(&*run).for_each(|(item, primitive)| *item = primitive.link.number());
            if take(&items[..run.len()])? {
                continue;
            }
        }
        let cut = if depth < MAX_SAH_DEPTH { sah::by_sah } else { sah::at_median };
        let at = cut(run).at;
        let (first, second) = run.split_at_mut(at);
        memory::push(&mut waiting, (second, depth + 1))?;
        memory::push(&mut waiting, (first, depth + 1))?;
    }
    Ok(())
}
