//! What every export needs: statuses and the panic guard, world handles, the caller's memory, checks, and value types.

pub(super) mod check;
pub(super) mod guard;
pub(super) mod library;
pub(super) mod pointers;
pub(super) mod registry;
pub(super) mod types;

pub use library::*;
pub use types::*;
