//! Ties and the inclusive distance among entities, on whole and half coordinates in metres and in centimetres.

use aimcast_tools::*;
use glam::{DVec3, dvec3};

fn half_steps(rng: &mut Rng, most: i32) -> DVec3 {
    DVec3::ZERO.map(|_| f64::from(rng.int(-2 * most, 2 * most)) * 0.5)
}

/// Shapes of every kind that crowd a small lattice. Each stands twice in one place, so every hit is a tie.
fn crowded_world(rng: &mut Rng, unit: f64) -> World {
    let world = World::new();
    let corners = [dvec3(-1.0, 0.0, -1.0), dvec3(1.0, 0.0, -1.0), dvec3(0.0, 0.0, 1.5), dvec3(0.0, 1.0, 0.0)]
        .map(|corner| corner * unit);
    let shapes = [
        world.sphere(DVec3::ZERO, unit),
        world.capsule(corners[0], corners[rng.pick(&[1, 3])], 0.5 * unit),
        world.cuboid(DVec3::ZERO, DVec3::splat(unit)),
        world.hull(&corners),
        world.mesh(&corners.map(|corner| corner.as_vec3().to_array()), &[[0, 1, 2], [0, 3, 1], [1, 3, 2]]),
    ]
    .map(Result::unwrap);
    for kind in (0..6).cycle().take(12) {
        let position = half_steps(rng, 4) * unit;
        let entity = shapes.get(kind).map_or_else(
            || Entity::upright(unit, 2.0 * unit, position),
            |&shape| Entity::new(shape, position),
        );
        for _ in 0..2 {
            world.add(&entity.clone().user_data(rng.below(4) as u64)).unwrap();
        }
    }
    world
}

#[test]
fn the_nearest_hit_is_the_first_of_all_and_lies_within_its_own_distance() {
    let (mut rng, mut hits) = (Rng::new(1), 0);
    for unit in [1.0, 100.0].repeat(10) {
        let world = crowded_world(&mut rng, unit);
        for _ in 0..1500 {
            let origin = half_steps(&mut rng, 7) * unit;
            let way = half_steps(&mut rng, 4) * unit - origin;
            let way = way * rng.pick(&[DVec3::ONE, DVec3::ONE, DVec3::X, dvec3(1.0, 0.0, 1.0)]);
            if way == DVec3::ZERO {
                continue;
            }
            let radius = rng.pick(&[0.0, 0.5, 1.0]) * unit;
            let filter = AimcastFilter { flags: rng.pick(&[0, AIMCAST_FILTER_SKIP_INSIDE]), ..filter() };
            let nearest = |reach| world.sphere_cast(&ray(origin, way, reach), radius, &filter).unwrap();
            let first = nearest(f64::INFINITY);
            let all = world.sphere_cast_all(&ray(origin, way, f64::INFINITY), radius, &filter, 24).unwrap().0;
            assert_eq!(all.first().copied().unwrap_or_default(), first, "{origin} {way} {radius}");
            assert!(all.is_sorted_by_key(|hit| (hit.distance, hit.user_data, hit.entity)));
            if first.kind == AIMCAST_HIT_ENTITY {
                assert_eq!(nearest(first.distance), first, "{origin} {way} {radius}");
                assert!(
                    first.distance == 0.0 || nearest(first.distance.next_down()).kind == AIMCAST_HIT_NONE
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 10_000, "only {hits} casts hit");
}

#[test]
fn a_sphere_over_the_border_of_a_face_touches_it_at_its_own_distance() {
    let world = World::new();
    let cube = world.cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
    world.add_all(&[2, 1].map(|user_data| Entity::new(cube, DVec3::ZERO).user_data(user_data))).unwrap();
    let sweep = |reach| {
        world.sphere_cast(&ray(dvec3(5.5, 1.0, -3.5), dvec3(-5.5, 0.0, 4.0), reach), 0.5, &filter()).unwrap()
    };
    let hit = sweep(f64::INFINITY);
    assert_eq!((hit.user_data, sweep(hit.distance)), (1, hit));
}
