//! The camera that follows a lock.

use super::*;

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_lock_steer({a.world()}, {any_camera(a)}, {any_player(a)},
        {a.one(|a| default(|out, size| aimcast_steer_settings_init(a.good_world(), out, size)))}, {a.array(&[model.lock])}, {a.out(1)},
        {a.size::<AimcastSteering>()});
};
