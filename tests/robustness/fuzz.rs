//! Random sequences of calls, with bad numbers, counts, flags and handles, and with memory that runs out.
//!
//! A twin world is given only the calls that worked. If a failed call changes nothing, the two always answer alike.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::calls::{self, Call};
use super::coverage::{self, Coverage};
use super::model::{Milestone, Model};
use super::play::{self, Play};
use super::*;

/// A sequence has this many rounds, each of unrelated calls and then a stretch of play.
const ROUNDS: usize = 3;
const CALLS_IN_A_ROUND: usize = 400;
const FRAMES_IN_A_ROUND: usize = 40;
/// Enough sequences for every function both to succeed and to fail many times, and to cover every field.
const SEQUENCES: u64 = 60;

/// What the fuzzer does not reach, and why.
const OUT_OF_REACH: &[&str] = &[
    // Counts of bytes depend on failed calls, which the twin world does not get.
    "AimcastHistoryInfo.bytes",
    "AimcastWorldStats.",
    // A search runs out of room only among hundreds of hidden candidates.
    "AimcastLockReport.flags = AIMCAST_REPORT_TRUNCATED",
    // A report names one action, and gives no reason that is only about a candidate.
    "AimcastLockReport.action = AIMCAST_ACTION_TOGGLE",
    "AimcastLockReport.reason = AIMCAST_REASON_BEHIND",
    "AimcastLockReport.reason = AIMCAST_REASON_OFF_SCREEN",
    "AimcastLockReport.reason = AIMCAST_REASON_OUTRANKED",
    "AimcastLockReport.reason = AIMCAST_REASON_OUTSIDE",
    "AimcastLockReport.reason = AIMCAST_REASON_TOO_NEAR",
    "AimcastLockReport.reason = AIMCAST_REASON_WAITING",
];

/// What all the sequences did.
struct Tally {
    /// How often each function worked, and how often it was refused.
    calls: BTreeMap<&'static str, [u64; 2]>,
    /// How many sequences reached each milestone.
    milestones: BTreeMap<Milestone, u64>,
    coverage: Coverage,
}

struct Sequence<'a> {
    rng: Rng,
    worlds: [World; 2],
    model: Model,
    arguments: Arguments,
    tally: &'a mut Tally,
}

impl Sequence<'_> {
    /// Makes a call, for which memory runs out with this probability.
    fn call(&mut self, call: &Call, scarcity: f64) {
        let allowed = if self.rng.chance(scarcity) { self.rng.below(12) } else { usize::MAX };
        let seed = self.rng.bits();
        let worked = self.check(call, seed, allowed);
        self.tally.calls.entry(call.name).or_default()[usize::from(!worked)] += 1;
    }

    fn call_at_random(&mut self) {
        let is_query = self.rng.chance(0.6);
        let calls = Vec::from_iter(calls::all().filter(|call| call.is_query == is_query));
        let call = self.rng.pick(&calls);
        self.call(call, 0.2);
    }

    fn play(&mut self) {
        if self.rng.chance(0.7) {
            play::LEVEL.into_iter().for_each(|name| self.call(calls::named(name), 0.0));
        }
        let usual = AIMCAST_ENTITY_TARGETABLE | AIMCAST_ENTITY_PICKABLE;
        let is_target = |id: &AimcastEntity| self.worlds[0].entity(*id).unwrap().flags == usual;
        let targets = Vec::from_iter(self.model.positions.keys().copied().filter(is_target));
        let entity = if targets.is_empty() { 0 } else { self.rng.pick(&targets) };
        self.arguments.play = Some(Play::new(&mut self.rng, entity));
        self.model.sight = lock::host_sight(self.rng.pick(&[0.0, 0.1, 0.5, 0.5])).unwrap();
        self.model.tickets.clear();
        if self.rng.chance(0.7) {
            (self.model.lock, self.model.rig) = Default::default();
        }
        for _ in 0..FRAMES_IN_A_ROUND {
            let mut play = self.arguments.play.take().unwrap();
            // The rest of the game goes on, and may remove the target or wall it in.
            if self.rng.chance(0.3) {
                self.call_at_random();
            }
            play.advance(&mut self.rng);
            self.model.sight.time += play.dt;
            self.arguments.play = Some(play);
            for name in play::FRAME.into_iter().chain([self.rng.pick(&play::SHOTS)]) {
                self.call(calls::named(name), 0.05);
            }
        }
        self.arguments.play = None;
    }

    /// Makes a call and checks all that it did. Returns whether it worked.
    fn check(&mut self, call: &Call, seed: u64, allowed: usize) -> bool {
        let Self { worlds: [world, twin], model, arguments, tally, .. } = self;
        let name = call.name;
        arguments.reset(seed, world.handle());
        let ((status, effect), allocations) = allocator::rationed(allowed, || (call.make)(arguments, model));
        assert!(!call.is_query || allocations == 0, "{name} allocated");

        if status != AIMCAST_OK {
            let message = error_message();
            assert!(status < AIMCAST_PANIC && !message.is_empty(), "{name}: {message}");
            assert_eq!(
                status == AIMCAST_OUT_OF_MEMORY,
                message.contains("out of memory"),
                "{name}: {message}"
            );
            assert!(
                status != AIMCAST_OUT_OF_MEMORY || allocations > allowed,
                "{name} had all the memory that it asked for"
            );
            assert!(arguments.is_untouched(), "{name} failed, but wrote: {message}");
            return false;
        }
        assert!(arguments.only_outputs_changed(), "{name} wrote outside its outputs");
        if let Some(output) = arguments.output_with_nan() {
            panic!("{name} wrote a NaN: {output}");
        }
        let answer = arguments.output_words();
        arguments.reset(seed, twin.handle());
        assert_eq!(
            (call.make)(arguments, model).0,
            AIMCAST_OK,
            "{name} failed in the twin: {}",
            error_message()
        );
        assert!(
            answer == arguments.output_words(),
            "{name} gave a different answer in the twin:{}",
            arguments.differences(&answer)
        );
        tally.coverage.add(arguments);
        unsafe { model.apply(effect, arguments, name) };
        true
    }

    fn compare_with_model(&mut self) {
        let Self { worlds: [world, twin], model, arguments, .. } = self;
        let counts = |world: &World| AimcastWorldStats { bytes: 0, block_bytes: 0, ..world.stats() };
        assert_eq!(counts(world), counts(twin));
        assert_eq!(counts(world).entities, model.positions.len() as u64);
        for id in &arguments.known.entities {
            assert_eq!(world.entity(*id).ok().map(|info| info.position), model.positions.get(id).copied());
        }
        model.cells.iter().for_each(|(&cell, &id)| assert_eq!(world.cell(cell.into()), Ok(id)));
        // Some dead ids stay known, but not so many that most calls fail.
        arguments.known.entities.retain(|id| model.positions.contains_key(id) || id.is_multiple_of(16));
        arguments.known.shapes.drain(..arguments.known.shapes.len().saturating_sub(8));
    }
}

fn run_sequence(seed: u64, tally: &mut Tally) {
    let mut rng = Rng::new(seed);
    let desc = AimcastWorldDesc {
        cell_size: rng.pick(&[1.0, 1.0, 0.3]),
        units_per_meter: 1.0,
        ..world_desc(rng.below(4) as u32)
    };
    let worlds = [0, 1].map(|_| World::with_desc(&desc).unwrap());
    for world in &worlds {
        // The palettes of the sections use these.
        (1..)
            .zip(["stone", "oak_slab", "water", "lava"])
            .for_each(|(id, state)| world.register_vanilla(id, state).unwrap());
    }
    let mut sequence = Sequence { rng, worlds, model: Model::new(), arguments: Arguments::new(), tally };
    for _ in 0..ROUNDS {
        for number in 0..CALLS_IN_A_ROUND {
            sequence.call_at_random();
            if number % 50 == 49 {
                sequence.compare_with_model();
            }
        }
        sequence.play();
    }
    sequence.compare_with_model();
    for milestone in sequence.model.reached {
        *sequence.tally.milestones.entry(milestone).or_default() += 1;
    }
}

#[test]
fn a_failed_call_changes_nothing_and_no_call_panics() {
    let (first, deadline) = (
        setting("AIMCAST_FUZZ_SEED", 0),
        Instant::now() + Duration::from_secs(setting("AIMCAST_FUZZ_SECONDS", 0)),
    );
    let sequences = setting("AIMCAST_FUZZ_SEQUENCES", SEQUENCES);
    let milestones = Milestone::ALL.map(|milestone| (milestone, 0)).into();
    let mut tally = Tally { calls: BTreeMap::new(), milestones, coverage: Coverage::new() };
    for seed in (first..).take_while(|&seed| seed < first + sequences || Instant::now() < deadline) {
        let run = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run_sequence(seed, &mut tally)));
        assert!(run.is_ok(), "repeat it with AIMCAST_FUZZ_SEED={seed}");
    }
    let Tally { calls, milestones, coverage } = tally;
    println!(
        "{} calls, of which {} were refused; sequences that reached {milestones:?}",
        calls.values().flatten().sum::<u64>(),
        calls.values().map(|count| count[1]).sum::<u64>()
    );
    if sequences < SEQUENCES {
        return println!("too few sequences to judge what they cover");
    }
    let mut missed = coverage.missed();
    missed.retain(|item| !OUT_OF_REACH.iter().any(|start| item.starts_with(start)));
    missed.extend(milestones.iter().filter(|(_, count)| **count == 0).map(|(each, _)| format!("{each:?}")));
    for (name, [worked, failed]) in calls {
        if worked.min(failed) < 10 || worked * 4 < failed {
            missed.insert(format!("{name} worked {worked} times, and failed {failed} times"));
        }
    }
    assert!(missed.is_empty(), "the fuzzer does not cover {missed:#?}");
}

#[test]
fn the_fuzzer_calls_every_function_that_can_fail() {
    let api = coverage::api();
    let fallible = coverage::list(&api, "functions").filter(|each| each["returns"] == "AimcastStatus");
    let exports = fallible.map(|each| coverage::text(each, "name"));
    let mut left_out: Vec<_> = exports.filter(|&name| calls::all().all(|call| call.name != name)).collect();
    left_out.sort_unstable();
    // The first follows each `aimcast_world_create`, and the second serves to compare a world with its twin.
    assert_eq!(left_out, ["aimcast_world_destroy", "aimcast_world_stats"]);
}

#[test]
fn a_nan_in_an_output_is_noticed_and_an_integer_with_the_same_bits_is_not() {
    let mut arguments = Arguments::new();
    let (hits, id) = (arguments.out::<AimcastHit>(3), arguments.out::<u64>(1));
    unsafe { id.write(f64::NAN.to_bits()) };
    assert_eq!(arguments.output_with_nan(), None);
    unsafe { (*hits.add(2)).normal.y = f64::NAN };
    assert!(arguments.output_with_nan().is_some_and(|text| text.contains("y: NaN")));
}
