//! Pixel rays and projection, held to closed forms and to matrices built here.

use aimcast_tools::camera::{camera, looking, pixel_ray, project};
use aimcast_tools::*;
use glam::{DMat4, DQuat, DVec2, DVec3, DVec4, dvec2, dvec3};

const HOSTS: [u32; 4] = [AIMCAST_HOST_MINECRAFT, AIMCAST_HOST_UNITY, AIMCAST_HOST_UNREAL, AIMCAST_HOST_GLTF];
const DEPTHS: [u32; 3] =
    [AIMCAST_DEPTH_MINUS_ONE_TO_ONE, AIMCAST_DEPTH_ZERO_TO_ONE, AIMCAST_DEPTH_ONE_TO_ZERO];

#[track_caller]
fn assert_near(found: impl Into<DVec3>, wanted: DVec3) {
    let found = found.into();
    assert!(found.distance(wanted) < 1e-9, "{found} is not {wanted}");
}

fn direction(camera: &AimcastCamera, x: f64, y: f64) -> DVec3 {
    pixel_ray(camera, dvec2(x, y)).unwrap().direction.into()
}

fn tangent(degrees: f64) -> f64 {
    libm::tan(degrees.to_radians())
}

#[test]
fn each_host_has_its_own_corner_and_field_of_view() {
    let [minecraft, unity, unreal, gltf] = HOSTS.map(camera);
    let wide = 16.0 / 9.0;
    // Pixel (0, 0) is at the top left, except in Unity. Facing south in Minecraft, left is +x.
    assert_near(direction(&minecraft, 0.0, 0.0), dvec3(wide * tangent(35.0), tangent(35.0), 1.0).normalize());
    assert_near(direction(&unity, 0.0, 0.0), dvec3(-wide * tangent(30.0), -tangent(30.0), 1.0).normalize());
    assert_near(direction(&unreal, 0.0, 0.0), dvec3(1.0, -1.0, 1.0 / wide).normalize());
    assert_near(direction(&gltf, 0.0, 0.0), dvec3(-wide * tangent(37.5), tangent(37.5), -1.0).normalize());
}

#[test]
fn each_host_has_its_own_yaw_and_pitch() {
    let (sin, cos) = (0.5, 0.75f64.sqrt());
    let wanted = [dvec3(-cos, -sin, 0.0), dvec3(cos, -sin, 0.0), dvec3(0.0, cos, sin), dvec3(-cos, sin, 0.0)];
    for (host, wanted) in HOSTS.into_iter().zip(wanted) {
        let (world, mut camera) = (World::of_host(host), camera(host));
        world.set_angles(&mut camera, 90.0 + 720.0, 30.0, 0.0).unwrap();
        assert_near(direction(&camera, 960.0, 540.0), wanted);
    }
}

#[test]
fn a_positive_roll_tips_the_top_to_the_right() {
    let (world, mut camera) = (World::of_host(AIMCAST_HOST_UNREAL), camera(AIMCAST_HOST_UNREAL));
    world.set_angles(&mut camera, 0.0, 0.0, 90.0).unwrap();
    assert_near(camera.up, DVec3::Y);
}

#[test]
fn gltf_angles_are_euler_angles_in_the_order_y_x_z() {
    let (world, mut camera) = (World::of_host(AIMCAST_HOST_GLTF), camera(AIMCAST_HOST_GLTF));
    let [y, x, z] = [130.0, -25.0, 40.0];
    world.set_angles(&mut camera, y, x, -z).unwrap();
    let rotation = DQuat::from_euler(glam::EulerRot::YXZ, y.to_radians(), x.to_radians(), z.to_radians());
    assert_near(camera.forward, rotation * DVec3::NEG_Z);
    assert_near(camera.up, rotation * DVec3::Y);
}

#[test]
fn looking_straight_down_keeps_the_yaw() {
    let (world, mut camera) = (World::new(), camera(AIMCAST_HOST_MINECRAFT));
    world.set_angles(&mut camera, 90.0, 90.0, 0.0).unwrap();
    assert_near(direction(&camera, 960.0, 0.0), dvec3(-tangent(35.0), -1.0, 0.0).normalize());
}

#[test]
fn the_equal_angle_lens_turns_evenly() {
    let camera =
        AimcastCamera { lens: AIMCAST_LENS_EQUAL_ANGLE, fov: 108.0, ..looking(DVec3::ZERO, DVec3::Z) };
    assert_near(direction(&camera, 960.0 + 900.0, 540.0), DVec3::NEG_X);
    assert_near(direction(&camera, 960.0, 540.0 - 450.0), dvec3(0.0, 1.0, 1.0).normalize());
}

#[test]
fn a_ray_runs_from_the_near_plane_to_the_far_distance() {
    let camera = AimcastCamera { far_distance: 1000.0, ..camera(AIMCAST_HOST_UNREAL) };
    let ray = pixel_ray(&camera, dvec2(1920.0, 540.0)).unwrap();
    assert_near(ray.origin, dvec3(10.0, 10.0, 0.0));
    assert!((ray.max_distance - (1000.0 - 200f64.sqrt())).abs() < 1e-9);

    let short = AimcastCamera { far_distance: 12.0, ..camera };
    assert_refused(pixel_ray(&short, dvec2(1920.0, 540.0)), AIMCAST_INVALID_ARGUMENT, "camera.far_distance");
}

#[test]
fn a_point_behind_is_flagged_and_never_mirrored() {
    let camera = camera(AIMCAST_HOST_UNITY);
    let behind = project(&camera, dvec3(1.0, 0.0, -5.0)).unwrap();
    assert_eq!(behind.flags, AIMCAST_PROJECTION_BEHIND);
    assert_near(DVec2::from(behind.pixel).extend(behind.depth), dvec3(1920.0, 540.0, -5.0));
    assert_eq!(DVec2::from(project(&camera, DVec3::ZERO).unwrap().pixel), dvec2(960.0, 0.0));
    assert_eq!(project(&camera, dvec3(9.0, 0.0, 1.0)).unwrap().flags, 0);

    let flat = AimcastCamera { lens: AIMCAST_LENS_ORTHOGRAPHIC, ..camera };
    let seen = project(&flat, dvec3(1.0, 0.0, -5.0)).unwrap();
    assert!(seen.flags == 0 && (seen.pixel.x - 1068.0).abs() < 1e-9);
    let deep = AimcastCamera { near_distance: -10.0, ..flat };
    assert_eq!(project(&deep, dvec3(1.0, 0.0, -5.0)).unwrap().flags, AIMCAST_PROJECTION_ON_SCREEN);
}

fn random_camera(rng: &mut Rng) -> AimcastCamera {
    AimcastCamera {
        lens: rng.int(0, 3) as u32,
        flags: rng.int(0, 7) as u32,
        position: (rng.point(-50.0, 50.0) + rng.pick(&[0.0, 3e7])).into(),
        forward: (rng.direction() * rng.range(0.1, 9.0)).into(),
        up: (rng.direction() * rng.range(0.1, 9.0)).into(),
        fov: rng.range(20.0, 80.0),
        viewport_origin: dvec2(rng.range(0.0, 500.0), rng.range(0.0, 500.0)).into(),
        ..camera(AIMCAST_HOST_MINECRAFT)
    }
}

fn random_pixel(rng: &mut Rng, camera: &AimcastCamera) -> DVec2 {
    DVec2::from(camera.viewport_origin) + dvec2(rng.range(1.0, 1919.0), rng.range(1.0, 1079.0))
}

#[test]
fn a_point_on_a_pixels_ray_projects_to_that_pixel() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let camera = random_camera(&mut rng);
        let pixel = random_pixel(&mut rng, &camera);
        let ray = pixel_ray(&camera, pixel).unwrap();
        let seen = project(&camera, DVec3::from(ray.origin) + DVec3::from(ray.direction) * 40.0).unwrap();
        assert!(pixel.distance(seen.pixel.into()) < 1e-5, "{camera:?} {pixel} {seen:?}");
        assert_eq!(seen.flags, AIMCAST_PROJECTION_ON_SCREEN);
    }
}

/// A projection down -z, off centre by `shift`. `far` may be infinite under perspective.
fn projection(is_parallel: bool, shift: DVec2, depth: u32, near: f64, far: f64) -> DMat4 {
    let w = if is_parallel { DVec4::W } else { DVec4::NEG_Z };
    // 0 at the near plane and w at the far one.
    let rise = DVec4::new(0.0, 0.0, -1.0, -near) / if is_parallel { far - near } else { 1.0 - near / far };
    let z = [2.0 * rise - w, rise, w - rise][depth as usize];
    DMat4::from_cols(DVec4::X * 0.7 + w * shift.x, DVec4::Y * 1.3 + w * shift.y, z, w).transpose()
}

#[test]
fn a_matrix_gives_the_rays_that_it_would_draw() {
    let mut rng = Rng::new(2);
    for _ in 0..5000 {
        let (is_parallel, depth) = (rng.chance(0.3), rng.pick(&DEPTHS));
        let far = if is_parallel { 500.0 } else { rng.pick(&[500.0, f64::INFINITY]) };
        let lens = projection(is_parallel, rng.point(-0.5, 0.5).truncate(), depth, 0.25, far);
        // View bobbing moves the eye, and a mirror flips the handedness.
        let bob = DMat4::from_rotation_translation(rng.rotation(), rng.point(-0.2, 0.2));
        let mirror = DMat4::from_scale(dvec3(rng.pick(&[1.0, -1.0]), 1.0, 1.0));
        let matrix = lens * bob * mirror * rng.pick(&[1.0, 1e-3, 250.0]);
        let mut camera = random_camera(&mut rng);
        (camera.lens, camera.depth, camera.matrix) = (AIMCAST_LENS_MATRIX, depth, matrix.to_cols_array());
        camera.flags |= AIMCAST_CAMERA_FROM_NEAR_PLANE;

        let pixel = random_pixel(&mut rng, &camera);
        let ray = pixel_ray(&camera, pixel).unwrap();
        let y_sign = if camera.flags & AIMCAST_CAMERA_Y_DOWN == 0 { 1.0 } else { -1.0 };
        let wanted =
            ((pixel - DVec2::from(camera.viewport_origin)) / dvec2(960.0, 540.0) - 1.0) * dvec2(1.0, y_sign);
        let [start, later] = [0.0, 30.0].map(|distance| {
            let offset = DVec3::from(ray.origin) - DVec3::from(camera.position);
            matrix.project_point3(offset + DVec3::from(ray.direction) * distance)
        });
        assert!(start.distance(wanted.extend([-1.0, 0.0, 1.0][depth as usize])) < 1e-6, "{start} {wanted}");
        assert!(later.truncate().distance(wanted) < 1e-6);
        assert_eq!(later.z > start.z, depth != AIMCAST_DEPTH_ONE_TO_ZERO);

        let seen = project(&camera, DVec3::from(ray.origin) + DVec3::from(ray.direction) * 30.0).unwrap();
        assert!(pixel.distance(seen.pixel.into()) < 1e-4 && seen.flags == AIMCAST_PROJECTION_ON_SCREEN);
    }
}

#[test]
fn a_bobbing_matrix_casts_from_its_own_eye() {
    let view = DMat4::from_rotation_translation(DQuat::IDENTITY, dvec3(0.1, -0.05, 0.0));
    let matrix = projection(false, DVec2::ZERO, 0, 0.05, 512.0) * view;
    let camera = AimcastCamera { lens: AIMCAST_LENS_MATRIX, matrix: matrix.to_cols_array(), ..camera(0) };
    assert_near(pixel_ray(&camera, dvec2(3.0, 4.0)).unwrap().origin, dvec3(-0.1, 0.05, 0.0));
}

#[test]
fn a_bad_camera_is_refused_by_name() {
    type Spoil = fn(&mut AimcastCamera);
    let cases: [(Spoil, &str); 13] = [
        (|c| c.struct_size = 0, "camera.struct_size"),
        (|c| c.lens = 5, "camera.lens"),
        (|c| c.flags = 8, "camera.flags"),
        (|c| c.position.y = f64::NAN, "camera.position.y"),
        (|c| c.forward = DVec3::ZERO.into(), "camera.forward is zero"),
        (|c| c.up.x = f64::INFINITY, "camera.up.x"),
        (|c| c.up = c.forward, "camera.up is along"),
        (|c| c.fov = 180.0, "camera.fov"),
        (|c| c.viewport_size.y = 0.0, "camera.viewport_size.y"),
        (|c| c.far_distance = 0.1, "less than camera.near_distance"),
        (|c| (c.lens, c.ortho_height) = (AIMCAST_LENS_ORTHOGRAPHIC, -1.0), "camera.ortho_height"),
        (|c| (c.lens, c.matrix) = (AIMCAST_LENS_MATRIX, [0.0; 16]), "camera.matrix is singular"),
        (|c| (c.lens, c.matrix[7]) = (AIMCAST_LENS_MATRIX, f64::NAN), "camera.matrix[7]"),
    ];
    for (spoil, words) in cases {
        let mut camera = camera(AIMCAST_HOST_UNITY);
        spoil(&mut camera);
        assert_refused(pixel_ray(&camera, DVec2::ZERO), AIMCAST_INVALID_ARGUMENT, words);
    }
    assert_refused(pixel_ray(&camera(0), dvec2(0.0, f64::NAN)), AIMCAST_INVALID_ARGUMENT, "y is NaN");
    assert_refused(
        filled(|out, size| unsafe { aimcast_camera_init(out, size, 4) }),
        AIMCAST_INVALID_ARGUMENT,
        "host",
    );
}
