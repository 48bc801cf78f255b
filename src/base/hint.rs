//! Hints to the compiler and the processor. None of them changes a result.

/// Prefetches the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch_line(address: *const u8) {
    // SAFETY: a prefetch changes nothing and never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast())
    };
    // SAFETY: a prefetch changes nothing and never faults, whatever the address.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    };
    let _ = address;
}

/// Prefetches the cache lines of the first `bytes` of `value`.
#[inline(always)]
pub fn prefetch<T>(value: *const T, bytes: usize) {
    const LINE: usize = 64;
    // A value that is not aligned to a cache line may straddle one more.
    for line in 0..bytes.div_ceil(LINE) + usize::from(align_of::<T>() < LINE && bytes > align_of::<T>()) {
        prefetch_line(value.cast::<u8>().wrapping_add((line * LINE).min(bytes - 1)));
    }
}

/// Marks a branch as seldom taken, so that the usual path gets the registers.
#[cold]
#[inline(always)]
pub fn cold_path() {}

/// Asks Linux to use transparent huge pages for the aligned 2 MB ranges within `memory`. Call it before the first write.
/// Random reads across megabytes otherwise spend almost as long on TLB misses as on cache misses.
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let first = memory.as_mut_ptr().cast::<u8>();
    let skipped = first.addr().wrapping_neg() % HUGE_PAGE;
    let bytes = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range is within `memory`, and this advice leaves its contents alone. A refusal is harmless.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(first.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE)
        };
    }
}

/// A number that can be kept out of vector registers.
///
/// LLVM's SLP vectoriser pairs the x and y of a three-component operation. On x86-64 that can add shuffles to a
/// dependency chain, turn a minimum into an unpredictable branch, or stall store forwarding by loading two
/// separately stored numbers as one vector.
pub trait Scalar: Copy {
    /// Returns the same number through an optimisation barrier, which emits no instruction.
    fn scalar(self) -> Self;
}

macro_rules! scalar {
    ($number:ty, $register:ident, $comment:literal) => {
        impl Scalar for $number {
            #[inline(always)]
            #[allow(unused_mut, reason = "only x86-64 needs the hint")]
            fn scalar(mut self) -> Self {
                // SAFETY: the assembly is only a comment.
                #[cfg(target_arch = "x86_64")]
                unsafe {
                    std::arch::asm!($comment, inout($register) self, options(pure, nomem, nostack, preserves_flags))
                };
                self
            }
        }
    };
}

scalar!(i32, reg, "/* {0:e} */");
scalar!(i64, reg, "/* {0} */");
scalar!(f64, xmm_reg, "/* {0} */");
