//! Random sequences of calls, with bad numbers, counts, flags and handles, and with memory that runs out.
//!
//! A twin world is given only the calls that worked. If a failed call changes nothing, the two always answer alike.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::calls::{self, Call};
use super::model::Model;
use super::*;

const CALLS_IN_A_SEQUENCE: usize = 1500;
/// Enough sequences for every function both to succeed and to fail many times.
const SEQUENCES: u64 = 60;

/// How often each function worked, and how often it was refused.
type Tally = BTreeMap<&'static str, [u64; 2]>;

struct Sequence {
    worlds: [World; 2],
    model: Model,
    arguments: Arguments,
}

impl Sequence {
    fn call(&mut self, call: &Call, seed: u64, allowed: usize) -> bool {
        let Self { worlds: [world, twin], model, arguments } = self;
        let name = call.name;
        arguments.reset(seed, world.handle());
        let start = Instant::now();
        let ((status, effect), allocations) = allocator::rationed(allowed, || (call.make)(arguments, model));
        assert!(start.elapsed() < Duration::from_secs(5), "{name} took {:?}", start.elapsed());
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
        assert!(answer == arguments.output_words(), "{name} gave a different answer in the twin");
        unsafe { model.apply(effect, &mut arguments.known, name) };
        true
    }

    fn compare_with_model(&mut self) {
        let Self { worlds: [world, twin], model, arguments } = self;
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
        ..world_desc(rng.below(3) as u32)
    };
    let model = Model {
        positions: BTreeMap::new(),
        cells: BTreeMap::new(),
        lock: AimcastLock::default(),
        sight: lock::host_sight(rng.pick(&[0.0, 0.5])).unwrap(),
    };
    let mut sequence = Sequence {
        worlds: [0, 1].map(|_| World::with_desc(&desc).unwrap()),
        model,
        arguments: Arguments::new(),
    };
    let (queries, changes): (Vec<_>, Vec<_>) = calls::all().partition(|call| call.is_query);
    for number in 0..CALLS_IN_A_SEQUENCE {
        let calls = rng.pick(&[&changes, &queries]);
        let call = rng.pick(calls);
        let allowed = if rng.chance(0.2) { rng.below(12) } else { usize::MAX };
        let worked = sequence.call(call, rng.bits(), allowed);
        tally.entry(call.name).or_default()[usize::from(!worked)] += 1;
        if number % 50 == 49 {
            sequence.compare_with_model();
        }
    }
}

#[test]
fn a_failed_call_changes_nothing_and_no_call_panics() {
    let (first, deadline) = (
        setting("AIMCAST_FUZZ_SEED", 0),
        Instant::now() + Duration::from_secs(setting("AIMCAST_FUZZ_SECONDS", 0)),
    );
    let (sequences, mut tally) = (setting("AIMCAST_FUZZ_SEQUENCES", SEQUENCES), Tally::new());
    for seed in (first..).take_while(|&seed| seed < first + sequences || Instant::now() < deadline) {
        let run = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run_sequence(seed, &mut tally)));
        assert!(run.is_ok(), "repeat it with AIMCAST_FUZZ_SEED={seed}");
    }
    println!(
        "{} calls, of which {} were refused",
        tally.values().flatten().sum::<u64>(),
        tally.values().map(|count| count[1]).sum::<u64>()
    );
    let least = 10 * sequences.min(SEQUENCES) / SEQUENCES;
    for (name, counts) in &tally {
        assert!(counts.iter().all(|&count| count >= least), "{name} worked and failed {counts:?} times");
    }
}

#[test]
fn the_fuzzer_calls_every_function_that_takes_a_world_or_a_state() {
    let api: serde_json::Value = serde_json::from_str(include_str!("../../include/aimcast.json")).unwrap();
    let fallible =
        api["functions"].as_array().unwrap().iter().filter(|each| each["returns"] == "AimcastStatus");
    let exports = fallible.map(|each| each["name"].as_str().unwrap());
    let is_fuzzed = |name| calls::all().any(|call| call.name == name);
    let mut left_out: Vec<_> = exports.filter(|&name| !name.ends_with("_init") && !is_fuzzed(name)).collect();
    left_out.sort_unstable();
    assert_eq!(left_out, ["aimcast_world_create", "aimcast_world_destroy", "aimcast_world_stats"]);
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
