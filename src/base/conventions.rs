//! A host's axes, units and angles.

use glam::DVec3;

/// How a host measures its world. The three axes are signed coordinate axes, perpendicular to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conventions {
    /// To the right of a viewer at yaw 0.
    pub right: DVec3,
    pub up: DVec3,
    /// Where a viewer at yaw 0 and pitch 0 looks.
    pub forward: DVec3,
    /// Scales every default length.
    pub units_per_meter: f64,
    /// 1 if positive yaw turns right, -1 if left.
    pub yaw_sign: f64,
    /// 1 if positive pitch looks up, -1 if down.
    pub pitch_sign: f64,
}

impl Conventions {
    pub fn is_left_handed(&self) -> bool {
        self.forward.cross(self.up) != self.right
    }
}
