//! Several threads on one world. These rows are in wall-clock time, so they need two idle cores.

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use abi::Tally;
use aimcast_tools::World;

use super::{duel, row};
use crate::Result;
use crate::bench::Bench;
use crate::crowd;
use crate::measure::{Contender, Lap, quantile};
use crate::ours::{self, Crowd};
use crate::rays::RaySet;
use crate::report::{Row, Target};

/// The rays in a call, which then takes well under a millisecond.
const BATCH: usize = 2000;
const WRITES: usize = 200;
/// After this long the readers stop, so that a starved writer shows as a long wait and not as a hang.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each of `threads` casts all the rays. The lap is the time from the first start to the last end, for each ray.
fn readers<'a>(threads: usize, world: &'a World, rays: &'a RaySet) -> Contender<'a> {
    Box::new(move || {
        let gate = Barrier::new(threads);
        let read = || {
            let mut cast = ours::batches(world, rays, BATCH);
            cast();
            gate.wait();
            let start = Instant::now();
            (0..4).for_each(|_| cast());
            [start, Instant::now()]
        };
        let times: Vec<_> = thread::scope(|scope| {
            let running: Vec<_> = (0..threads).map(|_| scope.spawn(read)).collect();
            running.into_iter().flat_map(|thread| thread.join().expect("a reader failed")).collect()
        });
        let span =
            times.iter().max().zip(times.iter().min()).map_or(0, |(end, start)| (*end - *start).as_nanos());
        Lap { nanos: span as f64 / (4 * threads * rays.len()) as f64, tally: Tally::default() }
    })
}

pub fn two_readers(bench: &Bench) -> Result<Vec<Row>> {
    let (crowd, rays) = (Crowd::new(&crowd::entities(crowd::COUNT))?, crowd::rays());
    let laps = duel(bench, readers(2, &crowd.world, &rays), readers(1, &crowd.world, &rays));
    Ok(vec![row(["two_threads", "one_thread"], laps.map(|lap| 1e3 / lap.nanos), "M/s", Target::AtLeast(1.7))])
}

/// While two threads cast batches without a pause, how long a write takes, against how long one batch takes.
pub fn writer_wait(_: &Bench) -> Result<Vec<Row>> {
    let (crowd, rays) = (Crowd::new(&crowd::entities(crowd::COUNT))?, crowd::rays().first(BATCH));
    let (is_done, began) = (AtomicBool::new(false), Instant::now());
    let micros = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6
    };
    let read = || {
        let mut cast = ours::batches(&crowd.world, &rays, BATCH);
        let is_wanted = || !is_done.load(Ordering::Relaxed) && began.elapsed() < PATIENCE;
        std::iter::from_fn(|| is_wanted().then(|| micros(&mut cast))).collect::<Vec<_>>()
    };
    let (mut waits, mut batches): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        let running = [scope.spawn(read), scope.spawn(read)];
        let write = |_| {
            thread::sleep(Duration::from_millis(1));
            micros(&mut || crowd.nudge())
        };
        let waits = (0..WRITES).map(write).collect();
        is_done.store(true, Ordering::Relaxed);
        (waits, running.into_iter().flat_map(|thread| thread.join().expect("a reader failed")).collect())
    });
    if began.elapsed() >= PATIENCE {
        return Err(format!("the writer was starved: {WRITES} writes took over {PATIENCE:?}").into());
    }
    let times = [quantile(&mut waits, 0.5), quantile(&mut batches, 0.5)];
    Ok(vec![row(["writer_wait", "one_batch"], times, "us", Target::AtMost(2.0))])
}
