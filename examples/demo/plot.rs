//! Blocks set by name, from the built-in catalog.

use std::collections::HashMap;

use aimcast_tools::{Failure, World};
use glam::IVec3;

/// A landscape being built. The first error is kept for [`Plot::finish`], so that building reads plainly.
pub struct Plot<'a> {
    world: &'a World,
    ids: HashMap<String, u32>,
    failure: Option<Failure>,
}

impl<'a> Plot<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, ids: HashMap::from([("air".into(), 0)]), failure: None }
    }

    pub fn set(&mut self, cell: impl Into<IVec3>, state: &str) {
        let cell = cell.into();
        self.fill(cell, cell, state);
    }

    /// Fills a box of cells, both corners included.
    pub fn fill(&mut self, low: impl Into<IVec3>, high: impl Into<IVec3>, state: &str) {
        let (low, high) = (low.into(), high.into());
        let filled =
            self.id(state).and_then(|id| cells(low, high).try_for_each(|cell| self.world.set_cell(cell, id)));
        self.failure = self.failure.take().or(filled.err());
    }

    fn id(&mut self, state: &str) -> Result<u32, Failure> {
        if let Some(&id) = self.ids.get(state) {
            return Ok(id);
        }
        let id = self.ids.len() as u32;
        self.world.register_vanilla(id, state)?;
        self.ids.insert(state.into(), id);
        Ok(id)
    }

    /// The state that each id stands for.
    pub fn finish(self) -> Result<HashMap<u32, String>, Failure> {
        self.failure.map_or(Ok(self.ids.into_iter().map(|(state, id)| (id, state)).collect()), Err)
    }
}

pub fn cells(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    let columns =
        move |y| (low.z..=high.z).flat_map(move |z| (low.x..=high.x).map(move |x| IVec3::new(x, y, z)));
    (low.y..=high.y).flat_map(columns)
}
