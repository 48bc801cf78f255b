//! How a caller describes an entity.

use std::mem::offset_of;
use std::ptr;

use glam::DVec3;

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::limits::{MAX_LOCK_POINTS, MAX_PARTS, MAX_SCALE, MIN_SCALE};
use crate::base::math::Pose;
use crate::base::memory;
use crate::entities::{Body, Change, DRAGON_PARTS, Form, PartState, PointDef, Upright, flags};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, inputs, output, plain};
use crate::ffi::support::{AimcastQuat, AimcastShape, AimcastStatus, AimcastVec3, check};
use crate::world::World;

/// Lock-on may choose the entity.
pub const AIMCAST_ENTITY_TARGETABLE: u32 = 1;
/// The crosshair may pick the entity.
pub const AIMCAST_ENTITY_PICKABLE: u32 = 2;
/// The entity hides what is behind it from lock-on.
pub const AIMCAST_ENTITY_BLOCKS_SIGHT: u32 = 4;
/// The entity is left out of every query.
pub const AIMCAST_ENTITY_DISABLED: u32 = 8;
/// The crosshair passes over the entity when the eye is inside it.
pub const AIMCAST_ENTITY_NO_PICK_FROM_INSIDE: u32 = 16;

/// A body made of `parts`.
pub const AIMCAST_BODY_PARTS: u32 = 0;
/// Minecraft's box, `width` square and `height` tall. It stands on the position along the world's up axis, and never turns.
pub const AIMCAST_BODY_UPRIGHT: u32 = 1;
/// The ender dragon's eight upright boxes, at rest and facing the world's forward axis. Their positions turn with the
/// entity, and `aimcast_part_move` places each.
pub const AIMCAST_BODY_DRAGON: u32 = 2;

/// The `AIMCAST_DRAGON_*` values are part indices, in the game's order. The head is 1 m wide and 1 m tall.
pub const AIMCAST_DRAGON_HEAD: u32 = 0;
/// The neck, 3 m wide and 3 m tall.
pub const AIMCAST_DRAGON_NECK: u32 = 1;
/// The body, 5 m wide and 3 m tall.
pub const AIMCAST_DRAGON_BODY: u32 = 2;
/// The first of three tail parts, from base to tip, each 2 m wide and 2 m tall.
pub const AIMCAST_DRAGON_TAIL: u32 = 3;
/// The first of two wings, each 4 m wide and 2 m tall.
pub const AIMCAST_DRAGON_WING: u32 = 6;
/// How many parts the dragon has.
pub const AIMCAST_DRAGON_PART_COUNT: u32 = 8;

/// The part is switched off: it keeps its index, but no query sees it, and its lock points are disabled.
pub const AIMCAST_PART_DISABLED: u32 = 1;

/// The lock point moves and turns with `part`. The part's scale does not apply to its offset.
pub const AIMCAST_POINT_ON_PART: u32 = 1;
/// The lock point keeps its index, but cannot be locked on to.
pub const AIMCAST_POINT_DISABLED: u32 = 2;

/// For `aimcast_entity_update`: `position` and `rotation`.
pub const AIMCAST_UPDATE_POSE: u32 = 1;
/// `body`, `width`, `height`, `eye_height` and the parts, which lose the poses that `aimcast_part_move` gave them.
pub const AIMCAST_UPDATE_BODY: u32 = 2;
/// The lock points.
pub const AIMCAST_UPDATE_POINTS: u32 = 4;
/// `layers`.
pub const AIMCAST_UPDATE_LAYERS: u32 = 8;
/// `flags`.
pub const AIMCAST_UPDATE_FLAGS: u32 = 16;
/// `user_data`.
pub const AIMCAST_UPDATE_USER_DATA: u32 = 32;
/// `group`.
pub const AIMCAST_UPDATE_GROUP: u32 = 64;
/// `pick_radius`.
pub const AIMCAST_UPDATE_PICK_RADIUS: u32 = 128;
/// `priority`.
pub const AIMCAST_UPDATE_PRIORITY: u32 = 256;
/// `velocity`.
pub const AIMCAST_UPDATE_VELOCITY: u32 = 512;
/// `camera_distance`.
pub const AIMCAST_UPDATE_CAMERA_DISTANCE: u32 = 1024;
/// Every field that this version has.
pub const AIMCAST_UPDATE_ALL: u32 = 2047;

const _: () = {
    assert!(AIMCAST_ENTITY_TARGETABLE == flags::TARGETABLE);
    assert!(AIMCAST_ENTITY_PICKABLE == flags::PICKABLE);
    assert!(AIMCAST_ENTITY_BLOCKS_SIGHT == flags::BLOCKS_SIGHT);
    assert!(AIMCAST_ENTITY_DISABLED == flags::DISABLED);
    assert!(AIMCAST_ENTITY_NO_PICK_FROM_INSIDE == flags::NO_PICK_FROM_INSIDE);
    assert!(AIMCAST_DRAGON_PART_COUNT as usize == DRAGON_PARTS);
};

/// A shape in an entity's frame: scaled, then rotated, then translated. Start it with `aimcast_part_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastPart {
    pub shape: AimcastShape,
    pub position: AimcastVec3,
    pub rotation: AimcastQuat,
    /// Default (1, 1, 1). A negative component mirrors. A sphere or a capsule needs the same size on each axis,
    /// to within 0.1%.
    pub scale: AimcastVec3,
    /// The layers that the part is on in place of its entity's, or 0 (the default) if it has none of its own.
    pub layers: u32,
    /// `AIMCAST_PART_DISABLED`, or 0 (the default).
    pub flags: u32,
}

/// A place on an entity to lock on to, such as its head. All zero is a point at the entity's position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastLockPoint {
    /// In the entity's frame, or in the part's with `AIMCAST_POINT_ON_PART`.
    pub offset: AimcastVec3,
    /// Lock-on prefers the point with the higher priority.
    pub priority: f64,
    /// `AIMCAST_POINT_*` bits.
    pub flags: u32,
    /// The index of the part that it follows, with `AIMCAST_POINT_ON_PART`.
    pub part: u32,
}

/// An entity to add, or new values for one. Start it with `aimcast_entity_desc_init`. What it points to is copied.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastEntityDesc {
    pub position: AimcastVec3,
    pub rotation: AimcastQuat,
    /// Any value of the host's. Hits report it, and the entity with the lower value wins a tie.
    pub user_data: u64,
    /// Shared by entities that a filter ignores together, such as a rider and its mount. 0 is no group.
    pub group: u64,
    /// A bit for each layer that the entity is on, apart from parts with layers of their own. Default 1.
    pub layers: u32,
    /// `AIMCAST_ENTITY_*` bits. Default targetable and pickable; scenery wants `AIMCAST_ENTITY_BLOCKS_SIGHT` instead.
    pub flags: u32,
    /// The distance by which `aimcast_crosshair_pick` grows the entity on every side. Default 0.
    pub pick_radius: f64,
    /// Lock-on prefers the entity with the higher priority.
    pub priority: f64,
    /// An `AIMCAST_BODY_*`. Default parts.
    pub body: u32,
    /// Must be 0 for `aimcast_entity_add`.
    pub reserved: u32,
    /// The side of an upright body's square base.
    pub width: f64,
    /// The height of an upright body.
    pub height: f64,
    /// The eye's height above the position, along the world's up axis, for any body. In Minecraft it is usually 0.85 of the height.
    pub eye_height: f64,
    /// For a body of parts: from 1 to 4,096 of them. A hit gives the index of its part.
    pub parts: *const AimcastPart,
    pub part_count: usize,
    /// Set it to `sizeof(AimcastPart)`.
    pub part_size: usize,
    /// Up to 64 lock points. With none, lock-on aims at the body.
    pub points: *const AimcastLockPoint,
    pub point_count: usize,
    /// Set it to `sizeof(AimcastLockPoint)`.
    pub point_size: usize,
    /// In units a second, for aim assist, lead and the camera. The library never moves an entity itself. Default 0.
    pub velocity: AimcastVec3,
    /// The length of boom that the entity asks of a camera that is locked on to it, or 0 (the default) for none.
    pub camera_distance: f64,
}

plain!(AimcastPart, AimcastLockPoint, AimcastEntityDesc);

impl Growable for AimcastPart {
    const DEFAULT: Self = Self {
        shape: 0,
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
        scale: AimcastVec3::ONE,
        layers: 0,
        flags: 0,
    };
    const RELEASED_SIZE: usize = offset_of!(Self, layers);
}

impl Growable for AimcastLockPoint {
    const DEFAULT: Self = Self { offset: AimcastVec3::ZERO, priority: 0.0, flags: 0, part: 0 };
    const MIN_SIZE: usize = offset_of!(Self, priority);
}

impl Growable for AimcastEntityDesc {
    const DEFAULT: Self = Self {
        position: AimcastVec3::ZERO,
        rotation: AimcastQuat::IDENTITY,
        user_data: 0,
        group: 0,
        layers: 1,
        flags: AIMCAST_ENTITY_TARGETABLE | AIMCAST_ENTITY_PICKABLE,
        pick_radius: 0.0,
        priority: 0.0,
        body: AIMCAST_BODY_PARTS,
        reserved: 0,
        width: 0.0,
        height: 0.0,
        eye_height: 0.0,
        parts: ptr::null(),
        part_count: 0,
        part_size: 0,
        points: ptr::null(),
        point_count: 0,
        point_size: 0,
        velocity: AimcastVec3::ZERO,
        camera_distance: 0.0,
    };
    const MIN_SIZE: usize = offset_of!(Self, rotation);
    const RELEASED_SIZE: usize = offset_of!(Self, velocity);
}

/// Fills in a part's defaults. `size` is `sizeof(AimcastPart)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_part_init(part: *mut AimcastPart, size: usize) -> AimcastStatus {
    // SAFETY: `part` is null or valid for `size` bytes.
    guard(|| unsafe { output(part, size, "part") }.map(|out| out.write(AimcastPart::DEFAULT)))
}

/// Fills in an entity's defaults. `size` is `sizeof(AimcastEntityDesc)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_entity_desc_init(
    desc: *mut AimcastEntityDesc,
    size: usize,
) -> AimcastStatus {
    // SAFETY: `desc` is null or valid for `size` bytes.
    guard(|| unsafe { output(desc, size, "desc") }.map(|out| out.write(AimcastEntityDesc::DEFAULT)))
}

/// The fields called `position` and `rotation`.
#[inline(always)]
pub(crate) fn pose(position: AimcastVec3, rotation: AimcastQuat) -> Result<Pose> {
    Ok(Pose {
        position: check::point(position, "position")?,
        rotation: check::rotation(rotation, "rotation")?,
    })
}

impl AimcastEntityDesc {
    /// Checks and copies the fields that `fields` names, and looks at no others.
    ///
    /// # Safety
    /// The arrays that it points to must be valid, as for an export's arguments.
    pub(crate) unsafe fn change(&self, fields: u32, world: &World) -> Result<Change> {
        let has = |field: u32| fields & field != 0;
        Ok(Change {
            pose: has(AIMCAST_UPDATE_POSE).then(|| pose(self.position, self.rotation)).transpose()?,
            // SAFETY: passed on from the caller.
            body: has(AIMCAST_UPDATE_BODY).then(|| unsafe { self.read_body(world) }).transpose()?,
            // SAFETY: passed on from the caller.
            points: has(AIMCAST_UPDATE_POINTS).then(|| unsafe { self.read_points() }).transpose()?,
            layers: has(AIMCAST_UPDATE_LAYERS).then_some(self.layers),
            flags: has(AIMCAST_UPDATE_FLAGS)
                .then(|| check::flags(self.flags, flags::ALL, "flags"))
                .transpose()?,
            user_data: has(AIMCAST_UPDATE_USER_DATA).then_some(self.user_data),
            group: has(AIMCAST_UPDATE_GROUP).then_some(self.group),
            pick_radius: has(AIMCAST_UPDATE_PICK_RADIUS)
                .then(|| check::length(self.pick_radius, "pick_radius"))
                .transpose()?,
            priority: has(AIMCAST_UPDATE_PRIORITY)
                .then(|| check::number(self.priority, "priority"))
                .transpose()?,
            velocity: has(AIMCAST_UPDATE_VELOCITY)
                .then(|| check::point(self.velocity, "velocity"))
                .transpose()?,
            camera_distance: has(AIMCAST_UPDATE_CAMERA_DISTANCE)
                .then(|| check::length(self.camera_distance, "camera_distance"))
                .transpose()?,
        })
    }

    unsafe fn read_body(&self, world: &World) -> Result<Body> {
        let count = self.part_count;
        let body = check::choice(
            self.body,
            &[AIMCAST_BODY_PARTS, AIMCAST_BODY_UPRIGHT, AIMCAST_BODY_DRAGON],
            "body",
        )?;
        ensure!(
            body == AIMCAST_BODY_PARTS || count == 0,
            "part_count is {count}, but body is not AIMCAST_BODY_PARTS"
        );
        let form = match body {
            AIMCAST_BODY_UPRIGHT => {
                let (width, height) =
                    (check::length(self.width, "width")?, check::length(self.height, "height")?);
                Form::upright(Upright { width, height }, &world.conventions)
            }
            AIMCAST_BODY_DRAGON => Form::dragon(&world.conventions)?,
            _ => {
                ensure!(count > 0, "part_count is 0; give a part, or choose another body");
                ensure!(count <= MAX_PARTS, OverLimit, "part_count is {count}; the limit is {MAX_PARTS}");
                // SAFETY: passed on from the caller.
                let parts = unsafe { inputs(self.parts, count, self.part_size, "parts") }?;
                world.entities.form_of(parts.convert("parts", |part| {
                    let flags = check::flags(part.flags, AIMCAST_PART_DISABLED, "flags")?;
                    world.entities.part(
                        Id(part.shape),
                        pose(part.position, part.rotation)?,
                        scale(part.scale)?,
                        PartState::new(part.layers, flags == 0),
                    )
                }))?
            }
        };
        Ok(Body { form, eye_height: check::number(self.eye_height, "eye_height")? })
    }

    unsafe fn read_points(&self) -> Result<Vec<PointDef>> {
        let count = self.point_count;
        ensure!(
            count <= MAX_LOCK_POINTS,
            OverLimit,
            "point_count is {count}; the limit is {MAX_LOCK_POINTS}"
        );
        // SAFETY: passed on from the caller.
        let points = unsafe { inputs(self.points, count, self.point_size, "points") }?;
        memory::try_collect(points.convert("points", |point| {
            let flags = check::flags(point.flags, AIMCAST_POINT_ON_PART | AIMCAST_POINT_DISABLED, "flags")?;
            let part = (flags & AIMCAST_POINT_ON_PART != 0).then_some(point.part);
            ensure!(
                part.is_some() || point.part == 0,
                "part is {}, but flags lacks AIMCAST_POINT_ON_PART",
                point.part
            );
            Ok(PointDef {
                offset: check::point(point.offset, "offset")?,
                part,
                priority: check::number(point.priority, "priority")?,
                enabled: flags & AIMCAST_POINT_DISABLED == 0,
            })
        }))
    }
}

fn scale(value: AimcastVec3) -> Result<DVec3> {
    let scale = check::point(value, "scale")?;
    let size = scale.abs();
    ensure!(size.min_element() > 0.0, "scale is {scale}; no component may be 0");
    ensure!(
        size.min_element() >= MIN_SCALE && size.max_element() <= MAX_SCALE,
        OverLimit,
        "scale is {scale}; each component's size must be from {MIN_SCALE:e} to {MAX_SCALE:e}"
    );
    Ok(scale)
}
