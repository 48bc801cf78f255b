//! A camera rig as its host describes it, and the presets.

use glam::DVec2;

use crate::targeting::Preset;

/// `AimcastRigSettings` documents each field. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub is_angles_only: bool,
    pub collides: bool,
    pub is_fov_horizontal: bool,
    pub collision_layers: u32,
    pub pawn: u64,
    pub clear_distance: f64,
    pub fov: f64,
    pub aspect: f64,
    pub boom: f64,
    pub shoulder: DVec2,
    pub pivot_half_life: f64,
    pub pawn_height: f64,
    pub pawn_radius: f64,
    pub feet_depth: f64,
    pub half_life: f64,
    pub max_speed: f64,
    pub look_ahead: f64,
    pub sway: f64,
    pub rest_look_down: f64,
    pub max_look_up: f64,
    pub max_look_down: f64,
    pub max_tilt: f64,
    pub max_boom: f64,
    pub dead_zone: f64,
    pub screen_margin: f64,
    pub pawn_weight: f64,
    pub pawn_clearance: f64,
    pub floor_clearance: f64,
    pub collision_radius: f64,
    pub recovery_half_life: f64,
    pub occlusion_time: f64,
}

impl Settings {
    pub const fn preset(preset: Preset, metre: f64) -> Self {
        let defaults = Self {
            is_angles_only: false,
            collides: true,
            is_fov_horizontal: false,
            collision_layers: u32::MAX,
            pawn: 0,
            clear_distance: f64::INFINITY,
            fov: 50.0,
            aspect: 16.0 / 9.0,
            boom: 4.0 * metre,
            shoulder: DVec2::ZERO,
            pivot_half_life: 0.06,
            pawn_height: 1.8 * metre,
            pawn_radius: 0.3 * metre,
            feet_depth: 0.0,
            half_life: 0.14,
            max_speed: 450.0,
            look_ahead: 1.0,
            sway: 0.35 * metre,
            rest_look_down: 16.0,
            max_look_up: 50.0,
            max_look_down: 60.0,
            max_tilt: 40.0,
            max_boom: 18.0 * metre,
            dead_zone: 0.7,
            screen_margin: 0.12,
            pawn_weight: 1.0,
            pawn_clearance: 1.5,
            floor_clearance: 0.35 * metre,
            collision_radius: 0.25 * metre,
            recovery_half_life: 0.35,
            occlusion_time: 0.6,
        };
        match preset {
            Preset::Default | Preset::Melee => defaults,
            Preset::Shooter => Self {
                fov: 60.0,
                boom: 2.5 * metre,
                shoulder: DVec2::new(0.6 * metre, 0.1 * metre),
                pivot_half_life: 0.02,
                half_life: 0.08,
                max_speed: 540.0,
                sway: 0.0,
                rest_look_down: 5.0,
                max_boom: 0.0,
                dead_zone: 0.0,
                pawn_weight: 0.0,
                pawn_clearance: 0.0,
                occlusion_time: 0.0,
                ..defaults
            },
            Preset::TopDown => Self {
                collides: false,
                boom: 14.0 * metre,
                pivot_half_life: 0.12,
                max_speed: 0.0,
                max_tilt: 0.0,
                max_boom: 0.0,
                ..defaults
            },
        }
    }

    /// The tangents of half the horizontal and half the vertical field of view.
    pub(super) fn half_extent(&self) -> DVec2 {
        let tangent = libm::tan(0.5 * self.fov.to_radians());
        if self.is_fov_horizontal {
            DVec2::new(tangent, tangent / self.aspect)
        } else {
            DVec2::new(tangent * self.aspect, tangent)
        }
    }

    /// The lowest and highest pitch, in radians upward.
    pub(super) fn pitch_range(&self) -> [f64; 2] {
        [-self.max_look_down.to_radians(), self.max_look_up.to_radians()]
    }
}
