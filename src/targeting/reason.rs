//! Why an entity is not the target, or why a lock changed.

/// The numbers are the C constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reason {
    #[default]
    None = 0,
    Outranked = 1,
    TooFar = 2,
    TooNear = 3,
    Outside = 4,
    OffScreen = 5,
    Behind = 6,
    Hidden = 7,
    Waiting = 8,
    Filtered = 9,
    Disabled = 10,
    Removed = 11,
    Requested = 12,
    NoTarget = 13,
    Interrupted = 14,
}

#[inline(always)]
pub fn require(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    if condition { Ok(()) } else { Err(otherwise) }
}
