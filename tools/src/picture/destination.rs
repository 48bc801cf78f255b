//! The command line of an example whose only argument says where to write.

use std::path::PathBuf;
use std::process::exit;

/// The path that was given, or `default`. Given anything else, it prints `usage` and ends the program.
pub fn destination(usage: &str, default: &str) -> PathBuf {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    match words.as_slice() {
        [] => default.into(),
        [path] if !path.as_encoded_bytes().starts_with(b"-") => path.into(),
        _ => {
            eprintln!("usage: {usage}   (default: {default})");
            exit(if words.iter().any(|word| word == "--help" || word == "-h") { 0 } else { 2 })
        }
    }
}
