//! The command line.

use std::path::PathBuf;

use crate::{Result, growth, peer, versus};

const USAGE: &str = "\
usage: benches/run [OPTION]... [WORKLOAD]...

Times aimcast beside other libraries, and shows how its cost grows. With no workload named, runs them all.

  --json         print one line of JSON for each row instead of the table
  --peers LIST   only these peers, separated by commas, or none; parry and dda need nothing but cargo
  --rounds N     keep the best of N rounds (default 7)
  --chart FILE   also write the rows beside other libraries as an SVG chart
  --first-release
                 pass the first release's struct sizes, as an old program does; an older library always gets them
  --check        only build and lint the harness and the Rust peers
  --help         print this

AIMCAST_LIB names a shared library to time instead of this checkout's.
AIMCAST_TOOLS names the folder for the peers (default ~/.cache/aimcast).
AIMCAST_DATA names the folder of forest.jsonl.gz (default ../shared/data).";

pub struct Options {
    pub workloads: Vec<&'static str>,
    pub peers: Vec<&'static str>,
    pub rounds: usize,
    pub chart: Option<PathBuf>,
    pub is_json: bool,
    pub as_first_release: bool,
    /// Only print the peers that the run would use, for `benches/run` to install.
    pub is_listing: bool,
}

/// The names that stand for several workloads.
fn groups() -> [(&'static str, Vec<&'static str>); 2] {
    [
        ("versus", versus::WORKLOADS.iter().map(|workload| workload.name).collect()),
        ("growth", growth::workloads().map(|&(name, _)| name).collect()),
    ]
}

pub fn help() -> String {
    let workloads = groups().map(|(group, names)| format!("{group}: {}", names.join(" "))).join("\n  ");
    format!("{USAGE}\n\nPeers: {}\nWorkloads, by group:\n  {workloads}", peer::NAMES.join(" "))
}

fn known(word: &str, names: &[&'static str], what: &str) -> Result<&'static str> {
    Ok(names.iter().find(|&&name| name == word).ok_or_else(|| format!("no {what} is called '{word}'"))?)
}

impl Options {
    pub fn parse(mut words: impl Iterator<Item = String>) -> Result<Self> {
        let all: Vec<_> = groups().into_iter().flat_map(|(_, names)| names).collect();
        let mut options = Self {
            workloads: Vec::new(),
            peers: peer::NAMES.to_vec(),
            rounds: 7,
            chart: None,
            is_json: false,
            as_first_release: false,
            is_listing: false,
        };
        while let Some(word) = words.next() {
            let mut value = || words.next().ok_or_else(|| format!("{word} needs a value"));
            match word.as_str() {
                "--json" => options.is_json = true,
                "--first-release" => options.as_first_release = true,
                "--list-peers" => options.is_listing = true,
                "--chart" => options.chart = Some(value()?.into()),
                "--rounds" => {
                    let rounds = value()?.parse().ok().filter(|&rounds| rounds > 0);
                    options.rounds = rounds.ok_or("--rounds needs a whole number above 0")?;
                }
                "--peers" => {
                    let list = value()?;
                    let names = list.split(',').filter(|&name| name != "none");
                    options.peers =
                        names.map(|name| known(name, &peer::NAMES, "peer")).collect::<Result<_>>()?;
                }
                _ => match groups().into_iter().find(|(group, _)| *group == word) {
                    Some((_, names)) => options.workloads.extend(names),
                    None => options.workloads.push(known(&word, &all, "workload or option")?),
                },
            }
        }
        if options.workloads.is_empty() {
            options.workloads = all;
        }
        let chosen = versus::WORKLOADS.iter().filter(|workload| options.workloads.contains(&workload.name));
        let used: Vec<_> = chosen.flat_map(|workload| workload.peers).map(|&(name, _)| name).collect();
        options.peers.retain(|name| used.contains(name));
        Ok(options)
    }
}
