//! The assist's presets, bullet magnetism and leading a shot.

use glam::{DQuat, DVec3};

use super::lock::Aim;
use super::*;

impl World {
    pub fn assist_preset(&self, preset: u32) -> Result<AimcastAssistSettings, Failure> {
        filled(|out, size| unsafe { aimcast_assist_settings_preset(self.handle(), preset, out, size) })
    }

    /// Moves an upright entity, and gives it a velocity.
    pub fn move_at(&self, id: AimcastEntity, position: DVec3, velocity: DVec3) -> Result<(), Failure> {
        self.move_all(&[AimcastEntityMove {
            velocity: velocity.into(),
            ..entity_move(id, position, DQuat::IDENTITY)
        }])
    }

    pub fn lead_desc(&self) -> AimcastLeadDesc {
        filled(|out, size| unsafe { aimcast_lead_desc_init(self.handle(), out, size) }).unwrap()
    }

    pub fn lead(&self, desc: &AimcastLeadDesc) -> Result<AimcastLead, Failure> {
        filled(|out, size| unsafe { aimcast_lead_solve(self.handle(), desc, out, size) })
    }
}

impl Aim {
    pub fn bend(&mut self, world: &World, ray: &AimcastRay) -> Result<AimcastBend, Failure> {
        let sight = self.sight.as_deref_mut().map_or(std::ptr::null_mut(), std::ptr::from_mut);
        let Self { filter, assist, .. } = self;
        filled(|out, size| unsafe {
            aimcast_assist_bend(world.handle(), ray, filter, assist, sight, out, size)
        })
    }
}
