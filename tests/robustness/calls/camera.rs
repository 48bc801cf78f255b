//! Pixel rays and projection.

use super::*;

/// A perspective projection along `forward`, with its near plane at 0.1 and no far one.
fn matrix(forward: DVec3, depth: u32) -> [f64; 16] {
    let forward = forward.normalize_or(DVec3::Z);
    let (right, up) = forward.any_orthonormal_pair();
    let z = match depth {
        AIMCAST_DEPTH_MINUS_ONE_TO_ONE => forward.extend(-0.2),
        AIMCAST_DEPTH_ZERO_TO_ONE => forward.extend(-0.1),
        _ => DVec3::ZERO.extend(0.1),
    };
    glam::DMat4::from_cols(right.extend(0.0), up.extend(0.0), z, forward.extend(0.0))
        .transpose()
        .to_cols_array()
}

pub fn any_camera(a: &mut A) -> *mut AimcastCamera {
    let lens = a.steady(|a| {
        let host = a.rng.below(4) as u32;
        let usual = default(|out, size| unsafe { aimcast_camera_init(out, size, host) });
        AimcastCamera {
            lens: a.mostly(0.3, usual.lens, |a| a.integer(5)),
            flags: a.integer(8),
            depth: a.integer(3),
            up: a.mostly(0.7, usual.up, point),
            fov: a.mostly(0.5, usual.fov, |a| a.number(1.0, 179.0)),
            ortho_height: a.number(1.0, 30.0),
            viewport_origin: a.mostly(0.8, usual.viewport_origin, |a| pair(a, -100.0, 100.0)),
            viewport_size: a.mostly(0.8, usual.viewport_size, |a| pair(a, 1.0, 4000.0)),
            near_distance: a.number(0.0, 1.0),
            far_distance: a.limit(10.0, 90.0),
            ..usual
        }
    });
    let (position, forward) = any_look(a);
    a.array(&[AimcastCamera { position, forward, matrix: matrix(forward.into(), lens.depth), ..lens }])
}

/// A camera for a call that takes null if the player has an aim of their own.
pub fn optional_camera(a: &mut A) -> *mut AimcastCamera {
    let camera = any_camera(a);
    a.optional(camera)
}

fn any_selection_rect(a: &mut A) -> AimcastSelectionRect {
    let start = pair(a, -500.0, 2500.0);
    AimcastSelectionRect { start, end: a.mostly(0.1, start, |a| pair(a, -500.0, 2500.0)) }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_camera_set_angles({a.world()}, {{ let camera = default(|out, size| aimcast_camera_init(out, size, 0)); a.state(&camera) }},
        {a.number(-400.0, 400.0)}, {a.number(-90.0, 90.0)}, {a.number(-9.0, 9.0)});
    query aimcast_camera_ray({any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.out(1)});
    query aimcast_camera_project({any_camera(a)}, {a.one(point)}, {a.out(1)}, {a.size::<AimcastProjection>()});
    query aimcast_pixel_select_rect({a.world()}, {any_camera(a)}, {a.one(any_selection_rect)}, {any_filter(a)}, {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, {a.out(1)});
};
