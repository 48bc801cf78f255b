//! Clocks, and the race in which contenders take turns.

use abi::Tally;

/// The fraction by which two tallies may differ, since single-precision peers disagree on a few grazing rays.
const TALLY_TOLERANCE: f64 = 1e-3;

/// One timed piece of work.
#[derive(Clone, Copy)]
pub struct Lap {
    /// The time for each ray, entity or triangle.
    pub nanos: f64,
    pub tally: Tally,
}

/// Does the same work at each call. It times itself, so that it can leave its preparations out.
pub type Contender<'a> = Box<dyn FnMut() -> Lap + 'a>;

/// This thread's CPU time, which other programs hardly disturb.
fn thread_nanos() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    let status = unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    assert_eq!(status, 0, "this system has no thread CPU clock");
    time.tv_sec as f64 * 1e9 + time.tv_nsec as f64
}

/// Gives what `work` returns, and the thread CPU time that it took in nanoseconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = thread_nanos();
    let result = work();
    (result, thread_nanos() - start)
}

/// A contender that is timed whole, and does `items` things.
pub fn contender<'a>(items: usize, mut work: impl FnMut() -> Tally + 'a) -> Contender<'a> {
    Box::new(move || {
        let (tally, nanos) = timed(&mut work);
        Lap { nanos: nanos / items as f64, tally }
    })
}

/// Each contender's best lap. They take turns, so that a slow spell of the machine falls on all alike.
pub fn race(rounds: usize, mut contenders: Vec<Contender>) -> Vec<Lap> {
    let mut best: Vec<Lap> = contenders.iter_mut().map(|run| run()).collect();
    for _ in 1..rounds {
        for (run, best) in contenders.iter_mut().zip(&mut best) {
            best.nanos = best.nanos.min(run().nanos);
        }
    }
    best
}

/// Fails unless both found the same things, and found some.
pub fn check_tallies(ours: Tally, theirs: Tally, name: &str) -> crate::Result<()> {
    let is_near = |a: f64, b: f64| (a - b).abs() <= TALLY_TOLERANCE * a;
    if ours.hits > 0 && is_near(ours.hits as f64, theirs.hits as f64) && is_near(ours.sum, theirs.sum) {
        return Ok(());
    }
    Err(format!("the results disagree: aimcast has {ours:?} and {name} has {theirs:?}").into())
}

/// The quantile of `samples` at the fraction `share`.
pub fn quantile(samples: &mut [f64], share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}
