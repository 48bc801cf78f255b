//! Aim that is the player's own, apart from the camera.

use std::ptr::{null, null_mut};

use crate::scene::*;

/// A pawn at the origin, seen from straight above.
fn from_above() -> Scene {
    let mut scene = Scene::with_preset(AIMCAST_PRESET_TOP_DOWN);
    scene.aim.camera.position.y = 30.0;
    scene.world.set_angles(&mut scene.aim.camera, 0.0, 90.0, 0.0).unwrap();
    scene
}

#[test]
fn a_stick_chooses_by_bearing_whatever_the_height() {
    let mut scene = from_above();
    let (flyer, rat) = (scene.ball((5.0, 6.0, 0.0), 0.5), scene.ball((5.0, 0.0, 1.5), 0.3));
    let behind = scene.ball((0.0, 0.0, -6.0), 0.5);
    for (stick, wanted) in [((1.0, 0.0), flyer), ((1.0, 0.3), rat), ((0.0, -0.2), behind), ((-1.0, 0.0), 0)] {
        scene.aim.player.aim_direction = dvec3(stick.0, 0.0, stick.1).into();
        assert_eq!(scene.preview(), wanted);
    }
}

#[test]
fn a_stick_at_rest_aims_where_the_pawn_faces() {
    let mut scene = from_above();
    let (north, east) = (scene.ball((0.0, 0.0, 6.0), 0.5), scene.ball((6.0, 0.0, 0.0), 0.5));
    assert_eq!(scene.preview(), north);
    scene.aim.player.facing.x = 1.0;
    assert_eq!(scene.preview(), east);
}

#[test]
fn sight_is_from_the_pawns_eye_and_not_from_the_camera() {
    let mut scene = from_above();
    let target = scene.ball((0.0, 1.5, 6.0), 0.3);
    scene.wall((0.0, 10.0, 0.0), (20.0, 0.1, 20.0));
    assert_eq!(scene.reason(target), AIMCAST_REASON_NONE);
    scene.wall((0.0, 0.0, 2.0), (2.0, 1.0, 0.1));
    assert_eq!(scene.reason(target), AIMCAST_REASON_HIDDEN);
    scene.aim.player.aim_offset.y = 1.5;
    assert_eq!(scene.reason(target), AIMCAST_REASON_NONE);
}

#[test]
fn a_side_scroller_aims_in_an_upright_plane() {
    let mut scene = Scene::with_preset(AIMCAST_PRESET_TOP_DOWN);
    (scene.aim.camera.position.z, scene.aim.player.plane_normal.z) = (-30.0, 1.0);
    let (high, low) = (scene.ball((5.0, 5.0, 3.0), 0.5), scene.ball((5.0, 0.0, -3.0), 0.5));
    for (rise, wanted) in [(0.8, high), (0.1, low)] {
        scene.aim.player.aim_direction = dvec3(1.0, rise, 0.0).into();
        assert_eq!(scene.preview(), wanted);
    }
}

#[test]
fn a_turret_needs_a_direction_but_no_camera() {
    let mut scene = Scene::new();
    let target = scene.ball((-6.0, 6.0, 0.0), 0.5);
    let (world, size) = (scene.world.handle(), size_of::<AimcastCandidate>());
    let best = |player: &AimcastPlayer| {
        listed(1, |out, count| unsafe {
            aimcast_lock_rank(world, null(), player, null(), null(), null_mut(), 0, out, 1, size, count)
        })
    };
    assert_refused(best(&scene.aim.player), AIMCAST_INVALID_ARGUMENT, "camera is null");
    scene.aim.player.aim_direction = dvec3(-2.0, 2.0, 0.0).into();
    let found = best(&scene.aim.player).unwrap().0[0];
    assert_eq!((found.entity, found.angle), (target, 0.0));
}
