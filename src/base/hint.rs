//! Hints to the compiler and the processor. None of them changes a result.

/// Starts to fetch the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch_line(address: *const u8) {
    // SAFETY: a prefetch changes nothing and never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast())
    };
    // SAFETY: the same.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    };
    let _ = address;
}

/// Starts to fetch the cache lines of the first `bytes` of `value`.
#[inline(always)]
pub fn prefetch<T>(value: *const T, bytes: usize) {
    const LINE: usize = 64;
    // Unless it starts a line, it may reach into one more.
    for line in 0..bytes.div_ceil(LINE) + usize::from(align_of::<T>() < LINE && bytes > align_of::<T>()) {
        prefetch_line(value.cast::<u8>().wrapping_add((line * LINE).min(bytes - 1)));
    }
}

/// Asks Linux to back the whole huge pages within `memory` as such, before they are first written. Reading
/// megabytes at random otherwise waits for the page tables almost as long as for the data.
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
/// The compiler likes to pair the x and y of three like operations. On x86-64 that puts moves between
/// registers into a chain of dependent steps, turns a minimum into a branch that cannot be predicted, or loads
/// at once two numbers that were just stored apart, which stalls.
pub trait Scalar: Copy {
    /// The same number, from where the compiler cannot see. It costs no instruction.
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
