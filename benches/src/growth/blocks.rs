//! Blocks far from the origin, the cost of edits, and memory.

use std::time::Instant;

use abi::Tally;
use aimcast_tools::{World, rng::Rng};
use glam::IVec3;

use super::{FAR, cost_row, duel, row, same_work_row};
use crate::bench::Bench;
use crate::land::{AIR, LONG_REACH, Land, SHORT_REACH, STONE};
use crate::measure::{Contender, Lap, quantile};
use crate::report::{Row, Target};
use crate::{Result, ours};

/// One edit is too quick for the clock, so they are timed this many at a time.
const EDITS_PER_SAMPLE: usize = 16;
const MEGABYTE: f64 = 1e6;

pub fn far(bench: &Bench) -> Result<Vec<Row>> {
    let (land, far) = (bench.terrain()?, World::new());
    let mut map = land.map.clone();
    map.sections.iter_mut().for_each(|section| section.at += FAR.as_ivec3() / 16);
    map.load(&far)?;
    let rows = [("far_block_short", SHORT_REACH), ("far_block_long", LONG_REACH)].map(|(name, reach)| {
        let rays = land.rays(reach);
        let laps =
            duel(bench, ours::single_rays(&far, &rays.shifted(FAR)), ours::single_rays(&land.world, &rays));
        same_work_row([name, "at_origin"], laps, 1.25)
    });
    rows.into_iter().collect()
}

/// The median time of `work` over `items`, divided by the `calls` that each makes. The thread's CPU clock is too
/// slow to read for this, and a median is not disturbed by other programs.
fn median_lap<T>(items: impl Iterator<Item = T>, calls: usize, mut work: impl FnMut(T)) -> Lap {
    let times = items.map(|item| {
        let start = Instant::now();
        work(item);
        start.elapsed().as_nanos() as f64 / calls as f64
    });
    Lap { nanos: quantile(&mut times.collect::<Vec<_>>(), 0.5), tally: Tally::default() }
}

fn in_short_rays(name: &'static str, bench: &Bench, land: &Land, case: Contender, most: f64) -> Vec<Row> {
    let laps = duel(bench, case, ours::single_rays(&land.world, &land.rays(SHORT_REACH)));
    vec![cost_row([name, "short_ray"], laps, most)]
}

/// Breaks the top block of the ground, or places one on it, at scattered places in a newly loaded world.
pub fn set_block(bench: &Bench) -> Result<Vec<Row>> {
    let (land, mut rng) = (bench.terrain()?, Rng::new(10));
    let mut edit = |(down, id): (i32, u32)| (land.stand(&mut rng, 0.5).as_ivec3() - IVec3::Y * down, id);
    let edits: Vec<_> = [(1, AIR), (0, STONE)].into_iter().cycle().take(8192).map(&mut edit).collect();
    let case = Box::new(|| {
        let world = World::new();
        land.map.load(&world).expect("it has loaded before");
        median_lap(edits.chunks(EDITS_PER_SAMPLE), EDITS_PER_SAMPLE, |edits| {
            edits.iter().for_each(|&(cell, id)| world.set_cell(cell, id).expect("the block is registered"));
        })
    });
    Ok(in_short_rays("set_block", bench, land, case, 3.0))
}

/// Loads a map into a new world. Sections of one block throughout are left out: they would make the median.
pub fn section_load(name: &'static str, bench: &Bench, land: &Land) -> Result<Vec<Row>> {
    let case = Box::new(|| {
        let world = World::new();
        land.map.register(&world).expect("it has loaded before");
        let mixed = land.map.sections.iter().filter(|section| section.palette.len() > 1);
        median_lap(mixed, 1, |section| section.load(&world).expect("it has loaded before"))
    });
    Ok(in_short_rays(name, bench, land, case, 200.0))
}

pub fn memory(bench: &Bench) -> Result<Vec<Row>> {
    let (map, world) = (&bench.forest()?.map, World::new());
    map.load(&world)?;
    let loaded = world.stats().bytes as f64 / MEGABYTE;
    map.sections.iter().try_for_each(|section| world.unload_section(section.at))?;
    let unloaded = world.stats().bytes as f64 / MEGABYTE;
    Ok(vec![
        row(["memory_forest", "budget"], [loaded, 24.0], "MB", Target::AtMost(1.0)),
        row(["memory_unloaded", "loaded"], [unloaded, loaded], "MB", Target::AtMost(0.05)),
    ])
}
