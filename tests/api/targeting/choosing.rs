//! Gathering, ranking, sight and explanations.

use glam::IVec3;

use crate::scene::*;

#[test]
fn a_weight_too_small_for_single_precision_still_settles_a_tie() {
    for best in 0..12 {
        let mut scene = Scene::new();
        scene.aim.settings.priority_weight = 1e-60;
        let balls = Vec::from_iter((0..12).map(|index| {
            let mut ball = scene.ball_at((0.0, 0.0, 3.0 + index as f64), 0.4);
            ball.desc.priority = if index == best { 2.0 } else { 1.0 };
            scene.add(ball)
        }));
        assert_eq!(scene.preview(), balls[best]);
    }
}

#[test]
fn a_ray_misses_a_sweep_takes_the_bystander_and_the_least_angle_finds_the_target() {
    let mut scene = Scene::new();
    let (target, bystander) = (scene.ball((0.5, 0.0, 30.0), 0.2), scene.ball((2.0, 0.0, 5.0), 0.5));
    scene.aim.sweep(0.0, 50.0, AIMCAST_RANK_FIRST);
    assert_eq!(scene.preview(), 0);
    scene.aim.sweep(2.0, 50.0, AIMCAST_RANK_FIRST);
    assert_eq!(scene.preview(), bystander);
    scene.aim.sweep(2.0, 50.0, AIMCAST_RANK_ORIGIN);
    let best = scene.aim.preview(&scene.world).unwrap().unwrap();
    assert_eq!(best.entity, target);
    assert_close(best.angle, atan_degrees(0.5, 30.0), 1e-12);
    assert_close(best.distance, dvec2(0.5, 30.0).length() - 0.2, 1e-12);
}

#[test]
fn the_boss_under_the_crosshair_beats_the_rat_beside_it() {
    let mut scene = Scene::new();
    let (boss, rat) = (scene.ball((0.0, 3.0, 15.0), 4.0), scene.ball((0.5, 0.0, 8.0), 0.1));
    assert_eq!(scene.preview(), boss);
    scene.aim.settings.rank = AIMCAST_RANK_ORIGIN;
    assert_eq!(scene.preview(), rat);
}

#[test]
fn under_the_crosshair_the_nearest_wins() {
    let mut scene = Scene::new();
    let entities = [scene.ball((0.0, 0.0, 12.0), 1.0), scene.ball((0.9, 0.0, 6.0), 1.0)];
    let list = scene.list(AIMCAST_LIST_CANDIDATES);
    let found: Vec<_> = list.iter().map(|found| (found.entity, found.angle, found.reason)).collect();
    assert_eq!(
        found,
        [(entities[1], 0.0, AIMCAST_REASON_NONE), (entities[0], 0.0, AIMCAST_REASON_OUTRANKED)]
    );
}

#[test]
fn the_lock_follows_the_camera_and_not_the_body() {
    let mut scene = Scene::new();
    let (viewed, _faced) = (scene.ball((0.0, 0.0, 10.0), 0.5), scene.ball((6.0, 0.0, 10.0), 0.5));
    scene.aim.player.facing = dvec3(6.0, 0.0, 10.0).into();
    assert_eq!(scene.press().entity, viewed);
}

#[test]
fn weights_trade_angle_for_distance_and_priority() {
    let mut scene = Scene::new();
    let (far, near) = (scene.ball((1.0, 0.0, 18.0), 0.5), scene.ball((1.0, 0.0, 4.0), 0.5));
    assert_eq!(scene.preview(), far);
    scene.aim.settings.distance_weight = 1.0;
    let best = scene.aim.preview(&scene.world).unwrap().unwrap();
    assert_eq!(best.entity, near);
    assert_close(best.score, best.angle + best.distance, 1e-12);

    let leader = scene.add(scene.ball_at((-5.0, 0.0, 15.0), 0.5).with(|desc| desc.priority = 3.0));
    assert_eq!(scene.preview(), leader);
    scene.aim.settings.priority_weight = 0.0;
    assert_eq!(scene.preview(), near);
}

#[test]
fn every_nearby_entity_is_explained() {
    let mut scene = Scene::new();
    scene.aim.camera.position.z = -4.0;
    scene.aim.settings.min_distance = 1.5;
    scene.aim.filter.layers = 1;
    let on_layer_two = scene.ball_at((-1.0, 0.0, 9.0), 0.3).with(|desc| desc.layers = 2);
    let wanted = [
        (scene.ball((0.0, 0.0, 10.0), 0.3), AIMCAST_REASON_NONE),
        (scene.ball((2.0, 0.0, 10.0), 0.3), AIMCAST_REASON_OUTRANKED),
        (scene.ball((-6.0, 0.0, 10.0), 0.3), AIMCAST_REASON_HIDDEN),
        (scene.wall((-5.0, 0.0, 8.0), (1.0, 1.0, 0.1)), AIMCAST_REASON_DISABLED),
        (scene.ball((0.0, 1.0, 30.0), 0.3), AIMCAST_REASON_TOO_FAR),
        (scene.ball((0.5, 0.0, 1.0), 0.3), AIMCAST_REASON_TOO_NEAR),
        (scene.ball((12.0, 0.0, 2.0), 0.3), AIMCAST_REASON_OUTSIDE),
        (scene.ball((0.0, 9.0, 8.0), 0.3), AIMCAST_REASON_OFF_SCREEN),
        (scene.ball((0.0, 0.0, -2.5), 0.3), AIMCAST_REASON_BEHIND),
        (scene.add(on_layer_two), AIMCAST_REASON_FILTERED),
    ];
    scene.ball((0.0, 0.0, 100.0), 0.3);
    let list = scene.list(AIMCAST_LIST_NEARBY);
    let mut found: Vec<_> = list.iter().map(|found| (found.entity, found.reason)).collect();
    assert_eq!(found[..3], wanted[..3]);
    found.sort();
    assert_eq!(found, wanted);
    for (entity, reason) in wanted {
        assert_eq!(scene.reason(entity), if reason == AIMCAST_REASON_OUTRANKED { 0 } else { reason });
    }
    assert_eq!(scene.list(AIMCAST_LIST_CANDIDATES), list[..2]);

    scene.aim.settings.flags =
        AIMCAST_LOCK_ALLOW_OFF_SCREEN | AIMCAST_LOCK_ALLOW_BEHIND | AIMCAST_LOCK_IGNORE_SIGHT;
    assert_eq!(scene.list(AIMCAST_LIST_CANDIDATES).len(), 5);
    scene.aim.sweep(1.0, 20.0, AIMCAST_RANK_SILHOUETTE);
    assert_eq!(
        [1, 4].map(|index| scene.reason(wanted[index].0)),
        [AIMCAST_REASON_OUTSIDE, AIMCAST_REASON_TOO_FAR]
    );
}

#[test]
fn a_head_over_a_wall_counts_as_seen() {
    let mut scene = Scene::new();
    scene.world.register(1, &Block::cube()).unwrap();
    let build = |y| (-2..2).for_each(|x| scene.world.set_cell(IVec3::new(x, y, 9), 1).unwrap());
    build(0);
    (scene.aim.camera.position.y, scene.aim.camera.forward.y) = (1.0, -0.05);
    let crouching = scene.add(Entity::upright(0.6, 1.1, dvec3(0.0, 0.0, 11.0)));
    assert_eq!(scene.aim.preview(&scene.world).unwrap().unwrap().entity, crouching);
    build(1);
    assert_eq!(scene.reason(crouching), AIMCAST_REASON_HIDDEN);
}

#[test]
fn glass_hides_nothing() {
    let mut scene = Scene::new();
    scene.world.register(1, &Block::cube().with(AIMCAST_BLOCK_SHAPE_VISUAL, &[])).unwrap();
    scene.world.set_cell(IVec3::new(0, 0, 1), 1).unwrap();
    scene.aim.camera.position = dvec3(0.5, 0.5, 0.0).into();
    let target = scene.ball((0.5, 0.5, 5.0), 0.2);
    assert_eq!(scene.preview(), target);
}

#[test]
fn sight_blockers_hide_others_whatever_their_layer_but_not_themselves() {
    let mut scene = Scene::new();
    let solid = AIMCAST_ENTITY_TARGETABLE | AIMCAST_ENTITY_BLOCKS_SIGHT;
    let front = scene.add(scene.ball_at((0.0, 0.0, 5.0), 1.0).flags(solid).with(|desc| desc.layers = 2));
    let back = scene.ball((0.0, 0.0, 10.0), 0.5);
    assert_eq!(scene.preview(), front);
    scene.aim.filter.layers = 1;
    assert_eq!(scene.reason(back), AIMCAST_REASON_HIDDEN);
    scene.aim.settings.sight_layers = 1;
    assert_eq!(scene.preview(), back);
}

#[test]
fn the_best_lock_point_in_view_is_chosen() {
    let mut scene = Scene::new();
    let mut giant = scene.giant_at((0.0, 1.0, 15.0));
    let id = scene.add(giant.clone());
    let point = |scene: &mut Scene| scene.aim.preview(&scene.world).unwrap().map(|best| best.lock_point);
    assert_eq!(point(&mut scene), Some(0));
    scene.aim.settings.priority_weight = 0.0;
    assert_eq!(point(&mut scene), Some(2));
    scene.wall((0.0, -1.0, 12.0), (5.0, 2.5, 0.1));
    assert_eq!(point(&mut scene), Some(1));

    giant.points.iter_mut().for_each(|point| point.flags = AIMCAST_POINT_DISABLED);
    scene.world.update(id, &giant, AIMCAST_UPDATE_POINTS).unwrap();
    assert_eq!(scene.reason(id), AIMCAST_REASON_DISABLED);
}

#[test]
fn a_preview_of_twins_is_steady_and_ignores_the_order_of_adding() {
    for order in [[1, 2], [2, 1]] {
        let mut scene = Scene::new();
        for twin in order {
            scene.add(scene.ball_at((twin as f64 * 4.0 - 6.0, 0.0, 10.0), 0.5).user_data(twin));
        }
        for _ in 0..10 {
            assert_eq!(scene.aim.preview(&scene.world).unwrap().unwrap().user_data, 1);
        }
    }
}

#[test]
fn a_favourite_rides_out_jitter_and_pacing() {
    let mut scene = Scene::new();
    let (left, right) = (scene.ball((-2.0, 0.0, 20.0), 0.5), scene.ball((2.0, 0.0, 20.0), 0.5));
    scene.aim.camera.forward.x = 0.001;
    for frame in 0..40 {
        scene.aim.player.favorite = scene.preview();
        assert_eq!(scene.aim.player.favorite, right);
        scene.aim.camera.forward.x = if frame % 2 == 0 { -0.005 } else { 0.005 };
        scene.put(right, (2.0, 0.0, 20.0 + f64::from(frame % 3)));
    }
    scene.aim.camera.forward.x = -0.05;
    assert_eq!(scene.preview(), left);
}

#[test]
fn a_server_checks_a_lock_by_either_rules() {
    let mut scene = Scene::new();
    let entity = scene.ball((0.0, 0.0, -23.0), 0.5);
    let held = |scene: &mut Scene| scene.aim.check(&scene.world, entity, AIMCAST_CHECK_HOLD).unwrap().reason;
    assert_eq!((scene.reason(entity), held(&mut scene)), (AIMCAST_REASON_TOO_FAR, AIMCAST_REASON_NONE));
    scene.wall((0.0, 0.0, -5.0), (3.0, 3.0, 0.1));
    assert_eq!(held(&mut scene), AIMCAST_REASON_HIDDEN);
    scene.put(entity, (0.0, 0.0, 26.0));
    assert_eq!(held(&mut scene), AIMCAST_REASON_TOO_FAR);
    scene.world.remove(&[entity]).unwrap();
    assert_eq!(held(&mut scene), AIMCAST_REASON_REMOVED);
}

#[test]
fn the_defaults_reach_as_far_in_centimetres() {
    let mut scene = Scene::of_host(AIMCAST_HOST_UNREAL);
    let entity = scene.ball((2100.0, 0.0, 0.0), 50.0);
    assert_eq!(scene.preview(), 0);
    scene.put(entity, (2000.0, 0.0, 0.0));
    assert_eq!(scene.preview(), entity);
    // So do those that a null pointer stands for.
    let (world, camera, size) = (scene.world.handle(), scene.aim.camera, size_of::<AimcastCandidate>());
    let (found, _) = listed(1, |out, count| unsafe {
        use std::ptr::{null, null_mut};
        aimcast_lock_rank(world, &camera, null(), null(), null(), null_mut(), 0, out, 1, size, count)
    })
    .unwrap();
    assert_eq!(found[0].distance, 1950.0);
}

#[test]
fn an_orthographic_camera_sees_along_its_parallel_rays() {
    let mut scene = Scene::new();
    scene.aim.camera.lens = AIMCAST_LENS_ORTHOGRAPHIC;
    let target = scene.ball((4.0, 0.0, 10.0), 0.3);
    let wall = scene.wall((2.0, 0.0, 5.0), (1.0, 1.0, 0.1));
    assert_eq!(scene.preview(), target);
    scene.put(wall, (4.0, 0.0, 5.0));
    assert_eq!(scene.preview(), 0);
}

/// The ranked list, with its pages and its skipping of losers, against judging each entity alone.
#[test]
fn lists_of_any_length_agree_with_judging_each_entity() {
    assert_lists_agree(Rng::new(3), DVec3::ZERO);
    assert_lists_agree(Rng::new(4), dvec3(3e7, 0.0, -1e9));
}

fn assert_lists_agree(mut rng: Rng, origin: DVec3) {
    let mut scene = Scene::new();
    let shapes = [
        scene.world.sphere((0.3, 0.0, 0.0), 0.6),
        scene.world.capsule((0.0, -1.0, 0.0), (0.0, 1.0, 0.0), 0.4),
        scene.world.cuboid((0.0, 1.0, 0.0), (1.5, 0.3, 0.5)),
    ]
    .map(Result::unwrap);
    let entities: Vec<_> = (0..400)
        .map(|_| {
            let entity =
                Entity::new(rng.pick(&shapes), origin + rng.point(-15.0, 15.0)).turned(rng.rotation());
            let flags = AIMCAST_ENTITY_TARGETABLE | rng.pick(&[0, 0, AIMCAST_ENTITY_BLOCKS_SIGHT]);
            scene.add(entity.flags(flags).with(|desc| desc.priority = rng.pick(&[0.0, 0.0, 1.0, -0.5])))
        })
        .collect();
    let mut longest = 0;
    for _ in 0..150 {
        let aim = &mut scene.aim;
        (aim.camera.position, aim.camera.forward) =
            ((origin + rng.point(-9.0, 9.0)).into(), rng.direction().into());
        aim.player.position = (DVec3::from(aim.camera.position) + rng.point(-2.0, 2.0)).into();
        aim.player.favorite = rng.pick(&entities);
        aim.player.aim_direction = (rng.direction() * rng.pick(&[0.0, 0.0, 1.0])).into();
        aim.camera.lens =
            rng.pick(&[AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC]);
        aim.settings = AimcastLockSettings {
            flags: rng.int(0, 7) as u32 | rng.pick(&[0, 0, AIMCAST_LOCK_PLANAR]),
            gather: rng.int(0, 1) as u32,
            rank: rng.int(0, 4) as u32,
            close_distance: rng.pick(&[0.0, 2.0]),
            cone_angle: rng.range(5.0, 180.0),
            sweep_radius: rng.range(0.0, 8.0),
            min_distance: rng.pick(&[0.0, 3.0]),
            distance_weight: rng.pick(&[0.0, 0.7]),
            ..aim.settings
        };
        let judged =
            entities.iter().map(|&entity| aim.check(&scene.world, entity, AIMCAST_CHECK_CAPTURE).unwrap());
        let mut wanted: Vec<_> = judged.filter(|one| one.reason == AIMCAST_REASON_NONE).collect();
        wanted.sort_by(|a, b| a.score.total_cmp(&b.score));
        let (all, more) = aim.list(&scene.world, AIMCAST_LIST_CANDIDATES, 400).unwrap();
        assert!(!more && all.iter().map(|one| one.score).eq(wanted.iter().map(|one| one.score)));
        assert!(all.iter().all(|one| wanted.contains(&AimcastCandidate { reason: 0, ..*one })));
        for capacity in [0, 1, 3, 20] {
            let (some, more) = aim.list(&scene.world, AIMCAST_LIST_CANDIDATES, capacity).unwrap();
            assert_eq!(some, all[..capacity.min(all.len())]);
            assert_eq!(more, all.len() >= capacity);
        }
        longest = longest.max(all.len());
    }
    assert!(longest > 200, "no list took more than two pages");
}

#[test]
fn a_search_stops_after_the_best_1024_and_says_so() {
    let mut scene = Scene::new();
    let ball = scene.ball_at((0.0, 0.0, 9.0), 0.5);
    let ids = scene.world.add_all(&vec![ball; 1100]).unwrap();
    let (listed, more) = scene.aim.list(&scene.world, AIMCAST_LIST_CANDIDATES, 2000).unwrap();
    assert!(more && listed.iter().map(|candidate| candidate.entity).eq(ids[..1024].iter().copied()));
}
