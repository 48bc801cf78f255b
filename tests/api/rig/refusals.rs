//! Bad and extreme input.

use crate::stage::*;

#[test]
fn bad_input_is_named_and_changes_nothing() {
    type Change = fn(&mut Stage);
    let cases: [(Change, &str); 14] = [
        (|s| s.rig.settings.flags = 4, "settings.flags has unknown bits"),
        (|s| s.rig.settings.lens = AIMCAST_LENS_ORTHOGRAPHIC, "settings.lens is 2"),
        (|s| s.rig.settings.fov = 180.0, "settings.fov"),
        (|s| s.rig.settings.aspect = 0.0, "settings.aspect"),
        (|s| s.rig.settings.boom = -1.0, "settings.boom is negative"),
        (|s| s.rig.settings.shoulder.y = f64::NAN, "settings.shoulder.y is NaN"),
        (|s| s.rig.settings.clear_distance = -1.0, "settings.clear_distance"),
        (|s| s.rig.settings.max_look_up = -70.0, "settings.max_look_up"),
        (|s| s.rig.settings.struct_size = 0, "settings.struct_size is 0"),
        (|s| s.player.dt = -0.1, "player.dt is negative"),
        (|s| s.player.yaw = f64::INFINITY, "player.yaw"),
        (|s| s.player.pivot_offset.z = f64::NAN, "player.pivot_offset.z"),
        (|s| s.player.velocity.x = f64::NAN, "player.velocity.x"),
        (|s| s.lock.entity += 1, "lock is damaged"),
    ];
    for (change, words) in cases {
        let mut stage = Stage::new((1.0, 0.0, 4.0));
        stage.frame();
        let before = stage.rig.state;
        change(&mut stage);
        assert_refused(stage.try_frame(), AIMCAST_INVALID_ARGUMENT, words);
        assert_eq!(stage.rig.state, before);
    }
    assert_refused(Rig::new(&World::new(), 4), AIMCAST_INVALID_ARGUMENT, "preset is 4");
}

#[test]
fn a_state_with_any_bit_changed_is_refused() {
    let mut stage = Stage::new((0.0, 0.0, 4.0));
    stage.play(1.0, brawl);
    for bit in 0..64 * 64 {
        stage.rig.state.opaque[bit / 64] ^= 1 << (bit % 64);
        assert_refused(stage.try_frame(), AIMCAST_INVALID_ARGUMENT, "rig is damaged");
        stage.rig.state.opaque[bit / 64] ^= 1 << (bit % 64);
    }
}

#[test]
fn a_target_that_is_gone_counts_as_no_lock() {
    let mut stage = Stage::new((1.0, 0.0, 4.0));
    stage.frame();
    stage.world.remove(&[stage.target]).unwrap();
    assert_eq!(stage.frame().mode, AIMCAST_STEER_IDLE);
}

#[test]
fn extreme_input_gives_finite_views_and_the_rig_recovers() {
    let mut rng = Rng::new(3);
    let extremes =
        [0.0, 0.0, 1e-300, 1e-9, 1e-6, 0.9, 1.0, 90.0, 179.0, 1e6, 1e12, -90.0, -1e12, f64::INFINITY];
    let places =
        [DVec3::ZERO, DVec3::Y * 0.2, DVec3::Y * 9.0, DVec3::Z * 1e-200, DVec3::Z * 3.0, DVec3::X * 1e12];
    let mut accepted = 0;
    for case in 0..400 {
        let mut stage = Stage::new((0.0, 0.0, 4.0));
        for _ in 0..40 {
            let before = (stage.rig.settings, stage.player);
            // Every field from `clear_distance` on is a double.
            let first = std::mem::offset_of!(AimcastRigSettings, clear_distance) / 8;
            let field = first + rng.below(size_of::<AimcastRigSettings>() / 8 - first);
            unsafe { (&raw mut stage.rig.settings).cast::<f64>().add(field).write(rng.pick(&extremes)) };
            stage.player.dt = rng.pick(&[0.0, 1e-300, 1e-9, 0.02, 0.02, 1e9]);
            stage.put_target(rng.pick(&places));
            stage.put_pawn(rng.pick(&places));
            let Ok(view) = stage.try_frame() else {
                (stage.rig.settings, stage.player) = before;
                continue;
            };
            let text = format!("{view:?}");
            assert!(
                !text.contains("NaN") && !text.contains("inf"),
                "case {case}: {text} {:?}",
                stage.rig.settings
            );
            accepted += 1;
        }
        stage.rig.settings = Rig::new(&stage.world, AIMCAST_PRESET_MELEE).unwrap().settings;
        stage.put_pawn(DVec3::ZERO);
        stage.put_target((0.0, 0.0, 15.0));
        let view = [(); 3].map(|()| stage.settle())[2];
        assert!(stage.target_on_screen(&view).abs().max_element() < 1.0, "case {case}: {view:?}");
    }
    assert!(accepted > 8000, "{accepted}");
}
