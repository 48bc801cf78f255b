//! What a ray or a sweep hit.

use std::mem::offset_of;

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::top_k::Slots;
use crate::blocks::{BlockTarget, Face};
use crate::ffi::support::pointers::{Growable, Outputs, outputs, plain};
use crate::ffi::support::{AIMCAST_OK, AimcastCell, AimcastEntity, AimcastStatus, AimcastVec2, AimcastVec3};
use crate::query::{Hit, Target};
use crate::shapes::Contact;

/// A miss. The hit is all zeros, except for a batch's `status` and what `aimcast_crosshair_pick` adds.
pub const AIMCAST_HIT_NONE: u32 = 0;
pub const AIMCAST_HIT_BLOCK: u32 = 1;
pub const AIMCAST_HIT_ENTITY: u32 = 2;
/// The edge of the loaded sections, under `AIMCAST_FILTER_STOP_AT_UNLOADED`. `cell` is the first cell beyond it.
pub const AIMCAST_HIT_UNLOADED: u32 = 3;

/// The ray started inside the solid, or the sphere started overlapping it. The distance is 0, and the normal is
/// against the motion. (Under the vanilla rule they are the game's: a thousandth of the reach, and along an axis.)
pub const AIMCAST_HIT_FLAG_INSIDE: u32 = 1;
/// The hit is on the cell's fluid.
pub const AIMCAST_HIT_FLAG_FLUID: u32 = 2;
/// The hit is on the back of a mesh's triangle.
pub const AIMCAST_HIT_FLAG_BACK_FACE: u32 = 4;

/// The faces of a cell: toward the grid's -y, +y, -z, +z, -x and +x.
pub const AIMCAST_FACE_DOWN: u32 = 0;
pub const AIMCAST_FACE_UP: u32 = 1;
pub const AIMCAST_FACE_NORTH: u32 = 2;
pub const AIMCAST_FACE_SOUTH: u32 = 3;
pub const AIMCAST_FACE_WEST: u32 = 4;
pub const AIMCAST_FACE_EAST: u32 = 5;

const _: () = {
    assert!(Face::Down as u32 == AIMCAST_FACE_DOWN && Face::Up as u32 == AIMCAST_FACE_UP);
    assert!(Face::North as u32 == AIMCAST_FACE_NORTH && Face::South as u32 == AIMCAST_FACE_SOUTH);
    assert!(Face::West as u32 == AIMCAST_FACE_WEST && Face::East as u32 == AIMCAST_FACE_EAST);
};

/// What a ray or a sweep hit. Fields that do not belong to its kind are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastHit {
    /// `AIMCAST_HIT_NONE`, `_BLOCK`, `_ENTITY` or `_UNLOADED`.
    pub kind: u32,
    /// In a batch, why this item's ray was refused. Otherwise `AIMCAST_OK`.
    pub status: AimcastStatus,
    /// How far the ray, or the sphere's centre, travelled.
    pub distance: f64,
    /// The point of contact, on the surface that was hit.
    pub point: AimcastVec3,
    /// A unit vector out of that surface; for a sweep, from `point` to the sphere's centre.
    pub normal: AimcastVec3,
    pub entity: AimcastEntity,
    /// The entity's `user_data`.
    pub user_data: u64,
    pub cell: AimcastCell,
    /// The id of the block in `cell`.
    pub block: u32,
    /// The `AIMCAST_FACE_*` to place a block against. It follows the normal unless an interaction shape overrides it.
    pub face: u32,
    /// `AIMCAST_HIT_FLAG_*` bits.
    pub flags: u32,
    /// The index of the entity's part that was hit.
    pub part: u32,
    /// For a mesh, the index of the triangle, in the order that the caller listed them.
    pub triangle: u32,
    /// The weights of that triangle's second and third vertices.
    pub barycentric: AimcastVec2,
}

plain!(AimcastHit);

impl Growable for AimcastHit {
    const DEFAULT: Self = Self {
        kind: AIMCAST_HIT_NONE,
        status: AIMCAST_OK,
        distance: 0.0,
        point: AimcastVec3::ZERO,
        normal: AimcastVec3::ZERO,
        entity: 0,
        user_data: 0,
        cell: AimcastCell { x: 0, y: 0, z: 0 },
        block: 0,
        face: 0,
        flags: 0,
        part: 0,
        triangle: 0,
        barycentric: AimcastVec2::ZERO,
    };
}

impl From<Option<Hit>> for AimcastHit {
    #[inline(always)]
    fn from(hit: Option<Hit>) -> Self {
        let Some(Hit { contact, target }) = hit else { return Self::DEFAULT };
        let flag = |is_set: bool, flag: u32| u32::from(is_set) * flag;
        let common = Self {
            distance: contact.distance + 0.0,
            point: contact.point.into(),
            normal: contact.normal.into(),
            flags: flag(contact.inside, AIMCAST_HIT_FLAG_INSIDE),
            ..Self::DEFAULT
        };
        match target {
            Target::Block(BlockTarget { cell, id, face, fluid }) => Self {
                kind: AIMCAST_HIT_BLOCK,
                cell: cell.into(),
                block: id,
                face: face as u32,
                flags: common.flags | flag(fluid, AIMCAST_HIT_FLAG_FLUID),
                ..common
            },
            Target::Entity { id, user_data, part } => Self {
                kind: AIMCAST_HIT_ENTITY,
                entity: id.0,
                user_data,
                part,
                triangle: contact.triangle,
                barycentric: contact.barycentric.into(),
                flags: common.flags | flag(contact.back_face, AIMCAST_HIT_FLAG_BACK_FACE),
                ..common
            },
            Target::Unloaded { cell } => Self { kind: AIMCAST_HIT_UNLOADED, cell: cell.into(), ..common },
        }
    }
}

/// The argument called `hits`, for a query that sorts its results there.
pub(crate) struct SortedHits(Outputs<AimcastHit>);

impl SortedHits {
    pub unsafe fn new(hits: *mut AimcastHit, capacity: usize, size: usize) -> Result<Self> {
        // SAFETY: passed on from the caller.
        let hits = unsafe { outputs(hits, capacity, size, "hits")? };
        hits.sorted_by_first(offset_of!(AimcastHit, part), "hits").map(Self)
    }
}

impl Slots<Hit> for SortedHits {
    fn capacity(&self) -> usize {
        self.0.capacity()
    }

    fn get(&self, index: usize) -> Hit {
        let hit = self.0.get(index);
        let contact = Contact {
            inside: hit.flags & AIMCAST_HIT_FLAG_INSIDE != 0,
            triangle: hit.triangle,
            barycentric: hit.barycentric.into(),
            back_face: hit.flags & AIMCAST_HIT_FLAG_BACK_FACE != 0,
            ..Contact::new(hit.distance, hit.point.into(), hit.normal.into())
        };
        let (cell, fluid) = (hit.cell.into(), hit.flags & AIMCAST_HIT_FLAG_FLUID != 0);
        let target = match hit.kind {
            AIMCAST_HIT_BLOCK => {
                Target::Block(BlockTarget { cell, id: hit.block, face: Face::ALL[hit.face as usize], fluid })
            }
            AIMCAST_HIT_ENTITY => {
                Target::Entity { id: Id(hit.entity), user_data: hit.user_data, part: hit.part }
            }
            _ => Target::Unloaded { cell },
        };
        Hit { contact, target }
    }

    fn set(&mut self, index: usize, hit: Hit) {
        self.0.set(index, Some(hit).into());
    }
}
