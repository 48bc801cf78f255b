//! Structs that point to more memory. In Java, such a pointer is an offset into the struct's own array, or 0 for null.

use crate::base::error::Result;
use crate::ffi::{AimcastBlockShape, AimcastEntityDesc, AimcastFilter, AimcastMeshDesc};

/// A type without pointers, which is valid whatever its bits. `entries` lists them, from the header.
pub trait Flat {}

macro_rules! flat {
    ($($name:ty),+) => { $(impl $crate::jni::link::Flat for $name {})+ };
}
pub(super) use flat;

/// A type that Java may pass in.
pub trait Link {
    const HAS_POINTERS: bool = true;

    /// Turns each offset into a pointer, having checked that all that the library may read through it is in `array`.
    fn link(&mut self, array: Copied) -> Result<()>;
}

impl<T: Flat> Link for T {
    const HAS_POINTERS: bool = false;

    fn link(&mut self, _: Copied) -> Result<()> {
        Ok(())
    }
}

/// Our copy of a whole Java array.
#[derive(Clone, Copy)]
pub struct Copied {
    pub start: *const u8,
    pub bytes: usize,
}

impl Copied {
    fn items<T: Flat>(self, field: &mut *const T, count: usize, name: &str) -> Result<()> {
        self.strided(field, count, size_of::<T>(), name)
    }

    fn strided<T>(self, field: &mut *const T, count: usize, stride: usize, name: &str) -> Result<()> {
        let (offset, bytes) = (field.addr(), self.bytes);
        if offset != 0 {
            let end = count.checked_mul(stride).and_then(|size| size.checked_add(offset));
            ensure!(
                end.is_some_and(|end| end <= bytes),
                "{name} has {count} items of {stride} bytes from byte {offset}, but its array has {bytes} bytes"
            );
            *field = self.start.wrapping_add(offset).cast();
        }
        Ok(())
    }
}

// Each size is set here, so that the library reads the very fields that were checked and no defaults in their place.

impl Link for AimcastFilter {
    #[inline]
    fn link(&mut self, array: Copied) -> Result<()> {
        pin_size::<Self>(&mut self.struct_size);
        array.items(&mut self.ignore, self.ignore_count, "ignore")
    }
}

impl Link for AimcastBlockShape {
    fn link(&mut self, array: Copied) -> Result<()> {
        array.items(&mut self.boxes, self.box_count, "boxes")
    }
}

impl Link for AimcastEntityDesc {
    fn link(&mut self, array: Copied) -> Result<()> {
        (self.part_size, self.point_size) = (item_size(self.parts), item_size(self.points));
        array.items(&mut self.parts, self.part_count, "parts")?;
        array.items(&mut self.points, self.point_count, "points")
    }
}

impl Link for AimcastMeshDesc {
    fn link(&mut self, array: Copied) -> Result<()> {
        pin_size::<Self>(&mut self.struct_size);
        // The library refuses a stride that is shorter than a vertex.
        array.strided(&mut self.vertices, self.vertex_count, self.vertex_stride as usize, "vertices")?;
        let triangle = (self.index_size as usize).saturating_mul(3);
        array.strided(&mut self.indices, self.triangle_count, triangle, "indices")
    }
}

/// Zero stays, so that the library refuses a struct that was never started.
fn pin_size<T>(struct_size: &mut u32) {
    if *struct_size != 0 {
        *struct_size = size_of::<T>() as u32;
    }
}

fn item_size<T>(_: *const T) -> usize {
    size_of::<T>()
}
