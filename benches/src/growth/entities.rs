//! Crowds that are far away, dense, long-lived, or among many props.

use abi::{Entity, Tally};
use aimcast_tools::rng::Rng;
use glam::DVec3;

use super::{FAR, cost_row, duel, row, same_work_row};
use crate::Result;
use crate::bench::Bench;
use crate::crowd::{self, COUNT, SPACE, Stroll};
use crate::measure::{Contender, Lap, quantile, timed};
use crate::ours::{self, Crowd, Ranking, single_rays};
use crate::report::{Row, Target};

const CHURN_FRAMES: usize = 1000;
/// Over the run, as many spawn and despawn as there are.
const SPAWNS_PER_FRAME: usize = COUNT / CHURN_FRAMES;
/// An entity turns about every two seconds.
const TURN_CHANCE: f64 = 1.0 / 120.0;

fn shifted(entities: &[Entity], by: DVec3) -> Vec<Entity> {
    let shift = |entity: &Entity| Entity { position: (DVec3::from(entity.position) + by).into(), ..*entity };
    entities.iter().map(shift).collect()
}

pub fn far(bench: &Bench) -> Result<Vec<Row>> {
    let (entities, rays, sweeps) = (crowd::entities(COUNT), crowd::rays(), crowd::sweeps());
    let (far, near) = (Crowd::new(&shifted(&entities, FAR))?.world, Crowd::new(&entities)?.world);
    let casts = duel(bench, single_rays(&far, &rays.shifted(FAR)), single_rays(&near, &rays));
    let locks = duel(
        bench,
        ours::lock_on(&far, &sweeps.shifted(FAR), Ranking::Origin),
        ours::lock_on(&near, &sweeps, Ranking::Origin),
    );
    Ok(vec![
        same_work_row(["far_entity_ray", "at_origin"], casts, 1.25)?,
        same_work_row(["far_lock_on", "at_origin"], locks, 1.25)?,
    ])
}

/// One world holds a crowd at the origin and its twin far away. The row is that of the slower crowd.
pub fn two_crowds(bench: &Bench) -> Result<Vec<Row>> {
    let (entities, rays) = (crowd::entities(COUNT), crowd::rays());
    let (both, one) =
        (Crowd::new(&[shifted(&entities, FAR), entities.clone()].concat())?, Crowd::new(&entities)?);
    let [near, far] = [DVec3::ZERO, FAR].map(|place| {
        let laps =
            duel(bench, single_rays(&both.world, &rays.shifted(place)), single_rays(&one.world, &rays));
        same_work_row(["two_crowds", "one_crowd"], laps, 1.25)
    });
    Ok(vec![std::cmp::max_by(near?, far?, |a, b| a.ratio.total_cmp(&b.ratio))])
}

pub fn dense(bench: &Bench) -> Result<Vec<Row>> {
    let (dense, usual) = (Crowd::new(&crowd::entities(10 * COUNT))?, Crowd::new(&crowd::entities(COUNT))?);
    let rays = crowd::rays();
    let laps = duel(bench, single_rays(&dense.world, &rays), single_rays(&usual.world, &rays));
    Ok(vec![cost_row(["dense_crowd", "usual_crowd"], laps, 4.0)])
}

/// A crowd wanders, spawns and despawns. Its rays are then set against those in a new world of the same entities.
pub fn churn(bench: &Bench) -> Result<Vec<Row>> {
    let (mut entities, mut rng) = (crowd::entities(COUNT), Rng::new(11));
    let mut velocities: Vec<_> = entities.iter().map(|_| crowd::velocity(&mut rng)).collect();
    let mut aged = Crowd::new(&entities)?;
    let mut updates = Vec::new();
    for frame in 0..CHURN_FRAMES {
        for (entity, velocity) in entities.iter_mut().zip(&mut velocities) {
            let next = DVec3::from(entity.position) + *velocity;
            if rng.chance(TURN_CHANCE) || next.clamp(DVec3::ZERO, SPACE) != next {
                *velocity = crowd::velocity(&mut rng);
            } else {
                entity.position = next.into();
            }
        }
        // Each from its own part of the list, so that no slot is drawn twice.
        let stride = COUNT / SPAWNS_PER_FRAME;
        let slots: Vec<_> = (0..SPAWNS_PER_FRAME).map(|part| part * stride + rng.below(stride)).collect();
        slots.iter().for_each(|&slot| entities[slot] = crowd::entity(&mut rng));
        let (respawned, respawn_nanos) = timed(|| aged.respawn(&slots, &entities));
        respawned.map_err(|error| format!("frame {frame}: {error}"))?;
        let positions: Vec<_> = entities.iter().map(|entity| entity.position).collect();
        updates.push((respawn_nanos + aged.time_move(&positions)) / 1e3);
    }
    let (fresh, rays) = (Crowd::new(&entities)?, crowd::rays());
    let laps = duel(bench, single_rays(&aged.world, &rays), single_rays(&fresh.world, &rays));
    let spread = [0.99, 0.5].map(|share| quantile(&mut updates, share));
    Ok(vec![
        same_work_row(["churn_ray", "fresh_world"], laps, 1.3)?,
        row(["churn_update_p99", "median"], spread, "us", Target::AtMost(10.0)),
    ])
}

/// Moves 1,000 characters, among 100,000 props that stay still and alone.
pub fn static_props(bench: &Bench) -> Result<Vec<Row>> {
    let entities = crowd::entities(101_000);
    let stroll = &Stroll::new(&entities[..1000]);
    let mover = |mut crowd: Crowd| -> Contender {
        Box::new(move || Lap {
            nanos: stroll.mean_cost(|places| crowd.time_move(places)),
            tally: Tally::default(),
        })
    };
    let laps = duel(bench, mover(Crowd::new(&entities)?), mover(Crowd::new(&entities[..1000])?));
    Ok(vec![cost_row(["static_props", "no_props"], laps, 1.25)])
}
