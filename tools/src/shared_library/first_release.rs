//! The exports, adapted to the first release, which refuses an input struct that is longer than its own.
//!
//! An `_init` function is given the old size, so that `struct_size` hides the newer fields. An array is copied to the
//! old stride. Outputs need nothing, because every release zero-fills a longer one.

#![allow(clippy::missing_safety_doc, reason = "each function has the contract of its export")]

use std::slice;

pub use super::exports::*;
use super::{exports, is_first_release};

/// An input struct of the first release.
pub trait Released: Copy {
    const SIZE: usize;

    /// The size to pass in place of `size`.
    fn accepted(size: usize) -> usize {
        if is_first_release() { size.min(Self::SIZE) } else { size }
    }
}

macro_rules! released {
    ($($type:ty = $size:literal $(by $init:ident($($world:ident)?; $($host:ident)?))?,)+) => {$(
        impl Released for $type {
            const SIZE: usize = $size;
        }

        $(pub unsafe fn $init($($world: AimcastWorld,)? out: *mut $type, size: usize $(, $host: u32)?) -> AimcastStatus {
            // SAFETY: `out` is valid for `size` bytes. The first call fills them all, and the second sets `struct_size`.
            unsafe {
                exports::$init($($world,)? out, size $(, $host)?);
                exports::$init($($world,)? out, <$type>::accepted(size) $(, $host)?)
            }
        })?
    )+};
}

released! {
    AimcastAssistSettings = 56 by aimcast_assist_settings_init(world;),
    AimcastBlockDesc = 40 by aimcast_block_desc_init(;),
    AimcastBlockShape = 48,
    AimcastCamera = 280 by aimcast_camera_init(; host),
    AimcastCrosshair = 32 by aimcast_crosshair_init(world; mode),
    AimcastEntityDesc = 176,
    AimcastEntityMove = 64,
    AimcastFilter = 64 by aimcast_filter_init(;),
    AimcastLockPoint = 40,
    AimcastLockSettings = 136 by aimcast_lock_settings_init(world;),
    AimcastMeshDesc = 48 by aimcast_mesh_desc_init(;),
    AimcastPart = 88,
    AimcastPartMove = 72,
    AimcastPlayer = 168 by aimcast_player_init(;),
    AimcastSteerSettings = 80 by aimcast_steer_settings_init(world;),
    AimcastWorldDesc = 72 by aimcast_world_desc_init(; host),
}

/// A copy of an array, at the stride that the loaded library accepts. A benchmark makes it before it starts its clock.
pub struct Packed {
    words: Vec<u64>,
    /// The bytes of each item.
    pub size: usize,
}

impl Packed {
    pub fn new<T: Released>(items: &[T]) -> Self {
        // SAFETY: the arguments describe the slice.
        unsafe { Self::from_raw(items.as_ptr(), items.len(), size_of::<T>()) }
    }

    unsafe fn from_raw<T: Released>(first: *const T, count: usize, stride: usize) -> Self {
        let size = T::accepted(stride);
        // SAFETY: there are `count` items of `stride` bytes, each made of whole, aligned words with no padding.
        let item = |index| unsafe { slice::from_raw_parts(first.byte_add(index * stride).cast(), size / 8) };
        Self { words: (0..count).flat_map(item).copied().collect(), size }
    }

    pub fn as_ptr<T>(&self) -> *const T {
        self.words.as_ptr().cast()
    }
}

/// Calls `call` with the array at the accepted stride. It copies only an array whose stride is too long.
#[inline]
unsafe fn repacked<T: Released>(
    first: *const T,
    count: usize,
    size: usize,
    call: impl FnOnce(*const T, usize) -> AimcastStatus,
) -> AimcastStatus {
    if T::accepted(size) == size {
        return call(first, size);
    }
    // SAFETY: passed on from the caller.
    let packed = unsafe { Packed::from_raw(first, count, size) };
    call(packed.as_ptr(), packed.size)
}

/// As [`repacked`], for entity descs, which point to further arrays.
unsafe fn repacked_descs(
    first: *const AimcastEntityDesc,
    count: usize,
    size: usize,
    call: impl FnOnce(*const AimcastEntityDesc, usize) -> AimcastStatus,
) -> AimcastStatus {
    if !is_first_release() || count == 0 {
        return call(first, size);
    }
    assert_eq!(size, size_of::<AimcastEntityDesc>());
    // SAFETY: there are `count` whole descs, and their arrays are valid.
    let (mut descs, mut arrays) = (unsafe { slice::from_raw_parts(first, count) }.to_vec(), Vec::new());
    for desc in &mut descs {
        let parts = unsafe { Packed::from_raw(desc.parts, desc.part_count, desc.part_size) };
        let points = unsafe { Packed::from_raw(desc.points, desc.point_count, desc.point_size) };
        (desc.parts, desc.part_size) = (parts.as_ptr(), parts.size);
        (desc.points, desc.point_size) = (points.as_ptr(), points.size);
        arrays.push([parts, points]);
    }
    let packed = Packed::new(&descs);
    call(packed.as_ptr(), packed.size)
}

/// Shadows exports that take one array, with the arguments before and after it in brackets.
macro_rules! with_array {
    ($($name:ident([$($before:ident: $b:ty),*] $item:ty [$($after:ident: $a:ty)?]) by $repack:ident;)+) => {$(
        #[inline]
        pub unsafe fn $name($($before: $b,)* first: *const $item, count: usize, size: usize $(, $after: $a)?) -> AimcastStatus {
            // SAFETY: passed on from the caller.
            unsafe { $repack(first, count, size, |first, size| exports::$name($($before,)* first, count, size $(, $after)?)) }
        }
    )+};
}

with_array! {
    aimcast_block_register([world: AimcastWorld, id: u32, desc: *const AimcastBlockDesc] AimcastBlockShape []) by repacked;
    aimcast_cell_override([world: AimcastWorld, cell: *const AimcastCell] AimcastBlockShape []) by repacked;
    aimcast_entity_add([world: AimcastWorld] AimcastEntityDesc [ids: *mut AimcastEntity]) by repacked_descs;
    aimcast_entity_update([world: AimcastWorld, ids: *const AimcastEntity] AimcastEntityDesc [fields: u32]) by repacked_descs;
    aimcast_entity_move([world: AimcastWorld] AimcastEntityMove []) by repacked;
    aimcast_part_move([world: AimcastWorld] AimcastPartMove []) by repacked;
}
