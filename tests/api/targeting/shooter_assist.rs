//! What the shooter and the top-down presets add to aim assist.

use crate::assist::{assist, figure, play, shot};
use crate::scene::*;

fn with_preset(host: u32, preset: u32) -> Scene {
    let mut scene = Scene::of_host(host);
    scene.aim.assist = scene.world.assist_preset(preset).unwrap();
    scene
}

fn shooter() -> Scene {
    with_preset(AIMCAST_HOST_UNITY, AIMCAST_PRESET_SHOOTER)
}

#[test]
fn tracking_takes_up_a_share_of_the_motion_that_the_player_does_not_follow() {
    let mut scene = shooter();
    (scene.aim.assist.tracking, scene.aim.assist.slowdown) = (0.25, 0.5);
    let target = scene.ball(DVec3::Z * 20.0, 0.3);
    scene.world.move_at(target, DVec3::Z * 20.0, DVec3::X * 6.0).unwrap();
    let motion = atan_degrees(0.1, 20.0);
    for (look, wanted) in [(0.0, 0.25), (0.5, 0.625), (1.0, 1.0), (2.0, 1.5), (-1.0, -0.25)] {
        assert_close(assist(&mut scene, look * motion, 1.0).look_yaw, wanted * motion, 1e-9);
    }
    assert_eq!(assist(&mut scene, 0.0, 0.0).look_yaw, 0.0);

    // Only the relative velocity counts.
    scene.aim.player.velocity = (DVec3::X * 12.0).into();
    assert_close(assist(&mut scene, 0.0, 1.0).tracking_yaw, -0.25 * motion, 1e-9);

    scene.aim.assist = scene.world.assist_preset(AIMCAST_PRESET_DEFAULT).unwrap();
    assert_close(assist(&mut scene, -motion, 1.0).look_yaw, -0.6 * motion, 1e-12);
}

#[test]
fn the_pull_stops_once_the_crosshair_is_on_the_part_that_it_was_nearest() {
    let mut scene = shooter();
    scene.add(figure(&scene, (0.25, -1.72, 10.0)).points(vec![lock_point(DVec3::Y * 1.3, 0.0)]));
    let view = play(&mut scene, 0.0, 1.0, 1.0);
    assert_eq!(shot(&scene).part, 1);
    assert_eq!(play(&mut scene, 0.0, 1.0, 1.0), view);
}

#[test]
fn the_gentlest_turn_leaves_a_target_that_moves_either_way() {
    for speed in [-0.3, 0.0, 0.05, 0.35] {
        let mut scene = shooter();
        let target = scene.ball(DVec3::Z * 10.0, 0.3);
        let mut lead = 0.0;
        for step in 0..3000 {
            scene
                .world
                .move_at(target, dvec3(speed * f64::from(step) / 60.0, 0.0, 10.0), DVec3::X * speed)
                .unwrap();
            let yaw =
                play(&mut scene, 3.0, 1.0, 1.0 / 60.0).x - atan_degrees(speed * f64::from(step) / 60.0, 10.0);
            assert!(yaw - std::mem::replace(&mut lead, yaw) > 0.25 / 60.0);
        }
        assert_eq!(assist(&mut scene, 0.1, 1.0).entity, 0);
    }
}

#[test]
fn stickiness_keeps_the_target_from_a_passer_by_and_priority_outweighs_a_gap() {
    let mut scene = shooter();
    let (target, passer_by) = (scene.ball((0.9, 0.0, 20.0), 0.3), scene.ball((0.0, 0.0, 10.0), 0.1));
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, passer_by);
    scene.aim.player.favorite = target;
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, target);
    scene.aim.assist.stickiness = 0.25;
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, passer_by);

    let boss = scene.add(scene.ball_at((-0.9, 0.0, 20.0), 0.3).with(|desc| desc.priority = 2.0));
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, boss);
    scene.aim.assist.priority_weight = 0.0;
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, passer_by);
}

#[test]
fn a_far_favourite_gives_way_to_an_enemy_who_is_a_metre_nearer_to_the_aim() {
    let mut scene = shooter();
    let (favorite, other) = (scene.ball((1.2, 0.0, 50.0), 0.3), scene.ball((0.0, 0.0, 60.0), 0.3));
    scene.aim.player.favorite = favorite;
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, favorite);
    scene.put(favorite, (1.4, 0.0, 50.0));
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, other);
}

#[test]
fn with_tracking_the_zones_of_a_near_target_keep_their_size_in_the_world() {
    for (fov, distance) in [(60.0, 10.0), (20.0, 10.0), (20.0, 40.0)] {
        let mut scene = shooter();
        scene.aim.camera.fov = fov;
        // Its edge is half way between the zones, which are 0.22 m and 1.32 m wide.
        let slab = scene.world.cuboid(DVec3::X * 1.77, (1.0, 1.0, 0.0)).unwrap();
        scene.add(Entity::new(slab, DVec3::Z * distance));
        assert_close(assist(&mut scene, 0.0, 1.0).strength, 0.5, 0.02);
        scene.aim.assist.tracking = 0.0;
        assert!(assist(&mut scene, 0.0, 1.0).strength < 0.1);
    }
}

#[test]
fn the_range_fades_and_grows_with_zoom_and_the_strength_follows_the_sights() {
    let mut scene = shooter();
    let settings = &mut scene.aim.assist;
    (settings.max_distance, settings.range_fade, settings.hip_strength, settings.aimed_strength) =
        (40.0, 0.5, 0.5, 1.0);
    let target = scene.ball(DVec3::ZERO, 1.0);
    let mut strength = |distance: f64, fov: f64, aiming: f64| {
        scene.put(target, DVec3::Z * (distance + 1.0));
        (scene.aim.camera.fov, scene.aim.player.aiming) = (fov, aiming);
        (assist(&mut scene, 0.0, 1.0).strength * 1e9).round() / 1e9
    };
    assert_eq!([20.0, 30.0, 39.9999].map(|distance| strength(distance, 90.0, 1.0)), [1.0, 0.5, 0.0]);
    let twofold = 2.0 * atan_degrees(0.5, 3f64.sqrt());
    assert_eq!([40.0, 60.0, 81.0].map(|distance| strength(distance, twofold, 1.0)), [1.0, 0.5, 0.0]);
    assert_eq!([0.0, 0.5, 1.0001].map(|aiming| strength(10.0, 60.0, aiming)), [0.5, 0.75, 1.0]);
}

#[test]
fn a_zone_of_negative_zero_is_a_zone_of_zero() {
    let [positive, negative] = [0.0, -0.0].map(|zone| {
        let mut scene = shooter();
        (scene.aim.assist.inner_zone, scene.aim.assist.outer_zone) = (0.0, zone);
        // The snap takes a target that is outside the zones.
        (scene.aim.assist.snap_angle, scene.aim.player.aiming_time) = (10.0, 0.01);
        scene.ball((1.0, 0.0, 10.0), 0.5);
        assist(&mut scene, 0.1, 1.0)
    });
    assert!(positive.entity != 0 && positive.strength == 0.0);
    assert_eq!(negative, positive);
}

/// Raises the sights, and returns the view after each frame.
fn raise_sights(scene: &mut Scene, look_speed: f64, seconds: f64) -> Vec<DVec2> {
    let views = (0..scene.frames_in(seconds)).map(|_| {
        scene.aim.player.aiming_time += scene.aim.player.dt;
        play(scene, look_speed, 0.0, scene.aim.player.dt)
    });
    views.collect()
}

#[test]
fn the_snap_arrives_in_its_time_by_the_same_path_at_any_rate_and_then_ends() {
    let [slow, fast] = RATES.map(|rate| {
        let mut scene = shooter();
        scene.aim.player.dt = 1.0 / rate;
        let target = scene.add(figure(&scene, (2.0, -1.0, 20.0)));
        let early = raise_sights(&mut scene, 0.0, 1.0 / 15.0).pop().unwrap();
        let last = raise_sights(&mut scene, 0.0, 0.1).pop().unwrap();
        assert_close(last.x, atan_degrees(2.0, 20.0), 1e-6);
        scene.put(target, (2.5, -1.0, 20.0));
        assert_eq!(raise_sights(&mut scene, 0.0, 0.1).pop(), Some(last));
        early
    });
    assert!(slow.x > 4.0 && slow.abs_diff_eq(fast, 0.01));
}

#[test]
fn the_snap_leads_to_what_shows_and_never_to_what_is_hidden_or_far_off() {
    let mut scene = shooter();
    let target = scene.add(figure(&scene, (1.0, -1.0, 20.0)));
    let wall = scene.wall((0.0, 0.0, 19.0), (9.0, 1.0, 0.1));
    assert_eq!(raise_sights(&mut scene, 0.0, 0.2).pop(), Some(DVec2::ZERO));
    scene.put(wall, (0.0, -0.4, 19.0));
    scene.aim.player.aiming_time = 0.0;
    raise_sights(&mut scene, 0.0, 0.15);
    assert_eq!((shot(&scene).entity, shot(&scene).part), (target, 1));

    for (preset, x) in [(AIMCAST_PRESET_SHOOTER, 3.3), (AIMCAST_PRESET_DEFAULT, 1.0)] {
        let mut scene = with_preset(AIMCAST_HOST_UNITY, preset);
        scene.ball((x, 0.0, 20.0), 0.3);
        assert_eq!(raise_sights(&mut scene, 0.0, 0.2).pop(), Some(DVec2::ZERO));
    }
}

#[test]
fn a_turn_away_escapes_the_snap() {
    let mut scene = shooter();
    scene.ball((2.0, 0.0, 20.0), 0.3);
    assert_close(raise_sights(&mut scene, -60.0, 0.15).pop().unwrap().x, -9.0, 1e-9);
}

/// A top-down scene in each host, with the pawn aiming ahead. `at` places a point to the right, up and ahead in metres.
fn from_above(host: u32, lens: u32) -> (Scene, impl Fn(f64, f64, f64) -> DVec3) {
    let mut scene = with_preset(host, AIMCAST_PRESET_TOP_DOWN);
    let at = move |right: f64, up: f64, ahead: f64| match host {
        AIMCAST_HOST_UNREAL => dvec3(ahead, right, up) * 100.0,
        AIMCAST_HOST_UNITY => dvec3(right, up, ahead),
        _ => dvec3(-right, up, ahead),
    };
    let Aim { camera, player, .. } = &mut scene.aim;
    (camera.position, camera.forward, camera.up) =
        (at(0.0, 30.0, 0.0).into(), at(0.0, -1.0, 0.0).into(), at(1.0, 0.0, 0.0).into());
    (camera.lens, camera.ortho_height) = (lens, at(30.0, 0.0, 0.0).length());
    (player.aim_direction, player.aim_offset) = (at(0.0, 0.0, 1.0).into(), at(0.0, 1.0, 0.0).into());
    (scene, at)
}

#[test]
fn aim_in_a_plane_is_drawn_sideways_whatever_the_heights_and_the_lens() {
    for host in [AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY, AIMCAST_HOST_UNREAL] {
        for lens in [AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC] {
            let (mut scene, at) = from_above(host, lens);
            let target = scene.ball(at(1.0, 4.0, 10.0), at(0.5, 0.0, 0.0).length());
            let found = assist(&mut scene, 0.0, 1.0);
            assert!(
                found.entity == target
                    && found.strength == 1.0
                    && found.look_yaw > 0.0
                    && found.look_pitch == 0.0
            );

            let (direction, muzzle) = (DVec3::from(found.aim_direction), at(0.0, 1.0, 0.0));
            assert_eq!(direction.dot(muzzle), 0.0);
            let yaw = atan_degrees(direction.dot(at(1.0, 0.0, 0.0)), direction.dot(at(0.0, 0.0, 1.0)));
            assert_close(yaw, atan_degrees(1.0, 10.0), 2.85);
            let toward = ray(muzzle, DVec3::from(found.aim_point) - muzzle, f64::INFINITY);
            assert_eq!(scene.world.ray_cast(&toward, &filter()).unwrap().entity, target);

            // The camera sees over the wall, but the pawn does not.
            scene.wall(at(0.0, 0.0, 5.0), at(5.0, 5.0, 0.1).abs());
            assert_eq!(assist(&mut scene, 0.0, 1.0).entity, 0);
        }
    }
}

#[test]
fn a_stick_that_sweeps_past_a_target_is_attracted_without_a_jump_or_a_reversal() {
    let (mut scene, _) = from_above(AIMCAST_HOST_UNITY, AIMCAST_LENS_ORTHOGRAPHIC);
    let target = scene.add(figure(&scene, DVec3::Z * 10.0));
    let (mut last, mut hits) = (-25.25, 0);
    for stick in (-100..=100).map(|step| f64::from(step) / 4.0) {
        scene.aim.player.aim_direction = dvec3(libm::tan(stick.to_radians()), 0.0, 1.0).into();
        let direction = assist(&mut scene, 0.0, 0.0).aim_direction;
        let yaw = atan_degrees(direction.x, direction.z);
        assert!((-0.1..0.7).contains(&(yaw - last)), "from {last} to {yaw}");
        hits += usize::from(
            scene.world.ray_cast(&ray(DVec3::Y, direction, 99.0), &filter()).unwrap().entity == target,
        );
        last = yaw;
    }
    // Unaided, 13 of these hit.
    assert!(hits > 55, "{hits}");
}

#[test]
fn a_turret_needs_no_camera() {
    let mut scene = shooter();
    let target = scene.ball((20.0, 0.8, 0.0), 0.3);
    let (world, player, settings) = (scene.world.handle(), &mut scene.aim.player, &scene.aim.assist);
    let assist = |player: &AimcastPlayer| -> Result<AimcastAssist, Failure> {
        let (camera, filter, sight) = (std::ptr::null(), std::ptr::null(), std::ptr::null_mut());
        filled(|out, size| unsafe {
            aimcast_assist_aim(world, camera, player, filter, settings, sight, out, size)
        })
    };
    assert_refused(assist(player), AIMCAST_INVALID_ARGUMENT, "camera is null");
    (player.aim_direction, player.movement) = (DVec3::X.into(), 1.0);
    let found = assist(player).unwrap();
    assert!(found.entity == target && found.look_pitch < 0.0 && found.aim_direction.y > 0.0);
}

#[test]
fn bad_settings_and_input_are_refused_by_name() {
    type Case = (fn(&mut Aim), &'static str);
    let cases: [Case; 10] = [
        (|aim| aim.assist.flags = 4, "settings.flags"),
        (|aim| aim.assist.tracking = 1.5, "settings.tracking"),
        (|aim| aim.assist.stickiness = -1.0, "settings.stickiness"),
        (|aim| aim.assist.range_fov = 180.0, "settings.range_fov"),
        (|aim| aim.assist.hip_strength = f64::NAN, "settings.hip_strength"),
        (|aim| aim.assist.snap_angle = 90.0, "settings.snap_angle"),
        (|aim| aim.assist.snap_time = -1.0, "settings.snap_time"),
        (|aim| aim.player.aiming = -1.0, "player.aiming"),
        (|aim| aim.player.aiming_time = f64::NAN, "player.aiming_time"),
        (|aim| aim.player.velocity.y = f64::INFINITY, "player.velocity.y"),
    ];
    for (spoil, words) in cases {
        let mut scene = shooter();
        spoil(&mut scene.aim);
        assert_refused(scene.aim.assist(&scene.world), AIMCAST_INVALID_ARGUMENT, words);
    }
    assert_refused(World::new().assist_preset(4), AIMCAST_INVALID_ARGUMENT, "preset");
}
