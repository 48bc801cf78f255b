//! The peers and the scenes that the workloads share.

use std::cell::OnceCell;
use std::env;
use std::path::PathBuf;

use crate::Result;
use crate::land::Land;
use crate::peer::{self, Peer};

pub struct Bench {
    pub rounds: usize,
    /// The names of the peers to time, and the libraries that hold them.
    pub names: Vec<&'static str>,
    pub peers: Vec<Peer>,
    pub forest_file: PathBuf,
    terrain: OnceCell<Land>,
    forest: OnceCell<Land>,
}

impl Bench {
    pub fn new(rounds: usize, wanted_peers: &[&'static str]) -> Self {
        let folder = |variable, default| env::var_os(variable).map_or(default, PathBuf::from);
        let tools = folder("AIMCAST_TOOLS", env::home_dir().unwrap_or_default().join(".cache/aimcast"));
        let (mut names, mut peers) = (Vec::new(), Vec::<Peer>::new());
        for &name in wanted_peers {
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
        Self { rounds, names, peers, forest_file, terrain: OnceCell::new(), forest: OnceCell::new() }
    }

    pub fn terrain(&self) -> Result<&Land> {
        cached(&self.terrain, Land::terrain)
    }

    pub fn forest(&self) -> Result<&Land> {
        cached(&self.forest, || Land::read(&self.forest_file))
    }
}

fn cached<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
