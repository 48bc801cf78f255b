//! One frame of a player, for lock-on, steering and aim assist.

use std::mem::offset_of;

use glam::{DVec2, DVec3};

use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{AimcastEntity, AimcastStatus, AimcastVec2, AimcastVec3, check};
use crate::targeting::{Input, Press, Stance, action};

/// Lock on to the best candidate, if nothing is locked. For hold-to-lock, send it for as long as the button is down: it
/// keeps looking, and fails only once.
pub const AIMCAST_ACTION_LOCK: u32 = 1;
/// Let go, if something is locked or a lock is waiting for sight.
pub const AIMCAST_ACTION_UNLOCK: u32 = 2;
/// Both bits: the usual lock-on button.
pub const AIMCAST_ACTION_TOGGLE: u32 = 3;
/// Lock on to `AimcastPlayer.target`, if it passes the rules of `AIMCAST_CHECK_HOLD`. If it does not, the event is
/// `AIMCAST_EVENT_FAILED` with the reason, and the lock stays as it was.
pub const AIMCAST_ACTION_LOCK_TO: u32 = 4;
/// End the lock for the game's own reasons, such as a death or a cutscene, with `AIMCAST_REASON_INTERRUPTED`. Such an
/// update reads no camera, filter, settings or sight, so they may be null.
pub const AIMCAST_ACTION_INTERRUPT: u32 = 8;
/// Switch as a push of the stick to the left would. A button ignores `switch_delay`, and presses that come faster than
/// they can be served are queued.
pub const AIMCAST_ACTION_SWITCH_LEFT: u32 = 16;
/// The same, to the right.
pub const AIMCAST_ACTION_SWITCH_RIGHT: u32 = 32;
/// The same, upward.
pub const AIMCAST_ACTION_SWITCH_UP: u32 = 64;
/// The same, downward.
pub const AIMCAST_ACTION_SWITCH_DOWN: u32 = 128;
/// Move to the next entity clockwise about the pawn, wrapping around. With no lock, take the best candidate.
pub const AIMCAST_ACTION_NEXT: u32 = 256;
/// The same, anticlockwise.
pub const AIMCAST_ACTION_PREVIOUS: u32 = 512;

const _: () = {
    assert!(action::LOCK == AIMCAST_ACTION_LOCK && action::UNLOCK == AIMCAST_ACTION_UNLOCK);
    assert!(action::LOCK_TO == AIMCAST_ACTION_LOCK_TO && action::INTERRUPT == AIMCAST_ACTION_INTERRUPT);
    assert!(Press::Left.action() == AIMCAST_ACTION_SWITCH_LEFT);
    assert!(Press::Right.action() == AIMCAST_ACTION_SWITCH_RIGHT);
    assert!(Press::Up.action() == AIMCAST_ACTION_SWITCH_UP);
    assert!(Press::Down.action() == AIMCAST_ACTION_SWITCH_DOWN);
    assert!(Press::Next.action() == AIMCAST_ACTION_NEXT);
    assert!(Press::Previous.action() == AIMCAST_ACTION_PREVIOUS);
};

/// Where a player is, and what they do in this frame. Start it with `aimcast_player_init`, and fill in the fields that
/// your calls use.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastPlayer {
    pub struct_size: u32,
    /// `AIMCAST_ACTION_*` bits, set in the frame when the button goes down. Of `INTERRUPT`, `LOCK_TO`, `UNLOCK` and `LOCK`,
    /// only the first that applies is taken. A switch is served after it.
    pub actions: u32,
    /// The position of the pawn, which is the player's character. Distances are measured from here, and the sweep
    /// starts here.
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
    /// For steering and the rig: from `position` to the point that the camera turns about. In first person, that is the
    /// eye.
    pub pivot_offset: AimcastVec3,
    /// For steering and the rig: the view's present angles, as the host counts them.
    pub yaw: f64,
    pub pitch: f64,
    /// The degrees that the player's input adds to those angles in this frame.
    pub look_yaw: f64,
    pub look_pitch: f64,
    /// For aim assist: how far the movement stick is pushed, from 0 to 1.
    pub movement: f64,
    /// The player's own aim: unless it is zero, they aim along this and not along the camera. Angles and sight are then
    /// measured from `position` plus `aim_offset`, and the camera decides only what is on screen.
    pub aim_direction: AimcastVec3,
    /// From `position` to the eye or the muzzle that the player's own aim starts at.
    pub aim_offset: AimcastVec3,
    /// Unless it is zero, the player aims within the plane with this normal, from `position` plus `aim_offset`, and
    /// heights above that plane do not count. With no `aim_direction`, they aim along `facing`, or else along the camera.
    pub plane_normal: AimcastVec3,
    /// The pawn's velocity, in units a second.
    pub velocity: AimcastVec3,
    /// If it is above 0: the seconds of real time since the last frame, which time the gestures in place of `dt`. Set it
    /// in a game with slow motion or pauses, or a slow drift of the mouse adds up to a flick.
    pub real_dt: f64,
    /// For aim assist: from 0 at the hip to 1 when aiming down the sights.
    pub aiming: f64,
    /// For the snap: the seconds for which the player has been aiming down the sights, this frame included; 0 at the hip.
    pub aiming_time: f64,
    /// For `AIMCAST_ACTION_LOCK_TO`: the entity.
    pub target: AimcastEntity,
    /// For `AIMCAST_ACTION_LOCK_TO`: one of its lock points. Default `AIMCAST_NO_LOCK_POINT`, for the best.
    pub target_lock_point: u32,
    pub reserved: u32,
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
        aim_direction: AimcastVec3::ZERO,
        aim_offset: AimcastVec3::ZERO,
        plane_normal: AimcastVec3::ZERO,
        velocity: AimcastVec3::ZERO,
        real_dt: 0.0,
        aiming: 0.0,
        aiming_time: 0.0,
        target: 0,
        target_lock_point: crate::targeting::NO_POINT,
        reserved: 0,
    };
    const RELEASED_SIZE: usize = Self::VERSION_1_SIZE;
}

/// Fills `player` with its size, and with zeros in every other field but `target_lock_point`, which is
/// `AIMCAST_NO_LOCK_POINT`.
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

/// The stance of the argument called `player`, where null stands for none.
#[inline(always)]
pub(crate) unsafe fn optional_stance(player: *const AimcastPlayer) -> Result<Option<Stance>> {
    // SAFETY: passed on from the caller.
    if player.is_null() { Ok(None) } else { unsafe { read(player) }?.stance().map(Some) }
}

impl AimcastPlayer {
    /// The size of this struct in interface version 1, whose lock-on calls do not read `look_yaw` and `look_pitch`.
    const VERSION_1_SIZE: usize = offset_of!(Self, aim_direction);

    pub(crate) fn pawn(&self) -> Result<DVec3> {
        check::point(self.position, "player.position")
    }

    /// Where the player stands and aims.
    #[inline(always)]
    pub(crate) fn stance(&self) -> Result<Stance> {
        let stance = Stance { pawn: self.pawn()?, favorite: Id(self.favorite), ..Stance::default() };
        if self.struct_size as usize <= Self::VERSION_1_SIZE {
            return Ok(stance);
        }
        check::reserved(self.reserved, "player.reserved")?;
        Ok(Stance {
            aim_offset: check::point(self.aim_offset, "player.aim_offset")?,
            aim_direction: direction(self.aim_direction, "player.aim_direction")?,
            plane_normal: direction(self.plane_normal, "player.plane_normal")?,
            facing: math::unit(self.facing.into()),
            ..stance
        })
    }

    pub(crate) fn dt(&self) -> Result<f64> {
        check::length(self.dt, "player.dt")
    }

    pub(crate) fn lock_input(&self) -> Result<Input> {
        let pair = |[x, y]: [f64; 2], [x_name, y_name]: [&str; 2]| -> Result<DVec2> {
            Ok(DVec2::new(check::number(x, x_name)?, check::number(y, y_name)?))
        };
        let has_look = self.struct_size as usize > Self::VERSION_1_SIZE;
        let look = if has_look { [self.look_yaw, self.look_pitch] } else { [0.0; 2] };
        let (dt, real_dt) = (self.dt()?, check::length(self.real_dt, "player.real_dt")?);
        Ok(Input {
            actions: check::flags(self.actions, action::ALL, "player.actions")?,
            dt,
            real_dt: if real_dt > 0.0 { real_dt } else { dt },
            stick: pair([self.stick.x, self.stick.y], ["player.stick.x", "player.stick.y"])?,
            mouse: pair([self.mouse.x, self.mouse.y], ["player.mouse.x", "player.mouse.y"])?,
            look: pair(look, ["player.look_yaw", "player.look_pitch"])?,
            facing: check::point(self.facing, "player.facing")?,
            target: (Id(self.target), self.target_lock_point),
        })
    }
}

/// A direction of any length, where zero stands for none.
#[inline(always)]
fn direction(value: AimcastVec3, name: &str) -> Result<Option<DVec3>> {
    if value == AimcastVec3::ZERO { Ok(None) } else { check::direction(value, name).map(Some) }
}
