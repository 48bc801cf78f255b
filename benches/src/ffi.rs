//! The C ABI as a host sees it: the crate's own types and constants, and the functions of the shared library
//! that `AIMCAST_LIB` names. No compiler flag or inlining of this program can reach them.

#![allow(dead_code, clippy::too_many_arguments, reason = "this mirrors every export")]

use std::sync::{LazyLock, OnceLock};

use libloading::Library;
pub use linked::ffi::*;

static LIBRARY: OnceLock<Library> = OnceLock::new();

/// Must come before any call.
pub fn load() -> crate::Result<()> {
    let path = std::env::var_os("AIMCAST_LIB").ok_or("AIMCAST_LIB must name the shared library")?;
    // SAFETY: the library runs nothing as it loads.
    let library = unsafe { Library::new(path) }?;
    LIBRARY.set(library).map_err(|_| "the library is already loaded".into())
}

fn find<Function: Copy>(name: &str) -> Function {
    let library = LIBRARY.get().expect("the library is loaded first");
    // SAFETY: `Function` is the signature in the library's source.
    *unsafe { library.get(name.as_bytes()) }.unwrap_or_else(|error| panic!("{error}"))
}

/// Defines a function that hides the linked one of that name.
macro_rules! route {
    ([$($safety:tt)?] $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?) => {
        #[inline]
        pub $($safety)? fn $name($($argument: $type),*) $(-> $result)? {
            static EXPORT: LazyLock<unsafe extern "C" fn($($type),*) $(-> $result)?> =
                LazyLock::new(|| find(stringify!($name)));
            // SAFETY: passed on from the caller.
            unsafe { EXPORT($($argument),*) }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
