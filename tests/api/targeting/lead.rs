//! Leading a shot.

use crate::scene::*;

const GRAVITY: DVec3 = dvec3(0.0, -10.0, 0.0);

fn shot(world: &World, speed: f64, gravity: DVec3, position: DVec3, velocity: DVec3) -> AimcastLeadDesc {
    let (gravity, target_position, target_velocity) = (gravity.into(), position.into(), velocity.into());
    AimcastLeadDesc { speed, gravity, target_position, target_velocity, ..world.lead_desc() }
}

fn both_arcs(world: &World, desc: AimcastLeadDesc) -> [AimcastLead; 2] {
    [AIMCAST_ARC_LOW, AIMCAST_ARC_HIGH].map(|arc| world.lead(&AimcastLeadDesc { arc, ..desc }).unwrap())
}

fn elevation(lead: AimcastLead) -> f64 {
    libm::asin(lead.direction.y).to_degrees()
}

#[test]
fn a_still_target_on_level_ground_has_the_textbook_arcs() {
    // The range is speed² sin(2 elevation) / gravity, which is at most 40 here.
    let world = World::new();
    let at = |range: f64| both_arcs(&world, shot(&world, 20.0, GRAVITY, DVec3::Z * range, DVec3::ZERO));
    let [low, high] = at(20.0);
    assert_close(elevation(low), 15.0, 1e-9);
    assert_close(elevation(high), 75.0, 1e-9);
    assert_close(low.time, 4.0 * libm::sin(15f64.to_radians()), 1e-9);
    at(40.0).into_iter().for_each(|lead| assert_close(elevation(lead), 45.0, 1e-4));
    assert_eq!(at(40.000001), [AimcastLead::default(); 2]);
}

#[test]
fn without_gravity_a_faster_target_is_met_only_as_it_comes() {
    let world = World::new();
    let times = |velocity: f64| {
        let leads = both_arcs(&world, shot(&world, 10.0, DVec3::ZERO, DVec3::Z * 60.0, DVec3::Z * velocity));
        leads.map(|lead| (lead.is_in_range == 1).then_some((lead.time * 1e9).round() / 1e9))
    };
    assert_eq!(times(4.0), [Some(10.0); 2]);
    assert_eq!(times(-10.0), [Some(3.0); 2]);
    assert_eq!(times(-20.0), [Some(2.0), Some(6.0)]);
    assert_eq!([times(10.0), times(20.0)], [[None; 2]; 2]);
}

#[test]
fn a_flight_may_not_outlast_its_limit_and_the_other_arc_does_not_stand_in() {
    let world = World::new();
    let desc = AimcastLeadDesc { max_time: 2.0, ..shot(&world, 20.0, GRAVITY, DVec3::Z * 20.0, DVec3::ZERO) };
    assert_eq!(both_arcs(&world, desc).map(|lead| lead.is_in_range), [1, 0]);
}

#[test]
fn a_target_at_the_muzzle_is_met_at_once_or_on_the_way_down() {
    let world = World::new();
    let [low, high] = both_arcs(&world, shot(&world, 20.0, GRAVITY, DVec3::ZERO, DVec3::ZERO));
    assert_eq!((low.is_in_range, low.time, DVec3::from(low.direction).length()), (1, 0.0, 1.0));
    assert_eq!(DVec3::from(high.direction), DVec3::Y);
    assert_close(high.time, 4.0, 1e-9);
}

#[test]
fn an_entity_is_met_where_its_velocity_takes_its_lock_point() {
    let scene = Scene::new();
    let entity = scene.add(scene.giant_at((0.0, 0.0, 30.0)));
    scene.world.move_at(entity, dvec3(0.0, 0.0, 30.0), DVec3::X * 4.0).unwrap();
    let desc = AimcastLeadDesc { entity, speed: 5.0, ..scene.world.lead_desc() };
    let middle = scene.world.lead(&desc).unwrap();
    assert!(DVec3::from(middle.point).abs_diff_eq(dvec3(40.0, 0.0, 30.0), 1e-9));
    assert_eq!(scene.world.lead(&AimcastLeadDesc { lock_point: 1, ..desc }).unwrap().point.y, 1.5);
}

#[test]
fn bad_input_is_refused_by_name() {
    let scene = Scene::new();
    let entity = scene.add(scene.giant_at((0.0, 0.0, 30.0)));
    let good = scene.world.lead_desc();
    let cases = [
        (AimcastLeadDesc { speed: 0.0, ..good }, "desc.speed"),
        (AimcastLeadDesc { arc: 2, ..good }, "desc.arc"),
        (AimcastLeadDesc { max_time: -1.0, ..good }, "desc.max_time"),
        (AimcastLeadDesc { gravity: DVec3::NAN.into(), ..good }, "desc.gravity.x"),
        (AimcastLeadDesc { target_velocity: DVec3::INFINITY.into(), ..good }, "desc.target_velocity.x"),
        (AimcastLeadDesc { entity, lock_point: 3, ..good }, "desc.lock_point is 3"),
    ];
    for (desc, words) in cases {
        assert_refused(scene.world.lead(&desc), AIMCAST_INVALID_ARGUMENT, words);
    }
    assert_refused(
        scene.world.lead(&AimcastLeadDesc { entity: 77, ..good }),
        AIMCAST_UNKNOWN_ID,
        "desc.entity",
    );
}

/// The plain version steps through time, and notes each step in which the target comes into reach or leaves it.
#[test]
fn the_arcs_are_the_first_and_the_last_meeting_that_stepping_finds() {
    const STEP: f64 = 0.01;
    let (world, mut rng) = (World::new(), Rng::new(3));
    let mut by_meetings = [0; 5];
    for round in 0..1500 {
        let unit = rng.pick(&[1.0, 100.0, 1e-3]);
        let (mut offset, mut velocity) = (rng.point(-60.0, 60.0), rng.direction() * rng.range(0.0, 50.0));
        let (speed, mut gravity) = (rng.range(5.0, 40.0), rng.direction() * rng.range(5.0, 20.0));
        if round % 3 == 0 {
            // A target that dives past the muzzle is met four times.
            (offset, velocity, gravity) =
                (offset * 0.1 + DVec3::Y * 30.0, velocity * 0.1 - DVec3::Y * 60.0, GRAVITY);
        }
        let (origin, inherited) = (rng.point(-1e3, 1e3), rng.point(-9.0, 9.0));
        let target = [origin + offset, velocity + inherited].map(|vector| vector * unit);
        let desc = AimcastLeadDesc {
            origin: (origin * unit).into(),
            inherited_velocity: (inherited * unit).into(),
            ..shot(&world, speed * unit, gravity * unit, target[0], target[1])
        };

        let is_in_reach = |t: f64| (offset + velocity * t - gravity * (0.5 * t * t)).length() <= speed * t;
        let steps = (0..4000).map(|step| f64::from(step) * STEP);
        let meetings: Vec<_> = steps.filter(|&t| is_in_reach(t) != is_in_reach(t + STEP)).collect();
        by_meetings[meetings.len()] += 1;
        for (lead, wanted) in both_arcs(&world, desc).into_iter().zip([meetings.first(), meetings.last()]) {
            assert_eq!(lead.is_in_range == 1, wanted.is_some());
            let Some(wanted) = wanted else { continue };
            let (t, launch) = (lead.time, DVec3::from(lead.direction) * speed + inherited);
            assert_close(t, wanted + STEP / 2.0, STEP / 2.0);
            let landing = (origin + launch * t + gravity * (0.5 * t * t)) * unit;
            assert!(landing.abs_diff_eq(target[0] + target[1] * t, 1e-9 * unit));
            assert!(landing.abs_diff_eq(lead.point.into(), 1e-9 * unit));
            assert!((launch * unit).abs_diff_eq(lead.velocity.into(), 1e-9 * unit));
        }
    }
    assert!([0, 2, 4].iter().all(|&count| by_meetings[count] > 100), "{by_meetings:?}");
}

#[test]
fn weak_gravity_and_extreme_sizes_lose_no_digits() {
    let world = World::new();
    for (gravity, size) in [(1e-300, 1.0), (1e-12, 1.0), (1e-3, 1e11), (1e-9, 1e-6)] {
        let desc = shot(
            &world,
            5.0 * size,
            DVec3::NEG_Y * gravity * 1e-6,
            DVec3::Z * 30.0 * size,
            DVec3::X * 4.0 * size,
        );
        assert_close(world.lead(&desc).unwrap().time, 10.0, 1e-11);
    }
}
