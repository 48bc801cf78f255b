//! Yaw and pitch, and their conversion to and from a host's conventions.

use glam::DVec3;

use crate::base::conventions::Conventions;

/// A view's rotation to the right and its tilt upward, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    pub yaw: f64,
    pub pitch: f64,
}

impl Angles {
    /// Converts from degrees in a host's conventions.
    pub fn from_host(yaw: f64, pitch: f64, host: &Conventions) -> Self {
        // Whole turns are removed in degrees, where the remainder is exact.
        let radians = |degrees: f64| libm::remainder(degrees, 360.0).to_radians();
        Self { yaw: radians(yaw * host.yaw_sign), pitch: radians(pitch * host.pitch_sign) }
    }

    /// The unit forward, right and up of a view with no roll. They are defined when it looks straight up or down too.
    pub fn axes(self, host: &Conventions) -> [DVec3; 3] {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (libm::sincos(self.yaw), libm::sincos(self.pitch));
        let level = host.forward * cos_yaw + host.right * sin_yaw;
        [
            level * cos_pitch + host.up * sin_pitch,
            host.right * cos_yaw - host.forward * sin_yaw,
            host.up * cos_pitch - level * sin_pitch,
        ]
    }

    /// The unit forward and up of a view that is rolled by `roll` radians, which tips its top to the right.
    pub fn orientation(self, roll: f64, host: &Conventions) -> (DVec3, DVec3) {
        let ([forward, right, up], (sin, cos)) = (self.axes(host), libm::sincos(roll));
        (forward, up * cos + right * sin)
    }

    /// Converts to degrees in a host's conventions: yaw, then pitch.
    pub fn to_host(self, host: &Conventions) -> [f64; 2] {
        [self.yaw * host.yaw_sign, self.pitch * host.pitch_sign].map(|radians| radians.to_degrees() + 0.0)
    }

    /// The angles of a view along `direction`, or `None` if that is vertical.
    pub fn of(direction: DVec3, host: &Conventions) -> Option<Self> {
        let height = direction.dot(host.up);
        let pitch = libm::atan2(height, (direction - host.up * height).length());
        Some(Self { yaw: Self::yaw_of(direction, host)?, pitch })
    }

    pub fn yaw_of(direction: DVec3, host: &Conventions) -> Option<f64> {
        let (right, ahead) = (direction.dot(host.right), direction.dot(host.forward));
        (right != 0.0 || ahead != 0.0).then(|| libm::atan2(right + 0.0, ahead))
    }
}
