//! A readers-writer lock at which neither side starves, and which allocates nothing to wait.
//!
//! parking_lot is fair, but a thread's first wait allocates, which ends the process if memory has run out. The standard
//! lock waits on a futex, but a writer in a loop takes it again before the readers wake. So all who must wait for it
//! first pass a turnstile, which they hold until they are in.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// It ignores the standard lock's poison: the table of worlds keeps its own, which a new world clears.
pub(crate) struct FairLock<T> {
    /// Set while the turnstile is held. It only orders the queue, and guards no data.
    is_awaited: AtomicBool,
    turnstile: Mutex<()>,
    lock: RwLock<T>,
}

impl<T> FairLock<T> {
    pub const fn new(value: T) -> Self {
        Self { is_awaited: AtomicBool::new(false), turnstile: Mutex::new(()), lock: RwLock::new(value) }
    }

    #[inline(always)]
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        // This fails while a writer waits, so readers cannot starve one.
        self.lock.try_read().ok().unwrap_or_else(|| self.queue(RwLock::read))
    }

    #[inline]
    pub fn write(&self) -> RwLockWriteGuard<'_, T> {
        let at_once = if self.is_awaited.load(Ordering::Relaxed) { None } else { self.lock.try_write().ok() };
        at_once.unwrap_or_else(|| self.queue(RwLock::write))
    }

    #[cold]
    #[inline(never)]
    fn queue<'a, G>(&'a self, wait: impl FnOnce(&'a RwLock<T>) -> Result<G, PoisonError<G>>) -> G {
        let _turn = self.turnstile.lock();
        self.is_awaited.store(true, Ordering::Relaxed);
        let guard = wait(&self.lock).unwrap_or_else(PoisonError::into_inner);
        self.is_awaited.store(false, Ordering::Relaxed);
        // Left set, the poison would send every later call this way.
        self.lock.clear_poison();
        guard
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_writer_that_comes_straight_back_lets_a_waiting_reader_in_first() {
        let lock = FairLock::new(0);
        thread::scope(|scope| {
            let first_change = lock.write();
            let reader = scope.spawn(|| *lock.read());
            while !lock.is_awaited.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            drop(first_change);
            *lock.write() = 1;
            assert_eq!(reader.join().unwrap(), 0);
        });
    }

    #[test]
    fn new_readers_wait_for_a_waiting_writer() {
        let lock = FairLock::new(0);
        thread::scope(|scope| {
            let first_query = lock.read();
            scope.spawn(|| *lock.write() = 1);
            while lock.lock.try_read().is_ok() {
                thread::yield_now();
            }
            let reader = scope.spawn(|| *lock.read());
            drop(first_query);
            assert_eq!(reader.join().unwrap(), 1);
        });
    }
}
