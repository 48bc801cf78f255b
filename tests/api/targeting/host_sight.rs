//! Sight that the host answers, at once and late. The host's walls are in a second world.

use std::collections::VecDeque;

use crate::scene::*;

/// A player whose host takes `lag` frames to answer.
struct Late {
    scene: Scene,
    level: Scene,
    lag: usize,
    under_way: VecDeque<Vec<(u32, bool)>>,
    asked_about: Vec<AimcastEntity>,
}

impl Late {
    fn new(lag: usize, rate: f64) -> Self {
        let mut scene = Scene::new();
        (scene.aim.sight, scene.aim.player.dt) = (host_sight(0.5), 1.0 / rate);
        Self { scene, level: Scene::new(), lag, under_way: VecDeque::new(), asked_about: Vec::new() }
    }

    /// One frame: old traces end, `query` runs, and new traces start.
    fn step<T>(&mut self, query: impl FnOnce(&mut Scene) -> T) -> T {
        let aim = &mut self.scene.aim;
        aim.sight.as_mut().unwrap().time += aim.player.dt;
        if self.under_way.len() == self.lag {
            let ended = self.under_way.pop_front().unwrap();
            ended.into_iter().rev().for_each(|(ticket, is_clear)| aim.answer(ticket, is_clear).unwrap());
        }
        let result = query(&mut self.scene);
        let (requests, _) = self.scene.aim.requests(32).unwrap();
        self.asked_about.extend(requests.iter().map(|request| request.entity));
        self.under_way.push_back(requests.iter().map(|one| (one.ticket, self.level.is_clear(one))).collect());
        result
    }

    fn run(&mut self, seconds: f64) -> Vec<Happening> {
        let reports = (0..self.scene.frames_in(seconds)).map(|_| self.step(Scene::frame));
        reports.filter(|report| report.event != AIMCAST_EVENT_NONE).map(happening).collect()
    }

    fn press(&mut self, seconds: f64) -> Vec<Happening> {
        self.scene.aim.player.actions = AIMCAST_ACTION_TOGGLE;
        self.run(seconds)
    }
}

fn late_hosts() -> impl Iterator<Item = Late> {
    (1..=3).flat_map(|lag| RATES.map(|rate| Late::new(lag, rate)))
}

/// Puts `count` targets near the crosshair behind the level's wall, and returns one that is in the open beside it.
fn crowd_behind_a_wall(scene: &Scene, level: &Scene, count: usize) -> AimcastEntity {
    level.wall((0.0, 0.0, 5.0), (2.0, 2.0, 0.1));
    for index in 0..count {
        scene.ball((0.3 + 2.5 * index as f64 / count as f64, 0.0, 10.0), 0.2);
    }
    scene.ball((6.0, 0.0, 10.0), 0.2)
}

#[test]
fn answers_at_once_give_what_built_in_sight_gives() {
    let mut rng = Rng::new(4);
    let (mut built_in, mut hosted, level) = (Scene::new(), Scene::new(), Scene::new());
    hosted.aim.sight = host_sight(0.0);
    let mut targets = Vec::new();
    for _ in 0..40 {
        let (position, is_giant) = (rng.point(-12.0, 12.0), rng.chance(0.2));
        let add = |scene: &Scene| {
            if is_giant { scene.add(scene.giant_at(position)) } else { scene.ball(position, 0.5) }
        };
        targets.push(add(&built_in));
        assert_eq!(targets.last(), Some(&add(&hosted)));
    }
    for _ in 0..60 {
        let (center, half) = (rng.direction() * rng.range(4.0, 10.0), rng.point(0.1, 1.5));
        built_in.wall(center, half);
        level.wall(center, half);
    }
    let mut events = [0; 5];
    for frame in 0..2500 {
        let (moved, place) = (rng.pick(&targets), rng.point(-12.0, 12.0));
        let (stick, look, pixel) =
            (rng.point(-0.6, 0.6), rng.range(-1.0, 1.0), rng.point(0.0, 1080.0).truncate());
        for scene in [&mut built_in, &mut hosted] {
            scene.put(moved, place);
            let (aim, time) = (&mut scene.aim, f64::from(frame));
            scene.world.set_angles(&mut aim.camera, time, 40.0 * libm::sin(time * 0.01), 0.0).unwrap();
            (aim.settings.grace_time, aim.settings.flags) = (0.1, AIMCAST_LOCK_NEXT_WHEN_LOST);
            (aim.player.stick, aim.player.look_yaw) = (stick.truncate().into(), look);
            aim.player.actions = if frame % 25 == 0 { AIMCAST_ACTION_TOGGLE } else { 0 };
            aim.filter.flags = AIMCAST_FILTER_SKIP_BLOCKS;
        }
        let (world, is_clear) = (&hosted.world, |request: &_| level.is_clear(request));
        let report = built_in.frame();
        assert_eq!(hosted.aim.answered(is_clear, |aim| aim.update(world)).unwrap(), report);
        assert_eq!(hosted.aim.lock, built_in.aim.lock);
        events[report.event as usize] += 1;

        let list = |aim: &mut Aim, world| aim.list(world, AIMCAST_LIST_CANDIDATES, 3);
        assert_eq!(
            hosted.aim.answered(is_clear, |aim| list(aim, world)),
            list(&mut built_in.aim, &built_in.world)
        );
        assert_eq!(
            hosted.aim.answered(is_clear, |aim| aim.assist(world)),
            built_in.aim.assist(&built_in.world)
        );
        let touched = built_in.aim.touch(&built_in.world, pixel, 80.0).unwrap();
        // The walls themselves can be touched in the one world that holds them.
        if targets.contains(&touched.entity) {
            assert_eq!(hosted.aim.answered(is_clear, |aim| aim.touch(world, pixel, 80.0)), Ok(touched));
        }
    }
    assert!(events.iter().all(|&count| count > 20), "{events:?}");
}

#[test]
fn a_target_in_the_open_costs_one_trace_and_a_waiting_call_changes_nothing() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.0);
    let target = scene.add(scene.ball_at((0.0, 0.0, 10.0), 0.5).user_data(7));
    (1..20).for_each(|x| _ = scene.ball((f64::from(x) * 0.3 + 1.0, 0.0, 10.0), 0.1));
    assert_eq!((scene.press().event, scene.aim.lock), (AIMCAST_EVENT_NONE, AimcastLock::default()));
    assert_eq!(scene.aim.sight.as_ref().unwrap().is_waiting, 1);

    let (requests, _) = scene.aim.requests(32).unwrap();
    let [request] = requests[..] else { panic!("{requests:?}") };
    assert_eq!((request.entity, request.user_data, request.lock_point), (target, 7, AIMCAST_NO_LOCK_POINT));
    let pixel_ray = pixel_ray(&scene.aim.camera, dvec2(960.0, 540.0)).unwrap();
    assert!(request.from == pixel_ray.origin && (request.to.z - 10.0).abs() < 0.002, "{request:?}");
    scene.aim.answer(request.ticket, true).unwrap();
    assert_eq!(happening(scene.press()), locked(target));
    assert_eq!(scene.aim.sight.as_ref().unwrap().is_waiting, 0);
}

#[test]
fn a_check_is_hidden_so_far_once_its_lock_points_are_and_keeps_no_answers_that_were_abandoned() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.0);
    let boss = scene.add(scene.ball_at((0.0, 0.0, 10.0), 2.0).points(vec![lock_point(DVec3::ZERO, 0.0)]));
    let block_the_lock_point = |scene: &mut Scene| {
        assert_eq!(scene.reason(boss), AIMCAST_REASON_WAITING);
        let request = scene.aim.requests(32).unwrap().0[0];
        assert_eq!(request.lock_point, 0);
        scene.aim.answer(request.ticket, false).unwrap();
        assert_eq!(
            (scene.reason(boss), scene.aim.sight.as_ref().unwrap().is_waiting),
            (AIMCAST_REASON_HIDDEN, 1)
        );
    };
    block_the_lock_point(&mut scene);
    block_the_lock_point(&mut scene);
    let request = scene.aim.requests(32).unwrap().0[0];
    scene.aim.answer(request.ticket, true).unwrap();
    assert_eq!(scene.reason(boss), AIMCAST_REASON_NONE);
}

#[test]
fn the_host_is_not_asked_about_what_the_world_hides() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.0);
    scene.ball((0.0, 0.0, 10.0), 0.5);
    scene.wall((0.0, 0.0, 5.0), (2.0, 2.0, 0.1));
    assert_eq!((scene.press().event, scene.aim.requests(32).unwrap().0), (AIMCAST_EVENT_FAILED, vec![]));
}

#[test]
fn answers_at_once_page_on_past_hidden_candidates_until_the_memory_is_full() {
    for (hidden, is_found) in [(8, true), (300, true), (340, false)] {
        let (mut scene, level) = (Scene::new(), Scene::new());
        scene.aim.sight = host_sight(0.0);
        let open = crowd_behind_a_wall(&scene, &level, hidden);
        scene.aim.player.actions = AIMCAST_ACTION_LOCK;
        let report = scene.aim.answered(|one| level.is_clear(one), |aim| aim.update(&scene.world)).unwrap();
        assert_eq!(
            (report.entity, report.flags),
            if is_found { (open, 0) } else { (0, AIMCAST_REPORT_TRUNCATED) }
        );
    }
}

#[test]
fn a_list_is_whole_or_says_that_it_is_not() {
    for (count, is_whole) in [(200, true), (500, false)] {
        let mut scene = Scene::new();
        scene.aim.sight = host_sight(0.0);
        (0..count).for_each(|x| _ = scene.ball((f64::from(x) * 0.01, 0.0, 10.0), 0.1));
        let list = |aim: &mut Aim| aim.list(&scene.world, AIMCAST_LIST_CANDIDATES, 1000);
        let (listed, more) = scene.aim.answered(|_| true, list).unwrap();
        assert_eq!((listed.len() == count as usize, more), (is_whole, !is_whole));
    }
}

#[test]
fn a_late_host_finds_a_boss_whose_lock_point_is_behind_a_post() {
    for mut late in late_hosts() {
        let boss = late.scene.add(late.scene.giant_at((1.0, 0.0, 15.0)));
        late.level.wall((0.5, 0.0, 7.5), (0.15, 5.0, 0.1));
        assert_eq!(late.press(3.0), [locked(boss)]);
    }
}

#[test]
fn a_late_host_comes_round_to_a_glimpse_that_is_behind_a_hidden_crowd() {
    for mut late in late_hosts() {
        let open = crowd_behind_a_wall(&late.scene, &late.level, 9);
        // Only the lowest part of it shows, under the wall.
        late.scene.put(open, (0.0, -3.98, 10.0));
        let mut previews: Vec<_> =
            (0..late.scene.frames_in(3.0)).map(|_| late.step(Scene::preview)).collect();
        previews.dedup();
        assert_eq!(previews, [0, open]);
    }
}

#[test]
fn presses_that_come_while_a_late_host_is_tracing_are_all_served() {
    for mut late in late_hosts() {
        let targets = [0.0, 2.0, 4.0, 6.0].map(|x| late.scene.ball((x, 0.0, 10.0), 0.5));
        assert_eq!(late.press(1.0), [locked(targets[0])]);
        for _ in 0..3 {
            late.scene.aim.player.actions = AIMCAST_ACTION_SWITCH_RIGHT;
            late.step(Scene::frame);
        }
        late.run(1.0);
        assert_eq!(late.scene.aim.lock.entity, targets[3]);
    }
}

#[test]
fn a_late_lock_waits_for_the_best_few_and_no_longer() {
    for mut late in late_hosts() {
        let targets: Vec<_> =
            (0..20).map(|x| late.scene.ball((f64::from(x) * 0.4, 0.0, 10.0), 0.1)).collect();
        late.scene.aim.player.actions = AIMCAST_ACTION_TOGGLE;
        for _ in 0..late.lag {
            let report = late.step(Scene::frame);
            assert_eq!((report.event, report.flags), (AIMCAST_EVENT_NONE, AIMCAST_REPORT_WAITING));
        }
        assert_eq!(happening(late.step(Scene::frame)), locked(targets[0]));
        assert_eq!(late.run(3.0), []);
        assert!(late.asked_about.iter().all(|entity| targets[..8].contains(entity)));
    }
}

#[test]
fn late_answers_find_the_ninth_when_the_best_eight_are_hidden() {
    for hidden in [8, 20, 30] {
        for mut late in late_hosts() {
            let open = crowd_behind_a_wall(&late.scene, &late.level, hidden);
            assert_eq!(late.press(0.8), [locked(open)]);
        }
    }
}

#[test]
fn a_late_preview_settles_and_then_never_flickers() {
    for mut late in late_hosts() {
        let open = crowd_behind_a_wall(&late.scene, &late.level, 8);
        let mut previews: Vec<_> =
            (0..late.scene.frames_in(3.0)).map(|_| late.step(Scene::preview)).collect();
        previews.dedup();
        assert_eq!(previews, [0, open]);
    }
}

#[test]
fn a_target_removed_while_its_trace_is_under_way_is_passed_over() {
    for mut late in late_hosts() {
        let (first, second) =
            (late.scene.ball((0.0, 0.0, 10.0), 0.5), late.scene.ball((5.0, 0.0, 10.0), 0.5));
        late.step(Scene::press);
        late.scene.world.remove(&[first]).unwrap();
        // This takes over the first one's slot, but must not take its answer.
        late.scene.ball((-2.0, 0.0, 10.0), 0.5);
        late.level.wall((-1.0, 0.0, 5.0), (0.6, 2.0, 0.1));
        assert_eq!(late.run(0.5), [locked(second)]);
    }
}

#[test]
fn late_answers_keep_the_grace_time() {
    for mut late in late_hosts() {
        late.scene.aim.settings.grace_time = 0.5;
        let target = late.scene.ball((0.0, 0.0, 10.0), 0.5);
        let wall = late.level.wall((9.0, 0.0, 5.0), (2.0, 2.0, 0.1));
        assert_eq!(late.press(1.0), [locked(target)]);
        for (hidden_for, wanted) in
            [(0.2, vec![]), (0.2, vec![]), (0.8, vec![released(AIMCAST_REASON_HIDDEN)])]
        {
            late.level.put(wall, (0.0, 0.0, 5.0));
            let mut events = late.run(hidden_for);
            late.level.put(wall, (9.0, 0.0, 5.0));
            events.extend(late.run(1.0));
            assert_eq!(events, wanted);
        }
    }
}

#[test]
fn a_late_switch_and_a_late_successor_skip_what_is_hidden() {
    for mut late in late_hosts() {
        late.scene.aim.settings.flags = AIMCAST_LOCK_NEXT_WHEN_GONE;
        let [first, _, third] = [0.0, 3.0, 6.0].map(|x| late.scene.ball((x, 0.0, 10.0), 0.5));
        late.level.wall((1.5, 0.0, 5.0), (0.6, 2.0, 0.1));
        assert_eq!(late.press(1.0), [locked(first)]);
        // The push is over before its answers come.
        late.scene.aim.player.stick.x = 1.0;
        late.step(Scene::frame);
        late.scene.aim.player.stick.x = 0.0;
        assert_eq!(late.run(1.0), [switched(third)]);
        late.scene.world.remove(&[third]).unwrap();
        assert_eq!(late.run(1.0), [released(AIMCAST_REASON_REMOVED), locked(first)]);
    }
}

#[test]
fn stale_and_repeated_answers_are_ignored() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.5);
    let target = scene.ball((0.0, 0.0, 10.0), 0.5);
    let ask_at = |scene: &mut Scene, time| {
        scene.aim.sight.as_mut().unwrap().time = time;
        (scene.reason(target), scene.aim.requests(32).unwrap().0)
    };
    let (_, lapsed) = ask_at(&mut scene, 0.0);
    let (_, fresh) = ask_at(&mut scene, 1.0);
    lapsed.iter().for_each(|request| scene.aim.answer(request.ticket, true).unwrap());
    assert_eq!(ask_at(&mut scene, 1.0), (AIMCAST_REASON_WAITING, vec![]));
    for is_clear in [true, false] {
        fresh.iter().for_each(|request| scene.aim.answer(request.ticket, is_clear).unwrap());
    }
    assert_eq!(ask_at(&mut scene, 1.1).0, AIMCAST_REASON_NONE);
    assert_eq!(ask_at(&mut scene, 1.6).0, AIMCAST_REASON_WAITING);
}

#[test]
fn a_host_that_never_answers_gets_no_lock_and_is_not_waited_for_for_ever() {
    let mut late = Late::new(usize::MAX, 60.0);
    late.scene.ball((0.0, 0.0, 10.0), 0.5);
    assert_eq!(late.press(1.2), [(AIMCAST_EVENT_FAILED, AIMCAST_REASON_NO_TARGET, 0)]);
}

#[test]
fn a_second_press_calls_off_a_lock_that_is_waiting() {
    let mut late = Late::new(3, 60.0);
    late.scene.ball((0.0, 0.0, 10.0), 0.5);
    late.step(Scene::press);
    assert_eq!(late.press(1.0), []);
}

#[test]
fn a_touch_does_not_go_through_a_wall_that_only_the_host_knows() {
    let finger = dvec2(965.0, 540.0);
    for mut late in late_hosts() {
        // The first is exactly under the finger, and the second 20 pixels away.
        late.scene.ball((0.0, 0.0, 10.0), 0.1);
        let beside = late.scene.ball((0.3, 0.0, 10.0), 0.03);
        late.level.wall((-0.9, 0.0, 5.0), (1.0, 1.0, 0.1));
        let tap = |scene: &mut Scene| {
            let touch = scene.aim.touch(&scene.world, finger, 40.0).unwrap();
            (touch.entity, scene.aim.sight.as_ref().unwrap().is_waiting)
        };
        let mut picks: Vec<_> = (0..10).map(|_| late.step(tap)).collect();
        picks.dedup();
        assert_eq!(picks, [(0, 1), (beside, 0)]);

        let Late { scene: Scene { world, mut aim }, level, .. } = late;
        aim.sight = host_sight(0.0);
        let mut tap =
            |radius| aim.answered(|one| level.is_clear(one), |aim| aim.touch(&world, finger, radius));
        assert_eq!([40.0, 10.0].map(|radius| tap(radius).unwrap().entity), [beside, 0]);
    }
}

#[test]
fn a_small_budget_of_traces_takes_the_most_wanted_first() {
    let mut scene = Scene::new();
    scene.aim.sight = host_sight(0.5);
    let targets = [0.0, 3.0].map(|x| scene.ball((x, 0.0, 10.0), 0.5));
    scene.preview();
    for (target, has_more) in targets.into_iter().zip([true, false]) {
        let (requests, more) = scene.aim.requests(1).unwrap();
        assert_eq!(requests[0].entity, target);
        assert_eq!(more, has_more);
    }
}
