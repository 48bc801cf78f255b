//! The lock-on camera.

use super::{AimcastLock, AimcastPlayer, AimcastRigSettings, player, rig_settings, state, steer};
use crate::base::error::Result;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, fixed_output, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastVec2, AimcastVec3, AimcastWorld, check, registry};
use crate::targeting::rig::{Rig, View};

/// Nothing is locked, but the camera is still coming to rest. Go on applying the view until this flag clears.
pub const AIMCAST_VIEW_BLENDING: u32 = 1;
/// A collision holds the camera short of `wanted_position`, or the camera is still recovering from one.
pub const AIMCAST_VIEW_OBSTRUCTED: u32 = 2;

/// The whole state of one player's camera. Start it as all zeros, and zero it again to cut. It has no pointers: copy it
/// to save it or roll it back. The library refuses one that the host has edited. This struct never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimcastRig {
    pub opaque: [u64; 64],
}

/// The camera for this frame. Angles are as the host counts them.
///
/// Either put the camera at `position` with the angles `yaw` and `view_pitch`, or give `yaw`, `pitch` and
/// `wanted_boom` to the engine's own spring arm and pitch the camera on it by `tilt`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimcastRigView {
    /// An `AIMCAST_STEER_*`.
    pub mode: u32,
    /// `AIMCAST_VIEW_*` bits.
    pub flags: u32,
    /// The orbit: the player's angles plus this frame's turn, not wrapped. Pass them back in the next frame.
    pub yaw: f64,
    pub pitch: f64,
    /// What the view adds to the orbit's pitch, without moving the camera.
    pub tilt: f64,
    /// `pitch + tilt`.
    pub view_pitch: f64,
    /// The boom's length and the shoulder offset, after collision.
    pub boom: f64,
    pub shoulder: AimcastVec2,
    /// The camera's position, after collision.
    pub position: AimcastVec3,
    /// The point that the camera orbits, after lag.
    pub pivot: AimcastVec3,
    /// The boom's length and the camera's position with nothing in the way.
    pub wanted_boom: f64,
    pub wanted_position: AimcastVec3,
}

plain!(AimcastRig, AimcastRigView);

impl Default for AimcastRig {
    fn default() -> Self {
        Self { opaque: [0; 64] }
    }
}

impl Growable for AimcastRigView {
    const DEFAULT: Self = Self {
        mode: 0,
        flags: 0,
        yaw: 0.0,
        pitch: 0.0,
        tilt: 0.0,
        view_pitch: 0.0,
        boom: 0.0,
        shoulder: AimcastVec2::ZERO,
        position: AimcastVec3::ZERO,
        pivot: AimcastVec3::ZERO,
        wanted_boom: 0.0,
        wanted_position: AimcastVec3::ZERO,
    };
}

/// Moves the camera for one frame. Call it in every frame, locked or not, after `aimcast_lock_update`.
///
/// It uses the player's `position`, `pivot_offset`, `velocity`, `dt`, `yaw` and `pitch`. The angles are the orbit's
/// present ones: the last view's, plus any look input. With nothing locked they come back unchanged once the camera is
/// at rest, so the same call serves the free camera. `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_rig_update(
    world: AimcastWorld,
    player: *const AimcastPlayer,
    lock: *const AimcastLock,
    settings: *const AimcastRigSettings,
    rig: *mut AimcastRig,
    view: *mut AimcastRigView,
    view_size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires each pointer to be null or valid.
        let (player, lock, mut state, state_out, out) = unsafe {
            let (state_out, out) = (fixed_output(rig, "rig")?, output(view, view_size, "view")?);
            (player::read(player)?, state::read(lock)?, read(rig)?, state_out, out)
        };
        let (viewer, velocity) = (steer::viewer(&player)?, check::point(player.velocity, "player.velocity")?);
        let view = registry::read(world, |world| {
            // SAFETY: as above.
            Ok(state
                .update(world, &viewer, velocity, &lock, &unsafe { rig_settings::read(settings, world) }?))
        })?;
        state_out.write(state.into());
        out.write(view.into());
        Ok(())
    })
}

impl From<View> for AimcastRigView {
    fn from(view: View) -> Self {
        Self {
            mode: view.mode as u32,
            flags: (u32::from(view.is_blending) * AIMCAST_VIEW_BLENDING)
                | (u32::from(view.is_obstructed) * AIMCAST_VIEW_OBSTRUCTED),
            yaw: view.yaw,
            pitch: view.pitch,
            tilt: view.tilt,
            view_pitch: view.pitch + view.tilt,
            boom: view.boom,
            shoulder: view.shoulder.into(),
            position: view.position.into(),
            pivot: view.pivot.into(),
            wanted_boom: view.wanted_boom,
            wanted_position: view.wanted_position.into(),
        }
    }
}

/// The words of `opaque` are a checksum, the target's entity and lock point, the numbers, and zeros.
const FIRST_NUMBER: usize = 3;
const USED: usize = FIRST_NUMBER + Rig::NUMBERS;

/// A number that has decayed below this is stored as 0. It would otherwise become subnormal, and its bits would depend
/// on the host's flush-to-zero mode.
const NEGLIGIBLE: f64 = 1e-60;

impl AimcastRig {
    /// Fletcher's checksum, in 64-bit words. It is zero for all zeros.
    fn checksum(&self) -> u64 {
        let (sum, weighted) = self.opaque[1..USED].iter().fold((0u64, 0u64), |(sum, weighted), &word| {
            let sum = sum.wrapping_add(word);
            (sum, weighted.wrapping_add(sum))
        });
        sum ^ weighted.rotate_left(32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl From<Rig> for AimcastRig {
    fn from(mut rig: Rig) -> Self {
        let mut state = Self::default();
        (state.opaque[1], state.opaque[2]) = (rig.target.0, rig.target.1.into());
        for (word, &mut number) in state.opaque[FIRST_NUMBER..].iter_mut().zip(rig.numbers()) {
            *word = if number.abs() < NEGLIGIBLE { 0 } else { number.to_bits() };
        }
        state.opaque[0] = state.checksum();
        state
    }
}

/// Reads and checks the argument called `rig`.
unsafe fn read(rig: *const AimcastRig) -> Result<Rig> {
    // SAFETY: passed on from the caller.
    let state = unsafe { pointers::read(rig, "rig") }?;
    let spare = state.opaque[USED..].iter().fold(0, |bits, word| bits | word);
    ensure!(
        state.opaque[0] == state.checksum() && spare == 0,
        "rig is damaged, was written to, or was not set to zeros before its first use"
    );
    let mut rig = Rig::default();
    rig.target = (state.opaque[1], state.opaque[2] as u32);
    for (number, &word) in rig.numbers().into_iter().zip(&state.opaque[FIRST_NUMBER..]) {
        *number = f64::from_bits(word);
    }
    Ok(rig)
}
