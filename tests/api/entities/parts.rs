//! Parts' layers and switches, and bodies of many parts.

use aimcast_tools::entities::part_switch;
use aimcast_tools::hitbox::bounds;
use aimcast_tools::*;
use glam::{DQuat, DVec3};

use crate::{assert_near, look};

const MOVEMENT: u32 = 2;
const HEAD: DVec3 = DVec3::new(0.0, 1.6, 0.0);

/// A movement capsule on a layer of its own, around a head and a chest on the entity's.
fn soldier(world: &World) -> Entity {
    let capsule = world.capsule((0.0, 0.4, 0.0), (0.0, 1.5, 0.0), 0.4).unwrap();
    let (head, chest) = (world.sphere(HEAD, 0.125).unwrap(), world.sphere(DVec3::Y, 0.25).unwrap());
    Entity::of_parts(
        vec![AimcastPart { layers: MOVEMENT, ..part(capsule) }, part(head), part(chest)],
        DVec3::ZERO,
    )
}

/// The part at the head's height that each kind of query finds, which must agree.
#[track_caller]
fn part_seen(world: &World, layers: u32) -> Option<u32> {
    let (filter, shot) = (AimcastFilter { layers, ..filter() }, ray(HEAD - DVec3::Z * 2.0, DVec3::Z, 9.0));
    let crosshair = world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap();
    let first = |(hits, _): (Vec<AimcastHit>, bool)| hits.first().copied().unwrap_or_default();
    let parts = [
        world.ray_cast(&shot, &filter).unwrap(),
        world.ray_cast_batch(&[shot], &filter).unwrap()[0],
        world.sphere_cast(&shot, 0.1, &filter).unwrap(),
        world.crosshair_pick(&shot, &crosshair, &filter).unwrap(),
        first(world.ray_cast_all(&shot, &filter, 4).unwrap()),
        first(world.overlap_all(&bounds(HEAD - 0.1, HEAD + 0.1), &filter, 4).unwrap()),
    ]
    .map(|hit| (hit.kind == AIMCAST_HIT_ENTITY).then_some(hit.part));
    assert_eq!(parts, [parts[0]; 6]);
    assert_eq!(world.ray_cast_any(&shot, &filter).unwrap(), parts[0].is_some());
    parts[0]
}

#[test]
fn a_movement_capsule_does_not_hide_a_head() {
    let world = World::new();
    let entity = soldier(&world);
    let id = world.add(&entity).unwrap();
    assert_eq!(
        [1, MOVEMENT, 3, 4].map(|layers| part_seen(&world, layers)),
        [Some(1), Some(0), Some(0), None]
    );

    world.update(id, &entity.with(|desc| desc.layers = 4), AIMCAST_UPDATE_LAYERS).unwrap();
    assert_eq!([1, MOVEMENT, 4].map(|layers| part_seen(&world, layers)), [None, Some(0), Some(1)]);
    world.move_parts(&[part_switch(id, 0, AIMCAST_PART_MOVE_SET_LAYERS, 0)]).unwrap();
    assert_eq!([MOVEMENT, 4].map(|layers| part_seen(&world, layers)), [None, Some(0)]);
}

#[test]
fn a_part_that_is_switched_off_is_not_seen_until_it_is_switched_on() {
    let world = World::new();
    let mut entity = soldier(&world);
    entity.parts[0].flags = AIMCAST_PART_DISABLED;
    let id = world.add(&entity).unwrap();
    assert_eq!([MOVEMENT, u32::MAX].map(|layers| part_seen(&world, layers)), [None, Some(1)]);
    assert_near(world.entity(id).unwrap().bounds.min, (-0.25, 0.75, -0.25));

    world.move_parts(&[1, 2].map(|part| part_switch(id, part, AIMCAST_PART_MOVE_DISABLE, 0))).unwrap();
    assert_eq!(part_seen(&world, u32::MAX), None);
    assert_near(world.entity(id).unwrap().bounds.min, (-0.4, 0.0, -0.4));

    world.move_parts(&[part_move(id, 1, DVec3::ZERO, DQuat::IDENTITY)]).unwrap();
    assert_eq!(part_seen(&world, u32::MAX), None);
    world.move_parts(&[part_switch(id, 1, AIMCAST_PART_MOVE_ENABLE, 0)]).unwrap();
    assert_eq!(part_seen(&world, u32::MAX), Some(1));
}

#[test]
fn an_outline_has_only_the_parts_on_the_filters_layers() {
    let world = World::new();
    let cube = part(world.cuboid(DVec3::ZERO, DVec3::splat(0.5)).unwrap());
    let spear = AimcastPart { position: (DVec3::X * 3.0).into(), layers: 2, ..cube };
    world.add(&Entity::of_parts(vec![cube, spear], DVec3::ZERO)).unwrap();
    let hit = look(&world, DVec3::Z * -5.0, DVec3::Z);
    let edges = |layers| world.outline(&hit, &AimcastFilter { layers, ..filter() }).unwrap().len();
    assert_eq!([1, 2, 3].map(edges), [12, 12, 24]);
}

#[test]
fn contradictory_part_moves_are_refused() {
    let world = World::new();
    let id = world.add(&soldier(&world)).unwrap();
    for (flags, layers, words) in [
        (AIMCAST_PART_MOVE_ENABLE | AIMCAST_PART_MOVE_DISABLE, 0, "moves[1].flags asks both"),
        (0, 4, "moves[1].layers is 0x4, but flags lacks"),
        (16, 0, "moves[1].flags has unknown bits"),
    ] {
        let moves = [part_switch(id, 1, AIMCAST_PART_MOVE_DISABLE, 0), part_switch(id, 0, flags, layers)];
        assert_refused(world.move_parts(&moves), AIMCAST_INVALID_ARGUMENT, words);
        assert_eq!(part_seen(&world, 1), Some(1));
    }
}

#[test]
fn the_anchor_ignores_a_weapon_and_a_sway_but_stays_on_the_body() {
    let world = World::new();
    let torso = part(world.capsule((0.0, 0.9, 0.0), (0.0, 1.3, 0.0), 0.2).unwrap());
    let hammer = part(world.cuboid((1.2, 1.0, 0.0), DVec3::splat(0.3)).unwrap());
    let id = world.add(&Entity::of_parts(vec![hammer, torso], DVec3::X * 10.0)).unwrap();
    let anchor_after = |part, position: DVec3| {
        world.move_parts(&[part_move(id, part, position, DQuat::IDENTITY)]).unwrap();
        world.entity(id).unwrap().anchor
    };
    assert_near(anchor_after(0, DVec3::new(-1.0, 2.0, 1.0)), (10.0, 1.1, 0.0));
    assert_near(anchor_after(1, DVec3::new(0.1, 0.1, 0.1)), (10.0, 1.1, 0.0));
    assert_near(anchor_after(1, DVec3::Z * 2.0), (10.0, 1.1, 1.8));

    let zombie = world.add(&Entity::upright(0.6, 2.0, DVec3::Z)).unwrap();
    assert_near(world.entity(zombie).unwrap().anchor, (0.0, 1.0, 1.0));
}

#[test]
fn a_scale_that_is_uniform_up_to_rounding_is_taken_as_its_median() {
    let world = World::new();
    let ball = part(world.sphere(DVec3::X, 0.5).unwrap());
    let add = |scale: DVec3| {
        world.add(&Entity::of_parts(vec![AimcastPart { scale: scale.into(), ..ball }], DVec3::ZERO))
    };
    let id = add(DVec3::new(-1.99992, 2.0, 2.0000002)).unwrap();
    assert_eq!(world.entity(id).unwrap().bounds, bounds((-3.0, -1.0, -1.0), (-1.0, 1.0, 1.0)));
    assert_refused(add(DVec3::new(1.0, 1.01, 1.0)), AIMCAST_INVALID_ARGUMENT, "same size on each axis");
}

/// The plain version is a world with the same parts in entities of 20, which is too few for a tree.
#[test]
fn a_body_of_many_parts_answers_as_its_parts_do_in_small_bodies() {
    const SMALL: usize = 20;
    for position in [DVec3::ZERO, DVec3::splat(3e7)] {
        let (whole, split, mut rng) = (World::new(), World::new(), Rng::new(3));
        let shapes = [&whole, &split].map(|world| {
            [world.cuboid(DVec3::X, DVec3::splat(0.5)), world.capsule(DVec3::ZERO, DVec3::Y, 0.3)]
                .map(Result::unwrap)
        });
        assert_eq!(shapes[0], shapes[1]);
        let parts: Vec<_> = (0..300)
            .map(|_| AimcastPart {
                position: rng.point(-8.0, 8.0).round().into(),
                layers: rng.pick(&[0, 0, 2]),
                ..part(rng.pick(&shapes[0]))
            })
            .collect();
        let rotation = rng.rotation();
        let body = |parts: &[AimcastPart]| {
            Entity::of_parts(parts.to_vec(), position).turned(rotation).with(|desc| desc.pick_radius = 0.2)
        };
        let id = whole.add(&body(&parts)).unwrap();
        let ids = split.add_all(&parts.chunks(SMALL).map(body).collect::<Vec<_>>()).unwrap();
        let renumbered = |hit: AimcastHit| match ids.iter().position(|&id| id == hit.entity) {
            Some(chunk) => AimcastHit { entity: id, part: (chunk * SMALL) as u32 + hit.part, ..hit },
            None => hit,
        };

        let (crosshair, mut hits) = (whole.crosshair(AIMCAST_REACH_CREATIVE).unwrap(), 0);
        for _ in 0..1000 {
            let index = rng.below(parts.len());
            let flags = rng.pick(&[0, 0, AIMCAST_PART_MOVE_ENABLE, AIMCAST_PART_MOVE_DISABLE]);
            let pose = AimcastPartMove {
                flags,
                ..part_move(id, index as u32, rng.point(-9.0, 9.0), rng.rotation())
            };
            whole.move_parts(&[pose]).unwrap();
            let same = AimcastPartMove { entity: ids[index / SMALL], part: (index % SMALL) as u32, ..pose };
            split.move_parts(&[same]).unwrap();

            let (from, radius) = (position + rng.point(-12.0, 12.0), rng.pick(&[0.0, 0.7]));
            let (path, region) = (ray(from, rng.direction(), 30.0), bounds(from - 1.5, from + 1.5));
            let filter = AimcastFilter { layers: rng.pick(&[1, 2, 3]), ..filter() };
            let answers = |world: &World| {
                [
                    world.sphere_cast(&path, radius, &filter).unwrap(),
                    world.crosshair_pick(&path, &crosshair, &filter).unwrap(),
                    world.overlap_all(&region, &filter, 1).unwrap().0.pop().unwrap_or_default(),
                ]
            };
            let found = answers(&whole);
            assert_eq!(found, answers(&split).map(renumbered));
            hits += found.iter().filter(|hit| hit.kind == AIMCAST_HIT_ENTITY).count();
        }
        assert!(hits > 500, "only {hits} queries hit");
    }
}
