//! Errors: a status that is returned by value, and a message that is kept in a fixed thread-local buffer.
//!
//! Failing never allocates, so it works inside queries and when memory has run out.

use std::cell::RefCell;
use std::collections::TryReserveError;
use std::fmt::{self, Write};

use arrayvec::ArrayString;

/// Why a call failed. The numbers are the C statuses.
///
/// The enum is 64 bits wide so that the compiler copies a `Result`'s value in whole, aligned words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Status {
    InvalidArgument = 1,
    InvalidWorld = 2,
    UnknownId = 3,
    OverLimit = 4,
    OutOfMemory = 5,
    Panic = 6,
    Poisoned = 7,
}

/// A failure whose message is the calling thread's latest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error(Status);

pub type Result<T> = std::result::Result<T, Error>;

/// Makes an [`Error`] from a [`Status`] variant and a message.
macro_rules! error {
    ($status:ident, $($message:tt)+) => {
        $crate::base::error::Error::new($crate::base::error::Status::$status, format_args!($($message)+))
    };
}

/// Returns an error unless the condition holds. The status is `InvalidArgument` unless one is named.
macro_rules! ensure {
    ($condition:expr, $status:ident, $($message:tt)+) => {
        // Written this way round so that a comparison with NaN fails.
        if $condition {
        } else {
            return Err($crate::base::error::rarely(move || error!($status, $($message)+)));
        }
    };
    ($condition:expr, $($message:tt)+) => {
        ensure!($condition, InvalidArgument, $($message)+)
    };
}

/// Makes an error in a cold function. `format_args!` borrows its arguments, which would force them out of registers
/// on the successful path too. A `move` closure copies them only when the check fails.
#[cold]
#[inline(never)]
pub fn rarely(make: impl FnOnce() -> Error) -> Error {
    make()
}

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(status: Status, message: fmt::Arguments<'_>) -> Self {
        let mut text = Truncating(Message::new());
        // Formatting fails only when the buffer is full, and the start of the message is then kept.
        let _ = text.write_fmt(message);
        LATEST.set(text.0);
        Self(status)
    }

    /// Puts `prefix` before the message, to say where the argument was: `rays[17].`
    #[cold]
    #[inline(never)]
    pub fn within(self, prefix: fmt::Arguments<'_>) -> Self {
        Self::new(self.0, format_args!("{prefix}{}", latest_message().as_str()))
    }

    pub fn status(self) -> Status {
        self.0
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.0, latest_message().as_str())
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        error!(OutOfMemory, "out of memory")
    }
}

/// Bytes in the longest message; with its terminator, it fits a buffer of 256.
pub const MESSAGE_CAPACITY: usize = 255;

pub type Message = ArrayString<MESSAGE_CAPACITY>;

/// Formats into a [`Message`], and truncates text that is too long at a character boundary.
struct Truncating(Message);

impl Write for Truncating {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = longest_prefix(text, self.0.remaining_capacity());
        self.0.push_str(fits);
        if fits.len() == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// As much of `text` as fits in `bytes` without splitting a character.
pub fn longest_prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

thread_local! {
    // Constant and without a destructor, so using it allocates nothing and is safe while a thread exits.
    static LATEST: RefCell<Message> = const { RefCell::new(Message::new_const()) };
}

/// The message of the calling thread's latest error.
pub fn latest_message() -> Message {
    LATEST.with_borrow(|message| *message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_says_where_the_argument_was() {
        let error = error!(InvalidArgument, "direction is zero").within(format_args!("rays[{}].", 17));
        assert_eq!(error.status(), Status::InvalidArgument);
        assert_eq!(latest_message().as_str(), "rays[17].direction is zero");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        error!(InvalidArgument, "{}", "é".repeat(200));
        assert_eq!(latest_message().as_str(), "é".repeat(127));
    }
}
