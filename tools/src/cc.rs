//! Compiles C programs against a header, and runs them against the shared library of this build.

use std::path::{Path, PathBuf};
use std::process::Command;

const STRICT: [&str; 6] = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-ffp-contract=off"];

/// The project's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tools/ is in the project")
}

/// Where Cargo put the shared library: beside the running test.
pub fn library_folder() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().into()
}

/// A path for a test's own file, which is kept for a look after a failure.
pub fn scratch(name: &str) -> PathBuf {
    let folder = library_folder().with_file_name("c-tests");
    std::fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// The C compiler, set to strict C99 with warnings as errors. `CC` may name it.
pub fn compiler(include: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    command.args(STRICT).arg("-I").arg(include);
    command
}

/// Runs a command that must succeed, and returns what it printed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?} ended with {}\n{out}{errors}", output.status);
    out
}

/// Builds `source` against the header in `include` and the shared library, and returns the command that runs it.
#[track_caller]
pub fn program(source: &Path, include: &Path) -> Command {
    let (program, library) = (scratch(source.file_stem().unwrap().to_str().unwrap()), library_folder());
    let rpath = format!("-Wl,-rpath,{}", library.display());
    run(compiler(include).arg(source).arg("-o").arg(&program).arg("-L").arg(&library).args([
        &rpath,
        "-laimcast",
        "-lm",
        "-pthread",
    ]));
    let mut command = Command::new(program);
    // Cargo's own search path could lead to the library of an older `cargo build`.
    command.env("LD_LIBRARY_PATH", &library).env("DYLD_LIBRARY_PATH", &library);
    command
}
