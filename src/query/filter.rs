//! What a query can hit, and by which rules.

use crate::base::error::Result;
use crate::base::limits::MAX_VANILLA_REACH;
use crate::base::math::Ray;
use crate::blocks::{BlockFilter, ShapeKind};
use crate::entities::EntityFilter;
use crate::shapes::Cast;
use crate::world::World;

#[derive(Clone, Copy)]
pub struct Filter<'a> {
    /// `None` passes through all blocks.
    pub blocks: Option<BlockFilter>,
    pub entities: EntityFilter<'a>,
    pub skip_inside: bool,
    pub skip_back_faces: bool,
    pub stop_at_unloaded: bool,
    /// Whether rays meet blocks as Minecraft's do. [`Filter::admit`] must pass first.
    pub vanilla_rule: bool,
}

impl Filter<'_> {
    /// The same filter, meeting blocks by another of their shapes.
    pub fn with_block_shape(self, shape: ShapeKind) -> Self {
        Self { blocks: self.blocks.map(|blocks| BlockFilter { shape, ..blocks }), ..self }
    }

    #[inline(always)]
    pub fn cast(&self, ray: &Ray, radius: f64) -> Cast {
        Cast {
            ray: ray.piecewise(),
            radius,
            skip_inside: self.skip_inside,
            skip_back_faces: self.skip_back_faces,
        }
    }

    /// Checks that a ray with this reach, called `name`, can be cast under the filter's rule.
    #[inline(always)]
    pub fn admit(&self, world: &World, reach: f64, name: &str) -> Result<()> {
        ensure!(
            !self.vanilla_rule || world.blocks.grid.local_length(reach) <= MAX_VANILLA_REACH,
            OverLimit,
            "{name} is {reach:?}; the vanilla rule reaches at most {MAX_VANILLA_REACH} cells"
        );
        Ok(())
    }

    /// Checks that the world's history holds the filter's time, if it has one.
    #[inline(always)]
    pub fn check_time(&self, world: &World) -> Result<()> {
        self.entities.time.map_or(Ok(()), |time| world.entities.history().check_time(time, "filter.time"))
    }

    /// Checks that the filter suits a query that the game has no rule for.
    pub fn require_nearest_rule(&self) -> Result<()> {
        ensure!(
            !self.vanilla_rule,
            "filter.flags asks for the vanilla rule, which only finds the first hit of a ray"
        );
        Ok(())
    }
}
