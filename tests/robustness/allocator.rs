//! An allocator that counts what each thread asks for, and refuses on request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

thread_local! {
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
    static REQUESTS: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<isize> = const { Cell::new(0) };
}

unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        REQUESTS.set(REQUESTS.get() + 1);
        // A panic must still be able to report itself.
        if REQUESTS.get() > ALLOWED.get() && !std::thread::panicking() {
            return std::ptr::null_mut();
        }
        HELD.set(HELD.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Runs `work`, refusing all but its first `allowed` allocations. Also gives how many it asked for.
pub fn rationed<T>(allowed: usize, work: impl FnOnce() -> T) -> (T, usize) {
    REQUESTS.set(0);
    ALLOWED.set(allowed);
    let result = work();
    ALLOWED.set(usize::MAX);
    (result, REQUESTS.get())
}

/// The bytes that this thread has allocated, less those that it has freed.
pub fn held() -> isize {
    HELD.get()
}
