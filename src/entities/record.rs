//! The stored fields of one entity. Its pose is in the broad phase.

use glam::DVec3;

use super::body::Form;
use super::flags;
use super::local_bounds::LocalBounds;
use super::part::PartState;
use super::shape_store::ShapeStore;
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::memory::{self, heap_bytes};

/// A lock point, as it was given.
#[derive(Clone, Copy, Debug)]
pub struct PointDef {
    /// In the frame of `part`, or else of the entity.
    pub offset: DVec3,
    pub part: Option<u32>,
    pub priority: f64,
    pub enabled: bool,
}

/// The fields are in the order in which a ray reads them, so that it touches few cache lines.
#[derive(Debug, Default)]
#[repr(C, align(64))]
pub struct Record {
    /// The layers of all the parts that are switched on.
    pub visible_layers: u32,
    pub flags: u32,
    pub group: u64,
    pub user_data: u64,
    pub id: Id,
    pub form: Form,
    pub priority: f64,
    pub pick_radius: f64,
    pub points: Vec<PointDef>,
    pub eye_height: f64,
    /// The centre of `main_part` as the body was described, in the entity's frame.
    pub anchor: DVec3,
    pub local_bounds: LocalBounds,
    /// The layers of the parts that have none of their own.
    pub layers: u32,
    pub main_part: u16,
    /// [`marks`] bits.
    pub marks: u8,
}

/// What has changed in a record since something was last derived from it.
pub mod marks {
    /// Parts have moved since `local_bounds` was made. Only ever set during a change.
    pub const REPOSED: u8 = 1;
    /// Parts have been switched, so `visible_layers` may have too many bits. Only ever set during a change.
    pub const SWITCHED: u8 = 2;
    /// The history has no copy of the record as it is now.
    pub const UNRECORDED: u8 = 4;
}

const _: () = assert!(size_of::<Record>() == 256, "a record fills four cache lines");

impl Record {
    /// Whether any filter can accept the entity. If none can, it is kept out of the trees.
    pub fn is_active(&self) -> bool {
        self.flags & flags::DISABLED == 0 && self.visible_layers != 0
    }

    /// Brings `visible_layers` up to date with the entity's layers and its parts' states.
    pub fn gather_layers(&mut self) {
        self.visible_layers = 0;
        for index in 0..self.form.part_count() {
            self.visible_layers |= self.form.part_state_mut(index).map_or(self.layers, |state| {
                state.inherit(self.layers);
                state.visible_layers()
            });
        }
    }

    /// Takes out of `visible_layers` those that no part is on any more. The search starts at the part `first`, and ends
    /// as soon as it has met every layer, so that switching one of many parts is seldom slow.
    pub fn drop_unused_layers(&mut self, first: usize) {
        let mut used = 0;
        for index in (first..self.form.part_count()).chain((0..first).rev()) {
            used |= self.form.part_state(index).map_or(self.layers, PartState::visible_layers);
            if used == self.visible_layers {
                return;
            }
        }
        self.visible_layers = used;
    }

    /// Clears one of the [`marks`], and says whether it was set.
    #[inline(always)]
    pub fn take_mark(&mut self, mark: u8) -> bool {
        let was_set = self.marks & mark != 0;
        self.marks &= !mark;
        was_set
    }

    pub fn try_clone(&self, up: DVec3, shapes: &ShapeStore) -> Result<Self> {
        let (form, points) =
            (self.form.try_clone(up, shapes)?, memory::collect(self.points.iter().copied())?);
        Ok(Self { form, points, ..*self })
    }

    pub fn heap_bytes(&self) -> usize {
        self.form.heap_bytes() + heap_bytes(&self.points)
    }
}

/// The fields that most worlds never set. They take no memory until one is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    pub velocity: DVec3,
    pub camera_distance: f64,
}
