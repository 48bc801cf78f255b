//! Structs that point to more memory. In Java, such a pointer is an offset into the struct's own array, or 0 for null.

use crate::base::error::Result;

/// A type without pointers, which is valid whatever its bits. `entries` lists them.
pub trait Flat {}

macro_rules! flat {
    ($($name:ty),+) => { $(impl $crate::jni::link::Flat for $name {})+ };
}
pub(super) use flat;

/// A type that Java may pass in. `entries` implements this for each struct that has pointers.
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
    pub fn items<T: Flat>(self, field: &mut *const T, count: usize, name: &str) -> Result<()> {
        self.strided(field, count, size_of::<T>(), name)
    }

    pub fn strided<T>(self, field: &mut *const T, count: usize, stride: usize, name: &str) -> Result<()> {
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

/// Sets a `struct_size` to the size that was checked. Zero stays, so that the library refuses a struct that was
/// never initialized.
pub fn pin_size<T>(struct_size: &mut u32) {
    if *struct_size != 0 {
        *struct_size = size_of::<T>() as u32;
    }
}
