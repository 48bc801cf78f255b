//! Which entities a query may see.

use super::EntityRef;

/// An entity's flags.
pub mod flags {
    pub const TARGETABLE: u32 = 1;
    pub const PICKABLE: u32 = 2;
    pub const BLOCKS_SIGHT: u32 = 4;
    /// Left out of every query.
    pub const DISABLED: u32 = 8;
    pub const NO_PICK_FROM_INSIDE: u32 = 16;
    pub const ALL: u32 = 31;
}

#[derive(Clone, Copy, Debug)]
pub struct EntityFilter<'a> {
    /// An entity must be on one of these.
    pub layers: u32,
    /// Ids to pass over.
    pub ignore: &'a [u64],
    /// A group to pass over, or 0 for none.
    pub ignore_group: u64,
    /// An entity must have all of these.
    pub required_flags: u32,
}

impl EntityFilter<'_> {
    pub const ALL: Self = Self { layers: u32::MAX, ignore: &[], ignore_group: 0, required_flags: 0 };

    #[inline(always)]
    pub fn accepts(&self, entity: EntityRef) -> bool {
        entity.layers() & self.layers != 0
            && entity.flags() & flags::DISABLED == 0
            && entity.flags() & self.required_flags == self.required_flags
            && (self.ignore_group == 0 || entity.group() != self.ignore_group)
            && (self.ignore.is_empty() || !self.ignore.contains(&entity.id().0))
    }
}
