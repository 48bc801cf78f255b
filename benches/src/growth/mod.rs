//! How cost grows: each row is a ratio between two of our own figures from the same run.

mod blocks;
mod entities;
mod locked_frame;
mod rewind;
mod select;
mod threads;

use glam::{DVec3, dvec3};

use crate::Result;
use crate::bench::Bench;
use crate::measure::{Contender, Lap, race};
use crate::report::{Row, Target};

/// The border of a Minecraft world, a whole number of sections from the origin.
const FAR: DVec3 = dvec3(3e7, 0.0, -3e7);

type Rows = fn(&Bench) -> Result<Vec<Row>>;

/// The workloads that any release can run.
pub const RELEASED: &[(&str, Rows)] = &[
    ("far_blocks", blocks::far),
    ("far_entities", entities::far),
    ("two_crowds", entities::two_crowds),
    ("dense_crowd", entities::dense),
    ("churn", entities::churn),
    ("static_props", entities::static_props),
    ("two_threads", threads::two_readers),
    ("writer_wait", threads::writer_wait),
    ("set_block", blocks::set_block),
    ("section_load", |bench| blocks::section_load("section_load", bench, bench.terrain()?)),
    ("section_load_forest", |bench| blocks::section_load("section_load_forest", bench, bench.forest()?)),
    ("memory_forest", blocks::memory),
    ("steered_frame", locked_frame::steered_frame),
];

/// The workloads that need a newer export or field. They are left out when the first release is timed.
pub const NEWER: &[(&str, Rows)] = &[
    ("select_rect", select::select_rect),
    ("locked_frame", locked_frame::locked_frame),
    ("rewind_ray", rewind::rewind_ray),
];

pub fn workloads() -> impl Iterator<Item = &'static (&'static str, Rows)> {
    RELEASED.iter().chain(NEWER)
}

/// A row whose ratio is `ours` / `theirs`.
fn row(names: [&'static str; 2], [ours, theirs]: [f64; 2], unit: &'static str, target: Target) -> Row {
    Row { workload: names[0], peer: names[1], ours, theirs, unit, ratio: ours / theirs, target }
}

/// Races a case against its yardstick.
fn duel(bench: &Bench, case: Contender, yardstick: Contender) -> [Lap; 2] {
    let laps = race(bench.rounds, vec![case, yardstick]);
    [laps[0], laps[1]]
}

/// The row of a duel that may cost at most `most` times its yardstick.
fn cost_row(names: [&'static str; 2], laps: [Lap; 2], most: f64) -> Row {
    row(names, laps.map(|lap| lap.nanos), "ns", Target::AtMost(most))
}

/// The same, where both must also find the same things.
fn same_work_row(names: [&'static str; 2], laps: [Lap; 2], most: f64) -> Result<Row> {
    crate::measure::check_tallies(laps[0].tally, laps[1].tally, names[1])?;
    Ok(cost_row(names, laps, most))
}
