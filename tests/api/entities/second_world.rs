//! A rewound query equals the same query in a second world that is posed at that time.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use aimcast_tools::camera::looking;
use aimcast_tools::hitbox::bounds;
use aimcast_tools::*;
use glam::{DQuat, DVec2, DVec3};

use crate::assert_near;
use crate::timeline::{Cast, Timeline, posed_world};

const DURATION: f64 = 0.4;

/// Every kind of query, aimed at about one part.
struct Question {
    ray: AimcastRay,
    radius: f64,
    region: AimcastBox,
    filter: AimcastFilter,
}

fn questions(rng: &mut Rng, cast: &Cast, count: usize) -> Vec<Question> {
    let entities: Vec<_> = cast.values().collect();
    let question = |_| {
        let (Entity { desc, parts, .. }, size) = (rng.pick(&entities), rng.pick(&[0.05, 0.05, 1.0]));
        let offset = if parts.is_empty() { DVec3::ZERO } else { rng.pick(parts).position.into() };
        let aim = DVec3::from(desc.position) + DQuat::from(desc.rotation) * offset + rng.point(-size, size);
        let (direction, half) = (rng.direction(), rng.point(0.0, size));
        let filter = AimcastFilter {
            flags: rng.pick(&[0, AIMCAST_FILTER_EACH_PART, AIMCAST_FILTER_SKIP_INSIDE]),
            layers: rng.pick(&[1, 2, 3, 3]),
            margin: rng.pick(&[0.0, 0.0, 0.3]),
            ..filter()
        };
        let ray = ray(aim - direction * 4.0, direction, rng.pick(&[4.0, 30.0]));
        Question { ray, radius: rng.range(0.0, 0.5), region: bounds(aim - half, aim + half), filter }
    };
    (0..count).map(question).collect()
}

/// The hits of each query. A yes or no is given as a list of one miss or none.
fn answers(world: &World, question: &Question, time: Option<f64>) -> Vec<Vec<AimcastHit>> {
    let Question { ray, radius, region, filter } = question;
    let filter = &time.map_or(*filter, |time| rewound(*filter, time));
    let crosshair = world.crosshair(AIMCAST_REACH_CREATIVE).unwrap();
    let camera = AimcastCamera { far_distance: 30.0, ..looking(ray.origin, ray.direction) };
    let corner = DVec2::from(camera.viewport_size) * 0.5;
    let yes = |is_so: bool| vec![AimcastHit::default(); usize::from(is_so)];
    vec![
        vec![world.ray_cast(ray, filter).unwrap()],
        world.ray_cast_batch(&[*ray], filter).unwrap(),
        yes(world.ray_cast_any(ray, filter).unwrap()),
        world.ray_cast_all(ray, filter, 50).unwrap().0,
        vec![world.sphere_cast(ray, *radius, filter).unwrap()],
        world.sphere_cast_all(ray, *radius, filter, 3).unwrap().0,
        yes(world.overlap_any(region, filter).unwrap()),
        world.overlap_all(region, filter, 50).unwrap().0,
        vec![world.crosshair_pick(ray, &crosshair, filter).unwrap()],
        world.select_rect(&camera, corner, corner + 40.0, filter, 50).unwrap().0,
    ]
}

/// Returns how many of the hits were on entities.
#[track_caller]
fn assert_alike(actual: &[Vec<AimcastHit>], expected: &[Vec<AimcastHit>], time: f64) -> usize {
    let named = |hits: &[AimcastHit]| -> Vec<_> {
        hits.iter().map(|hit| (hit.kind, hit.user_data, hit.part, hit.flags)).collect()
    };
    for (query, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert_eq!(named(actual), named(expected), "query {query} at {time}");
        for (a, b) in actual.iter().zip(expected) {
            let error = (a.distance - b.distance).abs() + DVec3::from(a.point).distance(b.point.into());
            assert!(error < 1e-5, "query {query} at {time}: {a:?} is not {b:?}");
        }
    }
    expected.iter().flatten().filter(|hit| hit.kind == AIMCAST_HIT_ENTITY).count()
}

#[test]
fn rewound_queries_equal_those_of_a_world_posed_at_that_time() {
    let mut hits = 0;
    for (seed, center) in [(1, DVec3::ZERO), (2, DVec3::new(3e6, 0.0, -3e6))] {
        let mut timeline = Timeline::new(seed, center, 45, DURATION);
        for _ in 0..60 {
            timeline.tick();
            // What has changed since the last record must not show either.
            if timeline.rng.chance(0.3) {
                timeline.stir();
            }
            let time = timeline.past_time();
            let cast = timeline.cast_at(time);
            let (second, ids) = posed_world(&cast);
            for question in questions(&mut timeline.rng, &cast, 40) {
                let actual = answers(&timeline.world, &question, Some(time));
                hits += assert_alike(&actual, &answers(&second, &question, None), time);
            }

            let (origin, filter) = (timeline.place(), AimcastFilter { margin: 0.2, ..filter() });
            for id in timeline.now.keys() {
                let actual = timeline.world.reach(*id, origin, 0.0, &rewound(filter, time)).unwrap().distance;
                let measure = |&id| second.reach(id, origin, 0.0, &filter).unwrap().distance;
                let expected = ids.get(id).map_or(f64::INFINITY, measure);
                assert!(actual == expected || (actual - expected).abs() < 1e-6, "{actual} is not {expected}");
            }
        }
        let info = timeline.world.history().unwrap();
        assert!((DURATION..DURATION + 0.11).contains(&(info.newest_time - info.oldest_time + 1e-9)));
    }
    assert!(hits > 20_000, "only {hits} hits were compared");
}

#[test]
fn a_rewound_lock_check_equals_that_of_a_world_posed_at_that_time() {
    let (mut timeline, mut reasons) = (Timeline::new(5, DVec3::ZERO, 45, DURATION), BTreeSet::new());
    for _ in 0..25 {
        timeline.tick();
        let time = timeline.past_time();
        let ((second, ids), eye) = (posed_world(&timeline.cast_at(time)), timeline.place());
        let mut present = lock::Aim::new(&second, looking(eye, -eye));
        let mut past = lock::Aim { filter: rewound(present.filter, time), ..present.clone() };
        for id in timeline.now.keys() {
            let rules = timeline.rng.pick(&[AIMCAST_CHECK_CAPTURE, AIMCAST_CHECK_HOLD]);
            let actual = past.check(&timeline.world, *id, rules).unwrap();
            let expected = present.check(&second, ids.get(id).copied().unwrap_or(0), rules).unwrap();
            assert_eq!((actual.reason, actual.lock_point), (expected.reason, expected.lock_point));
            assert_near(actual.position, expected.position);
            assert_near((actual.distance, 0.0, 0.0), (expected.distance, 0.0, 0.0));
            reasons.insert(actual.reason);
        }
    }
    let wanted = [AIMCAST_REASON_NONE, AIMCAST_REASON_HIDDEN, AIMCAST_REASON_TOO_FAR, AIMCAST_REASON_REMOVED];
    assert!(reasons.is_superset(&wanted.into()), "{reasons:?}");
}

#[test]
fn the_past_stays_the_same_while_other_threads_change_and_query_the_present() {
    let mut timeline = Timeline::new(3, DVec3::ZERO, 30, 1e6);
    (0..12).for_each(|_| timeline.tick());
    timeline.protect_all();
    let newest = timeline.time();
    let mut case = |_| {
        // Later records may have the newest one's time, and would then take its place.
        let time = timeline.past_time().min(newest - 0.01);
        let cast = timeline.cast_at(time);
        let (second, questions) = (posed_world(&cast).0, questions(&mut timeline.rng, &cast, 8));
        let expected: Vec<_> = questions.iter().map(|question| answers(&second, question, None)).collect();
        Case { time, questions, expected }
    };
    let cases = [0, 1].map(&mut case);

    let (world, is_done) = (Arc::clone(&timeline.world), AtomicBool::new(false));
    std::thread::scope(|scope| {
        for case in &cases {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    case.check(&world);
                }
                case.check(&world);
            });
        }
        let _stop = SetOnDrop(&is_done);
        for _ in 0..15 {
            timeline.tick();
            let second = posed_world(&timeline.now).0;
            for question in questions(&mut timeline.rng, &timeline.now, 3) {
                let present = answers(&timeline.world, &question, None);
                assert_alike(&present, &answers(&second, &question, None), timeline.time());
            }
        }
    });
}

struct Case {
    time: f64,
    questions: Vec<Question>,
    expected: Vec<Vec<Vec<AimcastHit>>>,
}

// SAFETY: the only pointer in a question is its filter's ignore list, which is null.
unsafe impl Sync for Case {}

impl Case {
    fn check(&self, world: &World) {
        for (question, expected) in self.questions.iter().zip(&self.expected) {
            assert_alike(&answers(world, question, Some(self.time)), expected, self.time);
        }
    }
}

/// Stops the readers even if the writer panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[test]
fn the_reach_over_a_span_is_the_least_of_the_distances_within_it() {
    let (mut timeline, mut finite) = (Timeline::new(4, DVec3::ZERO, 30, DURATION), 0);
    for _ in 0..10 {
        (0..3).for_each(|_| timeline.tick());
        let ends = [timeline.past_time(), timeline.past_time()];
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let (world, rng) = (&timeline.world, &mut timeline.rng);
        for (&id, entity) in timeline.now.iter().filter(|(_, entity)| entity.parts.len() < 40) {
            let origin = DVec3::from(entity.desc.position) + rng.point(-4.0, 4.0);
            let filter = AimcastFilter { margin: rng.pick(&[0.0, 0.3]), ..filter() };
            let at = |time: f64| world.reach(id, origin, 0.0, &rewound(filter, time)).unwrap().distance;
            let reach = world.reach(id, origin, last - first, &rewound(filter, last)).unwrap();

            let sampled = (0..=60).map(|step| at(last.min(first + (last - first) * f64::from(step) / 60.0)));
            let least = sampled.fold(f64::INFINITY, f64::min);
            assert!(reach.distance <= least + 1e-6, "{reach:?} is farther than {least}");
            if reach.distance.is_finite() {
                finite += 1;
                assert!((first..=last).contains(&reach.time), "{reach:?} is not from {first} to {last}");
                assert!((DVec3::from(reach.point).distance(origin) - reach.distance).abs() < 1e-9);
            }
        }
    }
    assert!(finite > 150, "only {finite} were compared");
}
