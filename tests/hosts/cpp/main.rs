//! The C++ wrapper in `bindings/cpp`. `tests/determinism/scene.cpp` also holds it to the same bits as C.

mod members;

use std::fs;
use std::process::Command;

use aimcast_tools::cc;

const STRICT: [&str; 9] = [
    "-std=c++17",
    "-pedantic",
    "-Wall",
    "-Wextra",
    "-Wconversion",
    "-Wshadow",
    "-Werror",
    "-fno-exceptions",
    "-fno-rtti",
];

#[test]
fn every_export_works_through_the_wrapper() {
    let (program, library) = (cc::scratch("wrapper"), cc::library_folder());
    let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    compiler.current_dir(cc::root()).args(STRICT).args([
        "-Iinclude",
        "-Ibindings/cpp",
        "tests/hosts/cpp/wrapper.cpp",
    ]);
    cc::run(compiler.arg("-o").arg(&program).arg("-L").arg(&library).arg("-laimcast"));
    let called =
        cc::run(Command::new(program).env("LD_LIBRARY_PATH", &library).env("DYLD_LIBRARY_PATH", &library));

    let api = fs::read_to_string(cc::root().join("include/aimcast.json")).unwrap();
    let api: serde_json::Value = serde_json::from_str(&api).unwrap();
    let exports =
        api["functions"].as_array().unwrap().iter().map(|function| function["name"].as_str().unwrap());
    let missing: Vec<_> = exports.filter(|&name| called.lines().all(|line| line != name)).collect();
    assert!(missing.is_empty(), "wrapper.cpp does not reach these through aimcast.hpp: {missing:?}");
}
