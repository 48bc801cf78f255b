//! Generates the C header and the API's description into `OUT_DIR`, and sets the shared library's link options.
//!
//! The build never writes into the source folder: `tests/header.rs` holds the committed files in `include/` to the
//! generated ones, and `scripts/header` refreshes them.

mod build_support;

use std::path::{Path, PathBuf};
use std::{env, fs};

use build_support::{Result, description, header, source, topics};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");

    let root = Path::new("src/ffi/mod.rs");
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root).generate()?;
    let source = source::read(root)?;
    let api = description::describe(&bindings, &topics::arrange(source.modules), &source.growable)?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("aimcast.json"), serde_json::to_string_pretty(&api)? + "\n")?;
    fs::write(out.join("aimcast.h"), header::write(bindings, &api))?;

    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        // The table of worlds outlives an unloading, so that a handle from before it never names a new world.
        // Without a soname, whatever links to the library by its path would look for it only there.
        "linux" => println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete,-soname,libaimcast.so"),
        // Google Play requires 16 KB pages.
        "android" => println!(
            "cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete,-z,max-page-size=16384,-soname,libaimcast.so"
        ),
        "macos" => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libaimcast.dylib"),
        _ => {}
    }
    Ok(())
}
