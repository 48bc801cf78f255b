//! Every host's axes, units and angles.

use crate::stage::*;

fn film(desc: &AimcastWorldDesc, feet_depth: f64) -> (Stage, Vec<AimcastRigView>) {
    let mut stage = Stage::of_desc(desc, (0.0, 0.0, 4.0));
    let (metre, lift) = (desc.units_per_meter, stage.to_host * DVec3::Y * feet_depth);
    (stage.rig.settings.shoulder, stage.rig.settings.feet_depth) =
        ((dvec2(0.2, 0.3) * metre).into(), feet_depth * metre);
    stage.player.pivot_offset = (DVec3::from(stage.player.pivot_offset) - lift).into();
    let views = stage.play(4.0, |stage, time| {
        brawl(stage, time);
        stage.player.position = (DVec3::from(stage.player.position) + lift).into();
    });
    (stage, views)
}

#[test]
fn every_host_gets_the_same_film_in_its_own_terms() {
    let unity = world_desc(AIMCAST_HOST_UNITY);
    let (_, wanted) = film(&unity, 0.0);
    assert!(wanted.iter().any(|view| view.tilt < -3.0 && view.boom > 5.0));
    for (desc, feet_depth, [yaw_sign, pitch_sign]) in [
        (world_desc(AIMCAST_HOST_MINECRAFT), 0.0, [1.0, 1.0]),
        (world_desc(AIMCAST_HOST_UNREAL), 0.9, [1.0, -1.0]),
        (world_desc(AIMCAST_HOST_GLTF), 0.0, [-1.0, -1.0]),
    ] {
        let (stage, views) = film(&desc, feet_depth);
        for (view, wanted) in views.iter().zip(&wanted) {
            assert_close(view.yaw * yaw_sign, wanted.yaw, 1e-6);
            assert_close(view.pitch * pitch_sign, wanted.pitch, 1e-6);
            assert_close(view.view_pitch * pitch_sign, wanted.view_pitch, 1e-6);
            assert_close(view.boom / desc.units_per_meter, wanted.boom, 1e-6);
            assert!((stage.to_host * DVec3::from(wanted.position)).distance(view.position.into()) < 1e-4);
        }
    }
}

#[test]
fn the_position_is_where_the_angles_the_boom_and_the_shoulder_put_it() {
    let (stage, views) = film(&world_desc(AIMCAST_HOST_UNITY), 0.0);
    let mut camera = camera::camera(AIMCAST_HOST_UNITY);
    for view in views {
        stage.world.set_angles(&mut camera, view.yaw, view.pitch, 0.0).unwrap();
        let (forward, up) = (DVec3::from(camera.forward), DVec3::from(camera.up));
        let arm = up.cross(forward) * view.shoulder.x + up * view.shoulder.y - forward * view.boom;
        assert!((DVec3::from(view.pivot) + arm).distance(view.position.into()) < 1e-9);
    }
}

#[test]
fn a_host_may_wrap_its_angles_and_round_them_to_floats() {
    let exact = Stage::new((0.0, 0.0, 4.0)).play(6.0, brawl);
    let rounded = Stage::new((0.0, 0.0, 4.0)).play(6.0, |stage, time| {
        brawl(stage, time);
        for angle in [&mut stage.player.yaw, &mut stage.player.pitch] {
            *angle = f64::from(angle.rem_euclid(360.0) as f32);
        }
    });
    assert!(exact.last().unwrap().yaw > 360.0);
    assert!(exact.iter().zip(&rounded).all(|(a, b)| metres_apart(a, b) < 1e-4));
}
