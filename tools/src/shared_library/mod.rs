//! Sends every call of the wrapper to a shared library that is loaded at run time, as a host does.
//!
//! The benchmarks use this, so that no compiler flag or inlining of theirs can reach the code that they time. The
//! linked crate then supplies only the C types and constants.

mod exports;
pub(crate) mod first_release;

use std::error::Error;
use std::ffi::OsStr;
use std::sync::OnceLock;

pub use first_release::Packed;
use libloading::Library;

struct Loaded {
    library: Library,
    is_first_release: bool,
}

static LOADED: OnceLock<Loaded> = OnceLock::new();

/// Loads the library, before any call. Inputs get the first release's struct sizes if `as_first_release` is set, or if
/// the library lacks some of today's exports.
pub fn load(path: &OsStr, as_first_release: bool) -> Result<(), Box<dyn Error>> {
    // SAFETY: the library runs nothing as it loads.
    let library = unsafe { Library::new(path) }?;
    // SAFETY: the symbol is only looked up.
    let lacks = |name: &&str| unsafe { library.get::<*const ()>(name.as_bytes()) }.is_err();
    let is_first_release = as_first_release || exports::NAMES.iter().any(lacks);
    LOADED.set(Loaded { library, is_first_release }).map_err(|_| "a library is already loaded".into())
}

fn loaded() -> &'static Loaded {
    LOADED.get().expect("shared_library::load comes before any call")
}

/// Whether calls are made as a program built with the first release makes them. Later fields are then not passed.
pub fn is_first_release() -> bool {
    loaded().is_first_release
}
