//! The nearest entity of each ray in a packet.
//!
//! The trees are searched once, with the packet's beam. Each entity in the beam has its bounds tested against all the
//! rays in SIMD lanes, and only the rays that pass are cast at its shapes.

use std::cell::Cell;

use super::margin::search_radius;
use super::{Entities, EntityFilter, EntityHit};
use crate::base::beam::{Beam, MovingBox};
use crate::base::math::{Aabb, Ray, greater};
use crate::base::packet::{Column, GROUPS, PACKET, RayPacket, lanes_of};
use crate::base::simd::{self, DOUBLES, Doubles, Kernel, Lanes};
use crate::shapes::Cast;

/// A batch of single rays is quicker than a beam whose slopes differ by more than this, or that has to test more than
/// this many of the trees' boxes.
const MAX_SPREAD: f64 = 0.2;
const MAX_BOX_TESTS: usize = 256;

/// Bounds are widened by this fraction of their distance and size, which is far more than a cast's rounding.
const RELATIVE_MARGIN: f64 = 1e-12;

impl Entities {
    /// Does [`Entities::closest`] for each of the rays in `lanes`, with the settings of `cast` and within its `reaches`.
    /// Returns the lanes that hit an entity, and fills in their `hits`, which must start as `None`.
    pub fn closest_in_packet(
        &self,
        rays @ (packet, beam): (&RayPacket, &Beam),
        (lanes, reaches): (u64, &Column),
        cast: &Cast,
        filter: &EntityFilter,
        hits: &mut [Option<EntityHit>; PACKET],
    ) -> u64 {
        let is_narrow = (beam.slopes.max - beam.slopes.min).max_element() <= MAX_SPREAD;
        if is_narrow
            && let Some(hit_lanes) = self.closest_in_beam(rays, (lanes, *reaches), cast, filter, hits)
        {
            return hit_lanes;
        }
        let mut casts = [*cast; PACKET];
        for (cast, lane) in casts.iter_mut().zip(lanes_of(lanes)) {
            cast.ray = Ray { max: reaches.0[lane], ..packet.ray(lane) };
        }
        let count = lanes.count_ones() as usize;
        hits.fill(None);
        self.closest_batch(&casts[..count], filter, &mut hits[..count]);
        // Each hit moves up to its own lane, from the last to the first.
        let mut hit_lanes = 0;
        for (place, lane) in (0..count).rev().zip((0..PACKET).rev().filter(|lane| lanes >> lane & 1 != 0)) {
            hits.swap(place, lane);
            hit_lanes |= u64::from(hits[lane].is_some()) << lane;
        }
        hit_lanes
    }

    /// [`Entities::closest_in_packet`] by one search with the beam. Returns `None` if it gives up.
    #[inline(never)]
    fn closest_in_beam(
        &self,
        (packet, beam): (&RayPacket, &Beam),
        (lanes, mut reaches): (u64, Column),
        cast: &Cast,
        filter: &EntityFilter,
        hits: &mut [Option<EntityHit>; PACKET],
    ) -> Option<u64> {
        let cast_of = |lane: usize, max: f64| Cast { ray: Ray { max, ..packet.ray(lane) }, ..*cast };
        let depth_of =
            |reaches: &Column| beam.depth_at(lanes_of(lanes).map(|lane| reaches.0[lane]).fold(0.0, greater));
        let (radius, size) = (search_radius(cast, filter.margin), beam.starts.magnitude());
        let widened =
            |bounds: &Aabb| bounds.grown(radius + (radius + size + bounds.magnitude()) * RELATIVE_MARGIN);
        let frustum = MovingBox::new(beam.starts, &beam.slopes);
        let (depth, box_tests, mut hit_lanes) = (Cell::new(depth_of(&reaches)), Cell::new(0), 0);

        let entry_depth = |bounds: &Aabb| {
            box_tests.set(box_tests.get() + 1);
            let span = frustum.span(&widened(bounds), depth.get());
            (span.enter <= span.exit && box_tests.get() <= MAX_BOX_TESTS).then_some(span.enter)
        };
        self.visit(filter, entry_depth, |entity| {
            if box_tests.get() > MAX_BOX_TESTS {
                return f64::NEG_INFINITY;
            }
            let bounds = widened(&entity.loose_bounds());
            let mut shortened = 0;
            for lane in
                lanes_of(lanes & simd::dispatch(Touching { packet, bounds: &bounds, reaches: &reaches }))
            {
                let cast = cast_of(lane, reaches.0[lane]);
                if (filter.margin > 0.0 || entity.may_be_near(&cast))
                    && let Some(hit) = entity.cast_grown(&cast, filter.margin)
                    && hits[lane].is_none_or(|best| hit.precedes(&best))
                {
                    (hits[lane], reaches.0[lane]) = (Some(hit), hit.contact.distance);
                    shortened |= 1 << lane;
                }
            }
            if shortened != 0 {
                hit_lanes |= shortened;
                depth.set(depth_of(&reaches));
            }
            depth.get()
        });
        (box_tests.get() <= MAX_BOX_TESTS).then_some(hit_lanes)
    }
}

/// Finds the rays that touch a box within their reaches.
struct Touching<'a> {
    packet: &'a RayPacket,
    bounds: &'a Aabb,
    reaches: &'a Column,
}

impl Kernel for Touching<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let mut lanes = 0;
        for group in 0..GROUPS {
            let entries = self.packet.entry::<L::Doubles>(group, self.bounds, self.reaches.load(group));
            lanes |= entries.is_hit.bits() << (group * DOUBLES);
        }
        lanes
    }
}
