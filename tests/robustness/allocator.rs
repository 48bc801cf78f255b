//! An allocator that counts what each thread asks for, and on request refuses or interrupts it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// An allocation of this many bytes is for the data of a shape, and not for the tables of a small world.
const LARGE: usize = 16 << 10;

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

thread_local! {
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
    static REQUESTS: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<isize> = const { Cell::new(0) };
    static HAS_WAITED: Cell<bool> = const { Cell::new(false) };
    static INTERRUPTION: Cell<Option<fn()>> = const { Cell::new(None) };
}

unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= LARGE
            && let Some(interruption) = INTERRUPTION.take()
        {
            interruption();
            INTERRUPTION.set(Some(interruption));
        }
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

/// Makes this thread's first wait for a lock, which may allocate. A made-up handle can name another test's world, so
/// any call may have to wait.
fn wait_once() {
    if !HAS_WAITED.replace(true) {
        let lock = parking_lot::Mutex::new(());
        let _held = lock.lock();
        assert!(lock.try_lock_for(std::time::Duration::from_millis(1)).is_none());
    }
}

/// Runs `work`, refusing all but its first `allowed` allocations. Also gives how many it asked for.
pub fn rationed<T>(allowed: usize, work: impl FnOnce() -> T) -> (T, usize) {
    wait_once();
    REQUESTS.set(0);
    ALLOWED.set(allowed);
    let result = work();
    ALLOWED.set(usize::MAX);
    (result, REQUESTS.get())
}

/// Runs `work`, and stops it for `interruption` at each of its large allocations. `interruption` must not panic.
pub fn interrupted<T>(interruption: fn(), work: impl FnOnce() -> T) -> T {
    INTERRUPTION.set(Some(interruption));
    let result = work();
    INTERRUPTION.set(None);
    result
}

/// The bytes that this thread has allocated, less those that it has freed.
pub fn held() -> isize {
    wait_once();
    HELD.get()
}
