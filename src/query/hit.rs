//! What a ray or a sweep hit, and the order among hits.

use std::cmp::Ordering;

use glam::IVec3;

use crate::base::ids::Id;
use crate::blocks::{BlockHit, BlockTarget, TieBreak};
use crate::entities::EntityHit;
use crate::shapes::Contact;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub contact: Contact,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Block(BlockTarget),
    Entity {
        id: Id,
        user_data: u64,
        part: u32,
    },
    /// The first cell of a section that is not loaded.
    Unloaded {
        cell: IVec3,
    },
}

impl From<BlockHit> for Hit {
    #[inline(always)]
    fn from(BlockHit { contact, target }: BlockHit) -> Self {
        Self { contact, target: Target::Block(target) }
    }
}

impl From<EntityHit> for Hit {
    #[inline(always)]
    fn from(EntityHit { id, user_data, part, contact }: EntityHit) -> Self {
        Self { contact, target: Target::Entity { id, user_data, part } }
    }
}

impl Hit {
    /// Nearest first. On a tie: blocks, then entities by user data, id and part, then unloaded space.
    pub(super) fn order(&self, other: &Self, blocks: &TieBreak) -> Ordering {
        let rank = |hit: &Self| match hit.target {
            Target::Block(_) => (0, 0, Id::NONE, 0),
            Target::Entity { id, user_data, part } => (1, user_data, id, part),
            Target::Unloaded { .. } => (2, 0, Id::NONE, 0),
        };
        let by_distance =
            self.contact.distance.partial_cmp(&other.contact.distance).unwrap_or(Ordering::Equal);
        by_distance.then_with(|| match (self.target, other.target) {
            (Target::Block(a), Target::Block(b)) => blocks.order(
                &BlockHit { contact: self.contact, target: a },
                &BlockHit { contact: other.contact, target: b },
            ),
            _ => rank(self).cmp(&rank(other)),
        })
    }
}
