//! The workloads that are timed beside other libraries.

use abi::{Mesh, Tally, View};
use aimcast_tools::World;

use crate::Result;
use crate::bench::Bench;
use crate::crowd::{self, Stroll};
use crate::land::{LONG_REACH, Land, SHORT_REACH};
use crate::measure::{Contender, Lap, check_tallies, contender, race, timed};
use crate::ours::{self, Crowd, Ranking};
use crate::peer::{self, Input, Scene};
use crate::rays::RaySet;
use crate::report::{Row, Target};
use crate::rock::Rock;

/// Stands for the peer in a row that has only our own time.
pub const NO_PEER: &str = "none";
/// A build takes hundreds of times as long as another workload's lap, and varies less.
const MOST_BUILD_ROUNDS: usize = 3;

pub struct Workload {
    pub name: &'static str,
    /// Each peer, with the target for its ratio.
    pub peers: &'static [(&'static str, Option<f64>)],
    run: fn(&Heat) -> Result<Vec<Lap>>,
}

const LAND_PEERS: &[(&str, Option<f64>)] = &[("parry", None), ("embree", None), ("dda", None)];

/// The workloads that need more than the first release's interface.
pub const NEWER: &[&str] = &["lock_on_melee"];

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "block_short",
        peers: &[("parry", Some(6.0)), ("embree", Some(2.0)), ("dda", Some(1.0))],
        run: |heat| heat.block_rays(heat.bench.terrain()?, SHORT_REACH),
    },
    Workload {
        name: "block_long",
        peers: &[("parry", Some(6.0)), ("embree", Some(1.7)), ("dda", None)],
        run: |heat| heat.block_rays(heat.bench.terrain()?, LONG_REACH),
    },
    Workload {
        name: "frame",
        peers: &[("parry", Some(2.0)), ("embree", Some(1.0)), ("embree_packet", Some(1.3)), ("dda", None)],
        run: |heat| heat.frame(heat.bench.terrain()?, ours::frame),
    },
    Workload {
        name: "frame_planes",
        peers: &[("embree_packet", Some(2.2))],
        run: |heat| heat.frame(heat.bench.terrain()?, ours::frame_planes),
    },
    Workload { name: "frame_entities", peers: &[], run: |heat| heat.frame_with_entities() },
    Workload {
        name: "few_entities_ray",
        peers: &[("parry", None), ("embree", Some(0.8))],
        run: |heat| heat.entity_rays(crowd::FEW, ours::single_rays),
    },
    Workload {
        name: "entity_ray",
        peers: &[("parry", Some(4.0)), ("embree", Some(1.0))],
        run: |heat| heat.entity_rays(crowd::COUNT, ours::single_rays),
    },
    Workload {
        name: "entity_batch",
        peers: &[("parry", None), ("embree", Some(1.5))],
        run: |heat| heat.entity_rays(crowd::COUNT, ours::batched_rays),
    },
    Workload {
        name: "lock_on",
        peers: &[("parry", Some(25.0)), ("jolt", Some(5.0))],
        run: |heat| heat.lock_on(Ranking::Origin),
    },
    Workload {
        name: "lock_on_silhouette",
        peers: &[("jolt", None)],
        run: |heat| heat.lock_on(Ranking::Silhouette),
    },
    Workload {
        name: "lock_on_defaults",
        peers: &[("jolt", Some(1.0))],
        run: |heat| heat.lock_on(Ranking::Defaults),
    },
    Workload {
        name: "lock_on_melee",
        peers: &[("jolt", Some(1.0))],
        run: |heat| heat.lock_on(Ranking::Melee),
    },
    Workload { name: "move", peers: &[("parry", None), ("embree", Some(1.5))], run: |heat| heat.moves() },
    Workload {
        name: "mesh_ray",
        peers: &[("parry", Some(4.0)), ("embree", Some(1.0)), ("tinybvh", Some(1.0))],
        run: |heat| heat.mesh_rays(ours::single_rays),
    },
    Workload {
        name: "mesh_batch",
        peers: &[("parry", None), ("embree", Some(1.5)), ("tinybvh", Some(1.5))],
        run: |heat| heat.mesh_rays(ours::batched_rays),
    },
    Workload {
        name: "mesh_build",
        peers: &[("parry", None), ("embree", Some(0.5)), ("tinybvh", None)],
        run: |heat| heat.mesh_build(),
    },
    Workload {
        name: "block_short_forest",
        peers: LAND_PEERS,
        run: |heat| heat.block_rays(heat.bench.forest()?, SHORT_REACH),
    },
    Workload {
        name: "block_long_forest",
        peers: LAND_PEERS,
        run: |heat| heat.block_rays(heat.bench.forest()?, LONG_REACH),
    },
    Workload {
        name: "frame_forest",
        peers: &[("parry", None), ("embree", None), ("embree_packet", Some(1.3)), ("dda", None)],
        run: |heat| heat.frame(heat.bench.forest()?, ours::frame),
    },
];

impl Workload {
    /// A row for each peer that takes part; with none, one row of our own time.
    pub fn rows(&self, bench: &Bench) -> Result<Vec<Row>> {
        let peers: Vec<_> = self.peers.iter().filter(|(name, _)| bench.names.contains(name)).collect();
        let laps = (self.run)(&Heat { bench, names: peers.iter().map(|&&(name, _)| name).collect() })?;
        let ours = laps[0].nanos;
        let row = |peer, theirs: f64, least: Option<f64>| {
            let target = least.map_or(Target::None, Target::AtLeast);
            Row { workload: self.name, peer, ours, theirs, unit: "ns", ratio: theirs / ours, target }
        };
        if peers.is_empty() {
            return Ok(vec![row(NO_PEER, f64::NAN, None)]);
        }
        Ok(peers.iter().zip(&laps[1..]).map(|(&&(name, least), lap)| row(name, lap.nanos, least)).collect())
    }
}

/// How we cast a set of rays: one by one, or in a batch.
type Caster = for<'a> fn(&'a World, &'a RaySet) -> Contender<'a>;

/// One workload's race. Its laps are ours, then those of the peers in `names`.
struct Heat<'a> {
    bench: &'a Bench,
    names: Vec<&'static str>,
}

impl Heat<'_> {
    fn peers(&self) -> impl Iterator<Item = &peer::Peer> {
        let is_used = |peer: &&peer::Peer| self.names.iter().any(|name| peer::family(name) == peer.name);
        self.bench.peers.iter().filter(is_used)
    }

    /// Builds each peer's scene, and races them all against `ours`.
    fn unchecked(
        &self,
        input: &Input,
        ours: Contender,
        theirs: impl Fn(&'static str, &Scene) -> Lap,
    ) -> Vec<Lap> {
        let scenes: Vec<_> = self.peers().map(|peer| peer.build(input)).collect();
        let (mut contenders, theirs): (Vec<Contender>, _) = (vec![ours], &theirs);
        for &name in &self.names {
            let scene = scenes.iter().find(|scene| scene.peer.name == peer::family(name));
            contenders.push(Box::new(move || theirs(name, scene.expect("each peer has a scene"))));
        }
        race(self.bench.rounds, contenders)
    }

    fn checked(&self, laps: Vec<Lap>) -> Result<Vec<Lap>> {
        let mut theirs = self.names.iter().zip(&laps[1..]);
        theirs.try_for_each(|(name, lap)| check_tallies(laps[0].tally, lap.tally, name))?;
        Ok(laps)
    }

    fn rays(&self, input: &Input, ours: Contender, rays: &RaySet) -> Result<Vec<Lap>> {
        self.checked(self.unchecked(input, ours, |_, scene| lap(rays.len(), || scene.cast(&rays.for_peer()))))
    }

    fn block_rays(&self, land: &Land, reach: f64) -> Result<Vec<Lap>> {
        let rays = land.rays(reach);
        self.rays(&Input::Blocks(land.blocks()), ours::single_rays(&land.world, &rays), &rays)
    }

    fn frame<'a, F: FnMut() -> Tally>(
        &self,
        land: &'a Land,
        ours: fn(&'a World, View) -> F,
    ) -> Result<Vec<Lap>> {
        let view = land.view();
        let pixels = (view.size[0] * view.size[1]) as usize;
        let ours = contender(pixels, ours(&land.world, view));
        let theirs = |name, scene: &Scene| lap(pixels, || scene.frame(name, &view));
        self.checked(self.unchecked(&Input::Blocks(land.blocks()), ours, theirs))
    }

    /// No peer holds blocks and entities in one scene, so the row is read beside our own `frame`.
    fn frame_with_entities(&self) -> Result<Vec<Lap>> {
        let land = self.bench.terrain()?;
        let (crowd, view) = (Crowd::new(&land.entities_in_view(1000)?)?, land.view());
        land.map.load(&crowd.world)?;
        let pixels = (view.size[0] * view.size[1]) as usize;
        Ok(race(self.bench.rounds, vec![contender(pixels, ours::frame(&crowd.world, view))]))
    }

    fn entity_rays(&self, count: usize, ours: Caster) -> Result<Vec<Lap>> {
        let (entities, rays) = (crowd::entities(count), crowd::rays());
        let crowd = Crowd::new(&entities)?;
        self.rays(&Input::Entities(entities[..].into()), ours(&crowd.world, &rays), &rays)
    }

    fn lock_on(&self, ranking: Ranking) -> Result<Vec<Lap>> {
        let (entities, sweeps) = (crowd::entities(crowd::COUNT), crowd::sweeps());
        let crowd = Crowd::new(&entities)?;
        let ours = ours::lock_on(&crowd.world, &sweeps, ranking);
        let theirs =
            |_, scene: &Scene| lap(sweeps.len(), || scene.lock(&sweeps.for_peer(), crowd::LOCK_RADIUS));
        let laps = self.unchecked(&Input::Entities(entities[..].into()), ours, theirs);
        // No peer has silhouettes or sight. They do the plainer job, and so choose other targets.
        if ranking == Ranking::Origin { self.checked(laps) } else { Ok(laps) }
    }

    fn moves(&self) -> Result<Vec<Lap>> {
        let (entities, rays) = (crowd::entities(crowd::COUNT), crowd::rays().first(20_000));
        let (stroll, mut crowd) = (Stroll::new(&entities), Crowd::new(&entities)?);
        let ours = Box::new(|| {
            let nanos = stroll.mean_cost(|positions| crowd.time_move(positions));
            Lap { nanos, ..ours::single_rays(&crowd.world, &rays)() }
        });
        self.checked(self.unchecked(&Input::MovingEntities(entities[..].into()), ours, |_, scene| {
            let nanos = stroll.mean_cost(|positions| timed(|| scene.move_to(&positions.into())).1);
            Lap { nanos, tally: scene.cast(&rays.for_peer()) }
        }))
    }

    fn mesh_rays(&self, ours: Caster) -> Result<Vec<Lap>> {
        let (rock, rays) = (Rock::new(), Rock::rays());
        self.rays(&Input::Mesh(mesh(&rock)), ours(&ours::mesh_world(&rock), &rays), &rays)
    }

    fn mesh_build(&self) -> Result<Vec<Lap>> {
        let (rock, rays) = (&Rock::new(), &Rock::rays().first(10_000));
        let triangles = rock.triangles.len() as f64;
        let mut contenders: Vec<Contender> = vec![Box::new(|| {
            let (world, nanos) = timed(|| ours::mesh_world(rock));
            Lap { nanos: nanos / triangles, ..ours::single_rays(&world, rays)() }
        })];
        for name in &self.names {
            let peer = self.peers().find(|peer| peer.name == *name).expect("only a frame has packets");
            contenders.push(Box::new(move || {
                let (scene, nanos) = timed(|| peer.build(&Input::QuickMesh(mesh(rock))));
                Lap { nanos: nanos / triangles, tally: scene.cast(&rays.for_peer()) }
            }));
        }
        self.checked(race(self.bench.rounds.min(MOST_BUILD_ROUNDS), contenders))
    }
}

fn lap(items: usize, work: impl FnMut() -> Tally) -> Lap {
    contender(items, work)()
}

fn mesh(rock: &Rock) -> Mesh<'_> {
    Mesh { vertices: rock.vertices[..].into(), triangles: rock.triangles[..].into() }
}
