//! Where the camera ends up.

use crate::stage::*;

#[test]
fn both_fighters_end_up_on_screen_under_any_lens() {
    let mut rng = Rng::new(1);
    for case in 0..300 {
        let ground = (rng.direction() * dvec3(1.0, 0.0, 1.0)).normalize() * rng.range(1.5, 15.0);
        let mut stage = Stage::new(ground + DVec3::Y * rng.range(-3.0, 6.0));
        let settings = &mut stage.rig.settings;
        (settings.lens, settings.fov, settings.aspect) = rng.pick(&[
            (AIMCAST_LENS_VERTICAL_FOV, 40.0, 21.0 / 9.0),
            (AIMCAST_LENS_VERTICAL_FOV, 70.0, 9.0 / 16.0),
            (AIMCAST_LENS_HORIZONTAL_FOV, 90.0, 16.0 / 9.0),
        ]);
        (settings.boom, settings.shoulder.x) = (rng.range(3.5, 6.0), rng.pick(&[0.0, 0.2, -0.6]));
        let view = stage.settle();
        let (target, knees) = (stage.target_on_screen(&view), stage.on_screen(&view, KNEES));
        assert!(target.abs().max(knees.abs()).max_element() < 1.0, "case {case}: {target} {knees} {view:?}");
    }
}

#[test]
fn the_line_of_sight_passes_beside_a_pawn_that_would_cover_the_target() {
    for (distance, shoulder, yaw, passes) in
        [(2.0, 0.0, 0.0, 0.45), (2.0, 0.0, 30.0, -0.45), (3.0, -0.25, 0.0, -0.45), (3.0, 0.8, 60.0, 0.8)]
    {
        let mut stage = Stage::new((0.0, -0.8, distance));
        (stage.rig.settings.shoulder.x, stage.player.yaw) = (shoulder, yaw);
        let eye = DVec3::from(stage.settle().position);
        assert_close(eye.x * distance / (distance - eye.z), passes, 0.04);
    }
    // A far target shows over the pawn's head, so it is centred.
    assert_close(Stage::new((0.0, 0.0, 25.0)).settle().yaw, 0.0, 1e-9);
}

#[test]
fn the_shooters_rig_brings_the_target_to_the_crosshair_from_the_shoulder_and_in_first_person() {
    for is_first_person in [false, true] {
        for target in [(3.0, 2.0, 9.0), (-2.0, -1.0, -3.0)] {
            let mut stage = Stage::new(target);
            stage.rig = Rig::new(&stage.world, AIMCAST_PRESET_SHOOTER).unwrap();
            if is_first_person {
                (stage.rig.settings.boom, stage.rig.settings.shoulder) = (0.0, DVec2::ZERO.into());
            }
            let view = stage.settle();
            assert!(stage.target_on_screen(&view).length() < 1e-6, "{view:?}");
        }
    }
}

#[test]
fn the_top_down_rig_never_turns() {
    let mut stage = Stage::new((0.0, 0.0, 4.0));
    stage.rig = Rig::new(&stage.world, AIMCAST_PRESET_TOP_DOWN).unwrap();
    (stage.player.yaw, stage.player.pitch) = (45.0, 55.0);
    for view in stage.play(3.0, brawl) {
        assert!(dvec3(view.yaw - 45.0, view.view_pitch - 55.0, view.boom - 14.0).length() < 1e-9, "{view:?}");
    }
}

#[test]
fn the_camera_stays_above_the_floor_with_no_collision() {
    let mut rng = Rng::new(2);
    for case in 0..60 {
        let mut stage = Stage::new((0.0, 0.0, 4.0));
        let settings = &mut stage.rig.settings;
        (settings.flags, settings.dead_zone) = (rng.pick(&[0, AIMCAST_RIG_ANGLES_ONLY]), rng.range(0.0, 1.0));
        (settings.boom, settings.shoulder.y) = (rng.range(1.0, 8.0), rng.range(-0.5, 0.5));
        stage.player.dt = rng.pick(&[1.0 / 20.0, 1.0 / 60.0]);
        for _ in 0..6 {
            stage.put_target(rng.point(-6.0, 6.0) + DVec3::Y * rng.range(0.0, 12.0));
            let lowest = stage.run(0.5).iter().map(|view| view.position.y).fold(f64::INFINITY, f64::min);
            assert!(lowest > 0.35 - 1e-9, "case {case}: {lowest}");
        }
    }
}

#[test]
fn a_free_camera_below_the_floor_rises_smoothly() {
    let mut stage = Stage::new((0.0, 9.0, 3.0));
    stage.player.pitch = -45.0;
    let views = stage.run(2.0);
    assert!(
        views[0].pitch < -35.0 && views.windows(2).all(|pair| pair[1].position.y > pair[0].position.y - 1e-9)
    );
    assert_close(views[119].position.y, 0.35, 0.01);
}

#[test]
fn a_host_with_angles_only_gets_the_pitch_that_shows_the_target() {
    for (height, is_shown) in [(0.0, true), (4.0, true), (-7.0, true), (20.0, false)] {
        let mut stage = Stage::new((0.0, height, 4.0));
        stage.rig.settings.flags |= AIMCAST_RIG_ANGLES_ONLY;
        let views = stage.run(2.0);
        assert!(views.iter().all(|view| view.tilt == 0.0 && view.boom == 4.0));
        assert_eq!(stage.target_on_screen(&views[119]).y.abs() < 1.0, is_shown);
        assert!(stage.on_screen(&views[119], KNEES).y > -1.0);
        // A target that no pitch shows gets the most that the floor allows.
        assert!(is_shown || (views[119].position.y - 0.35).abs() < 1e-6);
    }
}

#[test]
fn a_boss_gets_its_own_distance_until_it_is_released() {
    let mut stage = Stage::new((0.0, 0.0, 6.0));
    let boss = Entity::upright(2.0, 3.0, dvec3(3.0, 0.0, 6.0)).points(vec![lock_point(CHEST, 0.0)]);
    let boss = stage.world.add(&boss.with(|desc| desc.camera_distance = 9.0)).unwrap();
    stage.lock_on(boss);
    assert!(stage.frame().boom < 4.2);
    assert_close(stage.settle().boom, 9.0, 1e-6);
    stage.lock_on(stage.target);
    assert_close(stage.settle().boom, 4.0, 1e-6);
}

#[test]
fn a_target_circling_overhead_does_not_spin_the_camera() {
    let mut stage = Stage::new((0.0, 7.0, 0.3));
    let circle = |stage: &mut Stage, time: f64| {
        stage.put_target((0.3 * libm::sin(6.0 * time), 7.0, 0.3 * libm::cos(6.0 * time)));
    };
    assert!(stage.play(3.0, circle).iter().all(|view| view.yaw.abs() < 1e-9));
}

/// Bisects each setting's range toward its largest change. A jump would stay as large however far that went.
#[test]
fn no_setting_has_a_jump_in_its_range() {
    type Field = fn(&mut AimcastRigSettings) -> &mut f64;
    let ranges: [(Field, f64, f64); 23] = [
        (|s| &mut s.fov, 5.0, 170.0),
        (|s| &mut s.aspect, 0.3, 4.0),
        (|s| &mut s.boom, 0.0, 20.0),
        (|s| &mut s.shoulder.x, -3.0, 3.0),
        (|s| &mut s.shoulder.y, -2.0, 2.0),
        (|s| &mut s.pivot_half_life, 0.0, 1.0),
        (|s| &mut s.pawn_height, 0.1, 5.0),
        (|s| &mut s.pawn_radius, 0.0, 2.0),
        (|s| &mut s.feet_depth, -2.0, 2.0),
        (|s| &mut s.half_life, 0.0, 2.0),
        (|s| &mut s.max_speed, 0.0, 900.0),
        (|s| &mut s.look_ahead, 0.0, 4.0),
        (|s| &mut s.sway, 0.0, 2.0),
        (|s| &mut s.rest_look_down, -90.0, 90.0),
        (|s| &mut s.max_look_up, -60.0, 90.0),
        (|s| &mut s.max_look_down, -50.0, 90.0),
        (|s| &mut s.max_tilt, 0.0, 90.0),
        (|s| &mut s.max_boom, 0.0, 30.0),
        (|s| &mut s.dead_zone, 0.0, 1.0),
        (|s| &mut s.screen_margin, 0.0, 0.9),
        (|s| &mut s.pawn_weight, 0.0, 1.0),
        (|s| &mut s.pawn_clearance, 0.0, 5.0),
        (|s| &mut s.floor_clearance, -5.0, 3.0),
    ];
    let mut jumps = Vec::new();
    for target in [(-0.2, -0.6, 1.2), (-1.0, 6.0, 3.0), (2.0, -5.0, 6.0), (0.0, 0.0, 3.0)] {
        let mut stage = Stage::new(target);
        stage.player.dt = 0.25;
        let start = (stage.rig, stage.player);
        for (index, &(field, low, high)) in ranges.iter().enumerate() {
            let mut sample = |value: f64| {
                (stage.rig, stage.player) = start;
                *field(&mut stage.rig.settings) = value;
                (value, stage.run(1.5).pop().unwrap())
            };
            let change = |pair: &[(f64, AimcastRigView)]| {
                degrees_apart(&pair[0].1, &pair[1].1) + metres_apart(&pair[0].1, &pair[1].1)
            };
            let mut pair = vec![sample(low), sample(high)];
            for parts in [48].into_iter().chain([2; 24]) {
                let at = |part| pair[0].0 + (pair[1].0 - pair[0].0) * f64::from(part) / f64::from(parts);
                let samples: Vec<_> = (0..=parts).map(|part| sample(at(part).min(high))).collect();
                pair = samples.windows(2).max_by(|a, b| change(a).total_cmp(&change(b))).unwrap().to_vec();
            }
            if change(&pair) > 0.02 {
                jumps.push(format!(
                    "setting {index} jumps by {} at {} for {target:?}",
                    change(&pair),
                    pair[0].0
                ));
            }
        }
    }
    assert!(jumps.is_empty(), "{jumps:#?}");
}
