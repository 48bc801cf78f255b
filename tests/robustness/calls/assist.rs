//! Aim assist, magnetism, lead and touch.

use super::*;

fn any_assist_settings(a: &mut A) -> *mut AimcastAssistSettings {
    any_or_preset(a, aimcast_assist_settings_preset, |a| {
        let inner_zone = a.number(0.0, 0.2);
        AimcastAssistSettings {
            struct_size: size_of::<AimcastAssistSettings>() as u32,
            sight_layers: layers(a),
            max_distance: a.limit(0.0, 60.0),
            inner_zone,
            outer_zone: a.number(inner_zone, 1.0),
            slowdown: a.number(0.0, 1.0),
            pull: a.number(0.0, 20.0),
            max_pull_speed: a.limit(0.0, 2.0),
            flags: a.integer(4),
            reserved: 0,
            tracking: a.number(0.0, 1.0),
            attraction: a.number(0.0, 1.0),
            stickiness: a.number(0.0, 1.0),
            priority_weight: a.number(0.0, 9.0),
            range_fade: a.number(0.0, 1.0),
            range_fov: a.number(0.0, 179.0),
            hip_strength: a.number(0.0, 1.0),
            aimed_strength: a.number(0.0, 1.0),
            snap_angle: a.number(0.0, 45.0),
            snap_time: a.number(0.0, 0.5),
            bend_angle: a.number(0.0, 45.0),
        }
    })
}

fn any_lead_desc(a: &mut A) -> AimcastLeadDesc {
    AimcastLeadDesc {
        struct_size: size_of::<AimcastLeadDesc>() as u32,
        arc: a.integer(2),
        speed: a.number(0.0, 40.0),
        origin: point(a),
        gravity: zero_or_point(a, 0.3),
        inherited_velocity: zero_or_point(a, 0.5),
        max_time: a.limit(0.0, 9.0),
        entity: a.mostly(0.5, 0, A::target),
        lock_point: any_lock_point(a),
        reserved: 0,
        target_position: point(a),
        target_velocity: zero_or_point(a, 0.3),
    }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_assist_settings_init({a.world()}, {a.out(1)}, {a.size::<AimcastAssistSettings>()});
    query aimcast_assist_settings_preset({a.world()}, {a.integer(4)}, {a.out(1)}, {a.size::<AimcastAssistSettings>()});
    query aimcast_assist_aim({a.world()}, {optional_camera(a)}, {any_player(a)}, {aiming_filter(a)}, {any_assist_settings(a)},
        sight = {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastAssist>()}) => Effect::Looked(sight);
    query aimcast_assist_bend({a.world()}, {a.one(any_ray)}, {aiming_filter(a)}, {any_assist_settings(a)}, sight = {any_sight(a, model)},
        {a.out(1)}, {a.size::<AimcastBend>()}) => Effect::Looked(sight);
    query aimcast_lead_desc_init({a.world()}, {a.out(1)}, {a.size::<AimcastLeadDesc>()});
    query aimcast_lead_solve({a.world()}, {a.one(any_lead_desc)}, {a.out(1)}, {a.size::<AimcastLead>()});
    query aimcast_touch_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.number(0.0, 300.0)},
        {aiming_filter(a)}, sight = {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastTouch>()}) => Effect::Looked(sight);
};
