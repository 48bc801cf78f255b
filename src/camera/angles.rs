//! Yaw and pitch, as a host counts them.

use glam::DVec3;

use crate::conventions::Conventions;

/// A view's turn to the right and its tilt upward, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    pub yaw: f64,
    pub pitch: f64,
}

impl Angles {
    /// From a host's own degrees.
    pub fn from_host(yaw: f64, pitch: f64, host: &Conventions) -> Self {
        // Whole turns come off in degrees, where that is exact.
        let radians = |degrees: f64| libm::remainder(degrees, 360.0).to_radians();
        Self { yaw: radians(yaw * host.yaw_sign), pitch: radians(pitch * host.pitch_sign) }
    }

    /// The unit forward, right and up of a view with no roll. They hold looking straight up or down too.
    pub fn axes(self, host: &Conventions) -> [DVec3; 3] {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (libm::sincos(self.yaw), libm::sincos(self.pitch));
        let level = host.forward * cos_yaw + host.right * sin_yaw;
        [
            level * cos_pitch + host.up * sin_pitch,
            host.right * cos_yaw - host.forward * sin_yaw,
            host.up * cos_pitch - level * sin_pitch,
        ]
    }
}
