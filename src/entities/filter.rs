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
    /// A part must be on one of these, and an entity must have such a part.
    pub layers: u32,
    /// Ids to pass over.
    pub ignore: &'a [u64],
    /// One more id to pass over, or 0. It is held by value, so it may come from memory that the query writes to.
    pub ignore_one: u64,
    /// A group to pass over, or 0 for none.
    pub ignore_group: u64,
    /// An entity must have all of these.
    pub required_flags: u32,
    /// Whether a list of hits has one for each part, instead of one for each entity.
    pub each_part: bool,
    /// The distance by which casts and overlaps grow every part.
    pub margin: f64,
    /// The time in the history at which entities are seen, or `None` for the present.
    pub time: Option<f64>,
}

impl EntityFilter<'_> {
    pub const ALL: Self = Self {
        layers: u32::MAX,
        ignore: &[],
        ignore_one: 0,
        ignore_group: 0,
        required_flags: 0,
        each_part: false,
        margin: 0.0,
        time: None,
    };

    /// Whether entities are seen as they are stored, which the fast paths need.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.margin == 0.0 && self.time.is_none()
    }

    /// An entity, narrowed to the parts that are switched on and on the filter's layers.
    ///
    /// An entity with no such part is not accepted. Its view has all its parts, so that it can still be measured.
    #[inline(always)]
    pub fn view<'e>(&self, entity: EntityRef<'e>) -> EntityRef<'e> {
        entity.on_layers(self.layers)
    }

    #[inline(always)]
    pub fn accepts(&self, entity: EntityRef) -> bool {
        entity.visible_layers() & self.layers != 0
            && entity.flags() & flags::DISABLED == 0
            && entity.flags() & self.required_flags == self.required_flags
            && (self.ignore_group == 0 || entity.group() != self.ignore_group)
            && entity.id().0 != self.ignore_one
            && (self.ignore.is_empty() || !self.ignore.contains(&entity.id().0))
    }
}
