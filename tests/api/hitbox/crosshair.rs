//! The crosshair: reaches, pick radii, the viewer, and the placement face.

use glam::DQuat;

use super::*;

const EYE: DVec3 = dvec3(0.0, 0.5, 0.5);

fn east() -> AimcastRay {
    ray(EYE, DVec3::X, f64::INFINITY)
}

/// A box 1 across whose west face is `distance` east of the eye.
fn mob(distance: f64) -> Entity {
    Entity::upright(1.0, 1.0, dvec3(distance + 0.5, 0.0, 0.5))
}

fn pick(world: &World, ray: &AimcastRay, reach: u32) -> AimcastHit {
    world.crosshair_pick(ray, &world.crosshair(reach).unwrap(), &filter()).unwrap()
}

fn survival(world: &World) -> AimcastHit {
    pick(world, &east(), AIMCAST_REACH_SURVIVAL)
}

#[test]
fn blocks_must_be_strictly_within_reach() {
    let world = scene(&[([5, 0, 0], "stone")]);
    let from = |x: f64, reach| pick(&world, &ray([x, 0.5, 0.5], DVec3::X, f64::INFINITY), reach).kind;
    assert_eq!(from(0.51, AIMCAST_REACH_SURVIVAL), AIMCAST_HIT_BLOCK);
    assert_eq!(from(0.5, AIMCAST_REACH_SURVIVAL), AIMCAST_HIT_NONE);
    assert_eq!(from(0.01, AIMCAST_REACH_CREATIVE), AIMCAST_HIT_BLOCK);
    assert_eq!(from(0.0, AIMCAST_REACH_CREATIVE), AIMCAST_HIT_NONE);
}

#[test]
fn an_entity_out_of_reach_still_hides_the_block_behind_it() {
    let world = scene(&[([4, 0, 0], "stone")]);
    let id = world.add(&mob(3.5)).unwrap();
    let miss = survival(&world);
    assert_eq!((miss.kind, miss.entity, miss.distance), (AIMCAST_HIT_NONE, 0, 3.5));
    assert_eq!((miss.point.into(), miss.cell.into()), (dvec3(3.5, 0.5, 0.5), IVec3::new(3, 0, 0)));
    assert_eq!(pick(&world, &east(), AIMCAST_REACH_CREATIVE).entity, id);
}

#[test]
fn a_miss_in_the_open_is_at_the_longer_reach_or_the_rays_end() {
    let world = World::new();
    let miss = pick(&world, &ray(EYE, DVec3::NEG_X, f64::INFINITY), AIMCAST_REACH_SURVIVAL);
    assert_eq!((miss.point.into(), miss.cell.into()), (dvec3(-4.5, 0.5, 0.5), IVec3::new(-5, 0, 0)));
    world.add(&mob(2.5)).unwrap();
    let miss = pick(&world, &ray(EYE, DVec3::X, 2.0), AIMCAST_REACH_SURVIVAL);
    assert_eq!((miss.kind, miss.distance), (AIMCAST_HIT_NONE, 2.0));
}

#[test]
fn a_block_beats_an_entity_at_the_same_distance() {
    let world = scene(&[([2, 0, 0], "stone")]);
    world.add(&mob(2.0)).unwrap();
    let crosshair = AimcastCrosshair { block_reach: 4.0, ..world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap() };
    assert_eq!(world.crosshair_pick(&east(), &crosshair, &filter()).unwrap().kind, AIMCAST_HIT_BLOCK);
}

#[test]
fn items_and_spectators_are_passed_through() {
    let world = World::new();
    world.add(&mob(0.5).flags(AIMCAST_ENTITY_TARGETABLE)).unwrap();
    world.add(&mob(1.0).flags(AIMCAST_ENTITY_PICKABLE | AIMCAST_ENTITY_DISABLED)).unwrap();
    let behind = world.add(&mob(2.0)).unwrap();
    assert_eq!(survival(&world).entity, behind);
}

#[test]
fn a_pick_radius_grows_a_box_with_square_corners() {
    // The ray passes 0.9 from the fireball on two axes, which is 1.27 from its edge.
    let world = World::new();
    let fireball = Entity::upright(1.0, 1.0, dvec3(3.5, 1.4, 1.9)).with(|desc| desc.pick_radius = 1.0);
    let id = world.add(&fireball).unwrap();
    let hit = survival(&world);
    assert_eq!((hit.entity, hit.distance, hit.normal.into()), (id, 2.0, DVec3::NEG_X));
    assert_eq!(world.ray_cast(&east(), &filter()).unwrap().kind, AIMCAST_HIT_NONE);
}

#[test]
fn a_pick_radius_turns_with_its_box_and_is_not_scaled() {
    let world = World::new();
    let mut entity =
        Entity::new(world.cuboid(DVec3::ZERO, DVec3::splat(0.25)).unwrap(), EYE + DVec3::X * 3.0);
    entity.parts[0].scale = dvec3(-2.0, 1.0, 2.0).into();
    let eighth = DQuat::from_rotation_y(std::f64::consts::FRAC_PI_4);
    world.add(&entity.turned(eighth).with(|desc| desc.pick_radius = 0.5)).unwrap();
    assert_close(survival(&world).distance, 3.0 - std::f64::consts::SQRT_2);
}

#[test]
fn a_pick_radius_rounds_other_shapes() {
    let world = World::new();
    let ball = Entity::new(world.sphere(DVec3::ZERO, 0.25).unwrap(), EYE + dvec3(2.0, 0.6, 0.0));
    world.add(&ball.with(|desc| desc.pick_radius = 0.75)).unwrap();
    let hit = survival(&world);
    assert_close(hit.distance, 1.2);
    assert_close(DVec3::from(hit.point).distance(dvec3(1.2, 0.5, 0.5)), 0.0);
}

#[test]
fn a_box_that_holds_the_eye_wins_unless_it_opts_out() {
    let world = scene(&[([0, 0, 0], "stone")]);
    let around = world.add(&mob(-0.5)).unwrap();
    let hit = survival(&world);
    assert_eq!((hit.entity, hit.distance, hit.point.into()), (around, 0.0, EYE));
    assert_eq!(hit.flags, AIMCAST_HIT_FLAG_INSIDE);

    world.remove(&[around]).unwrap();
    world.add(&mob(-0.5).flags(AIMCAST_ENTITY_PICKABLE | AIMCAST_ENTITY_NO_PICK_FROM_INSIDE)).unwrap();
    let hit = survival(&world);
    assert_eq!(hit.kind, AIMCAST_HIT_BLOCK);
    assert_close(hit.distance, 0.0045);
}

#[test]
fn a_box_holds_an_eye_on_its_lower_faces_only() {
    let world = World::new();
    let id = world.add(&mob(0.0)).unwrap();
    let toward_west =
        |x: f64| pick(&world, &ray([x, 0.5, 0.5], DVec3::NEG_X, 9.0), AIMCAST_REACH_SURVIVAL).entity;
    assert_eq!([0.0, 1.0, 1.001].map(toward_west), [id, 0, id]);
}

#[test]
fn the_viewer_is_left_out_and_so_is_its_vehicle_unless_it_holds_the_eye() {
    let world = World::new();
    let riding = |entity: Entity| world.add(&entity.with(|desc| desc.group = 7)).unwrap();
    let (viewer, horse) = (riding(mob(-0.5)), riding(mob(0.5)));
    let stranger = world.add(&mob(2.0)).unwrap();
    let crosshair = AimcastCrosshair { viewer, ..world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap() };
    let picked = |filter: &AimcastFilter| world.crosshair_pick(&east(), &crosshair, filter).unwrap().entity;
    assert_eq!(picked(&filter()), stranger);

    world.move_to(horse, dvec3(0.0, 0.0, 0.5), DQuat::IDENTITY).unwrap();
    assert_eq!(picked(&filter()), horse);
    assert_eq!(picked(&AimcastFilter { ignore_group: 7, ..filter() }), stranger);
}

#[test]
fn a_viewer_with_no_group_has_no_vehicle() {
    let world = World::new();
    let (viewer, other) = (world.add(&mob(-0.5)).unwrap(), world.add(&mob(1.0)).unwrap());
    let crosshair = AimcastCrosshair { viewer, ..world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap() };
    assert_eq!(world.crosshair_pick(&east(), &crosshair, &filter()).unwrap().entity, other);
}

#[test]
fn the_dragon_is_picked_by_its_parts() {
    let world = World::new();
    world.add(&Entity::dragon(DVec3::ZERO)).unwrap();
    let hit = pick(&world, &ray([0.0, 5.0, 0.0], DVec3::NEG_Y, 9.0), AIMCAST_REACH_SURVIVAL);
    assert_eq!((hit.part, hit.distance), (2, 2.0));
}

#[test]
fn the_vanilla_rule_is_the_default_and_the_nearest_rule_a_choice() {
    let world = scene(&[([2, -1, 0], "oak_fence")]);
    let over = ray([0.0, 0.25, 0.5], DVec3::X, 9.0);
    let kind = |flags| {
        let crosshair = AimcastCrosshair { flags, ..world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap() };
        world.crosshair_pick(&over, &crosshair, &by_shape(COLLISION)).unwrap().kind
    };
    assert_eq!([0, AIMCAST_CROSSHAIR_NEAREST_RULE].map(kind), [AIMCAST_HIT_NONE, AIMCAST_HIT_BLOCK]);
}

#[test]
fn the_interaction_shape_turns_a_hit_inside_a_composter_or_hopper_into_its_top() {
    // In through the open top, and onto the inside of the east wall at x = 14/16.
    let into = ray([0.25, 1.25, 0.5], [0.625, -0.5, 0.0], 9.0);
    for state in ["composter", "hopper", "cauldron"] {
        let hit = pick(&lone(state), &into, AIMCAST_REACH_SURVIVAL);
        assert_eq!((hit.face, hit.normal.into()), (AIMCAST_FACE_UP, DVec3::NEG_X), "{state}");
        assert_close(DVec3::from(hit.point).distance(dvec3(0.875, 0.75, 0.5)), 0.0);
    }
    assert_eq!(pick(&lone("oak_stairs[facing=east]"), &into, AIMCAST_REACH_SURVIVAL).face, AIMCAST_FACE_UP);
    let from_outside = ray([-1.0, 0.9, 0.5], DVec3::X, 9.0);
    assert_eq!(pick(&lone("composter"), &from_outside, AIMCAST_REACH_SURVIVAL).face, AIMCAST_FACE_WEST);
}

#[test]
fn reaches_are_in_the_worlds_units_even_with_no_crosshair() {
    let world = scene_of(AIMCAST_HOST_UNREAL, &[([0, 4, 0], "stone")]);
    let creative = world.crosshair(AIMCAST_REACH_CREATIVE).unwrap();
    assert_eq!((creative.block_reach, creative.entity_reach), (500.0, 500.0));
    let from = |z: f64| -> AimcastHit {
        let (up, none) = (ray([50.0, 50.0, z], DVec3::Z, f64::INFINITY), std::ptr::null());
        filled(|hit, size| unsafe { aimcast_crosshair_pick(world.handle(), &up, none, &filter(), hit, size) })
            .unwrap()
    };
    assert_eq!((from(0.0).kind, from(0.0).face), (AIMCAST_HIT_BLOCK, AIMCAST_FACE_DOWN));
    assert_close(from(0.0).distance, 400.0);
    assert_eq!((from(-60.0).kind, from(-60.0).cell.into()), (AIMCAST_HIT_NONE, IVec3::new(0, 3, 0)));
}

#[test]
fn among_a_crowd_it_picks_what_trying_every_grown_box_would() {
    let mut rng = Rng::new(3);
    let (world, grown) = (World::new(), World::new());
    for user_data in 1..200 {
        let (position, rotation, half) = (rng.point(-9.0, 9.0), rng.rotation(), rng.point(0.1, 0.6));
        let radius = rng.pick(&[0.0, 0.3, 1.0]);
        let boxed = |world: &World, half| {
            Entity::new(world.cuboid(DVec3::ZERO, half).unwrap(), position)
                .turned(rotation)
                .user_data(user_data)
        };
        world.add(&boxed(&world, half).with(|desc| desc.pick_radius = radius)).unwrap();
        grown.add(&boxed(&grown, half + radius)).unwrap();
    }
    let mut hits = 0;
    for _ in 0..5000 {
        let look = ray(rng.point(-9.0, 9.0), rng.direction(), 5.0);
        let (hit, wanted) =
            (pick(&world, &look, AIMCAST_REACH_CREATIVE), grown.ray_cast(&look, &filter()).unwrap());
        assert_eq!((hit.user_data, hit.flags), (wanted.user_data, wanted.flags), "{look:?}");
        assert_close(hit.distance, if wanted.user_data == 0 { 5.0 } else { wanted.distance });
        hits += usize::from(hit.user_data != 0);
    }
    assert!((1000..4900).contains(&hits), "{hits}");
}
