//! Looks up the sections along a ray.

use glam::IVec3;

use crate::blocks::mask::{self, GROUP, REGION, SECTION};
use crate::blocks::storage::{Region, Section, SectionMap};

/// Stands in for a section that is not stored.
pub(super) static EMPTY_SECTION: Section = Section::EMPTY;

/// Caches the last region, which is the only level that needs hashing.
pub(super) struct Cursor<'a> {
    sections: &'a SectionMap,
    key: IVec3,
    region: Option<&'a Region>,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(sections: &'a SectionMap) -> Self {
        Self { sections, key: IVec3::MAX, region: None }
    }

    #[inline(always)]
    fn region(&mut self, cell: IVec3) -> Option<&'a Region> {
        if cell >> REGION != self.key {
            (self.key, self.region) = (cell >> REGION, self.sections.region(cell));
        }
        self.region
    }

    /// The section that holds `cell`.
    #[inline(always)]
    pub fn section(&mut self, cell: IVec3) -> Option<&'a Section> {
        self.region(cell)?.child(mask::child(cell, REGION))?.child(mask::child(cell, GROUP))
    }

    /// The section that holds `cell`. If there is none, the shift of a node around `cell` in which the ray can meet
    /// nothing more. `backward` is all ones where the ray's direction is negative.
    #[inline(always)]
    pub fn find(&mut self, cell: IVec3, backward: IVec3) -> Result<&'a Section, u32> {
        let region = self.region(cell).ok_or_else(|| self.sections.empty_node_around(cell))?;
        let (group, in_group) =
            (region.child(mask::child(cell, REGION)).ok_or(GROUP)?, mask::child(cell, GROUP));
        group.child(in_group).ok_or_else(|| {
            let is_anything_ahead = group.occupied() & mask::ahead(in_group, backward) != 0;
            if is_anything_ahead { SECTION } else { GROUP }
        })
    }
}
