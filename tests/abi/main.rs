//! The library as C programs meet it: built with the system's compiler, and run against the shared library.
//!
//! docs/interface.md says what these tests hold, and scripts/test-memory runs the same programs under valgrind.

use aimcast_tools::cc;
mod description;
// The list's sizes and offsets are those of 64-bit targets.
#[cfg(target_pointer_width = "64")]
mod freeze;
#[cfg(target_pointer_width = "64")]
mod layout;
mod ledger;
mod releases;
mod roles;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use description::Api;

fn here() -> PathBuf {
    cc::root().join("tests/abi")
}

/// The folder of today's header.
fn current() -> PathBuf {
    cc::root().join("include")
}

fn shared_library() -> PathBuf {
    use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
    cc::library_folder().join(format!("{DLL_PREFIX}aimcast{DLL_SUFFIX}"))
}

/// Builds and runs one of this folder's programs, and returns what it printed.
fn run(source: &str) -> String {
    cc::run(&mut cc::program(&here().join(source), &current()))
}

/// Builds each program in topics/, runs one part of it (see topic.h), and returns all that they printed.
fn run_topics(part: &str) -> String {
    static PROGRAMS: LazyLock<Vec<Command>> = LazyLock::new(|| {
        let sources = std::fs::read_dir(here().join("topics")).unwrap().map(|entry| entry.unwrap().path());
        sources.map(|source| cc::program(&source, &current())).collect()
    });
    let run_part = |program: &Command| {
        let variables = program.get_envs().filter_map(|(name, value)| Some((name, value?)));
        cc::run(Command::new(program.get_program()).envs(variables).arg(part))
    };
    PROGRAMS.iter().map(run_part).collect()
}

fn lines(text: &str) -> BTreeSet<String> {
    text.lines().map(String::from).collect()
}

fn functions() -> BTreeSet<String> {
    Api::load().functions.into_iter().map(|function| function.name).collect()
}

/// Fails with the names that only one of the sets has.
#[track_caller]
fn assert_same(found: &BTreeSet<String>, wanted: &BTreeSet<String>, what: &str) {
    let (missing, unknown) = (wanted - found, found - wanted);
    assert!(missing.is_empty(), "these are not {what}: {missing:?}");
    assert!(unknown.is_empty(), "these are {what}, but are not in the header: {unknown:?}");
}

/// Says that a test cannot run on this system. The harness would hide the words of `eprintln!`.
fn not_run(test: &str, need: &str) {
    std::io::stderr().write_all(format!("NOT RUN: {test} needs {need}\n").as_bytes()).unwrap();
}

fn is_linux(test: &str) -> bool {
    if !cfg!(target_os = "linux") {
        not_run(test, "Linux");
    }
    cfg!(target_os = "linux")
}

#[test]
fn the_game_loop_locks_switches_and_loses_its_target() {
    let story = cc::run(&mut cc::program(&cc::root().join("examples/game_loop.c"), &current()));
    let wanted = [
        "locked on to the zombie",
        "crosshair: zombie at 7.8 m",
        "switched to the skeleton",
        "crosshair: the wall",
        "lost sight of the skeleton",
        "crosshair: the wall",
    ];
    assert_eq!(story.lines().collect::<Vec<_>>(), wanted);
}

#[test]
fn the_header_is_strict_c99_and_cpp() {
    let header = current().join("aimcast.h");
    let warnings = ["-fsyntax-only", "-Wconversion", "-Wshadow", "-Wundef", "-Wpadded"];
    cc::run(cc::compiler(&current()).args(warnings).args(["-Wstrict-prototypes", "-xc"]).arg(&header));

    let cpp = std::env::var_os("CXX").unwrap_or("c++".into());
    if Command::new(&cpp).arg("--version").output().is_err() {
        return not_run("the header as C++", "a C++ compiler");
    }
    for standard in ["-std=c++11", "-std=c++20"] {
        let strict = [standard, "-pedantic", "-Wall", "-Wextra", "-Werror", "-xc++"];
        cc::run(Command::new(&cpp).args(strict).args(warnings).arg(&header));
    }
}

#[test]
fn the_library_exports_the_header_and_javas_entry_points_alone() {
    if is_linux("the list of exports") {
        let symbols = cc::run(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(shared_library()));
        let names =
            symbols.lines().map(ledger::name_in).filter(|name| *name != "Java_aimcast_raw_Native_bind");
        assert_eq!(names.map(String::from).collect::<BTreeSet<_>>(), functions());
    }
}

#[test]
fn every_struct_that_may_grow_works_shorter_and_longer() {
    let growable = Api::load().structs.into_iter().filter(|item| item.may_grow);
    let tried = run("inputs.c") + &run("outputs.c") + &run_topics("sizes");
    assert_same(&lines(&tried), &growable.map(|item| item.name).collect(), "tried at every size");
}

#[test]
fn every_function_runs_on_a_128_kb_stack() {
    let called = run("small_stack.c") + &run_topics("stack");
    assert_same(&lines(&called), &functions(), "called on a small stack");
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn flush_to_zero_changes_no_answer() {
    assert_eq!(run("flush_to_zero.c"), "the same bits\n");
}

#[test]
fn ten_thousand_worlds_leave_nothing_behind() {
    assert_eq!(run("cycles.c"), "10000 worlds\n");
}

#[test]
fn every_function_works_or_fails_cleanly_with_no_memory() {
    if is_linux("the capped address space") {
        let called = run("out_of_memory.c") + &run_topics("memory");
        assert_same(&lines(&called), &functions(), "called with no memory");
    }
}

#[test]
fn threads_outlive_an_unloaded_library() {
    if is_linux("reloading") {
        let program = cc::scratch("reload");
        cc::run(
            cc::compiler(&current())
                .arg(here().join("reload.c"))
                .arg("-o")
                .arg(&program)
                .args(["-ldl", "-pthread"]),
        );
        assert_eq!(cc::run(Command::new(program).arg(shared_library())), "5 rounds\n");
    }
}
