//! Aim assist and touch.

use super::*;

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_assist_aim({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)},
        {a.one(|a| default(|out, size| aimcast_assist_settings_init(a.good_world(), out, size)))}, {any_sight(a, model)}, {a.out(1)},
        {a.size::<AimcastAssist>()});
    query aimcast_touch_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.number(0.0, 300.0)}, {any_filter(a)},
        {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastTouch>()});
};
