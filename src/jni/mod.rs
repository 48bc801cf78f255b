//! The Java entry points: the native methods of `aimcast.raw.Native`, one for each C export.
//!
//! The library never sees Java's memory. An entry point checks the length of each array, copies it, calls the
//! export, and copies the results back. So no thread can change an argument once it has been checked, and the
//! garbage collector never waits for a world's lock.

mod call;
#[rustfmt::skip]
mod entries;
mod env;
mod link;
#[cfg(feature = "jni-on-load")]
mod on_load;
mod register;
mod scratch;
