//! Turning the view, and placing the marker.

use glam::{DMat4, DVec4};

use crate::scene::*;

/// A camera on a boom about the pawn, which takes the angles that steering gives.
struct Rig {
    scene: Scene,
    /// Right, up and ahead of the pivot.
    offset: DVec3,
    target: AimcastEntity,
    roll: f64,
    /// For a matrix lens: scales the picture's x and y, and mirrors it if one is negative.
    scale: DVec2,
}

impl Rig {
    fn locked_on(host: u32, target: impl Into<DVec3>, offset: impl Into<DVec3>) -> Self {
        let mut scene = Scene::of_host(host);
        let target = scene.ball(target, 0.1);
        scene.aim.set(&scene.world, target, AIMCAST_NO_LOCK_POINT).unwrap();
        Self { scene, offset: offset.into(), target, roll: 0.0, scale: DVec2::ONE }
    }

    fn new(target: impl Into<DVec3>, offset: impl Into<DVec3>) -> Self {
        Self::locked_on(AIMCAST_HOST_UNITY, target, offset)
    }

    fn place_camera(&mut self) {
        let Aim { camera, player, .. } = &mut self.scene.aim;
        self.scene.world.set_angles(camera, player.yaw, player.pitch, 0.0).unwrap();
        let (forward, up) = (DVec3::from(camera.forward), DVec3::from(camera.up));
        let right =
            forward.cross(up) * if camera.flags & AIMCAST_CAMERA_LEFT_HANDED == 0 { 1.0 } else { -1.0 };
        let pivot = DVec3::from(player.position) + DVec3::from(player.pivot_offset);
        camera.position =
            (pivot + right * self.offset.x + up * self.offset.y + forward * self.offset.z).into();
        self.scene.world.set_angles(camera, player.yaw, player.pitch, self.roll).unwrap();
        let rolled_up = DVec3::from(camera.up);
        let rolled_right = right * rolled_up.dot(up) - up * rolled_up.dot(right);
        let [x, y, w] =
            [rolled_right * self.scale.x, rolled_up * self.scale.y, forward].map(|row| row.extend(0.0));
        camera.matrix = DMat4::from_cols(x, y, w - DVec4::W * 0.1, w).transpose().to_cols_array();
    }

    fn frame(&mut self) -> AimcastSteering {
        self.place_camera();
        self.scene.frame();
        let steering = self.scene.aim.steer(&self.scene.world).unwrap();
        (self.scene.aim.player.yaw, self.scene.aim.player.pitch) = (steering.yaw, steering.pitch);
        steering
    }

    fn run(&mut self, seconds: f64) -> AimcastSteering {
        (0..self.scene.frames_in(seconds)).map(|_| self.frame()).reduce(|_, last| last).unwrap()
    }

    /// The degrees between the anchor's ray and the target, at the eye.
    fn miss(&mut self) -> f64 {
        let target = DVec3::from(self.marker().position);
        let Aim { camera, steering, .. } = &self.scene.aim;
        let y_sign = if camera.flags & AIMCAST_CAMERA_Y_DOWN == 0 { 1.0 } else { -1.0 };
        let pixel = dvec2(960.0, 540.0) * (1.0 + DVec2::from(steering.anchor) * dvec2(1.0, y_sign));
        let from_eye = AimcastCamera { flags: camera.flags & !AIMCAST_CAMERA_FROM_NEAR_PLANE, ..*camera };
        let ray = pixel_ray(&from_eye, pixel).unwrap();
        let (offset, direction) = (target - DVec3::from(ray.origin), DVec3::from(ray.direction));
        atan_degrees(offset.cross(direction).length(), offset.dot(direction))
    }

    fn marker(&mut self) -> AimcastMarker {
        self.place_camera();
        self.scene.aim.marker(&self.scene.world, self.target, AIMCAST_NO_LOCK_POINT, 0.0).unwrap()
    }
}

#[test]
fn steering_is_the_same_at_any_frame_rate() {
    for (half_life, max_speed) in [(0.07, 540.0), (0.4, 150.0), (0.0, 90.0), (0.5, f64::INFINITY)] {
        for seconds in [0.1, 0.3, 1.0] {
            let [slow, fast] = RATES.map(|rate| {
                let mut rig = Rig::new((6.0, 4.0, -8.0), (0.4, 0.2, -4.0));
                let aim = &mut rig.scene.aim;
                (aim.player.dt, aim.steering.half_life, aim.steering.max_speed) =
                    (1.0 / rate, half_life, max_speed);
                rig.run(seconds)
            });
            assert!(slow.yaw > 5.0 && slow.yaw <= max_speed * seconds + 1e-9);
            assert_close(slow.yaw, fast.yaw, 1e-9);
            assert_close(slow.pitch, fast.pitch, 1e-9);
        }
    }
}

#[test]
fn a_shoulder_camera_settles_with_its_crosshair_on_the_target() {
    let hosts = [
        (AIMCAST_HOST_MINECRAFT, dvec3(-3.0, 0.0, 4.0), 1.0),
        (AIMCAST_HOST_UNITY, dvec3(3.0, 0.0, 4.0), 1.0),
        (AIMCAST_HOST_UNREAL, dvec3(4.0, 3.0, 0.0), 100.0),
    ];
    for (host, target, metre) in hosts {
        let mut rig = Rig::locked_on(host, target * metre, dvec3(0.75, 0.0, -3.0) * metre);
        let settled = rig.run(3.0);
        assert_close(settled.bearing, atan_degrees(3.0, 4.0), 1e-9);
        assert_close(settled.bearing - settled.yaw, 8.627, 5e-4);
        assert!(settled.remaining < 1e-6 && settled.mode == AIMCAST_STEER_TRACKING);
        assert!(dvec2(960.0, 540.0).distance(rig.marker().pixel.into()) < 1e-4);
    }
}

#[test]
fn the_target_comes_to_the_anchor_under_any_lens() {
    let mut rng = Rng::new(5);
    for _ in 0..100 {
        let host = rng.pick(&[AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY]);
        let place =
            (rng.direction() * dvec3(1.0, 0.0, 1.0)).normalize() * 15.0 + DVec3::Y * rng.range(-4.0, 4.0);
        let mut rig = Rig::locked_on(host, place, rng.point(-1.0, 1.0) - DVec3::Z * 3.0);
        let (aim, anchor) = (&mut rig.scene.aim, rng.point(-0.4, 0.4).truncate());
        (aim.steering.anchor, aim.steering.body_radius) = (anchor.into(), 0.0);
        (aim.camera.lens, aim.player.pivot_offset.y, aim.player.dt) = (rng.int(0, 3) as u32, 0.6, 0.1);
        rig.run(4.0);
        let y_sign = if host == AIMCAST_HOST_UNITY { 1.0 } else { -1.0 };
        let wanted = dvec2(960.0, 540.0) * (1.0 + anchor * dvec2(1.0, y_sign));
        assert!(wanted.distance(rig.marker().pixel.into()) < 1e-4, "{wanted} {:?}", rig.marker());
    }
}

/// A rig with any lens, roll, mirroring, offset and anchor, which has no dead zone and turns in one frame.
fn any_rig(rng: &mut Rng) -> Rig {
    let host = rng.pick(&[AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY, AIMCAST_HOST_UNREAL]);
    let offset = (rng.point(-1.0, 1.0) - DVec3::Z * 3.0) * rng.pick(&[0.0, 1.0, 1.0, 1.0]);
    let mut rig = Rig::locked_on(host, DVec3::ZERO, offset);
    let any_roll = rng.range(-180.0, 180.0);
    rig.roll = rng.pick(&[0.0, 90.0, 180.0, any_roll]);
    rig.scale = dvec2(rng.pick(&[1.0, -1.0]), rng.pick(&[1.7, -1.7]));
    let Aim { camera, steering, player, .. } = &mut rig.scene.aim;
    camera.lens = rng.int(0, 4) as u32;
    camera.depth = AIMCAST_DEPTH_ZERO_TO_ONE;
    *steering = AimcastSteerSettings {
        anchor: rng.point(-0.8, 0.8).truncate().into(),
        body_radius: 0.0,
        dead_zone: 0.0,
        half_life: 0.0,
        max_speed: f64::INFINITY,
        max_look_up: 90.0,
        max_look_down: 90.0,
        ..*steering
    };
    (player.yaw, player.pitch) = (rng.range(-180.0, 180.0), rng.pick(&[0.0, 35.0, 90.0, -90.0, 130.0]));
    rig
}

impl Rig {
    /// One frame of steering alone, so that the lock holds wherever the target is.
    fn steer(&mut self) -> AimcastSteering {
        self.place_camera();
        let steering = self.scene.aim.steer(&self.scene.world).unwrap();
        (self.scene.aim.player.yaw, self.scene.aim.player.pitch) = (steering.yaw, steering.pitch);
        steering
    }

    fn is_overhead(&self, place: DVec3) -> bool {
        let mut level = self.scene.aim.camera;
        self.scene.world.set_angles(&mut level, 0.0, 0.0, 0.0).unwrap();
        place.normalize().dot(level.up.into()).abs() > 0.99
    }
}

#[test]
fn a_target_that_some_view_has_at_the_anchor_is_brought_there_under_any_lens_roll_and_mirror() {
    let (mut rng, mut tried) = (Rng::new(7), 0);
    for case in 0..1500 {
        // The target is put on the anchor's ray of one view, and steering starts from another.
        let mut rig = any_rig(&mut rng);
        let start = rig.scene.aim.player;
        (rig.scene.aim.player.yaw, rig.scene.aim.player.pitch) =
            (rng.range(0.0, 360.0), rng.range(-60.0, 60.0));
        rig.place_camera();
        let Aim { camera, steering, .. } = &mut rig.scene.aim;
        camera.flags &= !(AIMCAST_CAMERA_FROM_NEAR_PLANE | AIMCAST_CAMERA_Y_DOWN);
        let ray = pixel_ray(camera, dvec2(960.0, 540.0) * (1.0 + DVec2::from(steering.anchor))).unwrap();
        let place = DVec3::from(ray.origin) + DVec3::from(ray.direction) * rng.range(4.5, 12.0);
        if rig.is_overhead(place) {
            continue;
        }
        rig.scene.put(rig.target, place);
        rig.scene.aim.player = start;
        let remaining = rig.steer().remaining;
        let is_at_limit = (rig.scene.aim.player.pitch.abs() - 90.0).abs() < 1e-9;
        tried += usize::from(!is_at_limit);
        assert!(
            is_at_limit || (remaining < 1e-6 && rig.miss() < 1e-6),
            "case {case}: {remaining} {}",
            rig.miss()
        );
    }
    assert!(tried > 1400, "{tried}");
}

#[test]
fn what_remains_of_a_settled_view_is_the_angle_from_the_anchor_to_the_target() {
    let (mut rng, mut short) = (Rng::new(8), 0);
    for case in 0..1500 {
        let mut rig = any_rig(&mut rng);
        let steering = &mut rig.scene.aim.steering;
        (steering.max_look_up, steering.max_look_down) = (rng.range(10.0, 80.0), rng.range(10.0, 80.0));
        rig.scene.put(rig.target, rng.direction() * rng.range(0.1, 5.0));
        let (first, second) = (rig.steer(), rig.steer());
        assert!((first.yaw - second.yaw).abs() + (first.pitch - second.pitch).abs() < 1e-5, "case {case}");
        if rig.scene.aim.camera.lens != AIMCAST_LENS_ORTHOGRAPHIC {
            assert_close(second.remaining, rig.miss(), 1e-5);
        }
        short += usize::from(second.remaining > 1.0);
    }
    assert!((300..1200).contains(&short), "{short}");
}

#[test]
fn an_anchor_to_the_side_is_reached_by_the_law_of_sines() {
    for distance in [1.3, 2.0, 3.0, 10.0] {
        let mut rig = Rig::new((0.0, 0.0, distance), (0.0, 0.0, -4.0));
        rig.scene.aim.steering.anchor.x = 0.3;
        let aside = libm::atan(0.3 * 16.0 / 9.0 / 3f64.sqrt());
        let wanted = aside + libm::asin(4.0 * libm::sin(aside) / distance);
        assert_close(rig.run(3.0).yaw, -wanted.to_degrees(), 1e-6);
    }
}

#[test]
fn an_off_centre_matrix_is_steered_by_its_own_axes() {
    let mut scene = Scene::of_host(AIMCAST_HOST_MINECRAFT);
    let target = scene.ball((7.0, 3.0, -9.0), 0.5);
    scene.aim.set(&scene.world, target, AIMCAST_NO_LOCK_POINT).unwrap();
    let Scene { world, aim } = &mut scene;
    (aim.camera.lens, aim.steering.anchor.y, aim.player.dt) = (AIMCAST_LENS_MATRIX, 0.25, 0.5);
    for _ in 0..8 {
        let steering = aim.steer(world).unwrap();
        (aim.player.yaw, aim.player.pitch) = (steering.yaw, steering.pitch);
        world.set_angles(&mut aim.camera, steering.yaw, steering.pitch, 0.0).unwrap();
        let (forward, up) = (DVec3::from(aim.camera.forward), DVec3::from(aim.camera.up));
        let [x, y, w] =
            [forward.cross(up) + forward * 0.3, up * 1.7 - forward * 0.1, forward].map(|row| row.extend(0.0));
        aim.camera.matrix = DMat4::from_cols(x, y, w - DVec4::W * 0.1, w).transpose().to_cols_array();
    }
    let marker = aim.marker(world, target, AIMCAST_NO_LOCK_POINT, 0.0).unwrap();
    assert!(dvec2(960.0, 405.0).distance(marker.pixel.into()) < 1e-4, "{marker:?}");
}

#[test]
fn by_default_the_target_clears_the_body_but_is_centred_in_first_person() {
    let mut rig = Rig::new((0.0, 0.0, 6.0), (0.0, 0.0, -4.0));
    rig.run(3.0);
    let marker = rig.marker();
    let eye = DVec3::from(rig.scene.aim.camera.position);
    assert_close(eye.cross((DVec3::from(marker.position) - eye).normalize()).length(), 0.5, 0.01);
    assert!(marker.pixel.y > 600.0 && (marker.pixel.x - 960.0).abs() < 1e-6);

    // Rounding or a bobbing head may leave a first-person camera a little behind its pivot.
    for behind in [0.0, 1e-7, 0.1] {
        rig.offset = DVec3::NEG_Z * behind;
        rig.run(3.0);
        assert_close(rig.marker().pixel.y, 540.0, 1e-4);
    }
}

#[test]
fn the_view_goes_the_short_way_round_and_keeps_the_hosts_winding() {
    let mut rig = Rig::locked_on(AIMCAST_HOST_UNREAL, (-1000.0, -100.0, 0.0), DVec3::ZERO);
    (rig.scene.aim.player.yaw, rig.scene.aim.player.pitch) = (170.0 + 360.0, 350.0);
    let settled = rig.run(3.0);
    assert_close(settled.yaw, 540.0 + atan_degrees(1.0, 10.0), 1e-6);
    assert_close(settled.pitch, 360.0, 1e-6);
}

#[test]
fn pitch_stays_within_its_limits() {
    // Unity's pitch is positive downward.
    assert_close(Rig::new((0.0, 9.0, 4.0), DVec3::ZERO).run(3.0).pitch, -50.0, 1e-6);
    assert_close(Rig::new((0.0, -9.0, 4.0), DVec3::ZERO).run(3.0).pitch, 60.0, 1e-6);
}

#[test]
fn the_view_settles_when_the_target_is_too_close_to_be_centred() {
    let mut rng = Rng::new(6);
    let places = [DVec3::ZERO, DVec3::Y * 5.0, DVec3::NEG_Y * 2.0];
    for place in places.into_iter().chain((0..60).map(|_| rng.point(-0.8, 0.8))) {
        let mut rig = Rig::new(place, (0.75, 0.3, -3.0));
        (rig.scene.aim.player.yaw, rig.scene.aim.player.dt) = (20.0, 0.05);
        let (mut last, mut travel) = (20.0, 0.0);
        for _ in 0..200 {
            let yaw = rig.frame().yaw;
            (travel, last) = (travel + (yaw - last).abs(), yaw);
        }
        // It turned one way only, and less than half a turn.
        assert!(travel <= 180.0 && (travel - (last - 20.0).abs()).abs() < 1e-6, "{place}: {travel}");
        assert!(rig.frame().pitch.abs() <= 60.0 + 1e-9);
    }
}

#[test]
fn a_target_circling_overhead_or_underfoot_does_not_spin_the_view() {
    for (radius, height) in [(0.5, 8.0), (0.25, -1.0)] {
        let mut rig = Rig::new(DVec3::ZERO, (0.75, 0.0, -3.0));
        for frame in 0..300 {
            let (sin, cos) = libm::sincos(f64::from(frame) * 0.1);
            rig.scene.put(rig.target, (radius * sin, height, radius * cos));
            assert_eq!(rig.frame().yaw, 0.0);
        }
    }
}

#[test]
fn a_failed_lock_recentres_the_view_until_the_player_takes_it_back() {
    for interrupts in [false, true] {
        let mut rig = Rig::new((0.0, 0.0, 500.0), (0.0, 0.0, -4.0));
        let aim = &mut rig.scene.aim;
        (aim.lock, aim.player.facing, aim.player.pitch) =
            (AimcastLock::default(), DVec3::NEG_X.into(), -30.0);
        let idle = rig.frame();
        assert_eq!((idle.mode, idle.yaw, idle.pitch), (AIMCAST_STEER_IDLE, 0.0, -30.0));
        assert_eq!(rig.scene.press().flags, AIMCAST_REPORT_RECENTERING);
        assert_eq!(rig.frame().mode, AIMCAST_STEER_RECENTERING);
        // A pawn that turns with the camera is not chased.
        rig.scene.aim.player.facing = DVec3::NEG_Z.into();
        rig.scene.aim.player.stick.x = if interrupts { 1.0 } else { 0.0 };
        let end = rig.run(1.0);
        assert_eq!(end.mode, AIMCAST_STEER_IDLE);
        assert_close(end.yaw, if interrupts { -9.0 } else { -90.0 }, 0.5);
        assert!(interrupts || (end.pitch - 10.0).abs() < 0.5);
    }
}

#[test]
fn the_marker_sits_on_the_target_or_points_to_it_from_the_margin() {
    let scene = Scene::new();
    let target = scene.add(scene.giant_at((0.0, 0.0, 20.0)));
    let marker = |place: (f64, f64, f64), point| {
        scene.put(target, place);
        scene.aim.marker(&scene.world, target, point, 40.0).unwrap()
    };
    let pixels_per_unit = 540.0 * 3f64.sqrt() / 20.0;
    let head = marker((0.0, 0.0, 20.0), 1);
    assert_eq!((head.flags, DVec2::from(head.direction)), (AIMCAST_PROJECTION_ON_SCREEN, DVec2::Y));
    assert_close(head.pixel.y, 540.0 + 1.5 * pixels_per_unit, 1e-9);
    assert_close(marker((0.0, 0.0, 20.0), 0).radius, 2.0 * pixels_per_unit, 1e-9);

    for (place, flags) in [((-30.0, 0.0, 5.0), 0), ((-1.0, 0.0, -20.0), AIMCAST_PROJECTION_BEHIND)] {
        let arrow = marker(place, 0);
        assert!(arrow.flags == flags && DVec2::NEG_X.distance(arrow.direction.into()) < 1e-12);
        assert!(dvec2(40.0, 540.0).distance(arrow.pixel.into()) < 1e-9);
    }
    let at_the_eye = marker((0.0, 0.0, 0.0), 0);
    assert_eq!(at_the_eye.radius, dvec2(960.0, 540.0).length());
}

#[test]
fn steering_and_the_marker_take_the_anchor_of_a_man_who_holds_out_a_spear() {
    let mut rig = Rig::new((0.0, 0.0, 50.0), DVec3::ZERO);
    let world = &rig.scene.world;
    let body = part(world.capsule(DVec3::NEG_Y * 0.6, DVec3::Y * 0.6, 0.3).unwrap());
    let spear = part(world.capsule(DVec3::ZERO, DVec3::X * 3.0, 0.02).unwrap());
    let man = world.add(&Entity::of_parts(vec![body, spear], dvec3(2.0, 0.0, 6.0))).unwrap();
    for (flags, point, x) in
        [(AIMCAST_LOCK_STEADY_ANCHOR, AIMCAST_ANCHOR_POINT, 2.0), (0, AIMCAST_NO_LOCK_POINT, 3.36)]
    {
        rig.scene.aim.settings.flags = flags;
        rig.scene.aim.set(&rig.scene.world, man, point).unwrap();
        assert_close(rig.run(3.0).yaw, atan_degrees(x, 6.0), 1e-6);
        let marker = rig.scene.aim.marker(&rig.scene.world, man, point, 0.0).unwrap();
        assert_close(marker.position.x, x, 1e-9);
        assert_close(marker.pixel.x, 960.0, 1e-3);
    }
}
