//! Collisions that the world or the host reports.

use crate::stage::*;

/// A level camera 4 m behind the pivot, with nothing locked.
fn free_stage() -> Stage {
    let mut stage = Stage::new((0.0, 0.0, 9.0));
    stage.unlock();
    stage.frame();
    stage
}

/// A wall whose face is 2 m behind the pivot.
fn wall(stage: &Stage) -> Entity {
    let shape = stage.world.cuboid(DVec3::ZERO, (20.0, 20.0, 0.5)).unwrap();
    Entity::new(shape, dvec3(0.0, 0.0, -2.5)).flags(AIMCAST_ENTITY_BLOCKS_SIGHT)
}

#[test]
fn the_camera_comes_in_at_once_and_goes_back_smoothly_at_any_frame_rate() {
    for (is_reported, rate) in [(false, 20.0), (false, 240.0), (true, 20.0), (true, 240.0)] {
        let mut stage = free_stage();
        stage.player.dt = 1.0 / rate;
        let wall = (!is_reported).then(|| stage.world.add(&wall(&stage)).unwrap());
        stage.rig.settings.clear_distance = if is_reported { 1.75 } else { f64::INFINITY };
        for view in stage.run(0.5) {
            assert_eq!((view.flags, view.wanted_boom), (AIMCAST_VIEW_OBSTRUCTED, 4.0));
            assert_close(view.boom, 1.75, 1e-6);
            assert_close(view.position.z, -1.75, 1e-6);
        }

        stage.world.remove(wall.as_slice()).unwrap();
        stage.rig.settings.clear_distance = 4.0;
        let views = stage.run(0.35);
        assert!(
            views[0].boom < 1.75 + 1.2 / rate && views.windows(2).all(|pair| pair[1].boom > pair[0].boom)
        );
        assert_close(views.last().unwrap().boom, (1.75 + 4.0) / 2.0, 1e-6);
        let last = stage.run(3.0).pop().unwrap();
        assert_eq!((last.flags, last.boom, last.position), (0, 4.0, last.wanted_position));
    }
}

/// The pawn strafes at 4.4 m/s from x = -5 to `stop`, in front of a pillar at x = 0 that is `behind` it.
fn strafe_past_pillar(
    behind: f64,
    radius: f64,
    stop: f64,
    rate: f64,
    patience: f64,
) -> (Stage, Vec<AimcastRigView>) {
    let mut stage = Stage::new((0.0, 0.0, 20.0));
    let pillar = stage.world.capsule(DVec3::ZERO, DVec3::Y * 6.0, radius).unwrap();
    stage.world.add(&Entity::new(pillar, DVec3::NEG_Z * behind).flags(AIMCAST_ENTITY_BLOCKS_SIGHT)).unwrap();
    stage.put_pawn((-5.0, 0.0, 0.0));
    stage.settle();
    (stage.player.dt, stage.rig.settings.occlusion_time) = (1.0 / rate, patience);
    let views = stage.play(2.5, |stage, time| stage.put_pawn(((4.4 * time - 5.0).min(stop), 0.0, 0.0)));
    (stage, views)
}

#[test]
fn the_camera_stays_out_only_for_a_pillar_that_it_is_passing_behind() {
    for rate in [30.0, 60.0, 144.0] {
        let shortest = |behind, radius, stop, patience| {
            let (_, views) = strafe_past_pillar(behind, radius, stop, rate, patience);
            for view in &views {
                let from_axis = dvec2(view.position.x, view.position.z + behind).length();
                assert!(from_axis > radius + 0.25 - 1e-6, "the camera is in the pillar: {view:?}");
            }
            views.iter().map(|view| view.boom).fold(f64::INFINITY, f64::min)
        };
        assert_eq!(shortest(1.0, 0.68, 9.0, 0.6), 4.0);
        assert_eq!(shortest(2.2, 0.68, 9.0, 0.6), 4.0);
        // It comes in if it has no patience, if the pawn stops there, if it would hit the pillar, or for a wide one.
        assert!(shortest(1.0, 0.68, 9.0, 0.0) < 0.5);
        assert!(shortest(1.0, 0.68, 0.0, 0.6) < 0.5);
        assert!(shortest(3.8, 0.68, 9.0, 0.6) < 3.1);
        assert!(shortest(1.9, 1.3, 9.0, 0.3) < 1.0);
    }
}

#[test]
fn a_pause_behind_a_pillar_leaves_the_camera_out() {
    let (mut stage, _) = strafe_past_pillar(1.0, 0.68, 3.0, 60.0, 0.6);
    stage.play(0.75, |stage, time| stage.put_pawn((3.0 - 4.4 * time, 0.0, 0.0)));
    stage.player.dt = 0.0;
    assert_eq!([stage.frame().boom, stage.frame().boom], [4.0; 2]);
    stage.player.dt = 1.0 / 60.0;
    assert!(stage.run(0.3).pop().unwrap().boom < 0.5);
}

#[test]
fn a_trace_that_hit_nothing_does_not_hold_back_a_growing_boom() {
    let mut stage = Stage::new((0.0, 8.0, 2.0));
    for _ in 0..60 {
        let view = stage.frame();
        let length = DVec3::from(view.wanted_position).distance(view.pivot.into());
        stage.rig.settings.clear_distance = f64::from(length as f32);
        assert_eq!(view.flags, 0);
    }
    assert!(stage.frame().boom > 8.0);
}

#[test]
fn a_camera_against_a_wall_does_not_nod_at_a_man_who_runs_round_the_pawn() {
    let mut stage = Stage::new((0.0, 0.0, 2.5));
    stage.rig.settings.clear_distance = 0.5;
    let before = stage.settle();
    let circle = |stage: &mut Stage, time: f64| {
        stage.put_target(dvec3(1.5 * libm::sin(5.0 * time), 0.0, 2.5 * libm::cos(5.0 * time)));
    };
    for view in stage.play(3.0, circle) {
        assert_close(view.view_pitch, before.view_pitch, 3.0);
    }
}

#[test]
fn the_settings_choose_what_stops_the_camera() {
    let changes: [fn(&mut Stage, AimcastEntity); 4] = [
        |stage, _| stage.rig.settings.flags = 0,
        |stage, _| stage.rig.settings.collision_layers = 2,
        |stage, wall| stage.rig.settings.pawn = wall,
        |stage, wall| stage.lock_on(wall),
    ];
    for change in changes {
        let mut stage = free_stage();
        let wall = wall(&stage).with(|desc| desc.layers = 1).points(vec![lock_point(DVec3::Z * 20.0, 0.0)]);
        let wall = stage.world.add(&wall).unwrap();
        change(&mut stage, wall);
        assert_eq!(stage.frame().boom, 4.0);
    }
}

#[test]
fn blocks_stop_the_camera_and_its_shoulder_offset_shrinks_with_the_boom() {
    let mut stage = Stage::of_desc(&world_desc(AIMCAST_HOST_MINECRAFT), (0.0, 0.0, 9.0));
    stage.unlock();
    stage.rig.settings.shoulder.x = -0.8;
    let world = stage.world.handle();
    check(unsafe { aimcast_block_register_vanilla(world, 1, c"stone".as_ptr()) }).unwrap();
    check(unsafe { aimcast_cell_set(world, &AimcastCell { x: 0, y: 1, z: -3 }, 1) }).unwrap();
    let view = stage.frame();
    assert_close(view.boom, 1.75, 1e-6);
    assert_close(view.shoulder.x, -0.8 * 1.75 / 4.0, 1e-6);
    assert!(dvec3(0.35, 1.5, -1.75).distance(view.position.into()) < 1e-6);
}
