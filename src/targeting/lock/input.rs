//! What a player asks of a lock, and the requests that wait their turn.

use glam::{DVec2, DVec3};

use crate::base::ids::Id;

/// The bits of [`Input::actions`], which are the C constants.
pub mod action {
    pub const LOCK: u32 = 1;
    pub const UNLOCK: u32 = 2;
    pub const LOCK_TO: u32 = 4;
    pub const INTERRUPT: u32 = 8;
    /// The bit of [`super::Press::Left`]. The other presses follow it in order.
    pub const FIRST_PRESS: u32 = 16;
    pub const ALL: u32 = 1023;
}

/// One frame of a player's input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub actions: u32,
    /// Seconds of the game's time, and of real time.
    pub dt: f64,
    pub real_dt: f64,
    pub stick: DVec2,
    pub mouse: DVec2,
    /// The turn that the player asked for, as the host counts it.
    pub look: DVec2,
    /// Where the pawn faces, or zero.
    pub facing: DVec3,
    /// The entity and the lock point for [`action::LOCK_TO`].
    pub target: (Id, u32),
}

impl Input {
    pub fn has(&self, action: u32) -> bool {
        self.actions & action != 0
    }

    pub(super) fn presses(&self) -> impl Iterator<Item = Press> {
        Press::ALL.into_iter().filter(|press| self.has(press.action()))
    }
}

/// A button that moves the lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Left,
    Right,
    Up,
    Down,
    Next,
    Previous,
}

impl Press {
    pub(super) const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Next, Self::Previous];

    pub const fn action(self) -> u32 {
        action::FIRST_PRESS << self as u32
    }
}

/// A first-in, first-out queue of up to 16 presses in one word. Each takes four bits, and the oldest is lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presses(pub u64);

impl Presses {
    const BITS: u32 = 4;

    pub fn push(&mut self, press: Press) {
        let used = (u64::BITS - self.0.leading_zeros()).next_multiple_of(Self::BITS);
        self.0 |= (press as u64 + 1).checked_shl(used).unwrap_or(0);
    }

    pub fn pop(&mut self) -> Option<Press> {
        let code = self.0 as usize % (1 << Self::BITS);
        self.0 >>= Self::BITS;
        Press::ALL.get(code.checked_sub(1)?).copied()
    }
}

/// A search that has been asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// For the best candidate.
    Lock,
    /// For the best candidate, in place of a target that was lost.
    Successor,
    /// For this entity and lock point.
    LockTo(Id, u32),
    /// For the neighbour in this direction on the screen, with x right and y up.
    Push(DVec2),
    Press(Press),
}

impl Request {
    /// The action that made the request, or 0 if no button did.
    pub fn action(self) -> u32 {
        match self {
            Self::Lock => action::LOCK,
            Self::LockTo(..) => action::LOCK_TO,
            Self::Press(press) => press.action(),
            Self::Successor | Self::Push(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pending {
    pub request: Request,
    /// The seconds for which it has waited for the host.
    pub waited: f64,
}

impl From<Request> for Pending {
    fn from(request: Request) -> Self {
        Self { request, waited: 0.0 }
    }
}
