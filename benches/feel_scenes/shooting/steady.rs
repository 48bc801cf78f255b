//! What the assist does to a player who needs no help.

use super::{EYE, Runner, Shooter, figure, view_of};
use crate::scene::*;

/// The player turns by just the target's motion in each frame, and never corrects what the assist does.
pub fn tracker_kept() -> Vec<f64> {
    let play = |(distance, speed, width, movement): (f64, f64, f64, f64), rate: f64| {
        let (world, seed) = (world(), distance as u64);
        let mut runner = Runner::new(distance, speed, seed);
        let target = figure(&world, runner.feet(), width);
        let mut shooter = Shooter::new(&world, view_of(runner.feet() + DVec3::Y * 1.1), 60.0);
        shooter.aim.player.movement = movement;
        let (mut hits, mut shots) = (0, 0);
        for (time, dt) in frames(rate, 30.0, seed + 1) {
            let before = runner.bearing;
            runner.step(time, dt);
            world.move_at(target, runner.feet(), runner.velocity()).unwrap();
            shooter.turn(dvec2(runner.bearing - before, 0.0), dt);
            (hits, shots) = (hits + usize::from(shooter.shot(&[]) == target), shots + 1);
        }
        percent(hits, shots)
    };
    let variants =
        [(5.0, 4.5, 1.0, 1.0), (10.0, 7.0, 0.7, 1.0), (20.0, 4.5, 1.0, 0.0), (40.0, 3.0, 1.3, 0.5)];
    variants.into_iter().flat_map(|variant| RATES.map(|rate| play(variant, rate))).collect()
}

/// The player walks for half a second with the crosshair on a head, at `offset` from its middle.
pub fn head_drift() -> Vec<f64> {
    let play = |(distance, offset): (f64, DVec2), rate: f64| {
        let world = world();
        world.add(&man(&world, DVec3::Z * distance)).unwrap();
        let spot = dvec3(offset.x, HEAD + offset.y, distance);
        let mut shooter = Shooter::new(&world, view_of(spot), 60.0);
        frames(rate, 0.5, 1).for_each(|(_, dt)| shooter.turn(DVec2::ZERO, dt));
        spot.distance(EYE + direction(shooter.view.x, shooter.view.y) * spot.distance(EYE))
    };
    let variants = [(5.0, dvec2(0.0, 0.1)), (15.0, DVec2::ZERO), (40.0, dvec2(-0.09, 0.05))];
    variants.into_iter().flat_map(|variant| RATES.map(|rate| play(variant, rate))).collect()
}
