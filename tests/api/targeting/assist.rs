//! Aim assist.

use crate::scene::*;

pub fn assist(scene: &mut Scene, look_yaw: f64, movement: f64) -> AimcastAssist {
    (scene.aim.player.look_yaw, scene.aim.player.movement) = (look_yaw, movement);
    scene.aim.assist(&scene.world).unwrap()
}

/// Applies the assist to the view for a while, and returns the view's yaw and pitch.
pub fn play(scene: &mut Scene, look_speed: f64, movement: f64, seconds: f64) -> DVec2 {
    for _ in 0..scene.frames_in(seconds) {
        let turn = assist(scene, look_speed * scene.aim.player.dt, movement);
        let Aim { camera, player, .. } = &mut scene.aim;
        (player.yaw, player.pitch) = (player.yaw + turn.look_yaw, player.pitch + turn.look_pitch);
        player.favorite = turn.entity;
        scene.world.set_angles(camera, player.yaw, player.pitch, 0.0).unwrap();
    }
    dvec2(scene.aim.player.yaw, scene.aim.player.pitch)
}

/// A body, which is part 0, and a head. It has no lock points.
pub fn figure(scene: &Scene, feet: impl Into<DVec3>) -> Entity {
    let body = scene.world.capsule(DVec3::Y * 0.3, DVec3::Y * 1.25, 0.3).unwrap();
    let head = scene.world.sphere(DVec3::Y * 1.68, 0.13).unwrap();
    Entity::of_parts(vec![part(body), part(head)], feet.into())
}

/// What the crosshair is on.
pub fn shot(scene: &Scene) -> AimcastHit {
    let AimcastCamera { position, forward, .. } = scene.aim.camera;
    scene.world.ray_cast(&ray(position, forward, f64::INFINITY), &filter()).unwrap()
}

/// Whether a result has no target and passes the player's turn on.
fn is_unassisted(found: AimcastAssist, look_yaw: f64) -> bool {
    found == AimcastAssist { look_yaw, aim_direction: found.aim_direction, ..Default::default() }
        && (atan_degrees(found.aim_direction.x, found.aim_direction.z) - look_yaw).abs() < 1e-12
}

#[test]
fn the_zones_surround_the_silhouette_and_keep_their_size_on_screen() {
    for fov in [20.0, 60.0, 100.0] {
        let mut scene = Scene::new();
        scene.aim.camera.fov = fov;
        // Its left face is edge on to the camera, and `heights` of the viewport from the crosshair.
        let target =
            scene.add(Entity::new(scene.world.cuboid((2.0, 0.0, 0.0), (2.0, 1.0, 0.0)).unwrap(), DVec3::Z));
        let [on, inner, between, outer] = [-0.1, 0.009, 0.035, 0.061].map(|heights| {
            scene.put(target, (heights * 20.0 * libm::tan(fov.to_radians() / 2.0), 0.0, 10.0));
            assist(&mut scene, 0.1, 0.0)
        });
        assert_eq!([on.strength, inner.strength, on.slowdown], [1.0, 1.0, 0.4]);
        assert_close(between.strength, 0.5, 0.01);
        assert_close(between.look_yaw, 0.1 * (1.0 - 0.4 * between.strength) + between.pull_yaw, 1e-12);
        assert!(between.pull_yaw > 0.0 && between.entity == target);
        assert!(is_unassisted(outer, 0.1));
    }
}

#[test]
fn there_is_none_without_input_or_without_sight() {
    let mut scene = Scene::new();
    let target = scene.ball((0.6, 0.0, 10.0), 0.5);
    let idle = assist(&mut scene, 0.0, 0.0);
    let (aim_point, aim_direction) = (idle.aim_point, DVec3::Z.into());
    assert_eq!(
        idle,
        AimcastAssist { entity: target, strength: 1.0, aim_point, aim_direction, ..Default::default() }
    );
    assert!(assist(&mut scene, 0.0, 1.0).look_yaw > 0.0);
    scene.wall((0.0, 0.0, 5.0), (2.0, 2.0, 0.1));
    assert!(is_unassisted(assist(&mut scene, 0.1, 1.0), 0.1));
}

#[test]
fn the_pull_arrives_without_overshoot_in_every_host_and_at_any_rate() {
    let hosts = [
        (AIMCAST_HOST_MINECRAFT, dvec3(-0.5, 0.0, 10.0), 1.0),
        (AIMCAST_HOST_UNITY, dvec3(0.5, 0.0, 10.0), 1.0),
        (AIMCAST_HOST_UNREAL, dvec3(10.0, 0.5, 0.0), 100.0),
    ];
    let bearing = atan_degrees(0.5, 10.0);
    for (host, place, metre) in hosts {
        let [slow, fast] = RATES.map(|rate| {
            let mut scene = Scene::of_host(host);
            scene.aim.player.dt = 1.0 / rate;
            scene.ball(place * metre, 0.3 * metre);
            let early = play(&mut scene, 0.0, 1.0, 0.3).x;
            let late = play(&mut scene, 0.0, 1.0, 3.0).x;
            assert!(early > 1.0 && late <= bearing && late > bearing - 0.01);
            early
        });
        assert_close(slow, fast, 0.02);
    }
}

#[test]
fn the_pull_is_no_faster_than_its_limit() {
    let mut scene = Scene::new();
    scene.ball((3.0, 0.0, 10.0), 3.0);
    let height = (2.0 / 3f64.sqrt()).to_degrees();
    assert_close(assist(&mut scene, 0.0, 1.0).pull_yaw, 0.2 * height / 60.0, 1e-9);
}

#[test]
fn the_gentlest_turn_still_gets_away() {
    let mut scene = Scene::new();
    scene.ball((0.0, 0.0, 10.0), 0.3);
    let mut yaw = 0.0;
    for _ in 0..10 {
        let next = play(&mut scene, 2.0, 1.0, 1.0).x;
        assert!(next - yaw > 0.59);
        yaw = next;
    }
    assert_eq!(assist(&mut scene, 0.1, 1.0).entity, 0);
}

#[test]
fn aim_at_the_head_is_not_dragged_to_the_belly() {
    let mut scene = Scene::new();
    scene.add(Entity::upright(0.6, 1.8, dvec3(0.4, -1.6, 10.0)));
    let view = play(&mut scene, 0.0, 1.0, 2.0);
    assert_close(view.x, atan_degrees(0.4, 10.0), 0.01);
    assert_close(view.y, 0.0, 1e-9);
}

#[test]
fn the_pull_leads_to_the_part_that_shows() {
    let mut scene = Scene::new();
    scene.add(Entity::upright(0.6, 1.8, dvec3(0.0, -1.2, 10.0)));
    scene.wall((0.0, -1.0, 9.0), (3.0, 1.3, 0.1));
    assert!(play(&mut scene, 0.0, 1.0, 2.0).y < -atan_degrees(0.3, 8.9));
}

#[test]
fn the_pull_leads_to_the_nearest_lock_point_and_priorities_count_only_on_request() {
    let mut scene = Scene::new();
    scene.add(scene.giant_at((0.5, 1.0, 20.0)));
    assert_close(play(&mut scene, 0.0, 1.0, 4.0).y, atan_degrees(0.5, libm::hypot(0.5, 20.0)), 0.01);
    scene.aim.assist.priority_weight = 10.0;
    assert_close(play(&mut scene, 0.0, 1.0, 4.0).y, -atan_degrees(1.0, libm::hypot(0.5, 20.0)), 0.01);
    let preferred = scene.add(scene.ball_at((1.0, 0.5, 10.0), 0.3).with(|desc| desc.priority = 1.0));
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, preferred);
    scene.aim.assist.priority_weight = 0.0;
    assert_ne!(assist(&mut scene, 0.0, 1.0).entity, preferred);
}

/// The bodies are heaps of sticks, boxes and balls, and some stand behind posts and walls.
#[test]
fn a_crosshair_is_never_dragged_off_the_body_nor_without_lock_points_off_its_part() {
    let (mut rng, mut moved) = (Rng::new(11), 0);
    for _ in 0..150 {
        let mut scene = Scene::new();
        let world = &scene.world;
        let shapes = [0; 4].map(|_| match rng.below(3) {
            0 => world.capsule(rng.point(-1.0, 1.0), rng.point(-1.0, 1.0), rng.range(0.03, 0.3)),
            1 => world.cuboid(rng.point(-0.6, 0.6), rng.point(0.05, 0.5)),
            _ => world.sphere(rng.point(-0.6, 0.6), rng.range(0.1, 0.4)),
        });
        let points: Vec<_> = (0..rng.below(2)).map(|_| lock_point(rng.point(-1.0, 1.0), 0.0)).collect();
        let has_points = !points.is_empty();
        let body = Entity::of_parts(shapes.map(|shape| part(shape.unwrap())).into(), DVec3::Z * 12.0);
        let target = scene.add(body.points(points).turned(rng.rotation()));
        scene.wall(rng.point(-0.5, 0.5) + DVec3::Z * 8.0, rng.point(0.01, 0.3));
        let is_on_target = (0..50).any(|_| {
            let Aim { camera, player, .. } = &mut scene.aim;
            (player.yaw, player.pitch) = (rng.range(-5.0, 5.0), rng.range(-5.0, 5.0));
            scene.world.set_angles(camera, player.yaw, player.pitch, 0.0).unwrap();
            shot(&scene).entity == target
        });
        let first = shot(&scene);
        for _ in (0..20).filter(|_| is_on_target) {
            play(&mut scene, 0.0, 1.0, 1.0 / 60.0);
            let hit = shot(&scene);
            assert!(hit.entity == target && (has_points || hit.part == first.part));
        }
        moved += usize::from(DVec3::from(shot(&scene).point).distance(first.point.into()) > 0.02);
    }
    assert!(moved > 75, "{moved}");
}

#[test]
fn the_pull_on_a_slanted_body_leads_on_to_it_and_not_to_the_middle_of_its_bounds() {
    let mut scene = Scene::new();
    let pole = scene.world.capsule((-1.0, -1.0, 0.0), (1.0, 1.0, 0.0), 0.05).unwrap();
    let target = scene.add(Entity::new(pole, dvec3(-0.3, -0.8, 12.0)));
    play(&mut scene, 0.0, 1.0, 3.0);
    assert_eq!(shot(&scene).entity, target);
}
