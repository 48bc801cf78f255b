//! Lines of sight between two points, which the entities at their ends do not block.

use arrayvec::ArrayVec;
use glam::DVec3;

use super::Filter;
use super::cast::closest_terrain;
use crate::base::ids::Id;
use crate::base::limits::MAX_IGNORED;
use crate::base::math::{Ray, unit};
use crate::entities::EntityFilter;
use crate::world::World;

/// A line stops this many metres short of its end, which is the library's stated accuracy. So a point on a surface,
/// such as a hit's point or a creature's feet, is not hidden by that surface.
const END_GAP: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: DVec3,
    pub to: DVec3,
    /// The viewer and the target. Either may be [`Id::NONE`].
    pub ends: [Id; 2],
}

impl Line {
    /// The length of the ray that tests the line. It may be negative.
    #[inline]
    pub fn reach(&self, world: &World) -> f64 {
        (self.to - self.from).length() - END_GAP * world.conventions.units_per_meter
    }

    /// The ray that tests the line, or `None` if its ends are too close for anything to come between them.
    #[inline]
    pub fn ray(&self, world: &World) -> Option<Ray> {
        let max = self.reach(world);
        unit(self.to - self.from).filter(|_| max > 0.0).map(|direction| Ray {
            origin: self.from,
            direction,
            max,
        })
    }
}

/// Tests any number of lines under one filter.
pub struct LineOfSight<'a> {
    world: &'a World,
    filter: &'a Filter<'a>,
    /// The filter's ignore list, followed by the ends of the line that is being tested.
    ignore: ArrayVec<u64, { MAX_IGNORED + 2 }>,
}

impl<'a> LineOfSight<'a> {
    #[inline(always)]
    pub fn new(world: &'a World, filter: &'a Filter<'a>) -> Self {
        Self { world, filter, ignore: filter.entities.ignore.iter().copied().collect() }
    }

    pub fn is_blocked(&mut self, line: &Line) -> bool {
        let Some(ray) = line.ray(self.world) else { return false };
        let mut cast = self.filter.cast(&ray, 0.0);
        if closest_terrain(self.world, &mut cast, self.filter, 0.0).is_some() {
            return true;
        }
        // Sight among blocks alone is common, and no entity passes its filter.
        if self.filter.entities.layers == 0 {
            return false;
        }
        self.ignore.truncate(self.filter.entities.ignore.len());
        self.ignore.extend(line.ends.map(|end| end.0));
        self.world.entities.any(&cast, &EntityFilter { ignore: &self.ignore, ..self.filter.entities })
    }
}
