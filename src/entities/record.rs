//! The stored fields of one entity. Its pose is in the broad phase.

use glam::DVec3;

use super::body::Form;
use super::local_bounds::LocalBounds;
use crate::base::ids::Id;
use crate::base::memory::heap_bytes;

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
    pub layers: u32,
    pub flags: u32,
    pub group: u64,
    pub user_data: u64,
    pub id: Id,
    pub form: Form,
    pub priority: f64,
    pub pick_radius: f64,
    pub points: Vec<PointDef>,
    /// From the position to the eye.
    pub eye: DVec3,
    pub local_bounds: LocalBounds,
    /// Whether parts have moved since `local_bounds` was made. Only ever set during a change.
    pub is_reposed: bool,
}

impl Record {
    pub fn heap_bytes(&self) -> usize {
        self.form.heap_bytes() + heap_bytes(&self.points)
    }
}
