//! The lock-on camera.

use super::*;

/// One player's camera: its settings and its state.
#[derive(Clone, Copy, Debug)]
pub struct Rig {
    pub settings: AimcastRigSettings,
    pub state: AimcastRig,
}

impl Rig {
    /// With the settings of an `AIMCAST_PRESET_*`.
    pub fn new(world: &World, preset: u32) -> Result<Self, Failure> {
        filled(|out, size| unsafe { aimcast_rig_settings_preset(world.handle(), preset, out, size) })
            .map(|settings| Self { settings, state: AimcastRig::default() })
    }

    /// One frame, which also gives `player` the orbit's new angles.
    pub fn update(
        &mut self,
        world: &World,
        player: &mut AimcastPlayer,
        lock: &AimcastLock,
    ) -> Result<AimcastRigView, Failure> {
        let view: AimcastRigView = filled(|out, size| unsafe {
            aimcast_rig_update(world.handle(), player, lock, &self.settings, &mut self.state, out, size)
        })?;
        (player.yaw, player.pitch) = (view.yaw, view.pitch);
        Ok(view)
    }
}
