//! Times aimcast beside other libraries. `benches/run` builds and starts this; `benches/README.md` has the method.

// The wrapper that the tests share calls `aimcast::ffi`, which here is the shared library.
extern crate self as aimcast;

#[path = "../peers/abi.rs"]
mod abi;
mod chart;
mod crowd;
mod ffi;
mod growth;
mod land;
mod measure;
mod options;
mod ours;
mod peer;
mod report;
mod rock;
#[path = "../../tools/src/lib.rs"]
mod support;
mod versus;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use land::Land;
use options::Options;
use peer::Peer;
use report::Row;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What the workloads share.
struct Bench {
    rounds: usize,
    /// The names of the peers to time, and the libraries that hold them.
    names: Vec<&'static str>,
    peers: Vec<Peer>,
    forest_file: PathBuf,
    terrain: OnceCell<Land>,
    forest: OnceCell<Land>,
}

impl Bench {
    fn new(options: &Options) -> Self {
        let folder = |variable, default| env::var_os(variable).map_or(default, PathBuf::from);
        let tools = folder("AIMCAST_TOOLS", env::home_dir().unwrap_or_default().join(".cache/aimcast"));
        let (mut names, mut peers) = (Vec::new(), Vec::<Peer>::new());
        for &name in &options.peers {
            match Peer::load(peer::family(name), &tools) {
                Ok(peer) if peers.iter().any(|other| other.name == peer.name) => names.push(name),
                Ok(peer) => {
                    names.push(name);
                    peers.push(peer);
                }
                Err(error) => eprintln!("LEFT OUT: the peer {name} is not installed: {error}"),
            }
        }
        let forest_file = folder("AIMCAST_DATA", "../shared/data".into()).join("forest.jsonl.gz");
        Self {
            rounds: options.rounds,
            names,
            peers,
            forest_file,
            terrain: OnceCell::new(),
            forest: OnceCell::new(),
        }
    }

    fn terrain(&self) -> Result<&Land> {
        cached(&self.terrain, Land::terrain)
    }

    fn forest(&self) -> Result<&Land> {
        cached(&self.forest, || Land::read(&self.forest_file))
    }
}

fn cached<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

/// Runs the chosen workloads. One that fails is reported, and the rest still run.
fn run(options: &Options) -> Result<ExitCode> {
    ffi::load()?;
    let bench = Bench::new(options);
    let (mut exit, mut last_heading) = (ExitCode::SUCCESS, None);
    let mut measure = |name: &str, heading, work: &dyn Fn() -> Result<Vec<Row>>| {
        if !options.workloads.contains(&name) {
            return Vec::new();
        }
        if name.contains("forest") && !bench.forest_file.exists() {
            eprintln!("LEFT OUT: {name} needs the map {}", bench.forest_file.display());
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
    for workload in &versus::WORKLOADS {
        charted.extend(measure(workload.name, report::PEER_HEADING, &|| workload.rows(&bench)));
    }
    for (name, rows) in growth::WORKLOADS {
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
