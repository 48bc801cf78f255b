//! The caller's memory: the only code that reads or writes through a raw pointer.
//!
//! An export wraps each pointer first, which checks it, and writes its outputs last, so that a call that
//! fails has written nothing. Structs are copied, so they need not be aligned, and may be shorter or
//! longer than this version's.

pub(crate) mod plane;

use std::ptr;

use crate::base::error::Result;
use crate::base::limits::MAX_BATCH;
use crate::base::top_k::{Count, Slots};

/// A struct's size grows in steps of this many bytes, which keeps every field aligned on every target.
const SIZE_STEP: usize = 8;

/// No struct will ever be this long, so a longer size is a mistake, such as a count in its place.
const MAX_SIZE: usize = 4096;

/// A type that is valid whatever its bits, and has no padding.
///
/// # Safety
/// It must be a number, a raw pointer, or a `repr(C)` struct of those with no gaps.
pub(crate) unsafe trait Plain: Copy {}

/// Declares types [`Plain`]. The layout test holds every struct in the header to having no gaps.
macro_rules! plain {
    ($($name:ty),+) => { $(unsafe impl $crate::ffi::pointers::Plain for $name {})+ };
}
pub(crate) use plain;

plain!(u8, u16, u32, u64, i32, usize, f32, f64);

/// A struct that later versions may lengthen.
pub(crate) trait Growable: Plain {
    /// The values of the fields that a caller's shorter struct lacks.
    const DEFAULT: Self;
    /// The smallest size that is accepted. It covers the leading fields that have no useful default.
    const MIN_SIZE: usize = SIZE_STEP;
    /// The struct's size in the first release. Set it when an input of a hot call grows: programs that were built with
    /// that size then keep a fixed-size copy, instead of a call to `memcpy`.
    const RELEASED_SIZE: usize = size_of::<Self>();
}

#[inline(always)]
fn check_pointer<T>(pointer: *const T, name: &str) -> Result<()> {
    ensure!(!pointer.is_null(), "{name} is null");
    Ok(())
}

#[inline(always)]
fn check_array<T>(pointer: *const T, count: usize, name: &str) -> Result<()> {
    ensure!(count <= MAX_BATCH, OverLimit, "{name} has {count} items; the most in one call is {MAX_BATCH}");
    if count == 0 { Ok(()) } else { check_pointer(pointer, name) }
}

/// Checks that `size` is one that some version of `T` has or could have, up to `most`.
#[inline(always)]
fn check_size<T: Growable>(size: usize, most: usize, name: &str) -> Result<()> {
    if size == size_of::<T>() || size == T::RELEASED_SIZE {
        return Ok(());
    }
    let (least, ours) = (T::MIN_SIZE, size_of::<T>());
    ensure!(
        size >= least && size.is_multiple_of(SIZE_STEP),
        "{name} is given a size of {size} bytes; pass its sizeof, which is {ours} in this version"
    );
    ensure!(
        size <= most,
        "{name} is given a size of {size} bytes, but this version of the library knows {ours}"
    );
    Ok(())
}

/// Copies `size` bytes over `value`.
#[inline(always)]
unsafe fn read_sized<T: Growable>(pointer: *const T, size: usize, mut value: T) -> T {
    const { assert!(T::RELEASED_SIZE <= size_of::<T>()) };
    // SAFETY: the caller has checked that `size` is at most `T`'s, and `pointer` is valid for it.
    unsafe {
        if size == size_of::<T>() {
            return pointer.read_unaligned();
        }
        if size == T::RELEASED_SIZE {
            // A copy of its own lets the compiler keep `value` in registers on this path.
            let mut released = value;
            ptr::copy_nonoverlapping(
                pointer.cast::<u8>(),
                (&raw mut released).cast::<u8>(),
                T::RELEASED_SIZE,
            );
            return released;
        }
        ptr::copy_nonoverlapping(pointer.cast::<u8>(), (&raw mut value).cast::<u8>(), size);
    }
    value
}

/// Writes the first `size` bytes of `value`, then zeros if `size` is longer.
#[inline(always)]
unsafe fn write_sized<T: Plain>(pointer: *mut T, size: usize, value: T) {
    // SAFETY: `pointer` is valid for `size` bytes, and `value` has no padding.
    unsafe {
        if size == size_of::<T>() {
            return pointer.write_unaligned(value);
        }
        let (bytes, shared) = (pointer.cast::<u8>(), size.min(size_of::<T>()));
        let copy = value;
        ptr::copy_nonoverlapping((&raw const copy).cast::<u8>(), bytes, shared);
        bytes.add(shared).write_bytes(0, size - shared);
    }
}

/// Reads a value whose layout never changes.
#[inline(always)]
pub(crate) unsafe fn read<T: Plain>(pointer: *const T, name: &str) -> Result<T> {
    check_pointer(pointer, name)?;
    // SAFETY: not null, so valid by the export's contract.
    Ok(unsafe { pointer.read_unaligned() })
}

/// Reads a struct that starts with its `struct_size`.
#[inline(always)]
pub(crate) unsafe fn options<T: Growable>(pointer: *const T, name: &str) -> Result<T> {
    // SAFETY: passed on from the caller.
    unsafe { options_over(pointer, T::DEFAULT, name) }
}

/// As [`options`], but null stands for the defaults.
#[inline(always)]
pub(crate) unsafe fn options_or_default<T: Growable>(pointer: *const T, name: &str) -> Result<T> {
    // SAFETY: passed on from the caller.
    if pointer.is_null() { Ok(T::DEFAULT) } else { unsafe { options(pointer, name) } }
}

/// As [`options_or_default`] for a struct of this version's size or the first release's, and otherwise `None`.
#[inline(always)]
pub(crate) unsafe fn options_of_known_size<T: Growable>(pointer: *const T) -> Option<T> {
    if pointer.is_null() {
        return Some(T::DEFAULT);
    }
    // SAFETY: the struct starts with its size, and is valid for that many bytes.
    unsafe {
        let size = pointer.cast::<u32>().read_unaligned() as usize;
        if size == size_of::<T>() {
            return Some(pointer.read_unaligned());
        }
        (size == T::RELEASED_SIZE).then(|| read_sized(pointer, T::RELEASED_SIZE, T::DEFAULT))
    }
}

/// As [`options`], for defaults that depend on the world.
#[inline(always)]
pub(crate) unsafe fn options_over<T: Growable>(pointer: *const T, defaults: T, name: &str) -> Result<T> {
    // SAFETY: the struct starts with its size, and is valid for that many bytes.
    unsafe {
        let size = read(pointer.cast::<u32>(), name)? as usize;
        ensure!(size != 0, "{name}.struct_size is 0; start the struct with its _init function");
        check_size::<T>(size, size_of::<T>(), name)?;
        Ok(read_sized(pointer, size, defaults))
    }
}

/// Borrows an array whose items' layout never changes.
#[inline]
pub(crate) unsafe fn slice<'a, T: Plain>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    check_array(pointer, count, name)?;
    if count == 0 {
        return Ok(&[]);
    }
    ensure!(pointer.is_aligned(), "{name} is not aligned to {} bytes", align_of::<T>());
    // SAFETY: not null, aligned, and valid for `count` items by the export's contract.
    Ok(unsafe { std::slice::from_raw_parts(pointer, count) })
}

/// The caller's array of structs that may be shorter than ours.
#[derive(Clone, Copy)]
pub(crate) struct Inputs<T> {
    first: *const T,
    count: usize,
    size: usize,
}

/// Wraps an array of `count` structs of `size` bytes each.
#[inline]
pub(crate) unsafe fn inputs<T: Growable>(
    first: *const T,
    count: usize,
    size: usize,
    name: &str,
) -> Result<Inputs<T>> {
    check_array(first, count, name)?;
    if count > 0 {
        check_size::<T>(size, size_of::<T>(), name)?;
    }
    Ok(Inputs { first, count, size })
}

impl<T: Growable> Inputs<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        assert!(index < self.count);
        // SAFETY: `inputs` was promised `count` items of `size` bytes, and checked that size.
        unsafe { read_sized(self.first.byte_add(index * self.size), self.size, T::DEFAULT) }
    }

    /// Converts each item, and puts `name[index].` before the message of an error.
    #[inline]
    pub fn convert<U>(
        self,
        name: &str,
        convert: impl Fn(T) -> Result<U> + Clone,
    ) -> impl ExactSizeIterator<Item = Result<U>> + Clone {
        (0..self.count).map(move |i| convert(self.get(i)).map_err(|e| e.within(format_args!("{name}[{i}]."))))
    }
}

/// A checked pointer to one result.
pub(crate) struct Output<T> {
    pointer: *mut T,
    size: usize,
}

/// Wraps the output pointer for a struct of `size` bytes.
#[inline(always)]
pub(crate) unsafe fn output<T: Growable>(pointer: *mut T, size: usize, name: &str) -> Result<Output<T>> {
    check_pointer(pointer, name)?;
    check_size::<T>(size, MAX_SIZE, name)?;
    Ok(Output { pointer, size })
}

/// Wraps the output pointer for a value whose layout never changes.
#[inline(always)]
pub(crate) unsafe fn fixed_output<T: Plain>(pointer: *mut T, name: &str) -> Result<Output<T>> {
    check_pointer(pointer, name)?;
    Ok(Output { pointer, size: size_of::<T>() })
}

impl<T: Plain> Output<T> {
    #[inline(always)]
    pub fn write(self, value: T) {
        // SAFETY: the constructor was promised `size` writable bytes.
        unsafe { write_sized(self.pointer, self.size, value) }
    }

    /// Writes a struct that starts with its `struct_size`, which becomes the caller's.
    pub fn write_options(self, value: T)
    where
        T: Growable,
    {
        let (struct_size, size) = (self.pointer.cast::<u32>(), self.size as u32);
        self.write(value);
        // SAFETY: a growable struct has at least `SIZE_STEP` bytes.
        unsafe { struct_size.write_unaligned(size) }
    }
}

/// A checked array for results.
pub(crate) struct Outputs<T> {
    first: *mut T,
    capacity: usize,
    size: usize,
}

/// Wraps an array with room for `capacity` structs of `size` bytes each.
#[inline]
pub(crate) unsafe fn outputs<T: Growable>(
    first: *mut T,
    capacity: usize,
    size: usize,
    name: &str,
) -> Result<Outputs<T>> {
    check_array(first, capacity, name)?;
    if capacity > 0 {
        check_size::<T>(size, MAX_SIZE, name)?;
    }
    Ok(Outputs { first, capacity, size })
}

/// Wraps an array with room for `capacity` values whose layout never changes.
#[inline]
pub(crate) unsafe fn fixed_outputs<T: Plain>(
    first: *mut T,
    capacity: usize,
    name: &str,
) -> Result<Outputs<T>> {
    check_array(first, capacity, name)?;
    Ok(Outputs { first, capacity, size: size_of::<T>() })
}

impl<T: Plain> Outputs<T> {
    #[inline(always)]
    pub fn write(&self, index: usize, value: T) {
        assert!(index < self.capacity);
        // SAFETY: the constructor was promised `capacity` writable items of `size` bytes.
        unsafe { write_sized(self.first.byte_add(index * self.size), self.size, value) }
    }

    /// Prefetches the memory of an item that will soon be written.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        crate::base::hint::prefetch(self.first.wrapping_byte_add(index * self.size), size_of::<T>());
    }

    /// Writes as many of `items` as there is room for.
    pub fn fill(self, items: impl IntoIterator<Item = T>) -> Count {
        let mut items = items.into_iter();
        let mut stored = 0;
        for (index, item) in (0..self.capacity).zip(&mut items) {
            self.write(index, item);
            stored += 1;
        }
        Count { stored, more: stored == self.capacity && items.next().is_some() }
    }

    /// For results that are sorted in place: checks that each item holds the `bytes` that they sort by.
    pub fn sorted_by_first(self, bytes: usize, name: &str) -> Result<Self> {
        let size = self.size;
        ensure!(
            self.capacity == 0 || size >= bytes,
            "{name} is given a size of {size} bytes; sorting needs {bytes}"
        );
        Ok(self)
    }
}

impl<T: Growable> Slots<T> for Outputs<T> {
    fn capacity(&self) -> usize {
        self.capacity
    }

    fn get(&self, index: usize) -> T {
        assert!(index < self.capacity);
        // SAFETY: in range, and `Slots` reads only what it has written.
        unsafe {
            read_sized(self.first.byte_add(index * self.size), self.size.min(size_of::<T>()), T::DEFAULT)
        }
    }

    fn set(&mut self, index: usize, item: T) {
        self.write(index, item);
    }
}
