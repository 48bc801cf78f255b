//! The C types and constants, with a function for each export that calls the loaded library.

#![allow(clippy::too_many_arguments, clippy::missing_safety_doc, reason = "this mirrors every export")]

use std::sync::LazyLock;

pub use aimcast::ffi::*;

fn find<Function: Copy>(name: &str) -> Function {
    // SAFETY: `Function` is the export's signature, which no release changes.
    *unsafe { super::loaded().library.get(name.as_bytes()) }.unwrap_or_else(|error| panic!("{error}"))
}

/// Defines functions that shadow the linked ones. Each looks its symbol up on its first call.
macro_rules! route {
    ($([$($safety:tt)?] $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)+) => {
        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),+];

        $(#[inline]
        pub $($safety)? fn $name($($argument: $type),*) $(-> $result)? {
            static EXPORT: LazyLock<unsafe extern "C" fn($($type),*) $(-> $result)?> =
                LazyLock::new(|| find(stringify!($name)));
            // SAFETY: passed on from the caller.
            unsafe { EXPORT($($argument),*) }
        })+
    };
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
