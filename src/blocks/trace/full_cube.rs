//! The full-cube fast path: the DDA alone decides a ray that misses, or whose first block is a full cube.

use std::ops::ControlFlow;

use glam::IVec3;

use super::dda::is_short;
use crate::base::hint::Scalar;
use crate::base::math::Ray;
use crate::base::simd::{self, Kernel, Lanes};
use crate::blocks::storage::{BlockFilter, Blocks, Fluids};
use crate::blocks::types::Face;

pub(super) enum CubeTrace {
    Miss,
    Cube {
        cell: IVec3,
        id: u32,
        face: Face,
        distance: f64,
    },
    /// The narrow phase has to test boxes. There is no hit before the distance `from`.
    Undecided {
        from: f64,
    },
}

struct CubeKernel<'a, const IS_SHORT: bool> {
    blocks: &'a Blocks,
    ray: &'a Ray,
    filter: &'a BlockFilter,
    clear: f64,
    /// Written in place, because copying a returned value would stall on store forwarding.
    result: &'a mut CubeTrace,
}

/// Scalar code, dispatched with the AVX2 kernels only to get BMI2 and VEX instructions.
impl<const IS_SHORT: bool> Kernel for CubeKernel<'_, IS_SHORT> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { blocks, ray, filter, clear, result } = self;
        let ray = ray.piecewise();
        let (kind, sees_fluids) = (filter.shape.bit(), filter.fluids != Fluids::None);
        let outcome = blocks.dda::<IS_SHORT>(
            &ray,
            clear,
            filter.occupancy(),
            #[inline(always)]
            |current| {
                let block = current.block;
                let is_plain =
                    !(current.section.overhangs.includes(filter.shape) || block.has_fluid && sees_fluids);
                if is_plain && (block.kinds & kind == 0 || blocks.is_ignored(block, filter)) {
                    return ControlFlow::Continue(ray.max);
                }
                *result = match current.entry().filter(|_| is_plain && block.cubes & kind != 0) {
                    Some((face, distance)) if distance <= ray.max => {
                        CubeTrace::Cube { cell: current.cell(), id: block.id, face, distance }
                    }
                    _ => CubeTrace::Undecided { from: current.before_entry() },
                };
                ControlFlow::Break(())
            },
        );
        if outcome.is_err() {
            *result = CubeTrace::Undecided { from: clear };
        }
    }
}

impl Blocks {
    /// Follows a ray, in the grid's frame, that hits nothing before the distance `clear`.
    #[inline(always)]
    pub(super) fn trace_cubes(&self, ray: &Ray, filter: &BlockFilter, clear: f64) -> CubeTrace {
        let mut result = CubeTrace::Miss;
        if is_short(ray) {
            simd::dispatch(CubeKernel::<true> { blocks: self, ray, filter, clear, result: &mut result });
        } else if clear <= ray.max {
            simd::dispatch(CubeKernel::<false> { blocks: self, ray, filter, clear, result: &mut result });
        }
        match result {
            CubeTrace::Cube { cell, id, face, distance } => {
                CubeTrace::Cube { cell: cell.map(Scalar::scalar), id, face, distance }
            }
            other => other,
        }
    }
}
