//! One frame of a player, for lock-on, steering and aim assist.

use glam::{DVec2, DVec3};

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec2, AimcastVec3, check};
use crate::targeting::Input;

/// Lock on to the best candidate, if nothing is locked.
pub const AIMCAST_ACTION_LOCK: u32 = 1;
/// Let go, if something is locked or a lock is waiting for sight.
pub const AIMCAST_ACTION_UNLOCK: u32 = 2;
/// Both bits: the usual lock-on button.
pub const AIMCAST_ACTION_TOGGLE: u32 = 3;

/// Where a player is, and what they do in this frame. Start it with `aimcast_player_init`, which zeroes every field,
/// and fill in what your calls use.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastPlayer {
    pub struct_size: u32,
    /// `AIMCAST_ACTION_*` bits, set in the frame when the button goes down.
    pub actions: u32,
    /// The pawn. Distances are measured from here, and the sweep starts here; angles are measured from the camera.
    pub position: AimcastVec3,
    /// The last frame's previewed or assisted entity, or 0. It keeps its place until it is clearly beaten.
    pub favorite: AimcastEntity,
    /// Seconds since the last frame.
    pub dt: f64,
    /// For switching: the stick, from -1 to 1, with x right and y up.
    pub stick: AimcastVec2,
    /// For switching: the degrees that the mouse would have turned the view in this frame, with x right and y up.
    pub mouse: AimcastVec2,
    /// The way that the pawn faces. Unless it is zero, a lock that fails recentres the view along it.
    pub facing: AimcastVec3,
    /// For steering: from `position` to the point that the camera turns about. In first person, that is the eye.
    pub pivot_offset: AimcastVec3,
    /// For steering: the view's present angles, as the host counts them.
    pub yaw: f64,
    pub pitch: f64,
    /// For aim assist: the degrees that the player's input adds to those angles in this frame.
    pub look_yaw: f64,
    pub look_pitch: f64,
    /// For aim assist: how far the movement stick is pushed, from 0 to 1.
    pub movement: f64,
}

plain!(AimcastPlayer);

impl Growable for AimcastPlayer {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        actions: 0,
        position: AimcastVec3::ZERO,
        favorite: 0,
        dt: 0.0,
        stick: AimcastVec2::ZERO,
        mouse: AimcastVec2::ZERO,
        facing: AimcastVec3::ZERO,
        pivot_offset: AimcastVec3::ZERO,
        yaw: 0.0,
        pitch: 0.0,
        look_yaw: 0.0,
        look_pitch: 0.0,
        movement: 0.0,
    };
}

/// Fills `player` with zeros, and its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_player_init(player: *mut AimcastPlayer, size: usize) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        unsafe { output(player, size, "player")? }.write_options(AimcastPlayer::DEFAULT);
        Ok(())
    })
}

/// Reads the argument called `player`. Each call checks the fields that it uses.
#[inline(always)]
pub(crate) unsafe fn read(player: *const AimcastPlayer) -> Result<AimcastPlayer> {
    // SAFETY: passed on from the caller.
    unsafe { pointers::options(player, "player") }
}

impl AimcastPlayer {
    /// The pawn, and the favourite.
    #[inline(always)]
    pub(crate) fn standing(&self) -> Result<(DVec3, Id)> {
        Ok((check::point(self.position, "player.position")?, Id(self.favorite)))
    }

    pub(crate) fn dt(&self) -> Result<f64> {
        check::length(self.dt, "player.dt")
    }

    pub(crate) fn lock_input(&self) -> Result<Input> {
        let actions = check::flags(self.actions, AIMCAST_ACTION_TOGGLE, "player.actions")?;
        let Self { stick, mouse, .. } = self;
        Ok(Input {
            dt: self.dt()?,
            lock: actions & AIMCAST_ACTION_LOCK != 0,
            unlock: actions & AIMCAST_ACTION_UNLOCK != 0,
            stick: DVec2::new(
                check::number(stick.x, "player.stick.x")?,
                check::number(stick.y, "player.stick.y")?,
            ),
            mouse: DVec2::new(
                check::number(mouse.x, "player.mouse.x")?,
                check::number(mouse.y, "player.mouse.y")?,
            ),
            facing: check::point(self.facing, "player.facing")?,
        })
    }
}
