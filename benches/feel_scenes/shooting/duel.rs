//! Time on a strafing target, for a simulated player whose gains are tuned anew for each variant and frame rate.

use super::gunner::{Gains, Gunner};
use super::{Runner, Shooter, figure, view_of};
use crate::scene::*;

#[derive(Clone, Copy)]
struct Duel {
    distance: f64,
    fov: f64,
    aiming: f64,
    speed: f64,
    width: f64,
}

const HIP: Duel = Duel { distance: 10.0, fov: 60.0, aiming: 0.0, speed: 4.5, width: 1.0 };
const AIMED: Duel = Duel { fov: 20.0, aiming: 1.0, ..HIP };

const DUELS: [Duel; 7] = [
    HIP,
    Duel { distance: 20.0, ..HIP },
    Duel { distance: 40.0, ..HIP },
    Duel { distance: 15.0, fov: 75.0, speed: 4.0, width: 0.9, ..HIP },
    AIMED,
    Duel { distance: 40.0, ..AIMED },
    Duel { distance: 30.0, fov: 45.0, speed: 5.0, width: 1.1, ..AIMED },
];

pub fn alone() -> Vec<f64> {
    each_duel(0)
}

/// Two other enemies keep crossing the target: one in front of it, and one behind.
pub fn in_a_crowd() -> Vec<f64> {
    each_duel(2)
}

fn each_duel(passers_by: usize) -> Vec<f64> {
    DUELS.iter().flat_map(|duel| RATES.map(|rate| duel.practised(rate, passers_by))).collect()
}

impl Duel {
    /// The gains are chosen on one seed, and scored on four others.
    fn practised(&self, rate: f64, passers_by: usize) -> f64 {
        let trials = Gains::all().map(|gains| (self.play(gains, rate, passers_by, 30.0, 1), gains));
        let (_, gains) = trials.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        (2..6).map(|seed| self.play(gains, rate, passers_by, 45.0, seed) / 4.0).sum()
    }

    fn play(&self, gains: Gains, rate: f64, passers_by: usize, seconds: f64, seed: u64) -> f64 {
        let (world, belly) = (world(), DVec3::Y * 1.1);
        let mut runner = Runner::new(self.distance, self.speed, seed + 100);
        let target = figure(&world, runner.feet(), self.width);
        let others: Vec<_> = (0..passers_by).map(|_| figure(&world, DVec3::Z * -9.0, self.width)).collect();
        let mut shooter = Shooter::new(&world, view_of(runner.feet() + belly), self.fov);
        shooter.aim.player.aiming = self.aiming;
        let mut gunner = Gunner::new(gains, self.fov, seed + 200);

        let mut on_target = 0.0;
        for (time, dt) in frames(rate, seconds, seed) {
            runner.step(time, dt);
            world.move_at(target, runner.feet(), runner.velocity()).unwrap();
            for (&other, (depth, frequency, phase)) in others.iter().zip([(0.75, 1.7, 0.0), (1.2, 2.3, 1.0)])
            {
                let (distance, (sin, cos)) = (self.distance * depth, libm::sincos(frequency * time + phase));
                let bearing = runner.bearing + (2.0 * sin / distance).to_degrees();
                let velocity =
                    direction(bearing + 90.0, 0.0) * (runner.speed * depth + 2.0 * frequency * cos);
                world.move_at(other, direction(bearing, 0.0) * distance, velocity).unwrap();
            }
            let error = view_of(runner.feet() + belly) - shooter.view;
            shooter.turn(gunner.look(dvec2(wrap(error.x), error.y), time, dt), dt);
            if shooter.shot(&others) == target {
                on_target += dt;
            }
        }
        100.0 * on_target / seconds
    }
}
