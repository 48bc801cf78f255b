//! Carries out one JSON command for each line of standard input, through the C functions, and prints one line of
//! JSON for each query. `scripts/conformance` runs the suites through it. It is a test tool, not an interface, and
//! holds no geometry of its own.

mod answer;
mod edit;
mod query;
mod read;

use std::collections::HashMap;
use std::io::{self, BufRead, BufWriter, Write};
use std::process::ExitCode;

use aimcast_tools::maps::Parsed;
use aimcast_tools::{AimcastEntity, World};
use serde_json::Value;

#[derive(Default)]
struct Replay {
    world: World,
    /// The library's id for each of the script's, which is also the entity's user data.
    entities: HashMap<u64, AimcastEntity>,
}

impl Replay {
    /// Gives the answer, if the line is a query.
    fn carry_out(&mut self, line: &str) -> Parsed<Option<Value>> {
        let line: Value = serde_json::from_str(line)?;
        let op = line["op"].as_str().ok_or("the line has no op")?;
        if self.edit(op, &line)? { Ok(None) } else { self.query(op, &line).map(Some) }
    }
}

fn run() -> Parsed<()> {
    let (mut replay, mut out) = (Replay::default(), BufWriter::new(io::stdout().lock()));
    for (number, line) in (1..).zip(io::stdin().lock().lines()) {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        if let Some(answer) = replay.carry_out(&line).map_err(|error| format!("line {number}: {error}"))? {
            writeln!(out, "{answer}")?;
            // A caller may wait for this answer before it sends the next line.
            out.flush()?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if std::env::args().len() > 1 {
        eprintln!("replay takes no arguments: it reads one JSON command for each line of standard input");
        return ExitCode::from(2);
    }
    run().map_or_else(
        |error| {
            eprintln!("replay: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
