//! Settles the commonest rays, those that miss or first meet a plain cube, from the walk alone.

use std::ops::ControlFlow;

use glam::IVec3;

use super::{BlockFilter, Blocks, Face, Fluids};
use crate::base::hint::Scalar;
use crate::base::math::Ray;
use crate::base::simd::{self, Kernel, Lanes};

pub(super) enum Glance {
    Miss,
    Cube {
        cell: IVec3,
        id: u32,
        face: Face,
        distance: f64,
    },
    /// Boxes have to be tested. There is no hit before the distance `from`.
    Look {
        from: f64,
    },
}

struct Walk<'a> {
    blocks: &'a Blocks,
    ray: &'a Ray,
    filter: &'a BlockFilter,
    clear: f64,
    /// Written in place, since copying it right after would stall.
    glance: &'a mut Glance,
}

/// It uses no lanes. It is a kernel for the shifts and three-operand arithmetic that come with the wider ones.
impl Kernel for Walk<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { blocks, ray, filter, clear, glance } = self;
        let ray = Ray {
            origin: ray.origin.map(Scalar::scalar),
            direction: ray.direction.map(Scalar::scalar),
            max: ray.max,
        };
        let (kind, sees_fluids) = (filter.shape.bit(), filter.fluids != Fluids::None);
        let walked = blocks.walk(
            &ray,
            clear,
            filter.plane(),
            #[inline(always)]
            |arrival| {
                let block = arrival.block;
                let is_plain =
                    !(arrival.section.guests.includes(filter.shape) || block.has_fluid && sees_fluids);
                if is_plain && block.kinds & kind == 0 {
                    return ControlFlow::Continue(ray.max);
                }
                *glance = match arrival.entry().filter(|_| is_plain && block.cubes & kind != 0) {
                    Some((face, distance)) if distance <= ray.max => {
                        Glance::Cube { cell: arrival.cell(), id: block.id, face, distance }
                    }
                    _ => Glance::Look { from: arrival.approach() },
                };
                ControlFlow::Break(())
            },
        );
        if walked.is_err() {
            *glance = Glance::Look { from: clear };
        }
    }
}

impl Blocks {
    /// Follows a ray, in the grid's frame, that hits nothing before the distance `clear`.
    #[inline(always)]
    pub(super) fn glance(&self, ray: &Ray, filter: &BlockFilter, clear: f64) -> Glance {
        let mut glance = Glance::Miss;
        if clear <= ray.max {
            simd::dispatch(Walk { blocks: self, ray, filter, clear, glance: &mut glance });
        }
        match glance {
            Glance::Cube { cell, id, face, distance } => {
                Glance::Cube { cell: cell.map(Scalar::scalar), id, face, distance }
            }
            other => other,
        }
    }
}
