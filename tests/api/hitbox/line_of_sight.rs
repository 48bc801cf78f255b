//! Batches of lines of sight, held to single rays.

use aimcast_tools::*;
use glam::{DVec3, dvec3};

use super::scene_of;

fn line(start: DVec3, end: DVec3) -> AimcastLineOfSight {
    AimcastLineOfSight { from: start.into(), to: end.into(), viewer: 0, target: 0 }
}

#[test]
fn a_line_is_blocked_as_a_ray_that_ignores_its_viewer_and_target() {
    let (world, mut rng) = (World::new(), Rng::new(1));
    world.register_vanilla(1, "cobblestone_wall").unwrap();
    (0..60).for_each(|_| world.set_cell(rng.point(-6.0, 6.0).as_ivec3(), 1).unwrap());
    let mobs: Vec<_> = (0..40)
        .map(|_| rng.point(-6.0, 6.0))
        .map(|feet| (world.add(&Entity::upright(0.6, 1.8, feet)).unwrap(), feet + DVec3::Y * 1.6))
        .collect();
    let pairs = mobs.iter().flat_map(|a| mobs.iter().filter(move |&b| a != b).map(move |b| (*a, *b)));
    let lines: Vec<_> = pairs
        .map(|((viewer, from), (target, to))| AimcastLineOfSight { viewer, target, ..line(from, to) })
        .collect();

    for flags in [0, AIMCAST_FILTER_VANILLA_RULE] {
        let shared = AimcastFilter { flags, ignore: &mobs[0].0, ignore_count: 1, ..filter() };
        let results = world.lines_blocked(&lines, &shared).unwrap();
        for (line, &is_blocked) in lines.iter().zip(&results) {
            let ignore = [mobs[0].0, line.viewer, line.target];
            let own = AimcastFilter { ignore: ignore.as_ptr(), ignore_count: 3, ..shared };
            let offset = DVec3::from(line.to) - DVec3::from(line.from);
            assert_eq!(world.ray_cast_any(&ray(line.from, offset, offset.length()), &own), Ok(is_blocked));
        }
        let blocked = results.iter().filter(|&&is_blocked| is_blocked).count();
        assert!((200..lines.len() - 200).contains(&blocked), "{blocked} of {} are blocked", lines.len());
    }
}

#[test]
fn a_point_on_a_surface_is_seen_and_one_just_under_it_is_not() {
    let mut rng = Rng::new(2);
    for (host, up, metre) in [(AIMCAST_HOST_MINECRAFT, DVec3::Y, 1.0), (AIMCAST_HOST_UNREAL, DVec3::Z, 100.0)]
    {
        let world = scene_of(host, &[([0, -1, 0], "stone")]);
        for _ in 0..200 {
            let (eye, feet) = (rng.point(-9.0, 9.0) + up * 10.0, rng.point(0.0, 1.0) * (1.0 - up));
            let [eye, feet, buried] = [eye, feet, feet - up * 1e-5].map(|point| point * metre);
            let lines = [line(eye, feet), line(feet, eye), line(eye, buried)];
            assert_eq!(world.lines_blocked(&lines, &filter()), Ok(vec![false, false, true]));
        }
    }
}

#[test]
fn two_mobs_in_one_place_a_removed_viewer_and_a_full_ignore_list_are_ordinary() {
    let (world, eye) = (World::new(), DVec3::Y);
    let [viewer, target] = [0; 2].map(|_| world.add(&Entity::upright(0.6, 1.8, DVec3::ZERO)).unwrap());
    let lines = [line(eye, eye), AimcastLineOfSight { viewer, target, ..line(eye, eye + DVec3::X) }];
    let crowded = AimcastFilter { ignore: [0; 1024].as_ptr(), ignore_count: 1024, ..filter() };
    assert_eq!(world.lines_blocked(&lines, &crowded), Ok(vec![false, false]));
    world.remove(&[viewer]).unwrap();
    assert_eq!(world.lines_blocked(&lines, &filter()), Ok(vec![false, false]));
    assert_eq!(world.lines_blocked(&[], &filter()), Ok(Vec::new()));
}

#[test]
fn a_bad_line_is_refused_by_name() {
    let (world, good) = (World::new(), line(DVec3::ZERO, DVec3::X));
    let result = world.lines_blocked(&[good, line(DVec3::ZERO, dvec3(0.0, f64::NAN, 0.0))], &filter());
    assert_refused(result, AIMCAST_INVALID_ARGUMENT, "lines[1].to.y is NaN");
    let vanilla = AimcastFilter { flags: AIMCAST_FILTER_VANILLA_RULE, ..filter() };
    let result = world.lines_blocked(&[good, line(DVec3::ZERO, DVec3::X * 1e6)], &vanilla);
    assert_refused(result, AIMCAST_OVER_LIMIT, "lines[1].length");
}
