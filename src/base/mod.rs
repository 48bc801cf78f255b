//! The foundations that every other module uses: errors, ids, limits, memory, vector maths and SIMD lanes.

#[macro_use]
pub mod error;

#[allow(unsafe_code)]
pub mod aligned_vec;
pub mod beam;
pub mod conventions;
pub mod convex;
#[allow(unsafe_code)]
pub mod hint;
pub mod ids;
pub mod limits;
pub mod math;
pub mod memory;
pub mod packet;
#[cfg(test)]
pub mod rng;
#[allow(unsafe_code)]
pub mod simd;
#[allow(unsafe_code)]
pub mod stack;
pub mod top_k;
