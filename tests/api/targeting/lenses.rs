//! Choosing and switching hold under every lens that picking does.

use crate::scene::*;

#[test]
fn sight_starts_where_the_pixel_rays_start() {
    for lens in [AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_HORIZONTAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC] {
        let mut scene = Scene::new();
        (scene.aim.camera.lens, scene.aim.camera.near_distance) = (lens, 3.0);
        let target = scene.ball((1.0, 0.0, 10.0), 0.5);
        // The near plane cuts this roof away.
        scene.wall((0.0, 0.0, 2.0), (20.0, 20.0, 0.1));
        assert_eq!(scene.reason(target), AIMCAST_REASON_NONE);
        scene.aim.camera.flags &= !AIMCAST_CAMERA_FROM_NEAR_PLANE;
        assert_eq!(scene.reason(target), AIMCAST_REASON_HIDDEN);
    }
}

#[test]
fn a_body_that_the_near_plane_cuts_through_is_still_locked_and_assisted() {
    // The centre is past the plane, short of it, and at the eye.
    for (depth, radius) in [(3.2, 0.5), (2.6, 0.5), (0.0, 4.0)] {
        let mut scene = Scene::new();
        (scene.aim.camera.near_distance, scene.aim.settings.flags) = (3.0, AIMCAST_LOCK_ALLOW_BEHIND);
        let target = scene.ball((0.05, 0.0, depth), radius);
        let assist = crate::assist::assist(&mut scene, 0.1, 0.0);
        assert_eq!((assist.entity, assist.strength), (target, 1.0), "{depth}");
        assert_eq!(scene.reason(target), AIMCAST_REASON_NONE, "{depth}");

        scene.put(target, (0.05, 0.0, 2.9 - radius));
        assert_eq!(crate::assist::assist(&mut scene, 0.1, 0.0).entity, 0, "{depth}");
    }
}

#[test]
fn an_orthographic_choice_does_not_depend_on_the_cameras_depth() {
    let (mut rng, mut scene) = (Rng::new(1), Scene::new());
    (scene.aim.camera.lens, scene.aim.camera.ortho_height) = (AIMCAST_LENS_ORTHOGRAPHIC, 12.0);
    scene.aim.settings.flags = AIMCAST_LOCK_ALLOW_BEHIND;
    (0..30).for_each(|_| _ = scene.ball(rng.point(-8.0, 8.0), rng.range(0.2, 1.0)));
    for rank in 0..5 {
        scene.aim.settings.rank = rank;
        let lists = [-10.0, -64.0, -4096.0].map(|depth| {
            scene.aim.camera.position.z = depth;
            scene.list(AIMCAST_LIST_CANDIDATES).iter().map(|one| one.entity).collect::<Vec<_>>()
        });
        assert!(lists[0].len() > 10 && lists.iter().all(|list| *list == lists[0]), "{rank}: {lists:?}");
    }
}

#[test]
fn a_giant_whose_lock_point_is_off_screen_can_be_switched_to_and_walked_over() {
    for flags in [0, AIMCAST_LOCK_SWITCH_BY_BEARING] {
        let mut scene = Scene::new();
        scene.aim.settings.flags = flags;
        let imp = scene.ball((0.0, 0.0, 6.0), 0.5);
        let body = scene.world.capsule(DVec3::ZERO, DVec3::Y * 20.0, 1.0).unwrap();
        let points = [12.0, 20.0].map(|y| lock_point(DVec3::Y * y, 0.0));
        let giant = scene.add(Entity::new(body, dvec3(3.0, 0.0, 6.0)).points(points.into()));
        assert_eq!((scene.press().entity, scene.reason(giant)), (imp, AIMCAST_REASON_NONE));
        let places = [AIMCAST_ACTION_SWITCH_RIGHT, AIMCAST_ACTION_SWITCH_UP, AIMCAST_ACTION_SWITCH_DOWN]
            .map(|action| scene.act(action))
            .map(|report| (report.entity, report.lock_point));
        assert_eq!(places, [(giant, 0), (giant, 1), (giant, 0)]);
    }
}
