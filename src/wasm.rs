//! What a WebAssembly host needs beside the C ABI: memory for arguments, and the message of a panic.

use std::alloc::{self, Layout};

/// Enough for every struct of the ABI.
const ALIGNMENT: usize = 8;

/// A panic cannot unwind here, so it traps. This leaves its text for `aimcast_error_message`. Call it once.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_start() {
    std::panic::set_hook(Box::new(|panic| {
        let _recorded = error!(Panic, "a bug in aimcast: {panic}");
    }));
}

/// Allocates `size` bytes. Returns null if memory has run out, or if `size` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_alloc(size: usize) -> *mut u8 {
    match Layout::from_size_align(size, ALIGNMENT) {
        // SAFETY: the size is not zero.
        Ok(layout) if size != 0 => unsafe { alloc::alloc(layout) },
        _ => std::ptr::null_mut(),
    }
}

/// Frees what `wasm_alloc` returned.
///
/// # Safety
///
/// `pointer` came from `wasm_alloc(size)`, and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wasm_free(pointer: *mut u8, size: usize) {
    let layout = Layout::from_size_align(size, ALIGNMENT).expect("no allocation has that size");
    // SAFETY: passed on from the caller.
    unsafe { alloc::dealloc(pointer, layout) }
}
