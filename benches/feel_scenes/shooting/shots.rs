//! Single shots: the snap, bullet magnetism and lead.

use super::{EYE, Shooter, figure, view_of};
use crate::scene::*;

/// A wall that is `height` tall, a metre in front of a figure at `distance`.
fn cover(world: &World, distance: f64, height: f64) {
    world.add(&wall(world, (0.0, height / 2.0, distance - 1.0), (3.0, height / 2.0, 0.1))).unwrap();
}

fn scatter(rng: &mut Rng, degrees: f64) -> DVec2 {
    dvec2(normal(rng), normal(rng)) * degrees
}

/// The player raises the sights at 10 to 50 m, with an error of 2.5 degrees on each axis. The shot is fired in the last
/// frame that ends within 0.15 s.
pub fn snap_over_cover() -> Vec<f64> {
    const TRIES: usize = 500;
    let play = |(wall_height, width, speed): (f64, f64, f64), rate: f64| {
        let mut rng = Rng::new((rate * wall_height) as u64);
        let hits = (0..TRIES).filter(|_| {
            let (world, distance) = (world(), rng.range(10.0, 50.0));
            let target = figure(&world, DVec3::Z * distance, width);
            cover(&world, distance, wall_height);
            let mut shooter = Shooter::new(&world, scatter(&mut rng, 2.5), 60.0);
            shooter.aim.player.movement = 0.0;
            for (time, dt) in frames(rate, 0.15, rng.bits()).filter(|&(time, _)| time <= 0.15) {
                world.move_at(target, dvec3(speed * time, 0.0, distance), DVec3::X * speed).unwrap();
                (shooter.aim.player.aiming, shooter.aim.player.aiming_time) = (time / 0.2, time);
                shooter.turn(DVec2::ZERO, dt);
            }
            shooter.shot(&[]) == target
        });
        percent(hits.count(), TRIES)
    };
    let variants = [(1.4, 1.0, 0.0), (1.6, 0.9, 0.0), (1.2, 1.1, 4.5)];
    variants.into_iter().flat_map(|variant| RATES.map(|rate| play(variant, rate))).collect()
}

pub fn magnet_open() -> Vec<f64> {
    [(30.0, 1.0), (27.0, 0.9), (33.0, 1.2)].map(|(distance, width)| magnet(distance, width, 1.1, None)).into()
}

pub fn magnet_cover() -> Vec<f64> {
    let variants = [(30.0, 1.0, 1.4), (26.0, 0.9, 1.45), (34.0, 1.2, 1.3)];
    variants.map(|(distance, width, wall_height)| magnet(distance, width, 1.65, Some(wall_height))).into()
}

/// Shots at `aim_height` with a degree of spread on each axis. One counts if its bent ray hits when it is cast anew.
fn magnet(distance: f64, width: f64, aim_height: f64, wall_height: Option<f64>) -> f64 {
    const SHOTS: usize = 10_000;
    let (world, mut rng) = (world(), Rng::new(distance as u64));
    let target = figure(&world, DVec3::Z * distance, width);
    wall_height.into_iter().for_each(|height| cover(&world, distance, height));
    let mut shooter = Shooter::new(&world, view_of(dvec3(0.0, aim_height, distance)), 60.0);
    let hits = (0..SHOTS).filter(|_| {
        let view = shooter.view + scatter(&mut rng, 1.0);
        let straight = direction(view.x, view.y);
        let bent = DVec3::from(shooter.aim.bend(&world, &ray(EYE, straight, 1e3)).unwrap().direction);
        assert!(bent.distance(straight) <= 1f64.to_radians(), "a shot was bent by more than a degree");
        world.ray_cast(&ray(EYE, bent, 1e3), &filter()).unwrap().entity == target
    });
    percent(hits.count(), SHOTS)
}

/// A projectile of radius 5 cm flies under gravity, as one sphere cast a frame, at a runner 10 to 60 m away.
pub fn lead_hits() -> Vec<f64> {
    const SHOTS: usize = 400;
    const GRAVITY: DVec3 = dvec3(0.0, -9.81, 0.0);
    let play = |(speed, running): (f64, f64), rate: f64| {
        let (world, mut rng) = (world(), Rng::new((rate + speed) as u64));
        let entity = figure(&world, DVec3::ZERO, 1.0);
        let desc = AimcastLeadDesc {
            entity,
            speed,
            origin: EYE.into(),
            gravity: GRAVITY.into(),
            ..world.lead_desc()
        };
        let hits = (0..SHOTS).filter(|_| {
            let feet = direction(rng.range(-30.0, 30.0), 0.0) * rng.range(10.0, 60.0);
            let velocity = direction(rng.range(0.0, 360.0), 0.0) * running;
            world.move_at(entity, feet, velocity).unwrap();
            let launch = DVec3::from(world.lead(&desc).unwrap().direction) * speed;
            let flight = |time: f64| EYE + (launch + GRAVITY * (0.5 * time)) * time;
            frames(rate, 3.0, rng.bits()).any(|(time, dt)| {
                world.move_at(entity, feet + velocity * time, velocity).unwrap();
                let (from, to) = (flight(time - dt), flight(time));
                world.sphere_cast(&ray(from, to - from, from.distance(to)), 0.05, &filter()).unwrap().entity
                    == entity
            })
        });
        percent(hits.count(), SHOTS)
    };
    [(40.0, 5.0), (55.0, 7.0), (36.0, 3.0)]
        .into_iter()
        .flat_map(|variant| RATES.map(|rate| play(variant, rate)))
        .collect()
}
