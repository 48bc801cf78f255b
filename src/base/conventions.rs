//! A host's axes, units and angles.

use glam::DVec3;

/// How a host measures its world. The three axes are signed coordinate axes, square to each other.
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
    pub const MINECRAFT: Self = Self {
        right: DVec3::new(-1.0, 0.0, 0.0),
        up: DVec3::Y,
        forward: DVec3::Z,
        units_per_meter: 1.0,
        yaw_sign: 1.0,
        pitch_sign: -1.0,
    };
    pub const UNITY: Self = Self { right: DVec3::X, ..Self::MINECRAFT };
    pub const UNREAL: Self = Self {
        right: DVec3::Y,
        up: DVec3::Z,
        forward: DVec3::X,
        units_per_meter: 100.0,
        yaw_sign: 1.0,
        pitch_sign: 1.0,
    };

    pub fn is_left_handed(&self) -> bool {
        self.forward.cross(self.up) != self.right
    }
}
