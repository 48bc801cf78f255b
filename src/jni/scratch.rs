//! Memory for the copies that one call makes: the stack for small ones, and for the rest buffers that the thread keeps.

use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;

use crate::base::error::Result;

/// Holds all the arguments of any single query.
const STACK_WORDS: usize = 256;

/// No export takes more arrays than this.
pub const MAX_ARRAYS: usize = 12;

/// A thread keeps buffers of up to 4 MiB, which is 32,768 hits. Fresh pages cost about as much as a short ray.
const KEPT_WORDS: usize = 1 << 19;

thread_local! {
    static SPARE: [Cell<Vec<u64>>; MAX_ARRAYS] = const { [const { Cell::new(Vec::new()) }; MAX_ARRAYS] };
}

/// What it hands out is valid until it is moved or dropped. A thread has one at a time, as there are no callbacks.
pub struct Scratch {
    stack: UnsafeCell<MaybeUninit<[u64; STACK_WORDS]>>,
    stack_used: Cell<usize>,
    spares_used: Cell<usize>,
}

impl Scratch {
    #[inline(always)]
    pub fn new() -> Self {
        let stack = UnsafeCell::new(MaybeUninit::uninit());
        Self { stack, stack_used: Cell::new(0), spares_used: Cell::new(0) }
    }

    /// Uninitialised memory, aligned for any struct of the interface.
    #[inline]
    pub fn take(&self, bytes: usize) -> Result<*mut u8> {
        let (used, words) = (self.stack_used.get(), bytes.div_ceil(size_of::<u64>()));
        if words > STACK_WORDS - used {
            return self.take_spare(words);
        }
        self.stack_used.set(used + words);
        Ok(self.stack.get().cast::<u64>().wrapping_add(used).cast())
    }

    fn take_spare(&self, words: usize) -> Result<*mut u8> {
        let index = self.spares_used.get();
        SPARE.with(|spare| {
            let mut buffer = spare[index].take();
            buffer.try_reserve_exact(words)?;
            let memory = buffer.as_mut_ptr().cast();
            spare[index].set(buffer);
            self.spares_used.set(index + 1);
            Ok(memory)
        })
    }
}

impl Drop for Scratch {
    #[inline]
    fn drop(&mut self) {
        for index in 0..self.spares_used.get() {
            SPARE.with(|spare| {
                let buffer = spare[index].take();
                if buffer.capacity() <= KEPT_WORDS {
                    spare[index].set(buffer);
                }
            });
        }
    }
}
