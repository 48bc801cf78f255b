//! A readers-writer lock at which neither side starves, and which allocates nothing to wait.
//!
//! parking_lot is fair, but a thread's first wait allocates, which ends the process if memory has run out. The standard
//! lock waits on a futex, but a thread in a loop takes it again before the one that waits has woken. So all who must
//! wait first pass a turnstile, which they hold until they are in, and newcomers do not push past its holder.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

const NOBODY: u8 = 0;
const READER: u8 = 1;
const WRITER: u8 = 2;

/// It ignores the standard lock's poison: the table of worlds keeps its own, which a new world clears.
pub(crate) struct FairLock<T> {
    /// Who holds the turnstile. It only orders the queue, and guards no data.
    waiting: AtomicU8,
    turnstile: Mutex<()>,
    lock: RwLock<T>,
}

impl<T> FairLock<T> {
    pub const fn new(value: T) -> Self {
        Self { waiting: AtomicU8::new(NOBODY), turnstile: Mutex::new(()), lock: RwLock::new(value) }
    }

    #[inline(always)]
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        // Readers do not queue behind a reader: among many, such a queue would never clear.
        let at_once = if self.waiting() == WRITER { None } else { self.lock.try_read().ok() };
        at_once.unwrap_or_else(|| self.queue(READER, RwLock::read))
    }

    #[inline]
    pub fn write(&self) -> RwLockWriteGuard<'_, T> {
        let at_once = if self.waiting() == NOBODY { self.lock.try_write().ok() } else { None };
        at_once.unwrap_or_else(|| self.queue(WRITER, RwLock::write))
    }

    #[inline(always)]
    fn waiting(&self) -> u8 {
        self.waiting.load(Ordering::Relaxed)
    }

    #[cold]
    #[inline(never)]
    fn queue<'a, G>(&'a self, who: u8, wait: impl FnOnce(&'a RwLock<T>) -> Result<G, PoisonError<G>>) -> G {
        let _turn = self.turnstile.lock();
        self.waiting.store(who, Ordering::Relaxed);
        let guard = wait(&self.lock).unwrap_or_else(PoisonError::into_inner);
        self.waiting.store(NOBODY, Ordering::Relaxed);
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
            while lock.waiting() != READER {
                thread::yield_now();
            }
            drop(first_change);
            *lock.write() = 1;
            assert_eq!(reader.join().unwrap(), 0);
        });
    }

    #[test]
    fn a_reader_that_comes_straight_back_lets_a_waiting_writer_in_first() {
        let lock = FairLock::new(0);
        thread::scope(|scope| {
            let first_query = lock.read();
            scope.spawn(|| *lock.write() = 1);
            while lock.waiting() != WRITER {
                thread::yield_now();
            }
            drop(first_query);
            assert_eq!(*lock.read(), 1);
        });
    }
}
