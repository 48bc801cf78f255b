//! Times aimcast beside other libraries. `benches/run` builds and starts this; `benches/README.md` has the method.

mod bench;
mod chart;
mod crowd;
mod growth;
mod land;
mod measure;
mod options;
mod ours;
mod peer;
mod rays;
mod report;
mod rock;
mod versus;

use std::process::ExitCode;
use std::{env, fs};

use aimcast_tools::shared_library;

use bench::Bench;
use options::Options;
use report::Row;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs the chosen workloads. One that fails is reported, and the rest still run.
fn run(options: &Options) -> Result<ExitCode> {
    let library = env::var_os("AIMCAST_LIB").ok_or("AIMCAST_LIB must name the shared library")?;
    shared_library::load(&library, options.as_first_release)?;
    let bench = Bench::new(options.rounds, &options.peers);
    let (mut exit, mut last_heading) = (ExitCode::SUCCESS, None);
    let mut measure = |name: &str, heading, work: &dyn Fn() -> Result<Vec<Row>>| {
        if !options.workloads.contains(&name) {
            return Vec::new();
        }
        if name.contains("forest") && !bench.forest_file.exists() {
            eprintln!("LEFT OUT: {name} needs the map {}", bench.forest_file.display());
            return Vec::new();
        }
        let is_newer = versus::NEWER.contains(&name) || growth::NEWER.iter().any(|&(newer, _)| newer == name);
        if is_newer && shared_library::is_first_release() {
            eprintln!("LEFT OUT: {name} needs more than the first release's interface");
            return Vec::new();
        }
        if !options.is_json && last_heading.replace(heading) != Some(heading) {
            report::print_heading(heading);
        }
        let rows = work().unwrap_or_else(|error| {
            eprintln!("FAILED: {name}: {error}");
            exit = ExitCode::FAILURE;
            Vec::new()
        });
        rows.iter().for_each(|row| println!("{}", if options.is_json { row.json() } else { row.line() }));
        rows
    };
    let mut charted = Vec::new();
    for workload in versus::WORKLOADS {
        charted.extend(measure(workload.name, report::PEER_HEADING, &|| workload.rows(&bench)));
    }
    for (name, rows) in growth::workloads() {
        measure(name, report::GROWTH_HEADING, &|| rows(&bench));
    }
    if let Some(path) = &options.chart {
        charted.retain(|row| row.peer != versus::NO_PEER);
        fs::write(path, chart::svg(&charted)).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(exit)
}

fn main() -> ExitCode {
    // SAFETY: no other thread is running. This lets a reader such as `head` end the run without a panic.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    if env::args().any(|word| word == "--help" || word == "-h") {
        println!("{}", options::help());
        return ExitCode::SUCCESS;
    }
    match Options::parse(env::args().skip(1)) {
        Err(error) => {
            eprintln!("{error}; see --help");
            ExitCode::from(2)
        }
        Ok(options) if options.is_listing => {
            options.peers.iter().for_each(|name| println!("{}", peer::family(name)));
            ExitCode::SUCCESS
        }
        Ok(options) => run(&options).unwrap_or_else(|error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        }),
    }
}
