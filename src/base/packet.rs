//! A packet: 64 rays that are stored by component, so that one box is tested against four of them at a time.

use glam::DVec3;

use super::math::{Aabb, Ray};
use super::simd::{DOUBLES, Doubles};

/// The rays in a packet. A set of them is a `u64`, with a bit for each lane.
pub const PACKET: usize = 64;

/// The groups of lanes that fill one vector.
pub const GROUPS: usize = PACKET / DOUBLES;

/// A number for each ray.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Column(pub [f64; PACKET]);

impl Column {
    pub const ZERO: Self = Self([0.0; PACKET]);

    #[inline(always)]
    pub fn load<D: Doubles>(&self, group: usize) -> D {
        D::load(&self.0.as_chunks().0[group % GROUPS])
    }

    #[inline(always)]
    pub fn store(&mut self, group: usize, values: impl Doubles) {
        self.0.as_chunks_mut().0[group % GROUPS] = values.to_array();
    }
}

pub struct RayPacket {
    pub origin: [Column; 3],
    pub direction: [Column; 3],
    /// As [`super::math::Slabs::inverse`].
    pub inverse: [Column; 3],
    pub max: Column,
}

impl RayPacket {
    pub const UNSET: Self = Self {
        origin: [Column::ZERO; 3],
        direction: [Column::ZERO; 3],
        inverse: [Column::ZERO; 3],
        max: Column::ZERO,
    };

    #[inline(always)]
    pub fn set(&mut self, lane: usize, ray: &Ray) {
        let inverse = (ray.direction + 0.0).recip();
        for axis in 0..3 {
            self.origin[axis].0[lane] = ray.origin[axis];
            self.direction[axis].0[lane] = ray.direction[axis];
            self.inverse[axis].0[lane] = inverse[axis];
        }
        self.max.0[lane] = ray.max;
    }

    #[inline(always)]
    pub fn ray(&self, lane: usize) -> Ray {
        let vector = |[x, y, z]: &[Column; 3]| DVec3::new(x.0[lane], y.0[lane], z.0[lane]);
        Ray { origin: vector(&self.origin), direction: vector(&self.direction), max: self.max.0[lane] }
    }

    /// The distances at which a group's rays cross a plane that is perpendicular to `axis`.
    #[inline(always)]
    pub fn crossing<D: Doubles>(&self, group: usize, axis: usize, plane: f64) -> D {
        D::splat(plane).sub(self.origin[axis].load(group)).mul(self.inverse[axis].load(group))
    }

    /// Tests a group's rays against `bounds`, within `reach`.
    ///
    /// This is the arithmetic of [`super::math::Slabs::span`], so a distance over 0 has the same bits.
    #[inline(always)]
    pub fn entry<D: Doubles>(&self, group: usize, bounds: &Aabb, reach: D) -> Entries<D> {
        let (mut distance, mut exit, mut near) = (D::splat(0.0), reach, [reach; 3]);
        for (axis, near) in near.iter_mut().enumerate() {
            let low: D = self.crossing(group, axis, bounds.min[axis]);
            let high: D = self.crossing(group, axis, bounds.max[axis]);
            *near = low.lesser(high);
            (distance, exit) = (distance.greater(*near), exit.lesser(high.greater(low)));
        }
        Entries { is_hit: distance.at_most(exit), distance, near }
    }
}

/// Where a group's rays enter a box.
pub struct Entries<D> {
    pub is_hit: D,
    /// It is 0 for a ray that starts in the box, or on it.
    pub distance: D,
    /// The distances to the box's near plane on each axis.
    pub near: [D; 3],
}

/// The lanes in a set, lowest first.
#[inline(always)]
pub fn lanes_of(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize % PACKET);
        set &= set.wrapping_sub(1);
        lane
    })
}

/// The groups that have a lane in a set, lowest first.
#[inline(always)]
pub fn groups_of(set: u64) -> impl Iterator<Item = usize> {
    const FIRST_LANES: u64 = 0x1111_1111_1111_1111;
    let pairs = set | set >> 1;
    lanes_of((pairs | pairs >> 2) & FIRST_LANES).map(|lane| lane / DOUBLES)
}
