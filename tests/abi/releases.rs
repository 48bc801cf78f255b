//! The frozen clients. Release N has the folder vN, with its header and a client.c that was written against it.
//!
//! The folder of the next release may be there before `AIMCAST_VERSION` is raised. Until then its client is built only
//! against today's header, since it would find the library too old for its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::description::Api;
use crate::{assert_same, cc, current, here, ledger, lines};

pub fn folder(version: u32) -> PathBuf {
    here().join(format!("v{version}"))
}

/// Today's `AIMCAST_VERSION`.
pub fn latest() -> u32 {
    let constant = Api::load().constants.into_iter().find(|constant| constant.name == "AIMCAST_VERSION");
    constant.unwrap().value.parse().unwrap()
}

/// The version of each release, and of the next one if it has a folder.
fn versions() -> impl Iterator<Item = u32> {
    1..=latest() + u32::from(folder(latest() + 1).exists())
}

/// The identifiers in C source, outside its comments.
fn words(source: &str) -> BTreeSet<String> {
    let code = source.lines().map(|line| line.split("//").next().unwrap());
    code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).map(String::from).collect()
}

fn header(version: u32) -> String {
    let path = folder(version).join("aimcast.h");
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("a release needs {}: {error}", path.display()))
}

#[test]
fn each_client_calls_every_function_of_its_header_and_still_works() {
    for version in versions() {
        let mut functions = words(&header(version));
        functions.retain(|word| word.starts_with("aimcast_"));
        // As it was built then, and rebuilt against today's header.
        for include in (version <= latest()).then(|| folder(version)).into_iter().chain([current()]) {
            let called = cc::run(&mut cc::program(&folder(version).join("client.c"), &include));
            assert_same(&lines(&called), &functions, &format!("called by the client in v{version}"));
        }
    }
}

#[test]
fn each_later_client_uses_all_that_its_release_added() {
    for version in versions().skip(1) {
        let paths = fs::read_dir(folder(version)).unwrap().map(|entry| entry.unwrap().path());
        let sources = paths.filter(|path| !path.ends_with("aimcast.h"));
        let used = words(&sources.map(|path| fs::read_to_string(path).unwrap()).collect::<String>());
        let older = ledger::released(version - 1);
        let entries =
            if version <= latest() { ledger::released(version) } else { ledger::entries(&Api::load()) };
        let is_used = |entry: &str| {
            let name = ledger::subject(entry);
            let is_plumbing = ["AIMCAST_VERSION", "struct_size", "reserved", "opaque"].contains(&name);
            // A struct is used through its fields.
            used.contains(name) || is_plumbing || entry.starts_with("growable")
        };
        let unused = Vec::from_iter(entries.iter().filter(|entry| !older.contains(entry) && !is_used(entry)));
        assert!(unused.is_empty(), "the client in v{version} does not use {unused:#?}");
    }
}

/// A header that was copied before a name was removed would promise what the list does not.
#[test]
fn each_released_header_has_only_the_names_that_are_listed_for_it() {
    for version in 1..=latest() {
        let listed = words(&ledger::released(version).join("\n"));
        let mut unlisted = &words(&header(version)) - &listed;
        unlisted.retain(|word| word.to_lowercase().starts_with("aimcast") && word != "AIMCAST_H");
        assert!(unlisted.is_empty(), "interface.txt lacks these of v{version}/aimcast.h: {unlisted:?}");
    }
}
