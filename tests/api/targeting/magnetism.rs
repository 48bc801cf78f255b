//! Bullet magnetism.

use glam::IVec3;

use crate::scene::*;

fn bend(scene: &mut Scene, direction: DVec3, range: f64) -> AimcastBend {
    scene.aim.bend(&scene.world, &ray(DVec3::ZERO, direction, range)).unwrap()
}

#[test]
fn a_near_miss_is_bent_just_on_to_the_target_and_a_hit_is_left_alone() {
    let mut scene = Scene::new();
    let target = scene.ball((0.0, 0.0, 30.0), 0.3);
    let edge = libm::asin(0.01).to_degrees();
    let at = |degrees: f64| dvec3(libm::sin(degrees.to_radians()), 0.0, libm::cos(degrees.to_radians()));

    let hit = bend(&mut scene, at(0.3), 99.0);
    assert_eq!((hit.entity, hit.angle, DVec3::from(hit.direction)), (target, 0.0, at(0.3)));
    for miss in [0.01, 0.5, 0.999] {
        let bent = bend(&mut scene, at(edge + miss), 99.0);
        assert!(bent.entity == target && bent.angle > miss && bent.angle <= (miss + 0.02).min(1.0));
    }
    let unbent = |direction: DVec3| AimcastBend { direction: direction.into(), ..Default::default() };
    assert_eq!(bend(&mut scene, at(edge + 1.001), 99.0), unbent(at(edge + 1.001)));
    assert_eq!(bend(&mut scene, at(1.0), 29.0), unbent(at(1.0)));
}

#[test]
fn whatever_stops_the_shot_is_cover() {
    let mut scene = Scene::new();
    let target = scene.ball((0.5, 0.5, 40.0), 0.3);
    assert_eq!(bend(&mut scene, DVec3::Z, 99.0).entity, target);

    // It is no target and does not block sight, but a ray hits it.
    let dummy = scene.add(scene.ball_at((0.0, 0.0, 20.0), 1.0).flags(0));
    assert_eq!(bend(&mut scene, DVec3::Z, 99.0).entity, 0);
    scene.world.remove(&[dummy]).unwrap();

    scene.world.register_vanilla(1, "glass").unwrap();
    scene.world.set_cell(IVec3::new(0, 0, 20), 1).unwrap();
    assert_eq!(bend(&mut scene, DVec3::Z, 99.0).entity, 0);
}

/// The plain version casts a fan of rays over the whole cone.
#[test]
fn a_bent_shot_always_hits_and_seldom_misses_what_a_fan_of_rays_finds() {
    let mut rng = Rng::new(5);
    let (mut reachable, mut bent) = (0, 0);
    for _ in 0..250 {
        let mut scene = Scene::new();
        let world = &scene.world;
        let shape = match rng.below(5) {
            0 => world.sphere(DVec3::ZERO, rng.range(0.05, 0.5)),
            1 => world.capsule(rng.point(-1.0, 1.0), rng.point(-1.0, 1.0), rng.range(0.02, 0.3)),
            2 => world.cuboid(DVec3::ZERO, rng.point(0.02, 0.6)),
            3 => world.hull(&[0; 5].map(|_| rng.point(-0.7, 0.7))),
            _ => world
                .mesh(&[0; 6].map(|_| rng.point(-0.9, 0.9).as_vec3().to_array()), &[[0, 1, 2], [3, 4, 5]]),
        };
        let position = rng.point(-0.7, 0.7) + DVec3::Z * 30.0;
        let target = scene.add(Entity::new(shape.unwrap(), position).turned(rng.rotation()));
        scene.wall(rng.point(-0.6, 0.6) + DVec3::Z * 20.0, rng.point(0.05, 0.7));

        let found = bend(&mut scene, DVec3::Z, 99.0);
        let hit =
            |direction: DVec3| scene.world.ray_cast(&ray(DVec3::ZERO, direction, 99.0), &filter()).unwrap();
        if found.entity != 0 {
            let again = hit(found.direction.into());
            assert_eq!((again.entity, again.part, again.point), (target, found.part, found.point));
            assert!(found.angle <= 1.0 && DVec3::from(found.direction).z >= libm::cos(1f64.to_radians()));
        }
        let fan = (0..225).map(|index| dvec2(f64::from(index % 15 - 7), f64::from(index / 15 - 7)) / 7.0);
        let mut fan = fan.filter(|offset| offset.length() <= 1.0);
        if fan.any(|offset| hit((offset * 1f64.to_radians()).extend(1.0)).entity == target) {
            (reachable, bent) = (reachable + 1, bent + usize::from(found.entity == target));
        }
    }
    assert!(reachable > 100 && bent * 100 >= reachable * 97, "{bent} of {reachable}");
}

#[test]
fn bad_input_is_refused_by_name() {
    let mut scene = Scene::new();
    let (world, aim) = (&scene.world, &mut scene.aim);
    assert_refused(
        aim.bend(world, &ray(DVec3::ZERO, DVec3::ZERO, 9.0)),
        AIMCAST_INVALID_ARGUMENT,
        "ray.direction",
    );
    aim.assist.bend_angle = 46.0;
    assert_refused(
        aim.bend(world, &ray(DVec3::ZERO, DVec3::Z, 9.0)),
        AIMCAST_INVALID_ARGUMENT,
        "settings.bend_angle",
    );
}
