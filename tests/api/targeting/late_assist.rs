//! The assist with a host that answers sight frames late, while the aim and the target move.

use std::collections::VecDeque;

use crate::assist::{figure, play, shot};
use crate::scene::*;

/// A shooter whose walls are known only to the host.
struct Late {
    scene: Scene,
    level: Scene,
    /// The answers of each of the last frames.
    in_flight: VecDeque<Vec<(u32, bool)>>,
}

impl Late {
    fn new(preset: u32, frames_late: usize) -> Self {
        let mut scene = Scene::new();
        (scene.aim.assist, scene.aim.sight) = (scene.world.assist_preset(preset).unwrap(), host_sight(0.5));
        Self { scene, level: Scene::new(), in_flight: vec![Vec::new(); frames_late - 1].into() }
    }

    fn frame(&mut self, movement: f64) {
        let (scene, dt) = (&mut self.scene, 1.0 / 60.0);
        scene.aim.sight.as_mut().unwrap().time += dt;
        play(scene, 0.0, movement, dt);
        let requests = scene.aim.requests(32).unwrap().0;
        self.in_flight.push_back(requests.iter().map(|one| (one.ticket, self.level.is_clear(one))).collect());
        for (ticket, is_clear) in self.in_flight.pop_front().unwrap() {
            scene.aim.answer(ticket, is_clear).unwrap();
        }
    }

    fn is_on(&self, target: AimcastEntity) -> bool {
        let hit = shot(&self.scene);
        hit.entity == target
            && self.level.is_clear(&AimcastSightRequest { to: hit.point, ..Default::default() })
    }
}

#[test]
fn the_snap_finds_a_head_over_a_wall_when_answers_take_up_to_three_frames() {
    let mut rng = Rng::new(4);
    for frames_late in 1..=3 {
        let hits = (0..100).filter(|_| {
            let (mut late, distance) =
                (Late::new(AIMCAST_PRESET_SHOOTER, frames_late), rng.range(10.0, 50.0));
            let feet = (rng.point(-0.06, 0.06) * distance).with_z(distance) - DVec3::Y * 1.6;
            let target = late.scene.add(figure(&late.scene, feet));
            late.level.wall(feet + dvec3(0.0, 0.0, -0.5), (9.0, 1.4, 0.1));
            for _ in 0..9 {
                late.scene.aim.player.aiming_time += 1.0 / 60.0;
                late.frame(0.0);
            }
            late.is_on(target)
        });
        let hits = hits.count();
        assert!(hits >= 95, "{hits} at {frames_late} frames late");
    }
}

#[test]
fn the_pull_reaches_an_enemy_who_peeks_around_a_corner_and_stays_on_him() {
    for preset in [AIMCAST_PRESET_DEFAULT, AIMCAST_PRESET_SHOOTER] {
        for (frames_late, x) in [(1, 0.0), (4, 0.0), (1, 0.7), (4, 0.7)] {
            let mut late = Late::new(preset, frames_late);
            let target = late.scene.add(figure(&late.scene, (0.4 - x, -1.0, 15.0)));
            // Only the left 0.2 m of his body shows.
            late.level.wall((2.3 - x, 0.0, 14.6), (2.0, 3.0, 0.05));
            (0..90).for_each(|_| late.frame(1.0));
            for frame in 0..120 {
                late.frame(1.0);
                assert!(
                    late.is_on(target),
                    "preset {preset}, {frames_late} late, from {x}, in frame {frame}"
                );
            }
        }
    }
}

#[test]
fn tracking_has_no_gap_once_the_first_answer_is_in() {
    let [built_in, late] = [false, true].map(|is_late| {
        let (mut late, mut yaws) = (Late::new(AIMCAST_PRESET_SHOOTER, 5), Vec::new());
        let target = late.scene.add(figure(&late.scene, (0.0, -1.0, 20.0)));
        (0..6).for_each(|_| late.frame(1.0));
        for step in 0..120 {
            let position = dvec3(f64::from(step) / 60.0, -1.0, 20.0);
            late.scene.world.move_at(target, position, DVec3::X).unwrap();
            if is_late {
                late.frame(1.0);
            } else {
                late.scene.aim.sight = None;
                play(&mut late.scene, 0.0, 1.0, 1.0 / 60.0);
            }
            yaws.push(late.scene.aim.player.yaw);
        }
        yaws
    });
    assert!(built_in == late && late[119] > 4.0);
}
