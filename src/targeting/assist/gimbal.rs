//! Converts between the turns of an aim and directions. A turn is in radians, with x to the right and y up.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, DVec3};

use crate::base::conventions::Conventions;
use crate::camera::Angles;
use crate::targeting::aim::{Aim, Measure};

#[derive(Clone, Copy)]
pub struct Gimbal {
    origin: DVec3,
    /// The host's axes, or those of the plane that the player aims in.
    axes: Conventions,
    angles: Angles,
    is_planar: bool,
}

impl Gimbal {
    pub fn new(aim: &Aim<'_>, host: &Conventions) -> Self {
        let (origin, forward) = (aim.origin, aim.direction);
        if aim.measure == Measure::Planar {
            // Either normal of the ground gives the same yaw.
            let up = if aim.up.dot(host.up) < 0.0 { -aim.up } else { aim.up };
            let right = if host.is_left_handed() { up.cross(forward) } else { forward.cross(up) };
            let axes = Conventions { right, up, forward, ..*host };
            return Self { origin, axes, angles: Angles::default(), is_planar: true };
        }
        let angles = Angles::of(forward, host).unwrap_or_else(|| Angles {
            yaw: Angles::yaw_of(aim.level_direction(), host).unwrap_or(0.0),
            pitch: FRAC_PI_2.copysign(forward.dot(host.up)),
        });
        Self { origin, axes: *host, angles, is_planar: false }
    }

    /// The turn that puts the aim on `point`.
    pub fn turn_to(&self, point: DVec3) -> DVec2 {
        let Some(goal) = Angles::of(point - self.origin, &self.axes) else { return DVec2::ZERO };
        let pitch = if self.is_planar { 0.0 } else { goal.pitch - self.angles.pitch };
        DVec2::new(libm::remainder(goal.yaw - self.angles.yaw, TAU), pitch)
    }

    /// The turn that follows a point from one place to another.
    pub fn turn_between(&self, from: DVec3, to: DVec3) -> DVec2 {
        let turn = self.turn_to(to) - self.turn_to(from);
        turn.with_x(libm::remainder(turn.x, TAU))
    }

    /// The aim's direction after a turn.
    pub fn direction(&self, turn: DVec2) -> DVec3 {
        let pitch = self.angles.pitch + if self.is_planar { 0.0 } else { turn.y };
        Angles { yaw: self.angles.yaw + turn.x, pitch }.axes(&self.axes)[0]
    }

    /// Heights do not count within a plane, so there the aim is tilted to the height of `point` to see what it is on.
    pub fn level_with(&self, point: DVec3) -> Self {
        match Angles::of(point - self.origin, &self.axes).filter(|_| self.is_planar) {
            Some(Angles { pitch, .. }) => Self { angles: Angles { pitch, ..self.angles }, ..*self },
            None => *self,
        }
    }
}
