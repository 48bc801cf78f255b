//! Aim assist, magnetism, lead and touch.

use super::*;
use crate::arguments::Arguments;

fn any_assist_settings(a: &mut Arguments) -> *const AimcastAssistSettings {
    a.one(|a| {
        let preset = a.rng.below(4) as u32;
        default(|out, size| unsafe { aimcast_assist_settings_preset(a.good_world(), preset, out, size) })
    })
}

fn any_lead_desc(a: &mut Arguments) -> *const AimcastLeadDesc {
    a.one(|a| AimcastLeadDesc {
        arc: a.rng.below(2) as u32,
        origin: point(a),
        gravity: point(a),
        inherited_velocity: point(a),
        entity: if a.rng.chance(0.5) { a.entity() } else { 0 },
        target_position: point(a),
        target_velocity: point(a),
        ..default(|out, size| unsafe { aimcast_lead_desc_init(a.good_world(), out, size) })
    })
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_assist_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastAssistSettings>()});
    query aimcast_assist_aim({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_assist_settings(a)},
        {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastAssist>()});
    query aimcast_assist_bend({a.world()}, {a.one(any_ray)}, {any_filter(a)}, {any_assist_settings(a)}, {any_sight(a, model)},
        {a.out(1)}, {a.size::<AimcastBend>()});
    query aimcast_lead_desc_init({a.world()}, {a.out(1)}, {a.size::<AimcastLeadDesc>()});
    query aimcast_lead_solve({a.world()}, {any_lead_desc(a)}, {a.out(1)}, {a.size::<AimcastLead>()});
    query aimcast_touch_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.number(0.0, 300.0)}, {any_filter(a)},
        {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastTouch>()});
};
