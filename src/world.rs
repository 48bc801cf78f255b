//! The two stores, as plain data with no lock or global.

use crate::base::conventions::Conventions;
use crate::blocks::{Blocks, Grid};
use crate::entities::Entities;

pub struct World {
    pub conventions: Conventions,
    pub blocks: Blocks,
    pub entities: Entities,
}

impl World {
    pub fn new(conventions: Conventions, grid: Grid) -> Self {
        Self { conventions, blocks: Blocks::new(grid), entities: Entities::new(conventions.up) }
    }
}
