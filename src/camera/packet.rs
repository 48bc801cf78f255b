//! The rays of 64 pixels at once. The loops have no branches, so the compiler vectorises them.

use glam::{DVec2, DVec3};

use super::{Camera, NearPlane, RayLayout};
use crate::base::math::{is_ordinary, unit_of_ordinary};
use crate::base::packet::{Column, PACKET, RayPacket};

impl Camera {
    /// Fills `packet` with what [`Camera::ray`] gives for the pixels with these coordinates. Returns `false` if some
    /// pixel has no ray, or is so far off screen that it needs the general case.
    #[inline(always)]
    pub fn fill_packet(&self, pixels: &[Column; 2], packet: &mut RayPacket) -> bool {
        let center = self.viewport.center;
        match self.layout {
            RayLayout::Pinhole => self.fill_with(
                pixels,
                packet,
                #[inline(always)]
                |pixel| {
                    let toward = self.basis.middle + self.across(pixel - center);
                    (DVec3::ZERO, unit_of_ordinary(toward), is_ordinary(toward))
                },
            ),
            RayLayout::Parallel => self.fill_with(
                pixels,
                packet,
                #[inline(always)]
                |pixel| (self.across(pixel - center), self.forward, true),
            ),
            RayLayout::EqualAngle(step) => self.fill_with(pixels, packet, |pixel| {
                let direction = self.direction_at((pixel - center) * step);
                (DVec3::ZERO, direction.unwrap_or(self.forward), direction.is_some())
            }),
        }
    }

    /// `line` gives what [`Camera::line`] does, and whether that is valid.
    #[inline(always)]
    fn fill_with(
        &self,
        pixels: &[Column; 2],
        packet: &mut RayPacket,
        line: impl Fn(DVec2) -> (DVec3, DVec3, bool),
    ) -> bool {
        // A loop for each case, or the compiler would divide for a near plane that is not there.
        match self.near {
            None => self.fill_clipped(None, pixels, packet, line),
            Some(near) => self.fill_clipped(Some(near), pixels, packet, line),
        }
    }

    #[inline(always)]
    fn fill_clipped(
        &self,
        near: Option<NearPlane>,
        [x, y]: &[Column; 2],
        packet: &mut RayPacket,
        line: impl Fn(DVec2) -> (DVec3, DVec3, bool),
    ) -> bool {
        let mut failures = 0_u64;
        for lane in 0..PACKET {
            let (shift, direction, is_valid) = line(DVec2::new(x.0[lane], y.0[lane]));
            let (ray, exists) = self.clip(near, shift, direction);
            packet.set(lane, &ray);
            failures += u64::from(!(is_valid & exists));
        }
        failures == 0
    }
}
