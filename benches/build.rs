//! Lists the library's exports, so that `src/ffi.rs` can route every one of them to the shared library.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_HARNESS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=../src/ffi");
    let mut signatures = String::new();
    for file in fs::read_dir("../src/ffi")? {
        for line_on in fs::read_to_string(file?.path())?.split("\npub ").skip(1) {
            let (head, _) = line_on.split_once('{').unwrap_or_default();
            if let Some((safety @ ("" | "unsafe "), signature)) = head.split_once("extern \"C\" fn ") {
                signatures += &format!("route!([{safety}] {signature});\n");
            }
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("exports.rs"), signatures)?)
}
