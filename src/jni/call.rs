//! One call from Java: its arrays checked and copied in, and its results copied out.

use std::cell::Cell;
use std::ffi::c_char;
use std::ptr;

use super::env::{Array, Element, Env, NativeClass, Transfer};
use super::link::{Copied, Flat, Link};
use super::scratch::Scratch;
use crate::base::error::Result;
use crate::ffi::{AIMCAST_OK, AimcastCount, AimcastStatus, guard};

/// No export writes to more arrays than this.
const MAX_OUTPUTS: usize = 4;

/// Defines the native method `aimcast.raw.Native.$name`. Its body wraps each array with `$call`, and gives the
/// export's status and the method's value.
macro_rules! entry {
    ($name:ident($call:ident $(, $parameter:ident: $type:ty)*) -> $value:ty $body:block) => {
        #[allow(non_snake_case, unused_variables, unused_unsafe)]
        extern "system" fn $name(
            env: $crate::jni::env::Env,
            class: $crate::jni::env::NativeClass
            $(, $parameter: $type)*
        ) -> $value {
            // SAFETY: each pointer is to a local, or comes from `Call`, which makes it valid for its count.
            $crate::jni::call::run(env, class, |$call| Ok(unsafe { $body }))
        }
    };
}
pub(super) use entry;

/// Runs the body of an entry point. A failure becomes an exception, and leaves Java's arrays as they were.
#[inline(always)]
pub fn run<T: Default>(
    env: Env,
    class: NativeClass,
    body: impl FnOnce(&Call) -> Result<(AimcastStatus, T)>,
) -> T {
    let mut outcome = (AIMCAST_OK, T::default());
    let refusal = guard(|| {
        let call = Call { env, scratch: Scratch::new(), outputs: Default::default() };
        outcome = body(&call)?;
        if outcome.0 == AIMCAST_OK {
            call.copy_out();
        }
        Ok(())
    });
    let status = if refusal == AIMCAST_OK { outcome.0 } else { refusal };
    if status != AIMCAST_OK {
        env.throw(class, status);
    }
    outcome.1
}

/// Checks a count or a capacity.
#[inline(always)]
pub fn counted(count: i32, name: &str) -> Result<usize> {
    usize::try_from(count).map_err(|_| error!(InvalidArgument, "{name} is negative ({count})"))
}

/// A Java array that gets results once the export has worked.
#[derive(Clone, Copy)]
struct Output {
    array: Array<()>,
    write: Transfer,
    memory: *mut u8,
    items: usize,
    elements_per_item: usize,
}

/// A null array becomes a null pointer, for the export to allow or refuse.
pub struct Call {
    env: Env,
    scratch: Scratch,
    outputs: [Cell<Option<Output>>; MAX_OUTPUTS],
}

impl Call {
    /// `count` items for the export to read.
    #[inline(always)]
    pub fn input<T: Link, E: Element>(&self, array: Array<E>, count: usize, name: &str) -> Result<*const T> {
        let Some(len) = self.checked_len::<T, E>(array, count, name)? else { return Ok(ptr::null()) };
        if !T::HAS_POINTERS {
            return Ok(self.copy_in(array, count * elements_in::<T, E>(), 0)?.cast());
        }
        let (items, bytes) = (self.copy_in(array, len, 0)?.cast::<T>(), len * size_of::<E>());
        let copy = Copied { start: items.cast(), bytes };
        for index in 0..count {
            // SAFETY: the copy is ours alone, is aligned, and holds `count` items, which any bits make.
            unsafe { &mut *items.add(index) }.link(copy).map_err(|error| match count {
                1 => error.within(format_args!("{name}.")),
                _ => error.within(format_args!("{name}[{index}].")),
            })?;
        }
        Ok(items)
    }

    /// Room for `count` items that the export only writes.
    #[inline(always)]
    pub fn output<T, E: Element>(&self, array: Array<E>, count: usize, name: &str) -> Result<*mut T> {
        let Some(_) = self.checked_len::<T, E>(array, count, name)? else { return Ok(ptr::null_mut()) };
        let items = self.scratch.take(count * size_of::<T>())?.cast::<T>();
        // SAFETY: there is room for `count` items. The export may not write them all.
        unsafe { items.write_bytes(0, count) };
        Ok(self.copy_out_later(array, items, count))
    }

    /// One item that the export reads and changes.
    #[inline(always)]
    pub fn update<T: Flat, E: Element>(&self, array: Array<E>, name: &str) -> Result<*mut T> {
        let item = self.input::<T, E>(array, 1, name)?.cast_mut();
        Ok(if item.is_null() { item } else { self.copy_out_later(array, item, 1) })
    }

    /// The whole array, as a string with a terminator.
    pub fn text(&self, array: Array<i8>, name: &str) -> Result<*const c_char> {
        let Some(len) = self.env.len(array) else { return Ok(ptr::null()) };
        let text = self.copy_in(array, len, 1)?;
        // SAFETY: the copy has `len` bytes, and room for one more.
        let has_zero = unsafe {
            text.add(len).write(0);
            std::slice::from_raw_parts(text, len).contains(&0)
        };
        ensure!(!has_zero, "{name} holds a zero character");
        Ok(text.cast())
    }

    /// For an export that fills part of an array: only those items are copied out. Packs `count` for Java.
    #[inline(always)]
    pub fn listed(&self, count: AimcastCount, items: *mut ()) -> u64 {
        for slot in &self.outputs {
            if let Some(output) = slot.get().filter(|output| output.memory == items.cast()) {
                slot.set(Some(Output { items: output.items.min(count.count as usize), ..output }));
            }
        }
        u64::from(count.more) << 32 | u64::from(count.count)
    }

    /// The array's length, which is enough for `count` items; `None` for null.
    #[inline(always)]
    fn checked_len<T, E>(&self, array: Array<E>, count: usize, name: &str) -> Result<Option<usize>> {
        let Some(len) = self.env.len(array) else { return Ok(None) };
        let needed = count as u64 * elements_in::<T, E>() as u64;
        ensure!(len as u64 >= needed, "{name} has a length of {len}, but needs {needed}");
        Ok(Some(len))
    }

    /// Copies the first `len` elements of an array that has that many.
    #[inline(always)]
    fn copy_in<E: Element>(&self, array: Array<E>, len: usize, extra_bytes: usize) -> Result<*mut u8> {
        let memory = self.scratch.take(len.saturating_mul(size_of::<E>()).saturating_add(extra_bytes))?;
        // SAFETY: both hold `len` elements.
        unsafe { E::READ(self.env, array.untyped(), len, memory) };
        Ok(memory)
    }

    #[inline(always)]
    fn copy_out_later<T, E: Element>(&self, array: Array<E>, first: *mut T, items: usize) -> *mut T {
        let (array, elements_per_item) = (array.untyped(), elements_in::<T, E>());
        let slot = self.outputs.iter().find(|slot| slot.get().is_none()).expect("too many outputs");
        slot.set(Some(Output { array, write: E::WRITE, memory: first.cast(), items, elements_per_item }));
        first
    }

    #[inline(always)]
    fn copy_out(&self) {
        for output in self.outputs.iter().map_while(Cell::get) {
            // SAFETY: the array's length was checked, and the memory is the scratch's, which is still here.
            unsafe {
                (output.write)(self.env, output.array, output.items * output.elements_per_item, output.memory)
            };
        }
    }
}

/// How many elements of a Java array one item takes.
const fn elements_in<T, E>() -> usize {
    const { assert!(size_of::<T>().is_multiple_of(size_of::<E>())) };
    size_of::<T>() / size_of::<E>()
}
