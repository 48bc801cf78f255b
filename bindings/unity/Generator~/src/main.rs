//! usage: aimcast-unity-generator FFI_FOLDER OUTPUT
//!
//! Writes the C# declarations of every export, struct and constant. `scripts/unity-generate` runs it.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// The players that link the library statically. On Android only IL2CPP can.
const STATIC_PLAYERS: &str = "!UNITY_EDITOR && (UNITY_IOS || (UNITY_ANDROID && ENABLE_IL2CPP))";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [ffi, output] = arguments.as_slice() else {
        return Err("expected the src/ffi folder and the output file".into());
    };
    let mut sources =
        fs::read_dir(ffi)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    // The order of the sources is the order of the output.
    sources.sort();

    sources
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_file_header("// Generated from src/ffi by scripts/unity-generate.")
        .csharp_namespace("Aimcast")
        .csharp_class_name("AimcastNative")
        .csharp_class_accessibility("public")
        .csharp_dll_name("aimcast")
        .csharp_dll_name_if(STATIC_PLAYERS, "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("AIMCAST_"))
        .generate_csharp_file(output)
}
