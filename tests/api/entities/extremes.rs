//! Crowds that a tree finds hard, on a small stack.

use glam::{DQuat, DVec3};

use crate::{cube, look};
use aimcast_tools::*;

fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(128 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_hundred_thousand_on_one_spot_can_come_move_and_go() {
    on_a_small_stack(|| {
        let world = World::new();
        let pile: Vec<_> = (0..100_000).map(|index| cube(DVec3::Y).user_data(100_000 - index)).collect();
        // The second call is too small to be worth a new tree, so it is seated one by one.
        let ids = [world.add_all(&pile[..70_000]).unwrap(), world.add_all(&pile[70_000..]).unwrap()].concat();
        let hits = world.ray_cast_batch(&[ray(DVec3::ZERO, DVec3::Y, 5.0); 2], &filter()).unwrap();
        assert_eq!((hits[1].user_data, hits[1].distance), (1, 1.0));
        let moves: Vec<_> = ids.iter().map(|&id| entity_move(id, DVec3::Y * 9e12, DQuat::IDENTITY)).collect();
        world.move_all(&moves).unwrap();
        world.remove(&ids[1..]).unwrap();
        let hit = look(&world, DVec3::ZERO, DVec3::Y);
        assert_eq!((hit.entity, hit.distance), (ids[0], 9e12));
    });
}

#[test]
fn entities_of_every_size_at_every_distance_are_found() {
    on_a_small_stack(|| {
        let (world, mut rng) = (World::new(), Rng::new(1));
        let mut place = || rng.direction() * (1u64 << rng.below(43)) as f64;
        let vast =
            AimcastPart { scale: DVec3::splat(1e6).into(), ..part(world.sphere(DVec3::ZERO, 1e13).unwrap()) };
        let sky = Entity::of_parts(vec![vast], DVec3::ZERO).with(|desc| desc.layers = 2);
        let skies = world.add_all(&vec![sky; 20]).unwrap();
        let ids: Vec<_> = (0..2000)
            .map(|index| world.add(&Entity::upright(f64::from(index % 3), 0.0, place())).unwrap())
            .collect();
        let small = AimcastFilter { layers: 1, ..filter() };
        for share in [1, 7, 300, 2000, 2] {
            let moves: Vec<_> = ids
                .iter()
                .chain(&skies)
                .step_by(share)
                .map(|&id| entity_move(id, place(), DQuat::IDENTITY))
                .collect();
            world.move_all(&moves).unwrap();
            for &id in ids.iter().step_by(13) {
                let above = DVec3::from(world.entity(id).unwrap().position) + DVec3::Y;
                let (hits, _) = world.ray_cast_all(&ray(above, DVec3::NEG_Y, 2.0), &small, 256).unwrap();
                assert!(hits.iter().any(|hit| hit.entity == id), "nothing is below {above}");
            }
        }
        assert_eq!(look(&world, DVec3::splat(1e13), DVec3::X).flags, AIMCAST_HIT_FLAG_INSIDE);
    });
}
