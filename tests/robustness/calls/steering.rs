//! The camera that follows a lock.

use super::*;

fn any_rig_settings(a: &mut A) -> *mut AimcastRigSettings {
    let preset = a.integer(4).min(AIMCAST_PRESET_TOP_DOWN);
    let usual =
        default(|out, size| unsafe { aimcast_rig_settings_preset(a.good_world(), preset, out, size) });
    a.one(|a| AimcastRigSettings {
        flags: a.integer(4),
        lens: a.integer(2),
        pawn: a.entity(),
        clear_distance: a.number(0.0, 9.0),
        fov: a.number(1.0, 179.0),
        boom: a.number(0.0, 9.0),
        shoulder: AimcastVec2 { x: a.number(-1.0, 1.0), y: a.number(-1.0, 1.0) },
        half_life: a.number(0.0, 1.0),
        collision_radius: a.number(0.0, 1.0),
        ..usual
    })
}

/// A rig that has run for a frame, so that it is not all zeros.
fn running_rig(a: &mut A, model: &Model) -> *mut AimcastRig {
    let player = default(|out, size| unsafe { aimcast_player_init(out, size) });
    let (mut rig, mut view) = (AimcastRig::default(), AimcastRigView::default());
    let size = size_of_val(&view);
    unsafe {
        aimcast_rig_update(a.good_world(), &player, &model.lock, std::ptr::null(), &mut rig, &mut view, size)
    };
    a.state(&rig)
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_lock_steer({a.world()}, {any_camera(a)}, {any_player(a)},
        {a.one(|a| default(|out, size| aimcast_steer_settings_init(a.good_world(), out, size)))}, {a.array(&[model.lock])}, {a.out(1)},
        {a.size::<AimcastSteering>()});
    query aimcast_rig_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastRigSettings>()});
    query aimcast_rig_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastRigSettings>()});
    query aimcast_rig_update({a.world()}, {any_player(a)}, {a.array(&[model.lock])}, {any_rig_settings(a)}, {running_rig(a, model)}, {a.out(1)},
        {a.size::<AimcastRigView>()});
};
