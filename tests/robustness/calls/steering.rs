//! The camera that follows a lock.

use super::*;

fn any_steer_settings(a: &mut A) -> *mut AimcastSteerSettings {
    let settings = a.steady(|a| AimcastSteerSettings {
        struct_size: size_of::<AimcastSteerSettings>() as u32,
        reserved: 0,
        anchor: pair(a, -1.0, 1.0),
        body_radius: a.number(0.0, 1.0),
        half_life: a.number(0.0, 1.0),
        max_speed: a.limit(0.0, 900.0),
        max_look_up: a.number(0.0, 90.0),
        max_look_down: a.number(0.0, 90.0),
        rest_look_down: a.number(-90.0, 90.0),
        dead_zone: a.number(0.0, 1.0),
    });
    a.array(&[settings])
}

fn any_rig_settings(a: &mut A) -> *mut AimcastRigSettings {
    any_or_preset(a, aimcast_rig_settings_preset, |a| AimcastRigSettings {
        struct_size: size_of::<AimcastRigSettings>() as u32,
        flags: a.integer(4),
        lens: a.integer(2),
        collision_layers: layers(a),
        pawn: a.entity(),
        clear_distance: a.mostly(0.6, f64::INFINITY, |a| a.number(0.0, 9.0)),
        fov: a.number(1.0, 179.0),
        aspect: a.number(0.2, 4.0),
        boom: a.number(0.0, 9.0),
        shoulder: a.mostly(0.3, AimcastVec2::default(), |a| pair(a, -1.0, 1.0)),
        pivot_half_life: a.number(0.0, 0.5),
        pawn_height: a.number(0.1, 4.0),
        pawn_radius: a.number(0.0, 1.0),
        feet_depth: a.number(-1.0, 2.0),
        half_life: a.number(0.0, 1.0),
        max_speed: a.limit(0.0, 900.0),
        look_ahead: a.number(0.0, 4.0),
        sway: a.number(0.0, 1.0),
        rest_look_down: a.number(-90.0, 90.0),
        max_look_up: a.number(0.0, 90.0),
        max_look_down: a.number(0.0, 90.0),
        max_tilt: a.number(0.0, 90.0),
        max_boom: a.number(0.0, 30.0),
        dead_zone: a.number(0.0, 1.0),
        screen_margin: a.number(0.0, 0.9),
        pawn_weight: a.number(0.0, 1.0),
        pawn_clearance: a.number(0.0, 4.0),
        floor_clearance: a.number(-2.0, 2.0),
        collision_radius: a.number(0.0, 1.0),
        recovery_half_life: a.number(0.0, 1.0),
        occlusion_time: a.number(0.0, 10.0),
    })
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_steer_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastSteerSettings>()});
    query aimcast_lock_steer({a.world()}, {any_camera(a)}, {any_player(a)}, {any_steer_settings(a)}, {a.array(&[model.lock])}, {a.out(1)},
        {a.size::<AimcastSteering>()});
    query aimcast_rig_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastRigSettings>()});
    query aimcast_rig_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastRigSettings>()});
    query aimcast_rig_update({a.world()}, {any_player(a)}, {a.array(&[model.lock])}, {any_rig_settings(a)}, rig = {a.state(&model.rig)},
        view = {a.out(1)}, {a.size::<AimcastRigView>()}) => Effect::RigUpdated(rig, view);
};
