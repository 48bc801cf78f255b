//! Aim assist, magnetism and touch picking measure from the part of a target that shows.

use crate::assist::{assist, figure, shot};
use crate::scene::*;

const MIDDLE: DVec2 = dvec2(960.0, 540.0);

/// The pixels that a unit covers one unit ahead of the default camera.
const FOCAL_LENGTH: f64 = 540.0 * 1.732_050_807_568_877_2;

/// A slab of one of two sizes, 10 m ahead, whose middle is covered by a wall, a post or a corner half way there. Returns
/// the walls, and the pixels from the middle of the screen to their nearest edge.
fn covered_slab(scene: &Scene, rng: &mut Rng) -> (AimcastEntity, [(DVec3, DVec3); 1], f64) {
    let half = rng.pick(&[0.5, 30.0]);
    let slab = Entity::new(scene.world.cuboid(DVec3::ZERO, (half, half, 0.0)).unwrap(), DVec3::Z * 10.0);
    let mut edges = [0; 4].map(|_| if rng.chance(0.5) { rng.range(0.005, 0.2) } else { 9.0 });
    edges[rng.below(4)] = rng.range(0.005, 0.2);
    let (low, high) = (dvec3(-edges[0], -edges[1], 5.0), dvec3(edges[2], edges[3], 5.0));
    let nearest = edges.into_iter().fold(f64::INFINITY, f64::min);
    let slab = scene.add(slab.with(|desc| desc.layers = 2));
    (slab, [(low.midpoint(high), (high - low) / 2.0)], nearest / 5.0 * FOCAL_LENGTH)
}

/// What the three queries give at the middle of the screen.
type Answers = (AimcastAssist, AimcastBend, AimcastTouch);

fn prepared() -> Scene {
    let mut scene = Scene::new();
    (scene.aim.filter.layers, scene.aim.assist.bend_angle, scene.aim.player.movement) = (2, 3.7, 1.0);
    scene
}

fn ask(aim: &mut Aim, world: &World) -> Answers {
    let bend = aim.bend(world, &ray(DVec3::ZERO, DVec3::Z, 99.0)).unwrap();
    (aim.assist(world).unwrap(), bend, aim.touch(world, MIDDLE, 60.0).unwrap())
}

#[test]
fn the_gap_is_that_to_the_nearest_edge_of_the_cover() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let mut scene = prepared();
        let (slab, [(center, half)], pixels) = covered_slab(&scene, &mut rng);
        scene.wall(center, half);
        let (assist, bend, touch) = ask(&mut scene.aim, &scene.world);
        assert_eq!([assist.entity, bend.entity, touch.entity], [slab; 3]);
        for point in [assist.aim_point, bend.point, touch.point].map(DVec3::from) {
            assert_eq!(scene.world.ray_cast(&ray(DVec3::ZERO, point, 99.0), &filter()).unwrap().entity, slab);
            assert_close(
                point.truncate().length() / 10.0 * FOCAL_LENGTH,
                1.02 * pixels + 0.5,
                0.02 * pixels + 0.5,
            );
        }
        assert_close(touch.pixel_distance, pixels, 0.04 * pixels + 1.0);
        assert_eq!(touch.is_exact, 0);
    }
}

#[test]
fn a_host_that_traces_at_once_or_late_gets_what_built_in_sight_does() {
    let mut rng = Rng::new(2);
    for _ in 0..40 {
        let (mut built_in, mut hosted, level) = (prepared(), prepared(), Scene::new());
        covered_slab(&hosted, &mut rng.clone());
        let (_, [(center, half)], _) = covered_slab(&built_in, &mut rng);
        built_in.wall(center, half);
        level.wall(center, half);
        let (wanted, world) = (ask(&mut built_in.aim, &built_in.world), &hosted.world);

        let (aim, is_clear) = (&mut hosted.aim, |request: &AimcastSightRequest| level.is_clear(request));
        aim.sight = host_sight(0.0);
        let at_once = (
            aim.answered(is_clear, |aim| aim.assist(world)).unwrap(),
            aim.answered(is_clear, |aim| aim.bend(world, &ray(DVec3::ZERO, DVec3::Z, 99.0))).unwrap(),
            aim.answered(is_clear, |aim| aim.touch(world, MIDDLE, 60.0)).unwrap(),
        );
        assert_eq!(at_once, wanted);

        aim.sight = host_sight(0.5);
        let late = (0..60).map(|frame| {
            aim.sight.as_mut().unwrap().time = f64::from(frame) / 60.0;
            let answers = ask(aim, world);
            for request in aim.requests(32).unwrap().0 {
                aim.answer(request.ticket, is_clear(&request)).unwrap();
            }
            answers
        });
        assert_eq!(late.last(), Some(wanted));
    }
}

#[test]
fn a_target_in_the_open_costs_one_trace_and_a_pull_along_its_body_two_more() {
    let (default, shooter) = (AIMCAST_PRESET_DEFAULT, AIMCAST_PRESET_SHOOTER);
    for (preset, x, more) in [(shooter, 0.1, 0), (shooter, 0.4, 0), (default, 0.4, 0), (default, 0.1, 2)] {
        let mut scene = Scene::new();
        let target = scene.add(figure(&scene, (x, -1.0, 10.0)));
        (scene.aim.assist, scene.aim.sight) = (scene.world.assist_preset(preset).unwrap(), host_sight(0.0));
        scene.aim.player.movement = 1.0;
        let (aim, world, mut traces) = (&mut scene.aim, &scene.world, 0);
        let mut count = |_: &AimcastSightRequest| {
            traces += 1;
            true
        };
        let found = [
            aim.answered(&mut count, |aim| aim.assist(world)).unwrap().entity,
            aim.answered(&mut count, |aim| aim.bend(world, &ray(DVec3::ZERO, DVec3::Z, 99.0)))
                .unwrap()
                .entity,
            aim.answered(&mut count, |aim| aim.touch(world, MIDDLE, 60.0)).unwrap().entity,
        ];
        assert_eq!((found, traces), ([target; 3], 3 + more));
    }
}

#[test]
fn there_is_no_assist_on_cover_far_from_what_shows() {
    for points in [vec![], vec![lock_point(DVec3::Y * 1.3, 0.0)]] {
        let mut scene = Scene::new();
        let target = scene.add(figure(&scene, (0.0, -0.3, 5.0)).points(points));
        scene.wall((0.0, 0.0, 4.0), (2.0, 0.7, 0.1));
        assert_eq!(assist(&mut scene, 0.1, 1.0).strength, 0.0);
        scene.put(target, (0.0, -0.3, 50.0));
        assert_eq!(assist(&mut scene, 0.1, 1.0).entity, 0);
    }
}

#[test]
fn a_target_in_the_open_beats_a_covered_one_that_shows_only_farther_off() {
    let mut scene = prepared();
    let add = |scene: &Scene, position, radius| {
        scene.add(scene.ball_at(position, radius).with(|desc| desc.layers = 2))
    };
    let (covered, open) = (add(&scene, DVec3::Z * 10.0, 1.0), add(&scene, dvec3(0.14, 0.0, 3.0), 0.02));
    let wall = scene.wall((0.0, 0.0, 5.0), (0.25, 9.0, 0.0));
    let entities = |scene: &mut Scene| {
        let (assist, bend, touch) = ask(&mut scene.aim, &scene.world);
        [assist.entity, bend.entity, touch.entity]
    };
    assert_eq!(entities(&mut scene), [open; 3]);
    scene.put(wall, (0.1, 0.0, 5.0));
    assert_eq!(entities(&mut scene), [covered; 3]);
}

#[test]
fn a_hidden_crowd_does_not_mask_a_head_over_the_wall() {
    let mut scene = Scene::new();
    scene.wall((0.0, -1.0, 9.0), (9.0, 1.1, 0.1));
    (0..200).for_each(|index| _ = scene.ball((0.0, -0.1, 10.0 + 0.1 * f64::from(index)), 0.15));
    let target = scene.add(figure(&scene, (0.4, -1.2, 32.0)));
    assert_eq!(assist(&mut scene, 0.0, 1.0).entity, target);
    crate::assist::play(&mut scene, 0.0, 1.0, 1.5);
    assert_eq!(shot(&scene).entity, target);
}

#[test]
fn a_finger_finds_what_the_far_distance_leaves_of_a_target() {
    let mut scene = Scene::new();
    let beam = scene.world.capsule((0.0, 0.0, 30.0), (1.0, 0.0, 10.0), 0.1).unwrap();
    let target = scene.add(Entity::new(beam, DVec3::ZERO));
    scene.aim.camera.far_distance = 20.0;
    let touch = scene.aim.touch(&scene.world, MIDDLE, 60.0).unwrap();
    assert!(touch.entity == target && DVec3::from(touch.point).length() <= 20.0);
    assert_close(touch.pixel_distance, 0.4 / 20.0 * FOCAL_LENGTH, 3.0);
}

#[test]
fn a_slanted_edge_and_a_narrow_slit_are_found() {
    let mut rng = Rng::new(6);
    for _ in 0..60 {
        let (mut scene, edge) = (prepared(), rng.range(0.02, 0.18));
        let slab = Entity::new(scene.world.cuboid(DVec3::ZERO, (0.6, 0.6, 0.0)).unwrap(), DVec3::Z * 10.0);
        let slab = scene.add(slab.with(|desc| desc.layers = 2));
        let wall = |scene: &Scene, start: f64, sign: f64, roll: DQuat| {
            let shape = scene.world.cuboid((start + sign * 5.0, 0.0, 0.0), (5.0, 5.0, 0.0)).unwrap();
            scene.add(Entity::new(shape, DVec3::Z * 5.0).turned(roll).flags(AIMCAST_ENTITY_BLOCKS_SIGHT))
        };
        let (sin, cos) = libm::sincos(rng.range(0.0, 3.2));
        let slanted = wall(&scene, edge, -1.0, DQuat::from_xyzw(0.0, 0.0, sin, cos));
        let (gap, pixels) = (ask(&mut scene.aim, &scene.world).2.pixel_distance, edge / 5.0 * FOCAL_LENGTH);
        assert!(gap >= pixels && gap <= 1.083 * pixels + 1.0, "{gap} for {pixels}");

        scene.world.remove(&[slanted]).unwrap();
        let roll = DQuat::from_rotation_z(rng.pick(&[0.0, std::f64::consts::FRAC_PI_2]));
        wall(&scene, edge, -1.0, roll);
        wall(&scene, edge + 0.6 / 13.0, 1.0, roll);
        let touch = ask(&mut scene.aim, &scene.world).2;
        assert_eq!(touch.entity, slab);
        assert_close(touch.pixel_distance, pixels + 0.5, 0.5);
    }
}

/// The plain version picks every third pixel under the finger. The search misses small openings, and inner corners.
#[test]
fn a_tap_on_a_figure_behind_boxes_seldom_ends_far_from_the_nearest_pixel_that_shows() {
    let (mut rng, mut shown, mut close) = (Rng::new(8), 0, 0);
    for _ in 0..120 {
        let mut scene = prepared();
        scene.aim.camera.lens = rng.pick(&[AIMCAST_LENS_VERTICAL_FOV, AIMCAST_LENS_ORTHOGRAPHIC]);
        let target = scene
            .add(figure(&scene, rng.point(-0.4, 0.4) + dvec3(0.0, -1.0, 12.0)).with(|desc| desc.layers = 2));
        (0..3).for_each(|_| _ = scene.wall(rng.point(-0.5, 0.5) + DVec3::Z * 10.0, rng.point(0.1, 0.7)));
        let offsets =
            (0..27 * 27).map(|index| dvec2(f64::from(index % 27 - 13), f64::from(index / 27 - 13)) * 3.0);
        let shows = |offset: &DVec2| {
            let ray = pixel_ray(&scene.aim.camera, MIDDLE + *offset).unwrap();
            scene.world.ray_cast(&ray, &filter()).unwrap().entity == target
        };
        let nearest = offsets.filter(shows).map(DVec2::length).fold(f64::INFINITY, f64::min);
        let touch = scene.aim.touch(&scene.world, MIDDLE, 45.0).unwrap();
        if (1.0..=39.0).contains(&nearest) {
            shown += 1;
            close += usize::from(touch.entity == target && touch.pixel_distance <= 1.1 * nearest + 2.0);
        }
    }
    assert!(shown > 50 && close * 100 >= shown * 90, "{close} of {shown}");
}
