//! Generates the C header into `OUT_DIR`, and sets the shared library's link options.
//!
//! The build never writes into the source folder: `tests/header.rs` holds the committed
//! `include/aimcast.h` to the generated one, and `scripts/header` refreshes it.

use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");

    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("aimcast.h"));

    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        // The table of worlds outlives an unloading, so that a handle from before it never names a new world.
        "linux" => println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete"),
        // Google Play requires 16 KB pages.
        "android" => println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete,-z,max-page-size=16384"),
        "macos" => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libaimcast.dylib"),
        _ => {}
    }
    Ok(())
}
