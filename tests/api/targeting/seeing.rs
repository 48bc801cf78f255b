//! What shows counts as seen, and every result names a point that shows.

use crate::scene::*;

/// Whether the ray from the camera to `point` hits `entity` first.
fn shows(scene: &Scene, entity: AimcastEntity, point: AimcastVec3) -> bool {
    let eye = DVec3::from(scene.aim.camera.position);
    scene.world.ray_cast(&ray(eye, DVec3::from(point) - eye, 100.0), &filter()).unwrap().entity == entity
}

#[test]
fn a_post_over_the_only_lock_point_neither_hides_a_boss_nor_breaks_its_lock() {
    let mut scene = Scene::new();
    let boss = scene.add(scene.ball_at((1.0, 0.0, 15.0), 2.0).points(vec![lock_point(DVec3::ZERO, 0.0)]));
    scene.wall((0.5, 0.0, 7.5), (0.15, 5.0, 0.1));
    let report = scene.press();
    assert_eq!((happening(report), report.lock_point), (locked(boss), 0));
    assert!(!shows(&scene, boss, report.position) && shows(&scene, boss, report.aim_point));
    assert_eq!(scene.run(3.0), []);
}

#[test]
fn a_target_whose_middle_is_inside_a_wall_is_seen_by_its_near_surface() {
    let mut scene = Scene::new();
    let target = scene.ball((3.0, 0.0, 10.0), 1.0);
    scene.wall((0.0, 0.0, 10.5), (20.0, 20.0, 1.0));
    assert_eq!(scene.preview(), target);
}

#[test]
fn what_the_crosshair_hits_through_a_keyhole_is_seen() {
    let mut rng = Rng::new(1);
    for _ in 0..50 {
        let mut scene = Scene::new();
        let target = scene.add(scene.giant_at(rng.point(-1.0, 1.0) + DVec3::Z * 15.0));
        for side in [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y] {
            scene.wall(side * 5.001 + DVec3::Z * 5.0, (5.0, 5.0, 0.01));
        }
        let found = scene.aim.preview(&scene.world).unwrap().unwrap();
        assert!(found.entity == target && shows(&scene, target, found.aim_point));
    }
}

#[test]
fn every_aim_point_shows() {
    let (mut rng, mut scene, mut covered) = (Rng::new(2), Scene::new(), 0);
    for _ in 0..40 {
        scene.wall(rng.point(-5.0, 5.0).with_z(rng.range(4.0, 8.0)), rng.point(0.05, 0.9));
    }
    // A dumbbell's middle is outside it.
    let ends = [-1.0, 1.0].map(|x| part(scene.world.sphere(DVec3::X * x, 0.4).unwrap()));
    for dumbbell in [Entity::of_parts(ends.into(), DVec3::ZERO), scene.giant_at(DVec3::ZERO)] {
        let target = scene.add(dumbbell);
        for _ in 0..200 {
            scene.world.move_to(target, rng.point(-5.0, 5.0).with_z(14.0), rng.rotation()).unwrap();
            if let Some(found) = scene.aim.preview(&scene.world).unwrap() {
                assert!(shows(&scene, target, found.aim_point), "{found:?}");
                covered += usize::from(!shows(&scene, target, found.position));
            }
        }
        scene.world.remove(&[target]).unwrap();
    }
    assert!(covered > 50, "{covered}");
}

#[test]
fn the_shape_that_hides_is_a_setting() {
    let mut scene = Scene::new();
    scene.world.register_vanilla(1, "glass").unwrap();
    for cell in [(0, 0), (-1, 0), (0, -1), (-1, -1)] {
        scene.world.set_cell(glam::ivec3(cell.0, cell.1, 2), 1).unwrap();
    }
    let target = scene.ball((0.0, 0.0, 10.0), 0.5);
    assert_eq!(scene.reason(target), AIMCAST_REASON_NONE);
    scene.aim.settings.sight_shape = AIMCAST_BLOCK_SHAPE_COLLISION;
    assert_eq!(scene.reason(target), AIMCAST_REASON_HIDDEN);
}

#[test]
fn a_part_that_the_filter_leaves_out_is_neither_seen_nor_measured() {
    let mut scene = Scene::new();
    let body = part(scene.world.sphere(DVec3::ZERO, 0.5).unwrap());
    let spear = part(scene.world.capsule(DVec3::ZERO, DVec3::X * -4.0, 0.05).unwrap());
    let lancer = Entity::of_parts(vec![body, AimcastPart { layers: 2, ..spear }], dvec3(4.0, 0.0, 10.0));
    let (lancer, squire) = (scene.add(lancer), scene.ball((-2.0, 0.0, 10.0), 0.5));
    assert_eq!(scene.preview(), lancer);
    scene.aim.filter.layers = 1;
    assert_eq!(scene.preview(), squire);
    scene.wall((2.0, 0.0, 5.0), (0.6, 1.0, 0.1));
    assert_eq!(scene.reason(lancer), AIMCAST_REASON_HIDDEN);
}
