//! Shots at a shooter's players as they were up to a second ago, against shots at them as they are.

use abi::Tally;
use aimcast_tools::*;
use glam::{DQuat, DVec3, dvec3};

use super::{cost_row, duel};
use crate::Result;
use crate::bench::Bench;
use crate::measure::{Contender, contender};
use crate::report::Row;

const PLAYERS: usize = 64;
const PARTS: u32 = 16;
const TICK_RATE: u32 = 64;
const SHOTS: usize = 20_000;

/// The match is this many seconds old, so that its history has turned over.
const NOW: u32 = 3;

/// A player runs at 6 m/s round a circle, somewhere on 100 by 100 metres.
fn position(player: usize, time: f64) -> DVec3 {
    let mut rng = Rng::new(player as u64);
    let center = dvec3(rng.range(-50.0, 50.0), 0.0, rng.range(-50.0, 50.0));
    center + DQuat::from_rotation_y(rng.range(0.0, 6.0) + time) * DVec3::X * 6.0
}

/// Four columns of four limbs, which swing.
fn limb(id: AimcastEntity, index: u32, time: f64) -> AimcastPartMove {
    let (column, level) = (f64::from(index % 4), f64::from(index / 4));
    let swing = libm::sin(9.0 * time + column);
    let place = dvec3(0.15 * (column - 1.5), 0.1 + 0.43 * level, 0.15 * swing);
    part_move(id, index, place, DQuat::from_rotation_x(0.5 * swing))
}

fn arena() -> Result<World> {
    let world = World::new();
    let capsule = world.capsule(DVec3::ZERO, DVec3::Y * 0.3, 0.08)?;
    let ids =
        world.add_all(&vec![Entity::of_parts(vec![part(capsule); PARTS as usize], DVec3::ZERO); PLAYERS])?;
    world.keep_history(1.0)?;
    for tick in 0..=NOW * TICK_RATE {
        let time = f64::from(tick) / f64::from(TICK_RATE);
        let run = |(player, &id)| entity_move(id, position(player, time), DQuat::from_rotation_y(time));
        world.move_all(&ids.iter().enumerate().map(run).collect::<Vec<_>>())?;
        let limbs = ids.iter().flat_map(|&id| (0..PARTS).map(move |index| limb(id, index, time)));
        world.move_parts(&limbs.collect::<Vec<_>>())?;
        world.record(time)?;
    }
    Ok(world)
}

/// Each shot is aimed at one player from 10 to 40 m away. With a lag, each has its own time.
fn shots(world: &World, longest_lag: f64) -> Result<Contender<'_>> {
    let mut rng = Rng::new(16);
    let shot = |_| {
        let time = f64::from(NOW) - longest_lag * rng.range(0.0, 1.0);
        let aim = position(rng.below(PLAYERS), time) + DVec3::Y + rng.point(-0.4, 0.4);
        let direction = DQuat::from_rotation_y(rng.range(0.0, 6.3)) * dvec3(1.0, -0.02, 0.0);
        (ray(aim - direction * rng.range(10.0, 40.0), direction, 100.0), time)
    };
    let shots: Vec<_> = (0..SHOTS).map(shot).collect();
    let plain = filter();
    let cast = move |(ray, time): &(AimcastRay, f64)| {
        let filter = if longest_lag > 0.0 { rewound(plain, *time) } else { plain };
        world.ray_cast(ray, &filter).is_ok_and(|hit| hit.kind == AIMCAST_HIT_ENTITY)
    };
    let hits = shots.iter().filter(|shot| cast(shot)).count();
    if !(SHOTS / 2..SHOTS * 9 / 10).contains(&hits) {
        return Err(format!("{hits} of {SHOTS} shots hit, but about two thirds should").into());
    }
    Ok(contender(SHOTS, move || {
        assert_eq!(shots.iter().filter(|shot| cast(shot)).count(), hits);
        Tally::default()
    }))
}

pub fn rewind_ray(bench: &Bench) -> Result<Vec<Row>> {
    let world = arena()?;
    let laps = duel(bench, shots(&world, 1.0)?, shots(&world, 0.0)?);
    Ok(vec![cost_row(["rewind_ray", "present_ray"], laps, 3.0)])
}
