//! The one place where errors and panics become statuses.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{AIMCAST_OK, AimcastStatus};
use crate::base::error::{Error, Result};

/// Runs the body of an export. No panic leaves it.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> AimcastStatus {
    // Unwind safety: a world that a panic leaves half changed is poisoned, in `registry::write`.
    match catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(panicked(payload))) {
        Ok(()) => AIMCAST_OK,
        Err(error) => status(error),
    }
}

pub(crate) fn status(error: Error) -> AimcastStatus {
    error.status() as AimcastStatus
}

#[cold]
fn panicked(payload: Box<dyn Any + Send>) -> Error {
    let text = payload.downcast_ref::<&str>().copied();
    let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    error!(Panic, "a bug in aimcast: {}", text.unwrap_or("a panic with no message"))
}
