//! Pixel rays and projection.

use super::*;

pub fn any_camera(a: &mut A) -> *mut AimcastCamera {
    let host = a.rng.below(4) as u32;
    let usual = default(|out, size| unsafe { aimcast_camera_init(out, size, host) });
    let (lens, far_distance) = (a.rng.below(5) as u32, a.rng.pick(&[50.0, f64::INFINITY]));
    a.one(|a| AimcastCamera { lens, position: point(a), forward: point(a), far_distance, ..usual })
}

fn any_screen_rect(a: &mut A) -> AimcastSelectionRect {
    let mut corner = || AimcastVec2 { x: a.number(-500.0, 2500.0), y: a.number(-500.0, 1500.0) };
    AimcastSelectionRect { start: corner(), end: corner() }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_camera_set_angles({a.world()}, {{ let camera = default(|out, size| aimcast_camera_init(out, size, 0)); a.state(&camera) }},
        {a.number(-400.0, 400.0)}, {a.number(-90.0, 90.0)}, {a.number(-9.0, 9.0)});
    query aimcast_camera_ray({any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.out(1)});
    query aimcast_camera_project({any_camera(a)}, {a.one(point)}, {a.out(1)}, {a.size::<AimcastProjection>()});
    query aimcast_pixel_select_rect({a.world()}, {any_camera(a)}, {a.one(any_screen_rect)}, {any_filter(a)}, {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, {a.out(1)});
};
